//! Prompts. In every one, Esc goes back and Ctrl-C leaves.

use std::fmt::Display;

use inquire::{InquireError, MultiSelect, Select, Text};

use crate::cli::screen::refuse;
use crate::model::{Refusal, name, words};

const PAGE: usize = 14;

/// Why a prompt gave no answer.
pub enum Leave {
    Back,
    Quit,
    Refused(Refusal),
}

pub type Asked<T> = Result<T, Leave>;

impl From<Refusal> for Leave {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<InquireError> for Leave {
    fn from(error: InquireError) -> Self {
        if matches!(error, InquireError::OperationCanceled) { Self::Back } else { Self::Quit }
    }
}

/// Typing narrows a list, whatever the case or accents, and keeps its order.
fn narrowed(typed: &str, _: &String, option: &str, at: usize) -> Option<i64> {
    name::fold(option).contains(&name::fold(typed)).then_some(-(at as i64))
}

fn lines(options: &[impl Display]) -> Vec<String> {
    let width = textwrap::termwidth().max(40) - 7;
    options.iter().map(|option| words::clipped(&option.to_string(), width)).collect()
}

pub fn select(question: &str, options: &[impl Display], preselected: usize) -> Asked<usize> {
    if options.is_empty() {
        return Err(Leave::Back);
    }
    let select = Select::new(question, lines(options)).with_starting_cursor(preselected).with_page_size(PAGE);
    let help = "↑↓ or type to choose, Enter to accept, Esc to go back";
    Ok(select.with_scorer(&narrowed).with_help_message(help).raw_prompt()?.index)
}

pub fn menu<T: Clone>(question: &str, entries: &[(T, impl Display)]) -> Asked<T> {
    let labels: Vec<_> = entries.iter().map(|(_, label)| label).collect();
    Ok(entries[select(question, &labels, 0)?].0.clone())
}

/// Gives the ticked lines' numbers as they would be typed: "1, 4", or "none".
pub fn tick(question: &str, options: &[impl Display], ticked: &[usize]) -> Asked<String> {
    let numbered: Vec<String> =
        options.iter().zip(1..).map(|(option, number)| format!("{number:>2}  {option}")).collect();
    let numbers =
        |picks: &mut dyn Iterator<Item = usize>| match picks.map(|at| (at + 1).to_string()).collect::<Vec<_>>() {
            none if none.is_empty() => "none".to_owned(),
            numbers => numbers.join(", "),
        };
    let said = |picks: &[inquire::list_option::ListOption<&String>]| numbers(&mut picks.iter().map(|pick| pick.index));
    let list = MultiSelect::new(question, lines(&numbered))
        .with_default(ticked)
        .with_page_size(2 * PAGE)
        .with_formatter(&said);
    let help = "↑↓ to move, Space to tick, Enter when done, Esc to go back";
    let picks = list.with_scorer(&narrowed).with_keep_filter(false).with_help_message(help).raw_prompt()?;
    Ok(numbers(&mut picks.iter().map(|pick| pick.index)))
}

pub fn text(question: &str, help: &str, default: Option<&str>) -> Asked<String> {
    let prompt = Text::new(question).with_help_message(help);
    Ok(if let Some(default) = default { prompt.with_default(default) } else { prompt }.prompt()?.trim().to_owned())
}

/// Asks again for as long as the answer is refused.
pub fn until_accepted<T>(mut ask: impl FnMut() -> Asked<T>) -> Asked<T> {
    loop {
        match ask() {
            Err(Leave::Refused(refusal)) => _ = refuse(&refusal),
            other => return other,
        }
    }
}
