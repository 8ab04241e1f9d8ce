//! What a form or a query says.

use std::fmt::Debug;
use std::str::FromStr;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::reply::Denial;
use crate::engine::fingerprint;
use crate::model::{Refusal, words};

/// A photograph: a data URL as it is sent, and from then on its handle.
pub const PHOTO: &str = "photo";
/// Fields that the page fills in, rather than the player.
const PLUMBING: &[&str] = &[
    "revision",
    "asked",
    "form",
    "change",
    "changed",
    "seal",
    "edition",
    "id",
    "auto",
    "correcting",
    "proposal",
    "objections",
    "attacker-unconverted",
    "defender-unconverted",
    PHOTO,
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fields(Vec<(String, String)>);

/// Stands for what a form was about when it was shown, so that it is refused once that has changed.
pub fn seal(subject: impl Debug) -> String {
    format!("{:032x}", fingerprint(&format!("{subject:?}")))
}

/// A name as a query holds it.
pub fn encoded(name: &str) -> String {
    form_urlencoded::byte_serialize(name.as_bytes()).collect()
}

impl Fields {
    pub fn read(query: &[u8]) -> Self {
        Self(form_urlencoded::parse(query).into_owned().collect())
    }

    pub fn add(&mut self, name: &str, value: impl ToString) {
        self.0.push((name.to_owned(), value.to_string()));
    }

    pub fn without(&self, name: &str) -> Self {
        Self(self.0.iter().filter(|(key, _)| key != name).cloned().collect())
    }

    pub fn all(&self, name: &str) -> Vec<&str> {
        self.0.iter().filter(|(key, _)| key == name).map(|(_, value)| value.as_str()).collect()
    }

    /// None if it is missing or blank.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).into_iter().find(|value| !value.trim().is_empty())
    }

    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    pub fn number<N: FromStr>(&self, name: &str) -> Result<Option<N>, Refusal> {
        let read = |typed: &str| {
            typed.trim().parse().map_err(|_| Refusal::new(format!("{} is not a whole number.", words::quoted(typed))))
        };
        self.get(name).map(read).transpose()
    }

    /// The numbers ticked on a list, as they would be typed.
    pub fn ticked(&self, name: &str) -> String {
        Some(self.all(name).join(", ")).filter(|numbers| !numbers.is_empty()).unwrap_or("none".to_owned())
    }

    pub fn has_seal(&self, seal: &str) -> bool {
        self.text("seal") == seal
    }

    pub fn check_seal(&self, seal: &str) -> Result<(), Denial> {
        self.check("seal", seal)
    }

    /// The form is stale unless this field still says what it should.
    pub fn check(&self, name: &str, expected: &str) -> Result<(), Denial> {
        let stale = || Refusal::new("The campaign has changed since that page was shown, so this was not entered.");
        if self.text(name) == expected { Ok(()) } else { Err(Denial::stale(stale())) }
    }

    /// In bytes, less any photographs.
    pub fn length_of_text(&self) -> usize {
        self.0.iter().map(|(name, value)| name.len() + if name == PHOTO { 0 } else { value.len() }).sum()
    }

    /// The fields that the player filled in, each with its values.
    pub fn entered(&self) -> IndexMap<&str, Vec<&str>> {
        let mut entered = IndexMap::<&str, Vec<&str>>::new();
        for (name, value) in self.0.iter().filter(|(name, value)| !PLUMBING.contains(&&**name) && !value.is_empty()) {
            entered.entry(name).or_default().push(value);
        }
        entered
    }
}
