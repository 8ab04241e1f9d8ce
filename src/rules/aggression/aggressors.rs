//! Who attacks this turn.

use super::attack::{self, Attack, Cause};
use super::ratings::rating;
use super::{World, story, targets};
use crate::engine::{Flow, Ranking, Subject, Table, Throw};
use crate::model::{PowerId, RegionId};

/// One that rolls under rule 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Roller {
    Power(PowerId),
    Tributary { area: RegionId, native: PowerId },
}

impl Roller {
    fn subject(self) -> Subject<'static> {
        match self {
            Self::Power(power) => Subject::Power(power),
            Self::Tributary { area, .. } => Subject::Region(area),
        }
    }

    fn power(self) -> PowerId {
        let (Self::Power(power) | Self::Tributary { native: power, .. }) = self;
        power
    }
}

// Rules follow-ups and scripted-attacks. Both are extra. Renewed attacks come first, then scripted, then rolled.
pub fn declare_attacks(world: &mut World, table: &mut Table, scripted: Vec<Attack>) -> Flow<()> {
    let follow_ups = follow_ups(world, table)?;
    for &attack in follow_ups.iter().chain(&scripted) {
        attack::declare(world, table, attack)?;
    }
    declare_rolled_attacks(world, table, &follow_ups)
}

// Rules 3 and follow-ups. Each that was rolled last turn is made even if its power has become inactive, but lapses if
// it is no longer legal. Dice put them in order.
fn follow_ups(world: &mut World, table: &mut Table) -> Flow<Vec<Attack>> {
    let mut due = std::mem::take(&mut world.own.follow_ups);
    let is_legal = |attack: &Attack| targets::can_reach(world, attack.attacker, attack.target);
    for lapsed in due.extract_if(.., |attack| !is_legal(attack)) {
        story::attack_lapses(world, table, lapsed);
    }
    Ranking::tied(due).into_order(table, |table, attack| {
        table.roll(Throw::d6("order", Subject::Power(attack.attacker), &|| story::order_die(world, attack)))
    })
}

// Rule 1: the three highest (the setting `attacks`) attack, in that order.
fn declare_rolled_attacks(world: &mut World, table: &mut Table, follow_ups: &[Attack]) -> Flow<()> {
    let mut places = world.rules.settings.attacks.0;
    let rollers = if places > 0 { rollers(world, follow_ups) } else { Vec::new() };
    let rolls = table.handful(rollers, |table, roller| roll_for_aggression(world, table, roller))?;
    story::aggression_rolled(table, &rolls);
    let mut ranking = Ranking::by_score(rolls.iter().copied());
    while places > 0
        && let Some(roller) = ranking.next(table, |table, tied| break_tie(world, table, tied))?
    {
        story::highest_roll(world, table, &rolls, roller);
        // Rules 4 and who-rolls. An attack or a revolt takes a place. One with nothing to attack leaves it to the next.
        if let Some(attack) = attack_by(world, table, roller)? {
            attack::declare(world, table, attack)?;
            places -= 1;
        } else {
            story::nothing_to_attack(world, table, roller.power());
        }
    }
    Ok(())
}

// Rules 1 and who-rolls. Every active area rolls, but a power rolls once for all its free areas.
fn rollers(world: &World, follow_ups: &[Attack]) -> Vec<Roller> {
    // Rule collapse: a power with no land does not roll, but its conquered areas do. It rolls again once one is free.
    let mut has_land = world.setup.powers.map(|_| false);
    world.board.holdings.iter().filter_map(|area| area.holder).for_each(|holder| has_land[holder] = true);
    // Rule follow-ups: a power that has a renewed attack or a counterattack does not roll.
    let has_follow_up = |power: PowerId| follow_ups.iter().any(|attack| attack.attacker == power);
    let powers = has_land.ids().filter(|&power| has_land[power] && !has_follow_up(power)).map(Roller::Power);
    // Rules 4 and who-rolls. Each tributary area goes on rolling, for itself. Only a tributary has a `subject`.
    let areas = world.board.holdings.each();
    let tributaries = areas.filter_map(|(area, holding)| Some(Roller::Tributary { area, native: holding.subject? }));
    // Rules 1 and who-rolls. Inactive powers only defend: neither they nor their conquered areas roll.
    powers.chain(tributaries).filter(|roller| world.board.active[roller.power()]).collect()
}

// Rules 1 and who-rolls. A die plus the Aggression Rating, which for a tributary is its native power's.
fn roll_for_aggression(world: &World, table: &mut Table, roller: Roller) -> Flow<i32> {
    let rating = [(rating(world, roller.power()), "Aggression Rating")];
    table.roll(Throw::d6("aggression", roller.subject(), &|| story::aggression_die(world, roller)).plus(&rating))
}

// Rules 1 and who-rolls. Those tied roll a plain die until they are split, in `Ranking::next` (src/engine/ranking.rs).
fn break_tie(world: &World, table: &mut Table, roller: Roller) -> Flow<i32> {
    table.roll(Throw::d6("tie", roller.subject(), &|| story::aggression_tie_die(world, roller)))
}

// Rule 4: a tributary among the highest revolts, where a power would attack.
fn attack_by(world: &World, table: &mut Table, roller: Roller) -> Flow<Option<Attack>> {
    Ok(match roller {
        Roller::Tributary { area, native } => Some(Attack::new(native, area, Cause::Revolt)),
        Roller::Power(power) => targets::pick(world, table, power)?.map(|area| Attack::new(power, area, Cause::Rolled)),
    })
}
