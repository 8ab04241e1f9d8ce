//! The whole game on the table, from a battle of the campaign.

mod briefing;
mod divide;
mod groups;
mod layout;
mod stage;
mod table_mission;
#[cfg(test)]
pub(super) mod tests;
mod victory;

use std::borrow::Cow;

use serde::Serialize;

pub(super) use groups::Start;
pub use groups::TableGroup;
pub(super) use layout::Objective;
pub(super) use stage::distance;
pub use table_mission::TableMission;
pub use victory::TableEnding;

use super::army::{self, Host, Reckoning, Scale};
use super::field::Furnished;
use super::mission::{Book, FAIR, PITCHED_BATTLE};
use super::profile::Counts;
use super::{Battlefield, Collection, Plan, Profile, RosterLine, Size, TableArmy};
use crate::model::words::{self, Who};
use crate::model::{ArmyId, Battle, Contingent, Force, Id, Setup, Side, Sides, Situation, Troop};

/// The most ranks that an army is asked to deploy in on a small table.
const RANKS: usize = 3;

/// A battle, and all that bears on how it is played.
#[derive(Clone, Copy)]
pub struct Meeting<'a> {
    pub setup: &'a Setup,
    pub battle: &'a Battle,
    pub field: &'a Battlefield,
    pub profile: &'a Profile,
    pub collection: Option<&'a Collection>,
    /// What each side's pool of points is spent on. With none, it follows the power's own army list.
    pub rosters: Sides<&'a [RosterLine]>,
    /// How many units on the table each campaign unit should be, whatever it costs. Fewer are used if need be.
    pub per_counter: Option<u32>,
    pub reckoning: Reckoning,
    pub book: &'a Book,
    pub mission: &'a str,
    /// The side that the mission calls “us”.
    pub us: Side,
    pub weather: &'a str,
    /// Who wins, in words, under campaign rules that judge a battle by its lost units.
    pub verdict: Option<&'a str>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Game {
    /// The rule set's title.
    pub rules: String,
    /// What one unit is called: "element".
    pub unit: String,
    pub situation: Situation,
    pub plan: Plan,
    pub armies: Sides<TableArmy>,
    /// How the armies were scaled, if they were.
    pub scale: Option<String>,
    pub mission: TableMission,
    /// The mission's deployment, arrivals and markers, as one list.
    pub deployment: Vec<String>,
    /// Its rules and its weather, as one list.
    pub scenario: Vec<String>,
    pub victory: Vec<String>,
    /// Which of the player's terrain pieces to use for which.
    pub stand_ins: Vec<String>,
    /// What the collection lacks for the full game, and what was done about it.
    pub missing: Vec<String>,
    /// See [`Meeting::fit`].
    pub fit: u8,
    /// The troops that the rule set keeps off the wings of its own zones.
    #[serde(skip)]
    pub centre_troops: Vec<Troop>,
}

impl Game {
    /// What a score counts: "elements destroyed", and "not points" if it is points that break an army.
    pub fn score_counts(&self) -> String {
        let is_in_points = self.armies.iter().any(|army| army.most_lost_by_points().is_some());
        format!("{} destroyed{}", words::plural(&self.unit), if is_in_points { ", not points" } else { "" })
    }
}

struct Fielded {
    armies: Sides<TableArmy>,
    scale: Scale,
    missing: Vec<String>,
    fit: u8,
}

impl<'a> Meeting<'a> {
    /// A pitched battle in fair weather, with no collection, no rosters and no word on counters.
    pub fn new(setup: &'a Setup, battle: &'a Battle, field: &'a Battlefield, profile: &'a Profile) -> Self {
        Self {
            setup,
            battle,
            field,
            profile,
            collection: None,
            rosters: Sides::default(),
            per_counter: None,
            reckoning: Reckoning::Prices,
            book: Book::ours(),
            mission: PITCHED_BATTLE,
            us: Side::Attacker,
            weather: FAIR,
            verdict: None,
        }
    }

