//! An army's regulars, hordes and morale.

use smallvec::SmallVec;

use super::strength::FULL_ARMY;
use super::{World, leaders, rule, siege, story};
use crate::engine::{Subject, Table};
use crate::model::{Army, ArmyId, KindId, Rule, Unit};

pub type Kinds = SmallVec<[KindId; 32]>;

// Rule morale: it is 3 with no run of wins or defeats.
const STEADY: u8 = 3;

/// How a battle or a siege went for an army.
#[derive(Clone, Copy)]
pub enum Fortune {
    Won,
    Drew,
    Lost,
}

/// Why an army disperses.
#[derive(Clone, Copy)]
pub enum Dispersal {
    RegularsGone,
    CutOff,
    Stranded,
    RealmFallen,
}

impl Dispersal {
    pub fn rule(self) -> &'static Rule {
        match self {
            Self::RegularsGone => rule::LOSSES,
            Self::CutOff => rule::RETREATS,
            Self::Stranded => rule::AUTUMN,
            Self::RealmFallen => rule::CAPTURE,
        }
    }
}

pub fn is_horde(world: &World, unit: &Unit) -> bool {
    Some(unit.kind) == world.rules.battle_rules.militia
}

pub fn regulars(world: &World, army: &Army) -> usize {
    army.units().iter().filter(|unit| !is_horde(world, unit)).count()
}

pub fn morale(world: &World, army: ArmyId) -> u8 {
    world.own.morale.get(&army).copied().unwrap_or(STEADY)
}

// Rules morale and fortunes. It is 4 after winning the last battle or siege, and 5 after the last two. It is 2 after
// losing the last, and 1 after the last two. A draw brings it back to 3 (`STEADY`).
pub fn change_morale(world: &mut World, army: ArmyId, fortune: Fortune) {
    let before = morale(world, army);
    let won_the_one_before = before > STEADY;
    let lost_the_one_before = before < STEADY;
    let morale = match fortune {
        Fortune::Won if won_the_one_before => 5,
        Fortune::Won => 4,
        Fortune::Drew => STEADY,
        Fortune::Lost if lost_the_one_before => 1,
        Fortune::Lost => 2,
    };
    world.own.morale.insert(army, morale);
}

/// Adds a unit of each of these kinds, under the lowest numbers that the realm is not using.
pub fn recruit(
    world: &mut World,
    table: &mut Table,
    army: ArmyId,
    kinds: &[KindId],
    rule: &Rule,
    reason: impl Fn() -> String,
) {
    if kinds.is_empty() {
        return;
    }
    let needs_general = !world.board.army(army).units().iter().any(|unit| unit.general);
    let mut units: SmallVec<[Unit; 24]> = kinds.iter().map(|&kind| Unit::of(kind)).collect();
    units[0].general = needs_general;
    world.board.number(world.board.army(army).power(), &mut units);
    world.board.enlist(table, army, &units, rule, reason);
}

// Rules losses and random-losses. Losses outside a battle also fall on regulars, at random (`pick_fallen`).
/// Gives the units that were struck off. `cause` is for the ledger.
pub fn lose(
    world: &mut World,
    table: &mut Table,
    id: ArmyId,
    count: usize,
    rule: &Rule,
    cause: &str,
) -> SmallVec<[Unit; 8]> {
    let setup = world.setup;
    let army = world.board.army(id);
    let fallen = world.rules.battle_rules.pick_fallen(table, Subject::Army(army), army.units().iter().copied(), count);
    if !fallen.is_empty() {
        world.board.strike_off(table, id, &fallen, rule, || story::lost_to(setup, cause, &fallen));
    }
    fallen
}

/// Gives an army the hordes, the general's own unit and the leader that it lacks.
pub fn make_fit(world: &mut World, table: &mut Table, id: ArmyId) {
    let Some(army) = world.board.find_army(id) else { return };
    // Rule losses: an army with no regulars left disperses.
    if army.units().iter().all(|unit| is_horde(world, unit)) {
        return disperse(world, table, id, Dispersal::RegularsGone);
    }
    if !army.units().iter().any(|unit| unit.general) {
        replace_generals_unit(world, table, id);
    }
    // Rules hordes, losses and civil-wars. Hordes make an army up to 12 (`FULL_ARMY`) and no more. So lost units above
    // 12 vanish, and the rest become hordes.
    let lacking = FULL_ARMY.saturating_sub(world.board.army(id).units().len());
    if let Some(militia) = world.rules.battle_rules.militia {
        let reason = || story::made_up(lacking);
        recruit(world, table, id, &[militia; FULL_ARMY][..lacking], rule::HORDES, reason);
    }
    leaders::fill_command(world, table, id);
}

/// The first regular unit becomes the general's own.
fn replace_generals_unit(world: &mut World, table: &mut Table, army: ArmyId) {
    let mut units = world.board.army(army).units().iter().copied();
    if let Some(unit) = units.find(|unit| !is_horde(world, unit)) {
        let setup = world.setup;
        world.board.strike_off(table, army, &[unit], rule::LOSSES, || story::leaves_the_line(setup, unit));
        let escort = Unit { general: true, ..unit };
        world.board.enlist(table, army, &[escort], rule::LOSSES, || story::joins_the_general(setup, unit));
    }
}

pub fn disperse(world: &mut World, table: &mut Table, id: ArmyId, why: Dispersal) {
    story::disperses(world, table, world.board.army(id), why);
    // Rule relief: a siege ends when the besieger wastes away.
    siege::give_up(world, table, id);
    world.board.disband(table, id, why.rule(), || story::dispersed(why));
}
