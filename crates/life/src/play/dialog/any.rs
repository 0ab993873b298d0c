//! Whichever dialog is open.

use game::{Binding, Input};

use super::actions::Actions;
use super::census::Census;
use super::details::Details;
use super::enlarge::Enlarge;
use super::forms::{CountedRun, Reshape};
use super::gallery::Gallery;
use super::identify::Identify;
use super::info::Info;
use super::prompts::{CellPrompt, GoTo, Naming, NumberPrompt};
use super::question::ExportScope;
use super::reply::Reply;
use super::rules::RulePicker;
use super::soups::Soups;
use super::states::StatePicker;
use crate::keys::{self, Action};
use crate::play::context::Context;

pub(crate) enum Dialog {
    Actions(Actions),
    Cells(CellPrompt),
    Census(Box<Census>),
    CountedRun(CountedRun),
    Enlarge(Enlarge),
    GoTo(GoTo),
    Identify(Box<Identify>),
    Info(Info),
    Gallery(Box<Gallery>),
    Naming(Naming),
    Number(NumberPrompt),
    Details(Details),
    ExportScope(ExportScope),
    Reshape(Reshape),
    Rules(RulePicker),
    Soups(Box<Soups>),
    States(StatePicker),
}

impl Dialog {
    /// Takes a key, a click or a paste, or news of its own job or alarm.
    pub(crate) fn update(&mut self, input: &Input<Action>, cx: &mut Context) -> Option<Reply> {
        match self {
            Self::Actions(actions) => actions.update(input, cx),
            Self::Cells(prompt) => prompt.update(input),
            Self::Census(census) => census.update(input, cx),
            Self::Identify(study) => study.update(input, cx),
            Self::Soups(soups) => soups.update(input, cx),
            Self::CountedRun(form) => form.update(input),
            Self::Enlarge(offer) => offer.update(input, cx),
            Self::GoTo(prompt) => prompt.update(input),
            Self::Info(info) => info.update(input, cx),
            Self::Gallery(gallery) => gallery.update(input, cx),
            Self::Naming(prompt) => prompt.update(input, cx),
            Self::Number(prompt) => prompt.update(input),
            Self::Details(details) => details.update(input),
            Self::ExportScope(scope) => scope.update(input, cx),
            Self::Reshape(form) => form.update(input),
            Self::Rules(picker) => picker.update(input, cx),
            Self::States(picker) => picker.update(input),
        }
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        use keys::{ACCEPT, CHANGE, CHOOSE, CLOSE, SCROLL, SEARCHING, SUBMIT};
        match self {
            Self::Actions(_) => vec![keys::SEARCH, CHOOSE, keys::SECTION, ACCEPT, CLOSE],
            Self::Cells(_) | Self::GoTo(_) | Self::Naming(_) | Self::Number(_) => {
                vec![SUBMIT, CLOSE]
            }
            Self::CountedRun(CountedRun { sheet }) | Self::Reshape(Reshape { sheet, .. }) => {
                sheet.bindings()
            }
            Self::Census(census) if census.visited.is_some() => keys::TOURING.to_vec(),
            Self::Census(census) if census.row().is_some() => vec![CHOOSE, keys::VISIT, CLOSE],
            Self::Identify(study) if study.apgcode().is_some() => vec![keys::COPY_CODE, CLOSE],
            Self::Census(_) | Self::Identify(_) => vec![CLOSE],
            Self::Soups(soups) => {
                let run = if soups.is_running() { keys::STOP } else { keys::SEARCH_ON };
                vec![run, keys::SYMMETRY, keys::OPEN_SOUP, CHOOSE, CLOSE]
            }
            Self::Details(_) => vec![CHOOSE, keys::NEW_LINE, keys::DONE],
            Self::Enlarge(_) | Self::ExportScope(_) => vec![CHANGE, ACCEPT, CLOSE],
            Self::States(_) => vec![CHOOSE, ACCEPT, CLOSE],
            Self::Info(_) => vec![SCROLL, keys::EDIT, CLOSE],
            Self::Gallery(gallery) => gallery.bindings(),
            Self::Rules(_) => SEARCHING.to_vec(),
        }
    }

    pub(crate) fn is_typing(&self) -> bool {
        match self {
            Self::Enlarge(_)
            | Self::ExportScope(_)
            | Self::Info(_)
            | Self::States(_)
            | Self::Census(_)
            | Self::Identify(_)
            | Self::Soups(_) => false,
            Self::Actions(_)
            | Self::Cells(_)
            | Self::GoTo(_)
            | Self::Naming(_)
            | Self::Number(_)
            | Self::Details(_)
            | Self::Gallery(_)
            | Self::Rules(_) => true,
            Self::CountedRun(CountedRun { sheet }) | Self::Reshape(Reshape { sheet, .. }) => {
                sheet.is_typing()
            }
        }
    }
}
