//! A history on disk: one open page that is rewritten, and full pages that never change. So adding
//! to it costs the same in the tenth year, and a summary of the full pages stays true.

use std::fs;
use std::path::{Path, PathBuf};

use game::host::Cartridge;
use serde::{Deserialize, Serialize};

use super::digest::Digest;
use super::entry::Entry;
use crate::storage::lock::lock;
use crate::storage::store::{Folder, Store};
use crate::storage::{Problem, disk};

const ENTRIES_PER_PAGE: usize = 100;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Page {
    games: Vec<Entry>,
}

/// A digest of the first full pages. It is made again when they are not as it found them.
#[derive(Default, Serialize, Deserialize)]
struct Summary {
    /// The ids of those that it was made for.
    figures: Vec<String>,
    pages: usize,
    bytes: u64,
    digest: Digest,
}

/// A player's history of one game.
pub(crate) struct History<'a> {
    store: &'a Store,
    game: Cartridge,
    folder: PathBuf,
}

impl<'a> History<'a> {
    pub(crate) fn of(store: &'a Store, game: Cartridge) -> Self {
        Self { store, game, folder: store.folder(Folder::History).join(game.about.id) }
    }

    /// Adds an entry, unless it is there already.
    pub(crate) fn add(&self, entry: &Entry) -> Result<(), Problem> {
        let open = self.open_page();
        let _lock = self.store.lock(&open)?;
        let mut page: Page =
            self.store.or_set_aside(disk::read_versioned(&open))?.unwrap_or_default();
        if self.holds(&page, entry)? {
            return Ok(());
        }
        page.games.push(entry.clone());
        disk::write_versioned(&open, &page)?;
        if page.games.len() >= ENTRIES_PER_PAGE {
            let number = self.full_pages()?.last().map_or(0, |(number, _)| *number) + 1;
            disk::rename(&open, &self.folder.join(format!("{number:06}.toml")))?;
            self.summarise(&mut Vec::new())?;
        }
        Ok(())
    }

    /// Looks back only as far as a page that starts before the entry's time.
    fn holds(&self, open: &Page, entry: &Entry) -> Result<bool, Problem> {
        let verdict = |games: &[Entry]| {
            let is_there = games.iter().any(|other| other.id == entry.id);
            let is_older = games.first().is_some_and(|first| first.when < entry.when);
            (is_there || is_older).then_some(is_there)
        };
        if let Some(is_there) = verdict(&open.games) {
            return Ok(is_there);
        }
        let mut full = self.full_pages()?.into_iter().rev();
        Ok(full.find_map(|(_, path)| verdict(&read_page(&path, &mut Vec::new()))) == Some(true))
    }

    /// Every entry, the oldest first, and the pages that cannot be read.
    pub(crate) fn entries(&self) -> (Vec<Entry>, Vec<Problem>) {
        let mut problems = Vec::new();
        let _lock = self.lock_for_reading();
        let pages = self.all_pages(&mut problems).into_iter();
        let entries = pages.flat_map(|path| read_page(&path, &mut problems)).collect();
        (entries, problems)
    }

    /// The last `count` entries, the newest first, and the pages that cannot be read.
    pub(crate) fn newest(&self, count: usize) -> (Vec<Entry>, Vec<Problem>) {
        let mut problems = Vec::new();
        let _lock = self.lock_for_reading();
        let pages = self.all_pages(&mut problems).into_iter().rev();
        let entries = pages.flat_map(|path| read_page(&path, &mut problems).into_iter().rev());
        (entries.take(count).collect(), problems)
    }

    /// When an entry was last added, without reading any.
    pub(crate) fn last_written(&self) -> Option<jiff::Timestamp> {
        let written = |page: PathBuf| fs::metadata(page).ok()?.modified().ok()?.try_into().ok();
        written(self.open_page()).or_else(|| written(self.full_pages().ok()?.pop()?.1))
    }

    /// What the statistics show, and the pages that cannot be read.
    pub(crate) fn digest(&self) -> (Digest, Vec<Problem>) {
        let mut problems = Vec::new();
        let _lock = self.lock_for_reading();
        let summary = self.summarise(&mut problems);
        let mut digest = summary.map_err(|problem| problems.push(problem)).unwrap_or_default();
        self.digest_page(&self.open_page(), &mut digest, &mut problems);
        (digest, problems)
    }

    /// Keeps the open page from filling up between two reads. A folder that cannot be locked
    /// cannot be written either.
    fn lock_for_reading(&self) -> Option<fs::File> {
        self.folder.is_dir().then(|| lock(&self.open_page()).ok())?
    }

