//! The host's side of `arcade serve`: its screen in a terminal, or else a log.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;
use std::{panic, thread};

use game::command::Failure;
use game::{Message, message};
use server::{Arcade, Door, Greeting, Link, Refusal, Register};

use super::local::Local;
use super::visitor;
use crate::app::{App, Capabilities, Event, Mailbox};
use crate::commands::warn;
use crate::hosting::{Hall, Sockets, Warden};
use crate::launch::Seeds;
use crate::lobby::{self, Member};
use crate::profile::Profile;
use crate::screens::HostScreen;
use crate::storage::{Player, Players, calendar};
use crate::tty;

/// How often the register is read, and signals are looked for.
const POLL: Duration = Duration::from_millis(200);
/// How long the visitors have to save when the server stops.
const SAVING_TIME: Duration = Duration::from_mins(1);
/// Time for their last words to go out.
const PARTING: Duration = Duration::from_millis(300);
/// The lines that may wait for a log that nobody reads. Later ones are dropped.
const LOG_BACKLOG: usize = 4096;

/// Serves until the host, or a signal, says to stop. The page may also be called by any of `names`.
pub(crate) fn serve(host: Profile, sockets: Sockets, names: Vec<String>) -> Result<(), Failure> {
    let has_screen = tty::is_available(false) && tty::description().kind != terminal::Kind::Dumb;
    let (lang, screen) = (host.settings.lang(), Arc::new(OnceLock::<Mailbox>::new()));
    let (log, lines) = mpsc::sync_channel(LOG_BACKLOG);
    let (mailbox, troubles) = (Arc::clone(&screen), log.clone());
    let lobby = lobby::open(host.games, host.store.clone(), move |why| _ = troubles.try_send(why))?;
    let report = move |news: Option<&Message>| {
        _ = news.map(|news| log.try_send(news.clone()));
        _ = mailbox.get().map(|mailbox| mailbox.send(Event::Changed));
    };
    let hall = Arc::new(Hall::new(Warden::new(host), sockets.addresses(), lobby, report)?);
    // The screen would be written over.
    let is_logged = !has_screen || !io::stderr().is_terminal();
    thread::spawn(move || {
        for line in lines.iter().filter(|_| is_logged) {
            warn(&line.about(calendar::local(jiff::Timestamp::now()).strftime("%F %T")), lang);
        }
    });
    let key = hall.warden.files.host_key()?;
    let (fingerprint, door) = (key.fingerprint(), Door::new(Arc::new(Served(Arc::clone(&hall)))));
    let start = || {
        let runtime = sockets.serve(door, key, names, lang)?;
        watch(Arc::downgrade(&hall));
        Ok::<_, io::Error>(runtime)
    };
    let (runtime, outcome) = if has_screen {
        let runtime = start()?;
        (runtime, show(&hall, &screen))
    } else {
        let stop = catch_signals()?;
        let runtime = start()?;
        announce(&hall, &fingerprint)?;
        while !stop.load(Ordering::SeqCst) {
            thread::sleep(POLL);
        }
        (runtime, Ok(()))
    };
    let is_anyone_in = !hall.guests().is_empty();
    let unsaved = hall.close(SAVING_TIME);
    thread::sleep(if is_anyone_in { PARTING } else { Duration::ZERO });
    runtime.shutdown_background();
    if unsaved > 0 {
        return Err(Failure::from(message!(
            "the games of {unsaved} visitors took too long to save; their last autosaves stand",
            "os jogos de {unsaved} visitantes demoraram demais para salvar; vale o último salvamento automático"
        )));
    }
    outcome
}

