//! Naval Campaigns: where they may go, by which seas, and with which squadrons.

use smallvec::SmallVec;

use super::court::Post;
use super::fleets::{self, Squadron};
use super::muster::Strategos;
use super::{World, advice, story};
use crate::engine::{Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{LeaderId, PowerId, SeaId};

/// A Naval Campaign that could be made.
#[derive(Clone, Copy)]
pub struct NavalCampaign {
    pub origin: SeaId,
    pub target: SeaId,
    pub leader: Strategos,
}

// Rule naval-campaign. From a squadron in any sea, through Friendly seas only, to a Friendly target.
pub fn starting_in(
    world: &World,
    power: PowerId,
    origin: SeaId,
    leaders: impl Iterator<Item = Strategos>,
    is_friendly: impl Fn(SeaId) -> bool,
) -> Vec<NavalCampaign> {
    let seas = world.setup.map.voyages([origin], &is_friendly);
    let mut campaigns = Vec::with_capacity(16);
    for leader in leaders.filter(|leader| can_start_in(leader, origin)) {
        let has_squadron_for = |target: SeaId| squadrons(world, power, leader.id, &[origin], target).next().is_some();
        let targets = seas.reached().iter().copied().filter(|&sea| is_friendly(sea) && has_squadron_for(sea));
        campaigns.extend(targets.map(|target| NavalCampaign { origin, target, leader }));
    }
    campaigns
}

// Rule no-leader. A leader at sea can only sail on from where he is. Any other needs no Land Path.
fn can_start_in(leader: &Strategos, origin: SeaId) -> bool {
    match leader.post {
        Post::Sea(sea) => sea == origin,
        Post::Court | Post::Satrapy(_) => true,
    }
}

// Rule naval-campaign: it may gather the power's squadrons on the way, unless another leader has them.
// Rule squadrons: an allied squadron may leave its limits in passing, so only the last sea must be beside them.
/// The squadrons in these seas that a leader could take to the `last`.
pub fn squadrons(
    world: &World,
    power: PowerId,
    leader: LeaderId,
    seas: &[SeaId],
    last: SeaId,
) -> impl Iterator<Item = Squadron> {
    world.own.squadrons.iter().copied().filter(move |squadron| {
        squadron.power == power
            && seas.contains(&squadron.sea)
            && squadron.is_free_for(leader)
            && squadron.will_sail_to(world, last)
    })
}

// Rules naval-campaign, overseas and squadrons. A fleet's way is settled before it sails, through Friendly seas.
pub fn choose_route(
    world: &World,
    table: &mut Table,
    power: PowerId,
    starts: &[SeaId],
    ends: &[SeaId],
) -> Flow<Vec<SeaId>> {
    let mut route: Vec<SeaId> = Vec::new();
    let has_arrived = |route: &[SeaId]| route.last().is_some_and(|last| ends.contains(last));
    while !has_arrived(&route) {
        // Rule naval-campaign: it starts in any sea, and then sails only through Friendly seas.
        let is_start = |sea: SeaId| route.is_empty() && starts.contains(&sea);
        let is_open = |sea: SeaId| !route.contains(&sea) && (is_start(sea) || fleets::is_friendly(world, power, sea));
        let from_end = world.setup.map.voyages(ends.iter().copied(), is_open);
        let onward = route.last().map_or(starts, |&here| &world.setup.map.seas[here].borders);
        let leads_to_end = |&sea: &SeaId| from_end.distance(sea).is_some();
        let options: SmallVec<[SeaId; 8]> = onward.iter().copied().filter(leads_to_end).collect();
        let next = table.choose(Choice {
            ask: Ask::new(power, "route", Subject::Power(power), &|| story::route_prompt(world, &route)),
            options: &options,
            label: &|sea| story::voyage_label(world, power, sea).after("by"),
            advice: &|sea| advice::route(from_end.distance(sea)),
            refusal: NO_REASON,
        })?;
        route.push(next);
    }
    Ok(route)
}
