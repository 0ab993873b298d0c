//! Following the lobby: telling it how the game goes, and going where it leads.

use std::sync::Arc;

use game::message;
use ratatui::layout::Size;

use super::{App, Together};
use crate::app::current::Current;
use crate::app::event::{Event, Mailbox};
use crate::app::stack::Stack;
use crate::launch::Source;
use crate::lobby::{Activity, Lobby, Member};
use crate::screens::{Command, Exit};
use crate::storage::Pace;

impl App {
    /// Lets a visitor's app play with the others.
    pub(crate) fn enter_lobby(&mut self, lobby: Arc<Lobby>, events: Mailbox) {
        let player = self.state.profile.player.as_contestant(self.lang());
        let member = Member::enter(lobby, Some(player), move || events.send(Event::Changed));
        member.set_present(self.state.window != Size::ZERO);
        self.state.together = Some(Together { member, opened: Vec::new() });
        self.stack = Stack::new(self.state.home(None));
    }

    /// Tells a race the player's score, and a lesson's game what the teacher has done.
    pub(super) fn keep_in_step(&mut self) -> Vec<Command> {
        let Some(Current { ticket: Some(ticket), session, .. }) = &mut self.state.host.current
        else {
            return Vec::new();
        };
        match ticket.activity {
            Activity::Race(_) => ticket.report(session.game().score()),
            Activity::Lesson(id) => {
                let Some(class) = ticket.member.lobby().class(id) else {
                    let news =
                        message!("The teacher has ended the lesson.", "A lição foi encerrada.");
                    return vec![Command::ExitUnsaved(Exit::Menu), Command::Tell(news)];
                };
                class.lesson.pace.dictated().into_iter().for_each(|entry| session.dictate(entry));
            }
        }
        Vec::new()
    }

    /// Opens, once, a race that has started or a lesson that is set for now. A lesson waits only
    /// for a race that is under way.
    pub(super) fn launch_what_is_due(&mut self) -> Option<Command> {
        let is_in_dialog = self.stack.top().layer().is_dialog();
        let Together { member, opened } =
            self.state.together.as_mut().filter(|_| !self.background.is_holding())?;
        let (game, activity) = match member.race().filter(|race| race.is_under_way()) {
            Some(race) => (race.game, Activity::Race(race.id)),
            None if is_in_dialog => return None,
            None => {
                let mut classes = member.lobby().classes().into_iter();
                let newest = classes.rfind(|it| it.lesson.pace != Pace::Homework)?;
                newest
                    .awaits(member.player())
                    .then_some((newest.game, Activity::Lesson(newest.lesson.id)))?
            }
        };
        if opened.contains(&activity) {
            return None;
        }
        opened.push(activity);
        if let Activity::Lesson(_) = activity {
            member.leave_race();
        }
        let current = self.state.host.current.as_ref().and_then(|it| it.ticket.as_ref());
        let source = Source::Together(member.ticket(activity));
        current.is_none_or(|it| it.activity != activity).then(|| Command::launch(game, source))
    }
}
