//! What Hangman tells the launcher about itself.

use game::{
    About, Better, Choice, Figure, Hue, Kind, LessonKind, Medal, RecordTable, Setting, Text, Unit,
};
use serde::Deserialize;
use words::lesson::{SPELLING, TeamOptions};
use words::prepared::{SPELLING_LESSON, lessons};
use words::{Category, Options, history};

pub(crate) const ABOUT: About = About::new(
    "hangman",
    Text::new("Hangman", "Forca"),
    Text::new("Find the word, letter by letter", "Ache a palavra, letra por letra"),
    Text::new(
        "Find the hidden word or phrase before your attempts run out.\n\
         Type a letter to fill in all its places. Case and accents do not matter. A letter that is \
         not there is a miss; a repeated one costs nothing.\n\
         {guess} starts a guess at the whole phrase. A wrong guess is one miss. {hint} shows the hint.\n\
         When two players take turns, a word scores for whoever finds it, and otherwise for \
         whoever set it. The most points win.\n\
         {lesson} opens the lesson's menu: teams, spelling, balloons for the gallows, and a report. \
         A team scores a point for each attempt that it has left.\n\
         The record is the longest winning streak on all the built-in words, at default settings. \
         It goes on from game to game, until a word is lost or given up.",
        "Descubra a palavra ou frase escondida antes que as chances acabem.\n\
         Digite uma letra para preencher todos os lugares dela. Maiúsculas e acentos não importam. \
         Uma letra que não aparece é um erro; uma repetida não custa nada.\n\
         {guess} começa um palpite para a frase inteira. Um palpite errado é um erro. {hint} mostra a \
         dica.\n\
         Quando duas pessoas se revezam, a palavra vale um ponto para quem a descobre; se ela não \
         for descoberta, o ponto é de quem a escolheu. Vence quem fizer mais pontos.\n\
         {lesson} abre o menu da aula: equipes, ditado, balões no lugar da forca e relatório. A equipe \
         ganha um ponto por chance que sobrar.\n\
         O recorde é a maior sequência de acertos com todas as palavras do jogo, nos ajustes \
         padrão. Ela segue de um jogo para outro, até você errar ou pular uma palavra.",
    ),
    Hue::Orange,
)
.settings(&[Options::ATTEMPTS, CATEGORY, Options::ORDER, Options::LIST_LANGUAGE, DRAWING, SPELLING, TeamOptions::TEAMS, TeamOptions::ROUNDS_OF_TEAMS])
.records(&[STREAK])
.file(words::LIST)
.file_reading(words::READING)
.library(words::KEPT_LISTS)
.keeps_files()
.types_letters()
.levels(&LEVELS)
.figures(&[history::MISSES, TRIED])
.medals(&[VOWELS_FIRST, NO_MISS, WHOLE_WORD, NO_HINT, OTHER_LANGUAGE, TEN_IN_A_ROW])
.race(&[CATEGORY.id, Options::ATTEMPTS.id], Text::new("Everyone gets the same five words. Solve the most, with the fewest misses.", "São as mesmas cinco palavras para todos. Acerte mais, com menos erros."))
.personal(&[DRAWING.id])
.lessons(lessons(&[LESSON, SPELLING_LESSON]))
.daily();

const LESSON: LessonKind = LessonKind {
    choice: Choice::new("hangman", Text::new("Hangman", "Forca")),
    can_be_dictated: false,
};

const CATEGORY: Setting = Setting::new(
    "category",
    Text::new("Category", "Categoria"),
    Text::new(
        "The built-in words that a new game offers first.",
        "As palavras que um novo jogo oferece primeiro.",
    ),
    Kind::Choice { choices: Category::CHOICES, default: "all" },
)
.for_new_games();

pub(crate) const DRAWING: Setting = Setting::new(
    "drawing",
    Text::new("Drawing", "Desenho"),
    Text::new(
        "What counts the misses: a gallows, or balloons that pop.",
        "O que conta os erros: uma forca, ou balões que estouram.",
    ),
    Kind::Choice {
        choices: &[
            Choice::new("gallows", Text::new("Gallows", "Forca")),
            Choice::new("balloons", Text::new("Balloons", "Balões")),
        ],
        default: "gallows",
    },
);

pub(crate) const STREAK: RecordTable = RecordTable {
    id: "streak",
    title: Text::new("Longest streak", "Maior sequência"),
    unit: Unit::Count(Text::new("Words", "Palavras")),
    better: Better::Higher,
};

pub(crate) const DUEL: Choice = Choice::new("duel", Text::new("Two players", "Duas pessoas"));

/// Of the entry that each player gets for a whole duel.
pub(crate) const WHOLE_DUEL: Choice =
    Choice::new("duel-result", Text::new("Whole duels", "Duelos inteiros"));

/// The categories, then those of typed phrases.
const LEVELS: [Choice; Category::CHOICES.len() + 3] = {
    let mut levels = [WHOLE_DUEL; _];
    let (categories, typed) = levels.split_at_mut(Category::CHOICES.len());
    categories.copy_from_slice(Category::CHOICES);
    (typed[0], typed[1]) = (history::TYPED, DUEL);
    levels
};

const TRIED_TITLE: Text = Text::new("Letters tried", "Letras tentadas");
pub(crate) const TRIED: Figure = Figure::new("tried", TRIED_TITLE, Unit::Count(TRIED_TITLE));

pub(crate) const VOWELS_FIRST: Medal = Medal::new(
    "vowels-first",
    Text::new("Vowels first", "Primeiro as vogais"),
    Text::new(
        "Solve three built-in words after starting with three vowels.",
        "Acerte três palavras do jogo começando por três vogais.",
    ),
)
.goal(3);
pub(crate) const NO_MISS: Medal = Medal::new(
    "no-miss",
    Text::new("Not a scratch", "Sem um arranhão"),
    Text::new(
        "Solve four built-in words without a miss.",
        "Acerte quatro palavras do jogo sem nenhum erro.",
    ),
)
.goal(4);
pub(crate) const WHOLE_WORD: Medal = Medal::new(
    "whole-word",
    Text::new("Reading the blanks", "Lendo as lacunas"),
    Text::new(
        "Guess seven built-in words whole, with half of each still blank.",
        "Adivinhe sete palavras do jogo com metade das letras em branco.",
    ),
)
.goal(7);
pub(crate) const NO_HINT: Medal = Medal::new(
    "no-hint",
    Text::new("On my own", "Por conta própria"),
    Text::new(
        "Solve twenty built-in words without their hints.",
        "Acerte vinte palavras do jogo sem ver a dica.",
    ),
)
.goal(20);
pub(crate) const OTHER_LANGUAGE: Medal = Medal::new(
    "other-language",
    Text::new("Two languages", "Dois idiomas"),
    Text::new(
        "Change the list language in the settings, and solve five words.",
        "Mude o idioma da lista nos ajustes e acerte cinco palavras.",
    ),
)
.goal(5);
pub(crate) const TEN_IN_A_ROW: Medal = Medal::new(
    "ten-in-a-row",
    Text::new("Ten in a row", "Dez seguidas"),
    Text::new("Build a streak of ten words.", "Faça uma sequência de dez palavras."),
)
.goal(10);

/// The settings that are Hangman's own.
#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub(crate) category: Category,
    pub(crate) drawing: Drawing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Drawing {
    Gallows,
    Balloons,
}
