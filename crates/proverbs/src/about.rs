//! What Proverbs tells the launcher about itself.

use game::{
    About, Better, Choice, Figure, Hue, Kind, LessonKind, Medal, RecordTable, Setting, Text, Unit,
};
use serde::Deserialize;
use words::lesson::TeamOptions;
use words::prepared::lessons;
use words::{Climb, Level, Options, history};

pub(crate) const ABOUT: About = About::new(
    "proverbs",
    Text::new("Proverbs", "Provérbios"),
    Text::new("Buy letters, bet on the saying", "Compre letras, arrisque a frase"),
    Text::new(
        "Find each hidden proverb, and keep your balance from turning negative.\n\
         Type or click a letter to buy it: AEIOUNRST cost 5, CDHLMP 10, and any other 15. You pay only if \
         it is there. If it is not, it uses an attempt.\n\
         The stake is the price of the letters still hidden. {guess} starts a guess: a right one \
         wins the stake, and a wrong one loses it and uses an attempt. Buying the last letter \
         solves the proverb, with no reward.\n\
         {hint} shows the meaning, for 30. {skip} skips the proverb, for 15, and running out of \
         attempts costs the same. The game ends when the balance turns negative, or with {give-up}.\n\
         The record is the balance after ten built-in proverbs, from easy to hard, at default \
         settings. {lesson} opens the lesson's menu: teams, levels and a report.",
        "Descubra cada provérbio escondido sem deixar o saldo ficar negativo.\n\
         Digite uma letra, ou clique nela, para comprá-la: AEIOUNRST custam 5, CDHLMP 10, e as outras 15. Você só \
         paga se ela aparecer. Se não aparecer, gasta uma chance.\n\
         A aposta é o preço das letras ainda escondidas. {guess} começa um palpite: se acertar, você \
         ganha a aposta; se errar, perde a aposta e uma chance. Comprar a última letra resolve \
         o provérbio, sem prêmio.\n\
         {hint} mostra o significado, por 30. {skip} pula o provérbio, por 15, e ficar sem chances \
         custa o mesmo. O jogo termina quando o saldo fica negativo, ou com {give-up}.\n\
         O recorde é o saldo depois de dez provérbios do jogo, do fácil ao difícil, nos ajustes \
         padrão. {lesson} abre o menu da aula: equipes, níveis e relatório.",
    ),
    Hue::Yellow,
)
.settings(&[BALANCE, Options::ATTEMPTS, Options::ORDER, Options::LIST_LANGUAGE, LEVEL, TeamOptions::TEAMS, TeamOptions::ROUNDS_OF_TEAMS])
.records(&[AFTER_TEN, AFTER_TEN_FREE])
.file(words::LIST)
.file_reading(words::READING)
.library(words::KEPT_LISTS)
.keeps_files()
.types_letters()
.levels(&[EASY, MEDIUM, HARD, history::PROVERBS, history::TYPED])
.figures(&[WINNINGS, BOUGHT, history::MISSES, BALANCE_AFTER])
.medals(&[CHEAP_LETTERS, THREE_LETTERS, HIGH_STAKE, NO_MEANING, OTHER_LANGUAGE, DOUBLED])
.race(&[BALANCE.id, Options::ATTEMPTS.id], Text::new("Everyone gets the same three proverbs. The highest balance wins.", "São os mesmos três provérbios para todos. Vence o maior saldo."))
.lessons(lessons(&[LESSON]))
.daily();

const LESSON: LessonKind = LessonKind {
    choice: Choice::new("proverbs", Text::new("Proverbs", "Provérbios")),
    can_be_dictated: false,
};

pub(crate) const BALANCE: Setting = Setting::new(
    "balance",
    Text::new("Starting balance", "Saldo inicial"),
    Text::new("The money that a new game starts with.", "O dinheiro com que um novo jogo começa."),
    Kind::number(0, 100_000, 200),
);

const EASY: Choice = Level::Easy.choice();
const MEDIUM: Choice = Level::Medium.choice();
const HARD: Choice = Level::Hard.choice();
pub(crate) const RISING: Choice =
    Choice::new("rising", Text::new("From easy to hard", "Do fácil ao difícil"));

