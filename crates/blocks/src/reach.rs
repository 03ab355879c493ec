//! What a tap destroys, thaws and paints.

use crate::{
    Board, Cell, Kind,
    board::{MAX_COLOURS, MAX_SIDE},
};

impl Board {
    /// Whether a group or a special is left.
    pub(crate) fn has_move(&self) -> bool {
        self.blocks().any(|(cell, block)| {
            let has_partner = |colour| cell.sides().into_iter().any(|to| self.joins(to, colour));
            match block.kind {
                Kind::Plain(colour) | Kind::Multiplier(colour) => has_partner(colour),
                Kind::Wild => has_partner(0),
                kind => kind.is_special(),
            }
        })
    }

    fn joins(&self, cell: Cell, colour: u8) -> bool {
        self.kind(cell).is_some_and(|kind| kind.joins(colour))
    }

    /// All that a tap would destroy, in the order that it spreads from `cell`. That is nothing for a
    /// block that can't be tapped, and for paint.
    pub(crate) fn reach(&self, cell: Cell) -> Vec<Cell> {
        let group = |colour| {
            let mut reached = Reached::default();
            reached.flood(self, cell, colour);
            Some(reached.cells).filter(|cells| cells.len() > 1)
        };
        let cells = match self.kind(cell) {
            Some(Kind::Plain(colour) | Kind::Multiplier(colour)) => group(colour),
            // Of equal groups, the last is taken: the lowest colour's.
            Some(Kind::Wild) => (0..MAX_COLOURS)
                .rev()
                .filter_map(group)
                .max_by_key(Vec::len),
            Some(Kind::Paint(_)) => None,
            Some(kind) if kind.is_special() => Some(self.blast(cell)),
            _ => None,
        };
        cells.unwrap_or_default()
    }

    /// A block that a special catches doesn't take its group along.
    fn blast(&self, cell: Cell) -> Vec<Cell> {
        let mut reached = Reached::default();
        reached.add(cell);
        let mut next = 0;
        while let Some(&from) = reached.cells.get(next) {
            next += 1;
            let Some(special) = self.kind(from).filter(|kind| kind.is_special()) else {
                continue;
            };
            for (to, block) in self.blocks() {
                let is_caught = match special {
                    Kind::Bomb => to.x.abs_diff(from.x) <= 1 && to.y.abs_diff(from.y) <= 1,
                    Kind::Eliminator(colour) => block.kind.colour() == Some(colour),
                    Kind::RowBlast => to.y == from.y,
                    Kind::ColumnBlast => to.x == from.x,
                    _ => false,
                };
                if is_caught && block.kind != Kind::Gem {
                    reached.add(to);
                }
            }
        }
        reached.cells
    }

    /// What the tap at `cell` makes of blocks that outlast it, where `cells` is its reach.
    pub(crate) fn changes(&self, cell: Cell, cells: &[Cell]) -> Vec<(Cell, Kind)> {
        let mut changes = Vec::new();
        let mut change = |at: Cell, kind: Option<Kind>| {
            if let Some(kind) = kind.filter(|_| !cells.contains(&at)) {
                // Of two paints, the one set off later covers the other.
                changes.retain(|&(other, _)| other != at);
                changes.push((at, kind));
            }
        };
        let tapped = self.kind(cell);
        if !tapped.is_some_and(Kind::is_special) {
            for side in cells.iter().flat_map(|cell| cell.sides()) {
                if let Some(Kind::Ice(colour)) = self.kind(side) {
                    change(side, Some(Kind::Plain(colour)));
                }
            }
            return changes;
        }
        if let Some(Kind::Paint(colour)) = tapped {
            change(cell, Some(Kind::Plain(colour)));
        }
        for &from in if cells.is_empty() {
            std::slice::from_ref(&cell)
        } else {
            cells
        } {
            if let Some(Kind::Paint(colour)) = self.kind(from) {
                for to in from.three_by_three() {
                    change(to, self.kind(to).and_then(|kind| kind.painted(colour)));
                }
            }
        }
        changes
    }

    /// Visits one cell of each group, with the group, and each special and lone block by itself.
    pub(crate) fn each_group(&self, mut visit: impl FnMut(Kind, &[Cell])) {
        let mut reached = Reached::default();
        for (cell, block) in self.blocks() {
            match block.kind {
                Kind::Plain(colour) | Kind::Multiplier(colour) if !reached.has(cell) => {
                    reached.cells.clear();
                    reached.flood(self, cell, colour);
                    visit(block.kind, &reached.cells);
                    // A wild block may be in a group of each colour.
                    for &member in &reached.cells {
                        if self.kind(member) == Some(Kind::Wild) {
                            reached.seen[usize::from(member.x)] &= !(1 << member.y);
                        }
                    }
                }
                Kind::Plain(_) | Kind::Multiplier(_) => {}
                kind => visit(kind, &[cell]),
            }
        }
    }

    /// One cell for each different tap.
    pub(crate) fn taps(&self) -> Vec<Cell> {
        let mut taps = Vec::with_capacity(24);
        self.each_group(|kind, cells| {
            let cell = cells[0];
            // Wild blocks are a group of their own only where no colour joins them.
            let leads_wilds = || {
                let group = self.reach(cell);
                group.iter().min() == Some(&cell)
                    && group.iter().all(|&at| self.kind(at) == Some(Kind::Wild))
            };
            if cells.len() > 1 || kind.is_special() || (kind == Kind::Wild && leads_wilds()) {
                taps.push(cell);
            }
        });
        taps
    }
}

/// Cells of the board in the order found, each once.
struct Reached {
    cells: Vec<Cell>,
    /// A bit for each row of each column.
    seen: [u16; MAX_SIDE],
}

impl Default for Reached {
    fn default() -> Self {
        Self {
            cells: Vec::with_capacity(32),
            seen: [0; MAX_SIDE],
        }
    }
}

impl Reached {
    fn has(&self, cell: Cell) -> bool {
        self.seen[usize::from(cell.x)] >> cell.y & 1 == 1
    }

    fn add(&mut self, cell: Cell) {
        if !self.has(cell) {
            self.seen[usize::from(cell.x)] |= 1 << cell.y;
            self.cells.push(cell);
        }
    }

    fn flood(&mut self, board: &Board, start: Cell, colour: u8) {
        let mut next = self.cells.len();
        self.add(start);
        while let Some(&from) = self.cells.get(next) {
            next += 1;
            for side in from.sides() {
                if board.joins(side, colour) {
                    self.add(side);
                }
            }
        }
    }
}
