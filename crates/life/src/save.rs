//! A saved world. `docs/hobbyists/life-files.md` describes the format.

use std::collections::BTreeMap;
use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use game::{Explain, Message, message};
use life_engine::{Point, ReadError, Rect, World};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::puzzle::{Attempt, Square};
use crate::rules::{
    self, Checkpoint, Cursor, Difference, Document, Tool, UNIVERSE, Version, far_corner, nearest_in,
};

/// A snapshot of a game of Life. Only `pattern` is required.
#[derive(Debug, Serialize, Deserialize)]
pub struct Save {
    /// The name of the file that the world came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    pattern: Pattern,
    /// The world before it was first run, once it has been.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Pattern>,
    pub(crate) view: Option<View>,
    pub(crate) speed: Option<Speed>,
    pub(crate) editor: Option<Editor>,
    pub(crate) puzzle: Option<Puzzle>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undo: Option<Steps>,
    #[serde(skip_serializing_if = "Option::is_none")]
    redo: Option<Steps>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) searches: Vec<life_lab::Haul>,
}

/// What outlives a world. Its patterns are written as a save's are.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Progress {
    /// Whether the player has had the first world, which the menu starts without asking.
    pub(crate) has_played: bool,
    /// What was cut or copied last.
    pub(crate) clipboard: Option<String>,
    /// The player's own library, by name.
    pub(crate) patterns: BTreeMap<String, String>,
    pub(crate) gallery: Place,
}

impl Progress {
    /// Adds a pattern under `name`, or a longer one if that is taken.
    pub(crate) fn keep_pattern(&mut self, name: &str, text: &str) {
        let mut free = name.to_owned();
        while self.patterns.contains_key(&free) {
            free.push('+');
        }
        self.patterns.insert(free, text.to_owned());
    }
}

/// Where the player left the gallery.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Place {
    /// The shelf of worlds or files that was on show last, and likewise of patterns.
    pub(crate) worlds: Option<Shelf>,
    pub(crate) patterns: Option<Shelf>,
    pub(crate) folder: Option<String>,
    /// The selected entry of each shelf.
    pub(crate) entries: BTreeMap<Shelf, String>,
}

/// One of the gallery's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shelf {
    Worlds,
    Unnamed,
    Library,
    Patterns,
    Files,
}

impl Shelf {
    pub(crate) const ALL: [Self; 5] =
        [Self::Worlds, Self::Unnamed, Self::Library, Self::Patterns, Self::Files];

    pub(crate) fn has_patterns(self) -> bool {
        matches!(self, Self::Library | Self::Patterns)
    }
}

/// A pattern of a save that cannot be read.
pub(crate) struct Damage {
    pub(crate) key: &'static str,
    pub(crate) error: ReadError,
}

impl Save {
    /// A save of a world with its undo and redo.
    pub(crate) fn of_document(document: &Document) -> Self {
        let [undo, redo] = document.checkpoints().map(|checkpoints| {
            let present = Checkpoint::new(document.present().clone(), None);
            let chain: Vec<_> =
                [present].into_iter().chain(checkpoints.take(Steps::MOST).cloned()).collect();
            (chain.len() > 1).then_some(Steps::Live(chain))
        });
        Self { undo, redo, ..Self::of(document.present()) }
    }

    /// The checkpoints that undo and redo reach from `present`.
    pub(crate) fn checkpoints(
        &self,
        present: &Version,
    ) -> Result<[Vec<Arc<Checkpoint>>; 2], Damage> {
        let read = |steps: Option<&Steps>, key| {
            let read = steps.map_or(Ok(Vec::new()), |steps| steps.checkpoints(present));
            read.map_err(|error| Damage { key, error })
        };
        Ok([read(self.undo.as_ref(), "undo")?, read(self.redo.as_ref(), "redo")?])
    }

    fn of(version: &Version) -> Self {
        Self {
            file: version.file.clone(),
            pattern: Pattern::World(version.world.clone()),
            start: version.has_run().then(|| Pattern::World(version.start.clone())),
            view: None,
            speed: None,
            editor: None,
            puzzle: None,
            undo: None,
            redo: None,
            searches: Vec::new(),
        }
    }

