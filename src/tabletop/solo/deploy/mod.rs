//! Setting an army out: those who go to cover, the line on its goal or its hill, and then the screen, the wings and the reserves.

mod formation;
mod grid;
mod words;

use serde::Serialize;

use self::formation::natural_width;
use self::grid::{Grid, Wish};
use super::bodies::{Body, Job};
use super::book::{Aim, Post};
use super::opponent::Opponent;
use super::report::{Lane, TurnReport};

use crate::model::{Side, Trait};
use crate::tabletop::{Patch, TableGroup, TableUnit};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Position {
    pub side: Side,
    /// The unit's place in its army on the table, from 1.
    pub number: u32,
    /// Its number on the sheet.
    pub label: String,
    pub general: bool,
    pub bounds: Patch,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Deployment {
    pub positions: Vec<Position>,
    /// The same in words.
    pub placed: Vec<String>,
    /// Those who are not on the table.
    pub absent: Vec<String>,
}

impl Deployment {
    pub fn lines(&self) -> Vec<String> {
        [&self.placed[..], &self.absent].concat()
    }
}

impl Opponent<'_> {
    /// `weight` is where the enemy is strongest, if he has deployed and is stronger anywhere.
    pub fn deploy(&self, weight: Option<Lane>) -> Deployment {
        let side = self.side();
        let mut positions = Vec::new();
        for group in self.table().groups(side) {
            let Some(zone) = group.zone(&self.survey.plan().zones) else { continue };
            let grid = Grid::of(self.survey, zone, group.units.len());
            let grid = Array::of(self, group, grid, weight).set_out();
            positions.extend(grid.placed.iter().map(|&(unit, file, rank)| Position {
                side,
                number: unit.number,
                label: self.table().numbering[side].number(unit.number),
                general: unit.general,
                bounds: grid.patch(file, rank),
            }));
        }
        positions.sort_by_key(|position| position.number);
        Deployment { placed: words::placed(self, &positions), absent: words::absent(self), positions }
    }

    /// Where an enemy would see the weight of this deployment.
    pub fn weight_of(&self, deployment: &Deployment) -> Option<Lane> {
        let worth = |position: &Position| self.table().unit(position.side, position.number).worth() as f64;
        let across = |position: &Position| position.bounds.centre()[0] / self.survey.plan().width - 0.5;
        let moment: f64 = deployment.positions.iter().map(|position| worth(position) * across(position)).sum();
        let lean = moment / deployment.positions.iter().map(worth).sum::<f64>().max(1.0);
        (lean.abs() > 0.05).then_some(if lean < 0.0 { Lane::Left } else { Lane::Right })
    }
}

/// Units that deploy together: a body, or one of its commands.
struct Block<'a, 'o> {
    body: &'o Body<'a>,
    units: Vec<&'a TableUnit>,
}

/// One group of an army, as it is set out.
struct Array<'a, 'o> {
    opponent: &'o Opponent<'a>,
    grid: Grid<'a>,
    blocks: Vec<Block<'a, 'o>>,
    is_scattered: bool,
    /// -1 if the strong side is the left, and 1 if it is the right.
    strong: f64,
    /// The file that the line is centred on, and its rank.
    axis: f64,
    front: usize,
}

