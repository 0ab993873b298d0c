//! Drawing whichever dialog is open.

use game::{Description, Look};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{actions, boxes, gallery, lab, rules, soups};
use crate::play::dialog::{CellPrompt, CountedRun, Dialog, GoTo, Naming, NumberPrompt, Reshape};

/// Draws a dialog over the game's `area`.
pub(crate) fn draw(dialog: &Dialog, area: Rect, buf: &mut Buffer, look: &Look) {
    match dialog {
        Dialog::Actions(menu) => actions::draw(menu, area, buf, look),
        Dialog::Cells(CellPrompt { line, .. })
        | Dialog::GoTo(GoTo { line, .. })
        | Dialog::Naming(Naming { line, .. })
        | Dialog::Number(NumberPrompt { line, .. }) => {
            boxes::prompt(line, area, buf, look);
        }
        Dialog::CountedRun(CountedRun { sheet }) | Dialog::Reshape(Reshape { sheet, .. }) => {
            boxes::sheet(sheet, area, buf, look);
        }
        Dialog::Census(census) => lab::census(census, area, buf, look),
        Dialog::Identify(study) => lab::identity(study, area, buf, look),
        Dialog::Soups(search) => soups::draw(search, area, buf, look),
        Dialog::Enlarge(offer) => boxes::question(&offer.question, area, buf, look),
        Dialog::Details(details) => boxes::details(details, area, buf, look),
        Dialog::ExportScope(scope) => boxes::question(&scope.question, area, buf, look),
        Dialog::Info(info) => boxes::info(info, area, buf, look),
        Dialog::Gallery(open) => gallery::draw(open, area, buf, look),
        Dialog::States(picker) => boxes::states(picker, area, buf, look),
        Dialog::Rules(picker) => rules::draw(picker, area, buf, look),
    }
}

pub(crate) fn describe(dialog: &Dialog, out: &mut Description, look: &Look) {
    match dialog {
        Dialog::Actions(menu) => actions::describe(menu, out, look),
        Dialog::Cells(CellPrompt { line, .. })
        | Dialog::GoTo(GoTo { line, .. })
        | Dialog::Naming(Naming { line, .. })
        | Dialog::Number(NumberPrompt { line, .. }) => boxes::describe_prompt(line, out, look),
        Dialog::CountedRun(CountedRun { sheet }) | Dialog::Reshape(Reshape { sheet, .. }) => {
            boxes::describe_sheet(sheet, out, look);
        }
        Dialog::Census(census) => lab::describe_census(census, out, look),
        Dialog::Identify(study) => lab::describe_identity(study, out, look),
        Dialog::Soups(search) => soups::describe(search, out, look),
        Dialog::Enlarge(offer) => boxes::describe_question(&offer.question, out, look),
        Dialog::Details(details) => boxes::describe_details(details, out, look),
        Dialog::ExportScope(scope) => boxes::describe_question(&scope.question, out, look),
        Dialog::Info(info) => boxes::describe_info(info, out, look),
        Dialog::Gallery(open) => gallery::describe(open, out, look),
        Dialog::States(picker) => boxes::describe_states(picker, out, look),
        Dialog::Rules(picker) => rules::describe(picker, out, look),
    }
}
