//! Where an aggressor attacks.

use super::ratings::rating;
use super::{World, advice, story};
use crate::engine::{Ask, Choice, Flow, Ranking, Subject, Table, Throw};
use crate::model::{Crossing, PowerId, RegionId};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    pub area: RegionId,
    /// The easiest way into it.
    pub by: Crossing,
}

/// None if there is nothing to attack.
pub fn pick(world: &World, table: &mut Table, attacker: PowerId) -> Flow<Option<RegionId>> {
    let targets = targets(world, attacker);
    // Rule 2: a lone target is attacked with no roll.
    if targets.len() <= 1 {
        Ok(targets.first().map(|target| target.area))
    // Rule choose_targets: only with the setting, and for a power that a person plays.
    } else if world.rules.settings.choose_targets && table.is_played(attacker) {
        choose(world, table, attacker, &targets).map(Some)
    } else {
        roll(world, table, attacker, targets)
    }
}

// Rules 2 and routes. Any area linked to one that the attacker controls, tributaries included, or that an ally does.
fn targets(world: &World, attacker: PowerId) -> Vec<Target> {
    let is_friendly = |area: RegionId| world.board.gives_passage(attacker, area);
    let has_land = world.board.regions_of(attacker).next().is_some();
    let bases = world.setup.map.regions.each().filter(|&(area, _)| has_land && is_friendly(area));
    let abroad = bases.flat_map(|(_, area)| &area.links).filter(|link| !is_friendly(link.to));
    let mut targets: Vec<Target> = abroad.map(|link| Target { area: link.to, by: link.by }).collect();
    // Rules 6 and routes. Each area keeps its easiest way in: land, then a strait, then the sea.
    targets.sort_unstable();
    targets.dedup_by_key(|target| target.area);
    // Rule routes: not an area that it is attacking already.
    let is_attacking = |area: RegionId| world.own.attacks.iter().any(|attack| attack.is_by_on(attacker, area));
    targets.retain(|target| !is_attacking(target.area));
    targets
}

// Rule routes: an area that is not the attacker's or an ally's, and is linked to one that is.
pub fn can_reach(world: &World, attacker: PowerId, area: RegionId) -> bool {
    let is_friendly = |area: RegionId| world.board.gives_passage(attacker, area);
    !is_friendly(area) && world.setup.map.linked(area).any(is_friendly)
}

// Rules 2 and routes. A die is rolled for each area, and the highest is attacked. Areas that tie roll a plain die until
// they are split, in `Ranking::next` (src/engine/ranking.rs).
fn roll(world: &World, table: &mut Table, attacker: PowerId, targets: Vec<Target>) -> Flow<Option<RegionId>> {
    let rolls = table.handful(targets, |table, target| roll_for(world, table, attacker, target))?;
    Ranking::by_score(rolls.into_iter().map(|(target, roll)| (target.area, roll))).next(table, |table, area| {
        table.roll(Throw::d6("target tie", Subject::Region(area), &|| story::target_tie_die(world, attacker, area)))
    })
}

// Rules 2 and targets-rating. A die, less the rating of the power that controls the area: a tributary's overlord.
fn roll_for(world: &World, table: &mut Table, attacker: PowerId, Target { area, by }: Target) -> Flow<i32> {
    let holder = world.board.holder(area).map_or(0, |holder| rating(world, holder));
    // Rule 6: an area across a sea takes 1 from its roll. One across a strait does not.
    let sea = if by == Crossing::Sea { 1 } else { 0 };
    let modifiers = [(-holder, "its holder's Aggression Rating"), (-sea, "across the sea")];
    let label = || story::target_die(world, attacker, area);
    table.roll(Throw::d6("target", Subject::Region(area), &label).plus(&modifiers))
}

// Rule choose_targets: the player's choice.
fn choose(world: &World, table: &mut Table, attacker: PowerId, targets: &[Target]) -> Flow<RegionId> {
    let target = table.choose(Choice {
        ask: Ask::new(attacker, "attack", Subject::Power(attacker), &|| story::target_prompt(world, attacker)),
        options: targets,
        label: &|target| story::target_label(world, target),
        advice: &|target| advice::on_target(world, attacker, target),
        refusal: &|typed| story::target_refusal(world, attacker, typed),
    })?;
    story::target_chosen(world, table, target.area, targets.len());
    Ok(target.area)
}
