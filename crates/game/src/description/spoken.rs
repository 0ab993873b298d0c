//! Text for the eye, made fit for a voice.

use std::fmt::Display;

use crate::Lang;
use crate::typography::printable;

/// The lines of `text`, in which columns become commas, arrows become words, and ornaments go.
pub(crate) fn spoken(text: impl Display, lang: Lang) -> Vec<String> {
    let line = |line: &str| {
        let mut plain = String::new();
        for c in printable(line).chars() {
            match in_words(c, lang) {
                Some(words) => plain.push_str(words),
                None => plain.push(c),
            }
        }
        let columns = plain.split("  ").map(str::trim).filter(|column| !column.is_empty());
        columns.fold(String::new(), |line, column| match line.chars().next_back() {
            None => column.to_owned(),
            Some('.' | ',' | ':' | '!' | '?') => line + " " + column,
            Some(_) if column.starts_with(['.', ',', ':']) => line + column,
            Some(_) => line + ", " + column,
        })
    };
    text.to_string().lines().map(line).filter(|line| !line.is_empty()).collect()
}

fn in_words(c: char, lang: Lang) -> Option<&'static str> {
    Some(match c {
        '←' => lang.pick("Left  ", "Esquerda  "),
        '↑' => lang.pick("Up  ", "Cima  "),
        '→' => lang.pick("Right  ", "Direita  "),
        '↓' => lang.pick("Down  ", "Baixo  "),
        '✓' => lang.pick("tick", "visto"),
        '…' => "",
        '“' | '”' => "\"",
        '–' | '−' => "-",
        '\u{a0}' => " ",
        // Box drawing, blocks, shapes, stars and Braille are read out sign by sign.
        '·' | '•' | '✗' | '\u{2500}'..='\u{2606}' | '\u{2800}'..='\u{28ff}' => "  ",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_laid_out_for_the_eye_reads_as_a_sentence() {
        for (drawn, said) in [
            ("▶ Ana      12 s  ███░░", "Ana, 12 s"),
            ("Words · entry 1 of 9", "Words, entry 1 of 9"),
            ("★ New record ★", "New record"),
            ("←→: choose", "Left, Right: choose"),
            ("Save as…", "Save as"),
            ("There is no X.  It cost 5.", "There is no X. It cost 5."),
            ("a\x1b[2Jb", "a\u{fffd}[2Jb"),
        ] {
            assert_eq!(spoken(drawn, Lang::En), [said]);
        }
        assert_eq!(spoken("one\n\n──\ntwo", Lang::En), ["one", "two"]);
    }
}
