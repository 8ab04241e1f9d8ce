//! The sentences. A ruler may be a woman, so none has a pronoun for one whom the scenario could have named.

use super::{Court, rule};
use crate::engine::{Table, Tabulation, Weight};
use crate::model::{
    ArmyId, Battle, BattleKey, Board, Character, CharacterId, Condition, Id, Mishap, PowerId, Setup, Side, Situation,
    Tally, Turn, words,
};

/// By what right a ruler succeeds.
#[derive(Clone, Copy)]
pub enum Claim {
    Heir,
    Chosen,
    Sword,
    Son,
    Brother,
}

/// What is notable about a victory.
#[derive(Clone, Copy)]
pub enum Remark {
    FirstDefeatOf(CharacterId),
    RevengeOn(CharacterId),
    YetAnother,
}

fn name(court: &Court, id: CharacterId) -> String {
    court.board.cast[id].full_name()
}

/// "king of Mercia".
fn office(court: &Court, character: &Character) -> String {
    let who = court.setup.who(character.power);
    match character.title.as_deref() {
        // A power may be named for its ruler.
        Some(title) if character.name.contains(who.name) => title.to_owned(),
        Some(title) if is_named_for_its_founder(court, character.power) => format!("{title} of the house of {who}"),
        Some(title) => format!("{title} of {who}"),
        None => match court.setup.period().rank(character.tally.won) {
            Some(rank) => format!("{} of {who}", words::a(&rank.to_lowercase())),
            None => format!("a general of {who}"),
        },
    }
}

fn is_named_for_its_founder(court: &Court, power: PowerId) -> bool {
    let ruler = court.house(power).and_then(|house| house.ruler.as_deref());
    let people = court.scenario.people.iter().filter(|it| it.power == power).map(|it| it.name.as_str());
    let leaders = court.board.leaders.iter().filter(|it| it.power == power).map(|it| &*it.name);
    let bears_its_name =
        |name: &str| name.split(' ').take_while(|&word| word != "of").any(|word| word == court.setup.who(power).name);
    ruler.into_iter().chain(people).chain(leaders).any(bears_its_name)
}

/// "Penda, king of Mercia,", as the subject of a sentence.
fn styled(court: &Court, id: CharacterId) -> String {
    let character = &court.board.cast[id];
    character.full_name() + &apposition(court, character)
}

/// ", king of Mercia,". A ruler for whom his power is named needs none.
fn apposition(court: &Court, character: &Character) -> String {
    if is_its_namesake(court, character) { String::new() } else { format!(", {},", office(court, character)) }
}

fn is_its_namesake(court: &Court, character: &Character) -> bool {
    character.is_ruler() && character.name.contains(court.setup.who(character.power).name)
}

/// "aged 34, bold and lucky".
fn portrait(court: &Court, character: &Character) -> String {
    let age = match character.age(court.year()) {
        ..=1 => "an infant".to_owned(),
        age if age < Character::OF_AGE => format!("a child of {age}"),
        age => format!("aged {age}"),
    };
    let are_traits_news = character.byname.is_none() && character.age(court.year()) >= Character::OF_AGE;
    match character.traits[..] {
        [_, ..] if are_traits_news => format!("{age}, {}", words::list(&character.traits)),
        _ => age,
    }
}

/// "five victories in seven battles".
fn victories(tally: Tally) -> String {
    match tally.battles() {
        battles if battles == tally.won => format!("{} victories in as many battles", words::spelt(battles)),
        battles => format!("{} victories in {} battles", words::spelt(tally.won), words::spelt(battles)),
    }
}

fn place(court: &Court, battle: BattleKey) -> String {
    format!("{} {}", if battle.situation == Situation::Sea { "off" } else { "in" }, court.setup.region(battle.region))
}

fn vary<'a>(court: &Court, id: CharacterId, ways: &[&'a str]) -> &'a str {
    words::vary(court.board.turn as usize + id.index(), ways)
}

