//! The kinds of picture file.

use std::path::Path;

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    /// A [still](crate::still).
    Png,
    /// A [`Film`](crate::Film).
    Gif,
}

impl PictureFormat {
    /// The format that a file's extension names, in either case.
    pub fn from_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "png" => Some(Self::Png),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }
}