    /// A daily puzzle under way. Opened as any other save, it is a world of the board's cells.
    pub(crate) fn of_attempt(attempt: &Attempt, played: Duration) -> Self {
        let cell = |square: &Square| Cell(square.column().into(), square.row().into());
        let puzzle = Puzzle {
            solved: attempt.index(),
            added: attempt.added().iter().map(cell).collect(),
            moves: attempt.moves(),
            played_ms: played.as_millis().try_into().unwrap_or(u32::MAX),
        };
        Self { puzzle: Some(puzzle), ..Self::of(&Version::new(attempt.board().world(), None)) }
    }

    /// The work that it holds.
    pub(crate) fn version(&self) -> Result<Version, Damage> {
        let world = self.pattern.world("pattern")?;
        let start = self.start.as_ref().map(|start| start.world("start")).transpose()?;
        let origins = self.editor.as_ref().map(|editor| &editor.origins);
        Ok(origins.unwrap_or(&Origins::default()).version(world, start, self.file.clone()))
    }
}

impl Explain for Damage {
    fn explain(&self) -> Message {
        self.error.explain().about(self.key)
    }
}

/// The world in a save's table, whatever state the rest is in.
pub(crate) fn world_in(mut save: toml::Table) -> Result<World, Message> {
    let Some(toml::Value::String(text)) = save.remove("pattern") else {
        return Err(message!(
            "not a saved world: it has no pattern",
            "não é um mundo salvo: falta o pattern"
        ));
    };
    Pattern::Text(text).world("pattern").map_err(|damage| damage.explain())
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct View {
    pub(crate) centre: Cell,
    /// 0 is a cell in two columns, and each step up doubles the cells across the window.
    pub(crate) zoom: i64,
    /// The finer steps by which a fit has come closer than that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) closer: Option<i64>,
    pub(crate) follow: bool,
    pub(crate) graph: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Speed {
    interval_ms: u32,
    /// Steps, if a step is longer than one generation.
    generations_per_frame: u64,
    step: Option<NonZeroU64>,
}

impl From<rules::Speed> for Speed {
    fn from(speed: rules::Speed) -> Self {
        let step = NonZeroU64::new(speed.step()).filter(|step| step.get() > 1);
        Self {
            interval_ms: speed.interval_ms(),
            generations_per_frame: speed.steps_per_frame(),
            step,
        }
    }
}

impl From<&Speed> for rules::Speed {
    fn from(speed: &Speed) -> Self {
        Self::nearest(speed.interval_ms, speed.generations_per_frame)
            .with_step(speed.step.unwrap_or(NonZeroU64::MIN))
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Editor {
    cursor: Cell,
    tool: Tool,
    /// The state that drawing gives, unless that is 1.
    state: Option<u8>,
    /// Two opposite corners.
    #[serde(skip_serializing_if = "Option::is_none")]
    selection: Option<[Cell; 2]>,
    #[serde(flatten)]
    origins: Origins,
}

/// What a version knows of where its cells came from.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Origins {
    first_pattern: Option<String>,
    /// Whether the player drew every cell.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hand_drawn: bool,
    /// Whether nothing was edited since the start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    only_run: bool,
}

impl Origins {
    fn of(version: &Version) -> Self {
        let first_pattern = version.first_pattern.clone();
        Self { first_pattern, hand_drawn: version.is_hand_drawn, only_run: version.has_only_run() }
    }

    fn version(&self, world: World, start: Option<World>, file: Option<String>) -> Version {
        let (first_pattern, is_hand_drawn) = (self.first_pattern.clone(), self.hand_drawn);
        Version {
            file,
            first_pattern,
            is_hand_drawn,
            ..Version::restored(world, start, self.only_run)
        }
    }
}

fn corners(rect: Rect) -> [Cell; 2] {
    [rect.corner().into(), far_corner(rect).into()]
}

fn spanned(corners: [Cell; 2], room: Rect) -> Rect {
    let [a, b] = corners.map(|cell| nearest_in(room, cell.into()));
    Rect::spanning(a, b)
}

impl Editor {
    pub(crate) fn of(cursor: &Cursor, version: &Version) -> Self {
        Self {
            cursor: cursor.cell().into(),
            tool: cursor.tool,
            state: Some(cursor.pen()).filter(|state| *state != 1),
            selection: cursor.selection().map(corners),
            origins: Origins::of(version),
        }
    }

    /// The cursor and its selection, brought into a world.
    pub(crate) fn cursor(&self, world: &World) -> Cursor {
        let mut cursor = Cursor::new(self.cursor.into(), world);
        cursor.set_pen(self.state.unwrap_or(1));
        cursor.tool = self.tool;
        cursor.select(self.selection.map(|corners| spanned(corners, world.room())));
        cursor
    }
}

/// What undo, or redo, reaches: the nearest first, each as its difference from the one before.
#[derive(Debug)]
enum Steps {
    /// The present, and then the checkpoints. They are encoded on the writer's thread.
    Live(Vec<Arc<Checkpoint>>),
    Stored(Vec<Step>),
}

#[derive(Debug, Serialize, Deserialize)]
struct Step {
    file: Option<String>,
    selection: Option<[Cell; 2]>,
    #[serde(flatten)]
    origins: Origins,
    #[serde(flatten)]
    difference: Difference,
}

impl Steps {
    const MOST: usize = 1000;
    /// The nearest step is kept whatever its size.
    const MOST_BYTES: usize = 4 << 20;

    fn checkpoints(&self, present: &Version) -> Result<Vec<Arc<Checkpoint>>, ReadError> {
        let steps = match self {
            Self::Live(chain) => return Ok(chain[1..].to_vec()),
            Self::Stored(steps) => steps,
        };
        let mut checkpoints: Vec<Arc<Checkpoint>> = Vec::new();
        for Step { file, selection, origins, difference } in steps.iter().take(Self::MOST) {
            let (world, start) =
                difference.apply(checkpoints.last().map_or(present, |it| &it.version))?;
            let selection = selection.map(|corners| spanned(corners, UNIVERSE));
            checkpoints
                .push(Checkpoint::new(origins.version(world, start, file.clone()), selection));
        }
        Ok(checkpoints)
    }
}

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let chain = match self {
            Self::Live(chain) => chain,
            Self::Stored(steps) => return steps.serialize(serializer),
        };
        let (mut steps, mut bytes) = (Vec::new(), 0);
        for [nearer, checkpoint] in chain.array_windows() {
            let difference = checkpoint.difference_from(nearer);
            bytes += difference.bytes();
            if bytes > Self::MOST_BYTES && !steps.is_empty() {
                break;
            }
            let (version, selection) = (&checkpoint.version, checkpoint.selection.map(corners));
            steps.push(Step {
                file: version.file.clone(),
                selection,
                origins: Origins::of(version),
                difference,
            });
        }
        steps.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Steps {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::Stored)
    }
}

/// The boards themselves follow from the day.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Puzzle {
    /// The boards before the one on show.
    solved: usize,
    /// From the board's top left square.
    added: Vec<Cell>,
    moves: u32,
    played_ms: u32,
}

impl Puzzle {
    pub(crate) fn attempt(&self, seed: u64) -> Attempt {
        let added: Vec<_> = self.added.iter().map(|cell| Square::nearest(cell.0, cell.1)).collect();
        Attempt::resume(seed, self.solved, &added, self.moves)
    }

    pub(crate) fn played(&self) -> Duration {
        Duration::from_millis(self.played_ms.into())
    }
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

/// A world as a pattern string: cells, rule with its file, size, edges, generation, name and comments.
#[derive(Debug)]
enum Pattern {
    /// Becomes text only when it is serialised, on the writer's thread.
    World(World),
    /// Becomes a world only when the game starts, which can word what is wrong with it.
    Text(String),
}

impl Pattern {
    fn world(&self, key: &'static str) -> Result<World, Damage> {
        match self {
            Self::World(world) => Ok(world.clone()),
            Self::Text(text) => {
                life_engine::save::decode(text).map_err(|error| Damage { key, error })
            }
        }
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::World(world) => serializer.serialize_str(&life_engine::save::encode(world)),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::Text)
    }
}
