//! Anabasis runs the war between the games: a campaign generator for miniatures wargamers.
//!
//! This library is for adding a rule system of your own, which then gets every command, the wizard, battle sheets,
//! reports, undo, written orders and forecasts. `docs/new-module.md` is the guide, and `examples/reivers.rs` a whole
//! module. Here is the smallest that passes the checks:
//!
//! ```
//! use anabasis::engine::{About, Flow, Keys, Module, Resolver, Rules, Subject, Table, Throw, World};
//! use anabasis::model::{Board, Setup};
//! use anabasis::rules::shared::DiceBattle;
//! use anabasis::scenario::Source;
//!
//! anabasis::rule_list! {
//!     HARVEST: House "harvest", "The harvest", "Each year, every power gains the roll of a die in gold.";
//!     VICTORY: House "victory", "Victory", "After three years, the richest power wins.";
//! }
//!
//! #[derive(Default, serde::Serialize, serde::Deserialize)]
//! struct Harvests {
//!     dice: DiceBattle,
//! }
//!
//! impl Rules for Harvests {
//!     type State = ();
//!     const ABOUT: About = About { name: "harvests", title: "Harvests", rules: ALL, score: "coin", ..About::PLAIN };
//!
//!     fn read(_: &Keys) -> Self {
//!         Self::default()
//!     }
//!
//!     fn prepare(&mut self, setup: &mut Setup, _: &Keys) {
//!         setup.calendar.last_turn = 3;
//!     }
//!
//!     fn open(&self, _: &Setup, _: &mut Board) {}
//!
//!     fn step(world: &mut World<Self>, table: &mut Table) -> Flow<()> {
//!         for power in world.setup.powers.ids() {
//!             let gold = table.roll(Throw::d6("harvest", Subject::Power(power), &|| "The harvest".to_owned()))?;
//!             table.tell(HARVEST, || format!("{} {gold} gold.", world.who(power).does("reap")));
//!             world.board.change_gold(table, power, gold.into(), HARVEST, || "The harvest".to_owned());
//!         }
//!         world.end_turn(table, VICTORY);
//!         Ok(())
//!     }
//!
//!     fn resolver(&self) -> &dyn Resolver {
//!         &self.dice
//!     }
//!
//!     fn score(world: &World<Self>, power: anabasis::model::PowerId) -> i32 {
//!         world.board.treasury(power) as i32
//!     }
//! }
//!
//! anabasis::rules::register(Module::of::<Harvests>())?;
//! let text = "rules: harvests
//! regions: { Latium: { borders: Samnium }, Samnium: {} }
//! powers: { Rome: { holds: Latium }, Samnites: { holds: Samnium } }";
//! anabasis::conformance::check(&Source { file: "italy.yaml".to_owned(), text: text.to_owned() }, 1);
//! # Ok::<(), anabasis::model::Refusal>(())
//! ```
//!
//! Call [`cli::main`] after registering it, and your program is Anabasis with one more module.

#![warn(missing_docs)]
// Some of the library is reached only by the commands.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
pub mod cli;
pub mod conformance;
pub mod engine;
pub mod extras;
pub mod model;
pub mod reading;
pub mod rules;
pub mod scenario;

// Only the crate's own tests and benchmarks reach into these.
#[doc(hidden)]
pub mod atlas;
#[doc(hidden)]
pub mod campaign;
#[doc(hidden)]
pub mod opponent;
#[doc(hidden)]
pub mod report;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod server;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod tabletop;
#[doc(hidden)]
pub mod web;