pub fn enters(court: &Court, id: CharacterId) -> String {
    let character = &court.board.cast[id];
    format!("{} is first heard of, {}.", character.name, portrait(court, character))
}

pub fn rules(court: &Court, id: CharacterId) -> String {
    let character = &court.board.cast[id];
    let standing = if is_its_namesake(court, character) {
        "is in power".to_owned()
    } else {
        format!("is {}", office(court, character))
    };
    format!("{}, {}, {standing}.", name(court, id), portrait(court, character))
}

pub fn takes_command(court: &Court, id: CharacterId, army: ArmyId, absent: Option<CharacterId>) -> String {
    let deputy = absent.map(|absent| format!(" in place of {}", name(court, absent))).unwrap_or_default();
    let portrait = portrait(court, &court.board.cast[id]);
    format!("{}, {portrait}, takes command of {}{deputy}.", name(court, id), court.board.army(army).called())
}

/// Heads a trait's rule on the sheet.
pub fn has_trait(character: &Character, name: &str) -> String {
    format!("{} is {name}", character.name)
}

pub fn fate_die(character: &Character, is_beaten: bool) -> String {
    let rest = if is_beaten { "3-4: captured, 5-6: wounded" } else { "3-6: wounded" };
    format!("The fate of {} (1-2: killed, {rest})", character.full_name())
}

/// Follows the name of a side's commander.
pub fn mishap(court: &Court, battle: &Battle, side: Side, mishap: Mishap) -> String {
    let place = place(court, battle.key);
    let enemy = court.setup.who(battle.key.powers[side.other()]);
    let foe = battle.forces[side.other()].commander.as_ref();
    let own = battle.forces[side].commander.as_ref().and_then(|own| court.board.cast.find(own.id));
    let foe = match foe {
        Some(foe) if own.is_some_and(|own| own.rival == Some(foe.id)) => format!("{}, the old rival", foe.name),
        Some(foe) => foe.name.clone(),
        None => enemy.to_string(),
    };
    let occasion = battle.key.turn as usize + battle.key.region.index();
    let has_won = battle.outcome().and_then(|outcome| outcome.winner()) == Some(side);
    match mishap {
        Mishap::Killed if has_won => format!("dies in the hour of victory {place}"),
        Mishap::Killed => {
            format!("{} {place}, fighting {foe}", words::vary(occasion, &["is killed", "is slain", "dies"]))
        }
        Mishap::Captured => format!("is {} {place} by {foe}", words::vary(occasion, &["taken prisoner", "captured"])),
        Mishap::Wounded if battle.key.situation == Situation::Sea => {
            format!("is pulled from the sea {place}, half drowned")
        }
        Mishap::Wounded => {
            format!("is {} {place}", words::vary(occasion, &["wounded", "cut down but not killed", "badly hurt"]))
        }
    }
}

pub fn wound(court: &Court, id: CharacterId, how: &str) -> String {
    let absence = match court.board.cast[id].condition {
        Condition::Wounded { until } if until <= court.setup.calendar.last_turn => {
            let date = court.setup.calendar.date(until);
            let season = date.season.map(|season| format!("{} ", season.name())).unwrap_or_default();
            format!("cannot take the field until {season}{}", court.setup.calendar.year(date.year))
        }
        _ => "will fight no more in this war".to_owned(),
    };
    format!("{} {how}, and {absence}.", styled(court, id))
}

pub fn capture(court: &Court, id: CharacterId, how: &str) -> String {
    format!("{} {how}.", styled(court, id))
}

pub fn shaken(court: &Court, id: CharacterId, battle: BattleKey) -> String {
    format!("{} is carried from the field {}, but is soon in the saddle again.", name(court, id), place(court, battle))
}

pub fn healed(court: &Court, id: CharacterId) -> String {
    format!(
        "{} is {}.",
        styled(court, id),
        vary(court, id, &["fit to fight again", "back in the saddle", "well again"])
    )
}

