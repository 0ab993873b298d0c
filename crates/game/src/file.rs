//! Files, which games see only as names and bytes.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Message, Text};

/// A file that the launcher has read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its name without the folder, safe to show.
    pub name: String,
    /// All of it.
    pub bytes: Vec<u8>,
}

/// The file that a game can start from.
#[derive(Clone, Copy, Debug)]
pub struct FileArgument {
    /// The flag that takes it, such as `list`; `None` for a bare argument.
    pub flag: Option<&'static str>,
    /// What the file is, for `-h` and the file picker.
    pub help: Text,
    /// Larger files are refused unread.
    pub max_bytes: u64,
    /// For how long the game needs it.
    pub usage: FileUse,
}

/// For how long a game needs the file that it started from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileUse {
    /// A save holds all that the game needs.
    AtStart,
    /// A save remembers where the file is, and resuming reads it again.
    Throughout,
}

type Encode = dyn Fn(&str) -> Result<Vec<u8>, Message> + Send + Sync;

/// Something to write to a file that the player chooses.
#[derive(Clone)]
pub struct Export {
    /// The file name to offer.
    pub name: String,
    /// A line that explains the endings on offer.
    pub help: Text,
    /// Makes the bytes for the chosen file name, off the input path.
    pub encode: Arc<Encode>,
}

impl fmt::Debug for Export {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Export").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Reads text however an editor saved it: UTF-8, UTF-16 or Windows-1252, with or without a
/// byte-order mark. Every line end becomes `\n`.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let text = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding.decode_with_bom_removal(bytes).0,
        (None, [1..=255, 0, ..]) => UTF_16LE.decode_without_bom_handling(bytes).0,
        (None, [0, 1..=255, ..]) => UTF_16BE.decode_without_bom_handling(bytes).0,
        (None, _) => str::from_utf8(bytes)
            .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed),
    };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

#[cfg(test)]
mod tests {
    use super::decode_text;

    #[test]
    fn every_way_of_saving_reads_alike() {
        let saved: [&[u8]; 5] = [
            "pão\n".as_bytes(),
            "\u{feff}pão\r\n".as_bytes(),
            b"p\xe3o\r",
            b"\xff\xfep\0\xe3\0o\0\n\0",
            b"\0p\0\xe3\0o\0\n",
        ];
        for bytes in saved {
            assert_eq!(decode_text(bytes), "pão\n", "{bytes:?}");
        }
    }
}
