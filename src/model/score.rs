//! A game's score as players write it: `4-2`, `3G-1`, `4G-1C`.

use std::fmt::{self, Display};
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Outcome, Refusal, Side, words};

/// What each side destroyed: the winner first, or the attacker after a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Score(pub Toll, pub Toll);

/// What one side destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Toll {
    /// How many of the enemy's units.
    pub elements: u16,
    /// Whether it killed the general.
    pub general: bool,
    /// Whether it took the camp.
    pub camp: bool,
}

impl Score {
    /// What a side lost, in a game with this outcome.
    pub fn suffered_by(self, side: Side, outcome: Outcome) -> Toll {
        if side == outcome.winner().unwrap_or(Side::Attacker) { self.1 } else { self.0 }
    }
}

impl FromStr for Score {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let text = typed.to_lowercase();
        let halves = text.split_once(['-', '–', '—', ':']).or_else(|| text.split_once(" to "));
        halves.and_then(|(first, second)| Some(Self(toll(first)?, toll(second)?))).ok_or_else(|| {
            Refusal::new(format!("{} is not a score.", words::quoted(typed))).hint(
                "Give how many units each side destroyed, the winner first: 4-2. \
                 Add G for a general killed and C for a camp taken: 4G-1C.",
            )
        })
    }
}

fn toll(typed: &str) -> Option<Toll> {
    let typed = typed.trim().to_uppercase();
    let digits = typed.trim_end_matches(['G', 'C', '+', ' ']);
    Some(Toll { elements: digits.parse().ok()?, general: typed.contains('G'), camp: typed.contains('C') })
}

impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

impl Display for Toll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}{}", self.elements, if self.general { "G" } else { "" }, if self.camp { "C" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_loser_suffers_the_first_number() {
        let score: Score = "4g – 1C".parse().unwrap();
        let won = Outcome::Won(Side::Defender);
        assert_eq!(score.suffered_by(Side::Attacker, won), Toll { elements: 4, general: true, camp: false });
        assert_eq!(score.suffered_by(Side::Defender, won), Toll { elements: 1, general: false, camp: true });
        assert_eq!(score.to_string(), "4G-1C");
    }

    #[test]
    fn a_score_may_be_written_as_it_is_said() {
        assert_eq!("3G to 2".parse::<Score>(), "3G-2".parse());
    }

    #[test]
    fn other_text_is_no_score() {
        for text in ["4", "4-", "G-2", "4X-2", "4-2-1", "99999-1"] {
            assert!(text.parse::<Score>().is_err(), "{text}");
        }
    }
}
