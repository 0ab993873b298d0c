//! Drawing the daily puzzle: one board, on which each cell's face tells what becomes of it.

use std::cmp::Ordering;

use game::typography::capitalised;
use game::widgets::panel;
use game::{Description, Hue, Lang, Look, Role, Shade, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::dialog;
use crate::layout::PuzzleScreen;
use crate::play::{Daily, wording};
use crate::rules::puzzle::{Attempt, Board, FEWEST_MOVES, Phase, Square};

const LESSON: [Text; 2] = [
    Text::new(
        "Cells vanish when they are crowded, and eggs do too.",
        "Célula no aperto some, e ovo no aperto também.",
    ),
    Text::new(
        "Put yours beside those who hold on, and wake nobody up!",
        "Ponha a sua ao lado de quem resiste, sem acordar ninguém!",
    ),
];

/// What is on a square, and what the next step makes of it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Empty,
    Egg,
    Staying,
    Leaving,
    /// On a board that is solved.
    Gone,
}

impl Face {
    fn of(attempt: &Attempt, square: Square) -> Self {
        match (attempt.board().has(square), attempt.board().next().has(square)) {
            (false, false) => Self::Empty,
            (false, true) => Self::Egg,
            (true, true) => Self::Staying,
            (true, false) if matches!(attempt.phase(), Phase::Solved | Phase::Won) => Self::Gone,
            (true, false) => Self::Leaving,
        }
    }

    const fn name(self) -> Text {
        match self {
            Self::Empty => Text::new("free", "livre"),
            Self::Egg => Text::new("will hatch", "vai nascer"),
            Self::Staying => Text::new("holds on", "resiste"),
            Self::Leaving | Self::Gone => Text::new("will vanish", "vai sumir"),
        }
    }

    /// Its sides, what stands between them, and its colour.
    fn features(self, look: &Look) -> ([char; 2], char, Option<(Hue, Shade)>) {
        match self {
            Self::Empty => ([' '; 2], look.glyph('·', '.'), None),
            Self::Egg => (['(', ')'], '!', Some((Hue::Yellow, Shade::Bright))),
            Self::Staying => (['O'; 2], '_', Some((Hue::Red, Shade::Full))),
            Self::Leaving => (['-'; 2], '_', Some((Hue::Green, Shade::Full))),
            Self::Gone => ([look.glyph('·', '.'); 2], '*', None),
        }
    }
}

/// A square as it is drawn.
struct Tile {
    face: Face,
    /// Shown in the middle of the face.
    count: Option<u32>,
    is_own: bool,
    is_cursor: bool,
}

impl Tile {
    fn plain(face: Face) -> Self {
        Self { face, count: None, is_own: false, is_cursor: false }
    }

    fn draw(&self, place: Rect, buf: &mut Buffer, look: &Look) {
        let ([left, right], middle, colour) = self.face.features(look);
        let is_own = self.is_own && self.face != Face::Gone;
        let colour = if is_own { Some((Hue::Blue, Shade::Full)) } else { colour };
        let style = match colour {
            Some((hue, shade)) => look.fill(hue, shade).bold(),
            None if self.face == Face::Gone => look.ink(Hue::Yellow).bold(),
            None if self.is_cursor => look.ink(Hue::Orange).bold(),
            None => look.style(Role::Faint),
        };
        let middle = self.count.and_then(|count| char::from_digit(count, 10)).unwrap_or(middle);
        // An eye beside a digit would read as a zero.
        let is_counted = self.count.is_some() && self.face == Face::Staying;
        let [left, right] = if is_counted { ['!'; 2] } else { [left, right] };
        let [open, close] = if self.is_cursor { ['[', ']'] } else { [' '; 2] };
        let open = if is_own { '+' } else { open };
        paint::text(
            buf,
            place,
            0,
            0,
            &String::from_iter([open, left, middle, right, close]),
            style,
        );
        // The half row that makes a cell square, where there is room for it.
        if let Some((hue, shade)) = colour {
            let foot = look.glyph("▀", "\"").repeat(5);
            paint::text(buf, place, 0, 1, &foot, Style::new().fg(look.color(hue, shade)));
        }
    }
}

