//! Pairs of powers: who is at war with whom, or allied.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{PowerId, in_order};

type Pair = (PowerId, PowerId);

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Vec<Pair>", into = "Vec<Pair>")]
pub(super) struct Pairs {
    /// In order, each with its lower id first.
    pub pairs: Vec<Pair>,
    /// A bit for each possible pair, because rules ask far more often than they change anything.
    bits: SmallVec<[u64; 16]>,
}

/// The word and the bit that stand for a pair.
fn place(one: PowerId, other: PowerId) -> (usize, u64) {
    let at = one.pair_index(other);
    (at / 64, 1 << (at % 64))
}

impl Pairs {
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    pub fn between(&self, one: PowerId, other: PowerId) -> bool {
        let (word, bit) = place(one, other);
        self.bits.get(word).is_some_and(|word| word & bit != 0)
    }

    pub fn set(&mut self, one: PowerId, other: PowerId, are_paired: bool) {
        let pair = in_order(one, other);
        let (word, bit) = place(one, other);
        match self.pairs.binary_search(&pair) {
            Err(at) if are_paired && one != other => self.pairs.insert(at, pair),
            Ok(at) if !are_paired => _ = self.pairs.remove(at),
            _ => return,
        }
        self.bits.resize(self.bits.len().max(word + 1), 0);
        self.bits[word] ^= bit;
    }
}

impl From<Vec<Pair>> for Pairs {
    fn from(pairs: Vec<Pair>) -> Self {
        let mut all = Self::default();
        pairs.into_iter().for_each(|(one, other)| all.set(one, other, true));
        all
    }
}

impl From<Pairs> for Vec<Pair> {
    fn from(all: Pairs) -> Self {
        all.pairs
    }
}

impl PartialEq for Pairs {
    fn eq(&self, other: &Self) -> bool {
        self.pairs == other.pairs
    }
}

impl Eq for Pairs {}
