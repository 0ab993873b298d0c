//! The neighbourhoods of tables, and the ways in which a transition may be turned.

use super::tree::Offset;

/// The cell itself, and then its neighbours in a ring, in the order of a transition.
pub(super) fn inputs(neighbourhood: &str) -> Option<&'static [Offset]> {
    Some(match neighbourhood {
        "vonneumann" => &[(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)],
        "moore" => &[(0, 0), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
        "hexagonal" => &[(0, 0), (0, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1)],
        "onedimensional" => &[(0, 0), (-1, 0), (1, 0)],
        _ => return None,
    })
}

#[derive(Clone, Copy)]
pub(super) enum Symmetry {
    /// This many turns of the ring, and perhaps their mirror images.
    Turns { count: usize, mirrored: bool },
    /// The neighbours in any order.
    Permute,
}

impl Symmetry {
    pub(super) fn parse(name: &str, neighbours: usize) -> Option<Self> {
        let (count, mirrored) = match name {
            "permute" => return Some(Self::Permute),
            "none" => (1, false),
            "reflect" | "reflect_horizontal" if neighbours == 2 => (2, false),
            "reflect_horizontal" => (1, true),
            _ => {
                let rest = name.strip_prefix("rotate")?;
                let count = rest.strip_suffix("reflect").unwrap_or(rest);
                (count.parse().ok()?, count != rest)
            }
        };
        neighbours.is_multiple_of(count).then_some(Self::Turns { count, mirrored })
    }

    /// Shows `visit` each image of a ring, and leaves the ring as any of them.
    pub(super) fn for_each_image(self, ring: &mut [u32], mut visit: impl FnMut(&[u32])) {
        match self {
            Self::Turns { count, mirrored } => {
                for _ in 0..=usize::from(mirrored) {
                    for _ in 0..count {
                        visit(ring);
                        ring.rotate_left(ring.len() / count);
                    }
                    ring[1..].reverse();
                }
            }
            Self::Permute => {
                ring.sort_unstable();
                visit(ring);
                while next_order(ring) {
                    visit(ring);
                }
            }
        }
    }
}

/// Steps to the next order in the dictionary, so that equal items give no repeats.
fn next_order(items: &mut [u32]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    items[pivot + 1..].reverse();
    let larger = items[pivot + 1..].partition_point(|&item| item <= items[pivot]);
    items.swap(pivot, pivot + 1 + larger);
    true
}
