//! One side of a battle that has been fought: its general, its troops and its losses.

use serde::Serialize;

use crate::campaign::{BattleCard, BattleFile, RosterLine, View};
use crate::model::{BattleResult, Commander, Force, Losses, Points, Quality, Setup, Side, Unit, words};
use crate::report::army_listing::army_listing;
use crate::report::map;
use crate::tabletop::Game;

#[derive(Serialize)]
pub struct Army {
    power: String,
    /// As `#rrggbb`, the same as on the map.
    colour: String,
    has_won: bool,
    general: Option<String>,
    /// "Aged 41, bold and cruel".
    character: Option<String>,
    /// "The Army of Sicily: 410 points".
    strength: String,
    /// A line for each kind of unit: as they stood on the table, or else as the campaign has them.
    troops: Vec<String>,
    /// "4 units (33%)", unless it lost nothing that was recorded.
    losses: Option<String>,
    /// Which units fell, which came back, and what became of the general, in sentences.
    fallen: Vec<String>,
}

impl Army {
    pub fn of(
        campaign: View,
        file: &BattleFile,
        card: &BattleCard,
        game: &Game,
        result: &BattleResult,
        side: Side,
    ) -> Self {
        let setup = campaign.setup();
        let force = &file.battle.forces[side];
        let brief = &card.forces[side];
        let share = result.share_lost(setup, &file.battle.forces, side);
        let armies = words::list(&brief.armies);
        let is_named = !armies.is_empty() && armies != brief.power;
        Self {
            power: brief.power.clone(),
            colour: map::colours(setup)[force.power].clone(),
            has_won: result.outcome.winner() == Some(side),
            general: brief.leader.clone(),
            character: force.commander.as_deref().map(character),
            strength: words::capitalised(&if is_named {
                format!("{armies}: {}", brief.size)
            } else {
                brief.size.clone()
            }),
            troops: match file.was_played() {
                true => army_listing(campaign, file, card, game, side).troops(),
                false => brief.roster.iter().map(troops).collect(),
            },
            losses: losses(setup, force, result, side, share),
            fallen: fallen(setup, &result.losses[side], &result.recovered[side], brief.leader.as_deref()),
        }
    }
}

/// "4 × Hastati (blades), veteran".
fn troops(line: &RosterLine) -> String {
    let count = if line.count > 1 { format!("{} × ", line.count) } else { String::new() };
    let troop = line.troop.replace('-', " ");
    let troop = if troop.eq_ignore_ascii_case(&line.name) { String::new() } else { format!(" ({troop})") };
    let marks = [(line.quality != Quality::Regular).then(|| line.quality.name()), line.general.then_some("general")];
    let marks: String = marks.into_iter().flatten().map(|mark| format!(", {mark}")).collect();
    format!("{count}{}{troop}{marks}", words::capitalised(&line.name))
}

fn character(general: &Commander) -> String {
    let traits = words::list(general.traits.iter().map(|it| &it.name));
    format!("Aged {}{}{traits}", general.age, if traits.is_empty() { "" } else { ", " })
}

/// In points if the force has a pool, and otherwise in units.
fn losses(setup: &Setup, force: &Force, result: &BattleResult, side: Side, share: Points) -> Option<String> {
    let lost = &result.losses[side];
    let units: Vec<Unit> = result.fallen(side).collect();
    let count = units.len() + lost.unnamed as usize;
    let amount = match lost.pool {
        0 if count == 0 => return None,
        _ if force.pool() > 0 && lost.unnamed == 0 => words::count(lost.pool + setup.cost(&units), "point"),
        _ => words::count(count, "unit"),
    };
    Some(if share > 0 { format!("{amount} ({share}%)") } else { amount })
}

fn fallen(setup: &Setup, losses: &Losses, recovered: &[Unit], general: Option<&str>) -> Vec<String> {
    let counted = |(unit, count): (Unit, usize)| match &setup.kinds[unit.kind].name {
        name if count > 1 => format!("{count} × {name}"),
        name => name.clone(),
    };
    let named = |heading: &str, units: &[Unit]| {
        let kinds = words::list(Setup::roster_lines(units.iter().copied()).into_iter().map(counted));
        (!units.is_empty()).then(|| format!("{heading}: {kinds}."))
    };
    let general = losses.general.then(|| format!("{} was struck down.", general.unwrap_or("The general")));
    [named("Fallen", &losses.units), named("Fell, and came back", recovered), general].into_iter().flatten().collect()
}
