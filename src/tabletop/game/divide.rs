//! Sharing an army out among a mission's groups. Commands are never split.

use crate::model::{Arm, Battle, Side, Trait, Unit};
use crate::tabletop::mission::{Group, Picks};
use crate::tabletop::{TableArmy, TableUnit};

/// The part of a side that hurried from another region.
#[derive(Default)]
pub struct Help {
    units: Vec<Unit>,
    per_cent: usize,
    has_general: bool,
}

impl Help {
    pub fn of(battle: &Battle, side: Side) -> Self {
        let force = &battle.forces[side];
        let mut parts =
            force.contingents.iter().filter(|part| battle.hurried.iter().any(|(army, _)| *army == part.army));
        let units: Vec<Unit> = parts.clone().flat_map(|part| part.units.iter().copied()).collect();
        let per_cent = match force.pool() {
            0 => 100 * units.len() / force.units().count().max(1),
            pool => (100 * parts.clone().map(|part| part.pool).sum::<i64>() / pool) as usize,
        };
        let general = force.contingents.iter().find(|part| part.units.iter().any(|unit| unit.general));
        let has_general = general.is_some_and(|general| parts.any(|part| part.army == general.army));
        Self { units, per_cent, has_general }
    }
}

/// The numbers of each group's units. Some groups of a small army get none, but one on the table always has some.
pub fn divide(army: &TableArmy, groups: &[&Group], help: &Help) -> Vec<Vec<u32>> {
    let mut free = blocks(army);
    let mut shares: Vec<Vec<&TableUnit>> = vec![Vec::new(); groups.len()];
    let rest = groups.iter().position(|group| group.takes_the_rest()).unwrap_or(0);
    if let Some(generals) = free.iter().position(|block| block.iter().any(|unit| unit.general)) {
        let hurrying = groups.iter().position(|group| group.picks == Picks::Help).filter(|_| help.has_general);
        shares[hurrying.or_else(|| groups.iter().position(|group| group.general)).unwrap_or(rest)] =
            free.remove(generals);
    }
    let mut order: Vec<usize> = (0..groups.len()).filter(|&at| at != rest).collect();
    order.sort_by_key(|&at| groups[at].picks != Picks::Help);
    for at in order {
        let whole = army.units.len();
        let wanted = match groups[at].takes {
            Some(share) => share.of(whole as u64) as usize,
            None => (whole * help.per_cent).div_ceil(100),
        };
        let liking = |unit: &&TableUnit| liking(groups[at].picks, unit, army, help);
        free.sort_by_cached_key(|block| 100 * block.iter().map(liking).sum::<i64>() / block.len() as i64);
        let is_wanted = |taken: usize, next: usize| match taken {
            0 => wanted > 0 && (groups[at].arrives.is_none() || groups[at].picks == Picks::Help || next <= 2 * wanted),
            _ => next < 2 * wanted.saturating_sub(taken),
        };
        while let Some(block) = free.pop_if(|next| is_wanted(shares[at].len(), next.len())) {
            shares[at].extend(block);
        }
    }
    shares[rest].extend(free.into_iter().flatten());
    let on_the_table = || (0..groups.len()).filter(|&at| groups[at].arrives.is_none());
    if on_the_table().all(|at| shares[at].is_empty())
        && let Some((empty, full)) = on_the_table().next().zip(shares.iter().position(|share| !share.is_empty()))
    {
        shares.swap(empty, full);
    }
    let numbers = |share: Vec<&TableUnit>| {
        let mut numbers: Vec<u32> = share.iter().map(|unit| unit.number).collect();
        numbers.sort_unstable();
        numbers
    };
    shares.into_iter().map(numbers).collect()
}

fn blocks(army: &TableArmy) -> Vec<Vec<&TableUnit>> {
    match army.commands.len() {
        0 | 1 => army.units.iter().map(|unit| vec![unit]).collect(),
        _ => army
            .commands
            .iter()
            .map(|command| army.units.iter().filter(|unit| command.units.contains(&unit.number)).collect())
            .collect(),
    }
}

/// The higher, the sooner a group takes it.
fn liking(picks: Picks, unit: &TableUnit, army: &TableArmy, help: &Help) -> i64 {
    let troop = unit.troop;
    let is_light = i64::from(troop.has(Trait::Skirmishes));
    let is_agile = i64::from(troop.has(Trait::Agile));
    let is_mounted = troop.arm() == Arm::Mounted && !troop.has(Trait::Frontal);
    let speed = 4 * i64::from(is_mounted) + is_light + is_agile - 2 * i64::from(troop.has(Trait::Slow));
    // Whatever is asked for, the baggage and the levies go last.
    let is_fit = i64::from(troop.arm() != Arm::Train && !troop.has(Trait::Untrained));
    match picks {
        Picks::Fastest => 10 * is_fit + speed,
        Picks::Slowest => 10 * is_fit - speed,
        Picks::Lightest => 10 * is_fit + 2 * is_light + 2 * is_agile + i64::from(is_mounted),
        Picks::Worst => -unit.worth(),
        Picks::Help => {
            let alike = army.units.iter().filter(|other| other.name == unit.name).map(|other| other.number);
            army.losses(&Vec::from_iter(alike)).units.iter().any(|unit| help.units.contains(unit)).into()
        }
    }
}
