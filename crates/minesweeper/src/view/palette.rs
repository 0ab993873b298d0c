//! The colours of the cells.

use game::{Hue, Look, Shade, Theme};
use ratatui::style::{Color, Style};

use super::face::{Backing, Face, Mark, Proof};

/// The board brings its own ground, so that eight number colours read on any terminal.
pub(super) struct Palette {
    look: Look,
    ground: [u8; 2],
    /// The two squares of the chessboard, the dot on them, and a large cell's edge.
    covered: [u8; 4],
    /// From 1 to 8.
    numbers: [u8; 8],
}

/// A face's style, and the colour of a large cell's lower edge.
pub(super) type Paint = (Style, Option<Color>);

/// The ground of each [`Heat`].
const HEAT: [u8; 3] = [159, 223, 208];

impl Palette {
    pub(super) fn of(look: &Look) -> Self {
        let look = look.clone();
        match look.theme {
            Theme::Light => Self {
                look,
                ground: [255, 254],
                covered: [110, 111, 67, 67],
                numbers: [20, 29, 160, 17, 52, 24, 164, 238],
            },
            Theme::Mono => Self { look, ground: [0; 2], covered: [0; 4], numbers: [0; 8] },
            Theme::Terminal | Theme::Dark => Self {
                look: Look { theme: Theme::Dark, ..look },
                ground: [234, 235],
                covered: [67, 68, 110, 24],
                numbers: [69, 42, 202, 183, 226, 159, 169, 248],
            },
        }
    }

    fn color(&self, index: u8) -> Color {
        if self.look.has_color() { Color::Indexed(index) } else { Color::Reset }
    }

    pub(super) fn ground(&self, is_odd: bool) -> Style {
        self.look.base().bg(self.color(self.ground[usize::from(is_odd)]))
    }

    /// What fills a large covered cell where no colour does.
    pub(super) fn texture(&self) -> Option<&'static str> {
        (!self.look.has_color()).then(|| self.look.glyph("▒", "#"))
    }

    fn edge(&self, color: Color) -> Option<Color> {
        (self.look.has_color() && !self.look.ascii).then_some(color)
    }

    pub(super) fn raised(&self, hue: Hue, shade: Shade) -> Paint {
        let below = if shade == Shade::Full { Shade::Deep } else { Shade::Full };
        (self.look.fill(hue, shade).bold(), self.edge(self.look.color(hue, below)))
    }

    pub(super) fn paint(&self, face: Face, is_odd: bool) -> Paint {
        let look = &self.look;
        match face {
            Face::Covered => {
                let [even, odd, dot, edge] = self.covered.map(|index| self.color(index));
                (Style::new().fg(dot).bg(if is_odd { odd } else { even }), self.edge(edge))
            }
            // Flat, with no edge below it.
            Face::Pressed => (self.ground(is_odd).patch(look.ink(Hue::Grey)), None),
            Face::Number(number) => {
                let ink = self.color(self.numbers[usize::from(number.max(1)) - 1]);
                let ground = self.ground(is_odd);
                let style = ground.fg(ink).bold();
                (style, ground.bg.and_then(|color| self.edge(color)))
            }
            Face::Flag => {
                let (style, edge) = self.raised(Hue::Red, Shade::Pale);
                (style.fg(look.color(Hue::Red, Shade::Full)), edge)
            }
            Face::Odds(_, backing) => self.odds(backing, is_odd),
            // Without colour, reverse video is kept for the cursor and the fatal cell.
            Face::Clue(..) | Face::WrongFlag if !look.has_color() => {
                (Style::new().bold().underlined(), None)
            }
            Face::Safe
            | Face::Defused
            | Face::Danger
            | Face::Certain
            | Face::Guess
            | Face::Shared(_)
                if !look.has_color() =>
            {
                (Style::new().bold(), None)
            }
            Face::Clue(_, Mark::Second) => self.raised(Hue::Orange, Shade::Full),
            Face::Clue(_, Mark::Third) => self.raised(Hue::Pink, Shade::Full),
            Face::Clue(_, Mark::Witness) => self.raised(Hue::Grey, Shade::Full),
            Face::Clue(..) => self.raised(Hue::Purple, Shade::Full),
            Face::Shared(None) => self.raised(Hue::Purple, Shade::Pale),
            Face::Safe | Face::Defused | Face::Shared(Some(Proof::Safe)) => {
                self.raised(Hue::Green, Shade::Full)
            }
            Face::Guess => self.raised(Hue::Cyan, Shade::Full),
            Face::Mine if look.theme == Theme::Light => self.raised(Hue::Grey, Shade::Full),
            Face::Mine => self.raised(Hue::Grey, Shade::Pale),
            Face::WrongFlag => self.raised(Hue::Orange, Shade::Bright),
            Face::Danger | Face::Certain | Face::Fatal | Face::Shared(Some(Proof::Mine)) => {
                self.raised(Hue::Red, Shade::Full)
            }
        }
    }

    fn odds(&self, backing: Backing, is_odd: bool) -> Paint {
        match backing {
            _ if !self.look.has_color() => (Style::new().bold(), None),
            Backing::Beside(heat) => {
                let (pale, edge) = self.raised(Hue::Grey, Shade::Pale);
                (pale.not_bold().bg(self.color(HEAT[heat as usize])), edge)
            }
            Backing::Flag => {
                let (flag, edge) = self.paint(Face::Flag, is_odd);
                (flag.underlined(), edge)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use game::testing::{COLOURED_THEMES, Contrast, check_distinct};

    use super::*;
    use crate::view::odds::SCALE;

    #[test]
    fn the_odds_and_the_numbers_stay_apart_for_the_colour_blind() {
        for theme in COLOURED_THEMES {
            let palette = Palette::of(&Look { theme, ..Look::default() });
            let ground = |face| palette.paint(face, false).0.bg.unwrap();
            check_distinct(&[Face::Safe, Face::Certain].map(ground), Contrast::Strong);
            check_distinct(&[Face::Safe, Face::Danger].map(ground), Contrast::Strong);
            let odds = SCALE.iter().map(|it| it.0).chain([Face::Covered]);
            check_distinct(&odds.map(ground).collect::<Vec<_>>(), Contrast::Clear);
            let ink = |number| palette.paint(Face::Number(number), false).0.fg.unwrap();
            let numbers = (1..=8).map(ink).chain([ground(Face::Number(1))]);
            check_distinct(&numbers.collect::<Vec<_>>(), Contrast::Clear);
        }
    }
}
