//! One turn's events sorted into threads, so that each can be told by itself and no effect comes before its cause.
//!
//! Events that run on from one another make a scene, which is never broken up. Of two scenes that have a subject in
//! common, the earlier is taken for a cause of the later.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::campaign::Annal;
use crate::engine::Weight;
use crate::extras;
use crate::model::{Map, RegionId};

type Scene<'a> = Vec<&'a Annal>;

pub struct Threads<'a> {
    /// As they happened.
    scenes: Vec<Scene<'a>>,
    /// For each, the later ones that it may have caused.
    effects: Vec<Vec<usize>>,
}

/// An event in the order of telling.
#[derive(Clone, Copy)]
pub struct Told<'a> {
    pub event: &'a Annal,
    /// Whether it follows from the one that is told before it.
    pub follows: bool,
}

impl<'a> Threads<'a> {
    pub fn of(events: impl IntoIterator<Item = &'a Annal>) -> Self {
        let events: Vec<&Annal> = events.into_iter().collect();
        let unrepeated = (0..events.len()).filter(|&at| !is_repeated(&events[at..])).map(|at| events[at]);
        let scenes: Vec<Scene> =
            unrepeated.collect::<Vec<_>>().chunk_by(|one, next| runs_on(one, next)).map(<[_]>::to_vec).collect();
        let leads_to = |earlier: usize, later: usize| any_pair(&scenes[earlier], &scenes[later], may_cause);
        let effects_of = |at: usize| (at + 1..scenes.len()).filter(|&later| leads_to(at, later)).collect();
        Self { effects: (0..scenes.len()).map(effects_of).collect(), scenes }
    }

    /// All of them, a thread at a time.
    pub fn in_order(&self) -> Vec<Told<'a>> {
        self.ordered((0..self.scenes.len()).collect())
    }

    /// Groups that can be told in any order, each in its own order. Threads on the same front share one.
    pub fn theatres(&self, map: &Map) -> Vec<Vec<Told<'a>>> {
        let count = self.scenes.len();
        let belong_together = |earlier: usize, later: usize| {
            self.effects[earlier].binary_search(&later).is_ok()
                || any_pair(&self.scenes[earlier], &self.scenes[later], |one, other| share_a_front(map, one, other))
        };
        let mut groups: Vec<usize> = (0..count).collect();
        for (earlier, later) in (0..count).flat_map(|at| (at + 1..count).map(move |later| (at, later))) {
            let kept = groups[earlier].min(groups[later]);
            let merged = groups[earlier].max(groups[later]);
            if kept != merged && belong_together(earlier, later) {
                groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
            }
        }
        let members = |group: usize| (0..count).filter(|&at| groups[at] == group).collect();
        (0..count).filter(|&at| groups[at] == at).map(|group| self.ordered(members(group))).collect()
    }

    /// Each scene waits for its causes. Of those that are ready, a battle is told through, and none is begun that
    /// would have to be broken off; otherwise the next is the one that follows from what was told last.
    fn ordered(&self, mut untold: Vec<usize>) -> Vec<Told<'a>> {
        let mut waits = Waits::of(self, &untold);
        let mut told: Vec<Told> = Vec::new();
        loop {
            let under_way = told.last().and_then(|last| last.event.story.battle);
            let urgency = |&at: &usize| {
                let goes_on = under_way.is_some() && self.scenes[at][0].story.battle == under_way;
                (goes_on, !self.battles(at).any(|it| waits.is_held_up(it)), waits.last_cause[at], Reverse(at))
            };
            let ready = untold.iter().copied().filter(|&at| waits.causes[at] == 0);
            let Some(next) = ready.max_by_key(urgency) else { return told };
            for &event in &self.scenes[next] {
                told.push(Told { event, follows: told.last().is_some_and(|last| carries_on(last.event, event)) });
            }
            waits.release(self, next, told.len());
            untold.retain(|&at| at != next);
        }
    }

    fn battles(&self, scene: usize) -> impl Iterator<Item = u32> {
        self.scenes[scene].iter().filter_map(|event| event.story.battle)
    }

    /// The battles of an effect that its cause has no part in.
    fn battles_entered(&self, cause: usize, effect: usize) -> impl Iterator<Item = u32> {
        self.battles(effect).filter(move |&battle| self.battles(cause).all(|own| own != battle))
    }
}

/// What is still to be told before each scene and each battle.
struct Waits {
    causes: Vec<usize>,
    battles: HashMap<u32, usize>,
    /// How many events had been told when each scene's latest cause was.
    last_cause: Vec<usize>,
}

