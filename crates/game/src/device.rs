//! What a front end can do beyond characters in 256 colours: true colour, pixels and tones.

use std::time::Duration;

use ratatui::layout::Size;
use ratatui::style::Color;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// What is known of the terminal. The default is all that holds of any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Device {
    /// Whether it shows any colour as it is.
    pub has_true_color: bool,
    /// Its own background.
    pub ground: Option<Rgb>,
    /// The pixels of one cell, if it shows [pictures](crate::Picture).
    pub pixels: Option<Size>,
    /// Whether it has fallen behind, so that what moves had better do without colour.
    pub is_slow: bool,
    /// Whether it passes [sentences](crate::Description) on to a screen reader.
    pub has_speech: bool,
}

impl Device {
    /// The nearest colour that it has.
    pub fn color(self, rgb: Rgb) -> Color {
        let [red, green, blue] = rgb;
        if self.has_true_color {
            Color::Rgb(red, green, blue)
        } else {
            Color::Indexed(indexed(rgb))
        }
    }
}

/// A colour as terminals agree to show it. The default and the first sixteen are each one's own.
pub fn rgb(color: Color) -> Option<Rgb> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(index @ 232..) => Some([8 + 10 * (index - 232); 3]),
        Color::Indexed(index @ 16..) => {
            Some([36, 6, 1].map(|place| level((index - 16) / place % 6)))
        }
        _ => None,
    }
}

/// The nearest of the 6×6×6 colours and 24 greys that terminals share.
fn indexed(rgb: Rgb) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let step = |channel: u8| (0..6).min_by_key(|step| LEVELS[*step].abs_diff(channel)).unwrap_or(0);
    let steps = rgb.map(step);
    let mean = rgb.map(u32::from).iter().sum::<u32>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    let distance = |other: Rgb| -> u32 {
        other.iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    if distance([8 + 10 * grey; 3]) < distance(steps.map(|step| LEVELS[step])) {
        232 + grey
    } else {
        (16 + 36 * steps[0] + 6 * steps[1] + steps[2]) as u8
    }
}

/// A note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// Its pitch.
    pub hertz: u16,
    /// How long it sounds, unless another cuts it short.
    pub length: Duration,
    /// Its character.
    pub timbre: Timbre,
}

/// The character of a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timbre {
    /// Round and pleasant.
    Clear,
    /// Harsh, for a mistake.
    Buzz,
}

impl Timbre {
    /// The amplitudes of the sine waves at 1, 2, 3… times the pitch, of a full scale of 1.
    /// Overtones carry low notes through small speakers.
    pub fn harmonics(self) -> impl Iterator<Item = f64> {
        let weights: &[f64] = match self {
            Self::Clear => &[0.3, 0.0, 0.18, 0.0, 0.09],
            Self::Buzz => &[0.21; 16],
        };
        weights.iter().zip(1..).map(|(weight, n)| weight / f64::from(n))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_becomes_the_nearest_of_the_256() {
        let colors = [[0; 3], [18; 3], [250, 250, 255], [90, 220, 130], [40, 30, 50]];
        assert_eq!(colors.map(indexed), [16, 233, 231, 78, 235]);
    }
}
