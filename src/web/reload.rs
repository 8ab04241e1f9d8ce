//! Taking the changes that have been made to the scenario's files.

use super::confirmation::{self, Confirmation};
use super::fields::{Fields, seal};
use super::reply::Answered;
use super::visit::Visit;

pub fn take(visit: &mut Visit) -> Answered {
    let trial = visit.campaign.reload(&[], true)?;
    if trial.difference.is_empty() {
        return visit.site.tell("./", ["There is nothing new: all of it is in force already.".to_owned()]);
    }
    let shown = seal(&trial.difference);
    if confirmation::is_given(visit.fields) {
        visit.fields.check_seal(&shown)?;
        visit.campaign.reload(&[], false)?;
        return visit.site.tell("./", ["The changes are in force from now on. Undo takes them back.".to_owned()]);
    }
    let asked = Confirmation {
        question: "Are these changes to be in force from now on?",
        effects: [trial.difference, trial.remarks].concat(),
        form: "reload",
        yes: "Yes, take them",
        back: "./",
    };
    let mut again = Fields::default();
    again.add("seal", shown);
    visit.page("confirmation", asked.page(&again, &["seal"]))
}
