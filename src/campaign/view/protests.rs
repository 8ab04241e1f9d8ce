//! Where two slips for one battle differ, and the players' slips that contradict a recorded result.

use crate::campaign::{BattleFile, Fate, GeneralsFate, Proposal, ProposalStanding, Slip, Span, View};
use crate::model::{Refusal, Side, words};

impl View<'_> {
    /// Each that the referee has yet to answer: its battle's number, and what it says.
    pub fn protests(&self) -> Result<Vec<(u32, String)>, Refusal> {
        let journal = &self.campaign.journal;
        let mut protests = Vec::new();
        for key in journal.battles_with_proposals()? {
            let Some(number) = journal.known_battle(&key)? else { continue };
            let Some(file) = self.battles(&Span::Numbers(number..=number))?.pop() else { continue };
            for (_, proposal) in self.proposals_not_taken(&file)? {
                protests.extend(self.protest(&file, &proposal).map(|protest| (number, protest)));
            }
        }
        Ok(protests)
    }

    /// A sentence, if a slip that was not taken has another winner than the result, or other losses.
    pub fn protest(&self, file: &BattleFile, proposal: &Proposal) -> Option<String> {
        let is_unanswered = file.has_result() && proposal.standing == ProposalStanding::Sent;
        let mut recorded = is_unanswered.then(|| self.recorded_slip(file).ok())???;
        if let Fate::Decided { result, .. } = &file.fate {
            recorded.report.outcome = Some(result.outcome);
        }
        let slip = &proposal.slip;
        let verdict = self.verdict(&file.battle, &slip.report);
        let sides =
            Side::BOTH.into_iter().filter(|&side| !is_unticked(slip, side) && losses_differ(slip, &recorded, side));
        let losses = words::list(sides.map(|side| self.whose_in(file, side)));
        let says = match slip.report.outcome? {
            outcome if Some(outcome) != recorded.report.outcome => format!("says that it was {verdict}"),
            _ if losses.is_empty() => return None,
            _ => format!("differs on {losses} losses"),
        };
        let sender = self.setup().who(proposal.power).possessive();
        Some(words::capitalised(&format!("{sender} slip contradicts the result: it {says}.")))
    }

    /// A sentence on where a proposal differs from the other side's, if that awaits the referee too.
    pub(super) fn against_its_rival(&self, file: &BattleFile, proposal: &Proposal) -> Option<String> {
        let mut both = self.proposals(file.battle.key).ok()?.into_iter().map(|(_, proposal)| proposal);
        let rival = both.find(|other| other.power != proposal.power && other.standing == ProposalStanding::Sent)?;
        let whose = self.setup().who(rival.power).possessive();
        Some(match &self.differences(file, &proposal.slip, &rival.slip)[..] {
            [] => format!(" It gives the same result as {whose} slip."),
            points => format!(" It differs from {whose} slip on {}.", words::list(points)),
        })
    }

    fn differences(&self, file: &BattleFile, one: &Slip, other: &Slip) -> Vec<String> {
        let of_a_side = |side| {
            let whose = self.whose_in(file, side);
            [
                (losses_differ(one, other, side), format!("{whose} losses")),
                (GeneralsFate::on(one, side) != GeneralsFate::on(other, side), format!("{whose} general")),
            ]
        };
        let of_the_game = [
            (one.report.outcome != other.report.outcome, "who won"),
            (one.ending != other.ending, "how it ended"),
            (one.report.score != other.report.score, "the score"),
            (one.report.distinguished != other.report.distinguished, "the unit that distinguished itself"),
        ];
        let of_the_game = of_the_game.into_iter().map(|(differs, point)| (differs, point.to_owned()));
        let points = of_the_game.chain(Side::BOTH.into_iter().flat_map(of_a_side));
        points.filter_map(|(differs, point)| differs.then_some(point)).collect()
    }

    fn whose_in(&self, file: &BattleFile, side: Side) -> String {
        self.setup().who(file.battle.key.powers[side]).possessive()
    }
}

/// A slip that is sent only for its note or photographs has no ticks.
fn is_unticked(slip: &Slip, side: Side) -> bool {
    match &slip.table_ticks[side] {
        Some(ticks) => ticks.is_empty(),
        None => slip.report.lost[side].as_ref().is_some_and(Vec::is_empty),
    }
}

/// As far as both say.
fn losses_differ(one: &Slip, other: &Slip, side: Side) -> bool {
    let units = |slip: &Slip| {
        let mut names = slip.report.lost[side].clone()?;
        names.sort();
        Some(names)
    };
    let ticks = |slip: &Slip| slip.table_ticks[side].clone();
    differ(units(one), units(other))
        || differ(ticks(one), ticks(other))
        || differ(one.report.left[side], other.report.left[side])
}

fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.zip(other).is_some_and(|(one, other)| one != other)
}
