//! Winter: the armies of a realm at war go to where they will start.

use smallvec::SmallVec;

use super::{World, realms, story};
use crate::engine::{Flow, Subject, Table, Throw};
use crate::model::{Army, ArmyId, PowerId, RegionId};

// Rules starting-places and gathering. Every winter of a war, a die settles which Triban each army starts in.
/// A realm with one Triban needs no die.
pub fn starting_places(world: &mut World, table: &mut Table) -> Flow<()> {
    for (power, land) in realms::lands(world).each().filter(|(_, land)| land.len() > 1) {
        if !world.board.is_at_war(power) {
            continue;
        }
        let places = possible_starts(world, table, power, land);
        for army in Army::ids(world.board.armies_of(power)) {
            let start = roll_for_start(world, table, army, &places)?;
            world.board.move_army(army, start);
            story::gathers(world, table, world.board.army(army));
        }
    }
    Ok(())
}

// Rule gathering: a realm's seat and those of its Tribans that touch an enemy's: six at most, by lot.
fn possible_starts(world: &World, table: &mut Table, power: PowerId, land: &[RegionId]) -> SmallVec<[RegionId; 8]> {
    let is_enemy =
        |triban: RegionId| world.board.holder(triban).is_some_and(|holder| world.board.at_war(power, holder));
    let seat = land[0];
    let touches_an_enemy = |triban: RegionId| world.setup.map.linked(triban).any(is_enemy);
    let mut places: SmallVec<[RegionId; 8]> =
        land.iter().copied().filter(|&triban| triban == seat || touches_an_enemy(triban)).collect();
    while places.len() > 6 {
        places.swap_remove(table.lot("possible start", Subject::Power(power), places.len()));
    }
    places
}

// Rules gathering and starting-places. The Tribans share the die's faces equally. A face left over is rolled again.
fn roll_for_start(world: &World, table: &mut Table, army: ArmyId, places: &[RegionId]) -> Flow<RegionId> {
    if let [only] = places {
        return Ok(*only);
    }
    let army = world.board.army(army);
    let share = 6 / places.len();
    let label = || story::start_die(world, army, places, share);
    loop {
        let face = table.roll(Throw::d6("start", Subject::Army(army), &label))?;
        if let Some(&place) = places.get((face as usize - 1) / share) {
            return Ok(place);
        }
    }
}
