//! Reading and writing single files, so that no crash or second copy loses one.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;
use game::message;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::access::Access;
use super::problem::{Cause, Problem};

/// The version of the files that this program writes, and the newest that it reads.
const VERSION: i64 = 1;

/// Above the largest world that Life can save.
const MAX_STORED_BYTES: u64 = 2 << 30;

/// Reads all of `source`, unless it holds more than `max_bytes`.
pub(crate) fn read_limited(source: impl Read, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(max_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max_bytes { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// The start of a stored file, or `None` if there is no such file.
pub(super) fn read_start(path: &Path, bytes: u64) -> Result<Option<Vec<u8>>, Problem> {
    let read = || {
        // Opening a pipe would wait for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(ErrorKind::NotSeekable.into());
        }
        let mut start = Vec::new();
        File::open(path)?.take(bytes).read_to_end(&mut start).map(|_| start)
    };
    match read() {
        Ok(start) => Ok(Some(start)),
        Err(error) if is_absence(&error) => Ok(None),
        Err(error) => Err(Problem::reading(path)(error)),
    }
}

pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    read_start(path, MAX_STORED_BYTES)
}

/// What a folder holds; nothing, if there is no such folder.
pub(super) fn list(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    match fs::read_dir(folder) {
        Ok(entries) => Ok(entries.flatten().map(|entry| entry.path()).collect()),
        Err(error) if is_absence(&error) => Ok(Vec::new()),
        Err(error) => Err(Problem::reading(folder)(error)),
    }
}

/// Whether a file of a folder is in use. Locks, temporary files and files set aside have another dot.
pub(super) fn is_stored(path: &Path) -> bool {
    let stem = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".toml"));
    stem.is_some_and(|stem| !stem.contains('.'))
}

/// Removes a file, unless another running copy already has.
pub(super) fn remove(path: &Path) -> Result<(), Problem> {
    #[cfg(test)]
    super::faults::before_write(path).map_err(Problem::writing(path))?;
    match fs::remove_file(path) {
        Err(error) if !is_absence(&error) => Err(Problem::writing(path)(error)),
        _ => Ok(()),
    }
}

pub(super) fn read_versioned<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Problem> {
    read(path)?.map(|bytes| parse_versioned(path, &bytes)).transpose()
}

/// The arcade's own files are UTF-8, or what their byte-order mark says. A wrong guess at anything
/// else would be written back.
pub(super) fn decode<'a>(path: &Path, bytes: &'a [u8]) -> Result<Cow<'a, str>, Problem> {
    match UTF_8.decode(bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text),
        _ => Err(Problem { path: path.to_owned(), cause: Cause::NotUtf8 }),
    }
}

/// Parses a file with a `version`. One from a newer version is refused whatever else it holds.
pub(super) fn parse_versioned<T: DeserializeOwned>(
    path: &Path,
    bytes: &[u8],
) -> Result<T, Problem> {
    #[derive(Deserialize)]
    struct Versioned {
        version: i64,
    }
    let text = decode(path, bytes)?;
    let syntax =
        |error: toml::de::Error| Problem::syntax(path, &text, error.span(), error.message());
    let document = DeTable::parse(&text).map_err(syntax)?;
    // Deserializing consumes a table, and a copy of the whole would cost as much as parsing it.
    let mut head = DeTable::new();
    if let Some((key, version)) = document.get_ref().get_key_value("version") {
        head.insert(key.clone(), version.clone());
    }
    let head = Spanned::new(document.span(), head);
    match Versioned::deserialize(Deserializer::from(head)).map_err(syntax)?.version {
        VERSION => T::deserialize(Deserializer::from(document)).map_err(syntax),
        version @ ..VERSION => Err(Problem::damaged(
            path,
            message!("there is no version {version}", "não existe a versão {version}"),
        )),
        version => Err(Problem { path: path.to_owned(), cause: Cause::Newer(version) }),
    }
}

pub(super) fn to_versioned(path: &Path, value: &impl Serialize) -> Result<String, Problem> {
    let text = toml::to_string(value).map_err(io::Error::other).map_err(Problem::writing(path))?;
    Ok(format!("version = {VERSION}\n{text}"))
}

/// Returns the bytes written.
pub(super) fn write_versioned(path: &Path, value: &impl Serialize) -> Result<usize, Problem> {
    let text = to_versioned(path, value)?;
    write_atomically(path, text.as_bytes()).map(|()| text.len())
}

/// Refuses a read-only file, which a rename would replace all the same.
pub(crate) fn check_writable(path: &Path) -> Result<(), Problem> {
    let Some(found) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else { return Ok(()) };
    if found.permissions().readonly() {
        return Err(Problem { path: path.to_owned(), cause: Cause::ReadOnly });
    }
    // It may be someone else's.
    File::options().write(true).open(path).map(drop).map_err(Problem::writing(path))
}

/// Replaces a stored file whole or not at all, and syncs it. A new one is as private as its folder.
pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace(path, bytes, Access::AsFolder)
}

/// The same for a file outside the arcade's folders, whose place the player chose.
pub(crate) fn write_chosen(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace(path, bytes, Access::Usual)
}

/// The same for a file that only its owner may read, whatever its folder allows.
pub(super) fn write_secret(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace(path, bytes, Access::Private)
}

fn replace(path: &Path, bytes: &[u8], access: Access) -> Result<(), Problem> {
    check_writable(path)?;
    // Renaming over a symbolic link would replace the link instead of the file that it names.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let write = || {
        #[cfg(test)]
        super::faults::before_write(path)?;
        // A device or a pipe cannot be replaced, only written to.
        if fs::metadata(&target).is_ok_and(|found| !found.is_file()) {
            return fs::write(&target, bytes);
        }
        let mut file = access.open_atomic(&target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(Problem::writing(path))
}

pub(super) fn rename(from: &Path, to: &Path) -> Result<(), Problem> {
    #[cfg(test)]
    super::faults::before_write(to).map_err(Problem::writing(to))?;
    fs::rename(from, to).map_err(Problem::writing(to))
}

/// The first of the numbered paths at which nothing is yet.
pub(super) fn vacant(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    let mut candidates = (1..u32::MAX).map(&numbered);
    candidates.find(|path| fs::symlink_metadata(path).is_err()).unwrap_or_else(|| numbered(0))
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
