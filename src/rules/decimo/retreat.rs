//! Where an army goes when it must give ground.

use smallvec::SmallVec;

use super::troops::{self, Dispersal};
use super::{World, advice, march, siege, story, supply};
use crate::engine::{Flow, Subject, Table, reprieve};
use crate::model::{ArmyId, PowerId, RegionId};
use crate::rules::shared::Retreat;

// Rules retreats and sieges. A Triban next door accepts an army if it would supply it, and has no enemy in it.
pub fn refuges(world: &World, power: PowerId, triban: RegionId) -> impl Iterator<Item = RegionId> {
    world
        .setup
        .map
        .linked(triban)
        .filter(move |&to| supply::supplies(world, power, to) && !world.board.has_enemy_in(power, to))
}

/// Whether a beaten defender would disperse.
pub fn is_cut_off(world: &World, power: PowerId, triban: RegionId) -> bool {
    !world.board.holds(power, triban) && refuges(world, power, triban).next().is_none()
}

// Rule retreats: a beaten defender retires to a Triban next door that accepts it. Failing that it stands siege in its
// own Triban, and elsewhere disperses.
pub fn retire(world: &mut World, table: &mut Table, id: ArmyId) -> Flow<()> {
    let army = world.board.army(id);
    match choose_refuge(world, table, id)? {
        Some(to) => withdraw(world, table, id, to),
        None if world.board.holds(army.power(), army.region) => story::shuts_itself_up(world, table, army),
        None => escape_or_disperse(world, table, id, Dispersal::CutOff)?,
    }
    Ok(())
}

// Rule retreats: an attacker that does not win goes back the way it came, or else to a Triban that accepts it, or else
// disperses.
pub fn go_back(world: &mut World, table: &mut Table, id: ArmyId, from: Option<RegionId>) -> Flow<()> {
    let army = world.board.army(id);
    let power = army.power();
    let has_sallied = from.is_none() && world.board.holds(power, army.region);
    // Rule retreats: a failed sally goes back inside.
    if has_sallied {
        story::goes_back_inside(world, table, army);
        return Ok(());
    }
    let is_open = |&from: &RegionId| march::may_enter(world, power, from) && !world.board.has_enemy_in(power, from);
    let way_it_came = from.filter(is_open);
    let referees_ruling = world.board.ruled_retreat(power, army.region);
    let destination = match referees_ruling.or(way_it_came) {
        Some(to) => Some(to),
        None => choose_refuge(world, table, id)?,
    };
    match destination {
        Some(to) => withdraw(world, table, id, to),
        None => escape_or_disperse(world, table, id, Dispersal::CutOff)?,
    }
    Ok(())
}

fn choose_refuge(world: &World, table: &mut Table, id: ArmyId) -> Flow<Option<RegionId>> {
    let army = world.board.army(id);
    let retreat = Retreat {
        power: army.power(),
        subject: Subject::Region(army.region),
        troops: &|| army.called(),
        from: army.region,
        exits: &refuges(world, army.power(), army.region).collect::<SmallVec<[RegionId; 8]>>(),
        detail: &|to| story::refuge(world, to),
        merit: &|to| advice::refuge(world, army.power(), to),
        forbids: &story::why_no_retreat,
    };
    retreat.choose(world.setup, world.board, table)
}

// Rules retreats and supply-roll. An army with nowhere to go disperses.
pub fn escape_or_disperse(world: &mut World, table: &mut Table, id: ArmyId, why: Dispersal) -> Flow<()> {
    if !escapes(world, table, id)? {
        troops::disperse(world, table, id, why);
    }
    Ok(())
}

// Rules retreats, sieges and reprieve. Before an army is lost for want of a retreat, the referee is first asked.
pub fn escapes(world: &mut World, table: &mut Table, id: ArmyId) -> Flow<bool> {
    let army = world.board.army(id);
    let to = reprieve(world.board, table, army.power(), army.region, &|| army.called())?;
    to.into_iter().for_each(|to| withdraw(world, table, id, to));
    Ok(to.is_some())
}

fn withdraw(world: &mut World, table: &mut Table, id: ArmyId, to: RegionId) {
    story::withdraws(world, table, world.board.army(id), to);
    // Rule relief: a siege ends when the besieger withdraws.
    siege::give_up(world, table, id);
    world.board.move_army(id, to);
}
