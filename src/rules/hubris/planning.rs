//! The questions of an activation, in order. Nothing changes until the last is answered.

use smallvec::SmallVec;

use super::activation::{Action, Decision};
use super::advice::{self, CampaignAdvice};
use super::army_campaign::{self, Way};
use super::bill::Bill;
use super::invasion::Invasion;
use super::muster::ChosenForce;
use super::naval_campaign::{self, NavalCampaign};
use super::open_campaigns::{ArmyCampaign, OpenCampaigns};
use super::{World, fleets, shipbuilding, story};
use crate::engine::{Advice, Ask, Choice, Flow, NO_REASON, Subject, Table};
use crate::model::{LeaderId, PowerId, RegionId, SeaId};

/// A Campaign that is ready to be launched. A Naval Campaign has no invasion, and a Land Campaign no route.
pub struct PlannedCampaign {
    pub power: PowerId,
    pub force: ChosenForce,
    pub invasion: Option<Invasion>,
    pub route: Vec<SeaId>,
}

pub fn decide(world: &World, table: &mut Table, power: PowerId) -> Flow<Decision> {
    let open = OpenCampaigns::of(world, power);
    let planner = Planner { world, power, open: &open, advice: CampaignAdvice::new(&open) };
    match planner.choose_action(table)? {
        Action::Campaign(way) => planner.plan_army_campaign(table, way),
        Action::NavalCampaign => planner.plan_naval_campaign(table),
        Action::Build => planner.choose_shipyard(table).map(Decision::Build),
        Action::Pass => Ok(Decision::Pass),
    }
}

struct Planner<'w> {
    world: &'w World<'w>,
    power: PowerId,
    open: &'w OpenCampaigns<'w>,
    advice: CampaignAdvice<'w>,
}

