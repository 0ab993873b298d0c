//! Settings, declared once for the settings screen, the command line, validation and docs.

use crate::typography::{grouped, printable};
use crate::{Lang, Message, Text, tr};

/// One setting.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// Its key in `settings.toml` and its long flag, in kebab-case. It never changes.
    pub id: &'static str,
    /// Its row on the settings screen.
    pub label: Text,
    /// A sentence that explains it.
    pub help: Text,
    /// The values that it takes.
    pub kind: Kind,
    /// Its short flag.
    pub short: Option<char>,
    /// Whether its flag is remembered for later runs.
    pub sticky: bool,
    /// A choice of another setting that its flag selects for the run.
    pub implies: Option<(&'static str, &'static str)>,
    /// Whether a game that is resumed or read from a file has its own value.
    pub shapes_new_games: bool,
    /// Whether it has any effect beside the other values. A form shows it only then.
    pub applies: fn(Lookup<'_>) -> bool,
}

/// Says whether the setting with an id has one of some values, as they are typed.
pub type Lookup<'a> = &'a dyn Fn(&str, &[&str]) -> bool;

/// The values that a setting takes.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// On or off; a `bool`.
    Toggle {
        /// Its value until changed.
        default: bool,
    },
    /// A whole number.
    Number {
        /// The least.
        min: i64,
        /// The greatest.
        max: i64,
        /// Its value until changed.
        default: i64,
        /// What to show for 0, such as "off".
        zero: Option<Text>,
    },
    /// One of a list, read as the choice's id.
    Choice {
        /// The list.
        choices: &'static [Choice],
        /// The id of its value until changed.
        default: &'static str,
    },
    /// Typed text.
    Text {
        /// Its value until changed.
        default: &'static str,
        /// Refuses bad text, saying why.
        check: fn(&str) -> Result<(), Message>,
    },
}

impl Kind {
    /// A number from `min` to `max`.
    pub const fn number(min: i64, max: i64, default: i64) -> Self {
        Self::Number { min, max, default, zero: None }
    }
}

/// One value of a [`Kind::Choice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// How it is stored and typed.
    pub id: &'static str,
    /// Other spellings that are accepted.
    pub aliases: &'static [&'static str],
    /// How it is shown.
    pub label: Text,
}

impl Choice {
    /// A choice with one spelling.
    pub const fn new(id: &'static str, label: Text) -> Self {
        Self { id, aliases: &[], label }
    }

    /// Adds spellings.
    pub const fn or(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }
}

/// A setting's value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Of a [`Kind::Toggle`].
    Toggle(bool),
    /// Of a [`Kind::Number`].
    Number(i64),
    /// Of a [`Kind::Choice`]: the id.
    Choice(&'static str),
    /// Of a [`Kind::Text`].
    Text(String),
}

impl std::fmt::Display for Value {
    /// Writes the value as it is typed on the command line.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Toggle(on) => on.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Choice(id) => id.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl Setting {
    /// A setting whose flag holds for one run.
    pub const fn new(id: &'static str, label: Text, help: Text, kind: Kind) -> Self {
        Self {
            id,
            label,
            help,
            kind,
            short: None,
            sticky: false,
            implies: None,
            shapes_new_games: false,
            applies: |_| true,
        }
    }

    /// Adds a short flag.
    pub const fn short(self, flag: char) -> Self {
        Self { short: Some(flag), ..self }
    }

    /// Makes its flag change the stored setting.
    pub const fn sticky(self) -> Self {
        Self { sticky: true, ..self }
    }

    /// Makes its flag select `choice` of `setting` for the run, as `--rows` means a custom board.
    pub const fn implies(self, setting: &'static str, choice: &'static str) -> Self {
        Self { implies: Some((setting, choice)), ..self }
    }

    /// Says that it shapes only new games, so that its flag beside a save or a file gets a notice.
    pub const fn for_new_games(self) -> Self {
        Self { shapes_new_games: true, ..self }
    }