pub fn death(court: &Court, id: CharacterId, how: &str) -> String {
    format!("{} {how}. {}", styled(court, id), obituary(court, id)).trim_end().to_owned()
}

/// Empty for a man who did little.
fn obituary(court: &Court, id: CharacterId) -> String {
    let character = &court.board.cast[id];
    if character.tally.won < 2 {
        return String::new();
    }
    let age = character.age(court.year());
    let rival =
        character.rival.map(|rival| format!(" So ends the feud with {}.", name(court, rival))).unwrap_or_default();
    format!("{} was {age}, and had won {}.{rival}", character.name, victories(character.tally))
}

/// The module has told of the death, so only what it does not know is added.
pub fn death_by_the_module(court: &Court, table: &mut Table, id: CharacterId) {
    court.note(table, id, || death(court, id, "dies"));
    if court.board.cast[id].tally.won >= 2 {
        table.tell_as(Weight::News, rule::CHARACTERS, || obituary(court, id));
    }
}

pub fn of_age(court: &Court, character: &Character) -> &'static str {
    let age = character.age(court.year());
    let ways: &[&str] = match character.condition {
        Condition::Captive { .. } => &["dies in captivity"],
        Condition::Wounded { .. } => &["dies of old wounds"],
        _ if court.board.is_in_exile(character.power) => &["dies in exile"],
        _ if age >= 70 => &[
            "dies of old age",
            "dies in bed, full of years",
            "dies peacefully",
            "dies after a long decline",
            "is carried off by a hard winter",
        ],
        _ => &[
            "dies of a fever",
            "dies after a short illness",
            "dies in a fall from a horse",
            "dies after a long illness",
            "dies suddenly, and there is talk of poison",
            "dies at a feast",
            "dies of a chill",
        ],
    };
    words::vary(age.unsigned_abs() as usize + character.id.index(), ways)
}

pub fn mortality(age: i32, chance: usize, years: i32) -> String {
    format!("At {age}, the chance of dying in {} is {chance} in 100", words::count(years, "year"))
}

pub fn succeeds(court: &Court, id: CharacterId, dead: &Character, claim: Claim) -> String {
    let heir = &court.board.cast[id];
    let name = heir.full_name();
    let portrait = portrait(court, heir);
    let office = office(court, heir);
    let before = &dead.name;
    match claim {
        Claim::Heir => format!("{name}, {portrait}, succeeds {before} as {office}."),
        Claim::Chosen => format!("{name}, {portrait}, is chosen to follow {before} as {office}."),
        Claim::Sword => format!("The army raises {name}, {portrait}, to follow {before} as {office}."),
        Claim::Son => format!("{before} leaves a son, {name}, {portrait}, who becomes {office}."),
        Claim::Brother => format!("{before} leaves a brother, {name}, {portrait}, who becomes {office}."),
    }
}

pub fn replaces(court: &Court, id: CharacterId, dead: &Character) -> String {
    format!("{} takes over the command that {} held.", name(court, id), dead.name)
}

pub fn taken(court: &Court, id: CharacterId) -> String {
    format!("{} is taken prisoner.", name(court, id))
}

pub fn set_free(court: &Court, id: CharacterId) -> String {
    format!("{} comes home from captivity.", name(court, id))
}

pub fn exchanged(court: &Court, [one, other]: [CharacterId; 2]) -> String {
    format!("{} is exchanged for {}.", styled(court, one), styled(court, other).trim_end_matches(','))
}

pub fn loyalty_die(character: &Character) -> String {
    format!("The loyalty of {} (over {}: changes sides)", character.full_name(), character.loyalty)
}

pub fn ransomed(court: &Court, id: CharacterId, captor: Option<PowerId>) -> String {
    let from = captor.map(|captor| format!(" from {}", court.setup.who(captor))).unwrap_or_default();
    let has_a_home = court.board.regions_of(court.board.cast[id].power).next().is_some();
    format!(
        "{} is ransomed{from}, and {}.",
        styled(court, id),
        if has_a_home { "comes home" } else { "goes into exile" }
    )
}

