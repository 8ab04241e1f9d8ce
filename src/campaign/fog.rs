//! Who is reading, and what they may know.

use crate::model::PowerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Only what every player may know.
    Public,
    Power(PowerId),
    Referee,
}
