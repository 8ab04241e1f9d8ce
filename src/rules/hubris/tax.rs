//! The tax that opens a turn.

use super::satrapy::{self, Control};
use super::{World, plunder, rule, story};
use crate::engine::Table;
use crate::model::{Points, RegionId};

// Rule tax: the Full Tax Value, halved for Simple Control, halved again if most are Alliances, and rounded up.
pub fn of(world: &World, region: RegionId) -> Points {
    let Some((master, control)) = satrapy::control(world, region).filter(|_| !plunder::is_ravaged(world, region))
    else {
        return 0;
    };
    let own = satrapy::places_of(world, master, region);
    let garrisons = own.clone().filter(|&place| world.board.places[place].is_some_and(|side| side.garrisoned)).count();
    let halvings = u32::from(control == Control::Simple) + u32::from(2 * garrisons < own.count());
    world.rules.satrapies[region].tax.unsigned_abs().div_ceil(2u64.pow(halvings)) as Points
}

// Rule tax. A Ravaged Satrapy yields nothing once, and then recovers.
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
    world.own.ravaged.clear();
}
