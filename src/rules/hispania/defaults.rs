//! Checking a scenario, and making up what it leaves out.

use super::Hispania;
use super::catalogue::{Basket, Catalogue};
use super::homeland::Homeland;
use super::settings::{PowerKeys, RegionKeys, Settings};
use crate::engine::Keys;
use crate::model::notation::MOST_UNITS;
use crate::model::{
    Arm, ById, Duty, KindId, Muster, Pace, Points, PowerId, Quality, Refusal, RegionId, Role, Setup, Turn, Unit,
    UnitKind, words,
};
use crate::reading::Roster;

// Rule any-map: a power has two homes, unless the scenario names its `homes`.
const USUAL_HOMES: usize = 2;

pub fn complete(rules: &mut Hispania, setup: &mut Setup, keys: &Keys) {
    // Rule sequence: a turn is a year.
    setup.calendar.pace = Pace::YEARLY;
    setup.calendar.last_turn = rules.settings.turns.0 as Turn;
    if rules.smallest_army() > rules.largest_army() {
        let cause = format!("No army can need {} points and stop at {}.", rules.smallest_army(), rules.largest_army());
        let hint = "Make “smallest_army” no larger than “largest_army”.";
        return keys.fault_in_setting("smallest_army", Refusal::new(cause).hint(hint));
    }
    let (regions, powers) = std::mem::take(&mut rules.written);
    // Rule third-power: every power is set up alike. Rome's homes and incomes are in campaigns/hispania-rome.yaml.
    for (power, written) in powers.each() {
        let homes = homes(setup, power, written, keys);
        let catalogue = catalogue(rules, setup, power, keys);
        // Rule any-map: a power with no home has no army.
        setup.armies.retain(|army| army.power != power || !homes.is_empty());
        fill_out_armies(rules, setup, power, &catalogue);
        check_armies(rules, setup, power, keys);
        let garrison = garrison(rules, setup, power, written, &catalogue, keys);
        post_garrisons(setup, power, &homes, &garrison);
        rules.homelands.add(Homeland::new(setup, power, &homes, catalogue));
    }
    rules.incomes = incomes(rules, &regions);
    setup.means.taxes = rules.incomes.clone();
    setup.means.largest_army = Some(rules.largest_army());
    rules.army_names = setup.leaders.map(|leader| format!("Army of {}", leader.name).into());
}

// Rule income: 100 gold from a home (`home_income`) and 50 from the others (`other_income`), or the scenario's sum.
fn incomes(rules: &Hispania, regions: &ById<RegionId, RegionKeys>) -> ById<RegionId, Points> {
    let Settings { home_income, other_income, .. } = rules.settings;
    let income = |(region, written): (RegionId, &RegionKeys)| {
        let is_home = rules.homelands.iter().any(|homeland| homeland.is_home(region));
        let usual = if is_home { home_income } else { other_income };
        Points::from(written.income.map_or(usual.0, |income| income.0))
    };
    regions.each().map(income).collect()
}

// Rule any-map: its homes are the first two territories that it holds, or is first given.
fn homes(setup: &Setup, power: PowerId, written: &PowerKeys, keys: &Keys) -> Vec<RegionId> {
    let gifts = setup.events.iter().filter(|event| event.power == Some(power)).map(|event| &event.gains);
    let lands = std::iter::once(&setup.powers[power].holds).chain(gifts);
    for home in written.homes.iter().filter(|home| !lands.clone().any(|land| land.contains(home))) {
        let cause = format!("{} cannot be a home of {}, who does not hold it.", setup.region(*home), setup.who(power));
        keys.fault(power, Refusal::new(cause).hint("Add it to “holds”, or take it out of “homes”."));
    }
    let first_land = lands.clone().find(|land| !land.is_empty());
    let usual = first_land.into_iter().flatten().take(USUAL_HOMES);
    let homes: indexmap::IndexSet<RegionId> =
        if written.homes.is_empty() { usual.copied().collect() } else { written.homes.iter().copied().collect() };
    homes.into_iter().collect()
}

// Rules any-map and recruiting. It buys at the scenario's prices or, with no price list, the units of its army list.
fn catalogue(rules: &Hispania, setup: &mut Setup, power: PowerId, keys: &Keys) -> Catalogue {
    let prices = &setup.powers[power].prices;
    let list = &setup.powers[power].list;
    // Rule any-map: a listed unit with no price of its own has ours (`UnitKind::plain` in src/model/army.rs).
    let kinds = if prices.is_empty() { list.iter().map(|unit| unit.kind).collect() } else { prices.clone() };
    let catalogue = catalogue_or_usual(setup, power, kinds, rules.smallest_army());
    let cheapest = catalogue.cheapest();
    let largest = rules.largest_army();
    if largest.max(rules.settings.garrison_points.0.into()) / cheapest > i64::from(MOST_UNITS) {
        let price = words::count(cheapest, "point");
        let cause = format!("At {price} a unit, an army or garrison could pass the limit of {MOST_UNITS} units.");
        let hint = "Raise the prices, or suit the armies' sizes and the incomes to them under “house_rules”.";
        keys.fault(power, Refusal::new(cause).hint(hint));
    }
    catalogue
}

/// These kinds or, if none of them will serve, plain spears and skirmishers.
fn catalogue_or_usual(setup: &mut Setup, power: PowerId, kinds: Vec<KindId>, greatest_need: Points) -> Catalogue {
    Catalogue::new(setup, kinds, &setup.powers[power].list, greatest_need).unwrap_or_else(|| {
        let levy = [Duty::Line, Duty::Skirmishers].map(|duty| setup.kind(UnitKind::plain(setup.period().usual(duty))));
        Catalogue::new(setup, levy, &[], greatest_need).expect("spears can stand on a table")
    })
}

