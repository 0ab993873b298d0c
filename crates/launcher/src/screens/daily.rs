//! Today's challenges for every player, and how the last days went.

use game::host::{Cartridge, Hint};
use game::typography::{fit, shorten, width};
use game::widgets::{Menu, dialog};
use game::{Description, Key, Lang, Look, Message, Role, Text, Verdict, message, paint, tr};
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::labels::{self, ESC_BACK, UP_DOWN, enter, left_right};
use super::query::{Answer, Query, Today};
use super::screen::{Command, Screen, UNCUT, View};
use crate::format;
use crate::format::share;
use crate::launch::Source;
use crate::storage::{DayReport, Player, Standing};

const WIDTH: u16 = 62;
const TITLE_WIDTH: u16 = 16;

/// A player's column, where there are several.
const COLUMN: u16 = 9;

pub(crate) struct DailyScreen {
    today: Option<Today>,
    /// A row for each of today's games, and then for each of yesterday's that can be finished.
    menu: Menu,
    /// How many of the other players are scrolled past.
    scrolled: usize,
}

impl DailyScreen {
    pub(crate) fn new() -> Self {
        Self { today: None, menu: Menu::default(), scrolled: 0 }
    }

    /// A row's challenge, and where the player stands with it.
    fn challenge(&self, row: usize) -> Option<(Cartridge, Date, &Standing)> {
        let Today { own, carried_over, .. } = self.today.as_ref()?;
        let todays = own.games.iter().map(|(game, standing)| (*game, own.date, standing));
        todays
            .chain(carried_over.iter().map(|(game, date)| (*game, *date, &Standing::Begun)))
            .nth(row)
    }

    /// How many of the other players can be scrolled past.
    fn hidden(&self, view: &View) -> usize {
        self.today.as_ref().map_or(0, |today| today.others.len().saturating_sub(columns(view) - 1))
    }

    /// The days on show side by side: this player's, and those of the others that fit.
    fn days<'a>(&self, today: &'a Today, view: &View<'a>) -> Vec<(&'a Player, &'a DayReport)> {
        let others = today.others.iter().skip(self.scrolled.min(self.hidden(view)));
        let others = others.map(|(player, day)| (player, day));
        [(view.player, &today.own)].into_iter().chain(others).take(columns(view)).collect()
    }

    fn row(&self, today: &Today, index: usize, width: u16, view: &View) -> Line<'static> {
        let look = &view.look;
        if let Some((game, _)) =
            index.checked_sub(today.own.games.len()).map(|at| today.carried_over[at])
        {
            let title = look.text(game.about.title);
            return tr!(
                look.lang,
                "… {title}: finish yesterday's",
                "… {title}: terminar o de ontem"
            )
            .into();
        }
        if today.others.is_empty() {
            return row(&today.own, index, width, look);
        }
        let about = today.own.games[index].0.about;
        let title =
            Span::styled(fit(look.text(about.title), TITLE_WIDTH), look.ink(about.hue).bold());
        let marks =
            self.days(today, view).into_iter().map(|(_, day)| mark(&day.games[index].1, look));
        let cells = marks
            .map(|mark| Span::styled(format!("{:^1$}", mark.content, COLUMN.into()), mark.style));
        [title].into_iter().chain(cells).collect()
    }

    /// The names over the columns, and under them what each made of the selected game.
    fn draw_players(
        &self,
        today: &Today,
        [names, results]: [Rect; 2],
        buf: &mut Buffer,
        view: &View,
    ) {
        let (look, days) = (&view.look, self.days(today, view));
        for (x, (player, _)) in (2 + TITLE_WIDTH..).step_by(COLUMN.into()).zip(&days) {
            let role = if player.is(view.player) { Role::Key } else { Role::Strong };
            let name = Span::styled(shorten(&player.name(look.lang), COLUMN - 1), look.style(role));
            paint::centered_line(buf, paint::part(names, x, 0, COLUMN, 1), 0, name);
        }
        let result = |(player, day): &(&Player, &DayReport)| {
            let result = share::result(&day.games.get(self.menu.selected())?.1, look.lang);
            (!result.is_empty())
                .then(|| format!("{}: {result}", shorten(&player.name(look.lang), 16)))
        };
        let all = days.iter().filter_map(result).collect::<Vec<_>>().join("  ·  ");
        paint::paragraph(buf, results, &all, look.style(Role::Text));
    }
}

