//! Taking a province that has no citadel.

use super::{World, forces, relations, story};
use crate::engine::Table;
use crate::model::{Army, ArmyId, PowerId, RegionId};

// Rules subduing and conquest. An army may take the enemy or empty province where it stands (`lies_open`), if it is
// strong enough and no enemy army is there (`forces::holds_the_field`).
pub fn can_subdue(world: &World, army: &Army) -> bool {
    lies_open(world, army.power(), army.region) && forces::holds_the_field(world, army)
}

// Rules conquest, subduing, powers and war. An empty province can be subdued with no war. Any other must be an enemy's,
// and have no citadel.
pub fn lies_open(world: &World, power: PowerId, province: RegionId) -> bool {
    match world.board.holder(province) {
        None => true,
        Some(holder) => world.board.at_war(power, holder) && world.setup.map.citadel(province).is_none(),
    }
}

// Rule subduing: the province changes hands.
pub fn subdue(world: &mut World, table: &mut Table, id: ArmyId) {
    let army = world.board.army(id);
    story::subdues(world, table, army.power(), army.region);
    hand_over(world, table, army.region, army.power());
}

pub fn hand_over(world: &mut World, table: &mut Table, province: RegionId, power: PowerId) {
    if let Some(loser) = world.board.hand_over(province, power) {
        relations::count_conquest(world, power, loser);
        story::loses_province(world, table, loser);
    }
}
