//! A write-ahead log, by which all that a game earns is stored exactly once.
//!
//! What one input earns becomes one [`Commit`], a file that is written whole before anything else.
//! Its steps are then taken, each of which can be taken again without effect, and the file is
//! removed. Whoever finds one, after a kill or a failed write, goes on with it.

mod commit;
mod earned;

use std::fs::File;
use std::path::PathBuf;

pub(crate) use commit::Award;
use commit::Commit;
pub(crate) use earned::Earned;
use game::host::Cartridge;

use super::lock::lock;
use super::{Id, Problem, Store, disk};

/// One running copy's side of the journal.
pub(crate) struct Journal {
    games: &'static [Cartridge],
    /// Marks its own commits, whose awards it tells of.
    writer: Id,
    /// Those that no folder would take.
    in_memory: Vec<Commit>,
    awards: Vec<Award>,
}

/// Why some steps are still to be taken.
pub(crate) struct Backlog {
    pub(crate) problem: Problem,
    /// Where the next run will find them; `None` if some are only in memory.
    pub(crate) folder: Option<PathBuf>,
}

/// A commit, and the file that holds it, if any does.
type Pending = (Commit, Option<PathBuf>);

impl Journal {
    pub(crate) fn new(games: &'static [Cartridge]) -> Self {
        Self { games, writer: Id::random(), in_memory: Vec::new(), awards: Vec::new() }
    }

    /// The medals won and the records set since this was last called.
    pub(crate) fn take_awards(&mut self) -> Vec<Award> {
        std::mem::take(&mut self.awards)
    }

    /// Stores what was earned, after any earlier commits.
    pub(crate) fn commit(&mut self, store: &Store, earned: Earned) -> Option<Backlog> {
        let (_locks, mut pending) = self.open(store);
        let earlier: Vec<_> = pending.iter().map(|(commit, _)| commit).collect();
        let commit = earned.resolve(store, &self.writer, &earlier);
        if !commit.steps.is_empty() {
            pending.push((commit, None));
        }
        self.settle(store, pending)
    }

    /// Goes on with the commits that are left. With none, it writes and locks nothing.
    pub(crate) fn catch_up(&mut self, store: &Store) -> Option<Backlog> {
        if self.in_memory.is_empty() && files(store).is_empty() {
            return None;
        }
        let (_locks, pending) = self.open(store);
        self.settle(store, pending)
    }

    /// Every commit that is left, the oldest first. A visitor has only their own.
    fn open(&mut self, store: &Store) -> ([Option<File>; 2], Vec<Pending>) {
        // Without a lock, a step may be taken twice, which does no harm.
        let in_home = store.lock(&store.journal().join(".lock")).ok();
        let in_spare = store.spare().and_then(|spare| lock(&spare.join("journal/.lock")).ok());
        let mut pending: Vec<_> = self.in_memory.drain(..).map(|commit| (commit, None)).collect();
        for path in files(store) {
            let read = disk::read_versioned(&path);
            // What is wrong with the results of others is for them and the host to hear.
            let is_own = |commit: &Commit| commit.writer == self.writer || commit.concerns(store);
            if store.confinement().is_some() && !matches!(&read, Ok(Some(commit)) if is_own(commit))
            {
                continue;
            }
            match store.or_set_aside(read) {
                Ok(commit) => pending.extend(commit.map(|commit| (commit, Some(path)))),
                Err(problem) => store.remark(problem.into()),
            }
        }
        pending.sort_by_key(|(commit, _)| commit.when);
        ([in_home, in_spare], pending)
    }

    fn settle(&mut self, store: &Store, pending: Vec<Pending>) -> Option<Backlog> {
        let mut backlog: Option<Backlog> = None;
        for (mut commit, path) in pending {
            // Another arcade's games may share the home.
            let Some(game) = self.games.iter().find(|game| game.about.id == commit.game) else {
                continue;
            };
            let (path, steps) = (path.or_else(|| write(store, &commit)), commit.steps.len());
            let (awards, problem) = commit.apply(store, *game);
            self.awards.extend(awards.into_iter().filter(|_| commit.writer == self.writer));
            // A file that stays as it was only has steps that will be taken again.
            match (&path, &problem) {
                (Some(path), None) => _ = disk::remove(path),
                (Some(path), Some(_)) if commit.steps.len() < steps => {
                    _ = disk::write_versioned(path, &commit);
                }
                (None, Some(_)) => self.in_memory.push(commit),
                _ => {}
            }
            if let Some(problem) = problem {
                let folder = path.and_then(|path| Some(path.parent()?.to_owned()));
                backlog =
                    Some(Backlog { problem, folder: folder.filter(|_| self.in_memory.is_empty()) });
            }
        }
        backlog
    }
}

fn files(store: &Store) -> Vec<PathBuf> {
    let folders = [Some(store.journal()), store.spare().map(|spare| spare.join("journal"))];
    let paths = folders.into_iter().flatten().flat_map(|it| disk::list(&it).unwrap_or_default());
    paths.filter(|path| disk::is_stored(path)).collect()
}

/// Writes a commit in the home, or else in the spare folder.
fn write(store: &Store, commit: &Commit) -> Option<PathBuf> {
    let write_in = |folder: PathBuf| {
        let path = folder.join(format!("{}.toml", Id::random()));
        super::access::Access::AsFolder.create_folder(&folder).ok()?;
        disk::write_versioned(&path, commit).ok().map(|_| path)
    };
    write_in(store.journal()).or_else(|| write_in(store.create_spare().ok()?.join("journal")))
}
