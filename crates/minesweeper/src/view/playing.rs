//! The notes of a game.

use game::{Lang, Look, Role, Text, tr};
use minesweeper_core::rules::{Attempt, Opening};

use super::face::Face;
use super::notes::{Button, Notes};
use super::palette::Palette;
use super::{explain, figures, odds, review};
use crate::about::TICK_PERCENT;
use crate::keys::{Action, Extra, Phase, Playing, Situation};
use crate::play::{Play, Tally};

pub(super) fn notes<'a>(play: &'a Play, mut notes: Notes<'a>) -> Notes<'a> {
    if let Some(prompt) = &play.prompt {
        return notes.ask(prompt);
    }
    let (look, view, outcome) = (notes.look, play.view(), play.board().ending());
    let Situation::Playing(playing) = play.situation() else {
        let words = Text::new(
            "Looking for a board that needs no guessing…",
            "Procurando um tabuleiro que não exija chute…",
        );
        notes.say(Some(look.text(words).to_owned()));
        return notes;
    };
    let coaching = explain::coaching(view, look);
    // A hint or the odds after a defeat need the room more than its figures do.
    let shows_result = outcome.is_some() && (coaching.is_none() || notes.is_airy());
    if shows_result {
        figures::result(&mut notes, outcome, &play.round.figures);
    }
    if playing.phase == Phase::Won && notes.shows_figures() {
        figures::clicks(&mut notes, &play.round.figures);
    }
    notes.say(
        coaching.or_else(|| review::defeat(view, look.lang)).or_else(|| guidance(play, look.lang)),
    );
    odds::legend(&mut notes, view);
    notes.buttons(&buttons(play, playing));
    if playing.phase == Phase::Lost && shows_result {
        if notes.shows_figures() {
            figures::clicks(&mut notes, &play.round.figures);
        }
        if !view.coach.shows_odds {
            legend(&mut notes);
        }
    }
    if play.is_daily {
        notes.prose_if_room(&tick(&play.round.attempt, look), Role::Strong);
    }
    let tally = play.tally.filter(|_| outcome.is_none() || notes.shows_figures());
    if let Some(tally) = tally.and_then(Tally::describe) {
        let parts = tally.get(look.lang).split(" · ");
        notes.flow_if_room(
            parts.map(|part| (part.to_owned(), look.style(Role::Faint))).collect(),
            3,
        );
    }
    notes
}

/// How the daily's tick is earned, or how that went.
fn tick(attempt: &Attempt, look: &Look) -> String {
    let (lang, tick, own) = (look.lang, look.glyph("✓", "+"), attempt.percent_unaided());
    let (hints, free) = (attempt.counts.hints, Attempt::FREE_HINTS);
    if own >= TICK_PERCENT {
        tr!(lang, "Today's {tick} is yours!", "O {tick} de hoje é seu!")
    } else if attempt.is_running() && hints <= free {
        tr!(
            lang,
            "For today's {tick}, clear {TICK_PERCENT}% with up to {free} hints: {own}%, {hints} used.",
            "Para o {tick} de hoje, limpe {TICK_PERCENT}% com até {free} dicas: {own}%, usou {hints}."
        )
    } else {
        tr!(
            lang,
            "No {tick} today: it takes {TICK_PERCENT}% with up to {free} hints, and you had {own}%.",
            "Sem {tick} hoje: eram {TICK_PERCENT}% com até {free} dicas, e você fez {own}%."
        )
    }
}

fn guidance(play: &Play, lang: Lang) -> Option<String> {
    if play.board().ending().is_some() {
        None
    } else if play.mouse.flag_mode {
        Some(tr!(
            lang,
            "Flag mode: a click sets a flag, or chords on a number.",
            "Modo bandeira: o clique põe bandeira, ou abre as vizinhas de um número."
        ))
    } else if (play.is_daily || play.is_race) && play.round.attempt.clicks == 1 {
        Some(tr!(
            lang,
            "The same board for everyone. From here, logic alone clears it.",
            "O mesmo tabuleiro para todos. Daqui em diante, basta a lógica."
        ))
    } else {
        play.round.plan.map(|plan| promise(plan.opening(), lang))
    }
}

fn promise(opening: Opening, lang: Lang) -> String {
    let promise = match opening {
        Opening::Safe => lang.pick("the first is never a mine", "a primeira nunca é mina"),
        Opening::Number => {
            lang.pick("the first is always a number", "a primeira é sempre um número")
        }
        Opening::Empty => lang.pick("the first is always empty", "a primeira é sempre vazia"),
        Opening::NoGuess => {
            lang.pick("from there, logic alone clears the board", "dali em diante, basta a lógica")
        }
    };
    tr!(lang, "Open any cell: {promise}.", "Abra qualquer casa: {promise}.")
}

fn legend(notes: &mut Notes) {
    let look = notes.look;
    let entries = [
        (Face::Fatal, Text::new("fatal", "fatal")),
        (Face::Mine, Text::new("mine", "mina")),
        (Face::WrongFlag, Text::new("wrong flag", "bandeira errada")),
        (Face::Safe, Text::new("was safe", "era segura")),
    ];
    let entry = |(face, name): (Face, Text)| {
        let style = Palette::of(look).paint(face, false).0.not_bold();
        (format!(" {} {} ", face.glyph(look), look.text(name)), style)
    };
    notes.flow_if_room(entries.map(entry).into(), 2);
}

fn buttons(play: &Play, playing: Playing) -> Vec<Button> {
    let new_game = (Action::NewGame, Text::new("New game", "Novo jogo"), false);
    let back = (Action::NewGame, Text::new("Back", "Voltar"), false);
    let retry = (Action::Retry, Text::new("Retry", "Repetir"), false);
    let take_back = (Action::TakeBack, Text::new("Take back", "Desfazer"), false);
    let level = (Action::ChangeLevel, Text::new("Change level", "Mudar nível"), false);
    let review = (Action::Extra(Extra::Review), Text::new("Review", "Revisão"), false);
    let extras = (Action::Extras, Text::same("Extras"), false);
    let [hint, odds] = explain::buttons(play.view());
    let flag_mode =
        (Action::FlagMode, Text::new("Flag mode", "Modo bandeira"), play.mouse.flag_mode);
    let no_guess = (Action::NoGuess, Text::new("No guessing", "Sem chute"), play.wants_no_guess);
    match playing.phase {
        Phase::Won if playing.is_daily => vec![back, review],
        Phase::Lost if playing.is_daily => vec![back, odds, review],
        Phase::Won => vec![new_game, retry, level, review],
        Phase::Lost => vec![new_game, take_back, retry, odds, review],
        Phase::Running | Phase::Racing => vec![hint, odds, flag_mode],
        Phase::Fresh if playing.offers_no_guess => vec![level, no_guess, extras],
        Phase::Fresh => vec![level, extras],
    }
}
