//! Making a new world.

use game::widgets::FormEvent;
use game::{Binding, Context, Input, Message, Text, Values, tr};
use life_engine::{Point, Rule, World};

use super::dialog::{Library, Reply, Sheet};
use super::editor::Editor;
use super::wording;
use crate::about::{NEW_WORLD, Pattern, Recipe, Settings, Start, parse_rule};
use crate::keys::{self, Action, EditAction};
use crate::layout::fitting_size;
use crate::rules::{Version, room};

const BUTTONS: &[Text] =
    &[Text::new("Create", "Criar"), Text::new("Open a file…", "Abrir arquivo…")];

/// The new-world form, and the library when the world starts from a pattern.
pub(crate) struct NewWorld {
    settings: Settings,
    pub(crate) sheet: Sheet,
    pub(crate) library: Option<Library>,
}

impl NewWorld {
    pub(crate) fn new(settings: Settings) -> Self {
        let Recipe { shape, start, density, rule } = &settings.new_world;
        let rest = [start.choice().id.to_owned(), density.to_string(), rule.clone()];
        let typed = shape.typed().into_iter().chain(rest);
        let title = Text::new("New world", "Novo mundo");
        Self {
            sheet: Sheet::new(title, Values::new(NEW_WORLD), typed, BUTTONS),
            settings,
            library: None,
        }
    }

    /// Takes an input, and gives the editor once there is a world.
    pub(crate) fn update(&mut self, input: &Input<Action>, cx: &mut Context) -> Option<Editor> {
        let recipe: Recipe = self.sheet.read().map_err(|error| cx.notify(error)).ok()?;
        let topology = recipe.shape.topology(fitting_size(cx.area()));
        let empty = World::new(parse_rule(&recipe.rule).unwrap_or_default(), topology);
        let start = recipe.start;
        self.settings.new_world = recipe;

        if let Some(library) = &mut self.library {
            if let Reply::Pattern(pattern) = library.update(input)? {
                return Some(self.editor_on(world_for(pattern, &empty, cx), cx));
            }
            self.library = None;
        } else if let (Input::Paste(text), false) = (input, self.sheet.is_typing()) {
            let mut editor = self.editor_on(empty, cx);
            editor.update(Input::Paste(text.clone()), cx);
            return Some(editor);
        } else {
            match (self.sheet.update(input)?, start) {
                (FormEvent::Pressed(0), Start::Empty) => return Some(self.editor_on(empty, cx)),
                (FormEvent::Pressed(0), Start::Random) => {
                    let mut editor = self.editor_on(empty, cx);
                    editor.update(Input::Action(Action::Edit(EditAction::Fill)), cx);
                    return Some(editor);
                }
                (FormEvent::Pressed(0), Start::Pattern) => self.library = Some(Library::new()),
                (FormEvent::Pressed(_), _) => cx.open_file(),
                (FormEvent::Changed(..) | FormEvent::Cancelled, _) => {}
            }
        }
        None
    }

    fn editor_on(&self, world: World, cx: &mut Context) -> Editor {
        // An empty world is nothing to keep yet, and must not displace the game left last.
        if !world.cells().is_empty() {
            cx.touch();
        }
        Editor::new(Version::new(world, None), &self.settings, cx)
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        match &self.library {
            Some(_) => keys::SEARCHING.to_vec(),
            None if self.sheet.is_typing() => self.sheet.bindings(),
            // There is nothing to go back to, so Esc is left to open the pause menu.
            None => vec![keys::CHOOSE, keys::CHANGE, keys::ACCEPT],
        }
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.library.is_some() || self.sheet.is_typing()
    }
}

/// The world nearest to the one asked for in which `pattern` works. Says so if it is another.
fn world_for(pattern: &Pattern, asked: &World, cx: &mut Context) -> World {
    let mut world = pattern.world();
    let topology = pattern.habitat(asked.topology());
    world.set_cells(pattern.stamp().centred_on(Point::default(), room(topology)).cells);
    world.set_topology(topology);
    if (world.rule(), topology) != (asked.rule(), asked.topology()) {
        cx.notify(Message::build(|lang| {
            let laws = match asked.rule() {
                Rule::LIFE => wording::shape(topology, lang),
                _ => format!("{}, {}", world.rule(), wording::shape(topology, lang)),
            };
            tr!(
                lang,
                "The world was changed so that this pattern works: {laws}.",
                "O mundo foi ajustado para este padrão funcionar: {laws}."
            )
        }));
    }
    world
}
