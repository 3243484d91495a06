//! Places the values 0..=g in each row in turn, with no table.

use std::collections::VecDeque;

/// Diagonals from `start` that are open for a value, up to the cell in `column` on `diagonal`.
#[derive(Clone, Copy, Debug)]
struct Gap {
    start: u128,
    diagonal: u128,
    column: u128,
}

#[derive(Clone, Debug)]
struct Track {
    gaps: Vec<Gap>,
    columns: VecDeque<u128>,
}

#[derive(Clone, Debug)]
pub struct Placement {
    d: u128,
    row: u128,
    tracks: Vec<Track>,
    taken: Vec<u128>,
}

impl Placement {
    pub fn new(d: u128, values: usize) -> Self {
        let far = u128::MAX / 2;
        let gaps = vec![Gap {
            start: 0,
            diagonal: far,
            column: far,
        }];
        let tracks = vec![
            Track {
                gaps,
                columns: VecDeque::new()
            };
            values
        ];
        Self {
            d,
            row: 0,
            tracks,
            taken: Vec::new(),
        }
    }

    /// Calls `found(value, a, b)` for each cell of the next row with a ≤ b.
    pub fn advance(&mut self, mut found: impl FnMut(usize, u64, u128)) {
        let (a, d) = (self.row, self.d);
        self.row += 1;
        self.taken.clear();
        for (value, Track { gaps, columns }) in self.tracks.iter_mut().enumerate() {
            if columns.front() == Some(&a) {
                columns.pop_front();
                continue;
            }
            let end = |gap: &Gap| {
                gap.diagonal
                    .saturating_sub(d)
                    .max(gap.column.saturating_sub(a))
            };
            gaps.retain(|gap| gap.start < end(gap));
            'search: for at in 0..gaps.len() {
                let gap = gaps[at];
                for diagonal in gap.start..end(&gap) {
                    let column = a + diagonal;
                    let Err(cell) = self.taken.binary_search(&column) else {
                        continue;
                    };
                    let Err(line) = columns.binary_search(&column) else {
                        continue;
                    };
                    self.taken.insert(cell, column);
                    if diagonal > 0 {
                        columns.insert(line, column);
                    }
                    gaps[at].start = diagonal + d + 1;
                    for later in &mut gaps[at + 1..] {
                        later.start = later.start.max(diagonal + d + 1);
                    }
                    gaps.insert(
                        at,
                        Gap {
                            start: gap.start,
                            diagonal,
                            column,
                        },
                    );
                    found(value, a as u64, column);
                    break 'search;
                }
            }
        }
    }
}
