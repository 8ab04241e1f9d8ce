//! The boxes that an order form prints before its choices, and the ways in which people tick them.

use super::line::{LineReader, unbulleted};

const EMPTY: [&str; 6] = ["☐", "□", "⬜", "[ ]", "[]", "( )"];
const TICKS: [&str; 16] =
    ["☒", "☑", "✓", "✔", "✅", "✗", "✘", "❌", "×", "■", "[x]", "[X]", "[✓]", "[✔]", "(x)", "(X)"];

/// A tick beside an empty box counts as a tick.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    None,
    EmptyBox,
    Tick,
}

/// A line's mark, and the words after it.
pub fn marked<'t>(line: &'t str, reader: &LineReader) -> (Mark, &'t str) {
    let mut mark = Mark::None;
    let mut rest = line;
    while let Some((next, after)) = first_mark(unbulleted(rest), reader) {
        mark = mark.max(next);
        rest = after;
    }
    (mark, rest)
}

fn first_mark<'t>(text: &'t str, reader: &LineReader) -> Option<(Mark, &'t str)> {
    let after = |signs: &[&str]| signs.iter().find_map(|sign| text.strip_prefix(sign));
    let tick = after(&TICKS).or_else(|| after_an_x(text, reader));
    tick.map(|rest| (Mark::Tick, rest)).or_else(|| Some((Mark::EmptyBox, after(&EMPTY)?)))
}

/// An X is a tick unless it is part of a name, as in "X Legion".
fn after_an_x<'t>(text: &'t str, reader: &LineReader) -> Option<&'t str> {
    let is_addressed = |text: &str| text.split_once(':').is_some_and(|(to, _)| reader.knows(to.trim_end_matches('*')));
    let rest = text.strip_prefix(['x', 'X'])?;
    let words = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
    (words != rest && is_addressed(words) && !is_addressed(text)).then_some(rest)
}
