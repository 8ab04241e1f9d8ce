//! A chapter's events, date by date.

use serde::Serialize;

use super::deeds::Fight;
use super::{of_turn, phrases};
use crate::campaign::{Annal, BattleFile};
use crate::engine::Weight;
use crate::model::{Refusal, Setup, words};
use crate::report::document::Press;
use crate::report::events::is_result;
use crate::report::narrative::{self, Narrator, Passages};
use crate::report::threads::{Threads, Told};

#[derive(Serialize)]
pub struct Entry {
    pub date: String,
    pub passages: Passages,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// A turn at a time, as the reports do.
    InFull,
    /// A year at a time, with only the great news. A battle that no player fought has one sentence.
    InBrief,
}

pub fn entries(
    press: &mut Press,
    events: &[&Annal],
    battles: &[BattleFile],
    length: Length,
) -> Result<Vec<Entry>, Refusal> {
    let calendar = &press.campaign.setup().calendar;
    let mut narrator = Narrator::default();
    let mut entries: Vec<Entry> = Vec::new();
    for events in events.chunk_by(|one, next| one.story.turn == next.story.turn) {
        let turn = events[0].story.turn;
        let battles = of_turn(battles, turn);
        if length == Length::InFull {
            let told = Threads::of(events.iter().copied()).in_order();
            entries.push(Entry { date: calendar.span(turn), passages: narrator.passages(press, &told, battles)? });
            continue;
        }
        let great: Vec<&Annal> = events.iter().copied().filter(|event| is_kept(press, event, battles)).collect();
        if !great.is_empty() {
            let date = if calendar.date(turn).season.is_some() { calendar.year_of(turn) } else { calendar.span(turn) };
            let same_year = entries.pop_if(|entry| entry.date == date);
            let mut entry = same_year.unwrap_or(Entry { date, passages: Passages::default() });
            tell_in_brief(press, &mut narrator, &great, battles, &mut entry.passages)?;
            entries.push(entry);
        }
    }
    Ok(entries)
}

fn is_kept(press: &Press, event: &Annal, battles: &[BattleFile]) -> bool {
    let story = &event.story;
    let file = battles.iter().find(|file| story.battle == Some(file.number));
    let is_a_players = file.and_then(Fight::of).is_some_and(Fight::is_a_players);
    story.weight == Weight::Headline
        || story.is_from_outside()
        || !event.transfers.is_empty()
        || is_a_players
        || file.is_some_and(|file| is_result(press.campaign.setup(), event, file))
}

/// Of one turn, whose first sentence gives its season.
fn tell_in_brief(
    press: &mut Press,
    narrator: &mut Narrator,
    events: &[&Annal],
    battles: &[BattleFile],
    passages: &mut Passages,
) -> Result<(), Refusal> {
    let campaign = press.campaign;
    let mut season = campaign.setup().calendar.date(events[0].story.turn).season;
    let told = Threads::of(events.iter().copied()).in_order();
    let runs: Vec<&[Told]> = narrative::runs(&told).collect();
    for alike in runs.chunk_by(|one, next| are_alike(campaign.setup(), one[0].event, next[0].event)) {
        let run = alike[0];
        let text = match narrative::decided_in(press, run, battles).and_then(Fight::of) {
            Some(fight) if fight.is_a_players() => {
                passages.add(narrator.account(press, run, fight.file)?);
                continue;
            }
            Some(fight) => {
                let others = run.iter().filter(|told| !is_result(campaign.setup(), told.event, fight.file));
                let aftermath = others.map(|told| Some(told.event.story.text.clone()));
                phrases::sentences([Some(phrases::battle(campaign, fight))].into_iter().chain(aftermath))
            }
            None if alike.len() > 1 => conquests(campaign.setup(), alike),
            None => narrator.tell_all(run),
        };
        match season.take() {
            Some(season) => passages.write(&format!("In {}, {}", season.name(), words::continued(&text)), true),
            None => passages.write(&text, true),
        }
    }
    Ok(())
}

/// Whether the two are conquests by one power from one other, in words that differ only in the verb and the region.
fn are_alike(setup: &Setup, one: &Annal, other: &Annal) -> bool {
    let mould = |event: &'_ Annal| {
        let [transfer] = event.transfers[..] else { return None };
        let (opening, close) = event.story.text.split_once(setup.region(transfer.region))?;
        let (victor, _verb) = opening.trim_end().rsplit_once(' ')?;
        let is_plain = event.story.battle.is_none() && !opening.contains(',') && !close.contains(',');
        is_plain.then(|| (victor.to_owned(), close.to_owned()))
    };
    mould(one).is_some_and(|it| Some(it) == mould(other))
}

/// "Rome takes Illyria and Epirus from Macedon."
fn conquests(setup: &Setup, alike: &[&[Told]]) -> String {
    let region = |run: &&[Told]| run[0].event.transfers[0].region;
    alike[0][0].event.story.text.replacen(setup.region(region(&alike[0])), &setup.regions(alike.iter().map(region)), 1)
}