    pub fn game(&self) -> Game {
        let (profile, table) = self.rules_and_table();
        let Fielded { mut armies, scale, mut missing, fit } = self.field_armies(&profile, table);
        Side::BOTH.into_iter().for_each(|side| armies[side].show_regiments(self.setup, &self.battle.forces[side]));
        if self.verdict.is_some() {
            Side::BOTH.into_iter().for_each(|side| break_by_commands(&mut armies[side], &profile));
        }
        let owned = self.collection.and_then(|collection| collection.terrain.as_ref());
        let furnished = owned.map(|owned| self.field.furnished(&profile, owned));
        let plan = furnished.as_ref().map_or(self.field, |furnished| &furnished.field).plan(&profile, table);
        missing.extend(furnished.iter().flat_map(|furnished| missing_terrain(furnished, &plan)));
        if table.width < profile.table.width || table.depth < profile.table.depth {
            missing.push(format!("The usual table is {}; the plan is shrunk to fit yours.", profile.table));
        }
        let (mission, plan) = self.set_out(&profile, &plan, &armies);
        let troops = armies.iter().flat_map(|army| &army.units).map(|unit| unit.troop);
        let edges = mission.edges.iter().map(|(name, rule)| format!("{name}. {rule}"));
        let weather = mission.weather.iter().map(|effect| format!("{}. {effect}", self.weather));
        Game {
            centre_troops: troops.filter(|&troop| profile.keeps_to_centre(troop)).collect(),
            rules: profile.title.clone(),
            unit: profile.unit.clone(),
            situation: self.battle.key.situation,
            scale: scale.words(&profile),
            deployment: [&mission.deployment[..], &mission.arrivals, &mission.markers].concat(),
            scenario: mission.rules.iter().cloned().chain(edges).chain(weather).collect(),
            victory: mission.victory(),
            mission,
            stand_ins: furnished.map(|furnished| terrain_stand_ins(&furnished, &plan)).unwrap_or_default(),
            plan,
            armies,
            missing,
            fit,
        }
    }

    /// How well the player's figures can field this battle: 100 at full size with the right troops (or with no
    /// collection), less as it shrinks or needs stand-ins, and 0 if they cannot field it at all.
    pub fn fit(&self) -> u8 {
        let (profile, table) = self.rules_and_table();
        self.field_armies(&profile, table).fit
    }

