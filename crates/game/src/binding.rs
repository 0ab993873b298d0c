//! Key bindings, declared once for routing, footer, help and docs.

use crate::{Key, Lang, Text};

/// Keys, what they do, and what that is called.
///
/// Neighbours with the same label are shown as one, so four bindings read `←↑↓→ move`.
#[derive(Clone, Copy, Debug)]
pub struct Binding<Action> {
    action: Option<Action>,
    hint: Hint,
}

impl<Action: Copy> Binding<Action> {
    /// Any of `keys` gives `action`. The label is a word or two in lower case.
    pub const fn new(keys: &'static [Key], action: Action, label: Text) -> Self {
        Self { action: Some(action), hint: Hint::new(keys, label) }
    }

    /// Keys that arrive as [`Input::Key`](crate::Input::Key), for a widget to take. Without any
    /// key, it explains something else, named by [`Binding::shown_as`].
    pub const fn raw(keys: &'static [Key], label: Text) -> Self {
        Self { action: None, hint: Hint::new(keys, label) }
    }

    /// Names the action, so that players can rebind it. The name is in kebab-case, and never
    /// changes. An action that works in several modes has the same name and keys in each.
    pub const fn named(mut self, name: &'static str) -> Self {
        self.hint = self.hint.named(name);
        self
    }

    /// Says that it shows the key of one of the arcade's own actions, such as `save`, so that it
    /// follows the player's choice for that. That key then gives this binding's action.
    pub const fn standing_for(mut self, action: &'static str) -> Self {
        self.hint.stands_for = Some(action);
        self
    }

    /// A fuller description for help and docs.
    pub const fn described(mut self, description: Text) -> Self {
        self.hint.description = description;
        self
    }

    /// What to call it in a list of single actions, where its description is too long or is shared
    /// with its neighbours.
    pub const fn titled(mut self, title: Text) -> Self {
        self.hint.title = Some(title);
        self
    }

    /// What to show in place of the keys' names, such as `A-Z` or `Right click`.
    pub const fn shown_as(mut self, name: Text) -> Self {
        self.hint.shown_as = Some(name);
        self
    }

    /// Keeps it out of the footer.
    pub const fn help_only(mut self) -> Self {
        self.hint.in_footer = false;
        self
    }

    /// Whether it has a button of its own on a touch screen. Those in the footer have.
    pub const fn on_touch(mut self, has_button: bool) -> Self {
        self.hint.on_touch = Some(has_button);
        self
    }

    /// The action, unless the binding is raw.
    pub const fn action(&self) -> Option<Action> {
        self.action
    }

    /// Its keys and texts.
    pub const fn hint(&self) -> Hint {
        self.hint
    }
}

/// Bindings that belong together in help and docs.
#[derive(Clone, Copy, Debug)]
pub struct KeyGroup<Action: 'static> {
    /// The heading.
    pub title: Text,
    /// The bindings under it.
    pub bindings: &'static [Binding<Action>],
}

/// Keys and what they are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The keys; the footer shows the first.
    pub keys: &'static [Key],
    /// A word or two, for the footer.
    pub label: Text,
    /// For help and docs.
    pub description: Text,
    /// In a list of single actions, if that is not its description.
    title: Option<Text>,
    /// Shown in place of the keys' names.
    pub shown_as: Option<Text>,
    /// Whether the footer shows it.
    pub in_footer: bool,
    /// Whether it has a button of its own on a touch screen, if that is not as in the footer.
    pub on_touch: Option<bool>,
    /// The action's name in `settings.toml`, if it can be rebound.
    pub name: Option<&'static str>,
    /// The action of the arcade whose key it shows.
    pub stands_for: Option<&'static str>,
}

/// Hints under a heading.
#[derive(Clone, Debug)]
pub struct HintGroup {
    /// The heading.
    pub title: Text,
    /// The hints.
    pub hints: Vec<Hint>,
}

impl HintGroup {
    /// The rows of a table of keys: their names, and what they do.
    pub fn rows(&self, lang: Lang) -> impl Iterator<Item = (String, &'static str)> {
        let alike = self.hints.chunk_by(|a, b| a.description == b.description);
        alike.map(move |hints| {
            (Hint::key_names(hints, lang).join("  "), hints[0].description.get(lang))
        })
    }
}

impl Hint {
    /// The columns that a [title](Hint::title) may take.
    pub const TITLE_WIDTH: u16 = 54;

    /// A hint for the footer.
    pub const fn new(keys: &'static [Key], label: Text) -> Self {
        Self {
            keys,
            label,
            description: label,
            title: None,
            shown_as: None,
            in_footer: true,
            on_touch: None,
            name: None,
            stands_for: None,
        }
    }

    /// Names the action, so that players can rebind it.
    pub const fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    /// What a list of single actions calls it. No other action of its game is called the same.
    pub fn title(&self) -> Text {
        self.title.unwrap_or(self.description)
    }

    /// Names the keys of hints that are shown as one, a name for each alternative: for four
    /// moves, `←↑↓→` and then `hkjl`.
    pub fn key_names(hints: &[Self], lang: Lang) -> Vec<String> {
        if let Some(name) = hints.iter().find_map(|hint| hint.shown_as) {
            return vec![name.get(lang).to_owned()];
        }
        let alternatives = hints.iter().map(|hint| hint.keys.len()).max().unwrap_or(0);
        let name = |index| {
            let keys = hints.iter().filter_map(|hint| hint.keys.get(index));
            join(&keys.map(|key: &Key| key.name(lang)).collect::<Vec<_>>())
        };
        (0..alternatives).map(name).collect()
    }
}

fn join(names: &[String]) -> String {
    let shifted: Option<Vec<_>> = names.iter().map(|name| name.strip_prefix("Shift+")).collect();
    let is_arrow = |name: &String| !name.is_ascii() && name.chars().count() == 1;
    let is_short = |name: &String| name.chars().count() == 1;
    match shifted {
        Some(keys) => format!("Shift+{}", keys.concat()),
        None if names.iter().all(is_arrow) => names.concat(),
        None if names.len() == 4 && names.iter().all(is_short) => names.concat(),
        None => names.join("/"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_named_together() {
        let names = |keys: &[&'static [Key]]| {
            let hints: Vec<_> = keys.iter().map(|keys| Hint::new(keys, Text::same("x"))).collect();
            Hint::key_names(&hints, Lang::En)
        };
        let sideways = names(&[&[Key::Left, Key::Char('h')], &[Key::Right, Key::Char('l')]]);
        assert_eq!(sideways, ["←→", "h/l"]);
        assert_eq!(names(&[&[Key::ShiftUp], &[Key::ShiftDown]]), ["Shift+↑↓"]);
        assert_eq!(names(&[&[Key::SPACE, Key::Enter]]), ["Space", "Enter"]);
    }
}
