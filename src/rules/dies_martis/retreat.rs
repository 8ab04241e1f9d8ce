//! Where an army goes when it cannot stay.

use smallvec::SmallVec;

use super::{World, advice, booty, forces, movement, routes, sailing, setbacks, story};
use crate::engine::{Flow, Subject, Table};
use crate::model::{Army, ArmyId, PowerId, RegionId};
use crate::rules::shared::Retreat;

pub fn refuges(world: &World, army: &Army) -> SmallVec<[RegionId; 8]> {
    refuges_from(world, army, army.region)
}

/// Whether a power's forces in a province have no refuge.
pub fn is_cut_off(world: &World, power: PowerId, here: RegionId) -> bool {
    let strongest = world.board.own_in(power, here).max_by_key(|army| army.points());
    strongest.is_some_and(|army| refuges(world, army).is_empty())
}

// Rules stand and aftermath. An army retreats to an adjacent friendly province, which is one of its own with no enemy
// in it, or into its citadel. Among the refuges, `here` stands for the citadel.
pub fn refuges_from(world: &World, army: &Army, here: RegionId) -> SmallVec<[RegionId; 8]> {
    let map = &world.setup.map;
    let power = army.power();
    let mut refuges: SmallVec<_> =
        map.neighbours(here).filter(|&next| forces::is_safe(world.board, power, next)).collect();
    // Rule sea-retreat: an army with no way out by land may sail, and no die is rolled.
    if refuges.is_empty() && world.rules.settings.retreat_by_sea {
        refuges = havens(world, army, here);
    }
    if forces::has_own_citadel(world, power, here) {
        refuges.push(here);
    }
    refuges
}

// Rule sea-retreat: it may sail to a coast of its own one sea area away, or to the one that it sailed from, unless that
// is now neutral (`is_way_back_open`). No enemy army may be in the field there.
fn havens(world: &World, army: &Army, here: RegionId) -> SmallVec<[RegionId; 8]> {
    let power = army.power();
    let mut havens: SmallVec<[RegionId; 8]> =
        routes::across_one_sea(world, here).filter(|&coast| forces::is_safe(world.board, power, coast)).collect();
    // The army may only be thinking of going `here`, and then it has not sailed there.
    let port = if here == army.region { sailing::sailed_from(world, army) } else { None };
    if let Some(port) = port
        && is_way_back_open(world, power, port)
        && !havens.contains(&port)
    {
        havens.push(port);
    }
    havens
}

// Rules aftermath and sea-retreat. The way back is shut if it is neutral land, or an enemy army is in the field there.
pub fn is_way_back_open(world: &World, power: PowerId, from: RegionId) -> bool {
    !movement::is_neutral_land(world, power, from) && !forces::is_opposed(world, power, from)
}

// Rules stand, defenders and aftermath. Forces of one power retreat together from their province, or are destroyed.
pub fn fall_back(world: &mut World, table: &mut Table, armies: &[ArmyId], victor: ArmyId) -> Flow<()> {
    let Some(strongest) = armies.iter().map(|&id| world.board.army(id)).max_by_key(|army| army.points()) else {
        return Ok(());
    };
    let Some(refuge) = choose_refuge(world, table, armies, strongest)? else {
        return booty::cornered(world, table, armies, victor);
    };
    let is_reprieved = refuges(world, strongest).is_empty()
        && world.board.ruled_retreat(strongest.power(), strongest.region).is_none();
    if !is_reprieved {
        story::retreats(world, table, armies, strongest.region, refuge);
    }
    for &army in armies {
        setbacks::note(world, army);
        forces::relocate(world, table, army, refuge);
    }
    Ok(())
}

fn choose_refuge(world: &World, table: &mut Table, armies: &[ArmyId], strongest: &Army) -> Flow<Option<RegionId>> {
    let retreat = Retreat {
        power: strongest.power(),
        subject: Subject::Region(strongest.region),
        troops: &|| story::all_named(world, armies),
        from: strongest.region,
        exits: &refuges(world, strongest),
        detail: &|refuge| story::refuge_detail(world, strongest, refuge),
        merit: &|refuge| advice::refuge(world, strongest, refuge),
        forbids: &|_| story::no_refuge(world),
    };
    // Rules stand and reprieve. For want of a retreat, `Retreat::choose_or_perish` offers the referee's reprieve.
    retreat.choose_or_perish(world.setup, world.board, table)
}
