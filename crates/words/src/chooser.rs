//! The first screen of a word game: where the phrases come from.

use game::widgets::{Menu, panel};
use game::{About, Context, Description, Input, Look, Message, Role, Service, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::{Action, Category, Collection, draw_large};

pub(crate) const NEW_LIST: Text = Text::new("Type or paste a list…", "Digitar ou colar uma lista…");

/// Where a game's phrases come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// A built-in list.
    BuiltIn(Collection),
    /// A category of words, which is yet to be chosen.
    Categories,
    /// Another player types them.
    Typed,
    /// Two players type them for each other.
    Duel,
    /// The player's own file.
    File,
    /// A list that is yet to be typed.
    Editor,
}

/// A menu under the game's name.
#[derive(Debug)]
pub struct Chooser {
    question: Text,
    offers: Vec<Offer>,
    menu: Menu,
}

/// One line of a [`Chooser`].
#[derive(Debug)]
pub struct Offer {
    value: Start,
    label: Message,
    help: Text,
}

impl Offer {
    /// A line that gives `value`, with a sentence to show while it is selected.
    pub fn new(value: Start, label: impl Into<Message>, help: Text) -> Self {
        Self { value, label: label.into(), help }
    }

    /// The line for a phrase that another player types.
    pub fn typed() -> Self {
        let help = Text::new(
            "One player types it in secret, and the others find it.",
            "Uma pessoa digita em segredo, e as outras descobrem.",
        );
        Self::new(
            Start::Typed,
            Text::new("Typed by another player", "Digitada por outra pessoa"),
            help,
        )
    }

    /// The line for built-in words.
    pub fn words(category: Category, label: impl Into<Message>) -> Self {
        let help = match category {
            Category::All => Text::new(
                "Words of every category. How many can you solve in a row?",
                "Palavras de todas as categorias. Quantas seguidas você acerta?",
            ),
            _ => Text::new(
                "One category is practice: it sets no records.",
                "Uma só categoria é treino: não vale recorde.",
            ),
        };
        Self::new(Start::BuiltIn(Collection::Words(category)), label, help)
    }

    /// The line for a list that is typed here.
    pub fn editor() -> Self {
        let help = Text::new(
            "It is kept by name, to play again. No file is needed.",
            "Ela fica guardada com um nome, para jogar de novo. Não precisa de arquivo.",
        );
        Self::new(Start::Editor, NEW_LIST, help)
    }

    /// The line for a list from a file.
    pub fn file() -> Self {
        let help = Text::new(
            "A list that you kept, a recent file, or any text, document or spreadsheet.",
            "Uma lista guardada, um arquivo recente, ou um texto, documento ou planilha.",
        );
        Self::new(
            Start::File,
            Text::new("My own list, from a file…", "Minha lista, de um arquivo…"),
            help,
        )
    }
}

impl Chooser {
    /// A menu with its first offer selected.
    pub fn new(question: Text, offers: Vec<Offer>) -> Self {
        Self { question, menu: Menu::new(offers.len()), offers }
    }

    pub(crate) fn of_categories() -> Self {
        let offers = Category::EACH.iter().map(|&it| Offer::words(it, it.label())).collect();
        Self::new(Text::new("Which category?", "Qual categoria?"), offers)
    }

    /// Takes an input, and returns what it chose.
    pub(crate) fn update<P>(
        &mut self,
        input: &Input<Action>,
        cx: &mut Context<P>,
    ) -> Option<Start> {
        let index = match *input {
            Input::Key(key) => self.menu.key_or_letter(key),
            Input::Pointer(pointer) => self.menu.pointer(pointer),
            Input::Action(Action::OpenFile) => {
                cx.ask(Service::OpenFile);
                None
            }
            _ => None,
        };
        self.offers.get(index?).map(|offer| offer.value)
    }

    pub(crate) fn describe(&self, out: &mut Description, look: &Look) {
        out.place(look.text(self.question));
        self.menu.describe(out, |index| self.offers[index].label.get(look.lang));
        out.more(|| self.offers.get(self.menu.selected()).map(|offer| look.text(offer.help)));
    }

    /// Draws the menu under the game's title.
    pub(crate) fn draw(&self, about: &About, area: Rect, buf: &mut Buffer, look: &Look) {
        const WIDTH: u16 = 48;
        let box_rows = self.offers.len() as u16 + 2;
        let title_rows = if area.height >= 36 { 13 } else { 7 };
        let column = paint::centered(area, area.width, title_rows + box_rows + 2);
        let title_rows = column.height.saturating_sub(box_rows + 2);
        let above = paint::part(column, 0, 0, column.width, title_rows);
        draw_large(look.text(about.title), above, buf, look, look.ink(about.hue));

        let band = paint::part(column, 0, title_rows, column.width, box_rows);
        let inside =
            panel(buf, paint::centered(band, WIDTH, box_rows), look.text(self.question), look);
        self.menu
            .draw(inside, buf, look, |index| Line::raw(self.offers[index].label.get(look.lang)));
        if let Some(offer) = self.offers.get(self.menu.selected()) {
            let help = Line::styled(look.text(offer.help), look.style(Role::Faint));
            paint::centered_line(buf, column, title_rows + box_rows + 1, help);
        }
    }
}
