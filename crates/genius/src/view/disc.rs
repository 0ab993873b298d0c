//! One player's set: four lamps in a ring, round a hub with the turn LED.

use game::{Hue, Look, Shade, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::pixels::{self, Pixel, label};
use crate::rules::Lamp;

/// The hub's share of the radius.
const HUB: f32 = 0.42;

/// A circle that fills its area, which has a column for each half row, and a middle one.
#[derive(Clone, Copy)]
pub(super) struct Disc {
    area: Rect,
    radius: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Light {
    /// Of a set that nobody is playing.
    Unplugged,
    Off,
    On,
}

impl Disc {
    pub(super) fn new(area: Rect) -> Self {
        Self { area, radius: f32::from(area.height) }
    }

    /// The lamp at a cell. The gaps beside a lamp count as the lamp.
    pub(super) fn lamp_at(self, at: Position) -> Option<Lamp> {
        let (x, y) =
            self.offset(at.x.checked_sub(self.area.x)?, 2 * at.y.checked_sub(self.area.y)?);
        let y = y + 0.5;
        (HUB * self.radius - 0.5..=self.radius).contains(&x.hypot(y)).then(|| quarter(x, y))
    }

    pub(super) fn draw(
        self,
        light: impl Fn(Lamp) -> Light,
        led: Light,
        buf: &mut Buffer,
        look: &Look,
    ) {
        let rim = (self.radius / 24.0).max(0.7);
        let seam = self.radius / 19.0 + 0.4;
        let led_radius = (self.radius / 8.0).max(2.2);
        pixels::draw(self.area, buf, look, |x, y| {
            let (x, y) = self.offset(x, y);
            let distance = x.hypot(y);
            let from_diagonal = (x.abs() - y.abs()).abs() / std::f32::consts::SQRT_2;
            // How far inside a lamp the pixel is.
            let depth = (distance - HUB * self.radius)
                .min(self.radius - rim - distance)
                .min(from_diagonal - seam);
            let lamp = quarter(x, y);
            if depth >= 0.0 {
                Some(glass(hue(lamp), light(lamp), depth < 1.0, look))
            } else if distance <= led_radius {
                Some(led_pixel(led, led_radius - distance < 1.0, look))
            } else {
                (distance <= self.radius + 0.3).then(|| Pixel::blank(look.black()))
            }
        });
    }

    /// Writes a lamp's name on it, and draws its button.
    pub(super) fn mark(
        self,
        lamp: Lamp,
        light: Light,
        button: &Button,
        buf: &mut Buffer,
        look: &Look,
    ) {
        let reach = self.radius * (HUB + 0.94) / 2.0;
        let (x, y) = match lamp {
            Lamp::Green => (-reach, 0.0),
            Lamp::Red => (0.0, -reach),
            Lamp::Blue => (reach, 0.0),
            Lamp::Yellow => (0.0, reach),
        };
        let x = (self.radius + x).round() as u16;
        let y = f32::midpoint(self.radius, y).round() as u16;
        let place = paint::part(self.area, x.saturating_sub(4), y.saturating_sub(1), 9, 2);
        let style = match light {
            Light::On => look.fill(hue(lamp), Shade::Bright).bold(),
            Light::Off => look.fill(hue(lamp), Shade::Deep),
            Light::Unplugged => {
                look.fill(hue(lamp), Shade::Deep).fg(look.color(Hue::Grey, Shade::Bright))
            }
        };
        label(buf, place, 0, &look.text(name(lamp)).to_uppercase(), style);
        let cap = if button.is_down { Shade::Full } else { Shade::Pale };
        let keys = &button.keys;
        let face = if look.has_color() { format!(" {keys} ") } else { format!("[{keys}]") };
        match light {
            Light::Unplugged => label(buf, place, 1, &face, style),
            Light::Off | Light::On => label(buf, place, 1, &face, look.fill(Hue::Grey, cap).bold()),
        }
    }

    /// Writes on the hub, above and below the LED.
    pub(super) fn name_hub(self, above: &str, below: &str, style: Style, buf: &mut Buffer) {
        let (middle, away) = (self.area.height / 2, (self.area.height / 10).max(1));
        let odd = self.area.height % 2;
        label(buf, self.area, middle.saturating_sub(away + 1), above, style);
        label(buf, self.area, middle + away + odd, below, style);
    }

    /// Where the middle of a pixel is, from the middle of the disc.
    fn offset(self, x: u16, y: u16) -> (f32, f32) {
        (f32::from(x) - self.radius, f32::from(y) + 0.5 - self.radius)
    }
}

pub(super) struct Button {
    pub(super) keys: String,
    pub(super) is_down: bool,
}

fn quarter(x: f32, y: f32) -> Lamp {
    match (x.abs() > y.abs(), x < 0.0, y < 0.0) {
        (true, true, _) => Lamp::Green,
        (true, false, _) => Lamp::Blue,
        (false, _, true) => Lamp::Red,
        (false, _, false) => Lamp::Yellow,
    }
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