pub fn turns(court: &Court, id: CharacterId, from: PowerId) -> String {
    let to = court.setup.who(court.board.cast[id].power);
    format!("{} forsakes {}, and takes service with {to}.", name(court, id), court.setup.who(from))
}

pub fn remark(court: &Court, victor: CharacterId, remark: Remark) -> String {
    let own = name(court, victor);
    match remark {
        Remark::FirstDefeatOf(loser) => {
            let victories = words::spelt(court.board.cast[loser].tally.won);
            format!("{own} is the first to beat {}, who had won {victories} battles.", name(court, loser))
        }
        Remark::RevengeOn(loser) => format!("{own} is revenged on {}.", name(court, loser)),
        Remark::YetAnother => {
            format!("{own} has now won {} battles.", words::spelt(court.board.cast[victor].tally.won))
        }
    }
}

pub fn victor_of(court: &Court, battle: BattleKey) -> String {
    format!("the Victor of {}", court.setup.region(battle.region))
}

pub fn earns_byname(court: &Court, id: CharacterId) -> String {
    let character = &court.board.cast[id];
    let office = apposition(court, character);
    format!("After {}, {}{office} is known as {}.", victories(character.tally), character.name, character.full_name())
}

/// "Penda leads by two victories to one".
fn score(court: &Court, [one, other]: [CharacterId; 2]) -> String {
    let Tally { won, lost, .. } = court.board.cast[one].against(other);
    let leader = &court.board.cast[if won > lost { one } else { other }].name;
    match (won.max(lost), won.min(lost)) {
        (most, least) if most == least => "the honours are even".to_owned(),
        (_, 0) => format!("{leader} has lost none of them"),
        (most, least) => format!("{leader} leads by {} victories to {}", words::spelt(most), words::spelt(least)),
    }
}

pub fn become_rivals(court: &Court, pair @ [one, other]: [CharacterId; 2]) -> String {
    let meetings = words::spelt(court.board.cast[one].against(other).battles());
    let names = format!("{} and {}", name(court, one), name(court, other));
    format!("{names} are now sworn rivals. They have fought {meetings} battles, and {}.", score(court, pair))
}

pub fn rivals_meet(court: &Court, pair @ [one, other]: [CharacterId; 2]) -> String {
    let meetings = words::spelt(court.board.cast[one].against(other).battles());
    let names = format!("{} and {}", name(court, one), name(court, other));
    format!("The old rivals {names} meet again. They have fought {meetings} battles, and {}.", score(court, pair))
}

/// The rulers of the powers that have land, and every general who is out of the war.
pub fn tables(setup: &Setup, board: &Board, turn: Turn) -> Vec<Tabulation> {
    let year = setup.calendar.date(turn).year;
    let is_listed = |it: &&Character| match it.is_ruler() {
        true => board.regions_of(it.power).next().is_some(),
        false => !it.is_fit(),
    };
    let mut listed: Vec<&Character> = board.cast.iter().filter(|it| !it.is_dead()).filter(is_listed).collect();
    listed.sort_by_key(|it| (it.power, !it.is_ruler()));
    let row = |it: &Character| {
        let condition = if it.is_fit() { String::new() } else { format!(" ({})", it.condition.name()) };
        [
            setup.powers[it.power].name.clone(),
            format!("{}, {}{condition}", it.full_name(), it.title.as_deref().unwrap_or("general")),
            it.age(year).to_string(),
            it.traits.join(", "),
            it.tally.won.to_string(),
            it.tally.lost.to_string(),
        ]
    };
    let title = if listed.iter().all(|it| it.is_ruler()) { "Rulers" } else { "Rulers and absent generals" };
    let table = Tabulation::new(title, ["Power", "Name", "Age", "Traits", "Won", "Lost"]);
    Vec::from_iter((!listed.is_empty()).then(|| table.rows(listed.into_iter().map(row))))
}
