//! An activation: a Campaign, a new squadron or a pass.

use super::army_campaign::Way;
use super::open_campaigns::OpenCampaigns;
use super::planning::{self, PlannedCampaign};
use super::{Phase, World, launch, shipbuilding};
use crate::engine::{Flow, Table};
use crate::model::{PowerId, SeaId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Campaign(Way),
    NavalCampaign,
    Build,
    Pass,
}

impl Action {
    pub const ALL: [Self; 5] =
        [Self::Campaign(Way::Land), Self::NavalCampaign, Self::Campaign(Way::Overseas), Self::Build, Self::Pass];

    pub fn is_open(self, open: &OpenCampaigns) -> bool {
        match self {
            Self::Campaign(way) => open.army_campaigns(way).next().is_some(),
            Self::NavalCampaign => open.naval_campaigns().next().is_some(),
            Self::Build => shipbuilding::seas(open.world, open.power).next().is_some(),
            Self::Pass => true,
        }
    }
}

pub enum Decision {
    Launch(Box<PlannedCampaign>),
    Build(SeaId),
    Pass,
    ThinkAgain,
}

// Rule turn: an activation is a Campaign, a new squadron or a pass. None, if the player thinks again.
pub fn take(world: &mut World, table: &mut Table, power: PowerId) -> Flow<Option<Phase>> {
    Ok(match planning::decide(world, table, power)? {
        Decision::Launch(plan) => Some(launch::launch(world, table, *plan)),
        Decision::Build(sea) => {
            shipbuilding::build(world, table, power, sea);
            Some(Phase::Activation)
        }
        Decision::Pass => Some(Phase::Activation),
        Decision::ThinkAgain => None,
    })
}
