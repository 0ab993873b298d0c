//! The menu before a game.

use game::Text;
use words::{Chooser, Offer};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Start {
    BuiltIn,
    Typed,
    File,
}

pub(crate) fn sources() -> Chooser<Start> {
    let built_in = Offer::new(
        Start::BuiltIn,
        Text::new("Drawn from the traditional proverbs", "Sorteada dos provérbios tradicionais"),
        Text::new(
            "From easy to hard. How much can you have after ten?",
            "Do fácil ao difícil. Qual será o seu saldo depois de dez?",
        ),
    );
    let question = Text::new("Where does the phrase come from?", "De onde vem a frase?");
    Chooser::new(question, vec![built_in, Offer::typed(Start::Typed), Offer::file(Start::File)])
}
