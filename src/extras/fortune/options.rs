//! A choice as it is put to a person: what each option does, costs and risks, in this campaign's own numbers.

use super::play::{Occasion, share_of_taxes};
use super::script::{BattleEffect, Effects, GeneralEffect};
use super::troops::{self, TroopChange};
use super::when::Target;
use super::wording::{self, Names};
use super::{World, generals, story};
use crate::engine::Label;
use crate::model::{Changes, PowerId, words};

pub fn prompt(world: &World, occasion: Occasion) -> String {
    let who = world.setup.who(occasion.target.power);
    format!("{}: what {} {who} do?", occasion.name, who.verb("do"))
}

pub fn note(world: &World, occasion: Occasion) -> String {
    let news = occasion.script.course.effects.news.as_ref();
    news.map(|news| Names::of(world, occasion.target).fill(news)).unwrap_or_default()
}

pub fn label(world: &World, occasion: Occasion, at: usize) -> Label {
    let (name, course) = occasion.script.choices.get_index(at).expect("an option is a place in the script");
    let target = occasion.target;
    let mut parts = clauses(world, target, &course.effects);
    if let Some(gamble) = &course.gamble {
        let [then, otherwise] = [&gamble.then, &gamble.otherwise].map(|effects| clauses(world, target, effects));
        let chance = gamble.on.per_cent();
        parts.extend((!then.is_empty()).then(|| format!("{chance}% chance: {}", then.join(", and "))));
        parts
            .extend((!otherwise.is_empty()).then(|| format!("{}% chance: {}", 100 - chance, otherwise.join(", and "))));
    }
    let detail = if parts.is_empty() { "nothing is gained or lost".to_owned() } else { parts.join("; ") };
    let is_grave = |effects: &Effects| effects.region.is_some() || !effects.changes.war.is_empty();
    Label::new(name).detail(detail).grave(course.all_effects().any(is_grave))
}

fn clauses(world: &World, target: Target, effects: &Effects) -> Vec<String> {
    let names = Names::of(world, target);
    let general = |effect| match effect {
        GeneralEffect::Dies => format!("{} dies", names.general),
        GeneralEffect::JoinsUs => format!("{} a new general", names.us.does("gain")),
        GeneralEffect::JoinsThem => format!("{} a new general", names.them.does("gain")),
        GeneralEffect::IsLaidUp => format!("{} is laid up", names.general),
        GeneralEffect::ChangesSides => format!("{} goes over to {}", names.general, names.them),
    };
    let clauses = [
        gold(world, target.power, effects),
        (effects.troops.0 != 0).then(|| troops(world, target, &names, effects.troops.0)),
        effects.battle.as_ref().map(|effect| battle(&names, effect)),
        effects.general.filter(|_| generals::of(world, target).is_some()).map(general),
        effects.region.map(|_| format!("{} goes over to {}", names.region, names.them)),
    ];
    clauses.into_iter().flatten().chain(changes(world, &names, &effects.changes)).collect()
}

fn gold(world: &World, power: PowerId, effects: &Effects) -> Option<String> {
    let gold = effects.changes.gold + share_of_taxes(world, power, effects.taxes.0);
    match world.board.treasury(power) + gold {
        _ if gold == 0 => None,
        _ if gold > 0 => Some(format!("brings {gold} gold")),
        0.. => Some(format!("costs {} gold", -gold)),
        _ => Some(format!("costs {} gold, out of the next that comes in", -gold)),
    }
}

fn troops(world: &World, target: Target, names: &Names, per_cent: i32) -> String {
    let (verb, over) = if per_cent > 0 { ("gains", "over") } else { ("loses", "under") };
    match troops::reckon(world, target, per_cent) {
        TroopChange::Points(_, points) => format!("{} {verb} {}", names.army, words::count(points.abs(), "point")),
        TroopChange::Units(_, units) => format!("{} {verb} {}", names.army, words::count(units.abs(), "unit")),
        TroopChange::NextBattle(_) => {
            format!("{}% of the units fight {over} strength in the next battle", per_cent.abs())
        }
    }
}

fn battle(names: &Names, effect: &BattleEffect) -> String {
    let rule = wording::rule_in_advance(&effect.rule, names.us);
    format!("{} in the next {}: “{rule}”", story::kind_of_edge(effect), story::battle_awaited(effect))
}

fn changes(world: &World, names: &Names, changes: &Changes) -> impl Iterator<Item = String> + use<> {
    let setup = world.setup;
    let with = |state: &str, others: &[PowerId]| {
        let list = words::list(others.iter().map(|&other| setup.who(other)));
        (!others.is_empty()).then(|| format!("{state} with {list}"))
    };
    let gains = || format!("{} {}", names.us.does("gain"), setup.regions(changes.gains.iter().copied()));
    let stance =
        |active| if active { names.us.does("take") + " the field" } else { names.us.does("attack") + " no more" };
    let clauses = [
        changes.dies.map(|leader| format!("{} dies", world.board.leaders[leader].name)),
        changes.leader.map(|leader| format!("{} takes command", world.board.leaders[leader].name)),
        (!changes.gains.is_empty()).then(gains),
        changes.active.map(stance),
        with("war", &changes.war),
        with("peace", &changes.peace),
    ];
    clauses.into_iter().flatten()
}
