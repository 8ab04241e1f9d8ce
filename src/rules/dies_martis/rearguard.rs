//! The option of a delaying action, for a defender that is forced back.

use super::battle::{self, Meeting};
use super::{World, advice, rule, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{ArmyId, Battle, Force, Points, Sides, Situation};

// Rule rearguard: each side needs 100 points for it.
const SMALLEST: Points = 100;

// Rule rearguard. A third of an army's other points: its `pool` is all that is not in legions.
fn points(world: &World, army: ArmyId) -> Points {
    world.board.army(army).pool() / 3
}

// Rule rearguard: a defender may choose to fight a delaying action, if each side's third is 100 points or more.
pub fn is_chosen(world: &World, table: &mut Table, meeting: Meeting) -> Flow<bool> {
    let each_has_enough = || meeting.armies.iter().all(|&army| points(world, army) >= SMALLEST);
    let is_allowed = world.rules.settings.rearguard && each_has_enough();
    if !is_allowed {
        return Ok(false);
    }
    let army = world.board.army(meeting.armies.defender);
    table.choose(Choice {
        ask: Ask::new(army.power(), "rearguard", Subject::Region(army.region), &|| {
            story::rearguard_prompt(world, meeting)
        }),
        options: &[false, true],
        label: &|fights| story::rearguard_label(fights, points(world, army.id)),
        advice: &|fights| advice::rearguard(world, meeting.armies, fights),
        refusal: NO_REASON,
    })
}

pub fn announce(world: &mut World, table: &mut Table, meeting: Meeting) {
    let forces = Sides::from_fn(|side| force(world, meeting.armies[side]));
    let battle = Battle { from: meeting.from, ..world.battle(Situation::Rearguard, meeting.here, forces) };
    world.announce(table, battle, rule::REARGUARD, story::cause_of_rearguard(world, meeting));
}

// Rule rearguard: each side fights with its third, and no legions.
fn force(world: &World, army: ArmyId) -> Force {
    let mut force = battle::whole_army(world, army);
    for contingent in &mut force.contingents {
        contingent.units.clear();
        contingent.pool = points(world, army);
    }
    force
}
