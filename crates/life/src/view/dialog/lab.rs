//! Drawing the laboratory: an identity and a census.

use game::typography::{capitalised, grouped, shorten, wrap};
use game::widgets::{dialog, panel};
use game::{Explain, Lang, Look, Role, paint, tr};
use life_engine::Automaton;
use life_lab::{Figures, Object, Outcome};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::periods;
use crate::play::dialog::{Census, Identify, State, figures, verdict, what_was_seen};
use crate::play::library::object_name;

use crate::view::picture::thumbnail;

const LABEL_WIDTH: u16 = 14;
const BOX_WIDTH: u16 = 54;
/// What the words keep beside a map of periods.
const WORDS_WIDTH: u16 = 36;

pub(super) fn identity(study: &Identify, area: Rect, buf: &mut Buffer, look: &Look) {
    let (lang, title) = (look.lang, look.lang.pick("What is this?", "O que é isto?"));
    let identity = match &study.0.state {
        State::Working(done) => return note(title, &watching(*done, lang), area, buf, look),
        State::Done(Err(error)) => {
            return note(title, &capitalised(error.explain().get(lang)), area, buf, look);
        }
        State::Done(Ok(identity)) => identity,
    };
    let figures = figures(identity, lang);
    let verdict = look.keys.spell(&verdict(identity, lang), lang);
    let first = wrap(&verdict, BOX_WIDTH).len() as u16 + 1;
    let mut size = (BOX_WIDTH, first + figures.len() as u16);
    let map = identity.figures().filter(|it| it.periods.iter().any(|&(_, period)| period > 1));
    if let Some(&Figures { size: (width, height), .. }) = map {
        let room =
            |cells: u64, least: u16, most: u16| cells.min(most.into()).max(least.into()) as u16;
        size.0 = WORDS_WIDTH + room(2 * width, 30, area.width.saturating_sub(WORDS_WIDTH + 4));
        size.1 = room(height + 3, size.1, area.height.saturating_sub(2));
    }
    let inside = dialog(buf, area, title, size, look);
    let words =
        paint::part(inside, 0, 0, if map.is_some() { WORDS_WIDTH - 1 } else { u16::MAX }, u16::MAX);
    let first = paint::paragraph(buf, words, &verdict, look.style(Role::Good)) + 1;
    for (y, (label, value)) in (first..).zip(figures) {
        paint::text(buf, words, 0, y, label, look.style(Role::Faint));
        let value = shorten(&value, words.width.saturating_sub(LABEL_WIDTH));
        paint::text(buf, words, LABEL_WIDTH, y, &value, look.style(Role::Text));
    }
    if let Some(figures) = map {
        let room = paint::part(inside, WORDS_WIDTH, 0, u16::MAX, u16::MAX);
        periods::draw(&figures.periods, room, buf, look);
    }
}

pub(super) fn census(census: &Census, area: Rect, buf: &mut Buffer, look: &Look) {
    let (lang, title) = (look.lang, look.lang.pick("Census", "Censo"));
    let text = match &census.study.state {
        State::Done(Ok(Outcome::Settled(settled))) if !settled.rows.is_empty() => {
            return match census.visited {
                Some(index) => draw_tour(census, index, area, buf, look),
                None => draw_objects(census, settled, area, buf, look),
            };
        }
        State::Working(done) => watching(*done, lang),
        State::Done(Err(error)) => capitalised(error.explain().get(lang)),
        State::Done(Ok(Outcome::Settled(settled))) => {
            let at = grouped(settled.settles, lang);
            tr!(lang, "Nothing is left at generation {at}.", "Não sobra nada na geração {at}.")
        }
        State::Done(Ok(Outcome::Growing)) => {
            tr!(lang, "It never settles: it grows for ever.", "Nunca sossega: cresce sem fim.")
        }
        State::Done(Ok(Outcome::Unknown(seen))) => what_was_seen(*seen, lang),
    };
    note(title, &text, area, buf, look);
}

fn draw_objects(
    census: &Census,
    settled: &life_lab::Census,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let lang = look.lang;
    let inside = panel(buf, paint::centered(area, 80, 24), lang.pick("Census", "Censo"), look);
    let at = grouped(settled.settles, lang);
    let heading = tr!(lang, "Settles at generation {at}", "Sossega na geração {at}");
    paint::text(buf, inside, 0, 0, &heading, look.style(Role::Good));
    let list = paint::part(inside, 0, 2, inside.width / 2, u16::MAX);
    census.menu.draw(list, buf, look, |index| {
        let row = &settled.rows[index];
        let count = format!("{:>7}  ", grouped(row.places.len(), lang));
        Line::from(vec![
            Span::styled(count, look.style(Role::Strong)),
            Span::raw(object_name(&row.object, lang)),
        ])
    });
    if let Some(row) = census.row() {
        let card = paint::part(inside, list.width + 2, 2, u16::MAX, u16::MAX);
        draw_object(&row.object, settled.world.automaton(), card, buf, look);
    }
}

fn draw_tour(census: &Census, index: usize, area: Rect, buf: &mut Buffer, look: &Look) {
    let Some(row) = census.row() else { return };
    let (name, number, count) = (object_name(&row.object, look.lang), index + 1, row.places.len());
    let text = tr!(look.lang, "{name}: {number} of {count}", "{name}: {number} de {count}");
    let last_row = paint::row(area, area.height.saturating_sub(1));
    paint::fill(buf, last_row, " ", look.base());
    paint::centered_line(buf, last_row, 0, Span::styled(text, look.style(Role::Strong)));
}

pub(super) fn draw_object(
    object: &Object,
    rule: &Automaton,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let bottom = area.height.saturating_sub(1);
    thumbnail(&object.cells(), rule, paint::part(area, 0, 0, u16::MAX, bottom), buf, look);
    let code = Span::styled(shorten(object.apgcode(), area.width), look.style(Role::Faint));
    paint::centered_line(buf, area, bottom, code);
}

fn watching(generations: u64, lang: Lang) -> String {
    tr!(lang, "Watching… {} generations", "Observando… {} gerações", grouped(generations, lang))
}

fn note(title: &str, text: &str, area: Rect, buf: &mut Buffer, look: &Look) {
    let inside = dialog(buf, area, title, (BOX_WIDTH, 3), look);
    paint::paragraph(buf, inside, text, look.style(Role::Text));
}
