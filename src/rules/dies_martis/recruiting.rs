//! Resting and recruiting.

use smallvec::SmallVec;

use super::{World, civil_war, forces, powers, rule, story};
use crate::engine::Table;
use crate::model::{Army, ArmyId, Points, RegionId};

// Rules strength and minors. A minor state's army recruits no higher than 2,000 points and 10 a province, except in a
// civil war. Any other recruits up to 2,500.
pub fn room(world: &World, army: &Army) -> Points {
    let power = army.power();
    let is_limited_minor = powers::is_minor(world, power) && !world.rules.settings.minors_grow;
    if is_limited_minor && !civil_war::involves(world, power) {
        let limit = forces::opening_strength(world.board.regions_of(power).count());
        return (limit - army.points()).max(0);
    }
    forces::room(army)
}

// Rules recruiting and recruits. Recruits come from the army's province and each next to it, if that is friendly: its
// power holds it and no enemy is there. A province gives recruits once in a season.
fn grounds<'a>(world: &'a World, army: &'a Army) -> impl Iterator<Item = RegionId> {
    let is_friendly = |&ground: &RegionId| forces::is_safe(world.board, army.power(), ground);
    let has_yet_to_give = |ground: &RegionId| !world.own.drained.contains(ground);
    let needed = (room(world, army) as usize).div_ceil(world.rules.settings.recruits.0.max(1) as usize);
    world.setup.map.around(army.region).filter(is_friendly).filter(has_yet_to_give).take(needed)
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

// Rules recruits and strength. 50 points (the setting `recruits`) from each province, up to the army's limit.
fn recruits_from(world: &World, army: &Army, grounds: usize) -> Points {
    (grounds as Points * Points::from(world.rules.settings.recruits.0)).min(room(world, army))
}

// Rules recruiting and recruits. An army rests and draws recruits, which are free. Their provinces give no more this
// season.
pub fn recruit(world: &mut World, table: &mut Table, id: ArmyId) {
    let army = world.board.army(id);
    let grounds: SmallVec<[RegionId; 8]> = grounds(world, army).collect();
    let gain = recruits_from(world, army, grounds.len());
    world.own.drained.extend_from_slice(&grounds);
    let reason = || format!("Recruits from {}", world.setup.regions(grounds.iter().copied()));
    world.board.change_pool(table, id, gain, rule::RECRUITS, reason);
    story::recruits(world, table, id, gain);
}
