//! One link between a transport and a visitor's app.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use game::{File, Lang, UserInput};

use crate::bucket::Bucket;
use crate::display::Display;
use crate::limits;
use crate::refusal::Farewell;

/// A link, as its transport holds it. Dropping it saves and pauses the game, which then waits for
/// [`limits::RECONNECT_TIME`].
pub struct Visit {
    inbox: Inbox,
}

/// The sending half of a [`Visit`], for any thread.
#[derive(Clone)]
pub struct Inbox {
    link: Link,
    allowance: Arc<Mutex<Allowance>>,
}

/// Takes a link's events to its app. It never blocks.
pub type Link = Arc<dyn Fn(LinkEvent) + Send + Sync>;

/// What an app hears from one link.
pub enum LinkEvent {
    /// This link takes the place of any other, which is closed as [`Farewell::Replaced`].
    Attach(Box<dyn Display>),
    /// It counts only while this link is attached.
    Input(Input),
    /// The link is gone, or is to be closed for this reason.
    Detach(Option<Farewell>),
}

/// What comes from a visitor.
#[derive(Debug)]
pub enum Input {
    /// What the player did, and when it was read.
    User(UserInput, Instant),
    /// A file to open, whether or not one was asked for.
    Upload(File),
    /// The text that was to be copied is on the clipboard.
    Copied,
    /// The display has news to be [polled](Display::poll).
    Wake,
}

/// What is known of a visitor's side as they come in.
#[derive(Clone, Debug, Default)]
pub struct Greeting {
    /// How they came.
    pub transport: Transport,
    /// The language that "automatic" means for them; `None` for the host's.
    pub lang: Option<Lang>,
    /// The IANA name of their time zone; `None` for the host's.
    pub zone: Option<String>,
    /// Whether their terminal has few glyphs.
    pub needs_ascii: bool,
    /// Whether they asked for no colour.
    pub no_color: bool,
    /// A pass that they have yet to be shown. A page that has shown it gives none.
    pub pass: Option<String>,
}

/// A way in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Transport {
    /// A page, which has sound, uploads and downloads.
    #[default]
    Web,
    /// A terminal, which has none of them.
    Ssh,
}

impl Visit {
    pub(crate) fn new(link: Link) -> Self {
        let allowance = Arc::new(Mutex::new(Allowance::new(Instant::now())));
        Self { inbox: Inbox { link, allowance } }
    }

    /// Gives the app something to draw on. Its first frame is the screen that the visitor left.
    pub fn attach(&self, display: Box<dyn Display>) {
        (self.inbox.link)(LinkEvent::Attach(display));
    }

    /// Where the visitor's input goes.
    pub fn inbox(&self) -> &Inbox {
        &self.inbox
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        (self.inbox.link)(LinkEvent::Detach(None));
    }
}

impl Inbox {
    /// Passes on what the visitor sent, unless [that is too much](Self::count).
    pub fn send(&self, input: Input) {
        let bytes = match &input {
            Input::User(UserInput::Paste(text), _) => text.len(),
            Input::Upload(file) => file.bytes.len(),
            Input::User(..) | Input::Copied | Input::Wake => 0,
        };
        if self.count(bytes) {
            (self.link)(LinkEvent::Input(input));
        }
    }

    /// Counts a message, and says whether it is within [`limits::MESSAGE_RATE`]. After the first
    /// that is not, none is, and the display is closed as [`Farewell::Flood`].
    pub fn count(&self, bytes: usize) -> bool {
        let mut allowance = self.allowance.lock().unwrap_or_else(PoisonError::into_inner);
        if !allowance.is_spent && !allowance.take(bytes, Instant::now()) {
            (self.link)(LinkEvent::Detach(Some(Farewell::Flood)));
        }
        !allowance.is_spent
    }

    /// Whether the link has sent too much, and is being closed.
    pub fn is_flooded(&self) -> bool {
        self.allowance.lock().unwrap_or_else(PoisonError::into_inner).is_spent
    }

    /// Treats the link as one that has sent too much.
    pub(crate) fn cut_off(&self) {
        self.count(usize::MAX);
    }

    /// Has the display polled for news of the server's own making, which is not counted.
    pub fn wake(&self) {
        (self.link)(LinkEvent::Input(Input::Wake));
    }
}

/// The messages that a link may send. After a flood, it may send none.
struct Allowance {
    bucket: Bucket,
    is_spent: bool,
}

impl Allowance {
    fn new(now: Instant) -> Self {
        Self {
            bucket: Bucket::new(limits::MESSAGE_RATE, limits::MESSAGE_BURST, now),
            is_spent: false,
        }
    }

    fn take(&mut self, bytes: usize, now: Instant) -> bool {
        let messages = u32::try_from(1 + bytes / limits::MESSAGE_BYTES).unwrap_or(u32::MAX);
        self.bucket.take(messages, now);
        self.is_spent |= !self.bucket.debt(now).is_zero();
        !self.is_spent
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// How many of 100,000 messages pass, at so many a second.
    fn passed(rate: u32, bytes: usize) -> usize {
        let start = Instant::now();
        let mut allowance = Allowance::new(start);
        let times = (0..100_000).map(|count| start + Duration::from_secs(count) / rate);
        times.take_while(|now| allowance.take(bytes, *now)).count()
    }

    #[test]
    fn a_steady_link_goes_on_and_a_flood_ends() {
        assert_eq!(passed(limits::MESSAGE_RATE, 0), 100_000);
        assert_eq!(passed(2 * limits::MESSAGE_RATE, 0), 2 * limits::MESSAGE_BURST as usize - 1);
        assert_eq!(passed(1_000_000, limits::UPLOAD), 7);
    }
}
