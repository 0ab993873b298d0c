//! What an app's loop draws on.

use game::host::Hint;
use game::{Device, Look, Text, Tone, Touch};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use terminal::{Drawn, Graphics, Mode, Reaction};

use crate::refusal::Farewell;

/// A terminal or a page. It is called on the app's own thread, and never waits for its link.
///
/// It keeps its own news, such as a new size or a frame that has arrived, and sends
/// [`Input::Wake`](crate::Input::Wake) to have that collected.
pub trait Display: Send {
    /// Takes in what has happened since the last call.
    fn poll(&mut self) -> Reaction;

    /// Whether it has taken all that was sent. No frame is drawn until it has.
    fn is_ready(&self) -> bool;

    /// The size of the next frame, and what that may have in it.
    fn canvas(&mut self, preferences: Preferences) -> (Size, Device);

    /// Has `paint` fill an empty buffer of that size, and sends what changed.
    fn draw(&mut self, paint: &mut dyn FnMut(&mut Buffer) -> Painted);

    /// Does what it can of a request. It must not queue them without a bound.
    fn serve(&mut self, request: Request);

    /// Whether [`Request::Copy`] is known to work. `None` if each time that it has worked,
    /// [`Input::Copied`](crate::Input::Copied) comes.
    fn has_clipboard(&self) -> Option<bool> {
        None
    }

    /// Says why, and ends the link.
    fn close(self: Box<Self>, why: Farewell);
}

/// The player's settings that concern a display.
#[derive(Clone, Debug)]
pub struct Preferences {
    /// The language, the theme and the glyphs.
    pub look: Look,
    /// Whether and how pictures are sent.
    pub graphics: Graphics,
    /// Whether the app takes the mouse.
    pub mouse: bool,
    /// Whether a terminal shows cells or appends lines. A page does both.
    pub mode: Mode,
}

/// What a frame has besides its cells.
#[derive(Default)]
pub struct Painted {
    /// What any display needs.
    pub drawn: Drawn,
    /// The keys that work now.
    pub hints: Vec<Hint>,
    /// Whether the screen takes letters.
    pub is_typing: bool,
    /// What the screen makes of a finger.
    pub touch: Touch,
}

/// Something that an app asks of its display.
#[derive(Clone, Debug)]
pub enum Request {
    /// Puts text on the clipboard.
    Copy(String),
    /// Plays a tone in place of the one that is sounding; `None` only ends that one.
    Sound(Option<Tone>),
    /// Asks for a kind of file, which comes as [`Input::Upload`](crate::Input::Upload), or never.
    Upload(Text),
    /// Gives the player a file.
    Download {
        /// Without any folder.
        name: String,
        /// Its contents.
        bytes: Vec<u8>,
    },
}
