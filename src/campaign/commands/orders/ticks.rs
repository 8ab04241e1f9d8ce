//! The boxes that an order form prints before its choices, and the ways in which people tick them.

use super::line::{LineReader, unbulleted};

const EMPTY: [&str; 3] = ["☐", "□", "⬜"];
const TICKS: [&str; 10] = ["☒", "☑", "✓", "✔", "✅", "✗", "✘", "❌", "×", "■"];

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
    tick.map(|rest| (Mark::Tick, rest)).or_else(|| Some((Mark::EmptyBox, after(&EMPTY)?))).or_else(|| typed_box(text))
}

/// Brackets with a tick or nothing between them, however they are spaced.
fn typed_box(text: &str) -> Option<(Mark, &str)> {
    let (inside, rest) = text.strip_prefix(['[', '('])?.split_once([']', ')'])?;
    match inside.trim() {
        "" => Some((Mark::EmptyBox, rest)),
        sign => (sign.eq_ignore_ascii_case("x") || TICKS.contains(&sign)).then_some((Mark::Tick, rest)),
    }
}

/// An X is a tick unless it is part of a name, as in "X Legion".
fn after_an_x<'t>(text: &'t str, reader: &LineReader) -> Option<&'t str> {
    let rest = text.strip_prefix(['x', 'X'])?;
    let words = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
    (words != rest && reader.is_addressed(words) && !reader.is_addressed(text)).then_some(rest)
}
