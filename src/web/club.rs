//! A club's secret links. They are kept beside the journal.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::proposals::EarlierProposal;
use crate::campaign::{CLUB_FILE, Campaign, View};
use crate::model::{PowerId, Refusal};
use crate::reading::read_text;
use crate::storage::{Location, Readers};

const LIMIT: u64 = 64 << 20;
const TOKEN_LENGTH: usize = 32;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Club {
    pub referee: String,
    links: Vec<Link>,
    /// Only in a file that version 1.0 wrote, until the club is next served.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    proposals: Vec<EarlierProposal>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Link {
    power: String,
    /// It works only during this tenure of the power. It is kept afterwards, since undo may bring that back.
    tenure: Option<u64>,
    /// A file that version 1.0 wrote names the player instead, until the club is next served.
    #[serde(default, skip_serializing)]
    player: Option<String>,
    /// None once it has been revoked.
    token: Option<String>,
}

/// 128 bits from the operating system.
pub fn token() -> Result<String, Refusal> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| Refusal::new(format!("No secret can be made: {error}.")))?;
    Ok(format!("{:0TOKEN_LENGTH$x}", u128::from_be_bytes(bytes)))
}

/// Digests are compared, so that the time taken tells nothing of the secret.
fn is_secret(secret: &str, shown: &str) -> bool {
    secret.len() >= TOKEN_LENGTH && Sha256::digest(secret) == Sha256::digest(shown)
}

impl Link {
    /// The power that it speaks for, if it still does.
    pub fn power(&self, campaign: View) -> Option<PowerId> {
        self.power_named(campaign).filter(|&power| self.tenure.is_some() && campaign.tenure(power) == self.tenure)
    }

    fn power_named(&self, campaign: View) -> Option<PowerId> {
        campaign.setup().powers.each().find(|(_, power)| power.name == self.power).map(|(id, _)| id)
    }
}

impl Club {
    pub fn read(folder: &Location) -> Result<Self, Refusal> {
        let file = folder.join(CLUB_FILE);
        if !file.is_there() {
            return Ok(Self::default());
        }
        serde_json::from_str(&read_text(&file, LIMIT)?).map_err(|_| {
            Refusal::new(format!("{CLUB_FILE}, which holds the club's links, is damaged."))
                .hint("Delete it and serve again, and everyone is given a new link. The campaign is not in it.")
        })
    }

    /// Whole or not at all, and readable only by its owner.
    pub fn keep(&self, folder: &Location) -> Result<(), Refusal> {
        let kept = folder
            .join(CLUB_FILE)
            .write_with(Readers::OwnerOnly, &mut |file| Ok(serde_json::to_writer_pretty(file, self)?));
        kept.map_err(|error| Refusal::new(format!("{CLUB_FILE} cannot be written: {error}.")))
    }

    /// Gives a link to the referee and to each player who needs one.
    pub fn issue_links(folder: &Location, campaign: &mut Campaign) -> Result<(), Refusal> {
        let mut club = Self::read(folder)?;
        club.proposals.drain(..).try_for_each(|proposal| proposal.move_into(campaign))?;
        let campaign = campaign.referee();
        if club.referee.len() < TOKEN_LENGTH {
            club.referee = token()?;
        }
        for link in club.links.iter_mut().filter(|link| link.tenure.is_none()) {
            let power = link.power_named(campaign).filter(|&power| campaign.player(power) == link.player.as_deref());
            link.tenure = power.and_then(|power| campaign.tenure(power));
        }
        club.links.retain(|link| link.tenure.is_some());
        club.give_missing_links(campaign)?;
        club.keep(folder)
    }

    /// To each player who has had none since they took their power. Says whether there was any.
    pub fn give_missing_links(&mut self, campaign: View) -> Result<bool, Refusal> {
        let mut missing = campaign.played_powers();
        missing.retain(|&power| self.link_of(campaign, power).is_none());
        for &power in &missing {
            self.set_link(campaign, power, Some(token()?));
        }
        Ok(!missing.is_empty())
    }

    pub fn is_referee(&self, shown: &str) -> bool {
        is_secret(&self.referee, shown)
    }

    pub fn link_with(&self, shown: &str) -> Option<Link> {
        self.links.iter().find(|link| link.token.as_deref().is_some_and(|token| is_secret(token, shown))).cloned()
    }

    fn link_of(&self, campaign: View, power: PowerId) -> Option<&Link> {
        self.links.iter().find(|link| link.power(campaign) == Some(power))
    }

    pub fn token_of(&self, campaign: View, power: PowerId) -> Option<&str> {
        self.link_of(campaign, power)?.token.as_deref()
    }

    /// Any earlier link for the power's present player stops working, for good.
    pub fn set_link(&mut self, campaign: View, power: PowerId, token: Option<String>) {
        self.links.retain(|link| link.power(campaign) != Some(power));
        let name = campaign.setup().powers[power].name.clone();
        self.links.push(Link { power: name, tenure: campaign.tenure(power), player: None, token });
    }
}
