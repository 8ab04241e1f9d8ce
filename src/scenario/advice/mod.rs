//! What is legal in a scenario, but probably not meant.

mod armies;
mod events;
mod picture;
mod reach;

use crate::model::{Id, Refusal, name, words};
use crate::reading::{Fault, Faults, Node};
use crate::scenario::Scenario;

/// So many findings of one kind are told, and the rest are counted.
const SHOWN: usize = 8;

/// Something to tell the scenario's author, and the keys that lead to the line that it concerns.
struct Finding {
    keys: Vec<String>,
    advice: Refusal,
}

/// All the advice on a scenario, each piece with its line. It grows the map's picture, which takes a moment.
pub fn advise(scenario: &Scenario) -> Vec<String> {
    let setup = &*scenario.setup;
    let source = &scenario.source;
    let kinds = [
        reach::cut_off_regions(setup),
        reach::safe_powers(setup),
        armies::unfit(scenario),
        events::idle(setup),
        picture::disagreements(setup),
    ];
    let mut advice = scenario.advice.clone();
    if kinds.iter().all(Vec::is_empty) {
        return advice;
    }
    let root = Node::parse(&source.text, &Faults::default()).unwrap_or_default();
    for findings in kinds {
        let untold = findings.len().saturating_sub(SHOWN);
        let show = |finding: Finding| Fault { line: finding.line(&root), refusal: finding.advice };
        advice.extend(findings.into_iter().take(SHOWN).map(|finding| show(finding).show(&source.file, &source.text)));
        advice.extend(
            (untold > 0).then(|| {
                format!("There is more advice of that kind: {} in all.", words::count(untold + SHOWN, "piece"))
            }),
        );
    }
    advice
}

impl Finding {
    fn at(keys: &[&str], cause: String, hint: impl Into<String>) -> Self {
        Self { keys: keys.iter().map(|&key| key.to_owned()).collect(), advice: Refusal::new(cause).hint(hint) }
    }

    /// An item of a list is found by its place in it.
    fn at_item(list: &str, item: impl Id, cause: String, hint: &str) -> Self {
        Self::at(&[list, &item.index().to_string()], cause, hint)
    }

    /// As far as its keys lead. It has none if the thing is not in the file itself, as on a built-in map.
    fn line(&self, root: &Node) -> u32 {
        let nodes = self.keys.iter().scan(root, |node, key| {
            let is_listed = |item: &&Node| item.key.is_empty() && item.text().is_some_and(|text| name::same(text, key));
            let by_place = || node.children().get(key.parse::<usize>().ok()?);
            *node = node.get(key).or_else(|| node.children().iter().find(is_listed)).or_else(by_place)?;
            Some(node.line)
        });
        nodes.skip(1).last().unwrap_or(0)
    }
}
