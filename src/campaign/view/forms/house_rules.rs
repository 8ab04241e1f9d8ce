//! The form that changes one house rule.

use crate::campaign::View;
use crate::model::words;
use crate::reading::form::{Field, Filled, FormCard, Pick};
use crate::scenario;

pub const NAME: &str = "house-rule";

/// "Dice battle, loser loses", for `dice_battle.loser_loses`.
pub(in crate::campaign) fn setting_in_words(key: &str) -> String {
    words::capitalised(&key.replace('_', " ").replace('.', ", "))
}

impl View<'_> {
    pub(super) fn house_rule_form(&self, filled: &Filled) -> FormCard {
        let mut form = FormCard::new(NAME, "Change a house rule or an option", [])
            .help("It holds from now on, and can be undone.");
        let settings = scenario::settable(self.module(), self.setup());
        let picks = settings
            .iter()
            .map(|[key, value, meaning]| Pick::new(key, format!("{}: {value}", setting_in_words(key))).detail(meaning));
        let chosen = form.ask(filled, Field::one("setting", "Which one?", picks));
        let value = settings.iter().find(|[key, ..]| Some(&**key) == chosen).map(|[key, value, meaning]| {
            let question = format!("What is “{}” to be?", setting_in_words(key));
            let field = match ["yes", "no"].contains(&&**value) {
                true => Field::one(format!("value/{key}"), question, [Pick::new("yes", "Yes"), Pick::new("no", "No")]),
                false => Field::line(format!("value/{key}"), question),
            };
            field.usual(value).help(meaning)
        });
        form.fields.extend(value);
        form
    }
}
