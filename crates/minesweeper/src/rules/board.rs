//! A board in play.

use super::{Cell, Grid, Layout, Shape};

/// What is open and what is flagged, over a layout of mines.
#[derive(Clone, Debug)]
pub struct Board {
    /// Mines are laid at the first reveal; flags may come before it.
    layout: Option<Layout>,
    tiles: Grid<Tile>,
    mines: usize,
    safe_left: usize,
    /// The tiles as they stood before the move that lost.
    before_defeat: Option<Grid<Tile>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Covered,
    Flagged,
    Open(u8),
    Exploded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Lost,
}

impl Board {
    /// A covered board.
    pub fn new(layout: Layout) -> Self {
        let mut board = Self::unlaid(layout.shape(), layout.mine_count());
        board.lay(layout);
        board
    }

    pub(crate) fn unlaid(shape: Shape, mines: usize) -> Self {
        let tiles = Grid::filled(shape, Tile::Covered);
        Self { layout: None, tiles, mines, safe_left: shape.area() - mines, before_defeat: None }
    }

    /// A position with no mines under it, which no move opens. `mines` is less than its area.
    pub(crate) fn sketched(tiles: Grid<Tile>, mines: usize) -> Self {
        let blank = Self::unlaid(tiles.shape(), mines);
        Self { tiles, ..blank }
    }

    /// A game in progress, from its [`Board::lines`]; `None` if they do not belong to the layout.
    pub(crate) fn restore(layout: &Layout, lines: &[&str]) -> Option<Self> {
        let mut board = Self::new(layout.clone());
        for (cell, symbol) in layout.shape().cells().zip(lines.iter().flat_map(|it| it.chars())) {
            if symbol == 'F' {
                board.tiles[cell] = Tile::Flagged;
            } else if symbol != '?' && !layout.is_mine(cell) {
                board.tiles[cell] = Tile::Open(layout.number(cell));
                board.safe_left -= 1;
            }
        }
        let is_faithful = board.lines().eq(lines.iter().copied());
        (is_faithful && board.is_begun() && !board.is_won()).then_some(board)
    }

    /// What the player sees, a line for each row.
    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        self.tiles.lines(|cell| match self.tiles[cell] {
            Tile::Covered => '?',
            Tile::Flagged => 'F',
            Tile::Exploded => 'X',
            Tile::Open(number) => char::from(b'0' + number),
        })
    }

    /// Puts mines under an unlaid board of the same shape and mine count.
    pub(crate) fn lay(&mut self, layout: Layout) {
        self.layout = Some(layout);
    }

    /// Opens a covered cell, or chords on an open number. A flagged cell stays as it is.
    pub fn reveal(&mut self, cell: Cell) {
        let targets = self.targets(cell);
        let Some(layout) = &self.layout else { return };
        let (fatal, safe): (Vec<_>, Vec<_>) = targets.iter().partition(|&&it| layout.is_mine(it));
        let before = (!fatal.is_empty()).then(|| self.tiles.clone());
        self.cascade(safe);
        if let Some(before) = before {
            // The wrong flag that lost the game stays in view, even if a cascade reached it.
            before.find(|tile| tile == Tile::Flagged).for_each(|it| self.tiles[it] = Tile::Flagged);
            for mine in fatal {
                self.tiles[mine] = Tile::Exploded;
            }
            self.before_defeat = Some(before);
        } else if self.safe_left == 0 {
            let covered: Vec<_> = self.tiles.find(|tile| tile == Tile::Covered).collect();
            for mine in covered {
                self.tiles[mine] = Tile::Flagged;
            }
        }
    }

    /// The cells that revealing `cell` opens before any cascade.
    pub(crate) fn targets(&self, cell: Cell) -> Vec<Cell> {
        let around = |tile| self.shape().neighbours(cell).filter(move |&it| self.tiles[it] == tile);
        match self.tiles[cell] {
            _ if self.outcome().is_some() => Vec::new(),
            Tile::Covered => vec![cell],
            Tile::Open(number) if around(Tile::Flagged).count() == usize::from(number) => {
                around(Tile::Covered).collect()
            }
            _ => Vec::new(),
        }
    }

    fn cascade(&mut self, mut pending: Vec<Cell>) {
        let Some(layout) = &self.layout else { return };
        for &cell in &pending {
            self.tiles[cell] = Tile::Open(layout.number(cell));
        }
        self.safe_left -= pending.len();
        while let Some(cell) = pending.pop() {
            if layout.number(cell) > 0 {
                continue;
            }
            for next in layout.shape().neighbours(cell) {
                if !matches!(self.tiles[next], Tile::Open(_)) {
                    self.tiles[next] = Tile::Open(layout.number(next));
                    self.safe_left -= 1;
                    pending.push(next);
                }
            }
        }
    }

    /// Flags a covered cell, or takes its flag back.
    pub fn toggle_flag(&mut self, cell: Cell) {
        self.tiles[cell] = match self.tiles[cell] {
            tile if self.outcome().is_some() => tile,
            Tile::Covered => Tile::Flagged,
            Tile::Flagged => Tile::Covered,
            tile => tile,
        };
    }

    /// Whether every safe cell is open.
    pub fn is_won(&self) -> bool {
        self.outcome() == Some(Outcome::Won)
    }

    /// Whether a mine was revealed.
    pub fn is_lost(&self) -> bool {
        self.outcome() == Some(Outcome::Lost)
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.before_defeat {
            Some(_) => Some(Outcome::Lost),
            None => (self.safe_left == 0).then_some(Outcome::Won),
        }
    }

    /// Undoes the move that lost, if one did.
    pub(crate) fn take_back(&mut self) {
        if let Some(tiles) = self.before_defeat.take() {
            self.tiles = tiles;
            let open = self.tiles.find(|tile| matches!(tile, Tile::Open(_))).count();
            self.safe_left = self.shape().area() - self.mines - open;
        }
    }

    pub(crate) fn shape(&self) -> Shape {
        self.tiles.shape()
    }

    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub(crate) fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        matches!(self.tiles[cell], Tile::Open(_))
    }

    pub(crate) fn mines(&self) -> usize {
        self.mines
    }

    /// Mines minus flags.
    pub(crate) fn mines_left(&self) -> isize {
        self.mines as isize - self.flags() as isize
    }

    pub(crate) fn flags(&self) -> usize {
        self.tiles.find(|tile| tile == Tile::Flagged).count()
    }

    /// Whether any cell is open.
    pub(crate) fn is_begun(&self) -> bool {
        self.safe_left < self.shape().area() - self.mines || self.is_lost()
    }

    /// The 3BV cleared so far, and that of the whole board.
    pub(crate) fn three_bv(&self) -> (usize, usize) {
        let is_open = |cell| self.is_open(cell);
        self.layout.as_ref().map_or((0, 0), |it| (it.three_bv(is_open), it.three_bv(|_| true)))
    }
}
