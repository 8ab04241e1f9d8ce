//! A turn's news in sections: a theatre at a time, the greatest first.

use std::cmp::Reverse;

use indexmap::IndexSet;

use super::events::{headline, is_result, last_word, most_common};
use super::threads::{Threads, Told};
use crate::campaign::{Annal, BattleFile, Fate};
use crate::engine::Weight;
use crate::model::{Decided, RegionId, Setup, words};

/// How many regions a heading names, and how many powers the line beneath it.
const REGIONS_NAMED: usize = 3;
const POWERS_NAMED: usize = 4;

pub struct Theatre<'a> {
    /// Empty for a line that opens the turn.
    pub title: String,
    /// "Rome and Carthage".
    pub powers: String,
    /// Where its events happen.
    pub regions: Vec<RegionId>,
    pub told: Vec<Told<'a>>,
}

/// What makes one event greater than another, in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Greatness {
    is_played: bool,
    is_a_conquest: bool,
    is_a_result: bool,
    is_a_headline: bool,
    is_the_rules_own: bool,
}

pub struct News<'a> {
    pub setup: &'a Setup,
    pub battles: &'a [BattleFile],
    /// One turn's.
    pub events: Vec<&'a Annal>,
    /// Whether the campaign ends in it.
    pub is_last: bool,
}

impl<'a> News<'a> {
    pub fn theatres(&self) -> Vec<Theatre<'a>> {
        let end = self.last_word().map_or(u32::MAX, |word| word.story.id);
        let is_of_the_end =
            |event: &&Annal| event.story.id == end || event.story.id > end && event.story.battle.is_none();
        let (ending, events): (Vec<_>, Vec<_>) = self.events.iter().copied().partition(is_of_the_end);
        let mut groups = Threads::of(events).theatres(&self.setup.map);
        let opening = (groups.len() > 1 && is_a_passing_remark(&groups[0])).then(|| groups.remove(0));
        groups.sort_by_cached_key(|group| Reverse(self.greatness_of_all(group)));
        let (courts, placed): (Vec<_>, Vec<_>) = groups.into_iter().partition(|it| it.iter().all(is_placeless));
        let (great, lesser): (Vec<_>, Vec<_>) = placed.into_iter().partition(|it| it.iter().any(is_great));
        let mut theatres: Vec<Theatre> = great.into_iter().map(|group| self.theatre(group)).collect();
        theatres.extend(section("Courts and councils", courts.concat()));
        theatres.sort_by_cached_key(|theatre| Reverse(self.greatness_of_all(&theatre.told)));
        theatres.extend(section(if theatres.is_empty() { "What happened" } else { "Elsewhere" }, lesser.concat()));
        theatres.extend(section("The end", Threads::of(ending).in_order()));
        opening.and_then(|told| section("", told)).into_iter().chain(theatres).collect()
    }

    /// How the campaign ends, or else the greatest event of the first theatre.
    pub fn headline(&self, theatres: &[Theatre]) -> Option<String> {
        let first = theatres.iter().find(|theatre| !theatre.title.is_empty())?;
        let greatest = first.told.iter().map(|told| told.event).rev().max_by_key(|event| self.greatness(event));
        self.last_word().or(greatest).map(headline)
    }

    fn last_word(&self) -> Option<&'a Annal> {
        last_word(self.events.iter().copied()).filter(|_| self.is_last)
    }

    fn greatness(&self, event: &Annal) -> Greatness {
        let story = &event.story;
        let decided = self.battles.iter().find(|file| is_result(self.setup, event, file)).and_then(decided);
        Greatness {
            is_played: decided == Some(Decided::Fought),
            is_a_conquest: event.transfers.iter().any(|it| it.from.is_some() || story.weight == Weight::Headline),
            is_a_result: decided.is_some(),
            is_a_headline: story.weight == Weight::Headline,
            is_the_rules_own: !story.is_an_extras(),
        }
    }

    fn greatness_of_all(&self, group: &[Told]) -> (Greatness, usize) {
        let greatest = group.iter().map(|told| self.greatness(told.event)).max().unwrap_or_default();
        (greatest, group.iter().filter(|told| is_great(told)).count())
    }

    /// It is named for all its scenes, beginning with those of its greatest events; or for its powers, if it is vast.
    fn theatre(&self, told: Vec<Told<'a>>) -> Theatre<'a> {
        let mut great: Vec<&Annal> = told.iter().filter(|told| is_great(told)).map(|told| told.event).collect();
        great.sort_by_cached_key(|event| Reverse(self.greatness(event)));
        let scenes = || great.iter().filter_map(|event| scene_of(event));
        let regions = regions(&told);
        let named: IndexSet<RegionId> = scenes().take(1).chain(most_common(scenes())).chain(regions.clone()).collect();
        let places =
            some_of(named.into_iter().map(|region| self.setup.region(region).to_owned()), REGIONS_NAMED, "beyond");
        let foremost = most_common(great.iter().flat_map(|event| &event.mentions.powers).copied());
        let all = most_common(told.iter().flat_map(|told| &told.event.mentions.powers).copied());
        let powers: IndexSet<_> = foremost.into_iter().chain(all).collect();
        let powers = some_of(powers.iter().map(|&power| self.setup.who(power).to_string()), POWERS_NAMED, "others");
        let powers = words::capitalised(&powers);
        match great[0].transfers.len() > REGIONS_NAMED {
            true => Theatre { title: powers, powers: String::new(), regions, told },
            false => Theatre { title: places, powers, regions, told },
        }
    }
}

fn decided(file: &BattleFile) -> Option<Decided> {
    if let Fate::Decided { result, .. } = &file.fate { Some(result.decided) } else { None }
}

fn section<'a>(title: &str, told: Vec<Told<'a>>) -> Option<Theatre<'a>> {
    (!told.is_empty()).then(|| Theatre {
        title: title.to_owned(),
        powers: String::new(),
        regions: regions(&told),
        told,
    })
}

fn regions(told: &[Told]) -> Vec<RegionId> {
    most_common(told.iter().filter_map(|told| scene_of(told.event)))
}

/// Such as who moves first.
fn is_a_passing_remark(group: &[Told]) -> bool {
    matches!(group, [only] if is_placeless(only) && !is_great(only) && !only.event.story.is_an_extras())
}

fn is_placeless(told: &Told) -> bool {
    told.event.is_placeless()
}

fn is_great(told: &Told) -> bool {
    told.event.story.weight == Weight::Headline || told.event.story.battle.is_some()
}

/// An army's march ends in the last region that is named.
fn scene_of(event: &Annal) -> Option<RegionId> {
    let of_battle = event.story.battle_key.map(|key| key.region);
    let named = if event.mentions.armies.is_empty() { <[_]>::first } else { <[_]>::last };
    of_battle.or(event.transfers.first().map(|it| it.region)).or(named(&event.mentions.regions).copied())
}

/// "A, B and C", or with more than one too many, "A, B and others".
fn some_of(names: impl Iterator<Item = String>, most: usize, rest: &str) -> String {
    let mut names: Vec<String> = names.collect();
    if names.len() > most + 1 {
        names.splice(most.., [rest.to_owned()]);
    }
    words::list(names)
}
