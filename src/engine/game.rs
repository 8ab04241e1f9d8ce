//! A campaign under way: a module and its extras, with their state.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::extras_in_play::{Extras, Saved};
use super::{
    About, DialCard, Diced, Flow, Odds, Resolver, Rules, Setting, Source, Table, Tabulation, World, borrowing, rulings,
};
use crate::model::{Battle, Board, ById, Entry, Force, PowerId, Refusal, Setup, Turn};
use crate::tabletop::RosterLine;

/// A campaign under way, whatever its rules.
pub trait Game: Send + Sync {
    /// Its module's description.
    fn about(&self) -> &'static About;
    /// See [`Rules::ORDERS`].
    fn orders(&self) -> &'static [&'static str];
    /// Its scenario.
    fn setup(&self) -> &Arc<Setup>;
    /// The state that every module shares.
    fn board(&self) -> &Board;
    /// For changes from outside the rules.
    fn board_mut(&mut self) -> &mut Board;
    /// Runs one step. After a pause the game is part of the way through it, and must not be stepped again.
    fn step(&mut self, source: &mut dyn Source) -> Flow<()>;
    /// See [`Rules::dials`].
    fn dials(&self) -> Vec<DialCard>;
    /// Sets one of them.
    fn turn_dial(&mut self, table: &mut Table, setting: Setting);
    /// Goes on from a change that was made to its board from outside the rules, or says why it cannot.
    fn accept_edit(&mut self, table: &mut Table, before: &Board) -> Result<(), Refusal>;
    /// The first step: the opening gold and armies, and the story so far. Only a faulty scenario is refused.
    fn muster(&mut self, table: &mut Table) -> Result<(), Refusal>;
    /// A copy that shares its scenario.
    fn fork(&self) -> Box<dyn Game>;
    /// The same campaign under a changed scenario, whose lists begin as the old one's did.
    fn under(&self, setup: Arc<Setup>) -> Opened;
    /// Its state, as JSON.
    fn save(&self) -> String;
    /// Its own, or on land the one that the scenario borrows.
    fn resolver(&self) -> &dyn Resolver;
    /// See [`Rules::can_win`].
    fn can_win(&self, power: PowerId) -> bool;
    /// Every power's score.
    fn scores(&self) -> ById<PowerId, i32>;
    /// The module's and the extras' tables for the report on a turn.
    fn tables(&self, turn: Turn, ledger: &[(Turn, Entry)]) -> Vec<Tabulation>;
    /// The module's and the extras' tables for a battle's sheet.
    fn briefing(&self, battle: &Battle) -> Vec<Tabulation>;
    /// See [`Rules::elements_per_unit`].
    fn elements_per_unit(&self) -> Option<u32>;
    /// See [`Rules::suggested_troops`].
    fn suggested_troops(&self, force: &Force) -> Vec<RosterLine>;
}

pub(super) type Opened = serde_json::Result<Box<dyn Game>>;

/// A saved game, or with none a new one.
pub(super) fn open<R: Rules>(setup: Arc<Setup>, saved: Option<&str>) -> Opened {
    if borrowing::lenders(&setup).count() < setup.borrowed.len() {
        return Err(serde::de::Error::custom("it borrows from a rule module that this program does not have"));
    }
    let rules = R::deserialize(&setup.module)?;
    let state: Snapshot<R::State> = match saved {
        Some(saved) => serde_json::from_str(saved)?,
        None => {
            let mut board = Board::opening(&setup);
            Snapshot { own: rules.open(&setup, &mut board), board, mustered: false }
        }
    };
    let saved_extras: SavedExtras = saved.map(serde_json::from_str).transpose()?.unwrap_or_default();
    let extras = Extras::of(&R::ABOUT, &setup, &state.board, state.turn_under_way(), saved_extras.extras)?;
    Ok(Box::new(Running { fixed: Arc::new(Fixed { setup, rules }), state, extras }))
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
struct Snapshot<S> {
    board: Board,
    own: S,
    /// Whether the opening gold and armies are in the ledger, which is the first step.
    mustered: bool,
}

impl<S> Snapshot<S> {
    /// 0 before the first step.
    fn turn_under_way(&self) -> Turn {
        if self.mustered { self.board.turn } else { 0 }
    }
}

/// Read in a pass of its own, because serde cannot read maps with numbers for keys through `flatten`.
#[derive(Default, Serialize, Deserialize)]
struct SavedExtras {
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    extras: BTreeMap<String, Saved>,
}

#[derive(Serialize)]
struct SavedGame<'a, S> {
    #[serde(flatten)]
    state: &'a Snapshot<S>,
    #[serde(flatten)]
    extras: SavedExtras,
}

/// What every fork of a game shares.
struct Fixed<R> {
    setup: Arc<Setup>,
    rules: R,
}

struct Running<R: Rules> {
    fixed: Arc<Fixed<R>>,
    state: Snapshot<R::State>,
    extras: Extras,
}

impl<R: Rules> Running<R> {
    /// Runs a query on a copy of the state, since a [`World`] borrows it mutably.
    fn query<T>(&self, query: impl FnOnce(&World<R>) -> T) -> T {
        let Snapshot { mut board, mut own, .. } = self.state.clone();
        query(&World::new(&self.fixed.setup, &self.fixed.rules, &mut board, &mut own))
    }