impl Waits {
    fn of(threads: &Threads, members: &[usize]) -> Self {
        let none = vec![0; threads.scenes.len()];
        let mut waits = Self { causes: none.clone(), battles: HashMap::new(), last_cause: none };
        for &cause in members {
            for &effect in &threads.effects[cause] {
                waits.causes[effect] += 1;
                threads.battles_entered(cause, effect).for_each(|it| *waits.battles.entry(it).or_default() += 1);
            }
        }
        waits
    }

    fn release(&mut self, threads: &Threads, cause: usize, told: usize) {
        for &effect in &threads.effects[cause] {
            self.causes[effect] -= 1;
            self.last_cause[effect] = told;
            threads.battles_entered(cause, effect).for_each(|it| *self.battles.entry(it).or_default() -= 1);
        }
    }

    fn is_held_up(&self, battle: u32) -> bool {
        self.battles.get(&battle).is_some_and(|&causes| causes > 0)
    }
}

/// Whether the first of these is a dated event that has no effect but a battle, whose announcement says it again.
fn is_repeated(events: &[&Annal]) -> bool {
    let [first, later @ ..] = events else { return false };
    let has_effects = later.first().is_some_and(|next| next.story.is_from_outside() && !next.story.is_tidings());
    first.story.is_tidings() && !has_effects && later.iter().any(|event| repeats(first, event))
}

fn repeats(tidings: &Annal, event: &Annal) -> bool {
    event.story.battle.is_some() && event.story.text.starts_with(&tidings.story.text)
}

/// Whether an event belongs with the one just before it, as "It was their last province" does.
fn runs_on(previous: &Annal, event: &Annal) -> bool {
    let powers = &event.mentions.powers;
    let names_nobody = previous.story.weight == Weight::Headline && previous.involved.is_empty();
    let stands_alone = event.story.battle.is_some() || !event.transfers.is_empty() || event.mentions.names_an_actor();
    let is_related =
        (event.is_placeless() || !stands_alone) && powers.iter().any(|power| previous.involved.contains(power));
    let leans_on_it = names_nobody || powers.is_empty() || is_related || previous.mentions.overlap(&event.mentions);
    let is_another_battle = previous.story.battle.zip(event.story.battle).is_some_and(|(one, other)| one != other);
    event.story.follows_a_card() || leans_on_it && !is_another_battle && !event.story.is_tidings()
}

/// Whether the two belong in one paragraph. A conquest closes one, but for what is said of it afterwards.
fn carries_on(previous: &Annal, event: &Annal) -> bool {
    runs_on(previous, event) && (previous.transfers.is_empty() || event.is_placeless())
}

fn may_cause(earlier: &Annal, later: &Annal) -> bool {
    let is_of_state = later.mentions.armies.is_empty() && later.story.battle.is_none();
    let names = |power: Option<_>| power.is_some_and(|power| later.mentions.powers.contains(&power));
    earlier.mentions.overlap(&later.mentions)
        || is_of_state && earlier.transfers.iter().any(|it| names(it.from) || names(it.to) && later.is_placeless())
        || is_between_the_same_powers(earlier, later)
        || is_between_the_same_powers(later, earlier)
        || repeats(earlier, later)
        || befalls_its_power(earlier, later)
        || gives_an_edge(earlier, later)
}

/// A power's fortune comes before the battle in which it tells.
fn gives_an_edge(earlier: &Annal, later: &Annal) -> bool {
    let is_its_own = || later.mentions.powers.first().is_some_and(|power| earlier.mentions.powers.contains(power));
    extras::is_of_an_edge(&later.story.rule) && extras::is_of_fortune(&earlier.story.rule) && is_its_own()
}

/// Great news of one power, such as its fall, bears on all that is told of it afterwards.
fn befalls_its_power(earlier: &Annal, later: &Annal) -> bool {
    let is_great = earlier.is_placeless() && earlier.story.weight == Weight::Headline && !earlier.story.is_an_extras();
    is_great && matches!(earlier.mentions.powers[..], [power] if later.mentions.powers.contains(&power))
}

/// A declaration of war or a treaty bears on all that passes between its two powers.
fn is_between_the_same_powers(treaty: &Annal, event: &Annal) -> bool {
    treaty.is_placeless() && treaty.mentions.powers.iter().filter(|power| event.involved.contains(power)).count() >= 2
}

fn share_a_front(map: &Map, one: &Annal, other: &Annal) -> bool {
    let is_near = |&region: &RegionId| map.linked(region).any(|near| other.mentions.regions.contains(&near));
    one.involved.iter().any(|power| other.involved.contains(power)) && one.mentions.regions.iter().any(is_near)
}

fn any_pair(these: &[&Annal], those: &[&Annal], test: impl Fn(&Annal, &Annal) -> bool) -> bool {
    these.iter().any(|one| those.iter().any(|other| test(one, other)))
}
