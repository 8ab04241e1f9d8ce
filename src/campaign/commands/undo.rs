//! Stepping back through the journal, and forward again.

use crate::campaign::Campaign;
use crate::model::Refusal;

impl Campaign {
    // Rule referee: each change can be undone, as any other command can.
    /// Takes back the last command and all that followed from it, and says what that was.
    pub fn undo(&mut self) -> Result<String, Refusal> {
        self.move_head(|campaign| {
            let previous = campaign
                .head
                .previous
                .ok_or(Refusal::new("There is nothing to undo: the campaign is at its start."))?;
            campaign.journal.mark_slips(campaign.head.id, true)?;
            Ok((previous, campaign.head.summary.clone()))
        })
    }

    pub fn redo(&mut self) -> Result<String, Refusal> {
        self.move_head(|campaign| {
            let nothing = Refusal::new("There is nothing to redo.")
                .hint("Redo follows an undo, until something else is entered.");
            let undone = campaign.journal.undone_after(campaign.head.id)?.ok_or(nothing)?;
            campaign.journal.mark_slips(undone.id, false)?;
            Ok((undone.id, undone.summary))
        })
    }

    fn move_head(&mut self, to: impl FnOnce(&Self) -> Result<(i64, String), Refusal>) -> Result<String, Refusal> {
        let (draft, summary) = self.transact(|campaign| {
            let (head, summary) = to(campaign)?;
            campaign.journal.move_head(head)?;
            Ok((campaign.paused_after(campaign.journal.head()?)?, summary))
        })?;

        self.adopt(draft);
        Ok(summary)
    }
}
