//! What the last command did with the results that a correction had kept.

use crate::campaign::store::SavedState;
use crate::campaign::{Fate, Slip, Span, View};
use crate::engine::Answer;
use crate::model::{BattleKey, Refusal};

impl View<'_> {
    /// A sentence or two on each game that it has put back on the record, or left off for good.
    pub(super) fn news_of_kept_games(&self) -> Result<Vec<String>, Refusal> {
        let campaign = self.campaign;
        let Some(previous) = campaign.head.previous.filter(|_| !campaign.head.is_a_replay()) else {
            return Ok(Vec::new());
        };
        let Some(correction) = self.last_correction()? else { return Ok(Vec::new()) };
        let before: SavedState = campaign.journal.saved_state(previous)?;
        let mut news = Vec::new();
        for (key, given) in before.answers.iter().filter(|(key, _)| campaign.play.position.answers.get(key).is_none()) {
            let is_a_game = matches!(&given.answer, Answer::Result(report) if report.outcome.is_some());
            let Some(battle) = BattleKey::read(self.setup(), key).filter(|_| is_a_game) else { continue };
            let number = self.number(battle)?;
            let slip = campaign.journal.slips::<Slip>(Some(number))?.into_iter().rfind(|row| !row.undone);
            if let Some(row) = slip.filter(|row| row.command <= Some(correction.id)) {
                news.push(self.fate_of_kept_game(number, battle, &row.slip)?);
            }
        }
        Ok(news)
    }

    fn fate_of_kept_game(&self, number: u32, key: BattleKey, slip: &Slip) -> Result<String, Refusal> {
        let battle = format!("Battle {number}, {},", self.title_of(key));
        let file = self.battles(&Span::Numbers(number..=number))?.pop();
        Ok(match file.as_ref().map(|file| (file, &file.fate)) {
            Some((file, Fate::Decided { .. } | Fate::Waiting)) => {
                let stands =
                    format!("{battle} has come about again, and its result from before the correction stands.");
                [stands].into_iter().chain(self.misfits(file, slip)).collect::<Vec<_>>().join(" ")
            }
            Some((_, Fate::Open)) => {
                format!("{battle} is now between other armies, so its earlier result is set aside.")
            }
            _ => format!("{battle} no longer takes place, so its result is set aside."),
        })
    }
}
