//! What the terminal can do: from the environment, from its answers, and from the settings.

use std::borrow::Cow;

use game::{Device, Rgb};
use ratatui::layout::Size;

use super::answer::{self, Answer};
use super::kind::Kind;
use super::output::{Pixels, Protocol, through_tmux};

/// The `graphics` setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Graphics {
    Auto,
    Text,
    Kitty,
    Sixel,
    Iterm,
}

/// What stands between the program and the terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Between {
    #[default]
    Nothing,
    Tmux,
    /// Another multiplexer, or a console that would print a question that it does not know.
    Unknown,
}

#[derive(Debug, Default)]
pub(super) struct Abilities {
    between: Between,
    has_true_color: bool,
    asked: Vec<&'static str>,
    ground: Option<Rgb>,
    name: String,
    cell: Option<Size>,
    /// How many colours one sixel picture can have; `None` until told.
    sixel_colors: Option<u16>,
    has_sixel: bool,
    has_kitty: bool,
}

/// A VT340's, which terminals that do not tell imitate.
const USUAL_CELL: Size = Size::new(10, 20);
/// Two 8K screens' worth. A window that claims more is drawn as text.
const MOST_PIXELS: u64 = 1 << 26;

impl Abilities {
    pub(super) fn detect() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let term = variable("TERM");
        let between = match term.split(['-', '.']).next() {
            _ if !variable("TMUX").is_empty() => Between::Tmux,
            Some("tmux") => Between::Tmux,
            Some("screen") => Between::Unknown,
            _ if Kind::detect() == Kind::Console => Between::Unknown,
            _ => Between::Nothing,
        };
        let has_true_color =
            cfg!(windows) || ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str());
        Self { between, has_true_color, ..Self::default() }
    }

    /// The questions that `graphics` raises and that have not been asked; empty if there are none.
    pub(super) fn take_questions(&mut self, graphics: Graphics) -> String {
        use answer::{CELL_SIZE, GROUND, KITTY, NAME, SIXEL_COLORS};
        let wanted: &[_] = match (self.between, graphics) {
            _ if cfg!(not(unix)) => &[],
            (Between::Unknown, _) => &[""],
            (Between::Tmux, Graphics::Auto | Graphics::Kitty) => &[GROUND, KITTY],
            (Between::Tmux, _) | (_, Graphics::Text) => &[GROUND],
            (_, Graphics::Auto) => &[GROUND, CELL_SIZE, SIXEL_COLORS, NAME, KITTY],
            (_, Graphics::Sixel) => &[GROUND, CELL_SIZE, SIXEL_COLORS],
            (_, Graphics::Kitty | Graphics::Iterm) => &[GROUND, CELL_SIZE],
        };
        let new: Vec<_> = wanted.iter().copied().filter(|it| !self.asked.contains(it)).collect();
        self.asked.extend(&new);
        let passed = |question: &&'static str| match *question {
            KITTY if self.between == Between::Tmux => Cow::Owned(through_tmux(question)),
            question => Cow::Borrowed(question),
        };
        let last = (!new.is_empty()).then_some(answer::ATTRIBUTES.into());
        new.iter().map(passed).chain(last).collect()
    }

    /// Whether an answer may come after that to [`answer::ATTRIBUTES`], which tmux gives itself.
    pub(super) fn has_late_answers(&self) -> bool {
        self.between == Between::Tmux && self.asked.contains(&answer::KITTY)
    }

    pub(super) fn note(&mut self, answer: Answer) {
        match answer {
            Answer::Receipt => {}
            Answer::Attributes { has_sixel } => self.has_sixel = has_sixel,
            Answer::Ground(ground) => self.ground = Some(ground),
            Answer::Name(name) => self.name = name,
            Answer::CellSize(cell) => self.cell = Some(cell),
            Answer::SixelColors(count) => self.sixel_colors = Some(count),
            Answer::Kitty => (self.has_kitty, self.has_true_color) = (true, true),
        }
    }

    /// How pictures are sent, if they are. `measured` is the size of a cell by the system, which
    /// follows a change of font.
    pub(super) fn pixels(
        &self,
        graphics: Graphics,
        window: Size,
        measured: Size,
    ) -> Option<Pixels> {
        let is_real = |cell: &Size| cell.width >= 2 && cell.height >= 4;
        let cell = [measured].into_iter().chain(self.cell).find(is_real).unwrap_or(USUAL_CELL);
        let count = u64::from(window.area()) * u64::from(cell.area());
        Some(Pixels { protocol: self.protocol(graphics).filter(|_| count <= MOST_PIXELS)?, cell })
    }

    pub(super) fn device(&self) -> Device {
        let mut device = Device::default();
        (device.has_true_color, device.ground) = (self.has_true_color, self.ground);
        device
    }

    fn protocol(&self, graphics: Graphics) -> Option<Protocol> {
        let sixel = Protocol::Sixel { colors: self.sixel_colors.unwrap_or(256).clamp(2, 256) };
        let is = |name| self.name.starts_with(name);
        match (self.between, graphics) {
            // Only kitty's pictures stand in text, which tmux keeps in its place and its window.
            (Between::Tmux, Graphics::Auto | Graphics::Kitty) => {
                self.has_kitty.then_some(Protocol::Kitty { is_in_tmux: true })
            }
            // It says so when it was built for sixel, whether or not its terminal was.
            (Between::Tmux, Graphics::Sixel) => self.has_sixel.then_some(sixel),
            (Between::Tmux, Graphics::Iterm)
            | (_, Graphics::Text)
            | (Between::Unknown, Graphics::Auto) => None,
            (_, Graphics::Kitty) => Some(Protocol::Kitty { is_in_tmux: false }),
            (_, Graphics::Sixel) => Some(sixel),
            (_, Graphics::Iterm) => Some(Protocol::Iterm),
            // These take kitty's pictures, but not in the place of text.
            _ if is("iTerm2") || is("WezTerm") => Some(Protocol::Iterm),
            _ if self.has_kitty && !is("Konsole") => Some(Protocol::Kitty { is_in_tmux: false }),
            _ => self.has_sixel.then_some(sixel),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(between: Between, answers: &[Answer], graphics: Graphics, expected: Option<Protocol>) {
        let mut abilities = Abilities { between, ..Abilities::default() };
        answers.iter().cloned().for_each(|answer| abilities.note(answer));
        assert_eq!(abilities.protocol(graphics), expected);
    }

    #[test]
    fn pictures_need_an_answer_or_a_setting() {
        let (sixel, wezterm) =
            (Answer::Attributes { has_sixel: true }, Answer::Name("WezTerm 2024".into()));
        let (kitty, vt340) =
            (|is_in_tmux| Some(Protocol::Kitty { is_in_tmux }), Answer::SixelColors(16));
        check(Between::Nothing, &[], Graphics::Auto, None);
        check(Between::Nothing, &[], Graphics::Iterm, Some(Protocol::Iterm));
        check(Between::Nothing, &[Answer::Kitty], Graphics::Text, None);
        check(Between::Nothing, &[Answer::Kitty, sixel.clone()], Graphics::Auto, kitty(false));
        check(Between::Nothing, &[Answer::Kitty, wezterm], Graphics::Auto, Some(Protocol::Iterm));
        check(
            Between::Nothing,
            &[sixel.clone(), vt340],
            Graphics::Auto,
            Some(Protocol::Sixel { colors: 16 }),
        );
        check(Between::Tmux, &[sixel], Graphics::Auto, None);
        check(Between::Tmux, &[], Graphics::Kitty, None);
        check(Between::Tmux, &[Answer::Kitty], Graphics::Auto, kitty(true));
    }

    #[test]
    #[cfg(unix)]
    fn nothing_is_asked_twice_or_without_need() {
        let mut abilities = Abilities::default();
        assert_eq!(
            abilities.take_questions(Graphics::Text),
            [answer::GROUND, answer::ATTRIBUTES].concat()
        );
        assert!(abilities.take_questions(Graphics::Auto).contains(answer::KITTY));
        assert_eq!(abilities.take_questions(Graphics::Sixel), "");
    }
}
