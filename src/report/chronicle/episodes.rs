//! The news that a chronicle tells, each item with the battle or conquest that it leads to or follows from.

use super::of_turn;
use crate::campaign::{Annal, Annals, BattleFile, Fate};
use crate::engine::Weight;
use crate::extras;
use crate::model::RegionId;

#[derive(Clone, Copy)]
pub struct Episode<'a> {
    pub event: &'a Annal,
    /// The event whose chapter it shares. It may be itself.
    pub main_event: &'a Annal,
}

pub fn all<'a>(annals: &'a Annals, battles: &[BattleFile]) -> Vec<Episode<'a>> {
    let is_told = |event: &&Annal| event.is_news() && !is_for_the_reports(event, of_turn(battles, event.story.turn));
    let news: Vec<&Annal> = annals.events.iter().filter(is_told).collect();
    news.chunk_by(|one, next| one.story.turn == next.story.turn).flat_map(in_one_turn).collect()
}

/// The making and unmaking of a battle that was cancelled, and units' grades after one that no player fought.
fn is_for_the_reports(event: &Annal, battles: &[BattleFile]) -> bool {
    let story = &event.story;
    battles.iter().any(|file| {
        let is_its_own = story.battle == Some(file.number);
        match &file.fate {
            Fate::Cancelled(why) => story.text == *why || is_its_own && story.text == file.why,
            _ => is_its_own && !file.was_played() && extras::is_of_grades(&story.rule),
        }
    })
}

fn in_one_turn<'a>(news: &[&'a Annal]) -> Vec<Episode<'a>> {
    let episode =
        |at: usize| Some(Episode { event: news[at], main_event: main_event(&news[..at], news[at], &news[at + 1..])? });
    (0..news.len()).filter_map(episode).collect()
}

/// None if the event is too slight to be told.
fn main_event<'a>(earlier: &[&'a Annal], event: &'a Annal, later: &[&'a Annal]) -> Option<&'a Annal> {
    if event.story.follows_a_card() {
        let is_drawn = |it: &&Annal| it.story.rule == event.story.rule && !it.story.follows_a_card();
        return earlier.iter().copied().rfind(is_drawn).or(Some(event));
    }
    if is_a_deed(event) || event.story.is_an_extras() {
        return Some(event);
    }
    if let Some(at) = its_tidings(earlier, event) {
        let since = [&earlier[at + 1..], &[event], later].concat();
        return main_event(&earlier[..at], earlier[at], &since);
    }
    if event.story.is_from_outside() {
        let effect = later.first().filter(|next| !next.transfers.is_empty() && next.story.battle.is_none());
        let battle =
            || later.iter().find(|it| it.story.battle.is_some() && it.story.text.starts_with(&event.story.text));
        return Some(battle().or(effect).filter(|_| event.story.is_tidings()).unwrap_or(&event));
    }
    let mut before = earlier.iter().rev().copied();
    if event.is_placeless() {
        let is_slight = opens_the_turn(earlier, event, later);
        return before.find(|deed| follows_from(event, deed)).or((!is_slight).then_some(event));
    }
    let deed = later.iter().copied().chain(before).find(|deed| is_at_its_scene(event, deed));
    deed.or((!is_an_idle_march(event)).then_some(event))
}

/// The place of the news that has just been given of a dated event, if this is no more than one of its effects.
fn its_tidings(earlier: &[&Annal], event: &Annal) -> Option<usize> {
    let is_an_effect = |it: &Annal| it.story.is_from_outside() && !it.story.is_tidings();
    let at = earlier.iter().rposition(|it| !is_an_effect(it)).filter(|_| is_an_effect(event))?;
    let named = &earlier[at].mentions.powers;
    let is_its_own = named.is_empty() || named.iter().any(|power| event.mentions.powers.contains(power));
    (earlier[at].story.is_tidings() && is_its_own).then_some(at)
}

fn is_a_deed(event: &Annal) -> bool {
    event.story.battle.is_some() || !event.transfers.is_empty()
}

/// As a realm's fall follows from the loss of its last land.
fn follows_from(event: &Annal, deed: &Annal) -> bool {
    let is_great = is_a_deed(deed) || deed.story.weight == Weight::Headline && !deed.is_placeless();
    is_great && matches!(&event.mentions.powers[..], [power] if deed.involved.contains(power))
}

fn is_at_its_scene(event: &Annal, deed: &Annal) -> bool {
    let is_named = |region: RegionId| event.mentions.regions.contains(&region);
    let mut scenes =
        deed.story.battle_key.map(|key| key.region).into_iter().chain(deed.transfers.iter().map(|it| it.region));
    scenes.any(is_named) && event.mentions.powers.first().is_some_and(|power| deed.involved.contains(power))
}

/// Such as who moves first.
fn opens_the_turn(earlier: &[&Annal], event: &Annal, later: &[&Annal]) -> bool {
    let is_first = earlier.iter().all(|it| it.story.is_an_extras() || it.story.is_from_outside());
    let is_slight = event.story.weight < Weight::Headline && !event.mentions.names_an_actor();
    is_first && is_slight && later.iter().any(|it| !it.is_placeless())
}

/// One that concerns no other power.
fn is_an_idle_march(event: &Annal) -> bool {
    event.story.weight < Weight::Headline && !event.mentions.armies.is_empty() && event.involved.len() < 2
}
