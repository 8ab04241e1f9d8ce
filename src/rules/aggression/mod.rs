//! Aggression Rating: a solo DBA campaign in which dice decide who attacks whom.
//!
//! Source: The Herald 24 (HMGS-GL, 1998), after John Graham Leigh's "Solo Campaigning" (Slingshot, July 1997).
//!
//! Settings: the number and length of turns, the attacks in each, choosing targets, and our dice battle. They are
//! in `settings`.
//!
//! Left out: none of the nine rules. The article's map, ratings and special rules were not printed, so ours stand in
//! for them. Rule terrain is carried out by `tabletop`, as under every module.
//!
//! | In the order of play | Rules |
//! |---|---|
//! | `script` | script, scripted-attacks |
//! | `aggressors` | 1, 4, who-rolls, follow-ups |
//! | `targets` | 2, 6, targets-rating, routes, choose_targets |
//! | `attack` | 5, routes, defenders |
//! | `battles`, `provisional` | 9 |
//! | `outcome` | 3, at-sea, risings, draws, collapse |
//! | `ratings` | 7, 8, ratings |
//! | this file | calendar, victory |
//!
//! `rule` has each rule's id and text, `advice` the computer's judgement, and `story` the sentences.

mod advice;
mod aggressors;
mod attack;
mod battles;
mod outcome;
mod provisional;
mod ratings;
mod referee;
mod rule;
mod script;
mod settings;
mod story;
mod targets;

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::attack::Attack;
use self::ratings::PowerRating;
use self::settings::{PowerKeys, Settings};
use crate::engine::{
    self, About, Dial, Flow, Form, Keys, Leadership, Lends, Resolver, Rules, Table, Tabulation, Topic, Upgrade,
};
use crate::model::{Battle, Board, ById, Entry, EventId, Pace, PowerId, Refusal, Setup, Turn, Year};
use crate::rules::shared::reforms::Reforms;

type World<'a> = engine::World<'a, Aggression>;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Aggression {
    settings: Settings,
    powers: ById<PowerId, PowerKeys>,
    script: ById<EventId, script::EventKeys>,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct State {
    phase: Phase,
    #[serde(rename = "tempers")]
    ratings: ById<PowerId, PowerRating>,
    /// This turn's, in the order of their battles.
    attacks: VecDeque<Attack>,
    /// Next turn's renewed attacks and counterattacks.
    follow_ups: Vec<Attack>,
    /// The dated event that last gave each power a new army list.
    reforms: Reforms,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
enum Phase {
    Attacks,
    Battles,
}

impl Rules for Aggression {
    type State = State;

    const ABOUT: About = About {
        name: "aggression",
        title: "Aggression Rating",
        summary: "Dice decide who attacks whom, and you fight the battles. No bookkeeping.",
        credit: "A solo DBA campaign in The Herald 24 (HMGS-GL, 1998), after John Graham Leigh's “Solo Campaigning” \
                 (Slingshot, July 1997).",
        rules: rule::ALL,
        offered: &[rule::CHOOSE_TARGETS],
        confided_news: &[],
        winning: Some(rule::VICTORY),
        region: "area",
        money: "gold",
        score: "area",
        armies_march: false,
        musters_each_winter: false,
        declares_war: false,
        keeps_sieges: false,
        has_alliances: false,
        has_raids: false,
        units: engine::Units::Listed,
        leadership: Leadership::Open,
        // Rule reprieve: these rules destroy no army for good, so the question never comes.
        form: Form::WINNER_ONLY,
        start: Year::bc(280),
        // Rule terrain: the terrain stays within what DBA allows.
        tabletop: "dba",
        calculator: None,
        lends: Lends::NOTHING,
    };

    const TOPICS: &[Topic] = story::TOPICS;

    const UPGRADES: &[Upgrade] = &[Upgrade { settings: |_| {}, state: |own| own["reforms"] = serde_json::json!({}) }];

    const CALLS_OFF_BATTLES: bool = true;

    fn read(keys: &Keys) -> Self {
        Self { settings: keys.house_rules(), powers: keys.each(), script: keys.each() }
    }

    // Rule calendar: the first five turns (`single_years`) are a year each, and every later one is five years
    // (`years_a_turn`). `Calendar::date` (src/model/calendar.rs) counts them.
    fn prepare(&mut self, setup: &mut Setup, keys: &Keys) {
        let Settings { turns, single_years, years_a_turn, .. } = self.settings;
        setup.calendar.pace = Pace::Years { single: single_years.0 as u32, then: years_a_turn.0 as u32 };
        setup.calendar.last_turn = turns.0 as Turn;
        script::check(self, setup, keys);
        keep_one_army_each(setup);
    }

    fn open(&self, _: &Setup, _: &mut Board) -> State {
        let ratings = self.powers.map(|power| PowerRating::rated(power.aggression.0));
        State {
            phase: Phase::Attacks,
            ratings,
            attacks: VecDeque::new(),
            follow_ups: Vec::new(),
            reforms: Reforms::new(),
        }
    }

    fn grow(own: &mut State, opening: State) {
        own.ratings.grow(opening.ratings);
    }

    fn step(world: &mut World, table: &mut Table) -> Flow<()> {
        match world.own.phase {
            Phase::Attacks => {
                // Rule script: dated events happen before any attack is declared.
                let scripted = script::history(world, table);
                aggressors::declare_attacks(world, table, scripted)?;
                world.own.phase = Phase::Battles;
            }
            Phase::Battles if world.own.attacks.is_empty() => end_turn(world, table),
            Phase::Battles => match outcome::next_decided(world) {
                Some(battle) => outcome::conclude(world, table, battle)?,
                // Rule at-sea: a sea battle waits like any other for a result, from the table or the dice.
                None => _ = world.await_result(table)?,
            },
        }
        Ok(())
    }

    fn dials(world: &World) -> Vec<Dial<Self>> {
        referee::dials(world)
    }

    fn objection(world: &World, before: &Board) -> Option<Refusal> {
        referee::objection(world, before)
    }

    fn battle_called_off(world: &mut World, table: &mut Table, battle: &Battle) -> Flow<()> {
        referee::battle_called_off(world, table, battle)
    }

    fn resolver(&self) -> &dyn Resolver {
        &self.settings.dice_battle
    }

    fn tables(world: &World, turn: Turn, _: &[(Turn, Entry)]) -> Vec<Tabulation> {
        story::ratings_table(world, turn).into_iter().collect()
    }
}

/// Here an army is a power's army list, which fights every one of its battles.
fn keep_one_army_each(setup: &mut Setup) {
    let mut has_army = setup.powers.map(|_| false);
    setup.armies.retain(|army| !std::mem::replace(&mut has_army[army.power], true));
    for army in &mut setup.armies {
        army.pool = 0;
        if army.units.is_empty() {
            army.units.clone_from(&setup.powers[army.power].list);
        }
    }
}

fn end_turn(world: &mut World, table: &mut Table) {
    world.own.phase = Phase::Attacks;
    // Rule victory: a power that holds every area at the end of a turn wins then (src/engine/world.rs).
    if world.finish_by_conquest(table, rule::VICTORY) {
        return;
    }
    // Rules 7 and 8. Ratings change only as a turn ends.
    if !world.is_last_turn() {
        ratings::carry_over(world, table);
    }
    // Rule victory: after the last turn, the power that controls the most areas wins (`finish_on_score` in
    // src/engine/world.rs). `Rules::score`, in src/engine/module.rs, counts the areas.
    world.end_turn(table, rule::VICTORY);
}
