//! Times and dates in stored files.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Reads a time as it is written, in quotes, or as someone who knows TOML would edit it, without.
pub(super) fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    source: D,
) -> Result<T, D::Error> {
    let text = match toml::Value::deserialize(source)? {
        toml::Value::String(text) => text,
        other => other.to_string(),
    };
    text.parse().map_err(D::Error::custom)
}

pub(super) fn optional<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    source: D,
) -> Result<Option<T>, D::Error> {
    deserialize(source).map(Some)
}
