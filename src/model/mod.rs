//! The map, armies and battles that every rule module shares: plain data and queries.

mod armies;
mod army;
mod battle;
mod board;
mod calendar;
mod cast;
mod character;
mod commander;
mod conditions;
mod edge;
mod era;
mod event;
mod fog;
mod growth;

mod id;
mod leader;
mod ledger;
mod links;
mod map;
mod margin;
pub mod name;
#[doc(hidden)]
pub mod notation;
mod pairs;
mod path;
mod period;
mod picture;
mod power;
mod quality;
pub(crate) mod raster;
mod refusal;
mod regiment;
mod rule;
mod rulings;
mod score;
mod scoring;
mod setup;
mod so_far;
#[doc(hidden)]
pub mod sum;
mod terms;
pub mod words;

pub use army::{Army, ArmyIds, Muster, Role, Unit, UnitKind};
pub use battle::{
    Battle, BattleKey, BattleResult, Contingent, Decided, Force, Losses, Outcome, Side, Sides, Situation,
};
pub use board::{Alignment, Board, Ending, Fleet, Holding, Siege};
pub use calendar::{Calendar, Date, Pace, Season, Turn, Year};
pub use cast::Cast;
pub use character::{Character, Condition, Milestone, Mishap, Tally};
pub use commander::{Commander, PersonalTrait};
pub use conditions::{Conditions, Facts, Troops, allows};
pub use edge::Edge;
pub use era::Era;
pub use event::{Changes, DatedEvent};
pub use fog::Fog;

pub(crate) use id::in_order;
pub use id::{ArmyId, ById, CharacterId, EventId, Id, KindId, LeaderId, PlaceId, PowerId, RegimentId, RegionId, SeaId};
pub use leader::{Fate, Leader};
pub use ledger::{Account, Books, Entry, MOST_POINTS, Points, part_of};
pub use map::{Coordinates, Crossing, Link, Map, Place, PlaceKind, Region, Sea, Terrain, Wild};
pub use path::Routes;
pub use period::{Arm, Duty, Period, PeriodChoice, PeriodFile, Trait, Troop};
pub use picture::{Image, Picture, Pin};
pub use power::{Power, Temperament};
pub use quality::Quality;
pub use refusal::{Action, Refusal};
pub use regiment::{Honour, Regiment, Rolls};
pub use rule::{Authority, Rule};
pub(crate) use rulings::{ArrangedBattle, RuledRetreat};
pub use score::{Score, Toll};
pub use scoring::Scoring;
pub use setup::{Content, Means, Mechanism, MissionSettings, Setup, SoloSettings};
pub use so_far::SoFar;
pub use terms::Terms;
