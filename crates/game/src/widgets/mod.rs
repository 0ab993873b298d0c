//! Widgets that games and the launcher share, so that they all behave alike.
//!
//! A widget remembers where it was last drawn, which is where the player sees it and clicks.

mod buttons;
mod dialog;
mod form;
mod menu;
mod text_input;

pub use buttons::Buttons;
pub use dialog::{dialog, panel};
pub use form::{Form, FormEvent};
pub use menu::Menu;
pub use text_input::TextInput;
