//! Taking a battle's result.

use crate::campaign::store::journal::{Command, SlipKind};
use crate::campaign::{BattleFile, Campaign, Photo, ResultEntry, Slip};
use crate::engine::{Answer, Giver};
use crate::model::Refusal;

/// How a result's command is summed up.
const SUMMARY: &str = "the result of battle";

impl Command {
    /// The number of the battle whose result it entered, if it did.
    pub(in crate::campaign) fn battle_entered(&self) -> Option<u32> {
        self.summary.strip_prefix(SUMMARY)?.split_whitespace().next()?.parse().ok()
    }
}

impl Campaign {
    /// Records a filled-in slip.
    pub fn record_slip(&mut self, number: u32, slip: &Slip) -> Result<(), Refusal> {
        self.record_with(Some(number), |_, _| Ok(slip.clone())).map(drop)
    }

    /// Records a result that is given in words, for a battle or else the first open one. Gives the battle's number.
    pub fn record(&mut self, number: Option<u32>, entry: &ResultEntry) -> Result<u32, Refusal> {
        self.record_with(number, |campaign, file| campaign.slip_from(file, entry, Slip::default()))
    }

    /// Keeps a photograph for a slip that is still being filled in, and gives its id.
    pub fn add_photo(&mut self, photo: &Photo) -> Result<i64, Refusal> {
        self.transact(|campaign| Ok(campaign.journal.add_photo(&photo.media_type, &photo.bytes)?))
    }

    // Rule result: one may be entered for any undecided battle, and is kept until the rules ask for it.
    fn record_with(
        &mut self,
        number: Option<u32>,
        slip: impl FnOnce(&Self, &BattleFile) -> Result<Slip, Refusal>,
    ) -> Result<u32, Refusal> {
        let mut recorded = 0;
        self.change(|campaign, draft| {
            let view = campaign.referee();
            let file = view.undecided(number)?;
            let slip = slip(campaign, &file)?;
            view.plain_slip_form(&file.battle).check(&slip)?;
            campaign.journal.add_slip(file.number, SlipKind::Result, &slip)?;
            let key = file.battle.key.spelt(campaign.setup());
            draft.play.position.answers.give(key, Answer::Result(Box::new(slip.for_the_rules())), Giver::Person);
            draft.go_on();
            recorded = file.number;
            Ok(Some(format!("{SUMMARY} {} ({})", file.number, view.verdict(&file.battle, &slip.report))))
        })?;
        Ok(recorded)
    }

    /// Writes an entry on a slip, and keeps its photographs. Call it within a transaction.
    pub(super) fn slip_from(&self, file: &BattleFile, entry: &ResultEntry, slip: Slip) -> Result<Slip, Refusal> {
        let mut slip = self.referee().read_entry(file, entry, slip)?;
        for photo in &entry.photos {
            slip.photos.push(self.journal.add_photo(&photo.media_type, &photo.bytes)?);
        }
        Ok(slip)
    }
}
