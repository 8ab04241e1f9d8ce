//! What a person says of a battle, kept apart from what the rules make of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::engine::Report;
use crate::model::{Outcome, PowerId, Refusal, Sides};

const LONGEST_NOTE: usize = 10_000;

/// A result slip. The default says only to dice the battle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Slip {
    /// Its losses and score are kept even while it is left to the dice, in case that is taken back.
    pub report: Report,
    /// Where a side's losses were ticked as they stood on the table, those units' places on its roster.
    pub table_ticks: Sides<Option<Vec<usize>>>,
    /// The name of the mission's ending that the outcome was given as.
    pub ending: Option<String>,
    pub note: Option<String>,
    pub photos: Vec<i64>,
}

impl Slip {
    /// What the rules are told.
    pub fn for_the_rules(&self) -> Report {
        if self.report.outcome.is_some() { self.report.clone() } else { Report::default() }
    }

    /// None leaves it to the dice. An ending is forgotten if it was another outcome.
    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        if outcome != self.report.outcome {
            self.ending = None;
        }
        self.report.outcome = outcome;
    }

    /// Gives the outcome as one of the mission's endings.
    pub fn set_ending(&mut self, name: &str, outcome: Outcome) {
        self.report.outcome = Some(outcome);
        self.ending = Some(name.to_owned());
    }

    /// With another's note and photographs as well. None if it has them already.
    pub fn with_keepsakes_of(&self, other: &Self) -> Option<Self> {
        let mut slip = self.clone();
        slip.photos.extend(other.photos.iter().filter(|photo| !self.photos.contains(photo)));
        slip.note = match (&self.note, &other.note) {
            (Some(own), Some(theirs)) if theirs.contains(own) => Some(theirs.clone()),
            (Some(own), Some(theirs)) if !own.contains(theirs) => Some(format!("{own}\n\n{theirs}")),
            (own, theirs) => own.clone().or(theirs.clone()),
        };
        Some(slip).filter(|slip| slip != self)
    }

    /// An empty one removes it.
    pub fn set_note(&mut self, typed: &str) -> Result<(), Refusal> {
        self.note = remark(typed)?;
        Ok(())
    }
}

/// A few words as they are kept, if there are any.
pub(in crate::campaign) fn remark(typed: &str) -> Result<Option<String>, Refusal> {
    let text: String = typed.trim().chars().filter(|&c| c == '\n' || !c.is_control()).collect();
    match text.chars().count() {
        0 => Ok(None),
        1..=LONGEST_NOTE => Ok(Some(text)),
        _ => Err(Refusal::new("The note is longer than the limit of 10,000 characters.")),
    }
}

/// A result that a player has sent to the referee.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Proposal {
    pub power: PowerId,
    pub slip: Slip,
    /// What the other side says of it.
    pub reply: Option<Reply>,
    pub standing: ProposalStanding,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Agreed,
    /// With the reason.
    Disputed(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ProposalStanding {
    /// It awaits the referee.
    Sent,
    Withdrawn,
    /// With the referee's reason.
    TurnedDown(String),
}
