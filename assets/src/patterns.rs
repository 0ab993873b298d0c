//! The Life patterns of the library.

macro_rules! patterns {
    ($($id:literal)*) => {
        &[$(($id, include_str!(concat!("../patterns/", $id, ".rle")))),*]
    };
}

/// Each pattern's id, which is the name of its file, and its RLE.
pub const ALL: &[(&str, &str)] = patterns! {
    "acorn" "b-heptomino" "beacon" "beehive" "blinker" "blinker-puffer" "block" "boat"
    "canada-goose" "century" "clock" "copperhead" "dart" "diehard" "eater" "figure-eight"
    "five-by-five-growth" "fumarole" "galaxy" "glider" "gosper-gun" "heavyweight-spaceship"
    "herschel" "lightweight-spaceship" "loaf" "loafer" "middleweight-spaceship" "mold" "octagon"
    "one-line-growth" "pentadecathlon" "pi-heptomino" "pond" "pulsar" "queen-bee-shuttle"
    "r-pentomino" "rabbits" "schick-engine" "ship" "simkin-gun" "snake" "ten-cell-growth"
    "thunderbird" "toad" "tub" "tumbler" "twin-bees-shuttle" "unix" "weekender"
};
