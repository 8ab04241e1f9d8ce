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

// Rule overseas: an army whose side loses a sea battle is Dispersed. Says whether it gets across.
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
        // Rules raid and overseas. A fleet has four raids, and escorts one.
        let raids_left = if invasion.is_some() { raids::MOST_BY_ESCORTS } else { raids::MOST_IN_A_CAMPAIGN };
        Self { voyage, invasion, discount: voyage.discount, raids_left }
    }

    // Rules naval-campaign, raid and squadrons. In each sea: gather, declare raids, face interception, raid.
    fn sail(mut self, world: &mut World, table: &mut Table) -> Flow<bool> {
        for (leg, &sea) in self.voyage.route.iter().enumerate() {
            fleets::sail(world, &fleets::led_by(world, self.voyage.leader), sea);
            self.gather_squadrons(world, table, sea);
            let shores = raids::declare(world, table, self.voyage, leg, self.raids_left)?;
            // Rule interception: a Force may be intercepted where it sets out, arrives or raids.
            if !self.survives_interceptions(world, table, sea, &shores)? {
                return Ok(false);
            }
            let is_first = self.invasion.is_some() || self.raids_left == raids::MOST_IN_A_CAMPAIGN;
            self.raids_left -= raids::make(world, table, self.voyage, &shores, is_first);
        }
        Ok(true)
    }

    // Rules naval-campaign and costs. Each costs 3 talents as it joins, less any King's discount left, to 0 at least.
    fn gather_squadrons(&mut self, world: &mut World, table: &mut Table, sea: SeaId) {
        let Voyage { power, leader, .. } = *self.voyage;
        for ship in self.voyage.ships.iter().filter(|ship| ship.sea == sea) {
            let cost = (SQUADRON_COST - self.discount).max(0);
            let waiting =
                world.own.squadrons.iter_mut().find(|squadron| squadron.is_like(ship) && squadron.leader.is_none());
            let Some(squadron) = waiting.filter(|_| cost <= world.board.treasury(power)) else { continue };
            squadron.leader = Some(leader);
            self.discount -= SQUADRON_COST - cost;
            world.board.change_gold(table, power, -cost, rule::NAVAL_CAMPAIGN, || story::squadron_logistics(cost));
            story::gathers(world, table, leader, ship, cost);
        }
    }

    // Rules interception and squadrons. Each power with squadrons near may intercept it once in each sea.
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
            let is_threatened = raids.iter().any(|&shore| world.board.holds(other, shore))
                || self.invasion.is_some_and(|invasion| invasion.foes.contains(&other));
            let outcome = interception::offer(world, table, other, force, is_threatened, raids)?;
            if outcome.is_some_and(|outcome| self.is_ended_by(world, outcome)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    // Rules sea-battle and undecisive. Transports sail on unless they are beaten. A fleet must win, with ships left.
    fn is_ended_by(&self, world: &World, outcome: Outcome) -> bool {
        sea_battle::is_beaten(outcome)
            || self.invasion.is_none()
                && (outcome == Outcome::Draw || fleets::led_by(world, self.voyage.leader).is_empty())
    }
}
