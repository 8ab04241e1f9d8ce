//! What a scenario may become in mid-campaign: it may gain things, but history refers to all that it had.

use std::collections::HashMap;

use crate::model::{ById, Id, Refusal, Setup, name};
use crate::reading::Faults;

/// The things that were there before come first, in their old order, so that they keep their ids.
pub fn in_order<I: Id, T>(
    things: impl Iterator<Item = T>,
    name: impl Fn(&T) -> &str,
    earlier: Option<Vec<&str>>,
) -> ById<I, T> {
    let mut things: Vec<T> = things.collect();
    if let Some(earlier) = earlier {
        let places: HashMap<String, usize> = earlier.into_iter().map(name::fold).zip(0..).collect();
        things.sort_by_cached_key(|thing| places.get(&name::fold(name(thing))).copied().unwrap_or(usize::MAX));
    }
    things.into_iter().collect()
}

/// The names of a scenario's regions, places, seas, powers and leaders, in that order.
pub fn names(setup: &Setup) -> [Vec<&str>; 5] {
    [
        setup.map.regions.iter().map(|region| region.name.as_str()).collect(),
        setup.map.places.iter().map(|place| place.name.as_str()).collect(),
        setup.map.seas.iter().map(|sea| sea.name.as_str()).collect(),
        setup.powers.iter().map(|power| power.name.as_str()).collect(),
        setup.leaders.iter().map(|leader| &*leader.name).collect(),
    ]
}

pub fn check(earlier: &Setup, later: &Setup, faults: &Faults) {
    if earlier.rules != later.rules
        || earlier.calendar.start != later.calendar.start
        || earlier.calendar.pace != later.calendar.pace
    {
        faults.at(
            0,
            Refusal::new("The rule module, the start and the length of turns cannot change in mid-campaign.")
                .hint("Start a new campaign from the file."),
        );
    }
    for (old, new) in names(earlier).into_iter().zip(names(later)) {
        if let Some((_, lost)) = old.iter().enumerate().find(|(at, name)| new.get(*at) != Some(name)) {
            let cause = format!("{lost} is gone, renamed or displaced, and the campaign's history refers to it.");
            faults.at(
                0,
                Refusal::new(cause).hint("Put it back as it was. A power can be given “active: no” by a dated event."),
            );
        }
    }
}
