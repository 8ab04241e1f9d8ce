//! A targeted power's reactions.

use super::names::{
    and_also, leader_label, leader_name, odds_in_words, place_in_brief, place_name, place_names, refuge_in_words,
    sea_label, squadron_name, talents, unit_description, unit_names,
};
use crate::engine::{Label, Table, Weight};
use crate::model::{LeaderId, PlaceId, Points, PowerId, RegionId, Rule, SeaId, Unit};
use crate::rules::hubris::advice::DefenceAdvice;
use crate::rules::hubris::fleets::Squadron;
use crate::rules::hubris::invasion::Invasion;
use crate::rules::hubris::reactions::Reaction;
use crate::rules::hubris::sea_reactions::{self, Support};
use crate::rules::hubris::{World, court, forces, rule};
use crate::rules::shared::tell_player;

/// "Philippos is invading Peloponnesos with the Royal Army."
fn alarm(world: &World, reaction: Reaction) -> String {
    let Invasion { leader, target, .. } = *reaction.invasion;
    let army = forces::army_of(world, leader).filter(|army| world.board.sees(world.setup, reaction.power, army));
    let with = army.map(|army| format!(" with {}", unit_names(world.setup, army.units().iter().copied())));
    let with = with.unwrap_or_else(|| " in unknown strength, so any odds are a guess".to_owned());
    format!("{} is invading {}{with}.", leader_name(world, leader), world.setup.region(target))
}

pub fn appoint_prompt(world: &World, reaction: Reaction) -> String {
    format!("{} Who is to command for {}?", alarm(world, reaction), world.who(reaction.power))
}

pub fn appoint_label(world: &World, reaction: Reaction, leader: Option<LeaderId>) -> Label {
    let odds = DefenceAdvice::new(world, reaction.invasion, reaction.power).odds_under(leader);
    let odds = format!("with every unit there, {}", odds_in_words(odds.defender, odds.draw, odds.attacker));
    let rating = court::battle_rating(world, None);
    let label = match leader {
        Some(leader) => engineer_label(world, leader),
        None => {
            Label::idle("nobody").detail(format!("the leaders stay at Court, and units with none have Battle {rating}"))
        }
    };
    and_also(label, &odds)
}

pub fn engineer_label(world: &World, leader: LeaderId) -> Label {
    leader_label(world, leader).after("appoint")
}

pub fn takes_command(world: &World, table: &mut Table, leader: LeaderId, region: RegionId, rule: &Rule) {
    table.tell_as(Weight::news_if(rule == rule::APPOINT), rule, || {
        let ways: &[&str] =
            if rule == rule::APPOINT { &["hurries to", "takes command in"] } else { &["goes to see to the walls in"] };
        let verb = world.vary(region, ways);
        format!("{} {verb} {}.", leader_name(world, leader), world.setup.region(region))
    });
}

pub fn emergency_prompt(world: &World, reaction: Reaction) -> String {
    format!("{} Which units will {} call out, at no cost?", alarm(world, reaction), world.who(reaction.power))
}

pub fn emergency_label(world: &World, unit: Unit) -> Label {
    Label::new(world.setup.unit_name(unit)).detail(format!(
        "{}; it fights or withdraws with the rest, and is out of play for the turn if Routed in a defeat",
        unit_description(world, unit.kind)
    ))
}

pub fn calls_out(world: &World, table: &mut Table, power: PowerId, units: &[Unit]) {
    let who = world.who(power);
    table.confide(power, rule::EMERGENCY, || match unit_names(world.setup, units.iter().copied()) {
        called if called == who.to_string() => format!("{} up arms.", who.does("take")),
        called => format!("{} out {called}.", who.does("call")),
    });
}

pub fn withdraw_prompt(world: &World, reaction: Reaction) -> String {
    format!("{} Will {} stand?", alarm(world, reaction), world.who(reaction.power))
}

pub fn withdraw_label(world: &World, reaction: Reaction, exit: Option<RegionId>) -> Label {
    match exit {
        Some(exit) => {
            let label = Label::region(world.setup, exit).after("withdraw to").detail(refuge_in_words(
                world,
                reaction.power,
                exit,
            ));
            and_also(label, "no unit or Renown is lost, but the invader is free to take Places")
        }
        None => {
            let odds = DefenceAdvice::new(world, reaction.invasion, reaction.power).odds_as_it_stands();
            let odds = odds_in_words(odds.defender, odds.draw, odds.attacker);
            Label::idle("stand").detail(format!("fight, and keep every Place unless beaten; {odds}")).grave(true)
        }
    }
}

