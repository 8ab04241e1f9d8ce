//! A change in the making, and running it on. Dropping it changes nothing.

use super::kept_games::KeptGame;
use crate::campaign::store::journal::Command;
use crate::campaign::store::{Charter, Desk, Operation};
use crate::engine::{Answer, Giver, Play, PlayMode};
use crate::model::Turn;
use crate::opponent::answer_as_expert;

pub(in crate::campaign) struct Draft {
    pub play: Play,
    pub desk: Desk,
    pub charter: Charter,
    /// The command that it carries on from.
    pub base: Command,
    pub operation: Option<Operation>,
    pub kept_games: Vec<KeptGame>,
}

impl Draft {
    /// Plays on until a person is needed, obeying written orders and letting the expert think.
    pub fn go_on(&mut self) {
        self.go_on_until(0, Turn::MAX);
    }

    /// Before `attended_from` nobody is needed; at `halt_at` play stops in any case.
    pub fn go_on_until(&mut self, attended_from: Turn, halt_at: Turn) {
        if attended_from > 0 {
            self.put_back_kept_games();
        }
        loop {
            self.resume(attended_from, halt_at);
            let turn = self.play.now.board().turn;
            if turn >= self.desk.edit_due() {
                let (_, edit) = self.desk.deferred.remove(0);
                self.edit_again(&edit);
            } else if !self.enter_kept_games() && !self.answer_for_the_absent(turn < attended_from) {
                return self.forget_lost_armies();
            }
        }
    }

    /// Replays the open step and goes as far as the answers reach, without giving any new one.
    pub fn resume(&mut self, attended_from: Turn, halt_at: Turn) {
        let watched = self.round().watched(attended_from);
        let halt_at = halt_at.min(self.desk.edit_due());
        self.play.go_on(PlayMode { attended_from, halt_at, watched: &watched, ..PlayMode::of(&self.desk.seating) });
    }

    fn answer_for_the_absent(&mut self, is_unattended: bool) -> bool {
        if self.obey_orders(is_unattended) || answer_as_expert(&mut self.play, &self.desk.seating, is_unattended) {
            return true;
        }
        if !is_unattended {
            return self.roll_as_instructed();
        }
        let unanswered = self.play.question().map(|question| (question.key.clone(), question.subject.clone()));
        unanswered.is_some_and(|(key, subject)| {
            self.desk.lapse_refused_orders(&subject);
            self.play.position.answers.give(key, Answer::Advised, Giver::Computer);
            true
        })
    }
}
