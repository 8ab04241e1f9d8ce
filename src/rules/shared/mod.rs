//! What two or more modules do alike.

mod dice_battle;

pub use dice_battle::{DICE_BATTLE, DiceBattle};

use crate::reading::Within;

/// A campaign's length.
pub type Turns = Within<1, 10_000>;
