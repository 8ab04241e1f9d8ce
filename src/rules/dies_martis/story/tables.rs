//! The module's own tables, for the turn report and the battle sheet.

use indexmap::IndexMap;

use super::armies::order_in_words;
use super::names::{citadel, named};
use super::sieges::next_chance;
use crate::engine::Tabulation;
use crate::model::{Battle, ById, Force, Points, PowerId, RegionId, Side, Siege, Situation, Turn, words};
use crate::rules::dies_martis::lists::{List, ListLine, Share};
use crate::rules::dies_martis::taxes::{self, Exemption};
use crate::rules::dies_martis::{World, legions, powers, relations, season, siege};

pub fn turn_tables(world: &World, turn: Turn) -> Vec<Tabulation> {
    let tables =
        [winter_taxes(world, turn), sieges(world), wars(world), standing_orders(world), serving_legions(world)];
    tables.into_iter().filter(|table| !table.rows.is_empty()).collect()
}

/// Taxes are the last thing in a winter, so the map at its end shows why each was paid or not.
fn winter_taxes(world: &World, turn: Turn) -> Tabulation {
    let exemptions = taxes::exemptions(world);
    let rate = Points::from(world.rules.settings.tax.0);
    let is_taxed = |&power: &PowerId| {
        season::is_winter(world.setup, turn) && taxes::are_due(world, turn, power) && powers::is_on_map(world, power)
    };
    let row = |power: PowerId| {
        let held = world.board.regions_of(power);
        let paying = held.clone().filter(|&province| exemptions[province].is_none()).count();
        let numbers =
            [held.count() as Points, paying as Points, paying as Points * rate].map(|number| number.to_string());
        let why_not = exemptions_in_words(world, power, &exemptions);
        [world.who(power).name.to_owned()].into_iter().chain(numbers).chain([why_not])
    };
    Tabulation::private("The winter's taxes", ["Power", "Provinces", "Paying", "Gold", "Why the others pay nothing"])
        .rows(world.setup.powers.ids().filter(is_taxed).map(row))
        .note(format!(
            "A province pays {rate} gold, unless its own power's army is in or beside it, or an enemy is in it."
        ))
}

fn exemptions_in_words(world: &World, power: PowerId, exemptions: &ById<RegionId, Option<Exemption>>) -> String {
    let mut excused: IndexMap<Exemption, Vec<RegionId>> = IndexMap::new();
    for province in world.board.regions_of(power) {
        exemptions[province].into_iter().for_each(|why| excused.entry(why).or_default().push(province));
    }
    let sentence = |(why, provinces): (Exemption, Vec<RegionId>)| {
        let (feed, are) = if provinces.len() == 1 { ("feeds", "is") } else { ("feed", "are") };
        let provinces = world.setup.regions(provinces);
        match why {
            Exemption::Feeds(army) => format!("{provinces} {feed} {}.", world.board.army(army).called()),
            Exemption::Occupied(foe) => format!("{provinces} {are} occupied by {}.", world.who(foe)),
            Exemption::Besieged(foe) => format!("{provinces} {are} besieged by {}.", world.who(foe)),
        }
    };
    excused.into_iter().map(sentence).collect::<Vec<_>>().join(" ")
}

fn sieges(world: &World) -> Tabulation {
    let row = |siege: &Siege| {
        let holder = world.board.holder(siege.region);
        let inside = holder.into_iter().flat_map(|holder| world.board.own_in(holder, siege.region));
        [
            citadel(world.setup, siege.region).to_owned(),
            holder.map(|holder| world.who(holder).name.to_owned()).unwrap_or_default(),
            words::list(inside.map(|army| army.name())),
            words::capitalised(&named(world, siege.besieger)),
            (Points::from(siege.rounds) * siege::PAYMENT).to_string(),
            format!("{} in 6: {}", siege::chance(world, siege.rounds + 1), next_chance(world, siege.rounds)),
        ]
    };
    Tabulation::new("Sieges", ["Citadel", "Held by", "Inside", "Besieger", "Cost so far", "Next chance"])
        .rows(world.board.sieges.iter().map(row))
        .note("Each roll costs the besieger 250 points, and needs 1,500 in hand.")
}

