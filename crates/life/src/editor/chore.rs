//! Edits whose cost follows the world: done at once when that is small, and else as a job.

use game::{Context, Job, Message, message, tr};
use life_engine::{Rect, Rule, World};

use super::{Editor, Landing};
use crate::stamp::Stamp;
use crate::view::wording::{self, sentence};

/// Any edit of this many cells, however they are scattered, takes a few milliseconds at most.
const QUICK_CELLS: u128 = 20_000;

/// What a chore made.
pub(super) enum Outcome {
    Edited {
        world: World,
        selection: Option<Rect>,
    },
    Copied {
        stamp: Stamp,
        /// For the terminal's clipboard, unless it is too long.
        rle: Option<String>,
        /// The world without the cells, if they were cut.
        rest: Option<World>,
    },
    Pasted(World),
    Refused(Message),
}

impl Editor {
    /// Does `work`, which handles about `cells` cells.
    pub(super) fn perform(
        &mut self,
        cells: u128,
        cx: &mut Context,
        work: impl FnOnce() -> Outcome + Send + 'static,
    ) {
        if cells <= QUICK_CELLS {
            self.finish(work(), cx);
        } else {
            self.stop(cx);
            self.chore = Some(cx.spawn(|_| work()));
        }
    }

    pub(super) fn collect_chore(&mut self, cx: &mut Context) {
        if let Some(outcome) = self.chore.as_ref().and_then(Job::take) {
            self.chore = None;
            self.finish(outcome, cx);
        }
    }

    fn finish(&mut self, outcome: Outcome, cx: &mut Context) {
        match outcome {
            Outcome::Edited { world, selection } => {
                self.commit(world, cx);
                self.select(selection.filter(|selection| self.room().covers(*selection)));
            }
            Outcome::Copied { stamp, rle, rest } => {
                let count = stamp.cells.population();
                cx.notify(Message::build(|lang| match rle {
                    Some(_) => {
                        tr!(lang, "Copied {}", "Copiou {}", wording::cells(count, lang))
                    }
                    None => tr!(
                        lang,
                        "Copied, but too large to paste outside the game",
                        "Copiado, mas grande demais para colar fora do jogo"
                    ),
                }));
                if let Some(rle) = rle {
                    cx.copy(rle);
                }
                self.clipboard = Some(stamp);
                self.select(self.state.selection);
                if let Some(rest) = rest {
                    self.commit(rest, cx);
                    self.select(None);
                }
            }
            Outcome::Pasted(world) => match Stamp::of(world.cells()) {
                Some(stamp) => {
                    // A pattern that names no rule reads as Life, so only another is surely meant.
                    if self.world().cells().is_empty() && world.rule() != Rule::LIFE {
                        self.set_rule(world.rule(), cx);
                    }
                    self.mention_other_rule(world.rule(), cx);
                    self.clipboard = Some(stamp.clone());
                    self.offer(stamp, Landing::AtOnce, cx);
                }
                None => cx.notify(message!(
                    "The pasted pattern has no live cells",
                    "O padrão colado não tem células vivas"
                )),
            },
            Outcome::Refused(reason) => cx.notify(sentence(&reason)),
        }
    }
}
