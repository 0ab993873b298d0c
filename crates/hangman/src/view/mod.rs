//! Hangman's part of the screen: the score, the gallows and the missed letters.

mod balloons;
mod gallows;

use game::{Description, Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use words::{Captions, Round, view};

use crate::about::Drawing;
use crate::layout::{HINT_LABEL, Layout, PICTURE};
use crate::play::Play;
use crate::rules::{Score, guesser, scorer, setter, team_points};
use balloons::Balloons;
use gallows::Gallows;

pub(crate) fn draw(play: &Play, round: &Round, area: Rect, buf: &mut Buffer, look: &Look) {
    let (captions, teams) = (captions(play, look.lang), play.lesson.teams());
    let layout = Layout::new(round, teams.is_some(), area, look);
    view::draw_round(&play.lesson.rounds, &captions, &layout.round, buf, look);
    if let Some(teams) = teams {
        view::draw_scoreboard(teams, layout.scoreboard, buf, look);
    }
    draw_picture(play.drawing, round, layout.picture, layout.zoom, buf, look);
    view::draw_missed(round, layout.missed, buf, look);
    if let Some(ending) = round.ending() {
        view::draw_verdict(ending, &captions.remark, layout.verdict, buf, look);
    }
}

pub(crate) fn describe(play: &Play, round: &Round, out: &mut Description, look: &Look) {
    if let Some(ending) = round.ending() {
        out.say(look.text(view::verdict(ending).0));
        out.say(remark(play, look.lang));
    }
}

/// Draws the picture that counts the misses, at `zoom` times its size.
fn draw_picture(
    drawing: Drawing,
    round: &Round,
    area: Rect,
    zoom: u16,
    buf: &mut Buffer,
    look: &Look,
) {
    let area = paint::centered(area, PICTURE.width * zoom, PICTURE.height * zoom);
    let (misses, attempts) = (round.misses(), round.attempts());
    match drawing {
        Drawing::Balloons => Balloons { popped: misses, all: attempts }.draw(area, zoom, buf, look),
        Drawing::Gallows if round.is_solved() => {
            Gallows::Freed.draw(area, zoom, buf, look);
        }
        Drawing::Gallows => Gallows::Building { misses, attempts }.draw(area, zoom, buf, look),
    }
}

pub(crate) fn captions(play: &Play, lang: Lang) -> Captions {
    let prompt = Text::new("Type or click a letter.", "Digite uma letra ou clique nela.");
    Captions {
        score: score(play, lang),
        prompt: view::prompt(play.lesson.teams(), prompt, lang),
        remark: remark(play, lang),
        hint_label: HINT_LABEL.get(lang),
    }
}

fn score(play: &Play, lang: Lang) -> String {
    match (play.score, play.streak) {
        _ if play.lesson.rounds.is_daily() => {
            tr!(
                lang,
                "Word of the day{}",
                "Palavra do dia{}",
                play.lesson.rounds.language_note(lang)
            )
        }
        _ if let Some(teams) = play.lesson.teams() => view::round_of(teams, lang),
        (Score::Duel([one, two]), _) => {
            let (round, rounds) =
                (play.round_number() / 2 + 1, play.duel.as_ref().map_or(0, |duel| duel.rounds));
            let points = format!("{} {one} × {two} {}", play.name(0), play.name(1));
            tr!(
                lang,
                "Round {round} of {rounds} · {points}",
                "Rodada {round} de {rounds} · {points}"
            )
        }
        (Score::Solved(_), Some(streak)) => tr!(lang, "Streak: {streak}", "Sequência: {streak}"),
        (Score::Solved(solved), None) => {
            let played = play.lesson.rounds.finished();
            tr!(lang, "Solved: {solved} of {played}", "Acertos: {solved} de {played}")
        }
    }
}

/// Whose turn it is in a duel, or who scored.
fn remark(play: &Play, lang: Lang) -> String {
    if let Some(teams) = play.lesson.teams() {
        let name = teams.current().name();
        let ended = play.lesson.rounds.round().filter(|round| round.ending().is_some());
        return match ended.map(team_points) {
            None | Some(0) => String::new(),
            Some(1) => tr!(lang, "{name}: +1 point", "{name}: +1 ponto"),
            Some(points) => tr!(lang, "{name}: +{points} points", "{name}: +{points} pontos"),
        };
    }
    if !matches!(play.score, Score::Duel(_)) {
        return String::new();
    }
    let round = play.round_number();
    let (setter, guesser) = (play.name(setter(round)), play.name(guesser(round)));
    match (play.lesson.rounds.round(), play.is_solved()) {
        (None, _) => tr!(
            lang,
            "{setter} types. {guesser}, look away!",
            "{setter} digita. {guesser}, não olhe!"
        ),
        (_, None) => tr!(lang, "{guesser} is guessing.", "Vez de {guesser}."),
        (_, Some(is_solved)) => {
            let scorer = play.name(scorer(round, is_solved));
            tr!(lang, "A point for {scorer}.", "Ponto para {scorer}.")
        }
    }
}

/// A word under way, for the menu: its letters are tried as `progress` goes from 0 to 1.
pub(crate) fn preview(area: Rect, buf: &mut Buffer, look: &Look, progress: f32) {
    let (word, order) = look.lang.pick(("PUZZLE", "ESOLTPI"), ("ABELHA", "ASOETLI"));
    let tried = &order[..=(progress.min(1.0) * (order.len() - 1) as f32) as usize];
    let shown = word.chars().map(|letter| if tried.contains(letter) { letter } else { '_' });
    let missed: Vec<_> = tried.chars().filter(|&it| !word.contains(it)).map(String::from).collect();
    let zoom = (area.width / 38).min(area.height / 11).clamp(1, 2);
    let area = paint::centered(area, PICTURE.width * zoom + 16, PICTURE.height * zoom);
    let [picture, side] =
        area.layout(&ratatui::layout::Layout::horizontal([PICTURE.width * zoom, 16]));
    Gallows::Building { misses: missed.len() as _, attempts: 6 }.draw(picture, zoom, buf, look);
    let word = shown.map(String::from).collect::<Vec<_>>().join(" ");
    let (above, below) = (side.height / 2 - side.height.min(2) / 2, side.height / 2 + 1);
    paint::centered_line(buf, side, above, Line::styled(word, look.style(Role::Strong)));
    paint::centered_line(buf, side, below, Line::styled(missed.join(" "), look.style(Role::Bad)));
}
