//! Reading the files that players and games name.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use game::command::{is_stdin, shown};
use game::typography::printable;
use game::{About, File, Library, Message, Values, message};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::disk::{read_limited, write_atomically};
use super::problem::Problem;
use super::store::Store;

/// A typed path, in which a leading `~/` is the home folder.
pub(crate) fn expand_home(typed: &str) -> PathBuf {
    let in_home = typed.strip_prefix("~/").zip(dirs::home_dir());
    in_home.map_or_else(|| typed.into(), |(rest, home)| home.join(rest))
}

/// Reads a file, or standard input for `-`. One larger than `max_bytes` is refused at once.
pub(crate) fn read(path: &Path, max_bytes: u64) -> Result<File, Message> {
    let bytes = if is_stdin(path) {
        read_limited(io::stdin().lock(), max_bytes)
    } else {
        std::fs::File::open(path).and_then(|file| match file.metadata()?.len() {
            length if length > max_bytes => Err(ErrorKind::FileTooLarge.into()),
            _ => read_limited(file, max_bytes),
        })
    };
    let name = shown(path.file_name().map_or(path, Path::new));
    bytes.map(|bytes| File { name, bytes }).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => too_large(max_bytes).about(shown(path)),
        _ => Problem::reading(Path::new(&shown(path)))(error).into(),
    })
}

fn too_large(max_bytes: u64) -> Message {
    let limit = match max_bytes >> 20 {
        0 => format!("{} KiB", max_bytes >> 10),
        mebibytes => format!("{mebibytes} MiB"),
    };
    message!(
        "the file is too large: the limit is {limit}",
        "o arquivo é grande demais: o limite é {limit}"
    )
}

/// The files that a game has [kept](About::keeps_files), in the order of their names.
pub(crate) fn kept(game: &About, store: &Store) -> Vec<PathBuf> {
    let folder = game.library.filter(|_| game.keeps_files).map(|name| store.library(name));
    let entries = folder.into_iter().flat_map(std::fs::read_dir).flatten().flatten();
    let is_hidden =
        |entry: &std::fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut paths: Vec<_> =
        entries.filter(|it| !is_hidden(it)).map(|it| it.path()).filter(|it| it.is_file()).collect();
    paths.sort_by_cached_key(|path| plain(path.as_os_str()));
    paths
}

/// `path`, or else the kept file of that name, with or without its ending, case and accents aside.
pub(crate) fn locate(game: &About, store: &Store, path: &Path) -> PathBuf {
    if is_stdin(path) || path.is_file() {
        return path.to_owned();
    }
    let (kept, typed) = (kept(game, store), path.as_os_str());
    let find = |is_same: &dyn Fn(&OsStr) -> bool| {
        kept.iter().find(|it| [it.file_name(), it.file_stem()].into_iter().flatten().any(is_same))
    };
    let found = find(&|name| name == typed).or_else(|| find(&|name| plain(name) == plain(typed)));
    found.map_or(path, PathBuf::as_path).to_owned()
}

/// Where a file called `name` is kept; `None` for a name that would lead to another folder.
pub(crate) fn place_to_keep(game: &About, store: &Store, name: &str) -> Option<PathBuf> {
    Some(store.library(game.library?).join(name)).filter(|_| is_plain(name))
}

pub(crate) fn keep(store: &Store, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    super::uploads::check_room(store, path, bytes.len(), true)?;
    store.create_home();
    path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(Problem::writing(path))?;
    write_atomically(path, bytes)
}

fn plain(name: &OsStr) -> String {
    name.to_string_lossy()
        .nfd()
        .filter(|it| !is_combining_mark(*it))
        .flat_map(char::to_lowercase)
        .collect()
}

fn is_plain(name: &str) -> bool {
    Path::new(name).components().eq([Component::Normal(name.as_ref())])
}

/// The files that a game asks for by name. They are sought beside `opened`, then in
/// the folder that the settings name, then in the arcade's own.
pub(crate) fn library(
    game: &About,
    settings: &Values,
    store: &Store,
    opened: Option<&Path>,
) -> Library {
    let Some(name) = game.library else { return Library::default() };
    let beside = opened.filter(|file| !is_stdin(file));
    let beside = beside.and_then(|file| Some(std::path::absolute(file).ok()?.parent()?.to_owned()));
    let chosen = settings.get(name).map(ToString::to_string).filter(|folder| !folder.is_empty());
    let chosen = chosen.map(|folder| expand_home(&folder));
    let folders: Vec<PathBuf> = beside
        .into_iter()
        .chain(chosen)
        .filter(|folder| store.check_reach(folder).is_ok())
        .chain([store.library(name)])
        .collect();
    let max_bytes = game.max_file_bytes();
    let veil = store.veil();
    Library::new(move |name| {
        // The name comes from a file, which may not send us to any other folder.

        let mut paths = folders.iter().filter(|_| is_plain(name)).map(|folder| folder.join(name));
        if let Some(path) = paths.find(|path| path.is_file()) {
            return read(&path, max_bytes).map_err(|why| veil.over_message(&why));
        }
        let sought: Vec<_> = folders.iter().map(|folder| veil.over(&shown(folder))).collect();
        let (name, sought) = (printable(name), sought.join(", "));
        Err(message!("{name} was not found in {sought}", "{name} não foi encontrado em {sought}"))
    })
}
