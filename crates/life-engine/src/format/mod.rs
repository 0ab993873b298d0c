//! Pattern files. `docs/life-files.md` describes the formats and their limits.

mod error;
mod header;
mod life1;
mod listing;
mod macrocell;
mod plaintext;
mod rle;
mod text;

use std::fmt;
use std::path::Path;

pub use error::{DecodeError, Problem, TooLargeForFormat};

use crate::rule::Rule;
use crate::world::World;

/// The most that a pattern file may hold, before and after unpacking.
pub const MAX_FILE_BYTES: usize = 128 << 20;

/// The limits of formats that list their cells. A full grid of the largest size is within both.
const MAX_LISTED_CELLS: u64 = 1 << 26;
const MAX_LISTED_LEAVES: u64 = 1 << 21;

/// A format that worlds are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Run-length encoding. Keeps position, rule, grid and generation.
    Rle,
    /// A picture in `.` and `O`. Keeps neither position nor generation.
    Plaintext,
    /// Golly's quadtree. Keeps what RLE does, and holds any world.
    Macrocell,
}

impl Format {
    /// Every format, the commonest first.
    pub const ALL: [Self; 3] = [Self::Rle, Self::Plaintext, Self::Macrocell];

    /// The ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Plaintext => "cells",
            Self::Macrocell => "mc",
        }
    }

    /// The format that a file's ending names, in either case.
    pub fn from_path(path: impl AsRef<Path>) -> Option<Self> {
        let ending = path.as_ref().extension()?;
        Self::ALL.into_iter().find(|format| ending.eq_ignore_ascii_case(format.extension()))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rle => "RLE",
            Self::Plaintext => "plaintext",
            Self::Macrocell => "macrocell",
        })
    }
}

impl World {
    /// Reads RLE, plaintext, Life 1.05, Life 1.06 or macrocell, gzipped or not, told by content.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        read(text::unpack(bytes)?.as_bytes())
    }

    /// Writes a pattern file. Macrocell never fails.
    pub fn encode(&self, format: Format) -> Result<String, TooLargeForFormat> {
        match format {
            Format::Rle => rle::write(self),
            Format::Plaintext => plaintext::write(self),
            Format::Macrocell => Some(macrocell::write(self, macrocell::Leaves::Drawn)),
        }
        .ok_or(TooLargeForFormat(format))
    }

    /// The whole world as a pattern string for a save: RLE while that is short, then macrocell,
    /// and a packed form of macrocell for a large world with few repeats.
    pub fn to_save_string(&self) -> String {
        const SHORT_LEAVES: u64 = 1 << 10;
        const DRAWN_BYTES: usize = 4 << 20;
        let short = self.cells().root().0.leaf_count() <= SHORT_LEAVES;
        short.then(|| rle::write(self)).flatten().unwrap_or_else(|| {
            let drawn = self.cells().memory() <= DRAWN_BYTES;
            let leaves = if drawn { macrocell::Leaves::Drawn } else { macrocell::Leaves::Packed };
            macrocell::write(self, leaves)
        })
    }

    /// Reads what [`Self::to_save_string`] wrote, at any length, or any other pattern text.
    pub fn from_save_string(text: &str) -> Result<Self, DecodeError> {
        read(text.as_bytes())
    }
}

fn read(text: &[u8]) -> Result<World, DecodeError> {
    if text.starts_with(b"#MCell") {
        return Err(refuse_mcell(text));
    }
    let mut lines = text::lines(text).map(|line| line.text).filter(|line| !line.is_empty());
    let mut blocks = false;
    let first = lines.find(|line| {
        blocks |= line.starts_with(b"#P") || line.starts_with(b"#Life");
        !line.starts_with(b"#")
    });
    match first {
        Some(line) if macrocell::is_signature(line) => macrocell::read(text),
        Some(line) if rle::is_header(line) => rle::read(text),
        Some(line) if life1::is_point(line) => life1::read(text),
        Some(line) if blocks && !rle::is_body(line) => life1::read(text),
        Some(line) if line.starts_with(b"!") => plaintext::read(text),
        Some(line) if plaintext::is_row(line) => {
            if blocks {
                life1::read(text)
            } else {
                plaintext::read(text)
            }
        }
        Some(line) if rle::is_body(line) => rle::read(text),
        None if blocks => life1::read(text),
        _ => Err(Problem::NotAPattern.into()),
    }
}

/// That format is not read. Its files are mostly of other families, which deserve to be named.
fn refuse_mcell(text: &[u8]) -> DecodeError {
    let refusal = text::lines(text).find_map(|line| {
        let family = text::readable(line.text.strip_prefix(b"#GAME")?);
        Some(Problem::from(family.parse::<Rule>().err()?).at(line.number))
    });
    refusal.unwrap_or(Problem::NotAPattern.into())
}
