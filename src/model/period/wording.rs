//! A period's words that an army list may use in more than one way.

use super::{Arm, Period, Troop};
use crate::model::notation::singular;

impl Period {
    pub(in crate::model) fn may_begin_a_name(&self, code: &str) -> bool {
        self.file.codes_that_begin_names.iter().any(|known| known.eq_ignore_ascii_case(code))
    }

    pub(in crate::model) fn is_never_a_code(&self, word: &str) -> bool {
        self.file.not_codes.iter().any(|known| known == word)
    }

    pub(in crate::model) fn is_weapon(&self, word: &str) -> bool {
        has(&self.file.weapons, word)
    }

    pub(in crate::model) fn is_grade(&self, word: &str) -> bool {
        has(&self.file.grades, word)
    }

    pub(in crate::model) fn is_a_namesake(&self, phrase: &str) -> bool {
        phrase.split_whitespace().next_back().is_some_and(|word| has(&self.file.namesakes, word))
    }

    pub(in crate::model) fn may_be_a_heading(&self, word: &str) -> bool {
        has(&self.file.headings, word)
    }

    /// Whether these words name troops only because a rule set says so.
    pub(in crate::model) fn is_a_rule_sets_type(&self, phrase: &str) -> bool {
        self.named(phrase).is_some_and(|troop| troop.names().all(|name| singular(name) != singular(phrase)))
    }

    /// Whether this word could describe troops of this arm.
    pub(in crate::model) fn fits(&self, word: &str, arm: Arm) -> bool {
        self.file.arm_words.get(&word.to_lowercase()).is_none_or(|arms| arms.contains(&arm))
    }

    /// The classes that a word may stand for, if it has more than one meaning.
    pub(crate) fn meanings(&self, word: &str) -> &[Troop] {
        self.doubtful.get(&singular(word)).map_or(&[], Vec::as_slice)
    }
}

fn has(words: &[String], word: &str) -> bool {
    let word = singular(word);
    words.iter().any(|known| singular(known) == word)
}
