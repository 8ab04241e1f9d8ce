//! Correcting a past result: a new line of history, which keeps every later answer that still fits.

use indexmap::IndexMap;

use super::draft::{Deed, Draft};
use super::journal::Command;
use super::storing::Rest;
use super::{BattleFile, Campaign, Charter, Desk, Edit, Fate, ResultEntry, Span, Standing};
use crate::engine::{Answer, Answers, Given, Giver, Report};
use crate::model::{Decided, Refusal, Turn, words};

/// What a correction changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Amendment {
    /// Battles fought on the table that no longer take place.
    pub voided: Vec<String>,
    /// Those in turns that play has yet to reach again. Their results stand if they come about.
    pub in_doubt: Vec<String>,
    /// People's answers that no longer fit, or that no question now comes for.
    pub set_aside: Vec<String>,
    /// How the present differs.
    pub changes: Vec<String>,
}

impl Amendment {
    /// Whether an evening's game could be lost by it.
    pub fn is_costly(&self) -> bool {
        !self.voided.is_empty() || !self.in_doubt.is_empty()
    }
}

impl Campaign {
    /// Corrects a result, if `approves` of what that would change. Gives that, and whether it was done.
    pub fn amend(
        &mut self,
        number: u32,
        entry: &ResultEntry,
        approves: impl FnOnce(&Amendment) -> bool,
    ) -> Result<(Amendment, bool), Refusal> {
        let file = self.battle(Some(number))?;
        let since = Span::Turns(file.battle.key.turn..=Turn::MAX);
        let (before, battles) = (self.present()?, self.battles(&since)?);
        self.try_out(
            |campaign| campaign.replay_with(&file, entry),
            |amended, set_aside| {
                let mut amendment =
                    Amendment { set_aside, changes: differences(&before, &amended.present()?), ..Amendment::default() };
                amended.list_lost_games(&battles, &amended.battles(&since)?, amended.board().turn, &mut amendment);
                let is_approved = approves(&amendment);
                Ok((amendment, is_approved))
            },
        )
    }

    fn replay_with(&self, file: &BattleFile, entry: &ResultEntry) -> Result<(Draft, Vec<String>), Refusal> {
        let (key, turn) = (file.battle.key.spelt(self.setup()), file.battle.key.turn);
        let mut line = self.journal.line()?;
        // The last command to end before the result was given.
        let mut start = line.iter().rposition(|command| command.turn < turn).unwrap_or(0);
        let mut old = None;
        while let Some(command) = line.get(start + 1).filter(|_| old.is_none()) {
            old = self.answers_of(command)?.0.swap_remove(&key);
            start += usize::from(old.is_none());
        }
        let old = old.filter(|_| file.fate != Fate::Open).ok_or_else(|| {
            Refusal::new(format!("Battle {} has no result to correct.", file.number))
                .hint("An open battle takes `anabasis result`.")
        })?;
        let report = self.keep_photos(self.read_result(file, entry)?, entry)?;
        let summary = format!("the correction of battle {} ({})", file.number, self.verdict(&file.battle, &report));
        let later = line.split_off(start + 1);
        self.journal.back_up_daily()?;
        let (_, mut draft) = Draft::after(&self.journal, line.swap_remove(start))?;
        // What orders came to is among the answers, so they must not be obeyed a second time.
        let deferred = draft.desk.deferred.clone();
        draft.desk = Desk { deferred: deferred.clone(), ..Desk::new(draft.desk.seating) };
        draft.resume(0, Turn::MAX);
        let mut replay = Replay {
            campaign: self,
            draft,
            corrected: (key, corrected(old, report)),
            by_people: IndexMap::new(),
            deferred,
        };
        later.iter().try_for_each(|command| replay.repeat(command))?;
        replay.finish(summary)
    }

    /// Every answer that a command used or left waiting, and what else it left.
    fn answers_of(&self, command: &Command) -> Result<(IndexMap<String, Given>, Rest), Refusal> {
        let rest: Rest = self.journal.rest(command.id)?;
        let used = self.journal.answers::<IndexMap<String, Given>>(command.id)?.into_iter().flatten();
        let answers = used.chain(rest.answers.iter().map(|(key, given)| (key.clone(), given.clone())));
        Ok((answers.filter(|(_, given)| given.by != Giver::Chance).collect(), rest))
    }

    /// The present as facts by name, to be compared.
    fn present(&self) -> Result<IndexMap<String, String>, Refusal> {
        let (setup, status) = (self.setup(), self.status()?);
        let when = (
            "The campaign is in".to_owned(),
            if status.finished { "its end".to_owned() } else { setup.calendar.span(status.turn) },
        );
        let holder =
            |region| self.board().holder(region).map_or("nobody".to_owned(), |power| setup.who(power).to_string());
        let regions = setup.map.regions.each().map(|(id, region)| (format!("{} is held by", region.name), holder(id)));
        let gold = |power: &Standing| (format!("The gold of {} is", setup.who(power.id)), power.treasury.to_string());
        let armies = status.armies.iter().map(|army| {
            (format!("{} ({}) is", army.name, army.power), format!("in {} with {} points", army.region, army.points))
        });
        Ok(std::iter::once(when).chain(regions).chain(status.powers.iter().map(gold)).chain(armies).collect())
    }

