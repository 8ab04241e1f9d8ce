//! An army as a sheet lists it, with a box to tick for each unit.

use indexmap::IndexMap;
use serde::Serialize;

use crate::campaign::{BattleCard, BattleFile, View};
use crate::model::{Quality, Side, words};
use crate::tabletop::{Command, Game, TableArmy, TableGroup, TableUnit};

#[derive(Serialize)]
pub struct ArmyListing {
    heading: String,
    breaks_at: String,
    /// One with no name, unless the army has divisions.
    divisions: Vec<Division>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Division {
    name: String,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    /// The numbers by which these units are reported lost.
    boxes: Vec<String>,
    text: String,
}

impl ArmyListing {
    /// Each kind of unit with its number, whatever division it is in: "4 × Hastati (Blades)".
    pub fn troops(&self) -> Vec<String> {
        let mut counts: IndexMap<&str, usize> = IndexMap::new();
        for line in self.divisions.iter().flat_map(|division| &division.lines) {
            *counts.entry(&line.text).or_default() += line.boxes.len();
        }
        let counted =
            |(text, count): (&str, usize)| if count > 1 { format!("{count} × {text}") } else { text.to_owned() };
        counts.into_iter().map(counted).collect()
    }

    /// About how many lines of half a page it fills, if one holds so many letters.
    pub fn depth(&self, letters: usize) -> usize {
        let boxes = |line: &Line| line.boxes.iter().map(|label| 2 + label.len().max(2)).sum::<usize>();
        let width = |line: &Line| boxes(line) + line.text.chars().count() + 2;
        let depth = |division: &Division| {
            let least = if division.name.is_empty() { letters / 2 } else { 0 };
            let items = std::iter::once(division.name.len() * 8 / 7)
                .chain(division.lines.iter().map(|it| width(it).max(least)));
            let (full_lines, _) = items.fold((0, 0), |(lines, used), item| match used + item {
                total if total <= letters => (lines, total),
                _ => (lines + usize::from(used > 0) + (item - 1) / letters, item.min(letters)),
            });
            full_lines + 1
        };
        let heading = (self.heading.len() * 8 / 7).div_ceil(letters) + self.breaks_at.len().div_ceil(letters);
        heading + self.divisions.iter().map(depth).sum::<usize>() + self.notes.join(" ").len().div_ceil(letters)
    }
}

pub fn army_listing(campaign: View, file: &BattleFile, card: &BattleCard, game: &Game, side: Side) -> ArmyListing {
    let army = &game.armies[side];
    let numbering = campaign.numbering(&file.battle, side, army);
    let label = |unit: &TableUnit| numbering.labels(&[unit.number]);
    let members = |command: &Command| units_of(army, command);
    let groups: Vec<&TableGroup> = game.mission.layout.groups_of(side).collect();
    let group_name =
        |group: &TableGroup| if groups.len() > 1 { words::capitalised(&group.name) } else { String::new() };
    let divisions = if numbering.is_shared() {
        let line = |command: &Command| Line {
            boxes: vec![numbering.labels(&command.units)],
            text: counter(command, &members(command)),
        };
        let division = |group: &&TableGroup| Division {
            name: group_name(group),
            lines: commands_with(army, group).map(|command| line(&command)).collect(),
        };
        groups.iter().map(division).collect()
    } else if army.commands.len() > 1 {
        let division = |group: &TableGroup, command: &Command| Division {
            name: if groups.len() > 1 {
                format!("{}, {}", group_name(group), command.name)
            } else {
                command.name.clone()
            },
            lines: lines(army, members(command), label),
        };
        let commands = |group| commands_with(army, group).map(move |it| division(group, &it));
        groups.iter().copied().flat_map(commands).collect()
    } else {
        let division = |group: &&TableGroup| Division {
            name: group_name(group),
            lines: lines(army, army.units.iter().filter(|unit| group.units.contains(&unit.number)), label),
        };
        groups.iter().map(division).collect()
    };
    let off_table = (!army.off_table.is_empty()).then(|| format!("Off the table: {}.", words::list(&army.off_table)));
    let role = if side == Side::Attacker { "Attacker" } else { "Defender" };
    let leader = card.forces[side].leader.as_ref().map(|leader| format!(", under {leader}")).unwrap_or_default();
    let heading = format!("{role}: {}{leader}", army.name);
    let notes = army.stand_ins.iter().cloned().chain(off_table).collect();
    let breaks_at = match game.mission.breaks[side] {
        true => format!("{}; breaks at {}", army.size, army.breaks_at),
        false => format!("{}; it has no break point in this mission", army.size),
    };
    ArmyListing { heading, breaks_at, divisions, notes }
}

/// As much of each command as is with a group. One is split only where a zone has no room for it.
fn commands_with<'a>(army: &'a TableArmy, group: &'a TableGroup) -> impl Iterator<Item = Command> + 'a {
    let part = |command: &Command| Command {
        name: command.name.clone(),
        units: command.units.iter().copied().filter(|unit| group.units.contains(unit)).collect(),
    };
    army.commands.iter().map(part).filter(|part| !part.units.is_empty())
}

fn units_of<'a>(army: &'a TableArmy, command: &Command) -> Vec<&'a TableUnit> {
    army.units.iter().filter(|unit| command.units.contains(&unit.number)).collect()
}

/// A command that stands for one of the campaign's units.
fn counter(command: &Command, units: &[&TableUnit]) -> String {
    let kinds =
        units.chunk_by(|one, next| one.kind == next.kind).map(|alike| format!("{} × {}", alike.len(), alike[0].kind));
    format!("{}: {}{}", command.name, words::list(kinds), marks(units[0]))
}

/// Units that differ only in their number share a line, which reads the same in every division.
fn lines<'a>(
    army: &TableArmy,
    units: impl IntoIterator<Item = &'a TableUnit>,
    label: impl Fn(&TableUnit) -> String,
) -> Vec<Line> {
    let mut lines: IndexMap<String, Vec<String>> = IndexMap::new();
    for unit in units {
        let is_one_of_several =
            army.units.iter().any(|other| other.name != unit.name && unnumbered(other) == unnumbered(unit));
        let name = if is_one_of_several { unnumbered(unit) } else { &unit.name };
        let is_said = unnumbered(unit).split(" “").next().is_some_and(|name| unit.kind.eq_ignore_ascii_case(name));
        let kind = if is_said { String::new() } else { format!(" ({})", unit.kind) };
        lines.entry(format!("{}{kind}{}", words::capitalised(name), marks(unit))).or_default().push(label(unit));
    }
    lines.into_iter().map(|(text, boxes)| Line { boxes, text }).collect()
}

fn unnumbered(unit: &TableUnit) -> &str {
    let is_ordinal = |word: &str| {
        word.trim_end_matches(char::is_alphabetic).parse().is_ok_and(|number| words::ordinal(number) == word)
    };
    unit.name.split_once(' ').filter(|(first, _)| is_ordinal(first)).map_or(&unit.name, |(_, rest)| rest)
}

fn marks(unit: &TableUnit) -> String {
    let quality = (unit.quality != Quality::Regular).then(|| unit.quality.name().to_owned());
    let small = unit.small.then(|| "small".to_owned());
    let marks = [
        quality,
        small,
        unit.points.map(|points| words::count(points, "pt")),
        unit.general.then(|| "general".to_owned()),
    ];
    marks.into_iter().flatten().map(|mark| format!(", {mark}")).collect()
}
