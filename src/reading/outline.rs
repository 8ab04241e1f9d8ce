//! Changing a YAML file an entry at a time, so that the player's comments and layout stay.

use std::ops::Range;

use super::{Faults, Node, Value};
use crate::model::name;

/// A YAML file's lines, and which of them each key covers.
pub struct Outline<'a> {
    lines: Vec<&'a str>,
    pub root: Node,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        Some(Self { lines: text.lines().collect(), root: Node::parse(text, &Faults::default())? })
    }

    /// An entry, and its lines less any comments and empty lines after it.
    fn find(&self, path: &[&str]) -> Option<(&Node, Range<usize>)> {
        let mut node = &self.root;
        let mut span = 0..self.lines.len();
        for key in path {
            let at = node.children().iter().position(|child| name::same(&child.key, key))?;
            let end = node.children().get(at + 1).map_or(span.end, first_line);
            node = &node.children()[at];
            span = first_line(node)..end;
        }
        let is_content = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
        let length = self.lines.get(span.clone())?.iter().rposition(is_content)? + 1;
        Some((node, span.start..span.start + length))
    }

    /// An entry's value, if that is text.
    pub fn text(&self, path: &[&str]) -> Option<&str> {
        self.find(path)?.0.text()
    }

    /// An entry's lines, as if it were not indented.
    pub fn entry(&self, path: &[&str]) -> Option<Vec<&'a str>> {
        let lines = &self.lines[self.find(path)?.1];
        let indent = indent_of(lines[0]);
        Some(lines.iter().map(|line| line.strip_prefix(indent).unwrap_or(line)).collect())
    }

    /// The text with an entry added, replaced or, if it has no lines, removed.
    pub fn with(&self, path: &[&str], entry: Vec<&str>) -> String {
        let indented = |indent: &str| entry.iter().map(|line| format!("{indent}{line}")).collect::<Vec<_>>();
        let end = self.lines.len();
        let (span, new) = match (self.find(path), self.find(&path[..1])) {
            (Some((_, span)), _) => {
                let old = &self.lines[span.clone()];
                (span, with_comments_of(old, indented(indent_of(old[0]))))
            }
            (None, Some((parent, span))) => {
                let sibling = parent.children().first().filter(|_| matches!(parent.value, Value::Map(_)));
                let indent = sibling.and_then(|sibling| self.lines.get(first_line(sibling)));
                (span.end..span.end, indented(indent.map_or("  ", |line| indent_of(line))))
            }
            (None, None) if path.len() > 1 => (end..end, [vec![format!("{}:", path[0])], indented("  ")].concat()),
            (None, None) => {
                let example = self.lines.iter().position(|line| line.starts_with(&format!("# {}:", path[0])));
                let at = example.map_or(end, |example| example + 1);
                (at..at, indented(""))
            }
        };
        let mut lines = self.lines.clone();
        lines.splice(span, new.iter().map(String::as_str));
        lines.join("\n") + "\n"
    }
}

fn first_line(node: &Node) -> usize {
    (node.line as usize).saturating_sub(1)
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// A comment beside the key stays beside it. Any other goes on a line of its own.
fn with_comments_of(old: &[&str], mut new: Vec<String>) -> Vec<String> {
    let indent = indent_of(old[0]);
    let mut old = old.iter().copied();
    if let Some(first) = new.first_mut() {
        first.extend(comments(old.next()).map(|comment| format!(" {comment}")));
    }
    new.extend(comments(old).map(|comment| format!("{indent}{comment}")));
    new
}

pub fn comments<'a>(lines: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    lines.into_iter().filter_map(|line| {
        let opens_one = |&at: &usize| {
            let before = &line[..at];
            (before.is_empty() || before.ends_with(char::is_whitespace))
                && before.matches('"').count().is_multiple_of(2)
        };
        line.match_indices('#').map(|(at, _)| at).find(opens_one).map(|at| &line[at..])
    })
}
