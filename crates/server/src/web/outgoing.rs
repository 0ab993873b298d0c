//! What the page is sent over its socket. `page/src/messages.d.ts` has the same types.

use game::host::Hint;
use game::{Key, Lang, Message, Tone, Touch};
use ratatui::symbols::pixel::{OCTANTS, QUADRANTS, SEXTANTS};
use serde::Serialize;

use super::cells::Run;
use crate::limits;
use crate::refusal::Farewell;

/// The page passes over a type or a field that it does not know.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Outgoing<'a> {
    Welcome {
        limits: Limits,
        /// The characters that split a cell, each at the place of its bit mask.
        mosaics: [String; 3],
    },
    /// Its attachment is the picture as a PNG, if that has changed.
    Frame {
        columns: u16,
        rows: u16,
        runs: Vec<Run<'a>>,
        /// Its column, row, width and height.
        picture: Option<[u16; 4]>,
        /// The column and the row of the focus.
        cursor: [u16; 2],
        /// For the live region.
        speech: Vec<String>,
        /// Only if they have changed.
        #[serde(skip_serializing_if = "Option::is_none")]
        controls: Option<Controls>,
    },
    Sound {
        tone: Option<Note>,
    },
    Copy {
        text: &'a str,
    },
    Upload {
        help: Message,
    },
    /// Its attachment is the file.
    Download {
        name: &'a str,
    },
    /// Asks for a sign of life.
    Beat,
    /// The last message.
    End {
        why: Message,
        /// Whether the page should keep trying to come in.
        retry: bool,
    },
}

#[derive(Serialize)]
pub(super) struct Limits {
    columns: u16,
    rows: u16,
    /// Of an attachment.
    bytes: usize,
}

/// What a player without a keyboard is offered.
#[derive(Serialize)]
pub(super) struct Controls {
    lang: Lang,
    typing: bool,
    touch: Touch,
    actions: Vec<Action>,
}

/// Keys that share a label, as the four arrows do.
#[derive(Serialize)]
struct Action {
    label: &'static str,
    description: &'static str,
    /// Whether it is one of the few that are always on show.
    main: bool,
    /// Each one's spelling and name.
    keys: Vec<[String; 2]>,
}

#[derive(Serialize)]
pub(super) struct Note {
    hertz: u16,
    seconds: f32,
    /// The amplitudes of the sine waves at 1, 2, 3… times its pitch.
    harmonics: Vec<f64>,
}

impl Outgoing<'_> {
    pub(super) fn welcome() -> Self {
        let (columns, rows) = (limits::WINDOW.width, limits::WINDOW.height);
        Self::Welcome {
            limits: Limits { columns, rows, bytes: limits::UPLOAD },
            mosaics: [&QUADRANTS[..], &SEXTANTS, &OCTANTS].map(String::from_iter),
        }
    }

    pub(super) fn farewell(why: Farewell) -> Self {
        Self::End { why: why.into(), retry: why == Farewell::Shutdown }
    }

    pub(super) fn to_json(&self) -> String {
        // Only a map with keys that are not strings could fail.
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Controls {
    pub(super) fn new(hints: &[Hint], typing: bool, touch: Touch, lang: Lang) -> Self {
        let is_main = |hint: &Hint| hint.on_touch.unwrap_or(hint.in_footer);
        let action = |alike: &[Hint]| {
            let Hint { label, description, .. } = alike[0];
            let is_shared = alike.iter().all(|hint| hint.description == description);
            let keys = alike.iter().flat_map(distinct_keys);
            Action {
                label: label.get(lang),
                description: if is_shared { description } else { label }.get(lang),
                main: is_main(&alike[0]),
                keys: keys.map(|key| [key.spelling(), key.name(lang)]).collect(),
            }
        };
        let actions =
            hints.chunk_by(|a, b| a.label == b.label && is_main(a) == is_main(b)).map(action);
        let actions = actions.filter(|it| !it.keys.is_empty()).collect();
        Self { lang, typing, touch, actions }
    }
}

/// A hint's other keys do what its first does, unless it is shown as a set, such as `↑↓`.
fn distinct_keys(hint: &Hint) -> &'static [Key] {
    let set = hint.keys.iter().take_while(|key| !matches!(key, Key::Char(_))).count();
    let count = if hint.shown_as.is_some() { set.max(1) } else { 1 };
    hint.keys.get(..count).unwrap_or_default()
}

impl From<Tone> for Note {
    fn from(Tone { hertz, length, timbre }: Tone) -> Self {
        Self { hertz, seconds: length.as_secs_f32(), harmonics: timbre.harmonics().collect() }
    }
}

#[cfg(test)]
mod tests {
    use game::{Binding, Text};
    use serde_json::json;

    use super::*;

    #[test]
    fn each_thing_that_a_key_does_has_one_button() {
        let (choose, go) = (Text::new("choose", "escolher"), Text::same("ir"));
        let bindings = [
            Binding::raw(&[Key::Up, Key::Down, Key::Char('k')], choose).shown_as(Text::same("↑↓")),
            Binding::new(&[Key::SPACE, Key::Enter], (), go).on_touch(false),
            Binding::raw(&[], Text::same("letter")).shown_as(Text::same("A-Z")),
        ];
        let controls = Controls::new(&bindings.map(|it| it.hint()), false, Touch::Tap, Lang::Pt);
        let offered = controls.actions.iter().map(|it| json!([it.label, it.main, it.keys]));
        assert_eq!(
            offered.collect::<Vec<_>>(),
            [
                json!(["escolher", true, [["up", "↑"], ["down", "↓"]]]),
                json!(["ir", false, [["space", "Espaço"]]]),
            ]
        );
    }
}
