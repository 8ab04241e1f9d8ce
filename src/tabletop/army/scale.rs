//! How many units each side has on the table. One scale serves both, so their ratio holds.

use super::Host;
use crate::model::{Points, Side, Sides, words};
use crate::tabletop::Profile;
use crate::tabletop::profile::Counts;

#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// Whether strength is measured in points, and not in the campaign's units.
    pub(super) by_points: bool,
    /// Whether either army is a pool of points.
    pub(super) pooled: bool,
    pub(super) pricing: Pricing,
    /// The units that each side needs in order to keep to its list.
    fewest: Sides<usize>,
    /// Whether each of the campaign's units is meant to be a command.
    in_commands: bool,
    strengths: Sides<i64>,
    /// The points of the dearer army.
    pub(super) most_points: Points,
    /// The stronger side's units on the table.
    larger: i64,
}

/// Where the prices of the units on the table come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pricing {
    /// The rule set counts no points.
    Unpriced,
    /// The campaign's pools of points are spent.
    Pool,
    /// The scenario's own prices, as they stand.
    Scenario,
    /// The rule set's prices.
    Profile,
    /// Our own prices, scaled to the rule set's usual army.
    Budget,
    /// As in journal format 1.
    SharedOut,
}

/// How a points game's units are bought. A battle keeps the way of its announcement, since its sheet may be in print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reckoning {
    /// Each kind of unit has its price.
    Prices,
    /// In journal format 1, an army's points were shared out among its units.
    Shares,
}

impl Pricing {
    fn choose(hosts: &Sides<Host>, profile: &Profile, per_counter: Option<u32>, reckoning: Reckoning) -> Self {
        let pooled = hosts.iter().any(|host| host.pool() > 0);
        // A counter's cost, or that of a unit beside a pool, is the module's and not the scenario's.
        let is_priced = !pooled && hosts.iter().any(Host::is_priced);
        let has_own_prices = per_counter.is_none() && (is_priced || hosts.iter().any(Host::has_price_list));
        if profile.victory.counts != Counts::Points {
            Self::Unpriced
        } else if reckoning == Reckoning::Shares {
            Self::SharedOut
        } else if has_own_prices && !pooled {
            Self::Scenario
        } else if (profile.army.prices.is_some() || !profile.army.price_list.is_empty()) && !has_own_prices {
            Self::Profile
        } else if pooled {
            Self::Pool
        } else {
            Self::Budget
        }
    }
}

impl Scale {
    pub fn choose(hosts: &Sides<Host>, profile: &Profile, per_counter: Option<u32>, reckoning: Reckoning) -> Self {
        let rules = &profile.army;
        let [fewest, usual, most] = [rules.fewest, rules.usual, rules.most].map(|units| i64::from(units.0));
        let counters = hosts.iter().map(|host| host.units.len() as i64).max().unwrap_or(0).max(1);
        let pooled = hosts.iter().any(|host| host.pool() > 0);
        let both_usual = hosts.iter().all(|host| host.units.len() as i64 == usual);
        let prices_matter = rules.equal_units && per_counter.is_none() && !both_usual;
        let by_points = pooled || prices_matter && hosts.iter().any(Host::is_priced);
        let most_points = hosts.iter().map(Host::points).max().unwrap_or(0);
        let most_in_commands = rules.most_in_commands.map_or(most, |units| units.0.into());
        let each = i64::from(per_counter.unwrap_or(1)).min(most_in_commands / counters);
        let larger = match rules.points {
            Some(budget) if pooled => rounded(most_points, usual, budget.0.into()).clamp(fewest, most),
            _ if pooled => usual,
            _ if by_points => counters.clamp(fewest, usual),
            _ if each > 1 => counters * each,
            _ if counters > most => usual,
            _ => (counters * ((fewest + counters - 1) / counters)).min(most),
        };
        let strength = |host: &Host| match by_points {
            true => host.points().max(host.units.len() as i64),
            false => host.units.len() as i64,
        };
        let strengths = Sides::from_fn(|side| strength(&hosts[side]));
        let pricing = Pricing::choose(hosts, profile, per_counter, reckoning);
        let fewest = Sides::from_fn(|side| if pricing == Pricing::Pool { hosts[side].needed_lines().len() } else { 0 });
        Self { by_points, pooled, pricing, fewest, in_commands: each > 1 && !by_points, strengths, most_points, larger }
    }

    /// A side that brought anything has a unit at least.
    pub fn units(self, side: Side) -> usize {
        let strength = self.strengths[side];
        rounded(strength, self.larger, self.strongest()).max(strength.min(1)).max(self.fewest[side] as i64) as usize
    }

    pub fn total(self) -> usize {
        Side::BOTH.into_iter().map(|side| self.units(side)).sum()
    }

    /// The largest game, no larger than this one, that `fits`. Counters stay whole if they can.
    pub fn within(self, fits: impl Fn(Self) -> bool) -> Option<Self> {
        let keeps_counters =
            |larger: &i64| self.by_points || *larger < self.strongest() || larger % self.strongest() == 0;
        let smaller = (1..=self.larger).rev().filter(keeps_counters).map(|larger| Self {
            larger,
            fewest: Sides::default(),
            ..self
        });
        std::iter::once(self).chain(smaller).find(|&scale| fits(scale))
    }

    /// How many units on the table each of the campaign's is, if that is a whole number.
    pub(super) fn multiple(self) -> Option<usize> {
        (!self.by_points && self.larger % self.strongest() == 0).then(|| (self.larger / self.strongest()) as usize)
    }

    /// Whether the units' prices are points of the campaign's pools.
    pub(super) fn is_in_campaign_points(self, profile: &Profile) -> bool {
        let is_pool_shared_out = self.pricing == Pricing::SharedOut && self.pooled && profile.army.prices.is_none();
        self.pricing == Pricing::Pool || is_pool_shared_out
    }

    pub fn counters_are_commands(self) -> bool {
        self.in_commands && self.multiple().is_some_and(|each| each > 1)
    }

    /// Nothing, if the armies are as they stand in the campaign.
    pub fn words(self, profile: &Profile) -> Option<String> {
        let unit = &profile.unit;
        Some(match self.multiple() {
            Some(1) => return None,
            _ if self.total() == 0 => return None,
            Some(each) => {
                format!("Each campaign unit is {} on the table, and is lost if half of them are.", profile.units(each))
            }
            None if self.by_points => {
                let points = words::count(rounded(self.strongest(), 1, self.larger).max(1), "campaign point");
                format!("Each {unit} is worth about {points}, on average.")
            }
            None => format!(
                "Both armies are scaled alike: {} for every {}.",
                profile.units(self.larger as usize),
                words::count(self.strongest(), "campaign unit")
            ),
        })
    }

    /// What a unit of this cost in the campaign costs on the table, if the dearer army is to come to `budget`.
    pub(super) fn price(self, cost: Points, budget: Option<Points>) -> Points {
        let budget = i128::from(budget.unwrap_or(self.most_points));
        let whole = i128::from(self.most_points.max(1)) * i128::from(self.larger);
        (i128::from(cost) * budget * i128::from(self.strongest()) / whole) as Points
    }

    fn strongest(self) -> i64 {
        self.strengths.attacker.max(self.strengths.defender).max(1)
    }
}

/// `amount` times `by` over `over`, to the nearest whole number.
pub(super) fn rounded(amount: i64, by: i64, over: i64) -> i64 {
    let over = i128::from(over.max(1));
    ((2 * i128::from(amount) * i128::from(by) + over) / (2 * over)) as i64
}