    /// The digest of the full pages, from the summary and those that it lacks.
    fn summarise(&self, problems: &mut Vec<Problem>) -> Result<Digest, Problem> {
        let (pages, path) = (self.full_pages()?, self.folder.join("summary.toml"));
        let sizes: Vec<_> = pages
            .iter()
            .map(|(_, page)| fs::metadata(page).map_or(0, |found| found.len()))
            .collect();
        let figures: Vec<_> = self.game.about.figures.iter().map(|it| it.id.to_owned()).collect();
        let is_true = |summary: &Summary| {
            let bytes = sizes.get(..summary.pages).map(|sizes| sizes.iter().sum());
            summary.figures == figures && bytes == Some(summary.bytes)
        };
        let stored = disk::read_versioned(&path).ok().flatten().filter(is_true);
        let Summary { pages: known, mut digest, .. } = stored.unwrap_or_default();
        if known == pages.len() {
            return Ok(digest);
        }
        for (_, page) in &pages[known..] {
            self.digest_page(page, &mut digest, problems);
        }
        let summary = Summary { figures, pages: pages.len(), bytes: sizes.iter().sum(), digest };
        // Without it the statistics are only slower. With it, a damaged page would go unmentioned.
        if problems.is_empty() {
            _ = disk::write_versioned(&path, &summary);
        }
        Ok(summary.digest)
    }

    fn digest_page(&self, path: &Path, digest: &mut Digest, problems: &mut Vec<Problem>) {
        for entry in read_page(path, problems) {
            digest.add(&entry, self.game.about.figures);
        }
    }

    /// The oldest first.
    fn all_pages(&self, problems: &mut Vec<Problem>) -> Vec<PathBuf> {
        let full = self.full_pages().map_err(|problem| problems.push(problem)).unwrap_or_default();
        full.into_iter().map(|(_, path)| path).chain([self.open_page()]).collect()
    }

    fn open_page(&self) -> PathBuf {
        self.folder.join("latest.toml")
    }

    /// With their numbers, in order.
    fn full_pages(&self) -> Result<Vec<(u64, PathBuf)>, Problem> {
        let numbered = |path: PathBuf| {
            let number = path.file_name()?.to_str()?.strip_suffix(".toml")?.parse::<u32>().ok()?;
            Some((number.into(), path))
        };
        let mut pages: Vec<_> =
            disk::list(&self.folder)?.into_iter().filter_map(numbered).collect();
        pages.sort_unstable();
        Ok(pages)
    }
}

fn read_page(path: &Path, problems: &mut Vec<Problem>) -> Vec<Entry> {
    let page = disk::read_versioned::<Page>(path).map_err(|problem| problems.push(problem));
    page.ok().flatten().unwrap_or_default().games
}

#[cfg(test)]
mod tests {
    use game::{About, Better, Figure, Hue, Outcome, Text, Unit, Verdict};
    use jiff::Timestamp;

    use super::*;

    const NAME: Text = Text::same("");
    const TIME: Figure = Figure::new("time", NAME, Unit::Milliseconds).better(Better::Lower);
    const ABOUT: About = About::new("timed", NAME, NAME, NAME, Hue::Red).figures(&[TIME]);

    fn history(store: &Store) -> History<'_> {
        let mut game = crate::GAMES[0];
        game.about = &ABOUT;
        History::of(store, game)
    }

    fn entry(number: i64) -> Entry {
        let verdict = if number % 10 == 0 { Verdict::Lost } else { Verdict::Won };
        let outcome = Outcome::new(verdict, "easy").figure("time", number);
        Entry::new(&outcome, Timestamp::from_second(number * 3600).unwrap(), number != 1, None)
    }

    #[test]
    fn two_writers_lose_nothing_and_the_summary_follows_the_pages() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path());
        std::thread::scope(|scope| {
            for first in [0, 1] {
                let store = &store;
                scope.spawn(move || {
                    (first..250).step_by(2).for_each(|n| history(store).add(&entry(n)).unwrap());
                });
            }
        });
        let history = history(&store);
        let mut times: Vec<_> = history.entries().0.iter().map(|e| e.figures["time"]).collect();
        times.sort_unstable();
        assert_eq!(times, (0..250).collect::<Vec<_>>());

        let all = history.entries().0;
        assert!(history.newest(160).0.iter().eq(all.iter().rev().take(160)));

        let digest = history.digest().0;
        let level = &digest.levels["easy"];
        assert_eq!(
            (level.totals.played, level.totals.won, level.figures[0].samples.len()),
            (250, 225, 200)
        );
        assert_eq!(level.figures[0].best(TIME.better), Some(2), "0 was lost, and 1 unranked");
        fs::remove_file(history.folder.join("summary.toml")).unwrap();
        assert_eq!(history.digest().0, digest);

        fs::write(history.folder.join("000001.toml"), "version = 1\n[[games]").unwrap();
        let (digest, problems) = history.digest();
        assert_eq!((digest.levels["easy"].totals.played, problems.len()), (150, 1));
    }
}
