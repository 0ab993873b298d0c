//! How Life describes itself to the launcher.

use game::{About, Better, Choice, Figure, FileArgument, FileUse, Hue, Keep, Text, Unit};
use life_engine::MAX_FILE_BYTES;

use super::{medals, settings};

pub(crate) const ABOUT: About = About::new(
    "life",
    Text::new("Game of Life", "Jogo da Vida"),
    Text::new("Draw cells and watch them live", "Desenhe células e veja-as viver"),
    RULES,
    Hue::Green,
)
.settings(settings::ALL)
.file(FILE)
.library(settings::RULES.id)
.daily()
.race(
    &[],
    Text::new(
        "Everyone gets the same puzzles. Solve the most, in the fewest moves.",
        "Os desafios são os mesmos para todos. Resolva mais, com menos jogadas.",
    ),
)
.levels(&[PUZZLE])
.figures(FIGURES)
.medals(medals::ALL)
.keep(Keep::Documents { ignoring: NOT_THE_WORK });

/// The keys that can differ between two saves of the same work.
const NOT_THE_WORK: &[&str] = &["file", "view", "speed", "editor"];

/// The level of the daily puzzle, which is the only game of Life that ends.
pub(crate) const PUZZLE: Choice = Choice::new("puzzle", Text::new("Vanishing act", "Sumiço"));

const MOVES: Text = Text::new("Moves", "Jogadas");
const BOARDS: Text = Text::new("Boards", "Quadros");
const FIGURES: &[Figure] = &[
    Figure::new("moves", MOVES, Unit::Count(MOVES)).better(Better::Lower),
    Figure::new("time", Text::new("Time", "Tempo"), Unit::Milliseconds).better(Better::Lower),
    Figure::new("boards", BOARDS, Unit::Count(BOARDS)),
];

const RULES: Text = Text::new(
    "The world is a grid of cells, each alive or dead, and each with eight neighbours.\n\
     A live cell with two or three live neighbours lives on. With fewer or more, it dies.\n\
     A dead cell with exactly three live neighbours is born.\n\
     Nobody wins: draw some cells with {toggle-cell} or the mouse, press {run}, and see what they \
     become. {patterns} opens a library of famous patterns, and {actions} shows everything \
     that you can do.",
    "O mundo é uma grade de células, vivas ou mortas, cada uma com oito vizinhas.\n\
     Uma célula viva com duas ou três vizinhas vivas continua viva. Com menos ou mais, morre.\n\
     Uma célula morta com exatamente três vizinhas vivas nasce.\n\
     Ninguém vence: desenhe células com {toggle-cell} ou com o mouse, aperte {run} e veja no que \
     elas se transformam. {patterns} abre uma biblioteca de padrões famosos, e {actions} \
     mostra tudo o que dá para fazer.",
);

const FILE: FileArgument = FileArgument {
    flag: None,
    help: Text::new(
        "A pattern (RLE, plaintext, Life 1.05, Life 1.06, MCell or macrocell, gzipped or not) or \
         a saved world; or a folder to browse",
        "Um padrão (RLE, plaintext, Life 1.05, Life 1.06, MCell ou macrocell, com ou sem gzip) ou \
         um mundo salvo; ou uma pasta para explorar",
    ),
    max_bytes: MAX_FILE_BYTES as u64,
    usage: FileUse::AtStart,
};
