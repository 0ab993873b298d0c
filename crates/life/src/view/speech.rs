//! A world in words, for a screen reader.

use std::ops::RangeInclusive;

use game::typography::grouped;
use game::{Description, Lang, Look, Text, tr};
use life_engine::{Point, Rect, Space, World};

use super::dialog;
use super::editor::remark;
use crate::play::{Editor, wording};
use crate::rules::{far_corner, room, zero};

/// How many rows and columns are read on each side of the cursor.
const REACH: i64 = 50;
const ADVICE: Text = Text::new(
    "{identify} tells what the pattern is. {actions} lists every action.",
    "{identify} diz o que é o padrão. {actions} lista todas as ações.",
);

pub(super) fn describe(editor: &Editor, out: &mut Description, look: &Look) {
    out.context(look.keys.spell(look.text(ADVICE), look.lang));
    match &editor.dialog {
        Some(open) => dialog::describe(open, out, look),
        None => describe_world(editor, out, look),
    }
}

fn describe_world(editor: &Editor, out: &mut Description, look: &Look) {
    let (world, cursor, lang) = (editor.canvas.world(), &editor.canvas.cursor, look.lang);
    let (generation, population) =
        (grouped(world.generation(), lang), grouped(world.population(), lang));
    let figures = tr!(
        lang,
        "Generation {generation}, population {population}",
        "Geração {generation}, população {population}"
    );
    let (zero, cell) = (zero(world.space()), cursor.cell());
    let (row, column) = (cell.y - zero.y, cell.x - zero.x);

    // What changes with every frame is said only on request.
    if editor.runner.is_running() {
        let (pace, key) = (wording::pace(editor.runner.speed, lang), look.keys.name("run", lang));
        out.say(match editor.runner.journey().map(|(_, goal)| grouped(goal, lang)) {
            Some(goal) => tr!(lang, "Going to generation {goal}", "Indo à geração {goal}"),
            None => tr!(lang, "Running at {pace}. {key} stops.", "Rodando a {pace}. {key} para."),
        });
        out.more(|| [figures]);
        editor
            .canvas
            .document
            .behaviour()
            .into_iter()
            .for_each(|it| out.say(wording::behaviour(it, lang)));
        return out.focus(tr!(lang, "Row {row}, column {column}", "Linha {row}, coluna {column}"));
    }
    out.say(figures);
    out.say(remark(editor, &look.keys, lang).0);
    let held = cursor.held().map(|stamp| (lang.pick("In hand", "Em mãos"), stamp.frame));
    if let Some((what, frame)) =
        held.or(cursor.selection().map(|it| (lang.pick("Selected", "Seleção"), it)))
    {
        out.say(format!("{what}: {}", size(frame, lang)));
    }
    out.more(|| {
        world.bounds().map(|bounds| {
            let (size, row, column) =
                (size(bounds, lang), bounds.top - zero.y, bounds.left - zero.x);
            tr!(
                lang,
                "The pattern: {size}, from row {row}, column {column}",
                "O padrão: {size}, a partir da linha {row}, coluna {column}"
            )
        })
    });
    out.grid(within_reach(world, cell), (row, column), |row, column| {
        match world.cells().state(Point { x: column + zero.x, y: row + zero.y }) {
            0 => tr!(lang, "dead", "morta"),
            1 if world.automaton().states() == 2 => tr!(lang, "alive", "viva"),
            state => wording::state(world.automaton(), state, lang),
        }
    });
}

/// The rows and the columns to read, as the player counts them. Without edges, they are those of the
/// pattern and of the cursor's neighbours.
fn within_reach(world: &World, cursor: Point) -> [RangeInclusive<i64>; 2] {
    let (zero, space) = (zero(world.space()), world.space());
    let (frame, margin) = match (space, world.bounds()) {
        (Space::Plane, bounds) => (bounds.unwrap_or(Rect::spanning(cursor, cursor)), 1),
        _ => (room(space), 0),
    };
    let axis = |first: i64, last: i64, at: i64, zero: i64| {
        first.clamp(at - REACH, at - margin) - zero..=last.clamp(at + margin, at + REACH) - zero
    };
    let last = far_corner(frame);
    [axis(frame.top, last.y, cursor.y, zero.y), axis(frame.left, last.x, cursor.x, zero.x)]
}

fn size(frame: Rect, lang: Lang) -> String {
    tr!(
        lang,
        "{} wide, {} high",
        "largura {}, altura {}",
        grouped(frame.width, lang),
        grouped(frame.height, lang)
    )
}
