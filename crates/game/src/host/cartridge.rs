//! A game that is not yet running, with its types erased.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::request::read_progress;
use super::running::Running;
use super::{HintGroup, Playing, Request, Scene, from_table};
use crate::{About, Binding, Context, Game, Look, Message, Origin, Values};

type Started = Result<(Box<dyn Playing>, Vec<Request>), Message>;

/// Any game, as the registry lists it. Each function stands for its namesake in [`Game`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cartridge {
    /// [`Game::ABOUT`].
    pub about: &'static About,
    /// [`Game::KEYS`].
    pub keys: fn() -> Vec<HintGroup>,
    /// [`Game::start`], with the requests that it made.
    pub start: fn(Start) -> Started,
    /// [`Game::preview`].
    pub preview: fn(Rect, &mut Buffer, &Look),
    /// [`Game::check_settings`].
    pub check_settings: fn(&Values) -> Result<(), Message>,
    /// Whether stored progress is this game's [`Game::Progress`].
    pub check_progress: fn(&toml::Table) -> Result<(), Message>,
    /// [`Game::record_table`].
    pub record_table: fn(&Values) -> Option<&'static str>,
    /// [`Game::statistics`].
    pub statistics: fn(&toml::Table, &str) -> Option<Message>,
}

/// All that a game starts with.
#[derive(Debug)]
pub struct Start {
    /// What it starts from.
    pub origin: Origin<toml::Table>,
    /// Its settings.
    pub settings: Values,
    /// Its stored progress; empty at first.
    pub progress: toml::Table,
    /// Its surroundings.
    pub scene: Scene,
}

impl Cartridge {
    /// The cartridge of a game.
    pub const fn of<G: Game>() -> Self {
        Self {
            about: G::ABOUT,
            keys: keys::<G>,
            start: start::<G>,
            preview: G::preview,
            check_settings: |values| G::check_settings(&values.read()?),
            check_progress: |stored| read_progress::<G::Progress>(stored.clone()).map(drop),
            record_table: |values| G::record_table(&values.read().ok()?),
            statistics: |stored, table| G::statistics(&read_progress(stored.clone()).ok()?, table),
        }
    }
}

fn keys<G: Game>() -> Vec<HintGroup> {
    let hints = |bindings: &[Binding<G::Action>]| bindings.iter().map(Binding::hint).collect();
    G::KEYS
        .iter()
        .map(|keys| HintGroup { title: keys.title, hints: hints(keys.bindings) })
        .collect()
}

fn start<G: Game>(Start { origin, settings, progress, scene }: Start) -> Started {
    let settings = settings.read()?;
    let origin = match origin {
        Origin::New => G::check_settings(&settings).map(|()| Origin::New)?,
        Origin::File(file) => Origin::File(file),
        Origin::Save { save, file } => Origin::Save { save: from_table(save)?, file },
    };
    let mut progress = read_progress(progress)?;
    let mut cx = Context { scene, progress: &mut progress, requests: Vec::new() };
    let game = G::start(origin, settings, &mut cx)?;
    let requests = cx.requests;
    Ok((Box::new(Running { game, progress }), requests))
}
