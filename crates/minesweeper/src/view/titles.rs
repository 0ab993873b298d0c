//! The words on a game in the title bar, among the saves and in a race's standings.

use game::typography::minutes;
use game::{Message, Score, Text, message};
use minesweeper_core::rules::{Board, Mode, Shape};

use crate::play::{Activity, State, table};

pub(crate) fn title(activity: &Activity) -> Message {
    match activity {
        Activity::Playing(play) => level(play.round.attempt.mode, play.board()),
        Activity::Watching(viewer) => {
            join(&Text::same("Replay").into(), &level(viewer.mode, &viewer.playhead.board))
        }
        Activity::Editing(editor) => editor.summary(),
        Activity::Drilling(_) => Text::new("Drills", "Treino").into(),
    }
}

pub(crate) fn summary(state: &State) -> Message {
    let Some(attempt) = state.play().map(|play| &play.round.attempt).filter(|it| it.is_running())
    else {
        return title(&state.front);
    };
    let (time, left) = (minutes(attempt.time), attempt.board.mines_left());
    let progress = message!("{time}, mines left: {left}", "{time}, minas restantes: {left}");
    join(&level(attempt.mode, &attempt.board), &progress)
}

pub(crate) fn score(board: &Board) -> Score {
    let (cleared, all) = board.three_bv();
    let percent = 100 * cleared / all.max(1);
    let ending =
        if board.is_lost() { Text::new(", then a mine", ", e uma mina") } else { Text::same("") };
    Score {
        // A chord can open the last safe cells together with a mine.
        rank: [cleared as i64, board.is_won().into()],
        is_timed: true,
        brief: message!("{percent}%", "{percent}%"),
        full: Message::build(|lang| {
            format!("{percent}% {}{}", lang.pick("cleared", "limpo"), ending.get(lang))
        }),
        is_final: board.ending().is_some(),
    }
}

fn level(mode: Mode, board: &Board) -> Message {
    let (Shape { rows, columns }, mines) = (board.shape(), board.mines());
    match table(mode) {
        Some(table) => table.title.into(),
        None if mode.no_guess => message!(
            "{rows} × {columns}/{mines}, no guessing",
            "{rows} × {columns}/{mines}, sem chute"
        ),
        None => message!("{rows} × {columns}/{mines}", "{rows} × {columns}/{mines}"),
    }
}

fn join(first: &Message, second: &Message) -> Message {
    Message::build(|lang| format!("{} · {}", first.get(lang), second.get(lang)))
}
