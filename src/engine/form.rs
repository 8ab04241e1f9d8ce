//! What a module needs to be told about a battle. The wizard, the sheet's slip and the rules all ask from here.

use serde::Serialize;

use super::Label;
use crate::model::{Battle, Force, Points, Quality, Setup, Side, Situation, Unit, notation, words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Form {
    /// What became of the units that it must be told of: "destroyed", "broken".
    pub units: Option<&'static str>,
    /// The points left to each side.
    pub points: bool,
    /// Whether each side's leader fell.
    pub generals: bool,
}

/// One thing that is asked about one side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Inquiry {
    pub side: Side,
    pub power: String,
    pub prompt: String,
    pub about: Asks,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Asks {
    Units { roster: Vec<Label> },
    Points { brought: Points },
    General,
}

impl Form {
    /// Losses are kept only for the story.
    pub const WINNER_ONLY: Self = Self { units: None, points: false, generals: false };

    /// The form for one battle. A sea battle needs only its winner.
    #[must_use]
    pub fn of(self, battle: &Battle) -> Self {
        if battle.key.situation == Situation::Sea { Self::WINNER_ONLY } else { self }
    }

    /// In the order in which they are asked. What a side did not bring is not asked about.
    pub fn inquiries(self, setup: &Setup, battle: &Battle) -> Vec<Inquiry> {
        let of_side = |side: Side| {
            let force = &battle.forces[side];
            let (who, brought) = (setup.who(force.power), force.points(setup));
            let units = self.units.filter(|_| force.units().next().is_some()).map(|fate| {
                (
                    format!("Which of {} units were {fate}?", who.possessive()),
                    Asks::Units { roster: unit_labels(setup, force) },
                )
            });
            let points = (self.points && force.pool() > 0).then(|| {
                (
                    format!("How many points {} {who} left, of the {brought} brought?", who.verb("have")),
                    Asks::Points { brought },
                )
            });
            let general = (self.generals && force.leader.is_some())
                .then(|| (format!("Did {} general fall?", who.possessive()), Asks::General));
            let asked = [units, points, general].into_iter().flatten();
            asked.map(move |(prompt, about)| Inquiry { side, power: who.name.to_owned(), prompt, about })
        };
        Side::BOTH.into_iter().flat_map(of_side).collect()
    }
}

/// A force's numbered roster, as losses are ticked on it.
pub fn unit_labels(setup: &Setup, force: &Force) -> Vec<Label> {
    force.units().map(|unit| unit_label(setup, unit)).collect()
}

pub fn unit_label(setup: &Setup, unit: Unit) -> Label {
    let kind = &setup.kinds[unit.kind];
    let quality = if kind.quality == Quality::Regular { String::new() } else { format!("{} ", kind.quality.name()) };
    let mut label = Label::new(setup.unit_name(unit));
    label.detail = format!("{quality}{}, {}", kind.troop.words(), words::count(kind.cost, "point"));
    label.aliases = notation::spellings(kind.troop).map(str::to_owned).chain([kind.name.clone()]).collect();
    if unit.general {
        label.detail += ", with the general";
        label.aliases.extend(["general".to_owned(), "gen".to_owned()]);
    }
    label
}
