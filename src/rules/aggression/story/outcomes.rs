//! What comes of a battle.

use crate::engine::{Table, Weight};
use crate::model::{BattleKey, Holding, PowerId, RegionId};
use crate::rules::aggression::attack::{Attack, Cause};
use crate::rules::aggression::{World, rule};

pub fn comes_ashore(world: &World, table: &mut Table, attack: Attack) {
    table.tell(rule::AT_SEA, || {
        let place = world.setup.region(attack.target);
        format!("The way to {place} lies open, and {} ashore.", world.who(attack.attacker).does("come"))
    });
}

pub fn revolt_fails(world: &World, table: &mut Table, area: RegionId, overlord: PowerId) {
    table.tell(rule::RISINGS, || {
        let place = world.setup.region(area);
        format!("The revolt fails, and {place} remains a tributary of {}.", world.who(overlord))
    });
}

pub fn attack_drawn(world: &World, table: &mut Table, area: RegionId, defender: PowerId) {
    table.tell(rule::DRAWS, || {
        let place = world.setup.region(area);
        let overlord = world.board.holder(area).filter(|&holder| holder != defender);
        let for_whom = overlord.map(|overlord| format!(" for {}", world.who(overlord))).unwrap_or_default();
        format!("{} {place}{for_whom}, and the attack is given up.", world.who(defender).does("hold"))
    });
}

pub fn attack_beaten(world: &World, table: &mut Table, area: RegionId) {
    table.tell(rule::CONQUEST, || {
        format!("{} {}.", world.setup.region(area), world.vary(area, &["is safe", "is saved", "holds out"]))
    });
}

/// Once the area has changed hands. `before` is how it was held.
pub fn conquest(world: &World, table: &mut Table, area: RegionId, victor: PowerId, loser: PowerId, before: Holding) {
    let is_freed = world.board.holdings[area].subject.is_none();
    table.tell_as(Weight::Headline, if is_freed { rule::DEFENDERS } else { rule::CONQUEST }, || {
        let who = world.who(victor);
        let former = world.who(loser);
        let place = world.setup.region(area);
        if is_freed && who.name == place {
            format!("{place} is free of {former} again.")
        } else if is_freed {
            format!("{place} is free of {former}, and {} own again.", who.possessive())
        } else if before.subject.is_some() {
            format!("{place} now pays its tribute to {who}, not to {former}.")
        } else if former.name == place {
            format!("{place} bows to {who}, and pays tribute.")
        } else {
            format!("{} {place} from {former} as a tributary.", who.does(world.vary(area, &["take", "win", "wrest"])))
        }
    });
}

pub fn no_free_area(world: &World, table: &mut Table, power: PowerId) {
    table.tell(rule::COLLAPSE, || {
        format!("{} no free area left, and can return only by revolt.", world.who(power).does("have"))
    });
}

pub fn empire_falls(world: &World, table: &mut Table, power: PowerId, freed: &[RegionId]) {
    if !freed.is_empty() {
        table.tell_as(Weight::Headline, rule::COLLAPSE, || {
            let areas = world.setup.regions(freed.iter().copied());
            format!("{} empire falls apart, which sets {areas} free.", world.who(power).possessive())
        });
    }
}

pub fn defeat_die(world: &World, battle: BattleKey) -> String {
    let whose = world.who(battle.powers.attacker).possessive();
    let counterattack = world.who(battle.powers.defender).does("counterattack");
    format!("{whose} next move (1-2: attack again, 3-5: give up, 6: {counterattack})")
}

pub fn next_move(world: &World, table: &mut Table, beaten: Attack, follow_up: Option<Attack>) {
    table.tell(rule::CONQUEST, || {
        let attack = follow_up.unwrap_or(beaten);
        let who = world.who(attack.attacker);
        let place = world.setup.region(attack.target);
        match follow_up {
            Some(Attack { cause: Cause::Renewed, .. }) => format!("{who} will attack {place} again next turn."),
            Some(_) => format!("{who} will strike back at {place} next turn."),
            None => format!("{} up the attack on {place}.", who.does("give")),
        }
    });
}
