//! Whether colours stay apart for people who are colour-blind.

use palette::color_difference::Ciede2000;
use palette::{FromColor, Lab, LinSrgb, Srgb};
use ratatui::style::Color;

use crate::Theme;

/// The themes that have colours.
pub const COLOURED_THEMES: [Theme; 3] = [Theme::Terminal, Theme::Dark, Theme::Light];

/// Each kind of vision as a map of linear RGB: Machado, Oliveira and Fernandes (2009), at full
/// severity.
#[expect(clippy::unreadable_literal, reason = "the figures are as published")]
const VISIONS: [(&str, [[f64; 3]; 3]); 4] = [
    ("normal vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    (
        "protanopia",
        [
            [0.152286, 1.052583, -0.204868],
            [0.114503, 0.786281, 0.099216],
            [-0.003882, -0.048116, 1.051998],
        ],
    ),
    (
        "deuteranopia",
        [
            [0.367322, 0.860646, -0.227968],
            [0.280085, 0.672501, 0.047413],
            [-0.011820, 0.042940, 0.968881],
        ],
    ),
    (
        "tritanopia",
        [
            [1.255528, -0.076749, -0.178779],
            [-0.078411, 0.930809, 0.147602],
            [0.004733, 0.691367, 0.303900],
        ],
    ),
];

/// The least difference between two colours, in CIEDE2000. About 2 can just be seen.
#[derive(Clone, Copy, Debug)]
pub enum Contrast {
    /// For opposites, such as right and wrong.
    Strong = 15,
    /// For a scale, or a set of many.
    Clear = 10,
}

/// Checks that every two of `colours` differ by `contrast` to every kind of vision.
#[track_caller]
pub fn check_distinct(colours: &[Color], contrast: Contrast) {
    if let Some(fault) = confusion(colours, contrast) {
        panic!("{fault}, among {colours:?}");
    }
}

fn confusion(colours: &[Color], contrast: Contrast) -> Option<String> {
    let mut pairs =
        (0..colours.len()).flat_map(|at| (0..at).map(move |to| (colours[to], colours[at])));
    pairs.find_map(|(one, other)| {
        VISIONS.iter().find_map(|(vision, map)| {
            let difference = seen(one, map).difference(seen(other, map));
            (difference < f64::from(contrast as u8))
                .then(|| format!("{one:?} and {other:?} are {difference:.1} apart with {vision}"))
        })
    })
}

fn seen(colour: Color, map: &[[f64; 3]; 3]) -> Lab<palette::white_point::D65, f64> {
    let rgb = crate::rgb(colour).unwrap_or_else(|| panic!("{colour:?} is each terminal's own"));
    let light: LinSrgb<f64> = Srgb::from(rgb).into_format::<f64>().into_linear();
    let mixed = |[red, green, blue]: [f64; 3]| {
        (red * light.red + green * light.green + blue * light.blue).clamp(0.0, 1.0)
    };
    Lab::from_color(LinSrgb::from(map.map(mixed)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Hue, Look, Role, Shade};

    #[test]
    fn a_plain_green_and_red_are_the_same_olive() {
        let fault = confusion(&[28, 160].map(Color::Indexed), Contrast::Clear).unwrap();
        assert!(fault.ends_with("4.5 apart with deuteranopia"), "{fault}");
    }

    /// The word games, the lesson's grid and every verdict take their colours from these.
    #[test]
    fn right_and_wrong_stay_apart_in_every_theme() {
        for theme in COLOURED_THEMES {
            let look = Look { theme, ..Look::default() };
            let ink = |role| look.style(role).fg.unwrap();
            check_distinct(&[Role::Good, Role::Bad].map(ink), Contrast::Strong);
            check_distinct(&[Role::Good, Role::Warning].map(ink), Contrast::Clear);
            for wrong in [Hue::Red, Hue::Orange] {
                let fills = [Hue::Green, wrong].map(|hue| look.color(hue, Shade::Full));
                check_distinct(&fills, Contrast::Strong);
            }
        }
    }
}
