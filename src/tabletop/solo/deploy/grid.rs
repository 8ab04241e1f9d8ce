//! A zone as ranks and files, and finding room in it for a block of units.

use kurbo::Rect;

use super::formation::formation;
use crate::model::{Arm, Trait};
use crate::tabletop::solo::survey::Survey;
use crate::tabletop::{Feature, Going, Patch, PlanPiece, TableUnit, Zone};

/// A unit, with its file and its rank.
type Placed<'a> = (&'a TableUnit, usize, usize);

/// Costs are in files that a block would sooner move aside. Those of a unit's own place outweigh any distance.
const ILLEGAL: f64 = 100_000.0;
const BAD_GOING: f64 = 2000.0;
const ROUGH_GOING: f64 = 1000.0;
const TOUCHING: f64 = 5000.0;
const A_RANK: f64 = 2.0;
const A_FILE_NARROWER: f64 = 0.8;
const A_THIRD_RANK: f64 = 4.0;
const GROUND_IN_THE_WAY: f64 = 3.0;
const A_SPLIT: f64 = 2.5;

#[derive(Clone, Copy)]
struct Cell {
    is_taken: bool,
    is_forbidden: bool,
    is_on_a_wing: bool,
    /// The worst under it.
    going: Going,
    /// Whether that is only a settlement which the army is there to hold.
    is_refuge: bool,
    has_hard_ground_ahead: bool,
    touches_a_scattered_unit: bool,
}

/// Where a block would like to stand.
#[derive(Clone, Copy)]
pub struct Wish {
    /// Of its middle.
    pub file: f64,
    pub rank: usize,
    pub width: usize,
    /// Whether it means to go forward.
    pub advances: bool,
}

#[derive(Clone)]
pub struct Grid<'a> {
    survey: Survey<'a>,
    zone: Rect,
    faces_down: bool,
    frontage: f64,
    pitch: f64,
    pub files: usize,
    pub ranks: usize,
    cells: Vec<Cell>,
    /// Each unit, with its file and its rank.
    pub placed: Vec<Placed<'a>>,
}

impl<'a> Grid<'a> {
    /// Ranks close up if the zone has no other room for so many units.
    pub fn of(survey: Survey<'a>, zone: &Zone, units: usize) -> Self {
        let usual = (zone.bounds.depth / survey.plan().rank() + 0.15) as usize;
        let mut grids = (usual.max(1)..=usual + units).map(|ranks| Self::with_ranks(survey, zone, ranks));
        let is_legal = |cell: &&Cell| !cell.is_forbidden && !cell.is_on_a_wing;
        let roomy = grids.find(|grid| grid.cells.iter().filter(is_legal).count() >= units);
        roomy.unwrap_or_else(|| Self::with_ranks(survey, zone, usual + units))
    }

    fn with_ranks(survey: Survey<'a>, zone: &Zone, ranks: usize) -> Self {
        let bounds = zone.bounds.rect();
        let frontage = survey.plan().frontage.min(bounds.width());
        let mut grid = Self {
            survey,
            zone: bounds,
            faces_down: survey.enemy().y > bounds.center().y,
            frontage,
            pitch: (bounds.height() / ranks as f64).min(survey.plan().rank() * frontage / survey.plan().frontage),
            files: ((bounds.width() / frontage + 1e-6) as usize).max(1),
            ranks,
            cells: Vec::new(),
            placed: Vec::new(),
        };
        grid.cells =
            (0..ranks * grid.files).map(|at| grid.survey_cell(at % grid.files, at / grid.files, zone)).collect();
        grid
    }

