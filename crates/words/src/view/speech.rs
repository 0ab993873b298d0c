//! A round in words, for a screen reader.

use game::{Description, Lang, Look, tr};

use super::screen::{details, source_name};
use super::teams::describe_scores;
use super::{Captions, caption, secret, spelling};
use crate::Round;
use crate::board::Tile;
use crate::layout::hint_text;
use crate::lesson::Lesson;
use crate::play::OpenRound;

/// `panel` adds the game's own words on a round that is played letter by letter.
pub(crate) fn describe(
    lesson: &Lesson,
    captions: &Captions,
    panel: impl Fn(&Round, &mut Description),
    out: &mut Description,
    look: &Look,
) {
    let (rounds, lang) = (&lesson.rounds, look.lang);
    match (rounds.open_round(), rounds.secret_form()) {
        _ if let Some(news) = rounds.intermission() => return out.say(news.get(lang)),
        (None, Some(form)) => secret::describe(form, &captions.remark, out, look),
        (None, None) => {}
        (Some(open), _) if open.round.is_spelled_whole() => {
            spelling::describe(open, rounds.dictated().is_some(), captions, out, look);
        }
        (Some(open), _) => {
            if open.round.ending().is_none() {
                out.say(caption::news(open, &look.keys, &captions.prompt, lang).0);
                out.say(&captions.remark);
            }
            panel(&open.round, out);
            describe_phrase(open, captions, out, lang);
        }
    }
    out.say(source_name(rounds).get(lang).to_owned() + &details(rounds, lang));
    out.say(&captions.score);
    lesson.teams().into_iter().for_each(|teams| describe_scores(teams, out));
}

fn describe_phrase(open: &OpenRound, captions: &Captions, out: &mut Description, lang: Lang) {
    let (round, mystery) = (&open.round, open.round.mystery());
    if open.is_hint_shown || round.ending().is_some() {
        out.say(hint_text(mystery, captions.hint_label).unwrap_or_default());
    }
    if round.ending().is_some() {
        return out.focus(tr!(lang, "The answer: {}", "A resposta: {}", mystery.phrase()));
    }
    let (left, all) = (round.attempts_left(), round.attempts());
    out.say(tr!(lang, "Attempts left: {left} of {all}", "Chances: {left} de {all}"));
    let missed: Vec<_> = mystery.missed().map(|letter| letter.to_string()).collect();
    out.more(|| {
        (!missed.is_empty()).then(|| tr!(lang, "Missed: {}", "Erros: {}", missed.join(", ")))
    });

    let Some(guess) = &open.guess else { return out.focus(blanks(open, lang)) };
    let (at, letters) = (guess.cursor(), guess.letters().collect::<Vec<_>>());
    out.more(|| [blanks(open, lang)]);
    out.surroundings(|| blanks(open, lang));
    out.focus(match letters.get(at) {
        Some(letter) => {
            let letter = letter.map(|it| format!(": {it}")).unwrap_or_default();
            tr!(lang, "Blank {} of {}{letter}", "Lacuna {} de {}{letter}", at + 1, letters.len())
        }
        None => blanks(open, lang),
    });
}

/// Each word's length and its tiles: `3 letters: S, blank, N`. A guess is written in.
fn blanks(open: &OpenRound, lang: Lang) -> String {
    let (mystery, mut guessed) =
        (open.round.mystery(), open.guess.iter().flat_map(crate::Guess::letters));
    let mut word = |word: &str| {
        let count = Tile::all_of(word).filter(|tile| tile.letter.is_some()).count();
        let tile = |tile: Tile| match tile.letter {
            Some(letter) if !mystery.was_tried(letter) => guessed
                .next()
                .flatten()
                .map_or_else(|| tr!(lang, "blank", "lacuna"), |it| it.to_string()),
            _ => tile.capital,
        };
        let tiles = Tile::all_of(word).map(tile).collect::<Vec<_>>().join(", ");
        match count {
            0 => tiles,
            1 => tr!(lang, "1 letter: {tiles}", "1 letra: {tiles}"),
            _ => tr!(lang, "{count} letters: {tiles}", "{count} letras: {tiles}"),
        }
    };
    mystery.phrase().as_str().split(' ').map(&mut word).collect::<Vec<_>>().join("; ")
}
