//! How each state of a rule looks, with colour and without.

use game::{Hue, Look, Theme};
use life_engine::Automaton;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::rules::has_marks;

/// The states from 2 on, where there is no colour. Later ones show their number in hexadecimal.
const MARKS: [char; 8] = ['o', '+', 'x', '=', '%', '&', '$', '*'];

/// The looks of one rule's states.
pub(super) struct Palette {
    /// By state; empty for a rule of two states, which is left to the theme.
    colors: Vec<Option<Color>>,
    /// Whether even states are only marks on dead cells.
    has_dead_marks: bool,
    look: Look,
}

impl Palette {
    pub(super) fn new(rule: &Automaton, look: &Look) -> Self {
        let color = |state| {
            let rgb = rule.state_colour(state as u8).filter(|_| look.has_color())?;
            Some(nearest_color(readable(rgb, look.theme)))
        };
        let colors = (0..rule.states()).filter(|_| rule.states() > 2).map(color).collect();
        let has_dead_marks = has_marks(rule);
        Self { colors, has_dead_marks, look: *look }
    }

    pub(super) fn has_many_states(&self) -> bool {
        !self.colors.is_empty()
    }

    /// The colour that the rule gives a state.
    pub(super) fn color(&self, state: u8) -> Option<Color> {
        *self.colors.get(usize::from(state))?
    }

    pub(super) fn style(&self, state: u8) -> Style {
        self.color(state).map_or(self.look.solid(Hue::Green), |color| Style::new().fg(color))
    }

    /// What tells a state from state 1 in a cell's even or odd `column`, unless colour does.
    pub(super) fn mark(&self, state: u8, column: u16) -> Option<char> {
        if !self.has_many_states() || self.color(state).is_some() {
            return None;
        }
        let digit = if column.is_multiple_of(2) { state >> 4 } else { state & 0xf };
        let mark = MARKS.get(usize::from(state.checked_sub(2)?)).copied();
        mark.or(char::from_digit(digit.into(), 16))
    }

    /// Whether a state is a trail or label, which gives way where cells share a character.
    pub(super) fn is_dead_mark(&self, state: u8) -> bool {
        self.has_dead_marks && state.is_multiple_of(2)
    }

    /// A state as a cell of two columns.
    pub(super) fn swatch(&self, state: u8) -> Span<'static> {
        let half = |column| self.mark(state, column).unwrap_or(self.look.glyph('█', '#'));
        Span::styled(String::from_iter([0, 1].map(half)), self.style(state))
    }
}

/// A rule's colours are chosen for a black ground. This darkens or lightens those that the
/// theme's ground would swallow.
fn readable(rgb: [u8; 3], theme: Theme) -> [f32; 3] {
    let (least, most) = match theme {
        Theme::Dark => (60.0, 255.0),
        Theme::Light => (0.0, 200.0),
        Theme::Terminal | Theme::Mono => (60.0, 200.0),
    };
    let rgb = rgb.map(f32::from);
    let luma = 0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2];
    rgb.map(|channel| match luma {
        _ if luma > most => channel * most / luma,
        _ if luma < least => channel + (255.0 - channel) * (least - luma) / (255.0 - luma),
        _ => channel,
    })
}

/// The nearest of the 6×6×6 colours that terminals share.
fn nearest_color(rgb: [f32; 3]) -> Color {
    // Halfway between the levels 0, 95, 135, 175, 215 and 255.
    const STEPS: [f32; 5] = [47.5, 115.0, 155.0, 195.0, 235.0];
    let [red, green, blue] = rgb.map(|channel| STEPS.partition_point(|step| *step < channel) as u8);
    Color::Indexed(16 + 36 * red + 6 * green + blue)
}
