//! The campaign's choice of weather and mission for a battle.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::book::FAIR;
use super::circumstances::Circumstances;
use super::{Book, Mission, PITCHED_BATTLE, Party};
use crate::model::{Battle, Season, Setup, Side};
use crate::tabletop::{Battlefield, Profile};

/// How many times likelier a mission is for a commander whose traits incline him to it.
const FAVOURED: i32 = 3;

/// All that bears on the choice.
#[derive(Clone, Copy)]
pub struct Announcement<'a> {
    pub setup: &'a Setup,
    pub profile: &'a Profile,
    pub battle: &'a Battle,
    /// Whether the campaign's rules keep count of losses.
    pub losses_count: bool,
    /// Whether the defender has no retreat.
    pub is_cornered: bool,
    /// One more for each battle.
    pub serial: u64,
}

/// What is fixed about a battle's game when it is announced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Staging {
    pub season: Season,
    pub weather: String,
    /// The campaign's choice, and then what the players may take instead.
    pub offers: Vec<Offer>,
}

/// A mission as it would be played in one battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Offer {
    pub mission: String,
    /// The side that the mission calls “us”.
    pub us: Side,
    /// Why the campaign would choose it, if it would.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub why: String,
}

impl Offer {
    pub fn pitched() -> Self {
        Self { mission: PITCHED_BATTLE.to_owned(), us: Side::Attacker, why: String::new() }
    }

    pub fn is_pitched(&self) -> bool {
        self.mission == PITCHED_BATTLE
    }
}

impl Staging {
    pub fn draw(book: &Book, announcement: Announcement, die: &mut dyn FnMut(u32) -> u32) -> Self {
        let Announcement { setup, profile, serial, .. } = announcement;
        let mut facts = Circumstances::of(announcement, die);
        let skies = book
            .weather
            .iter()
            .filter(|it| setup.missions.weather && book.allows(&it.name) && it.when.hold(&facts, Side::Attacker));
        facts.weather = take(&mut skies.map(|it| (&*it.name, it.chance.0)).collect(), die).unwrap_or(FAIR);
        let offers = match facts.battle.mission.as_deref().map(|name| book.mission(name)) {
            Some(mission) if !mission.is_pitched() => vec![ordained(mission, &facts), Offer::pitched()],
            None if setup.missions.on => offers(book, profile, &facts, serial, die),
            _ => vec![Offer::pitched()],
        };
        Self { season: facts.season, weather: facts.weather.to_owned(), offers }
    }
}

/// The referee's choice. It is about the side that it fits, or else the one nearer to the odds that it was made for.
fn ordained(mission: &Mission, facts: &Circumstances) -> Offer {
    let fit = |&us: &Side| {
        let odds = mission.when.odds.is_none_or(|odds| odds.contains(facts.odds[us]));
        (mission.when.we_are.is_none_or(|side| side == us), mission.when.hold(facts, us), odds)
    };
    let us = [Side::Defender, Side::Attacker].into_iter().max_by_key(fit).unwrap_or(Side::Attacker);
    Offer { mission: mission.name.clone(), us, why: "The referee has chosen it.".to_owned() }
}

fn offers(
    book: &Book,
    profile: &Profile,
    facts: &Circumstances,
    serial: u64,
    die: &mut dyn FnMut(u32) -> u32,
) -> Vec<Offer> {
    let offer = |(mission, us): (&Mission, Side)| Offer {
        mission: mission.name.clone(),
        us,
        why: mission.why.say(facts.setup.period().terms(), facts.powers(), us, |term| facts.term(term, us)),
    };
    let mut fitting = fitting(book, profile, facts);
    let pitched = book.mission(PITCHED_BATTLE);
    let is_ordinary = facts.outmatched().is_none() && !Side::BOTH.into_iter().any(|side| facts.is_helped(side));
    // Steps of the golden ratio keep any run of battles close to the stated share, as dice would not.
    let is_due = serial.wrapping_mul(618) % 1000 < 10 * pitched.chance.0 as u64 && book.allows(PITCHED_BATTLE);
    let first = match is_ordinary && is_due && pitched.when.hold(facts, Side::Attacker) {
        true => Some((pitched, Side::Attacker)),
        false => take(&mut fitting, die),
    };
    fitting.retain(|((mission, _), _)| first.is_none_or(|(chosen, _)| chosen.name != mission.name));
    let mut offers: Vec<Offer> = first.into_iter().chain(take(&mut fitting, die)).map(offer).collect();
    if !offers.iter().any(Offer::is_pitched) {
        offers.push(Offer::pitched());
    }
    offers
}

type Weighted<T> = Vec<(T, i32)>;

/// Every mission but the pitched battle that fits, with the side that it would be about.
fn fitting<'a>(book: &'a Book, profile: &Profile, facts: &Circumstances) -> Weighted<(&'a Mission, Side)> {
    let battle = facts.battle;
    let fits = |&(mission, us): &(&Mission, Side)| {
        let can_field = |party: Party| facts.can_field(party.side(us), mission.groups_of(party).count().clamp(1, 2));
        // At two to one, only a mission that was written for such odds gives the weaker side a chance.
        (facts.outmatched().is_none() || mission.when.odds.is_some())
            && mission.when.hold(facts, us)
            && Party::BOTH.into_iter().all(can_field)
            && Battlefield::can_have(profile, battle.country, battle.key.situation, &mission.wants(us))
    };
    let missions =
        book.missions().into_iter().filter(|it| !it.is_pitched() && it.chance.0 > 0 && book.allows(&it.name));
    let mut fitting: Vec<_> = missions.flat_map(|mission| Side::BOTH.map(|us| (mission, us))).filter(fits).collect();
    if fitting.iter().any(|(mission, _)| mission.when.help.is_some()) {
        fitting.retain(|(mission, _)| mission.when.help.is_some());
    }
    // A mission that suits either side is no likelier for that.
    let ways = |mission: &Mission| fitting.iter().filter(|(other, _)| other.name == mission.name).count() as i32;
    let liking = |mission: &Mission, us: Side| if facts.is_favoured(us, &mission.name) { FAVOURED } else { 1 };
    let weight = |mission: &Mission, us: Side| 2 * mission.chance.0 * liking(mission, us) / ways(mission);
    fitting.iter().map(|&(mission, us)| ((mission, us), weight(mission, us))).collect()
}

/// Removes one, by its weight.
fn take<T>(choices: &mut Weighted<T>, die: &mut dyn FnMut(u32) -> u32) -> Option<T> {
    let total: i32 = choices.iter().map(|(_, weight)| weight).sum();
    let mut roll = die(total.max(1) as u32) as i32;
    let at = choices.iter().position(|(_, weight)| {
        roll -= weight;
        roll <= 0
    })?;
    Some(choices.remove(at).0)
}
