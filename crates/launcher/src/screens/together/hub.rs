//! A visitor's list of what there is to play together, and of who is in.

use std::cell::RefCell;

use game::host::Hint;
use game::typography::{fit, printable, shorten};
use game::widgets::{Menu, dialog};
use game::{Description, Hue, Lang, Look, Message, Role, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::new_race::{NEW_RACE, NewRace};
use super::race::RaceScreen;
use super::standings;
use crate::launch::Source;
use crate::lobby::{Activity, Class, Member, Phase, Race};
use crate::screens::labels::{self, ESC_BACK, SELECT, UP_DOWN};
use crate::screens::screen::{Command, Screen, View};

pub(in crate::screens) struct HubScreen {
    member: Member,
    /// The rows as they were drawn last, with their menu. A key acts on what the player saw.
    shown: RefCell<(Vec<Option<Activity>>, Menu)>,
}

/// A row's activity, or `None` to open a race; and its words.
type Row = (Option<Activity>, String, String);

impl HubScreen {
    pub(in crate::screens) fn new(member: Member) -> Self {
        let screen = Self { member, shown: RefCell::default() };
        screen.refresh(Lang::En);
        screen
    }

    /// Reads the lobby again. The selection stays on its row.
    fn refresh(&self, lang: Lang) -> Vec<Row> {
        let (lobby, player) = (self.member.lobby(), self.member.player());
        let races = lobby.races().into_iter().filter(|race| is_open(race, &self.member));
        let races = races.map(|race| {
            (
                Some(Activity::Race(race.id)),
                standings::title(&race).get(lang).to_owned(),
                racers(&race, lang),
            )
        });
        let classes = lobby.classes().into_iter().filter(|class| class.awaits(player));
        let lessons = classes.map(|class| {
            (
                Some(Activity::Lesson(class.lesson.id)),
                lesson_line(&class, &self.member, lang),
                String::new(),
            )
        });
        let rows: Vec<_> = races
            .chain(lessons)
            .chain([(None, format!("+ {}…", NEW_RACE.get(lang)), String::new())])
            .collect();
        let (shown, menu) = &mut *self.shown.borrow_mut();
        let selected = shown.get(menu.selected()).copied().filter(|_| shown.len() > 1);
        *shown = rows.iter().map(|row| row.0).collect();
        menu.set_len(shown.len());
        menu.select(shown.iter().position(|row| Some(*row) == selected).unwrap_or(0));
        rows
    }
}

fn racers(race: &Race, lang: Lang) -> String {
    match &race.racers[..] {
        _ if race.is_under_way() => tr!(lang, "go back to it", "voltar a ela"),
        [only] => printable(&only.player.name),
        [first, others @ ..] => format!("{} +{}", printable(&first.player.name), others.len()),
        [] => String::new(),
    }
}

/// A lesson, and how far a pupil is in it.
fn lesson_line(class: &Class, member: &Member, lang: Lang) -> String {
    let (done, lesson) = (class.answered(member.player()).len(), &class.lesson);
    format!(
        "{done}/{} · {} · {}",
        lesson.list.entries.len(),
        lesson.pace.name(lang),
        printable(&lesson.title)
    )
}

/// The others who are in.
fn who_is_in(member: &Member, lang: Lang) -> String {
    let others = member.lobby().present().into_iter().filter(|it| it.id != member.player().id);
    match &others.map(|it| printable(&it.name)).collect::<Vec<_>>()[..] {
        [] => tr!(lang, "Nobody else is in", "Não há mais ninguém"),
        names => tr!(lang, "{} in: {}", "{} aqui: {}", names.len(), names.join(", ")),
    }
}

/// A mark for the lesson or the race that waits for them, if any.
pub(in crate::screens) fn waiting(member: &Member, lang: Lang) -> &'static str {
    let lobby = member.lobby();
    if lobby.classes().iter().any(|class| class.awaits(member.player())) {
        lang.pick("● lesson ", "● lição ")
    } else if lobby.races().iter().any(|race| is_open(race, member)) {
        lang.pick("● race ", "● corrida ")
    } else {
        ""
    }
}

