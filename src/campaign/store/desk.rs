//! How a campaign is being run, as against what has happened in it: seats, players, orders and the deadline.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Instruction;
use crate::campaign::Edit;
use crate::engine::{Level, Seating};
use crate::model::{PowerId, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(in crate::campaign) struct Desk {
    pub seating: Seating,
    /// The earliest first.
    #[serde(default)]
    pub tenures: Vec<Tenure>,
    /// By turn and power, and then as they were written.
    #[serde(default)]
    pub orders: Vec<Order>,
    /// For each power that has sent a letter, the last turn that it speaks for.
    #[serde(default)]
    pub sent: BTreeMap<PowerId, Turn>,
    /// For each power, the last turn whose orders it gave by answering one question after another.
    #[serde(default)]
    pub answered: BTreeMap<PowerId, Turn>,
    /// Each power's orders as it last left them, even once they are carried out, so that an undo loses no text.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub written: BTreeMap<PowerId, Vec<WrittenOrder>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub instructions: Vec<Instruction>,
    /// The last turn whose orders have been unsealed, because all were in or the referee closed them.
    #[serde(default)]
    pub released: Turn,
    /// The last turn whose orders the referee closed.
    #[serde(default)]
    pub closed: Turn,
    /// The players move in turn, and no order is held back.
    #[serde(default)]
    pub unsealed: bool,
    #[serde(default)]
    pub deadline: Option<String>,
    #[serde(default)]
    pub default: DefaultOrders,
    /// Which of its three fields each battle is fought on, by the battle's key, where the defender has chosen.
    #[serde(default)]
    pub fields: BTreeMap<String, usize>,
    /// The mission that the players have taken in place of the campaign's choice, by the battle's key.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub missions: BTreeMap<String, String>,
    /// The referee's edits in turns that a correction has yet to reach again.
    #[serde(default)]
    pub deferred: Vec<(Turn, Edit)>,
}

/// Who moves a power from a turn on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(in crate::campaign) struct Tenure {
    pub power: PowerId,
    pub from: Turn,
    pub holder: Holder,
    /// What its player was called before being renamed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<String>,
    /// The keys of the battles, from that turn on, that had a result before it began.
    pub fought_before: Vec<String>,
    /// Tells it from the power's other tenures, even those that were undone.
    pub id: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(in crate::campaign) enum Holder {
    Computer,
    Unnamed,
    Named(String),
}

/// What a power that has sent no orders does, once they are closed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DefaultOrders {
    #[default]
    Computer,
    Hold,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(in crate::campaign) struct Order {
    pub power: PowerId,
    pub turn: Turn,
    /// As questions spell it.
    pub subject: String,
    /// The army or power, as the order is read back.
    pub name: String,
    /// Its words, in parts that each answer one question or more.
    pub answers: Vec<String>,
    pub state: OrderState,
    /// It was nothing grave when it was given, and its player is to be asked again if it has become so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_wary: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(in crate::campaign) struct WrittenOrder {
    pub turn: Turn,
    pub line: String,
}

/// An order that has been carried out is no longer kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(in crate::campaign) enum OrderState {
    Waiting,
    /// It proved impossible, for this reason, and a person is being asked for another.
    Refused(String),
    /// It proved impossible, and play has gone on.
    Lapsed(String),
}

impl Desk {
    pub fn new(seating: Seating) -> Self {
        let first_tenure = |power| Tenure {
            power,
            from: 0,
            holder: Holder::Unnamed,
            former_names: Vec::new(),
            fought_before: Vec::new(),
            id: 0,
        };
        Self {
            tenures: seating.seats.ids().filter(|&power| seating.seats[power].played).map(first_tenure).collect(),
            seating,
            orders: Vec::new(),
            sent: BTreeMap::new(),
            answered: BTreeMap::new(),
            written: BTreeMap::new(),
            instructions: Vec::new(),
            released: 0,
            closed: 0,
            unsealed: false,
            deadline: None,
            default: DefaultOrders::default(),
            fields: BTreeMap::new(),
            missions: BTreeMap::new(),
            deferred: Vec::new(),
        }
    }

    /// The turn at whose opening play must stop, for an edit that a correction put off.
    pub fn edit_due(&self) -> Turn {
        self.deferred.first().map_or(Turn::MAX, |&(turn, _)| turn)
    }

    pub fn tenure(&self, power: PowerId) -> Option<&Tenure> {
        self.tenures.iter().rfind(|tenure| tenure.power == power)
    }

