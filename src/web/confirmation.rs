//! Asking "are you sure?" before a form is acted on.

use serde::Serialize;

use super::fields::Fields;
use super::reply::Answered;
use super::visit::Visit;

#[derive(Serialize)]
pub struct Confirmation {
    pub question: &'static str,
    /// What would happen, in sentences.
    pub effects: Vec<String>,
    /// The form that is sent again, and the words on its button.
    pub form: &'static str,
    pub yes: &'static str,
    /// The page that "no" leads to.
    pub back: &'static str,
}

#[derive(Serialize)]
pub struct ConfirmationPage<'a> {
    asked: Confirmation,
    fields: Vec<(&'a str, &'a str)>,
}

pub fn is_given(fields: &Fields) -> bool {
    fields.get("confirmed").is_some()
}

impl Confirmation {
    /// These fields of the form are sent again.
    pub fn show(self, visit: &Visit, again: &[&str]) -> Answered {
        visit.page("confirmation", self.page(visit.fields, again))
    }

    pub fn page<'a>(self, sent: &'a Fields, again: &[&'a str]) -> ConfirmationPage<'a> {
        ConfirmationPage { asked: self, fields: again.iter().map(|&name| (name, sent.text(name))).collect() }
    }
}
