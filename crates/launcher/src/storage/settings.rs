//! `settings.toml`, changed one key at a time so that comments and unknown keys survive.

use game::{Value, decode_text};
use toml_edit::{DocumentMut, Item};

use super::{Problem, Store, disk};

impl Store {
    pub(crate) fn settings(&self) -> Result<Option<DocumentMut>, Problem> {
        let path = self.settings_path();
        let Some(bytes) = disk::read(&path)? else { return Ok(None) };
        let text = decode_text(&bytes);
        let syntax = |error: toml_edit::TomlError| {
            Problem::syntax(&path, &text, error.span(), error.message())
        };
        text.parse().map(Some).map_err(syntax)
    }

    /// Stores a setting in a game's table, or among the general ones.
    pub(crate) fn write_setting(
        &self,
        game: Option<&str>,
        id: &str,
        value: &Value,
    ) -> Result<(), Problem> {
        let path = self.settings_path();
        let _lock = disk::lock(&path)?;
        let mut document = self.or_set_aside(self.settings())?.unwrap_or_default();
        put(&mut document, game, id, value);
        disk::write_atomically(&path, document.to_string().as_bytes())?;
        Ok(())
    }
}

fn put(document: &mut DocumentMut, game: Option<&str>, id: &str, value: &Value) {
    // In a file of comments alone they trail the document, and new keys would go above them.
    let only_comments = document.is_empty().then(|| document.trailing().as_str()).flatten();
    if let Some(comments) = only_comments.map(str::to_owned) {
        document.set_trailing("");
        document.decor_mut().set_prefix(format!("{}\n", comments.trim_end()).trim_start());
    }
    let mut table = document.as_item_mut();
    if let Some(game) = game {
        table = &mut table[game];
        if !table.is_table_like() {
            *table = toml_edit::table();
        }
    }
    let mut new: toml_edit::Value = match value {
        Value::Toggle(on) => (*on).into(),
        Value::Number(number) => (*number).into(),
        Value::Choice(_) | Value::Text(_) => value.to_string().into(),
    };
    if let Some(old) = table.get(id).and_then(Item::as_value) {
        *new.decor_mut() = old.decor().clone();
    }
    table[id] = Item::Value(new);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(before: &str, game: Option<&str>, after: &str) {
        let mut document = before.parse().unwrap();
        put(&mut document, game, "size", &Value::Number(9));
        assert_eq!(document.to_string(), after);
    }

    #[test]
    fn comments_and_unknown_keys_survive() {
        check("# mine\nsize = 1 # big\nodd = 2\n", None, "# mine\nsize = 9 # big\nodd = 2\n");
        check("[life]\nsize = 1\n", None, "size = 9\n[life]\nsize = 1\n");
        check("life = { odd = 2 }\n", Some("life"), "life = { odd = 2 , size = 9 }\n");
        check("# mine", Some("life"), "# mine\n[life]\nsize = 9\n");
        check("", Some("life"), "[life]\nsize = 9\n");
    }
}
