//! The [`Game`]: first a form that makes a world, then the editor on it.

use game::{About, Binding, Context, Game, Input, KeyGroup, Look, Message, NoProgress, Origin};
use life_engine::World;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::action::Action;
use crate::editor::Editor;
use crate::keys;
use crate::save::Save;
use crate::settings::Settings;
use crate::setup::Setup;
use crate::{Explain, about, view};

/// A game of Life.
pub struct Life(Stage);

enum Stage {
    Setup(Box<Setup>),
    Editor(Box<Editor>),
}

impl Game for Life {
    type Action = Action;
    type Settings = Settings;
    type Save = Save;
    type Progress = NoProgress;

    const ABOUT: &'static About = &about::ABOUT;
    const KEYS: &'static [KeyGroup<Action>] = keys::GROUPS;

    fn start(origin: Origin<Save>, settings: Settings, cx: &mut Context) -> Result<Self, Message> {
        let editor = match origin {
            Origin::New => return Ok(Self(Stage::Setup(Box::new(Setup::new(settings))))),
            Origin::Save { save, .. } => Editor::resume(save, settings, cx)?,
            Origin::File(file) => {
                let world = World::decode(&file.bytes).map_err(|error| error.explain())?;
                Editor::open(world, file.name, settings, cx)
            }
        };
        Ok(Self(Stage::Editor(Box::new(editor))))
    }

    fn update(&mut self, input: Input<Action>, cx: &mut Context) {
        match &mut self.0 {
            Stage::Editor(editor) => editor.update(input, cx),
            Stage::Setup(setup) => {
                if let Some(editor) = setup.update(&input, cx) {
                    self.0 = Stage::Editor(Box::new(editor));
                }
            }
        }
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        match &self.0 {
            Stage::Setup(setup) => setup.draw(area, buf, look),
            Stage::Editor(editor) => editor.draw(area, buf, look),
        }
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        match &self.0 {
            Stage::Setup(setup) => setup.bindings(),
            Stage::Editor(editor) => editor.bindings(),
        }
    }

    fn min_size(&self) -> Size {
        view::MIN_SIZE
    }

    fn save(&self) -> Option<Save> {
        self.editor().map(Editor::save)
    }

    fn summary(&self) -> Message {
        self.editor().map(Editor::summary).unwrap_or_default()
    }

    fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
        view::poster(area, buf, look);
    }

    fn subtitle(&self) -> Option<Message> {
        self.editor().map(Editor::subtitle)
    }

    fn is_typing(&self) -> bool {
        match &self.0 {
            Stage::Setup(setup) => setup.is_typing(),
            Stage::Editor(editor) => editor.is_typing(),
        }
    }

    fn settings_changed(&mut self, settings: Settings, cx: &mut Context) {
        match &mut self.0 {
            Stage::Setup(setup) => **setup = Setup::new(settings),
            Stage::Editor(editor) => editor.change_settings(settings, cx),
        }
    }
}

impl Life {
    fn editor(&self) -> Option<&Editor> {
        match &self.0 {
            Stage::Setup(_) => None,
            Stage::Editor(editor) => Some(editor),
        }
    }
}
