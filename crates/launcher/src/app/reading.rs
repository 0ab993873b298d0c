//! Answering what screens ask of the disk. None of it runs on the input thread.

use game::host::Cartridge;
use game::{Folder, Message};
use jiff::ToSpan;

use crate::launch::Seeds;
use crate::screens::{Answer, Listing, Overview, Query, Today};
use crate::storage::calendar;
use crate::storage::{
    Attempt, Dailies, DayReport, History, LastGame, MedalsFile, Player, Players, Problem, Progress,
    ProgressFile, RecordsFile, Replays, Saves, Store, folders,
};

/// Reads one player's files. What cannot be read counts as empty, and leaves a complaint.
pub(super) struct Reader {
    games: &'static [Cartridge],
    store: Store,
    seeds: Seeds,
    complaints: Vec<Message>,
}

impl Reader {
    pub(super) fn new(games: &'static [Cartridge], store: Store, seeds: Seeds) -> Self {
        Self { games, store, seeds, complaints: Vec::new() }
    }

    pub(super) fn answer(mut self, query: Query) -> (Answer, Vec<Message>) {
        let store = &self.store.clone();
        let answer = match query {
            Query::Overview => Answer::Overview(self.overview()),
            Query::LastGame(game) => {
                Answer::LastGame(self.or_empty(LastGame::of(store, game).header()))
            }
            Query::Saves(game) => Answer::Saves(self.noting(Saves::of(store, game).list())),
            Query::Records(game) => {
                let records = self.or_empty(RecordsFile::of(store, game).read());
                Answer::Records(records, self.progress(game).state)
            }
            Query::Statistics(game) => {
                let mut digest = self.noting(History::of(store, game).digest());
                digest.rename_rivals(&Players::of(store).list().0);
                Answer::Statistics(digest, calendar::today())
            }
            Query::History(game, count) => {
                let (mut entries, replays) =
                    (self.noting(History::of(store, game).newest(count)), Replays::of(store, game));
                for entry in &mut entries {
                    entry.replay.take_if(|name| replays.find(name).is_none());
                }
                Answer::History(entries)
            }
            Query::Medals => {
                let games = self.games.iter().filter(|game| !game.about.medals.is_empty());
                let read =
                    |game: &Cartridge| (*game, self.or_empty(MedalsFile::of(store, *game).read()));
                Answer::Medals(games.map(read).collect())
            }
            Query::Today => Answer::Today(self.everyones_day().into()),
            Query::Players => Answer::Players(self.noting(Players::of(store).list())),
            Query::Uploads(game) => Answer::Uploads(
                self.or_empty(crate::storage::Uploads::of(store, game.about).list()),
            ),
            Query::Folder(folder, recent_of) => {
                let Folder { path, entries } = folders::list(&folder);
                let trouble = entries.as_ref().err().cloned();
                let entries = entries.unwrap_or_default();
                let mut listing = Listing { folder: path, entries, trouble, recent: Vec::new() };
                listing.recent =
                    recent_of.map(|game| self.progress(game).recent_files).unwrap_or_default();
                listing.recent.retain(|path| path.is_file());
                let mut kept = recent_of
                    .map(|game| crate::storage::files::kept(game.about, &self.store))
                    .unwrap_or_default();
                kept.retain(|path| !listing.recent.contains(path));
                listing.recent.append(&mut kept);
                Answer::Folder(listing)
            }
        };
        (answer, self.complaints)
    }

    /// A damaged file is named on the screen that it belongs to, and not here.
    fn overview(&self) -> Overview {
        let left = |game: &Cartridge| LastGame::of(&self.store, *game).header().ok().flatten();
        let left: Vec<_> = self.games.iter().map(left).collect();
        let played =
            self.games.iter().zip(&left).enumerate().filter_map(|(place, (game, left))| {
                let ended = History::of(&self.store, *game).last_written();
                Some((ended.max(left.as_ref().map(|it| it.saved))?, place))
            });
        Overview {
            last_played: played.max().map(|(_, place)| place),
            to_continue: left.into_iter().map(|left| Some(left?.summary)).collect(),
            today: self.today().0,
            players: Players::of(&self.store).switchable(),
        }
    }

    fn everyones_day(&mut self) -> Today {
        let (own, dailies) = (self.noting(self.today()), Dailies::of(&self.store));
        let week = (0..7).rev().map(|back| own.date.saturating_sub(back.days()));
        let week = week.map(|date| (date, dailies.was_played(date))).collect();
        let yesterday = own.date.saturating_sub(1.day());
        let counts =
            |game: &Cartridge| dailies.attempt(yesterday, own.date, *game) == Attempt::First;
        let carried_over =
            self.games.iter().copied().filter(counts).map(|game| (game, yesterday)).collect();
        let players = Players::of(&self.store);
        let others = players.list().0.into_iter().filter(|player| !players.owns(player.id()));
        let day_of = |player: Player| {
            let day = Dailies::of(&player.store(&self.store)).report(own.date, self.games).0;
            (player, day)
        };
        let mut others: Vec<_> = others.map(day_of).collect();
        others.sort_by_key(|(_, day)| std::cmp::Reverse(day.done()));
        Today { own, week, carried_over, others }
    }

    fn today(&self) -> (DayReport, Option<Problem>) {
        Dailies::of(&self.store).report(calendar::today(), self.games)
    }

    fn progress(&mut self, game: Cartridge) -> Progress {
        match self.seeds {
            Seeds::Random => self.or_empty(ProgressFile::of(&self.store, game).read()),
            Seeds::From(_) => Progress::default(),
        }
    }

    fn or_empty<T: Default>(&mut self, read: Result<T, Problem>) -> T {
        read.map_err(|problem| self.complaints.push(problem.into())).unwrap_or_default()
    }

    fn noting<T>(&mut self, (value, problems): (T, impl IntoIterator<Item = Problem>)) -> T {
        self.complaints.extend(problems.into_iter().map(Message::from));
        value
    }
}