pub(crate) const LEVEL: Setting = Setting::new(
    "level",
    Text::new("Level", "Nível"),
    Text::new(
        "The built-in proverbs go from short, common ones to rare ones. One level alone sets no record.",
        "Os provérbios do jogo vão dos curtos e conhecidos aos raros. Um só nível não vale recorde.",
    ),
    Kind::Choice { choices: &[RISING, EASY, MEDIUM, HARD], default: RISING.id },
);

pub(crate) const AFTER_TEN: RecordTable = RecordTable {
    id: "ten-proverbs-priced",
    title: Text::new("After ten proverbs", "Após dez provérbios"),
    unit: Unit::Count(Text::new("Balance", "Saldo")),
    better: Better::Higher,
};

/// Of the games in which the hint and the skip were free. Nothing is added to it.
const AFTER_TEN_FREE: RecordTable = RecordTable {
    id: "ten-proverbs",
    title: Text::new("After ten proverbs, old prices", "Após dez provérbios, preços antigos"),
    ..AFTER_TEN
};

const WINNINGS_TITLE: Text = Text::new("Winnings", "Lucro");
pub(crate) const WINNINGS: Figure =
    Figure::new("winnings", WINNINGS_TITLE, Unit::Count(WINNINGS_TITLE)).better(Better::Higher);
const BOUGHT_TITLE: Text = Text::new("Letters bought", "Letras compradas");
pub(crate) const BOUGHT: Figure = Figure::new("bought", BOUGHT_TITLE, Unit::Count(BOUGHT_TITLE));
const BALANCE_AFTER_TITLE: Text = Text::new("Balance", "Saldo");
pub(crate) const BALANCE_AFTER: Figure =
    Figure::new("balance", BALANCE_AFTER_TITLE, Unit::Count(BALANCE_AFTER_TITLE));

pub(crate) const CHEAP_LETTERS: Medal = Medal::new(
    "cheap-letters",
    Text::new("Bargain hunter", "Pechincha"),
    Text::new(
        "Guess two built-in proverbs, buying only letters that cost 5.",
        "Acerte dois provérbios do jogo só com letras que custam 5.",
    ),
)
.goal(2);
pub(crate) const THREE_LETTERS: Medal = Medal::new(
    "three-letters",
    Text::new("Three are enough", "Três bastam"),
    Text::new(
        "Guess four built-in proverbs, each with at most three letters.",
        "Acerte quatro provérbios do jogo com até três letras cada.",
    ),
)
.goal(4);
pub(crate) const HIGH_STAKE: Medal = Medal::new(
    "high-stake",
    Text::new("High stakes", "Aposta alta"),
    Text::new(
        "Win a stake of 100 or more on six built-in proverbs.",
        "Ganhe uma aposta de 100 ou mais em seis provérbios do jogo.",
    ),
)
.goal(6);
pub(crate) const NO_MEANING: Medal = Medal::new(
    "no-meaning",
    Text::new("By heart", "De cor"),
    Text::new(
        "Guess fifteen built-in proverbs without seeing their meanings.",
        "Acerte quinze provérbios do jogo sem ver o significado.",
    ),
)
.goal(15);
pub(crate) const OTHER_LANGUAGE: Medal = Medal::new(
    "other-language",
    Text::new("Wisdom from abroad", "Sabedoria de fora"),
    Text::new(
        "Change the list language in the settings, and guess three.",
        "Mude o idioma da lista nos ajustes e acerte três provérbios.",
    ),
)
.goal(3);
pub(crate) const DOUBLED: Medal = Medal::new(
    "doubled",
    Text::new("Twice the money", "O dobro do saldo"),
    Text::new(
        "Have 400 or more after ten proverbs, at default settings.",
        "Tenha 400 ou mais após dez provérbios, nos ajustes padrão.",
    ),
);

/// The settings that are Proverbs' own.
#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub(crate) balance: i32,
    pub(crate) level: Climb,
}
