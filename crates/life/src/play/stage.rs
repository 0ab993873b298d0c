//! What the game is at: first a form that makes a world, then the editor on it.

use game::{Binding, Context, Input, Message, Origin};

use super::editor::Editor;
use super::files;
use super::new_world::NewWorld;
use crate::about::Settings;
use crate::keys::Action;
use crate::save::Save;

pub(crate) enum Stage {
    NewWorld(Box<NewWorld>),
    Editor(Box<Editor>),
}

impl Stage {
    pub(crate) fn start(
        origin: Origin<Save>,
        settings: Settings,
        cx: &mut Context,
    ) -> Result<Self, Message> {
        let editor = match origin {
            Origin::New => return Ok(Self::NewWorld(Box::new(NewWorld::new(settings)))),
            Origin::Save { save, .. } => Editor::resume(&save, &settings, cx)?,
            Origin::File(file) => Editor::new(files::open(file)?, &settings, cx),
        };
        Ok(Self::Editor(Box::new(editor)))
    }

    pub(crate) fn update(&mut self, input: Input<Action>, cx: &mut Context) {
        match self {
            Self::Editor(editor) => editor.update(input, cx),
            Self::NewWorld(form) => {
                if let Some(editor) = form.update(&input, cx) {
                    *self = Self::Editor(Box::new(editor));
                }
            }
        }
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        match self {
            Self::NewWorld(form) => form.bindings(),
            Self::Editor(editor) => editor.bindings(),
        }
    }

    pub(crate) fn is_typing(&self) -> bool {
        match self {
            Self::NewWorld(form) => form.is_typing(),
            Self::Editor(editor) => editor.is_typing(),
        }
    }

    pub(crate) fn change_settings(&mut self, settings: Settings, cx: &mut Context) {
        match self {
            Self::NewWorld(form) => **form = NewWorld::new(settings),
            Self::Editor(editor) => editor.change_settings(&settings, cx),
        }
    }

    pub(crate) fn save(&self) -> Option<Save> {
        self.editor().map(Editor::save)
    }

    pub(crate) fn summary(&self) -> Message {
        self.editor().map(|editor| files::summary(editor.canvas.world())).unwrap_or_default()
    }

    pub(crate) fn subtitle(&self) -> Option<Message> {
        self.editor().map(|editor| files::subtitle(editor.canvas.document.present()))
    }

    fn editor(&self) -> Option<&Editor> {
        match self {
            Self::NewWorld(_) => None,
            Self::Editor(editor) => Some(editor),
        }
    }
}
