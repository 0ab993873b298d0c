//! A saved world. `docs/life.md` describes the format, which never changes incompatibly.

use game::Message;
use life_engine::{Point, World};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Explain;
use crate::editor::Tool;

/// The keys that can differ between two saves of the same work.
pub(crate) const NOT_THE_WORK: &[&str] = &["file", "view", "speed", "editor"];

/// The world in a save's table.
pub fn world_from_save(table: toml::Table) -> Result<World, Message> {
    #[derive(Deserialize)]
    struct Essentials {
        pattern: Pattern,
    }
    let essentials: Essentials = table.try_into().map_err(|error: toml::de::Error| {
        let cause = game::typography::printable(error.message());
        game::message!("not a saved world: {cause}", "não é um mundo salvo: {cause}")
    })?;
    essentials.pattern.into_world("pattern")
}

/// A snapshot of a game of Life. Only `pattern` is required.
#[derive(Debug, Serialize, Deserialize)]
pub struct Save {
    /// The name of the file that the world came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) file: Option<String>,
    pub(crate) pattern: Pattern,
    /// The world before it was first run, once it has been.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<Pattern>,
    pub(crate) view: Option<View>,
    pub(crate) speed: Option<Speed>,
    pub(crate) editor: Option<Editor>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct View {
    pub(crate) centre: Cell,
    /// 0 is a cell in two columns, and each step up doubles the cells across the window.
    pub(crate) zoom: i64,
    pub(crate) follow: bool,
    pub(crate) graph: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Speed {
    pub(crate) interval_ms: u32,
    pub(crate) generations_per_frame: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Editor {
    pub(crate) cursor: Cell,
    pub(crate) tool: Tool,
    /// Two opposite corners.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) selection: Option<[Cell; 2]>,
}

/// `[x, y]`, in the pattern's coordinates.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Cell(i64, i64);

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self(point.x, point.y)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.0, cell.1)
    }
}

/// A world as a pattern string: cells, rule, size, edges, generation, name and comments.
#[derive(Debug)]
pub(crate) enum Pattern {
    /// Becomes text only when it is serialised, on the writer's thread.
    World(World),
    /// Becomes a world only when the game starts, which can word what is wrong with it.
    Text(String),
}

impl Pattern {
    /// An error names the pattern by its `key` in the save.
    pub(crate) fn into_world(self, key: &str) -> Result<World, Message> {
        match self {
            Self::World(world) => Ok(world),
            Self::Text(text) => {
                World::from_save_string(&text).map_err(|error| error.explain().about(key))
            }
        }
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::World(world) => serializer.serialize_str(&world.to_save_string()),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::Text)
    }
}
