//! Fortune: cards that are drawn for what a power is doing, and a scenario's own events by chance.
//!
//! The setting `fortune` switches only the deal. A scenario that has such events runs them without it.
//!
//! | File | Holds | Rules |
//! |---|---|---|
//! | `script`, `when`, `values` | the vocabulary that cards and events are written in | |
//! | `check` | what they can get wrong | |
//! | `events` | which events are due | events |
//! | `deck` | the cards, and the deal | cards |
//! | `play`, `troops`, `generals` | what either does | effects, generals |
//! | `held` | edges and debts that wait | edges |
//!
//! `advice` is the computer's judgement. `story`, `options` and `wording` are what a player reads.

mod advice;
mod check;
mod deck;
mod events;
mod generals;
mod held;
mod options;
mod play;
mod rule;
mod script;
mod story;
#[cfg(test)]
mod tests;
mod troops;
mod values;
mod when;
mod wording;

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::deck::{Card, DeckKeys};
use self::events::{EventKeys, HouseEvent};
use self::held::{Debt, HeldEdge};
pub(super) use self::story::tells_of_a_draw;
use self::values::Times;
use self::when::LastBattle;
use crate::engine::{AboutExtra, Extra, ExtraKind, ExtraWorld, Flow, Keys, Table, Tabulation};
use crate::model::{Battle, Board, ById, EventId, Outcome, Pace, PowerId, Setup, Side, Turn, words};
use crate::reading::Within;

type World<'a> = ExtraWorld<'a, Fortune>;

#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub struct Fortune {
    settings: Settings,
    /// Whether cards are dealt.
    is_on: bool,
    /// The scenario's own.
    cards: Vec<(Arc<str>, Card)>,
    /// Those of ours that are not in the deck.
    dropped: Vec<Arc<str>>,
    events: Vec<HouseEvent>,
    /// The keys as written, from which the rest is made.
    #[serde(skip)]
    written: (DeckKeys, ById<EventId, EventKeys>),
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(default)]
struct Settings {
    /// The per cent of powers that draw a fortune card each year, or each turn if that is longer.
    fortune_chance: Within<0, 100>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { fortune_chance: Within(35) }
    }
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct State {
    /// The powers that have had a card in this round of the deal.
    dealt: Vec<PowerId>,
    /// The latest cards, the oldest first.
    recent: Vec<Arc<str>>,
    /// How often each card or event that has a limit has happened.
    counts: BTreeMap<Arc<str>, u32>,
    /// The events that came about as this turn opened, by their keys.
    due: Vec<(Turn, Arc<str>)>,
    last_battles: ById<PowerId, Option<(Turn, LastBattle)>>,
    edges: Vec<HeldEdge>,
    debts: Vec<Debt>,
}

impl State {
    fn may_happen(&self, key: &str, times: Times) -> bool {
        !matches!((times, self.counts.get(key)), (Times::AtMost(most), Some(&count)) if count >= most)
    }

    fn count(&mut self, key: &Arc<str>, times: Times) {
        if times != Times::Always {
            *self.counts.entry(key.clone()).or_default() += 1;
        }
    }
}

impl Extra for Fortune {
    type State = State;

    const ABOUT: AboutExtra = AboutExtra {
        name: "fortune",
        title: "Fortune",
        summary: "Whether powers draw cards for what they are doing: plague, harvests, mercenaries and treachery.",
        kind: ExtraKind::Option,
        rules: rule::ALL,
    };

    fn read(keys: &Keys) -> Self {
        Self { settings: keys.house_rules(), written: (keys.scenario(), keys.each()), ..Self::default() }
    }

    fn is_needed(&self) -> bool {
        let (deck, events) = &self.written;
        !deck.cards.is_empty() || !deck.without_cards.is_empty() || !events.iter().all(EventKeys::is_plainly_dated)
    }

    fn prepare(&mut self, setup: &mut Setup, keys: &Keys) {
        let (own, events) = std::mem::take(&mut self.written);
        self.is_on = setup.house_rules[Self::ABOUT.name] == true;
        check::deck(&own, setup, keys, self.is_on);
        let deck = keys.reader.faults.ok(0, DeckKeys::of_the_period(setup)).unwrap_or_default().under(own);
        self.cards = deck.named_cards();
        self.dropped = deck.dropped();
        for (id, written) in events.each().filter(|(_, event)| !event.is_plainly_dated()) {
            check::event(id, written, setup, keys);
            if let Some(event) = HouseEvent::take(setup, id, written.clone(), &self.events) {
                check::timing(&event, setup, keys);
                self.events.push(event);
            }
        }
    }

    fn describe(&self, setup: &Setup) -> Vec<String> {
        let deck = (self.is_on && !(self.cards.is_empty() && self.dropped.is_empty())).then(|| {
            let ours = deck::OURS.len() - self.dropped.len();
            let whose = if setup.period.is_ancient() { "your own" } else { "your own and the period's" };
            format!("Fortune's deck has {} of {whose}, and {ours} of ours.", words::count(self.cards.len(), "card"))
        });
        deck.into_iter().chain(story::events_in_words(setup, &self.events)).collect()
    }

    fn open(&self, setup: &Setup, _: &Board) -> State {
        State { last_battles: setup.powers.map(|_| None), ..State::default() }
    }

    fn grow(own: &mut State, opening: State) {
        own.last_battles.grow(opening.last_battles);
    }

    // Rules events and cards.
    fn turn_opens(world: &mut World, table: &mut Table) -> Flow<()> {
        let turn = world.board.turn;
        world.own.due.clear();
        world.own.edges.retain(|held| held.until >= turn);
        if table.foresees(turn) && !table.is_ahead_of_play() {
            events::try_those_due(world, table)?;
        }
        if world.extra.is_on && turn > 1 { deck::deal(world, table) } else { Ok(()) }
    }

    fn due_events(&self, own: &State, turn: Turn) -> Vec<EventId> {
        let is_due = |event: &&HouseEvent| own.due.iter().any(|(when, key)| *when == turn && *key == event.key);
        self.events.iter().filter(is_due).map(|event| event.id).collect()
    }

    fn battle_announced(world: &mut World, table: &mut Table, battle: &mut Battle) -> Flow<()> {
        held::bring_edges(world, table, battle);
        Ok(())
    }

    fn battle_settled(world: &mut World, _: &mut Table, battle: &Battle) -> Flow<()> {
        let key = battle.key;
        let Some(outcome) = battle.outcome().filter(|&outcome| outcome != Outcome::CalledOff) else { return Ok(()) };
        world.own.edges.retain(|held| held.battle != Some(key));
        for side in Side::BOTH {
            let how = |winner| if winner == side { LastBattle::Won } else { LastBattle::Lost };
            world.own.last_battles[key.powers[side]] =
                Some((key.turn, outcome.winner().map_or(LastBattle::Drawn, how)));
        }
        Ok(())
    }

    fn step_ends(world: &mut World, table: &mut Table) -> Flow<()> {
        held::pay_debts(world, table);
        Ok(())
    }

    fn tables(&self, setup: &Setup, board: &Board, own: &State, _: Turn) -> Vec<Tabulation> {
        story::tables(setup, board, own)
    }
}

/// 1 where a turn is a year or more.
fn turns_a_year(setup: &Setup) -> Turn {
    if setup.calendar.pace == Pace::Seasons { 4 } else { 1 }
}
