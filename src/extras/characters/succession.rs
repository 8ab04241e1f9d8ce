//! Men grow old and die, and others take their thrones.

use std::cmp::Reverse;

use super::command::{RETIRED, can_command};
use super::keys::Person;
use super::story::Claim;
use super::{Court, entrance, rule, story};
use crate::engine::{Leadership, Subject, Table, Weight};
use crate::model::{Character, CharacterId, Fate, Id, Leader, PowerId};

/// The age below which a leader whom the module keeps does not die.
const OLDEST_LEADER: i32 = 80;

// Rule age.
pub fn grow_old(court: &mut Court, table: &mut Table) {
    let Some(last_turn) = court.board.turn.checked_sub(1).filter(|&turn| turn > 0) else { return };
    let years = court.year().since(court.setup.calendar.date(last_turn).year);
    let cast = court.board.cast.clone();
    for character in cast.iter().filter(|character| !character.is_dead()) {
        let age = character.age(court.year());
        let chance = (0..years).map(|past| mortality(age - past)).sum::<usize>().min(95);
        let is_kept = court.is_the_modules(character) && age < OLDEST_LEADER;
        if chance == 0 || is_kept || court.is_fated(character) {
            continue;
        }
        if table.lot("old age", Subject::Named(&character.name), 100) < chance {
            table.working(|| story::mortality(age, chance, years));
            court.kill(table, character.id, rule::AGE, story::of_age(court, character));
        }
    }
}

/// In a hundred, in one year.
fn mortality(age: i32) -> usize {
    match age {
        ..50 => 0,
        50..60 => 2,
        60..70 => 5,
        70..80 => 12,
        80..90 => 25,
        _ => 50,
    }
}

/// One who is still in an open battle is kept until it is counted.
pub fn bury_the_dead(court: &mut Court, table: &mut Table) {
    loop {
        let is_due = |character: &&Character| character.is_dead() && !court.board.is_in_battle(character.id);
        let Some(dead) = court.board.cast.iter().find(is_due).cloned() else { return };
        let heir = dead.is_ruler().then(|| succeed(court, table, &dead));
        replace_leader(court, table, &dead, heir);
        court.board.cast_mut().remove(dead.id);
    }
}

// Rule succession.
fn succeed(court: &mut Court, table: &mut Table, dead: &Character) -> CharacterId {
    let (heir, claim) = successor(court, table, dead);
    crown(court, heir);
    let successor = &court.board.cast[heir];
    let takes_the_field = court.leadership != Leadership::Own && can_command(court, successor);
    if let Some(army) = dead.army.filter(|_| takes_the_field && successor.army.is_none()) {
        court.board.cast_mut().appoint(heir, army);
    }
    let weight = Weight::news_if(court.is_known(dead) || table.is_played(dead.power));
    court.tell_of_court(table, heir, rule::SUCCESSION, weight, || story::succeeds(court, heir, dead, claim));
    heir
}

fn successor(court: &mut Court, table: &mut Table, dead: &Character) -> (CharacterId, Claim) {
    if let Some(heir) = heirs(court, dead).into_iter().find_map(|name| summon(court, table, dead.power, &name)) {
        return (heir, Claim::Heir);
    }
    let is_elected = court.elects(dead.power);
    let is_worthy = |it: &&Character| {
        it.is_fit() && it.age(court.year()) < RETIRED && (it.tally.won >= 2 || is_elected || court.is_the_modules(it))
    };
    let best = court.board.cast.of(dead.power).filter(is_worthy).min_by_key(|it| Reverse(it.tally.won));
    match best.map(|it| (it.id, it.tally.won)) {
        Some((id, _)) if is_elected => (id, Claim::Chosen),
        Some((id, 2..)) => (id, Claim::Sword),
        Some((id, _)) => (id, Claim::Heir),
        None if is_elected => (entrance::next_general(court, table, dead.power), Claim::Chosen),
        None => {
            let age = dead.age(court.year());
            let (claim, ages) = match age {
                ..40 => (Claim::Brother, Character::OF_AGE.max(age - 8)..=Character::OF_AGE.max(age - 1)),
                _ => (Claim::Son, Character::OF_AGE.max(age - 40).min(55)..=(age - 22).min(55)),
            };
            // Surnames are drawn by lot, so they would belie a closer tie.
            let claim = if court.people(dead.power).surnames.is_empty() { claim } else { Claim::Heir };
            (entrance::invented(court, table, dead.power, ages), claim)
        }
    }
}

