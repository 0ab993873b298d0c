//! A world on show: each input goes to the part that owns it.

use game::{Binding, Explain, Input, Lang, Message, Pointer, Service, Standing, Text, tr};
use life_engine::{Cells, Physics, Space, World};
use life_paint::Style;
use ratatui::layout::Rect;

use super::appearance::Appearance;
use super::browsing::Browsing;
use super::canvas::Canvas;
use super::context::Context;
use super::dialog::gallery::{Gallery, Purpose};
use super::dialog::{
    Actions, CellPrompt, CellPurpose, CountedRun, Details, Dialog, ExportScope, GoTo, Info, Naming,
    NumberPrompt,
};
use super::dialog::{Reply, Reshape, RulePicker, StatePicker};
use super::editing::Editing;
use super::export::{Shot, export};
use super::files;
use super::laboratory::Laboratory;
use super::mouse::Mouse;
use super::runner::Runner;
use super::toolbar::{Click, Toolbar};
use crate::about::Settings;
use crate::keys::{self, Action, EditAction, Opening, ShowAction, ViewAction};
use crate::layout::{Camera, Map, Viewport, Zoom, fitting_size};
use crate::rules::script::Script;
use crate::rules::{
    Change, Document, Hand, Revision, Source, Speed, UNIVERSE, Version, nearest_in, standalone_text,
};
use crate::save::{self, Save};

const TWO_STATES: Text = Text::new(
    "In this rule cells are only alive or dead: {rule} has rules with more states",
    "Nesta regra só há vivas e mortas: {rule} tem regras com mais estados",
);
const TOO_LARGE_TO_KEEP: Text = Text::new(
    "Too large for the library: {export} writes it to a file",
    "Grande demais para a biblioteca: {export} salva num arquivo",
);

/// The game once it has a world.
pub(crate) struct Editor {
    pub(crate) canvas: Canvas,
    pub(crate) runner: Runner,
    pub(crate) appearance: Appearance,
    editing: Editing,
    laboratory: Laboratory,
    browsing: Browsing,
    /// Which of a named world's two versions was opened, if it has two.
    version: Option<Standing>,
    pub(crate) mouse: Mouse,
    pub(crate) dialog: Option<Dialog>,
}

impl Editor {
    pub(super) fn new(version: Version, settings: &Settings, cx: &Context) -> Self {
        let memory = files::memory(settings, cx);
        let appearance = Appearance::new(settings.showing, cx);
        let document = Document::new(version, memory.undo());
        Self {
            canvas: Canvas::new(document, cx.area(), appearance.medium(cx.look())),
            runner: Runner::new(memory),
            appearance,
            editing: Editing::new(settings.new_world.density, memory, cx.seed()),
            laboratory: Laboratory::default(),
            browsing: Browsing::default(),
            version: None,
            mouse: Mouse::Idle,
            dialog: None,
        }
    }

    /// An editor on a world that runs by itself unless motion is reduced, and displaces no save until it is changed.
    pub(super) fn running(world: World, settings: &Settings, cx: &mut Context) -> Self {
        let mut editor = Self::new(Version::new(world, None), settings, cx);
        // The pattern moves up, out of the way of what it sends out.
        editor.canvas.look(ViewAction::Pan(0, 1), cx);
        if !cx.look().reduced_motion {
            editor.runner.show_off(cx);
        }
        editor
    }

    /// An editor on a pattern file, shown as its comments ask.
    pub(super) fn on_file(version: Version, settings: &Settings, cx: &Context) -> Self {
        let script = Script::of(&version.world.about().comments);
        let mut editor = Self::new(version, settings, cx);
        let Canvas { document, viewport, .. } = &mut editor.canvas;
        viewport.apply_script(&script, document.world());
        editor.canvas.cursor_in_view(cx.area());
        if let Some(rate) = script.rate() {
            editor.runner.speed = Speed::of_rate(rate);
        }
        editor
    }

