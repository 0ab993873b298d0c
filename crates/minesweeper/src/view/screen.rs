//! The whole screen: the board, and around it what belongs to the activity on show.

use game::Look;
use minesweeper_core::rules::{Act, Attempt, Cell, Level, Minefield, Mode};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::notes::Notes;
use super::{cells, drills, editor, extras, frame, header, playing, replay};
use crate::keys::{Action, Situation};
use crate::layout::{Layout, Spacing};
use crate::play::{Activity, Play, State};

/// An area in which the notes leave nothing out.
pub(super) const ROOMY: Rect = Rect::new(0, 0, 300, 100);

pub(crate) fn draw(state: &State, area: Rect, buf: &mut Buffer, look: &Look) {
    let view = state.front.view();
    let layout = view.cursor.layout(area);
    header::draw(&state.front, &layout, buf, look);
    frame::draw(view, &layout, buf, look);
    cells::draw(view, &layout, buf, look);
    game::paint::focus(buf, Rect::from((layout.centre(view.cursor.cell), Size::new(1, 1))));
    if let Activity::Watching(viewer) = &state.front {
        replay::draw_timeline(viewer, &layout, buf, look);
    }
    notes(state, &layout, look).draw(buf);
    if let Some(menu) = &state.extras {
        extras::draw(menu, area, buf, look);
    }
}

pub(super) fn notes<'a>(state: &'a State, layout: &Layout, look: &'a Look) -> Notes<'a> {
    let loose = spaced_notes(state, layout, Spacing::Loose, look);
    if loose.lacks_figures { spaced_notes(state, layout, Spacing::Tight, look) } else { loose }
}

fn spaced_notes<'a>(
    state: &'a State,
    layout: &Layout,
    spacing: Spacing,
    look: &'a Look,
) -> Notes<'a> {
    let blank = |area| Notes::new(state, layout, area, spacing, look);
    match &state.front {
        Activity::Playing(play) => playing::notes(play, blank(layout.notes)),
        Activity::Watching(viewer) => replay::notes(
            viewer,
            blank(replay::timeline(viewer, layout).map_or(layout.notes, |it| it.below)),
        ),
        Activity::Editing(open) => editor::notes(open, blank(layout.notes)),
        Activity::Drilling(open) => drills::notes(open, blank(layout.notes)),
    }
}

/// What a click asks for, if it is on the face, an arrow or a button.
pub(crate) fn action_at(state: &State, area: Rect, look: &Look, at: Position) -> Option<Action> {
    let (view, situation) = (state.front.view(), state.situation());
    let layout = view.cursor.layout(area);
    if matches!(situation, Situation::Typing | Situation::Searching | Situation::Choosing) {
        None
    } else if layout.smiley().contains(at) {
        // A daily has no new game until it ends.
        header::action(&state.front).filter(|&action| situation.name(action).is_some())
    } else if layout.notes.contains(at) {
        notes(state, &layout, look).button_at(at)
    } else {
        frame::arrows(view, &layout).find(|it| it.0.contains(at)).map(|(.., action)| action)
    }
}

pub(crate) fn min_size(state: &State) -> Size {
    let level = match &state.front {
        // Beside a race's standings, a large board scrolls.
        Activity::Playing(play) if !play.is_race => play.round.attempt.mode.level,
        _ => Level::Custom,
    };
    Layout::min_size(state.front.view().board.shape(), level)
}

/// A game under way, for the menu: flags are set as `progress` goes from 0 to 1.
pub(crate) fn preview(area: Rect, buf: &mut Buffer, look: &Look, progress: f32) {
    /// The cursor leaves a flag at each stop but the last.
    const STOPS: [(u8, u8); 6] = [(2, 2), (6, 2), (7, 3), (7, 7), (3, 7), (4, 9)];
    const MINES: &str = "\
        .*...*...*..\n........*..*\n*.*.........\n.......*..*.\n.....S......\n\
        *........*..\n..*.......**\n*..*...*....\n.*....*..*..";
    let Ok(minefield) = Minefield::read(MINES) else { return };
    let mut attempt = Attempt::opened(minefield, Mode::CUSTOM);
    let stops = STOPS.map(|(row, column)| Cell { row, column });
    let reached = (progress.min(1.0) * (stops.len() - 1) as f32) as usize;
    for &cell in &stops[..reached] {
        attempt.apply(Act::Flag(cell));
    }
    let play = Play::at(attempt, Some(stops[reached]));
    cells::draw(play.view(), &Layout::bare(area, play.board().shape()), buf, look);
}
