//! The editor to and from saves and files.

use std::sync::Arc;

use game::typography::{printable, shorten};
use game::{Context, Export, Message, Text, message, tr};
use life_engine::{Format, Point, Rect, World};

use super::Editor;
use crate::Explain;
use crate::numbers::within;
use crate::save::{self, Pattern, Save};
use crate::settings::Settings;
use crate::speed::Speed;
use crate::stamp::{UNIVERSE, far_corner, nearest_in};
use crate::view::{Camera, Zoom, wording};

impl Editor {
    /// An editor on a world that was read from a file.
    pub(crate) fn open(world: World, file: String, settings: Settings, cx: &Context) -> Self {
        Self { file: Some(file), ..Self::new(world, settings, cx) }
    }

    /// The editor that a save holds, stopped. What lies out of range is brought into it.
    pub(crate) fn resume(save: Save, settings: Settings, cx: &Context) -> Result<Self, Message> {
        let mut editor = Self::new(save.pattern.into_world("pattern")?, settings, cx);
        editor.file = save.file;
        if let Some(start) = save.start.map(|start| start.into_world("start")).transpose()?
            && start.generation() < editor.world().generation()
        {
            editor.state.start = start;
        }
        if let Some(view) = save.view {
            let centre = nearest_in(UNIVERSE, view.centre.into());
            editor.camera = Camera { centre, zoom: Zoom::new(view.zoom) };
            (editor.follows, editor.shows_graph) = (view.follow, view.graph);
        }
        if let Some(speed) = save.speed {
            editor.speed = Speed::nearest(speed.interval_ms, speed.generations_per_frame);
        }
        if let Some(saved) = save.editor {
            let room = editor.room();
            let inside = |cell| nearest_in(room, Point::from(cell));
            (editor.cursor, editor.tool) = (inside(saved.cursor), saved.tool);
            editor.select(saved.selection.map(|[a, b]| Rect::spanning(inside(a), inside(b))));
        }
        Ok(editor)
    }

    pub(crate) fn save(&self) -> Save {
        let has_run = self.state.start.generation() < self.world().generation();
        let corners = |rect: Rect| [rect.corner().into(), far_corner(rect).into()];
        Save {
            file: self.file.clone(),
            pattern: Pattern::World(self.world().clone()),
            start: has_run.then(|| Pattern::World(self.state.start.clone())),
            view: Some(save::View {
                centre: self.camera.centre.into(),
                zoom: self.camera.zoom.level(),
                follow: self.follows,
                graph: self.shows_graph,
            }),
            speed: Some(save::Speed {
                interval_ms: self.speed.interval_ms(),
                generations_per_frame: self.speed.generations(),
            }),
            editor: Some(save::Editor {
                cursor: self.cursor.into(),
                tool: self.tool,
                selection: self.state.selection.map(corners),
            }),
        }
    }

    pub(crate) fn summary(&self) -> Message {
        Message::build(|lang| {
            let generation = within(self.world().generation().into(), 11, lang);
            let population = within(self.world().population(), 11, lang);
            tr!(
                lang,
                "Generation {generation}, population {population}",
                "Geração {generation}, população {population}"
            )
        })
    }

    pub(crate) fn subtitle(&self) -> Message {
        Message::build(|lang| {
            let laws = wording::laws(self.world(), lang);
            match self.world().about().name.as_ref().or(self.file.as_ref()) {
                Some(name) => format!("{} · {laws}", shorten(&printable(name), 30)),
                None => laws,
            }
        })
    }

    pub(super) fn export(&self) -> Export {
        let world = self.world().clone();
        let stem = self.file.as_deref().and_then(|file| file.split('.').next());
        let stem = stem.or(world.about().name.as_deref()).unwrap_or_default().to_lowercase();
        let words: Vec<_> = stem
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .take(8)
            .collect();
        let stem = if words.is_empty() { "life".to_owned() } else { words.join("-") };
        let format = if world.population() > 1 << 24 { Format::Macrocell } else { Format::Rle };
        Export {
            name: format!("{stem}.{}", format.extension()),
            help: Text::new(
                "The extension picks the format: .rle, .cells (plaintext) or .mc (macrocell).",
                "A extensão define o formato: .rle, .cells (plaintext) ou .mc (macrocell).",
            ),
            encode: Arc::new(move |name| {
                let format = Format::from_path(name).ok_or_else(|| {
                    message!(
                        "end the name with .rle, .cells or .mc",
                        "termine o nome com .rle, .cells ou .mc"
                    )
                })?;
                world.encode(format).map(String::into_bytes).map_err(|error| error.explain())
            }),
        }
    }
}
