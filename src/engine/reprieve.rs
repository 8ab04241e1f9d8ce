//! The referee's chance to save a player's troops that the rules are about to destroy.

use super::common::REPRIEVE;
use super::{Ask, Choice, Flow, Label, NO_REASON, Subject, Table, Topic};
use crate::model::{Board, PowerId, RegionId};

pub(super) const TOPIC: Topic = Topic::new("reprieve", "Reprieves", &[REPRIEVE]);

// Rule reprieve: a module calls this before it destroys an army for want of a retreat or with a fallen stronghold.
// Under rules that destroy no army so, nothing calls it.
/// Where the referee lets troops escape to, which the rules are about to destroy `here`. None if that stands, or no
/// person moves their power. The caller moves them.
pub fn reprieve(
    board: &Board,
    table: &mut Table,
    power: PowerId,
    here: RegionId,
    troops: &dyn Fn() -> String,
) -> Flow<Option<RegionId>> {
    if let Some(ruled) = board.ruled_retreat(power, here) {
        return Ok(Some(ruled));
    }
    // Rule reprieve: the referee is asked only about a player's army, and the setting “reprieves” turns this off.
    let is_asked = table.is_played(power) && table.setup.reprieves;
    if !is_asked {
        return Ok(None);
    }
    let setup = table.setup;
    let mut havens: indexmap::IndexSet<RegionId> = setup.map.linked(here).chain(board.regions_of(power)).collect();
    havens.retain(|&to| to != here && !board.has_stranger_in(power, to));
    let whose = |to| board.holder(to).map_or("nobody's".to_owned(), |holder| setup.who(holder).possessive());
    let prompt = || {
        let place = setup.region(here);
        format!(
            "By the rules, {} cannot get out of {place}, and will be lost. Does the referee let that stand?",
            troops()
        )
    };
    // Rule reprieve: the referee lets the loss stand, or lets the army escape to one of the `havens`.
    let to = table.choose(Choice {
        ask: Ask::new(power, TOPIC.id, Subject::Region(here), &prompt).of_referee(),
        options: &std::iter::once(None).chain(havens.into_iter().map(Some)).collect::<Vec<_>>(),
        label: &|to| match to {
            None => Label::new("let it stand").detail("the troops are lost, as the rules say"),
            Some(to) => {
                Label::region(setup, to).after("escape to").detail(format!("{}; overrules the rules", whose(to)))
            }
        },
        advice: &|to| i32::from(to.is_none()).into(),
        refusal: NO_REASON,
    })?;
    if let Some(to) = to {
        table.tell(REPRIEVE, || {
            format!("The referee lets {} escape from {} to {}.", troops(), setup.region(here), setup.region(to))
        });
    }
    Ok(to)
}
