//! A module's calculator, described as data. It needs no campaign.

use std::collections::BTreeMap;

use super::Tabulation;
use crate::model::Refusal;

#[derive(Clone, Copy)]
pub struct Calculator {
    pub about: &'static str,
    pub parameters: &'static [Parameter],
    pub run: fn(&Arguments) -> Result<Calculation, Refusal>,
}

#[derive(Clone, Copy)]
pub struct Parameter {
    /// The flag, without its dashes.
    pub name: &'static str,
    /// What follows the flag; none for a switch.
    pub value: Option<&'static str>,
    pub required: bool,
    pub help: &'static str,
}

/// What was typed for each parameter that was given. A switch's text is empty.
pub type Arguments = BTreeMap<&'static str, String>;

pub struct Calculation {
    pub tables: Vec<Tabulation>,
    pub json: serde_json::Value,
}

/// Reads a parameter if it was given. A refusal names the flag.
pub fn read_flag<T>(
    arguments: &Arguments,
    flag: &str,
    read: impl FnOnce(&str) -> Result<T, Refusal>,
) -> Result<Option<T>, Refusal> {
    let value = arguments.get(flag).map(|typed| read(typed)).transpose();
    value.map_err(|refusal| Refusal { cause: format!("--{flag}: {}", refusal.cause), ..refusal })
}
