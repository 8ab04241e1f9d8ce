//! Titles for the units that stand for a list or a pool.

use std::sync::Arc;

use super::enrolment::NAMED_UNITS;
use crate::engine::fingerprint;
use crate::model::{Army, Board, Id, Setup};

/// A title that no serving unit has, with a badge that is new to the army if the period has one left.
///
/// It follows from names and not from ids or dice, so a correction leaves a slip's unit with the same title.
pub fn unused(setup: &Setup, board: &Board, army: &Army) -> Arc<str> {
    let power = &setup.powers[army.power()];
    let homes = if power.holds.is_empty() { &[army.region][..] } else { &power.holds };
    let serving = || board.rolls().serving().filter_map(|regiment| Some((regiment, regiment.title.as_deref()?)));
    let own: Vec<&str> =
        serving().filter(|(regiment, _)| regiment.army == army.career()).map(|(_, title)| title).collect();
    let first_home = hash(army.name()) + own.len();
    // Powers' main armies take turns at the badges, so that the first dozen have none in common.
    let of_army = if army.name().contains(&power.name) { 0 } else { hash(army.name()) };
    let first_badge = hash(&setup.title) + of_army + NAMED_UNITS * army.power().index() + own.len();
    let badges = setup.period().badges();
    let is_new = |badge: &String| !own.iter().any(|other| other.starts_with(badge));
    let must_repeat = !badges.iter().any(is_new);
    let candidate = |attempt: usize| {
        let badge = &badges[(first_badge + attempt) % badges.len()];
        let home = setup.region(homes[(first_home + attempt / badges.len()) % homes.len()]);
        let round = attempt / (badges.len() * homes.len());
        let title = if round == 0 { format!("{badge} of {home}") } else { format!("{badge} of {home} {}", round + 1) };
        let is_free = (must_repeat || is_new(badge)) && serving().all(|(_, other)| other != title);
        is_free.then_some(title)
    };
    (0..).find_map(candidate).unwrap_or_default().into()
}

fn hash(name: &str) -> usize {
    (fingerprint(name) % 65_521) as usize
}
