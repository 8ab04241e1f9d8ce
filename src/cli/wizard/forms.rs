//! Filling in a form, a field at a time. Esc goes back one, and what was answered is offered again.

use super::prompt::{ACCEPT, Asked, Leave, menu, refuse, select, text, ticks};
use crate::campaign::Campaign;
use crate::cli::screen::Screen;
use crate::model::{Refusal, words};
use crate::reading::OwnTroops;
use crate::reading::form::{Entry, Field, Filled, FormCard, Pick};

pub fn ask(field: &Field, before: Option<&str>) -> Asked<String> {
    let usual = before.unwrap_or(&field.usual);
    let line = |pick: &Pick| match &*pick.detail {
        "" => pick.label.clone(),
        detail if detail.ends_with('.') => format!("{}. {detail}", pick.label),
        detail => format!("{} ({detail})", pick.label),
    };
    let lines: Vec<String> = field.picks.iter().map(line).collect();
    let places = |value: &str| field.picks.iter().position(|pick| pick.value == value);
    match field.entry {
        Entry::Line | Entry::Lines => {
            let help = if field.help.is_empty() { ACCEPT } else { &field.help };
            text(&field.question, help, Some(usual).filter(|usual| !usual.is_empty()))
        }
        Entry::One => Ok(field.picks[select(&field.question, &lines, places(usual).unwrap_or(0))?].value.clone()),
        Entry::Several => {
            let said = |picks: &[usize]| words::list(picks.iter().map(|&at| &field.picks[at].label));
            let picks = ticks(&field.question, &lines, &Vec::from_iter(usual.lines().filter_map(places)), &said)?;
            Ok(picks.into_iter().map(|at| &*field.picks[at].value).collect::<Vec<_>>().join("\n"))
        }
    }
}

/// The answers so far, and those that were taken back.
#[derive(Default)]
struct Filling {
    filled: Filled,
    earlier: Filled,
}

impl Filling {
    /// Asks until the form is whole.
    fn complete(&mut self, mut describe: impl FnMut(&Filled) -> Result<FormCard, Refusal>) -> Asked<FormCard> {
        loop {
            let form = describe(&self.filled)?;
            let answer = match (&form.fault, form.unanswered(&self.filled)) {
                (Some(fault), _) => {
                    refuse(fault);
                    // What was refused is not offered again.
                    let (refused, _) = self.filled.0.pop().ok_or(Leave::Back)?;
                    self.earlier.0.shift_remove(&refused);
                    continue;
                }
                (None, Some(field)) => {
                    ask(field, self.earlier.0.get(&field.key).map(String::as_str)).map(|it| (field.key.clone(), it))
                }
                (None, None) => return Ok(form),
            };
            match answer {
                Ok((key, answer)) => _ = self.filled.0.insert(key, answer),
                Err(Leave::Back) => self.earlier.0.extend([self.filled.0.pop().ok_or(Leave::Back)?]),
                Err(leave) => return Err(leave),
            }
        }
    }
}

/// Asks whatever `work` puts on its form, and gives what it then makes of the answers.
pub fn work_out<T>(mut work: impl FnMut(&mut FormCard, &Filled) -> Option<T>) -> Asked<T> {
    let mut made = None;
    Filling::default().complete(|filled| {
        let mut form = FormCard::default();
        made = work(&mut form, filled);
        Ok(form)
    })?;
    made.ok_or(Leave::Back)
}

/// See [`FormCard::settle_list`].
pub fn settle_list(troops: &mut OwnTroops, typed: &str) -> Asked<String> {
    let list;
    (list, *troops) = work_out(|form, filled| {
        let mut learnt = troops.clone();
        form.settle_list(filled, "list", typed, &mut learnt).map(|list| (list, learnt))
    })?;
    Ok(list)
}

/// A form that is refused is gone through again, with its answers.
fn fill_in(campaign: &mut Campaign, name: &str) -> Asked<()> {
    let mut filling = Filling::default();
    Screen::new()
        .paragraphs(Some(campaign.at_the_keyboard().form_card(name, &filling.filled)?.help).filter(|it| !it.is_empty()))
        .print()?;
    loop {
        let form = filling.complete(|filled| campaign.at_the_keyboard().form_card(name, filled))?;
        match campaign.submit(&form, &filling.filled) {
            Ok(done) => return Ok(Screen::new().line(done).print()?),
            Err(refusal) => refuse(&refusal),
        }
        filling.earlier.0.extend(filling.filled.0.drain(..));
    }
}

pub fn referee(campaign: &mut Campaign) -> Asked<()> {
    let groups = campaign.at_the_keyboard().referees_forms();
    let entries = groups
        .iter()
        .flat_map(|group| group.forms.iter().map(|form| (form.name, format!("{}: {}", group.title, form.title))));
    let entries: Vec<_> = entries.collect();
    loop {
        match fill_in(campaign, menu("What is to be changed?", &entries)?) {
            Err(Leave::Back) => {}
            done => return done,
        }
    }
}

/// Each change is saved as it is made.
pub fn collection(campaign: &mut Campaign) -> Asked<()> {
    loop {
        Screen::new().line("").collection(&campaign.collection_to_change()?).gap().print()?;
        let forms = campaign.at_the_keyboard().collection_forms(&Filled::default())?;
        let entries = forms.into_iter().map(|form| (Some(form.name), form.title)).chain([(None, "Done".to_owned())]);
        let Some(name) = menu("What would you like to change?", &Vec::from_iter(entries))? else { return Ok(()) };
        match fill_in(campaign, name) {
            Ok(()) | Err(Leave::Back) => {}
            Err(leave) => return Err(leave),
        }
    }
}
