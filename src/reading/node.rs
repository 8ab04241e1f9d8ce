//! A YAML file as a tree that remembers its lines.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::Faults;
use super::yaml::{self, Tree};
use crate::model::{Refusal, name, words};

/// The text of each of our own files, and its tree as JSON. Parsing them as YAML would take most of a command's time.
static BUILT_IN: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/trees.rs"));

#[derive(Clone, Debug, Default)]
pub struct Node {
    /// The line of its key, if it has one.
    pub line: u32,
    /// Empty unless it is a value in a map.
    pub key: String,
    pub value: Value,
    /// Whether some reading has taken it.
    pub(super) used: Cell<bool>,
    /// The keys that readings of this map were ready for.
    pub(super) offered: RefCell<Vec<&'static [&'static str]>>,
}

/// Numbers and truths stay text until a reading asks for one, so a region may be called 1805, or No.
#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Empty,
    Text(String),
    List(Vec<Node>),
    Map(Vec<Node>),
}

impl Node {
    pub fn new(line: u32, key: impl Into<String>, value: Value) -> Self {
        Self { line, key: key.into(), value, ..Self::default() }
    }

    pub fn parse(text: &str, faults: &Faults) -> Option<Self> {
        match built_in(text).map_or_else(|| yaml::parse(text), Ok) {
            Ok(tree) => Some(Self::new(0, "", tree.into())).inspect(|root| root.check_twins(faults)),
            Err(error) => {
                let line = error.location().map_or(0, |place| place.line() as u32);
                faults.at(line, in_players_words(&error, text.lines().nth(line.saturating_sub(1) as usize)));
                None
            }
        }
    }

    /// What a spreadsheet's cell holds, all of it on that line.
    pub fn parse_cell(cell: &str, line: u32, faults: &Faults) -> Self {
        let within = Faults::default();
        let mut node = Self::parse(cell, &within).filter(|_| within.is_empty()).unwrap_or_else(|| {
            let cause = format!("The cell {} cannot be read.", words::quoted(cell));
            let hint = "Close every [ and {, put a space after each colon, and give each name once.";
            faults.at(line, Refusal::new(cause).hint(hint));
            Self::default()
        });
        node.renumber(&|_| line);
        node
    }

    /// Changes its line, and those of all that is in it.
    pub fn renumber(&mut self, change: &dyn Fn(u32) -> u32) {
        self.line = change(self.line);
        if let Value::List(children) | Value::Map(children) = &mut self.value {
            children.iter_mut().for_each(|child| child.renumber(change));
        }
    }

    /// A map's entries or a list's items.
    pub fn children(&self) -> &[Self] {
        match &self.value {
            Value::List(children) | Value::Map(children) => children,
            _ => &[],
        }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let key = name::fold(key);
        self.children().iter().find(|child| name::fold(&child.key) == key).inspect(|child| child.used.set(true))
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text.trim()),
            _ => None,
        }
    }

    /// Lays `over` on this node: maps are merged key by key, and anything else is replaced.
    pub fn overlay(&mut self, over: Self) {
        match (&mut self.value, over.value) {
            (Value::Map(entries), Value::Map(changes)) => {
                let known: HashMap<String, usize> =
                    entries.iter().enumerate().map(|(at, entry)| (name::fold(&entry.key), at)).collect();
                for change in changes {
                    match known.get(&name::fold(&change.key)) {
                        Some(&at) => entries[at].overlay(change),
                        None => entries.push(change),
                    }
                }
            }
            (_, Value::Empty) => {}
            (value, other) => *value = other,
        }
        self.line = if over.line == 0 && matches!(self.value, Value::Map(_)) { self.line } else { over.line };
        self.used.set(over.used.get());
    }

    /// For a tree that is not the user's own file: it has no lines to show, and its spare keys are no fault.
    #[must_use]
    pub fn borrowed(mut self) -> Self {
        self.line = 0;
        self.used.set(true);
        if let Value::List(children) | Value::Map(children) = &mut self.value {
            *children = children.drain(..).map(Self::borrowed).collect();
        }
        self
    }

    /// YAML itself refuses only keys that are equal to the letter.
    fn check_twins(&self, faults: &Faults) {
        let mut seen = HashMap::new();
        for child in self.children() {
            if let Value::Map(_) = self.value
                && let Some(first) = seen.insert(name::fold(&child.key), child)
            {
                let name = words::quoted(&child.key);
                let twin = words::quoted(&first.key);
                let cause = format!("{name} is given twice: line {} has {twin}.", first.line);
                faults.at(child.line, Refusal::new(cause).hint("Names must differ by more than capitals or accents."));
            }
            child.check_twins(faults);
        }
    }
}

impl From<Tree> for Value {
    fn from(tree: Tree) -> Self {
        let nodes = |children: Vec<yaml::Child>| {
            children.into_iter().map(|(line, key, tree)| Node::new(line, key, tree.into())).collect()
        };
        match tree {
            Tree::Empty => Self::Empty,
            Tree::Text(text) => Self::Text(text),
            Tree::List(items) => Self::List(nodes(items)),
            Tree::Map(entries) => Self::Map(nodes(entries)),
        }
    }
}

fn built_in(text: &str) -> Option<Tree> {
    let (_, json) = BUILT_IN.iter().find(|(ours, _)| *ours == text)?;
    Some(serde_json::from_str(json).expect("the build wrote it"))
}

fn in_players_words(error: &serde_saphyr::Error, line: Option<&str>) -> Refusal {
    use serde_saphyr::Error as Yaml;
    let line = line.unwrap_or_default();
    match error.original_error() {
        Yaml::DuplicateMappingKey { key, .. } => {
            Refusal::new(format!("{} is given twice.", words::quoted(key.as_deref().unwrap_or(line))))
                .hint("Remove one, or give it another name.")
        }
        Yaml::Budget { .. } | Yaml::AliasReplayLimitExceeded { .. } | Yaml::AliasExpansionLimitExceeded { .. } => {
            Refusal::new("The file is nested too deeply, or its aliases (*name) make it grow past the limit.")
        }
        Yaml::MultipleDocuments { .. } => Refusal::new("A line of dashes splits the file in two.").hint("Remove it."),
        _ if line.starts_with("```") => {
            Refusal::new("The line of backticks is no part of the file.").hint("Remove it.")
        }
        _ if line.trim_start_matches(' ').starts_with('\t') => {
            Refusal::new("This line is indented with a tab.").hint("Indent with spaces.")
        }
        other => {
            let message = other.to_string();
            let detail = words::clipped(message.split(" at line ").next().unwrap_or_default(), 120);
            Refusal::new(format!("The layout goes wrong on this line or just before it ({detail}).")).hint(
                "Line it up with its neighbours, close every [ { and quote, put a space after each colon, \
                 and put text that holds a colon in \"quotes\".",
            )
        }
    }
}
