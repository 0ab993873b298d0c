//! Opening the editor's dialogs, and doing what they answer.

use game::{Context, Input, message};
use life_engine::Topology;

use super::{Editor, Landing};
use crate::action::{Action, Opening};
use crate::dialog::{
    Actions, CellPrompt, CountedRun, Enlarge, GoTo, Info, Library, Reply, Reshape, RulePicker,
};
use crate::library::Pattern;
use crate::view;

impl Editor {
    pub(super) fn show(&mut self, opening: Opening, cx: &mut Context) {
        let world = self.world();
        self.dialog = Some(match opening {
            Opening::Actions => Box::new(Actions::new()),
            Opening::Library => Box::new(Library::new()),
            Opening::AddCells => Box::new(CellPrompt::new(world.topology(), true)),
            Opening::RemoveCells => Box::new(CellPrompt::new(world.topology(), false)),
            Opening::CountedRun => Box::new(CountedRun::new(self.count)),
            Opening::GoTo => Box::new(GoTo::new(self.state.start.generation())),
            Opening::Shape => Box::new(Reshape::new(world, view::fitting_size(cx.area()))),
            Opening::Rule => Box::new(RulePicker::new(world.rule())),
            Opening::Info => Box::new(Info::new(world.clone(), self.file.clone())),
            Opening::NewWorld => return cx.new_game(),
            Opening::File => return cx.open_file(),
            Opening::Export => return cx.export(self.export()),
            Opening::SaveAs => return cx.save_as(),
        });
    }

    pub(super) fn update_dialog(&mut self, input: &Input<Action>, cx: &mut Context) {
        let Some(reply) = self.dialog.as_mut().and_then(|dialog| dialog.update(input)) else {
            return;
        };
        if !matches!(reply, Reply::Cell { .. }) {
            self.dialog = None;
        }
        match reply {
            Reply::Close => {}
            Reply::Act(action) => self.act(action, cx),
            Reply::Cell { cell, alive } => {
                self.set_cell(cell, alive, cx);
                self.move_cursor(cell);
                self.reveal_cursor(cx.area());
            }
            Reply::Pattern(pattern) => self.pick_up(pattern, cx),
            Reply::Land { stamp, landing, topology } => {
                self.reshape(topology, cx);
                self.land(&stamp, landing, cx);
            }
            Reply::Run(count) => self.run_counted(count, cx),
            Reply::GoTo(generation) => self.go_to(generation, cx),
            Reply::Skip(generations) => {
                self.go_to(self.world().generation().saturating_add(generations), cx);
            }
            Reply::Shape(topology) => {
                self.reshape(topology, cx);
                self.bring_pattern_into_view(cx.area());
            }
            Reply::Rule(rule) => self.set_rule(rule, cx),
        }
    }

    fn pick_up(&mut self, pattern: &Pattern, cx: &mut Context) {
        let (stamp, topology) = (pattern.stamp(), self.world().topology());
        let outgrows_it =
            topology != Topology::Plane && pattern.habitat(topology) == Topology::Plane;
        if outgrows_it && !stamp.fits(topology) {
            // A gun would wreck itself in a world that is only just large enough.
            let offer = Enlarge::new(stamp, Landing::InHand, topology, Topology::Plane);
            self.dialog = Some(Box::new(offer));
        } else {
            self.offer(stamp, Landing::InHand, cx);
            if outgrows_it {
                cx.notify(message!(
                    "The edges will spoil this pattern. Press w and choose Unbounded to avoid it.",
                    "As bordas vão estragar este padrão. Para evitar, aperte w e tire as bordas."
                ));
            }
        }
        self.mention_other_rule(pattern.world().rule(), cx);
    }
}
