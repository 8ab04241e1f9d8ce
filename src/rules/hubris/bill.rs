//! What a Campaign costs.

use super::army_campaign::Way;
use super::muster::Recruit;
use crate::model::Points;

// Rule overseas: 5 more talents a unit.
pub const TRANSPORT_COST: Points = 5;
// Rule naval-campaign: 3 talents a squadron.
pub const SQUADRON_COST: Points = 3;
// Rules logistics and naval-campaign. A King pays 3 less in all.
pub const KINGS_DISCOUNT: Points = 3;

/// A Campaign's whole cost, as its Force grows.
#[derive(Clone, Copy, Default)]
pub struct Bill {
    pub supply: Points,
    pub transport: Points,
    pub discount: Points,
    pub units: Points,
    pub squadrons: Points,
    pub hire: Points,
}

impl Bill {
    pub fn for_army(supply: Points, way: Way, discount: Points) -> Self {
        Self { supply, transport: if way == Way::Overseas { TRANSPORT_COST } else { 0 }, discount, ..Self::default() }
    }

    pub fn for_fleet(discount: Points) -> Self {
        Self { discount, ..Self::default() }
    }

    #[must_use]
    pub fn with(self, recruit: Recruit) -> Self {
        self.with_hired(recruit.hire)
    }

    // Rule logistics: every unit counts, the Siege Train too.
    #[must_use]
    pub fn with_hired(self, hire: Points) -> Self {
        Self { units: self.units + 1, hire: self.hire + hire, ..self }
    }

    #[must_use]
    pub fn with_squadron(self) -> Self {
        Self { squadrons: self.squadrons + 1, ..self }
    }

    /// Squadrons are paid for as they join, so the land units' share is apart.
    #[must_use]
    pub fn ashore(self) -> Self {
        Self { squadrons: 0, ..self }
    }

    // Rules logistics, overseas and naval-campaign. Every unit costs the Supply Cost, and `TRANSPORT_COST` if it sails.
    // Each squadron costs `SQUADRON_COST`.
    fn before_discount(self) -> Points {
        self.units * (self.supply + self.transport) + self.squadrons * SQUADRON_COST
    }

    // Rules logistics and costs. A King's discount comes off the whole, and no cost is below 0.
    pub fn logistics(self) -> Points {
        (self.before_discount() - self.discount).max(0)
    }

    pub fn unused_discount(self) -> Points {
        (self.discount - self.before_discount()).max(0)
    }

    // Rule muster: mercenaries must be paid their hire, on top of logistics.
    pub fn total(self) -> Points {
        self.logistics() + self.hire
    }
}
