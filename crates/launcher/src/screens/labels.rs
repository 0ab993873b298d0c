//! Names and footer entries that several screens share.

use game::host::Hint;
use game::{Key, Text};

pub(super) const NEW_GAME: Text = Text::new("New game", "Novo jogo");
pub(super) const SAVED_GAMES: Text = Text::new("Saved games", "Jogos salvos");
pub(super) const SETTINGS: Text = Text::new("Settings", "Ajustes");
pub(super) const KEYS: Text = Text::new("Keys", "Teclas");
pub(super) const RECORDS: Text = Text::new("Records", "Recordes");
pub(super) const STATISTICS: Text = Text::new("Statistics", "Estatísticas");
pub(super) const HISTORY: Text = Text::new("History", "Histórico");
pub(super) const MEDALS: Text = Text::new("Medals", "Medalhas");
pub(crate) const DAILY: Text = Text::new("Daily challenge", "Desafio do dia");
pub(super) const TOGETHER: Text = Text::new("Play together", "Jogar juntos");
pub(super) const HOW_TO_PLAY: Text = Text::new("How to play", "Como jogar");
pub(super) const RESTORE: Text = Text::new("Restore defaults", "Restaurar padrões");
pub(super) const RENAME: Text = Text::new("Rename", "Renomear");
pub(super) const REPLACE: Text = Text::new("Replace", "Substituir");
pub(super) const REMOVE: Text = Text::new("Remove", "Remover");
pub(super) const DELETE: Text = Text::new("Delete", "Apagar");
pub(crate) const EXPORT: Text = Text::new("Export", "Exportar");
pub(super) const OPEN_FILE: Text = Text::new("Open a file", "Abrir arquivo");
pub(super) const BACK: Text = Text::new("Back", "Voltar");
pub(super) const CANCEL: Text = Text::new("Cancel", "Cancelar");
pub(super) const QUIT: Text = Text::new("Quit", "Sair");
pub(super) const OK: Text = Text::same("OK");

pub(super) const CHOOSE: Text = Text::new("choose", "escolher");
pub(super) const SCROLL: [Hint; 2] = up_down(Text::new("scroll", "rolar"));
pub(super) const UP_DOWN: [Hint; 2] = up_down(CHOOSE);
pub(super) const ESC_BACK: Hint = Hint::new(&[Key::Esc], Text::new("back", "voltar"));
pub(super) const ESC_CANCEL: Hint = Hint::new(&[Key::Esc], Text::new("cancel", "cancelar"));
pub(super) const WATCH: Hint = enter("replay", "replay");
pub(super) const SELECT: Hint = enter("select", "confirmar");
pub(super) const D_DELETE: Hint = Hint::new(&[Key::Char('d')], Text::new("delete", "apagar"));
pub(super) const D_REMOVE: Hint = Hint::new(&[Key::Char('d')], Text::new("remove", "remover"));
pub(super) const R_RENAME: Hint = Hint::new(&[Key::Char('r')], Text::new("rename", "renomear"));

pub(super) const fn enter(en: &'static str, pt: &'static str) -> Hint {
    Hint::new(&[Key::Enter], Text::new(en, pt))
}

pub(super) const fn left_right(label: Text) -> [Hint; 2] {
    [Hint::new(&[Key::Left], label), Hint::new(&[Key::Right], label)]
}

const fn up_down(label: Text) -> [Hint; 2] {
    [Hint::new(&[Key::Up], label), Hint::new(&[Key::Down], label)]
}
