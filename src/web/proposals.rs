//! Results that players propose: sending one, answering it, and taking it or turning it down.

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use serde::{Deserialize, Serialize};

use super::fields::{Fields, PHOTO, seal};
use super::reply::{Answered, Denial};
use super::result::{ReadBack, posted};
use super::slip::WebSlip;
use super::visit::Visit;
use crate::campaign::{BattleFile, Campaign, Fate, Photo, Proposal, ProposalStanding, Reply, Slip, Span, View};
use crate::model::{PowerId, Refusal};

#[derive(Serialize)]
pub struct ProposalView {
    id: i64,
    /// Where it stands, in a sentence or two.
    standing: String,
    is_awaiting: bool,
    /// Whether it was disputed or turned down.
    is_contested: bool,
    is_own: bool,
    is_agreed: bool,
    read_back: ReadBack,
    /// As its slip's form would send it, for the referee to look over.
    form: Option<Fields>,
    /// Likewise the correction that adds its note and photographs to the result.
    addition: Option<Fields>,
    /// Likewise the correction that takes its word, if it contradicts the result.
    correction: Option<Fields>,
}

pub fn views(visit: &Visit, file: &BattleFile) -> Result<Vec<ProposalView>, Refusal> {
    let campaign = visit.view();
    let is_open = file.fate == Fate::Open;
    let view = |(id, proposal): (i64, Proposal)| {
        let mut form =
            (is_open && visit.is_referee()).then(|| WebSlip::of(campaign, file)?.fields(&proposal.slip)).transpose()?;
        form.iter_mut().for_each(|form| form.add("proposal", id));
        let added = campaign.recorded_with_keepsakes(file, &proposal)?.filter(|_| visit.is_referee());
        let protest = campaign.protest(file, &proposal).filter(|_| visit.is_referee());
        Ok(ProposalView {
            correction: protest.map(|_| correction(campaign, file, &proposal.slip)).transpose()?,
            addition: added.map(|slip| WebSlip::of(campaign, file)?.fields(&slip)).transpose()?,
            id,
            standing: campaign.proposal_in_words(file, &proposal),
            is_awaiting: is_open && proposal.standing == ProposalStanding::Sent,
            is_contested: matches!(proposal.standing, ProposalStanding::TurnedDown(_))
                || matches!(proposal.reply, Some(Reply::Disputed(_))),
            is_own: visit.player == Some(proposal.power),
            is_agreed: proposal.reply == Some(Reply::Agreed),
            read_back: ReadBack::of(campaign, file, &proposal.slip)?,
            form,
        })
    };
    let not_taken = campaign.proposals_not_taken(file)?;
    let mut shown = campaign.proposals(file.battle.key)?;
    shown.retain(|sent| {
        is_open || not_taken.contains(sent) || matches!(sent.1.standing, ProposalStanding::TurnedDown(_))
    });
    shown.into_iter().map(view).collect()
}

/// It keeps the result's own note and photographs.
fn correction(campaign: View, file: &BattleFile, slip: &Slip) -> Result<Fields, Refusal> {
    let merged = campaign.recorded_slip(file)?.and_then(|recorded| slip.with_keepsakes_of(&recorded));
    WebSlip::of(campaign, file)?.fields(merged.as_ref().unwrap_or(slip))
}

/// Where each stands, for the list of battles.
pub fn in_words(visit: &Visit, file: &BattleFile) -> Result<Vec<String>, Refusal> {
    let proposals = visit.view().proposals(file.battle.key)?;
    Ok(proposals.iter().map(|(_, proposal)| visit.view().proposal_in_words(file, proposal)).collect())
}

/// The battles of this turn and the last whose results lack a note or a photograph that a player has sent.
pub fn with_keepsakes_to_add(visit: &Visit) -> Result<Vec<u32>, Refusal> {
    let campaign = visit.view();
    let turn = campaign.board().turn;
    let mut numbers = Vec::new();
    for file in campaign.battles(&Span::Turns(turn.saturating_sub(1)..=turn))? {
        for (_, proposal) in campaign.proposals_not_taken(&file)? {
            numbers.extend(campaign.recorded_with_keepsakes(&file, &proposal)?.map(|_| file.number));
        }
    }
    numbers.dedup();
    Ok(numbers)
}

