//! The player's own clock and calendar.

use game::Day;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime, date};
use jiff::tz::TimeZone;

pub(crate) fn local(time: Timestamp) -> DateTime {
    TimeZone::system().to_datetime(time)
}

pub(crate) fn today() -> Date {
    local(Timestamp::now()).date()
}

/// A date as games count it.
pub(crate) fn day(of: Date) -> Day {
    Day::from_number(of.duration_since(date(1970, 1, 1)).as_hours() / 24)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_counted_from_1970() {
        let dates = [date(1969, 12, 31), date(1970, 1, 1), date(2026, 12, 25)];
        assert_eq!(dates.map(|date| day(date).number()), [-1, 0, 20_812]);
    }
}
