//! Key bindings, declared once for routing, footer, help and docs.

use crate::hint::Hint;
use crate::{Key, Text};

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
    /// follows the player's choice for that.
    pub const fn standing_for(mut self, action: &'static str) -> Self {
        self.hint.stands_for = Some(action);
        self
    }

    /// A fuller description for help and docs.
    pub const fn described(mut self, description: Text) -> Self {
        self.hint.description = description;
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
