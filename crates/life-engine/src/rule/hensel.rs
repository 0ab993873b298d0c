//! One half of a rule, such as `2-a34q`: counts of neighbours, narrowed by Alan Hensel's letters.

use std::sync::LazyLock;

/// For counts up to 4, each letter with one of its rings: a digit for each neighbour, clockwise
/// from north. A higher count gives its letters to the complements.
const SHAPES: [&[(char, u8)]; 5] = [
    &[],
    &[('c', 0b0100_0000), ('e', 0b1000_0000)],
    &[
        ('a', 0b1100_0000),
        ('c', 0b0101_0000),
        ('e', 0b1010_0000),
        ('i', 0b1000_1000),
        ('k', 0b1001_0000),
        ('n', 0b0100_0100),
    ],
    &[
        ('a', 0b1110_0000),
        ('c', 0b0101_0100),
        ('e', 0b1010_1000),
        ('i', 0b1100_0001),
        ('j', 0b1100_0010),
        ('k', 0b1010_0100),
        ('n', 0b1101_0000),
        ('q', 0b1100_0100),
        ('r', 0b1100_1000),
        ('y', 0b1001_0100),
    ],
    &[
        ('a', 0b1111_0000),
        ('c', 0b0101_0101),
        ('e', 0b1010_1010),
        ('i', 0b1101_1000),
        ('j', 0b1100_1010),
        ('k', 0b1101_0010),
        ('n', 0b1101_0001),
        ('q', 0b1110_0100),
        ('r', 0b1110_1000),
        ('t', 0b1100_1001),
        ('w', 0b1100_0110),
        ('y', 0b1101_0100),
        ('z', 0b1100_1100),
    ],
];

/// The place of each ring's letter among those of its count.
static PLACES: LazyLock<[u8; 256]> = LazyLock::new(|| {
    let mut places = [0; 256];
    for (count, shapes) in SHAPES.iter().enumerate() {
        for (place, &(_, ring)) in (0..).zip(*shapes) {
            let mirrored = ring.reverse_bits().rotate_right(1);
            for image in (0..4).flat_map(|turn| [ring, mirrored].map(|r| r.rotate_left(2 * turn))) {
                places[usize::from(image)] = place;
                if count < 4 {
                    places[usize::from(!image)] = place;
                }
            }
        }
    }
    places
});

/// For each count, a bit for each of its letters.
#[derive(Clone, Copy, Default)]
pub(super) struct Conditions([u16; 9]);

impl Conditions {
    /// Takes lower case.
    pub(super) fn parse(mut text: &str) -> Option<Self> {
        let mut conditions = Self::default();
        while let Some(digit) = text.chars().next() {
            let count = digit.to_digit(9)? as usize;
            let rest = &text[1..];
            let letters;
            (letters, text) = rest.split_at(rest.find(char::is_numeric).unwrap_or(rest.len()));
            let listed = letters.strip_prefix('-').unwrap_or(letters);
            let named = listed.chars().try_fold(0, |named, letter| {
                Some(named | 1 << shapes(count).iter().position(|shape| shape.0 == letter)?)
            })?;
            let excepted = letters.is_empty() || letters.starts_with('-');
            conditions.0[count] |= if excepted { all(count) & !named } else { named };
        }
        Some(conditions)
    }

    /// Whether it needs no letters, and no count is above `neighbours`.
    pub(super) fn is_totalistic(self, neighbours: u32) -> bool {
        (0..=8).all(|count| {
            self.0[count] == 0 || (self.0[count] == all(count) && count <= neighbours as usize)
        })
    }

    /// Whether the neighbours in an index of a map meet them.
    pub(super) fn hold_for(self, index: u16) -> bool {
        let clockwise = [7, 6, 3, 0, 1, 2, 5, 8];
        let ring = clockwise.iter().fold(0, |ring, bit| ring << 1 | usize::from(index >> bit & 1));
        self.0[ring.count_ones() as usize] >> PLACES[ring] & 1 == 1
    }

    /// The shortest way to write them.
    pub(super) fn canonical(self) -> String {
        let mut text = String::new();
        for (count, chosen) in self.0.into_iter().enumerate().filter(|(_, chosen)| *chosen != 0) {
            let letters = |wanted: u16| -> String {
                let places = shapes(count).iter().enumerate();
                places.filter(|(place, _)| wanted >> place & 1 == 1).map(|(_, s)| s.0).collect()
            };
            text += &count.to_string();
            let (with, without) = (letters(chosen), letters(!chosen));
            match without.len() {
                0 => {}
                missing if missing + 1 < with.len() => text.extend(["-", &without]),
                _ => text += &with,
            }
        }
        text
    }
}

fn shapes(count: usize) -> &'static [(char, u8)] {
    SHAPES[count.min(8 - count)]
}

fn all(count: usize) -> u16 {
    (1 << shapes(count).len().max(1)) - 1
}
