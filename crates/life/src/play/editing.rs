//! Changing cells: one at a time, by the selection, or by placing a stamp.

use game::{Context, Job, Message, Rng, Text, message, tr};
use life_engine::{Point, Rect, Rule, Topology, Transform, World};
use rand::{Rng as _, SeedableRng};

use super::canvas::Canvas;
use super::dialog::{Enlarge, Landing};
use super::wording::{self, sentence, tell};
use crate::about::{Explain, Pattern};
use crate::keys::EditAction;
use crate::rules::{Document, Edit, Edited, Hand, Refusal, Source, Stamp};
use crate::rules::{clipboard_text, room};

/// Any edit of this many cells, however they are scattered, takes a few milliseconds at most.
const QUICK_CELLS: u128 = 20_000;
const SPOILT_BY_EDGES: Text = Text::new(
    "The edges will spoil this pattern. Press {size} and choose Unbounded to avoid it.",
    "As bordas vão estragar este padrão. Para evitar, aperte {size} e tire as bordas.",
);

/// What edits a canvas: at once when that is quick, and else as a job.
pub(super) struct Editing {
    clipboard: Option<Stamp>,
    /// An edit too long for the input path. Until it ends, the world can only be looked at.
    job: Option<Job<Result<Done, Message>>>,
    /// A stamp that waits for the player to say whether the world may grow.
    question: Option<Enlarge>,
    /// How many cells in a hundred a random fill makes alive.
    pub(super) density: u8,
    rng: Rng,
}

/// What an edit's work gave.
enum Done {
    Edited(Edited, Next),
    Copied {
        stamp: Stamp,
        /// For the terminal's clipboard, unless it is too long.
        text: Option<String>,
        cut: Option<Edited>,
    },
    Read(World),
}

/// What follows an edit.
enum Next {
    Unselect,
    /// Selected, the cells can still be turned, or cut and put elsewhere.
    Select,
    /// The world has another shape, perhaps to make room for a stamp.
    Reshaped(Option<(Stamp, Landing)>),
}

