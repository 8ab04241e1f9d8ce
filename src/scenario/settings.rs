//! House rules that are set as `KEY=VALUE`, over what the scenario's file says.

use serde_json::Value as Json;

use crate::model::{Refusal, name, words};
use crate::reading::{Faults, Node, Value};

/// `KEY=VALUE` as a scenario that holds only that setting. Dots lead into a group of settings.
pub fn as_scenario(change: &str) -> Result<Node, Refusal> {
    let (key, value) = change.split_once('=').filter(|(_, value)| !value.trim().is_empty()).ok_or_else(|| {
        Refusal::new(format!("{} gives no value.", words::quoted(change)))
            .hint("Write it as KEY=VALUE, such as turns=6.")
    })?;
    let group = key.split('.').next().unwrap_or(key);
    let is_shared = [
        "tabletop",
        "period",
        "words",
        "fog",
        "choose field",
        "missions",
        "weather",
        "plans",
        "ruses",
        "borrow",
        "include",
        "reprieves",
        "scoring",
        "powers",
    ]
    .contains(&name::fold(group).as_str());
    let within = if is_shared { &[""][..] } else { &["", "house_rules"] };
    let path: Vec<&str> = within.iter().copied().chain(key.split('.').map(str::trim).take(8)).collect();
    let (leaf, groups) = path.split_last().unwrap_or((&"", &[]));
    let leaf = Node::new(0, *leaf, Value::Text(value.to_owned()));
    Ok(groups.iter().rev().fold(leaf, |inner, group| Node::new(0, *group, Value::Map(vec![inner]))))
}

/// Parts settings into those whose key the file has newly given a value, and the rest.
pub fn overruled(settings: Vec<String>, old_file: &str, new_file: &str) -> (Vec<String>, Vec<String>) {
    if settings.is_empty() || old_file == new_file {
        return (Vec::new(), settings);
    }
    let [old, new] = [old_file, new_file].map(|text| Node::parse(text, &Faults::default()).unwrap_or_default());
    settings.into_iter().partition(|setting| {
        let Ok(setting) = as_scenario(setting) else { return false };
        value_in(&new, &setting).is_some_and(|value| Some(value) != value_in(&old, &setting))
    })
}

/// The `KEY=VALUE` settings that would turn the house rules `now` back into those `before`.
pub fn restoring(before: &Json, now: &Json) -> Vec<String> {
    let restore = |(key, before): (&String, &Json)| match before {
        _ if now.get(key).is_none_or(|now| now == before) => Vec::new(),
        Json::Object(_) => restoring(before, &now[key]).iter().map(|inner| format!("{key}.{inner}")).collect(),
        Json::Null => Vec::new(),
        _ => vec![format!("{key}={}", as_typed(before))],
    };
    before.as_object().into_iter().flatten().flat_map(restore).collect()
}

fn as_typed(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(", "),
        _ => value.to_string(),
    }
}

/// What a file gives for the one key that `setting` holds.
fn value_in(file: &Node, setting: &Node) -> Option<Vec<String>> {
    match setting.children().first() {
        Some(inner) => value_in(file.get(&inner.key)?, inner),
        None => Some(words_of(file)).filter(|words| !words.is_empty()),
    }
}

fn words_of(node: &Node) -> Vec<String> {
    match &node.value {
        Value::Text(text) => vec![text.trim().to_lowercase()],
        _ => node.children().iter().flat_map(words_of).collect(),
    }
}
