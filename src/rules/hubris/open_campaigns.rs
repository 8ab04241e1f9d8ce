//! The Campaigns that a power could lead to their end and pay for.
//!
//! `army_campaign` and `naval_campaign` have the rules. Every question and every piece of advice in an activation needs
//! their answers, so each is worked out here when it is first asked for, and kept.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::army_campaign::{self, Theatre, Way};
use super::bill::Bill;
use super::muster::{Recruit, Strategos};
use super::naval_campaign::{self, NavalCampaign};
use super::{World, counter, fleets};
use crate::model::{Id, Points, PowerId, RegionId, SeaId, Unit};

/// A Land or Overseas Campaign that could be made.
#[derive(Clone, Copy)]
pub struct ArmyCampaign {
    pub way: Way,
    pub target: RegionId,
    pub leader: Strategos,
    theatre: usize,
}

impl ArmyCampaign {
    pub fn is(&self, other: Self) -> bool {
        (self.way, self.target, self.leader.id, self.theatre)
            == (other.way, other.target, other.leader.id, other.theatre)
    }
}

pub struct OpenCampaigns<'w> {
    pub world: &'w World<'w>,
    pub power: PowerId,
    pub treasury: Points,
    pub leaders: SmallVec<[Strategos; 4]>,
    theatres: Vec<CachedTheatre>,
    friendly_seas: OnceCell<SmallVec<[bool; 16]>>,
    /// By each way.
    army_campaigns: [OnceCell<Vec<ArmyCampaign>>; 2],
}

struct CachedTheatre {
    theatre: Theatre,
    /// The least hire of a combat unit that has no limits. If that can be paid, no other need be looked at.
    least_hire: Option<Points>,
    /// By each way.
    targets: [OnceCell<Vec<RegionId>>; 2],
}

impl CachedTheatre {
    fn new(world: &World, theatre: Theatre) -> Self {
        let goes_anywhere = |unit: Unit| counter::of(world, unit.kind).is_none_or(|counter| counter.limits.is_empty());
        let troops = theatre.recruits.iter().filter(|recruit| counter::fights(world.setup, recruit.unit));
        let least_hire = troops.filter(|recruit| goes_anywhere(recruit.unit)).map(|recruit| recruit.hire).min();
        Self { theatre, least_hire, targets: Default::default() }
    }
}

impl<'w> OpenCampaigns<'w> {
    pub fn of(world: &'w World<'w>, power: PowerId) -> Self {
        let leaders: SmallVec<_> = Strategos::candidates(world, power).collect();
        let mut theatres = Vec::new();
        if !leaders.is_empty() {
            theatres.extend(army_campaign::theatres(world, power, &leaders).map(|one| CachedTheatre::new(world, one)));
        }
        let treasury = world.board.treasury(power);
        Self {
            world,
            power,
            treasury,
            leaders,
            theatres,
            friendly_seas: OnceCell::new(),
            army_campaigns: Default::default(),
        }
    }

    fn is_friendly(&self, sea: SeaId) -> bool {
        let seas =
            || self.world.setup.map.seas.ids().map(|sea| fleets::is_friendly(self.world, self.power, sea)).collect();
        self.friendly_seas.get_or_init(seas)[sea.index()]
    }

    fn targets(&self, theatre: usize, way: Way) -> &[RegionId] {
        let cached = &self.theatres[theatre];
        cached.targets[way as usize]
            .get_or_init(|| cached.theatre.targets(self.world, way, |sea| self.is_friendly(sea)))
    }

    /// Every Campaign with a path and a leader, whether or not it has troops and money.
    pub fn paths(&self, way: Way) -> impl Iterator<Item = ArmyCampaign> {
        let leaders = self.theatres.iter().map(|cached| &cached.theatre.leaders);
        leaders.enumerate().filter(|(_, leaders)| !leaders.is_empty()).flat_map(move |(theatre, leaders)| {
            self.targets(theatre, way).iter().flat_map(move |&target| {
                leaders.iter().map(move |&leader| ArmyCampaign { way, target, leader, theatre })
            })
        })
    }

    // Rules costs and war. A Campaign is open only if it can be paid for, and peace does not bar it.
    pub fn army_campaigns(&self, way: Way) -> impl Iterator<Item = ArmyCampaign> {
        self.paths(way).filter(|&campaign| {
            self.can_pay_for(campaign) && !army_campaign::is_barred_by_peace(self.world, self.power, campaign.target)
        })
    }

    /// The same, kept as a list.
    pub fn all_army_campaigns(&self, way: Way) -> &[ArmyCampaign] {
        self.army_campaigns[way as usize].get_or_init(|| {
            let mut campaigns = Vec::with_capacity(64);
            self.army_campaigns(way).for_each(|campaign| campaigns.push(campaign));
            campaigns
        })
    }

    // Rules costs and muster. No Campaign is begun unless one combat unit at least can be paid for.
    fn can_pay_for(&self, campaign: ArmyCampaign) -> bool {
        let can_hire = |hire: Points| self.bill(campaign).with_hired(hire).total() <= self.treasury;
        let can_pay_logistics = can_hire(0);
        let can_pay_unit_without_limits = || self.theatres[campaign.theatre].least_hire.is_some_and(can_hire);
        let can_pay_any_unit = || self.costs(campaign).any(|cost| cost <= self.treasury);
        // The last test decides. The first two are quick ways to the same answer.
        can_pay_logistics && (can_pay_unit_without_limits() || can_pay_any_unit())
    }

    /// The cost with each combat unit that could be had, and no other.
    pub fn costs(&self, campaign: ArmyCampaign) -> impl Iterator<Item = Points> {
        let troops = self.recruits(campaign).filter(|recruit| counter::fights(self.world.setup, recruit.unit));
        troops.map(move |recruit| self.bill(campaign).with(recruit).total())
    }

    // Rule logistics: the Supply Cost is the target's.
    pub fn bill(&self, campaign: ArmyCampaign) -> Bill {
        Bill::for_army(self.world.rules.satrapies[campaign.target].supply, campaign.way, campaign.leader.discount)
    }

    pub fn recruits(&self, campaign: ArmyCampaign) -> impl Iterator<Item = Recruit> {
        self.theatres[campaign.theatre].theatre.recruits_for(self.world, campaign.leader, campaign.target)
    }

    pub fn origins(&self, campaign: ArmyCampaign) -> impl Iterator<Item = RegionId> {
        self.theatres[campaign.theatre].theatre.origins(self.world, self.power, campaign.way, campaign.target)
    }

    // Rules costs and naval-campaign. A Naval Campaign starts with a squadron in any sea, if one can be paid for.
    pub fn naval_campaigns(&self) -> impl Iterator<Item = NavalCampaign> {
        let can_pay = |leader: &&Strategos| Bill::for_fleet(leader.discount).with_squadron().total() <= self.treasury;
        let leaders = self.leaders.iter().filter(can_pay).copied();
        let has_leader = leaders.clone().next().is_some();
        let fleets = self.world.board.fleets.iter().filter(move |fleet| has_leader && fleet.power == self.power);
        fleets.flat_map(move |fleet| {
            naval_campaign::starting_in(self.world, self.power, fleet.sea, leaders.clone(), |sea| self.is_friendly(sea))
        })
    }
}
