//! Reading the files that players name.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use game::typography::printable;
use game::{File, Message, message};

use crate::storage::{Problem, read_limited};

/// Whether `path` means standard input.
pub(crate) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// How errors name a file.
pub(crate) fn shown(path: &Path) -> String {
    if is_stdin(path) { "stdin".to_owned() } else { printable(&path.to_string_lossy()) }
}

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
