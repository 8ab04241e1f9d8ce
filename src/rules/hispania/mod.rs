//! Hispania: gold, rosters and two armies a side, for nine years.
//!
//! Source: "HC: Hispania Campaign Rules" (craigswargamingblog.blogspot.com, 2017).
//!
//! Settings: the years, the number and size of armies, garrisons, incomes, whether two armies fight together, our dice
//! battle, and the options pinning and home_reaction. They are in `settings`.
//!
//! Left out: no rule, and the Roman player that it suggests is here too. Its map is lost and its prices are another
//! book's, so ours stand in for them.
//!
//! | In the order of play | Rules |
//! |---|---|
//! | `defaults` | any-map, what each territory pays, and the armies and garrisons at the start |
//! | this file | sequence |
//! | `year` | income, treasury, initiative |
//! | `spending`, `recruiting`, `catalogue` | spending, armies, recruiting |
//! | `transfers` | transfers |
//! | `movement` | movement, marches, under-strength, pinning |
//! | `reaction` | home_reaction |
//! | `battles` | battles, arrival, lone-garrison, draws |
//! | `recovery`, `losses` | recovery-table, classes, draws |
//! | `conquest` | unopposed, garrisons, victory, downfall, third-power, draws |
//! | `retreat` | retreat, line-of-retreat, draws |
//!
//! `rule` has each rule's id and text, `advice` the computer's judgement, and `story` the sentences. `homeland` is
//! what play never changes about a power.

mod advice;
mod battles;
mod catalogue;
mod conquest;
mod defaults;
mod homeland;
mod losses;
mod movement;
mod reaction;
mod recovery;
mod recruiting;
mod referee;
mod retreat;
mod rule;
mod settings;
mod spending;
mod story;
mod transfers;
mod year;

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::homeland::Homeland;
use self::movement::March;
use self::settings::{PowerKeys, RegionKeys, Settings};
use crate::engine::{
    self, About, Flow, Form, Keys, Leadership, Lends, Resolver, Rules, Table, Tabulation, Topic, Upgrade,
};
use crate::model::{
    Battle, BattleResult, Board, ById, Entry, LeaderId, Points, PowerId, Refusal, RegionId, Setup, Turn, Year,
};

type World<'a> = engine::World<'a, Hispania>;

#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub struct Hispania {
    settings: Settings,
    incomes: ById<RegionId, Points>,
    #[serde(rename = "realms")]
    homelands: ById<PowerId, Homeland>,
    /// What a new army is called under each leader.
    army_names: ById<LeaderId, Arc<str>>,
    /// The keys as written, from which the rest is made.
    #[serde(skip)]
    written: (ById<RegionId, RegionKeys>, ById<PowerId, PowerKeys>),
}

impl Hispania {
    fn smallest_army(&self) -> Points {
        self.settings.smallest_army.0.into()
    }

    fn largest_army(&self) -> Points {
        self.settings.largest_army.0.into()
    }

