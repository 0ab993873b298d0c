//! File names that are safe on every system, for names that are any text.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const MAX_LENGTH: usize = 40;

/// A path in `folder` where nothing is yet: `slug`, a number if need be, and `ending`.
pub(super) fn vacant_path(folder: &Path, slug: &str, ending: &str) -> PathBuf {
    super::disk::vacant(|number| match number {
        1 => folder.join(format!("{slug}{ending}")),
        _ => folder.join(format!("{slug}-{number}{ending}")),
    })
}

/// `kind` is the word for what has the name, which stands in where the name will not do.
pub(super) fn of(name: &str, kind: &str) -> String {
    let plain: String = name.nfkd().filter(|c| !is_combining_mark(*c)).collect();
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    slug.truncate(MAX_LENGTH);
    let stem = slug.trim_end_matches(|c: char| c.is_ascii_digit());
    if slug.is_empty() {
        kind.to_owned()
    } else if ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem) {
        // Windows keeps these names for devices.
        format!("{kind}-{slug}")
    } else {
        slug
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_name_gives_a_safe_file_name() {
        let cases = [
            ("São João 1/2", "sao-joao-1-2"),
            ("..", "save"),
            ("../../etc", "etc"),
            ("CON", "save-con"),
            ("com1", "save-com1"),
            ("世界", "save"),
            (&"a".repeat(300), &"a".repeat(40)),
        ];
        for (name, expected) in cases {
            assert_eq!(super::of(name, "save"), expected);
        }
    }
}
