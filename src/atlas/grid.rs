//! The square cells on which regions grow.

use kurbo::{Point, Rect};

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A cell's side, in the atlas's units.
pub const CELL: f64 = 16.0;

/// Cells are numbered row by row. Nothing spreads from the outermost two rows and columns.
#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
}

/// For each cell, the label of the source that reached it first, and at what cost.
pub struct Flood<T> {
    pub labels: Vec<Option<T>>,
    pub costs: Vec<f32>,
}

/// Round the compass, so that a knight's move is the sum of two in a row.
const STEPS: [(isize, isize); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
/// The places in `STEPS`. In an unoptimised build, a range of them would be much slower.
const WAYS: [usize; 8] = [0, 1, 2, 3, 4, 5, 6, 7];

impl Grid {
    pub fn cells(self) -> std::ops::Range<usize> {
        0..self.columns * self.rows
    }

    pub fn bounds(self) -> Rect {
        Rect::new(0.0, 0.0, self.columns as f64 * CELL, self.rows as f64 * CELL)
    }

    pub fn cell(self, at: Point) -> Option<usize> {
        let x = (at.x / CELL) as usize;
        let y = (at.y / CELL) as usize;
        (at.x >= 0.0 && at.y >= 0.0 && x < self.columns && y < self.rows).then(|| y * self.columns + x)
    }

    pub fn centre(self, cell: usize) -> Point {
        centre_of(cell % self.columns, cell / self.columns)
    }

    pub fn on_rim(self, cell: usize) -> bool {
        let x = cell % self.columns;
        let y = cell / self.columns;
        x < 2 || y < 2 || x + 2 >= self.columns || y + 2 >= self.rows
    }

    /// Whether any of the four cells beside one passes the test. A cell on the rim has none.
    pub fn is_beside(self, cell: usize, test: impl Fn(usize) -> bool) -> bool {
        !self.on_rim(cell)
            && (test(cell - 1) || test(cell + 1) || test(cell - self.columns) || test(cell + self.columns))
    }

    /// The cells within `radius` of a point.
    pub fn disc(self, centre: Point, radius: f64) -> impl Iterator<Item = usize> {
        let span = move |middle: f64, most: usize| {
            ((middle - radius) / CELL) as usize..(((middle + radius) / CELL + 1.0) as usize).min(most)
        };
        let square = span(centre.y, self.rows).flat_map(move |y| span(centre.x, self.columns).map(move |x| (x, y)));
        let near = move |&(x, y): &(usize, usize)| centre_of(x, y).distance(centre) <= radius;
        square.filter(near).map(move |(x, y)| y * self.columns + x)
    }

    /// The connected patches of those cells that are `within`.
    pub fn patches(self, within: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let mut waiting: Vec<bool> = self.cells().map(within).collect();
        let mut patches = Vec::new();
        for start in self.cells() {
            if waiting[start] {
                patches.push(self.patch(start, &mut waiting));
            }
        }
        patches
    }

    /// Takes its cells out of those that are `waiting`.
    fn patch(self, start: usize, waiting: &mut [bool]) -> Vec<usize> {
        waiting[start] = false;
        let mut patch = vec![start];
        let mut next = 0;
        while let Some(&cell) = patch.get(next) {
            next += 1;
            if self.on_rim(cell) {
                continue;
            }
            for &beside in &[cell - 1, cell + 1, cell - self.columns, cell + self.columns] {
                if waiting[beside] {
                    waiting[beside] = false;
                    patch.push(beside);
                }
            }
        }
        patch
    }

    /// Spreads every label at once over 16 neighbours (Dijkstra), each as far as its `limit`.
    /// `toll` is the cost of a cell's length from one cell to another, if that way is open.
    pub fn flood<T: Copy>(
        self,
        mut labels: Vec<Option<T>>,
        limit: impl Fn(T) -> f32,
        toll: impl Fn(usize, usize) -> Option<f32>,
    ) -> Flood<T> {
        let mut costs: Vec<f32> = labels.iter().map(|label| label.map_or(f32::INFINITY, |_| 0.0)).collect();
        let at_front = |&cell: &usize| labels[cell].is_some() && self.is_beside(cell, |next| labels[next].is_none());
        // The bits of a positive float sort as the float does.
        let mut front: BinaryHeap<_> = self.cells().filter(at_front).map(|cell| Reverse(cell as u64)).collect();
        let steps = STEPS.map(|(x, y)| x + y * self.columns as isize);
        while let Some(Reverse(entry)) = front.pop() {
            let cost = f32::from_bits((entry >> 32) as u32);
            let cell = entry as u32 as usize;
            let Some(label) = labels[cell].filter(|_| cost <= costs[cell] && !self.on_rim(cell)) else { continue };
            let limit = limit(label);
            let mut reach = |step: isize, length: f32| {
                let next = cell.wrapping_add_signed(step);
                let Some(toll) = toll(cell, next) else { return false };
                let total = cost + toll * length;
                if total < costs[next] && total <= limit {
                    costs[next] = total;
                    labels[next] = Some(label);
                    front.push(Reverse(u64::from(total.to_bits()) << 32 | next as u64));
                }
                true
            };
            let mut open = [false; 8];
            for &way in &WAYS {
                open[way] = reach(steps[way], if way % 2 == 0 { 1.0 } else { std::f32::consts::SQRT_2 });
            }
            for &way in &WAYS {
                if open[way] && open[(way + 1) % 8] {
                    reach(steps[way] + steps[(way + 1) % 8], 2.236);
                }
            }
        }
        Flood { labels, costs }
    }
}

fn centre_of(column: usize, row: usize) -> Point {
    Point::new((column as f64 + 0.5) * CELL, (row as f64 + 0.5) * CELL)
}