    /// The editor that a save holds, stopped. What lies out of range is brought into it.
    pub(super) fn resume(
        save: &Save,
        settings: &Settings,
        cx: &mut Context,
    ) -> Result<Self, Message> {
        let version = save.version().map_err(|damage| damage.explain())?;
        let mut editor = Self::new(version, settings, cx);
        let document = &mut editor.canvas.document;
        match save.checkpoints(document.present()) {
            Ok(checkpoints) => document.restore(checkpoints),
            // The world is worth more than its past.
            Err(damage) => cx.notify(Message::build(|lang| {
                let why = damage.explain();
                tr!(
                    lang,
                    "Undo is damaged, and starts afresh ({})",
                    "O desfazer está danificado e recomeça ({})",
                    why.get(lang)
                )
            })),
        }
        if let Some(view) = &save.view {
            let centre = nearest_in(UNIVERSE, view.centre.into());
            let rungs = view.closer.unwrap_or(0).clamp(0, u8::MAX.into()) as u8;
            let camera = Camera { centre, zoom: Zoom::new(view.zoom).closer(rungs) };
            let (follows, shows_graph) = (view.follow, view.graph);
            editor.canvas.viewport =
                Viewport { camera, follows, shows_graph, ..editor.canvas.viewport };
        }
        editor.laboratory.searches.clone_from(&save.searches);
        if let Some(speed) = &save.speed {
            editor.runner.speed = speed.into();
        }
        if let Some(saved) = &save.editor {
            editor.canvas.cursor = saved.cursor(editor.canvas.world());
        }
        Ok(editor)
    }

    pub(super) fn save(&self) -> Save {
        let Canvas { document, cursor, viewport } = &self.canvas;
        let mut save = Save::of_document(document);
        save.view = Some(save::View {
            centre: viewport.camera.centre.into(),
            zoom: viewport.camera.zoom.level(),
            closer: Some(viewport.camera.zoom.rungs().into()).filter(|rungs| *rungs > 0),
            follow: viewport.follows,
            graph: viewport.shows_graph,
        });
        save.searches = self.laboratory.searches(self.dialog.as_ref());
        save.speed = Some(self.runner.speed.into());
        save.editor = Some(save::Editor::of(cursor, document.present()));
        save
    }

    pub(super) fn update(&mut self, input: Input<Action>, cx: &mut Context) {
        let is_in_gallery = matches!(self.dialog, Some(Dialog::Gallery(_)));
        if matches!(input, Input::Wake(_) | Input::Job)
            || (is_in_gallery && matches!(input, Input::Pause | Input::Resize))
        {
            self.update_dialog(&input, cx);
        }
        let canvas = &mut self.canvas;
        match input {
            Input::Wake(alarm) => self.runner.wake(alarm, canvas, cx),
            Input::Job => {
                self.browsing.collect(cx);
                self.editing.collect(canvas, cx);
                self.runner.collect(canvas, cx);
            }
            Input::Pause => {
                self.mouse = Mouse::Idle;
                self.runner.drop_batch(cx);
            }
            Input::Resume => self.runner.advance(canvas, cx),
            Input::Resize => canvas.follow(cx.area()),
            _ if self.dialog.is_some() => self.update_dialog(&input, cx),
            Input::Action(action) => self.act(action, cx),
            Input::Pointer(pointer) => self.point(pointer, cx),
            Input::Paste(text) if !self.editing.is_busy() => {
                match Gallery::of_dropped(&text, Purpose::InWorld, self.runner.memory, cx) {
                    Some(gallery) => self.dialog = Some(Dialog::Gallery(Box::new(gallery))),
                    None => self.editing.paste_text(text, canvas, cx),
                }
            }
            Input::Paste(_) | Input::Key(_) => {}
        }
        if let Some(offer) = self.editing.take_question() {
            self.dialog = Some(Dialog::Enlarge(offer));
        }
        if self.editing.is_busy() || self.canvas.cursor.lifted().is_some() || self.hides_the_world()
        {
            self.runner.stop(cx);
        }
        self.runner.catch_up(self.canvas.document.revision(), cx);
    }

    /// Brings what is shown up to date, after anything that may have changed it.
    pub(super) fn refresh(&mut self, cx: &mut Context) {
        self.appearance.refresh(&mut self.canvas, cx);
        self.version =
            cx.env().title.as_ref().filter(|it| it.has_other_version).map(|it| it.standing);
    }

    /// Which version is open, as long as the other is worth offering.
    pub(crate) fn open_version(&self) -> Option<Standing> {
        self.version.filter(|_| self.canvas.document.revision() == Revision::default())
    }

