//! Alliances that powers make, and that lapse.

use std::collections::BTreeSet;

use super::{World, rule};
use crate::engine::{Ask, Choice, Flow, Label, NO_REASON, Subject, Table, Weight};
use crate::model::{ById, PowerId, Season, words};

// Rule pacts.
pub fn review(world: &mut World, table: &mut Table) -> Flow<()> {
    if world.setup.calendar.date(world.board.turn).season.is_some_and(|season| season != Season::Winter) {
        return Ok(());
    }
    let threats = Threats::of(world);
    let_lapse(world, table, &threats);
    let powers: Vec<PowerId> = world.board.powers_on_map().into_iter().filter(|&it| world.board.active[it]).collect();
    for (at, &one) in powers.iter().enumerate() {
        powers[at + 1..].iter().try_for_each(|&other| propose(world, table, &threats, one, other))?;
    }
    Ok(())
}

fn let_lapse(world: &mut World, table: &mut Table, threats: &Threats) {
    for (one, other) in std::mem::take(&mut world.own.pacts) {
        match (world.board.are_allied(one, other), threats.common_enemy(world, one, other)) {
            (true, Some(_)) => world.own.pacts.push((one, other)),
            (true, None) => {
                world.board.set_alliance(one, other, false);
                let both = both(world, one, other);
                table.tell(rule::PACTS, || format!("With no great enemy left in common, {both} are allies no longer."));
            }
            (false, _) => {}
        }
    }
}

fn propose(world: &mut World, table: &mut Table, threats: &Threats, one: PowerId, other: PowerId) -> Flow<()> {
    let is_taken =
        world.board.alliances().iter().any(|pair| [pair.0, pair.1].iter().any(|it| [one, other].contains(it)));
    if is_taken || world.board.at_war(one, other) {
        return Ok(());
    }
    let Some(enemy) = threats.common_enemy(world, one, other) else { return Ok(()) };
    if agrees(world, table, one, other, enemy)? && agrees(world, table, other, one, enemy)? {
        world.board.set_alliance(one, other, true);
        world.own.pacts.push((one, other));
        let text = || format!("{} ally against {}.", both(world, one, other), world.setup.who(enemy));
        table.tell_as(Weight::Headline, rule::PACTS, text);
    }
    Ok(())
}

/// Each power's larger neighbours, in the scenario's order.
struct Threats(ById<PowerId, BTreeSet<PowerId>>);

impl Threats {
    fn of(world: &World) -> Self {
        let board = &*world.board;
        let lands = || board.holdings.each().filter_map(|(region, holding)| Some((region, holding.holder?)));
        let mut sizes = world.setup.powers.map(|_| 0);
        lands().for_each(|(_, power)| sizes[power] += 1);
        let mut larger = world.setup.powers.map(|_| BTreeSet::new());
        for (region, power) in lands() {
            let neighbours = world.setup.map.linked(region).filter_map(|next| board.holder(next));
            larger[power].extend(neighbours.filter(|&neighbour| sizes[neighbour] > sizes[power]));
        }
        Self(larger)
    }

    fn common_enemy(&self, world: &World, one: PowerId, other: PowerId) -> Option<PowerId> {
        let is_enemy_of_both =
            |&enemy: &PowerId| [one, other].iter().all(|&power| world.module.are_enemies(world.board, power, enemy));
        self.0[one].intersection(&self.0[other]).copied().find(is_enemy_of_both)
    }
}

fn agrees(world: &World, table: &mut Table, power: PowerId, ally: PowerId, enemy: PowerId) -> Flow<bool> {
    let [who, ally, enemy] = [power, ally, enemy].map(|power| world.setup.who(power));
    let prompt = || words::capitalised(&format!("{} {who} ally with {ally} against {enemy}?", who.verb("do")));
    table.choose(Choice {
        ask: Ask::new(power, "alliance", Subject::Power(power), &prompt),
        options: &[false, true],
        label: &|agrees| match agrees {
            true => Label::new("ally").detail("neither may attack the other; each gives passage, and may send troops"),
            false => Label::idle("stand alone").detail("nothing changes, and you may be asked again next year"),
        },
        advice: &|agrees| i32::from(agrees).into(),
        refusal: NO_REASON,
    })
}

fn both(world: &World, one: PowerId, other: PowerId) -> String {
    format!("{} and {}", world.setup.who(one), world.setup.who(other))
}
