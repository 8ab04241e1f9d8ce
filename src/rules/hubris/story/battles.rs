//! A battle's cause, its dice and what follows it on land.

use super::names::{leader_name, unit_names};
use crate::engine::{Label, Table};
use crate::model::{Battle, LeaderId, PowerId, RegionId, Setup, Side, Sides, Situation, Unit, words};
use crate::rules::hubris::battle::{Fight, Fighter, defenders_strike_first};
use crate::rules::hubris::{World, rule};

pub fn cause_of_battle<'a>(world: &World<'a>, battle: &Battle) -> impl Fn() -> String + use<'a> {
    let foe = world.who(battle.key.powers.defender);
    let place = world.setup.region(battle.key.region);
    let ground = if defenders_strike_first(battle) { " The rough country favours the defence." } else { "" };
    let names =
        Sides::from_fn(|side| battle.forces[side].leader.map(|leader| world.board.leaders[leader].name.clone()));
    move || {
        let invader = names.attacker.as_deref().unwrap_or_default();
        let stands = match &names.defender {
            Some(name) => format!("{name} gives battle"),
            None => format!("with no leader, {} troops give battle", foe.possessive()),
        };
        format!("{stands} to {invader}, and the fate of {place} hangs on it.{ground}")
    }
}

/// What a fighter with no name is called, and what hits do to one.
pub struct FightWords {
    unit: &'static str,
    fate: &'static str,
}

impl FightWords {
    pub const SEA_BATTLE: Self = Self { unit: "squadron", fate: "sunk" };

    pub fn of(battle: &Battle) -> Self {
        Self { unit: if battle.key.situation == Situation::Sea { "squadron" } else { "command" }, fate: "Routed" }
    }
}

fn fighter_name(fight: &Fight, unit: Fighter) -> String {
    let elite = if unit.class.is_elite() { "Elite " } else { "" };
    match unit.kind {
        Some(kind) => fight.setup.kinds[kind].name.clone(),
        None if unit.class.is_legion() => format!("{elite}Legion"),
        None => format!("{elite}{}", fight.words.unit),
    }
}

pub fn rolls_for_commands(setup: &Setup, table: &mut Table, power: PowerId, commands: u32) {
    table.working(|| format!("{} {}", setup.who(power).does("roll"), words::count(commands, "time")));
}

pub fn defenders_go_first(table: &mut Table) {
    table.working(|| "In Rough Terrain the defenders strike first".to_owned());
}

pub fn battle_die(fight: &Fight, side: Side, unit: Fighter) -> String {
    let whose = fight.setup.who(fight.powers[side]).possessive();
    let needs = unit.class.needs(fight.ratings[side]);
    let double = if unit.class.is_legion() { "every hit counts twice" } else { "a 1 hits twice" };
    format!("{whose} {} (hits on {needs} or less; {double})", fighter_name(fight, unit))
}

pub fn hits_prompt(fight: &Fight, side: Side, hits: u32) -> String {
    let has = fight.setup.who(fight.powers[side]).does("have");
    format!("{has} {} to take. Which unit is {}?", words::count(hits, "hit"), fight.words.fate)
}

pub fn hits_label(fight: &Fight, unit: Fighter) -> Label {
    Label::new(fighter_name(fight, unit)).detail(format!("uses up {}", words::count(unit.class.toughness(), "hit")))
}

pub fn takes_hits(fight: &Fight, table: &mut Table, side: Side, hits: u32, routed: &[Fighter]) {
    table.working(|| {
        let names = words::list(routed.iter().map(|&unit| fighter_name(fight, unit)));
        let fate = if routed.is_empty() { String::new() } else { format!(": {names} {}", fight.words.fate) };
        format!("{} {}{fate}", fight.setup.who(fight.powers[side]).does("take"), words::count(hits, "hit"))
    });
}

pub fn undecisive(world: &World, table: &mut Table, region: RegionId) {
    table.tell(rule::UNDECISIVE, || {
        format!("Both armies rally and stay in {}, and the invasion goes no farther.", world.setup.region(region))
    });
}

pub fn pursuit(world: &World, table: &mut Table, dispersed: &[Unit]) {
    if !dispersed.is_empty() {
        table.tell(rule::DISPERSAL, || {
            format!(
                "The pursuit scatters {} for the rest of the turn.",
                unit_names(world.setup, dispersed.iter().copied())
            )
        });
    }
}

pub fn victors_rally(world: &World, table: &mut Table, power: PowerId, routed: &[Unit]) {
    if !routed.is_empty() {
        table.tell(rule::DISPERSAL, || {
            format!("{} broken units rally after the victory.", world.who(power).possessive())
        });
    }
}

pub fn army_name(world: &World, power: PowerId) -> String {
    format!("{} army", world.who(power).possessive())
}

pub fn retreats(world: &World, table: &mut Table, power: PowerId, to: RegionId) {
    table.tell(rule::DISPERSAL, || format!("{} retreats to {}.", army_name(world, power), world.setup.region(to)));
}

pub fn cannot_retreat(world: &World, table: &mut Table, power: PowerId) {
    table.tell(rule::DISPERSAL, || {
        format!("With nowhere to retreat to, the rest of {} melts away.", army_name(world, power))
    });
}

pub fn abandons_train(world: &World, table: &mut Table, power: PowerId, train: &[Unit]) {
    table.tell(rule::NO_LEADER, || {
        let train = unit_names(world.setup, train.iter().copied());
        format!("With no troops to guard it, {} {train}.", world.who(power).does("abandon"))
    });
}

pub fn renown_changes(world: &World, table: &mut Table, winner: Option<LeaderId>, loser: Option<LeaderId>, stake: i32) {
    if winner.or(loser).is_some() {
        table.tell(rule::RENOWN, || {
            let change = |(leader, verb): (Option<LeaderId>, &str)| {
                Some(format!("{} {verb} {stake} Renown", leader_name(world, leader?)))
            };
            [(winner, "gains"), (loser, "loses")].into_iter().filter_map(change).collect::<Vec<_>>().join(", and ")
                + "."
        });
    }
}