pub fn withdraws(world: &World, table: &mut Table, power: PowerId, exit: RegionId, has_troops: bool) {
    table.tell(rule::WITHDRAW, || {
        let who = world.who(power);
        let exit = world.setup.region(exit);
        match has_troops {
            true => format!("{} to {exit} without a fight.", who.does("withdraw")),
            false => format!("{} siege engines are hauled away to {exit}.", who.possessive()),
        }
    });
}

pub fn strengthen_prompt(world: &World, reaction: Reaction, is_led: bool) -> String {
    let who = world.who(reaction.power);
    let price = world.rules.settings.defences_cost.0;
    let treasury = talents(world.board.treasury(reaction.power));
    let sent = if is_led { "" } else { " A leader must go there from Court." };
    format!("{} Which Cities will {who} strengthen, at {price} each of {treasury}?{sent}", alarm(world, reaction))
}

pub fn strengthen_label(world: &World, city: PlaceId) -> Label {
    let label = Label::new(place_name(world, city)).detail(place_in_brief(world, city));
    and_also(label, "each siege die then has 1 chance in 6 less")
}

pub fn engineer_prompt() -> String {
    "Who is to see to the walls?".to_owned()
}

pub fn strengthens(world: &World, table: &mut Table, power: PowerId, cities: &[PlaceId]) {
    table.tell(rule::STRENGTHEN, || {
        format!(
            "{} the walls of {}.",
            world.who(power).does("strengthen"),
            place_names(world.setup, cities.iter().copied())
        )
    });
}

pub fn pays_for_walls(world: &World, table: &mut Table, power: PowerId, cost: Points) {
    tell_player(table, power, rule::STRENGTHEN, || format!("The work costs {} {}.", world.who(power), talents(cost)));
}

pub fn interdict_prompt(world: &World, reaction: Reaction) -> String {
    format!("{} Will {} close the strait?", alarm(world, reaction), world.who(reaction.power))
}

pub fn interdict_label(world: &World, squadron: &Squadron, closes: bool) -> Label {
    match closes {
        true => Label::new("close the strait").detail(format!(
            "with {}; the invasion ends, unless the invader's ships attack it and win",
            squadron_name(world, squadron)
        )),
        false => Label::idle("leave it open").detail("no ship is risked, and the army crosses"),
    }
}

pub fn closes_strait(world: &World, table: &mut Table, power: PowerId) {
    table.tell(rule::INTERDICT, || format!("{} ships move to close the strait.", world.who(power).possessive()));
}

pub fn cannot_cross(world: &World, table: &mut Table, invasion: &Invasion) {
    table.tell(rule::INTERDICT, || {
        let origin = world.setup.region(invasion.origin);
        format!("{} cannot cross, and the army goes no farther than {origin}.", leader_name(world, invasion.leader))
    });
}

pub fn support_prompt(world: &World, reaction: Reaction) -> String {
    let leader = leader_name(world, reaction.invasion.leader);
    let target = world.setup.region(reaction.invasion.target);
    format!("{leader} lays siege in {target}. Will {} support a port by sea?", world.who(reaction.power))
}

pub fn support_label(world: &World, cities: &[PlaceId], support: Option<Support>) -> Label {
    let Some(Support { sea, squadron }) = support else {
        return Label::idle("done").detail("send no more ships; a port with no support falls to one good die");
    };
    let ports = || sea_reactions::ports_on(world.setup, cities, sea);
    let aliases = ports().map(|city| place_name(world, city).to_owned()).collect();
    let ship = squadron_name(world, &world.own.squadrons[squadron]);
    let detail = format!(
        "it then takes two good dice to take {}; the invader may attack {ship}",
        place_names(world.setup, ports())
    );
    Label { aliases, ..sea_label(world, sea) }.after("support from").detail(detail)
}

pub fn supports(world: &World, table: &mut Table, power: PowerId, cities: &[PlaceId], sea: SeaId) {
    table.tell(rule::SEA_SUPPORT, || {
        let ports = place_names(world.setup, sea_reactions::ports_on(world.setup, cities, sea));
        format!("{} {ports} from the sea.", world.who(power).does("support"))
    });
}
