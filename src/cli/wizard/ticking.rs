//! What is typed at a list of ticks: it finds lines, and names those that Enter is to tick.

use super::prompt::narrowed;
use crate::model::{Refusal, name, words};

/// Follows the keys, since the prompt itself gives back only its ticks.
pub struct Typing<'a> {
    lines: &'a [String],
    text: String,
    /// The lines that `text` names.
    named: Vec<usize>,
    is_rubbing_out: bool,
    /// What Space has cleared away without ticking all of it.
    cleared: Vec<String>,
}

impl<'a> Typing<'a> {
    pub fn at(lines: &'a [String]) -> Self {
        Self { lines, text: String::new(), named: Vec::new(), is_rubbing_out: false, cleared: Vec::new() }
    }

    /// The lines that are named come first, and then those that are only found.
    pub fn score(&mut self, typed: &str, at: usize) -> Option<i64> {
        if typed != self.text {
            self.follow(typed);
        }
        if self.named.contains(&at) { Some(i64::MAX - at as i64) } else { narrowed(typed, &self.lines[at], at) }
    }

    fn follow(&mut self, typed: &str) {
        let is_one_tick = self.named.len() == 1 || self.named.is_empty() && !found(&self.text, self.lines).is_empty();
        if typed.is_empty() && !self.is_rubbing_out && !is_one_tick {
            self.cleared.push(self.text.clone());
        }
        self.is_rubbing_out = !typed.is_empty() && typed.len() < self.text.len();
        self.named = named(typed, self.lines).unwrap_or_default();
        self.text = typed.to_owned();
    }

    /// The ticks, with the lines that were typed.
    pub fn added_to(&self, ticks: &[usize]) -> Result<Vec<usize>, Refusal> {
        if name::same(&self.text, "none") {
            return Ok(Vec::new());
        }
        let mut all = ticks.to_vec();
        for typed in self.cleared.iter().chain([&self.text]) {
            all.extend(named(typed, self.lines)?);
        }
        all.sort_unstable();
        all.dedup();
        Ok(all)
    }

    pub fn has_cleared_any(&self) -> bool {
        !self.cleared.is_empty()
    }
}

/// From numbers, runs such as 4-6, and words that only one line has, with commas between.
fn named(typed: &str, lines: &[String]) -> Result<Vec<usize>, Refusal> {
    let mut places = Vec::new();
    for part in typed.split(',').map(str::trim).filter(|part| !part.is_empty()) {
        let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
        match numbered(first, lines).zip(numbered(last, lines)) {
            Some((first, last)) if first <= last => places.extend(first..=last),
            _ => places.push(only_line_with(part, lines)?),
        }
    }
    Ok(places)
}

/// The line that begins with this number. A letter before the number need not be typed.
fn numbered(typed: &str, lines: &[String]) -> Option<usize> {
    let typed = name::fold(typed);
    let is_its = |number: &str| number == typed || number.strip_prefix(char::is_alphabetic) == Some(&typed);
    let begins_so = |line: &String| name::fold(line).split(' ').next().is_some_and(is_its);
    lines.iter().position(begins_so).filter(|_| typed.contains(char::is_numeric))
}

fn only_line_with(typed: &str, lines: &[String]) -> Result<usize, Refusal> {
    let how_many = match found(typed, lines)[..] {
        [only] => return Ok(only),
        [] => "no line",
        _ => "more than one line",
    };
    let cause = format!("{} names {how_many} of this list.", words::quoted(typed));
    Err(Refusal::new(cause).hint("Type it again, or tick each line with Space."))
}

/// A bare number is not looked for within lines, where it may be a price.
fn found(typed: &str, lines: &[String]) -> Vec<usize> {
    let has_it = |&at: &usize| typed.contains(char::is_alphabetic) && narrowed(typed, &lines[at], at).is_some();
    (0..lines.len()).filter(has_it).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entered(texts: &[&str]) -> Option<Vec<usize>> {
        let lines = ["T1  1st Bills (9 points)", "T2  2nd Bills", "T3  Archers", "T4  Knights"].map(str::to_owned);
        let mut typing = Typing::at(&lines);
        texts.iter().for_each(|text| _ = typing.score(text, 0));
        typing.added_to(&[]).ok()
    }

    #[test]
    fn numbers_runs_and_names_are_ticked_and_anything_else_is_refused() {
        assert_eq!(entered(&["t1,3-4"]), Some(vec![0, 2, 3]));
        assert_eq!(entered(&["knights,2"]), Some(vec![1, 3]));
        for text in ["9", "bills", "4-2", "1,x"] {
            assert_eq!(entered(&[text]), None, "{text}");
        }
    }

    #[test]
    fn a_list_that_space_clears_still_counts_and_one_that_is_rubbed_out_does_not() {
        assert_eq!(entered(&["1,2", "", "4"]), Some(vec![0, 1, 3]));
        assert_eq!(entered(&["zz", "z", ""]), Some(vec![]));
    }
}
