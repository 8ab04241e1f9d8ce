//! The keys of a campaign that is brought in from paper.

use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::format::prose;
use crate::engine::{Module, Simulation, Stream, Table};
use crate::model::{Date, PowerId, Refusal, RegionId, Score, Setup, SoFar, words};
use crate::reading::{Faults, Located, Parsed, Within};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SoFarKeys {
    /// Each army that is besieging the region that it starts in, with the turns that it has done so.
    sieges: IndexMap<String, Within<0, 1000>>,
    /// The regions whose garrisons are gone.
    lost_garrisons: Vec<RegionId>,
    /// Each power that has allies, with them.
    allies: IndexMap<PowerId, Vec<PowerId>>,
    /// What each power has scored.
    prestige: IndexMap<PowerId, Within<-100_000, 100_000>>,
    /// Whatever else the module keeps, as `anabasis edit set` lists it: `renown: { Antiochos III: 3 }`.
    set: IndexMap<String, IndexMap<String, String>>,
    /// The battles that have been fought, in order, each with `date`, `in`, `winner` and `loser` (or `drawn`, with both powers), and any `name`, `score` or `note`.
    #[schemars(with = "Vec<serde_json::Value>")]
    battles: Vec<Located<BattleKeys>>,
}

#[derive(Deserialize)]
struct BattleKeys {
    date: Parsed<Date>,
    #[serde(rename = "in")]
    region: RegionId,
    name: Option<String>,
    winner: Option<PowerId>,
    loser: Option<PowerId>,
    #[serde(default)]
    drawn: Vec<PowerId>,
    score: Option<Parsed<Score>>,
    note: Option<String>,
}

/// Once the rest of the scenario is sound.
pub fn read(keys: &Located<SoFarKeys>, module: Module, faults: &Faults, setup: &mut Setup) {
    let SoFarKeys { sieges, lost_garrisons, allies, prestige, set, battles } = &keys.value;
    let dials = set
        .iter()
        .flat_map(|(what, all)| all.iter().map(move |(whose, value)| [what, whose, value].map(String::clone)));
    setup.so_far = SoFar {
        sieges: sieges.iter().map(|(army, rounds)| (army.clone(), rounds.0 as u32)).collect(),
        lost_garrisons: lost_garrisons.clone(),
        alliances: allies.iter().flat_map(|(&one, others)| others.iter().map(move |&other| (one, other))).collect(),
        prestige: prestige.iter().map(|(&power, points)| (power, points.0)).collect(),
        dials: dials.collect(),
        battles: battles.iter().filter_map(|battle| faults.ok(battle.line, told(setup, &battle.value))).collect(),
    };
    if !prestige.is_empty() {
        setup.scoring.get_or_insert_default();
    }
    faults.ok(keys.line, rehearse(module, setup));
}

fn rehearse(module: Module, setup: &Setup) -> Result<(), Refusal> {
    let mut game = module.start(Arc::new(setup.clone())).map_err(|fault| Refusal::new(fault.to_string()))?;
    game.muster(&mut Table::new(setup, &mut Simulation::of_dice(Stream::numbered(0, 0))))
}

/// "Summer 149 BC: Macedon beats Rome at Ambracia, in Epirus, 4-1."
fn told(setup: &Setup, battle: &BattleKeys) -> Result<String, Refusal> {
    let verdict = match (battle.winner, battle.loser, &battle.drawn[..]) {
        (Some(winner), Some(loser), []) if winner != loser => {
            format!("{} {}", setup.who(winner).does("beat"), setup.who(loser))
        }
        (None, None, &[one, other]) if one != other => format!("{} and {} draw", setup.who(one), setup.who(other)),
        _ => return Err(Refusal::new("A battle needs a “winner” and a “loser”, or else two powers under “drawn”.")),
    };
    let date = words::capitalised(&setup.calendar.write(battle.date.0));
    let site = battle.name.as_ref().map(|name| format!(" at {},", prose(name))).unwrap_or_default();
    let score = battle.score.as_ref().map(|score| format!(", {}", score.0)).unwrap_or_default();
    let note = battle.note.as_deref().map(prose).filter(|note| !note.is_empty());
    let note = note.map(|note| format!(" {}.", words::capitalised(note.trim_end_matches('.')))).unwrap_or_default();
    Ok(format!("{date}: {verdict}{site} in {}{score}.{note}", setup.region(battle.region)))
}
