//! From journal format 1 to format 2. It reads and writes JSON, and uses none of today's stored types.

mod desk;

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};

use crate::campaign::store::journal::{Command, Journal, Result, SlipKind, Stored};

pub fn step(journal: &Journal) -> Result<()> {
    let charter: Value = journal.charter(journal.head()?.charter)?;
    journal.set_part_format(charter["setup"]["rules"].as_str().unwrap_or_default(), 1)?;
    desk::upgrade(journal, &charter)?;
    add_extras(journal)?;
    gather_slips(journal)
}

/// Those that change no number. They begin with the next turn, so that the open step and the past replay as they were.
fn add_extras(journal: &Journal) -> Result<()> {
    const STORY: &[&str] = &["characters", "service"];
    let next_turn = journal.head()?.turn + 1;
    journal.rewrite(Stored::Charter, |charter| {
        let setup = &mut charter["setup"];
        setup["extras_from"] = next_turn.into();
        for extra in STORY {
            setup["extras"][extra] = json!({});
            setup["house_rules"][extra] = true.into();
        }
    })?;
    STORY.iter().try_for_each(|extra| journal.set_part_format(extra, 1))
}

/// Format 1 kept a note and photographs within a result, among the answers of the command that entered it.
fn gather_slips(journal: &Journal) -> Result<()> {
    let commands = journal.all_commands()?;
    let head = journal.head()?;
    let done: HashSet<i64> = std::iter::successors(Some(&head), |command| commands.get(&command.previous?))
        .map(|command| command.id)
        .collect();
    for command in commands.values() {
        let Some((kind, battle)) = entered_by(command) else { continue };
        let Some(mut report) = report_in(journal, &commands, command, &journal.battle_key(battle)?) else { continue };
        let mut take = |field: &str| report.as_object_mut().and_then(|report| report.remove(field));
        let note = take("note");
        let photos = take("photos").unwrap_or(json!([]));
        journal.add_slip(battle, kind, &json!({ "report": report, "note": note, "photos": photos }))?;
        journal.give_new_slips_to(command.id)?;
        journal.mark_slips(command.id, !done.contains(&command.id))?;
    }
    Ok(())
}

fn entered_by(command: &Command) -> Option<(SlipKind, u32)> {
    let kinds = [("the result of battle ", SlipKind::Result), ("the correction of battle ", SlipKind::Correction)];
    kinds
        .into_iter()
        .find_map(|(start, kind)| Some((kind, command.summary.strip_prefix(start)?.split(' ').next()?.parse().ok()?)))
}

/// A correction was stored as several commands, of which only the last has a `previous`.
fn report_in(journal: &Journal, commands: &BTreeMap<i64, Command>, last: &Command, key: &str) -> Option<Value> {
    let earlier = |command: &&Command| commands.get(&command.parent?).filter(|parent| parent.previous.is_none());
    std::iter::successors(Some(last), earlier).find_map(|command| {
        let mut answers: Vec<Value> = journal.answers(command.id).ok()?;
        answers.push(journal.saved_state::<Value>(command.id).ok()?["answers"].take());
        answers.iter().map(|answers| &answers[key]["answer"]).find(|answer| answer.is_object()).cloned()
    })
}