    fn world(&mut self) -> World<'_, R> {
        World::new(&self.fixed.setup, &self.fixed.rules, &mut self.state.board, &mut self.state.own)
    }

    fn resolver_of(&self, battle: &Battle) -> &dyn Resolver {
        borrowing::resolver(&self.fixed.setup, battle).map_or(self.fixed.rules.resolver(), |loan| loan.mechanism)
    }
}

/// The referee's rulings come before the module's next step.
fn step<R: Rules>(world: &mut World<R>, table: &mut Table) -> Flow<()> {
    // Rule arranged: it comes before the module's next step.
    if world.board.rulings.are_pending() {
        return rulings::step(world, table);
    }
    R::step(world, table)?;
    if world.setup.scoring.is_some() && world.board.ending.is_none() {
        world.score_cities(table);
    }
    Ok(())
}

impl<R: Rules> Resolver for Running<R> {
    fn resolve(&self, setup: &Setup, table: &mut Table, battle: &Battle) -> Flow<Diced> {
        self.resolver_of(battle).resolve(setup, table, &battle.as_diced(setup))
    }

    fn odds(&self, setup: &Setup, battle: &Battle) -> Odds {
        self.resolver_of(battle).odds(setup, &battle.as_diced(setup))
    }
}

impl<R: Rules> Game for Running<R> {
    fn about(&self) -> &'static About {
        &R::ABOUT
    }

    fn orders(&self) -> &'static [&'static str] {
        R::ORDERS
    }

    fn setup(&self) -> &Arc<Setup> {
        &self.fixed.setup
    }

    fn board(&self) -> &Board {
        &self.state.board
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.state.board
    }

    fn under(&self, setup: Arc<Setup>) -> Opened {
        let rules = R::deserialize(&setup.module)?;
        let mut state = self.state.clone();
        let mut opening = Board::opening(&setup);
        R::grow(&mut state.own, rules.open(&setup, &mut opening));
        state.board.grow(opening);
        let turn = state.turn_under_way();
        let extras = self.extras.under(&setup, &mut state.board, turn)?;
        Ok(Box::new(Self { fixed: Arc::new(Fixed { setup, rules }), state, extras }))
    }

    fn step(&mut self, source: &mut dyn Source) -> Flow<()> {
        if !self.state.mustered {
            let setup = self.setup().clone();
            // Any fault was found as the scenario was read.
            _ = self.muster(&mut Table::new(&setup, source));
            return Ok(());
        }
        let Fixed { setup, rules } = &*self.fixed;
        let Snapshot { board, own, .. } = &mut self.state;
        let table = &mut Table::new(setup, source);
        if !table.source.needs_the_story() {
            self.extras.drop_unless_they_change_numbers();
        }
        if self.extras.is_empty() || setup.extras_from.is_some_and(|first| board.turn < first) {
            return step(&mut World::new(setup, rules, board, own), table);
        }
        if let Some(flow) = self.extras.open_turn(board, table) {
            return flow;
        }
        let turn = board.turn;
        let flow = step(&mut World { setup, rules, board, own, extras: Some(&mut self.extras) }, table);
        flow.inspect_err(|_| self.extras.announce_while_paused(board, table))?;
        self.extras.after_step(turn, board, table)
    }

    fn dials(&self) -> Vec<DialCard> {
        self.query(|world| world.dial_cards())
    }

    fn turn_dial(&mut self, table: &mut Table, setting: Setting) {
        self.world().turn_dial(table, setting);
    }

    fn accept_edit(&mut self, table: &mut Table, before: &Board) -> Result<(), Refusal> {
        self.world().accept_edit(table, before)
    }

    fn muster(&mut self, table: &mut Table) -> Result<(), Refusal> {
        self.state.mustered = true;
        let mut world = self.world();
        world.muster_opening(table);
        // Rule so-far: it is applied in the first step, after the opening position.
        world.apply_story_so_far(table)
    }

    fn fork(&self) -> Box<dyn Game> {
        Box::new(Self { fixed: self.fixed.clone(), state: self.state.clone(), extras: self.extras.fork() })
    }

    fn save(&self) -> String {
        let saved = SavedGame { state: &self.state, extras: SavedExtras { extras: self.extras.save() } };
        serde_json::to_string(&saved).expect("a module's state is plain JSON")
    }

    fn resolver(&self) -> &dyn Resolver {
        self
    }

    fn can_win(&self, power: PowerId) -> bool {
        self.fixed.rules.can_win(self.setup(), power)
    }

    fn scores(&self) -> ById<PowerId, i32> {
        self.query(|world| world.setup.powers.ids().map(|power| world.score(power)).collect())
    }

    fn tables(&self, turn: Turn, ledger: &[(Turn, Entry)]) -> Vec<Tabulation> {
        let of_module = self.query(|world| R::tables(world, turn, ledger));
        let tables = of_module.into_iter().chain(self.extras.tables(self.setup(), self.board(), turn));
        tables.map(|table| table.in_terms(&self.setup().terms)).collect()
    }

    fn briefing(&self, battle: &Battle) -> Vec<Tabulation> {
        let of_module = self.query(|world| R::briefing(world, battle));
        let tables = of_module.into_iter().chain(self.extras.briefing(self.setup(), self.board(), battle));
        tables.map(|table| table.in_terms(&self.setup().terms)).collect()
    }

    fn elements_per_unit(&self) -> Option<u32> {
        self.fixed.rules.elements_per_unit()
    }

    fn suggested_troops(&self, force: &Force) -> Vec<RosterLine> {
        self.fixed.rules.suggested_troops(self.setup(), force)
    }
}
