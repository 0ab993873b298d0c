//! Dates and results, as screens and commands show them.

pub(crate) mod share;

use game::typography::{decimal, grouped, printable};
use game::{About, Choice, Lang, Text, Unit, Verdict};

use jiff::civil::{Date, Weekday};

pub(crate) use crate::storage::calendar::{date_and_time, shown_date as date, shown_day as day};

pub(crate) fn result(value: i64, unit: Unit, lang: Lang) -> String {
    match unit {
        Unit::Milliseconds => {
            format!("{}{}{:03} s", value / 1000, lang.pick('.', ','), value.rem_euclid(1000))
        }
        Unit::Count(_) => grouped(value, lang),
        Unit::Hundredths(_) => decimal(value as f64 / 100.0, 2, lang),
    }
}

pub(crate) fn verdict(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Won => Text::new("won", "vitória"),
        Verdict::Lost => Text::new("lost", "derrota"),
        Verdict::Abandoned => Text::new("abandoned", "abandono"),
    }
}

pub(crate) const NO_RECORDS: Text = Text::new("No records yet.", "Ainda não há recordes.");

/// The level of a race's entry in the history, in any game.
pub(crate) const RACE_LEVEL: Choice = Choice::new("race", Text::new("Race", "Corrida"));

/// A level by the name that its game declares, or else as it is, like the name of a list.
pub(crate) fn level(id: &str, game: &About, lang: Lang) -> String {
    let declared = game.levels.iter().chain([&RACE_LEVEL]).find(|level| level.id == id);
    printable(declared.map_or(id, |level| level.label.get(lang)))
}

pub(crate) fn weekday(day: Weekday, lang: Lang) -> &'static str {
    let names = lang.pick(
        ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
        ["seg", "ter", "qua", "qui", "sex", "sáb", "dom"],
    );
    names[day.to_monday_zero_offset() as usize]
}

pub(crate) fn month(date: Date, lang: Lang) -> &'static str {
    let names = lang.pick(
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"],
        ["jan", "fev", "mar", "abr", "mai", "jun", "jul", "ago", "set", "out", "nov", "dez"],
    );
    names[date.month() as usize - 1]
}
