//! Correcting a past result: a new line of history, which keeps every later answer that still fits.

mod facts;
mod replay;
mod review;
mod script;

pub use review::Amendment;

use self::replay::Replay;
use self::review::Before;
use super::draft::Draft;
use crate::campaign::store::journal::{Command, SlipKind};
use crate::campaign::{BattleFile, Campaign, Fate, ResultEntry, Slip, Span, Viewer};
use crate::model::{Action, Refusal, Turn};

/// How the summary of a correction begins.
const SUMMARY: &str = "the correction of battle";

impl Command {
    /// Whether it is a correction that played history again, as that of a note does not.
    pub(in crate::campaign) fn is_a_replay(&self) -> bool {
        self.summary.starts_with(SUMMARY) && self.parent != self.previous
    }
}

impl Campaign {
    /// Puts a slip in place of a battle's, if `approves` of what the viewer is told that it would change. Gives that,
    /// and whether it was done.
    pub fn amend_slip(
        &mut self,
        viewer: Viewer,
        number: u32,
        slip: &Slip,
        approves: impl FnOnce(&Amendment) -> bool,
    ) -> Result<(Amendment, bool), Refusal> {
        self.amend_with(viewer, number, |_, _, _| Ok(slip.clone()), approves)
    }

    /// The same, for an entry that is written over the slip as it was recorded.
    pub fn amend(
        &mut self,
        viewer: Viewer,
        number: u32,
        entry: &ResultEntry,
        approves: impl FnOnce(&Amendment) -> bool,
    ) -> Result<(Amendment, bool), Refusal> {
        self.amend_with(viewer, number, |campaign, file, old| campaign.slip_from(file, entry, old), approves)
    }

    // Rule referee: correcting a past result.
    fn amend_with(
        &mut self,
        viewer: Viewer,
        number: u32,
        correct: impl FnOnce(&Self, &BattleFile, Slip) -> Result<Slip, Refusal>,
        approves: impl FnOnce(&Amendment) -> bool,
    ) -> Result<(Amendment, bool), Refusal> {
        let file = self.referee().battle(Some(number))?;
        let old = self.referee().recorded_slip(&file)?.filter(|_| file.fate != Fate::Open);
        let old = old.ok_or_else(|| no_result(&file))?;
        let before = Before::of(self.view(viewer), file.clone(), old.clone())?;
        self.try_out(
            |campaign| campaign.correct(&file, &old, &correct(campaign, &file, old.clone())?),
            |amended, decisions_lost| {
                let amendment = before.review(amended.view(viewer), decisions_lost)?;
                let is_approved = approves(&amendment);
                Ok((amendment, is_approved))
            },
        )
    }

    /// Gives the new head, and people's decisions that no longer fit.
    fn correct(&self, file: &BattleFile, old: &Slip, new: &Slip) -> Result<(Draft, Vec<String>), Refusal> {
        let view = self.referee();
        view.plain_slip_form(&file.battle).check(new)?;
        let summary = format!("{SUMMARY} {} ({})", file.number, view.verdict(&file.battle, &new.report));
        let report = new.for_the_rules();
        // A note or a photograph is nothing to the rules, so history need not be played again.
        if report == old.for_the_rules() {
            self.complete_slips(&Span::Numbers(file.number..=file.number))?;
            self.journal.add_slip(file.number, SlipKind::Correction, new)?;
            let mut draft = self.draft();
            draft.resume(0, Turn::MAX);
            draft.store(&self.journal, summary, Some(self.head.id), self.event_count())?;
            return Ok((draft, Vec::new()));
        }
        self.complete_slips(&Span::Turns(file.battle.key.turn..=Turn::MAX))?;
        let script = self.script(file, &report)?;
        self.journal.add_slip(file.number, SlipKind::Correction, new)?;
        Replay::run(self, script, summary)
    }

    /// Writes on these battles' slips what the rules asked for afterwards, so that a new history cannot lose it.
    fn complete_slips(&self, span: &Span) -> Result<(), Refusal> {
        let view = self.referee();
        for file in view.battles(span)? {
            let Some(slip) = view.slip_in_force(file.number)? else { continue };
            if let Some(completed) =
                view.recorded_slip(&file)?.filter(|completed| *completed != slip && file.fate != Fate::Open)
            {
                self.journal.add_slip(file.number, SlipKind::Completion, &completed)?;
            }
        }
        Ok(())
    }
}

fn no_result(file: &BattleFile) -> Refusal {
    let refusal = Refusal::new(format!("Battle {} has no result to correct.", file.number));
    if file.fate == Fate::Open { refusal.action(Action::EnterResult) } else { refusal }
}
