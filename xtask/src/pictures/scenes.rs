//! What is played for each picture.

use std::time::Duration;

use driver::Window;
use driver::keys::ENTER;
use driver::vt100::Screen;

pub(super) struct Scene {
    pub(super) file: &'static str,
    pub(super) args: &'static [&'static str],
    /// Returns one screen for a still, or the frames of an animation.
    pub(super) play: fn(&mut Window) -> Vec<Screen>,
}

pub(super) const ALL: &[Scene] = &[
    Scene { file: "menu.png", args: &[], play: |window| vec![after(window, "")] },
    Scene { file: "minesweeper.png", args: &["minesweeper"], play: |w| vec![after(w, ENTER)] },
];

fn after(window: &mut Window, keys: &str) -> Screen {
    window.send(keys).settle(Duration::from_millis(80)).screen()
}
