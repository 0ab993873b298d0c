//! The key to the odds.

use game::Text;

use super::face::{Backing, Face, Heat};
use super::notes::Notes;
use super::palette::Palette;
use crate::play::BoardView;

/// From no chance of a mine to certainty.
pub(super) const SCALE: [(Face, Text); 5] = [
    (Face::Safe, Text::new("safe", "segura")),
    (heated(Heat::Safer), Text::new("good bet", "bom chute")),
    (heated(Heat::Risky), Text::new("risky", "arriscada")),
    (heated(Heat::Likely), Text::new("likely mine", "mina provável")),
    (Face::Certain, Text::new("mine", "mina")),
];

const fn heated(heat: Heat) -> Face {
    Face::Odds(0, Backing::Beside(heat))
}

/// What the colours and signs mean, while the odds are on show.
pub(super) fn legend(notes: &mut Notes, view: BoardView) {
    let (Some(_), look) = (view.coach.odds(), notes.look) else { return };
    let entry = |(face, name): (Face, Text)| {
        let sign = match face {
            Face::Odds(..) if notes.has_large_cells => look.has_color().then(String::new)?,
            Face::Odds(_, Backing::Beside(heat)) => format!("{} ", heat.sign(look)),
            _ => format!("{} ", face.glyph(look)),
        };
        let style = Palette::of(look).paint(face, false).0.not_bold();
        Some((format!(" {sign}{} ", look.text(name)), style))
    };
    let entries = SCALE.into_iter().filter_map(entry).collect();
    notes.flow_if_room(entries, 1);
}
