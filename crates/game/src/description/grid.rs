//! A board of cells in words: a cell, its neighbours, a row, or every row.

use std::ops::RangeInclusive;

use super::{Description, Extent};
use crate::{Lang, Text, tr};

/// In reading order, each with its step down and its step right.
const NEIGHBOURS: [(Text, i64, i64); 8] = [
    (Text::new("up left", "acima à esquerda"), -1, -1),
    (Text::new("up", "acima"), -1, 0),
    (Text::new("up right", "acima à direita"), -1, 1),
    (Text::new("left", "à esquerda"), 0, -1),
    (Text::new("right", "à direita"), 0, 1),
    (Text::new("down left", "abaixo à esquerda"), 1, -1),
    (Text::new("down", "abaixo"), 1, 0),
    (Text::new("down right", "abaixo à direita"), 1, 1),
];

impl Description {
    /// A board with the cell at `(row, column)` in focus. `name` says in a word or two what is at
    /// a row and a column.
    pub fn grid(
        &mut self,
        [rows, columns]: [RangeInclusive<i64>; 2],
        (row, column): (i64, i64),
        name: impl Fn(i64, i64) -> String,
    ) {
        let lang = self.lang;
        let line = |row| read_row(row, columns.clone().map(|it| (it, name(row, it))), lang);
        self.more(|| rows.clone().map(line));
        if self.extent == Extent::Row {
            self.surroundings(|| line(row));
        } else {
            let neighbour = |(way, down, right): (Text, i64, i64)| {
                let (row, column) = (row + down, column + right);
                let is_there = rows.contains(&row) && columns.contains(&column);
                is_there.then(|| format!("{}: {}", way.get(lang), name(row, column)))
            };
            self.surroundings(|| {
                NEIGHBOURS.into_iter().filter_map(neighbour).collect::<Vec<_>>().join("; ")
            });
        }
        let name = name(row, column);
        self.focus(tr!(
            lang,
            "Row {row}, column {column}: {name}",
            "Linha {row}, coluna {column}: {name}"
        ));
    }
}

/// Cells that are alike and side by side are said once.
fn read_row(row: i64, cells: impl Iterator<Item = (i64, String)>, lang: Lang) -> String {
    let run = |alike: &[(i64, String)]| match (&alike[0], alike[alike.len() - 1].0) {
        ((first, name), last) if *first == last => format!("{first}: {name}"),
        ((first, name), last) => tr!(lang, "{first} to {last}: {name}", "{first} a {last}: {name}"),
    };
    let runs: Vec<_> = cells.collect::<Vec<_>>().chunk_by(|a, b| a.1 == b.1).map(run).collect();
    tr!(lang, "Row {row}, columns {}", "Linha {row}, colunas {}", runs.join("; "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_read_by_cell_by_neighbours_and_by_row() {
        let read = |extent| {
            let mut out = Description::new(extent, Lang::En);
            out.grid([1..=2, 1..=4], (1, 1), |_, column| {
                if column == 2 { "x" } else { "o" }.into()
            });
            assert_eq!(out.focus, ["Row 1, column 1: o"]);
            out.surroundings
        };
        assert_eq!(read(Extent::Around), ["right: x; down: o; down right: x"]);
        assert_eq!(read(Extent::Row), ["Row 1, columns 1: o; 2: x; 3 to 4: o"]);
    }
}
