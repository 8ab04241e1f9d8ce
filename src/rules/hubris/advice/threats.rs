//! The armies that a power's rivals could still bring against each Satrapy this turn.

use smallvec::SmallVec;

use super::armies::{self, MOST_TROOPS};
use crate::model::{ById, Fog, Points, PowerId, RegionId, Sides};
use crate::rules::hubris::army_campaign::Way;
use crate::rules::hubris::battle::{BattleLine, Class, percentages};
use crate::rules::hubris::open_campaigns::{ArmyCampaign, OpenCampaigns};
use crate::rules::hubris::satrapy::{self, Control};
use crate::rules::hubris::{World, court, diplomacy, score, tax, turn};

/// The chance, in per cent, that a rival marches on a Satrapy that it wants: with a quarrel there, and with none.
const LIKELY_IN_A_QUARREL: i32 = 70;
const LIKELY_UNPROVOKED: i32 = 45;

/// The strongest army that could march into one Satrapy.
#[derive(Clone, Copy)]
pub struct Threat {
    army: BattleLine,
    /// That it comes, in per cent.
    pub likelihood: i32,
}

impl Threat {
    /// The chance, in per cent, that these defenders stop it.
    pub fn stopped_by(self, world: &World, region: RegionId, defender: BattleLine) -> i32 {
        if defender.units.total() == 0 {
            return 0;
        }
        let defenders_first = armies::defenders_would_strike_first(world, region, true);
        100 - percentages(Sides { attacker: self.army, defender }, defenders_first).attacker
    }

    fn weight(self) -> i32 {
        self.likelihood * (self.army.rating + 1) * self.army.units.total() as i32
    }
}

pub fn against(world: &World, power: PowerId) -> ById<RegionId, Option<Threat>> {
    let mut threats = world.setup.map.regions.map(|_| None::<Threat>);
    let is_hostile = |&rival: &PowerId| {
        rival != power && turn::acts_again(world, rival) && !diplomacy::at_peace(world, power, rival)
    };
    let is_in_reach = |&region: &RegionId| world.board.holds(power, region) || is_near(world, power, region);
    let in_reach: SmallVec<[RegionId; 64]> = world.setup.map.regions.ids().filter(is_in_reach).collect();
    let could_meet = |&rival: &PowerId| in_reach.iter().any(|&region| is_near(world, rival, region));
    for rival in world.setup.powers.ids().filter(is_hostile).filter(could_meet) {
        let open = OpenCampaigns::of(world, rival);
        let is_contested = |region| in_reach.binary_search(&region).is_ok() && is_near(world, rival, region);
        for campaign in open.paths(Way::Land).filter(|campaign| is_contested(campaign.target)) {
            let threat = Threat {
                army: field_army(&open, power, campaign),
                likelihood: likelihood(world, power, rival, campaign.target),
            };
            if threat.weight() > threats[campaign.target].map_or(0, Threat::weight) {
                threats[campaign.target] = Some(threat);
            }
        }
    }
    threats
}

/// Whether a power has an army in the Satrapy, or land from which one could march there.
fn is_near(world: &World, power: PowerId, region: RegionId) -> bool {
    world.setup.map.neighbours(region).any(|next| world.board.holds(power, next))
        || world.board.own_in(power, region).next().is_some()
}

fn likelihood(world: &World, power: PowerId, rival: PowerId, region: RegionId) -> i32 {
    let has_foothold = satrapy::places_of(world, rival, region).next().is_some();
    match score::for_control(world, rival, region, Control::Simple) {
        0 => 0,
        _ if has_foothold || world.board.at_war(power, rival) => LIKELY_IN_A_QUARREL,
        _ => LIKELY_UNPROVOKED,
    }
}

/// The best units that a rival could pay for, as far as the observer knows them.
fn field_army(open: &OpenCampaigns, observer: PowerId, campaign: ArmyCampaign) -> BattleLine {
    let world = open.world;
    let mut on_map: SmallVec<[_; 8]> = open.recruits(campaign).filter_map(|recruit| recruit.army).collect();
    on_map.dedup();
    let on_map = armies::known_units(world, observer, on_map.iter().map(|&army| world.board.army(army)));
    let on_call = open.recruits(campaign).filter(|recruit| recruit.army.is_none()).map(|recruit| recruit.unit);
    let mut units: SmallVec<[Class; 16]> = on_map.each().chain(armies::count(world, on_call).each()).collect();
    units.sort_unstable_by(|one, other| other.cmp(one));
    let bill = open.bill(campaign);
    let affordable = ((purse(open) + bill.discount) / bill.supply.max(1)) as usize;
    BattleLine {
        rating: court::battle_rating(world, Some(campaign.leader.id)),
        units: units.into_iter().take(affordable.min(MOST_TROOPS)).collect(),
    }
}

/// Fog hides a treasury, which is then taken to be one turn's tax.
fn purse(open: &OpenCampaigns) -> Points {
    let world = open.world;
    match world.setup.fog {
        Fog::Off => open.treasury,
        _ => world.board.regions_of(open.power).map(|region| tax::of(world, region)).sum(),
    }
}
