//! What the game is at: first a form that makes a world, then the editor on it; or the
//! daily puzzle. A newcomer skips the form, and meets a world that is already running.

use game::{Binding, Input, Lang, Message, Origin, Service, Text};
use life_engine::About;

use super::context::Context;
use super::daily::Daily;
use super::dialog::gallery::{Gallery, Purpose};
use super::editor::Editor;
use super::lookup::RuleFolders;
use super::new_world::NewWorld;
use super::{files, wording};
use crate::about::{GOSPER_GUN, PUZZLE, Settings};
use crate::keys::Action;
use crate::save::Save;

const WELCOME: Text = Text::new(
    "It is alive! {clear} clears it, {new-world} makes a new world",
    "Está vivo! {clear} limpa, {new-world} cria outro mundo",
);

const STILL_WELCOME: Text =
    Text::new("{run} brings it to life, {clear} clears it", "{run} dá vida a ele, {clear} limpa");

pub(crate) enum Stage {
    NewWorld(Box<NewWorld>),
    /// The gallery, before any world.
    Gallery(Box<Gallery>),
    Editor(Box<Editor>),
    Daily(Box<Daily>),
}

impl Stage {
    pub(crate) fn start(
        origin: Origin<Save>,
        settings: Settings,
        cx: &mut Context,
    ) -> Result<Self, Message> {
        if cx.daily().is_some() || cx.env().race.is_some() {
            let save = if let Origin::Save { save, .. } = &origin { Some(save) } else { None };
            return Ok(Self::Daily(Box::new(Daily::new(save, cx))));
        }
        let seek = || RuleFolders::of(cx).physics(&settings.new_world.rule);
        let flagged = cx.env().is_flag_given("rule").then(seek).transpose()?;
        let mut editor = match origin {
            Origin::New if cx.env().is_browsing => {
                let gallery = Gallery::of_worlds(Purpose::Alone, files::memory(&settings, cx), cx);
                return Ok(Self::Gallery(Box::new(gallery)));
            }
            Origin::New
                if cx.env().is_from_menu()
                    && !cx.progress().has_played
                    && !settings.new_world.is_chosen() =>
            {
                cx.change_progress(|progress| progress.has_played = true);
                cx.notify(cx.keys().message(if cx.look().reduced_motion {
                    STILL_WELCOME
                } else {
                    WELCOME
                }));
                let mut gun = GOSPER_GUN.world();
                let name = Some(GOSPER_GUN.name.get(cx.lang()).to_owned());
                gun.set_about(About { name, ..gun.about().clone() });
                Editor::running(gun, &settings, cx)
            }
            Origin::New => return Ok(Self::NewWorld(Box::new(NewWorld::new(settings)))),
            Origin::Save { save, .. } => Editor::resume(&save, &settings, cx)?,
            Origin::File(file) => {
                let version = files::open(file, files::memory(&settings, cx), cx)?;
                Editor::on_file(version, &settings, cx)
            }
        };
        if let Some(physics) = flagged {
            editor.set_rule(physics, cx);
        }
        editor.refresh(cx);
        Ok(Self::Editor(Box::new(editor)))
    }

    pub(crate) fn update(&mut self, input: Input<Action>, cx: &mut Context) {
        match self {
            Self::Editor(editor) => editor.update(input, cx),
            Self::Daily(daily) => daily.update(&input, cx),
            Self::Gallery(gallery) => {
                if gallery.update(&input, cx).is_some() {
                    cx.ask(Service::Leave);
                }
            }
            Self::NewWorld(form) => {
                if let Some(editor) = form.update(&input, cx) {
                    *self = Self::Editor(Box::new(editor));
                }
            }
        }
        self.refresh(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        if let Self::Editor(editor) = self {
            editor.refresh(cx);
        }
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        match self {
            Self::NewWorld(form) => form.bindings(),
            Self::Gallery(gallery) => gallery.bindings(),
            Self::Editor(editor) => editor.bindings(),
            Self::Daily(daily) => daily.bindings(),
        }
    }

    pub(crate) fn is_typing(&self) -> bool {
        match self {
            Self::NewWorld(form) => form.is_typing(),
            Self::Gallery(_) => true,
            Self::Editor(editor) => editor.is_typing(),
            Self::Daily(_) => false,
        }
    }

    pub(crate) fn change_settings(&mut self, settings: Settings, cx: &mut Context) {
        match self {
            Self::NewWorld(form) => **form = NewWorld::new(settings),
            Self::Editor(editor) => editor.change_settings(&settings, cx),
            Self::Gallery(_) | Self::Daily(_) => {}
        }
        self.refresh(cx);
    }

    pub(crate) fn save(&self) -> Option<Save> {
        match self {
            Self::NewWorld(_) | Self::Gallery(_) => None,
            Self::Editor(editor) => Some(editor.save()),
            Self::Daily(daily) => daily.save(),
        }
    }

    pub(crate) fn can_save(&self) -> bool {
        match self {
            Self::NewWorld(_) | Self::Gallery(_) => false,
            Self::Editor(_) => true,
            Self::Daily(daily) => !daily.is_over(),
        }
    }

    pub(crate) fn save_name(&self, lang: Lang) -> Option<String> {
        match self {
            Self::NewWorld(_) | Self::Gallery(_) | Self::Daily(_) => None,
            Self::Editor(editor) => Some(files::save_name(editor.canvas.document.present(), lang)),
        }
    }

    pub(crate) fn summary(&self) -> Message {
        match self {
            Self::NewWorld(_) | Self::Gallery(_) => Message::default(),
            Self::Editor(editor) => files::summary(editor.canvas.world()),
            Self::Daily(daily) => daily.summary(),
        }
    }

    pub(crate) fn subtitle(&self) -> Option<Message> {
        match self {
            Self::NewWorld(_) => None,
            Self::Gallery(_) => Some(Text::new("Gallery", "Galeria").into()),
            Self::Editor(editor) => {
                Some(Message::build(|lang| wording::laws(editor.canvas.world(), lang)))
            }
            Self::Daily(_) => Some(PUZZLE.label.into()),
        }
    }
}
