//! The passage of a Naval or Overseas Campaign from sea to sea.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bill::SQUADRON_COST;
use super::fleets::{self, Squadron};
use super::interception::{self, Purpose, SeaForce};
use super::invasion::Invasion;
use super::{Phase, World, forces, raids, rule, sea_battle, story};
use crate::engine::{Flow, Table};
use crate::model::{LeaderId, Outcome, Points, PowerId, RegionId, SeaId};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Voyage {
    pub power: PowerId,
    pub leader: LeaderId,
    pub route: Vec<SeaId>,
    /// The squadrons that are to join on the way.
    pub ships: Vec<Squadron>,
    /// What is left of a King's discount.
    pub discount: Points,
}

pub fn make_naval_campaign(world: &mut World, table: &mut Table, voyage: &Voyage) -> Flow<Phase> {
    Passage::new(voyage, None).sail(world, table)?;
    Ok(Phase::Activation)
}

// Rule overseas: an army whose side loses a sea battle is Dispersed.
/// Whether it gets across.
pub fn carry(world: &mut World, table: &mut Table, voyage: &Voyage, invasion: &Invasion) -> Flow<bool> {
    let lands = Passage::new(voyage, Some(invasion)).sail(world, table)?;
    if !lands && let Some(army) = forces::army_of(world, voyage.leader).map(|army| army.id) {
        forces::disperse(world, table, army, rule::OVERSEAS, |_| true);
        story::transports_scattered(world, table, invasion);
    }
    Ok(lands)
}

/// A voyage under way.
struct Passage<'v> {
    voyage: &'v Voyage,
    invasion: Option<&'v Invasion>,
    /// What is left of a King's discount.
    discount: Points,
    raids_left: usize,
}

impl<'v> Passage<'v> {
    fn new(voyage: &'v Voyage, invasion: Option<&'v Invasion>) -> Self {
        // Rules raid and overseas. A Naval Campaign may raid up to four Satrapies, and an army's escorts one.
        let raids_left = if invasion.is_some() { raids::MOST_BY_ESCORTS } else { raids::MOST_IN_A_CAMPAIGN };
        Self { voyage, invasion, discount: voyage.discount, raids_left }
    }

    fn is_naval_campaign(&self) -> bool {
        self.invasion.is_none()
    }

    // Rules naval-campaign and raid. In each sea the fleet gathers squadrons, and may raid.
    /// Whether it gets to the end of its route.
    fn sail(mut self, world: &mut World, table: &mut Table) -> Flow<bool> {
        for (leg, &sea) in self.voyage.route.iter().enumerate() {
            fleets::sail(world, &fleets::led_by(world, self.voyage.leader), sea);
            self.gather_squadrons(world, table, sea);
            let shores = raids::declare(world, table, self.voyage, leg, self.raids_left)?;
            // Rule interception: a Force may be intercepted where it sets out, arrives or raids: each sea on its way.
            // Rule squadrons: interception comes after raids are declared, and before they are made.
            if !self.survives_interceptions(world, table, sea, &shores)? {
                return Ok(false);
            }
            let is_first = self.invasion.is_some() || self.raids_left == raids::MOST_IN_A_CAMPAIGN;
            self.raids_left -= raids::make(world, table, self.voyage, &shores, is_first);
        }
        Ok(true)
    }

    // Rule naval-campaign: it gathers squadrons on the way. Each costs 3 talents (`SQUADRON_COST`) as it joins.
    // Rule squadrons: escorts cost as much as a fleet's squadrons, for they are gathered here too.
    fn gather_squadrons(&mut self, world: &mut World, table: &mut Table, sea: SeaId) {
        let Voyage { power, leader, .. } = *self.voyage;
        for ship in self.voyage.ships.iter().filter(|ship| ship.sea == sea) {
            // Rules naval-campaign and costs. A King pays 3 less in all (`KINGS_DISCOUNT`), and no cost is below 0.
            let cost = (SQUADRON_COST - self.discount).max(0);
            let waiting =
                world.own.squadrons.iter_mut().find(|squadron| squadron.is_like(ship) && squadron.leader.is_none());
            let Some(squadron) = waiting else { continue };
            if cost > world.board.treasury(power) {
                continue;
            }
            squadron.leader = Some(leader);
            self.discount -= SQUADRON_COST - cost;
            world.board.change_gold(table, power, -cost, rule::NAVAL_CAMPAIGN, || story::squadron_logistics(cost));
            story::gathers(world, table, leader, ship, cost);
        }
    }

    // Rules interception and squadrons. Each other power may intercept a fleet once in each sea of its way.
    fn survives_interceptions(
        &self,
        world: &mut World,
        table: &mut Table,
        sea: SeaId,
        raids: &[RegionId],
    ) -> Flow<bool> {
        let Voyage { power, leader, .. } = *self.voyage;
        let purpose = self.invasion.map_or(Purpose::NavalCampaign, |invasion| Purpose::Transports(invasion.target));
        let force = SeaForce { power, leader: Some(leader), sea, purpose };
        for other in interception::powers_near(world, force) {
            // Rules war and routine. A power is threatened, and so defends itself, if it is to be raided or invaded.
            let is_raided = raids.iter().any(|&shore| world.board.holds(other, shore));
            let is_invaded = self.invasion.is_some_and(|invasion| invasion.foes.contains(&other));
            let is_threatened = is_raided || is_invaded;
            let outcome = interception::offer(world, table, other, force, is_threatened, raids)?;
            if outcome.is_some_and(|outcome| self.is_ended_by(world, outcome)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_ended_by(&self, world: &World, outcome: Outcome) -> bool {
        match outcome {
            // Rule sea-battle: a beaten fleet's Campaign is over.
            _ if sea_battle::is_beaten(outcome) => true,
            // Rule undecisive: at sea a Naval Campaign ends, but transports sail on.
            Outcome::Draw => self.is_naval_campaign(),
            // Rule undecisive: even after a win, only transports go on with no squadron left.
            _ => self.is_naval_campaign() && fleets::led_by(world, self.voyage.leader).is_empty(),
        }
    }
}
