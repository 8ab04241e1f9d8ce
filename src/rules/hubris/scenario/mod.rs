//! From a scenario's keys to the fixed data and the opening position.

mod counters;
mod geography;
mod keys;
mod settings;

use std::collections::BTreeMap;

pub use self::keys::UnpreparedKeys;
use self::keys::{LeaderKeys, PowerKeys};
pub use self::settings::Settings;
use super::court::Ratings;
use super::score::PowerData;
use super::{Hubris, World, fleets, satrapy};
use crate::engine::Keys;
use crate::model::{
    Alignment, ById, Fate, Leader, LeaderId, Pace, PlaceKind, PowerId, Refusal, Setup, Turn, name, words,
};

pub fn prepare(rules: &mut Hubris, setup: &mut Setup, keys: &Keys) {
    let mut given = std::mem::take(&mut rules.unprepared);
    // Rule turn: a turn is `years_a_turn` long.
    setup.calendar.pace = Pace::Years { single: 0, then: rules.settings.years_a_turn.0 as u32 };
    setup.calendar.last_turn = rules.settings.turns.0 as Turn;
    geography::survey(rules, setup, &given);
    setup.means.taxes = rules.satrapies.map(|satrapy| satrapy.tax);
    align_places(rules, setup, &given, keys);
    rules.powers = given.powers.each().map(|(power, given)| power_data(rules, setup, power, given, keys)).collect();
    for (power, data) in rules.powers.each() {
        // Rule war: minor powers only react.
        setup.powers[power].active &= !data.minor;
        fill_court(setup, &mut given.leaders, power, data);
    }
    if !rules.powers.iter().any(PowerData::is_kingdom) {
        let refusal = Refusal::new("Every power is a minor or a republic, so nobody can win.");
        keys.reader.faults.at(0, refusal.hint("Take “minor” or “republic” away from at least one."));
    }
    rules.leaders = given.leaders.each().map(|(id, leader)| ratings(&setup.leaders[id].name, leader)).collect();
    rules.revolts = given.events.map(|event| event.revolt);
    counters::prepare(rules, setup, &given, keys);
}

// Rule any-map: a power garrisons the Places of what it holds, and a minor has Alliances.
fn align_places(rules: &mut Hubris, setup: &Setup, given: &UnpreparedKeys, keys: &Keys) {
    let takes = |power, place, garrisoned: bool| {
        Some(Alignment { power, garrisoned: garrisoned && setup.map.places[place].kind != PlaceKind::Tribe })
    };
    let mut is_tributary = setup.map.regions.map(|_| false);
    setup.powers.iter().flat_map(|power| &power.subject).for_each(|&region| is_tributary[region] = true);
    for (id, power) in setup.powers.each() {
        for &region in &power.holds {
            for &place in &setup.map.regions[region].places {
                rules.places[place].opening = takes(id, place, !given.powers[id].minor && !is_tributary[region]);
            }
        }
    }
    given.places.each().filter(|(_, place)| place.unaligned).for_each(|(id, _)| rules.places[id].opening = None);
    let mut named = setup.map.places.map(|_| None);
    for (id, power) in given.powers.each() {
        let garrisons = power.garrisoned.iter().map(|place| (place, true));
        for (place, garrisoned) in garrisons.chain(power.allied.iter().map(|place| (place, false))) {
            let named_place = &setup.map.places[place.value];
            let refuse = |fault: String| {
                keys.reader.faults.at(place.line, Refusal::new(format!("{} {fault}.", named_place.name)))
            };
            if let Some(first) = named[place.value].replace(id) {
                refuse(format!("is already given to {}", setup.who(first)));
            } else if garrisoned && named_place.kind == PlaceKind::Tribe {
                refuse("is a Tribe, and can have only an Alliance".to_owned());
            }
            rules.places[place.value].opening = takes(id, place.value, garrisoned);
        }
    }
}

