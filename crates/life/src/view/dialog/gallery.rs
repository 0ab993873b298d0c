//! Drawing the gallery: a card for each entry, and words on the selected one.

use game::command::shown;
use game::typography::{capitalised, printable, shorten, width};
use game::{Description, Hue, Lang, Look, Role, Standing, Text, paint, tr};
use life_engine::Automaton;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::boxes;
use super::search::NOTHING;
use crate::play::dialog::gallery::{Asking, Entry, Gallery, Item, Picture, Thumbnail};
use crate::play::numbers::within;
use crate::play::wording;
use crate::save::Shelf;
use crate::view::picture::thumbnail;

pub(crate) fn draw(gallery: &Gallery, area: Rect, buf: &mut Buffer, look: &Look) {
    let (screen, lang) = (gallery.screen(area), look.lang);
    paint::fill(buf, area, " ", look.base());
    for (place, (shelf, label)) in gallery.tabs(area, lang) {
        let role = if shelf == gallery.shelf { Role::Selected } else { Role::Text };
        paint::text(buf, place, 0, 0, &label, look.style(role));
    }
    draw_search(gallery, screen.search, buf, look);
    for index in screen.shown.clone() {
        draw_card(
            &gallery.entries()[index],
            index == gallery.selected,
            screen.card(index),
            buf,
            look,
        );
    }
    if let Some(entry) = gallery.entry() {
        draw_details(gallery, entry, screen.details, buf, look);
    } else {
        let text = look.keys.spell(look.text(emptiness(gallery)), lang);
        paint::centered_line(
            buf,
            screen.grid,
            screen.grid.height / 2,
            Span::styled(text, look.style(Role::Faint)),
        );
    }
    for (place, (_, [key, label])) in gallery.buttons(area, lang) {
        paint::line(buf, place, vec![Span::styled(key, look.style(Role::Key)), Span::raw(label)]);
    }
    match &gallery.asking {
        Some((_, Asking::Name(prompt))) => boxes::prompt(prompt, area, buf, look),
        Some((_, Asking::Consent(question))) => boxes::question(question, area, buf, look),
        Some((_, Asking::World(..))) => {
            paint::fill(buf, screen.buttons, " ", look.base());
            paint::text(
                buf,
                screen.buttons,
                0,
                0,
                lang.pick("Reading…", "Lendo…"),
                look.style(Role::Faint),
            );
        }
        None => {}
    }
}

pub(crate) fn describe(gallery: &Gallery, out: &mut Description, look: &Look) {
    let lang = look.lang;
    match &gallery.asking {
        Some((_, Asking::Name(prompt))) => return boxes::describe_prompt(prompt, out, look),
        Some((_, Asking::Consent(question))) => {
            return boxes::describe_question(question, out, look);
        }
        Some((_, Asking::World(..))) | None => {}
    }
    let mut tabs = gallery.tabs(Rect::new(0, 0, 200, 24), lang).into_iter().map(|(_, tab)| tab);
    out.place(lang.pick("Gallery", "Galeria"));
    // Without its count, which changes with every letter of a search.
    let open = tabs.find(|(shelf, _)| *shelf == gallery.shelf);
    out.say_all(open.map(|(_, label)| label.replace(char::is_numeric, "")));
    if let (Shelf::Files, (folder, trouble)) = (gallery.shelf, gallery.folder()) {
        out.say_all(folder.map(shown));
        out.say_all(trouble.map(|why| why.get(lang)));
    }
    gallery.query.describe(out, search_label(gallery, lang));
    out.list(gallery.entries().len(), gallery.selected, |index| {
        let entry = &gallery.entries()[index];
        format!("{} · {}", entry.name, kind(gallery, entry, lang))
    });
    match gallery.entry() {
        Some(entry) => out.focus(facts(entry, lang).join(" · ")),
        None => out.say(look.keys.spell(look.text(emptiness(gallery)), lang)),
    }
}

fn search_label(gallery: &Gallery, lang: Lang) -> &'static str {
    match gallery.shelf {
        Shelf::Files => lang.pick("Name or path ", "Nome ou caminho "),
        _ => lang.pick("Search ", "Buscar "),
    }
}

fn draw_search(gallery: &Gallery, row: Rect, buf: &mut Buffer, look: &Look) {
    let is_files = gallery.shelf == Shelf::Files;
    let label = search_label(gallery, look.lang);
    paint::text(buf, row, 0, 0, label, look.style(Role::Faint));
    let field = paint::part(row, width(label), 0, row.width / 3, 1);
    gallery.query.draw(field, buf, look);
    let rest = paint::part(row, width(label) + field.width + 1, 0, u16::MAX, 1);
    let note = match gallery.folder() {
        (_, Some(trouble)) if is_files => {
            Span::styled(shorten(trouble.get(look.lang), rest.width), look.style(Role::Bad))
        }
        // The end of a long path says the most.
        (Some(folder), _) if is_files => Span::styled(shown(folder), look.style(Role::Strong)),
        _ => return,
    };
    let is_cut = note.width() > rest.width.into();
    paint::line(buf, rest, Line::from(note).right_aligned());
    if is_cut {
        paint::text(buf, rest, 0, 0, "…", look.style(Role::Faint));
    }
}

