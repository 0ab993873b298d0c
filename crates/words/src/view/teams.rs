//! The scoreboard, and the winner.

use game::typography::{fit, grouped, shorten, width};
use game::{Description, Hue, Lang, Look, Role, Shade, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::board::{Medium, draw_aligned};
use crate::layout::{MEDIUM_ROWS, is_projector};
use crate::{Match, Team, draw_large, draw_medium};

/// In the order of the teams' default names.
const HUES: [Hue; 6] = [Hue::Blue, Hue::Green, Hue::Orange, Hue::Purple, Hue::Pink, Hue::Yellow];

/// Which round it is.
pub fn round_of(game: &Match, lang: Lang) -> String {
    let (round, rounds) = (game.round() + 1, game.rounds());
    tr!(lang, "Round {round} of {rounds}", "Rodada {round} de {rounds}")
}

/// What asks for the first move: whose turn it is, or else the game's `usual` words.
pub fn prompt(teams: Option<&Match>, usual: Text, lang: Lang) -> String {
    match teams.map(|teams| teams.current().name()) {
        Some(name) => tr!(lang, "Your turn, {name}!", "Sua vez, {name}!"),
        None => usual.get(lang).to_owned(),
    }
}

/// Draws the teams side by side, with the one whose turn it is filled in.
pub fn draw_scoreboard(game: &Match, area: Rect, buf: &mut Buffer, look: &Look) {
    let teams = game.teams();
    let most = if area.height > 1 { 80 } else { 28 };
    let area = paint::centered(area, most * teams.len() as u16, area.height);
    let cells =
        Layout::horizontal(teams.iter().map(|_| Constraint::Fill(1))).spacing(1).split(area);
    let large = large_labels(teams, &cells, look);
    for (index, (team, &cell)) in teams.iter().zip(&*cells).enumerate() {
        let style = match (index == game.up(), team.is_out()) {
            (true, _) => look.fill(HUES[index], Shade::Full).bold(),
            (false, true) => look.style(Role::Faint).crossed_out(),
            (false, false) => look.ink(HUES[index]).bold(),
        };
        let mark = if index == game.up() { "▸ " } else { "" };
        if index == game.up() {
            paint::fill(buf, cell, " ", style);
        }
        if let Some(labels) = &large {
            draw_medium(&labels[index], cell, buf, look, style);
        } else {
            draw_cell(&format!("{mark}{}", team.name()), team.score(), cell, buf, look, style);
        }
    }
}

/// The longest labels that all fit in large letters. Names are cut as on a stadium's board, while
/// they stay apart.
fn large_labels(teams: &[Team], cells: &[Rect], look: &Look) -> Option<Vec<String>> {
    const SHORTEST: usize = 3;
    (SHORTEST..=Match::MAX_NAME).rev().find_map(|length| {
        let names: Vec<String> =
            teams.iter().map(|team| team.name().chars().take(length).collect()).collect();
        let label = |((name, team), cell): ((&String, &Team), &Rect)| {
            let label = format!("{}: {}", name.trim_end(), team.score());
            let is_apart = names.iter().filter(|other| *other == name).count() == 1;
            let fits = Medium::set(&label, cell.inner(Margin::new(1, 0)), look).is_some();
            (is_apart && fits).then_some(label)
        };
        names.iter().zip(teams).zip(cells).map(label).collect()
    })
}

/// The name gives way to the score, which alone is large if there are rows for that.
fn draw_cell(name: &str, score: i32, cell: Rect, buf: &mut Buffer, look: &Look, style: Style) {
    let score = score.to_string();
    if cell.height > 1 {
        paint::centered_line(buf, cell, 0, Span::styled(shorten(name, cell.width), style));
        draw_medium(&score, paint::part(cell, 0, 1, cell.width, cell.height), buf, look, style);
    } else {
        let name = shorten(name, cell.width.saturating_sub(width(&score) + 1));
        paint::centered_line(buf, cell, 0, Span::styled(format!("{name} {score}"), style));
    }
}

/// Each team's score, which is said when it changes.
pub(super) fn describe_scores(game: &Match, out: &mut Description) {
    game.teams().iter().for_each(|team| out.say(format!("{}: {}", team.name(), team.score())));
}

pub(super) fn describe_podium(game: &Match, out: &mut Description, lang: Lang) {
    out.place(lang.pick("Final standings", "Classificação final"));
    for (place, team) in game.standings().into_iter().map(|(place, at)| (place, &game.teams()[at]))
    {
        out.say(tr!(
            lang,
            "Place {place}: {}, {}",
            "{place}º lugar: {}, {}",
            team.name(),
            team.score()
        ));
    }
}

pub(super) fn draw_podium(
    game: &Match,
    are_teams: bool,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let (standings, teams, lang) = (game.standings(), game.teams(), look.lang);
    let line = if is_projector(area) && !look.ascii { MEDIUM_ROWS } else { 1 };
    let table_rows = line * standings.len() as u16;
    let name_rows = if is_projector(area) { 12 } else { 7 };
    let column = paint::centered(area, area.width, name_rows + line + 2 + table_rows);
    let rows = [name_rows, line, table_rows].map(Constraint::Length);
    let [name, sentence, table] = column.layout(&Layout::vertical(rows).spacing(1));

    let winners: Vec<_> =
        standings.iter().filter(|(place, _)| *place == 1).map(|it| it.1).collect();
    let (title, style, said) = if let [winner] = winners[..] {
        let said = if are_teams {
            tr!(lang, "is the winning team!", "é a equipe vencedora!")
        } else {
            tr!(lang, "wins the duel!", "venceu o duelo!")
        };
        (teams[winner].name(), look.ink(HUES[winner]), said)
    } else {
        let names: Vec<_> = winners.iter().map(|&index| teams[index].name()).collect();
        (lang.pick("A draw!", "Empate!"), look.ink(Hue::Yellow), names.join(" · "))
    };
    draw_large(title, name, buf, look, style);
    draw_medium(&said, sentence, buf, look, look.style(Role::Strong));

    let best = teams.iter().map(Team::score).max().unwrap_or(0).max(1);
    let table = paint::centered(table, if line > 1 { 136 } else { 64 }, table.height);
    for (y, (place, index)) in (0..).step_by(line.into()).zip(standings) {
        let row = paint::part(table, 0, y, table.width, line);
        draw_standing(place, (&teams[index], HUES[index]), best, row, buf, look);
    }
}

fn draw_standing(
    place: usize,
    (team, hue): (&Team, Hue),
    best: i32,
    row: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let columns = [Constraint::Fill(4), Constraint::Fill(1), Constraint::Fill(4)];
    let [name, score, bar] = row.layout(&Layout::horizontal(columns).spacing(2));
    let (style, lang) = (look.ink(hue), look.lang);
    let label = tr!(lang, "{place}. {}", "{place}º {}", team.name());
    draw_aligned(fit(&label, name.width).trim_end(), Alignment::Left, name, buf, look, style);
    draw_aligned(&grouped(team.score(), lang), Alignment::Right, score, buf, look, style);
    let length = i64::from(bar.width) * i64::from(team.score().max(0)) / i64::from(best);
    let (top, rows, symbol) = if row.height > 1 { (1, 2, "█") } else { (0, 1, "■") };
    paint::fill(
        buf,
        paint::part(bar, 0, top, length as u16, rows),
        symbol,
        look.base().patch(style),
    );
}
