//! The players' own troop types, each of which counts as one of ours.

use std::collections::HashMap;
use std::ops::Range;

use crate::model::notation::{self, ArmyList, Item, singular};
use crate::model::{Duty, Period, Refusal, Setup, Troop, name, words};

/// Letters that no army list has, one for each type.
const PLACEHOLDERS: std::ops::RangeInclusive<char> = '\u{20000}'..='\u{2a6df}';

/// The words that army lists are read by: a period's, and the players' own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnTroops {
    period: &'static Period,
    types: Vec<OwnTroop>,
    /// By the form in which two spellings are equal.
    places: HashMap<String, usize>,
    most_words: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct OwnTroop {
    name: String,
    counts_as: Troop,
    /// What the army-list reader is shown in its place: a word that means nothing, and what it counts as.
    placeholder: String,
}

impl Default for OwnTroops {
    fn default() -> Self {
        Self::within(Period::ancient())
    }
}

impl OwnTroops {
    const MOST: usize = 500;
    const MOST_WORDS: usize = 8;

    /// None yet, beside the classes of a period.
    pub fn within(period: &'static Period) -> Self {
        Self { period, types: Vec::new(), places: HashMap::new(), most_words: 0 }
    }

    /// The period whose classes they count as.
    pub fn period(&self) -> &'static Period {
        self.period
    }

    /// With those of a scenario that has been checked.
    #[must_use]
    pub fn and_those_of(mut self, setup: &Setup) -> Self {
        setup.troops.iter().for_each(|(name, &counts_as)| _ = self.add(name, counts_as));
        self
    }

    /// Each one's name, and what it counts as.
    pub fn types(&self) -> impl Iterator<Item = (&str, Troop)> {
        self.types.iter().map(|own| (own.name.as_str(), own.counts_as))
    }

    /// Those that a text names.
    pub fn used_in(&self, text: &str) -> impl Iterator<Item = (&str, Troop)> {
        self.mentions(text).into_iter().map(|(_, own)| (own.name.as_str(), own.counts_as))
    }

    /// The names of troop types that a strange one may be a slip for.
    pub(super) fn near(&self, stranger: &str) -> Vec<String> {
        let spellings = self.period().classes().flat_map(Troop::spellings).filter(|spelling| spelling.len() > 3);
        let own = self.types().map(|(name, _)| name);
        let names = own.chain(spellings.map(|spelling| -> &str { spelling }));
        name::nearest(stranger, names).into_iter().map(str::to_owned).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.places.contains_key(&singular(name))
    }

    /// The first name in an army list that is counted as troops are, but is no type of the player's or of ours.
    pub fn stranger<'a>(&self, list: &'a str) -> Option<&'a str> {
        list.split([',', ';', '\n']).map(str::trim).find_map(|item| {
            let name = name::counted(item).1;
            let bare = name.split('(').next().unwrap_or_default().trim();
            let is_words = !bare.is_empty() && bare.chars().all(|c| c.is_alphabetic() || " -'’".contains(c));
            let mut trial = self.clone();
            let is_only_fault = name != item
                && is_words
                && self.read_list(item).is_err()
                && trial.add(bare, self.period().usual(Duty::Line)).and_then(|()| trial.read_list(item)).is_ok();
            is_only_fault.then_some(bare)
        })
    }

    /// Each word of two meanings in a list that cannot be read: where it ends, the word, and what it may mean.
    pub fn doubts<'a>(&self, list: &'a str) -> Vec<(usize, &'a str, &'static [Troop])> {
        let mut doubts = Vec::new();
        let mut start = 0;
        for item in list.split([',', ';', '\n']) {
            let doubt = |span: Range<usize>| (start + span.end, &item[span.clone()], self.period.meanings(&item[span]));
            let doubtful: Vec<_> = words_of(item).map(doubt).filter(|(.., meanings)| !meanings.is_empty()).collect();
            if !doubtful.is_empty() && self.read_list(item).is_err() {
                doubts.extend(doubtful);
            }
            start += item.len() + 1;
        }
        doubts
    }

    /// The list with a code after the word that ends there.
    pub fn settled(list: &str, end: usize, meaning: Troop) -> String {
        format!("{} ({}){}", &list[..end], meaning.code(), &list[end..])
    }

    pub fn add(&mut self, name: &str, counts_as: Troop) -> Result<(), Refusal> {
        let length = words_of(name).count();
        let quoted = words::quoted(name);
        let letter = PLACEHOLDERS.take(Self::MOST).nth(self.types.len());
        let cause = match letter {
            None => format!("There are more troop types than the limit of {}.", Self::MOST),
            Some(_) if !name.contains(char::is_alphabetic) || length > Self::MOST_WORDS => {
                format!("{quoted} cannot be a troop type, whose name is from 1 to {} words.", Self::MOST_WORDS)
            }
            Some(_) if self.has(name) => format!("{quoted} is given twice."),
            Some(letter) => {
                let placeholder = format!("{letter} {}", self.period.bearers_name(counts_as));
                self.places.insert(singular(name), self.types.len());
                self.types.push(OwnTroop { name: name.to_owned(), counts_as, placeholder });
                self.most_words = self.most_words.max(length);
                return Ok(());
            }
        };
        Err(Refusal::new(cause))
    }

    /// One of these types or one of ours, by its whole name.
    pub fn troop(&self, typed: &str) -> Result<Troop, Refusal> {
        self.places.get(&singular(typed)).map_or_else(|| self.period().find(typed), |&at| Ok(self.types[at].counts_as))
    }

    /// What the first of the types that a unit's name speaks of counts as.
    pub fn named_in(&self, name: &str) -> Option<Troop> {
        self.used_in(name).next().map(|(_, counts_as)| counts_as)
    }

    /// An army list in any notation, in which these types keep their names.
    pub fn read_list(&self, text: &str) -> Result<ArmyList, Refusal> {
        let mut substituted = String::new();
        let mut done = 0;
        for (span, own) in self.mentions(text) {
            substituted.extend([&text[done..span.start], " ", &own.placeholder]);
            done = span.end;
        }
        let list = notation::read_in(self.period(), &(substituted + &text[done..]))
            .map_err(|refusal| self.with_hint(refusal))?;
        Ok(ArmyList {
            items: list.items.into_iter().map(|item| self.restored(item)).collect::<Result<_, _>>()?,
            passed_over: list.passed_over.iter().map(|line| self.with_own_names(line)).collect(),
        })
    }

    fn restored(&self, item: Item) -> Result<Item, Refusal> {
        let Some(name) = &item.name else { return Ok(item) };
        let own = self.types.iter().find(|own| name.contains(&own.placeholder) && own.counts_as == item.troop);
        let rest = own.and_then(|own| {
            notation::read_in(self.period(), &format!("1 x {}", name.replace(&own.placeholder, ""))).ok()
        });
        let name = self.with_own_names(name);
        match rest.map(|rest| rest.items[0].troop).filter(|&other| other != item.troop) {
            None => Ok(Item { name: Some(name), ..item }),
            Some(other) => {
                let cause = format!("{} could be {} or {}.", words::quoted(&name), item.troop.words(), other.words());
                Err(Refusal::new(cause).hint("Give it a line of its own under “troops”."))
            }
        }
    }

    fn with_hint(&self, Refusal { cause, hint, .. }: Refusal) -> Refusal {
        let own = (!self.types.is_empty()).then(|| "Types of your own go under “troops”.".to_owned());
        let hint = hint.into_iter().chain(own).reduce(|hint, own| format!("{hint} {own}"));
        Refusal { cause: self.with_own_names(&cause), hint, action: None }
    }

    fn with_own_names(&self, text: &str) -> String {
        self.types.iter().fold(text.to_owned(), |text, own| text.replace(&own.placeholder, &own.name))
    }

    /// Where a text names these types. The longest name wins.
    fn mentions(&self, text: &str) -> Vec<(Range<usize>, &OwnTroop)> {
        if self.types.is_empty() {
            return Vec::new();
        }
        let words: Vec<Range<usize>> = words_of(text).take(notation::LIMIT as usize).collect();
        let mut mentions = Vec::new();
        let mut rest = &words[..];
        while let Some(first) = rest.first() {
            let found = (1..=self.most_words.min(rest.len())).rev().find_map(|length| {
                let span = first.start..rest[length - 1].end;
                Some((length, (span.clone(), &self.types[*self.places.get(&singular(&text[span]))?])))
            });
            rest = &rest[found.as_ref().map_or(1, |(length, _)| *length)..];
            mentions.extend(found.map(|(_, mention)| mention));
        }
        mentions
    }
}

/// Runs of letters and digits, less a count that is joined to the front of one, as in `4xRiflemen`.
fn words_of(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(move |word| {
        let end = word.as_ptr().addr() - text.as_ptr().addr() + word.len();
        end - name::counted(word).1.len()..end
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_doubtful_words_of_items_that_cannot_be_read_are_asked_about() {
        let troops = OwnTroops::default();
        let doubts = troops.doubts("2 chariots, 4 horse (Cv);3 javelinmen");
        assert_eq!(
            Vec::from_iter(doubts.iter().map(|&(end, word, _)| (end, word))),
            [(10, "chariots"), (37, "javelinmen")]
        );
        assert_eq!(troops.doubts(&"horse ".repeat(5000)).len(), 5000);
    }
}
