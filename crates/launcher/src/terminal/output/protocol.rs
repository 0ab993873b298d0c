//! A tile, in the words of each kind of terminal.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use game::Image;
use image::{DynamicImage, RgbImage, RgbaImage};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::widgets::Widget;
use ratatui_image::protocol::iterm2::Iterm2;
use ratatui_image::protocol::kitty::Kitty;

use super::{sixel, text};

/// Kitty's pictures have numbers, which other programs in the window choose too.
const FIRST_ID: u32 = 0x00a7_cade;

/// How pictures reach a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::terminal) struct Pixels {
    pub(in crate::terminal) protocol: Protocol,
    pub(in crate::terminal) cell: Size,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::terminal) enum Protocol {
    Kitty { is_in_tmux: bool },
    Sixel { colors: u16 },
    Iterm,
}

impl Protocol {
    /// Shows an image in a place, instead of the last one of its `number`.
    pub(super) fn show(
        self,
        image: &Image,
        place: ratatui::layout::Rect,
        number: usize,
    ) -> io::Result<Vec<u8>> {
        let (width, height) = (image.width as u32, (image.pixels.len() / image.width) as u32);
        let mut bytes = Vec::new();
        queue!(bytes, MoveTo(place.x, place.y))?;
        match self {
            Self::Sixel { colors } => sixel::encode(image, colors.into(), &mut bytes),
            Self::Iterm => {
                let rgb =
                    RgbImage::from_raw(width, height, spell(image, |rgb| rgb)).unwrap_or_default();
                let shown = Iterm2::new(DynamicImage::from(rgb), place.as_size(), false);
                bytes.write_all(shown.map_err(io::Error::other)?.data.as_bytes())?;
            }
            Self::Kitty { is_in_tmux } => {
                let opaque = spell(image, |[red, green, blue]| [red, green, blue, u8::MAX]);
                let rgba = RgbaImage::from_raw(width, height, opaque).unwrap_or_default();
                let id = FIRST_ID + number as u32;
                let shown = Kitty::new(rgba.into(), place.as_size(), id, is_in_tmux, true, false);
                let shown =
                    ratatui_image::protocol::Protocol::Kitty(shown.map_err(io::Error::other)?);
                let mut cells = Buffer::empty(place);
                ratatui_image::Image::new(&shown).render(place, &mut cells);
                return text::encode(
                    &place.positions().map(|at| (at.x, at.y, &cells[at])).collect::<Vec<_>>(),
                );
            }
        }
        Ok(bytes)
    }

    /// Frees an image that clearing the screen would leave in the terminal's memory.
    pub(super) fn forget(self, number: usize) -> String {
        let Self::Kitty { is_in_tmux } = self else { return String::new() };
        let command = format!("\x1b_Gq=2,a=d,d=I,i={}\x1b\\", FIRST_ID + number as u32);
        if is_in_tmux { through_tmux(&command) } else { command }
    }
}

/// Asks tmux to pass a sequence on to its own terminal.
pub(in crate::terminal) fn through_tmux(sequence: &str) -> String {
    format!("\x1bPtmux;{}\x1b\\", sequence.replace('\x1b', "\x1b\x1b"))
}

/// Each pixel's channels.
fn spell<const N: usize>(image: &Image, channels: impl Fn(game::Rgb) -> [u8; N]) -> Vec<u8> {
    let colors: [_; 256] =
        std::array::from_fn(|place| channels(image.colors.get(place).copied().unwrap_or_default()));
    let pixels: Vec<_> = image.pixels.iter().map(|place| colors[usize::from(*place)]).collect();
    pixels.into_flattened()
}
