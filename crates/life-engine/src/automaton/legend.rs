//! The names and colours of a rule's states.

use super::marks::Marks;

pub(super) type Colour = [u8; 3];

#[derive(Debug)]
pub(super) struct Legend(Vec<Entry>);

#[derive(Clone, Debug, Default)]
struct Entry {
    name: Option<String>,
    colour: Option<Colour>,
}

/// History has the first seven, in the hues that its users know, and shades that the
/// colour-blind can tell apart.
const TRAILS: [(&str, u32); 25] = [
    ("on", 0x00_d7_af),
    ("trail", 0x00_5f_af),
    ("marked on", 0xaf_af_ff),
    ("marked off", 0xd7_00_00),
    ("start", 0xff_af_00),
    ("boundary", 0x76_76_76),
    ("on, ends trails", 0xf0_50_9b),
    ("off, ends trails", 0x8a_3a_b0),
    ("on, trail 2", 0x58_b7_f0),
    ("trail 2", 0x55_68_8f),
    ("on, trail 3", 0x2f_c9_4f),
    ("trail 3", 0x1f_74_72),
    ("on, no trail 1", 0xc8_c8_c8),
    ("vanishing label", 0xf0_60_3f),
    ("on, no trail 2", 0xf2_91_80),
    ("removable label", 0xb8_6a_6a),
    ("on, no trail 3", 0xf5_92_1e),
    ("label 1", 0xc9_b1_83),
    ("on, no trail 4", 0x1e_d2_f0),
    ("label 2", 0xa0_a3_ad),
    ("on, no trail 5", 0xa6_d0_33),
    ("label 3", 0xd9_a3_b4),
    ("on, no trail 6", 0x5f_f0_6e),
    ("hidden label", 0x3b_3b_47),
    ("on, no trail 7", 0xe0_28_7f),
];

const ROLES: [(&str, u32); 20] = [
    ("on", 0x2f_c9_4f),
    ("killer on", 0x1e_d2_f0),
    ("killer off", 0xd6_3a_33),
    ("eternal on", 0xc8_c8_c8),
    ("eternal off", 0x55_55_55),
    ("blinking killer on", 0xe0_3f_e0),
    ("blinking killer off", 0x6d_2a_8a),
    ("egg on", 0xe6_d2_19),
    ("egg off", 0xb8_90_1a),
    ("blinking on", 0x2a_9c_48),
    ("blinking off", 0x1d_63_33),
    ("blinking egg on", 0xf5_92_1e),
    ("blinking egg off", 0xa8_5c_14),
    ("inverter", 0x3a_5c_e6),
    ("catalyst", 0xa0_a3_ad),
    ("catalyst killer", 0x7d_7d_7d),
    ("on for births", 0xf0_a0_c0),
    ("off for births", 0x96_2d_78),
    ("blinking, on for births", 0x62_b5_b5),
    ("blinking, off for births", 0x1f_74_72),
];

impl Legend {
    /// Two states are left to the theme. More fade from a warm colour to a cold one.
    pub(super) fn fading(states: u16) -> Self {
        let mut legend = Self(vec![Entry::default(); states.into()]);
        if states > 2 {
            legend.fade(&[[0xf2, 0xb7, 0x1d], [0xe0, 0x45, 0x3a], [0x5a, 0x48, 0xc2]]);
        }
        legend
    }

    /// States that have no order get hues far from those next to them. The first ones stay apart
    /// for the colour-blind.
    pub(super) fn assorted(states: u16) -> Self {
        const FIRST: [Colour; 7] = [
            [255, 175, 0],
            [0, 135, 255],
            [215, 0, 0],
            [0, 215, 175],
            [175, 175, 255],
            [108, 108, 108],
            [135, 0, 175],
        ];
        const GOLDEN_TURN: usize = 587;
        let mut legend = Self(vec![Entry::default(); states.into()]);
        if states > 2 {
            for (state, entry) in legend.0.iter_mut().enumerate().skip(1) {
                let hue = (state * GOLDEN_TURN % 1536) as i32;
                let channel = |peak: i32| {
                    let away = ((hue - peak).rem_euclid(1536) - 768).abs();
                    (50 + (away - 256).clamp(0, 256) * 180 / 256) as u8
                };
                entry.colour =
                    Some(FIRST.get(state - 1).copied().unwrap_or([0, 512, 1024].map(channel)));
            }
        }
        legend
    }

    pub(super) fn of_marks(marks: Marks) -> Self {
        let known: &[_] = if marks == Marks::Investigator { &ROLES } else { &TRAILS };
        let entries = known.iter().map(|&(name, colour)| {
            let [_, colour @ ..] = colour.to_be_bytes();
            Entry { name: Some(name.into()), colour: Some(colour) }
        });
        let off = Entry { name: Some("off".into()), colour: None };
        Self([off].into_iter().chain(entries).take(marks.states().into()).collect())
    }

    /// Colours the states from 1 on evenly along two or more stops.
    pub(super) fn fade(&mut self, stops: &[Colour]) {
        let last = self.0.len().saturating_sub(2).max(1);
        for (step, entry) in self.0.iter_mut().skip(1).enumerate() {
            let along = step * (stops.len() - 1);
            let (stop, part) = (along / last, along % last);
            let (from, to) = (stops[stop], stops[stop + usize::from(part > 0)]);
            let mix = |c: usize| usize::from(from[c]) * (last - part) + usize::from(to[c]) * part;
            entry.colour = Some([0, 1, 2].map(|channel| (mix(channel) / last) as u8));
        }
    }

    /// A state that the rule lacks is ignored, here and in [`Self::set_colour`].
    pub(super) fn set_name(&mut self, state: u8, name: String) {
        if let Some(entry) = self.0.get_mut(usize::from(state)) {
            entry.name = Some(name);
        }
    }

    pub(super) fn set_colour(&mut self, state: u8, colour: Colour) {
        if let Some(entry) = self.0.get_mut(usize::from(state)) {
            entry.colour = Some(colour);
        }
    }

    pub(super) fn name(&self, state: u8) -> Option<&str> {
        self.0.get(usize::from(state))?.name.as_deref()
    }

    pub(super) fn colour(&self, state: u8) -> Option<Colour> {
        self.0.get(usize::from(state))?.colour
    }
}
