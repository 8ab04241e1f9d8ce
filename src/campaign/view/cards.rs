//! A battle, ready to be shown.

use serde::Serialize;

use crate::campaign::{BattleFile, View};
use crate::engine::Odds;
use crate::model::{
    Battle, BattleKey, Force, Outcome, Points, PowerId, Quality, Refusal, Season, Setup, Side, Sides, Situation, Unit,
    words,
};
use crate::tabletop::Plan;
use crate::tabletop::mission::{Book, Ending, FAIR};

#[derive(Clone, Debug, Serialize)]
pub struct BattleCard {
    pub id: u32,
    pub region: String,
    pub attacker: String,
    pub defender: String,
    pub firm: bool,
    /// Whether a person moves either side.
    pub played: bool,
    /// The battles that could still change or cancel it.
    pub after: Vec<u32>,
    /// How they could: "since Rome fights there first".
    #[serde(skip)]
    pub after_why: String,
    pub situation: Situation,
    /// "Second Battle of Eryx". No other battle of the campaign has it.
    pub title: String,
    pub why: String,
    /// "Pitched battle", "Ambush".
    pub mission: String,
    /// Why it has that mission. It is empty where nothing was chosen.
    pub mission_why: String,
    /// The missions that the players may take instead.
    pub other_missions: Vec<String>,
    pub weather: String,
    pub season: Option<&'static str>,
    pub country: &'static str,
    pub terrain: Vec<String>,
    /// The kind of each piece of terrain.
    pub features: Vec<&'static str>,
    pub forces: Sides<ForceCard>,
    /// What tilts it for or against a side: "Camp fever (-1 for Rome)".
    pub edges: Vec<String>,
    /// If it were diced.
    pub odds: Odds,
}

#[derive(Clone, Debug, Serialize)]
pub struct ForceCard {
    pub power: String,
    pub leader: Option<String>,
    pub armies: Vec<String>,
    pub points: Points,
    pub units: usize,
    /// "12 units", "410 points".
    pub size: String,
    pub roster: Vec<RosterLine>,
}

#[derive(Clone, Debug, Serialize)]
pub struct RosterLine {
    pub count: usize,
    pub name: String,
    pub troop: &'static str,
    pub code: &'static str,
    pub quality: Quality,
    pub general: bool,
    /// "5 × phalanx (Pk)".
    pub text: String,
}

/// One way in which a battle's mission can end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct EndingCard {
    /// "Got away".
    pub name: String,
    pub outcome: Outcome,
    /// "Rome wins; honours to the Gauls".
    pub result: String,
}

impl BattleCard {
    /// "Rome against Gauls. Battle of Gergovia, in Arvernia".
    pub fn billing(&self) -> String {
        format!("{} against {}. {}", self.attacker, self.defender, self.title_and_region())
    }

    pub fn title_and_region(&self) -> String {
        let place = if self.situation == Situation::Sea { "off" } else { "in" };
        if self.title.ends_with(&self.region) {
            self.title.clone()
        } else {
            format!("{}, {place} {}", self.title, self.region)
        }
    }

    /// "Ambush (rain). Rome's people know every path, and …"
    pub fn mission_in_words(&self) -> String {
        let weather = if self.weather == FAIR { String::new() } else { format!(" ({})", self.weather.to_lowercase()) };
        format!("{}{weather}. {}", self.mission, self.mission_why).trim_end().to_owned()
    }

    /// The kind of country and its terrain pieces, in a sentence.
    pub fn ground(&self) -> String {
        self.ground_with(&self.terrain)
    }

    /// The same, as it is laid out with the pieces that the player owns.
    pub fn ground_of(&self, plan: &Plan) -> String {
        self.ground_with(&Vec::from_iter(
            plan.pieces.iter().map(|piece| format!("{} {}", piece.feature.one(), piece.place)),
        ))
    }

    fn ground_with(&self, pieces: &[String]) -> String {
        let country = if self.situation == Situation::Sea {
            "At sea".to_owned()
        } else {
            format!("{} country", words::capitalised(self.country))
        };
        format!("{country}: {}.", if pieces.is_empty() { "open".to_owned() } else { pieces.join("; ") })
    }

    /// "Rome 44%, a draw 12%, Gauls 44%".
    pub fn odds_in_words(&self) -> String {
        let Odds { attacker, draw, defender } = self.odds;
        format!("{} {attacker}%, a draw {draw}%, {} {defender}%", self.attacker, self.defender)
    }

    /// What a provisional battle waits for, in a sentence.
    pub fn proviso(&self) -> Option<String> {
        let battles = if self.after.len() == 1 { "battle" } else { "battles" };
        (!self.firm).then(|| {
            format!(
                "Provisional: {battles} {} could still change it or call it off, {}.",
                words::list(&self.after),
                self.after_why
            )
        })
    }
}

