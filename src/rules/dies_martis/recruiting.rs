//! Resting and recruiting.

use smallvec::SmallVec;

use super::{World, civil_war, forces, powers, rule, story};
use crate::engine::Table;
use crate::model::{Army, ArmyId, Points, RegionId};

// Rules strength and minors. A minor state recruits no higher than its opening strength, except in a civil war.
pub fn room(world: &World, army: &Army) -> Points {
    let power = army.power();
    if world.rules.settings.minors_grow || !powers::is_minor(world, power) || civil_war::involves(world, power) {
        return forces::room(army);
    }
    (forces::opening_strength(world.board.regions_of(power).count()) - army.points()).max(0)
}

// Rules recruiting and recruits. Its power's provinces in and around it, each once a season, if no enemy is there.
fn grounds<'a>(world: &'a World, army: &'a Army) -> impl Iterator<Item = RegionId> {
    let gives_recruits =
        |&ground: &RegionId| forces::is_safe(world.board, army.power(), ground) && !world.own.drained.contains(&ground);
    let needed = (room(world, army) as usize).div_ceil(world.rules.settings.recruits.0.max(1) as usize);
    world.setup.map.around(army.region).filter(gives_recruits).take(needed)
}

pub fn can_recruit(world: &World, army: &Army) -> bool {
    world.rules.settings.recruits.0 > 0 && grounds(world, army).next().is_some()
}

/// The points that an army would gain by resting.
pub fn recruits(world: &World, army: &Army) -> Points {
    recruits_from(world, army, grounds(world, army).count())
}

/// What a season's rest in a province would give it, if no other army drew on the same land.
pub fn usual_recruits(world: &World, army: &Army, province: RegionId) -> Points {
    let grounds = world.setup.map.around(province).filter(|&ground| forces::is_safe(world.board, army.power(), ground));
    recruits_from(world, army, grounds.count())
}

// Rules recruits and strength. 50 points from each province, up to the most that the army may have.
fn recruits_from(world: &World, army: &Army, grounds: usize) -> Points {
    (grounds as Points * Points::from(world.rules.settings.recruits.0)).min(room(world, army))
}

// Rules recruiting and recruits. The recruits are free, and their provinces give no more this season.
pub fn recruit(world: &mut World, table: &mut Table, id: ArmyId) {
    let army = world.board.army(id);
    let grounds: SmallVec<[RegionId; 8]> = grounds(world, army).collect();
    let gain = recruits_from(world, army, grounds.len());
    world.own.drained.extend_from_slice(&grounds);
    let reason = || format!("Recruits from {}", world.setup.regions(grounds.iter().copied()));
    world.board.change_pool(table, id, gain, rule::RECRUITS, reason);
    story::recruits(world, table, id, gain);
}
