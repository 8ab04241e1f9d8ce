//! Building a squadron.

use super::fleets::{self, Squadron};
use super::{World, rule, story};
use crate::engine::Table;
use crate::model::{KindId, Points, PowerId, SeaId};

// Rule costs: a new squadron costs 10, which is the setting `squadron_cost`.
pub fn cost(world: &World) -> Points {
    world.rules.settings.squadron_cost.0.into()
}

// Rule costs. A new squadron is built in a Friendly sea. An ally's that was sunk is rebuilt outside the limit.
pub fn seas<'w>(world: &'w World, power: PowerId) -> impl Iterator<Item = SeaId> + 'w {
    let can_pay = world.board.treasury(power) >= cost(world);
    let has_room = has_room(world, power);
    world.setup.map.seas.ids().filter(move |&sea| {
        let can_build_own = || has_room && fleets::is_friendly(world, power, sea);
        let can_rebuild_ally = || sunk_ally(world, power, sea).is_some();
        can_pay && (can_build_own() || can_rebuild_ally())
    })
}

// Rule costs: the limit of five squadrons is the setting `most_squadrons`. An ally's is outside it.
pub fn has_room(world: &World, power: PowerId) -> bool {
    let own = world.own.squadrons.iter().filter(|squadron| squadron.power == power && squadron.ally.is_none());
    own.count() < world.rules.settings.most_squadrons.0 as usize
}

// Rule costs: an ally's squadron that was sunk is rebuilt at its home.
/// The sunk ally that a new squadron in this sea would be.
pub fn sunk_ally(world: &World, power: PowerId, sea: SeaId) -> Option<KindId> {
    world.own.sunk.iter().copied().find(|&kind| fleets::home_port(world, kind) == Some((power, sea)))
}

// Rule costs: a new squadron is paid for.
pub fn build(world: &mut World, table: &mut Table, power: PowerId, sea: SeaId) {
    let ally = sunk_ally(world, power, sea);
    let cost = cost(world);
    world.own.sunk.retain(|&kind| Some(kind) != ally);
    fleets::launch(world, power, sea, ally);
    story::launches(world, table, &Squadron { power, sea, ally, leader: None });
    world.board.change_gold(table, power, -cost, rule::COSTS, || "A new squadron".to_owned());
    story::pays_for_ships(world, table, power, cost);
}