impl ForceCard {
    /// "Carthage under Hamilcar (410 points)".
    pub fn in_brief(&self) -> String {
        match &self.leader {
            Some(leader) if leader.contains(&self.power) => format!("{leader} ({})", self.size),
            Some(leader) => format!("{} under {leader} ({})", self.power, self.size),
            None => format!("{} ({})", self.power, self.size),
        }
    }
}

/// `awaited` are those that it waits for itself, and that have no result yet.
fn why_provisional(setup: &Setup, battle: &Battle, awaited: &[BattleKey]) -> String {
    let earlier = || awaited.iter();
    let fights_earlier = |&&power: &&PowerId| earlier().any(|key| key.side_of(power).is_some());
    if earlier().any(|key| key.region == battle.key.region) {
        format!("since {} is fought for there first", setup.region(battle.key.region))
    } else if let Some(&power) = battle.key.powers.iter().find(fights_earlier) {
        format!("since {} there first", setup.who(power).does("fight"))
    } else if awaited.is_empty() {
        "since a battle before it is not yet settled".to_owned()
    } else {
        "by changing who holds the land on the way".to_owned()
    }
}

impl View<'_> {
    pub fn card(&self, file: &BattleFile) -> Result<BattleCard, Refusal> {
        let setup = self.setup();
        let battle = &file.battle;
        let name = |side: Side| setup.powers[battle.key.powers[side]].name.clone();
        let open = self.campaign.play.open_battles().map(|open| open.key);
        let awaited: Vec<BattleKey> = open.filter(|key| battle.after.contains(key)).collect();
        Ok(BattleCard {
            id: file.number,
            region: setup.region(battle.key.region).to_owned(),
            attacker: name(Side::Attacker),
            defender: name(Side::Defender),
            firm: battle.is_firm(),
            played: self.seating().has_a_person_in(battle.key),
            after: self.awaited_by(battle)?,
            after_why: why_provisional(setup, battle, &awaited),
            situation: battle.key.situation,
            title: file.title.clone(),
            mission: file.mission.mission.clone(),
            mission_why: file.mission.why.clone(),
            other_missions: file.offers.iter().filter(|it| **it != file.mission).map(|it| it.mission.clone()).collect(),
            weather: file.weather.clone(),
            season: file.season.map(Season::name),
            features: file.field.pieces().iter().map(|piece| piece.feature.name()).collect(),
            why: file.why.clone(),
            country: file.field.country.name(),
            terrain: file.field.describe(),
            forces: Sides::from_fn(|side| self.force_card(&battle.forces[side])),
            edges: battle.edges_in_words(setup).collect(),
            odds: self.campaign.game().resolver().odds(setup, battle),
        })
    }

    /// In the order of its sheet. A pitched battle has none.
    pub fn endings(&self, file: &BattleFile) -> Result<Vec<EndingCard>, Refusal> {
        let us = file.mission.us;
        let powers = Sides::from_fn(|side| self.setup().who(file.battle.key.powers[side]));
        let card = |(name, ending, _): (&str, &Ending, bool)| EndingCard {
            name: words::capitalised(name),
            outcome: ending.outcome(us),
            result: ending.result_in_words(powers, us),
        };
        Ok(Book::of(self.setup())?.mission(&file.mission.mission).all_endings().map(card).collect())
    }

    pub fn force_card(&self, force: &Force) -> ForceCard {
        let setup = self.setup();
        let units = force.units().count();
        let points = force.points(setup);
        let size = match (self.module().about.armies_march, force.pool()) {
            _ if force.contingents.is_empty() => "a fleet".to_owned(),
            (false, _) => words::count(units, "unit"),
            (true, 0) => format!("{}, {points} points", words::count(units, "unit")),
            (true, _) => format!("{points} points"),
        };
        ForceCard {
            power: setup.powers[force.power].name.clone(),
            leader: force.commander_name(self.campaign.board()).map(str::to_owned),
            armies: force.contingents.iter().map(|contingent| contingent.name.to_string()).collect(),
            points,
            units,
            size,
            roster: roster(setup, force),
        }
    }
}

fn roster(setup: &Setup, force: &Force) -> Vec<RosterLine> {
    let line = |(unit, count): (Unit, usize)| {
        let kind = &setup.kinds[unit.kind];
        let marks = [
            Some(kind.troop.code()),
            (kind.quality != Quality::Regular).then(|| kind.quality.name()),
            unit.general.then_some("general"),
        ];
        let text = format!("{count} × {} ({})", kind.name, marks.into_iter().flatten().collect::<Vec<_>>().join(", "));
        let troop = kind.troop.name();
        let code = kind.troop.code();
        RosterLine { count, name: kind.name.clone(), troop, code, quality: kind.quality, general: unit.general, text }
    };
    let units = force.units().map(|unit| Unit { general: force.is_with_general(unit), ..unit });
    Setup::roster_lines(units).into_iter().map(line).collect()
}