impl<'a, 'o> Array<'a, 'o> {
    fn of(opponent: &'o Opponent<'a>, group: &TableGroup, grid: Grid<'a>, weight: Option<Lane>) -> Self {
        let table = opponent.table();
        let mut blocks = Vec::new();
        for body in opponent.bodies.iter().filter(|body| body.group == group && body.hidden.is_none()) {
            let mut units: Vec<&TableUnit> = body.units.iter().map(|&unit| table.unit(opponent.side(), unit)).collect();
            units.sort_by_key(|unit| unit.command);
            let commands = units.chunk_by(|one, next| one.command == next.command);
            blocks.extend(commands.map(|units| Block { body, units: units.to_vec() }));
        }
        blocks.sort_by_key(|block| block.body.post);
        let strong = opponent.strong_side(weight).sign();
        let aim = opponent.plan.aim;
        let goal =
            opponent.goal(aim, &TurnReport { pressure: weight, ..TurnReport::default() }).at.map(|at| at.center());
        let hill = blocks.iter().find_map(|block| block.body.ground.filter(|_| block.body.post == Post::Hill));
        let hill = hill.map(|hill| hill.bounds.rect().center());
        let zone = opponent.survey.place(group);
        let held = goal.filter(|&at| aim == Aim::Hold && zone.contains(at) && opponent.survey.barrier().is_none());
        let has_a_screen = blocks.iter().any(|block| block.body.post == Post::Screen) && grid.ranks > 1;
        let lean = match (aim, weight) {
            (Aim::Stand, _) | (_, Some(Lane::Centre)) => 0.0,
            (Aim::Hold, weight) => weight.map_or(0.0, Lane::sign),
            _ => strong / 2.0,
        };
        let facing = if aim == Aim::Attack { opponent.survey.enemy() } else { zone.center() };
        Self {
            axis: hill
                .or(goal)
                .map_or(grid.file_at(facing.x) + lean * grid.files as f64 / 10.0, |at| grid.file_at(at.x)),
            front: hill.or(held).map_or(0, |at| grid.rank_at(at.y).saturating_sub(1)).max(usize::from(has_a_screen)),
            is_scattered: opponent.survey.brief().is_scattered(&group.name),
            opponent,
            grid,
            blocks,
            strong,
        }
    }