/// The entry on the arcade's menu, with what is waiting, or else who is in.
pub(in crate::screens) fn draw_entry(place: Rect, buf: &mut Buffer, member: &Member, look: &Look) {
    let lang = look.lang;
    paint::text(buf, place, 2, 0, look.text(labels::TOGETHER), look.ink(Hue::Pink).bold());
    let waiting = waiting(member, lang);
    paint::line(
        buf,
        place,
        Span::styled(waiting, look.style(Role::Warning)).into_right_aligned_line(),
    );
    let others = shorten(&who_is_in(member, lang), place.width.saturating_sub(3));
    paint::text(buf, place, 2, 1, &others, look.style(Role::Faint));
}

/// Whether they can join it, or go back to it.
fn is_open(race: &Race, member: &Member) -> bool {
    race.phase == Phase::Gathering || (race.is_under_way() && race.racer(member.player()).is_some())
}

/// Who is in and which races are open, beside the arcade's menu.
pub(in crate::screens) fn draw_card(area: Rect, buf: &mut Buffer, member: &Member, look: &Look) {
    let races = member.lobby().races().into_iter().filter(|race| race.phase == Phase::Gathering);
    let mut y = 0;
    for race in races.take(usize::from(area.height / 2)) {
        let line = format!("» {}: {}", look.text(race.game.about.title), racers(&race, look.lang));
        paint::text(buf, area, 0, y, &line, look.ink(race.game.about.hue).bold());
        y += 1;
    }
    let below = paint::part(area, 0, y + u16::from(y > 0), area.width, area.height);
    paint::paragraph(buf, below, &who_is_in(member, look.lang), look.style(Role::Text));
}

impl Screen for HubScreen {
    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.shown.get_mut().1)
    }

    fn choose_row(&mut self, row: usize, _: &View) -> Vec<Command> {
        let member = &self.member;
        Vec::from_iter(match self.shown.get_mut().0[row] {
            None => Some(Command::open(NewRace::new(member.clone()))),
            Some(Activity::Lesson(id)) => member.lobby().class(id).map(|class| {
                Command::launch(class.game, Source::Together(member.ticket(Activity::Lesson(id))))
            }),
            Some(activity @ Activity::Race(id)) => match member.join(id).map(|()| member.race()) {
                Ok(Some(race)) if race.is_under_way() => {
                    Some(Command::launch(race.game, Source::Together(member.ticket(activity))))
                }
                Ok(race) => {
                    race.map(|race| Command::open(RaceScreen::new(member.clone(), race.game)))
                }
                Err(why) => Some(Command::Tell(why)),
            },
        })
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (look, rows) = (&view.look, self.refresh(view.look.lang));
        let inside = dialog(buf, view.area, look.text(labels::TOGETHER), (68, 14), look);
        let list = paint::part(inside, 0, 0, inside.width, inside.height.saturating_sub(5));
        self.shown.borrow().1.draw(list, buf, look, |index| {
            let (_, title, remark) = &rows[index];
            let title =
                Span::styled(fit(title, list.width.saturating_sub(22)), look.style(Role::Strong));
            Line::from(vec![title, format!(" {}", fit(remark, 18)).into()])
        });
        let below = paint::part(inside, 2, list.height + 1, inside.width, 4);
        paint::paragraph(buf, below, &who_is_in(&self.member, look.lang), look.style(Role::Faint));
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let rows = self.refresh(view.look.lang);
        out.introduce(who_is_in(&self.member, view.look.lang));
        self.shown
            .borrow()
            .1
            .describe(out, |index| format!("{} · {}", rows[index].1, rows[index].2));
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        [&UP_DOWN[..], &[SELECT, ESC_BACK]].concat()
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(labels::TOGETHER.into())
    }
}
