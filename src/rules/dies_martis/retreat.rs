//! Where an army goes when it cannot stay.

use smallvec::SmallVec;

use super::{World, advice, booty, forces, routes, sailing, setbacks, story};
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

// Rules stand and aftermath. It retreats to an adjacent province of its own with no enemy, or its citadel (`here`).
pub fn refuges_from(world: &World, army: &Army, here: RegionId) -> SmallVec<[RegionId; 8]> {
    let map = &world.setup.map;
    let power = army.power();
    let mut refuges: SmallVec<_> =
        map.neighbours(here).filter(|&next| forces::is_safe(world.board, power, next)).collect();
    // Rule sea-retreat: only with no way out by land, and with no die.
    if refuges.is_empty() && world.rules.settings.retreat_by_sea {
        refuges = havens(world, army, here);
    }
    refuges.extend((world.board.holds(power, here) && map.citadel(here).is_some()).then_some(here));
    refuges
}

// Rule sea-retreat: a coast of its own one sea area away, or the one that it sailed from, with no enemy there.
fn havens(world: &World, army: &Army, here: RegionId) -> SmallVec<[RegionId; 8]> {
    let power = army.power();
    let mut havens: SmallVec<[RegionId; 8]> =
        routes::across_one_sea(world, here).filter(|&coast| forces::is_safe(world.board, power, coast)).collect();
    let is_open = |&port: &RegionId| !havens.contains(&port) && is_way_back_open(world, power, port);
    let port = sailing::sailed_from(world, army).filter(|_| here == army.region).filter(is_open);
    havens.extend(port);
    havens
}

// Rules aftermath and sea-retreat. The way back is shut by an enemy army, or by a power that it is not at war with.
pub fn is_way_back_open(world: &World, power: PowerId, from: RegionId) -> bool {
    world
        .board
        .holder(from)
        .is_none_or(|holder| world.board.gives_passage(power, from) || world.board.at_war(power, holder))
        && !forces::is_opposed(world, power, from)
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
    // Rule stand: with no refuge, `Retreat::choose_or_perish` (src/engine/retreat.rs) offers the referee's reprieve.
    retreat.choose_or_perish(world.setup, world.board, table)
}