fn wars(world: &World) -> Tabulation {
    let row = |&(one, other): &(PowerId, PowerId)| {
        let since = world.setup.calendar.year_of(relations::since(world, one, other).unwrap_or(1));
        let gains = relations::gains(world, one, other);
        let ahead = world.who(if gains > 0 { one } else { other }).does("are");
        let standing = match gains.abs() {
            0 => "even".to_owned(),
            lead => format!("{ahead} ahead by {}", words::count(lead, "province")),
        };
        let war = format!("{} against {}", world.who(one), world.who(other));
        [war, since.to_string(), standing].map(|cell| words::capitalised(&cell))
    };
    Tabulation::new("Wars", ["War", "Since", "How it stands"]).rows(world.board.wars().iter().map(row))
}

fn standing_orders(world: &World) -> Tabulation {
    Tabulation::private("Standing orders", ["Power", "Army", "Order"]).rows(world.own.orders.iter().map(
        |&(army, order)| {
            let army = world.board.army(army);
            let order = words::capitalised(&order_in_words(world.setup, order));
            [world.who(army.power()).name.to_owned(), army.name().to_owned(), order]
        },
    ))
}

fn serving_legions(world: &World) -> Tabulation {
    let armies = world.board.field_armies().filter(|army| !army.units().is_empty());
    Tabulation::private("Legions", ["Power", "Army", "Legions"]).rows(armies.map(|army| {
        let legions = army.units().iter().map(|&legion| world.setup.unit_name(legion));
        [world.who(army.power()).name.to_owned(), army.name().to_owned(), words::list(legions)]
    }))
}

pub fn battle_tables(world: &World, battle: &Battle) -> Vec<Tabulation> {
    let is_assault = matches!(battle.key.situation, Situation::Assault | Situation::Garrison);
    let of_side = |side: Side| {
        let force = &battle.forces[side];
        let whose = words::capitalised(&world.who(force.power).possessive());
        let title = format!("{whose} army list, for {} points", force.pool());
        let mut list = army_list(&world.rules.powers[force.power].list, title, force.pool());
        if is_assault && side == Side::Defender {
            let walls = world.rules.settings.walls.0;
            list.note += &format!(" {walls} of them may go on walls, engines and townsfolk instead.");
        }
        [(force.pool() > 0).then_some(list), Some(legions_fielded(world, &whose, force))]
    };
    Side::BOTH.into_iter().flat_map(of_side).flatten().filter(|table| !table.rows.is_empty()).collect()
}

// Rule shares: the least, the most and the suggested points that a battle's briefing shows.
fn army_list(list: &List, title: String, points: Points) -> Tabulation {
    let has_notes = list.0.iter().any(|line| !line.note.is_empty());
    let row = |(line, suggested): (&ListLine, Points)| {
        let Share { least, most } = line.share;
        let allowed = line.share.of(points);
        let share = if least == most { format!("{most}%") } else { format!("{least}–{most}%") };
        let [least, most] = [allowed.start(), allowed.end()].map(ToString::to_string);
        let cells = [words::capitalised(&line.name), share, least, most, suggested.to_string()];
        cells.into_iter().chain(has_notes.then(|| line.note.clone()))
    };
    let columns = ["Troops", "Share", "At least", "At most", "Suggested"];
    Tabulation::new(title, columns.into_iter().chain(has_notes.then_some("Notes")))
        .rows(list.spend(points).map(row))
        .note("In a points game, spend them as you like within these limits, or as suggested.")
}

// Rules legions and promotion. A battle's briefing shows the hits that each legion breaks on.
fn legions_fielded(world: &World, whose: &str, force: &Force) -> Tabulation {
    let row = |legion| {
        let grade = legions::grade(world.rules, legion)?;
        Some([world.setup.unit_name(legion), grade.cohorts.to_owned(), grade.eagle.to_owned(), grade.hits.to_string()])
    };
    Tabulation::new(format!("{whose} legions"), ["Legion", "Nine cohorts", "Eagle cohort", "Hits to break"])
        .rows(force.units().filter_map(row))
        .note("A broken legion is lost. Any other counts in full among the points left.")
}
