//! Fortune's own sentences and tables. A card's news is in the card.

use indexmap::IndexMap;

use super::events::{Each, HouseEvent, UNNAMED};
use super::held::HeldEdge;
use super::play::Occasion;
use super::script::{BattleEffect, Gamble, Script};
use super::values::{Need, Times};
use super::when::{Target, When};
use super::wording::{self, Names};
use super::{State, World};
use crate::engine::Tabulation;
use crate::model::words::{self, Who};
use crate::model::{ArmyId, BattleKey, Board, Calendar, Character, Pace, Points, PowerId, Setup, Side, Unit};

const THE_CARD: &str = " the card ";

pub fn dealt(setup: &Setup, power: PowerId, card: &str) -> String {
    format!("{}{THE_CARD}{}", setup.who(power).does("draw"), words::quoted(card))
}

/// Whether a line of working is one that [`dealt`] wrote.
pub fn tells_of_a_draw(line: &str) -> bool {
    line.contains(THE_CARD)
}

pub fn chooses(world: &World, occasion: Occasion, at: usize) -> String {
    let option = occasion.script.choices.get_index(at).map_or("", |(name, _)| name);
    format!("{} {}.", world.setup.who(occasion.target.power).does("choose"), words::quoted(option))
}

pub fn gamble_die(world: &World, occasion: Occasion, gamble: &Gamble) -> String {
    format!("{}, for {} (needs {})", occasion.name, world.setup.who(occasion.target.power), gamble.on)
}

pub fn die_is_cast(name: &str, die: i32, need: Need) -> String {
    format!("The die for {} shows {die}, and needed {need}.", words::quoted(name))
}

/// "“India stirs”", or "a house rule".
fn bare_name(event: &HouseEvent) -> String {
    if &*event.name == UNNAMED { "a house rule".to_owned() } else { words::quoted(&event.name) }
}

fn event_name(setup: &Setup, event: &HouseEvent) -> String {
    let power = setup.events[event.id].power.map(|power| format!(" for {}", setup.who(power)));
    bare_name(event) + &power.unwrap_or_default()
}

pub fn event_die(setup: &Setup, event: &HouseEvent, need: Need) -> String {
    format!("{} (happens on {need})", event_name(setup, event))
}

pub fn event_is_diced(setup: &Setup, event: &HouseEvent, happens: bool) -> String {
    let name = event_name(setup, event);
    if happens { format!("The die brings about {name}.") } else { format!("Nothing comes of {name} this turn.") }
}

/// When and how often each happens, for `check`. Those that differ only in their power are told together.
pub fn events_in_words(setup: &Setup, events: &[HouseEvent]) -> Vec<String> {
    let mut alike = IndexMap::<_, Vec<PowerId>>::new();
    for event in events {
        let power = setup.events[event.id].power;
        alike.entry((bare_name(event), timing(&setup.calendar, event), power.is_some())).or_default().extend(power);
    }
    let sentence = |((name, timing, _), powers): ((String, String, bool), Vec<PowerId>)| {
        let whom = match powers.len() {
            0 => String::new(),
            1..=3 => format!(" for {}", words::list(powers.iter().map(|&power| setup.who(power)))),
            many => format!(" for each of {many} powers"),
        };
        words::capitalised(&format!("{name}{whom}: {timing}."))
    };
    alike.into_iter().map(sentence).collect()
}

