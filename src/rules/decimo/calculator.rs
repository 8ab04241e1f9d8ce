//! `calc decimo`: the strength sum for any typed army, and its chances against another.

use std::ops::RangeInclusive;

use serde_json::json;

use super::story;
use super::strength::{BattleRules, Combatant, Matchup, Scaling, Sum};
use super::tables::{Ground, Position};
use crate::engine::{Arguments, Calculation, Calculator, Parameter, Tabulation, read_flag};
use crate::model::words::Who;
use crate::model::{Outcome, Period, Points, Refusal, Side, Sides, name, notation, sum, words};

const fn optional(name: &'static str, value: &'static str, help: &'static str) -> Parameter {
    Parameter { name, value: Some(value), required: false, help }
}

pub const CALCULATOR: Calculator = Calculator {
    about: "An army's strength by the DECIMO tables, and its chances against another",
    parameters: &[
        Parameter { required: true, ..optional("army", "LIST", "The army, such as \"6xPk, 2xKn, 4xPs\"") },
        optional("ground", "GROUND", "open, hilly or wooded [default: open]"),
        optional("position", "POSITION", "weak, good, strong or very-strong [default: good]"),
        optional("morale", "1..5", "The army's morale [default: 3]"),
        optional("leader", "POINTS", "Its leader's points of fame [default: 0]"),
        optional("against", "LIST", "An army for it to attack, which adds the ratio and the odds"),
        optional("against-position", "POSITION", "That army's position [default: good]"),
        optional("against-morale", "1..5", "That army's morale [default: 3]"),
        optional("against-leader", "POINTS", "That army's leader's points of fame [default: 0]"),
        Parameter {
            name: "unit-floor",
            value: None,
            required: false,
            help: "Value no unit below a horde, whatever the ground (not a published rule)",
        },
    ],
    run,
};

/// The flags for a side's army, position, morale and leader.
const FLAGS: Sides<[&str; 4]> = Sides {
    attacker: ["army", "position", "morale", "leader"],
    defender: ["against", "against-position", "against-morale", "against-leader"],
};

struct Entrant {
    sum: Sum,
    position: Position,
    fame: i32,
}

fn run(arguments: &Arguments) -> Result<Calculation, Refusal> {
    let battle_rules = BattleRules { unit_floor: arguments.contains_key("unit-floor"), ..BattleRules::default() };
    let grounds = Ground::ALL.map(|ground| (ground, ground.name()));
    let ground = flag(arguments, "ground", Ground::Open, |typed| name::find(typed, "a kind of ground", grounds))?;
    let army = entrant(&battle_rules, arguments, Side::Attacker, ground)?;
    let attacker = battle_rules.strength(&army.sum, army.position);
    let mut tables = vec![tabulate(&battle_rules, "The army", &army)];
    if !arguments.contains_key("against") {
        return match FLAGS.defender.iter().find(|flag| arguments.contains_key(*flag)) {
            Some(flag) => Err(Refusal::new(format!("--{flag} describes an enemy, but none is given."))
                .hint("Add --against and its army list.")),
            None => Ok(Calculation { tables, json: json!({ "strength": attacker }) }),
        };
    }
    let enemy = entrant(&battle_rules, arguments, Side::Defender, ground)?;
    let defender = battle_rules.strength(&enemy.sum, enemy.position);
    let matchup = battle_rules.matchup(Sides { attacker, defender });
    tables.extend([tabulate(&battle_rules, "The enemy", &enemy), faces(&matchup), chances(&matchup)]);
    let odds: serde_json::Map<_, _> =
        OUTCOMES.iter().map(|&(outcome, field, _)| (field.to_owned(), chance(&matchup, outcome).into())).collect();
    let json =
        json!({ "strength": attacker, "against": defender, "ratio": attacker as f64 / defender as f64, "odds": odds });
    Ok(Calculation { tables, json })
}

fn flag<T>(
    arguments: &Arguments,
    flag: &str,
    default: T,
    read: impl FnOnce(&str) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    Ok(read_flag(arguments, flag, read)?.unwrap_or(default))
}

fn entrant(battle_rules: &BattleRules, arguments: &Arguments, side: Side, ground: Ground) -> Result<Entrant, Refusal> {
    let [army, position, morale, leader] = FLAGS[side];
    let number = |name: &str, default: Points, range: RangeInclusive<Points>| {
        flag(arguments, name, default, |typed| sum::read_within(typed, &range))
    };
    let troops = flag(arguments, army, Vec::new(), |typed| {
        let troops = notation::read(typed)?.troops();
        match troops.iter().find(|(troop, _)| !troop.is_fielded()) {
            Some((troop, _)) => Err(Refusal::new(format!("A {} has no value in a land battle.", troop.words()))
                .hint("Leave it out of the list.")),
            None => Ok(troops),
        }
    })?;
    let positions = Position::ALL.map(|position| (position, position.name()));
    let position = flag(arguments, position, Position::Good, |typed| name::find(typed, "a position", positions))?;
    let morale = number(morale, 3, 1..=5)? as u8;
    let fame = number(leader, 0, 0..=1000)? as i32;
    let combatant = Combatant::new(troops, morale, battle_rules.tables.leader_morale(fame));
    Ok(Entrant { sum: battle_rules.sum(combatant, ground, Scaling::NONE), position, fame })
}

fn tabulate(battle_rules: &BattleRules, title: &str, &Entrant { sum, position, fame }: &Entrant) -> Tabulation {
    let points = battle_rules.tables.position_points(position);
    let renown = battle_rules.tables.renown.at(fame);
    let row = |what: &str, working: String, points: String| [what.to_owned(), working, points];
    story::sum_table(battle_rules, Period::ancient(), format!("{title}, on {} ground", sum.ground.name()), &sum).rows([
        row("Position", position.name().to_owned(), points.to_string()),
        row("Morale", format!("× {}", sum.combatant.morale), String::new()),
        row("Leader", format!("× {} ({}, with {fame} points)", sum.combatant.leader, renown.name()), String::new()),
        row("Strength", story::formula(&sum, points), sum.strength(points).to_string()),
    ])
}

/// Each with its JSON field and its name.
const OUTCOMES: [(Outcome, &str, &str); 4] = [
    (Outcome::Won(Side::Attacker), "attacker", "The army wins"),
    (Outcome::Draw, "draw", "A draw"),
    (Outcome::CalledOff, "bad_weather", "Bad weather"),
    (Outcome::Won(Side::Defender), "defender", "The enemy wins"),
];

fn chance(matchup: &Matchup, outcome: Outcome) -> f64 {
    f64::from(matchup.faces(outcome)) / 8.0
}

fn faces(matchup: &Matchup) -> Tabulation {
    let names = Sides { attacker: "the army", defender: "the enemy" };
    let [stronger, weaker] =
        [matchup.stronger, matchup.stronger.other()].map(|side| Who { name: names[side], plural: false });
    let cells = (1..).zip(matchup.band.value.0);
    Tabulation::new(format!("The ratio is {} for {stronger}", story::ratio(matchup)), ["D8", "Cell", "Meaning"])
        .rows(cells.map(|(face, cell): (u8, _)| {
            [face.to_string(), cell.to_string(), words::capitalised(&cell.between(stronger, weaker))]
        }))
        .note(format!("This is row {} of the result table, which is ours and not the author's.", matchup.band.heading))
}

fn chances(matchup: &Matchup) -> Tabulation {
    Tabulation::new("The odds", ["Outcome", "Chance"])
        .rows(OUTCOMES.map(|(outcome, _, name)| [name.to_owned(), format!("{:.1}%", 100.0 * chance(matchup, outcome))]))
}