    pub(super) fn bindings(&self) -> Vec<Binding<Action>> {
        use keys::{ACTIONS, CANCEL, COPY, CUT, FLIP, LIBRARY, NEXT, ROTATE, TOGGLE, UNDO};
        if let Some(dialog) = &self.dialog {
            return dialog.bindings();
        }
        let looking = keys::ARROWS.iter().chain(keys::JUMPS).chain(keys::VIEWING);
        let run = if self.runner.is_running() { keys::STOP } else { keys::RUN };
        let footer: &[_] = match self.canvas.cursor.hand() {
            _ if self.editing.is_busy() => return keys::mode(&[CANCEL], looking),
            Hand::Holding(stamp) => {
                let running = [&run, &NEXT].into_iter().filter(|_| stamp.origin.is_none());
                let others =
                    looking.chain([&keys::ROTATE_BACK, &keys::FLIP_OVER, &UNDO]).chain(running);
                let footer = [
                    keys::PLACE,
                    ROTATE,
                    FLIP,
                    CANCEL,
                    keys::STAMP_AGAIN,
                    keys::STEP_SELECTION,
                    keys::PASTE_MODE,
                ];
                return keys::mode(&footer, others);
            }
            _ if self.runner.has_goal() => &[run, CANCEL, ACTIONS],
            Hand::Stretching(_) => &[keys::END_SELECTION, ACTIONS, COPY, CANCEL, CUT, ROTATE],
            Hand::Empty if self.canvas.cursor.selection().is_some() => {
                &[run, ACTIONS, COPY, CUT, CANCEL, ROTATE, FLIP]
            }
            Hand::Empty if self.runner.is_running() => &[run, ACTIONS, keys::FASTER, keys::SLOWER],
            Hand::Empty => &[run, ACTIONS, TOGGLE, NEXT, LIBRARY, UNDO],
        };
        keys::mode(footer, keys::everyday())
    }

    /// The gallery of worlds does. A pattern may be picked for a world that is running.
    fn hides_the_world(&self) -> bool {
        matches!(&self.dialog, Some(Dialog::Gallery(it)) if !it.shelf.has_patterns())
    }

    pub(super) fn is_typing(&self) -> bool {
        self.dialog.as_ref().is_some_and(Dialog::is_typing)
    }

    pub(super) fn change_settings(&mut self, settings: &Settings, cx: &mut Context) {
        let memory = files::memory(settings, cx);
        self.canvas.document.set_undo_bytes(memory.undo());
        self.editing.density = settings.new_world.density;
        (self.editing.memory, self.runner.memory) = (memory, memory);
        self.appearance.change_settings(settings.showing);
        self.runner.drop_batch(cx);
    }

    /// Changes the rule, and the size and edges if it names a grid.
    pub(super) fn set_rule(&mut self, physics: Physics, cx: &mut Context) {
        self.editing.set_rule(physics.automaton, physics.space, &mut self.canvas, cx);
    }

    /// Whether the player is waiting for a long edit or a slow frame.
    pub(crate) fn is_working(&self) -> bool {
        self.editing.is_busy() || self.runner.is_slow()
    }

    /// The toolbar, whose row shows the progress instead during a journey.
    pub(crate) fn toolbar(&self, area: Rect, lang: Lang) -> Toolbar {
        Toolbar::new(&self.canvas, self.runner.speed, area, lang)
    }

    pub(crate) fn map(&self, area: Rect) -> Option<Map> {
        let canvas = Some(&self.canvas).filter(|_| self.appearance.shows_map())?;
        Map::new(&canvas.lens(area), canvas.world(), canvas.cursor.cell())
    }

