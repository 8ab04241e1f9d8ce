//! Armies and detachments: their limits, and who faces whom.

use super::{World, sailing, siege, standing_orders};
use crate::engine::Table;
use crate::model::{Army, ArmyId, ArmyIds, Board, Muster, Points, PowerId, RegionId, Rule, words};

// Rules detachments, levies and aftermath. The smallest force is 250 points.
pub const SMALLEST_FORCE: Points = 250;
// Rules strength, conquest, siege-roll and levies. 1,500 points to attack, fight, subdue or besiege.
pub const SMALLEST_ARMY: Points = 1500;
// Rules strength, reinforcing and booty. An army never has more than 2,500.
pub const LARGEST_ARMY: Points = 2500;
// Rule levies: any power may keep four forces, however little land it has.
const FIRST_FORCES: usize = 4;

// Rules strength and minors. An army starts with 2,000 points, and 10 for each province.
pub fn opening_strength(provinces: usize) -> Points {
    (2000 + 10 * provinces as Points).min(LARGEST_ARMY)
}

// Rules strength, detachments and levies. A force is an army at 1,500 points, and a detachment below that.
pub fn can_fight(army: &Army) -> bool {
    army.points() >= SMALLEST_ARMY
}

// Rules strength, reinforcing and booty. The points that an army may still gain, up to 2,500.
pub fn room(army: &Army) -> Points {
    (LARGEST_ARMY - army.points()).max(0)
}

pub fn ids_in(board: &Board, power: PowerId, province: RegionId) -> ArmyIds {
    Army::ids(board.own_in(power, province))
}

// Rules recruits, aftermath, sea-retreat, peace, levies and legion-cost. A safe province is one of the power's own with
// no enemy in it.
pub fn is_safe(board: &Board, power: PowerId, province: RegionId) -> bool {
    board.holds(power, province) && !board.has_enemy_in(power, province)
}

pub fn has_own_citadel(world: &World, power: PowerId, province: RegionId) -> bool {
    world.board.holds(power, province) && world.setup.map.citadel(province).is_some()
}

// Rules siege-roll and recruits. An army in its citadel is besieged as soon as any enemy force is in the province.
pub fn is_shut_in(world: &World, army: &Army) -> bool {
    has_own_citadel(world, army.power(), army.region) && world.board.has_enemy_in(army.power(), army.region)
}

/// The enemies in a province that are not behind walls.
pub fn foes_in<'a>(world: &'a World, power: PowerId, province: RegionId) -> impl Iterator<Item = &'a Army> {
    world.board.enemies_in(power, province).filter(|army| !is_shut_in(world, army))
}

// Rules conquest and sea-retreat. Whether an enemy army is in the field there, and not shut in its citadel.
pub fn is_opposed(world: &World, power: PowerId, province: RegionId) -> bool {
    foes_in(world, power, province).next().is_some()
}

// Rules subduing, conquest, siege-roll, powers and minors. To subdue or besiege needs 1,500 points, an active power and
// no enemy army in the field. So an inactive power takes no province, and a minor state's army must be beaten first.
pub fn holds_the_field(world: &World, army: &Army) -> bool {
    can_fight(army) && world.board.active[army.power()] && !is_opposed(world, army.power(), army.region)
}

// Rule standing-orders: whether it has an enemy army beside it.
/// A province with an enemy in it: the army's own, or one beside it.
pub fn enemy_nearby(world: &World, army: &Army) -> Option<RegionId> {
    world.setup.map.around(army.region).find(|&province| world.board.has_enemy_in(army.power(), province))
}

// Rule defenders. Of several enemies, the power with the strongest army there is met first.
pub fn first_foe<'a>(world: &'a World, power: PowerId, province: RegionId) -> Option<&'a Army> {
    foes_in(world, power, province).max_by_key(|army| army.points())
}

// Rule levies: a power may have four forces, and one more for every ten provinces (the setting `provinces_a_force`).
pub fn most_forces(world: &World, power: PowerId) -> usize {
    FIRST_FORCES + world.board.regions_of(power).count() / world.rules.settings.provinces_a_force.0 as usize
}

// Rule levies: a new force is allowed only while the power has fewer than `most_forces`.
pub fn may_add_force(world: &World, power: PowerId) -> bool {
    let forces = world.board.armies_of(power).count();
    forces < FIRST_FORCES || forces < most_forces(world, power)
}

/// A force with no troops yet, under the next free number.
pub fn create(world: &mut World, table: &mut Table, power: PowerId, province: RegionId, rule: &Rule) -> ArmyId {
    let names = (world.board.armies_of(power).count() as u32 + 1..).map(|number| words::ordinal(number) + " Army");
    let name = world.board.unused_name(power, names).unwrap_or_default();
    world.board.raise(table, Muster::new(name, power, province), rule, String::new)
}

pub fn relocate(world: &mut World, table: &mut Table, army: ArmyId, to: RegionId) {
    // Rule siege-roll: a besieger that moves or retreats leaves its siege.
    siege::leave(world, table, army);
    sailing::forget_landing(world, army);
    world.board.move_army(army, to);
    standing_orders::end_on_arrival(world, army, to);
}

pub fn disband(world: &mut World, table: &mut Table, army: ArmyId, rule: &Rule, why: impl Fn() -> String) -> Muster {
    siege::leave(world, table, army);
    sailing::forget_landing(world, army);
    standing_orders::cancel(world, army);
    world.board.disband(table, army, rule, why)
}
