//! One player, who comes by any of the ways in.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use driver::keys::{DOWN, ENTER};
use driver::page::Browser;
use driver::ssh::{Client, block_on};
use driver::{Server, Window};
use tempfile::TempDir;

use crate::bench::link::Link;
use crate::bench::measure::milliseconds;

pub(super) const PLAYER: &str = "Ana";
/// Between two steps, as between the keys of a quick player.
const PAUSE: Duration = Duration::from_millis(40);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Terminal,
    Ssh,
    Page,
    /// In a terminal, or over ssh for what only a server has.
    ScreenReader,
    Command,
}

impl Way {
    pub(super) const ALL: [Self; 5] =
        [Self::Terminal, Self::Ssh, Self::Page, Self::ScreenReader, Self::Command];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Terminal => "Terminal",
            Self::Ssh => "ssh",
            Self::Page => "Page",
            Self::ScreenReader => "Screen reader",
            Self::Command => "Command",
        }
    }
}

/// A data folder in which [`PLAYER`] is a visitor.
pub(super) struct Home {
    folder: TempDir,
    pass: String,
}

impl Home {
    pub(super) fn new(arcade: &Path) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let server = Server::start(arcade, folder.path());
        let browser = Browser::knock(server.web, PLAYER, &server.code).map_err(|it| anyhow!(it))?;
        let home = Self { folder, pass: browser.pass.context("a pass")? };
        // A preview that moves would draw frames of its own.
        home.write(home.own("settings.toml"), "reduced-motion = true\nsound = false\n")?;
        Ok(home)
    }

    pub(super) fn root(&self) -> &Path {
        self.folder.path()
    }

    /// A path among the player's own files.
    pub(super) fn own(&self, path: &str) -> PathBuf {
        self.root().join("players").join(PLAYER.to_lowercase()).join(path)
    }

    pub(super) fn write(&self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<()> {
        let path = self.root().join(path);
        fs::create_dir_all(path.parent().context("a folder")?)?;
        Ok(fs::write(path, contents)?)
    }
}

pub(super) enum Action {
    /// Starts the program, or logs in with the pass.
    Come,
    /// Starts `arcade serve` on its screen.
    Host,
    /// What a terminal would send for each key.
    Press(Vec<&'static str>),
    Paste(String),
    /// On the screen that asks for one, a file of the working folder. The page uploads it, and ssh
    /// finds it among the earlier uploads.
    Open(&'static str),
}

/// What a step leads to.
pub(super) struct Sign {
    pub(super) shown: String,
    pub(super) said: String,
}

pub(super) struct Seat<'a> {
    arcade: &'a Path,
    home: &'a Home,
    way: Way,
    server: Option<Server>,
    terminal: Option<Terminal>,
}

enum Terminal {
    Local(Box<Window>),
    Remote(Link),
}

impl<'a> Seat<'a> {
    pub(super) fn new(arcade: &'a Path, home: &'a Home, way: Way, is_served: bool) -> Self {
        let is_remote = is_served || matches!(way, Way::Ssh | Way::Page);
        let server = is_remote.then(|| Server::start(arcade, home.root()));
        Self { arcade, home, way, server, terminal: None }
    }

