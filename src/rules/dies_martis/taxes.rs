//! The winter's taxes, and why a province pays none.

use super::{World, forces, rule, story};
use crate::engine::Table;
use crate::model::{ArmyId, ById, Points, PowerId, RegionId, Turn, words};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Exemption {
    Feeds(ArmyId),
    Occupied(PowerId),
    Besieged(PowerId),
}

// Rules taxes and tax-rate. Each province that is not exempt pays 25 gold (the setting `tax`).
pub fn collect(world: &mut World, table: &mut Table) {
    let rate = Points::from(world.rules.settings.tax.0);
    for (power, &provinces) in paying_provinces(world).each() {
        if are_due(world, world.board.turn, power) {
            let reason = || format!("Taxes from {}, at {rate} each", words::count(provinces, "province"));
            world.board.change_gold(table, power, provinces * rate, rule::TAX_RATE, reason);
            story::gathers_taxes(world, table, power, provinces * rate, provinces);
        }
    }
}

// Rule taxes: each province pays its holder, unless it is exempt.
fn paying_provinces(world: &World) -> ById<PowerId, Points> {
    let mut paying = world.setup.powers.map(|_| 0);
    for (province, exemption) in exemptions(world).each() {
        if let (None, Some(holder)) = (exemption, world.board.holder(province)) {
            paying[holder] += 1;
        }
    }
    paying
}

/// Why each province pays no tax. None for one that pays.
pub fn exemptions(world: &World) -> ById<RegionId, Option<Exemption>> {
    let board = &*world.board;
    let map = &world.setup.map;
    let mut exempt = map.regions.map(|_| None);
    // Rules taxes and tax-rate. A province pays no tax if it is feeding one of its power's armies that stands in it or
    // next to it. A detachment is too small to need feeding.
    for army in board.field_armies().filter(|army| forces::can_fight(army)) {
        let near = map.around(army.region);
        for province in near.filter(|&province| board.holds(army.power(), province)) {
            exempt[province].get_or_insert(Exemption::Feeds(army.id));
        }
    }
    // Rule tax-rate: a province pays nothing while an enemy is in it, or besieges it.
    for army in board.field_armies() {
        if board.holder(army.region).is_some_and(|holder| board.at_war(holder, army.power())) {
            exempt[army.region] = Some(Exemption::Occupied(army.power()));
        }
    }
    for siege in &board.sieges {
        exempt[siege.region] = Some(Exemption::Besieged(board.army(siege.besieger).power()));
    }
    exempt
}

// Rules first-winter and minors. The first turn has no tax, and a power raises none until it is active.
pub fn are_due(world: &World, turn: Turn, power: PowerId) -> bool {
    turn > 1 && world.board.active[power]
}
