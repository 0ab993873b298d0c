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
    Scene { file: "menu.png", args: &["--reduced-motion"], play: |window| vec![after(window, "")] },
    Scene {
        file: "menu-pt.png",
        args: &["--reduced-motion", "--lang", "pt"],
        play: |window| vec![after(window, "")],
    },
    Scene {
        file: "minesweeper.png",
        args: &["minesweeper", "-d", "i", "--no-guess", "--seed", "2"],
        play: |window| {
            for key in [" ", "i", " "] {
                after(window, key);
            }
            vec![after(window, "i")]
        },
    },
    Scene {
        file: "hangman.png",
        args: &["hangman", "--seed", "3"],
        play: |window| vec![after(window, "\raeinost")],
    },
    Scene {
        file: "proverbs.png",
        args: &["proverbs", "--seed", "3"],
        play: |window| vec![after(window, "\reatonsm")],
    },
    Scene {
        file: "genius.png",
        args: &["genius", "--players", "2", "--seed", "1"],
        play: |window| vec![after(window.send(ENTER).wait_for("Your Go"), "")],
    },
    Scene {
        file: "host.png",
        args: &["serve", "--web-port", "0", "--ssh-port", "0"],
        play: |window| vec![after(window, "")],
    },
    Scene {
        file: "life.gif",
        args: &["life", "--start", "pattern"],
        play: |window| {
            after(window, "\rgosper\r[Jg120\r");
            // One period of the gun, so that the animation loops, after one that ages its cells.
            let mut frames: Vec<_> = (0..60).map(|_| after(window, "n")).collect();
            frames.split_off(30)
        },
    },
];

fn after(window: &mut Window, keys: &str) -> Screen {
    window.send(keys).settle(Duration::from_millis(300)).screen()
}
