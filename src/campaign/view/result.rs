//! What a result must say, and what is said back about it.

use std::collections::BTreeSet;

use crate::campaign::{BattleFile, Fate, View};
use crate::engine::{Form, Inquiry, Question, Report};
use crate::model::{Action, Battle, BattleKey, Refusal, words};

impl View<'_> {
    /// What this campaign's rules need to be told of a battle.
    pub fn form(&self, battle: &Battle) -> Form {
        self.module().about.form.of(battle)
    }

    /// Whether the computer moves either side, so that there is a solo opponent to plan for.
    pub fn has_solo_plan(&self, battle: &Battle) -> bool {
        battle.key.powers.iter().any(|&power| !self.seating().seats[power].played)
    }

    /// A battle by its number, or else the first open one, provided that it still needs a result.
    pub fn undecided(&self, number: Option<u32>) -> Result<BattleFile, Refusal> {
        let file = self.battle(number)?;
        let number = file.number;
        match &file.fate {
            Fate::Open => Ok(file),
            Fate::Waiting => {
                Err(Refusal::new(format!("Battle {number} already has a result, which is waiting its turn."))
                    .action(Action::CorrectResult(number)))
            }
            Fate::Decided { summary, .. } => {
                Err(Refusal::new(format!("Battle {number} already has a result. {summary}"))
                    .action(Action::CorrectResult(number)))
            }
            Fate::Cancelled(why) => {
                Err(Refusal::new(format!("Battle {number} was cancelled. {why}")).action(Action::SeeStatus))
            }
        }
    }

    /// The same, or one that has its result.
    pub fn uncancelled(&self, number: Option<u32>) -> Result<BattleFile, Refusal> {
        let file = self.battle(number)?;
        if file.has_result() { Ok(file) } else { self.undecided(number) }
    }

    /// Says that a battle's result is in, and what it waits for, if anything.
    pub fn receipt(&self, number: u32) -> Result<String, Refusal> {
        let file = self.battle(Some(number))?;
        let after = words::list(self.awaited_by(&file.battle)?.iter().map(|number| format!("battle {number}")));
        let asked_about = self.question().and_then(|question| self.battle_witnessed(question));
        Ok(match file.fate {
            Fate::Waiting if !after.is_empty() => {
                format!("Battle {number} is recorded. It stands unless {after} changes who fights.")
            }
            Fate::Waiting if asked_about == Some(number) => {
                format!("The rules have more to ask about battle {number}.")
            }
            Fate::Waiting if let Some(other) = asked_about => {
                format!("Battle {number} is recorded. First, the rules have more to ask about battle {other}.")
            }
            Fate::Decided { .. }
                if self.campaign.board().battle(file.battle.key).is_some() && self.question().is_none() =>
            {
                format!(
                    "Battle {number} is recorded. What it changes on the map follows once the other open battles are in."
                )
            }
            _ => format!("Battle {number} is recorded."),
        })
    }

    /// The numbers of the battles that keep one provisional. One that has its result stands for those that it waits for.
    pub(super) fn awaited_by(&self, battle: &Battle) -> Result<Vec<u32>, Refusal> {
        let board = self.campaign.board();
        let mut awaited = BTreeSet::new();
        for &key in &battle.after {
            let is_decided = board.battle(key).is_some_and(|earlier| earlier.result.is_some());
            let before = board.battles.iter().take_while(|earlier| is_decided && earlier.key != key);
            let unfought: Vec<BattleKey> = before.filter(|it| it.result.is_none()).map(|it| it.key).collect();
            for key in if unfought.is_empty() { vec![key] } else { unfought } {
                awaited.insert(self.number(key)?);
            }
        }
        Ok(awaited.into_iter().collect())
    }

    /// The number of the battle that a question asks a witness about, if it does.
    pub(super) fn battle_witnessed(&self, question: &Question) -> Option<u32> {
        let (battle, _) = question.subject.rsplit_once('|').filter(|_| question.of_witness)?;
        self.number(BattleKey::read(self.setup(), battle)?).ok()
    }

    /// What the rules will ask about a battle that is fought on the table, besides who won.
    pub fn inquiries(&self, battle: &Battle) -> Vec<Inquiry> {
        self.form(battle).inquiries(self.setup(), battle)
    }

    /// "won by Rome", "drawn" or "diced".
    pub fn verdict(&self, battle: &Battle, report: &Report) -> String {
        super::slip::verdict(self.setup(), battle.key, report.outcome)
    }
}
