//! Drawing the laboratory: an identity and a census.

use game::typography::{capitalised, grouped, shorten, wrap};
use game::widgets::{dialog, panel};
use game::{Description, Explain, Lang, Look, Role, Text, paint, tr};
use life_engine::Automaton;
use life_lab::{Figures, Object, Outcome};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::periods;
use crate::play::dialog::{Census, Identify, State, figures, verdict, what_was_seen};
use crate::play::library::object_name;

use crate::view::picture::thumbnail;

const IDENTITY: Text = Text::new("What is this?", "O que é isto?");
const CENSUS: Text = Text::new("Census", "Censo");
/// In place of a count that keeps changing.
const WATCHING: Text = Text::new("Watching…", "Observando…");
const LABEL_WIDTH: u16 = 14;
const BOX_WIDTH: u16 = 54;
/// What the words keep beside a map of periods.
const WORDS_WIDTH: u16 = 36;

pub(super) fn identity(study: &Identify, area: Rect, buf: &mut Buffer, look: &Look) {
    let (lang, title) = (look.lang, look.text(IDENTITY));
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

pub(super) fn describe_identity(study: &Identify, out: &mut Description, look: &Look) {
    let lang = look.lang;
    out.place(look.text(IDENTITY));
    match &study.0.state {
        State::Working(_) => out.say(look.text(WATCHING)),
        State::Done(Err(error)) => out.say(capitalised(error.explain().get(lang))),
        State::Done(Ok(identity)) => {
            out.say(look.keys.spell(&verdict(identity, lang), lang));
            out.say_all(
                figures(identity, lang).iter().map(|(label, value)| format!("{label}: {value}")),
            );
        }
    }
}

pub(super) fn census(census: &Census, area: Rect, buf: &mut Buffer, look: &Look) {
    let (lang, title) = (look.lang, look.text(CENSUS));
    match (&census.study.state, census.visited) {
        (State::Done(Ok(Outcome::Settled(_))), Some(index)) => {
            draw_tour(census, index, area, buf, look);
        }
        (State::Done(Ok(Outcome::Settled(settled))), None) if !settled.rows.is_empty() => {
            draw_objects(census, settled, area, buf, look);
        }
        _ => note(title, &finding(census, lang), area, buf, look),
    }
}

pub(super) fn describe_census(census: &Census, out: &mut Description, look: &Look) {
    let lang = look.lang;
    out.place(look.text(CENSUS));
    if let State::Working(_) = census.study.state {
        return out.say(look.text(WATCHING));
    }
    out.say(finding(census, lang));
    match (&census.study.state, census.visited) {
        (_, Some(index)) => out.say(visit(census, index, lang).unwrap_or_default()),
        (State::Done(Ok(Outcome::Settled(settled))), None) => census.menu.describe(out, |index| {
            let row = &settled.rows[index];
            format!("{}: {}", object_name(&row.object, lang), grouped(row.places.len(), lang))
        }),
        _ => {}
    }
}

/// What came of a census, in a sentence.
fn finding(census: &Census, lang: Lang) -> String {
    match &census.study.state {
        State::Done(Ok(Outcome::Settled(settled))) if !settled.rows.is_empty() => {
            let at = grouped(settled.settles, lang);
            tr!(lang, "Settles at generation {at}", "Sossega na geração {at}")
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
    }
}

fn draw_objects(
    census: &Census,
    settled: &life_lab::Census,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let lang = look.lang;
    let inside = panel(buf, paint::centered(area, 80, 24), look.text(CENSUS), look);
    paint::text(buf, inside, 0, 0, &finding(census, lang), look.style(Role::Good));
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

fn visit(census: &Census, index: usize, lang: Lang) -> Option<String> {
    let (row, number) = (census.row()?, index + 1);
    let (name, count) = (object_name(&row.object, lang), row.places.len());
    Some(tr!(lang, "{name}: {number} of {count}", "{name}: {number} de {count}"))
}

fn draw_tour(census: &Census, index: usize, area: Rect, buf: &mut Buffer, look: &Look) {
    let Some(text) = visit(census, index, look.lang) else { return };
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