/// Stands for what the referee must have seen before recording a result: each dispute, and each rival to the proposal
/// that is being confirmed. It is empty if there is none.
pub fn objections(visit: &Visit, file: &BattleFile) -> Result<String, Refusal> {
    let confirmed = visit.fields.number("proposal")?;
    let mut proposals = visit.view().proposals(file.battle.key)?;
    proposals.retain(|(id, proposal)| {
        let is_disputed = matches!(proposal.reply, Some(Reply::Disputed(_)));
        proposal.standing == ProposalStanding::Sent && (is_disputed || Some(*id) != confirmed)
    });
    Ok(proposals.iter().map(seal).collect())
}

fn player(visit: &Visit) -> Result<PowerId, Denial> {
    visit.player.ok_or_else(Denial::no_such_page)
}

/// The battle and the proposal that a form is about, provided that it still awaits the referee.
fn meant(visit: &Visit) -> Result<(u32, i64), Denial> {
    let number = visit.fields.number("id")?;
    let file = if visit.is_referee() { visit.view().uncancelled(number) } else { visit.view().undecided(number) };
    let file = file.map_err(Denial::stale)?;
    let id = visit.fields.number("proposal")?.unwrap_or_default();
    visit.view().awaiting_proposal(&file, id).map_err(Denial::stale)?;
    Ok((file.number, id))
}

fn tell(visit: &Visit, battle: u32, notice: &str) -> Answered {
    visit.site.tell(&format!("battle?id={battle}"), [notice.to_owned()])
}

pub fn propose(visit: &mut Visit) -> Answered {
    let (file, slip) = posted(visit)?;
    visit.campaign.propose(file.number, player(visit)?, slip)?;
    let notice = match file.has_result() {
        true => "The battle has its result already. Your slip is kept beside it, for the referee to see.",
        false => "Your result has gone to the referee, who will confirm it.",
    };
    tell(visit, file.number, notice)
}

pub fn agree(visit: &mut Visit) -> Answered {
    let (battle, id) = meant(visit)?;
    visit.campaign.reply(battle, id, player(visit)?, None)?;
    tell(visit, battle, "The referee will see that you agree.")
}

pub fn dispute(visit: &mut Visit) -> Answered {
    let (battle, id) = meant(visit)?;
    visit.campaign.reply(battle, id, player(visit)?, Some(visit.fields.text("reason")))?;
    tell(visit, battle, "The referee will see that you dispute it. You can send a result of your own as well.")
}

pub fn withdraw(visit: &mut Visit) -> Answered {
    let (battle, id) = meant(visit)?;
    visit.campaign.withdraw_proposal(battle, id, player(visit)?)?;
    tell(visit, battle, "It is taken back. Its slip is below, to change and send again.")
}

pub fn turn_down(visit: &mut Visit) -> Answered {
    let (battle, id) = meant(visit)?;
    visit.campaign.turn_down(battle, id, visit.fields.text("reason"))?;
    tell(visit, battle, "It has gone back to its sender, with your reason.")
}

/// A proposal as version 1.0 kept it among the club's links: its slip's form, with the photographs inside.
#[derive(Clone, Serialize, Deserialize)]
pub struct EarlierProposal {
    battle: u32,
    power: String,
    slip: Fields,
}

impl EarlierProposal {
    /// One for a battle that has since been decided or cancelled is dropped, as it always was.
    pub fn move_into(&self, campaign: &mut Campaign) -> Result<(), Refusal> {
        let view = campaign.referee();
        let Ok(file) = view.undecided(Some(self.battle)) else { return Ok(()) };
        let power = view.find_power(&self.power)?;
        let mut slip = WebSlip::of(view, &file)?.read(&self.slip.without(PHOTO), Slip::default())?;
        for data_url in self.slip.all(PHOTO) {
            let bytes = BASE64.decode(data_url.rsplit(',').next().unwrap_or_default()).unwrap_or_default();
            slip.photos.push(campaign.add_photo(&Photo::from_bytes("in a proposed result", &bytes)?)?);
        }
        campaign.propose(self.battle, power, slip)
    }
}