/// How many players fit side by side.
fn columns(view: &View) -> usize {
    usize::from(view.area.width.saturating_sub(TITLE_WIDTH + 9) / COLUMN).max(2)
}

fn draw_week(today: &Today, area: Rect, buf: &mut Buffer, look: &Look) {
    let area = paint::centered(area, today.week.len() as u16 * 5, 2);
    for (x, (date, was_played)) in (0..).step_by(5).zip(&today.week) {
        let place = paint::part(area, x, 0, 5, 2);
        let role = if *date == today.own.date { Role::Strong } else { Role::Faint };
        let name = Span::styled(format::weekday(date.weekday(), look.lang), look.style(role));
        paint::centered_line(buf, place, 0, name);
        let (mark, role) = if *was_played { ("★", Role::Warning) } else { ("·", Role::Faint) };
        paint::centered_line(buf, place, 1, Span::styled(mark, look.style(role)));
    }
}

pub(super) fn mark(standing: &Standing, look: &Look) -> Span<'static> {
    let role = match standing {
        Standing::Untried => Role::Faint,
        Standing::Begun => Role::Warning,
        Standing::Done(done) if done.result == Verdict::Won => Role::Good,
        Standing::Done(_) => Role::Bad,
    };
    Span::styled(share::mark(standing, look), look.style(role))
}

fn row(today: &DayReport, index: usize, columns: u16, look: &Look) -> Line<'static> {
    let (game, standing) = &today.games[index];
    let title = fit(look.text(game.about.title), TITLE_WIDTH);
    let result = share::result(standing, look.lang);
    Line::from(vec![
        mark(standing, look),
        Span::styled(format!(" {title}"), look.ink(game.about.hue).bold()),
        Span::raw(fit(&result, columns.saturating_sub(TITLE_WIDTH + 2))),
    ])
}

fn spoken_result(name: &str, standing: &Standing, lang: Lang) -> String {
    match standing {
        Standing::Untried => tr!(lang, "{name}: not played", "{name}: por jogar"),
        _ => format!("{name}: {}", share::result(standing, lang)),
    }
}

pub(super) fn heading(today: &DayReport, lang: Lang) -> String {
    let (date, done, all) = (format::day(today.date, lang), today.done(), today.games.len());
    tr!(lang, "{date}  ·  {done} of {all} done", "{date}  ·  {done} de {all} feitos")
}

/// The day at a glance, beside the arcade's menu.
pub(super) fn draw_card(area: Rect, buf: &mut Buffer, today: &DayReport, look: &Look) {
    let games = today.games.len() as u16;
    let rows: Vec<_> =
        (0..today.games.len()).map(|i| row(today, i, area.width.min(46), look)).collect();
    let widest = rows.iter().map(|row| width(row.to_string().trim_end())).max().unwrap_or(0);
    let card = paint::centered(area, area.width, games + 4);
    let heading = Span::styled(heading(today, look.lang), look.style(Role::Strong));
    paint::centered_line(buf, card, 0, heading);
    for (y, row) in (2..).zip(rows) {
        paint::line(buf, paint::centered(paint::row(card, y), widest, 1), row);
    }
    let streak = share::streak(today, look.lang).unwrap_or_default();
    paint::centered_line(buf, card, games + 3, Span::styled(streak, look.style(Role::Warning)));
}

