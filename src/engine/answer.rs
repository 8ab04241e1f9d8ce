//! Answers as the journal keeps them: by name, under the key of their question.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Report;
use crate::model::Turn;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Answer {
    /// Take the advice, or roll the die. It is replaced by what that came to.
    Advised,
    /// An option's name, a number or a die's face.
    Text(String),
    Names(Vec<String>),
    Result(Box<Report>),
}

impl Answer {
    /// The result that says only to dice its battle.
    pub fn diced() -> Self {
        Self::Result(Box::default())
    }

    /// Empty unless it is text.
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Giver {
    Person,
    Computer,
    Chance,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Given {
    pub answer: Answer,
    pub by: Giver,
    /// Results are taken in the order in which they were entered.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub order: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
}

fn is_zero(order: &u32) -> bool {
    *order == 0
}

/// The answers of the open step, and those that no question has reached yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Answers(pub(super) BTreeMap<String, Given>);

impl Answers {
    pub fn give(&mut self, key: String, answer: Answer, by: Giver) {
        self.restore(key, Given { answer, by, order: 0, why: None });
    }

    /// Puts an answer in with its giver and reason. A result goes behind those that are already waiting.
    pub fn restore(&mut self, key: String, given: Given) {
        let last = || self.0.values().map(|given| given.order).max().unwrap_or(0) + 1;
        let order = if matches!(given.answer, Answer::Result(_)) {
            self.0.get(&key).map_or_else(last, |kept| kept.order)
        } else {
            0
        };
        self.0.insert(key, Given { order, ..given });
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Given)> {
        self.0.iter()
    }

    /// Every key begins with its turn.
    pub fn turn_of(key: &str) -> Turn {
        key.split('|').next().and_then(|turn| turn.parse().ok()).unwrap_or(0)
    }

    pub fn get(&self, key: &str) -> Option<&Given> {
        self.0.get(key)
    }

    pub fn report(&self, key: &str) -> Option<(u32, &Report)> {
        match self.0.get(key)? {
            Given { answer: Answer::Result(report), order, .. } => Some((*order, report)),
            _ => None,
        }
    }
}
