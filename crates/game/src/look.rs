//! Colours by role, and the other things that decide how a screen looks.

use ratatui::style::{Color, Modifier, Style};

use crate::{Keymap, Lang, Text};

/// How to draw: in which language, colours and characters, and with which keys named.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// The language.
    pub lang: Lang,
    /// The colours.
    pub theme: Theme,
    /// Whether the font is too poor for anything but ASCII. The launcher replaces whatever else
    /// is drawn, but only a game knows what reads well in its place.
    pub ascii: bool,
    /// Whether nothing should move that play does not need.
    pub reduced_motion: bool,
    /// The player's keys, for texts that name them.
    pub keys: Keymap,
}

/// A set of colours, all from the 256 that terminals share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// The terminal's own text and background, with middle tones that read on dark and on light.
    #[default]
    Terminal,
    /// Bright colours on its own dark background.
    Dark,
    /// Deep colours on its own light background.
    Light,
    /// No colour at all.
    Mono,
}

/// What a piece of text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Ordinary text.
    Text,
    /// Text that matters more, such as a value beside its label.
    Strong,
    /// Text that matters less.
    Faint,
    /// A heading.
    Title,
    /// Lines and boxes.
    Border,
    /// The name of a key.
    Key,
    /// The chosen item, or the cursor. It shows without colour too.
    Selected,
    /// Success.
    Good,
    /// Something to notice.
    Warning,
    /// Failure.
    Bad,
}

/// A colour by name, for things that have one: a lamp, a number, a flag. Green leans to blue, so
/// that it stays apart from red and yellow for the colour-blind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the colours")]
pub enum Hue {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Pink,
    Grey,
}

/// How light a filled surface is. It is the same in every theme that has colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// As a lamp that is off.
    Deep,
    /// The plain colour.
    Full,
    /// As a lamp that is lit.
    Bright,
    /// Nearly white, as a ground for dark text.
    Pale,
}

impl Hue {
    /// Text on an unknown, a dark and a light background.
    const fn inks(self) -> [u8; 3] {
        match self {
            Self::Red => [196, 203, 160],
            Self::Orange => [166, 215, 130],
            Self::Yellow => [136, 221, 94],
            Self::Green => [29, 43, 29],
            Self::Cyan => [31, 80, 30],
            Self::Blue => [33, 75, 26],
            Self::Purple => [134, 141, 91],
            Self::Pink => [162, 212, 162],
            Self::Grey => [244, 246, 242],
        }
    }

    /// Surfaces, in the order of [`Shade`].
    const fn surfaces(self) -> [u8; 4] {
        match self {
            Self::Red => [52, 160, 203, 224],
            Self::Orange => [94, 166, 214, 223],
            Self::Yellow => [58, 178, 226, 230],
            Self::Green => [23, 36, 49, 151],
            Self::Cyan => [23, 30, 51, 195],
            Self::Blue => [17, 26, 39, 153],
            Self::Purple => [54, 92, 141, 183],
            Self::Pink => [89, 162, 212, 225],
            Self::Grey => [236, 242, 248, 254],
        }
    }
}

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);

impl Look {
    /// A text in the language in use.
    pub fn text(&self, text: Text) -> &'static str {
        text.get(self.lang)
    }

    /// `unicode`, or `ascii` for a poor font.
    pub fn glyph<T>(&self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    /// Whether there is any colour. Colour is never the only cue.
    pub fn has_color(&self) -> bool {
        self.theme != Theme::Mono
    }

    /// The text and background colours of an empty screen.
    pub fn base(&self) -> Style {
        let (text, ground) = match self.theme {
            Theme::Terminal | Theme::Mono => (Color::Reset, Color::Reset),
            Theme::Dark => (Color::Indexed(253), Color::Indexed(233)),
            Theme::Light => (Color::Indexed(235), WHITE),
        };
        Style::new().fg(text).bg(ground)
    }

    /// The style of a role.
    pub fn style(&self, role: Role) -> Style {
        match role {
            Role::Text => Style::new(),
            Role::Strong => Style::new().bold(),
            Role::Faint | Role::Border => self.ink(Hue::Grey),
            Role::Title => self.ink(Hue::Purple).bold(),
            Role::Key => self.ink(Hue::Cyan).bold(),
            Role::Selected => self.fill(Hue::Blue, Shade::Full).bold(),
            Role::Good => self.ink(Hue::Green).bold(),
            Role::Warning => self.ink(Hue::Orange).bold(),
            Role::Bad => self.ink(Hue::Red).bold(),
        }
    }

    /// Coloured text that reads on the screen's own background.
    pub fn ink(&self, hue: Hue) -> Style {
        let [unknown, on_dark, on_light] = hue.inks();
        match self.theme {
            Theme::Terminal => Style::new().fg(Color::Indexed(unknown)),
            Theme::Dark => Style::new().fg(Color::Indexed(on_dark)),
            Theme::Light => Style::new().fg(Color::Indexed(on_light)),
            Theme::Mono => Style::new(),
        }
    }

    /// As [`Look::ink`], for solid shapes. They need less contrast than letters, so the darkest
    /// middle tone can be lighter and still show on white.
    pub fn solid(&self, hue: Hue) -> Style {
        match (self.theme, hue) {
            (Theme::Terminal, Hue::Green) => Style::new().fg(Color::Indexed(36)),
            _ => self.ink(hue),
        }
    }

    /// The colour of a surface; the terminal's own when there is no colour.
    pub fn color(&self, hue: Hue, shade: Shade) -> Color {
        if self.has_color() { Color::Indexed(hue.surfaces()[shade as usize]) } else { Color::Reset }
    }

    /// The colour of a black surface; the terminal's own when there is no colour.
    pub fn black(&self) -> Color {
        if self.has_color() { BLACK } else { Color::Reset }
    }

    /// A filled surface with text that reads on it. Without colour, `Full` and `Bright` are
    /// reversed and the others plain.
    pub fn fill(&self, hue: Hue, shade: Shade) -> Style {
        let text = match (shade, hue) {
            (Shade::Full | Shade::Bright, _) if !self.has_color() => {
                return Style::new().add_modifier(Modifier::REVERSED);
            }
            _ if !self.has_color() => return Style::new(),
            (Shade::Bright | Shade::Pale, _) | (Shade::Full, Hue::Yellow | Hue::Green) => BLACK,
            (Shade::Deep | Shade::Full, _) => WHITE,
        };
        Style::new().fg(text).bg(self.color(hue, shade))
    }
}
