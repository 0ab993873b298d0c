//! Everything that the arcade keeps on disk. `docs/files.md` describes the formats.

mod claim;
mod daily;
mod disk;
mod history;
mod last_game;
mod medals;
mod players;
mod problem;
mod progress;
mod records;
mod replays;
mod save_file;
mod saves;
mod settings;
mod slug;
mod store;
mod sweep;
mod time;
mod writer;

pub(crate) use claim::Claim;
pub(crate) use daily::{Attempt, Dailies, DayReport, Standing};
pub(crate) use disk::{check_writable, read_limited, write_atomically};
pub(crate) use history::{Digest, Entry, History, LevelDigest, Sample};
pub(crate) use last_game::LastGame;
pub(crate) use medals::{Medals, MedalsFile};
pub(crate) use players::{Player, Players};
pub(crate) use problem::{Problem, io_cause};
pub(crate) use progress::{Progress, ProgressFile};
pub(crate) use records::{Records, RecordsFile, Row};
pub(crate) use replays::{ReplayName, Replays};
pub(crate) use save_file::{Header, Id, SaveFile};
pub(crate) use saves::{Overwrite, SavedGame, Saves};
pub(crate) use settings::SettingsFile;
pub(crate) use store::{Folder, Store};
pub(crate) use sweep::sweep;
pub(crate) use writer::Writer;
