//! Spending gold as a season opens.

use super::armies::order_in_words;
use crate::engine::{Label, Table};
use crate::model::{ArmyId, Points, PowerId};
use crate::rules::dies_martis::forces::{SMALLEST_ARMY, SMALLEST_FORCE, room};
use crate::rules::dies_martis::levy::{self, Levy};
use crate::rules::dies_martis::{World, capitals, rule, standing_orders};

pub fn levy_prompt(world: &World, power: PowerId) -> String {
    let who = world.who(power);
    match world.board.treasury(power) {
        ..SMALLEST_FORCE => format!("The season opens. Will {who} recall any army from its standing order?"),
        gold => format!("{} {gold} gold as the season opens. What is to be done?", who.does("have")),
    }
}

pub fn levy_label(world: &World, power: PowerId, levy: Levy) -> Label {
    let setup = world.setup;
    let each = world.rules.settings.legion_points.0;
    let capital = capitals::of(world, power).map_or("", |capital| setup.region(capital));
    let for_army = |verb: &str, army: ArmyId| Label::new(format!("{verb} {}", world.board.army(army).name()));
    let room = |army: ArmyId| room(world.board.army(army));
    match levy {
        Levy::Done => Label { aliases: vec!["done".to_owned()], ..Label::idle("carry on") }
            .detail(format!("keeps {} gold for later", world.board.treasury(power))),
        Levy::AllAtOnce => Label::new("spend it all").detail(full_levy_in_words(world, power, capital)),
        Levy::Troops(None) => Label::new("raise a new force")
            .detail(format!("in {capital}; you say how many points, from 250, at 1 gold each")),
        Levy::Legions(None) => {
            Label::new("raise legions").detail(format!("as a new force in {capital}, at {each} gold each"))
        }
        Levy::Troops(Some(army)) => for_army("raise troops for", army)
            .detail(format!("you say how many points, at 1 gold each; it has room for {}", room(army))),
        Levy::Legions(Some(army)) => for_army("raise legions for", army)
            .detail(format!("you say how many, at {each} gold each; it has room for {} points", room(army))),
        Levy::Recall(army) => {
            let order = standing_orders::of(world, army).map(|order| order_in_words(setup, order)).unwrap_or_default();
            for_army("recall", army).detail(format!("ends its order to {order}, so that you can give another"))
        }
    }
}

fn full_levy_in_words(world: &World, power: PowerId, capital: &str) -> String {
    let part = |(army, points): (Option<ArmyId>, Points)| match army.map(|army| world.board.army(army)) {
        Some(army) => format!("{points} points for {}, making {}", army.called(), army.points() + points),
        None if points < SMALLEST_ARMY => format!("a new force of {points} points in {capital}, too few to fight yet"),
        None => format!("a new army of {points} points in {capital}"),
    };
    levy::full_levy(world, power).into_iter().map(part).collect::<Vec<_>>().join("; ")
}

pub fn points_raised_prompt(world: &World, power: PowerId) -> String {
    let who = world.who(power);
    format!("How many points {} {who} raise, at 1 gold each?", who.verb("do"))
}

pub fn legions_raised_prompt(world: &World, power: PowerId, each: Points) -> String {
    let who = world.who(power);
    format!("How many legions {} {who} raise, at {each} gold each?", who.verb("do"))
}

pub fn raises(world: &World, table: &mut Table, id: ArmyId, is_new: bool, troops: &dyn Fn() -> String) {
    let force = world.board.army(id);
    table.confide(force.power(), rule::LEVIES, || {
        let joint = if is_new { "as" } else { "for" };
        let place = world.setup.region(force.region);
        format!("{} {} in {place} {joint} {}.", world.who(force.power()).does("raise"), troops(), force.called())
    });
}
