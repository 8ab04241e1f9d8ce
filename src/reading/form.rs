//! A form, described once for the wizard and the browser. Its later fields may depend on the answers so far.

use indexmap::IndexMap;
use serde::Serialize;

use super::OwnTroops;
use crate::model::{Refusal, RegionId, Troop, words};

/// What has been answered, by its field's key. Several choices are given a line each.
#[derive(Clone, Debug, Default)]
pub struct Filled(pub IndexMap<String, String>);

#[derive(Clone, Debug, Default, Serialize)]
pub struct FormCard {
    pub name: &'static str,
    pub title: String,
    pub help: String,
    /// As many as the answers so far allow to be known.
    pub fields: Vec<Field>,
    /// Why those answers lead no further.
    #[serde(skip)]
    pub fault: Option<Refusal>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Field {
    pub key: String,
    pub question: String,
    pub help: String,
    pub entry: Entry,
    pub picks: Vec<Pick>,
    /// What it holds until it is answered.
    pub usual: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Line,
    Lines,
    One,
    Several,
}

/// One of a field's choices.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Pick {
    pub value: String,
    pub label: String,
    pub detail: String,
    /// The region that it is.
    pub region: Option<RegionId>,
    /// The region that it stands in.
    pub stands_in: Option<RegionId>,
}

impl Filled {
    /// Empty if it is not answered.
    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("", |text| text.trim())
    }
}

impl Pick {
    pub fn new(value: impl Into<String>, label: impl Into<String>) -> Self {
        Self { value: value.into(), label: label.into(), ..Self::default() }
    }

    pub fn named(name: impl Into<String>) -> Self {
        let name = name.into();
        Self::new(name.clone(), name)
    }

    #[must_use]
    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

impl Field {
    pub fn line(key: impl Into<String>, question: impl Into<String>) -> Self {
        let (help, usual) = Default::default();
        Self { key: key.into(), question: question.into(), help, entry: Entry::Line, picks: Vec::new(), usual }
    }

    pub fn lines(key: impl Into<String>, question: impl Into<String>) -> Self {
        Self { entry: Entry::Lines, ..Self::line(key, question) }
    }

    pub fn one(key: impl Into<String>, question: impl Into<String>, picks: impl IntoIterator<Item = Pick>) -> Self {
        Self { entry: Entry::One, picks: picks.into_iter().collect(), ..Self::line(key, question) }
    }

    pub fn several(key: impl Into<String>, question: impl Into<String>, picks: impl IntoIterator<Item = Pick>) -> Self {
        Self { entry: Entry::Several, ..Self::one(key, question, picks) }
    }

    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    #[must_use]
    pub fn usual(self, usual: impl ToString) -> Self {
        Self { usual: usual.to_string(), ..self }
    }

    /// A choice that is no longer offered is no answer.
    pub fn is_answered(&self, filled: &Filled) -> bool {
        let is_offered = || self.picks.iter().any(|pick| pick.value == filled.get(&self.key));
        filled.0.contains_key(&self.key) && (self.entry != Entry::One || is_offered())
    }
}

impl FormCard {
    pub fn new(name: &'static str, title: impl Into<String>, fields: impl IntoIterator<Item = Field>) -> Self {
        Self { name, title: title.into(), fields: fields.into_iter().collect(), ..Self::default() }
    }

    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    /// None once it is ready to be acted on, unless it has a fault.
    pub fn unanswered(&self, filled: &Filled) -> Option<&Field> {
        self.fields.iter().find(|field| !field.is_answered(filled))
    }

    /// Adds a field, and gives its answer if it has one.
    pub fn ask<'f>(&mut self, filled: &'f Filled, field: Field) -> Option<&'f str> {
        let answer = field.is_answered(filled).then(|| filled.get(&field.key));
        self.fields.push(field);
        answer
    }

    /// Keeps a refusal as its fault.
    pub fn check<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|fault| self.refuse(fault)).ok()
    }

    /// Adds a fault to any that it has, a line each.
    pub fn refuse(&mut self, fault: Refusal) {
        let line = |fault: Refusal| Vec::from_iter([fault.cause].into_iter().chain(fault.hint)).join(" ");
        self.fault = Some(match self.fault.take() {
            Some(earlier) if earlier.cause.contains(&fault.cause) => earlier,
            Some(earlier) => Refusal::new(format!("{}\n{}", line(earlier), line(fault))),
            None => fault,
        });
    }

    /// Asks which meaning each doubtful word of an army list has, and what each strange name counts as, which `troops`
    /// then knows. Once all are answered, gives the list with those meanings written in.
    pub fn settle_list(&mut self, filled: &Filled, key: &str, typed: &str, troops: &mut OwnTroops) -> Option<String> {
        let mut list = typed.to_owned();
        for (end, word, meanings) in troops.doubts(typed) {
            let picks = meanings.iter().map(|troop| Pick::new(troop.name(), troop.words()));
            let field =
                Field::one(format!("{key}/{word}/{end}"), format!("Which are your {}?", words::quoted(word)), picks);
            let meaning = troops.period().class(self.ask(filled, field)?)?;
            list = OwnTroops::settled(&list, end + list.len() - typed.len(), meaning);
        }
        while let Some(name) = troops.stranger(&list).filter(|_| troops.read_list(&list).is_err()) {
            let meant = troops.near(name);
            let answer = self.ask(filled, stranger_field(key, name, &meant, troops))?;
            if let Some(meant) = meant.iter().find(|meant| answer.strip_prefix(MEANT) == Some(meant)) {
                let start = name.as_ptr().addr() - list.as_ptr().addr();
                list.replace_range(start..start + name.len(), meant);
                continue;
            }
            let Some(counts_as) = troops.period().class(answer) else { break };
            self.check(troops.add(name, counts_as))?;
        }
        Some(list)
    }
}

/// What begins the value of a choice that corrects a slip.
const MEANT: &str = "I meant ";

/// Asks what a strange name counts as, unless it is a slip for one of those `meant`.
fn stranger_field(key: &str, name: &str, meant: &[String], troops: &OwnTroops) -> Field {
    let corrections = meant.iter().map(|meant| Pick::named(format!("{MEANT}{meant}")));
    let class = |troop: Troop| Pick::new(troop.name(), format!("{} ({})", troop.words(), troop.code()));
    let classes = troops.period().classes().map(class);
    let picks = corrections.chain(classes).chain([Pick::new("a slip", "None of these: it is a slip")]);
    let question = format!("What do {} fight as? They will keep their name.", words::quoted(name));
    Field::one(format!("{key}/{name}"), question, picks)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misspelt_troop_type_can_be_put_right_from_the_top_of_the_menu() {
        let settle = |filled: &Filled| {
            let mut form = FormCard::default();
            let list = form.settle_list(filled, "list", "2 elephants, 3 elephnats", &mut OwnTroops::default());
            (form.fields.remove(0), list)
        };
        let (field, _) = settle(&Filled::default());
        assert_eq!(field.picks[0].label, "I meant elephants");
        let filled = Filled([(field.key, field.picks[0].value.clone())].into());
        assert_eq!(settle(&filled).1.unwrap(), "2 elephants, 3 elephants");
    }
}
