//! The professional legions: the only troops that are kept as units. A legion's grade is its kind of unit.

use super::{DiesMartis, World, forces, rule, story};
use crate::engine::Table;
use crate::model::{
    Army, ArmyId, Duty, KindId, Outcome, Points, PowerId, Quality, Rule, Setup, Side, Unit, UnitKind, words,
};

// Rule legions: a power may raise four legions in a season.
pub const MOST_IN_A_SEASON: Points = 4;

pub struct Grade {
    name: &'static str,
    quality: Quality,
    pub cohorts: &'static str,
    pub eagle: &'static str,
    pub hits: u32,
}

// Rules legions and promotion. A raw legion breaks on 44 hits, a veteran on 58 and an elite on 66. A veteran needs two
// more wins or draws to be elite, and is a seasoned veteran after the first.
const GRADES: [Grade; 5] = [
    Grade { name: "raw", quality: Quality::Raw, cohorts: "medium militia", eagle: "heavy militia", hits: 44 },
    Grade { name: "trained", quality: Quality::Regular, cohorts: "heavy militia", eagle: "veteran", hits: 44 },
    Grade { name: "veteran", quality: Quality::Veteran, cohorts: "veteran", eagle: "elite", hits: 58 },
    Grade { name: "seasoned veteran", quality: Quality::Veteran, cohorts: "veteran", eagle: "elite", hits: 58 },
    Grade { name: "elite", quality: Quality::Elite, cohorts: "elite", eagle: "legendary", hits: 66 },
];
const RAW: usize = 0;
const TRAINED: usize = 1;
const VETERAN: usize = 2;
const ELITE: usize = 4;

// Rule legion-cost: a legion is worth the same points, whatever its grade.
pub fn kinds(setup: &mut Setup, cost: Points) -> Vec<KindId> {
    let troop = setup.period().usual(Duty::Professionals);
    let kind = |Grade { name, quality, .. }| UnitKind { name: format!("{name} legion"), troop, quality, cost };
    GRADES.map(|grade| setup.kind(kind(grade))).to_vec()
}

/// None for any other unit, such as a referee may add.
fn rank(rules: &DiesMartis, unit: Unit) -> Option<usize> {
    rules.legions.iter().position(|&kind| kind == unit.kind)
}

pub fn grade(rules: &DiesMartis, unit: Unit) -> Option<&'static Grade> {
    rank(rules, unit).map(|rank| &GRADES[rank])
}

// Rule legion-cost: a legion is 400 points (the setting `legion_points`), whatever its grade, and costs as much gold.
pub fn cost(world: &World) -> Points {
    world.rules.settings.legion_points.0.into()
}

// Rules legions and legion-cost. A scenario says who may raise legions. In campaigns/dies-martis.yaml, it is Rome.
pub fn are_allowed(world: &World, power: PowerId) -> bool {
    world.own.professional.contains(&power)
}

/// Lets a power raise legions from now on. False if it could already.
pub fn allow(world: &mut World, power: PowerId) -> bool {
    let is_new = !are_allowed(world, power);
    if is_new {
        world.own.professional.push(power);
    }
    is_new
}

// Rule legions. A new legion is raw.
pub fn raise(world: &mut World, table: &mut Table, army: ArmyId) {
    let legion = Unit::of(world.rules.legions[RAW]);
    enrol(world, table, army, legion, rule::LEGIONS, "is raised");
}

/// Adds a legion under its own number or, if its new power is using that, the next that is free.
pub fn enrol(world: &mut World, table: &mut Table, army: ArmyId, legion: Unit, rule: &Rule, how: &str) {
    let serving = || world.board.armies_of(world.board.army(army).power()).flat_map(Army::units);
    let number = (legion.number..).find(|&number| serving().all(|other| other.number != number));
    let setup = world.setup;
    let legion = Unit { number: number.unwrap_or(legion.number), ..legion };
    world.board.enlist(table, army, &[legion], rule, || format!("The {} {how}", setup.unit_name(legion)));
}

