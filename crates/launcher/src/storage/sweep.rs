//! Removing the temporary files that killed writes leave behind.

use std::fs;
use std::path::Path;

use super::lock::lock;
use super::store::{Folder, Store};

/// Sweeps the folders that a player's files are written to. What cannot be swept does no harm.
pub(crate) fn sweep(store: &Store) {
    if let Some(folder) = store.settings_path().parent() {
        sweep_folder(folder, 0);
    }
    for kind in Folder::ALL {
        sweep_folder(&store.folder(kind), 1);
    }
}

fn sweep_folder(folder: &Path, depth: usize) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_temporary) {
            // Every write here holds the lock, so a file that outlasts the wait for it is litter.
            if let Ok(_lock) = lock(&entry.path()) {
                _ = fs::remove_file(entry.path());
            }
        } else if depth > 0 && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            sweep_folder(&entry.path(), depth - 1);
        }
    }
}

/// `atomic-write-file` names them `.NAME.` and six random letters or digits.
fn is_temporary(name: &str) -> bool {
    let ending = name.strip_prefix('.').and_then(|name| Some(name.rsplit_once(".toml.")?.1));
    let is_random = |ending: &str| ending.len() == 6 && ending.chars().all(char::is_alphanumeric);
    ending.is_some_and(|ending| is_random(ending) && !ending.eq_ignore_ascii_case("backup"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn litter_goes_and_a_players_own_files_stay() {
        let home = tempfile::tempdir().unwrap();
        let litter =
            [".settings.toml.x7Ka0Q", "saves/.life.toml.Ab12Cd", "saves/life/.a.toml.000000"];
        let own = [".settings.toml.backup", "saves/.life.toml.swp", "saves/life.toml.Ab12Cd"];
        fs::create_dir_all(home.path().join("saves/life")).unwrap();
        for name in litter.iter().chain(&own) {
            fs::write(home.path().join(name), "").unwrap();
        }
        sweep(&Store::at(home.path()));
        assert_eq!(litter.map(|name| home.path().join(name).exists()), [false; 3]);
        assert_eq!(own.map(|name| home.path().join(name).exists()), [true; 3]);
    }
}