// Rule any-map: with no price list, an army is filled out if no price differs from ours. With a price list, it is
// filled out if its army list is just one of each unit there.
fn is_only_a_mix(setup: &Setup, power: PowerId) -> bool {
    let prices = &setup.powers[power].prices;
    let list = &setup.powers[power].list;
    let has_own_price = |unit: &Unit| setup.kinds[unit.kind].cost != setup.kinds[unit.kind].troop.worth();
    let has_price_list = !prices.is_empty();
    if has_price_list { *list == Roster::one_of_each(prices) } else { !list.iter().any(has_own_price) }
}

fn fill_out_armies(rules: &Hispania, setup: &mut Setup, power: PowerId, catalogue: &Catalogue) {
    let list_is_only_a_mix = is_only_a_mix(setup, power);
    let list = &setup.powers[power].list;
    let mut armies = std::mem::take(&mut setup.armies);
    for army in armies.iter_mut().filter(|army| army.power == power) {
        let points = setup.cost(&army.units);
        let bare_points = std::mem::take(&mut army.pool);
        let is_just_the_list = bare_points == 0 && army.units == *list;
        let wanted: Points = if list_is_only_a_mix && is_just_the_list {
            // Rules armies and any-map. The army is filled out to 400 points (`starting_army`).
            rules.settings.starting_army.0.into()
        } else {
            // Rule any-map: an army given as points is made up to that many, with the usual mix.
            points + bare_points
        };
        army.units.extend(as_near_as_possible(catalogue, &army.units, wanted.min(rules.largest_army()) - points));
    }
    armies.retain(|army| army.power != power || !army.units.is_empty());
    setup.armies = armies;
}

// Rule any-map: the points are made up of the usual mix (`Basket::filled` in catalogue.rs).
fn as_near_as_possible(catalogue: &Catalogue, roster: &[Unit], points: Points) -> Vec<Unit> {
    Basket::new(catalogue, roster, 0, points).filled().units.to_vec()
}

// Rule armies: a scenario may start with more armies or points than the limits, and is only warned.
fn check_armies(rules: &Hispania, setup: &Setup, power: PowerId, keys: &Keys) {
    let armies = setup.armies.iter().filter(|army| army.power == power);
    let most = rules.settings.field_armies.0 as usize;
    let largest = rules.largest_army();
    if armies.clone().count() > most {
        let who = words::capitalised(&setup.who(power).does("start"));
        let advice = Refusal::new(format!("{who} with more than the limit of {}.", words::count(most, "army")));
        keys.advise(power, advice.hint("They all take the field, but are not replaced."));
    }
    for army in armies.filter(|army| setup.cost(&army.units) > largest) {
        let advice = Refusal::new(format!("{} starts with more than the limit of {largest} points.", army.name));
        keys.advise(power, advice.hint("It takes the field, but cannot buy units until it is under the limit."));
    }
}

// Rules garrisons and any-map. 100 points (`garrison_points`) of the regular infantry in the usual mix, unless the
// scenario gives a garrison.
fn garrison(
    rules: &Hispania,
    setup: &mut Setup,
    power: PowerId,
    written: &PowerKeys,
    catalogue: &Catalogue,
    keys: &Keys,
) -> Vec<Unit> {
    let points = rules.settings.garrison_points.0.into();
    let Some(roster) = &written.home_garrison else {
        let kinds = catalogue.wares.iter().map(|ware| ware.kind).filter(|&kind| may_garrison(&setup.kinds[kind]));
        let infantry = catalogue_or_usual(setup, power, kinds.collect(), points);
        let can_be_exact = infantry.least_outlay(points) == points;
        let need = if can_be_exact { points } else { 0 };
        return Basket::new(&infantry, &[], need, points).filled().units.to_vec();
    };
    // Rule garrisons: one that the scenario gives is refused unless it is regular infantry, within 100 points.
    let units = roster.units(keys.reader, setup, &setup.powers[power].prices.clone());
    if let Some(kind) = units.iter().map(|unit| &setup.kinds[unit.kind]).find(|kind| !may_garrison(kind)) {
        let refusal = Refusal::new(format!("{} cannot be in a home's garrison.", words::quoted(&kind.name)));
        keys.fault(power, refusal.hint("A garrison is made of regular infantry, which may include skirmishers."));
    } else if setup.cost(&units) > points {
        let cause = format!("This garrison has {} points, and the rules allow {points}.", setup.cost(&units));
        keys.fault(power, Refusal::new(cause).hint("Take some units out, or change “garrison_points”."));
    }
    units
}

// Rules garrisons and any-map. Regular infantry, skirmishers (`LightFoot`) allowed. Raw counts as regular.
fn may_garrison(kind: &UnitKind) -> bool {
    let is_infantry = matches!(kind.troop.arm(), Arm::HeavyFoot | Arm::LightFoot);
    is_infantry && kind.quality <= Quality::Regular
}

// Rules garrisons and any-map. Only a home held at the start has a garrison. None is posted later, even if a home is
// won back.
fn post_garrisons(setup: &mut Setup, power: PowerId, homes: &[RegionId], units: &[Unit]) {
    for &home in homes.iter().filter(|home| !units.is_empty() && setup.powers[power].holds.contains(home)) {
        let units = units.iter().map(|&unit| Unit { general: false, ..unit }).collect();
        let name = format!("Garrison of {}", setup.map.regions[home].name);
        setup.armies.push(Muster { role: Role::Garrison, units, ..Muster::new(name, power, home) });
    }
}
