//! The screens of a lesson: its menu, and those that take the place of the game's.

use game::typography::{grouped, printable, shorten};
use game::widgets::{Form, dialog};
use game::{Description, Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Span;

use super::teams::{describe_podium, draw_podium};
use crate::board::{Medium, draw_aligned};
use crate::layout::ReportLayout;
use crate::lesson::{Lesson, LessonMenu, Overlay, ReportScreen, TeamOptions};
use crate::report::{HEADINGS, Line};
use crate::{Cue, Rounds, draw_medium};

/// Of the mark, the entry, the three figures and the slips.
const ALIGNMENTS: [Alignment; 6] = [
    Alignment::Left,
    Alignment::Left,
    Alignment::Center,
    Alignment::Center,
    Alignment::Center,
    Alignment::Left,
];

const READING: Text = Text::new("Reading the history…", "Lendo o histórico…");
const COMES_BACK: &str = "▸";

/// Draws the lesson's menu, alone in `area`.
pub(crate) fn draw_menu(menu: &LessonMenu, area: Rect, buf: &mut Buffer, look: &Look) {
    let (title, form) = menu.form();
    form.draw(dialog(buf, area, look.text(title), (Form::WIDTH, form.height()), look), buf, look);
}

/// Says, above a game's first menu, what the settings will make of the game.
pub(crate) fn draw_terms(teams: &TeamOptions, cue: Cue, area: Rect, buf: &mut Buffer, look: &Look) {
    let line = shorten(&terms(teams, cue, look), area.width);
    paint::centered_line(buf, area, 0, Span::styled(line, look.style(Role::Key)));
}

pub(crate) fn terms(teams: &TeamOptions, cue: Cue, look: &Look) -> String {
    let names = teams.names(look.lang).join(" × ");
    let teams = (!names.is_empty()).then(|| tr!(look.lang, "Teams: {names}", "Equipes: {names}"));
    let spelling = (cue != Cue::Off).then(|| look.text(crate::lesson::SPELLING.label).to_owned());
    let parts: Vec<_> = spelling.into_iter().chain(teams).collect();
    parts.join(" · ")
}

/// Draws what a pupil sees between the words of a dictation, and after a lesson.
pub(crate) fn draw_intermission(news: &str, area: Rect, buf: &mut Buffer, look: &Look) {
    draw_medium(news, area.inner(Margin::new(2, 0)), buf, look, look.style(Role::Strong));
}

/// Draws the screen that the lesson has on show, and says whether it has one.
pub(crate) fn draw_overlay(lesson: &Lesson, area: Rect, buf: &mut Buffer, look: &Look) -> bool {
    match &lesson.overlay {
        None => return false,
        Some(Overlay::Podium { game, are_teams }) => draw_podium(game, *are_teams, area, buf, look),
        Some(Overlay::Restarting(question)) => question.draw(area, buf, look),
        Some(Overlay::Report(screen)) => draw_report(screen, &lesson.rounds, area, buf, look),
        Some(Overlay::Waiting(_)) => {
            paint::centered_line(buf, area, area.height / 2, look.text(READING));
        }
    }
    true
}

/// As [`draw_overlay`], in words.
pub(crate) fn describe_overlay(lesson: &Lesson, out: &mut Description, look: &Look) -> bool {
    let lang = look.lang;
    match &lesson.overlay {
        None => return false,
        Some(Overlay::Podium { game, .. }) => describe_podium(game, out, lang),
        Some(Overlay::Restarting(question)) => question.describe(out, look),
        Some(Overlay::Waiting(_)) => out.say(look.text(READING)),
        Some(Overlay::Report(screen)) => {
            let spoken = |line: &Line| {
                let tally = line.tally();
                let figures =
                    [tally.tries(), tally.lost(), tally.misses()].map(|it| grouped(it, lang));
                let cells = HEADINGS[1..].iter().zip(figures.into_iter().chain([tally.slips()]));
                let cells = cells
                    .filter(|(_, it)| !it.is_empty())
                    .map(|(name, it)| format!("{} {it}", name.get(lang)));
                format!("{}: {}", line.phrase(), cells.collect::<Vec<_>>().join(", "))
            };
            out.place(report_title(&lesson.rounds, lang));
            // Unasked, the worst few.
            let (first, rest) = screen.report.lines().split_at(screen.report.lines().len().min(5));
            out.say_all(first.iter().map(spoken));
            out.more(|| rest.iter().map(spoken));
            out.say(note(screen, usize::MAX, false, lang));
            screen.buttons.describe(out, look);
        }
    }
    true
}

fn report_title(rounds: &Rounds, lang: Lang) -> String {
    let sheet = rounds.dealer().list().and_then(|list| list.survey.sheet_name());
    let sheet = sheet.map(|name| format!(" · {name}")).unwrap_or_default();

    tr!(lang, "Report: {}{sheet}", "Relatório: {}{sheet}", rounds.source_name().get(lang))
}

fn draw_report(screen: &ReportScreen, rounds: &Rounds, area: Rect, buf: &mut Buffer, look: &Look) {
    let (layout, lang) = (ReportLayout::new(area, look), look.lang);
    draw_medium(&report_title(rounds, lang), layout.title, buf, look, look.style(Role::Title));
    let headings = layout.columns(layout.heading).into_iter().zip(ALIGNMENTS).skip(1);
    for ((place, align), heading) in headings.zip(HEADINGS) {
        let heading = ratatui::text::Line::styled(look.text(heading), look.style(Role::Faint));
        paint::line(buf, place, heading.alignment(align));
    }
    let (page, top) = (layout.page(), screen.top(layout.page()));
    for (index, line) in (0..).zip(screen.report.lines().iter().skip(top).take(page)) {
        draw_line(line, layout.columns(layout.line(index)), rounds.is_own_list(), buf, look);
    }
    let note = shorten(&note(screen, page, rounds.is_own_list(), lang), layout.note.width);
    paint::centered_line(buf, layout.note, 0, Span::styled(note, look.style(Role::Faint)));
    screen.buttons.draw(layout.buttons, buf, look);
}

fn draw_line(line: &Line, places: [Rect; 6], has_reviews: bool, buf: &mut Buffer, look: &Look) {
    let tally = line.tally();
    let figure = |count| grouped(count, look.lang);
    let lost = if tally.lost() > 0 { Role::Bad } else { Role::Good };
    let mark = if has_reviews && tally.is_in_review() { COMES_BACK } else { "" };
    let cells = [
        (mark.to_owned(), Role::Warning),
        (line.phrase().to_owned(), Role::Strong),
        (figure(tally.tries()), Role::Text),
        (figure(tally.lost()), lost),
        (figure(tally.misses()), Role::Text),
        (printable(&tally.slips()), Role::Warning),
    ];
    for (((text, role), place), align) in cells.into_iter().zip(places).zip(ALIGNMENTS) {
        if place.height > 1 && Medium::set(&text, place, look).is_some() {
            draw_aligned(&text, align, place, buf, look, look.style(role));
        } else {
            let text = ratatui::text::Line::styled(shorten(&text, place.width), look.style(role));
            paint::line(buf, paint::row(place, place.height / 2), text.alignment(align));
        }
    }
}

/// What the lines do not tell.
fn note(screen: &ReportScreen, page: usize, has_reviews: bool, lang: Lang) -> String {
    let (lines, top) = (screen.report.lines(), screen.top(page));
    let place = (lines.len() > page).then(|| {
        let [first, last, all] = [top + 1, top + page, lines.len()].map(|n| grouped(n, lang));
        tr!(lang, "↑↓ {first}–{last} of {all}", "↑↓ {first}–{last} de {all}")
    });
    let mark = (has_reviews && lines.iter().any(|line| line.tally().is_in_review())).then(|| {
        tr!(lang, "{COMES_BACK} comes back another day", "{COMES_BACK} volta em outro dia")
    });
    let unplayed = (screen.report.unplayed() > 0).then(|| {
        tr!(
            lang,
            "not played yet: {}",
            "ainda não jogadas: {}",
            grouped(screen.report.unplayed(), lang)
        )
    });
    [place, mark, unplayed].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