    fn list_lost_games(&self, before: &[BattleFile], after: &[BattleFile], turn: Turn, amendment: &mut Amendment) {
        for file in before {
            let was_fought = matches!(&file.fate, Fate::Decided { result, .. } if result.decided == Decided::Fought)
                || file.fate == Fate::Waiting;
            let fate = after.iter().find(|again| again.number == file.number).map(|again| &again.fate);
            let list = match fate {
                _ if !was_fought => continue,
                Some(Fate::Decided { .. } | Fate::Waiting) => continue,
                None if file.battle.key.turn >= turn => &mut amendment.in_doubt,
                _ => &mut amendment.voided,
            };
            let key = file.battle.key;
            let sides = words::list(key.powers.iter().map(|&power| self.setup().who(power)));
            list.push(format!(
                "Battle {}, the {} between {sides}, {}",
                file.number,
                key.title(self.setup()),
                self.setup().calendar.span(key.turn)
            ));
        }
    }
}

/// The new result keeps the old one's note and photographs, unless it has its own.
fn corrected(old: Given, mut report: Report) -> Given {
    if let Answer::Result(old) = old.answer {
        report.note = report.note.or(old.note);
        report.photos = if report.photos.is_empty() { old.photos } else { report.photos };
    }
    Given { answer: Answer::Result(Box::new(report)), by: Giver::Person, ..old }
}

fn differences(before: &IndexMap<String, String>, after: &IndexMap<String, String>) -> Vec<String> {
    let changed =
        after.iter().filter(|(fact, value)| before.get(*fact) != Some(value)).map(|(fact, value)| {
            match before.get(fact) {
                Some(was) => format!("{fact} {value}, not {was}."),
                None => format!("{fact} {value}."),
            }
        });
    changed.chain(before.keys().filter(|fact| !after.contains_key(*fact)).map(|fact| format!("{fact} gone."))).collect()
}

struct Replay<'a> {
    campaign: &'a Campaign,
    draft: Draft,
    corrected: (String, Given),
    /// The decisions that people typed, until a question takes them.
    by_people: IndexMap<String, Answer>,
    /// Every edit that an earlier correction put off.
    deferred: Vec<(Turn, Edit)>,
}

impl Replay<'_> {
    fn repeat(&mut self, command: &Command) -> Result<(), Refusal> {
        let (answers, rest) = self.campaign.answers_of(command)?;
        if command.charter != self.draft.base.charter {
            self.checkpoint()?;
            let charter: Charter = self.campaign.journal.charter(command.charter)?;
            self.draft.take_charter(charter, command.charter)?;
        }
        self.draft.desk.seating = rest.desk.seating;
        for edit in rest.desk.deferred {
            if !self.deferred.contains(&edit) {
                self.deferred.push(edit.clone());
                self.draft.desk.deferred.push(edit);
            }
        }
        let turn = self.draft.play.now.board().turn;
        let attended_from = match rest.deed {
            Some(Deed::Run(turns)) if turns.contains(&turn) => turns.end,
            Some(Deed::Edit(due, edit)) if due > turn => {
                self.draft.desk.deferred.push((due, edit));
                0
            }
            Some(Deed::Edit(due, edit)) => {
                self.checkpoint()?;
                self.draft.edit_again(&edit);
                self.draft.deed = Some(Deed::Edit(due, edit));
                0
            }
            _ => 0,
        };
        if attended_from > 0 {
            self.checkpoint()?;
            self.draft.deed = Some(Deed::Run(turn..attended_from));
        }
        self.give(answers, turn);
        self.draft.go_on_until(
            attended_from,
            if command.previous.is_none() && attended_from > 0 { attended_from } else { Turn::MAX },
        );
        if self.draft.deed.is_some() { self.checkpoint() } else { Ok(()) }
    }

    fn give(&mut self, answers: IndexMap<String, Given>, turn: Turn) {
        for (key, given) in answers {
            let is_decision = given.by == Giver::Person && !matches!(given.answer, Answer::Result(_));
            if is_decision {
                self.by_people.insert(key.clone(), given.answer.clone());
            }
            if Answers::turn_of(&key) >= turn {
                let given = if key == self.corrected.0 { self.corrected.1.clone() } else { given };
                self.draft.play.position.answers.restore(key, given);
            }
        }
    }

    fn forget_used(&mut self) {
        self.draft.play.used.iter().for_each(|(_, key, _)| _ = self.by_people.shift_remove(key));
    }

    /// Ends a command that is never the head, so that a later correction finds each deed in its place.
    fn checkpoint(&mut self) -> Result<(), Refusal> {
        self.forget_used();
        Ok(self.draft.store(&self.campaign.journal, String::new(), None, 0)?)
    }

    fn finish(mut self, summary: String) -> Result<(Draft, Vec<String>), Refusal> {
        let deferred = std::mem::take(&mut self.draft.desk.deferred);
        self.draft.desk = Desk { deferred, ..self.campaign.desk.clone() };
        self.draft.go_on();
        self.forget_used();
        let misfit =
            self.draft.play.question().filter(|question| question.misfit.is_some()).map(|question| &question.key);
        let lost = self
            .by_people
            .iter()
            .filter(|(key, _)| self.draft.play.position.answers.get(key).is_none() || Some(*key) == misfit);
        let set_aside = lost.map(|(key, answer)| described(key, answer)).collect();
        self.draft.store(&self.campaign.journal, summary, Some(self.campaign.head.id), u32::MAX)?;
        Ok((self.draft, set_aside))
    }
}

/// A key is its turn, topic, subject and count.
fn described(key: &str, answer: &Answer) -> String {
    let said = if let Answer::Names(names) = answer { words::list(names) } else { answer.text().to_owned() };
    let subject = key.split('|').nth(2).unwrap_or_default().replace('/', ", ");
    format!("Turn {}, {subject}: {}", Answers::turn_of(key), words::quoted(&said))
}
