//! Plunder, by an army or from the sea.

use super::{World, story};
use crate::engine::Table;
use crate::model::{Points, PowerId, RegionId, Rule};

// Rules plunder and raid. 3 talents for each unit or squadron.
const TALENTS_A_UNIT: Points = 3;

pub fn is_ravaged(world: &World, region: RegionId) -> bool {
    world.own.ravaged.contains(&region)
}

// Rule plunder. A Ravaged Satrapy cannot be plundered.
pub fn has_booty(world: &World, region: RegionId) -> bool {
    world.rules.satrapies[region].tax > 0 && !is_ravaged(world, region)
}

// Rule places: an army cannot plunder a Satrapy whose master it has not targeted, so never one that it Controls.
pub fn is_allowed(world: &World, region: RegionId, foes: &[PowerId]) -> bool {
    let has_untargeted_master = world.board.holder(region).is_some_and(|master| !foes.contains(&master));
    !has_untargeted_master && has_booty(world, region)
}

// Rules plunder and raid. 3 talents a unit, up to the Full Tax Value.
pub fn booty(world: &World, region: RegionId, units: usize) -> Points {
    world.rules.satrapies[region].tax.min(TALENTS_A_UNIT * units as Points)
}

// Rules plunder and raid. The talents are paid, and the Satrapy is Ravaged.
pub fn ravage(world: &mut World, table: &mut Table, power: PowerId, region: RegionId, units: usize, rule: &Rule) {
    let booty = booty(world, region, units);
    world.own.ravaged.push(region);
    world.board.change_gold(table, power, booty, rule, || format!("Plunder of {}", world.setup.region(region)));
    story::gains_booty(world, table, power, region, booty, rule);
}
