//! Army lists as players type them.
//!
//! ```
//! use anabasis::model::notation;
//!
//! let list = notation::read("1xCv (Gen), 2 x 4Bd hastati, three slingers")?;
//! assert_eq!(list.troops(), [("Cv".parse()?, 1), ("Bd".parse()?, 2), ("Ps".parse()?, 3)]);
//! # Ok::<(), anabasis::model::Refusal>(())
//! ```
//!
//! `lexer` makes `tokens`; `lines` sets headings aside and mends wraps; `phrases` finds counts and troops;
//! `prose` and `notes` take out words that are no units; `slashes` and `split` find where each item ends;
//! `entry` reads one, and `bearer` and `namesakes` its words; `digits` settles which numbers count units, and which figures.

mod bearer;
mod digits;
mod entry;
mod file_name;
mod lexer;
mod lines;
mod namesakes;
mod notes;
mod phrases;
mod prose;
mod slashes;
mod split;
#[cfg(test)]
mod tests;
mod tokens;
mod vocabulary;

pub use file_name::is_file_name;
pub use vocabulary::{numeral, singular};

use std::ops::Range;

use super::{Period, Refusal, Troop, words};
use entry::Reading;
use tokens::Token;

/// The longest list, in bytes.
pub const LIMIT: u64 = 64 << 10;
/// The most units in one list.
pub const MOST_UNITS: u32 = 500;

const EXAMPLE: &str = "Write a count and a troop type for each, as in “1xCv (Gen), 6xSp, 2 archers”.";

/// An army list that has been understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArmyList {
    /// In the order in which they were typed.
    pub items: Vec<Item>,
    /// Headings, totals, camps and remarks, as typed.
    pub passed_over: Vec<String>,
}

/// Some units of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// How many.
    pub count: u32,
    /// The first, where the list offers a choice.
    pub troop: Troop,
    /// The player's own words for it.
    pub name: Option<String>,
    /// Whether one of these is the general. Exactly one item of a list has him.
    pub general: bool,
    /// The other choices.
    pub alternatives: Vec<Troop>,
}

impl Item {
    fn describe(&mut self, quality: &str) {
        let name = self.name.take().unwrap_or_else(|| self.troop.words());
        self.name = Some(format!("{quality} {name}"));
    }
}

impl ArmyList {
    /// How many there are in all.
    pub fn units(&self) -> u32 {
        self.items.iter().map(|item| item.count).sum()
    }

    /// How many of each troop type, in order of first appearance.
    pub fn troops(&self) -> Vec<(Troop, u32)> {
        let mut troops = indexmap::IndexMap::new();
        self.items.iter().for_each(|item| *troops.entry(item.troop).or_default() += item.count);
        troops.into_iter().collect()
    }
}

/// Reads a list of ancient troops.
pub fn read(text: &str) -> Result<ArmyList, Refusal> {
    read_in(Period::ancient(), text)
}

/// Reads a list in the words of a period.
pub fn read_in(period: &Period, text: &str) -> Result<ArmyList, Refusal> {
    if text.len() as u64 > LIMIT {
        return Err(Refusal::new(format!("The army list is longer than the limit of {} KB.", LIMIT >> 10))
            .hint("Give the list alone, without the text around it."));
    }
    if let Some(file) = text.lines().find(|line| is_file_name(line)) {
        return Err(Refusal::new(format!(
            "{} is the name of a file, not a list of troops.",
            words::quoted(file.trim())
        ))
        .hint("Type or paste the list itself here. In a scenario, one spreadsheet can take the place of a list."));
    }
    let (lines, mut asides) = lines::read(period, text);
    let mut entries: Vec<entry::Entry> = Vec::new();
    lines::check_headings(text, &lines)?;
    for mut line in without_remarks(text, &lines, &mut asides)? {
        slashes::settle(text, &mut line)?;
        for tokens in split::items(text, &line)? {
            match (entry::read(text, tokens)?, entries.last_mut()) {
                (Reading::Units(entry), _) => entries.push(entry),
                (Reading::Aside, _) => asides.push(tokens::span(tokens)),
                (Reading::General, Some(last)) => last.item.general = true,
                (Reading::General, None) => return Err(entry::general_without_troop(tokens::typed(text, tokens))),
                (Reading::Quality(quality), Some(last)) => last.item.describe(quality),
                (Reading::Quality(quality), None) => return Err(entry::no_troop_to_describe(quality)),
            }
        }
    }
    let mut items = digits::settle(entries)?;
    check_size(&items)?;
    let general = items.iter().position(|item| item.general).unwrap_or(0);
    items.iter_mut().enumerate().for_each(|(at, item)| item.general = at == general);
    asides.sort_by_key(|aside| aside.start);
    Ok(ArmyList { items, passed_over: asides.into_iter().map(|aside| text[aside].trim().to_owned()).collect() })
}

/// The phrases of each line, less those that go among the `asides`.
fn without_remarks<'a>(
    text: &'a str,
    lines: &[Vec<Token<'a>>],
    asides: &mut Vec<Range<usize>>,
) -> Result<Vec<Vec<Token<'a>>>, Refusal> {
    let mut lines: Vec<_> = lines.iter().map(|line| phrases::read(text, line)).collect();
    let mut follows_a_count = false;
    for line in &mut lines {
        asides.extend(prose::take(text, line, follows_a_count));
        asides.extend(notes::take(text, line)?);
        follows_a_count |= line.iter().any(Token::is_number);
    }
    if notes::is_one_to_a_line(&lines) {
        for line in &mut lines {
            asides.extend(notes::take_after_commas(text, line)?);
        }
    }
    Ok(lines)
}

fn check_size(items: &[Item]) -> Result<(), Refusal> {
    match items.iter().map(|item| item.count).fold(0, u32::saturating_add) {
        0 => Err(Refusal::new("The army list has no units in it.").hint(EXAMPLE)),
        1..=MOST_UNITS => Ok(()),
        _ => Err(Refusal::new(format!("The army list has more than the limit of {MOST_UNITS} units."))
            .hint("Count elements or units, not figures or men.")),
    }
}