pub(super) fn draw(daily: &Daily, area: Rect, buf: &mut Buffer, look: &Look) {
    let (screen, attempt, lang) = (PuzzleScreen::new(area), &daily.attempt, look.lang);
    let (headline, role) = headline(daily, lang);
    paint::centered_line(buf, screen.goal, 0, Span::styled(headline, look.style(role)));
    panel(buf, screen.frame, daily.summary().get(lang), look);
    let is_solving = attempt.phase() == Phase::Solving;
    for square in Square::all() {
        let tile = Tile {
            face: Face::of(attempt, square),
            count: (daily.shows_counts && is_solving).then(|| attempt.board().neighbours(square)),
            is_own: attempt.added().contains(&square),
            is_cursor: square == daily.cursor && is_solving,
        };
        tile.draw(screen.place(square), buf, look);
    }
    draw_key(attempt, &screen, buf, look);
    paint::focus(buf, paint::part(screen.place(daily.cursor), 2, 0, 1, 1));

    let mut note = |y, text: &str, role| {
        paint::centered_line(buf, screen.notes, y, Span::styled(text, look.style(role)));
    };
    let mut button = |text: Text| note(1, &look.keys.spell(look.text(text), lang), Role::Key);
    match attempt.phase() {
        Phase::Solving => {
            note(0, fate(attempt, daily.cursor).get(lang), Role::Strong);
            for (y, line) in (2..).zip(LESSON) {
                note(y, look.text(line), Role::Faint);
            }
        }
        Phase::Solved => {
            button(Text::new("[ {toggle-cell}: next board ]", "[ {toggle-cell}: próximo quadro ]"));
        }
        Phase::Won | Phase::GivenUp => {
            button(Text::new("[ {toggle-cell}: back ]", "[ {toggle-cell}: voltar ]"));
        }
    }
    if let Some(question) = &daily.question {
        dialog::question(question, area, buf, look);
    }
}

/// What the faces mean, the moves, and whether the last one helped.
fn draw_key(attempt: &Attempt, screen: &PuzzleScreen, buf: &mut Buffer, look: &Look) {
    let lang = look.lang;
    let own = Tile { is_own: true, ..Tile::plain(Face::Leaving) };
    let key = [Face::Staying, Face::Egg, Face::Leaving]
        .map(|face| (Tile::plain(face), look.text(face.name()).to_owned()));
    let key = key.into_iter().chain([(own, yours(attempt, lang))]);
    let row = |index: u16| {
        paint::part(
            screen.side,
            0,
            index * screen.rows_per_square,
            u16::MAX,
            screen.rows_per_square,
        )
    };
    for (index, (tile, name)) in (0..).zip(key) {
        tile.draw(row(index), buf, look);
        paint::text(buf, row(index), 6, 0, &name, look.style(Role::Text));
    }
    let moves = tr!(lang, "Moves {}", "Jogadas {}", attempt.moves());
    paint::text(buf, row(4), 0, 0, &moves, look.style(Role::Faint));
    if let Some((trend, role)) = trend(attempt, lang) {
        paint::text(buf, row(5), 0, 0, trend, look.style(role));
    }
}

fn yours(attempt: &Attempt, lang: Lang) -> String {
    let (added, allowed) = (attempt.added().len(), attempt.allowed());
    tr!(lang, "yours: {added} of {allowed}", "suas: {added} de {allowed}")
}

fn trend(attempt: &Attempt, lang: Lang) -> Option<(&'static str, Role)> {
    Some(match attempt.trend().filter(|_| attempt.phase() == Phase::Solving)? {
        Ordering::Less => (lang.pick("Warmer!", "Esquentou!"), Role::Good),
        Ordering::Equal => (lang.pick("No nearer.", "Deu na mesma."), Role::Text),
        Ordering::Greater => (lang.pick("Colder!", "Esfriou!"), Role::Bad),
    })
}

