//! What the turn report and the chronicle both ask of a campaign's events.

use indexmap::IndexMap;

use crate::campaign::{Annal, BattleFile, Fate};
use crate::engine::Weight;
use crate::model::{Setup, words};

/// In letters.
const LONGEST_HEADLINE: usize = 140;

/// The event that says how a campaign ended, among those of its last turn.
pub fn last_word<'a>(mut events: impl DoubleEndedIterator<Item = &'a Annal>) -> Option<&'a Annal> {
    events.rfind(|event| event.story.weight == Weight::Headline && !event.story.is_an_extras())
}

/// Its first sentence or, if that is long, its first clause.
pub fn headline(event: &Annal) -> String {
    let (sentence, _) = words::first_sentence(&event.story.text);
    let clause = sentence.split_once(", and ").filter(|_| sentence.len() > LONGEST_HEADLINE);
    words::clipped(clause.map_or(sentence, |(first, _)| first), LONGEST_HEADLINE)
}

pub fn is_result(setup: &Setup, event: &Annal, file: &BattleFile) -> bool {
    event.story.battle == Some(file.number)
        && matches!(&file.fate, Fate::Decided { summary, .. } if setup.terms.say(summary) == event.story.text)
}

/// Each once, the most common first, and otherwise in the order given.
pub fn most_common<T: std::hash::Hash + Eq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut counts = IndexMap::<T, usize>::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_default() += 1);
    counts.sort_by(|_, one, _, other| other.cmp(one));
    counts.into_keys().collect()
}
