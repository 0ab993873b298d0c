//! Finding the files that a game asks for by name.

use std::path::{Component, Path, PathBuf};

use game::typography::printable;
use game::{About, Library, Values, message};

use crate::files;
use crate::storage::Store;

/// Seeks beside `opened`, then in the folder that the settings name, then in the arcade's own.
pub(crate) fn of(game: &About, settings: &Values, store: &Store, opened: Option<&Path>) -> Library {
    let Some(name) = game.library else { return Library::default() };
    let beside = opened.filter(|file| !files::is_stdin(file));
    let beside = beside.and_then(|file| Some(std::path::absolute(file).ok()?.parent()?.to_owned()));
    let chosen = settings.get(name).map(ToString::to_string).filter(|folder| !folder.is_empty());
    let chosen = chosen.map(|folder| files::expand_home(&folder));
    let folders: Vec<PathBuf> =
        beside.into_iter().chain(chosen).chain([store.library(name)]).collect();
    let max_bytes = game.file.map_or(0, |file| file.max_bytes);
    Library::new(move |name| {
        // The name comes from a file, which may not send us to any other folder.
        let is_plain = Path::new(name).components().eq([Component::Normal(name.as_ref())]);
        let mut paths = folders.iter().filter(|_| is_plain).map(|folder| folder.join(name));
        if let Some(path) = paths.find(|path| path.is_file()) {
            return files::read(&path, max_bytes);
        }
        let sought: Vec<_> = folders.iter().map(|folder| files::shown(folder)).collect();
        let (name, sought) = (printable(name), sought.join(", "));
        Err(message!("{name} was not found in {sought}", "{name} não foi encontrado em {sought}"))
    })
}
