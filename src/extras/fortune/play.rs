//! Playing a card or an event: its news, its choice, its die and its effects.

use std::sync::Arc;

use super::held::{self, Debt};
use super::script::{BattleEffect, Course, Effects, Script};
use super::troops::{self, TroopChange};
use super::when::Target;
use super::wording::Names;
use super::{World, advice, generals, options, rule, story};
use crate::engine::{Ask, Cause, Choice, Flow, NO_REASON, Subject, Table, Throw, Weight};
use crate::model::{Points, PowerId, Rule, part_of};

/// A card or an event as it falls on one power.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    pub name: &'a Arc<str>,
    pub script: &'a Script,
    pub target: Target,
    pub is_a_card: bool,
}

/// Whether all that a course might do can be done to this target, under these rules.
pub fn is_possible(world: &World, target: Target, course: &Course) -> bool {
    course.all_effects().all(|effects| {
        let gold = effects.changes.gold;
        (effects.taxes.0 == 0 || taxes(world, target.power) > 0)
            && (gold == 0 || world.setup.means.has_gold() && world.board.treasury(target.power) + gold >= 0)
            && (target.rival.is_some() || !effects.need_a_rival())
            && (effects.region.is_none() || can_secede(world, target))
            && generals::can_bear(world, target, effects)
    })
}

/// The choices that are possible, by their places in the script.
pub fn open_choices(world: &World, target: Target, script: &Script) -> Vec<usize> {
    (0..script.choices.len()).filter(|&at| is_possible(world, target, &script.choices[at])).collect()
}

/// What a power's regions could pay at one gathering.
pub fn taxes(world: &World, power: PowerId) -> Points {
    world.setup.means.taxes.each().filter(|&(region, _)| world.board.holds(power, region)).map(|(_, tax)| tax).sum()
}

// Rule effects. At least 1, unless there are no taxes.
pub fn share_of_taxes(world: &World, power: PowerId, per_cent: i32) -> Points {
    let taxes = taxes(world, power);
    let halves = part_of(taxes, 2 * Points::from(per_cent.abs()), 100);
    ((halves + 1) / 2).max(taxes.min(1)) * Points::from(per_cent.signum())
}

// Rule generals.
fn can_secede(world: &World, Target { power, region, .. }: Target) -> bool {
    let is_occupied = world.module.armies_march && world.board.armies_in(region).next().is_some();
    world.board.holds(power, region)
        && !is_occupied
        && world.setup.powers[power].holds.first() != Some(&region)
        && world.board.regions_of(power).any(|other| other != region && world.board.holdings[other].subject.is_none())
}

