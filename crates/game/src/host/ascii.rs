//! The last pass over a frame, which holds two promises for every screen at once.

use ratatui::buffer::Buffer;
use unicode_normalization::UnicodeNormalization;

use crate::Look;
use crate::typography::is_control;

/// Removes control characters from a frame and, for a poor font, everything that has a stand-in
/// in ASCII. Letters of other alphabets have none, and stay.
pub fn finish_frame(buf: &mut Buffer, look: &Look) {
    for cell in &mut buf.content {
        if cell.symbol().chars().any(is_control) {
            cell.set_char('?');
        } else if look.ascii
            && !cell.symbol().is_ascii()
            && let Some(plain) = cell.symbol().chars().next().and_then(stand_in)
        {
            cell.set_char(plain);
        }
    }
}

fn stand_in(c: char) -> Option<char> {
    Some(match c {
        '─' | '━' | '╌' | '┄' | '–' | '—' | '−' | '·' => '-',
        '═' => '=',
        '│' | '┃' | '║' | '╎' | '┆' => '|',
        '╱' => '/',
        '╲' => '\\',
        '×' | '╳' | '✗' | '✘' => 'x',
        '\u{2500}'..='\u{257f}' => '+',
        '░' | '…' => '.',
        '▒' => ':',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '←' | '◀' | '◄' | '◂' | '‹' | '«' => '<',
        '→' | '▶' | '►' | '▸' | '›' | '»' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' => 'v',
        '○' | '◦' | '°' | 'º' => 'o',
        'ª' => 'a',
        '≈' => '~',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\u{a0}' | '\u{2800}' => ' ',
        _ if c.is_alphanumeric() => return c.nfkd().next().filter(char::is_ascii),
        _ => '*',
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_other_alphabets_outlive_ascii() {
        let mut buf = Buffer::with_lines(["╭─ Ação × ★ ж ↑"]);
        finish_frame(&mut buf, &Look { ascii: true, ..Look::default() });
        assert_eq!(buf, Buffer::with_lines(["+- Acao x * ж ^"]));
    }
}
