//! The files that players have opened, known again after an edit, a move or a new name.
//!
//! A file is the one that was last at its path, if they have anything in common. Otherwise it is
//! the one most like it among those that have left their paths. A copy is a file of its own.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use game::{File, FileChoices, FileReading, KnownFile};
use serde::{Deserialize, Serialize};

use super::sketch::Sketch;
use super::store::{Folder, Store};
use super::{Id, Problem, disk};

/// Years of weekly lists, for several classes.
const FILES_KEPT: usize = 1000;

/// The file of known files, which all players and games share.
pub(crate) struct KnownFiles<'a> {
    store: &'a Store,
    path: PathBuf,
}

/// A file as it is now, and the way to look at others like it.
pub(crate) struct Sighting<'a> {
    pub(crate) path: &'a Path,
    pub(crate) file: &'a File,
    pub(crate) reading: FileReading,
    pub(crate) max_bytes: u64,
}

impl<'a> Sighting<'a> {
    /// `None` for a game whose files are not known again.
    pub(crate) fn of(game: &game::About, path: &'a Path, file: &'a File) -> Option<Self> {
        Some(Self { path, file, reading: game.file_reading?, max_bytes: game.file?.max_bytes })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Register {
    /// The one opened or changed last comes first.
    files: Vec<Known>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Known {
    id: Id,
    /// `None` once another file has taken its place.
    path: Option<String>,
    /// Of its bytes. While that stays, the file need not be sketched again.
    digest: Id,
    sketch: Sketch,
    choices: Option<FileChoices>,
}

impl<'a> KnownFiles<'a> {
    pub(crate) fn of(store: &'a Store) -> Self {
        Self { store, path: store.path(Folder::Files, "known") }
    }

    /// What is known of a file. Nothing is written, so one that was never opened has no id.
    pub(crate) fn look_up(&self, seen: &Sighting<'_>) -> Result<KnownFile, Problem> {
        let register: Register = disk::read_versioned(&self.path)?.unwrap_or_default();
        let known = seen.place().filter(|_| !register.files.is_empty());
        let known = known.map(|place| register.identify(seen, place));
        let is_new = |known: &Known| register.files.iter().all(|other| other.id != known.id);
        Ok(known.map_or_else(KnownFile::default, |known| {
            let id = (!is_new(&known)).then(|| known.id.to_string());
            KnownFile { id, remembered: known.choices, ..KnownFile::default() }
        }))
    }

    /// As [`KnownFiles::look_up`], and notes where and how the file is now.
    pub(crate) fn note(&self, seen: &Sighting<'_>) -> Result<KnownFile, Problem> {
        let Some(place) = seen.place() else { return Ok(KnownFile::default()) };
        self.update(|register| {
            let known = register.identify(seen, place);
            register.enter(known.clone());
            KnownFile {
                id: Some(known.id.to_string()),
                remembered: known.choices,
                ..KnownFile::default()
            }
        })
    }

    pub(crate) fn choose(&self, id: &str, choices: FileChoices) -> Result<(), Problem> {
        self.update(|register| {
            if let Some(known) = register.files.iter_mut().find(|it| it.id.to_string() == id) {
                known.choices = Some(choices);
            }
        })
    }

    fn update<T>(&self, change: impl FnOnce(&mut Register) -> T) -> Result<T, Problem> {
        self.store.update(&self.path, || disk::read_versioned(&self.path), change)
    }
}

impl Register {
    fn identify(&self, seen: &Sighting<'_>, place: String) -> Known {
        let (path, digest) = (Some(place), digest(&seen.file.bytes));
        let here = self.files.iter().find(|known| known.path == path);
        if let Some(unchanged) = here.filter(|known| known.digest == digest) {
            return unchanged.clone();
        }
        let sketch = seen.sketch(seen.file);
        let edited = here.filter(|known| !known.sketch.is_apart_from(&sketch));
        let moved = self.most_like(&sketch, seen, edited);
        let same = moved.or(edited);
        // Next week's list, saved over this week's, has the same columns.
        let choices = same.or(here).and_then(|known| known.choices.clone());
        let id = same.map_or_else(Id::random, |known| known.id.clone());
        Known { id, path, digest, sketch, choices }
    }

    /// The file that has moved here, which must be more like `sketch` than its `rival` is.
    fn most_like(
        &self,
        sketch: &Sketch,
        seen: &Sighting<'_>,
        rival: Option<&Known>,
    ) -> Option<&Known> {
        let likeness = |known: &Known| known.sketch.likeness(sketch);
        let to_beat = rival.map_or(0, likeness);
        let mut alike: Vec<_> = (self.files.iter())
            .filter(|known| likeness(known) >= Sketch::ALIKE && likeness(known) > to_beat)
            .collect();
        alike.sort_by_key(|known| std::cmp::Reverse(likeness(known)));
        alike.into_iter().find(|known| seen.has_left(known, likeness(known)))
    }

    fn enter(&mut self, known: Known) {
        self.files.retain(|other| other.id != known.id);
        for displaced in self.files.iter_mut().filter(|other| other.path == known.path) {
            displaced.path = None;
        }
        self.files.insert(0, known);
        self.files.truncate(FILES_KEPT);
    }
}

impl Sighting<'_> {
    /// The one path of a file that has several; `None` for standard input and other pipes.
    fn place(&self) -> Option<String> {
        let path = Some(self.path).filter(|path| *path != Path::new("-"))?;
        let path = path.canonicalize().ok().filter(|path| path.is_file())?;
        Some(path.to_string_lossy().into_owned())
    }

    fn sketch(&self, file: &File) -> Sketch {
        Sketch::of((self.reading.marks)(file))
    }

    /// Whether `known`, which is `likeness` like this file, is no longer at its path.
    fn has_left(&self, known: &Known, likeness: usize) -> bool {
        let Some(path) = known.path.as_deref().map(Path::new) else { return true };
        match disk::read_start(path, self.max_bytes) {
            Ok(None) => true,
            Ok(Some(bytes)) if digest(&bytes) != known.digest => {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                let successor = known.sketch.likeness(&self.sketch(&File { name, bytes }));
                successor < Sketch::ALIKE.min(likeness)
            }
            Ok(Some(_)) | Err(_) => false,
        }
    }
}

fn digest(bytes: &[u8]) -> Id {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish().into()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// A folder of files whose every letter is a thing in them.
    struct Desk(tempfile::TempDir, Store);

    impl Desk {
        fn new() -> Self {
            let folder = tempfile::tempdir().unwrap();
            let store = Store::at(folder.path());
            Self(folder, store)
        }

        fn write(&self, name: &str, letters: &str) -> &Self {
            let path = self.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, letters).unwrap();
            self
        }

        fn rename(&self, from: &str, to: &str) -> &Self {
            fs::rename(self.0.path().join(from), self.0.path().join(to)).unwrap();
            self
        }

        fn see(
            &self,
            name: &str,
            act: impl Fn(&KnownFiles<'_>, &Sighting<'_>) -> Result<KnownFile, Problem>,
        ) -> KnownFile {
            let path = &self.0.path().join(name);
            let file = &File { name: name.into(), bytes: fs::read(path).unwrap() };
            let reading = FileReading {
                options: &[],
                marks: |file| file.bytes.iter().map(|&byte| byte.into()).collect(),
            };
            act(&KnownFiles::of(&self.1), &Sighting { path, file, reading, max_bytes: 99 }).unwrap()
        }

        #[expect(clippy::redundant_closure_for_method_calls, reason = "it takes any lifetime")]
        fn open(&self, name: &str) -> String {
            self.see(name, |files, seen| files.note(seen)).id.unwrap()
        }
    }

    #[test]
    fn two_files_of_one_name_are_two_even_with_the_same_contents() {
        let desk = Desk::new();
        let first = desk.write("a/list", "abcd").open("a/list");
        assert_ne!(desk.write("b/list", "abcd").open("b/list"), first);
        assert_eq!(desk.open("b/../a/list"), first);
    }

    #[test]
    fn a_file_stays_itself_when_edited_or_moved_or_both() {
        let desk = Desk::new();
        let id = desk.write("list", "abcd").open("list");
        assert_eq!(desk.write("list", "dwxyz").open("list"), id);
        assert_eq!(desk.rename("list", "old").open("old"), id);
        assert_eq!(desk.rename("old", "older").write("older", "wxyzpq").open("older"), id);
        assert_ne!(desk.rename("older", "other").write("other", "wabcde").open("other"), id);
    }

    #[test]
    fn a_file_that_made_room_for_another_is_found_whichever_is_opened_first() {
        for order in [["week", "week-1"], ["week-1", "week"]] {
            let desk = Desk::new();
            let id = desk.write("week", "abcd").open("week");
            desk.rename("week", "week-1").write("week", "wxyz");
            for name in order {
                assert_eq!(desk.open(name) == id, name == "week-1", "{order:?}");
            }
        }
    }

    #[test]
    fn a_copy_does_not_take_the_place_of_an_original_that_was_edited() {
        let desk = Desk::new();
        let id = desk.write("list", "abcd").open("list");
        assert_ne!(desk.write("list", "abce").write("copy", "abcd").open("copy"), id);
        assert_eq!(desk.open("list"), id);
    }

    #[test]
    #[expect(clippy::redundant_closure_for_method_calls, reason = "it takes any lifetime")]
    fn choices_follow_a_file_and_pass_to_the_next_at_its_path() {
        let desk = Desk::new();
        let look_up = |name| desk.see(name, |files, seen| files.look_up(seen));
        let id = desk.write("list", "abcd").open("list");
        let choices = FileChoices::from([("sheet".into(), "2".into())]);
        KnownFiles::of(&desk.1).choose(&id, choices.clone()).unwrap();
        desk.rename("list", "moved").write("list", "wxyz").write("other", "mnop");
        let told = |id, remembered| KnownFile { id, remembered, ..KnownFile::default() };
        assert_eq!(look_up("moved"), told(Some(id), Some(choices.clone())));
        assert_eq!(look_up("list"), told(None, Some(choices)));
        assert_eq!(look_up("other"), KnownFile::default());
    }
}
