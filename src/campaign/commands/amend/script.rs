//! Which of the journal's commands a correction plays again.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use crate::campaign::store::SavedState;
use crate::campaign::store::journal::{Command, SlipKind};
use crate::campaign::{BattleFile, Campaign, Slip};
use crate::engine::{Given, Giver, Report};
use crate::model::{Refusal, Turn};

pub struct Script {
    /// The turn of the battle that is corrected.
    pub turn: Turn,
    /// The last command to end before the battle had a result.
    pub start: Command,
    /// The line of history that it follows from there.
    pub line: Vec<Command>,
    /// If an earlier correction replaced that line, what people have done since.
    pub since: Vec<Since>,
}

pub enum Since {
    Command(Command),
    /// The last command of a correction.
    Correction(Command),
}

type Commands = BTreeMap<i64, Command>;

impl Campaign {
    /// It follows the line of history in which the battle's result was most like this one, so that a correction that
    /// is corrected back brings back all that it displaced.
    pub(super) fn script(&self, file: &BattleFile, report: &Report) -> Result<Script, Refusal> {
        let commands = self.journal.all_commands()?;
        let present = line_to(&commands, self.head.id);
        let mut versions = self.versions(&commands, file.number)?;
        versions.sort_by_key(|(_, old)| (old != report, old.outcome != report.outcome));
        for (head, _) in versions {
            let mut line = line_to(&commands, head);
            // After a correction of an earlier battle, an old line no longer leads on from the present one.
            if let Some(at) = self.last_before_result(file, &line)?.filter(|&at| present.get(at) == line.get(at)) {
                let later = line.split_off(at + 1);
                return Ok(Script {
                    turn: file.battle.key.turn,
                    start: line.swap_remove(at),
                    line: later,
                    since: since(&commands, head, &self.head),
                });
            }
        }
        Err(super::no_result(file))
    }

    /// Each result that the battle has had, with the last command under it. The latest is first.
    fn versions(&self, commands: &Commands, battle: u32) -> Result<Vec<(i64, Report)>, Refusal> {
        let mut versions = Vec::new();
        let mut report = Report::default();
        for row in self.journal.slips::<Slip>(Some(battle))?.into_iter().filter(|row| !row.undone) {
            let Some(command) = row.command.and_then(|command| commands.get(&command)) else {
                report = if row.kind == SlipKind::Completion { row.slip.for_the_rules() } else { report };
                continue;
            };
            let replaced = std::mem::replace(&mut report, row.slip.for_the_rules());
            if row.kind == SlipKind::Correction && stored_as(commands, command).is_none() {
                versions.extend(command.previous.map(|head| (head, replaced)));
            }
        }
        versions.push((self.head.id, report));
        versions.reverse();
        Ok(versions)
    }

    fn last_before_result(&self, file: &BattleFile, line: &[Command]) -> Result<Option<usize>, Refusal> {
        let key = file.battle.key.spelt(self.setup());
        let first = line.iter().rposition(|command| command.turn < file.battle.key.turn).unwrap_or(0);
        for (at, command) in line.iter().enumerate().skip(first + 1) {
            if self.answers_of(command)?.0.contains_key(&key) {
                return Ok(Some(at - 1));
            }
        }
        Ok(None)
    }

    /// Every answer that a command used or left waiting, and what else it left.
    pub(super) fn answers_of(&self, command: &Command) -> Result<(IndexMap<String, Given>, SavedState), Refusal> {
        let saved: SavedState = self.journal.saved_state(command.id)?;
        let mut answers: IndexMap<String, Given> =
            self.journal.answers::<IndexMap<_, _>>(command.id)?.into_iter().flatten().collect();
        let mut waiting: Vec<_> = saved.answers.iter().collect();
        waiting.sort_by_key(|(_, given)| given.order);
        answers.extend(waiting.into_iter().map(|(key, given)| (key.clone(), given.clone())));
        answers.retain(|_, given| given.by != Giver::Chance);
        Ok((answers, saved))
    }
}

fn forebears(commands: &Commands, head: i64) -> impl Iterator<Item = &Command> {
    std::iter::successors(commands.get(&head), |command| commands.get(&command.parent?))
}

fn line_to(commands: &Commands, head: i64) -> Vec<Command> {
    let mut line: Vec<Command> = forebears(commands, head).cloned().collect();
    line.reverse();
    line
}

/// The commands that one of a person's was stored as, the last first. None if it began a new line of history.
fn stored_as<'a>(commands: &'a Commands, last: &Command) -> Option<Vec<&'a Command>> {
    let own: Vec<&Command> =
        forebears(commands, last.id).take_while(|command| Some(command.id) > last.previous).collect();
    (own.last()?.parent == last.previous).then_some(own)
}

/// What people have done, and not undone, between two heads.
fn since(commands: &Commands, earlier: i64, head: &Command) -> Vec<Since> {
    let done = std::iter::successors(Some(head), |command| commands.get(&command.previous?));
    let mut since = Vec::new();
    for command in done.take_while(|command| command.id != earlier) {
        match stored_as(commands, command) {
            Some(own) => since.extend(own.into_iter().cloned().map(Since::Command)),
            None => since.push(Since::Correction(command.clone())),
        }
    }
    since.reverse();
    since
}
