//! Several lines of a letter as one answer to a question that picks some of a list, such as which units stay out.

use crate::engine::{Label, pick_some};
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

/// An option goes by its number where its name would not pick it out of a list.
fn name_or_number(options: &[Label], at: usize) -> String {
    let name = &options[at].name;
    let namesakes = options.iter().filter(|option| option.spellings().any(|other| name::same(other, name)));
    if namesakes.count() == 1 && !name.contains([',', ';']) { name.clone() } else { (at + 1).to_string() }
}