fn power_data(rules: &Hubris, setup: &Setup, power: PowerId, given: &PowerKeys, keys: &Keys) -> PowerData {
    let mut victory_points = BTreeMap::new();
    for (region, points) in &given.vp {
        match points[..] {
            [both] => _ = victory_points.insert(region.value, [both.0; 2]),
            [simple, full] => _ = victory_points.insert(region.value, [simple.0, full.0]),
            _ => keys.reader.faults.at(
                region.line,
                Refusal::new(format!("{} needs one or two numbers.", setup.region(region.value)))
                    .hint("Write its Victory Points for Simple and Full Control, as [1, 2]."),
            ),
        }
    }
    let squadrons = match &given.squadrons {
        Some(listed) => listed.iter().flat_map(|(&sea, count)| std::iter::repeat_n(sea, count.0 as usize)).collect(),
        None => {
            // Rule any-map: a major power with a port has a squadron.
            let places = setup.powers[power].holds.iter().flat_map(|&region| &setup.map.regions[region].places);
            let own = places.filter(|&&place| rules.places[place].opening.is_some_and(|side| side.power == power));
            own.flat_map(|&place| &setup.map.places[place].ports).copied().take(usize::from(!given.minor)).collect()
        }
    };
    PowerData { minor: given.minor, republic: given.republic, victory_points, squadrons }
}

// Rule any-map: a King and a general, or a republic's consul and praetor.
fn fill_court(setup: &mut Setup, given: &mut ById<LeaderId, LeaderKeys>, power: PowerId, data: &PowerData) {
    let own = |setup: &Setup, fate| -> Vec<LeaderId> {
        setup.leaders.ids().filter(|&id| (setup.leaders[id].power, setup.leaders[id].fate) == (power, fate)).collect()
    };
    let has_line = setup.leaders.each().any(|(id, leader)| leader.power == power && given[id].king);
    if has_line || data.republic && !own(setup, Fate::Serving).is_empty() {
        return;
    }
    let titles: &[&str] = match data {
        PowerData { minor: true, .. } => &[],
        PowerData { republic: true, .. } => &["consul", "praetor"],
        _ => &["king", "general"],
    };
    for title in titles.iter().skip(own(setup, Fate::Serving).len()) {
        let name = format!("the {title} of {}", setup.who(power));
        if !setup.leaders.iter().any(|leader| leader.power == power && name::fold(&leader.name) == name::fold(&name)) {
            setup.leaders.add(Leader { name: name.into(), power, fate: Fate::Serving });
            given.add(LeaderKeys::default());
        }
    }
    let line = own(setup, Fate::Serving).into_iter().take(1).chain(own(setup, Fate::Awaited));
    line.for_each(|leader| given[leader].king = data.is_kingdom());
}

fn ratings(name: &str, given: &LeaderKeys) -> Ratings {
    Ratings {
        battle: given.battle.0,
        siege: given.siege.0,
        siege_modifier: given.siege_modifier.0,
        subjugation_modifier: given.subjugation_modifier.0,
        royal: given.king,
        military: given.military,
        born: given.born.map(|date| date.0.year),
        army: words::capitalised(&format!("army of {name}")).into(),
        starts_in: given.post,
        starts_spent: given.spent,
    }
}

/// The position before the first turn.
pub fn lay_out(world: &mut World) {
    let setup = world.setup;
    let rules = world.rules;
    world.board.places = rules.places.map(|place| place.opening);
    setup.map.regions.ids().for_each(|region| satrapy::settle_control(world, region));
    for (power, data) in rules.powers.each() {
        data.squadrons.iter().for_each(|&sea| fleets::launch(world, power, sea, None));
    }
    for (leader, ratings) in rules.leaders.each().filter(|&(id, _)| setup.leaders[id].fate == Fate::Serving) {
        let is_alone = !setup.armies.iter().any(|army| army.leader == Some(leader));
        world.own.posted.extend(ratings.starts_in.filter(|_| is_alone).map(|region| (leader, region)));
        let campaigns = if ratings.starts_spent { rules.settings.leader_actions.0 } else { 0 };
        world.own.campaigned.extend(std::iter::repeat_n(leader, campaigns as usize));
    }
}
