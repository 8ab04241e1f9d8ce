//! The news that a chronicle tells, each item with the battle or conquest that it leads to or follows from.

use crate::campaign::{Annal, Annals, BattleFile, Fate};
use crate::engine::Weight;
use crate::extras;
use crate::model::RegionId;

use super::of_turn;

#[derive(Clone, Copy)]
pub struct Episode<'a> {
    pub event: &'a Annal,
    /// The event whose chapter it shares. It may be itself.
    pub kernel: &'a Annal,
}

pub fn all<'a>(annals: &'a Annals, battles: &[BattleFile]) -> Vec<Episode<'a>> {
    let is_told = |event: &&Annal| event.is_news() && !is_for_the_reports(event, of_turn(battles, event.story.turn));
    let news: Vec<&Annal> = annals.events.iter().filter(is_told).collect();
    news.chunk_by(|one, next| one.story.turn == next.story.turn).flat_map(in_one_turn).collect()
}

/// The making of a battle that was cancelled, and units' grades after one that no player fought.
fn is_for_the_reports(event: &Annal, battles: &[BattleFile]) -> bool {
    let story = &event.story;
    battles.iter().find(|file| story.battle == Some(file.number)).is_some_and(|file| match file.fate {
        Fate::Cancelled(_) => story.text == file.why,
        _ => !file.was_played() && extras::is_of_grades(&story.rule),
    })
}

fn in_one_turn<'a>(news: &[&'a Annal]) -> Vec<Episode<'a>> {
    let mut episodes: Vec<Episode> = Vec::new();
    for (at, &event) in news.iter().enumerate() {
        let later = &news[at + 1..];
        let kernel = if is_a_deed(event) || event.story.is_from_outside() || event.story.is_an_extras() {
            Some(event)
        } else if event.is_placeless() {
            let last = episodes.last().map(|episode| episode.kernel).filter(|last| follows_from(event, last));
            last.or((at > 0 || !opens_the_turn(event, later)).then_some(event))
        } else {
            let next = later.iter().copied().find(|deed| leads_to(event, deed));
            next.or((!is_an_idle_march(event)).then_some(event))
        };
        episodes.extend(kernel.map(|kernel| Episode { event, kernel }));
    }
    episodes
}

fn is_a_deed(event: &Annal) -> bool {
    event.story.battle.is_some() || !event.transfers.is_empty()
}

/// As a realm's fall follows from the loss of its last land.
fn follows_from(event: &Annal, deed: &Annal) -> bool {
    is_a_deed(deed) && matches!(&event.mentions.powers[..], [power] if deed.involved.contains(power))
}

fn leads_to(event: &Annal, deed: &Annal) -> bool {
    let is_its_scene = |region: RegionId| event.mentions.regions.contains(&region);
    let mut scenes =
        deed.story.battle_key.map(|key| key.region).into_iter().chain(deed.transfers.iter().map(|it| it.region));
    scenes.any(is_its_scene) && event.mentions.powers.first().is_some_and(|power| deed.involved.contains(power))
}

/// Such as who moves first.
fn opens_the_turn(event: &Annal, later: &[&Annal]) -> bool {
    let is_slight = event.story.weight < Weight::Headline && !event.mentions.names_an_actor();
    is_slight && later.iter().any(|it| !it.is_placeless())
}

/// One that concerns no other power.
fn is_an_idle_march(event: &Annal) -> bool {
    event.story.weight < Weight::Headline && !event.mentions.armies.is_empty() && event.involved.len() < 2
}
