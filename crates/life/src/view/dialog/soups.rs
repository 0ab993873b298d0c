//! Drawing the soup search.

use game::typography::{grouped, printable, shorten};
use game::widgets::panel;
use game::{Look, Role, paint, tr};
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
    let (lang, search, findings) = (look.lang, soups.haul.search(), soups.haul.findings());
    let (rule, seed) = (short_rule(search.automaton()), shorten(&printable(search.seed()), 20));
    let title =
        tr!(lang, "Soup search: {rule}, seed {seed}", "Busca em sopas: {rule}, semente {seed}");
    let inside = panel(buf, paint::centered(area, 120, 48), &title, look);
    let (tried, found) = (grouped(findings.soups(), lang), grouped(findings.objects(), lang));
    let light = if soups.is_running() { look.glyph("▶ ", "> ") } else { "  " };
    let totals = tr!(lang, "{tried} soups, {found} objects", "{tried} sopas, {found} objetos");
    let totals = Span::styled(totals, look.style(Role::Strong));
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

fn draw_entry(entry: &Listed, search: &Search, area: Rect, buf: &mut Buffer, look: &Look) {
    let lang = look.lang;
    let (what, count, soup) = match entry {
        Listed::Find { what, count, soup } => (what, grouped(count, lang), soup),
        Listed::Heading(title, count) => {
            let title = format!("{} ({})", look.text(*title), grouped(count, lang));
            return paint::text(buf, area, 0, 1, &title, look.style(Role::Title));
        }
    };
    let (cells, name) = match what {
        Find::Object(object) => (object.cells(), format!("{count}× {}", object_name(object, lang))),
        Find::Endless(kind) => (
            search.soup(soup).cells().clone(),
            format!("{count}× {}", wording::endless(*kind, lang)),
        ),
        Find::Lifespan(generations) => (
            search.soup(soup).cells().clone(),
            tr!(lang, "About {} generations", "Umas {} gerações", grouped(generations, lang)),
        ),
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
