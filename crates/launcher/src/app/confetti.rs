//! The flourish for a win.

use game::{Hue, Look, Rng};
use rand::{RngExt, SeedableRng};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

const HUES: [Hue; 6] = [Hue::Yellow, Hue::Pink, Hue::Cyan, Hue::Green, Hue::Orange, Hue::Purple];
/// The cells of the screen for each piece.
const SPARSENESS: u32 = 24;

/// Two fountains, from the lower corners. A piece keeps its colour and shows only on bare ground,
/// so nothing flashes and nothing is hidden.
pub(super) fn draw(progress: f32, area: Rect, buf: &mut Buffer, look: &Look) {
    let (area, mut rng) = (area.intersection(buf.area), Rng::seed_from_u64(0));
    let shapes = look.glyph(['•', '◆', '▪', '*'], ['o', '+', '.', '*']);
    let ground = look.base().bg.unwrap_or_default();
    let is_bare = |at: Position| {
        let near = (at.x.saturating_sub(1)..=at.x + 1).filter_map(|x| buf.cell((x, at.y)));
        near.into_iter()
            .all(|cell| cell.symbol() == " " && cell.bg == ground && cell.modifier.is_empty())
    };
    let mut pieces = Vec::new();
    for index in 0..(area.area() / SPARSENESS).min(400) as usize {
        let (delay, reach, height): (f32, f32, f32) =
            (rng.random_range(0.0..0.2), rng.random_range(0.05..0.6), rng.random_range(0.35..1.0));
        let time = (progress - delay) / 0.8;
        let across = reach * time * (2.0 - time);
        let across = if index % 2 == 0 { across } else { 1.0 - across };
        let down = 1.0 - 4.0 * height * time * (1.0 - time);
        let at = Position::new(
            area.x + (across * f32::from(area.width)) as u16,
            area.y + (down * f32::from(area.height)) as u16,
        );
        if time > 0.0 && time < 1.0 && area.contains(at) && is_bare(at) {
            pieces.push((at, shapes[index / 2 % shapes.len()], HUES[index / 8 % HUES.len()]));
        }
    }
    for (at, shape, hue) in pieces {
        buf[at].set_char(shape).set_style(look.solid(hue));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_comes_and_goes_and_hides_no_text() {
        let line = format!("{:^80}", "You won in 12 s");
        let before = Buffer::with_lines(vec![line.as_str(); 22]);
        let at = |progress| {
            let mut buf = before.clone();
            draw(progress, buf.area, &mut buf, &Look::default());
            buf
        };
        assert_eq!((at(0.0), at(1.0)), (before.clone(), before.clone()));
        assert!(before.diff(&at(0.5)).len() > 30);
        assert_eq!(game::testing::screen_text(&at(0.5)).matches(" You won in 12 s").count(), 22);
    }
}
