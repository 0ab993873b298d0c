//! What is written beside the board: words, figures, a prompt and buttons.

use game::typography::{capitalised, width, wrap};
use game::{Look, Message, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::keys::{Action, Extra};
use crate::layout::{Flow, Layout, Piece, Spacing};
use crate::play::{Activity, Prompt, State};

/// How words look, and what a click on them does.
type Manner = (Style, Option<Action>);

/// What a button does, its label, and whether it is switched on.
pub(super) type Button = (Action, Text, bool);

pub(super) const MISTAKES: Button =
    (Action::Extra(Extra::Mistakes), Text::new("Mistakes", "Erros"), false);

/// Room in the margin for a word such as "Esquerdo".
const MARGIN_WIDTH: u16 = 8;

pub(super) struct Notes<'a> {
    pub(super) look: &'a Look,
    pub(super) has_large_cells: bool,
    state: &'a State,
    area: Rect,
    body: Flow<Manner>,
    margin: Flow<Manner>,
    /// Whether the notes are too few rows for a column of figures, and the margin can take it.
    pub(super) uses_margin: bool,

    /// Whether figures of a result were left out for lack of room.
    pub(super) lacks_figures: bool,
    pub(super) prompt: Option<&'a Prompt>,
    /// Its sentences and its main figures, for a screen reader.
    pub(super) transcript: Vec<String>,
}

impl<'a> Notes<'a> {
    pub(super) fn new(
        state: &'a State,
        layout: &Layout,
        area: Rect,
        spacing: Spacing,
        look: &'a Look,
    ) -> Self {
        let (margin, has_large_cells) = (layout.margin, layout.has_large_cells());
        let uses_margin = area.height < 6 && margin.width >= MARGIN_WIDTH && margin.height >= 12;
        let margin = Flow::new(paint::part(margin, 0, 0, 2 * MARGIN_WIDTH, u16::MAX), spacing);
        Self {
            look,
            has_large_cells,
            state,
            area,
            body: Flow::new(area, spacing),
            margin,
            uses_margin,

            lacks_figures: false,
            prompt: None,
            transcript: Vec::new(),
        }
    }

    /// Whether a result has more than its verdict and time.
    pub(super) fn shows_figures(&self) -> bool {
        self.state.shows_figures() || matches!(self.state.front, Activity::Watching(_))
    }

    pub(super) fn is_airy(&self) -> bool {
        self.body.is_airy()
    }

    pub(super) fn prose(&mut self, text: &str, role: Role) {
        self.transcript.push(text.to_owned());
        self.body.prose(text, (self.look.style(role), None));
    }

    pub(super) fn prose_if_room(&mut self, text: &str, role: Role) {
        self.transcript.push(text.to_owned());
        let lines =
            wrap(text, self.area.width).into_iter().map(|line| (line, self.look.style(role)));
        self.flow_if_room(lines.collect(), self.area.width);
    }

    /// An error, unless there is a newer one.
    pub(super) fn warn(&mut self, error: &Message) {
        let error = self.state.remark.as_ref().unwrap_or(error);
        self.prose(&(capitalised(error.get(self.look.lang)) + "."), Role::Warning);
    }

    /// The words, unless there is a reason to give why the last input came to nothing.
    pub(super) fn say(&mut self, words: Option<String>) {
        match (&self.state.remark, words) {
            (Some(remark), _) => self.warn(remark),
            (None, Some(words)) => self.prose(&words, Role::Text),
            (None, None) => {}
        }
    }

    /// As [`Notes::say`], for words that point at marks, which a screen reader gets in others.
    pub(super) fn say_by_ear(&mut self, shown: &str, spoken: String) {
        self.say(Some(shown.to_owned()));
        if let Some(last) = self.transcript.last_mut().filter(|it| *it == shown) {
            *last = spoken;
        }
    }

    /// Takes all the room.
    pub(super) fn ask(mut self, prompt: &'a Prompt) -> Self {
        self.body.skip_to(1);
        if self.state.remark.is_none() {
            let example = tr!(self.look.lang, "For example: {}", "Por exemplo: {}", prompt.example);
            self.prose(&example, Role::Faint);
        }
        self.say(None);
        Self { prompt: Some(prompt), ..self }
    }

    pub(super) fn flow(&mut self, pieces: Vec<Piece<Style>>) {
        self.transcript.extend(pieces.iter().map(|(text, _)| text.clone()));
        self.body.flow(&inert(pieces), 2);
    }

    pub(super) fn flow_if_room(&mut self, pieces: Vec<Piece<Style>>, gap: u16) -> bool {
        self.body.flow_if_room(&inert(pieces), gap)
    }

    /// Writes each name over its value.
    pub(super) fn put_in_margin(&mut self, figures: &[(&str, String)]) {
        let (faint, strong) = (self.look.style(Role::Faint), self.look.style(Role::Strong));
        for (name, value) in figures {
            for (line, style) in [(*name, faint), (value, strong)] {
                if !line.is_empty() {
                    self.margin.line(line, (style, None));
                }
            }
        }
    }

    /// Those that work now, with their keys where there is room. They keep their place while the words come and go.
    pub(super) fn buttons(&mut self, buttons: &[Button]) {
        self.body.skip_to(if self.is_airy() {
            8
        } else {
            self.area.height.saturating_sub(1).min(2)
        });
        let (Self { look, .. }, situation) = (&*self, self.state.situation());
        let [with_keys, without] = [true, false].map(|has_keys| {
            let button = |&(action, label, is_on): &Button| {
                let style = look.style(if is_on { Role::Selected } else { Role::Key }).not_bold();
                let name = situation.name(action).filter(|_| has_keys);
                let key = name.map(|it| look.keys.name(it, look.lang) + " ").unwrap_or_default();
                (format!("[ {key}{} ]", look.text(label)), (style, Some(action)))
            };
            buttons
                .iter()
                .filter(|it| situation.name(it.0).is_some())
                .map(button)
                .collect::<Vec<_>>()
        });
        if !self.body.flow_if_room(&with_keys, 2) {
            self.body.flow_if_room(&without, 2);
        }
    }

    pub(super) fn draw(self, buf: &mut Buffer) {
        if let Some(Prompt { question, typed, .. }) = self.prompt {
            let question = self.look.text(*question);
            let line =
                paint::centered(paint::row(self.area, 0), width(question) + 1 + Prompt::WIDTH, 1);
            paint::text(buf, line, 0, 0, question, self.look.style(Role::Strong));
            typed.draw(paint::part(line, width(question) + 1, 0, Prompt::WIDTH, 1), buf, self.look);
        }
        for (place, (text, (style, _))) in
            [self.body, self.margin].into_iter().flat_map(Flow::into_placed)
        {
            paint::line(buf, place, Span::styled(text, style));
        }
    }

    pub(super) fn button_at(self, at: Position) -> Option<Action> {
        let (_, (_, (_, action))) =
            self.body.into_placed().into_iter().find(|it| it.0.contains(at))?;
        action
    }
}

fn inert(pieces: Vec<Piece<Style>>) -> Vec<Piece<Manner>> {
    pieces.into_iter().map(|(text, style)| (text, (style, None))).collect()
}
