//! The lobby's own thread: it keeps the time of races, stores their results, and wakes the members.

use std::io;
use std::sync::mpsc;
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use game::host::{Cartridge, Earning};
use game::{Lang, Message, Outcome, Verdict};

use super::class::Class;
use super::race::{Phase, Race};
use super::state::{Activity, Lobby, State};
use crate::format::RACE_LEVEL;
use crate::storage::{Earned, Journal, Lessons, Players, Store, Writer};

/// Members are woken no more often than this, however fast the racers are.
const TICK: Duration = Duration::from_millis(100);
/// How long a result that could not be written waits for its next try.
const RETRY: Duration = Duration::from_secs(2);

/// Opens the lobby of a home, with the lessons that are open there. `log` hears of what goes wrong.
pub(crate) fn open(
    games: &'static [Cartridge],
    store: Store,
    log: impl Fn(Message) + Send + Sync + 'static,
) -> io::Result<Arc<Lobby>> {
    let classes = read_classes(games, &store, &log);
    let (give, take) = mpsc::channel::<Weak<Lobby>>();
    let scribe = Scribe {
        writer: Writer::new(|work| work()),
        journal: Mutex::new(Journal::new(games)).into(),
        log: Arc::new(log),
    };
    let keep = move || take.recv().map(|lobby| keep_time(&lobby, &scribe));
    let clock = thread::Builder::new().name("lobby".to_owned()).spawn(keep)?.thread().clone();
    let state = Mutex::new(State { classes, ..State::default() });
    let lobby = Arc::new(Lobby { games, store, state, clock });
    _ = give.send(Arc::downgrade(&lobby));
    Ok(lobby)
}

fn read_classes(games: &[Cartridge], store: &Store, log: &impl Fn(Message)) -> Vec<Arc<Class>> {
    let (lessons, problems) = Lessons::of(store).open();
    for problem in problems {
        log(problem.into());
    }
    let mut classes: Vec<_> = lessons.into_iter().filter_map(|it| Class::new(it, games)).collect();
    for player in Players::of(store).list().0 {
        for class in &mut classes {
            match Lessons::of(&player.store(store)).answers(class.lesson.id) {
                Ok(None) => {}
                Ok(Some(answers)) => {
                    class.pupil_mut(&player.as_contestant(Lang::En)).answers = answers;
                }
                Err(problem) => log(problem.into()),
            }
        }
    }
    classes.into_iter().map(Arc::new).collect()
}

fn keep_time(lobby: &Weak<Lobby>, scribe: &Scribe) {
    while let Some(lobby) = lobby.upgrade() {
        let (now, mut state) = (Instant::now(), lobby.read());
        let State { races, has_news, .. } = &mut *state;
        for race in races.iter_mut().filter(|race| race.deadline().is_some_and(|due| due <= now)) {
            *has_news |= Arc::make_mut(race).advance(now);
            if race.phase == Phase::Over {
                scribe.store(&lobby.store, results(race));
            }
        }
        state.tidy();
        let (is_for_all, progressed) =
            (std::mem::take(&mut state.has_news), std::mem::take(&mut state.progressed));
        let concerned = state.seats.values().filter(|seat| match (&seat.player, seat.race) {
            (None, _) => is_for_all || !progressed.is_empty(),
            (_, race) => {
                is_for_all || race.is_some_and(|id| progressed.contains(&Activity::Race(id)))
            }
        });
        let wakes: Vec<_> = concerned.map(|seat| Arc::clone(&seat.wake)).collect();
        let due = state.races.iter().filter_map(|race| race.deadline()).min();
        drop(state);
        drop(lobby);
        for wake in wakes {
            wake();
        }
        let left = || due.map(|due| due.duration_since(Instant::now()));
        thread::sleep(left().map_or(TICK, |left| left.min(TICK)));
        left().map_or_else(thread::park, thread::park_timeout);
    }
}

/// The thread ends with the lobby.
impl Drop for Lobby {
    fn drop(&mut self) {
        self.clock.unpark();
    }
}

/// An entry in each racer's history, with how they did against each of the others.
fn results(race: &Race) -> Earned {
    let (standings, mut earned) = (race.standings(), Earned::new(race.game, race.lang));
    for (place, racer) in &standings {
        let verdict = if *place == 1 { Verdict::Won } else { Verdict::Lost };
        let outcome = Outcome::new(verdict, RACE_LEVEL.id)
            .note("place", format!("{place} of {}", standings.len()));
        let outcome = outcome.note("score", racer.score.full.get(Lang::En));
        let rivals = standings.iter().filter(|(_, rival)| rival.player.id != racer.player.id);
        let outcome = rivals.fold(outcome, |outcome, (theirs, rival)| {
            outcome.versus(rival.player.clone(), theirs.cmp(place).into())
        });
        earned.earnings.push((Some(racer.player.clone()), Earning::Outcome(outcome.into()), false));
    }
    earned
}

/// Stores results on a thread of its own, so that a slow disk stops no other race.
struct Scribe {
    writer: Writer,
    journal: Arc<Mutex<Journal>>,
    log: Arc<dyn Fn(Message) + Send + Sync>,
}

impl Scribe {
    fn store(&self, store: &Store, earned: Earned) {
        let (store, journal, log) =
            (store.clone(), Arc::clone(&self.journal), Arc::clone(&self.log));
        self.writer.submit(move || {
            let Ok(mut journal) = journal.lock() else { return };
            let Some(backlog) = journal.commit(&store, earned) else { return };
            log(backlog.problem.into());
            // What is in a folder, any later write completes.
            while journal.catch_up(&store).is_some_and(|left| left.folder.is_none()) {
                thread::sleep(RETRY);
            }
        });
    }
}
