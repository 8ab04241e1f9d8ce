//! Cards and events that are kept in a file of their own, and events that are written once for every power.

use std::collections::HashSet;

use crate::model::{Refusal, name, words};
use crate::reading::{Faults, Node, Reader, Value};

/// What such a file may have at its top.
const KEYS: [&str; 3] = ["events", "cards", "without_cards"];

const MOST_FILES: usize = 100;

/// Adds what each file under `include` says to the scenario. None if one cannot be read.
pub fn add_files(root: &mut Node, reader: &Reader) -> Option<()> {
    let Some(key) = root.get("include") else { return Some(()) };
    let line = key.line;
    let files: Vec<String> = reader.read(key)?;
    if files.len() > MOST_FILES {
        let cause = format!("There are {} files under “include”, past the limit of {MOST_FILES}.", files.len());
        reader.faults.at(line, Refusal::new(cause).hint("Put some of them together in one file."));
        return None;
    }
    for file in files {
        for part in reader.faults.ok(line, parts_of(file.trim(), reader))? {
            match KEYS.iter().find(|key| name::same(key, &part.key)) {
                Some(&"cards") => root.overlay(Node::new(0, "", Value::Map(vec![part]))),
                Some(_) => append(root, part),
                None => reader.faults.at(part.line, name::unknown(&part.key, "a key of such a file", KEYS.into_iter())),
            }
        }
    }
    Some(())
}

/// Whether a file is only one to be included.
pub fn is_only_for_including(root: &Node) -> bool {
    let is_ours = |part: &Node| KEYS.iter().any(|key| name::same(key, &part.key));
    !root.children().is_empty() && root.children().iter().all(is_ours)
}

fn parts_of(file: &str, reader: &Reader) -> Result<Vec<Node>, Refusal> {
    let text = reader.attachments.text(file)?;
    let faults = Faults::default();
    let mut root =
        Node::parse(&text, &faults).filter(|_| faults.is_empty()).ok_or_else(|| faults.refusal(file, &text))?;
    let first_line = reader.faults.attach(file, &text, None);
    root.renumber(&|line| first_line + line);
    match root.value {
        Value::Map(parts) => Ok(parts),
        Value::Empty => Ok(Vec::new()),
        _ => Err(Refusal::new(format!("{} does not say what it lists.", words::quoted(file)))
            .hint("Begin it with a line that says “events:” or “cards:”.")),
    }
}

/// Adds a list's items to the scenario's own list of that name.
fn append(root: &mut Node, part: Node) {
    let mut list = root.get(&part.key).map(items).unwrap_or_default();
    list.extend(items(&part));
    root.overlay(Node::new(0, "", Value::Map(vec![Node::new(part.line, part.key, Value::List(list))])));
}

/// A list may be written as its only item, or as names with commas between.
fn items(list: &Node) -> Vec<Node> {
    match &list.value {
        Value::List(_) | Value::Empty => list.children().to_vec(),
        Value::Map(_) => vec![Node::new(list.line, "", list.value.clone())],
        Value::Text(names) => names.split(',').map(|name| Node::new(list.line, "", Value::Text(name.into()))).collect(),
    }
}

/// Makes an event for `each` power, or for a list of them, into one for each. The others keep their places.
pub fn share_out_events(root: &mut Node) {
    let everyone: Vec<String> = super::tree::names_in(root.get("powers")).collect();
    let folded: HashSet<String> = everyone.iter().map(|power| name::fold(power)).collect();
    let Some(key) = root.get("events").filter(|events| events.text().is_none()) else { return };
    let mut events = items(key);
    let mut copies = Vec::new();
    for event in &mut events {
        let Some(power) = event.get("power") else { continue };
        let names = match power.text() {
            Some(typed) if folded.contains(&name::fold(typed)) => continue,
            Some(typed) if ["each", "all"].contains(&&*name::fold(typed)) => everyone.clone(),
            _ => items(power).iter().filter_map(|name| Some(name.text()?.to_owned())).collect(),
        };
        let line = power.line;
        let mut each = names.into_iter().take(super::tree::MOST_EVENTS + 1 - copies.len()).map(|name| {
            let mut copy = event.clone();
            copy.overlay(Node::new(0, "", Value::Map(vec![Node::new(line, "power", Value::Text(name))])));
            copy
        });
        if let Some(first) = each.next() {
            copies.extend(each);
            *event = first;
        }
    }
    events.extend(copies);
    let events = Node::new(key.line, "events", Value::List(events));
    root.overlay(Node::new(0, "", Value::Map(vec![events])));
}
