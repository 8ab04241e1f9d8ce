//! Sieges, from their start to their end.

use smallvec::SmallVec;

use super::troops::{self, Fortune};
use super::{World, diplomacy, leaders, march, realms, retreat, rule, story};
use crate::engine::{Flow, Subject, Table, Throw};
use crate::model::{Army, ArmyId, ArmyIds, PowerId, RegionId, Role, Siege};

// Rules marches, meetings and relief. An army is besieged in its Triban, unless it has sallied or come to relieve it.
/// Whether it is inside a besieged Triban, and has neither sallied nor come to its relief this season.
pub fn is_besieged(world: &World, army: &Army) -> bool {
    world.board.holds(army.power(), army.region)
        && world.board.siege(army.region).is_some()
        && !march::has_marched(world, army.id)
}

// Rules capture and wars. Only an enemy's Triban, or one that nobody holds, can be besieged and so taken.
pub fn may_besiege(world: &World, power: PowerId, triban: RegionId) -> bool {
    world.board.holder(triban).is_none_or(|holder| world.board.at_war(power, holder))
}

fn garrison(world: &World, triban: RegionId) -> ArmyIds {
    Army::ids(world.board.armies_in(triban).filter(|army| world.board.holds(army.power(), triban)))
}

// Rule sieges: the besieger needs a 6, or a 5 if no army is inside. Each failure makes the roll easier by 1.
pub fn roll_needed(is_defended: bool, failures: u32) -> u32 {
    (if is_defended { 6_u32 } else { 5 }).saturating_sub(failures).max(1)
}

// Rule sieges: whether an army is inside, and how often the besieger has failed.
pub fn needed(world: &World, siege: &Siege) -> u32 {
    roll_needed(!garrison(world, siege.region).is_empty(), siege.rounds)
}

// Rule sieges: an enemy army in a Triban lays siege to it, unless one has been laid.
pub fn lay(world: &mut World, table: &mut Table, triban: RegionId) {
    let can_lay = |army: &&Army| army.role == Role::Field && may_besiege(world, army.power(), triban);
    let besieger = world.board.armies_in(triban).find(can_lay);
    if let Some(army) = besieger.filter(|_| world.board.siege(triban).is_none()) {
        story::lays_siege(world, table, army);
        world.board.sieges.push(Siege { region: triban, besieger: army.id, rounds: 0 });
    }
}

// Rule sieges: the besieger's roll, each season, after the battles.
pub fn press_sieges(world: &mut World, table: &mut Table) -> Flow<()> {
    let tribans: SmallVec<[RegionId; 16]> = world.board.sieges.iter().map(|siege| siege.region).collect();
    for triban in tribans {
        let Some(&siege) = world.board.siege(triban) else { continue };
        // Rule terms: a besieged realm sues before the roll.
        if ends_in_peace(world, table, siege)? {
            lift_lapsed(world, table);
            continue;
        }
        let army = world.board.army(siege.besieger);
        let needed = needed(world, &siege);
        let label = || story::siege_die(world, triban, needed);
        // Rule sieges: the roll captures the Triban, or fails.
        if table.roll(Throw::d6("siege", Subject::Army(army), &label))? >= needed as i32 {
            capture(world, table, siege)?;
        } else {
            repulse(world, table, siege);
        }
    }
    Ok(())
}

// Rule terms: a realm sues before the first roll of a siege. One that has once submitted is not heard again.
fn ends_in_peace(world: &mut World, table: &mut Table, siege: Siege) -> Flow<bool> {
    let Some(holder) = world.board.holder(siege.region) else { return Ok(false) };
    let is_first_roll = siege.rounds == 0;
    let may_submit = is_first_roll && !world.own.submitted.contains(&holder);
    if !may_submit {
        return Ok(false);
    }
    let besieger = world.board.army(siege.besieger).power();
    diplomacy::plead(world, table, holder, besieger, Some(siege.region))
}

// Rule sieges: each failure costs the besieger a unit, and is counted to make the next roll easier.
fn repulse(world: &mut World, table: &mut Table, Siege { region, besieger, .. }: Siege) {
    let fallen = troops::lose(world, table, besieger, 1, rule::SIEGES, story::A_SIEGE);
    story::siege_repulsed(world, table, region, world.board.army(besieger), &fallen);
    world.board.sieges.iter_mut().filter(|siege| siege.region == region).for_each(|siege| siege.rounds += 1);
    // Rule hordes: a unit that is lost in a siege becomes a horde.
    troops::make_fit(world, table, besieger);
}

// Rules sieges and fame. Capture destroys the army inside, and its leader is captured.
fn capture(world: &mut World, table: &mut Table, Siege { region, besieger, .. }: Siege) -> Flow<()> {
    let setup = world.setup;
    let captor = world.board.army(besieger).power();
    let leader = world.board.army(besieger).leader;
    world.board.end_siege(region);
    story::triban_taken(world, table, captor, region);
    for army in garrison(world, region) {
        // Rule reprieve: before an army is destroyed with a fallen stronghold, the referee is first asked.
        if retreat::escapes(world, table, army)? {
            continue;
        }
        story::garrison_destroyed(world, table, world.board.army(army));
        let destroyed = world.board.disband(table, army, rule::SIEGES, || story::destroyed_in(setup, region));
        destroyed.leader.into_iter().for_each(|leader| leaders::capture(world, table, leader));
    }
    // Rules morale, fortunes and fame. A capture counts as a win. The leader gains points (1, `capture_fame`).
    troops::change_morale(world, besieger, Fortune::Won);
    leaders::add_fame(world, table, leader, world.rules.settings.capture_fame.0);
    // Rule capture: a captured Triban joins the captor's realm.
    realms::annex(world, table, captor, region);
    Ok(())
}

// Rules relief and fortunes. A battle ends the siege, and only the battle counts for morale.
pub fn raise(world: &mut World, table: &mut Table, triban: RegionId) {
    world.board.end_siege(triban);
    story::siege_broken(world, table, triban);
}

// Rules relief, morale and fortunes. A besieger that leaves or wastes away ends its siege, as a defeat for it.
pub fn give_up(world: &mut World, table: &mut Table, army: ArmyId) {
    let Some(triban) = world.board.siege_by(army).map(|siege| siege.region) else {
        return;
    };
    world.board.end_siege(triban);
    story::siege_given_up(world, table, triban);
    troops::change_morale(world, army, Fortune::Lost);
    garrison(world, triban).into_iter().for_each(|defender| troops::change_morale(world, defender, Fortune::Won));
}

// Rule fortunes: a siege that ends by a peace, or a change of hands, does not count for morale.
pub fn lift_lapsed(world: &mut World, table: &mut Table) {
    for siege in std::mem::take(&mut world.board.sieges) {
        let army = world.board.find_army(siege.besieger);
        let still_besieges = |army: &Army| army.region == siege.region && may_besiege(world, army.power(), army.region);
        if army.is_some_and(still_besieges) {
            world.board.sieges.push(siege);
        } else {
            story::siege_lifted(world, table, siege.region);
        }
    }
}

// Rules relief and fortunes. Sieges end with winter, and do not count for morale.
pub fn break_off_for_winter(world: &mut World, table: &mut Table) {
    let sieges = std::mem::take(&mut world.board.sieges);
    story::winter_ends_sieges(world, table, &sieges);
}
