//! A valid value for each of a list of settings.

use serde::de::DeserializeOwned;

use crate::stored::from_table;
use crate::{Message, Setting, Value, message};

/// The values of a list of settings.
#[derive(Clone, Debug)]
pub struct Values {
    values: Vec<(&'static Setting, Value)>,
}

impl Values {
    /// Each setting at its default.
    pub fn new(settings: &'static [Setting]) -> Self {
        let values = settings.iter().map(|setting| (setting, setting.default_value())).collect();
        Self { values }
    }

    /// Those of some of the settings.
    pub fn only(mut self, ids: &[&str]) -> Self {
        self.values.retain(|(setting, _)| ids.contains(&setting.id));
        self
    }

    /// These values, but for the settings that `others` has too.
    pub fn under(mut self, others: &Self) -> Self {
        for (setting, value) in &mut self.values {
            *value = others.get(setting.id).unwrap_or(value).clone();
        }
        self
    }

    /// Each setting with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&'static Setting, &Value)> {
        self.values.iter().map(|(setting, value)| (*setting, value))
    }

    /// Those that [apply](Setting::only_if) as the values stand.
    pub fn applying(&self) -> impl Iterator<Item = (&'static Setting, &Value)> {
        let is =
            |id: &str, any: &[&str]| self.get(id).is_some_and(|it| any.contains(&&*it.to_string()));
        self.iter().filter(move |(setting, _)| (setting.applies)(&is))
    }

    /// The value of one setting.
    pub fn get(&self, id: &str) -> Option<&Value> {
        self.iter().find(|(setting, _)| setting.id == id).map(|(_, value)| value)
    }

    /// Changes one setting, if the value is valid for it.
    pub fn set(&mut self, id: &str, value: &(impl ToString + ?Sized)) -> Result<(), Message> {
        let found = self.values.iter_mut().find(|(setting, _)| setting.id == id);
        let (setting, slot) = found
            .ok_or_else(|| message!("there is no setting {id}", "não existe o ajuste {id}"))?;
        *slot = setting.parse(&value.to_string())?;
        Ok(())
    }

    /// Reads the values into a type with a field for each id.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Message> {
        let entry = |(setting, value): (&Setting, &Value)| {
            let value = match value {
                Value::Toggle(on) => toml::Value::Boolean(*on),
                Value::Number(number) => toml::Value::Integer(*number),
                Value::Choice(_) | Value::Text(_) => toml::Value::String(value.to_string()),
            };
            (setting.id.to_owned(), value)
        };
        from_table(self.iter().map(entry).collect())
    }
}
