//! The keys that a player has for named actions.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use crate::binding::{Hint, HintGroup};
use crate::{Key, Lang, Message, Text};

/// The keys of a game's actions, or of the arcade's own. It is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap {
    entries: Arc<Vec<Entry>>,
    /// The arcade's own, beside a game's.
    general: Option<Arc<Self>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    name: &'static str,
    default: &'static [Key],
    keys: &'static [Key],
}

impl Keymap {
    /// The default keys of every named action among `hints`.
    pub fn of(hints: impl IntoIterator<Item = Hint>) -> Self {
        let entry =
            |hint: Hint| Some(Entry { name: hint.name?, default: hint.keys, keys: hint.keys });
        let mut seen = HashSet::new();
        let entries = hints.into_iter().filter_map(entry).filter(|entry| seen.insert(entry.name));
        Self { entries: Arc::new(entries.collect()), general: None }
    }

    /// Adds the arcade's own keys, for the bindings that stand for them.
    pub fn beside(self, general: Self) -> Self {
        Self { general: Some(Arc::new(general)), ..self }
    }

    /// An action's keys; none if there is no such action.
    pub fn keys(&self, action: &str) -> &'static [Key] {
        self.entry(action).map_or(&[], |entry| entry.keys)
    }

    /// The action that has `key`.
    pub fn action(&self, key: Key) -> Option<&'static str> {
        self.entries.iter().find(|entry| entry.keys.contains(&key)).map(|entry| entry.name)
    }

    /// Whether the player has changed an action's keys.
    pub fn is_rebound(&self, action: &str) -> bool {
        self.entry(action).is_some_and(|entry| entry.keys != entry.default)
    }

    /// The name of an action's first key.
    pub fn name(&self, action: &str, lang: Lang) -> String {
        self.keys(action).first().map(|key| key.name(lang)).unwrap_or_default()
    }

    /// `text`, with each `{action}` replaced by the name of its key.
    pub fn spell(&self, text: &str, lang: Lang) -> String {
        let mut parts = text.split('{');
        let mut spelled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            match part.split_once('}').filter(|(action, _)| self.entry(action).is_some()) {
                Some((action, rest)) => spelled.extend([&self.name(action, lang), rest]),
                None => spelled.extend(["{", part]),
            }
        }
        spelled
    }

    /// As [`Keymap::spell`], in both languages.
    pub fn message(&self, text: Text) -> Message {
        Message::build(|lang| self.spell(text.get(lang), lang))
    }

    /// A hint with the player's keys.
    pub fn apply(&self, mut hint: Hint) -> Hint {
        let general = self.general.as_deref().zip(hint.stands_for);
        let found = general.or(hint.name.map(|action| (self, action)));
        if let Some((keymap, action)) = found.filter(|(keymap, action)| keymap.is_rebound(action)) {
            (hint.keys, hint.shown_as) = (keymap.keys(action), None);
        }
        hint
    }

    /// Whether `key` is that of the arcade's action which `hint` stands for.
    pub(crate) fn is_stood_for(&self, hint: &Hint, key: Key) -> bool {
        let general = self.general.as_deref().zip(hint.stands_for);
        general.is_some_and(|(general, action)| general.keys(action).contains(&key))
    }

    /// A group of hints with the player's keys.
    pub fn apply_to_all(&self, group: HintGroup) -> HintGroup {
        HintGroup { hints: group.hints.into_iter().map(|hint| self.apply(hint)).collect(), ..group }
    }

    pub(crate) fn bind(&mut self, action: &str, keys: &[Key]) {
        if let Some(entry) = Arc::make_mut(&mut self.entries).iter_mut().find(|e| e.name == action)
        {
            entry.keys = lasting(keys);
        }
    }

    fn entry(&self, action: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name == action)
    }
}

/// A [`Hint`] holds its keys for good, so each distinct choice is kept, once.
fn lasting(keys: &[Key]) -> &'static [Key] {
    static KEPT: LazyLock<Mutex<HashSet<&'static [Key]>>> = LazyLock::new(Mutex::default);
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let keys = kept.get(keys).copied().unwrap_or_else(|| keys.to_vec().leak());
    kept.insert(keys);
    keys
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_name_the_players_keys() {
        let mut keys = Keymap::of([Hint::new(&[Key::SPACE], Text::same("run")).named("run")]);
        assert_eq!(keys.spell("{run} runs, {x} {", Lang::Pt), "Espaço runs, {x} {");
        keys.bind("run", &[Key::Char('{')]);
        assert_eq!(keys.spell("{run}run}", Lang::En), "{run}");
    }

    #[test]
    fn a_binding_follows_the_arcades_key_that_it_stands_for() {
        let name = Text::same("save");
        let mut general = Keymap::of([Hint::new(&[Key::Ctrl('s')], name).named("save")]);
        general.bind("save", &[Key::F(5)]);
        let binding = crate::Binding::new(&[], (), name).shown_as(name).standing_for("save");
        let shown = Keymap::default().beside(general).apply(binding.hint());
        assert_eq!(Hint::key_names(&[shown], Lang::En), ["F5"]);
    }
}
