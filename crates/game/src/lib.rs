//! The [`Game`] trait, and what arcade's games share.
//!
//! A game does no I/O. Time, seed, input and file contents come in; requests go out through its
//! [`Context`]. So every game can be tested as "these keys at these times give this screen".

mod about;
mod binding;
pub mod command;
mod contestant;
mod context;
mod description;
mod device;
mod document;
mod environment;
mod file;
mod game;
pub mod host;
mod input;
mod job;
mod key;
mod keymap;
mod look;
mod medal;
mod outcome;
pub mod paint;
mod past;
mod picture;
pub mod raster;
mod record;
mod request;
mod setting;
mod stored;
#[cfg(feature = "testing")]
pub mod testing;
mod together;
mod values;
pub mod widgets;

pub use about::{About, Keep};
pub use binding::{Binding, KeyGroup};
pub use contestant::{Contestant, MatchResult, Versus};
pub use context::{Context, MAX_COPY_BYTES, NoProgress};
pub use description::{Description, Extent};
pub use device::{Device, Rgb, Timbre, Tone, rgb};
pub use document::{
    Contents, Document, DocumentAction, Documents, Folder, FolderEntry, Folders, MAX_NAME_CHARS,
    Standing, Title,
};
pub use environment::{Environment, Resources, Starter};
pub use file::{Export, File, FileArgument, FileChoices, FileReading, FileUse, KnownFile, Library};
pub use game::{Game, Origin};
pub use input::{Alarm, Button, Gesture, Input, Pointer, Touch, UserInput};
pub use job::{Job, Worker};
pub use key::Key;
pub use keymap::Keymap;
pub use look::{Hue, Look, Role, Shade, Theme};
pub use medal::Medal;
pub use outcome::{Details, Figure, Figures, Outcome, Totals, Verdict};
pub use past::{Day, Past, PastGame};
pub use picture::{Image, Picture};
pub use record::{Better, RecordRow, RecordTable, Unit};
pub use request::Service;
pub use setting::{Choice, Kind, Lookup, Setting, Value};
pub use text::{Explain, Lang, Message, Text, message, tr, typography};
pub use together::{
    Answer, FileQuestion, Lesson, LessonKind, LessonList, Lessons, Prepared, Race, RaceRules, Score,
};
pub use values::Values;

/// The generator for everything seeded: it gives the same numbers on every platform.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;
