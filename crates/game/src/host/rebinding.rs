//! Which keys a player may give to which actions.

use super::{Hint, HintGroup};
use crate::typography::printable;
use crate::{Key, Keymap, Lang, Message, Text, message, tr};

/// A set of actions that can be rebound, with the keys that they may not take.
#[derive(Clone, Debug)]
pub struct Rebinding {
    groups: Vec<HintGroup>,
    reserved: Vec<(Key, Text)>,
    letters_are_typed: bool,
}

impl Rebinding {
    /// The named actions of `groups`.
    pub fn new(groups: Vec<HintGroup>) -> Self {
        Self { groups, reserved: Vec::new(), letters_are_typed: false }
    }

    /// Keeps keys for other uses, each with the name of its use. An action keeps its own defaults.
    pub fn reserving(mut self, keys: impl IntoIterator<Item = (Key, Text)>) -> Self {
        self.reserved.extend(keys);
        self
    }

    /// Keeps letters for typing.
    pub fn without_letters(self) -> Self {
        Self { letters_are_typed: true, ..self }
    }

    /// Each action once, with its default keys, in the order of help.
    pub fn actions(&self) -> Vec<Hint> {
        let mut actions: Vec<Hint> = Vec::new();
        for hint in self.hints().filter(|hint| hint.name.is_some()) {
            if actions.iter().all(|known| known.name != hint.name) {
                actions.push(hint);
            }
        }
        actions
    }

    /// Gives each action the keys that are wanted for it. One that cannot have them keeps its
    /// default, and is returned with the reason.
    pub fn resolve(&self, wanted: &[(String, Vec<Key>)]) -> (Keymap, Vec<(String, Message)>) {
        let (actions, mut refused) = (self.actions(), Vec::new());
        let mut keymap = Keymap::of(self.hints());
        let mut granted = Vec::new();
        for (name, keys) in wanted {
            let action = actions.iter().find(|action| action.name == Some(name.as_str()));
            let allowed = action.ok_or_else(|| unknown(name));
            match allowed.and_then(|action| self.allows(action, keys).map(|()| action)) {
                Ok(action) => {
                    // What Esc does by default it always does.
                    let escape =
                        action.keys.iter().filter(|k| **k == Key::Esc && !keys.contains(k));
                    keymap.bind(name, &keys.iter().chain(escape).copied().collect::<Vec<_>>());
                    granted.push((name, action));
                }
                Err(why) => refused.push((name.clone(), why)),
            }
        }
        // Clashes are judged on the whole, so that two actions can swap keys. Undoing one choice
        // brings its default back, which may clash with another.
        while let Some((index, why)) = (granted.iter().enumerate().rev())
            .find_map(|(index, (_, action))| Some((index, self.clash(action, &keymap)?)))
        {
            let (name, action) = granted.remove(index);
            keymap.bind(name, action.keys);
            refused.push((name.clone(), why));
        }
        (keymap, refused)
    }

    fn hints(&self) -> impl Iterator<Item = Hint> {
        self.groups.iter().flat_map(|group| group.hints.iter().copied())
    }

    fn allows(&self, action: &Hint, keys: &[Key]) -> Result<(), Message> {
        if keys.is_empty() {
            return Err(message!("it needs a key", "falta a tecla"));
        }
        for key in keys.iter().filter(|key| !action.keys.contains(key)) {
            if self.letters_are_typed && matches!(key, Key::Char(c) if c.is_alphabetic()) {
                return Err(message!(
                    "letters are kept for spelling words",
                    "as letras ficam reservadas para formar palavras"
                ));
            }
            if let Some((_, usage)) = self.reserved.iter().find(|(reserved, _)| reserved == key) {
                return Err(taken(*key, *usage));
            }
        }
        Ok(())
    }

    fn clash(&self, action: &Hint, keymap: &Keymap) -> Option<Message> {
        let keys = keymap.apply(*action).keys;
        let rivals = self.groups.iter().flat_map(|group| {
            // A widget's keys count only beside the action: elsewhere the widget is alone.
            let is_beside = group.hints.iter().any(|hint| hint.name == action.name);
            group.hints.iter().filter(move |hint| is_beside || hint.name.is_some())
        });
        // Two that share a default key never work at the same time.
        let mut rivals = rivals.filter(|rival| rival.keys.iter().all(|k| !action.keys.contains(k)));
        rivals.find_map(|rival| {
            let shared = keymap.apply(*rival).keys.iter().find(|key| keys.contains(key))?;
            (rival.name != action.name).then(|| taken(*shared, rival.label))
        })
    }
}

fn unknown(name: &str) -> Message {
    let name = printable(name);
    message!("no action is called \"{name}\"", "nenhuma ação se chama \"{name}\"")
}

fn taken(key: Key, usage: Text) -> Message {
    Message::build(|lang: Lang| {
        let (key, usage) = (key.name(lang), usage.get(lang));
        tr!(lang, "{key} is already the key for \"{usage}\"", "{key} já é a tecla de \"{usage}\"")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn action(name: &'static str, keys: &'static [Key]) -> Hint {
        Hint::new(keys, Text::same(name)).named(name)
    }

    /// Asks for a character for each action, and compares the keys of run, step and again.
    #[track_caller]
    fn check(wanted: &[(&str, char)], keys: &str, complaints: &[&str]) {
        let group = |hints: &[Hint]| HintGroup { title: Text::same(""), hints: hints.to_vec() };
        let playing = group(&[action("run", &[Key::Char('1')]), action("step", &[Key::Char('2')])]);
        let ended = group(&[action("again", &[Key::Char('1')])]);
        let rules = Rebinding::new(vec![playing, ended])
            .reserving([(Key::Char('?'), Text::same("help"))])
            .without_letters();
        let wanted: Vec<_> =
            wanted.iter().map(|(name, c)| ((*name).to_owned(), vec![Key::Char(*c)])).collect();
        let (keymap, refused) = rules.resolve(&wanted);
        assert_eq!(keymap.spell("{run}{step}{again}", Lang::En), keys);
        assert_eq!(
            refused.iter().map(|(_, why)| why.get(Lang::En)).collect::<Vec<_>>(),
            complaints
        );
    }

    #[test]
    fn free_keys_swaps_and_keys_of_other_modes_are_granted() {
        check(&[("step", '.')], "1.1", &[]);
        check(&[("run", '2'), ("step", '1'), ("again", '2')], "212", &[]);
    }

    #[test]
    fn a_refused_action_keeps_its_default() {
        check(&[("step", '1')], "121", &["1 is already the key for \"run\""]);
        check(&[("step", '?')], "121", &["? is already the key for \"help\""]);
        check(&[("step", 'ç')], "121", &["letters are kept for spelling words"]);
        check(&[("stp", '.')], "121", &["no action is called \"stp\""]);
    }

    #[test]
    fn an_action_keeps_escape_beside_its_new_key() {
        let group = HintGroup { title: Text::same(""), hints: vec![action("cancel", &[Key::Esc])] };
        let (keymap, _) =
            Rebinding::new(vec![group]).resolve(&[("cancel".into(), vec![Key::F(9)])]);
        assert_eq!(keymap.keys("cancel"), [Key::F(9), Key::Esc]);
    }

    #[test]
    fn a_default_that_comes_back_displaces_the_action_that_took_it() {
        let complaints =
            ["1 is already the key for \"again\"", "2 is already the key for \"step\""];
        check(&[("run", '2'), ("step", '1')], "121", &complaints);
    }
}