    fn powers(&self) -> Sides<Who<'a>> {
        Sides::from_fn(|side| self.setup.who(self.battle.forces[side].power))
    }

    /// Under rules that keep no ships, a fleet carries its power's typical army.
    fn force(&self, side: Side) -> Cow<'a, Force> {
        let force = &self.battle.forces[side];
        if self.battle.key.situation != Situation::Sea || !force.contingents.is_empty() {
            return Cow::Borrowed(force);
        }
        let units = self.setup.powers[force.power].list.clone();
        let fleet = Contingent { army: ArmyId::at(0), name: "Fleet".into(), units, pool: 0 };
        Cow::Owned(Force { contingents: vec![fleet], ..force.clone() })
    }

    pub(super) fn rules_and_table(&self) -> (Cow<'a, Profile>, Size) {
        let frontage = self.collection.and_then(|collection| collection.frontage);
        let profile = frontage.map_or(Cow::Borrowed(self.profile), |own| Cow::Owned(self.profile.with_frontage(own)));
        let owned = self.collection.and_then(|collection| collection.table);
        let table = owned.map_or(profile.table, |owned| profile.table_within(owned));
        if self.has_too_few_commands(&profile, table) {
            return (Cow::Owned(profile.counting_units()), table);
        }
        (profile, table)
    }

    /// Whether commands are counted, and the loss of only one, however small, would break either army.
    fn has_too_few_commands(&self, profile: &Profile, table: Size) -> bool {
        self.verdict.is_none()
            && profile.victory.counts == Counts::Commands
            && self.field_armies(profile, table).armies.iter().any(|army| army.break_point == 1)
    }

    fn field_armies(&self, profile: &Profile, table: Size) -> Fielded {
        let at_sea = self.battle.key.situation == Situation::Sea;
        let hosts = Sides::from_fn(|side| Host::of(self.setup, &self.force(side), self.rosters[side], at_sea));
        let full = Scale::choose(&hosts, profile, self.per_counter, self.reckoning);
        let mut missing = Vec::new();
        let room = RANKS * (table.width.0 / profile.frontage.0.max(1)) as usize;
        let has_room = |scale: Scale| Side::BOTH.into_iter().all(|side| scale.units(side) <= room);
        let roomy = full.within(has_room).filter(|_| table.width < profile.table.width).unwrap_or(full);
        if roomy.total() < full.total() {
            missing.push(format!("Your table has room for {} a side, so both are scaled down.", profile.units(room)));
        }
        let collection = self.collection.filter(|collection| !collection.armies().is_empty());
        let owned = collection.map_or(usize::MAX, |collection| collection.elements(at_sea));
        let possible = roomy.within(|scale| scale.total() <= owned);
        if owned < roomy.total() {
            missing.push(missing_figures(profile, roomy.total(), owned, at_sea, possible.is_some()));
        }
        let scale = possible.unwrap_or(roomy);
        let mut armies = army::on_table(&hosts, scale, profile);
        let looks = match collection.filter(|_| scale.total() > 0) {
            Some(_) if possible.is_none() => 0,
            Some(collection) => collection.cast(&mut armies, self.powers(), profile, at_sea),
            None => 100,
        };
        Fielded { armies, scale, missing, fit: (looks * scale.total()).div_ceil(full.total().max(1)) as u8 }
    }
}

/// Where the campaign judges by its own units, an army breaks when more than half of those are lost.
fn break_by_commands(army: &mut TableArmy, profile: &Profile) {
    let (whole, counted) = match army.commands.len() {
        0 => (army.units.len(), profile.unit.as_str()),
        commands => (commands, profile.command()),
    };
    army.break_point = (whole / 2 + 1).min(whole) as u64;
    army.breaks_at = words::count(army.break_point, counted);
}

fn missing_figures(profile: &Profile, needed: usize, owned: usize, at_sea: bool, scaled: bool) -> String {
    let needs = if at_sea { words::count(needed, "ship") } else { profile.units(needed) };
    let has = if owned == 0 { "none".to_owned() } else { format!("{owned}, which is {} short", needed - owned) };
    let remedy =
        if scaled { "Both sides are scaled down alike." } else { "Use card counters, or let the dice decide it." };
    format!("The full game needs {needs} and you have {has}. {remedy}")
}

fn missing_terrain(furnished: &Furnished, plan: &Plan) -> Vec<String> {
    let unplayed = plan.pieces.iter().zip(&furnished.played_by).filter(|(_, player)| player.is_none());
    let mut missing: Vec<String> = unplayed
        .map(|(piece, _)| {
            let one = piece.feature.one();
            let letter = piece.letter;
            format!("This battle needs {one} ({letter}), which you do not have: use paper or string.")
        })
        .collect();
    if !furnished.is_legal {
        let lacking: indexmap::IndexSet<&str> = furnished.lacking.iter().map(|feature| feature.one()).collect();
        let lacking = words::list(lacking);
        missing.push(format!("For want of {lacking}, the terrain is not all that the country and the rules call for."));
    }
    missing
}

fn terrain_stand_ins(furnished: &Furnished, plan: &Plan) -> Vec<String> {
    let played = plan.pieces.iter().zip(&furnished.played_by);
    played
        .filter_map(|(piece, player)| {
            let player = player.filter(|&player| player != piece.feature)?;
            Some(format!("Use {} for the {} ({}).", player.one(), piece.feature.name(), piece.letter))
        })
        .collect()
}