    /// Says when it applies. It should come after the settings that decide that, so that no row
    /// moves away from under the pointer.
    pub const fn only_if(self, applies: fn(Lookup<'_>) -> bool) -> Self {
        Self { applies, ..self }
    }

    /// Its value until changed.
    pub fn default_value(&self) -> Value {
        match self.kind {
            Kind::Toggle { default } => Value::Toggle(default),
            Kind::Number { default, .. } => Value::Number(default),
            Kind::Choice { default, .. } => Value::Choice(default),
            Kind::Text { default, .. } => Value::Text(default.to_owned()),
        }
    }

    /// Reads a typed value, or says which are valid.
    pub fn parse(&self, typed: &str) -> Result<Value, Message> {
        let typed = typed.trim();
        let spells = |word: &&str| word.eq_ignore_ascii_case(typed);
        let value = match self.kind {
            Kind::Toggle { .. } if ["true", "on", "yes", "sim"].iter().any(spells) => {
                Some(Value::Toggle(true))
            }
            Kind::Toggle { .. } => {
                ["false", "off", "no", "não"].iter().any(spells).then_some(Value::Toggle(false))
            }
            Kind::Number { zero: Some(_), .. } if spells(&"off") => Some(Value::Number(0)),
            Kind::Number { min, max, .. } => {
                typed.parse().ok().filter(|number| (min..=max).contains(number)).map(Value::Number)
            }
            Kind::Choice { choices, .. } => choices
                .iter()
                .find(|choice| spells(&choice.id) || choice.aliases.iter().any(spells))
                .map(|choice| Value::Choice(choice.id)),
            Kind::Text { check, .. } => {
                return check(typed).map(|()| Value::Text(typed.to_owned()));
            }
        };
        value.ok_or_else(|| {
            Message::build(|lang| {
                let (typed, valid) = (printable(typed), self.valid_values(lang));
                tr!(
                    lang,
                    "\"{typed}\" is not valid: use {valid}",
                    "\"{typed}\" não é válido: use {valid}"
                )
            })
        })
    }

    /// The values that it takes, in words.
    pub fn valid_values(&self, lang: Lang) -> String {
        match self.kind {
            Kind::Toggle { .. } => tr!(lang, "true or false", "true ou false"),
            Kind::Number { min, max, .. } => tr!(lang, "{min} to {max}", "de {min} a {max}"),
            Kind::Choice { choices, .. } => {
                let spelled = |choice: &Choice| match choice.aliases {
                    [] => choice.id.to_owned(),
                    aliases => format!("{} ({})", choice.id, aliases.join(", ")),
                };
                choices.iter().map(spelled).collect::<Vec<_>>().join(", ")
            }
            Kind::Text { .. } => tr!(lang, "text", "texto"),
        }
    }

    /// A value as players see it.
    pub fn show(&self, value: &Value, lang: Lang) -> String {
        match (self.kind, value) {
            (_, Value::Toggle(true)) => tr!(lang, "Yes", "Sim"),
            (_, Value::Toggle(false)) => tr!(lang, "No", "Não"),
            (Kind::Number { zero: Some(zero), .. }, Value::Number(0)) => zero.get(lang).to_owned(),
            (_, Value::Number(number)) => grouped(number, lang),
            (Kind::Choice { choices, .. }, Value::Choice(id)) => {
                let choice = choices.iter().find(|choice| choice.id == *id);
                choice.map_or(*id, |choice| choice.label.get(lang)).to_owned()
            }
            _ => value.to_string(),
        }
    }

    /// The value `steps` further on. Choices go round; numbers stop at their ends.
    pub(crate) fn step(&self, value: &Value, steps: i64) -> Value {
        match (self.kind, value) {
            (_, Value::Toggle(on)) => Value::Toggle(!on),
            (Kind::Number { min, max, .. }, Value::Number(number)) => {
                Value::Number(number.saturating_add(steps).clamp(min, max))
            }
            (Kind::Choice { choices, .. }, Value::Choice(id)) => {
                let index = choices.iter().position(|choice| choice.id == *id).unwrap_or(0);
                let next = (index as i64 + steps).rem_euclid(choices.len().max(1) as i64);
                Value::Choice(choices.get(next as usize).map_or(id, |choice| choice.id))
            }
            _ => value.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(kind: Kind, typed: &str, expected: Result<Value, &str>) {
        let setting = Setting::new("x", Text::same("X"), Text::same("X."), kind);
        let parsed = setting.parse(typed).map_err(|error| error.get(Lang::En).to_owned());
        assert_eq!(parsed, expected.map_err(str::to_owned));
    }

    #[test]
    fn typed_values_are_read_or_refused_with_the_valid_ones() {
        const CHOICES: &[Choice] = &[Choice::new("easy", Text::same("Easy")).or(&["e"])];
        let choice = Kind::Choice { choices: CHOICES, default: "easy" };
        check(choice, " E ", Ok(Value::Choice("easy")));
        check(choice, "x", Err("\"x\" is not valid: use easy (e)"));
        check(Kind::number(1, 25, 6), "25", Ok(Value::Number(25)));
        check(Kind::number(1, 25, 6), "26", Err("\"26\" is not valid: use 1 to 25"));
        check(Kind::Toggle { default: true }, "off", Ok(Value::Toggle(false)));
    }
}
