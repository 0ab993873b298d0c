//! Life's medals, and the figures that they ask for.

use game::{Medal, Text};

pub(super) const ALL: &[Medal] =
    &[STILL_LIFE, TIME_TRAVEL, OTHER_LAWS, SMALL_SEED, OSCILLATOR, SPACESHIP, NO_WASTED_MOVE];

pub(crate) const STILL_CELLS: u128 = 6;
pub(crate) const STILL_LIFE: Medal = Medal::new(
    "still-life",
    Text::new("Standing still", "Firme e forte"),
    Text::new(
        "Draw a shape of 6 cells or more that never changes, and run it.",
        "Desenhe e rode uma forma de 6 células ou mais que nunca muda.",
    ),
);

pub(crate) const FAR_GENERATIONS: u64 = 1_000_000;
pub(crate) const TIME_TRAVEL: Medal = Medal::new(
    "time-travel",
    Text::new("Time traveller", "Viajante do tempo"),
    Text::new(
        "Keep a world alive for a million generations: you can jump there.",
        "Mantenha um mundo vivo por um milhão de gerações: dá para saltar.",
    ),
);

pub(crate) const OTHER_LAWS: Medal = Medal::new(
    "other-laws",
    Text::new("Other laws of nature", "Outras leis da natureza"),
    Text::new(
        "Run one world under four different rules.",
        "Rode um mesmo mundo com quatro regras diferentes.",
    ),
)
.goal(4);

pub(crate) const SEED_CELLS: u128 = 7;
pub(crate) const GROWN_CELLS: u128 = 100;
pub(crate) const SMALL_SEED: Medal = Medal::new(
    "small-seed",
    Text::new("From a small seed", "De grão em grão"),
    Text::new(
        "Draw 7 cells or fewer that grow to 100 under Life's own rule.",
        "Desenhe até 7 células que cheguem a 100 na regra da Vida.",
    ),
);

pub(crate) const LONG_PERIOD: u32 = 3;
pub(crate) const OSCILLATOR: Medal = Medal::new(
    "oscillator",
    Text::new("Beyond the blinker", "Além do pisca-pisca"),
    Text::new(
        "Draw something that becomes an oscillator of period 3 or more.",
        "Desenhe algo que vire um oscilador de período 3 ou mais.",
    ),
);

pub(crate) const SPACESHIP: Medal = Medal::new(
    "spaceship",
    Text::new("A spaceship of your own", "Sua própria nave"),
    Text::new(
        "Draw, cell by cell, something that travels on its own.",
        "Desenhe, célula por célula, algo que viaje sozinho.",
    ),
);

pub(crate) const NO_WASTED_MOVE: Medal = Medal::new(
    "no-wasted-move",
    Text::new("One step ahead", "Um passo à frente"),
    Text::new(
        "Solve a daily puzzle in six moves, the fewest possible.",
        "Resolva um desafio do dia em seis jogadas, o mínimo possível.",
    ),
);
