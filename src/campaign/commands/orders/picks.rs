//! An order's words for a question that picks some of a list, such as which units stay out.

use crate::engine::{Label, no_picks, pick_some};
use crate::model::name;

/// Whether the words pick from the list, as typed or as the order form prints them.
pub fn is_a_pick(options: &[Label], text: &str) -> bool {
    options.iter().any(|option| name::same(&option.in_full(), text)) || pick_some(text, options).is_ok()
}

/// The lines with commas between them, and without the order form's notes.
pub fn as_one_answer(options: &[Label], lines: &[String]) -> String {
    let mut unpicked: Vec<usize> = (0..options.len()).collect();
    let pick = |line: &String| match unpicked.iter().position(|&at| name::same(&options[at].in_full(), line)) {
        Some(found) => name_or_number(options, unpicked.remove(found)),
        None => line.clone(),
    };
    lines.iter().map(pick).collect::<Vec<_>>().join(", ")
}

/// The picks as an order keeps them: by name, since the list may have changed by the time that it runs.
pub fn by_name(options: &[Label], typed: &str) -> Option<String> {
    let names: Vec<String> =
        pick_some(typed, options).ok()?.into_iter().map(|at| name_or_number(options, at)).collect();
    Some(if names.is_empty() { no_picks(options) } else { names.join(", ") })
}

/// The picks that the words begin with, and how many words they take. Words that pick nothing are left whole, for the
/// rules to say why.
pub fn leading_picks(options: &[Label], words: &[&str]) -> (String, usize) {
    let is_an_end = |&taken: &usize| taken == words.len() || words[taken - 1].ends_with(char::is_alphabetic);
    let picks = |taken: usize| Some((by_name(options, &words[..taken].join(" "))?, taken));
    (1..=words.len()).rev().filter(is_an_end).find_map(picks).unwrap_or_else(|| (words.join(" "), words.len()))
}

/// Whether the words only say that nothing is picked.
pub fn picks_nothing(words: &[&str]) -> bool {
    matches!(words, ["none"] | [_, "none"])
}

/// An option goes by its number where its name would not pick it out of a list.
fn name_or_number(options: &[Label], at: usize) -> String {
    let name = &options[at].name;
    let namesakes = options.iter().filter(|option| option.spellings().any(|other| name::same(other, name)));
    if namesakes.count() == 1 && !name.contains([',', ';']) { name.clone() } else { (at + 1).to_string() }
}
