//! A proposed result's life: sent, agreed or disputed, and withdrawn or turned down.
//!
//! A proposal changes nothing in the campaign, so none of this is a command that undo takes back.

use crate::campaign::store::remark;
use crate::campaign::{BattleFile, Campaign, Proposal, ProposalStanding, Reply, Slip};
use crate::model::{PowerId, Refusal};

impl Campaign {
    /// It takes the place of any that this power sent before. One that comes after the result is kept beside it.
    pub fn propose(&mut self, battle: u32, power: PowerId, slip: Slip) -> Result<(), Refusal> {
        self.transact(|campaign| {
            let view = campaign.referee();
            let file = view.uncancelled(Some(battle))?;
            check_fights(&file, power)?;
            view.plain_slip_form(&file.battle).check(&slip)?;
            let proposal = Proposal { power, slip, reply: None, standing: ProposalStanding::Sent };
            Ok(campaign.journal.add_proposal(battle, &proposal)?)
        })
    }

    /// The other side agrees with a proposal or, given a reason, disputes it.
    pub fn reply(&mut self, battle: u32, id: i64, power: PowerId, objection: Option<&str>) -> Result<(), Refusal> {
        self.referee().undecided(Some(battle))?;
        self.change_proposal(battle, id, |file, proposal| {
            check_fights(file, power)?;
            if proposal.power == power {
                return Err(Refusal::new("It is for the other side to agree with a result, or dispute it."));
            }
            proposal.reply = Some(objection.map(reason).transpose()?.map_or(Reply::Agreed, Reply::Disputed));
            Ok(())
        })
    }

    pub fn withdraw_proposal(&mut self, battle: u32, id: i64, power: PowerId) -> Result<(), Refusal> {
        self.referee().undecided(Some(battle))?;
        self.change_proposal(battle, id, |_, proposal| {
            if proposal.power != power {
                return Err(Refusal::new("Only its sender can take a proposed result back."));
            }
            proposal.standing = ProposalStanding::Withdrawn;
            Ok(())
        })
    }

    /// The referee sends it back, before the battle has its result or afterwards.
    pub fn turn_down(&mut self, battle: u32, id: i64, why: &str) -> Result<(), Refusal> {
        self.change_proposal(battle, id, |_, proposal| {
            proposal.standing = ProposalStanding::TurnedDown(reason(why)?);
            Ok(())
        })
    }

    fn change_proposal(
        &mut self,
        battle: u32,
        id: i64,
        change: impl FnOnce(&BattleFile, &mut Proposal) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.transact(|campaign| {
            let file = campaign.referee().uncancelled(Some(battle))?;
            let mut proposal = campaign.referee().awaiting_proposal(&file, id)?;
            change(&file, &mut proposal)?;
            Ok(campaign.journal.replace_proposal(id, &proposal)?)
        })
    }
}

fn check_fights(file: &BattleFile, power: PowerId) -> Result<(), Refusal> {
    let refusal = || Refusal::new("Only those who fight a battle have a say in its result.");
    file.battle.key.side_of(power).map(drop).ok_or_else(refusal)
}

fn reason(typed: &str) -> Result<String, Refusal> {
    remark(typed)?
        .ok_or_else(|| Refusal::new("No reason was given.").hint("Say what is wrong, so that it can be put right."))
}
