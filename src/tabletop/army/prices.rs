//! What each unit costs, where the rule set counts points. One kind of unit has one price.

use std::collections::HashSet;

use super::host::apportion;
use super::scale::{Pricing, rounded};
use super::{Host, Scale, TableUnit};
use crate::model::{Duty, Period, Points, Troop};
use crate::tabletop::Profile;
use crate::tabletop::profile::Prices;

impl Host<'_> {
    pub(super) fn price(&self, units: &mut [TableUnit], scale: Scale, profile: &Profile) {
        let shared_out =
            if scale.pricing == Pricing::SharedOut { self.shared_out(units, scale, profile) } else { Vec::new() };
        let price = |unit: &TableUnit| {
            let body = &self.bodies[unit.body];
            let cost = body.points / body.members.len().max(1) as Points;
            Some(match scale.pricing {
                Pricing::Unpriced => return None,
                Pricing::Pool => self.average_points(unit.body, units),
                Pricing::SharedOut => shared_out[unit.number as usize - 1],
                Pricing::Scenario => cost,
                Pricing::Profile => profile
                    .listed_price(&unit.kind, unit.troop)
                    .or_else(|| price_by_worth(profile, unit.troop, self.setup.period()))?,
                Pricing::Budget => scale.price(cost, profile.army.points.map(|budget| budget.0.into())),
            })
        };
        let prices: Vec<Option<Points>> = units.iter().map(price).collect();
        units.iter_mut().zip(prices).for_each(|(unit, price)| unit.points = price.map(|price| price.max(1)));
    }

    /// By the profile's range of prices if it has one; otherwise the army's points, in proportion to what each stands for.
    fn shared_out(&self, units: &[TableUnit], scale: Scale, profile: &Profile) -> Vec<Points> {
        if profile.army.prices.is_some() {
            return units.iter().filter_map(|unit| price_by_worth(profile, unit.troop, self.setup.period())).collect();
        }
        let cost = |at: usize| self.setup.kinds[self.units[at].kind].cost;
        let part = |&at: &usize| cost(at) / units.iter().filter(|unit| unit.stands_for.contains(&at)).count() as Points;
        let worth = |unit: &TableUnit| match unit.stands_for.first() {
            Some(&at) if !scale.by_points => cost(at).max(1),
            _ => (unit.pool + unit.stands_for.iter().map(part).sum::<Points>()).max(1),
        };
        let budget = profile.army.points.filter(|_| !scale.pooled);
        let total = budget.map_or(self.points(), |most| rounded(self.points(), most.0.into(), scale.most_points));
        apportion(total, &units.iter().map(worth).collect::<Vec<_>>())
    }

    /// The campaign's points that each unit of a body stands for.
    fn average_points(&self, body: usize, units: &[TableUnit]) -> Points {
        let alike = || units.iter().filter(|unit| unit.body == body);
        let members: HashSet<usize> = alike().flat_map(|unit| unit.stands_for.clone()).collect();
        let of_members: Points = members.iter().map(|&at| self.setup.kinds[self.units[at].kind].cost).sum();
        (of_members + alike().map(|unit| unit.pool).sum::<Points>()) / alike().count() as Points
    }
}

/// Between the rule set's cheapest, for skirmishers and worse, and its dearest, for anything as good as the line.
fn price_by_worth(profile: &Profile, troop: Troop, period: &Period) -> Option<Points> {
    let listed = || profile.army.price_list.values().copied();
    let of_the_list = || Some(Prices { cheapest: listed().min()?, dearest: listed().max()? });
    let prices = profile.army.prices.or_else(of_the_list)?;
    let [skirmishers, line] = [Duty::Skirmishers, Duty::Line].map(|duty| period.usual(duty).worth());
    let least = skirmishers.min(line);
    let most = skirmishers.max(line);
    let cheapest = Points::from(prices.cheapest.0);
    let dearest = Points::from(prices.dearest.0);
    Some(cheapest + rounded(troop.worth().clamp(least, most) - least, dearest - cheapest, most - least))
}
