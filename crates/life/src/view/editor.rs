//! The editor's screen: the status line, the world, the graph and the toolbar.

use game::typography::width;
use game::{Hue, Keymap, Lang, Look, Picture, Role, Standing, paint, tr};
use life_engine::Behaviour;
use life_paint::{Colouring, Field};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::Board;
use super::inks::Inks;
use super::large_cell::Lines;
use super::{dialog, graph, map, pixels, rulers};
use crate::layout::Medium;
use crate::play::dialog::Dialog;
use crate::play::numbers::within;
use crate::play::{Editor, wording};
use crate::rules::{Hand, PasteMode};

pub(super) fn draw(editor: &Editor, area: Rect, buf: &mut Buffer, look: &Look) {
    if let Some(open @ Dialog::Gallery(_)) = &editor.dialog {
        return dialog::draw(open, area, buf, look);
    }
    let (canvas, world) = (&editor.canvas, editor.canvas.world());
    let screen = canvas.viewport.screen(area);
    let shows_life = draw_board(editor, area, buf, look);
    if editor.appearance.shows_numbers() {
        rulers::draw(editor, area, buf, look);
    }
    if let Some(small) = editor.map(area) {
        map::draw(&small, world, buf, &editor.appearance.look(look));
    }
    if !shows_life && !canvas.left_behind().cells().is_empty() {
        let hint = look.lang.pick(
            " The pattern is out of view: {fit} finds it ",
            " O padrão está fora da tela: {fit} vai até ele ",
        );
        let hint = look.keys.spell(hint, look.lang);
        paint::centered_line(
            buf,
            screen.board,
            0,
            Span::styled(hint, look.base().patch(look.style(Role::Warning))),
        );
    }
    draw_status(editor, screen.status, buf, look);
    let (lens, cell) = (canvas.lens(area), canvas.cursor.cell());
    let in_view = lens.shows(cell).then(|| Rect::from((lens.position_of(cell), Size::new(1, 1))));
    paint::focus(buf, in_view.filter(|it| it.intersects(area)).unwrap_or(screen.status));
    graph::draw(canvas.document.populations(), screen.graph, buf, look);
    match editor.runner.journey() {
        Some(journey) => draw_progress(world.generation(), journey, screen.toolbar, buf, look),
        None => draw_toolbar(editor, area, buf, look),
    }
    if let Some(open) = &editor.dialog {
        dialog::draw(open, area, buf, look);
    }
}

/// Says whether any live cell is on show.
fn draw_board(editor: &Editor, area: Rect, buf: &mut Buffer, look: &Look) -> bool {
    let (canvas, appearance) = (&editor.canvas, &editor.appearance);
    let (lens, rule, device) = (canvas.lens(area), canvas.world().automaton(), appearance.device());
    if matches!(lens.medium, Medium::Pixels(_)) {
        Picture::reserve(buf, lens.area, look.base());
        return pixels::shows_life(canvas.left_behind().cells(), &lens);
    }
    let (field, palette) = appearance.colours(canvas, lens.view(), look);
    let ground = device.color(palette.ground().0);
    let inks = Inks::new(palette, rule, device, appearance.look(look));
    if inks.has_colors() && appearance.known_ground(look).is_none() {
        buf.set_style(lens.area, Style::new().bg(ground));
    }
    let ghost = editor.ghost().map(|cells| Field::new(&cells, rule, lens.view(), Colouring::State));
    let board = Board {
        field: &field,
        lens,
        space: canvas.world().space(),
        lines: if appearance.shows_grid() { Lines::Grid } else { Lines::Dots },
        ghost: ghost.as_ref(),
        selection: canvas.cursor.selection(),
        cursor: ghost.is_none().then_some(canvas.cursor.cell()),
    };
    board.draw(buf, &inks)
}

fn draw_status(editor: &Editor, area: Rect, buf: &mut Buffer, look: &Look) {
    let lang = look.lang;
    let (remark, role) = remark(editor, &look.keys, lang);
    let line = |generation_columns, population_columns| {
        let value =
            |number, columns| Span::styled(within(number, columns, lang), look.style(Role::Strong));
        let light = if editor.runner.is_running() { " ▶ " } else { "   " };
        Line::from(vec![
            Span::styled(light, look.style(Role::Good)),
            Span::raw(lang.pick("Generation ", "Geração ")),
            value(editor.canvas.world().generation().into(), generation_columns),
            Span::raw(lang.pick("   Population ", "   População ")),
            value(editor.canvas.world().population(), population_columns),
            Span::styled(
                if remark.is_empty() { String::new() } else { format!("   {remark}") },
                look.style(role),
            ),
        ])
    };
    let lines = [line(usize::MAX, usize::MAX), line(usize::MAX, 0)];
    let fitting = lines.into_iter().find(|line| line.width() <= area.width.into());
    paint::line(buf, area, fitting.unwrap_or_else(|| line(0, 0)));
}

