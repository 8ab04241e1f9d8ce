//! Setting a battle up on the table.

mod field;
mod length;
mod profile;
mod text;

pub use field::{Battlefield, Feature, Form, Going, Patch, Piece, Plan, PlanPiece, Rect, Zone};
pub use length::{Length, Measure, Size};
pub use profile::Profile;