impl Editing {
    pub(super) fn new(density: u8, seed: u64) -> Self {
        Self { clipboard: None, job: None, question: None, density, rng: Rng::seed_from_u64(seed) }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn cancel(&mut self) {
        self.job = None;
    }

    pub(super) fn take_question(&mut self) -> Option<Enlarge> {
        self.question.take()
    }

    pub(super) fn act(&mut self, action: EditAction, canvas: &mut Canvas, cx: &mut Context) {
        match action {
            EditAction::Toggle => {
                let cell = canvas.cursor_in_view(cx.area());
                canvas.draw(cell, !canvas.world().get(cell), cx);
            }
            EditAction::Clear => canvas.clear(cx),
            EditAction::Undo if canvas.travel(Document::undo, cx) => {}
            EditAction::Undo => cx.notify(message!("Nothing to undo", "Nada a desfazer")),
            EditAction::Redo if canvas.travel(Document::redo, cx) => {}
            EditAction::Redo => cx.notify(message!("Nothing to redo", "Nada a refazer")),
            EditAction::NextTool => canvas.cursor.tool = canvas.cursor.tool.next(),
            EditAction::Select if matches!(canvas.cursor.hand(), Hand::Stretching(_)) => {
                canvas.cursor.let_go();
            }
            EditAction::Select => {
                canvas.cursor_in_view(cx.area());
                canvas.cursor.start_selection();
            }
            EditAction::SelectAll => canvas.cursor.select(canvas.world().bounds()),
            EditAction::Cut | EditAction::Copy => self.copy(action == EditAction::Cut, canvas, cx),
            EditAction::Paste => self.paste(canvas, cx),
            EditAction::Erase => self.erase(canvas, cx),
            EditAction::Transform(transform) => self.transform(transform, canvas, cx),
            EditAction::Fill => self.fill(canvas, cx),
            EditAction::Place => match canvas.cursor.let_go() {
                Some(stamp) if stamp.fits(canvas.world().topology()) => {
                    self.edit(Edit::Place(stamp), Next::Unselect, canvas, cx);
                }
                Some(stamp) => self.offer(stamp, Landing::AtOnce, canvas, cx),
                None => {}
            },
        }
    }

    /// Places a pattern that was pasted into the terminal.
    pub(super) fn paste_text(&mut self, text: String, canvas: &mut Canvas, cx: &mut Context) {
        self.perform(text.len() as u128, canvas, cx, move || {
            World::decode(text.as_bytes()).map(Done::Read).map_err(|error| error.explain())
        });
    }

    /// Takes a pattern of the library in hand.
    pub(super) fn pick_up(&mut self, pattern: &Pattern, canvas: &mut Canvas, cx: &mut Context) {
        let (stamp, topology) = (pattern.stamp(), canvas.world().topology());
        let outgrows_it =
            topology != Topology::Plane && pattern.habitat(topology) == Topology::Plane;
        if outgrows_it && !stamp.fits(topology) {
            // A gun would wreck itself in a world that is only just large enough.
            self.question = Some(Enlarge::new(stamp, Landing::InHand, topology, Topology::Plane));
        } else {
            self.offer(stamp, Landing::InHand, canvas, cx);
            if outgrows_it {
                tell(SPOILT_BY_EDGES, cx);
            }
        }
        take_rule(pattern.world().rule(), canvas, cx);
    }

    /// Changes the size and edges, and then lands a stamp if there is one.
    pub(super) fn reshape(
        &mut self,
        topology: Topology,
        stamp: Option<(Stamp, Landing)>,
        canvas: &mut Canvas,
        cx: &mut Context,
    ) {
        self.edit(Edit::Reshape(topology), Next::Reshaped(stamp), canvas, cx);
    }

    /// Takes the result of a long edit, if it has ended.
    pub(super) fn collect(&mut self, canvas: &mut Canvas, cx: &mut Context) {
        if let Some(result) = self.job.as_ref().and_then(Job::take) {
            self.job = None;
            self.finish(result, canvas, cx);
        }
    }

    fn copy(&mut self, cuts: bool, canvas: &mut Canvas, cx: &mut Context) {
        let Some(frame) = canvas.target(cx) else { return };
        let world = canvas.world().clone();
        self.perform(world.population(), canvas, cx, move || {
            let source = if cuts { Source::Rearranged } else { Source::Clipboard };
            let stamp = Stamp { cells: world.cells().inside(frame), frame, source };
            let text = clipboard_text(&stamp.cells, world.rule());
            let cut = cuts.then(|| Edit::Erase(frame).apply(world)).transpose();
            Ok(Done::Copied { stamp, text, cut: cut.map_err(|refusal| refusal.explain())? })
        });
    }

    fn paste(&mut self, canvas: &mut Canvas, cx: &mut Context) {
        let Some(copied) = &mut self.clipboard else {
            return cx.notify(message!("Nothing copied yet", "Nada foi copiado ainda"));
        };
        let stamp = copied.clone();
        // Only the first paste after a cut is a mere move.
        copied.source = Source::Clipboard;
        self.offer(stamp, Landing::InHand, canvas, cx);
    }

    fn erase(&mut self, canvas: &mut Canvas, cx: &mut Context) {
        if let Some(selection) = canvas.cursor.selection() {
            self.edit(Edit::Erase(selection), Next::Unselect, canvas, cx);
        } else {
            let cell = canvas.cursor_in_view(cx.area());
            canvas.draw(cell, false, cx);
        }
    }

    fn transform(&mut self, transform: Transform, canvas: &mut Canvas, cx: &mut Context) {
        if canvas.cursor.held().is_some() {
            canvas.cursor.turn_held(transform);
        } else if let Some(frame) = canvas.target(cx) {
            let next = keeping(canvas.cursor.selection());
            self.edit(Edit::Transform(frame, transform), next, canvas, cx);
        }
    }

    /// Fills the selection, or else the grid, or else as much of the plane as is on show.
    fn fill(&mut self, canvas: &mut Canvas, cx: &mut Context) {
        let selection = canvas.cursor.selection();
        let frame = selection.or(canvas.world().topology().grid());
        let frame = frame.unwrap_or_else(|| canvas.lens(cx.area()).inner_cells());
        let fill = Edit::Fill { frame, percent: self.density, seed: self.rng.next_u64() };
        self.edit(fill, keeping(selection), canvas, cx);
    }

    /// Lands a stamp, or asks whether to enlarge a world that is too small for it.
    fn offer(&mut self, stamp: Stamp, landing: Landing, canvas: &mut Canvas, cx: &mut Context) {
        let topology = canvas.world().topology();
        if stamp.fits(topology) {
            self.land(&stamp, landing, canvas, cx);
        } else {
            let larger = stamp.room_in(topology);
            self.question = Some(Enlarge::new(stamp, landing, topology, larger));
        }
    }

    fn land(&mut self, stamp: &Stamp, landing: Landing, canvas: &mut Canvas, cx: &mut Context) {
        let centre = canvas.cursor_in_view(cx.area());
        let stamp = stamp.centred_on(centre, room(canvas.world().topology()));
        canvas.viewport.show(stamp.frame, 1, canvas.document.world(), cx.area());
        canvas.cursor.select(None);
        canvas.cursor.let_go();
        match landing {
            Landing::InHand => canvas.cursor.hold(stamp),
            Landing::AtOnce => self.edit(Edit::Place(stamp), Next::Select, canvas, cx),
        }
    }

    fn edit(&mut self, edit: Edit, next: Next, canvas: &mut Canvas, cx: &mut Context) {
        let world = canvas.world().clone();
        self.perform(edit.cost(&world), canvas, cx, move || {
            Ok(Done::Edited(edit.apply(world).map_err(|refusal| refusal.explain())?, next))
        });
    }

    /// Does `work`, which handles about `cells` cells.
    fn perform(
        &mut self,
        cells: u128,
        canvas: &mut Canvas,
        cx: &mut Context,
        work: impl FnOnce() -> Result<Done, Message> + Send + 'static,
    ) {
        if cells <= QUICK_CELLS {
            self.finish(work(), canvas, cx);
        } else {
            self.job = Some(cx.spawn(|_| work()));
        }
    }

    fn finish(&mut self, result: Result<Done, Message>, canvas: &mut Canvas, cx: &mut Context) {
        match result {
            Ok(Done::Edited(edited, next)) => self.commit(edited, next, canvas, cx),
            Ok(Done::Copied { stamp, text, cut }) => {
                announce_copy(stamp.cells.population(), text, cx);
                self.clipboard = Some(stamp);
                canvas.cursor.let_go();
                if let Some(cut) = cut {
                    self.commit(cut, Next::Unselect, canvas, cx);
                }
            }
            Ok(Done::Read(world)) => match Stamp::of(world.cells(), Source::Clipboard) {
                Some(stamp) => {
                    take_rule(world.rule(), canvas, cx);
                    self.clipboard = Some(stamp.clone());
                    self.offer(stamp, Landing::AtOnce, canvas, cx);
                }
                None => cx.notify(message!(
                    "The pasted pattern has no live cells",
                    "O padrão colado não tem células vivas"
                )),
            },
            Err(reason) => tell(sentence(&reason), cx),
        }
    }

    fn commit(&mut self, edited: Edited, next: Next, canvas: &mut Canvas, cx: &mut Context) {
        let Edited { change, frame, lost } = edited;
        canvas.commit(change, cx);
        match next {
            Next::Unselect => canvas.cursor.select(None),
            Next::Select => canvas.cursor.select(frame),
            Next::Reshaped(stamp) => {
                if frame.is_some() {
                    canvas.viewport.camera.centre = Point::default();
                }
                if lost > 0 {
                    let notice = Message::build(|lang| {
                        let lost = wording::cells(lost, lang);
                        tr!(
                            lang,
                            "Left outside: {lost}; {{undo}} undoes",
                            "De fora: {lost}; {{undo}} desfaz"
                        )
                    });
                    tell(notice, cx);
                }
                match stamp {
                    Some((stamp, landing)) => self.land(&stamp, landing, canvas, cx),
                    None => canvas.find_pattern(cx.area()),
                }
            }
        }
    }
}

/// What was selected stays so.
fn keeping(selection: Option<Rect>) -> Next {
    if selection.is_some() { Next::Select } else { Next::Unselect }
}

/// Gives an empty world the rule of a pattern that comes into it, and tells another of it.
fn take_rule(rule: Rule, canvas: &mut Canvas, cx: &mut Context) {
    // A pattern that names no rule reads as Life, so only another is surely meant.
    if canvas.world().cells().is_empty() && rule != Rule::LIFE {
        canvas.set_rule(rule, cx);
    } else if rule != canvas.world().rule() {
        let notice = message!(
            "This pattern is made for {rule}: {{rule}} changes the rule",
            "Este padrão é feito para {rule}: {{rule}} muda a regra"
        );
        tell(notice, cx);
    }
}

fn announce_copy(cells: u128, text: Option<String>, cx: &mut Context) {
    let Some(text) = text else {
        return cx.notify(message!(
            "Copied, but too large to paste outside the game",
            "Copiado, mas grande demais para colar fora do jogo"
        ));
    };
    cx.notify(Message::build(|lang| {
        tr!(lang, "Copied {}", "Copiou {}", wording::cells(cells, lang))
    }));
    cx.copy(text);
}

impl Explain for Refusal {
    fn explain(&self) -> Message {
        match self {
            Self::NoRoomToTurn => message!(
                "turned, it would not fit: {{size}} enlarges the world",
                "girado, não caberia: {{size}} aumenta o mundo"
            ),
            Self::Fill(error) => error.explain(),
        }
    }
}
