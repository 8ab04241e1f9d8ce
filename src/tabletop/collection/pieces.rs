//! Terrain as players list it: `2 woods, 3 hills and a river`.

use std::collections::BTreeMap;

use super::Collection;
use crate::model::{Refusal, name, notation, words};
use crate::tabletop::Feature;

impl Collection {
    /// Reads "2 woods, hills x3, road: 2 and a river", or "none".
    pub fn read_terrain(typed: &str) -> Result<BTreeMap<Feature, u32>, Refusal> {
        let mut pieces = BTreeMap::new();
        let text = typed.replace(" and ", ",").replace(" & ", ",");
        for item in text.split([',', ';', '\n']).filter(|item| !["", "none"].contains(&&*name::fold(item))) {
            if let Some((feature, count)) = piece(item)? {
                add(&mut pieces, feature, count);
            }
        }
        Ok(pieces)
    }
}

pub fn add(pieces: &mut BTreeMap<Feature, u32>, feature: Feature, count: u32) {
    let owned = pieces.entry(feature).or_default();
    *owned = owned.saturating_add(count).min(999);
}

/// None for a crossing, which comes with its river.
fn piece(item: &str) -> Result<Option<(Feature, u32)>, Refusal> {
    let mut counts = Vec::new();
    let mut words = Vec::new();
    let plain = item.to_lowercase();
    for word in plain.trim_end_matches(['.', ' ']).split(|c: char| c.is_whitespace() || ":()×*".contains(c)) {
        match word.trim_matches('x').parse().ok().or_else(|| notation::numeral(word)) {
            Some(count) => counts.push(count),
            None if ["", "x", "a", "an", "of", "-", "yes", "piece", "pieces"].contains(&word) => {}
            None if word == "no" => counts.push(0),
            None => words.push(word),
        }
    }
    if matches!(words.last(), Some(&("bridge" | "bridges" | "ford" | "fords"))) {
        return Ok(None);
    }
    match (words.join(" ").parse(), &counts[..]) {
        (Ok(feature), []) => Ok(Some((feature, 1))),
        (Ok(feature), &[count]) => Ok(Some((feature, count))),
        (Ok(_), _) => {
            Err(Refusal::new(format!("{} has two counts.", words::quoted(item))).hint("Write “2 woods, 1 river”, say."))
        }
        (Err(unknown), _) => {
            Err(Refusal { cause: format!("{} is not a count and a kind of terrain.", words::quoted(item)), ..unknown })
        }
    }
}
