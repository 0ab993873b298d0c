//! Dates and results, as screens and commands show them.

use game::typography::grouped;
use game::{Lang, Unit};
use jiff::Timestamp;
use jiff::tz::TimeZone;

pub(crate) fn date(time: Timestamp, lang: Lang) -> String {
    local(time, lang.pick("%Y-%m-%d", "%d/%m/%Y"))
}

pub(crate) fn date_and_time(time: Timestamp, lang: Lang) -> String {
    format!("{} {}", date(time, lang), local(time, "%H:%M"))
}

fn local(time: Timestamp, pattern: &str) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime(pattern).to_string()
}

pub(crate) fn result(value: i64, unit: Unit, lang: Lang) -> String {
    match unit {
        Unit::Milliseconds => {
            format!("{}{}{:03} s", value / 1000, lang.pick('.', ','), value.rem_euclid(1000))
        }
        Unit::Count(_) => grouped(value, lang),
    }
}