fn raw_ones<'a>(world: &'a World, army: &'a Army) -> impl Iterator<Item = Unit> {
    army.units().iter().copied().filter(|&legion| rank(world.rules, legion) == Some(RAW))
}

// Rules legions and legion-cost. Training costs 1 gold (1 point) a figure, and a legion is 480 figures (the setting
// `legion_figures`).
pub fn training_fee(world: &World) -> Points {
    world.rules.settings.legion_figures.0.into()
}

// Rule legion-cost: a legion is trained in its power's own land with no enemy there, if the treasury can pay the fee.
/// How many of an army's legions can be trained now.
pub fn trainees(world: &World, army: &Army) -> Points {
    let raw = raw_ones(world, army).count() as Points;
    let affordable = world.board.treasury(army.power()) / training_fee(world);
    let trainees = raw.min(affordable);
    if trainees > 0 && forces::is_safe(world.board, army.power(), army.region) { trainees } else { 0 }
}

// Rule legions: an army may spend a season (its action) and the `training_fee` to make its raw legions trained.
pub fn train(world: &mut World, table: &mut Table, id: ArmyId) {
    let army = world.board.army(id);
    let power = army.power();
    let count = trainees(world, army);
    let legions: Vec<Unit> = raw_ones(world, army).take(count as usize).collect();
    let fee = count * training_fee(world);
    story::trains(world, table, id, count, fee);
    let reason = || format!("Training {}", words::count(count, "legion"));
    world.board.change_gold(table, power, -fee, rule::LEGIONS, reason);
    legions.into_iter().for_each(|legion| regrade(world, table, id, legion, TRAINED));
}

// Rule promotion: every legion that was not broken is graded anew.
pub fn after_battle(world: &mut World, table: &mut Table, id: ArmyId, side: Side, outcome: Outcome) {
    for legion in world.board.army(id).units().to_vec() {
        let Some(before) = rank(world.rules, legion) else { continue };
        let after = rank_after_battle(before, side, outcome);
        if after != before {
            regrade(world, table, id, legion, after);
            story::legion_regraded(world, table, id, legion, GRADES[after].name, before.max(after) == ELITE);
        }
    }
}

/// Both ranks are places in `GRADES`.
fn rank_after_battle(before: usize, side: Side, outcome: Outcome) -> usize {
    let is_beaten = outcome.loser() == Some(side);
    match outcome {
        Outcome::CalledOff => before,
        // Rule promotion: an elite legion that is beaten is veteran again.
        _ if is_beaten && before == ELITE => VETERAN,
        _ if is_beaten => before,
        // Rule promotion: after a win or a draw a legion goes up one of the `GRADES`: raw, trained, veteran, and after
        // two more, elite.
        _ => (before + 1).min(ELITE),
    }
}

fn regrade(world: &mut World, table: &mut Table, army: ArmyId, legion: Unit, rank: usize) {
    let reason = || format!("A legion is now {}", GRADES[rank].name);
    world.board.regrade(table, army, legion, world.rules.legions[rank], rule::PROMOTION, reason);
}

// Rule legion-cost. An army that has nothing else to pay for a siege with breaks up its rawest legion.
pub fn break_up_to_pay(world: &mut World, table: &mut Table, id: ArmyId, needed: Points) {
    let setup = world.setup;
    let rules = world.rules;
    let next = |army: &Army| {
        let can_pay = army.pool() >= needed;
        let rawest = army.units().iter().copied().min_by_key(|&unit| rank(rules, unit));
        if can_pay { None } else { rawest }
    };
    while let Some(legion) = next(world.board.army(id)) {
        let reason = || format!("The {} is broken up", setup.unit_name(legion));
        world.board.strike_off(table, id, &[legion], rule::LEGION_COST, reason);
        world.board.change_pool(table, id, setup.cost(&[legion]), rule::LEGION_COST, reason);
    }
}
