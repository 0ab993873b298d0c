//! What the app says to a screen reader, on a display that has one.

use game::host::Reading;
use game::{Description, Extent, UserInput};

use super::{App, Speech};

impl App {
    /// The lines for the next frame.
    pub(super) fn take_speech(&mut self) -> Vec<String> {
        self.narrate();
        self.speech.narrator.take_lines()
    }

    /// Answers an input that asks for a reading, and says whether it was one. What the input before
    /// it changed is said first, so that keys that come in a burst each get their answer.
    pub(super) fn read_aloud(&mut self, input: &UserInput) -> bool {
        self.narrate();
        let (UserInput::Key(key), true) = (input, self.state.device.has_speech) else {
            return false;
        };
        let view = self.state.view();
        match self.stack.reading(*key, &view) {
            Some(Reading::Keys) => self.speech.narrator.read_keys(&self.hints(), &view.look),
            Some(Reading::Screen(extent)) => self.speech.narrator.read(&self.describe(extent)),
            None => return false,
        }
        true
    }

    /// Call it once the notices are dismissed, so that one that comes again is said again.
    pub(super) fn note_key_for_speech(&mut self) {
        let on_show = self.notices.sentences(self.lang(), &self.state.veil);
        self.speech.notices.retain(|notice| on_show.contains(notice));
        self.speech.narrator.note_key();
    }

    fn narrate(&mut self) {
        if !self.state.device.has_speech {
            self.speech = Speech::default();
            return;
        }
        let lang = self.lang();
        let waiting = self.background.label().map(|label| label.get(lang).to_owned());
        let mut notices = self.notices.sentences(lang, &self.state.veil);
        notices.extend(waiting);
        // A screen that waits for the disk has nothing to say yet.
        let description = (!self.background.is_holding()).then(|| self.describe(Extent::Brief));
        let Speech { narrator, notices: said } = &mut self.speech;
        notices.iter().filter(|it| !said.contains(it)).for_each(|it| narrator.tell(it, lang));
        *said = notices;
        if let Some(description) = description {
            narrator.follow(description);
        }
    }

    fn describe(&self, extent: Extent) -> Description {
        let mut out = Description::new(extent, self.lang());
        out.context(self.status().join("\n"));
        self.stack.describe(&mut out, &self.state.view());
        out
    }
}
