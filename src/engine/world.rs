//! What rules see and change.

use super::extras_in_play::Extras;
use super::{DialCard, Rules, Setting, Table, Weight, common};
use crate::model::words::{self, Who};
use crate::model::{Board, Ending, Id, PowerId, Refusal, Rule, Setup, Temperament};

/// What a rule sees and changes. Its parts are borrowed apart, so that a loop over the map can change the board.
pub struct World<'a, R: Rules> {
    /// The scenario.
    pub setup: &'a Setup,
    /// The module's settings and tables.
    pub rules: &'a R,
    /// The state that every module shares.
    pub board: &'a mut Board,
    /// The module's own state.
    pub own: &'a mut R::State,
    /// During a step, if any is on.
    pub(super) extras: Option<&'a mut Extras>,
}

impl<'a, R: Rules> World<'a, R> {
    /// For use outside a step, as in [`Rules::open`].
    pub fn new(setup: &'a Setup, rules: &'a R, board: &'a mut Board, own: &'a mut R::State) -> Self {
        Self { setup, rules, board, own, extras: None }
    }

    /// A power as the subject of a sentence.
    pub fn who(&self, power: PowerId) -> Who<'a> {
        self.setup.who(power)
    }

    /// How the computer leans when it moves this power.
    pub fn temperament(&self, power: PowerId) -> Temperament {
        self.setup.powers[power].temperament
    }

    /// One of several ways to say a thing, so that a report does not repeat itself. It uses no dice.
    pub fn vary<'w>(&self, about: impl Id, ways: &[&'w str]) -> &'w str {
        words::vary(self.board.turn as usize + about.index(), ways)
    }

    /// Whether the campaign ends with this turn.
    pub fn is_last_turn(&self) -> bool {
        self.board.turn >= self.setup.calendar.last_turn
    }

    /// Opens the next turn or, after the last, gives the campaign to the highest score. The step must end here.
    pub fn end_turn(&mut self, table: &mut Table, victory: &Rule) {
        debug_assert!(self.board.battles.is_empty(), "a battle outlives its turn");
        if self.is_last_turn() {
            return self.finish_on_score(table, victory);
        }
        self.board.announced.clear();
        self.board.turn += 1;
    }

    /// Ends the campaign; with no winner it is drawn. The step must end here.
    pub fn finish(&mut self, table: &mut Table, winner: Option<PowerId>, rule: &Rule, text: impl FnOnce() -> String) {
        table.tell_as(Weight::Headline, rule, text);
        table.write(|recorder| recorder.ending = recorder.records.len().checked_sub(1));
        while let Some(battle) = self.board.battles.last() {
            match battle.result {
                Some(_) => _ = self.close_battle(battle.key),
                None => self.cancel_battle(table, battle.key, rule, || "the campaign is over".to_owned()),
            }
        }
        self.board.ending = Some(Ending { winner });
    }

    /// Ends the campaign if one power holds every region, and says whether it did.
    pub fn finish_by_conquest(&mut self, table: &mut Table, rule: &Rule) -> bool {
        let Some(master) = self.board.sole_holder() else { return false };
        let who = self.who(master);
        self.finish(table, Some(master), rule, || {
            format!("{} every {}, and the campaign is won.", who.does("hold"), R::ABOUT.region)
        });
        true
    }

    /// Ends the campaign in favour of the highest score, or drawn if that is shared.
    pub fn finish_on_score(&mut self, table: &mut Table, rule: &Rule) {
        self.score_cities(table);
        let (leaders, score) = self.leaders();
        let setup = self.setup;
        let score = move || words::count(score, R::ABOUT.score_in(setup));
        let winner = if let [winner] = leaders[..] { Some(winner) } else { None };
        self.finish(table, winner, rule, || match winner {
            Some(winner) => format!("The campaign ends, and {} it with {}.", setup.who(winner).does("win"), score()),
            None if leaders.is_empty() => "The campaign ends with no power left to win it.".to_owned(),
            None => {
                let leaders = words::list(leaders.iter().map(|&power| setup.who(power)));
                format!("The campaign ends in a draw between {leaders}, with {} each.", score())
            }
        });
    }

    /// Those with the highest score among the powers that can win, and that score.
    pub fn leaders(&self) -> (Vec<PowerId>, i32) {
        let contenders = self.setup.powers.ids().filter(|&power| self.rules.can_win(self.setup, power));
        let scores: Vec<(PowerId, i32)> = contenders.map(|power| (power, self.score(power))).collect();
        let best = scores.iter().map(|&(_, score)| score).max().unwrap_or(0);
        (scores.into_iter().filter(|&(_, score)| score == best).map(|(power, _)| power).collect(), best)
    }

    // Rule scoring: prestige decides the campaign if the scenario says so.
    /// The module's score, or else prestige if that decides the campaign.
    pub(super) fn score(&self, power: PowerId) -> i32 {
        if self.setup.is_won_by_prestige() { self.board.prestige.of(power) } else { R::score(self, power) }
    }

    pub(super) fn dial_cards(&self) -> Vec<DialCard> {
        R::dials(self).into_iter().map(|dial| dial.card).collect()
    }

    pub(super) fn turn_dial(&mut self, table: &mut Table, setting: Setting) {
        (R::dials(self).swap_remove(setting.dial).turn)(self, table, setting.to);
    }

    /// Goes on from a change that was made outside the rules, unless they cannot.
    pub(super) fn accept_edit(&mut self, table: &mut Table, before: &Board) -> Result<(), Refusal> {
        if !R::ABOUT.keeps_sieges && self.board.sieges.len() > before.sieges.len() {
            return Err(Refusal::new(format!(
                "The {} rules keep no sieges from one turn to the next.",
                R::ABOUT.title
            )));
        }
        R::objection(self, before).map_or(Ok(()), Err)?;
        R::follow_edit(self, table, before);
        self.board.note_cities(self.setup);
        Ok(())
    }

    // Rule opening: powers start with the scenario's gold and armies. The module's `Rules::prepare` has already fitted
    // them to what its rules allow.
    /// Enters the scenario's gold and armies in the ledger.
    pub(super) fn muster_opening(&mut self, table: &mut Table) {
        for (id, power) in self.setup.powers.each() {
            self.board.change_gold(table, id, power.treasury, common::OPENING, || "Opening treasury".to_owned());
        }
        for muster in &self.setup.armies {
            self.board.raise(table, muster.clone(), common::OPENING, || match muster.units.len() {
                0 => "Opening strength".to_owned(),
                units => format!("Opening strength: {} at list price", words::count(units, "unit")),
            });
        }
        self.board.note_cities(self.setup);
    }
}
