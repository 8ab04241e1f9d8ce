//! The question of where a beaten army goes. Each module says where it may.

use super::{Ask, Choice, Flow, Label, Subject, Table, reprieve};
use crate::model::{Board, PowerId, RegionId, Setup, name};

const ORDER: &str = "retreat to";

/// The question of where to retreat.
pub struct Retreat<'a> {
    /// Who chooses.
    pub power: PowerId,
    /// What the answer is kept under.
    pub subject: Subject<'a>,
    /// The troops that must go, as a sentence has them.
    pub troops: &'a dyn Fn() -> String,
    /// Where they are.
    pub from: RegionId,
    /// Where they may go. The region that they are in stands for its citadel.
    pub exits: &'a [RegionId],
    /// What they would find there.
    pub detail: &'a dyn Fn(RegionId) -> String,
    /// The computer's score for an exit.
    pub merit: &'a dyn Fn(RegionId) -> i32,
    /// Why a region is no exit.
    pub forbids: &'a dyn Fn(RegionId) -> String,
}

impl Retreat<'_> {
    // Rule reprieve: the referee is asked before an army is destroyed for want of a retreat.
    /// For troops that are lost if they cannot retreat. None if there is nowhere to go, and the referee lets that stand.
    pub fn choose_or_perish(&self, setup: &Setup, board: &Board, table: &mut Table) -> Flow<Option<RegionId>> {
        match self.choose(setup, board, table)? {
            None => reprieve(board, table, self.power, self.from, self.troops),
            to => Ok(to),
        }
    }

    /// None if there is nowhere to go. A ruling by the referee comes before the rules.
    pub fn choose(&self, setup: &Setup, board: &Board, table: &mut Table) -> Flow<Option<RegionId>> {
        // Rule referee: a retreat that the referee has overruled goes where the referee said, whatever the exits.
        if let Some(ruled) = board.ruled_retreat(self.power, self.from) {
            return Ok(Some(ruled));
        }
        if self.exits.is_empty() {
            return Ok(None);
        }
        let prompt =
            || format!("{} must give ground in {}. Retreat to where?", (self.troops)(), setup.region(self.from));
        let choice = Choice {
            ask: Ask::new(self.power, "retreat", self.subject, &prompt),
            options: self.exits,
            label: &|to| self.label(setup, to).detail((self.detail)(to)),
            advice: &|to| (self.merit)(to).into(),
            refusal: &|typed| Self::refusal(setup, typed, &(self.troops)(), self.forbids),
        };
        table.choose(choice).map(Some)
    }

    /// The option to retreat to a region.
    pub fn order(setup: &Setup, to: RegionId) -> Label {
        Label::region(setup, to).after(ORDER)
    }

    /// For an order to retreat to a region that is no exit.
    pub fn refusal(setup: &Setup, typed: &str, troops: &str, forbids: &dyn Fn(RegionId) -> String) -> Option<String> {
        let to = region_after(setup, ORDER, typed)?;
        Some(format!("{troops} cannot retreat to {}: {}.", setup.region(to), forbids(to)))
    }

    fn label(&self, setup: &Setup, to: RegionId) -> Label {
        let order = Self::order(setup, to);
        match setup.map.citadel(to).filter(|_| to == self.from) {
            Some(citadel) => {
                let inside = Label::new(format!("into {}", setup.map.places[citadel].name)).after("retreat");
                let aliases = order.spellings().map(str::to_owned).chain(inside.aliases).collect();
                Label { name: inside.name, aliases, ..order }
            }
            None => order,
        }
    }
}

/// The region in an order such as "move to Lusitania", or named alone.
pub fn region_after(setup: &Setup, verb: &str, typed: &str) -> Option<RegionId> {
    let typed = name::fold(typed);
    let rest = typed.strip_prefix(verb).and_then(|rest| rest.strip_prefix(' '));
    [Some(typed.as_str()), rest].into_iter().flatten().find_map(|name| setup.find_region(name).ok())
}
