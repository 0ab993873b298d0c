//! Reading the world behind an entry, and making a small picture of it.

use std::path::PathBuf;
use std::sync::Arc;

use game::{Contents, Document, Documents, Explain, Folders, Lang, Message, message};
use life_engine::{About, Automaton, Cause, Cells, Point, ReadError, Space, Viewport, World};

use crate::about::Pattern;
use crate::play::context::Context;
use crate::play::lookup::RuleFolders;
use crate::rules::script::prose;
use crate::save::world_in;

/// A larger file gets no thumbnail, nor one whose cells take more memory than the second.
const MOST_BYTES: u64 = 8 << 20;
const MOST_MEMORY: usize = 64 << 20;
/// More dots along a side than any card shows.
const DOTS: u64 = 192;

pub(crate) enum Thumbnail {
    Picture(Box<Picture>),
    TooLarge,
    Unreadable(Unreadable),
}

pub(crate) struct Unreadable {
    pub(crate) why: Message,
    /// Whether it is some other kind of file, and nothing is wrong with it.
    pub(crate) is_foreign: bool,
}

impl From<Message> for Unreadable {
    fn from(why: Message) -> Self {
        Self { why, is_foreign: false }
    }
}

/// All that the gallery shows of a world, at a cost that does not follow its size.
pub(crate) struct Picture {
    /// Its cells, or for a large one a sample of them.
    pub(crate) cells: Cells,
    pub(crate) rule: Automaton,
    pub(crate) space: Space,
    /// The grid's, or without one the pattern's.
    pub(crate) size: (u64, u64),
    pub(crate) generation: u64,
    pub(crate) population: u128,
    /// With only the first comments.
    pub(crate) about: About,
}

pub(super) enum Source {
    Known(&'static Pattern),
    Text(Arc<str>),
    Document(Document),
    File(PathBuf),
}

/// Reads worlds, which only a job may wait for.
#[derive(Clone)]
pub(super) struct Reader {
    documents: Option<Arc<dyn Documents>>,
    folders: Option<Arc<dyn Folders>>,
    lang: Lang,
}

impl Source {
    /// Whether reading it cannot keep a key waiting.
    pub(super) fn is_quick(&self) -> bool {
        match self {
            Self::Known(_) => true,
            Self::Text(text) => text.len() <= 20_000,
            Self::Document(_) | Self::File(_) => false,
        }
    }
}

impl Reader {
    pub(super) fn of(cx: &Context) -> Self {
        let (documents, folders) = (cx.env().documents.clone(), cx.env().folders.clone());
        Self { documents, folders, lang: cx.lang() }
    }

    pub(super) fn thumbnail(&self, source: &Source) -> Thumbnail {
        match self.world(source, MOST_BYTES, MOST_MEMORY) {
            Ok(Some(world)) => Thumbnail::Picture(Box::new(Picture::of(&world))),
            Ok(None) => Thumbnail::TooLarge,
            Err(why) => Thumbnail::Unreadable(why),
        }
    }

    /// The world, unless its file has more than `bytes` or its cells need more than `memory`.
    pub(super) fn world(
        &self,
        source: &Source,
        bytes: u64,
        memory: usize,
    ) -> Result<Option<World>, Unreadable> {
        let (contents, library) = match (source, &self.documents, &self.folders) {
            (Source::Known(pattern), ..) => return Ok(Some(pattern.world())),
            (Source::Text(text), ..) => return unless_too_large(life_engine::save::decode(text)),
            (Source::Document(it), Some(documents), _) => {
                (documents.read(it, bytes)?, game::Library::default())
            }
            (Source::File(path), _, Some(folders)) => {
                (folders.read(path, bytes)?, folders.library(path))
            }
            _ => return Err(message!("it is out of reach", "está fora de alcance").into()),
        };
        match contents {
            Contents::TooLarge => Ok(None),
            Contents::Save(save) => Ok(Some(world_in(save)?)),
            Contents::File(file) => {
                let read = RuleFolders::new(library, self.lang).decode(&file.bytes, memory);
                unless_too_large(read.map(|read| read.world))
            }
        }
    }
}

fn unless_too_large(read: Result<World, ReadError>) -> Result<Option<World>, Unreadable> {
    match read {
        Err(ReadError {
            cause: Cause::FileTooLarge | Cause::TooManyCells | Cause::OutOfMemory,
            ..
        }) => Ok(None),
        other => other.map(Some).map_err(|error| Unreadable {
            why: error.explain(),
            is_foreign: matches!(error.cause, Cause::NotAPattern),
        }),
    }
}

impl Picture {
    fn of(world: &World) -> Self {
        let About { name, author, comments } = world.about();
        let comments = prose(&comments[..comments.len().min(8)]);
        let size =
            world.space().grid().or(world.bounds()).map_or((0, 0), |it| (it.width, it.height));
        Self {
            cells: sampled(world.cells()),
            rule: world.automaton().clone(),
            space: world.space(),
            size,
            generation: world.generation(),
            population: world.population(),
            about: About { name: name.clone(), author: author.clone(), comments },
        }
    }
}

fn sampled(cells: &Cells) -> Cells {
    let Some(bounds) = cells.bounds().filter(|it| it.width.max(it.height) > DOTS) else {
        return cells.clone();
    };
    let cells_per_dot = bounds.width.max(bounds.height).div_ceil(DOTS);
    // One more, as the dots need not start where the pattern does.
    let [width, height] =
        [bounds.width, bounds.height].map(|side| side.div_ceil(cells_per_dot) as usize + 1);
    let states = cells
        .sample(Viewport { corner: bounds.corner(), cells_per_dot, width, height })
        .into_states();
    let at = |index: usize| Point::new((index % width) as i64, (index / width) as i64);
    states
        .into_iter()
        .enumerate()
        .filter(|(_, state)| *state != 0)
        .map(|(index, state)| (at(index), state))
        .collect()
}
