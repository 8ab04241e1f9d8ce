//! Which wars and reigns have chapters, and which chapter tells each event.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use super::deeds::{self, Deed};
use super::episodes::{self, Episode};
use super::wars::War;
use crate::campaign::{Annal, Annals, BattleFile, Reign, View};
use crate::model::{PowerId, RegionId, Turn};
use crate::report::events::most_common;

const MOST_WARS: usize = 12;
const MOST_REIGNS: usize = 5;
/// The greatest wars have chapters however small they are. Any other needs this much interest.
const FIRST_WARS: usize = 3;
const INTERESTING: usize = 6;
/// What a war gains in interest if a power falls in it, and if that is one that could have won the campaign.
const A_FALL: usize = 3;
const A_GREAT_FALL: usize = 20;

#[derive(Clone, Copy)]
pub enum Theme<'a> {
    War(&'a War<'a>),
    Reign(&'a Reign),
}

/// What a chapter is to tell.
pub struct ChapterPlan<'a> {
    pub theme: Theme<'a>,
    pub first: Turn,
    pub last: Turn,
    pub deeds: Vec<Deed<'a>>,
    pub events: Vec<&'a Annal>,
}

pub struct Contents<'a> {
    /// In the order in which they begin.
    pub chapters: Vec<ChapterPlan<'a>>,
    pub lesser_wars: Vec<&'a War<'a>>,
    /// The events that are in no chapter.
    pub rest: Vec<&'a Annal>,
}

impl<'a> Contents<'a> {
    pub fn of(
        campaign: View,
        annals: &'a Annals,
        deeds: &[Deed<'a>],
        wars: &'a [War<'a>],
        reigns: &'a [Reign],
    ) -> Self {
        let merit = |war: &&War| {
            let fallen =
                war.fallen(annals).filter(|_| war.risen(annals).is_none() && deeds::fights(&war.deeds).count() > 0);
            let fall = fallen.map_or(0, |power| if campaign.can_win(power) { A_GREAT_FALL } else { A_FALL });
            deeds::interest(&war.fighting(campaign.setup(), annals)) + fall
        };
        let great = wars.iter().filter(|war| merit(war) >= INTERESTING).count();
        let mut ranked = most_varied(wars.iter().collect(), merit, |war| war.pair());
        let mut lesser_wars = ranked.split_off(great.clamp(FIRST_WARS, MOST_WARS).min(ranked.len()));
        lesser_wars.sort_by_key(|war| war.first);
        let mut chapters: Vec<ChapterPlan> = great_reigns(annals, deeds, reigns, campaign.board().turn);
        chapters.extend(ranked.into_iter().map(|war| ChapterPlan::of_war(war, war.fighting(campaign.setup(), annals))));
        chapters.sort_by_key(|plan| (plan.first, plan.last));
        Self { chapters, lesser_wars, rest: Vec::new() }
    }

    /// With the news shared out among its chapters.
    pub fn with_news(mut self, annals: &'a Annals, wars: &[War], battles: &[BattleFile]) -> Self {
        let episodes = episodes::all(annals, battles);
        for of_one_turn in episodes.chunk_by(|one, next| one.event.story.turn == next.event.story.turn) {
            let waged: Vec<&War> = wars.iter().filter(|war| war.covers(of_one_turn[0].event.story.turn)).collect();
            for &Episode { event, main_event } in of_one_turn {
                match self.chapter_for(annals, wars, &waged, main_event) {
                    Some(at) => self.chapters[at].events.push(event),
                    None => self.rest.push(event),
                }
            }
        }
        self
    }

    /// That of its own war; or else of a reign that it belongs to; or else wherever its power's only war is told.
    /// Where only two powers ever fight, what they do between wars goes with the latest.
    /// `waged` are the wars of the event's turn.
    fn chapter_for(&self, annals: &Annals, wars: &[War], waged: &[&War], event: &Annal) -> Option<usize> {
        let turn = event.story.turn;
        let powers = subjects(event);
        let waged = || waged.iter().copied();
        let of_war = |war: &War| self.chapters.iter().position(|it| it.is_of(war));
        let own = own_war(annals, waged(), event);
        let of_reign = |powers: &[PowerId]| self.chapters.iter().position(|it| it.is_a_reign_over(powers, turn));
        let of_only_war = || {
            let mut candidates = waged().filter(|war| powers.iter().all(|power| war.powers.contains(power)));
            let war = own.or_else(|| candidates.next().filter(|_| candidates.next().is_none()))?;
            of_war(war).or_else(|| of_reign(&war.powers))
        };
        let is_a_duel =
            || wars.iter().all(|war| war.pair() == wars[0].pair() && war.powers.iter().any(|it| powers.contains(it)));
        let of_duel =
            || wars.iter().rfind(|war| war.first <= turn).or(wars.first()).filter(|_| is_a_duel()).and_then(of_war);
        own.and_then(of_war).or_else(|| of_reign(powers)).or_else(of_only_war).or_else(of_duel)
    }
}

/// A man's death is news of his own power, though it names his old rival's.
fn subjects(event: &Annal) -> &[PowerId] {
    let powers = &event.mentions.powers;
    if event.story.is_an_extras() && event.story.battle.is_none() { &powers[..powers.len().min(1)] } else { powers }
}

