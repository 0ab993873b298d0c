//! Draws the menu of extras, and that of the recent mistakes.

use game::typography::fit;
use game::widgets::dialog;
use game::{Description, Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::drills::name;
use crate::keys::{Action, Extra, GROUPS};
use crate::play::{Extras, Mistakes};

const LABEL_WIDTH: u16 = 32;

pub(super) fn draw(extras: &Extras, area: Rect, buf: &mut Buffer, look: &Look) {
    if let Some(mistakes) = &extras.mistakes {
        return draw_mistakes(extras, mistakes, area, buf, look);
    }
    let inside = dialog(buf, area, "Extras", (LABEL_WIDTH + 10, extras.items.len() as u16), look);
    extras.menu.draw(inside, buf, look, |index| {
        let extra = extras.items[index];
        let mut bindings = GROUPS.iter().flat_map(|group| group.bindings);
        let name = bindings
            .find(|it| it.action() == Some(Action::Extra(extra)))
            .and_then(|it| it.hint().name);
        let key = name.map(|name| look.keys.name(name, look.lang)).unwrap_or_default();
        Line::from(vec![
            fit(look.text(label(extra)), LABEL_WIDTH).into(),
            Span::styled(key, look.style(Role::Key)),
        ])
    });
}

pub(super) fn describe(extras: &Extras, out: &mut Description, look: &Look) {
    let lang = look.lang;
    let Some(mistakes) = &extras.mistakes else {
        out.place("Extras");
        return extras.menu.describe(out, |index| look.text(label(extras.items[index])));
    };
    out.place(title(mistakes, lang));
    extras.menu.describe(out, |index| {
        let row = &mistakes.rows[index];
        tr!(
            lang,
            "{}: slips {}, long waits {}",
            "{}: erros {}, hesitações {}",
            name(row.topic, lang),
            row.slips,
            row.waits
        )
    });
}

fn title(mistakes: &Mistakes, lang: Lang) -> String {
    match mistakes.games {
        0 => {
            tr!(lang, "Mistakes: none yet, so finish a game", "Erros: termine uma partida primeiro")
        }
        1 => tr!(lang, "Mistakes in your last game", "Erros na sua última partida"),
        games => tr!(
            lang,
            "Mistakes in your last {games} games",
            "Erros nas suas últimas {games} partidas"
        ),
    }
}

fn draw_mistakes(extras: &Extras, mistakes: &Mistakes, area: Rect, buf: &mut Buffer, look: &Look) {
    const BAR: usize = 12;
    let (lang, rows) = (look.lang, &mistakes.rows);
    let inside = dialog(buf, area, &title(mistakes, lang), (54, rows.len() as u16 + 3), look);
    let [topic, slips, waits] =
        lang.pick(["Topic", "Slips", "Long waits"], ["Tema", "Erros", "Hesitações"]);
    let heading = format!("  {topic:20}{slips:>5} {:BAR$}{waits:>11}", "");
    paint::text(buf, inside, 0, 0, &heading, look.style(Role::Faint));
    let most = rows.iter().map(|row| row.slips).max().unwrap_or(0).max(BAR);
    let list = paint::part(inside, 0, 1, u16::MAX, inside.height.saturating_sub(3));
    extras.menu.draw(list, buf, look, |index| {
        let row = &rows[index];
        let bar = "█".repeat((row.slips * BAR).div_ceil(most));
        Line::from(vec![
            format!("{:20}{:>5} ", name(row.topic, lang), row.slips).into(),
            Span::styled(format!("{bar:BAR$}"), look.style(Role::Warning)),
            format!("{:>11}", row.waits).into(),
        ])
    });
    let note = lang.pick("Choose one to drill it.", "Escolha um tema para treinar.");
    paint::centered_line(buf, inside, list.height + 2, Span::styled(note, look.style(Role::Faint)));
}

fn label(extra: Extra) -> Text {
    match extra {
        Extra::Review => Text::new("Replay and review this game", "Replay e revisão desta partida"),
        Extra::History => Text::new("History and replays", "Histórico e replays"),
        Extra::Mistakes => Text::new("Your recent mistakes", "Seus erros recentes"),
        Extra::Drills | Extra::Drill(_) => {
            Text::new("Drills on the patterns", "Treinar os padrões")
        }
        Extra::Analyse => Text::new("Analyse this position", "Analisar esta posição"),
        Extra::NewPosition => Text::new("Set up a position", "Montar uma posição"),
        Extra::OpenFile => Text::new("Open a file…", "Abrir arquivo…"),
        Extra::ExportReplay => Text::new("Export the replay…", "Exportar o replay…"),
        Extra::ExportBoard => {
            Text::new("Export the board's mines…", "Exportar as minas do tabuleiro…")
        }
        Extra::ExportPosition => Text::new("Export the position…", "Exportar a posição…"),
        Extra::CopyPosition => Text::new("Copy the position", "Copiar a posição"),
    }
}
