//! The standings of every race, for a projector.

use std::sync::Arc;

use game::host::Hint;
use game::typography::shorten;
use game::{Description, Look, Message, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::standings;
use crate::lobby::{Lobby, Phase};
use crate::screens::labels::ESC_BACK;
use crate::screens::screen::{Screen, View};

const NO_RACE: Text = Text::new(
    "No race is on. Any visitor opens one under Play together.",
    "Não há corrida. Qualquer visitante abre uma em Jogar juntos.",
);

pub(in crate::screens) struct BoardScreen(pub(in crate::screens) Arc<Lobby>);

/// Draws the newest races side by side, as many as fit. Says whether there is any.
pub(in crate::screens) fn draw_board(
    lobby: &Lobby,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) -> bool {
    let started = lobby.races().into_iter().rev().filter(|race| race.phase != Phase::Gathering);
    let races: Vec<_> = started.take((area.width / game::Race::SIDEBAR).into()).collect();
    let width = area.width / races.len().max(1) as u16;
    for (x, race) in (0..).zip(races.iter().rev()) {
        let column = paint::part(area, x * width, 0, width - 1, area.height);
        let title = shorten(standings::title(race).get(look.lang), column.width);
        paint::centered_line(
            buf,
            column,
            0,
            Span::styled(title, look.ink(race.game.about.hue).bold()),
        );
        let below = paint::part(column, 0, 2, column.width, column.height);
        match race.phase {
            Phase::Countdown(number, _) => standings::draw_countdown(number, below, buf, look),
            Phase::Over => standings::draw_page(race, None, below, buf, look),
            Phase::Gathering | Phase::Running(_) => standings::draw(race, None, below, buf, look),
        }
    }
    !races.is_empty()
}

impl Screen for BoardScreen {
    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (area, look) = (view.area, &view.look);
        if !draw_board(&self.0, paint::part(area, 1, 1, area.width, area.height), buf, look) {
            let none = look.text(NO_RACE);
            paint::centered_line(buf, area, area.height / 2, none);
        }
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let (lang, mut races) = (view.look.lang, self.0.races());
        races.retain(|race| race.phase != Phase::Gathering);
        for race in &races {
            out.say(standings::title(race).get(lang));
            out.more(|| standings::spoken(race, lang));
        }
        if races.is_empty() {
            out.say(NO_RACE.get(lang));
        }
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        vec![ESC_BACK]
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(Text::new("Races", "Corridas").into())
    }
}