impl Screen for DailyScreen {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        match (key, &self.today) {
            (Key::Char('c'), Some(today)) => vec![
                Command::Copy(share::text(&today.own, view.player, &view.look)),
                Command::Tell(message!(
                    "`arcade daily` prints these results too, to paste into a chat",
                    "`arcade daily` também mostra estes resultados, para colar numa conversa"
                )),
            ],
            (Key::Left | Key::Right, _) => {
                let step = if key == Key::Left { -1 } else { 1 };
                self.scrolled = self.scrolled.saturating_add_signed(step).min(self.hidden(view));
                Vec::new()
            }
            _ => self.menu_key(key, view),
        }
    }

    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.menu)
    }

    fn choose_row(&mut self, row: usize, _: &View) -> Vec<Command> {
        let launch = |(game, date, _)| Command::launch(game, Source::Daily(Some(date)));
        Vec::from_iter(self.challenge(row).map(launch))
    }

    fn query(&self) -> Option<Query> {
        Some(Query::Today)
    }

    fn receive(&mut self, answer: Answer, _: &View) {
        let Answer::Today(today) = answer else { return };
        self.menu.set_len(today.own.games.len() + today.carried_over.len());
        if self.today.is_none() {
            let is_open = |(_, standing): &(_, Standing)| !matches!(standing, Standing::Done(_));
            self.menu.select(today.own.games.iter().position(is_open).unwrap_or(0));
        }
        self.today = Some(*today);
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (Some(today), look) = (&self.today, &view.look) else { return };
        let rows = (today.own.games.len() + today.carried_over.len()) as u16;
        let (shared, players) =
            (u16::from(!today.others.is_empty()), self.days(today, view).len() as u16);
        let size = (WIDTH.max(3 + TITLE_WIDTH + players * COLUMN), rows + 9 + 4 * shared);
        let inside = dialog(buf, view.area, look.text(labels::DAILY), size, look);
        let heading = Span::styled(heading(&today.own, look.lang), look.style(Role::Strong));
        paint::centered_line(buf, inside, 0, heading);
        let list = paint::part(inside, 0, 2 + shared, inside.width, rows);
        self.menu.draw(list, buf, look, |index| self.row(today, index, list.width - 3, view));
        if shared > 0 {
            self.draw_players(
                today,
                [paint::row(inside, 2), paint::part(inside, 2, rows + 4, u16::MAX, 3)],
                buf,
                view,
            );
        }
        let foot = paint::part(inside, 0, rows + 3 + 4 * shared, inside.width, 6);
        draw_week(today, paint::part(foot, 0, 0, foot.width, 2), buf, look);
        let streak = share::streak(&today.own, look.lang).unwrap_or_default();
        paint::centered_line(buf, foot, 3, Span::styled(streak, look.style(Role::Warning)));
        let note = look.lang.pick(
            "The same for everyone today. Your first try counts.",
            "Os desafios são iguais para todos. Vale a primeira tentativa.",
        );
        paint::centered_line(buf, foot, 5, Span::styled(note, look.style(Role::Faint)));
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let (Some(today), look) = (&self.today, &view.look) else { return };
        out.say(heading(&today.own, look.lang));
        out.introduce(share::streak(&today.own, look.lang).unwrap_or_default());
        self.menu.describe(out, |index| match today.own.games.get(index) {
            Some((game, standing)) => {
                spoken_result(look.text(game.about.title), standing, look.lang)
            }
            None => self.row(today, index, UNCUT, view).to_string(),
        });
        let of_other = |(player, day): &(Player, DayReport)| {
            Some(spoken_result(
                &player.name(look.lang),
                &day.games.get(self.menu.selected())?.1,
                look.lang,
            ))
        };
        out.more(|| today.others.iter().filter_map(of_other));
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let act = match self.challenge(self.menu.selected()).map(|(.., standing)| standing) {
            Some(Standing::Done(_)) => enter("practise", "treinar"),
            Some(Standing::Begun) => enter("continue", "continuar"),
            _ => enter("play", "jogar"),
        };
        let copy = Hint::new(&[Key::Char('c')], Text::new("copy results", "copiar resultados"));
        let has_results = self.today.as_ref().is_some_and(|today| today.own.done() > 0);
        let more = left_right(Text::new("players", "jogadores"))
            .into_iter()
            .filter(|_| self.hidden(view) > 0);
        UP_DOWN
            .into_iter()
            .chain([act])
            .chain(more)
            .chain(has_results.then_some(copy))
            .chain([ESC_BACK])
            .collect()
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(labels::DAILY.into())
    }
}