    fn survey_cell(&self, file: usize, rank: usize, zone: &Zone) -> Cell {
        let survey = self.survey;
        let plan = survey.plan();
        let patch = self.patch(file, rank);
        let inside = Patch::from(patch.rect().inset(-self.frontage / 1000.0));
        let under = || plan.pieces.iter().filter(|piece| piece.bounds.overlaps(inside) && piece.going != Going::Good);
        let objectives = &survey.table.game.mission.layout.objectives;
        let is_refuge = |piece: &PlanPiece| {
            let holds = |spot: Rect| piece.bounds.rect().inflate(1.0, 1.0).contains(spot.center());
            piece.feature == Feature::Settlement && objectives.iter().any(|objective| holds(objective.spot()))
        };
        let middle = (self.zone.center().y + survey.enemy().y) / 2.0;
        let path = Patch::from(inside.rect().union_pt((inside.x, middle)));
        let is_in_the_way = |piece: &PlanPiece| {
            piece.going != Going::Good && piece.bounds.width < plan.width && piece.bounds.overlaps(path)
        };
        Cell {
            is_taken: false,
            is_forbidden: survey.is_barred(inside.rect()),
            is_on_a_wing: zone.inner.is_some_and(|inner| inside.x < inner.x || inside.right() > inner.right()),
            going: under().map(|piece| piece.going).max_by_key(|&going| going as u8).unwrap_or(Going::Good),
            is_refuge: under().all(is_refuge),
            has_hard_ground_ahead: plan.pieces.iter().any(is_in_the_way),
            touches_a_scattered_unit: false,
        }
    }

    fn left(&self) -> f64 {
        self.zone.center().x - self.files as f64 * self.frontage / 2.0
    }

    pub fn patch(&self, file: usize, rank: usize) -> Patch {
        let back = rank as f64 * self.pitch;
        let depth = self.pitch * 0.9;
        let y = if self.faces_down { self.zone.y1 - back - depth } else { self.zone.y0 + back };
        Patch { x: self.left() + file as f64 * self.frontage, y, width: self.frontage, depth }
    }

    pub fn file_at(&self, x: f64) -> f64 {
        (x - self.left()) / self.frontage
    }

    /// The first file and the end of the last that are good going in this rank, and if need be not on a wing.
    pub fn files_within(&self, rank: usize, keeps_off_the_wings: bool) -> [f64; 2] {
        let is_usable = |cell: Cell| cell.going == Going::Good && !(keeps_off_the_wings && cell.is_on_a_wing);
        let files = || (0..self.files).filter(|&file| is_usable(self.cells[rank * self.files + file]));
        [files().min().unwrap_or(0), files().max().map_or(self.files, |file| file + 1)].map(|file| file as f64)
    }

    /// The nearest, for a place outside the zone.
    pub fn rank_at(&self, y: f64) -> usize {
        let back = if self.faces_down { self.zone.y1 - y } else { y - self.zone.y0 };
        ((back / self.pitch) as usize).min(self.ranks - 1)
    }

    fn cost_of_cell(&self, unit: &TableUnit, cell: Cell) -> f64 {
        let troop = unit.troop;
        let is_agile = troop.has(Trait::Agile) && !self.survey.plan().at_sea;
        let going = match cell.going {
            _ if cell.is_forbidden || cell.is_on_a_wing && self.survey.table.game.centre_troops.contains(&troop) => {
                ILLEGAL
            }
            Going::Good => 0.0,
            Going::Rough | Going::Bad if is_agile || cell.is_refuge && troop.arm() != Arm::Mounted => 0.0,
            Going::Rough => ROUGH_GOING,
            _ => BAD_GOING,
        };
        going + if cell.touches_a_scattered_unit { TOUCHING } else { 0.0 }
    }

