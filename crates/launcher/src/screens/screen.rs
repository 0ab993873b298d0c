//! What a screen is: it reads a [`View`], and returns [`Command`]s.

use std::path::PathBuf;

use game::UserInput;
use game::host::{Cartridge, Hint, Session};
use game::widgets::Menu;
use game::{Description, Export, File, Key, Look, Message, Pointer, RecordTable, Tone, Value};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::query::{Answer, Query};
use crate::launch::{Launch, Source};
use crate::profile::PlayerChange;
use crate::profile::settings::{Section, Settings};
use crate::storage::{Overwrite, Player, Row, SavedGame, Store, Veil};

/// The columns for a row that is described: enough that nothing in it is cut.
pub(super) const UNCUT: u16 = 400;

/// One layer of what is on show.
pub(crate) trait Screen {
    fn draw(&self, buf: &mut Buffer, view: &View);

    /// Says in words what it draws. Its game and its subtitle have been said.
    fn describe(&self, out: &mut Description, view: &View);

    /// The keys for the footer.
    fn hints(&self, view: &View) -> Vec<Hint>;

    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        self.menu_key(key, view)
    }

    fn pointer(&mut self, pointer: Pointer, view: &View) -> Vec<Command> {
        let chosen = self.menu().and_then(|menu| menu.pointer(pointer));
        chosen.map(|row| self.choose_row(row, view)).unwrap_or_default()
    }

    /// The list that gets its keys and clicks by default.
    fn menu(&mut self) -> Option<&mut Menu> {
        None
    }

    /// A row of that list was chosen.
    fn choose_row(&mut self, _row: usize, _view: &View) -> Vec<Command> {
        Vec::new()
    }

    /// Esc closes the screen, and any other key goes to its list.
    fn menu_key(&mut self, key: Key, view: &View) -> Vec<Command> {
        if key == Key::Esc {
            return vec![Command::Close];
        }
        let chosen = self.menu().and_then(|menu| menu.key_or_letter(key));
        chosen.map(|row| self.choose_row(row, view)).unwrap_or_default()
    }

    fn paste(&mut self, _text: &str) -> Vec<Command> {
        Vec::new()
    }

    /// What it shows of the disk. It is neither drawn nor given input before the first answer, and
    /// gets another whenever that may be out of date.
    fn query(&self) -> Option<Query> {
        None
    }

    fn receive(&mut self, _answer: Answer, _view: &View) {}

    /// It has come to the top, or the settings have changed under it.
    fn surface(&mut self, _view: &View) {}

    fn layer(&self) -> Layer {
        Layer::Page
    }

    /// The game that it is about, for the title bar.
    fn game(&self) -> Option<Cartridge> {
        None
    }

    /// What help is about, here and on the screens that open from here.
    fn topic(&self) -> Option<Topic> {
        self.game().map(Topic::Game)
    }

    /// Where it draws the game in progress.
    fn game_area(&self, view: &View) -> Rect {
        view.area
    }

    /// The game whose preview it shows as chosen.
    fn previewed(&self) -> Option<Cartridge> {
        None
    }

    fn subtitle(&self, _view: &View) -> Option<Message> {
        None
    }

    /// Whether characters are text, and no keys of the arcade.
    fn is_typing(&self, _view: &View) -> bool {
        false
    }

    /// Whether it takes the arcade's own keys too.
    fn takes_every_key(&self) -> bool {
        false
    }

    fn min_size(&self, _view: &View) -> Size {
        if self.layer().is_dialog() { Size::new(36, 12) } else { Size::new(56, 16) }
    }
}

/// All that a screen can read.
pub(crate) struct View<'a> {
    /// Where it is drawn.
    pub(crate) area: Rect,
    pub(crate) look: Look,
    pub(crate) settings: &'a Settings,
    pub(crate) player: &'a Player,
    pub(crate) session: Option<&'a Session>,
    /// How far that preview has moved, from 0 to 1.
    pub(crate) preview_progress: f32,
    /// What hides the paths that the player may not see.
    pub(crate) veil: &'a Veil,
    /// Why there is no sound.
    pub(crate) silence: Option<Message>,
}

