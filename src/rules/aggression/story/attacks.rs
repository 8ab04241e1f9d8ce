//! Who attacks, and where.

use crate::engine::{Label, Table, Weight};
use crate::model::{Crossing, PowerId, RegionId, words};
use crate::rules::aggression::aggressors::Roller;
use crate::rules::aggression::attack::Attack;
use crate::rules::aggression::targets::{self, Target};
use crate::rules::aggression::{World, rule};

pub fn history_diverges(world: &World, table: &mut Table, area: RegionId) {
    table.tell_as(Weight::Detail, rule::SCRIPTED_ATTACKS, || {
        let place = world.setup.region(area);
        format!("History has taken another course: the scripted battle for {place} cannot take place.")
    });
}

pub fn attack_lapses(world: &World, table: &mut Table, attack: Attack) {
    table.tell_as(Weight::Detail, rule::FOLLOW_UPS, || {
        format!("{} attack on {} lapses.", world.who(attack.attacker).possessive(), world.setup.region(attack.target))
    });
}

pub fn order_die(world: &World, attack: Attack) -> String {
    format!("{}, for the order of battles", world.who(attack.attacker))
}

pub fn aggression_die(world: &World, roller: Roller) -> String {
    match roller {
        Roller::Power(power) => world.who(power).to_string(),
        Roller::Tributary { area, .. } => format!("tributary {}", world.setup.region(area)),
    }
}

pub fn aggression_tie_die(world: &World, roller: Roller) -> String {
    format!("{}, tied for aggression", aggression_die(world, roller))
}

pub fn aggression_rolled(table: &mut Table, rolls: &[(Roller, i32)]) {
    if !rolls.is_empty() {
        table.tell_as(Weight::Detail, rule::AGGRESSORS, || "The powers roll for aggression.".to_owned());
    }
}

pub fn highest_roll(world: &World, table: &mut Table, rolls: &[(Roller, i32)], roller: Roller) {
    table.working(|| {
        let score = rolls.iter().find(|(rolled, _)| *rolled == roller).map_or(0, |&(_, score)| score);
        format!("The highest aggression roll left is {score}, for {}", aggression_die(world, roller))
    });
}

pub fn nothing_to_attack(world: &World, table: &mut Table, power: PowerId) {
    table.tell_as(Weight::Detail, rule::WHO_ROLLS, || format!("{} nothing to attack.", world.who(power).does("have")));
}

pub fn target_die(world: &World, attacker: PowerId, area: RegionId) -> String {
    format!("{}, as {} target", world.setup.region(area), world.who(attacker).possessive())
}

pub fn target_tie_die(world: &World, attacker: PowerId, area: RegionId) -> String {
    format!("{}, tied as {} target", world.setup.region(area), world.who(attacker).possessive())
}

pub fn target_prompt(world: &World, attacker: PowerId) -> String {
    let who = world.who(attacker);
    format!(
        "Where {} {who} attack? A win makes the area a tributary, and a defeat may bring a counterattack.",
        who.verb("do")
    )
}

pub fn target_label(world: &World, Target { area, by }: Target) -> Label {
    let country = world.setup.map.regions[area].terrain.name();
    let holder = world.board.holder(area).map_or("nobody".to_owned(), |holder| world.who(holder).to_string());
    let by_sea =
        if by == Crossing::Sea { ", across the sea, where 1 or 2 on a die means a sea battle first" } else { "" };
    Label::region(world.setup, area).detail(format!("{country} country, held by {holder}{by_sea}"))
}

pub fn target_refusal(world: &World, attacker: PowerId, typed: &str) -> Option<String> {
    let area = world.setup.find_region(typed).ok()?;
    let who = world.who(attacker);
    let place = world.setup.region(area);
    Some(if world.board.holds(attacker, area) {
        format!("{} {place} already.", who.does("hold"))
    } else if world.board.gives_passage(attacker, area) {
        format!("{who} cannot attack {place}: an ally holds it.")
    } else if targets::can_reach(world, attacker, area) {
        format!("{} attacking {place} already.", who.does("are"))
    } else {
        format!("{who} cannot reach {place}: it is linked to none of {} areas.", who.possessive())
    })
}

pub fn target_chosen(world: &World, table: &mut Table, area: RegionId, targets: usize) {
    table.working(|| format!("{} chosen from {}", world.setup.region(area), words::count(targets, "target")));
}