impl Occasion<'_> {
    /// The names in its news are fixed as it begins, so that a general who dies of it is still named.
    pub fn play(self, world: &mut World, table: &mut Table) -> Flow<()> {
        let names = table.is_recording().then(|| Names::of(world, self.target));
        let names = names.as_ref();
        match self.script.course.effects.news.as_ref().zip(names) {
            Some((news, names)) if self.is_a_card => {
                table.quote(Weight::News, rule::CARDS, || format!("{}. {}", self.name, names.fill(news)));
            }
            Some((news, names)) => table.quote(Weight::Headline, rule::EVENTS, || names.fill(news)),
            None => {}
        }
        self.follow(world, table, names, &self.script.course)?;
        let options = open_choices(world, self.target, self.script);
        if options.is_empty() {
            return Ok(());
        }
        let power = self.target.power;
        let chosen = table.choose(Choice {
            ask: Ask::new(power, "choice", Subject::Power(power), &|| options::prompt(world, self))
                .note(&|| options::note(world, self)),
            options: &options,
            label: &|at| options::label(world, self, at),
            advice: &|at| advice::choice(world, self.target, &self.script.choices[at]),
            refusal: NO_REASON,
        })?;
        let course = &self.script.choices[chosen];
        table.quote(Weight::News, self.rule(), || match course.effects.news.as_ref().zip(names) {
            Some((news, names)) => names.fill(news),
            None => story::chooses(world, self, chosen),
        });
        self.follow(world, table, names, course)
    }

    /// What it is told under.
    pub fn rule(self) -> &'static Rule {
        if self.is_a_card { rule::CARDS } else { rule::EVENTS }
    }

    /// Once its news has been told.
    fn follow(self, world: &mut World, table: &mut Table, names: Option<&Names>, course: &Course) -> Flow<()> {
        self.apply(world, table, &course.effects);
        let Some(gamble) = &course.gamble else { return Ok(()) };
        let label = || story::gamble_die(world, self, gamble);
        let die = table.roll(Throw::d6("gamble", Subject::Power(self.target.power), &label).sided(gamble.on.sides))?;
        let effects = if die >= gamble.on.least as i32 { &gamble.then } else { &gamble.otherwise };
        match effects.news.as_ref().zip(names) {
            Some((news, names)) => table.quote(Weight::News, self.rule(), || names.fill(news)),
            None => table.tell_as(Weight::Detail, self.rule(), || story::die_is_cast(self.name, die, gamble.on)),
        }
        self.apply(world, table, effects);
        Ok(())
    }

    fn apply(self, world: &mut World, table: &mut Table, effects: &Effects) {
        let power = self.target.power;
        let cause = Cause { rule: self.rule(), weight: Weight::News, reason: self.name };
        cause.apply(world.board, table, Some(power), &effects.changes);
        self.change_gold(world, table, effects.taxes.0);
        if effects.troops.0 != 0 {
            self.change_troops(world, table, effects.troops.0);
        }
        if let Some(effect) = &effects.battle {
            self.keep_edge(world, table, effect.clone());
        }
        generals::apply(world, table, self, effects);
        if let Some(rival) = self.target.rival.filter(|_| effects.region.is_some() && can_secede(world, self.target)) {
            world.board.hand_over(self.target.region, rival);
            table.tell_as(Weight::Headline, self.rule(), || story::secedes(world.setup, self.target, rival));
        }
    }

    // Rule effects.
    fn change_gold(self, world: &mut World, table: &mut Table, per_cent: i32) {
        let power = self.target.power;
        let gold = if per_cent == 0 { 0 } else { share_of_taxes(world, power, per_cent) };
        if gold == 0 {
            return;
        }
        let now = gold.max(-world.board.treasury(power));
        table.working(|| story::share_of_taxes(per_cent, taxes(world, power)));
        table.confide(power, rule::EFFECTS, || story::gold_changes(world.setup.who(power), gold, now - gold));
        world.board.change_gold(table, power, now, rule::EFFECTS, || self.name.to_string());
        if now != gold {
            world.own.debts.push(Debt { power, name: self.name.clone(), gold: now - gold });
        }
    }

    // Rule effects.
    fn change_troops(self, world: &mut World, table: &mut Table, per_cent: i32) {
        let (army, change) = match troops::reckon(world, self.target, per_cent) {
            TroopChange::NextBattle(effect) => return self.keep_edge(world, table, effect),
            TroopChange::Points(army, points) => {
                table.working(|| story::share_of_army(per_cent, world.board.army(army).points(), "point"));
                world.board.change_pool(table, army, points, rule::EFFECTS, || self.name.to_string());
                (army, story::Troops::Points(points.abs()))
            }
            TroopChange::Units(army, count) => {
                table.working(|| story::share_of_army(per_cent, world.board.army(army).units().len() as i64, "unit"));
                (army, story::Troops::Units(troops::change_units(world, table, army, count, self.name)))
            }
        };
        table.confide(self.target.power, rule::EFFECTS, || story::troops_change(world, army, per_cent > 0, &change));
    }

    /// It is news to a person who moves the power. Anyone else reads of it when its battle comes.
    fn keep_edge(self, world: &mut World, table: &mut Table, effect: BattleEffect) {
        let power = self.target.power;
        let weight = Weight::news_if(table.is_played(power));
        table.working(|| super::wording::rule_in_advance(&effect.rule, world.setup.who(power)));
        table.tell_as(weight, rule::EDGES, || story::edge_is_held(world.setup, power, &effect));
        held::keep_edge(world, power, self.name, effect);
    }
}
