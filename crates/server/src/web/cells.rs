//! The cells that changed, in the form that the page draws.

use game::rgb;
use game::typography::width;
use game::{Picture, Rgb};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Modifier;
use serde::Serialize;

/// What a terminal's own colours are on the page. `page.css` has the same.
pub(super) const GROUND: Rgb = [18; 3];
const INK: Rgb = [218; 3];

/// The bits of a run's style, from the lowest.
const MODIFIERS: [Modifier; 4] =
    [Modifier::BOLD, Modifier::ITALIC, Modifier::UNDERLINED, Modifier::CROSSED_OUT];
/// The next bit: the picture shows through.
const PICTURE: u8 = 1 << MODIFIERS.len();

/// Neighbours that look alike: the column and the row, ink and ground as `0xRRGGBB`, the style,
/// and a symbol for each cell. The cell behind a wide symbol has an empty one.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub(super) struct Run<'a>(u16, u16, u32, u32, u8, Vec<&'a str>);

/// What turns `shown` into `next`; all of `next` if their sizes differ.
pub(super) fn changes<'a>(shown: &Buffer, next: &'a Buffer) -> Vec<Run<'a>> {
    let columns = usize::from(next.area.width).max(1);
    let mut old_rows = shown.content.chunks(columns).filter(|_| shown.area == next.area);
    let mut runs: Vec<Run> = Vec::new();
    for (y, row) in (0..).zip(next.content.chunks(columns)) {
        let old = old_rows.next();
        if old == Some(row) {
            continue;
        }
        let mut old = old.into_iter().flat_map(visible);
        for (x, (symbol, cell)) in (0..).zip(visible(row)) {
            if old.next() == Some((symbol, cell)) {
                continue;
            }
            let (ink, ground, style) = look(cell);
            match runs.last_mut() {
                Some(Run(start, row, i, g, s, symbols))
                    if (*start + symbols.len() as u16, *row) == (x, y)
                        && (*i, *g, *s) == (ink, ground, style) =>
                {
                    symbols.push(symbol);
                }
                _ => runs.push(Run(x, y, ink, ground, style, vec![symbol])),
            }
        }
    }
    runs
}

/// Each place's symbol, and the cell that gives it its look: a wide symbol covers the next place.
fn visible(row: &[Cell]) -> impl Iterator<Item = (&str, &Cell)> {
    let mut covering = None;
    row.iter().map(move |cell| match (covering.take(), cell.symbol()) {
        (Some(wide), _) => ("", wide),
        _ if Picture::shows_in(cell) => (" ", cell),
        (None, symbol) => {
            covering = (symbol.len() > 1 && width(symbol) > 1).then_some(cell);
            (symbol, cell)
        }
    })
}

fn look(cell: &Cell) -> (u32, u32, u8) {
    let has = |modifier| cell.modifier.contains(modifier);
    let (mut ink, mut ground) = (rgb(cell.fg).unwrap_or(INK), rgb(cell.bg).unwrap_or(GROUND));
    if has(Modifier::REVERSED) {
        (ink, ground) = (ground, ink);
    }
    if has(Modifier::DIM) {
        ink = std::array::from_fn(|channel| ink[channel].midpoint(ground[channel]));
    }
    let style: u8 = (0..).zip(MODIFIERS).map(|(bit, it)| u8::from(has(it)) << bit).sum();
    let number = |[red, green, blue]: Rgb| u32::from_be_bytes([0, red, green, blue]);
    (number(ink), number(ground), style | if Picture::shows_in(cell) { PICTURE } else { 0 })
}

#[cfg(test)]
mod tests {
    use game::Rng;
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    use ratatui::layout::Rect;
    use ratatui::style::{Color, Style};

    use super::*;

    #[test]
    fn only_what_changed_is_sent() {
        let (shown, next) =
            (Buffer::with_lines(["abc", "def"]), Buffer::with_lines(["abc", "d界"]));
        assert_eq!(changes(&shown, &next), [Run(1, 1, 0xda_dada, 0x12_1212, 0, vec!["界", ""])]);
        assert_eq!(changes(&next, &next), []);
    }

    #[test]
    fn a_page_that_follows_the_changes_shows_each_frame_whole() {
        let apply = |page: &mut [(String, u32, u32, u8)], runs: Vec<Run>| {
            for Run(x, y, ink, ground, style, symbols) in runs {
                for (place, symbol) in (usize::from(y * 9 + x)..).zip(symbols) {
                    page[place] = (symbol.to_owned(), ink, ground, style);
                }
            }
        };
        let styles =
            [Style::new(), Style::new().bold().fg(Color::Indexed(99)), Style::new().reversed()];
        let (mut rng, mut shown) = (Rng::seed_from_u64(1), Buffer::default());
        let mut page = vec![Default::default(); 27];
        for _ in 0..300 {
            let mut next = shown.clone();
            next.resize(Rect::new(0, 0, 9, 3));
            for cell in &mut next.content {
                if let Some(symbol) = [None, None, Some("a"), Some("界")].choose(&mut rng).unwrap()
                {
                    cell.reset();
                    cell.set_symbol(symbol).set_style(*styles.choose(&mut rng).unwrap());
                }
            }
            let mut whole = vec![Default::default(); 27];
            apply(&mut whole, changes(&Buffer::default(), &next));
            apply(&mut page, changes(&shown, &next));
            assert_eq!(page, whole);
            shown = next;
        }
    }
}
