//! The trait that every game implements.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::command::Subcommand;
use crate::{
    About, Binding, Context, Description, Details, Figures, File, Input, KeyGroup, Lang, Look,
    Message, Picture, Score, Touch,
};

/// One game in progress.
pub trait Game: Sized + Send + 'static {
    /// What the game's keys do.
    type Action: Copy + 'static;
    /// Read from a table with a key for each of [`About::settings`].
    type Settings: DeserializeOwned;
    /// A cheap snapshot, which another thread serialises to a TOML table.
    type Save: Serialize + DeserializeOwned + Send + 'static;
    /// What outlives a game, such as statistics; [`NoProgress`](crate::NoProgress) if nothing does.
    type Progress: Serialize + DeserializeOwned + Default + Send + 'static;

    /// What the launcher builds the game's menus, flags and help from.
    const ABOUT: &'static About;
    /// Every key of every mode, for help and docs.
    const KEYS: &'static [KeyGroup<Self::Action>];

    /// Its subcommands.
    const COMMANDS: &'static [Subcommand] = &[];

    /// Starts a game. This runs off the input path, so it may take time to read a file.
    ///
    /// A save may have been edited: validate it. The launcher adds the file's name to an error.
    fn start(
        origin: Origin<Self::Save>,
        settings: Self::Settings,
        cx: &mut Context<Self::Progress>,
    ) -> Result<Self, Message>;

    /// Takes one input.
    fn update(&mut self, input: Input<Self::Action>, cx: &mut Context<Self::Progress>);

    /// Draws the game in `area`, which is [`Context::area`] and at least [`Game::min_size`].
    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look);

    /// Says in words what [`Game::draw`] shows, for a screen reader. The generic checks fail a game
    /// that says nothing.
    fn describe(&self, _out: &mut Description, _look: &Look) {}

    /// The keys that work now, in the footer's order. Esc opens the pause menu unless it is here.
    fn bindings(&self) -> Vec<Binding<Self::Action>>;

    /// The smallest area in which the game can be played. An 80×24 window gives it 80×22.
    fn min_size(&self) -> Size;

    /// The position to resume, or `None` when there is none, as after a defeat.
    fn save(&self) -> Option<Self::Save>;

    /// A few words on the position, shown beside its save.
    fn summary(&self) -> Message;

    /// Draws a picture of the game for the menu. At 80×24 the area is 38×11.
    fn preview(area: Rect, buf: &mut Buffer, look: &Look);

    /// Draws that picture on the move. `progress` goes from 0 to 1 in three seconds, and ends on
    /// [`Game::preview`]. Nothing in it may flash more than three times a second.
    fn moving_preview(area: Rect, buf: &mut Buffer, look: &Look, _progress: f32) {
        Self::preview(area, buf, look);
    }

    /// The pixels for the cells that [`Game::draw`] has [reserved](Picture::reserve).
    fn picture(&self, _area: Rect, _look: &Look) -> Option<Picture> {
        None
    }

    /// Whether [`Game::save`] would give a position. It is asked after every input, so give a
    /// cheaper answer if a snapshot takes any work.
    fn can_save(&self) -> bool {
        self.save().is_some()
    }

    /// How far the player has come in a [race](crate::Race). It is asked after every input.
    fn score(&self) -> Score {
        Score::default()
    }

    /// Shown after the game's name in the title bar.
    fn subtitle(&self) -> Option<Message> {
        None
    }

    /// Whether the player is typing text, so that `?` is a character and not help.
    fn is_typing(&self) -> bool {
        false
    }

    /// What it makes of a finger on a touch screen now.
    fn touch(&self) -> Touch {
        Touch::Tap
    }

    /// The player changed a setting during the game. What cannot apply now waits for a new game.
    fn settings_changed(&mut self, _settings: Self::Settings, _cx: &mut Context<Self::Progress>) {}

    /// The player gives up a game that has begun and not ended, through [`Service::NewGame`](crate::Service::NewGame):
    /// end a streak, and [`Context::finish`] as abandoned. A game that is only set aside for
    /// another does not hear of it.
    fn abandon(&mut self, _cx: &mut Context<Self::Progress>) {}

    /// What to call this game when it moves to the saved games by itself.
    fn save_name(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// Refuses settings that are each valid but impossible together.
    fn check_settings(_settings: &Self::Settings) -> Result<(), Message> {
        Ok(())
    }

    /// The id of the record table that these settings select; `None` shows them all.
    fn record_table(_settings: &Self::Settings) -> Option<&'static str> {
        None
    }

    /// Words on a game in the history, or on a record that has a replay.
    fn details(_figures: &Figures) -> Option<Details> {
        None
    }

    /// A line of statistics to show under a record table.
    fn statistics(_progress: &Self::Progress, _table: &str) -> Option<Message> {
        None
    }
}

/// What a game starts from.
#[derive(Clone, Debug)]
pub enum Origin<Save> {
    /// Its settings and [`Context::seed`].
    New,
    /// A file from the command line or the file picker.
    File(File),
    /// A save.
    Save {
        /// The position.
        save: Save,
        /// The file that the game was started from, read again, if the game uses it
        /// [`Throughout`](crate::FileUse::Throughout) and it is still there.
        file: Option<File>,
    },
}