/// The names in the line of succession: his heir, that man's heir, and so on.
fn heirs(court: &Court, dead: &Character) -> Vec<String> {
    let heir_of = |name: &str| {
        let is_he = |leader: Option<_>| leader.is_some_and(|id| *court.setup.leaders[id].name == *name);
        let event = court.setup.events.iter().find(|event| is_he(event.dies) && event.power == Some(dead.power));
        let dated = event.and_then(|event| event.leader).map(|id| court.setup.leaders[id].name.to_string());
        let is_due = event.is_some_and(|event| event.turn <= court.board.turn);
        let given = court.person(dead.power, name).and_then(|person| person.heir.clone());
        if is_due { dated.or(given) } else { given.or(dated) }
    };
    // The referee may have renamed him.
    let first_name = dead.leader.and_then(|leader| court.setup.leaders.get(leader.index())).map(|it| &*it.name);
    let first = heir_of(&dead.name).or_else(|| heir_of(first_name?)).or_else(|| court.house(dead.power)?.heir.clone());
    let line = std::iter::successors(first, |name| heir_of(name));
    line.take(court.scenario.people.len() + court.setup.leaders.len()).collect()
}

/// Someone by name, who enters if he has yet to. None if he is dead or unborn.
fn summon(court: &mut Court, table: &mut Table, power: PowerId, name: &str) -> Option<CharacterId> {
    let present = court.board.cast.of(power).find(|character| *character.name == *name).map(|it| it.id);
    let is_dead = leaders(court, power, name).any(|leader| leader.fate == Fate::Dead);
    let is_waiting = !is_dead && entrance::waiting(court, power).any(|person| person.name == name);
    present.or_else(|| is_waiting.then(|| entrance::named(court, table, power, name, None)))
}

fn leaders<'a>(court: &'a Court, power: PowerId, name: &'a str) -> impl Iterator<Item = &'a Leader> {
    court.board.leaders.iter().filter(move |leader| leader.power == power && *leader.name == *name)
}

/// The scenario's ruler, whom a dated event has brought on, takes over from one who only kept his place.
pub fn make_way(court: &mut Court, table: &mut Table, id: CharacterId) {
    let character = &court.board.cast[id];
    let is_meant = court.house(character.power).is_some_and(|house| house.ruler.as_deref() == Some(&character.name));
    if is_meant && court.board.cast.ruler(character.power).is_some() {
        court.enthrone(id);
        court.tell(table, &[id], rule::SUCCESSION, Weight::Detail, || story::rules(court, id));
    }
}

pub fn crown(court: &mut Court, id: CharacterId) {
    let character = &court.board.cast[id];
    let power = character.power;
    let own = court.person(power, &character.name).and_then(|person| person.title.as_deref());
    let usual = || court.house(power)?.title.as_deref();
    let title = own.or_else(usual).or(court.people(power).title.as_deref()).unwrap_or("king").into();
    court.board.cast_mut()[id].title = Some(title);
}

// Rule age: the module still has its leader, so another man bears that part.
fn replace_leader(court: &mut Court, table: &mut Table, dead: &Character, heir: Option<CharacterId>) {
    let is_alive = |&leader: &_| court.is_the_modules(dead) && court.board.leaders[leader].fate != Fate::Dead;
    let Some(leader) = dead.leader.filter(is_alive) else { return };
    let heir = heir.filter(|&heir| court.board.cast[heir].leader.is_none());
    let id = heir.unwrap_or_else(|| entrance::next_general(court, table, dead.power));
    court.board.cast_mut()[id].leader = Some(leader);
    court.board.leaders[leader].name = court.board.cast[id].name.clone();
    court.tell(table, &[id], rule::AGE, Weight::news_if(heir.is_none()), || story::replaces(court, id, dead));
}

// Rule characters: a power that is new to the map, or whose ruler has deserted it.
pub fn fill_thrones(court: &mut Court, table: &mut Table) {
    let mut is_ruled = court.board.active.map(|_| false);
    court.board.cast.iter().filter(|it| it.is_ruler()).for_each(|ruler| is_ruled[ruler.power] = true);
    for power in court.board.powers_on_map().into_iter().filter(|&power| !is_ruled[power]) {
        let ruler = first_ruler(court, table, power);
        crown(court, ruler);
        court.note(table, ruler, || story::rules(court, ruler));
    }
}

/// The one whom the scenario names, or else the first of its people, or else someone made up.
fn first_ruler(court: &mut Court, table: &mut Table, power: PowerId) -> CharacterId {
    let named = court.house(power).and_then(|house| house.ruler.clone());
    let present = court.board.cast.of(power).map(|character| character.name.to_string());
    let is_of_age = |person: &&Person| person.born.is_none_or(|born| court.year().since(born) >= Character::OF_AGE);
    let waiting = entrance::waiting(court, power).filter(is_of_age).map(|person| person.name.clone());
    let is_awaited = |name: &String| leaders(court, power, name).any(|leader| leader.fate == Fate::Awaited);
    let names: Vec<String> = named.into_iter().chain(present).chain(waiting).filter(|name| !is_awaited(name)).collect();
    let known = names.iter().find_map(|name| summon(court, table, power, name));
    known.unwrap_or_else(|| entrance::invented(court, table, power, entrance::PRIME))
}
