//! Changing a collection's file in place, so that the player's comments and layout stay.

use std::ops::Range;

use super::Collection;
use crate::model::name;
use crate::reading::{Faults, Node, Value};

impl Collection {
    /// `text`, which reads as `before`, with only those entries written again that differ in this collection.
    pub fn write_over(&self, text: &str, before: &Self) -> String {
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let fresh = self.write();
        let says_the_same = |edited: &String| {
            let read_back = Self::read("", edited, self.troops.clone());
            read_back.is_ok_and(|read_back| sorted_lines(&read_back.write()) == sorted_lines(&fresh))
        };
        // A layout that cannot be edited line by line is written afresh, under its comments.
        let afresh = || comments(text.lines()).map(|comment| format!("{comment}\n")).collect::<String>() + &fresh;
        edited(text, &before.write(), &fresh).filter(says_the_same).unwrap_or_else(afresh).replace('\n', line_end)
    }
}

fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.sort_unstable();
    lines
}

/// Makes in `text` the changes that lead from `before` to `after`, both of which are in our own layout.
fn edited(text: &str, before: &str, after: &str) -> Option<String> {
    let before = Outline::of(before)?;
    let after = Outline::of(after)?;
    let mut text = text.to_owned();
    let mut paths = before.paths();
    // A troop type that is no longer used stays, for the next army.
    paths.retain(|path| path[0] != "troops");
    for path in after.paths().iter().chain(paths.iter().filter(|path| after.entry(path).is_none())) {
        if before.entry(path) != after.entry(path) {
            text = Outline::of(&text)?.with(path, after.entry(path).unwrap_or_default());
        }
    }
    Some(text)
}

/// A YAML file's lines, and which of them each key covers.
struct Outline<'a> {
    lines: Vec<&'a str>,
    root: Node,
}

impl<'a> Outline<'a> {
    fn of(text: &'a str) -> Option<Self> {
        Some(Self { lines: text.lines().collect(), root: Node::parse(text, &Faults::default())? })
    }

    /// The keys that lead to each setting, army and troop type.
    fn paths(&self) -> Vec<Vec<&str>> {
        let mut paths = Vec::new();
        for top in self.root.children() {
            match top.key.as_str() {
                key @ ("armies" | "troops") => paths.extend(top.children().iter().map(|child| vec![key, &child.key])),
                key => paths.push(vec![key]),
            }
        }
        paths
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

    /// An entry's lines, as if it were not indented.
    fn entry(&self, path: &[&str]) -> Option<Vec<&'a str>> {
        let lines = &self.lines[self.find(path)?.1];
        let indent = indent_of(lines[0]);
        Some(lines.iter().map(|line| line.strip_prefix(indent).unwrap_or(line)).collect())
    }

    /// The text with an entry added, replaced or, if it has no lines, removed.
    fn with(&self, path: &[&str], entry: Vec<&str>) -> String {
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

fn comments<'a>(lines: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    lines.into_iter().filter_map(|line| {
        let opens_one = |&at: &usize| {
            let before = &line[..at];
            (before.is_empty() || before.ends_with(char::is_whitespace))
                && before.matches('"').count().is_multiple_of(2)
        };
        line.match_indices('#').map(|(at, _)| at).find(opens_one).map(|at| &line[at..])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::OwnTroops;

    const MINE: &str = "\
# Last counted in March
table: 600 mm # the kitchen

armies:
    # In the red box
    Gauls: 2xCv, 10xWb # half painted
    Romans:
      - 6xBd # need new bases
      - 2xSp
    Greeks: 12xSp

terrain: 2 woods, a river
# To buy: a bridge
";

    fn changed(text: &str, change: impl FnOnce(&mut Collection)) -> String {
        let before = Collection::read("mine.yaml", text, OwnTroops::default()).unwrap();
        let mut after = before.clone();
        change(&mut after);
        after.write_over(text, &before)
    }

    #[test]
    fn only_what_was_changed_is_written_again() {
        assert_eq!(changed(MINE, |_| {}), MINE);
        assert_eq!(changed(&MINE.replace('\n', "\r"), |_| {}), MINE);
        let added = changed(MINE, |owned| owned.add_army("Huns", "12xLH").unwrap());
        assert_eq!(added, MINE.replace("12xSp\n", "12xSp\n    Huns: \"12xLH\"\n"));
        let resized = changed(&MINE.replace('\n', "\r\n"), |owned| owned.table = "800 mm".parse().ok());
        assert_eq!(resized, MINE.replace("600 mm", "800 × 800 mm").replace('\n', "\r\n"));
    }

    #[test]
    fn the_comments_of_an_entry_that_goes_stay() {
        let removed = changed(MINE, |owned| _ = owned.remove_army("romans"));
        assert_eq!(removed, MINE.replace("Romans:\n      - 6xBd # need new bases\n      - 2xSp", "# need new bases"));
    }

    #[test]
    fn any_layout_takes_the_change_and_keeps_its_comments() {
        for text in ["# Mine\n", "armies: { Gauls: 12xWb } # Mine\n", "{ table: 600 mm } # Mine", "armies: # Mine"] {
            let written = changed(text, |owned| owned.add_army("Huns", "12xLH").unwrap());
            let read = Collection::read("mine.yaml", &written, OwnTroops::default()).unwrap();
            assert!(written.contains("# Mine") && read.armies().iter().any(|army| army.name == "Huns"), "{written}");
        }
    }
}