fn timing(calendar: &Calendar, event: &HouseEvent) -> String {
    let Script { from, until, ref when, .. } = event.script;
    let first = from.map_or(1, |from| from.first_turn(calendar));
    let is_one_try = until.is_some_and(|until| until.last_turn(calendar) == first);
    let each = match event.each.season().filter(|_| calendar.pace == Pace::Seasons) {
        Some(season) if event.each != Each::Year => season.name(),
        Some(_) => "year",
        None => "turn",
    };
    let [from, until] = [("from", from), ("to", until)]
        .map(|(word, moment)| moment.map(|moment| format!(" {word} {moment}")).unwrap_or_default());
    let times = match event.times() {
        Times::AtMost(1) => "until it has happened once".to_owned(),
        Times::AtMost(times) => format!("until it has happened {times} times"),
        Times::Always => "however often it has happened".to_owned(),
    };
    let parts = [
        Some(if is_one_try { format!("in {}", calendar.span(first)) } else { format!("each {each}{from}{until}") }),
        (*when != When::default()).then(|| "if its conditions hold".to_owned()),
        event.on.map(|need| format!("on {need}")),
        (!is_one_try).then_some(times),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub fn share_of_taxes(per_cent: i32, taxes: Points) -> String {
    format!("{}% of taxes of {taxes}", per_cent.abs())
}

pub fn gold_changes(who: Who, gold: Points, owed: Points) -> String {
    match owed {
        _ if gold > 0 => format!("{} {gold} gold.", who.does("gain")),
        0 => format!("{} {} gold.", who.does("pay"), -gold),
        _ if owed == -gold => format!("{} {owed} gold, from the next that comes in.", who.does("owe")),
        _ => format!("{} {} gold, and {} {owed} more.", who.does("pay"), -gold - owed, who.verb("owe")),
    }
}

pub fn share_of_army(per_cent: i32, size: i64, noun: &str) -> String {
    format!("{}% of {}", per_cent.abs(), words::count(size, noun))
}

pub enum Troops {
    Points(Points),
    Units(Vec<Unit>),
}

pub fn troops_change(world: &World, army: ArmyId, is_gain: bool, troops: &Troops) -> String {
    let army = world.board.army(army);
    let target = Target { power: army.power(), region: army.region, army: Some(army.id), rival: None };
    let troops = match troops {
        Troops::Points(points) => words::count(*points, "point"),
        Troops::Units(units) => world.setup.units_in_brief(units.iter().copied()),
    };
    format!("{} {} {troops}.", Names::of(world, target).army, if is_gain { "gains" } else { "loses" })
}

/// The rule for the table, for troops that are gained or lost for one battle. It needs no more figures, and no fewer.
pub fn troops_rule(per_cent: i32) -> String {
    let whose = if per_cent < 0 { "{our}" } else { "the army's" };
    let share = format!("{}% of {whose} units, and at least one,", per_cent.abs());
    match per_cent {
        ..0 => format!(
            "{{them name}} {share} as under strength. Each rolls twice in its first combat, and takes the worse."
        ),
        _ => format!("{{us name}} {share} as over strength. Each may roll again in its first combat."),
    }
}

pub fn takes_service(setup: &Setup, newcomer: &Character) -> String {
    format!("{} takes service with {}.", newcomer.name, setup.who(newcomer.power))
}

pub fn secedes(setup: &Setup, target: Target, rival: PowerId) -> String {
    format!("{} passes from {} to {}.", setup.region(target.region), setup.who(target.power), setup.who(rival))
}

pub fn kind_of_edge(effect: &BattleEffect) -> &'static str {
    match effect.edge.0 {
        ..0 => "a handicap",
        0 => "a special rule",
        _ => "an edge",
    }
}

pub fn battle_awaited(effect: &BattleEffect) -> &'static str {
    match effect.we_are {
        None => "battle",
        Some(Side::Attacker) => "attack",
        Some(Side::Defender) => "defence",
    }
}

pub fn edge_is_held(setup: &Setup, power: PowerId, effect: &BattleEffect) -> String {
    format!("That gives {} {} in the next {}.", setup.who(power), kind_of_edge(effect), battle_awaited(effect))
}

pub fn edge_tells(setup: &Setup, held: &HeldEdge, battle: BattleKey) -> String {
    let has = setup.who(held.power).does("have");
    format!("{has} {} in the {}, from {}.", kind_of_edge(&held.effect), battle.title(setup), words::quoted(&held.name))
}

pub fn tables(setup: &Setup, board: &Board, own: &State) -> Vec<Tabulation> {
    let edge = |held: &HeldEdge| {
        let who = setup.who(held.power);
        let rule = wording::rule_in_advance(&held.effect.rule, who);
        let awaits = match held.battle.filter(|&key| board.battle(key).is_some()) {
            Some(key) => key.title(setup),
            None => format!("next {}, by {}", battle_awaited(&held.effect), setup.calendar.span(held.until)),
        };
        [who.name.to_owned(), held.name.to_string(), awaits, rule, format!("{:+}", held.effect.edge.0)]
    };
    let edges = Tabulation::new("Fortune in hand", ["Power", "From", "For its", "On the table", "If diced"]);
    let edges = edges.rows(own.edges.iter().map(edge));
    let debts =
        own.debts.iter().map(|it| [setup.powers[it.power].name.clone(), it.name.to_string(), it.gold.to_string()]);
    let debts = Tabulation::private("Gold owed", ["Power", "For", "Gold"]).rows(debts);
    let edges =
        edges.note("If a battle is diced, each point between the two sides keeps 15% of the worse-placed out of it.");
    [edges, debts].into_iter().filter(|table| !table.rows.is_empty()).collect()
}
