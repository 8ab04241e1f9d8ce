//! Prompts. In every one, Esc goes back and Ctrl-C leaves.

use std::cell::RefCell;
use std::fmt::Display;

use inquire::list_option::ListOption;
use inquire::ui::{RenderConfig, Styled};
use inquire::{InquireError, MultiSelect, Select, Text};
use terminal_size::terminal_size;

use super::ticking::Typing;
use crate::cli::{actions, screen};
use crate::model::{Refusal, name, words};

pub const ACCEPT: &str = "Enter to accept, Esc to go back";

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

/// Typing narrows a list, whatever the case or accents. The closest matches come first, and like ones keep their order.
pub(super) fn narrowed(typed: &str, option: &str, at: usize) -> Option<i64> {
    let typed = name::fold(typed);
    let option = format!(" {} ", name::fold(option));
    let word = format!(" {typed} ");
    let beginning = word.trim_end();
    let from_loosest_to_closest = [
        option.contains(&typed),
        option.contains(beginning),
        option.contains(&word),
        option.starts_with(beginning),
        option.starts_with(&word),
    ];
    let closeness = if typed.is_empty() { 0 } else { from_loosest_to_closest.iter().rposition(|&holds| holds)? };
    Some(((closeness as i64) << 32) - at as i64)
}

/// The columns that text may take, and the terminal's rows.
fn room() -> (usize, usize) {
    const MARGIN: usize = 7;
    let (columns, rows) = terminal_size().map_or((80, 24), |(width, height)| (width.0.into(), height.0.into()));
    (usize::max(columns, 40) - MARGIN, rows)
}

/// A question, broken between words.
fn wrapped(question: &str) -> String {
    textwrap::fill(question, textwrap::Options::new(room().0).subsequent_indent("  "))
}

/// A list's options as they are shown: wrapped, since their ends may matter, and as many to a page as will fit.
struct Listing {
    lines: Vec<String>,
    page: usize,
}

impl Listing {
    const MOST_LINES: usize = 3;

    fn of(options: &[impl Display], most_lines: usize) -> Self {
        let (width, rows) = room();
        let shown = |option: String| {
            let option = words::clipped(&option, width + (most_lines - 1) * (width - 16));
            textwrap::fill(&option, textwrap::Options::new(width).subsequent_indent("      "))
        };
        let lines: Vec<String> = options.iter().map(|option| shown(option.to_string())).collect();
        let heights: Vec<usize> = lines.iter().map(|option| option.lines().count()).collect();
        let room = usize::max(rows, 12) - 4;
        let fits = |&page: &usize| heights.windows(page).all(|shown| shown.iter().sum::<usize>() <= room);
        let page = (1..=lines.len().min(room)).rev().find(fits).unwrap_or(1);
        Self { page, lines }
    }

    fn choose(self, question: &str, preselected: usize) -> Asked<usize> {
        if self.lines.is_empty() {
            return Err(Leave::Back);
        }
        let question = wrapped(question);
        let select = Select::new(&question, self.lines).with_starting_cursor(preselected).with_page_size(self.page);
        let score = |typed: &str, _: &String, option: &str, at: usize| narrowed(typed, option, at);
        let select = select.with_scorer(&score).with_formatter(&in_brief).with_render_config(style());
        Ok(select.with_help_message("↑↓ or type to choose, Enter to accept, Esc to go back").raw_prompt()?.index)
    }

    fn tick(
        &self,
        question: &str,
        ticked: &[usize],
        typing: &RefCell<Typing>,
        said: &dyn Fn(&[usize]) -> String,
    ) -> Asked<Vec<usize>> {
        let said = |picks: &[ListOption<&String>]| match typing
            .borrow()
            .added_to(&Vec::from_iter(picks.iter().map(|pick| pick.index)))
            .as_deref()
        {
            Ok([]) => "none".to_owned(),
            Ok(all) => said(all),
            Err(_) => "(not understood)".to_owned(),
        };
        let score = |typed: &str, _: &String, _: &str, at: usize| typing.borrow_mut().score(typed, at);
        let question = wrapped(question);
        let list = MultiSelect::new(&question, self.lines.clone()).with_default(ticked).with_page_size(self.page);
        let list = list.with_formatter(&said).with_scorer(&score).with_keep_filter(false).with_render_config(style());
        let help = "↑↓ and Space to tick, or type them; ← for none, Enter when done, Esc to go back";
        Ok(list.with_help_message(help).raw_prompt()?.iter().map(|pick| pick.index).collect())
    }
}

fn style() -> RenderConfig<'static> {
    RenderConfig::default().with_canceled_prompt_indicator(Styled::new("(back)"))
}

/// An option without its particulars, as it is left on the screen once it is chosen.
fn in_brief(option: ListOption<&String>) -> String {
    let line = option.value.split_whitespace().collect::<Vec<_>>().join(" ");
    words::clipped(line.split(" (").next().and_then(|head| head.split(". ").next()).unwrap_or_default(), 60)
}

pub fn select(question: &str, options: &[impl Display], preselected: usize) -> Asked<usize> {
    Listing::of(options, Listing::MOST_LINES).choose(question, preselected)
}

/// For options whose ends say what they risk.
pub fn select_in_full(question: &str, options: &[impl Display], preselected: usize) -> Asked<usize> {
    Listing::of(options, 8).choose(question, preselected)
}

/// For options whose beginnings are enough.
pub fn select_in_brief(question: &str, options: &[impl Display], preselected: usize) -> Asked<usize> {
    Listing::of(options, 1).choose(question, preselected)
}

