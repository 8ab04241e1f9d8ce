//! Whether a slash offers a choice, as in `3 x Sp/Ps`, or parts two items, as in `3 knights / 2 archers`.

use super::tokens::{self, Counted, Kind, Token, outside_brackets};
use crate::model::{Refusal, words};

/// Turns the slashes that part items into commas.
pub fn settle(text: &str, line: &mut [Token]) -> Result<(), Refusal> {
    let slashes = outside_brackets(line, |token| token.text == "/" && !text[token.at + 1..].starts_with('/'));
    let is_spaced = |at: usize| text[line[at].at + 1..].starts_with(' ');
    let is_trailing = |token: &&Token| matches!(token.kind, Kind::Count(_, Counted::After));
    // In `Knights x6 / Archers x4` each count ends its item.
    let count_after = |at: usize| match line[..at].last().filter(is_trailing) {
        Some(_) => line[at..].iter().find_map(Token::count),
        None => line.get(at + 1).and_then(Token::count),
    };
    let (counted, uncounted): (Vec<usize>, Vec<usize>) = slashes.iter().partition(|&&at| count_after(at).is_some());
    let count_before = |at: usize| line[..at].iter().rev().find_map(Token::count);
    let swaps_like_for_like = counted.iter().all(|&at| count_before(at) == count_after(at));
    let has_commas = !outside_brackets(line, |token| token.kind == Kind::Comma).is_empty();
    let is_in_doubt = match counted[..] {
        _ if has_commas => !swaps_like_for_like,
        [] => uncounted.len() > 2 || uncounted.len() == 2 && line.iter().all(|token| token.count().is_none()),
        [_] if swaps_like_for_like => true,
        [first, ..] => !is_spaced(first) && !uncounted.is_empty(),
    };
    if is_in_doubt {
        let typed = words::quoted(tokens::typed(text, line));
        return Err(Refusal::new(format!("In {typed}, a slash may offer a choice, or part two kinds of unit."))
            .hint("Write “or” for a choice, and a comma between kinds of unit."));
    }
    if !has_commas && !counted.is_empty() {
        let parting: Vec<usize> =
            counted.into_iter().chain(uncounted.into_iter().filter(|&at| is_spaced(at))).collect();
        parting.into_iter().for_each(|at| line[at].kind = Kind::Comma);
    }
    Ok(())
}
