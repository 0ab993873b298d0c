//! `arcade paths`

use std::io::Write;

use clap::ArgMatches;
use game::Text;

use super::Printer;
use crate::cli::{Failure, Invocation};
use crate::storage::Folder;

pub(super) const COMMAND: Printer = Printer {
    parent: None,
    name: "paths",
    about: Text::new(
        "Print where settings and saves live",
        "Mostra onde ficam os ajustes e os jogos salvos",
    ),
    arguments: |command, _, _| command,
    run,
};

fn run(_: &ArgMatches, call: &mut Invocation, out: &mut dyn Write) -> Result<(), Failure> {
    writeln!(out, "settings: {}", call.store.settings_path().display())?;
    for kind in [Folder::Saves, Folder::Records, Folder::Progress] {
        writeln!(out, "{}: {}", kind.name(), call.store.folder(kind).display())?;
    }
    Ok(())
}