    fn set_out(mut self) -> Grid<'a> {
        if self.is_scattered {
            return self.scatter();
        }
        let blocks = std::mem::take(&mut self.blocks);
        let (line, rest): (Vec<_>, Vec<_>) = blocks.into_iter().partition(|block| block.body.post.is_in_the_line());
        let (covering, rest): (Vec<_>, Vec<_>) = rest.into_iter().partition(|block| block.body.post == Post::Cover);
        let (leading, rest): (Vec<_>, Vec<_>) = rest.into_iter().partition(|block| self.leads(block));
        self.place_beside(&covering, [0, self.grid.files], 1);
        self.lead_with(&leading);
        let first = self.grid.placed.len();
        let room = self.room_for_the_line(&rest);
        self.form_the_line(&line, room);
        let files = || self.grid.placed[first..].iter().map(|&(_, file, _)| file);
        let ends = [files().min().unwrap_or(0), files().max().map_or(self.grid.files, |file| file + 1)];
        let rear = self.grid.placed[first..].iter().map(|&(.., rank)| rank).min().unwrap_or(0) + 1;
        self.place_beside(&rest, ends, rear);
        self.grid.move_misfits();
        self.grid
    }

    /// Whether it goes ahead of the line and needs good going, which the line would leave it none of.
    fn leads(&self, block: &Block) -> bool {
        self.advances() && block.body.post == Post::Screen && block.units.iter().any(|it| !it.troop.has(Trait::Agile))
    }

    /// Puts them in front, and the line's place behind them.
    fn lead_with(&mut self, blocks: &[Block<'a, '_>]) {
        let first = self.grid.placed.len();
        for Block { units, .. } in blocks {
            self.grid.place(units, Wish { file: self.axis, rank: 0, width: units.len(), advances: true });
        }
        let behind = self.grid.placed[first..].iter().map(|&(.., rank)| rank + 1).max().unwrap_or(0);
        self.front = self.front.max(behind.min(self.grid.ranks - 1));
    }

    /// `ends` are the files that the line lies between, and `rear` the rank behind its front.
    fn place_beside(&mut self, blocks: &[Block<'a, '_>], ends: [usize; 2], rear: usize) {
        for block in blocks {
            let wish = self.wish(block, ends, rear);
            self.grid.place(&block.units, wish);
        }
    }

    /// The files that the line should lie between, to leave each wing room to stand two deep.
    fn room_for_the_line(&self, rest: &[Block]) -> [f64; 2] {
        let centre_troops = &self.opponent.table().game.centre_troops;
        let end = |sign: f64| {
            let post = if sign == self.strong { Post::StrongWing } else { Post::WeakWing };
            let wing: Vec<_> = rest.iter().filter(|it| it.body.post == post).flat_map(|it| &it.units).collect();
            let keeps_in = wing.iter().any(|unit| centre_troops.contains(&unit.troop));
            let [left, right] = self.grid.files_within(self.front, keeps_in);
            let width = wing.len().div_ceil(2).min(self.grid.files / 4) as f64;
            if sign < 0.0 { left + width } else { right - width }
        };
        [end(-1.0), end(1.0)]
    }

    fn scatter(mut self) -> Grid<'a> {
        let units: Vec<&TableUnit> = self.blocks.iter().flat_map(|block| block.units.iter().copied()).collect();
        for (at, &unit) in units.iter().enumerate() {
            let file = self.grid.files as f64 * (at as f64 + 0.5) / units.len() as f64;
            self.grid.place(&[unit], Wish { file, rank: 0, width: 1, advances: false });
            self.grid.keep_clear_of_the_last();
        }
        self.grid
    }

    /// Side by side from the strong end, each as wide as it would like unless together they have too little room.
    fn form_the_line(&mut self, line: &[Block<'a, '_>], [left, right]: [f64; 2]) {
        let two_deep = |block: &Block| block.units.len().div_ceil(2);
        let liked = |block: &Block| match block.body.job {
            Job::Duty(_) => block.units.len(),
            _ if block.body.deep && block.units.len() >= 4 => two_deep(block),
            _ => natural_width(&block.units),
        };
        let mut widths: Vec<usize> = line.iter().map(liked).collect();
        while widths.iter().sum::<usize>() as f64 > right - left
            && let Some(at) =
                (0..line.len()).filter(|&at| widths[at] > two_deep(&line[at])).max_by_key(|&at| widths[at])
        {
            widths[at] -= 1;
        }
        let half = (widths.iter().sum::<usize>() as f64).min(right - left).max(0.0) / 2.0;
        self.axis = self.axis.min(right - half).max(left + half);
        let mut end = self.axis + self.strong * widths.iter().sum::<usize>() as f64 / 2.0;
        let mut wishes = Vec::new();
        for (block, width) in line.iter().zip(widths) {
            let back = if block.body.post == Post::WeakSide { self.grid.ranks.div_ceil(4) } else { 0 };
            let file = end - self.strong * width as f64 / 2.0;
            wishes.push((block, Wish { file, rank: self.front + back, width, advances: self.advances() }));
            end -= self.strong * width as f64;
        }
        // Those who may stand only near the centre choose first.
        let centre_troops = &self.opponent.table().game.centre_troops;
        wishes.sort_by_key(|(block, _)| !block.units.iter().any(|unit| centre_troops.contains(&unit.troop)));
        wishes.into_iter().for_each(|(block, wish)| _ = self.grid.place(&block.units, wish));
    }

    fn advances(&self) -> bool {
        matches!(self.opponent.plan.aim, Aim::Attack | Aim::Leave)
    }

    fn wish(&self, block: &Block, [left, right]: [usize; 2], rear: usize) -> Wish {
        let units = block.units.len();
        let middle = (left + right) as f64 / 2.0;
        let wish = Wish { file: middle, rank: 0, width: units, advances: self.advances() };
        match (block.body.post, block.body.ground) {
            (Post::Cover, Some(cover)) => {
                let [x, y] = cover.bounds.centre();
                let width = units.min((cover.bounds.width / self.opponent.survey.plan().frontage).ceil() as usize);
                Wish {
                    file: self.grid.file_at(x),
                    rank: self.grid.rank_at(y).saturating_sub(1),
                    width: width.max(units.div_ceil(2)),
                    ..wish
                }
            }
            (Post::StrongWing | Post::WeakWing, _) => {
                let is_right = (block.body.post == Post::StrongWing) == (self.strong > 0.0);
                let room = if is_right { self.grid.files - right } else { left };
                let width = room.clamp(units.div_ceil(2), units);
                let file = if is_right { right as f64 + width as f64 / 2.0 } else { left as f64 - width as f64 / 2.0 };
                Wish { file, rank: rear - 1 + usize::from(!wish.advances && self.grid.ranks > 3), width, ..wish }
            }
            (Post::Screen, _) => Wish { rank: rear.saturating_sub(3), ..wish },
            _ => Wish { rank: rear + 1 + usize::from(self.grid.ranks > 4), advances: false, ..wish },
        }
    }
}
