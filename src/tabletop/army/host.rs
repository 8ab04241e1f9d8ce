//! What a force can put on the table, before it is scaled to any rule set.

use std::ops::RangeInclusive;

use indexmap::{IndexMap, IndexSet};

use crate::model::{Duty, Force, KindId, Points, Power, Quality, Setup, Troop, Unit, UnitKind};

/// What a pool of points is spent on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterLine {
    /// What its troops are called.
    pub name: String,
    /// Their class.
    pub troop: Troop,
    /// How well they are trained.
    pub quality: Quality,
    /// Lines need not add up to the pool: they share it in proportion.
    pub points: Points,
    /// The least and the most points that the army's list lets it have, if there is a list.
    pub allowed: Option<RangeInclusive<Points>>,
}

/// One side's troops, grouped by kind.
pub struct Host<'a> {
    pub(super) setup: &'a Setup,
    pub(super) power: &'a Power,
    pub(super) units: Vec<Unit>,
    pub(super) bodies: Vec<Body>,
    pub(super) off_table: Vec<String>,
}

/// The units of one kind, or one line of the pool's roster.
pub(super) struct Body {
    pub name: String,
    pub troop: Troop,
    pub quality: Quality,
    /// Places in the host's units, the general first.
    pub members: Vec<usize>,
    pub pool: Points,
    /// Its members' cost, and its pool.
    pub points: Points,
    pub allowed: Option<RangeInclusive<Points>>,
}

impl Body {
    /// Of one unit of it.
    pub fn worth(&self) -> Points {
        super::worth(self.troop, self.quality)
    }

    pub fn least(&self) -> Points {
        self.allowed.as_ref().map_or(0, |allowed| *allowed.start())
    }

    pub fn most(&self) -> Points {
        self.allowed.as_ref().map_or(Points::MAX, |allowed| *allowed.end())
    }
}

impl<'a> Host<'a> {
    /// At sea only squadrons fight; an army that has none fights from its own ships.
    pub fn of(setup: &'a Setup, force: &Force, roster: &[RosterLine], at_sea: bool) -> Self {
        let troop_of = |unit: &Unit| setup.kinds[unit.kind].troop;
        let has_ships = force.units().any(|unit| troop_of(&unit).is_ship());
        let fights = |troop: Troop| if at_sea && has_ships { troop.is_ship() } else { troop.is_fielded() };
        let (units, left): (Vec<Unit>, Vec<Unit>) = force.units().partition(|unit| fights(troop_of(unit)));
        let mut kinds: IndexMap<KindId, Vec<usize>> = IndexMap::new();
        units.iter().enumerate().for_each(|(at, unit)| kinds.entry(unit.kind).or_default().push(at));
        let of_units = kinds.into_iter().map(|(kind, mut members)| {
            let UnitKind { name, troop, quality, cost } = setup.kinds[kind].clone();
            members.sort_by_key(|&at| !units[at].general);
            Body { name, troop, quality, pool: 0, points: cost * members.len() as Points, members, allowed: None }
        });
        let mut bodies: Vec<Body> = of_units.chain(of_pool(setup, force, roster)).collect();
        for body in bodies.iter_mut().filter(|body| at_sea && !body.troop.is_ship()) {
            body.name = format!("ships with {}", body.name);
            body.troop = setup.period().usual(Duty::Ships);
        }
        let off_table: IndexSet<String> = left.iter().map(|unit| setup.kinds[unit.kind].name.clone()).collect();
        Self { setup, power: &setup.powers[force.power], units, bodies, off_table: off_table.into_iter().collect() }
    }

    pub(super) fn points(&self) -> Points {
        self.bodies.iter().map(|body| body.points).sum()
    }

    pub(super) fn pool(&self) -> Points {
        self.bodies.iter().map(|body| body.pool).sum()
    }

    /// Whether the campaign puts prices of its own on these units.
    pub(super) fn is_priced(&self) -> bool {
        self.has_own_price(self.units.iter().map(|unit| unit.kind))
    }

    /// Whether it does so on any that their power can buy.
    pub(super) fn has_price_list(&self) -> bool {
        self.has_own_price(self.power.prices.iter().copied())
    }

    fn has_own_price(&self, kinds: impl Iterator<Item = KindId>) -> bool {
        kinds.map(|kind| &self.setup.kinds[kind]).any(|kind| kind.cost > 0 && kind.cost != kind.troop.worth())
    }
}

/// With no roster, the pool is spent like the power's typical army, or failing that like anyone's.
fn of_pool(setup: &Setup, force: &Force, roster: &[RosterLine]) -> Vec<Body> {
    let line =
        |UnitKind { name, troop, quality, .. }, points| RosterLine { name, troop, quality, points, allowed: None };
    let mut typical: IndexMap<KindId, Points> = IndexMap::new();
    for unit in &setup.powers[force.power].list {
        *typical.entry(unit.kind).or_default() += setup.kinds[unit.kind].cost.max(1);
    }
    let rosters = [
        roster.to_vec(),
        typical.into_iter().map(|(kind, points)| line(setup.kinds[kind].clone(), points)).collect(),
        setup.period().usual_army().iter().map(|&(troop, points)| line(UnitKind::plain(troop), points)).collect(),
    ];
    let is_usable = |line: &RosterLine| line.points > 0 && line.troop.is_fielded();
    let lines = rosters.into_iter().find(|lines| lines.iter().any(is_usable)).unwrap_or_default();
    let lines: Vec<RosterLine> = lines.into_iter().filter(is_usable).collect();
    let shares = apportion(force.pool(), &lines.iter().map(|line| line.points).collect::<Vec<_>>());
    let bodies = lines.into_iter().zip(shares).filter(|&(_, pool)| pool > 0);
    bodies
        .map(|(RosterLine { name, troop, quality, allowed, .. }, pool)| Body {
            name,
            troop,
            quality,
            members: Vec::new(),
            pool,
            points: pool,
            allowed,
        })
        .collect()
}

/// Splits `total` in proportion to `weights`, which are above 0, by largest remainder.
pub(super) fn apportion(total: i64, weights: &[i64]) -> Vec<i64> {
    let whole = weights.iter().copied().map(i128::from).sum::<i128>().max(1);
    let exact = |at: usize| i128::from(total) * i128::from(weights[at]);
    let mut shares: Vec<i64> = (0..weights.len()).map(|at| (exact(at) / whole) as i64).collect();
    let mut order: Vec<usize> = (0..weights.len()).collect();
    order.sort_by_key(|&at| -(exact(at) % whole));
    let spare = total - shares.iter().sum::<i64>();
    order.into_iter().take(spare as usize).for_each(|at| shares[at] += 1);
    shares
}
