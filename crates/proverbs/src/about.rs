//! What Proverbs tells the launcher about itself.

use game::{About, Better, Hue, Kind, RecordTable, Setting, Text, Unit};
use serde::Deserialize;
use words::Options;

pub(crate) const ABOUT: About = About::new(
    "proverbs",
    Text::new("Proverbs", "Provérbios"),
    Text::new("Buy letters, bet on the saying", "Compre letras, aposte no ditado"),
    Text::new(
        "Find each hidden proverb, and keep your balance from turning negative.\n\
         Type or click a letter to buy it: AEIOUNRST cost 5, CDHLMP 10, and any other 15. You pay only if \
         it is there. If it is not, it uses an attempt.\n\
         The stake is the price of the letters still hidden. Enter starts a guess: a right one \
         wins the stake, and a wrong one loses it and uses an attempt. Buying the last letter \
         solves the proverb, with no reward.\n\
         Running out of attempts loses the proverb, at no further cost. The game ends when the \
         balance turns negative or you give up.\n\
         The record is the balance after the first ten built-in proverbs, at default settings.",
        "Descubra cada provérbio escondido sem deixar o saldo ficar negativo.\n\
         Digite uma letra, ou clique nela, para comprá-la: AEIOUNRST custam 5, CDHLMP 10, e as outras 15. Você só \
         paga se ela aparecer. Se não aparecer, gasta uma tentativa.\n\
         A aposta é o preço das letras ainda escondidas. Enter começa um palpite: se acertar, você \
         ganha a aposta; se errar, perde a aposta e uma tentativa. Comprar a última letra resolve \
         o provérbio, sem prêmio.\n\
         Se as tentativas acabam, você perde o provérbio, mas não paga nada. O jogo termina quando \
         o saldo fica negativo ou você desiste.\n\
         O recorde é o saldo após os dez primeiros provérbios do jogo, nos ajustes padrão.",
    ),
    Hue::Yellow,
)
.settings(&[BALANCE, Options::ATTEMPTS, Options::ORDER, Options::LIST_LANGUAGE])
.records(&[AFTER_TEN])
.file(Options::LIST);

pub(crate) const DEFAULT_BALANCE: i32 = 200;

const BALANCE: Setting = Setting::new(
    "balance",
    Text::new("Starting balance", "Saldo inicial"),
    Text::new("The money that a new game starts with.", "O dinheiro com que um novo jogo começa."),
    Kind::number(0, 100_000, DEFAULT_BALANCE as i64),
);

pub(crate) const AFTER_TEN: RecordTable = RecordTable {
    id: "ten-proverbs",
    title: Text::new("After ten proverbs", "Após dez provérbios"),
    unit: Unit::Count(Text::new("Balance", "Saldo")),
    better: Better::Higher,
};

/// The settings of Proverbs.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Settings {
    pub(crate) balance: i32,
    #[serde(flatten)]
    pub(crate) options: Options,
}
