//! Capitals, and powers that have lost their last province.

use super::{World, advice, forces, powers, relations, rule, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{Army, PowerId, RegionId};

/// None from when it is lost until another is named.
pub fn of(world: &World, power: PowerId) -> Option<RegionId> {
    world.own.capitals[power].filter(|&capital| world.board.holds(power, capital))
}

// Rule capitals: a power that has lost its capital names another, until the first is won back. One with no province is
// out.
pub fn replace_those_lost(world: &mut World, table: &mut Table) -> Flow<()> {
    let mut has_land = world.setup.powers.map(|_| false);
    world.board.holdings.iter().filter_map(|holding| holding.holder).for_each(|holder| has_land[holder] = true);
    for power in world.setup.powers.ids() {
        let has_capital = of(world, power).is_some();
        if let Some(first) = regained(world, power) {
            move_to(world, table, power, first);
        } else if has_land[power] && !has_capital {
            name_capital(world, table, power)?;
        } else if !has_land[power] && powers::is_on_map(world, power) {
            story::power_falls(world, table, power);
            dissolve(world, table, power);
        }
    }
    Ok(())
}

/// The one that the scenario gave it, if it began on the map.
pub fn first(world: &World, power: PowerId) -> Option<RegionId> {
    world.rules.powers[power].capital
}

// Rule capitals: the first capital is the capital again once it is won back, unless the referee has moved the capital.
fn regained(world: &World, power: PowerId) -> Option<RegionId> {
    let first = first(world, power)?;
    let is_won_back = world.board.holds(power, first) && of(world, power) != Some(first);
    let may_return = world.rules.settings.capital_returns && !world.own.moved_capitals.contains(&power);
    (is_won_back && may_return).then_some(first)
}

fn name_capital(world: &mut World, table: &mut Table, power: PowerId) -> Flow<()> {
    let capital = table.choose(Choice {
        ask: Ask::new(power, "capital", Subject::Power(power), &|| story::capital_prompt(world, power)),
        options: &world.board.regions_of(power).collect::<Vec<_>>(),
        label: &|province| story::capital_label(world, power, province),
        advice: &|province| advice::capital(world, power, province).into(),
        refusal: NO_REASON,
    })?;
    move_to(world, table, power, capital);
    Ok(())
}

fn move_to(world: &mut World, table: &mut Table, power: PowerId, capital: RegionId) {
    if world.own.capitals[power].replace(capital).is_some() {
        story::capital_moves(world, table, power, capital);
    }
}

// Rule capitals. When a power is out, its armies disperse, and its gold and its wars go with them.
pub fn dissolve(world: &mut World, table: &mut Table, power: PowerId) {
    let reason = || "The power has no province left".to_owned();
    let armies = Army::ids(world.board.armies_of(power));
    for army in armies {
        forces::disband(world, table, army, rule::CAPITALS, reason);
    }
    world.board.change_gold(table, power, -world.board.treasury(power), rule::CAPITALS, reason);
    world.own.capitals[power] = None;
    relations::end_wars(world, power);
}
