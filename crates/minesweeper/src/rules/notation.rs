//! Boards as text, a row per line, and the rows of symbols that positions share with them.

use std::fmt;

use super::{Cell, Grid, Layout, Shape};

/// Why a text is not a board or a position. Lines count from one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// There is no row.
    #[error("there are no rows of cells in it")]
    Empty,
    /// A character stands for no cell.
    #[error("line {line}: {found:?} is not a cell; use {allowed}")]
    Symbol {
        /// Where it is.
        line: usize,
        /// The character.
        found: char,
        /// The symbols that this kind of file takes.
        allowed: &'static str,
    },
    /// Rows differ in length.
    #[error("line {line}: this row's length is {found}, but the first row's is {expected}")]
    Ragged {
        /// The row that differs.
        line: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// A side is too long.
    #[error("a board has at most {} rows and columns", Shape::MAX_SIDE)]
    TooLarge,
    /// A board has two first reveals.
    #[error("line {line}: a second S; put an empty line between boards")]
    SecondStart {
        /// Where the second one is.
        line: usize,
    },
    /// A board is all mines, or has none.
    #[error("a board needs at least one mine and one safe cell")]
    NothingToPlay,
}

impl Layout {
    /// Reads the first board of a file: `*` is a mine, `.` is safe, `S` is the first reveal.
    pub(crate) fn read(text: &str) -> Result<Self, ReadError> {
        let mut rows =
            rows((1..).zip(text.lines()), "* . S", |symbol| matches!(symbol, '*' | '.' | 'S'))?;
        let starts = |rows: &[Row]| -> Vec<usize> {
            let of =
                |row: &Row| vec![row.line; row.symbols.iter().filter(|&&it| it == 'S').count()];
            rows.iter().flat_map(of).collect()
        };
        // Each board has its own S; with one in all, empty lines are only spacing.
        if starts(&rows).len() > 1 {
            let end = rows.iter().skip(1).position(|row| row.after_gap);
            rows.truncate(end.map_or(rows.len(), |index| index + 1));
        }
        if let Some(&line) = starts(&rows).get(1) {
            return Err(ReadError::SecondStart { line });
        }
        let grid = grid(&rows)?;
        let start = grid.find(|symbol| symbol == 'S').next();
        let layout = Self::new(grid.shape(), grid.find(|symbol| symbol == '*'), start);
        let playable = (1..grid.shape().area()).contains(&layout.mine_count());
        playable.then_some(layout).ok_or(ReadError::NothingToPlay)
    }
}

/// `ROW,COLUMN`, counted from one.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = self.ordinal();
        write!(f, "{row},{column}")
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// The symbols of numbered lines, in capitals, with all spacing passed over.
pub(crate) fn read_symbols<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    allowed: &'static str,
    is_cell: impl Fn(char) -> bool,
) -> Result<Grid<char>, ReadError> {
    grid(&rows(lines, allowed, is_cell)?)
}

/// What editors and spreadsheets put between cells.
pub(crate) fn is_spacing(c: char) -> bool {
    c.is_whitespace() || ",;\"\u{feff}\u{200b}\u{1a}".contains(c)
}

struct Row {
    line: usize,
    after_gap: bool,
    symbols: Vec<char>,
}

/// The lines that hold cells, less their spacing.
fn rows<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    allowed: &'static str,
    is_cell: impl Fn(char) -> bool,
) -> Result<Vec<Row>, ReadError> {
    let mut rows = Vec::new();
    let mut after_gap = false;
    for (line, text) in lines {
        // Word processors turn three dots into one character.
        let text = text.replace('…', "...");
        let mut symbols = Vec::new();
        for found in text.chars().filter(|&c| !is_spacing(c)) {
            let symbol = found.to_ascii_uppercase();
            if !is_cell(symbol) {
                return Err(ReadError::Symbol { line, found, allowed });
            }
            symbols.push(symbol);
        }
        if symbols.is_empty() {
            after_gap = true;
        } else {
            rows.push(Row { line, after_gap: std::mem::take(&mut after_gap), symbols });
        }
    }
    Ok(rows)
}

fn grid(rows: &[Row]) -> Result<Grid<char>, ReadError> {
    let expected = rows.first().ok_or(ReadError::Empty)?.symbols.len();
    if let Some(row) = rows.iter().find(|row| row.symbols.len() != expected) {
        return Err(ReadError::Ragged { line: row.line, found: row.symbols.len(), expected });
    }
    let shape = Shape::new(rows.len(), expected).ok_or(ReadError::TooLarge)?;
    Ok(Grid::from_fn(shape, |cell| rows[usize::from(cell.row)].symbols[usize::from(cell.column)]))
}