    fn together(&self, one: Points, other: Points) -> Points {
        if self.settings.both_armies_fight { one + other } else { one.max(other) }
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct State {
    phase: Phase,
    /// The powers in this year's order of play.
    order: Vec<PowerId>,
    /// This year's, in order of arrival.
    marches: Vec<March>,
    /// The powers that have had this year's move only in a rehearsal.
    #[serde(skip)]
    rehearsed: Vec<PowerId>,
}

/// A number is a place in the order of play.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
enum Phase {
    NewYear,
    Spending(usize),
    Moving(usize),
    Battles,
}

impl State {
    /// Gives the move to this place in the order of play or, past the last, opens the battles.
    // Rule sequence: each power has its turn, and then come the battles.
    fn pass_to(&mut self, place: usize) {
        self.phase = if place < self.order.len() { Phase::Spending(place) } else { Phase::Battles };
    }

    /// The powers whose move is still to come this year.
    fn yet_to_move(&self) -> impl Iterator<Item = PowerId> {
        let (earlier, later): (&[PowerId], &[PowerId]) = match self.phase {
            Phase::Spending(place) | Phase::Moving(place) => (&self.rehearsed, &self.order[place + 1..]),
            Phase::NewYear | Phase::Battles => (&[], &[]),
        };
        earlier.iter().chain(later).copied()
    }
}

impl Rules for Hispania {
    type State = State;

    const ABOUT: About = About {
        name: "hispania",
        title: "Hispania",
        summary: "Collect gold, buy units and march two armies. Rosters carry over from battle to battle.",
        credit: "“HC: Hispania Campaign Rules”, craigswargamingblog.blogspot.com, 2017.",
        rules: rule::ALL,
        offered: &[],
        confided_news: &[],
        winning: Some(rule::VICTORY),
        region: "territory",
        money: "gold",
        score: "territory",
        armies_march: true,
        musters_each_winter: false,
        declares_war: false,
        keeps_sieges: false,
        has_alliances: false,
        has_raids: false,
        units: engine::Units::Raised,
        // Rule classes: a general who is a character is spared too, in src/extras/characters/fate.rs.
        leadership: Leadership::Spared,
        form: Form { units: Some("destroyed"), ..Form::WINNER_ONLY },
        // Rule sequence: the first year is 236 BC.
        start: Year::bc(236),
        tabletop: "hail-caesar",
        calculator: None,
        lends: Lends { recovery: Some(|| Box::new(recovery::RecoveryTable)), ..Lends::NOTHING },
    };

    const LENT_RULES: &[&crate::model::Rule] = &[rule::RECOVERY, rule::CLASSES];

    const ORDERS: &[&str] = &["spend", "move"];

    const TOPICS: &[Topic] = story::TOPICS;

    const CALLS_OFF_BATTLES: bool = true;

    const UPGRADES: &[Upgrade] = &[settings::TO_FORMAT_2];

    fn read(keys: &Keys) -> Self {
        Self { settings: keys.house_rules(), written: (keys.each(), keys.each()), ..Self::default() }
    }

    fn prepare(&mut self, setup: &mut Setup, keys: &Keys) {
        defaults::complete(self, setup, keys);
    }

    fn open(&self, _: &Setup, _: &mut Board) -> State {
        State { phase: Phase::NewYear, order: Vec::new(), marches: Vec::new(), rehearsed: Vec::new() }
    }

    // Rules sequence and transfers. Each power spends and transfers, and then moves. Then come the battles.
    fn step(world: &mut World, table: &mut Table) -> Flow<()> {
        match world.own.phase {
            Phase::NewYear => {
                year::open(world, table)?;
                world.own.pass_to(0);
            }
            Phase::Spending(place) => {
                spending::spend(world, table, world.own.order[place])?;
                world.own.phase = Phase::Moving(place);
            }
            Phase::Moving(place) => {
                movement::move_armies(world, table, world.own.order[place])?;
                if table.is_ahead_of_play() {
                    world.own.rehearsed.push(world.own.order[place]);
                }
                // Rule home_reaction: it is offered after each power's move.
                reaction::defend_homes(world, table, place)?;
                world.own.pass_to(place + 1);
            }
            Phase::Battles if world.board.awaits_results() => _ = world.take_result(table, losses::settle)?,
            Phase::Battles => {
                // Rules sequence and arrival. Whoever keeps a field fights the next to arrive. Then the year closes.
                battles::announce(world, table)?;
                if !world.board.awaits_results() {
                    year::close(world, table)?;
                }
            }
        }
        Ok(())
    }

    fn objection(world: &World, before: &Board) -> Option<Refusal> {
        referee::objection(world, before)
    }

    fn follow_edit(world: &mut World, _: &mut Table, before: &Board) {
        referee::follow_edit(world, before);
    }

    fn settle_forces(world: &mut World, table: &mut Table, battle: &Battle, result: &BattleResult) -> Flow<()> {
        losses::settle(world, table, battle, result)
    }

    fn resolver(&self) -> &dyn Resolver {
        &self.settings.dice_battle
    }

    // Rule any-map: a power with no home takes no part.
    fn can_win(&self, _: &Setup, power: PowerId) -> bool {
        !self.homelands[power].homes.is_empty()
    }

    fn tables(world: &World, turn: Turn, ledger: &[(Turn, Entry)]) -> Vec<Tabulation> {
        // Rule income: the income tracker.
        vec![story::income_tracker(world, turn, ledger)]
    }

    fn is_cornered(world: &World, battle: &Battle) -> bool {
        retreat::is_cut_off(world, battle.key.powers.defender, battle.key.region)
    }

    fn briefing(world: &World, battle: &Battle) -> Vec<Tabulation> {
        vec![story::recovery_table(world.setup, battle)]
    }
}
