//! Follows the edges between cells of different labels, each edge once.

use kurbo::Point;

use super::Polyline;
use super::grid::{CELL, Grid};

/// From one meeting of three labels to the next, or round an enclave and back to its first point.
pub struct Edge<T> {
    pub left: T,
    pub right: T,
    pub line: Polyline,
    /// The two cells that each step passes between.
    pub between: Vec<[usize; 2]>,
}

/// The cells of the outermost rows and columns must all have one label.
pub fn edges<T: Copy + PartialEq>(grid: Grid, labels: &[T]) -> Vec<Edge<T>> {
    // A corner has the number of the cell to its south-east. Ways are east, south, west and north.
    let columns = grid.columns;
    let flanks = |corner: usize, way: usize| {
        let round = [corner - columns, corner, corner - 1, corner - columns - 1];
        [round[way], round[(way + 1) % 4]]
    };
    let mut ways = vec![0_u8; labels.len()];
    for (corner, ways) in ways.iter_mut().enumerate().skip(columns + 1) {
        let divides = |way: usize| {
            let [left, right] = flanks(corner, way);
            u8::from(labels[left] != labels[right]) << way
        };
        *ways = divides(0) | divides(1) | divides(2) | divides(3);
    }
    let junction: Vec<bool> = ways.iter().map(|ways| ways.count_ones() > 2).collect();
    let point = |corner| grid.centre(corner) - (CELL / 2.0, CELL / 2.0);
    let mut edges = Vec::new();
    for start in grid.cells().filter(|&corner| junction[corner]).chain(grid.cells()) {
        while ways[start] != 0 {
            let mut corner = start;
            let mut points = vec![point(start)];
            let mut between = Vec::new();
            while between.is_empty() || corner != start && !junction[corner] {
                let way = ways[corner].trailing_zeros() as usize;
                between.push(flanks(corner, way));
                ways[corner] &= !(1 << way);
                corner = [corner + 1, corner + columns, corner - 1, corner - columns][way];
                ways[corner] &= !(1 << ((way + 2) % 4));
                points.push(point(corner));
            }
            let [left, right] = between[0].map(|cell| labels[cell]);
            edges.push(Edge { left, right, line: Polyline(points), between });
        }
    }
    edges
}

/// Joins lines end to start until they close into rings.
pub fn rings(lines: Vec<Polyline>) -> Vec<Vec<Polyline>> {
    let key = |at: Option<&Point>| at.map(|at| (at.x.round() as i64, at.y.round() as i64));
    let mut starting = std::collections::BTreeMap::<_, Vec<Polyline>>::new();
    lines.into_iter().for_each(|line| starting.entry(key(line.0.first())).or_default().push(line));
    let mut rings = Vec::new();
    while let Some(mut at) = starting.keys().next().copied() {
        let mut ring = Vec::new();
        while let Some(line) = starting.get_mut(&at).and_then(Vec::pop) {
            at = key(line.0.last());
            ring.push(line);
        }
        starting.remove(&at);
        rings.extend((!ring.is_empty()).then_some(ring));
    }
    rings
}
