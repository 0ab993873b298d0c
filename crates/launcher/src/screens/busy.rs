//! Waiting for work on another thread, which the player can give up on.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use game::host::Hint;
use game::widgets::dialog;
use game::{Key, Look, Pointer, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{CANCEL, Layer, Screen};
use crate::app::{Shell, Step};

/// Work that ends within this time shows no dialog, which would only flicker.
const UNNOTICED: Duration = Duration::from_millis(40);

/// Runs `work` off the input path, then `then` with its result, unless Esc came first.
pub(crate) fn busy<T: Send + 'static>(
    shell: &mut Shell,
    label: Text,
    work: impl FnOnce() -> T + Send + 'static,
    then: impl FnOnce(&mut Shell, T) + 'static,
) {
    let (sender, result) = mpsc::channel();
    let replier = shell.replier();
    std::thread::spawn(move || {
        _ = sender.send(work());
        replier.reply(|shell| shell.go(Step::Refresh));
    });
    match result.recv_timeout(UNNOTICED) {
        Ok(value) => then(shell, value),
        Err(_) => shell.open(Busy { label, result, then: Some(then) }),
    }
}

struct Busy<T, Then> {
    label: Text,
    result: Receiver<T>,
    then: Option<Then>,
}

impl<T, Then: FnOnce(&mut Shell, T)> Screen for Busy<T, Then> {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        if key == Key::Esc {
            shell.close();
        }
    }

    fn pointer(&mut self, _: Pointer, _: &mut Shell) {}

    fn refresh(&mut self, shell: &mut Shell) {
        if let Ok(value) = self.result.try_recv()
            && let Some(then) = self.then.take()
        {
            shell.close();
            then(shell, value);
        }
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, _: &Shell, look: &Look) {
        let inside = dialog(buf, area, "", (24, 1), look);
        paint::centered_line(buf, inside, 0, look.text(self.label));
    }

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        vec![CANCEL]
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}
