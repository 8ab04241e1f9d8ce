//! Who commands each army, and each side of a battle.

use std::cmp::Reverse;
use std::sync::Arc;

use super::book::TraitEntry;
use super::{Court, entrance, rule, story};
use crate::engine::{Leadership, Table, Weight};
use crate::model::{Army, ArmyId, Battle, Character, CharacterId, Commander, Edge, Force, PowerId, Role, Side, name};

/// The age from which a man is given nothing new.
pub const RETIRED: i32 = 70;

// Rule command.
pub fn fill_commands(court: &mut Court, table: &mut Table) {
    give_up_lost_armies(court);
    let armies = Army::ids(court.board.field_armies());
    armies.iter().for_each(|&army| follow_the_module(court, table, army));
    if court.leadership == Leadership::Own {
        return;
    }
    for army in armies {
        if court.board.cast.general(army).is_none() {
            let general =
                meant_for(court, table, army).unwrap_or_else(|| spare(court, table, court.board.army(army).power()));
            appoint(court, table, general, army);
        }
    }
}

fn give_up_lost_armies(court: &mut Court) {
    let has_lost_it = |character: &&Character| {
        let is_his = |army: &Army| {
            army.power() == character.power && (court.leadership != Leadership::Own || army.leader == character.leader)
        };
        character.army.is_some_and(|army| !court.board.find_army(army).is_some_and(is_his))
    };
    let without: Vec<CharacterId> = court.board.cast.iter().filter(has_lost_it).map(|it| it.id).collect();
    without.into_iter().for_each(|id| court.board.cast_mut()[id].army = None);
}

/// The leader whom the module has put at an army's head commands it, if he can.
fn follow_the_module(court: &mut Court, table: &mut Table, id: ArmyId) {
    let army = court.board.army(id);
    let Some(leader) = army.leader.and_then(|leader| court.board.cast.as_leader(leader)) else { return };
    let general = leader.id;
    if leader.army == Some(id) || leader.power != army.power() {
        return;
    }
    if court.leadership == Leadership::Own {
        court.board.cast_mut().appoint(general, id);
    } else if can_command(court, leader) {
        appoint(court, table, general, id);
    }
}

fn appoint(court: &mut Court, table: &mut Table, general: CharacterId, army: ArmyId) {
    let absent = court.board.cast.iter().find(|other| other.army == Some(army) && !other.is_fit()).map(|it| it.id);
    court.board.cast_mut().appoint(general, army);
    let text = || story::takes_command(court, general, army, absent);
    if court.is_opening {
        court.note(table, general, text);
    } else {
        court.tell(table, &[general], rule::COMMAND, Weight::Detail, text);
    }
}

/// The one whom the scenario keeps for an army of this name.
fn meant_for(court: &mut Court, table: &mut Table, id: ArmyId) -> Option<CharacterId> {
    let army = court.board.army(id);
    let power = army.power();
    let is_his = |commands: &String| name::same(commands, army.name());
    let mut people = court.scenario.people.iter().filter(|person| person.power == power);
    let name = people.find(|person| person.commands.as_ref().is_some_and(is_his))?.name.clone();
    let is_waiting = entrance::waiting(court, power).any(|person| person.name == name);
    if is_waiting {
        entrance::named(court, table, power, &name, None);
    }
    court.board.cast.of(power).find(|it| *it.name == name && is_spare(court, it)).map(|it| it.id)
}

/// The senior man who has neither an army nor a battle, or else a new one.
fn spare(court: &mut Court, table: &mut Table, power: PowerId) -> CharacterId {
    let senior = court.board.cast.of(power).filter(|it| is_spare(court, it)).min_by_key(|it| seniority(it));
    senior.map(|it| it.id).unwrap_or_else(|| entrance::next_general(court, table, power))
}

fn is_spare(court: &Court, character: &Character) -> bool {
    character.army.is_none() && is_free(court, character) && character.age(court.year()) < RETIRED
}

fn is_free(court: &Court, character: &Character) -> bool {
    can_command(court, character) && !court.board.is_in_battle(character.id)
}

pub fn can_command(court: &Court, character: &Character) -> bool {
    character.is_fit() && character.age(court.year()) >= Character::OF_AGE
}

fn seniority(character: &Character) -> impl Ord + use<> {
    (!character.is_ruler(), Reverse(character.tally.won), character.id)
}

// Rule characters: each trait is one rule for the table.
pub fn name_commanders(court: &mut Court, table: &mut Table, battle: &mut Battle) {
    for side in Side::BOTH {
        let Some(id) = commander_of(court, table, &battle.forces[side]) else { continue };
        let character = &court.board.cast[id];
        let traits = || character.traits.iter().filter_map(|name| court.book().named_trait(name));
        battle.edges.extend(traits().map(|entry| Edge {
            side,
            name: story::has_trait(character, &entry.name).into(),
            rule: entry.rule.trim().into(),
            points: 0,
        }));
        let rank = court.setup.period().rank(character.tally.won).filter(|_| !character.is_ruler());
        battle.forces[side].commander = Some(Arc::new(Commander {
            id,
            name: rank.map_or(character.full_name(), |rank| format!("{rank} {}", character.full_name())),
            age: character.age(court.year()),
            traits: traits().map(TraitEntry::on_the_table).collect(),
        }));
    }
}

// Rule command. A garrison by itself has no commander, and a fleet has one who can be spared.
fn commander_of(court: &mut Court, table: &mut Table, force: &Force) -> Option<CharacterId> {
    let cast = &court.board.cast;
    if court.leadership == Leadership::Own {
        return cast.as_leader(force.leader?).map(|character| character.id);
    }
    let armies = || force.contingents.iter().filter_map(|part| court.board.find_army(part.army));
    if !force.contingents.is_empty() && armies().all(|army| army.role == Role::Garrison) {
        return None;
    }
    let generals = armies().filter_map(|army| cast.general(army.id)).filter(|general| is_free(court, general));
    let senior = generals.min_by_key(|general| seniority(general)).map(|general| general.id);
    Some(senior.unwrap_or_else(|| spare(court, table, force.power)))
}

/// The living character who commanded a side.
pub fn commander(court: &Court, battle: &Battle, side: Side) -> Option<CharacterId> {
    court.board.cast.find(battle.forces[side].commander.as_ref()?.id).map(|character| character.id)
}
