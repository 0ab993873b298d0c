//! What Hangman tells the launcher about itself.

use game::{About, Better, Hue, Kind, RecordTable, Setting, Text, Unit};
use serde::Deserialize;
use words::{Category, Options};

pub(crate) const ABOUT: About = About::new(
    "hangman",
    Text::new("Hangman", "Forca"),
    Text::new("Find the word, letter by letter", "Ache a palavra, letra por letra"),
    Text::new(
        "Find the hidden word or phrase before the drawing is complete.\n\
         Type a letter to fill in all its places. Case and accents do not matter. A letter that is \
         not there is a miss; a repeated one costs nothing.\n\
         Enter starts a guess at the whole phrase. A wrong guess is one miss. Tab shows the hint.\n\
         When two players take turns, a word scores for whoever finds it, and otherwise for \
         whoever set it.\n\
         The record is the longest winning streak on all the built-in words, at default settings. \
         A word that you begin and leave for a new game ends the streak.",
        "Descubra a palavra ou frase escondida antes que o desenho se complete.\n\
         Digite uma letra para preencher todos os lugares dela. Maiúsculas e acentos não importam. \
         Uma letra que não aparece é um erro; uma repetida não custa nada.\n\
         Enter começa um palpite para a frase inteira. Um palpite errado é um erro. Tab mostra a \
         dica.\n\
         Quando duas pessoas se revezam, a palavra vale um ponto para quem a descobre; se ela não \
         for descoberta, o ponto é de quem a escolheu.\n\
         O recorde é a maior sequência de vitórias com todas as palavras do jogo, nos ajustes \
         padrão. Começar uma palavra e largá-la por um novo jogo encerra a sequência.",
    ),
    Hue::Orange,
)
.settings(&[Options::ATTEMPTS, CATEGORY, Options::ORDER, Options::LIST_LANGUAGE])
.records(&[STREAK])
.file(Options::LIST);

const CATEGORY: Setting = Setting::new(
    "category",
    Text::new("Category", "Categoria"),
    Text::new(
        "The built-in words that a new game offers first.",
        "As palavras que um novo jogo oferece primeiro.",
    ),
    Kind::Choice { choices: Category::CHOICES, default: "all" },
);

pub(crate) const STREAK: RecordTable = RecordTable {
    id: "streak",
    title: Text::new("Longest streak", "Maior sequência"),
    unit: Unit::Count(Text::new("Words", "Palavras")),
    better: Better::Higher,
};

/// Hangman's settings.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Settings {
    pub(crate) category: Category,
    #[serde(flatten)]
    pub(crate) options: Options,
}
