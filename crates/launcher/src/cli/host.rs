//! What a game's subcommand is given: this computer's files, and the standard streams.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use game::command::{Host, Progress, Stream, shown};
use game::{About, File, KnownFile, Lang, Library, Message, PastGame, Theme, Values, message};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::progress::Bar;
use crate::commands::Invocation;
use crate::storage::files;
use crate::storage::{KnownFiles, SaveFile, Sighting, check_writable, find_save, write_chosen};

pub(super) struct LocalHost<'a> {
    game: &'static About,
    call: &'a Invocation,
    start: Instant,
}

impl<'a> LocalHost<'a> {
    pub(super) fn new(game: &'static About, call: &'a Invocation) -> Self {
        Self { game, call, start: Instant::now() }
    }
}

impl Host for LocalHost<'_> {
    fn lang(&self) -> Lang {
        self.call.lang()
    }

    fn theme(&self) -> Theme {
        self.call.profile.settings.theme()
    }

    fn settings(&self) -> Values {
        self.call.profile.settings.of(self.game)
    }

    fn is_flag_given(&self, setting: &str) -> bool {
        self.call.flags.contains(&setting)
    }

    fn seed(&self) -> u64 {
        self.call.seeds.clone().next()
    }

    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn read(&self, path: &Path, max_bytes: u64) -> Result<File, Message> {
        files::read(path, max_bytes)
    }

    fn save_in(&self, path: &Path, file: &File) -> Result<Option<toml::Table>, Message> {
        let parse = || SaveFile::parse(Path::new(&shown(path)), &file.bytes, self.game.id);
        Ok(SaveFile::looks_like(&file.bytes).then(parse).transpose()?.map(|save| save.state))
    }

    fn named_save(&self, name: &str) -> Result<Option<toml::Table>, Message> {
        let profile = &self.call.profile;
        let game = profile.games.iter().find(|game| game.about.id == self.game.id);
        let found = game.and_then(|game| find_save(&profile.store, *game, name, self.lang()).0);
        let Some(found) = found else { return Ok(None) };
        Ok(SaveFile::read(found.path(), self.game.id)?.map(|save| save.state))
    }

    fn known_file(&self, path: &Path, file: &File) -> KnownFile {
        let Some(seen) = Sighting::of(self.game, path, file) else { return KnownFile::default() };
        let known = KnownFiles::of(&self.call.profile.store).look_up(&seen);
        known.map_err(|problem| self.call.warn_all([problem])).unwrap_or_default()
    }

    fn locate(&self, path: &Path) -> std::path::PathBuf {
        files::locate(self.game, &self.call.profile.store, path)
    }

    fn library(&self, beside: Option<&Path>) -> Library {
        files::library(self.game, &self.settings(), &self.call.profile.store, beside)
    }

    fn history(&self, is_wanted: fn(&About) -> bool, everyone: bool) -> Vec<PastGame> {
        let games = self.call.profile.games.iter().copied().filter(|game| is_wanted(game.about));
        let rows = self.call.history(&games.collect::<Vec<_>>(), everyone);
        let lang = self.lang();
        (rows.into_iter())
            .map(|(player, _, entry)| PastGame { player: Some(player.name(lang)), ..entry.into() })
            .collect()
    }

    fn check_writable(&self, path: &Path) -> Result<(), Message> {
        if path.parent().is_some_and(|folder| folder != Path::new("") && !folder.is_dir()) {
            return Err(message!("no such folder", "a pasta não existe").about(shown(path)));
        }
        Ok(check_writable(path)?)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Message> {
        Ok(write_chosen(path, bytes)?)
    }

    fn warn(&self, message: &Message) {
        self.call.warn(message);
    }

    fn stderr(&self) -> Box<dyn Write> {
        Box::new(io::stderr())
    }

    fn is_terminal(&self, stream: Stream) -> bool {
        match stream {
            Stream::Out => io::stdout().is_terminal(),
            Stream::Error => io::stderr().is_terminal(),
        }
    }

    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn progress(&self, total: u64) -> Box<dyn Progress> {
        Box::new(Bar::new(total))
    }

    fn catch_interrupt(&self) -> io::Result<Arc<AtomicBool>> {
        let interrupted = Arc::new(AtomicBool::new(false));
        // In this order, a second Ctrl+C ends the program at once.
        signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&interrupted))?;
        signal_hook::flag::register(SIGINT, Arc::clone(&interrupted))?;
        signal_hook::flag::register(SIGTERM, Arc::clone(&interrupted))?;
        #[cfg(unix)]
        crate::tty::catch_hang_up(&interrupted)?;
        Ok(interrupted)
    }
}
