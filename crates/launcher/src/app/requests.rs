//! Serving what a game asks for.

use game::host::{Offer, Request};
use game::{Lang, Text};
use jiff::Timestamp;

use super::{Effect, Event, Launch, Shell, Source, Step};
use crate::screens::{self, NewRecord};
use crate::storage::{Id, Row};

const NAMELESS: Text = Text::new("Player", "Jogador");

impl Shell {
    pub(super) fn serve(&mut self, requests: Vec<Request>) {
        for request in requests {
            self.serve_one(request);
        }
    }

    fn serve_one(&mut self, request: Request) {
        let Some(session) = &mut self.session else { return };
        let game = session.game;
        match request {
            Request::Touch => session.autosave.touch(),
            Request::Alarm(alarm, delay) => session.alarms.set(alarm, delay),
            Request::Play(tone) => session.tone = Some(tone),
            Request::Notify(news) => self.notices.tell(news),
            Request::Copy(text) => self.effects.push(Effect::Copy(text)),
            Request::Set(id, value) => self.store_setting(Some(game.about.id), id, &value),
            Request::Record(offer) => self.enter_record(offer),
            Request::NewGame => screens::leave_then(self, move |shell| {
                shell.launch(Launch { game, source: Source::New });
            }),
            Request::OpenFile => screens::pick_file(game, self),
            Request::Export(export) => screens::pick_export(export, self),
            Request::SaveAs => screens::ask_save_name(self),
            Request::Run(task) => {
                let events = self.events.clone();
                std::thread::spawn(move || task.run(move || _ = events.send(Event::Job)));
            }
            Request::Unrank(reason) => {
                if std::mem::take(&mut session.scene.ranked) {
                    session.identity.unranked = Some(reason);
                    session.autosave.hurry();
                }
            }
            Request::ShowRecord => {
                if let Some(record) = session.unsigned.take() {
                    let prompt = screens::ask_record_name(record, self);
                    self.go(Step::Open(prompt));
                }
            }
            Request::Progress(change) => self.change_progress(game, move |progress| {
                progress.state = change.apply(progress.state.clone())?;
                Ok(())
            }),
        }
    }

    /// Stores a result at once, so that it survives whatever happens at the prompt for its name.
    fn enter_record(&mut self, offer: Offer) {
        let lang = self.settings.lang();
        let Some(session) = self.session.as_mut().filter(|session| session.scene.ranked) else {
            return;
        };
        let game = session.game;
        let Some(table) = game.about.records.iter().find(|table| table.id == offer.table) else {
            return;
        };
        session.autosave.hurry();
        // A damaged file is reported by the write, which sets it aside.
        let mut records = self.store.records(game.about.id).unwrap_or_default();
        let is_nameless = |name: &String| Lang::ALL.iter().any(|lang| NAMELESS.get(*lang) == name);
        let name = records.last_name.clone().filter(|name| !is_nameless(name));
        let row = Row {
            name: name.unwrap_or_else(|| NAMELESS.get(lang).to_owned()),
            value: offer.value,
            date: Timestamp::now(),
            id: offer.series.map_or(session.identity.id.clone(), Id::from),
        };
        let Some(row) = records.enter(table, &row) else { return };
        session.unsigned = Some(NewRecord { game, table, row: row.clone() });
        self.write(move |store| {
            store.change_records(game.about.id, |records| _ = records.enter(table, &row))
        });
    }
}
