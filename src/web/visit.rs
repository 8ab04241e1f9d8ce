//! One request: who makes it, and the campaign as they may see it.

use serde::Serialize;

use super::club::Club;
use super::copies::CopyStatus;
use super::entered::Entered;
use super::fields::{Fields, seal};
use super::history::HistoryLink;
use super::pages::{Frame, Surround};
use super::reply::{Answered, Denial};
use super::site::Site;
use crate::campaign::{Campaign, Story, View, Viewer};
use crate::model::{PowerId, Refusal};

pub struct Visit<'a> {
    pub site: &'a Site,
    pub fields: &'a Fields,
    pub campaign: Campaign,
    pub viewer: Viewer,
    /// Empty unless a club is being served.
    pub club: Club,
    /// The power whose link this is. None for the referee, or for whoever is at this computer.
    pub player: Option<PowerId>,
    /// Why the form that was posted was not taken.
    pub denial: Option<Denial>,
}

/// An event, with the rule and the dice behind it. Its number is left out: a gap would give a secret away.
#[derive(Serialize)]
pub struct Explained {
    pub text: String,
    pub weight: u8,
    pub reason: Option<String>,
    pub working: Vec<String>,
    pub rule: Option<Citation>,
    pub battle: Option<u32>,
    /// The earlier events whose dice led to it.
    pub causes: Vec<Explained>,
    /// To the histories of what it is about.
    pub links: Vec<HistoryLink>,
}

#[derive(Serialize)]
pub struct Citation {
    heading: String,
    text: &'static str,
}

impl<'a> Visit<'a> {
    /// By whoever is at this computer.
    pub fn at_the_keyboard(site: &'a Site, fields: &'a Fields, campaign: Campaign) -> Self {
        let viewer = campaign.at_the_keyboard().viewer();
        Self { site, fields, campaign, viewer, club: Club::default(), player: None, denial: None }
    }

    pub fn view(&self) -> View<'_> {
        self.campaign.view(self.viewer)
    }

    pub fn is_referee(&self) -> bool {
        self.player.is_none()
    }

    pub fn name(&self, power: PowerId) -> &str {
        &self.view().setup().powers[power].name
    }

    pub fn keep_club(&self) -> Result<(), Refusal> {
        self.club.keep(&self.site.folder())
    }

    /// The seal of a form that is about the campaign as a whole, such as undo.
    pub fn edition(&self) -> String {
        self.view().edition().to_string()
    }

    /// Changes whenever this visitor's pages may have.
    pub fn pulse(&self) -> String {
        let campaign = self.view();
        let proposals: Vec<_> = campaign.board().battles.iter().map(|battle| campaign.proposals(battle.key)).collect();
        seal((campaign.edition(), proposals, self.protests()))
    }

    /// They are answered only where a club is served.
    pub fn protests(&self) -> Result<Vec<(u32, String)>, Refusal> {
        if self.site.gate.club { self.view().protests() } else { Ok(Vec::new()) }
    }

    pub fn explained(&self, story: &Story) -> Explained {
        let rule = self.view().module().about.rule(&story.rule);
        Explained {
            text: story.text.clone(),
            weight: story.weight as u8,
            reason: story.reason.clone(),
            working: story.working.clone(),
            rule: rule.map(|rule| Citation { heading: rule.heading(), text: rule.text }),
            battle: story.battle,
            causes: Vec::new(),
            links: Vec::new(),
        }
    }

    /// The template `NAME.html` within the campaign's frame. Each field of `view` is one of its variables.
    pub fn page(&self, name: &str, view: impl Serialize) -> Answered {
        let denial = self.denial.as_ref();
        let is_stale = denial.is_some_and(Denial::is_stale);
        let entered = if is_stale { Entered::in_campaign(self.view(), self.fields) } else { Entered::default() };
        let notice = self.site.notice(self.fields.text("notice"));
        let surround = Surround { frame: Some(self.frame()), notice, denial, is_referee: self.is_referee(), entered };
        Ok(self.site.pages.render(name, view, surround)?)
    }

    fn frame(&self) -> Frame<'_> {
        let campaign = self.view();
        Frame {
            title: &campaign.setup().title,
            dateline: campaign.dateline(),
            reader: self.player.map(|power| self.name(power)).or(self.site.gate.club.then_some("Referee")),
            referee: self.is_referee(),
            has_secrets: campaign.holds_secrets() && self.viewer == Viewer::Referee,
            club: self.site.gate.club,
            edition: self.edition(),
            pulse: self.pulse(),
            reversal: campaign.reversal(),
            takes_orders: campaign.takes_orders(),
            copy: self.site.pages.in_browser.then(|| CopyStatus::of(&self.campaign)),
        }
    }
}
