//! Choosing a Force: its leader, and then its units and squadrons one at a time.

use smallvec::SmallVec;

use super::advice::{self, MusterAdvice};
use super::bill::{Bill, KINGS_DISCOUNT};
use super::court::{self, Post};
use super::fleets::Squadron;
use super::open_campaigns::{ArmyCampaign, OpenCampaigns};
use super::{World, counter, forces, naval_campaign, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{Army, ArmyId, LeaderId, Points, PowerId, SeaId, Unit};

/// A leader who could lead a Campaign.
#[derive(Clone, Copy)]
pub struct Strategos {
    pub id: LeaderId,
    pub post: Post,
    pub army: Option<ArmyId>,
    pub discount: Points,
}

impl Strategos {
    // Rules strategos and logistics. Those who could lead a Campaign, of whom only a King has the discount.
    pub fn candidates(world: &World, power: PowerId) -> impl Iterator<Item = Self> {
        let king = court::king(world, power);
        court::available(world, power).map(move |id| Self {
            id,
            post: court::post(world, id),
            army: forces::army_of(world, id).map(|army| army.id),
            discount: if king == Some(id) { KINGS_DISCOUNT } else { 0 },
        })
    }
}

/// A unit that could join a Force.
#[derive(Clone, Copy)]
pub struct Recruit {
    pub unit: Unit,
    pub hire: Points,
    /// The army that it is in now, if it is on the map.
    pub army: Option<ArmyId>,
}

impl Recruit {
    pub fn each_of(army: &Army) -> impl Iterator<Item = Self> {
        army.units().iter().map(|&unit| Self { unit, hire: 0, army: Some(army.id) })
    }
}

/// A Force as it is chosen, before anything is paid.
pub struct ChosenForce {
    pub leader: Strategos,
    pub bill: Bill,
    pub recruits: SmallVec<[Recruit; 8]>,
    pub ships: Vec<Squadron>,
}

impl ChosenForce {
    pub fn new(leader: Strategos, bill: Bill) -> Self {
        Self { leader, bill, recruits: SmallVec::new(), ships: Vec::new() }
    }

    pub fn units(&self) -> impl Iterator<Item = Unit> + Clone {
        self.recruits.iter().map(|recruit| recruit.unit)
    }

    pub fn has(&self, unit: Unit) -> bool {
        self.units().any(|own| own == unit)
    }

    /// The units that its leader has now, and would give up.
    pub fn left_behind<'w>(&'w self, world: &'w World) -> impl Iterator<Item = Unit> + Clone + 'w {
        let own = self.leader.army.map_or(&[][..], |army| world.board.army(army).units());
        own.iter().copied().filter(|&unit| !self.has(unit))
    }

    /// Asks for units, one at a time, until the Strategos stops.
    pub fn muster_units(
        &mut self,
        table: &mut Table,
        open: &OpenCampaigns,
        campaign: ArmyCampaign,
        advice: &MusterAdvice,
    ) -> Flow<()> {
        let all: SmallVec<[Recruit; 12]> = open.recruits(campaign).collect();
        loop {
            // Rule muster: the Strategos needs at least one combat unit. He takes one first, and only then may stop.
            let has_combat_unit = !self.recruits.is_empty();
            let may_be_next = |recruit: Recruit| has_combat_unit || counter::fights(open.world.setup, recruit.unit);
            let stop = has_combat_unit.then_some(None);
            // Rule costs: no unit joins that cannot be paid for.
            let can_pay = |recruit: Recruit| self.bill.with(recruit).total() <= open.treasury;
            let can_join = |&&recruit: &&Recruit| !self.has(recruit.unit) && can_pay(recruit) && may_be_next(recruit);
            let options: SmallVec<[Option<&Recruit>; 12]> = all.iter().filter(can_join).map(Some).chain(stop).collect();
            let chosen = table.choose(Choice {
                ask: Ask::new(open.power, "muster", Subject::Power(open.power), &|| story::unit_prompt(open, self)),
                options: &options,
                label: &|recruit| story::unit_label(open.world, self, recruit),
                advice: &|recruit| recruit.map_or(0.into(), |recruit| advice.on(recruit.unit)),
                refusal: &|typed| story::unit_refusal(open, campaign, self, typed),
            })?;
            let Some(&recruit) = chosen else { return Ok(()) };
            self.bill = self.bill.with(recruit);
            self.recruits.push(recruit);
        }
    }

    // Rules naval-campaign and squadrons. The squadrons that a fleet will gather are settled before it sails.
    pub fn muster_squadrons(
        &mut self,
        table: &mut Table,
        open: &OpenCampaigns,
        route: &[SeaId],
        advised: impl Fn() -> usize,
    ) -> Flow<()> {
        let OpenCampaigns { world, power, .. } = *open;
        let mut free: SmallVec<[Squadron; 8]> =
            naval_campaign::squadrons(world, power, self.leader.id, route, route[route.len() - 1]).collect();
        loop {
            // Rule overseas: an army needs no escort, so it may stop with no squadron.
            let is_army = !self.recruits.is_empty();
            let has_force = is_army || !self.ships.is_empty();
            let stop = has_force.then_some(None);
            // Rule naval-campaign: a Naval Campaign starts with a squadron in the first sea of its route.
            let may_be_next = |at: usize| has_force || free[at].sea == route[0];
            let can_pay = self.bill.with_squadron().total() <= open.treasury;
            let is_first_alike = |at: usize| !free[..at].iter().any(|other| other.is_like(&free[at]));
            let can_join = |&at: &usize| can_pay && may_be_next(at) && is_first_alike(at);
            let options: SmallVec<[Option<usize>; 8]> =
                (0..free.len()).filter(can_join).map(Some).chain(stop).collect();
            let chosen = table.choose(Choice {
                ask: Ask::new(power, "squadrons", Subject::Power(power), &|| story::squadron_prompt(open, self)),
                options: &options,
                label: &|at| story::squadron_label(world, self, at.map(|at| &free[at])),
                advice: &|at| {
                    at.map_or(0.into(), |at| advice::squadron(&free[at], route, self.ships.len() < advised()))
                },
                refusal: NO_REASON,
            })?;
            let Some(at) = chosen else { return Ok(()) };
            self.bill = self.bill.with_squadron();
            self.ships.push(free.remove(at));
        }
    }
}