    /// The cells that are about to be placed.
    pub(crate) fn ghost(&self) -> Option<Cells> {
        let held = self.canvas.cursor.held().map(|stamp| stamp.cells.clone());
        held.or_else(|| self.mouse.sketch(&self.canvas))
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.mouse = Mouse::Idle;
        match action {
            Action::View(action) => self.canvas.look(action, cx),
            Action::Show(ShowAction::NextColours) => {
                self.appearance.next_scheme(self.canvas.world().automaton(), cx);
            }
            Action::Show(ShowAction::Grid) => self.appearance.toggle_grid(&self.canvas, cx),
            Action::Cancel => self.cancel(cx),
            Action::GiveUp | Action::Counts => {}
            _ if self.editing.is_busy() => {}
            Action::Run(action) => self.runner.act(action, &mut self.canvas, cx),
            Action::Edit(action) => {
                if matches!(action, EditAction::Clear | EditAction::Undo | EditAction::Redo) {
                    self.runner.stop(cx);
                }
                let unharmed = self.runner.edge.unharmed(&self.canvas.document);
                if let (EditAction::Unbound, Some(world)) = (action, unharmed) {
                    let mut world = world.clone();
                    world.set_space(Space::Plane);
                    self.canvas.commit(Change::new(world, Source::Rearranged), cx);
                }
                self.editing.act(action, &mut self.canvas, cx);
            }
            Action::Build(action) => self.editing.build(action, &mut self.canvas, cx),
            Action::Open(opening) => self.open(opening, cx),
        }
    }