/// A menu whose entries are cut as short as they must be for all of them to be seen at once.
pub fn overview<T: Clone>(question: &str, entries: &[(T, String)], start: usize) -> Asked<T> {
    let labels: Vec<_> = entries.iter().map(|(_, label)| label).collect();
    let mut listings = (2..=Listing::MOST_LINES).rev().map(|lines| Listing::of(&labels, lines));
    let listing = listings.find(|listing| listing.page == labels.len()).unwrap_or_else(|| Listing::of(&labels, 1));
    Ok(entries[listing.choose(question, start)?].0.clone())
}

pub fn menu<T: Clone>(question: &str, entries: &[(T, impl Display)]) -> Asked<T> {
    let labels: Vec<_> = entries.iter().map(|(_, label)| label).collect();
    Ok(entries[select(question, &labels, 0)?].0.clone())
}

/// The places of the options that are ticked or typed. `said` sums them up once the list is gone.
pub fn ticks(
    question: &str,
    options: &[impl Display],
    ticked: &[usize],
    said: &dyn Fn(&[usize]) -> String,
) -> Asked<Vec<usize>> {
    let listing = Listing::of(options, Listing::MOST_LINES);
    let mut ticked = ticked.to_vec();
    loop {
        let typing = RefCell::new(Typing::at(&listing.lines));
        let ticks = listing.tick(question, &ticked, &typing, said)?;
        let typing = typing.into_inner();
        // Where typing may have been meant to replace ticks, the list is shown again.
        let is_plain = ticked.is_empty() && !typing.has_cleared_any();
        ticked = match typing.added_to(&ticks) {
            Ok(all) if is_plain || all == ticks => return Ok(all),
            Ok(all) => all,
            Err(refusal) => {
                refuse(&refusal);
                ticks
            }
        };
    }
}

/// The places of the ticked lines, which are shown with their numbers.
pub fn tick_places(question: &str, options: &[impl Display], ticked: &[usize]) -> Asked<Vec<usize>> {
    tick_marked_places(question, options, ticked, "")
}

/// The same, with a letter before each number.
pub fn tick_marked_places(question: &str, options: &[impl Display], ticked: &[usize], mark: &str) -> Asked<Vec<usize>> {
    let width = mark.len() + 2;
    let numbered: Vec<String> = options
        .iter()
        .zip(1..)
        .map(|(option, number)| format!("{:>width$}  {option}", format!("{mark}{number}")))
        .collect();
    ticks(question, &numbered, ticked, &words::places)
}

/// Gives the ticked lines' numbers as they would be typed: "1, 4", or "none".
pub fn tick_numbers(question: &str, options: &[impl Display], ticked: &[usize]) -> Asked<String> {
    Ok(words::places(&tick_places(question, options, ticked)?))
}

pub fn text(question: &str, help: &str, default: Option<&str>) -> Asked<String> {
    let question = wrapped(question);
    let prompt = Text::new(&question).with_help_message(help).with_render_config(style());
    Ok(if let Some(default) = default { prompt.with_default(default) } else { prompt }.prompt()?.trim().to_owned())
}

/// Asks until `take` accepts the text. What it refuses is offered again, to be mended.
pub fn mended<T>(question: &str, help: &str, first: &str, mut take: impl FnMut(&str) -> Asked<T>) -> Asked<T> {
    let mut typed = first.to_owned();
    let question = wrapped(question);
    until_accepted(|| {
        let prompt = Text::new(&question).with_help_message(help).with_render_config(style());
        typed = prompt.with_initial_value(&typed).prompt()?;
        take(typed.trim())
    })
}

pub fn confirm(question: &str, yes: &str) -> Asked<()> {
    menu(question, &[(Some(()), yes), (None, "No, go back")])?.ok_or(Leave::Back)
}

/// Asks so many things in turn. Going back from the first leaves them all.
pub fn in_steps(count: usize, mut ask: impl FnMut(usize) -> Asked<()>) -> Asked<()> {
    let mut at = 0;
    while at < count {
        match ask(at) {
            Ok(()) => at += 1,
            Err(Leave::Back) if at > 0 => at -= 1,
            Err(leave) => return Err(leave),
        }
    }
    Ok(())
}

/// Asks again for as long as the answer is refused.
pub fn until_accepted<T>(mut ask: impl FnMut() -> Asked<T>) -> Asked<T> {
    loop {
        match ask() {
            Err(Leave::Refused(refusal)) => refuse(&refusal),
            other => return other,
        }
    }
}

pub fn refuse(refusal: &Refusal) {
    screen::refuse(refusal, actions::in_the_wizard);
}

#[cfg(test)]
mod tests {
    use super::narrowed;

    fn first<'a>(typed: &str, options: &[&'a str]) -> &'a str {
        let scored = options.iter().enumerate().map(|(at, option)| (narrowed(typed, option, at), option));
        scored.max().unwrap().1
    }

    #[test]
    fn a_number_finds_its_own_line_and_not_a_price() {
        let roster = [" 1  1st Knights (36 points)", " 2  3rd Bills (3 points)", "30  Bows", " 3  Archers (27 points)"];
        assert_eq!(first("3", &roster), roster[3]);
        assert_eq!(first("", &roster), roster[0]);
    }

    #[test]
    fn a_name_comes_before_a_line_that_mentions_it() {
        assert_eq!(first("nevilles", &["“Beacons”: A draw; honours to the Nevilles", "Nevilles"]), "Nevilles");
        assert_eq!(first("Lace", &["Roses: a place for lords", "The Lace Wars"]), "The Lace Wars");
    }
}
