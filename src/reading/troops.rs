//! The players' own troop types, each of which counts as one of ours.

use std::collections::HashMap;
use std::ops::Range;

use crate::model::notation::{self, Item, singular};
use crate::model::{Refusal, Troop, name, words};

/// Letters that no army list has, one for each type.
const STAND_INS: std::ops::RangeInclusive<char> = '\u{20000}'..='\u{2a6df}';

#[derive(Debug, Default)]
pub struct OwnTroops {
    types: Vec<OwnTroop>,
    /// By the form in which two spellings are equal.
    places: HashMap<String, usize>,
    most_words: usize,
}

#[derive(Debug)]
struct OwnTroop {
    name: String,
    counts_as: Troop,
    /// What the army-list reader is shown in its place: a word that means nothing, and what it counts as.
    disguise: String,
}

impl OwnTroops {
    const MOST: usize = 500;
    const MOST_WORDS: usize = 8;

    pub fn add(&mut self, name: &str, counts_as: Troop) -> Result<(), Refusal> {
        let (length, quoted) = (words_of(name).count(), words::quoted(name));
        let stand_in = STAND_INS.take(Self::MOST).nth(self.types.len());
        let cause = match stand_in {
            None => format!("There are more troop types than the limit of {}.", Self::MOST),
            Some(_) if !name.contains(char::is_alphabetic) || length > Self::MOST_WORDS => {
                format!("{quoted} cannot be a troop type, whose name is from 1 to {} words.", Self::MOST_WORDS)
            }
            Some(_) if self.places.contains_key(&singular(name)) => format!("{quoted} is given twice."),
            Some(stand_in) => {
                let disguise = format!("{stand_in} {}", counts_as.words());
                self.places.insert(singular(name), self.types.len());
                self.types.push(OwnTroop { name: name.to_owned(), counts_as, disguise });
                self.most_words = self.most_words.max(length);
                return Ok(());
            }
        };
        Err(Refusal::new(cause))
    }

    /// One of these types or one of ours, by its whole name.
    pub fn troop(&self, typed: &str) -> Result<Troop, Refusal> {
        self.places.get(&singular(typed)).map_or_else(|| typed.parse(), |&at| Ok(self.types[at].counts_as))
    }

    /// What the first of the types that a unit's name speaks of counts as.
    pub fn named_in(&self, name: &str) -> Option<Troop> {
        self.mentions(name).first().map(|(_, own)| own.counts_as)
    }

    /// An army list in any notation, in which these types keep their names.
    pub fn read_list(&self, text: &str) -> Result<Vec<Item>, Refusal> {
        let (mut disguised, mut done) = (String::new(), 0);
        for (span, own) in self.mentions(text) {
            disguised.extend([&text[done..span.start], " ", &own.disguise]);
            done = span.end;
        }
        match notation::read(&(disguised + &text[done..])) {
            Ok(list) => list.items.into_iter().map(|item| self.restored(item)).collect(),
            Err(refusal) => Err(self.explained(refusal)),
        }
    }

    fn restored(&self, item: Item) -> Result<Item, Refusal> {
        let Some(name) = &item.name else { return Ok(item) };
        let own = self.types.iter().find(|own| name.contains(&own.disguise) && own.counts_as == item.troop);
        let rest = own.and_then(|own| notation::read(&format!("1 x {}", name.replace(&own.disguise, ""))).ok());
        let name = self.undisguised(name);
        match rest.map(|rest| rest.items[0].troop).filter(|&other| other != item.troop) {
            None => Ok(Item { name: Some(name), ..item }),
            Some(other) => {
                let cause = format!("{} could be {} or {}.", words::quoted(&name), item.troop.words(), other.words());
                Err(Refusal::new(cause).hint("Give it a line of its own under “troops”."))
            }
        }
    }

    fn explained(&self, Refusal { cause, hint }: Refusal) -> Refusal {
        let own = (!self.types.is_empty()).then(|| "Types of your own go under “troops”.".to_owned());
        let hint = hint.into_iter().chain(own).reduce(|hint, own| format!("{hint} {own}"));
        Refusal { cause: self.undisguised(&cause), hint }
    }

    fn undisguised(&self, text: &str) -> String {
        self.types.iter().fold(text.to_owned(), |text, own| text.replace(&own.disguise, &own.name))
    }

    /// Where a text names these types. The longest name wins.
    fn mentions(&self, text: &str) -> Vec<(Range<usize>, &OwnTroop)> {
        let words: Vec<Range<usize>> = words_of(text).take(notation::LIMIT as usize).collect();
        let (mut mentions, mut rest) = (Vec::new(), &words[..]);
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