pub(super) fn describe(daily: &Daily, out: &mut Description, look: &Look) {
    let (attempt, lang) = (&daily.attempt, look.lang);
    if let Some(question) = &daily.question {
        return dialog::describe_question(question, out, look);
    }
    out.say(daily.summary().get(lang));
    out.say(headline(daily, lang).0);
    if attempt.phase() == Phase::Solving {
        out.introduce(LESSON.map(|line| look.text(line)).join(" "));
        let (trend, _) = trend(attempt, lang).unzip();
        out.say(format!("{}. {}", capitalised(&yours(attempt, lang)), trend.unwrap_or_default()));
    } else {
        out.say(
            look.keys.spell(lang.pick("{toggle-cell} goes on.", "{toggle-cell} continua."), lang),
        );
    }
    let side = 1..=i64::from(Board::SIDE);
    let cursor = (i64::from(daily.cursor.row()) + 1, i64::from(daily.cursor.column()) + 1);
    out.grid([side.clone(), side], cursor, |row, column| {
        let square = Square::nearest(column - 1, row - 1);
        let name = look.text(Face::of(attempt, square).name());
        if attempt.added().contains(&square) {
            tr!(lang, "yours, {name}", "sua, {name}")
        } else {
            name.to_owned()
        }
    });
    out.more(|| [fate(attempt, daily.cursor).get(lang)]);
}

fn headline(daily: &Daily, lang: Lang) -> (String, Role) {
    let (moves, clock) = (daily.attempt.moves(), daily.clock());
    let cells = wording::cells(daily.attempt.allowed() as u128, lang);
    let text = match daily.attempt.phase() {
        Phase::Solving => tr!(
            lang,
            "Make everyone vanish! Add just {cells}.",
            "Faça todo mundo sumir! Ponha só {cells}."
        ),
        Phase::Solved => tr!(lang, "Poof! Everyone is gone.", "Puf! Sumiu todo mundo."),
        Phase::Won if moves == FEWEST_MOVES => tr!(
            lang,
            "Perfect! Solved in {clock}, with no move wasted.",
            "Perfeito! Resolvido em {clock}, sem jogadas à toa."
        ),
        Phase::Won => tr!(
            lang,
            "Solved in {clock} and {moves} moves! The fewest is {FEWEST_MOVES}.",
            "Resolvido em {clock} e {moves} jogadas! O mínimo é {FEWEST_MOVES}."
        ),
        Phase::GivenUp => {
            tr!(lang, "The answer is marked with +.", "A resposta está marcada com +.")
        }
    };
    let is_solved = matches!(daily.attempt.phase(), Phase::Solved | Phase::Won);
    (text, if is_solved { Role::Good } else { Role::Strong })
}

/// What a square has to say for itself.
fn fate(attempt: &Attempt, square: Square) -> Text {
    let (en, pt) = match (Face::of(attempt, square), attempt.board().neighbours(square)) {
        (Face::Staying, 2) => (
            "“So cosy! It takes two more to crowd me out.”",
            "“Que sossego! Só saio com mais duas vizinhas.”",
        ),
        (Face::Staying, _) => {
            ("“One more neighbour, and I'm off!”", "“Mais uma vizinha e eu sumo!”")
        }
        (Face::Egg, _) => (
            "An egg! One more neighbour, and it won't hatch.",
            "Um ovo! Com mais uma vizinha, ele não nasce.",
        ),
        (Face::Leaving | Face::Gone, 0) => {
            ("“Nobody around. I'm off.”", "“Ninguém por perto. Vou sumir.”")
        }
        (Face::Leaving | Face::Gone, 1) => (
            "“Too lonely. One more neighbour would wake me.”",
            "“Que solidão. Mais uma vizinha me acordaria.”",
        ),
        (Face::Leaving | Face::Gone, _) => {
            ("“Too crowded here. I'm off.”", "“Que aperto! Vou sumir.”")
        }
        (Face::Empty, 2) => (
            "A free square. One more neighbour would lay an egg here.",
            "Casa livre. Com mais uma vizinha, aparece um ovo aqui.",
        ),
        (Face::Empty, _) => ("A free square.", "Casa livre."),
    };
    Text::new(en, pt)
}