    /// Sets units down in one block, or in several if that is better. Gives what it cost.
    pub fn place(&mut self, units: &[&'a TableUnit], wish: Wish) -> f64 {
        let whole = self.best_block(units, wish);
        let cost = whole.as_ref().map_or(f64::INFINITY, |(cost, _)| *cost);
        if units.len() > 1 && cost > A_SPLIT {
            let mut split = self.clone();
            let (one, other) = units.split_at(units.len() / 2);
            let half = |sign: f64| Wish {
                file: wish.file + sign * wish.width as f64 / 4.0,
                width: wish.width.div_ceil(2),
                ..wish
            };
            let costs = [split.place(other, half(1.0)), split.place(one, half(-1.0))];
            // Distances are averaged, and what each unit's own place costs is added up.
            let split_cost = A_SPLIT + costs.iter().map(|cost| cost - cost % ROUGH_GOING / 2.0).sum::<f64>();
            if split_cost < cost {
                *self = split;
                return split_cost;
            }
        }
        for (unit, file, rank) in whole.into_iter().flat_map(|(_, places)| places) {
            self.cells[rank * self.files + file].is_taken = true;
            self.placed.push((unit, file, rank));
        }
        cost
    }

    fn best_block(&self, units: &[&'a TableUnit], wish: Wish) -> Option<(f64, Vec<Placed<'a>>)> {
        let widest = wish.width.clamp(1, self.files).min(units.len());
        let mut best: Option<(f64, Vec<_>)> = None;
        for width in (units.len().div_ceil(3)..=widest).rev() {
            let shape = formation(units, width);
            let depth = units.len().div_ceil(width);
            let half = width as f64 / 2.0;
            let wanted = wish.file.clamp(half, self.files as f64 - half);
            let cost_of_shape = A_FILE_NARROWER * (widest - width) as f64 + if depth > 2 { A_THIRD_RANK } else { 0.0 };
            for rank in 0..(self.ranks + 1).saturating_sub(depth) {
                for file in 0..=self.files - width {
                    let places = || shape.iter().map(|&(unit, across, back)| (unit, file + across, rank + back));
                    let cost_of_place = |(unit, file, rank): (&TableUnit, usize, usize)| {
                        let cell = self.cells[rank * self.files + file];
                        let is_hindered = wish.advances && cell.has_hard_ground_ahead && !unit.troop.has(Trait::Agile);
                        let ahead = if is_hindered { GROUND_IN_THE_WAY / units.len() as f64 } else { 0.0 };
                        (!cell.is_taken).then(|| self.cost_of_cell(unit, cell) + ahead)
                    };
                    let Some(ground) = places().map(cost_of_place).sum::<Option<f64>>() else { continue };
                    let aside = (file as f64 + half - wanted).abs() + A_RANK * rank.abs_diff(wish.rank) as f64;
                    let cost = cost_of_shape + aside + ground;
                    if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                        best = Some((cost, places().collect()));
                    }
                }
            }
        }
        best
    }

    /// Moves each unit that its block has left in bad going to the nearest better place, while there is one.
    pub fn move_misfits(&mut self) {
        while let Some((at, to)) = (0..self.placed.len()).find_map(|at| Some((at, self.better_cell(at)?))) {
            let (unit, file, rank) = self.placed[at];
            self.cells[rank * self.files + file].is_taken = false;
            self.cells[to].is_taken = true;
            self.placed[at] = (unit, to % self.files, to / self.files);
        }
    }

    fn better_cell(&self, at: usize) -> Option<usize> {
        let (unit, file, rank) = self.placed[at];
        let cost = |cell: usize| self.cost_of_cell(unit, self.cells[cell]);
        let now = cost(rank * self.files + file);
        let better = (0..self.cells.len()).filter(|&cell| !self.cells[cell].is_taken && cost(cell) < now);
        better.min_by_key(|&cell| (cell % self.files).abs_diff(file) + (cell / self.files).abs_diff(rank))
    }

    /// Keeps others from touching the unit that was placed last.
    pub fn keep_clear_of_the_last(&mut self) {
        let Some(&(_, file, rank)) = self.placed.last() else { return };
        for (at, cell) in self.cells.iter_mut().enumerate() {
            cell.touches_a_scattered_unit |=
                (at % self.files).abs_diff(file) <= 1 && (at / self.files).abs_diff(rank) <= 1;
        }
    }
}