/// What there is to say about the world, beyond its numbers.
pub(super) fn remark(editor: &Editor, keys: &Keymap, lang: Lang) -> (String, Role) {
    let hint = |en: &str, pt| (keys.spell(lang.pick(en, pt), lang), Role::Faint);
    let has_arrows = ["left", "up", "down", "right"].iter().all(|way| !keys.is_rebound(way));
    match (editor.canvas.cursor.hand(), editor.canvas.document.behaviour()) {
        _ if editor.is_working() => hint("Working…", "Calculando…"),
        (Hand::Holding(_), _) if editor.canvas.cursor.mode != PasteMode::Or => {
            (wording::paste_mode(editor.canvas.cursor.mode).get(lang).to_owned(), Role::Warning)
        }
        (Hand::Holding(_), _) if !has_arrows => hint(
            "Move it with {left} {up} {down} {right}, or click",
            "Mova com {left} {up} {down} {right}, ou clique",
        ),
        (Hand::Holding(_), _) => {
            hint("Move it with the arrows, or click", "Mova com as setas, ou clique")
        }
        (Hand::Stretching(_), _) if !has_arrows => {
            hint("Moving stretches the selection", "Mover estica a seleção")
        }
        (Hand::Stretching(_), _) => {
            hint("The arrows stretch the selection", "As setas esticam a seleção")
        }
        (_, Some(found @ Behaviour::DiedOut)) => (wording::behaviour(found, lang), Role::Warning),
        (_, Some(found)) => (wording::behaviour(found, lang), Role::Good),
        (_, None) if let Some(standing) = editor.open_version() => {
            let text = match standing {
                Standing::Changed => lang.pick(
                    "Later work: {other-version} opens the saved one",
                    "Alterado: {other-version} abre a versão salva",
                ),
                _ => lang.pick(
                    "As saved: {other-version} opens the later work",
                    "Como salvo: {other-version} abre o mais recente",
                ),
            };
            (keys.spell(text, lang), Role::Warning)
        }
        (_, None) if !editor.canvas.world().cells().is_empty() => hint("", ""),
        (_, None) if !has_arrows => {
            hint("Draw with {toggle-cell}, or click", "Desenhe com {toggle-cell}, ou clique")
        }
        (_, None) => hint(
            "Draw with arrows and {toggle-cell}, or click",
            "Desenhe com setas e {toggle-cell}, ou clique",
        ),
    }
}

fn draw_progress(
    generation: u64,
    (from, to): (u64, u64),
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let share = generation.saturating_sub(from) as f64 / (to - from).max(1) as f64;
    let goal = within(to.into(), 19, look.lang);
    let label = tr!(look.lang, " To generation {goal} ", " Até a geração {goal} ");
    let length = area.width.saturating_sub(width(&label) + 6);
    let done = ((share * f64::from(length)) as u16).min(length);
    let line = vec![
        Span::raw(label),
        Span::styled("█".repeat(done.into()), look.ink(Hue::Cyan)),
        Span::styled("░".repeat((length - done).into()), look.style(Role::Faint)),
        Span::raw(format!(" {:>3}%", (share * 100.0) as u8)),
    ];
    paint::line(buf, area, line);
}

fn draw_toolbar(editor: &Editor, area: Rect, buf: &mut Buffer, look: &Look) {
    let toolbar = editor.toolbar(area, look.lang);
    paint::text(
        buf,
        editor.canvas.viewport.screen(area).toolbar,
        1,
        0,
        &toolbar.position,
        look.style(Role::Text),
    );
    for (place, piece) in &toolbar.pieces {
        paint::text(buf, *place, 0, 0, &piece.text, look.style(piece.role));
        if let Some(state) = piece.swatch {
            paint::line(
                buf,
                *place,
                Inks::of_states(editor.canvas.world().automaton(), look).swatch(state),
            );
        }
    }
}
