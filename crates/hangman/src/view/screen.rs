//! Hangman's part of the screen: the score, the gallows and the missed letters.

use game::{Lang, Look, Message, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use words::{Captions, view};

use super::drawing::{self, Gallows};
use crate::about::{ABOUT, Drawing, Settings};
use crate::layout::{HINT_LABEL, Layout, PICTURE};
use crate::play::{Contest, Play, Screen};
use crate::rules::{Score, guesser, scorer, setter, team_points};

pub(crate) fn draw(play: &Play, area: Rect, buf: &mut Buffer, look: &Look) {
    let Settings { teams, style, .. } = &play.settings;
    match &play.screen {
        _ if let Some(desk) = &play.desk => view::draw_desk(desk, area, buf, look),
        Screen::Sources(chooser) | Screen::Categories(chooser) => {
            chooser.draw(&ABOUT, area, buf, look);
            view::draw_terms(teams, style.spelling, area, buf, look);
        }
        Screen::Playing(contest) => {
            if !view::draw_lesson(&contest.lesson, &contest.rounds, area, buf, look) {
                draw_contest(contest, style.drawing, area, buf, look);
            }
            if let Some(question) = &contest.question {
                question.draw(area, buf, look);
            }
        }
    }
}

fn draw_contest(contest: &Contest, picture: Drawing, area: Rect, buf: &mut Buffer, look: &Look) {
    let (rounds, teams) = (&contest.rounds, contest.teams());
    let captions = Captions {
        score: Line::styled(score(contest, look.lang), look.style(Role::Strong)),
        prompt: &view::prompt(
            teams,
            Text::new("Type or click a letter.", "Digite uma letra ou clique nela."),
            look.lang,
        ),
        remark: &remark(contest, look.lang),
        hint_label: look.text(HINT_LABEL),
    };
    let Some(round) = rounds.round() else {
        return view::draw_secret(rounds, &captions, area, buf, look);
    };
    if round.is_spelled_whole() {
        return view::draw_spelling(rounds, teams, &captions, area, buf, look);
    }
    let layout = Layout::new(round, teams.is_some(), area, look);
    view::draw_round(rounds, &captions, &layout.round, buf, look);
    if let Some(teams) = teams {
        view::draw_scoreboard(teams, layout.scoreboard, buf, look);
    }
    drawing::draw(picture, round, layout.picture, layout.zoom, buf, look);
    view::draw_missed(round, layout.missed, buf, look);
    if let Some(ending) = round.ending() {
        view::draw_verdict(ending, captions.remark, layout.verdict, buf, look);
    }
}

pub(crate) fn summary(contest: &Contest) -> Message {
    let name = contest.rounds.source_name();
    Message::build(|lang| format!("{} · {}", name.get(lang), score(contest, lang)))
}

fn score(contest: &Contest, lang: Lang) -> String {
    match (contest.score, contest.streak) {
        _ if contest.rounds.is_daily() => {
            tr!(lang, "Word of the day{}", "Palavra do dia{}", contest.rounds.language_note(lang))
        }
        _ if let Some(teams) = contest.teams() => view::round_of(teams, lang),
        (Score::Duel([one, two]), _) => {
            tr!(
                lang,
                "Player 1   {one} × {two}   Player 2",
                "Jogador 1   {one} × {two}   Jogador 2"
            )
        }
        (Score::Solved(_), Some(streak)) => tr!(lang, "Streak: {streak}", "Sequência: {streak}"),
        (Score::Solved(solved), None) => {
            let played = contest.rounds.finished();
            tr!(lang, "Solved: {solved} of {played}", "Acertos: {solved} de {played}")
        }
    }
}

/// Whose turn it is in a duel, or who scored.
fn remark(contest: &Contest, lang: Lang) -> String {
    if let Some(teams) = contest.teams() {
        let name = teams.current().name();
        let ended = contest.rounds.round().filter(|round| round.ending().is_some());
        return match ended.map(team_points) {
            None | Some(0) => String::new(),
            Some(1) => tr!(lang, "{name}: +1 point", "{name}: +1 ponto"),
            Some(points) => tr!(lang, "{name}: +{points} points", "{name}: +{points} pontos"),
        };
    }
    if !matches!(contest.score, Score::Duel(_)) {
        return String::new();
    }
    let round = contest.round_number();
    let (setter, guesser) = (setter(round) + 1, guesser(round) + 1);
    match (contest.rounds.round(), contest.is_solved()) {
        (None, _) => tr!(
            lang,
            "Player {setter} types. Player {guesser}, look away!",
            "O jogador {setter} digita. Jogador {guesser}, não olhe!"
        ),
        (_, None) => tr!(lang, "Player {guesser} is guessing.", "Vez do jogador {guesser}."),
        (_, Some(is_solved)) => {
            let scorer = scorer(round, is_solved) + 1;
            tr!(lang, "A point for player {scorer}.", "Ponto para o jogador {scorer}.")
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
