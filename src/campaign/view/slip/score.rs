//! What a slip's score counts under the rule set in use.

use super::SlipForm;
use crate::campaign::Slip;
use crate::model::{Outcome, Refusal, Score, Side, words};

impl SlipForm<'_> {
    /// "elements destroyed, not points".
    pub fn score_counts(&self) -> String {
        let game = self.staging.and_then(|(view, file)| view.table_game(file).ok());
        game.map_or_else(|| "units destroyed".to_owned(), |game| game.score_counts())
    }

    pub fn read_score(&self, typed: &str) -> Result<Score, Refusal> {
        typed.parse().map_err(|refusal: Refusal| refusal.hint(self.score_hint()))
    }

    pub(super) fn score_hint(&self) -> String {
        format!(
            "A score counts {}, the winner first: 4-2. Add G for a general killed and C for a camp taken: 4G-1C.",
            self.score_counts()
        )
    }

    /// A count that is past what breaks its army, under a rule set that counts points.
    pub(super) fn score_in_points(&self, slip: &Slip, outcome: Outcome) -> Option<String> {
        let score = slip.report.score?;
        let game = self.table()?.game;
        let query = |side: Side| {
            let army = &game.armies[side];
            let count = score.suffered_by(side, outcome).elements;
            (usize::from(count) > army.most_lost_by_points()?).then(|| {
                format!(
                    "By the score {score}, {} lost {}, though that army breaks at {}. Did you give points? \
                     A score counts {}.",
                    self.who(side),
                    words::count(count, &game.unit),
                    army.breaks_at,
                    game.score_counts()
                )
            })
        };
        Side::BOTH.into_iter().filter(|&side| self.ticked(slip, side).is_none()).find_map(query)
    }
}
