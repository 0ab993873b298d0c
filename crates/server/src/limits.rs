//! What one server and one visitor may use. `docs/details/server.md` lists these for hosts.

use std::time::Duration;

use ratatui::layout::Size;

/// Visitors who are in at once.
pub const VISITORS: usize = 500;
/// Visitors who have a pass.
pub const REGISTERED: usize = 2000;
/// The characters of a name.
pub const NAME: usize = 40;
/// The browsers and ssh keys that are remembered for one visitor. The oldest gives way.
pub const CREDENTIALS: usize = 16;
/// Connections that have not logged in. The oldest from the busiest address gives way.
pub const WAITING: usize = 256;
/// How long a connection has to log in.
pub const LOGIN_TIME: Duration = Duration::from_mins(2);
/// How long a link may stay silent when it is asked for a sign of life, or refuse output.
pub const SILENCE: Duration = Duration::from_mins(1);
/// How long a visitor's screen waits for them after their link has dropped.
pub const RECONNECT_TIME: Duration = Duration::from_mins(10);
/// The links that one visitor may make within [`LINK_PERIOD`]. Each may linger for [`SILENCE`].
pub const LINKS: usize = 20;
/// See [`LINKS`].
pub const LINK_PERIOD: Duration = Duration::from_secs(10);
/// The cells that are drawn. A larger window shows this much.
pub const WINDOW: Size = Size::new(400, 150);
/// The pixels of a picture. A larger one is drawn as text.
pub const PIXELS: u32 = 3840 * 2400;
/// Frames a second, in the long run.
pub const FRAME_RATE: u32 = 60;
/// The frames that may follow another at once, as when a job ends just after the key that began it.
pub const FRAME_BURST: u32 = 3;
/// Messages a second from one link, in the long run.
pub const MESSAGE_RATE: u32 = 400;
/// The messages that may come at once.
pub const MESSAGE_BURST: u32 = 4000;
/// A longer message counts once more for each so many bytes.
pub const MESSAGE_BYTES: usize = 16 << 10;
/// The bytes of an uploaded file, or of a paste.
pub const UPLOAD: usize = 8 << 20;
/// The bytes of one visitor's files.
pub const DISK: u64 = 64 << 20;
/// The bytes that one visitor's Life may use.
pub const MEMORY: usize = 128 << 20;
/// The threads that one visitor's Life may use.
pub const THREADS: usize = 1;
