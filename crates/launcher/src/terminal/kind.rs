//! What the environment says that the terminal lacks.

use std::process::Command;
use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8};

/// By `TERM`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// It cannot move its cursor.
    Dumb,
    /// Linux's own console or a serial terminal, with few glyphs and at most sixteen colours.
    Console,
    Modern,
}

impl Kind {
    pub(crate) fn detect() -> Self {
        match std::env::var("TERM").unwrap_or_default().split('-').next() {
            Some("dumb" | "unknown") => Self::Dumb,
            Some("linux" | "vt100" | "vt102" | "vt220" | "ansi") => Self::Console,
            _ => Self::Modern,
        }
    }
}

/// The locale's encoding, unless it is UTF-8. The C locale is mostly a locale that nobody set.
pub(crate) fn legacy_encoding() -> Option<&'static Encoding> {
    // Once, since finding it may start a program.
    static FOUND: LazyLock<Option<&Encoding>> = LazyLock::new(find_legacy_encoding);
    *FOUND
}

fn find_legacy_encoding() -> Option<&'static Encoding> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).filter(|_| cfg!(unix))?;
    encoding_of(&locale, || {
        let printed = Command::new("locale").arg("charmap").output().ok()?;
        String::from_utf8(printed.stdout).ok()
    })
}

/// Only the system knows the `charmap` of a locale that names none, such as Debian's `pt_BR`.
fn encoding_of(
    locale: &str,
    charmap: impl FnOnce() -> Option<String>,
) -> Option<&'static Encoding> {
    let label = match locale.split('@').next()?.split_once('.') {
        Some((_, label)) => label.to_owned(),
        None if locale.contains('_') => charmap().filter(|label| !label.starts_with("ANSI"))?,
        None => return None,
    };
    Encoding::for_label(label.as_bytes()).filter(|encoding| *encoding != UTF_8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_locale_that_is_known_to_be_old_counts_as_old() {
        let name = |locale, charmap: &str| {
            encoding_of(locale, || Some(charmap.into())).map(Encoding::name)
        };
        for locale in ["pt_BR.ISO-8859-1", "pt_BR.iso88591", "pt_BR"] {
            assert_eq!(name(locale, "ISO-8859-1\n"), Some("windows-1252"), "{locale}");
        }
        assert_eq!(name("pt_PT.ISO-8859-15@euro", ""), Some("ISO-8859-15"));
        for locale in ["pt_BR.UTF-8", "C.utf8", "C", "POSIX", "not_installed"] {
            assert_eq!(name(locale, "ANSI_X3.4-1968\n"), None, "{locale}");
        }
    }
}
