//! GIF's LZW compression, for pictures that are mostly long runs of one colour.
//!
//! The usual encoder looks up every pixel in turn, which takes most of a film's time. This one
//! gives the same codes, but finds the code of a run from its length.

const MOST_CODES: usize = 1 << 12;

/// The least size of a code, and then the codes, for pixels that are all below `colours`.
pub(super) fn compress(mut pixels: &[u8], colours: usize) -> Vec<u8> {
    let alphabet = colours.next_power_of_two().max(4);
    let (clear, end) = (alphabet as u16, alphabet as u16 + 1);
    let mut out = Packer { bytes: vec![alphabet.ilog2() as u8], waiting: 0, count: 0 };
    let mut dictionary = Dictionary::new(alphabet);
    out.put(clear, dictionary.code_size());
    while !pixels.is_empty() {
        let size = dictionary.code_size();
        out.put(dictionary.take_phrase(&mut pixels), size);
        if dictionary.codes() == MOST_CODES {
            out.put(clear, dictionary.code_size());
            dictionary.clear();
        }
    }
    out.put(end, dictionary.code_size());
    out.put(0, 7);
    out.bytes
}

struct Dictionary {
    alphabet: usize,
    /// For each code and colour, the code of that phrase with that colour after it, or 0.
    longer: Vec<u16>,
    /// For each colour, the codes of its runs of 1, 2, 3 and more pixels.
    runs: Vec<Vec<u16>>,
}

impl Dictionary {
    fn new(alphabet: usize) -> Self {
        let runs = (0..alphabet as u16).map(|colour| vec![colour]).collect();
        Self { alphabet, longer: vec![0; (alphabet + 2) * alphabet], runs }
    }

    fn clear(&mut self) {
        self.longer.clear();
        self.longer.resize((self.alphabet + 2) * self.alphabet, 0);
        self.runs.iter_mut().for_each(|runs| runs.truncate(1));
    }

    fn codes(&self) -> usize {
        self.longer.len() >> self.alphabet.trailing_zeros()
    }

    fn code_size(&self) -> u32 {
        (self.codes() - 1).ilog2() + 1
    }

    /// Takes the longest known phrase off `pixels`, and learns it with the pixel that follows.
    fn take_phrase(&mut self, pixels: &mut &[u8]) -> u16 {
        let (colour, new) = (pixels[0], self.codes() as u16);
        let runs = &mut self.runs[usize::from(colour)];
        let mut length = run_length(&pixels[..pixels.len().min(runs.len())], colour);
        let mut code = runs[length - 1];
        if pixels.get(length) == Some(&colour) {
            runs.push(new);
        }
        while let Some(&next) = pixels.get(length) {
            match &mut self.longer[usize::from(code) * self.alphabet + usize::from(next)] {
                unknown @ 0 => {
                    *unknown = new;
                    break;
                }
                known => (code, length) = (*known, length + 1),
            }
        }
        // A decoder makes room for a code after the last phrase too.
        self.longer.resize(self.longer.len() + self.alphabet, 0);
        *pixels = &pixels[length..];
        code
    }
}

fn run_length(pixels: &[u8], colour: u8) -> usize {
    let whole = 16 * pixels.as_chunks().0.iter().take_while(|&&part| part == [colour; 16]).count();
    whole + pixels[whole..].iter().take_while(|&&pixel| pixel == colour).count()
}

/// Codes as bytes, from the lowest bit.
struct Packer {
    bytes: Vec<u8>,
    waiting: u32,
    count: u32,
}

impl Packer {
    fn put(&mut self, code: u16, size: u32) {
        self.waiting |= u32::from(code) << self.count;
        self.count += size;
        while self.count >= 8 {
            self.bytes.push(self.waiting as u8);
            (self.waiting, self.count) = (self.waiting >> 8, self.count - 8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::compress;

    /// Long enough to fill the dictionary several times, and cut at every length up to 300.
    #[test]
    fn the_gif_crate_reads_back_the_pixels() {
        for (colours, longest_run) in [(2, 1), (2, 900), (5, 3), (12, 40), (256, 1), (256, 20)] {
            let numbers = (0..20_000_usize).map(|n| (n * n).wrapping_mul(0x9E37_79B9) >> 9);
            let runs = numbers.flat_map(|n| vec![(n % colours) as u8; 1 + (n >> 8) % longest_run]);
            let all: Vec<u8> = runs.take(65_535).collect();
            for pixels in (1..300).chain([all.len()]).map(|length| &all[..length]) {
                let (width, buffer) = (pixels.len() as u16, compress(pixels, colours).into());
                let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 768]).unwrap();
                let frame = gif::Frame { width, height: 1, buffer, ..gif::Frame::default() };
                encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
                let (bytes, mut options) =
                    (encoder.into_inner().unwrap(), gif::DecodeOptions::new());
                options.check_lzw_end_code(true);
                let mut decoder = options.read_info(&bytes[..]).unwrap();
                assert_eq!(decoder.read_next_frame().unwrap().unwrap().buffer, pixels);
            }
        }
    }
}