    fn cancel(&mut self, cx: &mut Context) {
        if self.editing.is_busy() {
            self.editing.cancel();
        } else if self.canvas.cursor.held().is_some() {
            let origin = self.canvas.cursor.let_go().and_then(|stamp| stamp.origin);
            self.canvas.cursor.select(origin);
        } else if self.runner.has_goal() {
            self.runner.stop(cx);
        } else {
            self.canvas.cursor.select(None);
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context) {
        let map = pointer.is_click().then(|| self.map(cx.area())).flatten();
        if let Some(cell) = map.and_then(|map| map.cell_at(pointer.at)) {
            self.mouse = Mouse::Idle;
            return self.canvas.centre_on(cell, cx.area());
        }
        let may_click = pointer.is_click() && self.runner.journey().is_none();
        match may_click.then(|| self.toolbar(cx.area(), cx.lang()).click(pointer.at)).flatten() {
            Some(Click::Act(action)) => self.act(action, cx),
            Some(Click::Pick(tool)) => self.canvas.cursor.tool = tool,
            None => {
                let is_locked = self.editing.is_busy();
                if let Some(action) = self.mouse.point(pointer, &mut self.canvas, is_locked, cx) {
                    self.act(Action::Edit(action), cx);
                }
            }
        }
    }

    fn open(&mut self, opening: Opening, cx: &mut Context) {
        let present = self.canvas.document.present();
        let Version { world, start, file, .. } = present;
        let rule = world.automaton();
        self.dialog = Some(match opening {
            Opening::Actions => Dialog::Actions(Actions::new()),
            Opening::Library | Opening::Gallery => {
                let open = if opening == Opening::Library {
                    Gallery::of_patterns
                } else {
                    Gallery::of_worlds
                };
                Dialog::Gallery(Box::new(open(Purpose::InWorld, self.runner.memory, cx)))
            }
            Opening::AddCells => Dialog::Cells(CellPrompt::new(world.space(), CellPurpose::Add)),
            Opening::RemoveCells => {
                Dialog::Cells(CellPrompt::new(world.space(), CellPurpose::Remove))
            }
            Opening::GoToCell => Dialog::Cells(CellPrompt::new(world.space(), CellPurpose::Visit)),
            Opening::StepSize => Dialog::Number(NumberPrompt::step_size()),
            Opening::Details => Dialog::Details(Details::new(world.about())),
            Opening::CountedRun => Dialog::CountedRun(CountedRun::new(self.runner.last_count())),
            Opening::GoTo => Dialog::GoTo(GoTo::new(start.generation())),
            Opening::Shape => Dialog::Reshape(Reshape::new(world, fitting_size(cx.area(), rule))),
            Opening::Rule => Dialog::Rules(RulePicker::new(rule, cx)),
            Opening::States if rule.states() == 2 => {
                return cx.notify(cx.keys().message(TWO_STATES));
            }
            Opening::States => {
                Dialog::States(StatePicker::new(rule.clone(), self.canvas.cursor.pen()))
            }
            Opening::Info => Dialog::Info(Info::new(world.clone(), file.clone())),
            Opening::Renumber => Dialog::Number(NumberPrompt::renumber()),
            Opening::Keep => {
                let Some(frame) = self.canvas.target(cx) else { return };
                let Some(text) = standalone_text(&world.cells().inside(frame), rule) else {
                    return cx.notify(cx.keys().message(TOO_LARGE_TO_KEEP));
                };
                Dialog::Naming(Naming::new(text))
            }
            Opening::Identify | Opening::Census | Opening::Soups => return self.study(opening, cx),
            Opening::NewWorld => return cx.ask(Service::NewGame),
            Opening::Neighbour(steps) => return self.browsing.step(steps.into(), cx),
            Opening::OtherVersion => return cx.ask(Service::OtherVersion),
            Opening::Save => return cx.ask(Service::Save),
            Opening::Export => match self.canvas.cursor.selection() {
                Some(selection) => Dialog::ExportScope(ExportScope::new(selection)),
                None => return self.export(None, cx),
            },
            Opening::SaveAs => return cx.ask(Service::SaveAs),
        });
    }

    /// A picture is in the colours and at the speed on show.
    fn export(&self, selection: Option<life_engine::Rect>, cx: &mut Context) {
        let mut style = Style::new(self.appearance.scheme(), self.appearance.ground(cx.look()));
        style.frame = selection;
        let (speed, limits) = (self.runner.speed, self.runner.memory.stepper());
        let shot = Shot { style, speed, follows: self.canvas.viewport.follows, limits };
        let name = cx
            .env()
            .title
            .as_ref()
            .filter(|it| it.standing != Standing::Unnamed)
            .map(|it| &*it.name);
        cx.ask(Service::Export(export(self.canvas.document.present(), name, shot)));
    }

    /// The world stands still while it is studied.
    fn study(&mut self, opening: Opening, cx: &mut Context) {
        self.runner.stop(cx);
        self.dialog = match opening {
            Opening::Identify => Laboratory::identify(&self.canvas, self.runner.memory, cx),
            Opening::Census => Laboratory::census(&self.canvas, self.runner.memory, cx),
            _ => self.laboratory.search(&self.canvas, self.runner.memory, cx),
        };
    }

    fn update_dialog(&mut self, input: &Input<Action>, cx: &mut Context) {
        let Some(reply) = self.dialog.as_mut().and_then(|dialog| dialog.update(input, cx)) else {
            return;
        };
        let stays_open =
            matches!(reply, Reply::Cell { .. } | Reply::Describe { .. } | Reply::Visit { .. });
        if let Some(Dialog::Soups(soups)) = self.dialog.take_if(|_| !stays_open) {
            self.laboratory.searches = soups.searches();
        }
        let canvas = &mut self.canvas;
        match reply {
            Reply::Close => {}
            Reply::Act(action) => self.act(action, cx),
            Reply::Cell { cell, alive } => {
                canvas.draw(cell, if alive { canvas.cursor.pen() } else { 0 }, cx);
                canvas.visit(cell, cx.area());
            }
            Reply::Pattern(pattern) => self.editing.pick_up(pattern, canvas, cx),
            Reply::Land { stamp, landing, space } => {
                self.editing.reshape(space, Some((stamp, landing)), canvas, cx);
            }
            Reply::Run(count) => self.runner.run_counted(count, canvas, cx),
            Reply::GoTo(generation) => self.runner.go_to(generation, canvas, cx),
            Reply::Skip(generations) => {
                let generation = canvas.world().generation().saturating_add(generations);
                self.runner.go_to(generation, canvas, cx);
            }
            Reply::Shape(space) => self.editing.reshape(space, None, canvas, cx),
            Reply::Rule(physics) => self.set_rule(physics, cx),
            Reply::Visit { world, place } => canvas.visit_later(world, place, cx),
            Reply::Replace(world) => canvas.replace(world, cx),
            Reply::Own(world) => self.editing.pick_up_own(&world, canvas, cx),
            Reply::Renumber(generation) => {
                self.runner.stop(cx);
                canvas.renumber(generation, cx);
            }
            Reply::StepSize(step) => {
                self.runner.speed = self.runner.speed.with_step(step);
                self.runner.drop_batch(cx);
            }
            Reply::MoveTo(cell) => canvas.jump_to(cell, cx.area()),
            Reply::Describe { about, is_first } => canvas.describe(&about, is_first, cx),
            Reply::Export(selection) => self.export(selection, cx),
            Reply::Pen(state) => canvas.cursor.set_pen(state),
        }
    }
}
