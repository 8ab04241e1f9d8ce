//! The results of games that a correction has kept for battles that play has yet to reach again.
//!
//! New orders may send other armies to such a battle. So each is held back until its armies are known.

use super::draft::Draft;
use crate::campaign::Campaign;
use crate::campaign::store::battle_as_played;
use crate::engine::{Answer, Given};
use crate::model::{Battle, Refusal};

pub(in crate::campaign) struct KeptGame {
    key: String,
    result: Given,
    played: Battle,
}

impl Campaign {
    pub(super) fn hold_back_kept_games(&self, draft: &mut Draft) -> Result<(), Refusal> {
        for (key, result) in self.play.answers_ahead().filter(|(_, given)| matches!(given.answer, Answer::Result(_))) {
            let Some(number) = self.journal.known_battle(key)? else { continue };
            let Some((played, _)) = battle_as_played(&self.journal, number)? else { continue };
            if self.board().battle(played.key).is_none() {
                draft.play.forget_answers_ahead(|other| other == key);
                draft.kept_games.push(KeptGame { key: key.clone(), result: result.clone(), played });
            }
        }
        draft.kept_games.sort_by_key(|game| game.result.order);
        Ok(())
    }
}

impl Draft {
    /// Gives each open battle its kept result, if the same armies are in it. Says whether any had one.
    pub(super) fn enter_kept_games(&mut self) -> bool {
        let board = self.play.now.board();
        let mut reached: Vec<_> =
            self.kept_games.extract_if(.., |game| board.battle(game.played.key).is_some()).collect();
        reached.retain(|game| board.battle(game.played.key).is_some_and(|now| now.has_the_armies_of(&game.played)));
        let is_any_entered = !reached.is_empty();
        reached.into_iter().for_each(|game| self.play.position.answers.restore(game.key, game.result));
        is_any_entered
    }

    /// Those whose battles may still come wait for another command.
    pub(super) fn put_back_kept_games(&mut self) {
        let board = self.play.now.board();
        let may_come = |game: &KeptGame| {
            board.ending.is_none() && game.played.key.turn >= board.turn && !board.announced.contains(&game.played.key)
        };
        for game in std::mem::take(&mut self.kept_games).into_iter().filter(may_come) {
            self.play.position.answers.restore(game.key, game.result);
        }
    }
}