    /// The milliseconds from an action until its sign.
    pub(super) fn take(&mut self, action: &Action, sign: &Sign) -> Result<f64> {
        let is_heard = self.way == Way::ScreenReader;
        let Some(terminal) = &mut self.terminal else {
            let mut came = Ok(());
            let time = milliseconds(|| came = self.come(action, sign));
            return came.map(|()| time);
        };
        let mut upload = Vec::new();
        match (action, &mut *terminal) {
            (Action::Open(file), Terminal::Local(window)) => _ = window.send(file),
            (Action::Open(file), Terminal::Remote(Link::Page(page))) => {
                upload = fs::read(self.home.root().join(file))?;
                page.take("upload");
            }
            (Action::Open(_), Terminal::Remote(link)) => _ = link.press(DOWN),
            _ => {}
        }
        let heard = terminal.pause().filter(|_| is_heard);
        let screen = terminal.text();
        ensure!(is_heard || !screen.contains(&sign.shown), "{:?} is early:\n{screen}", sign.shown);
        Ok(milliseconds(|| {
            match (action, &mut *terminal) {
                (Action::Press(keys), _) => keys.iter().for_each(|key| terminal.press(key)),
                (Action::Paste(text), Terminal::Remote(Link::Page(page))) => _ = page.paste(text),
                // `send` would pause between the pieces of a long one.
                (Action::Paste(text), Terminal::Remote(Link::Shell(shell))) => {
                    _ = block_on(shell.channel.data(bracketed(text).as_bytes()));
                }
                (Action::Paste(text), _) => terminal.press(&bracketed(text)),
                (Action::Open(file), Terminal::Remote(Link::Page(page))) => {
                    page.upload(file, &upload);
                }
                _ => terminal.press(ENTER),
            }
            terminal.wait_for(sign, heard);
        }))
    }

    fn come(&mut self, action: &Action, sign: &Sign) -> Result<()> {
        let is_heard = self.way == Way::ScreenReader;
        let term = if is_heard { "dumb" } else { "xterm-256color" };
        let terminal = match &self.server {
            Some(server) if self.way == Way::Page => {
                let browser = Browser::knock(server.web, PLAYER, &self.home.pass);
                Terminal::Remote(Link::Page(browser.map_err(|it| anyhow!(it))?.open(80, 24).into()))
            }
            Some(server) => {
                let mut client = Client::connect(server.ssh);
                ensure!(client.log_in(PLAYER, &self.home.pass), "the pass was refused");
                Terminal::Remote(Link::Shell(client.shell_in(term, "en_US.UTF-8").into()))
            }
            None => {
                let args: &[&str] = match action {
                    Action::Host => &["serve", "--web-port", "0", "--ssh-port", "0"],
                    _ => &["--player", PLAYER],
                };
                let mut command = driver::command(self.arcade, self.home.root(), args);
                command.env("TERM", term);
                Terminal::Local(Window::open(command, 80, 24).into())
            }
        };
        self.terminal.insert(terminal).wait_for(sign, is_heard.then_some(0));
        Ok(())
    }
}

impl Terminal {
    fn press(&mut self, key: &str) {
        match self {
            Self::Local(window) => _ = window.send(key),
            Self::Remote(link) => _ = link.press(key),
        }
    }

    /// Returns the number of bytes that a terminal has had by then.
    fn pause(&mut self) -> Option<usize> {
        match self {
            Self::Local(window) => {
                std::thread::sleep(PAUSE);
                Some(window.output().len())
            }
            Self::Remote(link) => {
                let end = Instant::now() + PAUSE;
                while link.next_frame(end.duration_since(Instant::now())) {}
                if let Link::Shell(shell) = link { Some(shell.output.len()) } else { None }
            }
        }
    }

    /// For a screen reader, only what is written after the bytes that were `heard` counts.
    fn wait_for(&mut self, Sign { shown, said }: &Sign, heard: Option<usize>) {
        let is_said = |output: &[u8], from| String::from_utf8_lossy(&output[from..]).contains(said);
        match (self, heard) {
            (Self::Local(window), Some(from)) => {
                window.wait_until_written(said, |output| is_said(output, from));
            }
            (Self::Remote(Link::Shell(shell)), Some(from)) => {
                shell.wait_until(said, |shell| is_said(&shell.output, from));
            }
            (Self::Local(window), None) => _ = window.wait_for(shown),
            (Self::Remote(link), _) => _ = link.wait_for(shown),
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Local(window) => window.text(),
            Self::Remote(link) => link.text(),
        }
    }
}

fn bracketed(paste: &str) -> String {
    format!("\x1b[200~{paste}\x1b[201~")
}
