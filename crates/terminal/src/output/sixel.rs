//! Sixel, from an image that has its palette already.
//!
//! The sixel crates take only full colour, and find a palette for it again: `icy_sixel` needs 60
//! to 140 ms for 1920×1080, where a frame has 33.

use game::{Image, Rgb};

const BAND: usize = 6;
/// The character of a sixel without pixels.
const EMPTY: u8 = b'?';

/// Appends an image in at most `registers` colours.
pub(super) fn encode(image: &Image, registers: usize, out: &mut Vec<u8>) {
    let (width, height) = (image.width, image.pixels.len() / image.width);
    let (colors, register_of) = reduce(image, registers);
    // With the 1, the rest of the last band keeps what is under it.
    out.extend(format!("\x1bP0;1q\"1;1;{width};{height}").bytes());
    for (register, color) in colors.iter().enumerate() {
        let [red, green, blue] = color.map(|channel| (u32::from(channel) * 100 + 127) / 255);
        out.extend(format!("#{register};2;{red};{green};{blue}").bytes());
    }
    let mut layers = vec![0; colors.len() * width];
    for (index, band) in image.pixels.chunks(BAND * width).enumerate() {
        out.extend((index > 0).then_some(b'-'));
        let mut row = 0;
        let rows: Vec<_> = band.chunks(width).collect();
        for alike in rows.chunk_by(PartialEq::eq) {
            let bits = ((1 << alike.len()) - 1) << row;
            for (x, place) in alike[0].iter().enumerate() {
                layers[usize::from(register_of[usize::from(*place)]) * width + x] |= bits;
            }
            row += alike.len();
        }
        // The commonest colour goes first and under all others, as one run.
        layers[..width].fill((1 << row) - 1);
        for (register, layer) in layers.chunks_mut(width).enumerate() {
            if let Some(last) = layer.iter().rposition(|bits| *bits != 0) {
                out.push(b'#');
                number(register, out);
                runs(&layer[..=last], out);
                out.push(b'$');
                layer.fill(0);
            }
        }
    }
    out.extend(b"\x1b\\");
}

/// The commonest colours, and for each of the image's the nearest among them.
fn reduce(image: &Image, most: usize) -> (Vec<Rgb>, [u8; 256]) {
    let mut counts = [0_usize; 256];
    let rows: Vec<_> = image.pixels.chunks(image.width).collect();
    for place in rows.chunk_by(PartialEq::eq).flat_map(|alike| alike[0]) {
        counts[usize::from(*place)] += 1;
    }
    let mut used: Vec<_> =
        (0..image.colors.len().min(256)).filter(|place| counts[*place] > 0).collect();
    used.sort_by_key(|place| std::cmp::Reverse(counts[*place]));
    let colors: Vec<_> = used.iter().take(most).map(|place| image.colors[*place]).collect();
    let mut register_of = [0; 256];
    for place in used {
        let distance = |other: &Rgb| -> u32 {
            other
                .iter()
                .zip(image.colors[place])
                .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
                .sum()
        };
        let nearest = (0..=u8::MAX).zip(&colors).min_by_key(|(_, color)| distance(color));
        register_of[place] = nearest.map_or(0, |(register, _)| register);
    }
    (colors, register_of)
}

/// Looks for runs only a word at a time: in a soup, finding each short one costs more than it saves.
fn runs(layer: &[u8], out: &mut Vec<u8>) {
    const WORD: usize = 8;
    let mut rest = layer;
    while let Some(word) = rest.first_chunk::<WORD>() {
        let same = [word[0]; WORD];
        if *word == same {
            let words = rest.as_chunks().0.iter().take_while(|word| **word == same).count();
            let more = rest[words * WORD..].iter().take_while(|bits| **bits == same[0]).count();
            out.push(b'!');
            number(words * WORD + more, out);
            out.push(EMPTY + same[0]);
            rest = &rest[words * WORD + more..];
        } else {
            out.extend(word.map(|bits| EMPTY + bits));
            rest = &rest[WORD..];
        }
    }
    out.extend(rest.iter().map(|bits| EMPTY + bits));
}

fn number(number: usize, out: &mut Vec<u8>) {
    if number >= 10 {
        self::number(number / 10, out);
    }
    out.push(b'0' + (number % 10) as u8);
}

#[cfg(test)]
mod tests {
    use game::Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Multiples of 51 are whole percentages, which is all that sixel can say.
    fn colors() -> Vec<Rgb> {
        (0..216).map(|n: u8| [n / 36, n / 6 % 6, n % 6].map(|step| step * 51)).collect()
    }

    fn decode(image: &Image, registers: usize) -> Vec<Rgb> {
        let mut bytes = Vec::new();
        encode(image, registers, &mut bytes);
        let decoded = icy_sixel::SixelImage::decode(&bytes).unwrap();
        assert_eq!(decoded.width, image.width);
        decoded.pixels.chunks(4).take(image.pixels.len()).map(|it| [it[0], it[1], it[2]]).collect()
    }

    #[test]
    fn another_decoder_sees_the_same_pixels() {
        let mut rng = Rng::seed_from_u64(1);
        for _ in 0..60 {
            let (width, height, kinds) =
                (rng.random_range(1..300), rng.random_range(1..20), rng.random_range(1..216));
            let mut pixels = Vec::new();
            while pixels.len() < width * height {
                let longest = [2, 40, 3 * width][rng.random_range(0..3)];
                pixels.extend(vec![rng.random_range(0..kinds); rng.random_range(1..longest)]);
            }
            pixels.truncate(width * height);
            let expected: Vec<_> =
                pixels.iter().map(|place| colors()[usize::from(*place)]).collect();
            assert_eq!(decode(&Image { width, pixels, colors: colors() }, 256), expected);
        }
    }

    #[test]
    fn with_too_few_registers_a_rare_colour_takes_the_nearest() {
        let image = Image { width: 6, pixels: vec![0, 0, 215, 215, 214, 1], colors: colors() };
        assert_eq!(decode(&image, 2), [[0; 3], [0; 3], [255; 3], [255; 3], [255; 3], [0; 3]]);
    }
}
