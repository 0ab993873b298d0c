//! The menus before a game.

use game::{Message, Text, message};
use words::{Category, Chooser, Offer};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Start {
    Words(Category),
    Categories,
    Typed,
    Duel,
    File,
}

pub(crate) fn sources(category: Category) -> Chooser<Start> {
    let words = match category {
        Category::All => message!("Drawn from the built-in words", "Sorteada da lista do jogo"),
        _ => Message::from(category.label()),
    };
    let offers = vec![
        Offer::new(Start::Words(category), words, help(category)),
        Offer::new(
            Start::Categories,
            Text::new("Drawn from one category…", "Sorteada de uma categoria…"),
            Text::new(
                "Animals, food, countries and more.",
                "Animais, comida, países e muito mais.",
            ),
        ),
        Offer::typed(Start::Typed),
        Offer::new(
            Start::Duel,
            Text::new("Two players, taking turns", "Duas pessoas, uma desafia a outra"),
            Text::new(
                "Each sets a word for the other, with a running score.",
                "Cada uma escolhe uma palavra para a outra, com placar.",
            ),
        ),
        Offer::file(Start::File),
    ];
    Chooser::new(Text::new("Where does the word come from?", "De onde vem a palavra?"), offers)
}

pub(crate) fn categories() -> Chooser<Start> {
    let offer =
        |&category| Offer::new(Start::Words(category), Category::label(category), help(category));
    Chooser::new(
        Text::new("Which category?", "Qual categoria?"),
        Category::EACH.iter().map(offer).collect(),
    )
}

fn help(category: Category) -> Text {
    match category {
        Category::All => Text::new(
            "Words of every category. How many can you solve in a row?",
            "Palavras de todas as categorias. Quantas seguidas você acerta?",
        ),
        _ => Text::new(
            "One category is practice: it sets no records.",
            "Uma só categoria é treino: não vale recorde.",
        ),
    }
}
