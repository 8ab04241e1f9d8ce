//! The results that players have proposed, which the referee and both sides may read.

use crate::campaign::{BattleFile, Fate, Proposal, ProposalStanding, Reply, Slip, View, Viewer};
use crate::model::{BattleKey, PowerId, Refusal, words};

impl View<'_> {
    /// Each side's latest, with its id, whatever has become of it.
    pub fn proposals(&self, battle: BattleKey) -> Result<Vec<(i64, Proposal)>, Refusal> {
        let all = self.all_proposals(battle)?;
        let latest = |&power| all.iter().rfind(|(_, proposal)| proposal.power == power).cloned();
        Ok(battle.powers.iter().filter_map(latest).collect())
    }

    fn all_proposals(&self, battle: BattleKey) -> Result<Vec<(i64, Proposal)>, Refusal> {
        let may_read = match self.viewer() {
            Viewer::Referee => true,
            Viewer::Power(power) => battle.side_of(power).is_some(),
            Viewer::Public => false,
        };
        if !may_read {
            return Ok(Vec::new());
        }
        Ok(self.campaign.journal.proposals(self.number(battle)?)?)
    }

    /// A sentence on each dispute over a settled battle, besides those of the proposals that were not taken.
    pub fn past_disputes(&self, file: &BattleFile) -> Result<Vec<String>, Refusal> {
        let told = self.proposals_not_taken(file)?;
        let dispute = |(_, proposal): &(i64, Proposal)| {
            let Some(Reply::Disputed(why)) = &proposal.reply else { return None };
            let [sender, other] = [proposal.power, opponent(file, proposal)].map(|power| self.setup().who(power));
            Some(words::capitalised(&format!("{other} disputed a result that {sender} had proposed: “{why}”")))
        };
        let all = if file.fate == Fate::Open { Vec::new() } else { self.all_proposals(file.battle.key)? };
        Ok(all.iter().filter(|proposal| !told.contains(proposal)).filter_map(dispute).collect())
    }

    /// Those that were still before the referee when the battle was settled otherwise, or that came afterwards.
    pub fn proposals_not_taken(&self, file: &BattleFile) -> Result<Vec<(i64, Proposal)>, Refusal> {
        if file.fate == Fate::Open { Ok(Vec::new()) } else { self.proposals_never_recorded(file.battle.key) }
    }

    /// Those that were sent, and neither recorded, taken back nor turned down.
    pub(super) fn proposals_never_recorded(&self, battle: BattleKey) -> Result<Vec<(i64, Proposal)>, Refusal> {
        let mut proposals = self.proposals(battle)?;
        proposals.retain(|(_, proposal)| proposal.standing == ProposalStanding::Sent);
        if !proposals.is_empty() {
            let recorded = self.campaign.journal.slips::<Slip>(Some(self.number(battle)?))?;
            // A change of mission may have taken its ending off a proposal before it was confirmed.
            let bare = |slip: &Slip| Slip { ending: None, ..slip.clone() };
            let recorded: Vec<Slip> = recorded.iter().filter(|row| !row.undone).map(|row| bare(&row.slip)).collect();
            proposals.retain(|(_, proposal)| !recorded.contains(&bare(&proposal.slip)));
        }
        Ok(proposals)
    }

    /// The recorded slip with the note and photographs of a proposal that was not taken, if it lacks them.
    pub fn recorded_with_keepsakes(&self, file: &BattleFile, proposal: &Proposal) -> Result<Option<Slip>, Refusal> {
        let recorded = self.recorded_slip(file)?.filter(|_| file.has_result());
        Ok(recorded.and_then(|recorded| recorded.with_keepsakes_of(&proposal.slip)))
    }

    /// Each that awaits the referee: its battle's number, and where it stands.
    pub fn proposals_awaiting(&self) -> Result<Vec<(u32, String)>, Refusal> {
        let mut awaiting = Vec::new();
        for battle in self.campaign.play.open_battles() {
            for (_, proposal) in
                self.proposals(battle.key)?.iter().filter(|(_, sent)| sent.standing == ProposalStanding::Sent)
            {
                let file = self.battle(Some(self.number(battle.key)?))?;
                awaiting.push((file.number, self.proposal_in_words(&file, proposal)));
            }
        }
        Ok(awaiting)
    }

    /// One that still awaits the referee.
    pub fn awaiting_proposal(&self, file: &BattleFile, id: i64) -> Result<Proposal, Refusal> {
        let found = self.proposals(file.battle.key)?.into_iter().find(|(latest, _)| *latest == id);
        found.map(|(_, proposal)| proposal).filter(|proposal| proposal.standing == ProposalStanding::Sent).ok_or_else(
            || {
                Refusal::new(
                    "That proposed result has since been replaced, taken back or turned down, so nothing was done.",
                )
                .hint("Look at what is proposed now.")
            },
        )
    }

    /// A proposal's ending, if the battle has since been given a mission without it.
    fn lapsed_ending<'p>(&self, file: &BattleFile, proposal: &'p Proposal) -> Option<&'p str> {
        let is_lapsed = |name: &&str| self.endings(file).is_ok_and(|all| all.iter().all(|ending| ending.name != *name));
        proposal.slip.ending.as_deref().filter(is_lapsed)
    }

    /// Where a proposal stands, in a sentence or two.
    pub fn proposal_in_words(&self, file: &BattleFile, proposal: &Proposal) -> String {
        let setup = self.setup();
        let sender = setup.who(proposal.power);
        let other = opponent(file, proposal);
        let verdict = match proposal.slip.report.outcome {
            Some(_) => format!("that it was {}", self.verdict(&file.battle, &proposal.slip.report)),
            None => "that the dice decide it".to_owned(),
        };
        let reply = match &proposal.reply {
            Some(Reply::Agreed) => format!(" {}.", setup.who(other).does("agree")),
            Some(Reply::Disputed(why)) => format!(" {} it: “{why}”", setup.who(other).does("dispute")),
            None if self.is_played(other) && file.fate == Fate::Open => {
                format!(" {} not yet replied.", setup.who(other).does("have"))
            }
            None => String::new(),
        };
        let reply = format!(" {}", words::capitalised(reply.trim()));
        if let Some(protest) = self.protest(file, proposal) {
            return format!("{protest}{} The referee has yet to answer it.", reply.trim_end());
        }
        let proposed = proposal.slip.report.outcome;
        let is_borne_out = matches!(&file.fate, Fate::Decided { result, .. } if Some(result.outcome) == proposed);
        words::capitalised(&match &proposal.standing {
            ProposalStanding::Sent if is_borne_out => {
                format!("{sender} had also proposed {verdict}, but another slip was entered.{}", reply.trim_end())
            }
            ProposalStanding::Sent if file.fate != Fate::Open => {
                format!("{sender} had proposed {verdict}, which was not taken.{}", reply.trim_end())
            }
            ProposalStanding::Sent => {
                let lapsed = self.lapsed_ending(file, proposal).map(|ending| {
                    format!(" The mission has since been changed, so the ending “{ending}” will not be recorded.")
                });
                let rival = self.against_its_rival(file, proposal).unwrap_or_default();
                format!(
                    "{} {verdict}.{rival}{}{}",
                    sender.does("propose"),
                    reply.trim_end(),
                    lapsed.unwrap_or_default()
                )
            }
            ProposalStanding::Withdrawn => format!("{} back the result that was proposed.", sender.does("take")),
            ProposalStanding::TurnedDown(why) => {
                format!("The referee has turned down {} result: “{why}”", sender.possessive())
            }
        })
    }
}

fn opponent(file: &BattleFile, proposal: &Proposal) -> PowerId {
    let powers = file.battle.key.powers;
    if powers.attacker == proposal.power { powers.defender } else { powers.attacker }
}
