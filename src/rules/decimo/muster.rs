//! Winter: armies are raised from their Tribans' entitlements.

use smallvec::SmallVec;

use super::strength::FULL_ARMY;
use super::troops::{self, Kinds};
use super::{World, advice, leaders, realms, rule, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{Army, ArmyId, KindId, Muster, PowerId, RegionId, Unit};

// Rules muster and civil-wars. Each realm, and so each side in a civil war, musters its own Tribans' regulars.
pub fn winter_muster(world: &mut World, table: &mut Table) -> Flow<()> {
    // Rule fortunes: only this year's results count, so every army's morale is 3 again.
    world.own.morale.clear();
    // Rule fame: captives return in winter.
    leaders::free_captives(world, table);
    let missing = std::mem::take(&mut world.own.missing);
    for (power, land) in realms::lands(world).each().filter(|(_, land)| !land.is_empty()) {
        let mut regulars = entitlement(world, power, land);
        let lost_in_autumn = missing.get(&power).copied().unwrap_or(0);
        let left = regulars.len().saturating_sub(lost_in_autumn);
        // Rule lasting_losses: the units lost are missing from this muster, though they never take its last regular.
        regulars.truncate(left.max(1));
        let count = number_of_armies(world, table, power, land.len(), regulars.len())?;
        muster(world, table, power, land[0], &regulars, count);
    }
    Ok(())
}

// Rules civil-wars and succession. Rebels with no army muster at once. The loyal side's units are left alone.
pub fn raise_rebels(world: &mut World, table: &mut Table, rebels: PowerId) {
    let land = &realms::lands(world)[rebels];
    let has_no_army = world.board.armies_of(rebels).next().is_none();
    if has_no_army {
        let regulars = entitlement(world, rebels, land);
        muster(world, table, rebels, land[0], &regulars, regulars.len().min(1));
    }
}

// Rules muster and civil-wars. Each Triban gives its realm an entitlement of regulars from its own list.
/// There are never more than the realm's armies could take.
fn entitlement(world: &World, power: PowerId, land: &[RegionId]) -> Kinds {
    let mut regulars = Kinds::new();
    for &triban in land {
        let mut list: SmallVec<[Unit; 16]> = SmallVec::from_slice(realms::list(world, triban, power));
        list.retain(|unit| world.setup.kinds[unit.kind].troop.is_fielded());
        list.sort_by_key(|unit| !unit.general);
        let count = if list.is_empty() { 0 } else { world.rules.tribans[triban].entitlement(&list) };
        // They are picked at even steps along the list, the general's own unit first.
        regulars.extend((0..count).map(|at| list[at * list.len() / count].kind));
    }
    let settings = &world.rules.settings;
    regulars.truncate((settings.most_armies.0 * settings.largest_army.0) as usize);
    regulars
}

// Rule muster: a realm may have one army for each Triban, up to a limit (3, the setting `most_armies`).
fn number_of_armies(world: &World, table: &mut Table, power: PowerId, tribans: usize, regulars: usize) -> Flow<usize> {
    let most = tribans.min(regulars).min(world.rules.settings.most_armies.0 as usize);
    let advised = advice::number_of_armies(regulars).min(most);
    // Rule muster: only a realm at war chooses how many.
    let chooses = most > 1 && world.board.is_at_war(power);
    if !chooses {
        return Ok(advised);
    }
    table.choose(Choice {
        ask: Ask::new(power, "armies", Subject::Power(power), &|| story::armies_prompt(world, power, regulars)),
        options: &(1..=most).collect::<SmallVec<[usize; 10]>>(),
        label: &|count| story::armies_label(world, regulars, count),
        advice: &|count| i32::from(count == advised).into(),
        refusal: NO_REASON,
    })
}

/// Brings a realm to `count` armies, standing down any over that number, and shares out its regulars.
fn muster(world: &mut World, table: &mut Table, power: PowerId, seat: RegionId, regulars: &Kinds, count: usize) {
    let serving = world.board.armies_of(power).flat_map(Army::units);
    let with_records: Vec<Unit> = serving.filter(|unit| unit.regiment.is_some()).copied().collect();
    let mut armies = Army::ids(world.board.armies_of(power));
    for army in armies.drain(count.min(armies.len())..) {
        story::stood_down(table, world.board.army(army));
        world.board.disband(table, army, rule::MUSTER, story::stood_down_reason);
    }
    // Rule muster: lost armies form again. An army that is new starts at its realm's seat.
    while armies.len() < count {
        armies.push(raise(world, table, power, seat));
    }
    let largest = world.rules.settings.largest_army.0 as usize;
    for (at, &army) in armies.iter().enumerate() {
        // Rules year and muster. An army that is still abroad goes home, to its realm's seat.
        if !world.board.holds(power, world.board.army(army).region) {
            world.board.move_army(army, seat);
        }
        // Rules muster and civil-wars. The regulars are shared evenly among the armies, dealt to each in turn.
        let share = regulars.iter().copied().skip(at).step_by(count);
        // Rule muster: an army takes only so many (24, the setting `largest_army`).
        refit(world, table, army, share.take(largest));
    }
    world.board.keep_records(power, &with_records);
}

fn raise(world: &mut World, table: &mut Table, power: PowerId, seat: RegionId) -> ArmyId {
    let muster = Muster::new(story::army_name(world, power), power, seat);
    let army = world.board.raise(table, muster, rule::MUSTER, story::raised_reason);
    story::raised(world, table, world.board.army(army));
    army
}

// Rules muster and civil-wars. An army keeps only the regulars that are its share, and hordes up to 12.
/// Brings an army to these regulars, keeping the units that it already has.
fn refit(world: &mut World, table: &mut Table, army: ArmyId, wanted: impl Iterator<Item = KindId>) {
    let mut wanted: SmallVec<[Option<KindId>; 48]> = wanted.map(Some).collect();
    let mut hordes = FULL_ARMY.saturating_sub(wanted.len());
    let mut leaving = SmallVec::<[Unit; 24]>::new();
    for &unit in world.board.army(army).units() {
        match wanted.iter().position(|&kind| kind == Some(unit.kind)) {
            Some(at) => wanted[at] = None,
            None if troops::is_horde(world, &unit) && hordes > 0 => hordes -= 1,
            None => leaving.push(unit),
        }
    }
    let setup = world.setup;
    let joining: Kinds = wanted.iter().flatten().copied().collect();
    // Rules muster and allies. Allies go home after the campaign, for they are no part of the army's share.
    world.board.strike_off(table, army, &leaving, rule::MUSTER, || story::sent_home(setup, &leaving));
    // Rule muster: losses are made good.
    troops::recruit(world, table, army, &joining, rule::MUSTER, || story::mustered(joining.len()));
    // Rules hordes and civil-wars. A mustered army is made up to 12 with hordes.
    troops::make_fit(world, table, army);
}
