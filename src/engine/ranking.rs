//! Highest first, with ties rolled off, and only when they matter.

use smallvec::SmallVec;

use super::{Flow, Table};

/// Items in order of a score, whose ties are rolled off as they are reached.
pub struct Ranking<T> {
    /// Each with its rank, the best last. Equal ranks are ties not yet rolled off.
    ranked: SmallVec<[(i64, T); 16]>,
}

impl<T: Copy> Ranking<T> {
    /// The highest score first.
    pub fn by_score(scored: impl IntoIterator<Item = (T, i32)>) -> Self {
        let mut ranked: SmallVec<_> = scored.into_iter().map(|(item, score)| (score.into(), item)).collect();
        ranked.reverse();
        ranked.sort_by_key(|&(rank, _)| rank);
        Self { ranked }
    }

    /// Everyone starts tied, so the dice give the whole order.
    pub fn tied(items: impl IntoIterator<Item = T>) -> Self {
        Self::by_score(items.into_iter().map(|item| (item, 0)))
    }

    /// Takes the best that is left. Those tied for it each `roll`, and any still tied for it roll again, until one is
    /// highest. Whatever they roll, all who were tied stay above the rest.
    pub fn next(&mut self, table: &mut Table, roll: impl Fn(&mut Table, T) -> Flow<i32>) -> Flow<Option<T>> {
        while let Some(rank) = self.tied_top_rank() {
            self.roll_off(table, rank, &roll)?;
        }
        Ok(self.ranked.pop().map(|(_, item)| item))
    }

    /// The highest rank, if two or more share it.
    fn tied_top_rank(&self) -> Option<i64> {
        match self.ranked.as_slice() {
            [.., (second, _), (top, _)] if second == top => Some(*top),
            _ => None,
        }
    }

    /// Those tied for the top rank each roll once, and go back in the order of their rolls.
    fn roll_off(&mut self, table: &mut Table, top: i64, roll: impl Fn(&mut Table, T) -> Flow<i32>) -> Flow<()> {
        let first_tied = self.ranked.partition_point(|&(rank, _)| rank < top);
        let tied = self.ranked.drain(first_tied..).rev().map(|(_, item)| item);
        let rolls = table.handful(tied, |table, item| roll(table, item))?;
        let by_roll = Self::by_score(rolls).ranked;
        // A roll only adds to the rank that they shared, so they stay above the rest. Equal rolls are still tied.
        self.ranked.extend(by_roll.into_iter().map(|(rolled, item)| (top + rolled.max(0), item)));
        Ok(())
    }

    /// All of them, the best first, with every tie rolled off.
    pub fn into_order(mut self, table: &mut Table, roll: impl Fn(&mut Table, T) -> Flow<i32>) -> Flow<Vec<T>> {
        std::iter::from_fn(|| self.next(table, &roll).transpose()).collect()
    }
}
