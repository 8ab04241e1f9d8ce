//! The forms that change a campaign outside its rules: edits, house rules and the collection.

mod collection;
mod edits;
mod house_rules;
mod tabletop;

pub(in crate::campaign) use self::edits::edit_from;
pub(in crate::campaign) use self::house_rules::setting_in_words;
use crate::campaign::View;
use crate::engine::{DialCard, Tabulation, Values};
use crate::model::{Refusal, name, words};
use crate::reading::form::{Filled, FormCard};

/// Forms under one heading, each as it stands before any answer.
#[derive(serde::Serialize)]
pub struct FormGroup {
    pub title: &'static str,
    pub forms: Vec<FormCard>,
}

impl View<'_> {
    /// Only those that can do something now.
    pub(crate) fn referees_forms(&self) -> Vec<FormGroup> {
        let mut groups = if self.is_over() { Vec::new() } else { self.edit_forms(&Filled::default()) };
        let rules = (!self.is_over()).then(|| self.house_rule_form(&Filled::default()));
        groups.extend(rules.map(|form| FormGroup { title: "The rules", forms: vec![form] }));
        groups
    }

    /// Any form of the referee's or of the collection's, as far as it is known from these answers.
    pub(crate) fn form_card(&self, name: &str, filled: &Filled) -> Result<FormCard, Refusal> {
        if name == house_rules::NAME {
            return Ok(self.house_rule_form(filled));
        }
        let mut edits = self.edit_forms(filled).into_iter().flat_map(|group| group.forms);
        match edits.find(|form| form.name == name) {
            Some(form) => Ok(form),
            None => {
                let mut forms = self.collection_forms(filled)?.into_iter();
                forms.find(|form| form.name == name).ok_or(Refusal::new("That cannot be done now."))
            }
        }
    }

    /// What the module offers to be set: of one kind, or all.
    pub fn dials_table(&self, what: Option<&str>) -> Tabulation {
        let is_wanted = |dial: &DialCard| what.is_none_or(|what| name::fold(what) == dial.what);
        let row = |dial: DialCard| [dial.what.to_owned(), dial.whose.clone(), dial.value.clone(), values(&dial)];
        let table = Tabulation::new("What these rules keep", ["What", "Whose", "Now", "May be"]);
        let table = table.rows(self.campaign.game().dials().into_iter().filter(is_wanted).map(row));
        let note = if table.rows.is_empty() { "Nothing of that kind can be set now." } else { "" };
        table.note(note)
    }
}

fn values(dial: &DialCard) -> String {
    match &dial.values {
        Values::Numbers(range) => words::span(range),
        Values::Names(names) => words::clipped(&names.join(", "), 60),
    }
}
