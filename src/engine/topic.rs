//! What a player is told about each kind of question, whoever is asked it.

use super::{borrowing, registry};
use crate::model::{Rule, Setup};

/// One kind of question or die. A player may leave it to the staff, or give one answer for always.
#[derive(Clone, Copy, Debug)]
pub struct Topic {
    /// As an [`Ask`](super::Ask) or a [`Throw`](super::Throw) names it.
    pub id: &'static str,
    /// The duty's name, as a short noun phrase: "Retreats".
    pub title: &'static str,
    /// The rules that a player is shown on asking for them.
    pub rules: &'static [&'static Rule],
    /// What is shown under every such prompt; or empty.
    pub help: &'static str,
    pub(crate) shape: Shape,
    pub(crate) recurs: bool,
}

/// How a topic's question is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Plain,
    Ranked,
    Ticked,
    Counted,
    Rolled,
}

impl Topic {
    /// A decision, whose options are listed as the rules give them.
    pub const fn new(id: &'static str, title: &'static str, rules: &'static [&'static Rule]) -> Self {
        Self { id, title, rules, help: "", shape: Shape::Plain, recurs: false }
    }

    /// Adds a sentence or two for someone who has not read the rules, such as the key to a notation.
    #[must_use]
    pub const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// Its options are listed by their advice, the likeliest first.
    #[must_use]
    pub const fn ranked(self) -> Self {
        Self { shape: Shape::Ranked, ..self }
    }

    /// It is asked again and again until its idle option is taken, and is shown as one list to tick.
    #[must_use]
    pub const fn ticked(self) -> Self {
        Self { shape: Shape::Ticked, ..self }
    }

    /// The same, for options that may each be taken several times.
    #[must_use]
    pub const fn counted(self) -> Self {
        Self { shape: Shape::Counted, ..self }
    }

    /// It is a die or a card, and no decision.
    #[must_use]
    pub const fn rolled(self) -> Self {
        Self { shape: Shape::Rolled, ..self }
    }

    /// It is an order that a power gives several times a turn. Those that its letter leaves out are asked for.
    #[must_use]
    pub const fn recurring(self) -> Self {
        Self { recurs: true, ..self }
    }

    pub(crate) fn is_a_list(self) -> bool {
        matches!(self.shape, Shape::Ticked | Shape::Counted)
    }

    /// Those of a scenario's module.
    pub(crate) fn all(setup: &Setup) -> &'static [Self] {
        registry::find(&setup.rules).map_or(&[], |registered| registered.module.topics)
    }

    /// The module's own, or a lender's.
    pub(crate) fn described(setup: &Setup, id: &str) -> Option<Self> {
        let lent = borrowing::lenders(setup).flat_map(|(_, lender)| lender.topics);
        Self::all(setup).iter().chain(lent).chain([&super::reprieve::TOPIC]).find(|topic| topic.id == id).copied()
    }

    /// One that is not described is called by its id.
    pub(crate) fn find(setup: &Setup, id: &'static str) -> Self {
        Self::described(setup, id).unwrap_or(Self::new(id, id, &[]))
    }
}