    pub fn holder(&self, power: PowerId) -> &Holder {
        self.tenure(power).map_or(&Holder::Computer, |tenure| &tenure.holder)
    }

    /// Who held a power when the result of the battle with this turn and key was entered.
    pub fn holder_in_battle(&self, power: PowerId, turn: Turn, key: &str) -> &Holder {
        let covers = |tenure: &&Tenure| tenure.from <= turn && tenure.fought_before.iter().all(|other| other != key);
        let tenure = self.tenures.iter().filter(|tenure| tenure.power == power).rfind(covers);
        tenure.map_or(&Holder::Computer, |tenure| &tenure.holder)
    }

    pub fn has_sent(&self, power: PowerId, turn: Turn) -> bool {
        self.sent.get(&power).is_some_and(|&last| last >= turn)
    }

    /// Whether a power's orders for a turn are in, by letter or by answers.
    pub fn has_ordered(&self, power: PowerId, turn: Turn) -> bool {
        self.has_sent(power, turn) || self.answered.get(&power) == Some(&turn)
    }

    /// Whether it last left any order for the turn, as against saying that it has none.
    pub fn has_written(&self, power: PowerId, turn: Turn) -> bool {
        self.written.get(&power).is_some_and(|orders| orders.iter().any(|order| order.turn == turn))
    }

    /// A power's orders that are still to be carried out.
    pub fn waiting(&self, power: PowerId, present: Turn) -> impl Iterator<Item = &Order> {
        self.orders.iter().filter(move |order| order.power == power && order.is_waiting(present))
    }

    /// They are kept in an order that owes nothing to who wrote first.
    pub fn add_orders(&mut self, orders: impl IntoIterator<Item = Order>) {
        self.orders.extend(orders);
        self.orders.sort_by_key(|order| (order.turn, order.power));
    }

    /// Keeps the text of a power's waiting orders, which it has just changed.
    pub fn note_written(&mut self, power: PowerId, present: Turn) {
        let orders = self.waiting(power, present).map(|order| WrittenOrder { turn: order.turn, line: order.line() });
        self.written.insert(power, orders.collect());
    }

    /// Forgets why orders after this turn failed, once its history has changed. One that was still being asked for
    /// again is tried afresh.
    pub fn forget_failures_after(&mut self, turn: Turn) {
        self.orders.retain(|order| order.turn <= turn || !matches!(order.state, OrderState::Lapsed(_)));
        self.orders.iter_mut().filter(|order| order.turn > turn).for_each(|order| order.state = OrderState::Waiting);
    }

    /// Leaves a power as if it had given no orders for this turn or any later one.
    pub fn forget_orders(&mut self, power: PowerId, from: Turn) {
        self.orders.retain(|order| order.power != power || order.turn < from);
        self.sent.entry(power).and_modify(|last| *last = (*last).min(from - 1));
        self.answered.retain(|&other, &mut turn| other != power || turn < from);
        self.written.remove(&power);
    }
}

impl Holder {
    pub fn name(&self) -> Option<&str> {
        if let Self::Named(name) = self { Some(name) } else { None }
    }

    /// "Alice", or "the computer (expert)".
    pub fn with_level(&self, level: Level) -> String {
        if *self == Self::Computer { format!("{self} ({})", level.name()) } else { self.to_string() }
    }
}

impl Display for Holder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Computer => "the computer",
            Self::Unnamed => "a person",
            Self::Named(name) => name,
        })
    }
}

impl DefaultOrders {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Computer => "the computer moves for it",
            Self::Hold => "its armies stay where they are",
        }
    }
}

impl WrittenOrder {
    /// Whether it is for the army or power with this name.
    pub fn is_for(&self, name: &str) -> bool {
        self.line.strip_prefix(name).is_some_and(|rest| rest.starts_with(':'))
    }
}

impl Order {
    pub fn is_waiting(&self, present: Turn) -> bool {
        self.state == OrderState::Waiting && self.turn >= present
    }

    /// An army's subject begins with its power's name, and a power's is that name alone.
    pub fn is_for_an_army(&self) -> bool {
        self.subject != self.name
    }

    pub fn text(&self) -> String {
        self.answers.join(" ")
    }

    /// As a letter would give it: "Army of Pella: move to Thrace".
    pub fn line(&self) -> String {
        format!("{}: {}", self.name, self.text())
    }
}