fn show(hall: &Arc<Hall>, screen: &OnceLock<Mailbox>) -> Result<(), Failure> {
    let local = Local::open(|mailbox| {
        let (host, window) = (hall.warden.host.clone(), tty::window().size());
        let mut app = App::new(
            host,
            Seeds::Random,
            Capabilities::local(),
            window,
            screen.get_or_init(|| mailbox.clone()),
        );
        app.start_at(HostScreen::new(Arc::clone(hall)));
        Ok(app)
    })?;
    let mailbox = screen.get().cloned();
    let _watching = Member::enter(Arc::clone(&hall.lobby), None, move || {
        if let Some(mailbox) = &mailbox {
            mailbox.send(Event::Changed);
        }
    });
    // A panic on a visitor's thread must not give the terminal back, nor end the server.
    let (own, own_thread, hall) = (panic::take_hook(), thread::current().id(), Arc::clone(hall));
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == own_thread {
            own(panic);
        } else {
            hall.log(&Message::new(panic.to_string(), panic.to_string()));
        }
    }));
    local.play()
}

/// The three lines are the same in every language.
fn announce(hall: &Hall, fingerprint: &str) -> io::Result<()> {
    let off = || "off".to_owned();
    let web = hall.addresses.url().unwrap_or_else(off);
    let ssh = hall.addresses.ssh.map_or_else(off, |address| address.to_string());
    let code = hall.register().code().unwrap_or_default();
    write!(io::stdout(), "web: {web}\nssh: {ssh}\ncode: {code}\n")?;
    hall.addresses.loopback_note().iter().for_each(|note| hall.log(note));
    if hall.addresses.ssh.is_some() {
        hall.log(&message!(
            "the ssh host key is {fingerprint}",
            "a chave ssh do servidor é {fingerprint}"
        ));
    }
    if hall.register().closed {
        hall.log(&message!(
            "the door is closed to newcomers; `arcade serve open` opens it",
            "a porta está fechada para quem é novo; `arcade serve open` a abre"
        ));
    }
    Ok(())
}

fn catch_signals() -> io::Result<Arc<AtomicBool>> {
    use signal_hook::{consts, flag};
    let stop = Arc::<AtomicBool>::default();
    for signal in consts::TERM_SIGNALS {
        flag::register(*signal, Arc::clone(&stop))?;
    }
    #[cfg(unix)]
    {
        // The write that went past the file size limit fails, and says so.
        flag::register(consts::SIGXFSZ, Arc::default())?;
        tty::catch_hang_up(&stop)?;
    }
    Ok(stop)
}

/// Follows what commands in other processes do to the register.
fn watch(hall: std::sync::Weak<Hall>) {
    thread::spawn(move || {
        let mut trouble = None;
        while let Some(hall) = hall.upgrade() {
            let before = std::mem::replace(&mut trouble, hall.refresh().err());
            trouble.iter().filter(|_| trouble != before).for_each(|why| hall.log(why));
            thread::sleep(POLL);
        }
    });
}

/// The arcade, as the door sees it.
struct Served(Arc<Hall>);

impl Served {
    fn players(&self) -> Players<'_> {
        Players::of(&self.0.warden.host.store)
    }
}

fn at_the_door(player: &Player) -> server::Player {
    let name = player.name(game::Lang::En);
    server::Player { id: player.id().to_string(), name }
}

impl Arcade for Served {
    fn register(&self) -> Result<Arc<Register>, Message> {
        self.0.refresh()
    }

    fn change_register(&self, change: &mut dyn FnMut(&mut Register)) -> Result<(), Message> {
        self.0.warden.files.change(change)?;
        self.0.refresh().map(drop)
    }

    fn player_called(&self, name: &str) -> Option<server::Player> {
        self.players().find(name).as_ref().map(at_the_door)
    }

    fn player(&self, id: &str) -> Option<server::Player> {
        self.players().present(id).as_ref().map(at_the_door)
    }

    fn add_player(&self, name: &str) -> Result<Option<server::Player>, Message> {
        Ok(self.0.warden.host.add_newcomer(name)?.as_ref().map(at_the_door))
    }

    fn link(&self, player: &server::Player, greeting: Greeting) -> Result<Link, Refusal> {
        self.0.link(player, greeting, || visitor::start(Arc::clone(&self.0), player.clone()))
    }

    fn log(&self, news: &Message) {
        self.0.log(news);
    }
}
