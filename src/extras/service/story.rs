//! The sentences of service records.

use std::collections::BTreeMap;

use super::rule;
use crate::engine::{Table, Weight};
use crate::model::{Battle, BattleResult, Honour, Id, PowerId, Regiment, Setup, Side, words};

/// A unit with no name of its own is missed only after so many battles.
const LONG_SERVICE: u32 = 6;
const NAMED_SERVICE: u32 = 3;

pub fn crushing_victory(
    setup: &Setup,
    table: &mut Table,
    battle: &Battle,
    result: &BattleResult,
    winner: Side,
    honour: Honour,
) {
    for side in [winner.other(), winner] {
        let who = setup.who(battle.key.powers[side]);
        table
            .working(|| format!("{} losses are {}%", who.possessive(), result.share_lost(setup, &battle.forces, side)));
    }
    table.tell_as(Weight::Detail, rule::HONOURS, || {
        let whose = setup.who(battle.key.powers[winner]).possessive();
        format!("The victory is crushing, and {whose} units gain the honour {}.", honour.in_words(setup))
    });
}

pub fn distinguished(setup: &Setup, table: &mut Table, battle: &Battle, regiment: &Regiment) {
    table.tell(rule::DISTINCTION, || {
        let who = setup.who(regiment.power);
        let unit = regiment.called(setup);
        match (regiment.distinctions, (battle.key.turn as usize + battle.key.region.index()) % 2) {
            (2.., _) => format!("Once again no troops do more for {who} than {unit}."),
            (_, 0) => format!("No troops do more for {who} than {unit}."),
            _ => format!("{} the day's best work to {unit}.", who.does("owe")),
        }
    });
}

pub fn destroyed(setup: &Setup, table: &mut Table, ended: &[Regiment]) {
    for (power, missed) in missed(ended) {
        table.tell(rule::RECORDS, || farewell(setup, power, &missed));
    }
}

/// Away from a battle, it tells of a power's strength.
pub fn disbanded(setup: &Setup, table: &mut Table, ended: &[Regiment]) {
    for (power, missed) in missed(ended) {
        table.working(|| "Sent home, disbanded or lost away from a battle: this turn's ledger says which".to_owned());
        table.confide(power, rule::RECORDS, || farewell(setup, power, &missed));
    }
}

/// Those worth a sentence, power by power.
fn missed(ended: &[Regiment]) -> BTreeMap<PowerId, Vec<&Regiment>> {
    let is_famous = |regiment: &&Regiment| {
        let long_enough = if regiment.title.is_some() { NAMED_SERVICE } else { LONG_SERVICE };
        regiment.renamed.is_some() || regiment.distinctions + regiment.promotions > 0 || regiment.battles >= long_enough
    };
    let mut by_power = BTreeMap::<_, Vec<_>>::new();
    ended.iter().filter(is_famous).for_each(|regiment| by_power.entry(regiment.power).or_default().push(regiment));
    by_power
}

fn farewell(setup: &Setup, power: PowerId, missed: &[&Regiment]) -> String {
    const MOST_NAMED: usize = 3;
    let others = missed.len().saturating_sub(MOST_NAMED);
    let names = missed.iter().take(MOST_NAMED).map(|regiment| regiment.called(setup));
    let units = words::list(names.chain((others > 0).then(|| words::count(others, "other old unit"))));
    let battles = missed[0].battles;
    let service = match missed.iter().all(|regiment| regiment.battles == battles) && battles > 0 {
        true => format!(", after {}", words::count(battles, "battle")),
        false => String::new(),
    };
    format!("{} seen the last of {units}{service}.", setup.who(power).does("have"))
}