fn emptiness(gallery: &Gallery) -> Text {
    match gallery.shelf {
        shelf if !gallery.is_listed(shelf) => Text::same("…"),
        Shelf::Worlds if gallery.query.text().is_empty() => Text::new(
            "Save a world under a name, and it will be here.",
            "Salve um mundo com um nome, e ele ficará aqui.",
        ),
        Shelf::Unnamed if gallery.query.text().is_empty() => Text::new(
            "Worlds that you leave without a name are kept here.",
            "Os mundos que você deixa sem nome ficam aqui.",
        ),
        Shelf::Patterns if gallery.query.text().is_empty() => Text::new(
            "In a world, {keep} keeps the selection here.",
            "Num mundo, {keep} guarda a seleção aqui.",
        ),
        _ => NOTHING,
    }
}

fn draw_card(entry: &Entry, is_selected: bool, card: Rect, buf: &mut Buffer, look: &Look) {
    let (border, role) = if is_selected {
        (BorderType::Thick, Role::Key)
    } else {
        (BorderType::Rounded, Role::Border)
    };
    Block::bordered()
        .border_type(border)
        .border_style(look.style(role))
        .render(card.intersection(buf.area), buf);
    let (inside, lang) = (card.inner(Margin::new(1, 1)), look.lang);
    let is_later = matches!(&entry.item, Item::Document(it) if it.standing == Standing::Changed);
    let mark = if is_later { " *" } else { "" };
    let name = shorten(&entry.name, inside.width.saturating_sub(width(mark) + 2));
    // The name stands on the border, whose colour it must not take.
    let style = Style::reset().patch(look.base());
    let style = style.patch(look.style(if is_selected { Role::Selected } else { Role::Strong }));
    paint::centered_line(buf, card, 0, Span::styled(format!(" {name}{mark} "), style));

    let mut say = |text: &str, style| {
        let lines = game::typography::wrap(text, inside.width);
        for (y, line) in (inside.height.saturating_sub(lines.len() as u16) / 2..).zip(lines) {
            paint::centered_line(buf, inside, y, Span::styled(line, style));
        }
    };
    match (&entry.item, entry.thumbnail.get()) {
        (Item::Folder(_), _) if entry.name == ".." => {
            say(lang.pick("↑ Folder above", "↑ Pasta acima"), look.ink(Hue::Blue));
        }
        (Item::Folder(_), _) => {
            let icon = look
                .glyph(["▄▄▄▄    ", "████████", "████████"], [" ___    ", "|   ---,", "|______|"]);
            for (y, line) in (inside.height.saturating_sub(3) / 2..).zip(icon) {
                paint::centered_line(buf, inside, y, Span::styled(line, look.ink(Hue::Blue)));
            }
        }
        (Item::Recent, _) => {
            say(lang.pick("Files opened lately", "Arquivos abertos há pouco"), look.ink(Hue::Blue));
        }
        (_, None) => say("…", look.style(Role::Faint)),
        (_, Some(Thumbnail::TooLarge)) => say(
            lang.pick("Too large for a thumbnail", "Grande demais para a miniatura"),
            look.style(Role::Warning),
        ),
        (_, Some(Thumbnail::Unreadable(it))) if it.is_foreign => {
            say(lang.pick("Not a pattern", "Não é um padrão"), look.style(Role::Faint));
        }
        (_, Some(Thumbnail::Unreadable(_))) => say(
            lang.pick("Damaged, or cannot be read", "Danificado ou ilegível"),
            look.style(Role::Bad),
        ),
        (_, Some(Thumbnail::Picture(picture))) => {
            if picture.cells.is_empty() {
                say(lang.pick("Empty", "Vazio"), look.style(Role::Faint));
            }
            draw_picture(picture, matches!(entry.item, Item::Known(_)), card, buf, look);
        }
    }
}

