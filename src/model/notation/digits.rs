//! Whether the 4 of `4Bd`, or the 6 of `Knights x6`, counts figures or units, which only the whole list can tell.

use std::collections::HashSet;

use super::Item;
use super::entry::{Entry, Style};
use super::vocabulary::is_real_basing;
use crate::model::{Refusal, words};

/// A list with as many items as this names its elements one by one.
const FULL_ARMY: usize = 12;

pub fn settle(entries: Vec<Entry>) -> Result<Vec<Item>, Refusal> {
    check_spaced(&entries)?;
    check_unit_sizes(&entries)?;
    let are_counts = are_counts(&entries)?;
    let settled = |entry: Entry| match entry.style {
        Style::Joined(count, _) if are_counts => Item { count, ..entry.item },
        _ => entry.item,
    };
    Ok(entries.into_iter().map(settled).filter(|item| item.count > 0).collect())
}

fn are_counts(entries: &[Entry]) -> Result<bool, Refusal> {
    let joined = || {
        entries.iter().filter_map(|entry| match entry.style {
            Style::Joined(digit, typed) => Some((entry.item.troop, digit, typed)),
            _ => None,
        })
    };
    let mut unreal = joined().filter(|&(troop, digit, _)| !is_real_basing(troop, digit));
    if entries.iter().any(|entry| matches!(entry.style, Style::Multiplied | Style::SpacedBasing)) {
        let doubtful = unreal.find(|&(_, digit, _)| digit != 1);
        return doubtful.map_or(Ok(false), |(_, digit, typed)| Err(doubt(typed, digit)));
    }
    if unreal.next().is_some() {
        return Ok(true);
    }
    let mut seen = HashSet::new();
    let repeats = !joined().all(|(troop, digit, _)| seen.insert((troop, digit)));
    match joined().next() {
        Some((_, digit, typed)) if !repeats && (2..FULL_ARMY).contains(&entries.len()) => Err(doubt(typed, digit)),
        _ => Ok(false),
    }
}

/// Beside `2 x 4 Kn`, a bare `4 Pk` may be one element.
fn check_spaced(entries: &[Entry]) -> Result<(), Refusal> {
    let spaces_basings = entries.iter().any(|entry| entry.style == Style::SpacedBasing);
    entries.iter().try_for_each(|Entry { item, style, .. }| match style {
        Style::Spaced(typed) if spaces_basings && is_real_basing(item.troop, item.count) => {
            Err(doubt(typed, item.count))
        }
        _ => Ok(()),
    })
}

/// "Knights x6, Archers x12" is how skirmish games write the figures in each unit.
fn check_unit_sizes(entries: &[Entry]) -> Result<(), Refusal> {
    const MORE_THAN_UNITS: u32 = 16;
    let is_a_size = |count: u32| count >= 10 || count == 6;
    let sized = || entries.iter().filter(|entry| entry.counted_last.is_some() && is_a_size(entry.item.count));
    let are_all_priced = sized().filter(|entry| entry.is_priced).count() == entries.len();
    let are_many = sized().map(|entry| entry.item.count).fold(0, u32::saturating_add) > MORE_THAN_UNITS;
    let doubtful = sized().next().filter(|_| are_all_priced || are_many);
    doubtful.map_or(Ok(()), |Entry { item, counted_last, .. }| {
        let count = item.count;
        let troops = item.name.clone().unwrap_or_else(|| item.troop.words());
        let typed = words::quoted(counted_last.unwrap_or_default());
        Err(Refusal::new(format!("{typed} could be {count} units, or one unit of {count} figures.")).hint(format!(
            "Put the number of units first, as in “{count} x {troops}” or “1 x {troops}”, and the others likewise."
        )))
    })
}

fn doubt(typed: &str, digit: u32) -> Refusal {
    let code = typed.trim_start_matches(|c: char| !c.is_alphabetic());
    let figures = words::count(digit, "figure");
    let elements = words::count(digit, "element");
    Refusal::new(format!("{} could be one element of {figures}, or {elements}.", words::quoted(typed)))
        .hint(format!("Write “1x{code}” for one element or “{digit}x{code}” for {digit}, and the others likewise."))
}
