//! The colour of each tone, on a dark ground and on a light one.
//!
//! A rule of two states needs no more than twelve, which leaves four for what is drawn over it in
//! the sixteen that a VT340's sixel has.

use life_engine::Automaton;

use crate::ages::{AGES, TRAILS};
use crate::field::Colouring;
use crate::field::DENSITY_TONES;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The colour that cells are drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Background(pub Rgb);

/// The colours of one [`Colouring`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    /// By tone, from the ground's.
    pub(crate) colours: Vec<Rgb>,
    colouring: Colouring,
}

/// The colours for one kind of ground.
struct Inks {
    plain: u32,
    ages: [u32; AGES.len()],
    trail: u32,
    /// How strong each tone of a trail is.
    fading: [f32; TRAILS.len()],
    densities: [u32; DENSITY_TONES],
    /// The least and the most luma that stand out.
    readable: (f32, f32),
}

const ON_DARK: Inks = Inks {
    plain: 0x4f_dc7a,
    ages: [0xff_f0a0, 0xbe_f264, 0x4f_dc7a, 0x2d_d4bf, 0x22_c0ee, 0x3b_9eff, 0x6a_86ff],
    trail: 0x7a_3cff,
    fading: [0.46, 0.32, 0.2, 0.11],
    densities: [
        0x4a_5fd8, 0x3f_7ff0, 0x2f_a0f5, 0x22_c0e6, 0x2d_d4bf, 0x4f_dc7a, 0x94_e85a, 0xd4_ee58,
        0xff_e878, 0xff_f8d0,
    ],
    readable: (60.0, 255.0),
};

const ON_LIGHT: Inks = Inks {
    plain: 0x15_9447,
    ages: [0xc0_1c0c, 0xc0_9a00, 0x15_9447, 0x0a_8a8a, 0x0e_74b8, 0x1d_55d0, 0x3b_35b0],
    trail: 0xff_9a3c,
    fading: [0.44, 0.3, 0.19, 0.1],
    densities: [
        0x5a_a0e6, 0x3d_8be6, 0x2f_6fe0, 0x42_58d6, 0x60_44c8, 0x80_32b4, 0x9a_2394, 0xa8_186a,
        0x9c_1240, 0x70_0c24,
    ],
    readable: (0.0, 185.0),
};

impl Background {
    /// Nearly black.
    pub const DARK: Self = Self([18; 3]);
    /// White.
    pub const LIGHT: Self = Self([255; 3]);

    /// The ground with a `share` of another colour in it.
    pub fn tinted(self, colour: Rgb, share: f32) -> Rgb {
        let mix =
            |ground: u8, tint: u8| f32::from(ground) * (1.0 - share) + f32::from(tint) * share;
        [0, 1, 2].map(|channel| mix(self.0[channel], colour[channel]).round() as u8)
    }

    /// The ground, a `share` of the way to the colour of text on it.
    pub fn shaded(self, share: f32) -> Rgb {
        self.tinted(if self.is_dark() { [255; 3] } else { [0; 3] }, share)
    }

    fn is_dark(self) -> bool {
        luma(self.0) < 128.0
    }
}

impl Palette {
    /// The colours of a rule's cells on `ground`.
    pub fn new(colouring: Colouring, rule: &Automaton, ground: Background) -> Self {
        let inks = if ground.is_dark() { ON_DARK } else { ON_LIGHT };
        let mut colours = vec![ground.0];
        match colouring {
            Colouring::Plain => colours.push(rgb(inks.plain)),
            Colouring::Density => colours.extend(inks.densities.map(rgb)),
            Colouring::Age => {
                colours.extend(inks.ages.map(rgb));
                colours.extend(inks.fading.map(|share| ground.tinted(rgb(inks.trail), share)));
            }
            Colouring::State => colours.extend((1..rule.states()).map(|state| {
                let own = rule.state_colour(state as u8);
                own.map_or(rgb(inks.plain), |colour| readable(colour, inks.readable))
            })),
        }
        Self { colours, colouring }
    }

    /// A rule's states in middle tones, for a ground that is not known.
    pub fn on_any_ground(rule: &Automaton) -> Self {
        let mut palette = Self::new(Colouring::State, rule, Background::DARK);
        for colour in &mut palette.colours[1..] {
            *colour = readable(*colour, ON_LIGHT.readable);
        }
        palette
    }

    /// What its colours tell.
    pub fn colouring(&self) -> Colouring {
        self.colouring
    }

    /// The colour of tone 0.
    pub fn ground(&self) -> Background {
        Background(self.colours[0])
    }

    /// Each tone's colour, from 0.
    pub fn colours(&self) -> &[Rgb] {
        &self.colours
    }

    /// The tone that stands for several dots in a trail, if any of them is in one.
    pub fn trail_of(&self, tones: &[u8]) -> Option<u8> {
        let last = AGES.len() + TRAILS.len();
        let trails = tones.iter().filter(|tone| self.is_trail(**tone));
        let strength: usize = trails.map(|tone| last + 1 - usize::from(*tone)).sum();
        // Half of the dots are enough for a trail's full colour.
        let strength = strength.div_ceil(tones.len().div_ceil(2).max(1)).min(TRAILS.len());
        (strength > 0).then_some((last + 1 - strength) as u8)
    }

    /// Whether a tone is only the trace of a cell that died.
    pub fn is_trail(&self, tone: u8) -> bool {
        self.colouring == Colouring::Age && usize::from(tone) > AGES.len()
    }
}

fn rgb(hex: u32) -> Rgb {
    let [_, rgb @ ..] = hex.to_be_bytes();
    rgb
}

fn luma(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.map(f32::from);
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// A rule's colours are chosen for a black ground. This darkens or lightens those that the real
/// one would swallow.
fn readable(colour: Rgb, (least, most): (f32, f32)) -> Rgb {
    let luma = luma(colour);
    colour.map(f32::from).map(|channel| match luma {
        _ if luma > most => channel * most / luma,
        _ if luma < least => channel + (255.0 - channel) * (least - luma) / (255.0 - luma),
        _ => channel,
    } as u8)
}

#[cfg(test)]
mod tests {
    use life_engine::NoRuleFiles;

    use super::*;

    #[test]
    fn every_live_cell_stands_out_from_its_ground() {
        let solarized = [Background([0, 43, 54]), Background([253, 246, 227])];
        for ground in [Background::DARK, Background::LIGHT].into_iter().chain(solarized) {
            for rule in ["Life", "WireWorld", "LifeSuper", "345/2/4"] {
                let rule = Automaton::find(rule, &NoRuleFiles).unwrap();
                for colouring in [Colouring::Age, Colouring::Density, Colouring::State] {
                    let palette = Palette::new(colouring, &rule, ground);
                    let live =
                        (1..).zip(&palette.colours[1..]).filter(|it| !palette.is_trail(it.0));
                    for (tone, colour) in live {
                        let contrast = (luma(*colour) - luma(ground.0)).abs();
                        assert!(contrast > 25.0, "{rule} {colouring:?} {tone} on {ground:?}");
                    }
                }
            }
        }
    }
}