/// The war between its battle's two sides, or between powers that it concerns, or in which its power has just fallen.
fn own_war<'a>(
    annals: &Annals,
    mut waged: impl Iterator<Item = &'a War<'a>> + Clone,
    event: &Annal,
) -> Option<&'a War<'a>> {
    if let Some(key) = event.story.battle_key {
        return waged.find(|war| war.is_between(&[key.powers.attacker, key.powers.defender]));
    }
    let powers = subjects(event);
    let has_just_fallen =
        |war: &&War| war.last == event.story.turn && war.fallen(annals).is_some_and(|it| powers == [it]);
    let concerns = |war: &&War| war.is_between(&event.involved) && war.powers.iter().any(|it| powers.contains(it));
    waged
        .clone()
        .find(|war| war.is_between(powers))
        .or_else(|| waged.clone().find(concerns))
        .or_else(|| waged.find(has_just_fallen))
}

/// A reign that has one enemy and no other conquest is told well enough by its wars.
fn great_reigns<'a>(annals: &Annals, deeds: &[Deed<'a>], reigns: &'a [Reign], present: Turn) -> Vec<ChapterPlan<'a>> {
    let plan = |(at, reign): (usize, &'a Reign)| {
        let next = reigns[at + 1..].iter().find(|next| next.ruler.power == reign.ruler.power);
        ChapterPlan::of_reign(annals, deeds, reign, next, present)
    };
    let mut plans: Vec<ChapterPlan> = reigns.iter().enumerate().filter_map(plan).collect();
    plans.retain(|plan| deeds::interest(&plan.deeds) >= INTERESTING && plan.is_eventful());
    most_varied(plans, |plan| deeds::interest(&plan.deeds), ChapterPlan::hero).into_iter().take(MOST_REIGNS).collect()
}

/// None unless the log tells of both in one turn.
fn follows_accession(annals: &Annals, deed: Deed, reign: &Reign) -> Option<bool> {
    let events = (deed.turn() == reign.first).then(|| annals.of_turn(reign.first))?;
    let accession = events.iter().find(|event| event.story.text.contains(&reign.accession))?;
    Some(deed.event(annals)? > accession.story.id)
}

/// The best first; but the second of a kind counts half, the third a third, and so on.
fn most_varied<T, K: Hash + Eq>(mut all: Vec<T>, merit: impl Fn(&T) -> usize, kind: impl Fn(&T) -> K) -> Vec<T> {
    all.sort_by_cached_key(|item| Reverse(merit(item)));
    let mut counts = HashMap::<K, usize>::new();
    let mut discounted =
        |item: &T| 100 * merit(item) / *counts.entry(kind(item)).and_modify(|count| *count += 1).or_insert(1);
    let mut ranked: Vec<(usize, T)> = all.into_iter().map(|item| (discounted(&item), item)).collect();
    ranked.sort_by_key(|&(merit, _)| Reverse(merit));
    ranked.into_iter().map(|(_, item)| item).collect()
}

impl<'a> ChapterPlan<'a> {
    fn of_war(war: &'a War<'a>, deeds: Vec<Deed<'a>>) -> Self {
        Self { theme: Theme::War(war), first: war.first, last: war.last, deeds, events: Vec::new() }
    }

    /// A reign ends with its power's last region.
    fn of_reign(
        annals: &Annals,
        deeds: &[Deed<'a>],
        reign: &'a Reign,
        next: Option<&Reign>,
        present: Turn,
    ) -> Option<Self> {
        let power = reign.ruler.power;
        let mut last = reign.last.unwrap_or(present);
        let is_his = |deed: &Deed| (reign.first..=last).contains(&deed.turn()) && deed.involves(power);
        let mut deeds: Vec<Deed> = deeds.iter().copied().filter(is_his).collect();
        deeds.retain(|&deed| {
            follows_accession(annals, deed, reign) != Some(false)
                && next.and_then(|next| follows_accession(annals, deed, next)) != Some(true)
        });
        let latest = deeds.last()?.turn();
        if !annals.after(last).has_land(power) {
            last = latest;
        }
        Some(Self { theme: Theme::Reign(reign), first: reign.first, last, deeds, events: Vec::new() })
    }

    fn is_eventful(&self) -> bool {
        let hero = self.hero();
        let mut foes =
            deeds::fights(&self.deeds).flat_map(|fight| Deed::Battle(fight).powers()).filter(|&it| it != Some(hero));
        foes.next().is_some_and(|first| foes.any(|foe| foe != first))
    }

    /// The power from whose side it is told: a war's victor, or a ruler's own.
    pub fn hero(&self) -> PowerId {
        match self.theme {
            Theme::War(war) => war.powers[usize::from(deeds::verdict(&self.deeds, war.powers[0]) < 0)],
            Theme::Reign(reign) => reign.ruler.power,
        }
    }

    /// Every region that was fought over or changed hands, the most often first.
    pub fn regions(&self) -> Vec<RegionId> {
        let deeds = if let Theme::War(war) = self.theme { &war.deeds } else { &self.deeds };
        most_common(deeds.iter().map(|deed| deed.region()))
    }

    pub fn is_of(&self, war: &War) -> bool {
        matches!(self.theme, Theme::War(own) if std::ptr::addr_eq(own, war))
    }

    fn is_a_reign_over(&self, powers: &[PowerId], turn: Turn) -> bool {
        matches!(self.theme, Theme::Reign(reign) if powers.contains(&reign.ruler.power))
            && (self.first..=self.last).contains(&turn)
    }
}
