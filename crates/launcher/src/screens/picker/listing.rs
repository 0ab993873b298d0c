//! What the file picker lists for a folder and what the player has typed.

use std::io;
use std::path::{Path, PathBuf, is_separator};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) kind: Kind,
    pub(super) name: String,
    pub(super) path: PathBuf,
}

/// In the order of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// Exactly what was typed, whether or not it exists.
    Typed,
    Recent,
    Parent,
    Folder,
    File,
}

impl Entry {
    pub(super) fn new(kind: Kind, path: PathBuf) -> Self {
        let name = match kind {
            Kind::Parent => "..".to_owned(),
            _ => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        };
        Self { kind, name, path }
    }
}

/// The folder that typed text points into, and the name that follows it. Quotes come from
/// dragging a file onto the terminal.
pub(super) fn resolve<'a>(folder: &Path, typed: &'a str) -> (PathBuf, &'a str) {
    let typed = typed.trim().trim_matches(['"', '\'']);
    let (folders, name) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let in_home = folders.strip_prefix("~/").zip(dirs::home_dir());
    (in_home.map_or_else(|| folder.join(folders), |(rest, home)| home.join(rest)), name)
}

/// The parent, folders and files of `folder` whose names contain `filter`. Hidden ones need a dot.
pub(super) fn list(folder: &Path, filter: &str) -> io::Result<Vec<Entry>> {
    let filter = filter.to_lowercase();
    let mut entries = Vec::new();
    for found in folder.read_dir()?.flatten() {
        let name = found.file_name().to_string_lossy().to_lowercase();
        if !name.contains(&filter) || (name.starts_with('.') && !filter.starts_with('.')) {
            continue;
        }
        let path = found.path();
        let file_type = found.file_type().ok().filter(|kind| !kind.is_symlink());
        match file_type.or_else(|| Some(path.metadata().ok()?.file_type())) {
            Some(kind) if kind.is_dir() => entries.push(Entry::new(Kind::Folder, path)),
            Some(kind) if kind.is_file() => entries.push(Entry::new(Kind::File, path)),
            _ => {}
        }
    }
    entries.sort_by_cached_key(|entry| (entry.kind, entry.name.to_lowercase()));
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_filters_a_folder_or_points_into_another() {
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir(home.path().join("guns")).unwrap();
        for name in ["Gun.rle", "glider.rle", ".gun", "guns/p30.rle"] {
            std::fs::write(home.path().join(name), "").unwrap();
        }
        let names = |typed| {
            let (folder, filter) = resolve(home.path(), typed);
            list(&folder, filter).unwrap().into_iter().map(|entry| entry.name).collect::<Vec<_>>()
        };
        assert_eq!(names(""), ["guns", "glider.rle", "Gun.rle"]);
        assert_eq!(names("GUN"), ["guns", "Gun.rle"]);
        assert_eq!(names(".g"), [".gun"]);
        assert_eq!(names("'guns/p'"), ["p30.rle"]);
    }
}
