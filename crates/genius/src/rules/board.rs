//! The parts of the toy.

/// The position of the board's switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Players {
    One,
    Two,
}

impl Players {
    pub(crate) fn seats(self) -> &'static [Seat] {
        match self {
            Self::One => &[Seat::One],
            Self::Two => &Seat::ALL,
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// A player's side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    One,
    Two,
}

impl Seat {
    pub(crate) const ALL: [Self; 2] = [Self::One, Self::Two];

    pub(crate) fn number(self) -> u8 {
        self as u8 + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lamp {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Lamp {
    /// Clockwise from the left.
    pub(crate) const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];
}

/// One of the board's eight lamps, with its button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pad {
    pub(crate) seat: Seat,
    pub(crate) lamp: Lamp,
}
