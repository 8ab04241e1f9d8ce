//! The few answers to a decision that are worth trying on futures.

use std::cmp::Reverse;

use indexmap::IndexSet;

use super::{Advice, Answer, Kind, Taken};
use crate::model::{Points, words};

const MOST: usize = 8;

impl Kind {
    /// The advised answer first. Dice have none.
    pub(crate) fn candidates(&self) -> Vec<Taken> {
        match self {
            Self::OneOf { advised, advice, .. } => {
                let others = best_first(advice).into_iter().filter(|&at| advice[at] != Advice::TAKES_BACK);
                let others = others.filter(|at| at != advised);
                std::iter::once(*advised).chain(others).take(MOST).map(Taken::One).collect()
            }
            Self::SomeOf { count, advised, advice, .. } => {
                let mut ranked = best_first(advice);
                ranked.sort_by_key(|at| !advised.contains(at));
                let best = |count: Points| {
                    let mut picks = ranked[..count as usize].to_vec();
                    picks.sort_unstable();
                    Taken::Some(picks)
                };
                amounts(advised.len() as Points, *count.start() as Points, *count.end() as Points)
                    .into_iter()
                    .map(best)
                    .collect()
            }
            Self::Number { range, advised } => {
                amounts(*advised, *range.start(), *range.end()).into_iter().map(Taken::Number).collect()
            }
            Self::Dice(_) => Vec::new(),
        }
    }

    /// One of the candidates, as the journal keeps it.
    pub(crate) fn answer(&self, candidate: &Taken) -> Answer {
        let key = |at: &usize| self.options()[*at].key().to_owned();
        match candidate {
            Taken::One(at) => Answer::Text(key(at)),
            Taken::Some(picks) => Answer::Names(picks.iter().map(key).collect()),
            Taken::Number(number) => Answer::Text(number.to_string()),
            Taken::Face(_) | Taken::Result(..) => Answer::Advised,
        }
    }

    /// One of the candidates, as a player would type it.
    pub(crate) fn spelling(&self, candidate: &Taken) -> String {
        match candidate {
            Taken::One(at) => self.options()[*at].name.clone(),
            Taken::Some(picks) if picks.is_empty() => "none".to_owned(),
            Taken::Some(picks) => words::list(picks.iter().map(|&at| &self.options()[at].name)),
            _ => self.answer(candidate).text().to_owned(),
        }
    }
}

fn best_first(advice: &[Advice]) -> Vec<usize> {
    let mut options: Vec<usize> = (0..advice.len()).collect();
    options.sort_by_key(|&at| Reverse(advice[at].score));
    options
}

/// The advised amount, each extreme, and half way to each.
fn amounts(advised: Points, least: Points, most: Points) -> IndexSet<Points> {
    [advised, most, least, advised.midpoint(most), advised.midpoint(least)].into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Label;

    #[test]
    fn an_amount_is_tried_as_advised_at_its_extremes_and_between() {
        let candidates = Kind::Number { range: 200..=1000, advised: 1000 }.candidates();
        assert_eq!(candidates, [1000, 200, 600].map(Taken::Number));
    }

    #[test]
    fn a_muster_grows_by_the_next_best_and_shrinks_by_the_worst() {
        let options = ["Levy", "Guard", "Horse", "Archers"].map(Label::new).into();
        let advice = [-5, 9, 0, 3].map(Advice::from).into();
        let kind = Kind::SomeOf { options, count: 1..=4, advised: vec![1, 3], advice };
        let spelt: Vec<String> = kind.candidates().iter().map(|candidate| kind.spelling(candidate)).collect();
        assert_eq!(spelt, ["Guard and Archers", "Levy, Guard, Horse and Archers", "Guard", "Guard, Horse and Archers"]);
    }
}
