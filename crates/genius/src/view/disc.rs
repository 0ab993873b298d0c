//! One player's set: four lamps in a ring, round a hub with the turn LED.

use game::raster::{Pixel, Raster};
use game::typography::shorten;
use game::{Hue, Look, Shade, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::layout::{Disc, HUB, quarter};
use crate::rules::Lamp;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Light {
    /// Of a set that nobody is playing.
    Unplugged,
    Off,
    On,
}

pub(super) struct Button {
    pub(super) keys: String,
    pub(super) is_down: bool,
}

impl Button {
    /// The room for the names of its keys.
    pub(super) const MOST_COLUMNS: u16 = 7;
}

pub(super) fn draw(
    disc: Disc,
    light: impl Fn(Lamp) -> Light,
    led: Light,
    buf: &mut Buffer,
    look: &Look,
) {
    let rim = (disc.radius / 24.0).max(0.7);
    let seam = disc.radius / 19.0 + 0.4;
    let led_radius = (disc.radius / 8.0).max(2.2);
    Raster::new(disc.area).draw(buf, look, |x, y| {
        let (x, y) = disc.offset(x, y);
        let distance = x.hypot(y);
        let from_diagonal = (x.abs() - y.abs()).abs() / std::f32::consts::SQRT_2;
        // How far inside a lamp the pixel is.
        let depth = (distance - HUB * disc.radius)
            .min(disc.radius - rim - distance)
            .min(from_diagonal - seam);
        let lamp = quarter(x, y);
        if depth >= 0.0 {
            Some(glass(hue(lamp), light(lamp), depth < 1.0, look))
        } else if distance <= led_radius {
            Some(led_pixel(led, led_radius - distance < 1.0, look))
        } else {
            (distance <= disc.radius + 0.3).then(|| Pixel::blank(look.black()))
        }
    });
}

/// Writes a lamp's name on it, and draws its button.
pub(super) fn mark(
    disc: Disc,
    lamp: Lamp,
    light: Light,
    button: &Button,
    buf: &mut Buffer,
    look: &Look,
) {
    let reach = disc.radius * (HUB + 0.94) / 2.0;
    let (x, y) = match lamp {
        Lamp::Green => (-reach, 0.0),
        Lamp::Red => (0.0, -reach),
        Lamp::Blue => (reach, 0.0),
        Lamp::Yellow => (0.0, reach),
    };
    let x = (disc.radius + x).round() as u16;
    let y = f32::midpoint(disc.radius, y).round() as u16;
    let place = paint::part(disc.area, x.saturating_sub(4), y.saturating_sub(1), 9, 2);
    let style = match light {
        Light::On => look.fill(hue(lamp), Shade::Bright).bold(),
        Light::Off => look.fill(hue(lamp), Shade::Deep),
        Light::Unplugged => {
            look.fill(hue(lamp), Shade::Deep).fg(look.color(Hue::Grey, Shade::Bright))
        }
    };
    label(buf, place, 0, &look.text(name(lamp)).to_uppercase(), style);
    let cap = if button.is_down { Shade::Full } else { Shade::Pale };
    let keys = shorten(&button.keys, Button::MOST_COLUMNS);
    let face = if look.has_color() { format!(" {keys} ") } else { format!("[{keys}]") };
    match light {
        Light::Unplugged => label(buf, place, 1, &face, style),
        Light::Off | Light::On => label(buf, place, 1, &face, look.fill(Hue::Grey, cap).bold()),
    }
}

/// Writes on the hub, above and below the LED.
pub(super) fn name_hub(disc: Disc, above: &str, below: &str, style: Style, buf: &mut Buffer) {
    let (middle, away) = (disc.area.height / 2, (disc.area.height / 10).max(1));
    let odd = disc.area.height % 2;
    label(buf, disc.area, middle.saturating_sub(away + 1), above, style);
    label(buf, disc.area, middle + away + odd, below, style);
}

fn glass(hue: Hue, light: Light, at_edge: bool, look: &Look) -> Pixel {
    let color = |shade| look.color(hue, shade);
    match (light, at_edge) {
        (Light::On, true) => Pixel::solid(color(Shade::Pale)),
        (Light::On, false) => Pixel::solid(color(Shade::Bright)),
        (Light::Off, true) => Pixel::outline(color(Shade::Full)),
        (Light::Unplugged, true) => Pixel::outline(color(Shade::Deep)),
        (Light::Off | Light::Unplugged, false) => Pixel::blank(color(Shade::Deep)),
    }
}

fn led_pixel(led: Light, at_edge: bool, look: &Look) -> Pixel {
    match led {
        Light::On => Pixel::solid(look.color(Hue::Orange, Shade::Bright)),
        _ if at_edge => Pixel::outline(look.color(Hue::Grey, Shade::Deep)),
        _ => Pixel::blank(look.color(Hue::Grey, Shade::Deep)),
    }
}

pub(super) fn hue(lamp: Lamp) -> Hue {
    match lamp {
        Lamp::Green => Hue::Green,
        Lamp::Red => Hue::Red,
        Lamp::Blue => Hue::Blue,
        Lamp::Yellow => Hue::Yellow,
    }
}

pub(super) fn name(lamp: Lamp) -> Text {
    match lamp {
        Lamp::Green => Text::new("green", "verde"),
        Lamp::Red => Text::new("red", "vermelho"),
        Lamp::Blue => Text::new("blue", "azul"),
        Lamp::Yellow => Text::new("yellow", "amarelo"),
    }
}

/// Writes `text` in the middle of row `y`, over whatever ground is there.
pub(super) fn label(buf: &mut Buffer, area: Rect, y: u16, text: &str, style: Style) {
    paint::centered_line(buf, area, y, Span::styled(text, style));
}

#[cfg(test)]
mod tests {
    use game::testing::{Contrast, check_distinct};

    use super::*;

    #[test]
    fn the_lamps_stay_apart_for_the_colour_blind() {
        let look = Look::default();
        let shades = [Shade::Deep, Shade::Full, Shade::Bright];
        for shade in shades {
            check_distinct(&Lamp::ALL.map(|lamp| look.color(hue(lamp), shade)), Contrast::Strong);
        }
        for lamp in Lamp::ALL {
            let off_and_on = [Shade::Deep, Shade::Bright].map(|it| look.color(hue(lamp), it));
            check_distinct(&off_and_on, Contrast::Strong);
        }
    }
}
