//! A time as players read it.

use std::time::Duration;

/// A time to the second: `1:05`.
pub(crate) fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
