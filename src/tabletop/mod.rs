//! Setting a battle up on the table: its mission and battlefield, its armies under the player's rule set, and a solo opponent.
//!
//! All of it is pure. [`Battlefield::lay`] runs when a battle is announced; [`Meeting::game`] when it is to be fought.

mod army;
mod collection;
mod field;
#[cfg(test)]
mod fixtures;
mod game;
mod length;
pub mod mission;
mod profile;
mod solo;
mod text;

pub(crate) use army::{Command, Reckoning, RosterLine, TableArmy, TableUnit};
pub use collection::Collection;
pub(crate) use collection::Figures;
pub use collection::OwnedArmy;
pub use field::Battlefield;
pub(crate) use field::{Feature, Figure, Form, Going, Ground, Landmark, Mark, Patch, Plan, PlanPiece, Want, Zone};
pub(crate) use game::{Game, Meeting, TableEnding, TableGroup};
pub(crate) use length::Measure;
pub use length::{Length, Size};
pub(crate) use profile::{Profile, Share};
pub(crate) use solo::{General, Numbering, Paper, Playbook, Position, Secrets, Solo, SoloTable, Stakes, companion};
