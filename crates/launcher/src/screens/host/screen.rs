//! The host's first screen, for a projector: the way in, and who is in.

use std::sync::Arc;

use game::host::Hint;
use game::typography::{shorten, wrap};
use game::{Description, Hue, Key, Lang, Look, Message, Role, Text, message, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::qr::Qr;
use super::visitors::VisitorsScreen;
use crate::hosting::{Hall, Warden};
use crate::screens::dialogs::Confirm;
use crate::screens::screen::{Command, Exit, Screen, Topic, View};
use crate::screens::together::{BoardScreen, LessonsScreen, draw_board};

/// The columns that the words keep beside the QR code.
const WORDS: u16 = 40;

/// What a key does, and what the footer says of it.
type Action = (Hint, fn(&HostScreen) -> Command);

pub(crate) struct HostScreen {
    hall: Arc<Hall>,
}

impl HostScreen {
    pub(crate) fn new(hall: Arc<Hall>) -> Self {
        Self { hall }
    }

    fn actions(&self) -> Vec<Action> {
        let door = if self.hall.register().closed {
            Text::new("open door", "abrir")
        } else {
            Text::new("close door", "fechar")
        };
        vec![
            (Hint::new(&[Key::Char('l')], Text::new("lesson", "lição")), |host| {
                Command::open(LessonsScreen::new(Arc::clone(&host.hall.lobby)))
            }),
            (Hint::new(&[Key::Char('r')], Text::new("races", "corridas")), |host| {
                Command::open(BoardScreen(Arc::clone(&host.hall.lobby)))
            }),
            (Hint::new(&[Key::Char('v')], Text::new("visitors", "visitantes")), |host| {
                VisitorsScreen::open(Arc::clone(&host.hall))
            }),
            (
                Hint::new(&[Key::Char('c')], Text::new("new code", "novo código")),
                Self::ask_to_renew,
            ),
            (Hint::new(&[Key::Char('d')], door), |host| {
                let closed = host.hall.register().closed;
                host.change(move |warden| warden.set_closed(!closed))
            }),
            (Hint::new(&[Key::Char('q')], Text::new("stop", "parar")), Self::ask_to_stop),
        ]
    }

    fn change(
        &self,
        change: impl FnOnce(&Warden) -> Result<(), Message> + Send + 'static,
    ) -> Command {
        let hall = Arc::clone(&self.hall);
        Command::work(move |_| change(&hall.warden).and_then(|()| hall.refresh()), |_| Vec::new())
    }

    fn ask_to_renew(&self) -> Command {
        let question = message!(
            "The old code will let nobody in. Those who have a pass keep it.",
            "O código antigo deixa de valer. Quem já tem senha continua com ela."
        );
        let (title, verb) = (Text::new("New code", "Novo código"), Text::new("Renew", "Trocar"));
        Command::open(Confirm::new(title, question, verb, vec![self.change(Warden::renew_code)]))
    }

    fn ask_to_stop(&self) -> Command {
        let stop = Command::Exit(Exit::Quit);
        if self.names().is_empty() {
            return stop;
        }
        let question = message!(
            "Stop the arcade for everyone? Their games are saved.",
            "Parar o arcade para todos? Os jogos ficam salvos."
        );
        let verb = Text::new("Stop", "Parar");
        Command::open(Confirm::new(verb, question, verb, vec![stop]))
    }

    /// Of those who are in.
    fn names(&self) -> Vec<String> {
        let guests = self.hall.guests().into_iter().filter(|guest| guest.transport.is_some());
        let mut names: Vec<_> = guests.map(|guest| shorten(&guest.player.name, 20)).collect();
        names.sort_by_cached_key(|name| name.to_lowercase());
        names
    }

    /// The addresses and the code, each under its label.
    fn way_in(&self, code: Option<&str>, lang: Lang) -> Vec<(&'static str, String, Hue)> {
        let addresses = &self.hall.addresses;
        let ssh = addresses
            .ssh
            .map(|it| tr!(lang, "ssh -p {} NAME@{}", "ssh -p {} NOME@{}", it.port(), it.ip()));
        let closed =
            lang.pick("The door is closed to newcomers.", "A porta está fechada para quem é novo.");
        let entries = [
            (lang.pick("In a browser", "No navegador"), addresses.url(), Hue::Cyan),
            (lang.pick("In a terminal", "No terminal"), ssh, Hue::Cyan),
            (
                lang.pick("Code", "Código"),
                Some(code.unwrap_or(closed).to_owned()),
                if code.is_some() { Hue::Yellow } else { Hue::Red },
            ),
        ];
        entries.into_iter().filter_map(|(label, value, hue)| Some((label, value?, hue))).collect()
    }

    /// Returns the rows that it took.
    fn draw_way_in(&self, area: Rect, buf: &mut Buffer, code: Option<&str>, look: &Look) -> u16 {
        let (addresses, lang, mut y) = (&self.hall.addresses, look.lang, 0);
        for (label, value, hue) in self.way_in(code, lang) {
            paint::text(buf, area, 0, y, label, look.style(Role::Faint));
            let below = paint::part(area, 0, y + 1, area.width, 2);
            y += 2 + paint::paragraph(buf, below, &value, look.ink(hue).bold());
        }
        if let Some(note) = addresses.loopback_note() {
            y += 1 + paint::paragraph(
                buf,
                paint::part(area, 0, y, area.width, 3),
                note.get(lang),
                look.style(Role::Warning),
            );
        }
        y
    }

    fn draw_names(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let names = self.names();
        let heading = count_in(names.len(), look.lang);
        paint::text(buf, area, 0, 0, &heading, look.style(Role::Faint));
        let (mut lines, rows) =
            (wrap(&names.join(", "), area.width), usize::from(area.height.saturating_sub(1)));
        if lines.len() > rows
            && let Some(last) = lines[..rows].last_mut()
        {
            *last = shorten(&format!("{last} …"), area.width);
        }
        for (y, line) in (1..area.height).zip(&lines) {
            paint::text(buf, area, 0, y, line, look.style(Role::Strong));
        }
    }
}

fn count_in(count: usize, lang: Lang) -> String {
    match count {
        0 => tr!(lang, "Nobody is in yet", "Ninguém entrou ainda"),
        _ => tr!(lang, "In now: {count}", "Presentes: {count}"),
    }
}

impl Screen for HostScreen {
    fn key(&mut self, key: Key, _: &View) -> Vec<Command> {
        let pressed = self.actions().into_iter().filter(|(hint, _)| hint.keys.contains(&key));
        pressed.map(|(_, action)| action(self)).collect()
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (look, register) = (&view.look, self.hall.register());
        let page = paint::part(
            view.area,
            1,
            1,
            view.area.width.saturating_sub(2),
            view.area.height.saturating_sub(2),
        );
        let code = register.code().filter(|_| !register.closed);
        // The page fills the code in from the fragment, which a browser does not send.
        let fragment = code.as_ref().map(|code| format!("#{code}")).unwrap_or_default();
        let qr = self.hall.addresses.url().and_then(|url| Qr::of(&(url + &fragment)));
        let room = Size::new(page.width.saturating_sub(WORDS + 1), page.height);
        let mut words = page;
        // While a race is on, its standings have the place of the QR code.
        if draw_board(
            &self.hall.lobby,
            paint::part(page, WORDS + 1, 0, room.width, room.height),
            buf,
            look,
        ) {
            words.width = WORDS;
        } else if let Some((qr, size)) =
            qr.and_then(|qr| qr.size_in(room, look).map(|size| (qr, size)))
        {
            let side = paint::part(page, page.width - size.width, 0, size.width, page.height);
            qr.draw(paint::centered(side, size.width, size.height), buf, look);
            words.width -= size.width + 1;
        }
        let used = self.draw_way_in(words, buf, code.as_deref(), look);
        self.draw_names(paint::part(words, 0, used, words.width, u16::MAX), buf, look);
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let (lang, register, names) = (view.look.lang, self.hall.register(), self.names());
        for (label, value, _) in
            self.way_in(register.code().filter(|_| !register.closed).as_deref(), lang)
        {
            out.say(format!("{label}: {value}"));
        }
        self.hall.addresses.loopback_note().iter().for_each(|note| out.say(note.get(lang)));
        out.say(count_in(names.len(), lang));
        out.more(|| [names.join(", ")]);
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        self.actions().into_iter().map(|(hint, _)| hint).collect()
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::Hosting)
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(Text::new("Come and play", "Venha jogar").into())
    }
}
