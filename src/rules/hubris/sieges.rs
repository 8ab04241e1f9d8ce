//! Taking Places, by siege and by subjugation.

use smallvec::SmallVec;

use super::counter::{self, Counter};
use super::court::{self, Ratings};
use super::invasion::Invasion;
use super::options::OPTIONS;
use super::{World, advice, fleets, satrapy, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table, Throw};
use crate::model::{Alignment, LeaderId, PlaceId, PowerId, RegionId};

/// How a Place is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Means {
    Siege,
    Subjugation,
}

/// A Place that could be taken.
#[derive(Clone, Copy)]
pub struct Objective {
    pub place: PlaceId,
    pub means: Means,
    /// The highest roll that succeeds.
    pub needs: i32,
    /// How many dice must succeed.
    pub successes: usize,
}

pub type Objectives = SmallVec<[Objective; 6]>;
/// Highest first.
type Dice = SmallVec<[i32; OPTIONS]>;

/// A Place that has been taken.
#[derive(Clone, Copy)]
pub struct Capture {
    pub place: PlaceId,
    pub garrisoned: bool,
}

// Rule places: Unaligned Places may be besieged or subjugated, as may those of the targeted powers.
pub fn objectives(world: &World, leader: LeaderId, has_train: bool, region: RegionId, foes: &[PowerId]) -> Objectives {
    let ratings = court::ratings(world, leader);
    let is_unaligned_or_foes = |&place: &PlaceId| satrapy::owner(world, place).is_none_or(|own| foes.contains(&own));
    let open = satrapy::places(world, region).filter(is_unaligned_or_foes);
    // Rule hits: no roll succeeds of itself, so a Place that needs less than 1 cannot be taken.
    open.map(|place| objective(world, ratings, has_train, place)).filter(|objective| objective.needs > 0).collect()
}

fn objective(world: &World, ratings: &Ratings, has_train: bool, place: PlaceId) -> Objective {
    // Rule revolts: Places in revolt are subjugated like Tribes, even if they are Cities.
    let is_besieged = satrapy::is_city(world, place) && !world.own.in_revolt.contains(&place);
    let (means, rating) = if is_besieged {
        // Rules siege and strengthen. A die against a City needs the Siege Rating, with any Special Leader Ability, +1
        // for a Siege Train and -1 for Strengthened Defences.
        let defences = i32::from(world.own.strengthened.contains(&place));
        (Means::Siege, ratings.siege + ratings.siege_modifier + i32::from(has_train) - defences)
    } else {
        // Rule subjugation: a die against a Tribe needs the Battle Rating, with any Special Leader Ability.
        (Means::Subjugation, ratings.battle + ratings.subjugation_modifier)
    };
    // Rules siege and subjugation. -1 or -2 for a Stronghold, as the Place's `stronghold` is 1 or 2.
    Objective { place, means, needs: (rating - world.rules.places[place].stronghold).min(6), successes: 1 }
}

pub fn by(objectives: &[Objective], means: Means) -> impl Iterator<Item = Objective> + Clone {
    objectives.iter().copied().filter(move |objective| objective.means == means)
}

// Rule options. Dice of one kind are rolled together, and assigned afterwards.
pub fn attempt(
    world: &mut World,
    table: &mut Table,
    invasion: &Invasion,
    mut objectives: Objectives,
    dice: usize,
) -> Flow<()> {
    if objectives.is_empty() || dice == 0 {
        return Ok(());
    }
    let means = objectives[0].means;
    let mut dice = roll(world, table, invasion.power, &objectives, dice)?;
    let mut taken = SmallVec::<[Capture; OPTIONS]>::new();
    while let Some(objective) = assign(world, table, invasion, &objectives, &dice)? {
        let place = objective.place;
        spend(&mut dice, objective);
        objectives.retain(|other| other.place != place);
        // Rules subjugation and revolts. A Tribe comes into Alliance. A City may be garrisoned, even one in revolt.
        let garrisoned = satrapy::is_city(world, place) && will_garrison(world, table, invasion, place)?;
        taken.push(Capture { place, garrisoned });
    }
    story::places_attempted(world, table, invasion.leader, means, &taken, &objectives);
    // Rule places: Places change hands in the order in which they are taken.
    taken.into_iter().for_each(|capture| take_place(world, table, invasion.power, capture));
    Ok(())
}

// Rules siege, subjugation and on-the-table. The dice are always rolled here, and never played on the table.
fn roll(world: &World, table: &mut Table, power: PowerId, objectives: &[Objective], dice: usize) -> Flow<Dice> {
    let topic = if objectives[0].means == Means::Siege { "siege" } else { "subjugation" };
    let label = || story::option_die(world, topic, objectives);
    let rolls = table.handful(0..dice, |table, _| table.roll(Throw::d6(topic, Subject::Power(power), &label)))?;
    let mut dice: Dice = rolls.into_iter().map(|(_, die)| die).collect();
    dice.sort_unstable_by(|one, other| other.cmp(one));
    Ok(dice)
}

