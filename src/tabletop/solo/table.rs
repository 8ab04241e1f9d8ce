//! A game as a solo opponent needs it: with its mission's endings, its rule set's way of counting, and the sheet's numbers.

use std::collections::BTreeSet;

use super::brief::Brief;
use crate::model::words::{self, Who};
use crate::model::{Side, Sides, Terms};
use crate::tabletop::mission::{Mission, Moment, Party, Test};
use crate::tabletop::{Game, Meeting, Profile, TableGroup, TableUnit, army};

pub struct SoloTable {
    pub game: Game,
    /// What the sheet calls each side's units.
    pub numbering: Sides<Numbering>,
    pub(super) mission: Mission,
    pub(super) us: Side,
    pub(super) profile: Profile,
    /// Whether the campaign's rules say who has won, from the units lost.
    pub(super) has_verdict: bool,
    pub(super) briefs: Sides<Brief>,
    pub(super) terms: &'static Terms,
    is_plural: Sides<bool>,
}

#[derive(Clone, Debug)]
pub struct Numbering {
    /// What goes before each number.
    pub mark: &'static str,
    /// For each unit on the table, in order. Those that together stand for one of the campaign's share its number.
    pub numbers: Vec<u32>,
}

impl Numbering {
    /// "3"; or "3b", if it shares its number.
    pub fn number(&self, unit: u32) -> String {
        let number = self.numbers[unit as usize - 1];
        let mut letters = self.sharing(number).zip(('a'..='z').cycle()).filter(|_| self.sharing(number).count() > 1);
        let letter = letters.find(|&(other, _)| other == unit).map(|(_, letter)| letter);
        format!("{number}{}", String::from_iter(letter))
    }

    pub fn is_shared(&self) -> bool {
        self.numbers.iter().any(|&number| self.sharing(number).count() > 1)
    }

    fn sharing(&self, number: u32) -> impl Iterator<Item = u32> {
        (1..).zip(&self.numbers).filter(move |(_, other)| **other == number).map(|(unit, _)| unit)
    }

    /// "T3–6", "1, 4", "2, 3a".
    pub fn labels(&self, units: &[u32]) -> String {
        let number = |unit: u32| self.numbers[unit as usize - 1];
        let is_whole = |unit: &u32| self.sharing(number(*unit)).all(|other| units.contains(&other));
        let (whole, parts): (Vec<u32>, Vec<u32>) = units.iter().copied().partition(is_whole);
        let whole = army::numbers(whole.into_iter().map(number).collect::<BTreeSet<_>>());
        let parts = parts.into_iter().map(|unit| self.number(unit));
        let labels: Vec<String> = Some(whole).filter(|it| !it.is_empty()).into_iter().chain(parts).collect();
        format!("{}{}", self.mark, labels.join(", "))
    }
}

impl Meeting<'_> {
    pub fn solo_table(&self) -> SoloTable {
        let game = self.game();
        let mission = self.book.mission(&game.mission.name).clone();
        let party = |side| if side == self.us { Party::Us } else { Party::Them };
        let numbers = |side: Side| game.armies[side].units.iter().map(|unit| unit.number).collect();
        SoloTable {
            numbering: Sides::from_fn(|side| Numbering { mark: "", numbers: numbers(side) }),
            briefs: Sides::from_fn(|side| {
                mission.plans.as_ref().map(|it| it.of(party(side)).clone()).unwrap_or_default()
            }),
            terms: self.setup.period().terms(),
            is_plural: Sides::from_fn(|side| self.setup.who(self.battle.forces[side].power).plural),
            us: self.us,
            profile: Profile { victory: self.rules_and_table().0.victory.clone(), ..self.profile.clone() },
            has_verdict: self.verdict.is_some(),
            mission,
            game,
        }
    }
}

impl SoloTable {
    pub fn who(&self, side: Side) -> Who<'_> {
        Who { name: &self.game.armies[side].name, plural: self.is_plural[side] }
    }

    /// "Rome's", "The Gauls'".
    pub(super) fn whose(&self, side: Side) -> String {
        words::capitalised(&self.who(side).possessive())
    }

    pub(super) fn units(&self, side: Side) -> &[TableUnit] {
        &self.game.armies[side].units
    }

    pub(super) fn unit(&self, side: Side, number: u32) -> &TableUnit {
        &self.units(side)[number as usize - 1]
    }

    pub(super) fn groups(&self, side: Side) -> Vec<&TableGroup> {
        self.game.mission.layout.groups_of(side).collect()
    }

    pub(super) fn deploys_first(&self) -> Side {
        self.mission.first_to_deploy(&self.profile, self.us)
    }

    pub(super) fn moves_first(&self) -> Side {
        self.mission.first_to_move(&self.profile, self.us)
    }

    /// A turn's move by close-order foot, on the player's own bases.
    pub(super) fn pace(&self) -> f64 {
        let plan = &self.game.plan;
        plan.measure.of(self.profile.pace()) * plan.frontage / plan.measure.of(self.profile.frontage)
    }

    /// The turn after which night falls, if it does.
    pub(super) fn last_turn(&self) -> Option<u32> {
        self.game.mission.turns.or(self.profile.victory.ends_at_nightfall.then(|| self.profile.turns()))
    }

    pub(super) fn turn(&self, moment: Moment) -> u32 {
        moment.turn(self.last_turn().unwrap_or(self.profile.turns()))
    }

    /// Whether an ending has a test of this kind for this side.
    pub(super) fn tests(&self, side: Side, party_of: fn(Test) -> Option<Party>) -> bool {
        self.mission.tests().filter_map(party_of).any(|party| party.side(self.us) == side)
    }

    pub(super) fn burns(&self, side: Side) -> bool {
        self.tests(side, |test| if let Test::Burn(party, _) = test { Some(party) } else { None })
    }

    pub(super) fn wins_by_leaving(&self, side: Side) -> bool {
        self.tests(side, |test| if let Test::Leave(party, _) = test { Some(party) } else { None })
    }

    /// Whether it matters who holds the objectives.
    pub(super) fn counts_objectives(&self) -> bool {
        self.mission.tests().any(|test| matches!(test, Test::Hold(..)))
    }

    /// It differs for any game in which a tick or an order would mean something else.
    pub fn signature(&self) -> String {
        let army = |side| {
            let groups = self.groups(side).into_iter().map(|group| army::numbers(group.units.iter().copied()));
            let troops = self.units(side).iter().map(|unit| unit.troop.name().to_owned());
            groups.chain(troops).collect::<Vec<_>>().join("|")
        };
        let pieces = self.game.plan.pieces.iter().map(|piece| {
            let [x, y] = piece.bounds.centre();
            format!("{} {x:.0} {y:.0}", piece.feature.name())
        });
        let parts = [self.game.rules.clone(), self.game.mission.name.clone()].into_iter().chain(Side::BOTH.map(army));
        parts.chain(pieces).collect::<Vec<_>>().join("\n")
    }
}
