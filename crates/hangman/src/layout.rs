//! Where Hangman's part of the screen is, for drawing and for the pointer.

use game::{Look, Text, paint};
use ratatui::layout::{self, Constraint, Flex, Rect, Size};
use words::{Letter, Round, RoundLayout};

/// The gallows, before any zoom.
pub(crate) const PICTURE: Size = Size::new(22, 10);

pub(crate) const HINT_LABEL: Text = Text::new("Hint", "Dica");

pub(crate) struct Layout {
    pub(crate) round: RoundLayout,
    pub(crate) zoom: u16,
    pub(crate) picture: Rect,
    pub(crate) missed: Rect,
    /// Where the keys are until the round ends.
    pub(crate) verdict: Rect,
}

impl Layout {
    pub(crate) fn new(round: &Round, area: Rect, look: &Look) -> Self {
        let zoom = (area.width / 70).min(area.height / 22).clamp(1, 3);
        let keyboard = Keyboard::new(round, zoom);
        let mut round =
            RoundLayout::new(round, PICTURE.height * zoom, look.text(HINT_LABEL), area, look);
        let columns =
            layout::Layout::horizontal([PICTURE.width * zoom, keyboard.width().max(39 * zoom)]);
        let [picture, side] = round.panel().layout(&columns.spacing(3 * zoom).flex(Flex::Center));
        let rows = layout::Layout::vertical([Constraint::Fill(1), keyboard.height().max(3).into()]);
        let [missed, keys] =
            side.layout(&rows.spacing(u16::from(keyboard.height() < 5 || zoom > 1)));
        keyboard.place(keys, &mut round);
        Self { round, zoom, picture, missed, verdict: keys }
    }
}

/// The alphabet of the word in play, as keys to click.
struct Keyboard {
    letters: Vec<Letter>,
    key: Size,
    /// From one key to the next.
    pitch: Size,
}

impl Keyboard {
    const COLUMNS: u16 = 13;

    fn new(round: &Round, zoom: u16) -> Self {
        let first = round.mystery().phrase().letters().next();
        let (key, pitch) = if zoom == 1 { ((3, 1), (4, 2)) } else { ((5, 3), (6, 3)) };
        Self {
            letters: first.map(Letter::alphabet).unwrap_or_default(),
            key: key.into(),
            pitch: pitch.into(),
        }
    }

    fn rows(&self) -> u16 {
        (self.letters.len() as u16).div_ceil(Self::COLUMNS).max(1)
    }

    fn width(&self) -> u16 {
        Self::COLUMNS * self.pitch.width - 1
    }

    fn height(&self) -> u16 {
        (self.rows() - 1) * self.pitch.height + self.key.height
    }

    fn place(&self, area: Rect, layout: &mut RoundLayout) {
        let (key, pitch) = (self.key, self.pitch);
        let per_row = self.letters.len().div_ceil(self.rows().into()).max(1);
        for (y, row) in (0..).zip(self.letters.chunks(per_row)) {
            let left = area.width.saturating_sub(row.len() as u16 * pitch.width - 1) / 2;
            for (x, &letter) in (0..).zip(row) {
                let place = paint::part(
                    area,
                    left + x * pitch.width,
                    y * pitch.height,
                    key.width,
                    key.height,
                );
                layout.add_key(letter, place);
            }
        }
    }
}
