//! A world on show: running it, editing it and looking around it.

mod chore;
mod dialogs;
mod editing;
mod mouse;
mod running;
mod saving;
mod screen;
mod viewing;

use std::cell::RefCell;

use chore::Outcome;
pub(crate) use editing::Landing;
use game::{Binding, Context, Input, Job, Rng};
use life_engine::{Behaviour, Point, Rect, World};
use mouse::Drag;
pub(crate) use mouse::Tool;
use rand::SeedableRng;
use running::Run;

use crate::action::Action;
use crate::dialog::{Count, Dialog};
use crate::history::{History, State};
use crate::keys;
use crate::settings::Settings;
use crate::speed::Speed;
use crate::stamp::{Stamp, UNIVERSE, middle, nearest_in};
use crate::stepping::Engine;
use crate::view::{Camera, Graph, Zoom};

/// The game once it has a world.
pub(crate) struct Editor {
    state: State,
    history: History,
    /// The name of the file that the world came from.
    file: Option<String>,
    settings: Settings,
    rng: Rng,

    engine: Engine,
    run: Option<Run>,
    speed: Speed,
    /// The last counted run, which the next is offered again.
    count: Option<Count>,
    behaviour: Option<Behaviour>,
    graph: Graph,

    camera: Camera,
    follows: bool,
    shows_graph: bool,

    cursor: Point,
    tool: Tool,
    hand: Hand,
    drag: Option<Drag>,
    clipboard: Option<Stamp>,
    /// An edit too long for the input path. Until it ends, the world can only be looked at.
    chore: Option<Job<Outcome>>,
    dialog: Option<Box<dyn Dialog>>,
    /// Where the toolbar's buttons were last drawn.
    buttons: RefCell<Vec<(ratatui::layout::Rect, Action)>>,
}

/// What moves with the cursor.
enum Hand {
    Empty,
    /// A corner of the selection, whose opposite corner is this cell.
    Stretching(Point),
    Holding(Stamp),
}

impl Editor {
    /// An editor that shows all of `world`'s pattern.
    pub(crate) fn new(world: World, settings: Settings, cx: &Context) -> Self {
        let mut editor = Self {
            state: State { start: world.clone(), world, selection: None },
            history: History::new(settings.undo_budget()),
            file: None,
            settings,
            rng: Rng::seed_from_u64(cx.seed()),
            engine: Engine::default(),
            run: None,
            speed: Speed::default(),
            count: None,
            behaviour: None,
            graph: Graph::default(),
            camera: Camera { centre: Point::default(), zoom: Zoom::CELLS },
            follows: false,
            shows_graph: false,
            cursor: Point::default(),
            tool: Tool::Draw,
            hand: Hand::Empty,
            drag: None,
            clipboard: None,
            chore: None,
            dialog: None,
            buttons: RefCell::default(),
        };
        editor.graph.record(&editor.state.world);
        editor.fit(cx.area());
        editor.move_cursor(editor.world().bounds().map(middle).unwrap_or_default());
        editor
    }

    pub(crate) fn update(&mut self, input: Input<Action>, cx: &mut Context) {
        match input {
            Input::Wake(alarm) => self.wake(alarm, cx),
            Input::Job => {
                self.collect_chore(cx);
                self.collect_leg(cx);
            }
            Input::Pause => {
                self.drag = None;
                self.abandon_leg(cx);
            }
            Input::Resume => self.advance(cx),
            Input::Resize => self.follow(cx.area()),
            _ if self.dialog.is_some() => self.update_dialog(&input, cx),
            Input::Action(action) => self.act(action, cx),
            Input::Pointer(pointer) => self.point(pointer, cx),
            Input::Paste(text) if self.chore.is_none() => self.paste_text(text, cx),
            Input::Paste(_) | Input::Key(_) => {}
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.drag = None;
        match action {
            Action::View(action) => self.look(action, cx),
            Action::Cancel => self.cancel(cx),
            _ if self.chore.is_some() => {}
            Action::Run(action) => self.control_run(action, cx),
            Action::Edit(action) => self.edit(action, cx),
            Action::Open(opening) => self.show(opening, cx),
        }
    }

    fn cancel(&mut self, cx: &mut Context) {
        if self.chore.is_some() {
            self.chore = None;
        } else if matches!(self.hand, Hand::Holding(_)) {
            self.hand = Hand::Empty;
        } else if self.has_goal() {
            self.stop(cx);
        } else {
            self.select(None);
        }
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        use keys::{ACTIONS, CANCEL, COPY, CUT, FLIP, LIBRARY, NEXT, ROTATE, TOGGLE, UNDO};
        if let Some(dialog) = &self.dialog {
            return dialog.bindings();
        }
        let looking = keys::ARROWS.iter().chain(keys::VIEWING);
        let run = if self.run.is_some() { keys::STOP } else { keys::RUN };
        let footer: &[_] = match self.hand {
            _ if self.chore.is_some() => return keys::mode(&[CANCEL], looking),
            Hand::Holding(_) => {
                let others = looking.chain([&keys::ROTATE_BACK, &keys::FLIP_OVER, &run, &NEXT]);
                return keys::mode(&[keys::PLACE, ROTATE, FLIP, CANCEL], others);
            }
            _ if self.has_goal() => &[run, CANCEL, ACTIONS],
            Hand::Stretching(_) => &[keys::END_SELECTION, ACTIONS, COPY, CANCEL, CUT, ROTATE],
            Hand::Empty if self.state.selection.is_some() => {
                &[run, ACTIONS, COPY, CUT, CANCEL, ROTATE, FLIP]
            }
            Hand::Empty if self.run.is_some() => &[run, ACTIONS, keys::FASTER, keys::SLOWER],
            Hand::Empty => &[run, ACTIONS, TOGGLE, NEXT, LIBRARY, UNDO],
        };
        keys::mode(footer, keys::everyday())
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.dialog.as_ref().is_some_and(|dialog| dialog.is_typing())
    }

    pub(crate) fn change_settings(&mut self, settings: Settings, cx: &mut Context) {
        self.history.set_budget(settings.undo_budget());
        self.settings = settings;
        self.abandon_leg(cx);
    }

    fn world(&self) -> &World {
        &self.state.world
    }

    /// Everywhere that a cell can be.
    fn room(&self) -> Rect {
        self.world().topology().grid().unwrap_or(UNIVERSE)
    }

    /// Makes `world` the world, as a change that undo takes back.
    fn commit(&mut self, world: World, cx: &mut Context) {
        if world != *self.world() {
            let bytes = self.world().cells().memory_beyond(world.cells());
            self.history.record(self.state.clone(), bytes);
            self.amend(world, cx);
        }
    }

    /// Makes `world` the world, as part of the last change.
    fn amend(&mut self, world: World, cx: &mut Context) {
        if world.generation() <= self.state.start.generation() {
            self.state.start = world.clone();
        }
        self.state.world = world;
        self.settle(cx);
    }

    /// Brings everything else in line with a world that changed other than by running.
    fn settle(&mut self, cx: &mut Context) {
        let room = self.room();
        if self.state.selection.is_some_and(|selection| !room.covers(selection)) {
            self.select(None);
        }
        self.cursor = nearest_in(room, self.cursor);
        self.behaviour = None;
        self.graph.record(&self.state.world);
        self.run_on_from_edit(cx);
        cx.touch();
    }

    /// Replaces the selection, and stops stretching it.
    fn select(&mut self, selection: Option<Rect>) {
        self.state.selection = selection;
        if matches!(self.hand, Hand::Stretching(_)) {
            self.hand = Hand::Empty;
        }
    }
}