impl Planner<'_> {
    fn ask<'a>(&self, topic: &'static str, prompt: &'a dyn Fn() -> String) -> Ask<'a> {
        Ask::new(self.power, topic, Subject::Power(self.power), prompt)
    }

    fn choose_action(&self, table: &mut Table) -> Flow<Action> {
        let options: SmallVec<[Action; 5]> =
            Action::ALL.into_iter().filter(|action| action.is_open(self.open)).collect();
        let intruders = || story::intruders(self.world, self.power);
        table.choose(Choice {
            ask: self
                .ask("action", &|| story::action_prompt(self.open))
                .note(&|| intruders().unwrap_or_default())
                .urgent(&intruders),
            options: &options,
            label: &|action| story::action_label(self.world, action),
            advice: &|action| self.advice.action(action),
            refusal: &|typed| story::action_refusal(self.open, typed),
        })
    }

    fn choose_shipyard(&self, table: &mut Table) -> Flow<SeaId> {
        table.choose(Choice {
            ask: self.ask("yard", &story::shipyard_prompt),
            options: &distinct(shipbuilding::seas(self.world, self.power)),
            label: &|sea| story::sea_label(self.world, sea).after("in"),
            advice: &|sea| advice::station(self.world, self.power, sea).into(),
            refusal: &|typed| story::sea_refusal(self.open, typed),
        })
    }

    fn plan_army_campaign(&self, table: &mut Table, way: Way) -> Flow<Decision> {
        let Self { world, power, open, .. } = *self;
        let target = self.choose_target(table, way)?;
        let mut campaigns: SmallVec<[ArmyCampaign; 4]> =
            open.all_army_campaigns(way).iter().copied().filter(|campaign| campaign.target == target).collect();
        let foes = army_campaign::choose_foes(world, table, power, target)?;
        let leader = self.choose_strategos(table, campaigns.iter().map(|campaign| campaign.leader.id), |leader| {
            self.advice.best_army_campaign(way, |campaign| campaign.target == target && campaign.leader.id == leader)
        })?;
        campaigns.retain(|campaign| campaign.leader.id == leader);
        let (campaign, origin) = self.choose_origin(table, &campaigns)?;
        // Rule overseas: an army sails from a Friendly sea on its origin's coast to one on its target's.
        let coasts = |region| distinct(fleets::friendly_coasts(world, power, region));
        let route = match way {
            Way::Land => Vec::new(),
            Way::Overseas => naval_campaign::choose_route(world, table, power, &coasts(origin), &coasts(target))?,
        };
        let mut force = ChosenForce::new(campaign.leader, open.bill(campaign));
        let muster_advice = self.advice.muster(campaign);
        force.muster_units(table, open, campaign, &muster_advice)?;
        if way == Way::Overseas {
            force.muster_squadrons(table, open, &route, || advice::escorts(world, power, &foes, &route))?;
        }
        let invasion = Some(Invasion { power, leader, origin, target, foes, voyage: None, battle: None });
        self.confirm(table, PlannedCampaign { power, force, invasion, route }, || muster_advice.why())
    }

    fn choose_target(&self, table: &mut Table, way: Way) -> Flow<RegionId> {
        table.choose(Choice {
            ask: self.ask("target", &|| story::target_prompt(self.open)),
            options: &distinct(self.open.all_army_campaigns(way).iter().map(|campaign| campaign.target)),
            label: &|target| story::target_label(self.world, self.power, target),
            advice: &|target| self.advice.best_army_campaign(way, |campaign| campaign.target == target),
            refusal: &|typed| story::target_refusal(self.open, way, typed),
        })
    }

    fn choose_strategos(
        &self,
        table: &mut Table,
        leaders: impl Iterator<Item = LeaderId>,
        advice: impl Fn(LeaderId) -> Advice,
    ) -> Flow<LeaderId> {
        table.choose(Choice {
            ask: self.ask("strategos", &story::strategos_prompt),
            options: &distinct(leaders),
            label: &|leader| story::leader_label(self.world, leader).after("under"),
            advice: &advice,
            refusal: &|typed| story::leader_refusal(self.open, typed),
        })
    }

    fn choose_origin(&self, table: &mut Table, campaigns: &[ArmyCampaign]) -> Flow<(ArmyCampaign, RegionId)> {
        let options: SmallVec<[(&ArmyCampaign, RegionId); 8]> = campaigns
            .iter()
            .flat_map(|campaign| self.open.origins(*campaign).map(move |origin| (campaign, origin)))
            .collect();
        let (&campaign, origin) = table.choose(Choice {
            ask: self.ask("origin", &story::origin_prompt),
            options: &options,
            label: &|(campaign, origin)| story::origin_label(self.world, campaign, origin),
            advice: &|(campaign, origin)| self.advice.origin(*campaign, origin).into(),
            refusal: &|typed| story::origin_refusal(self.open, campaigns[0], typed),
        })?;
        Ok((campaign, origin))
    }

    fn plan_naval_campaign(&self, table: &mut Table) -> Flow<Decision> {
        let mut campaigns: Vec<NavalCampaign> = self.open.naval_campaigns().collect();
        let target =
            self.choose_sea(table, &mut campaigns, |campaign| campaign.target, "to", &story::naval_target_prompt)?;
        let origin =
            self.choose_sea(table, &mut campaigns, |campaign| campaign.origin, "from", &story::naval_origin_prompt)?;
        let leader = self.choose_strategos(table, campaigns.iter().map(|campaign| campaign.leader.id), |leader| {
            self.advice.best_naval_campaign(&campaigns, |campaign| campaign.leader.id == leader)
        })?;
        campaigns.retain(|campaign| campaign.leader.id == leader);
        let campaign = campaigns[0];
        // Rule squadrons: a fleet's way and the squadrons that it will gather are settled before it sails.
        let route = naval_campaign::choose_route(self.world, table, self.power, &[origin], &[target])?;
        let mut force = ChosenForce::new(campaign.leader, Bill::for_fleet(campaign.leader.discount));
        force.muster_squadrons(table, self.open, &route, || self.advice.raiders(campaign))?;
        self.confirm(table, PlannedCampaign { power: self.power, force, invasion: None, route }, || advice::RICH_COASTS)
    }

    /// One `end` of a Naval Campaign, which narrows the `campaigns`. The topic is the word that leads into the order.
    fn choose_sea(
        &self,
        table: &mut Table,
        campaigns: &mut Vec<NavalCampaign>,
        end: fn(&NavalCampaign) -> SeaId,
        topic: &'static str,
        prompt: &dyn Fn() -> String,
    ) -> Flow<SeaId> {
        let sea = table.choose(Choice {
            ask: self.ask(topic, prompt),
            options: &distinct(campaigns.iter().map(end)),
            label: &|sea| story::voyage_label(self.world, self.power, sea).after(topic),
            advice: &|sea| self.advice.best_naval_campaign(campaigns, |campaign| end(campaign) == sea),
            refusal: &|typed| story::sea_refusal(self.open, typed),
        })?;
        campaigns.retain(|campaign| end(campaign) == sea);
        Ok(sea)
    }

    /// The whole plan and its whole cost, with a way back.
    fn confirm(&self, table: &mut Table, plan: PlannedCampaign, why: impl Fn() -> &'static str) -> Flow<Decision> {
        let goes_ahead = table.choose(Choice {
            ask: self.ask("commit", &|| story::confirm_prompt(self.world, &plan)),
            options: &[true, false],
            label: &|ahead| story::confirm_label(self.open, &plan, ahead),
            advice: &|ahead| if ahead { Advice::new(1, why()) } else { Advice::TAKES_BACK },
            refusal: NO_REASON,
        })?;
        Ok(if goes_ahead { Decision::Launch(Box::new(plan)) } else { Decision::ThinkAgain })
    }
}

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> SmallVec<[T; 32]> {
    let mut items: SmallVec<[T; 32]> = items.collect();
    items.sort_unstable();
    items.dedup();
    items
}
