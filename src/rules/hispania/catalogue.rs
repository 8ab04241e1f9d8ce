//! A price list, and filling a basket from it within a budget.

use std::collections::HashSet;
use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::model::{KindId, Points, Setup, Unit, name};

pub type Units = SmallVec<[Unit; 24]>;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Catalogue {
    /// Never empty.
    pub wares: Vec<Ware>,
    /// The ware that a general rides with.
    bodyguard: Option<usize>,
    /// The most that a basket will ever have to reach.
    greatest_need: Points,
    /// For each need, the least that can be spent to meet it. It is worked out when first wanted.
    #[serde(skip)]
    outlays: OnceLock<Vec<Points>>,
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Ware {
    pub kind: KindId,
    pub cost: Points,
    /// How many the army list has, the general's unit apart.
    share: u32,
}

impl Catalogue {
    /// None if there is nothing that could stand on a table. Of kinds that share a name, it keeps the first.
    pub fn new(
        setup: &Setup,
        kinds: impl IntoIterator<Item = KindId>,
        list: &[Unit],
        greatest_need: Points,
    ) -> Option<Self> {
        let mut names = HashSet::new();
        let is_wanted =
            |&kind: &KindId| setup.kinds[kind].troop.is_fielded() && names.insert(name::fold(&setup.kinds[kind].name));
        // Rule recruiting: the usual mix and the bodyguard come from the power's army list.
        let share = |kind| list.iter().filter(|unit| unit.kind == kind && !unit.general).count() as u32;
        let ware = |kind| Ware { kind, cost: setup.kinds[kind].cost, share: share(kind) };
        let mut wares: Vec<Ware> = kinds.into_iter().filter(is_wanted).map(ware).collect();
        if wares.iter().all(|ware| ware.share == 0) {
            wares.iter_mut().for_each(|ware| ware.share = 1);
        }
        let bodyguard = wares.iter().position(|ware| list.iter().any(|unit| unit.general && unit.kind == ware.kind));
        (!wares.is_empty()).then_some(Self { wares, bodyguard, greatest_need, outlays: OnceLock::new() })
    }

    pub fn cheapest(&self) -> Points {
        self.least_outlay(1)
    }

    /// The cheapest that the army list calls for.
    pub fn cheapest_usual(&self) -> Points {
        self.wares.iter().filter(|ware| ware.share > 0).map(|ware| ware.cost).min().unwrap_or(Points::MAX)
    }

    /// The least that buys `need` points or more.
    pub fn least_outlay(&self, need: Points) -> Points {
        if need <= 0 { 0 } else { self.outlays.get_or_init(|| self.least_outlays())[need as usize] }
    }

    fn least_outlays(&self) -> Vec<Points> {
        let mut outlays = vec![0];
        for need in 1..=self.greatest_need {
            let starting_with = |ware: &Ware| ware.cost + outlays[(need - ware.cost).max(0) as usize];
            outlays.push(self.wares.iter().map(starting_with).min().unwrap_or(0));
        }
        outlays
    }
}

/// Units being picked for one army. A ware is known by its place in the catalogue.
pub struct Basket<'a> {
    pub catalogue: &'a Catalogue,
    /// Not yet numbered.
    pub units: Units,
    /// The points still to be bought before it may stop.
    pub need: Points,
    /// The most that can still be spent.
    pub room: Points,
    /// How many of each ware the army will have, the general's unit apart.
    counts: SmallVec<[u32; 16]>,
    has_general: bool,
}

impl<'a> Basket<'a> {
    pub fn new(catalogue: &'a Catalogue, roster: &[Unit], need: Points, room: Points) -> Self {
        let count = |ware: &Ware| roster.iter().filter(|unit| unit.kind == ware.kind && !unit.general).count() as u32;
        let counts = catalogue.wares.iter().map(count).collect();
        let has_general = roster.iter().any(|u| u.general);
        Self { catalogue, units: Units::new(), need, room, counts, has_general }
    }

    /// Whether it fits, and leaves enough to meet the need.
    // Rules armies and spending. No unit is bought past the gold in hand or 600 points: `room` is from `limits`.
    pub fn allows(&self, ware: usize) -> bool {
        let cost = self.catalogue.wares[ware].cost;
        let still_to_spend = self.catalogue.least_outlay(self.need - cost);
        cost + still_to_spend <= self.room
    }

    pub fn allowed(&self) -> impl Iterator<Item = usize> {
        (0..self.counts.len()).filter(|&ware| self.allows(ware))
    }

    pub fn add(&mut self, ware: usize) {
        let Ware { kind, cost, .. } = self.catalogue.wares[ware];
        let general = self.wanted_bodyguard() == Some(ware);
        self.units.push(Unit { number: 0, general, ..Unit::of(kind) });
        self.counts[ware] += u32::from(!general);
        self.has_general |= general;
        self.need -= cost;
        self.room -= cost;
    }

    // Rule recruiting: a bodyguard only for an army that has none.
    fn wanted_bodyguard(&self) -> Option<usize> {
        self.catalogue.bodyguard.filter(|_| !self.has_general)
    }

    // Rule recruiting: the usual mix is first a bodyguard, and then whatever the army most lacks.
    pub fn usual(&self) -> Option<usize> {
        let bodyguard = self.wanted_bodyguard().filter(|&ware| self.allows(ware));
        bodyguard.or_else(|| self.most_lacking())
    }

    // Rule recruiting: what it most lacks of its army list has the highest `share / (2 * count + 1)` (Sainte-Laguë).
    fn most_lacking(&self) -> Option<usize> {
        let share = |ware: usize| self.catalogue.wares[ware].share;
        let divisor = |ware: usize| 2 * self.counts[ware] + 1;
        let lacks_more = |ware: usize, rival: usize| share(ware) * divisor(rival) > share(rival) * divisor(ware);
        let is_on_army_list = |ware: usize| share(ware) > 0;
        // Rule recruiting: short of its `need` of 200 points, a new army takes other units once no more of the list
        // will fit. Their share is 0, so any unit of the list that is `allowed` comes first.
        let takes_anything = self.need > 0;
        let wanted = self.allowed().filter(|&ware| is_on_army_list(ware) || takes_anything);
        wanted.reduce(|best, ware| if lacks_more(ware, best) { ware } else { best })
    }

    // Rule recruiting: the usual mix spends all that it can, but stops at a new army's `need` of 200 points.
    /// Adds the usual mix until the need is met or, if there was none, until no more fits.
    #[must_use]
    pub fn filled(mut self) -> Self {
        let has_need = self.need > 0;
        while let Some(ware) = self.usual() {
            let need_is_met = has_need && self.need <= 0;
            if need_is_met {
                break;
            }
            self.add(ware);
        }
        self
    }
}
