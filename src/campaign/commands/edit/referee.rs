//! The referee at work on the board: finding what an edit names, and whether it is free to be changed.

use std::hash::Hash;
use std::ops::RangeInclusive;

use indexmap::IndexSet;

use crate::campaign::store::Charter;
use crate::engine::common::REFEREE;
use crate::engine::{About, Table, Weight};
use crate::model::{Action, ArmyId, Board, Points, PowerId, Refusal, RegionId, Setup, name, sum, words};

pub(super) struct Referee<'a, 'b> {
    pub charter: &'a Charter,
    pub setup: &'a Setup,
    pub about: &'static About,
    /// The board as the referee sees it. The change is made before the open step, which is then played again.
    pub paused: &'a Board,
    pub board: &'a mut Board,
    pub table: &'a mut Table<'b>,
    pub reason: &'a str,
}

/// What was done, and the power that alone may know of it.
pub(super) type Made = Result<(String, Option<PowerId>), Refusal>;

impl Referee<'_, '_> {
    pub(super) fn power(&self, typed: &str) -> Result<PowerId, Refusal> {
        self.setup.power_named(typed)
    }

    pub(super) fn region(&self, typed: &str) -> Result<RegionId, Refusal> {
        self.free_region(self.setup.find_region(typed)?)
    }

    /// Refuses one that an open battle is in, or was marched to from.
    pub(super) fn free_region(&self, region: RegionId) -> Result<RegionId, Refusal> {
        let is_contested =
            self.paused.battles.iter().any(|battle| battle.key.region == region || battle.from == Some(region));
        if is_contested { Err(fixed_by_a_battle(self.setup.region(region))) } else { Ok(region) }
    }

    pub(super) fn two_powers(&self, one: &str, other: &str) -> Result<[PowerId; 2], Refusal> {
        let powers = [self.power(one)?, self.power(other)?];
        if powers[0] == powers[1] { Err(Refusal::new("Name two different powers.")) } else { Ok(powers) }
    }

    pub(super) fn regions(&self, typed: &str) -> Result<Vec<RegionId>, Refusal> {
        several(typed, |typed| self.region(typed), self.setup.find_region(typed).is_ok())
    }

    pub(super) fn armies(&self, typed: &str) -> Result<Vec<ArmyId>, Refusal> {
        several(typed, |typed| self.army(typed), self.army_named(typed).is_ok())
    }

    pub(super) fn news(&mut self) -> String {
        self.table.tell_as(Weight::Headline, REFEREE, || self.reason.to_owned());
        self.reason.to_owned()
    }

    /// By its name or its leader's, or as `POWER/ARMY` if two powers use the name.
    pub(super) fn army_named(&self, typed: &str) -> Result<ArmyId, Refusal> {
        let mut spellings: Vec<(ArmyId, String)> = Vec::new();
        for army in self.paused.armies() {
            let in_full = format!("{}/{}", self.setup.powers[army.power()].name, army.name());
            spellings.extend(self.paused.names_of(army).chain([in_full]).map(|name| (army.id, name)));
        }
        let id = name::find(typed, "an army", spellings.iter().map(|(id, name)| (*id, name.as_str())))?;
        if spellings.iter().any(|(other, name)| *other != id && name::fold(name) == name::fold(typed)) {
            return Err(Refusal::new(format!("More than one army is called {}.", words::quoted(typed)))
                .hint("Name its power too, as POWER/ARMY."));
        }
        Ok(id)
    }

    /// An army that is free to be changed.
    pub(super) fn army(&self, typed: &str) -> Result<ArmyId, Refusal> {
        let id = self.army_named(typed)?;
        let name = self.paused.army(id).name();
        if self.paused.is_engaged(id) {
            return Err(fixed_by_a_battle(name));
        }
        if self.board.find_army(id) != self.paused.find_army(id) {
            return Err(in_mid_move(name));
        }
        Ok(id)
    }

    pub(super) fn ledger_reason(&self) -> impl FnOnce() -> String + use<> {
        let reason = format!("The referee: {}", self.reason);
        || reason
    }
}

pub(super) fn fixed_by_a_battle(what: &str) -> Refusal {
    Refusal::new(format!("{what} is bound up in an open battle.")).action(Action::RuleOnResult)
}

pub(super) fn in_mid_move(what: &str) -> Refusal {
    Refusal::new(format!("{what} is in the middle of its move.")).hint("Answer the open question first.")
}

/// None for text that is empty.
pub(super) fn given(typed: &str) -> Option<&str> {
    Some(typed.trim()).filter(|typed| !typed.is_empty())
}

/// Names with commas between, each taken once. A name may hold a comma itself, if it `is_one` name.
fn several<T: Eq + Hash>(
    typed: &str,
    find: impl Fn(&str) -> Result<T, Refusal>,
    is_one: bool,
) -> Result<Vec<T>, Refusal> {
    let names: Vec<&str> = typed.split([',', ';', '\n']).filter_map(given).collect();
    let names = if is_one || names.is_empty() { vec![typed] } else { names };
    Ok(names.into_iter().map(find).collect::<Result<IndexSet<T>, _>>()?.into_iter().collect())
}

pub(super) fn total(typed: &str, now: Points, range: RangeInclusive<Points>) -> Result<Points, Refusal> {
    let amount = sum::read(typed)?;
    let total = if typed.trim_start().starts_with(['+', '-']) { now + amount } else { amount };
    range.contains(&total).then_some(total).ok_or_else(|| {
        Refusal::new(format!("That would take it from {now} to {total}, which is out of range."))
            .hint(format!("It must end {}.", words::span(&range)))
    })
}
