//! A game's record tables in pages, with a tab for each kind of table.

use game::{About, RecordTable, Text};

use crate::screens::turning::Turn;

#[derive(Clone, Copy)]
pub(super) struct Tab {
    pub(super) label: Text,
    pub(super) table: &'static RecordTable,
}

/// The tables, and which is on show.
pub(super) struct Pages {
    /// Each starts with its plain table.
    all: Vec<Vec<Tab>>,
    pub(super) page: usize,
    pub(super) tab: usize,
}

impl Pages {
    pub(super) fn of(about: &'static About) -> Self {
        let others = |plain: &'static RecordTable| {
            about.record_kinds.iter().skip(1).filter_map(move |kind| {
                let id = format!("{}-{}", plain.id, kind.id);
                let table = about.records.iter().find(|table| table.id == id)?;
                Some(Tab { label: kind.label, table })
            })
        };
        let tabbed: Vec<_> =
            about.records.iter().flat_map(others).map(|tab| tab.table.id).collect();
        let page = |table: &'static RecordTable| {
            let label = about.record_kinds.first().map_or(table.title, |kind| kind.label);
            [Tab { label, table }].into_iter().chain(others(table)).collect()
        };
        let plain = about.records.iter().filter(|table| !tabbed.contains(&table.id));
        Self { all: plain.map(page).collect(), page: 0, tab: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.all.len()
    }

    pub(super) fn tabs(&self) -> &[Tab] {
        &self.all[self.page]
    }

    pub(super) fn table(&self) -> &'static RecordTable {
        self.tabs()[self.tab].table
    }

    pub(super) fn show(&mut self, table: &str) {
        for (page, tabs) in self.all.iter().enumerate() {
            if let Some(tab) = tabs.iter().position(|tab| tab.table.id == table) {
                (self.page, self.tab) = (page, tab);
            }
        }
    }

    /// Keeps to the same kind of table, where the next page has it.
    pub(super) fn turn(&mut self, turn: Turn) {
        let kind = self.tabs()[self.tab].label;
        self.page = turn.from(self.page, self.len());
        self.tab = self.tabs().iter().position(|tab| tab.label == kind).unwrap_or(0);
    }

    pub(super) fn switch_tab(&mut self, turn: Turn) {
        self.tab = turn.from(self.tab, self.tabs().len());
    }
}
