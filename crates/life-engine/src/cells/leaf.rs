//! Making leaves, and turning their bit planes into bytes and back.

use std::array::from_fn;

use super::node::Node;
use super::planes::{Bitmap, EMPTY_BITMAP, LEAF_SIDE, MAX_PLANES, depth};

/// Rows from the top, and a byte for each cell.
pub(crate) type States = [[u8; LEAF_SIDE]; LEAF_SIDE];

/// The leaf whose first `depth` planes are given one by one.
#[inline]
pub(crate) fn from_planes(depth: usize, mut plane: impl FnMut(usize) -> Bitmap) -> Node {
    if depth == 1 {
        return Node::leaf(&[plane(0)]);
    }
    Node::leaf(&from_fn::<_, MAX_PLANES, _>(|k| if k < depth { plane(k) } else { EMPTY_BITMAP }))
}

pub(crate) fn to_states(planes: &[Bitmap]) -> States {
    from_fn(|y| {
        let mut eights = [0_u64; LEAF_SIDE / 8];
        for (k, plane) in planes.iter().enumerate() {
            for (eight, bits) in eights.iter_mut().zip(plane[y].to_le_bytes()) {
                *eight |= spread(bits) << k;
            }
        }
        let bytes = eights.map(u64::to_le_bytes);
        from_fn(|x| bytes[x / 8][x % 8])
    })
}

pub(crate) fn from_states(states: &States) -> Node {
    let highest = states.as_flattened().iter().fold(0, |all, state| all | state);
    from_planes(depth(highest), |k| {
        states.map(|row| {
            let eights = row.as_chunks::<8>().0;
            u32::from_le_bytes(from_fn(|i| gather(u64::from_le_bytes(eights[i]) >> k)))
        })
    })
}

const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);

/// A byte for each of eight bits.
pub(super) fn spread(bits: u8) -> u64 {
    (((u64::from(bits) * LOW_BITS) & 0x8040_2010_0804_0201) + 0x7F * LOW_BITS) >> 7 & LOW_BITS
}

/// The lowest bits of eight bytes.
fn gather(bytes: u64) -> u8 {
    ((bytes & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