/// Spends the dice that take a Place, and says whether there were enough.
fn spend(dice: &mut Dice, objective: Objective) -> bool {
    // Rules siege and subjugation. A die succeeds if it is no more than the Place `needs`, which `objective` works out.
    let Some(first) = dice.iter().position(|&die| die <= objective.needs) else { return false };
    // Rule hits: each die that succeeds counts once, even a natural 1. The dice are highest first.
    let successes = dice.len() - first;
    // Rule sea-support: a supported Port City takes two successes, and any other Place one.
    let falls = successes >= objective.successes;
    if falls {
        dice.drain(first..first + objective.successes);
    }
    falls
}

/// How many of the Places the dice can take at once.
fn most_taken(mut dice: Dice, objectives: impl Iterator<Item = Objective>) -> usize {
    let mut objectives: Objectives = objectives.collect();
    objectives.sort_by_key(|objective| (objective.successes, -objective.needs));
    objectives.into_iter().filter(|&objective| spend(&mut dice, objective)).count()
}

/// How many of the Places so many dice take, in tenths, over every way in which they can fall.
pub fn tenths_taken(objectives: impl Iterator<Item = Objective> + Clone, dice: usize) -> usize {
    let throws = 6usize.pow(dice as u32);
    let taken = (0..throws).map(|throw| {
        let mut faces: Dice = (0..dice as u32).map(|die| (throw / 6usize.pow(die) % 6 + 1) as i32).collect();
        faces.sort_unstable_by(|one, other| other.cmp(one));
        most_taken(faces, objectives.clone())
    });
    (10 * taken.sum::<usize>() + throws / 2) / throws
}

// Rule options: he assigns the dice as he likes. There is no question while they can take all that is in reach.
fn assign(
    world: &World,
    table: &mut Table,
    invasion: &Invasion,
    objectives: &[Objective],
    dice: &Dice,
) -> Flow<Option<Objective>> {
    let within_reach: Objectives =
        objectives.iter().copied().filter(|&objective| spend(&mut dice.clone(), objective)).collect();
    let can_take_all = most_taken(dice.clone(), within_reach.iter().copied()) == within_reach.len();
    if can_take_all {
        return Ok(within_reach.first().copied());
    }
    let more_after = |objective: Objective| {
        let mut left = dice.clone();
        spend(&mut left, objective);
        most_taken(left, within_reach.iter().copied().filter(|other| other.place != objective.place))
    };
    let chosen = table.choose(Choice {
        ask: Ask::new(invasion.power, "assign", Subject::Region(invasion.target), &|| {
            story::assign_prompt(world, invasion.leader, dice)
        }),
        options: &within_reach,
        label: &|objective| story::assign_label(world, objective.place, more_after(objective)),
        advice: &|objective| advice::objective(world, invasion.target, objective, more_after(objective)).into(),
        refusal: NO_REASON,
    })?;
    Ok(Some(chosen))
}

// Rule siege: the captor places a Garrison or an Alliance.
fn will_garrison(world: &World, table: &mut Table, invasion: &Invasion, city: PlaceId) -> Flow<bool> {
    let is_heartland = || counter::with_heartland(world, city).next().is_some();
    // Rule routine: a captured City is garrisoned without asking, unless it is a heartland.
    if world.rules.settings.routine && !is_heartland() {
        return Ok(true);
    }
    table.choose(Choice {
        ask: Ask::new(invasion.power, "garrison", Subject::Region(invasion.target), &|| {
            story::garrison_prompt(world, city)
        }),
        options: &[true, false],
        label: &|garrison| story::garrison_label(world, city, garrison),
        advice: &|garrison| advice::garrison(world, city, garrison),
        refusal: NO_REASON,
    })
}

// Rules siege and subjugation. The Place changes sides.
fn take_place(world: &mut World, table: &mut Table, power: PowerId, Capture { place, garrisoned }: Capture) {
    world.board.places[place] = Some(Alignment { power, garrisoned });
    world.own.strengthened.retain(|&city| city != place);
    world.own.in_revolt.retain(|&rebel| rebel != place);
    for (_, people) in counter::with_heartland(world, place) {
        // Rule places: only a Garrison in a heartland ends Alliances.
        if garrisoned {
            end_alliances(world, table, power, people, place);
        }
        fleets::review_allies(world);
    }
}

// Rule places. A Garrison in a heartland ends the captor's Alliances with the rest of that people.
fn end_alliances(world: &mut World, table: &mut Table, power: PowerId, people: &Counter, garrison: PlaceId) {
    for &ally in &people.heartlands {
        let is_captors_alliance = world.board.places[ally] == Some(Alignment { power, garrisoned: false });
        if !is_captors_alliance {
            continue;
        }
        let region = world.setup.map.places[ally].region;
        let was = satrapy::control(world, region);
        world.board.places[ally] = None;
        story::alliance_ends(world, table, ally, garrison);
        if region != world.setup.map.places[garrison].region {
            satrapy::review_control(world, table, region, was);
        }
    }
}