/// A pattern of the library has no generation, and its rule is told only if it is not Life's.
fn draw_picture(picture: &Picture, is_known: bool, card: Rect, buf: &mut Buffer, look: &Look) {
    let inside = card.inner(Margin::new(1, 1));
    let last = inside.height.saturating_sub(1);
    thumbnail(&picture.cells, &picture.rule, paint::part(inside, 0, 0, u16::MAX, last), buf, look);
    let number = |number: u64| {
        if number < 100_000 { number.to_string() } else { within(number.into(), 0, look.lang) }
    };
    let size = format!("{}×{}", number(picture.size.0), number(picture.size.1));
    let generation = tr!(look.lang, "gen {}", "ger {}", number(picture.generation));
    let rule = wording::short_rule(&picture.rule);
    // What the last row has no room for goes on the border, beside the rule.
    let (row, border) = match format!("{size} · {generation}") {
        _ if is_known && picture.rule == Automaton::default() => (size, String::new()),
        _ if is_known => (size, rule),
        both if width(&both) <= inside.width => (both, rule),
        _ => (
            size,
            format!(
                "{} {generation}",
                shorten(&rule, inside.width.saturating_sub(width(&generation) + 3))
            ),
        ),
    };
    paint::centered_line(buf, inside, last, Span::styled(row, look.style(Role::Faint)));
    if border.is_empty() {
        return;
    }
    let border = format!(" {} ", shorten(&border, inside.width.saturating_sub(2)));
    paint::centered_line(
        buf,
        card,
        card.height.saturating_sub(1),
        Span::styled(border, look.style(Role::Faint)),
    );
}

fn draw_details(gallery: &Gallery, entry: &Entry, area: Rect, buf: &mut Buffer, look: &Look) {
    let lang = look.lang;
    let place = tr!(lang, " {} of {}", " {} de {}", gallery.selected + 1, gallery.entries().len());
    let heading = vec![
        Span::styled(&entry.name, look.style(Role::Title)),
        Span::styled(format!("  {}", kind(gallery, entry, lang)), look.style(Role::Faint)),
    ];
    paint::line(buf, paint::part(area, 0, 0, area.width.saturating_sub(width(&place)), 1), heading);
    paint::line(
        buf,
        area,
        Line::from(Span::styled(place, look.style(Role::Faint))).right_aligned(),
    );

    let below = paint::part(area, 0, 1, u16::MAX, 2);
    if let Some(Thumbnail::Unreadable(it)) = entry.thumbnail.get() {
        paint::paragraph(
            buf,
            below,
            &capitalised(&printable(it.why.get(lang))),
            look.style(if it.is_foreign { Role::Faint } else { Role::Bad }),
        );
        return;
    }
    let [first, credit, second] = facts(entry, lang);
    let facts = vec![
        Span::styled(printable(&first), look.style(Role::Good)),
        Span::styled(credit, look.style(Role::Faint)),
    ];
    paint::line(buf, below, facts);
    paint::text(
        buf,
        below,
        0,
        1,
        &shorten(&printable(&second), below.width),
        look.style(Role::Text),
    );
}

/// What an entry is, who made it, and what is said of it.
fn facts(entry: &Entry, lang: Lang) -> [String; 3] {
    let [first, second] = match (&entry.item, entry.thumbnail.get()) {
        (_, Some(Thumbnail::Unreadable(it))) => [it.why.get(lang).to_owned(), String::new()],
        (Item::Known(pattern), _) => {
            [pattern.nature.describe(lang), pattern.line.get(lang).to_owned()]
        }
        (_, Some(Thumbnail::Picture(picture))) => {
            let (cells, shape) =
                (wording::cells(picture.population, lang), wording::shape(picture.space, lang));
            let title = picture.about.name.iter().filter(|title| **title != entry.name);
            let notes: Vec<_> = title.chain(&picture.about.comments).map(String::as_str).collect();
            [format!("{cells} · {shape}"), notes.join(" · ")]
        }
        (Item::Document(document), _) => {
            [document.summary.as_ref().map_or("", |it| it.get(lang)).to_owned(), String::new()]
        }
        _ => Default::default(),
    };
    let author = match entry.thumbnail.get() {
        Some(Thumbnail::Picture(picture)) => picture.about.author.as_deref(),
        _ => None,
    };
    let credit =
        author.map(|author| tr!(lang, " · by {author}", " · por {author}")).unwrap_or_default();
    [first, credit, second]
}

fn kind(gallery: &Gallery, entry: &Entry, lang: Lang) -> String {
    match &entry.item {
        Item::Document(document) if document.summary.is_ok() => {
            let date = document.date.get(lang);
            match document.standing {
                Standing::Changed => tr!(lang, "later work, {date}", "trabalho posterior, {date}"),
                Standing::Saved if gallery.has_other_version(entry) => {
                    tr!(lang, "saved version, {date}", "versão salva, {date}")
                }
                Standing::Saved => tr!(lang, "saved {date}", "salvo em {date}"),
                Standing::Unnamed => tr!(lang, "left {date}", "deixado em {date}"),
            }
        }
        Item::Known(pattern) => pattern.nature.kind().get(lang).to_owned(),
        Item::Code(_) => "apgcode".to_owned(),
        _ => String::new(),
    }
}
