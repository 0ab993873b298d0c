//! Writing a game's export to the file that the player chose, or to its library.

use std::io::ErrorKind;
use std::path::PathBuf;

use game::command::shown;
use game::host::Cartridge;
use game::{Export, File, Message, Text, message};

use super::disk::{Disk, Reply};
use crate::launch::Source;
use crate::screens::labels::EXPORT;
use crate::screens::{Alert, Command, Confirm};
use crate::storage::{Store, check_writable, files, io_cause, write_chosen};

/// What to do about a file that is there already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Existing {
    Ask,
    Replace,
}

pub(crate) enum Prepared {
    Ready(PathBuf, Vec<u8>),
    InTheWay(Export, PathBuf),
    Refused(Message),
    Kept(Cartridge, PathBuf),
    NameTaken(Cartridge, File),
    NotKept(Message),
}

/// Writes a file in a game's library.
pub(super) fn keep(store: &Store, game: Cartridge, file: File, existing: Existing) -> Prepared {
    match files::place_to_keep(game.about, store, &file.name) {
        None => Prepared::NotKept(io_cause(&ErrorKind::InvalidFilename.into()).about(file.name)),
        Some(path) if path.exists() && existing == Existing::Ask => Prepared::NameTaken(game, file),
        Some(path) => match files::keep(store, &path, &file.bytes) {
            Ok(()) => Prepared::Kept(game, path),
            Err(problem) => Prepared::NotKept(problem.into()),
        },
    }
}

/// Looks at the place and encodes, which can both take long.
pub(super) fn prepare(export: Export, path: PathBuf, existing: Existing) -> Prepared {
    let name = shown(&path);
    // Writing to a pipe could hold up every later save.
    if path.exists() && !path.is_file() {
        return Prepared::Refused(io_cause(&ErrorKind::NotSeekable.into()).about(name));
    }
    if let Err(problem) = check_writable(&path) {
        return Prepared::Refused(problem.into());
    }
    if path.exists() && existing == Existing::Ask {
        return Prepared::InTheWay(export, path);
    }
    match (export.encode)(&path.file_name().unwrap_or_default().to_string_lossy()) {
        Ok(bytes) => Prepared::Ready(path, bytes),
        Err(why) => Prepared::Refused(why.about(name)),
    }
}

/// The picker stays unless the file is written, so that another name or format can be tried.
pub(super) fn finish(prepared: Prepared, disk: &Disk) -> Command {
    match prepared {
        Prepared::Ready(path, bytes) => {
            disk.write(move |_| {
                write_chosen(&path, &bytes)?;
                let name = shown(&path);
                Ok(Reply::Tell(message!("Exported to {name}", "Exportado para {name}")))
            });
            Command::Close
        }
        Prepared::InTheWay(export, path) => {
            ask_to_replace(&shown(&path), Command::ExportOver(export, path))
        }
        Prepared::Kept(game, path) => Command::launch(game, Source::File(path)),
        Prepared::NameTaken(game, file) => {
            ask_to_replace(&file.name.clone(), Command::KeepFileOver(game, file))
        }
        Prepared::NotKept(why) => {
            Command::open(Alert::new(Text::new("Not kept", "Não foi guardado"), why))
        }
        Prepared::Refused(why) => Command::open(Alert::new(EXPORT, why)),
    }
}

fn ask_to_replace(name: &str, replace: Command) -> Command {
    let question = message!("{name} exists. Replace it?", "{name} já existe. Substituir?");
    Command::open(Confirm::replace(question, vec![replace]))
}
