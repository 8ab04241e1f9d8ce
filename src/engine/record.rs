//! History as play makes it: events, ledger entries and news of battles.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Table, Throw};
use crate::model::{Battle, BattleKey, Entry, Milestone, PowerId, Rule, Turn, words};

/// One piece of history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    /// Something that was told.
    Event(Event),
    /// A change of gold or points.
    Entry(Entry),
    /// A battle's announcement, result or cancellation.
    Battle(Box<BattleNews>),
    /// A turning point in a character's life.
    Milestone(Box<Milestone>),
}

/// Something that happened, as it was told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Event {
    /// One or more whole sentences.
    pub text: String,
    /// The id of the rule that caused it.
    pub rule: String,
    /// How much it matters.
    pub weight: Weight,
    /// The dice and sums behind it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub working: Vec<Working>,
    /// Why the computer chose it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The battle that caused it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub battle: Option<BattleKey>,
    /// It tells of this power's gold, strength or plans, which fog of war hides from others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub private_to: Option<PowerId>,
}

/// How much an event matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Weight {
    /// For the log and the appendix, not the story.
    Detail,
    /// For the turn's report.
    News,
    /// It could head the turn's report.
    Headline,
}

impl Weight {
    /// News if it matters, and otherwise only for the log.
    pub fn news_if(matters: bool) -> Self {
        if matters { Self::News } else { Self::Detail }
    }
}

/// A line of the explanation of an event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Working {
    /// A step of a sum.
    Line(String),
    /// A die or a card.
    Roll(Roll),
}

/// A die or a card, as it fell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Roll {
    /// What it was for.
    pub label: String,
    /// "D6" or "card".
    pub die: String,
    /// What came up.
    pub face: String,
    /// Those that were not 0, each with its reason.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub modifiers: Vec<(i32, String)>,
}

impl Working {
    /// "Rome: D6 shows 4, +3 Aggression Rating, making 7".
    pub fn spelt(&self) -> String {
        let roll = match self {
            Self::Line(line) => return line.clone(),
            Self::Roll(roll) => roll,
        };
        let mut parts = vec![format!("{}: {} shows {}", roll.label, roll.die, roll.face)];
        parts.extend(roll.modifiers.iter().map(|(change, name)| format!("{change:+} {name}")));
        if let (Ok(face), false) = (roll.face.parse::<i32>(), roll.modifiers.is_empty()) {
            parts.push(format!("making {}", face + roll.modifiers.iter().map(|(change, _)| change).sum::<i32>()));
        }
        parts.join(", ")
    }
}

/// A battle reaching a stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BattleNews {
    /// Which battle.
    pub key: BattleKey,
    /// What has happened to it.
    pub stage: Stage,
}

/// What can happen to a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[doc(hidden)]
#[expect(clippy::large_enum_variant, reason = "half of all stages are announcements")]
pub enum Stage {
    /// Its forces are fixed.
    Announced {
        battle: Battle,
        why: String,
        /// Whether the defender has no retreat.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_cornered: bool,
    },
    /// It has a result.
    Decided { result: crate::model::BattleResult, summary: String },
    /// It will not be fought.
    Cancelled { why: String },
}

/// Records history. Dice, sums and a computer's reason wait here for the event that they explain.
#[derive(Debug, Default)]
pub struct Recorder {
    /// Each with its turn, in order.
    pub records: Vec<(Turn, Record)>,
    /// If set, only what this battle causes is recorded.
    only: Option<BattleKey>,
    omits_dice: bool,
    /// The place among the records of the event that ended the campaign.
    pub(crate) ending: Option<usize>,
    pub(super) turn: Turn,
    pub(super) battle: Option<BattleKey>,
    pub(super) reason: Option<String>,
    pub(super) working: Vec<Working>,
}

impl Recorder {
    /// One that records events without their dice: those that a battle causes or, with none, all.
    pub fn about(battle: impl Into<Option<BattleKey>>) -> Self {
        Self { only: battle.into(), omits_dice: true, ..Self::default() }
    }

    pub(super) fn is_recording(&self) -> bool {
        self.only.is_none() || self.only == self.battle
    }

    pub(super) fn begin_step(&mut self, turn: Turn) {
        self.turn = turn;
        self.battle = None;
        self.reason = None;
        self.working.clear();
    }

    pub(super) fn roll(&mut self, throw: &Throw, face: u32) {
        if self.omits_dice {
            return;
        }
        let modifiers = throw.modifiers.iter().filter(|(change, _)| *change != 0);
        self.working.push(Working::Roll(Roll {
            label: words::capitalised(&(throw.label)()),
            die: throw.faces.name(),
            face: throw.faces.show(face),
            modifiers: modifiers.map(|&(change, name)| (change, name.to_owned())).collect(),
        }));
    }

    pub(super) fn event(&mut self, rule: &Rule, weight: Weight, private_to: Option<PowerId>, text: &str) {
        let working = std::mem::take(&mut self.working);
        let reason = self.reason.take();
        let text = words::capitalised(text);
        let rule = rule.id.to_owned();
        self.add(Record::Event(Event { text, rule, weight, working, reason, battle: self.battle, private_to }));
    }

    /// Puts what the extras have made of a battle into its announcement, which is in the open step.
    pub(super) fn amend_announcement(&mut self, amended: &Battle) {
        for (_, record) in self.records.iter_mut().rev() {
            if let Record::Battle(news) = record
                && let Stage::Announced { battle, .. } = &mut news.stage
                && battle.key == amended.key
            {
                battle.forces.clone_from(&amended.forces);
                battle.edges.clone_from(&amended.edges);
                battle.country = amended.country;
                return;
            }
        }
    }

    pub(super) fn add(&mut self, record: Record) {
        self.records.push((self.turn, record));
    }
}

impl Table<'_> {
    /// Enters a turning point in a character's life, for his page. It is made only if history is being recorded.
    pub(crate) fn milestone(&mut self, milestone: impl FnOnce() -> Milestone) {
        self.write(|recorder| recorder.add(Record::Milestone(Box::new(milestone()))));
    }
}
