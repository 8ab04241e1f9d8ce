//! The question of which army gets the gold.

use crate::engine::Label;
use crate::model::{Army, PowerId, name, words};
use crate::rules::hispania::World;
use crate::rules::hispania::recruiting::{self, Buyer};
use crate::rules::hispania::spending::{Outlay, may_raise_another};

pub fn spending_prompt(world: &World, power: PowerId) -> String {
    format!(
        "{} {} gold. What is to be done before the armies move?",
        world.who(power).does("have"),
        world.board.treasury(power)
    )
}

pub fn outlay_label(world: &World, power: PowerId, outlay: Outlay) -> Label {
    let setup = world.setup;
    let board = &*world.board;
    let named = |buyer, for_an_army, for_a_new_one| match buyer {
        Buyer::Army(army) => Label::army(board.army(army)).after(for_an_army),
        Buyer::NewArmy(home) => Label::region(setup, home).after(for_a_new_one),
    };
    match outlay {
        Outlay::UsualMix(buyer) => {
            let units = recruiting::basket(world, power, buyer).filled().units;
            let gold = setup.cost(&units);
            let mix = setup.units_in_brief(units);
            let detail = match buyer {
                Buyer::Army(army) => format!("{gold} gold, making {} points: {mix}", board.army(army).points() + gold),
                Buyer::NewArmy(_) => format!("{gold} gold: {mix}"),
            };
            named(buyer, "reinforce", "raise an army in").detail(detail)
        }
        Outlay::HandPicked(buyer) => {
            let detail =
                format!("choose them yourself, for up to {} gold", recruiting::basket(world, power, buyer).room);
            named(buyer, "pick units for", "pick units for a new army in").detail(detail)
        }
        Outlay::Transfer { from, to } => {
            Label::new(format!("transfer units from {} to {}", board.army(from).name(), board.army(to).name()))
                .detail("free: you choose which")
        }
        Outlay::Done => Label::idle("done").detail(format!("spend no more, and keep {} gold", board.treasury(power))),
    }
}

pub fn outlay_refusal(world: &World, power: PowerId, typed: &str) -> Option<String> {
    let typed = name::fold(typed);
    if typed.starts_with("raise") || typed.contains("new army") {
        return Some(why_no_new_army(world, power));
    }
    if typed.starts_with("transfer") {
        return Some("Units pass only between armies in one territory, within their limits, and once a year.".into());
    }
    if typed.starts_with("buy") {
        return Some(
            "Say first which army the units are for: “pick units for” and its name, and then what to buy.".into(),
        );
    }
    let army = world.board.armies_of(power).find(|army| typed.ends_with(&name::fold(army.name())))?;
    why_no_recruits(world, army)
}

fn why_no_new_army(world: &World, power: PowerId) -> String {
    let who = world.who(power);
    let homeland = &world.rules.homelands[power];
    let gold = world.board.treasury(power);
    let armies = world.board.armies_of(power).count();
    let smallest = world.rules.smallest_army();
    let price = homeland.catalogue.least_outlay(smallest);
    if !may_raise_another(world, armies) {
        format!("{} {} already, and the rules allow no more.", who.does("have"), words::count(armies, "field army"))
    } else if gold < price {
        format!("A new army needs {smallest} points, which cost {price} gold, and {} {gold}.", who.does("have"))
    } else {
        format!("A new army can be raised only in an original home that {} still {}.", who, who.verb("hold"))
    }
}

fn why_no_recruits(world: &World, army: &Army) -> Option<String> {
    let power = army.power();
    let largest = world.rules.largest_army();
    let name = army.called();
    let who = world.who(power);
    let cheapest = world.rules.homelands[power].catalogue.cheapest();
    if !world.board.holds(power, army.region) {
        let place = world.setup.region(army.region);
        Some(format!("{name} cannot buy units in {place}, which {} not hold.", who.does("do")))
    } else if army.points() + cheapest > largest {
        Some(format!("{name} has {} points, and no army may pass {largest}.", army.points()))
    } else {
        let gold = world.board.treasury(power);
        (gold < cheapest).then(|| format!("{} {gold} gold, and the cheapest unit costs {cheapest}.", who.does("have")))
    }
}
