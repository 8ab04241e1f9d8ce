//! What becomes of a general who falls, and the healing of wounds.

use super::command::commander;
use super::{Court, rule, story};
use crate::engine::{Flow, Leadership, Subject, Table, Throw, Weight};
use crate::model::{Battle, BattleResult, CharacterId, Condition, Fate, Mishap, Side};

// Rule fate.
pub fn settle(court: &mut Court, table: &mut Table, battle: &Battle, result: &BattleResult) -> Flow<()> {
    for side in Side::BOTH {
        let Some(id) = commander(court, battle, side).filter(|&id| court.board.cast[id].is_fit()) else { continue };
        let has_fallen = result.losses[side].general;
        let is_wiped_out = result.outcome.winner() != Some(side) && is_wiped_out(court, battle, side);
        let is_beaten = is_wiped_out || result.outcome.loser() == Some(side);
        let mishap = match modules_verdict(court, id) {
            Some(Fate::Captive) if !court.is_the_modules(&court.board.cast[id]) => Mishap::Captured,
            Some(_) => continue,
            None if court.leadership == Leadership::Own => {
                if has_fallen {
                    court.tell(table, &[id], rule::FATE, Weight::News, || story::shaken(court, id, battle.key));
                }
                continue;
            }
            None if let Some(said) = result.fates[side] => said,
            None if has_fallen => roll(court, table, id, is_beaten)?,
            None if is_wiped_out => {
                table.working(|| {
                    "He did not fall in the battle, but his army is destroyed or disbanded after it".into()
                });
                roll(court, table, id, is_beaten)?
            }
            None => continue,
        };
        if result.fates[side] == Some(mishap) {
            table.working(|| format!("The slip says: {}", mishap.name()));
        }
        suffer(court, table, battle, side, id, mishap);
    }
    Ok(())
}

/// Whether the module has just killed or captured him by a rule of its own.
fn modules_verdict(court: &Court, id: CharacterId) -> Option<Fate> {
    let leader = court.board.cast[id].leader?;
    let fate = court.board.leaders[leader].fate;
    let is_new = court.board.cast.leaders_seen[leader].1 != fate;
    (is_new && matches!(fate, Fate::Dead | Fate::Captive)).then_some(fate)
}

fn is_wiped_out(court: &Court, battle: &Battle, side: Side) -> bool {
    let contingents = &battle.forces[side].contingents;
    !contingents.is_empty() && contingents.iter().all(|part| court.board.find_army(part.army).is_none())
}

// Rule fate.
fn roll(court: &Court, table: &mut Table, id: CharacterId, is_beaten: bool) -> Flow<Mishap> {
    let character = &court.board.cast[id];
    let luck = character.traits.iter().filter_map(|name| court.book().named_trait(name)).map(|it| it.luck.0).sum();
    let modifiers = [(luck, "for a trait")];
    let label = || story::fate_die(character, is_beaten);
    let die = table.roll(Throw::d6("fate", Subject::Named(&character.name), &label).plus(&modifiers))?;
    Ok(match die {
        ..=2 if court.leadership == Leadership::Spared => {
            table.working(|| "Under these rules a general who is struck down lives".to_owned());
            Mishap::Wounded
        }
        // A preview must not betray a secret event.
        ..=2 if court.is_fated(character) && table.foresees(court.board.turn + 1) => {
            table.working(|| format!("History has not done with {}, who lives", character.name));
            Mishap::Wounded
        }
        ..=2 => Mishap::Killed,
        3 | 4 if is_beaten => Mishap::Captured,
        _ => Mishap::Wounded,
    })
}

fn suffer(court: &mut Court, table: &mut Table, battle: &Battle, side: Side, id: CharacterId, mishap: Mishap) {
    let how = story::mishap(court, battle, side, mishap);
    match mishap {
        Mishap::Wounded => court.wound(table, id, rule::FATE, &how),
        Mishap::Killed => court.kill(table, id, rule::FATE, &how),
        Mishap::Captured => {
            let by = Some(battle.key.powers[side.other()]);
            court.set_condition(id, Condition::Captive { by, since: court.board.turn });
            court.tell(table, &[id], rule::FATE, court.weight_of_death(id), || story::capture(court, id, &how));
        }
    }
}

// Rule fate.
pub fn heal(court: &mut Court, table: &mut Table) {
    let turn = court.board.turn;
    let cast = court.board.cast.clone();
    for character in cast.iter().filter(|it| matches!(it.condition, Condition::Wounded { until } if until <= turn)) {
        let id = character.id;
        court.restore(id);
        let weight = Weight::news_if(character.is_ruler() || character.byname.is_some());
        court.tell_of_court(table, id, rule::FATE, weight, || story::healed(court, id));
    }
}
