//! How Life describes itself to the launcher.

use game::{About, FileArgument, FileUse, Hue, Keep, Text};
use life_engine::MAX_FILE_BYTES;

use super::settings;

pub(crate) const ABOUT: About = About::new(
    "life",
    Text::new("Game of Life", "Jogo da Vida"),
    Text::new("Draw cells and watch them live", "Desenhe células e veja-as viver"),
    RULES,
    Hue::Green,
)
.settings(settings::ALL)
.file(FILE)
.keep(Keep::Creations { ignoring: NOT_THE_WORK });

/// The keys that can differ between two saves of the same work.
const NOT_THE_WORK: &[&str] = &["file", "view", "speed", "editor"];

const RULES: Text = Text::new(
    "The world is a grid of cells, each alive or dead, and each with eight neighbours.\n\
     A live cell with two or three live neighbours lives on. With fewer or more, it dies.\n\
     A dead cell with exactly three live neighbours is born.\n\
     Nobody wins: draw some cells with Enter or the mouse, press Space, and see what they become. \
     p opens a library of famous patterns, and Tab shows everything that you can do.",
    "O mundo é uma grade de células, vivas ou mortas, cada uma com oito vizinhas.\n\
     Uma célula viva com duas ou três vizinhas vivas continua viva. Com menos ou mais, morre.\n\
     Uma célula morta com exatamente três vizinhas vivas nasce.\n\
     Ninguém vence: desenhe células com Enter ou com o mouse, aperte Espaço e veja no que elas se \
     transformam. p abre uma biblioteca de padrões famosos, e Tab mostra tudo o que dá para fazer.",
);

const FILE: FileArgument = FileArgument {
    flag: None,
    help: Text::new(
        "A pattern (RLE, plaintext, Life 1.05, Life 1.06 or macrocell, gzipped or not) or a saved \
         world",
        "Um padrão (RLE, plaintext, Life 1.05, Life 1.06 ou macrocell, com ou sem gzip) ou um \
         mundo salvo",
    ),
    max_bytes: MAX_FILE_BYTES as u64,
    usage: FileUse::AtStart,
};
