//! What rules are written with, and what runs them.
//!
//! A rule is a plain function over a [`World`] and a [`Table`]. Every die, decision and tabletop result comes
//! through the table, which returns [`Pause`] when it has no answer yet. To go on, the step is run again from its
//! start with the answers so far. People, the computer and simulations are only different [`Source`]s of answers.

mod answer;
mod battles;
mod borrowing;
mod calculator;
mod candidates;
pub mod common;
mod dated_events;
mod decision;
mod dial;
mod dice;
mod extra;
mod extras_in_play;
mod form;
mod game;
mod keys;
mod live_source;
mod module;
mod picking;
mod play;
mod prestige;
mod question;
mod ranking;
mod record;
pub(crate) mod registry;
mod reprieve;
mod resolver;
mod result;
pub(crate) mod retreat;
mod rulings;
mod seat;
mod simulated_dice;
mod simulation;
mod so_far;
mod stored;
mod summary;
mod switch;
mod table;
mod tabulation;
mod topic;
mod world;

pub(crate) use answer::{Answer, Answers, Given, Giver};
pub(crate) use borrowing::lenders;
pub use calculator::{Arguments, Calculation, Calculator, Parameter, read_flag};
pub(crate) use dated_events::Cause;
pub use dial::Dial;
pub(crate) use dial::{DialCard, Setting, Values};
#[doc(hidden)]
pub use dice::Stream;
pub(crate) use dice::fingerprint;
pub use dice::{Card, Deck, Faces, Suit, Throw};
pub use extra::{AboutExtra, Extra, ExtraKind, ExtraModule, ExtraWorld};
#[doc(hidden)]
pub use form::Asks;
pub use form::{Form, Judge};
pub(crate) use form::{Inquiry, unit_label, unit_labels};
pub(crate) use game::Game;
pub use keys::Keys;
pub(crate) use keys::{HOUSE_RULES, SCENARIO};
pub use module::{About, LEDGER_TURNS, Leadership, Module, Rules, Units};
#[doc(hidden)]
pub use picking::pick_some;
pub(crate) use picking::{no_picks, pick_names, pick_one};
pub(crate) use play::{Play, PlayMode, Position};
pub(crate) use question::Menu;
pub use question::{Advice, Amount, Ask, Choice, Label, NO_REASON, Subject};
#[doc(hidden)]
pub use question::{DieAsked, Kind, Question};
pub use ranking::Ranking;
pub use record::Weight;
pub(crate) use record::{BattleNews, Event, Recorder, Working};
#[doc(hidden)]
pub use record::{Record, Stage};
pub use reprieve::reprieve;
pub use resolver::{Diced, Lends, Odds, Recovery, Resolver};
pub(crate) use result::{Report, units_at};
pub(crate) use seat::Seating;
#[doc(hidden)]
pub use seat::{DiceMode, Level, Seat};
pub(crate) use simulation::Taken;
#[doc(hidden)]
pub use simulation::{Fork, Simulation};
pub use stored::Upgrade;
#[cfg(test)]
pub(crate) use stored::pins;
pub(crate) use summary::{Transfer, TurnSummary};
#[doc(hidden)]
pub use table::Source;
pub use table::{Flow, Pause, Table};
pub use tabulation::Tabulation;
pub(crate) use topic::Shape;
pub use topic::Topic;
pub use world::World;
