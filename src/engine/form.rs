//! What a module needs to be told about a battle. The wizard, the sheet's slip and the rules all ask from here.

use serde::Serialize;

use super::{Label, Report};
use crate::model::{Battle, Force, Outcome, Points, Quality, Setup, Side, Sides, Situation, Unit, words};

/// A rule by which a battle's losses say who won it.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    /// Who wins a battle in which each side lost these units.
    pub decide: fn(&Setup, &Battle, &Sides<Vec<Unit>>) -> Outcome,
    /// The same in a sentence or two. On a pitched battle's sheet it takes the place of the rule set's way to win.
    pub words: &'static str,
}

/// What a module must be told of a battle that is fought on the table, besides who won.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Form {
    /// What became of the units that it must be told of: "destroyed", "broken".
    pub units: Option<&'static str>,
    /// The points left to each side.
    pub points: bool,
    /// Whether each side's leader fell.
    pub generals: bool,
    /// For rules in which the losses say who won. Ask for them first and propose this; the player may overrule it.
    #[serde(skip)]
    pub verdict: Option<Judge>,
}

/// Two forms are the same if they ask the same things.
impl PartialEq for Form {
    fn eq(&self, other: &Self) -> bool {
        (self.units, self.points, self.generals) == (other.units, other.points, other.generals)
    }
}

impl Eq for Form {}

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
#[doc(hidden)]
pub enum Asks {
    Units { roster: Vec<Label> },
    Points { brought: Points },
    General,
}

impl Form {
    /// Losses are kept only for the story.
    pub const WINNER_ONLY: Self = Self { units: None, points: false, generals: false, verdict: None };

    /// The form for one battle. A sea battle needs only its winner.
    #[must_use]
    pub fn of(self, battle: &Battle) -> Self {
        if battle.key.situation == Situation::Sea { Self::WINNER_ONLY } else { self }
    }

    /// The winner that the rules propose, once the report names both sides' lost units.
    pub fn proposal(self, setup: &Setup, battle: &Battle, report: &Report) -> Option<Outcome> {
        let lost = Sides::try_from_fn(|side| report.named_units(setup, battle, side).ok_or(())).ok()?;
        Some((self.verdict?.decide)(setup, battle, &lost))
    }

    /// In the order in which they are asked.
    pub fn inquiries(self, setup: &Setup, battle: &Battle) -> Vec<Inquiry> {
        let inquiry = |(side, need): (Side, Need)| {
            let force = &battle.forces[side];
            let about = match need {
                Need::Units { .. } => Asks::Units { roster: unit_labels(setup, force) },
                Need::Points => Asks::Points { brought: force.points(setup) },
                Need::General => Asks::General,
            };
            Inquiry { side, power: setup.who(force.power).name.to_owned(), prompt: need.prompt(setup, force), about }
        };
        self.needs(battle).map(inquiry).collect()
    }

    /// What a side did not bring is not asked about.
    pub(super) fn needs(self, battle: &Battle) -> impl Iterator<Item = (Side, Need)> {
        Side::BOTH.into_iter().flat_map(move |side| {
            let force = &battle.forces[side];
            let units = self.units.filter(|_| force.units().next().is_some()).map(|fate| Need::Units { fate });
            let points = (self.points && force.pool() > 0).then_some(Need::Points);
            let general = (self.generals && force.leader.is_some()).then_some(Need::General);
            [units, points, general].into_iter().flatten().map(move |need| (side, need))
        })
    }
}

/// What an [`Inquiry`] is about, before it is put into words.
#[derive(Clone, Copy)]
pub(super) enum Need {
    Units { fate: &'static str },
    Points,
    General,
}

impl Need {
    pub fn prompt(self, setup: &Setup, force: &Force) -> String {
        let who = setup.who(force.power);
        match self {
            Self::Units { fate } => format!("Which of {} units were {fate}?", who.possessive()),
            Self::Points => {
                format!("How many points {} {who} left, of the {} brought?", who.verb("have"), force.points(setup))
            }
            Self::General => format!("Did {} general fall?", who.possessive()),
        }
    }
}

/// A force's numbered roster, as losses are ticked on it.
pub fn unit_labels(setup: &Setup, force: &Force) -> Vec<Label> {
    let label = |unit: Unit| {
        let mut label = unit_label(setup, Unit { general: force.is_with_general(unit), ..unit });
        if let Some(regiment) = force.regiment_of(unit).filter(|regiment| !regiment.marks().is_empty()) {
            label.detail = format!("{}; {}", regiment.marks().trim_start(), label.detail);
            label.aliases.extend(regiment.own_name().map(str::to_owned));
        }
        label
    };
    force.units().map(label).collect()
}

pub fn unit_label(setup: &Setup, unit: Unit) -> Label {
    let kind = &setup.kinds[unit.kind];
    let quality = if kind.quality == Quality::Regular { String::new() } else { format!("{} ", kind.quality.name()) };
    let mut label = Label::new(setup.unit_name(unit));
    label.detail = format!("{quality}{}, {}", kind.troop.words(), words::count(kind.cost, "point"));
    label.aliases = kind.troop.spellings().map(str::to_owned).chain([kind.name.clone()]).collect();
    if unit.general {
        label.detail += ", with the general";
        label.aliases.extend(["general".to_owned(), "gen".to_owned()]);
    }
    label
}
