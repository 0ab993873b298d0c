//! Drawing the soup search.

use game::typography::{grouped, printable, shorten};
use game::widgets::panel;
use game::{Description, Lang, Look, Role, paint, tr};
use life_lab::Search;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::lab::draw_object;
use crate::play::dialog::{Find, Listed, Soups};
use crate::play::library::object_name;
use crate::play::wording::{self, short_rule};
use crate::view::picture::thumbnail;

/// The size of a row's picture.
const THUMBNAIL: (u16, u16) = (8, 2);

pub(super) fn draw(soups: &Soups, area: Rect, buf: &mut Buffer, look: &Look) {
    let (lang, search) = (look.lang, soups.haul.search());
    let inside = panel(buf, paint::centered(area, 120, 48), &title(search, lang), look);
    let light = if soups.is_running() { look.glyph("▶ ", "> ") } else { "  " };
    let totals = Span::styled(totals(soups, lang), look.style(Role::Strong));
    paint::line(buf, inside, vec![Span::styled(light, look.style(Role::Good)), totals]);

    let list = paint::part(inside, 0, 1, inside.width * 3 / 5, u16::MAX);
    let side = paint::part(inside, list.width + 2, 0, u16::MAX, u16::MAX);
    let label = Span::styled(lang.pick("Symmetry ", "Simetria "), look.style(Role::Faint));
    let symmetry = Span::styled(search.symmetry().to_string(), look.style(Role::Strong));
    paint::centered_line(buf, side, 0, vec![label, symmetry]);
    soups.menu.draw_tall(list, THUMBNAIL.1, buf, look, |index, room, buf| {
        draw_entry(&soups.entries[index], search, room, buf, look);
    });

    let side = paint::part(side, 0, 2, u16::MAX, u16::MAX);
    let Some(Listed::Find { what, soup, .. }) = soups.entries.get(soups.menu.selected()) else {
        if !soups.is_running() {
            let hint = lang.pick(
                "{run} runs random squares like this one, and counts what they leave.",
                "{run} roda quadrados ao acaso como este, e conta o que sobra.",
            );
            let room = paint::part(list, 2, 2, u16::MAX, u16::MAX);
            paint::paragraph(buf, room, &look.keys.spell(hint, lang), look.style(Role::Text));
        }
        return thumbnail(
            search.soup(&search.sample(0)).cells(),
            search.automaton(),
            side,
            buf,
            look,
        );
    };
    let mut below = side;
    if let Find::Object(object) = what {
        let above = paint::part(side, 0, 0, u16::MAX, side.height / 2);
        draw_object(object, search.automaton(), above, buf, look);
        below = paint::part(side, 0, above.height, u16::MAX, u16::MAX);
    }
    let bottom = below.height.saturating_sub(1);
    let room = paint::part(below, 0, 0, u16::MAX, bottom);
    thumbnail(search.soup(soup).cells(), search.automaton(), room, buf, look);
    let caption = tr!(lang, "soup {}", "sopa {}", soup.number);
    paint::centered_line(buf, below, bottom, Span::styled(caption, look.style(Role::Faint)));
}

pub(super) fn describe(soups: &Soups, out: &mut Description, look: &Look) {
    let (lang, search, key) = (look.lang, soups.haul.search(), look.keys.name("run", look.lang));
    out.place(title(search, lang));
    out.say(tr!(lang, "Symmetry {}", "Simetria {}", search.symmetry()));
    // The counts and the order change for as long as it runs.
    if soups.is_running() {
        out.say(tr!(lang, "Searching. {key} stops.", "Buscando. {key} para."));
        return out.more(|| [totals(soups, lang)]);
    }
    out.say(tr!(
        lang,
        "{}. {key} searches on.",
        "{}. {key} continua a busca.",
        totals(soups, lang)
    ));
    soups.menu.describe(out, |index| entry_name(&soups.entries[index], lang));
}

fn title(search: &Search, lang: Lang) -> String {
    let (rule, seed) = (short_rule(search.automaton()), shorten(&printable(search.seed()), 20));
    tr!(lang, "Soup search: {rule}, seed {seed}", "Busca em sopas: {rule}, semente {seed}")
}

fn totals(soups: &Soups, lang: Lang) -> String {
    let findings = soups.haul.findings();
    let (tried, found) = (grouped(findings.soups(), lang), grouped(findings.objects(), lang));
    tr!(lang, "{tried} soups, {found} objects", "{tried} sopas, {found} objetos")
}

fn entry_name(entry: &Listed, lang: Lang) -> String {
    let (what, count) = match entry {
        Listed::Find { what, count, .. } => (what, grouped(count, lang)),
        Listed::Heading(title, count) => {
            return format!("{} ({})", title.get(lang), grouped(count, lang));
        }
    };
    match what {
        Find::Object(object) => format!("{count}× {}", object_name(object, lang)),
        Find::Endless(kind) => format!("{count}× {}", wording::endless(*kind, lang)),
        Find::Lifespan(generations) => {
            tr!(lang, "About {} generations", "Umas {} gerações", grouped(generations, lang))
        }
    }
}

fn draw_entry(entry: &Listed, search: &Search, area: Rect, buf: &mut Buffer, look: &Look) {
    let lang = look.lang;
    let name = entry_name(entry, lang);
    let Listed::Find { what, soup, .. } = entry else {
        return paint::text(buf, area, 0, 1, &name, look.style(Role::Title));
    };
    let cells = match what {
        Find::Object(object) => object.cells(),
        Find::Endless(_) | Find::Lifespan(_) => search.soup(soup).cells().clone(),
    };
    thumbnail(
        &cells,
        search.automaton(),
        paint::part(area, 0, 0, THUMBNAIL.0, THUMBNAIL.1),
        buf,
        look,
    );
    let words = paint::part(area, THUMBNAIL.0 + 1, 0, u16::MAX, u16::MAX);
    let name = shorten(&name, words.width.saturating_sub(2));
    paint::text(buf, words, 0, 0, &name, look.style(Role::Text));
    let sample = tr!(lang, "soup {}", "sopa {}", soup.number);
    paint::text(buf, words, 0, 1, &sample, look.style(Role::Faint));
}
