//! Orders that are not written as `NAME: order` on one line: which can be read, and which only look like orders.

use std::collections::HashSet;

use crate::model::{Setup, name};

/// The verbs that tell an order from chat.
const VERBS: [&str; 20] = [
    "attack",
    "besiege",
    "buy",
    "cancel",
    "declare",
    "detach",
    "hold",
    "invade",
    "march",
    "move",
    "offer",
    "pick",
    "raid",
    "raise",
    "recall",
    "recruit",
    "reinforce",
    "retreat",
    "sail",
    "subdue",
];
/// Those whose object is the army itself.
const MOVES: [&str; 3] = ["move", "march", "sail"];
/// Words before an order that do not change it.
const LEAD_INS: [&str; 12] =
    ["actually", "also", "and", "finally", "instead", "oh", "ok", "please", "ps", "so", "sorry", "then"];
/// Words that take back what stands before them.
const RETRACTIONS: [&str; 20] = [
    "actually no",
    "belay that",
    "cancel that",
    "cancel the last",
    "change of plan",
    "changed my mind",
    "disregard that",
    "forget that",
    "ignore that",
    "ignore the above",
    "ignore the last",
    "make that",
    "never mind",
    "no wait",
    "scrap that",
    "scratch that",
    "second thought",
    "second thoughts",
    "strike that",
    "wait no",
];
const DASHES: [&str; 3] = [" - ", " – ", " — "];
/// The most words of a name that are looked for in a sentence.
const LONGEST_NAME: usize = 8;

/// The folded names of what orders are about, other than armies and powers.
pub struct Vocabulary {
    regions: HashSet<String>,
    units: HashSet<String>,
}

impl Vocabulary {
    pub fn of(setup: &Setup) -> Self {
        Self {
            regions: setup.map.regions.each().map(|(_, region)| name::fold(&region.name)).collect(),
            units: setup.kinds.each().map(|(_, kind)| name::fold(&kind.name)).collect(),
        }
    }

    /// Whether a line begins as a shopping list goes on: "2 Mounted spears, 1 Men-at-arms".
    pub fn begins_with_units(&self, line: &str) -> bool {
        let line = without_lead_in(line);
        let item = line.split([',', '.']).next().unwrap_or_default();
        self.units.contains(&name::fold(name::counted(item.strip_prefix("buy ").unwrap_or(item)).1))
    }

    /// Whether a line has an order's verb and an army's name, or a clause that begins with such a verb and any name.
    pub fn looks_like_an_order(
        &self,
        line: &str,
        is_army: impl Fn(&str) -> bool,
        is_power: impl Fn(&str) -> bool,
    ) -> bool {
        let words = folded_words(line);
        let names = |is_name: &dyn Fn(&str) -> bool| {
            (1..=LONGEST_NAME).any(|length| words.windows(length).any(|phrase| is_name(&phrase.join(" "))))
        };
        let begins_with_a_verb =
            |clause: &str| folded_words(without_lead_in(clause)).first().is_some_and(|word| is_verb(word));
        let commands = line.split([':', ',', '.', '-', '–', '—']).any(begins_with_a_verb);
        let is_a_bare_verb = line.split_once(':').is_some_and(|(_, order)| is_verb(&name::fold(order)));
        is_a_bare_verb
            || self.begins_with_units(line) && line.starts_with(|c: char| c.is_ascii_digit())
            || words.iter().any(|word| is_verb(word)) && names(&is_army)
            || commands && names(&|name| is_power(name) || self.regions.contains(name))
    }
}

/// An army's order that has a dash for its colon, or is written as "Move ARMY to PLACE", in its usual form.
pub fn with_a_colon(line: &str, is_army: impl Fn(&str) -> bool) -> Option<String> {
    let dashed = DASHES.iter().filter_map(|dash| line.split_once(dash)).find(|(army, _)| is_army(army));
    dashed.map(|(army, order)| format!("{army}: {order}")).or_else(|| {
        let (verb, rest) = line.split_once(' ')?;
        let (army, place) = rest.split_once(" to ")?;
        (MOVES.contains(&verb.to_lowercase().as_str()) && is_army(army)).then(|| format!("{army}: {verb} to {place}"))
    })
}

/// Without any "Actually," or "PS:" before it.
pub fn without_lead_in(mut line: &str) -> &str {
    while let Some((word, rest)) = line.split_once(' ')
        && LEAD_INS.contains(&word.replace([',', ':', '.'], "").to_lowercase().as_str())
    {
        line = rest.trim_start();
    }
    line
}

/// Whether the words take an order back. The form's own questions and notes in brackets may say "instead".
pub fn retracts(text: &str) -> bool {
    let has = |text: &str, phrase: &str| format!(" {} ", folded_words(text).join(" ")).contains(&format!(" {phrase} "));
    let statement = text.split('(').next().filter(|_| !text.ends_with('?')).unwrap_or_default();
    has(statement, "instead") || RETRACTIONS.iter().any(|phrase| has(text, phrase))
}

pub fn is_verb(word: &str) -> bool {
    VERBS.contains(&word)
}

fn folded_words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"'’".contains(c));
    words.filter(|word| !word.is_empty()).map(name::fold).collect()
}
