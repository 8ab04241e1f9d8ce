//! The built-in maps, with nobody on them.

use crate::engine::Module;
use crate::model::Map;
use crate::reading::{Node, Reader, Value};
use crate::scenario::tree::Tree;
use crate::scenario::{built_in, map};

use super::Draft;

#[derive(Clone)]
pub struct Chart {
    pub name: &'static str,
    /// The first sentence of its opening comment.
    pub about: &'static str,
    pub map: Map,
}

pub fn charts() -> Vec<Chart> {
    let chart = |(name, text): (&'static str, &'static str)| {
        let comment = text.lines().next().and_then(|line| line.strip_prefix("# ")).unwrap_or_default();
        let about = comment.split_inclusive(". ").next().unwrap_or_default().trim();
        Chart { name, about, map: read(text).expect("a built-in map is sound") }
    };
    built_in::maps().map(chart).collect()
}

fn read(text: &str) -> Option<Map> {
    let mut reader = Reader::default();
    let mut root = Node::parse(text, &reader.faults)?;
    // A scenario's tree has to have two powers.
    let powers = Node::new(0, "powers", Value::Text("One, Other".to_owned()));
    root.overlay(Node::new(0, "", Value::Map(vec![powers])));
    let top = reader.read(&root)?;
    let tree = Tree::of(&root, None, &mut reader)?;
    Some(map::read(&tree, &top, &reader))
}

impl Chart {
    pub fn draft(&self, module: Module) -> Draft {
        Draft { built_in: Some(self.name.to_owned()), ..Draft::on(self.map.clone(), module) }
    }
}
