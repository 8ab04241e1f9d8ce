//! The staff's plan, to change and accept; and the standing instructions.

use super::drafts;
use super::prompt::{Asked, Leave, mended, refuse, select, select_in_full, ticks, until_accepted};
use super::question::{MENU, QuestionPrompt, Reply};
use crate::campaign::{AgendaCard, Campaign, ClauseCard, DutyCard, View, Viewer};
use crate::cli::asking::clause_line;
use crate::cli::screen::Screen;
use crate::engine::Label;
use crate::model::{Refusal, Rule, words};

#[derive(Clone, Copy)]
enum Line {
    Accept,
    /// An item, and a clause of it.
    Change((usize, usize)),
    Rules,
    Menu,
}

pub fn review(campaign: &mut Campaign, mut agenda: AgendaCard) -> Asked<()> {
    let first = &agenda.items[0];
    let card = &first.clauses[0].card;
    let situation = first.state.is_none().then_some(&card.prompt);
    Screen::new().items("", situation).items("", &card.notes).items("", &agenda.notes).print()?;
    loop {
        let (lines, texts): (Vec<Line>, Vec<String>) = lines(&agenda).into_iter().unzip();
        match lines[select_in_full(&agenda.heading, &texts, 0)?] {
            Line::Accept => return Ok(campaign.accept_agenda(Viewer::Referee, &agenda.revision)?),
            Line::Change(at) => match until_accepted(|| change(campaign.at_the_keyboard(), &agenda, at)) {
                Ok(changed) => {
                    Screen::new()
                        .items("", changed.notes.iter().filter(|note| !agenda.notes.contains(note)))
                        .print()?;
                    drafts::keep_plan(campaign.at_the_keyboard(), &changed.revision);
                    agenda = changed;
                }
                Err(Leave::Back) => {}
                Err(other) => return Err(other),
            },
            Line::Rules => Screen::new().rules(&rules(&agenda)).gap().print()?,
            Line::Menu => return Err(Leave::Back),
        }
    }
}

fn lines(agenda: &AgendaCard) -> Vec<(Line, String)> {
    let mut lines = vec![(Line::Accept, "Give these orders (or choose one below to change it)".to_owned())];
    for (place, item) in agenda.items.iter().enumerate() {
        let indent = |at| if at == 0 { "" } else { "  " };
        let line = |at| (Line::Change((place, at)), format!("{}{}", indent(at), clause_line(item, at)));
        lines.extend((0..item.clauses.len()).map(line));
    }
    lines.extend((!rules(agenda).is_empty()).then(|| (Line::Rules, "? The rules for these".to_owned())));
    lines.push((Line::Menu, MENU.to_owned()));
    lines
}

fn rules(agenda: &AgendaCard) -> Vec<&'static Rule> {
    let all = agenda.items.iter().flat_map(|item| &item.clauses).flat_map(|clause| clause.card.rules);
    all.map(|&rule| (rule.id, rule)).collect::<indexmap::IndexMap<_, _>>().into_values().collect()
}

fn change(campaign: View, agenda: &AgendaCard, at: (usize, usize)) -> Asked<AgendaCard> {
    let item = &agenda.items[at.0];
    let clause = &item.clauses[at.1];
    let revised = |(typed, keep): Reply| campaign.revised(agenda, at, typed.as_slice(), keep);
    let chosen: Vec<usize> = (0..clause.tallies.len()).filter(|&at| clause.tallies[at].1 > 0).collect();
    if clause.is_a_list {
        Screen::new().items("", &clause.card.notes).print()?;
        let take = |list| revised((Some(list), None));
        return if clause.is_counted { count(clause, at, take) } else { Ok(take(tick(clause, &chosen)?)?) };
    }
    let prompt = QuestionPrompt {
        question: &clause.question,
        card: &clause.card,
        chosen,
        typed: Some(&clause.said),
        is_open: at == (0, 0),
        may_wait: item.may_wait && at.1 == 0,
        way_back: "Back to the plan",
    };
    Ok(revised(prompt.ask(campaign)?)?)
}

fn tick(clause: &ClauseCard, chosen: &[usize]) -> Asked<String> {
    let options: Vec<String> = clause.tallies.iter().map(|(option, _)| option.in_full()).collect();
    let said = |picks: &[usize]| words::list(picks.iter().map(|&at| &clause.tallies[at].0.name));
    let picks = ticks(&clause.card.prompt, &options, chosen, &said)?;
    Ok(clause.list_of((0..options.len()).map(|at| usize::from(picks.contains(&at)))))
}

/// A list that is refused stays as it was filled in, to be mended.
fn count(
    clause: &ClauseCard,
    place: (usize, usize),
    take: impl Fn(String) -> Result<AgendaCard, Refusal>,
) -> Asked<AgendaCard> {
    Screen::new().line(&clause.card.prompt).print()?;
    let mut counts: Vec<usize> = clause.tallies.iter().map(|&(_, count)| count).collect();
    let mut cursor = 0;
    loop {
        let line = |((option, _), count): (&(Label, usize), &usize)| format!("{count:>2} x {}", option.in_full());
        let lines: Vec<String> =
            ["Take these".to_owned()].into_iter().chain(clause.tallies.iter().zip(&counts).map(line)).collect();
        let taken = take(clause.list_of(counts.iter().copied()));
        cursor = select(&running_total(&taken, place), &lines, cursor)?;
        let Some(at) = cursor.checked_sub(1) else {
            match taken {
                Ok(agenda) => return Ok(agenda),
                Err(refusal) => refuse(&refusal),
            }
            continue;
        };
        let read = |typed: &str| Ok(typed.parse().map_err(|_| Refusal::new("Give a whole number, or 0 for none."))?);
        match mended(&format!("How many of {}?", clause.tallies[at].0.name), "0 for none", "", read) {
            Ok(count) => counts[at] = count,
            Err(Leave::Back) => {}
            Err(other) => return Err(other),
        }
    }
}

/// What a list comes to as it stands, or why it would be refused.
fn running_total(taken: &Result<AgendaCard, Refusal>, (item, clause): (usize, usize)) -> String {
    let total = match taken {
        Ok(agenda) => agenda.clause(item, clause).map_or("", |clause| &clause.detail),
        Err(refusal) => return format!("This list will not do yet. {}", refusal.cause),
    };
    if total.is_empty() { "This list:".to_owned() } else { format!("This list, {total}:") }
}

/// What is ticked is left to the staff, or keeps its answer for always.
pub fn instruct(campaign: &mut Campaign) -> Asked<()> {
    let view = campaign.at_the_keyboard();
    let duties = view.duties();
    let is_shared = view.played_powers().len() > 1;
    let line = |duty: &DutyCard| match duty.power.as_ref().filter(|_| is_shared) {
        Some(power) => format!("{power}: {}", duty.in_full()),
        None => duty.in_full(),
    };
    let given: Vec<usize> = (0..duties.len()).filter(|&at| duties[at].instruction.is_some()).collect();
    Screen::new().line(DutyCard::TERMS).print()?;
    let said = |picks: &[usize]| words::list(picks.iter().map(|&at| &duties[at].name));
    let question = "What is done without asking you? Untick a line to take it back.";
    let ticked = ticks(question, &Vec::from_iter(duties.iter().map(line)), &given, &said)?;
    Ok(campaign.instruct_only(&duties, &ticked)?)
}