/// What help is about.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Arcade,
    Hosting,
    Game(Cartridge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// Fills the frame.
    Page,
    /// The page that the help key opens and closes.
    Help,
    /// The page of the game in progress.
    Game,
    /// A box over a page. It hides a game.
    Dialog,
    /// A box that leaves a game on show, to say how it ended.
    Result,
}

impl Layer {
    pub(crate) fn is_dialog(self) -> bool {
        matches!(self, Self::Dialog | Self::Result)
    }
}

/// What a screen wants done.
pub(crate) enum Command {
    Open(Box<dyn Screen>),
    Close,
    /// Its query has changed.
    Reread,
    Tell(Message),
    /// Shows the flourish for a win.
    Celebrate,
    Copy(String),
    /// Gives the game in progress an input.
    Play(UserInput),
    /// Ends the game in progress, after a question if it cannot be saved.
    Exit(Exit),
    /// The same, once that question has been answered.
    ExitUnsaved(Exit),
    ResumeWaiting,
    /// Saves the game in progress under its name, or asks for one.
    Save,
    AskSaveName,
    /// Asks whose record it is, if the game's offers have set one.
    AskRecordName,
    SaveAs(String, Overwrite),
    /// Lets the player choose a file for a game, in whatever way the app has.
    OpenFile(Cartridge),
    /// The same for the place and format of an export.
    AskExport(Export),
    AskUpload(Cartridge),
    Download(File),
    /// See [`Command::work`].
    Work(Box<Work>),
    Export(Export, PathBuf),
    /// The same, over a file that the player agreed to lose.
    ExportOver(Export, PathBuf),
    /// Writes a file in a game's library, and starts a game from it.
    KeepFile(Cartridge, File),
    /// The same, once the player has agreed to lose the one of its name.
    KeepFileOver(Cartridge, File),
    Change(Change),
    /// A change that the game in progress made itself, and so need not hear of.
    GameChange(Change),
    Players(PlayerChange),
    Suspend,
    /// Plays a tone in place of the one that is sounding.
    Sound(Option<Tone>),
    /// Opens the sound device, to find out whether it works.
    TrySound,
}

type Work = dyn FnOnce(&Store) -> Result<Sequel, Message> + Send;
/// What follows from work, back on the app's thread.
pub(crate) type Sequel = Box<dyn FnOnce() -> Vec<Command> + Send>;

impl Command {
    /// Does `work` on another thread, after the writes so far, while input waits. A failure is shown.
    pub(crate) fn work<T: Send + 'static>(
        work: impl FnOnce(&Store) -> Result<T, Message> + Send + 'static,
        then: impl FnOnce(T) -> Vec<Self> + Send + 'static,
    ) -> Self {
        Self::Work(Box::new(|store| work(store).map(|done| Box::new(|| then(done)) as Sequel)))
    }

    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub(crate) fn launch(game: Cartridge, source: Source) -> Self {
        Self::Exit(Exit::Start(Launch { game, source }))
    }
}

/// Where the player goes from the game in progress, if there is one.
#[derive(Clone, Debug)]
pub(crate) enum Exit {
    Start(Launch),
    /// To a new game of the same kind, with this one set aside.
    Restart,
    /// The same, with this one given up.
    GiveUp,
    /// To the menu of the game that is left.
    GameMenu,
    Menu,
    Quit,
}

/// A change to what is stored.
pub(crate) enum Change {
    Setting(Section, &'static str, Value),
    /// In a table of keys, gives an action a key, or its default.
    Key(&'static str, &'static str, Option<Key>),
    ResetKeys(&'static str),
    RenameSave(Cartridge, Box<SavedGame>, String),
    DeleteSave(Cartridge, Box<SavedGame>),
    SignRecord(Cartridge, &'static RecordTable, Row),
    /// The player's own rows.
    ClearRecords(Cartridge, &'static RecordTable),
    RestoreRecords(Cartridge, &'static RecordTable),
}

impl Change {
    /// Whether a game in progress has to hear of it.
    pub(crate) fn concerns_game(&self) -> bool {
        matches!(self, Self::Setting(Some(_), ..) | Self::Key(..) | Self::ResetKeys(_))
    }
}
