//! The tax that opens a turn.

use super::satrapy::{self, Control};
use super::{World, plunder, rule, story};
use crate::engine::Table;
use crate::model::{PlaceId, Points, PowerId, RegionId};

/// What a Satrapy yields to the power in Control.
pub fn of(world: &World, region: RegionId) -> Points {
    let Some((master, control)) = satrapy::control(world, region) else { return 0 };
    // Rule tax: a Ravaged Satrapy yields nothing.
    if plunder::is_ravaged(world, region) {
        return 0;
    }
    // Rule tax: Full Control yields the Full Tax Value, and Simple Control half.
    let full_value = world.rules.satrapies[region].tax.unsigned_abs();
    let for_control: u64 = if control == Control::Simple { 2 } else { 1 };
    // Rule tax: that is halved again if most of the power's Places there are Alliances, and rounded up.
    let for_alliances: u64 = if is_mostly_alliances(world, master, region) { 2 } else { 1 };
    full_value.div_ceil(for_control * for_alliances) as Points
}

fn is_mostly_alliances(world: &World, power: PowerId, region: RegionId) -> bool {
    let own = satrapy::places_of(world, power, region);
    let is_alliance = |&place: &PlaceId| world.board.places[place].is_some_and(|side| !side.garrisoned);
    2 * own.clone().filter(is_alliance).count() > own.count()
}

pub fn collect(world: &mut World, table: &mut Table) {
    let mut yields = world.setup.powers.map(|_| Vec::new());
    for region in world.setup.map.regions.ids() {
        if let Some(master) = world.board.holder(region) {
            yields[master].push((region, of(world, region)));
        }
    }
    for (power, yields) in yields.each().filter(|(_, yields)| !yields.is_empty()) {
        let total = yields.iter().map(|(_, tax)| tax).sum();
        world.board.change_gold(table, power, total, rule::TAX, || story::tax_sources(world.setup, yields));
        story::collects_tax(world, table, power, total);
    }
    // Rule tax: a Ravaged Satrapy recovers, once it has yielded nothing.
    world.own.ravaged.clear();
}
