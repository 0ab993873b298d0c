//! A phrase that is spelled whole: the look at it, the answer, and its slips.

use game::{Description, Hue, Lang, Look, Role, Shade, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_normalization::UnicodeNormalization;

use super::screen::draw_status;
use super::{Captions, draw_scoreboard};
use crate::board::{Face, Layout, State, Tile, draw_tile};
use crate::layout::{SpellingLayout, hint_text, is_projector};
use crate::play::OpenRound;
use crate::rules::spelling::{Mark, Spelling, spelled};
use crate::{Ending, Letter, Match, Rounds, draw_medium};

/// Draws the round on show, if it is one of spelling.
pub(crate) fn draw_spelling(
    rounds: &Rounds,
    teams: Option<&Match>,
    captions: &Captions,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let Some(open) = rounds.open_round().filter(|open| open.round.is_spelled_whole()) else {
        return;
    };
    let layout = SpellingLayout::new(area);
    draw_status(rounds, &captions.score, layout.status, buf, look);
    if let Some(teams) = teams {
        draw_scoreboard(teams, layout.scoreboard, buf, look);
    }
    // Three rows would do for medium capitals, which are too loud in a small window.
    let say = |text: &str, place: Rect, style, buf: &mut Buffer| {
        let look = Look { ascii: look.ascii || !is_projector(area), ..look.clone() };
        draw_medium(text, place, buf, &look, style);
    };
    let (banner, style) = banner(open, rounds.dictated().is_some(), look);
    if open.round.ending().is_some() {
        paint::fill(buf, layout.banner, " ", style);
    }
    say(
        format!("{}  {}", look.text(banner), captions.remark).trim_end(),
        layout.banner,
        style,
        buf,
    );

    let (phrase, marks) = (open.round.mystery().phrase().as_str(), open.round.marks());
    let hint = hint_text(open.round.mystery(), captions.hint_label).unwrap_or_default();
    if marks.iter().any(Mark::is_slip) {
        draw_comparison(&marks, &layout, buf, look);
        paint::focus(buf, layout.caption);
        say(&explain(&marks, look.lang), layout.caption, look.style(Role::Text), buf);
    } else if open.round.ending().is_none() && open.round.spelling() == Some(&Spelling::Writing) {
        draw_word(&open.answer, true, layout.board, buf, look, Role::Key);
        say(&hint, layout.caption, look.style(Role::Text), buf);
    } else {
        let role = if marks.is_empty() { Role::Strong } else { Role::Good };
        draw_word(phrase, false, layout.board, buf, look, role);
        // A poor font shows no accents, so they are told.
        let accents = spelled(phrase).into_iter().filter(|_| look.ascii);
        let accents = accents.filter_map(|due| accent_of(&due, look.lang));
        let told: Vec<_> = accents.chain([hint]).filter(|line| !line.is_empty()).collect();
        say(&told.join(" · "), layout.caption, look.style(Role::Text), buf);
    }
}

pub(super) fn describe(
    open: &OpenRound,
    is_dictated: bool,
    captions: &Captions,
    out: &mut Description,
    look: &Look,
) {
    let (round, lang) = (&open.round, look.lang);
    let (phrase, marks) = (round.mystery().phrase().as_str(), round.marks());
    out.say(look.text(banner(open, is_dictated, look).0));
    out.say(&captions.remark);
    out.say(explain(&marks, lang));
    out.say(hint_text(round.mystery(), captions.hint_label).unwrap_or_default());
    if round.ending().is_none() && round.spelling() == Some(&Spelling::Writing) {
        out.field(lang.pick("Your spelling", "Como se escreve"), &open.answer);
    } else {
        // Many voices say a letter without its accent.
        let letter = |it: String| match accent_of(&it, lang) {
            Some(accent) => accent,
            None if it == " " => tr!(lang, "space", "espaço"),
            None => it.to_uppercase(),
        };
        out.focus(format!(
            "{phrase}: {}",
            spelled(phrase).into_iter().map(letter).collect::<Vec<_>>().join(", ")
        ));
    }
}

fn banner(open: &OpenRound, is_dictated: bool, look: &Look) -> (Text, ratatui::style::Style) {
    let (asking, [right, wrong]) =
        (look.style(Role::Key), [Hue::Green, Hue::Orange].map(|hue| look.fill(hue, Shade::Full)));
    match (open.round.ending(), open.round.spelling()) {
        (None, Some(Spelling::Studying)) => (Text::new("Take a good look!", "Olhe bem!"), asking),
        (None, _) if is_dictated => (
            Text::new(
                "Write what you hear, with any accents.",
                "Escreva o que ouvir, com os acentos.",
            ),
            asking,
        ),
        (None, _) => (Text::new("Write it, with any accents.", "Escreva, com os acentos."), asking),
        (Some(Ending::Abandoned), _) => (Text::new("SKIPPED", "PULOU"), wrong),
        (Some(Ending::OutOfAttempts), _) => (Text::new("NOT QUITE", "NÃO FOI DESTA VEZ"), wrong),
        (Some(_), _) => (Text::new("SPELLED RIGHT!", "ESCREVEU CERTO!"), right),
    }
}

/// Draws `text` in tiles, and then a blank for what comes next if it is being typed.
fn draw_word(text: &str, is_typed: bool, area: Rect, buf: &mut Buffer, look: &Look, role: Role) {
    let mut tiles: Vec<_> = Tile::all_of(text).collect();
    let written = tiles.len();
    tiles.extend(Tile::all_of("A").filter(|_| is_typed));
    let layout = Layout::largest(&tiles, area, look.ascii);
    paint::focus(buf, layout.places.last().copied().filter(|_| is_typed).unwrap_or(area));
    for (index, (tile, &place)) in tiles.iter().zip(&layout.places).enumerate() {
        let (text, state) =
            if index < written { (&*tile.capital, State::Given) } else { ("", State::Open) };
        draw_tile(
            layout.size,
            tile,
            Face { text, style: look.style(role), state },
            place,
            buf,
            look,
        );
    }
}

type Side = fn(&Mark) -> Option<&String>;

/// Each slip is filled in, above the character that was due.
fn draw_comparison(marks: &[Mark], layout: &SpellingLayout, buf: &mut Buffer, look: &Look) {
    let tile = |text: Option<&String>| Tile::all_of(text?).next().filter(|tile| !tile.is_space());
    let column = |mark: &Mark| {
        let blank = Tile::all_of(if mark.is_slip() { "A" } else { " " });
        tile(mark.due.as_ref()).or(tile(mark.typed.as_ref())).into_iter().chain(blank).next()
    };
    let columns: Vec<_> = marks.iter().filter_map(column).collect();
    let sides: [(Text, Hue, Side); 2] = [
        (Text::new("You wrote", "Você escreveu"), Hue::Red, |mark| mark.typed.as_ref()),
        (Text::new("It is spelled", "O certo é"), Hue::Green, |mark| mark.due.as_ref()),
    ];
    for ((label, hue, side), (above, area)) in sides.into_iter().zip(layout.comparison()) {
        paint::centered_line(
            buf,
            above,
            0,
            Span::styled(look.text(label), look.style(Role::Faint)),
        );
        let board = Layout::largest(&columns, area, look.ascii);
        for ((mark, column), &place) in marks.iter().zip(&columns).zip(&board.places) {
            let text = tile(side(mark)).map_or(" ".into(), |tile| tile.capital);
            let mut style = look.style(Role::Strong);
            if mark.is_slip() {
                style = look.fill(hue, Shade::Full);
                paint::fill(buf, board.size.with_gaps(place), " ", style);
            }
            let face = Face { text: &text, style, state: State::Given };
            draw_tile(board.size, column, face, place, buf, look);
        }
    }
}

fn explain(marks: &[Mark], lang: Lang) -> String {
    let name = |text: &str| match text {
        " " => lang.pick("a space", "um espaço").to_owned(),
        "-" => lang.pick("a hyphen", "um hífen").to_owned(),
        "'" => lang.pick("an apostrophe", "um apóstrofo").to_owned(),
        letter => letter.to_uppercase(),
    };
    let slip = |mark: &Mark| match (mark.typed.as_deref().map(name), mark.due.as_deref().map(name))
    {
        (_, Some(due)) if mark.is_accent() && due.nfd().count() == 1 && due.is_ascii() => {
            tr!(lang, "{due} takes no accent", "{due} não leva acento")
        }
        (_, Some(due))
            if mark.is_accent()
                && let Some(told) = accent_of(&due, lang) =>
        {
            told
        }
        (Some(typed), Some(due)) => tr!(lang, "{due}, not {typed}", "é {due}, não {typed}"),
        (None, Some(due)) => tr!(lang, "{due} is missing", "faltou {due}"),
        (typed, None) => tr!(lang, "{} is extra", "sobrou {}", typed.unwrap_or_default()),
    };
    marks.iter().filter(|mark| mark.is_slip()).map(slip).collect::<Vec<_>>().join(" · ")
}

/// Which accent a character has, in words.
fn accent_of(character: &str, lang: Lang) -> Option<String> {
    let mut parts = character.nfd();
    let letter = Letter::new(parts.next()?)?;
    let accent = match parts.next()? {
        '\u{300}' => Text::new("a grave accent", "acento grave"),
        '\u{301}' => Text::new("an acute accent", "acento agudo"),
        '\u{302}' => Text::new("a circumflex", "circunflexo"),
        '\u{303}' => Text::new("a tilde", "til"),
        '\u{308}' => Text::new("a diaeresis", "trema"),
        '\u{327}' => Text::new("a cedilla", "cedilha"),
        _ => return None,
    };
    Some(tr!(lang, "{letter} takes {}", "{letter} leva {}", accent.get(lang)))
}
