//! The setup wizard: from nothing to a scenario of one's own. Esc goes back a step, and keeps what was answered.

mod borders;
mod finish;
mod land;
mod powers;
mod regions;
mod review;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::prompt::{Asked, Leave, refuse, ticks};
use super::{Wizard, forms, has_terminal};
use crate::campaign::Campaign;
use crate::cli::Done;
use crate::cli::screen::Screen;
use crate::engine::DiceMode;
use crate::model::{Map, PeriodChoice, Refusal, RegionId, words};
use crate::reading::form::Field;
use crate::rules;
use crate::scenario::generator::{Draft, WorldRequest, questions};

#[derive(Clone, Copy)]
enum Step {
    Rules,
    Period,
    Tabletop,
    Land,
    Powers,
    Review,
}

enum Next {
    Step(Step),
    Campaign(Box<Campaign>),
}

struct Interview<'a> {
    folder: &'a Path,
    draft: Draft,
    /// Set if the world is an imaginary one.
    request: Option<WorldRequest>,
    /// The regions that were typed in, kept in case the player comes back to them.
    typed: Map,
    /// The files written so far, which may be written again.
    written: Vec<PathBuf>,
}

/// The whole command: the interview, and then the campaign if the player starts it.
pub fn run(folder: &Path) -> Done {
    if !has_terminal() {
        let hint = "`anabasis generate --rules MODULE --regions N -o FILE` writes a scenario without questions.";
        return Err(Refusal::new("The setup wizard needs a terminal.").hint(hint));
    }
    match interview(folder, None).and_then(|campaign| Wizard { campaign }.run(None)) {
        Err(Leave::Refused(refusal)) => Err(refusal),
        _ => Ok(()),
    }
}

pub fn interview(folder: &Path, dice: Option<DiceMode>) -> Asked<Campaign> {
    Screen::new()
        .heading("A campaign of your own")
        .line("Choose the rules, the map and the powers. All else is filled in for you, to keep or to change.")
        .gap()
        .print()?;
    let draft = Draft::on(Map::default(), rules::modules().next().ok_or(Leave::Quit)?);
    let mut interview = Interview { folder, draft, request: None, typed: Map::default(), written: Vec::new() };
    let mut steps = vec![Step::Rules];
    while let Some(&step) = steps.last() {
        match interview.take(step, dice) {
            Ok(Next::Campaign(campaign)) => return Ok(*campaign),
            Ok(Next::Step(next)) => steps.push(next),
            Err(Leave::Back) => _ = steps.pop(),
            Err(Leave::Refused(refusal)) => refuse(&refusal),
            Err(Leave::Quit) => return Err(Leave::Quit),
        }
    }
    Err(Leave::Back)
}

impl Interview<'_> {
    fn take(&mut self, step: Step, dice: Option<DiceMode>) -> Asked<Next> {
        let next = match step {
            Step::Rules => self.rules().map(|()| Step::Period),
            Step::Period => self.period().map(|()| Step::Tabletop),
            Step::Tabletop => self.tabletop().map(|()| Step::Land),
            Step::Land => self.land().map(|()| Step::Powers),
            Step::Powers => self.powers().map(|()| Step::Review),
            Step::Review => return self.review(dice).map(Box::new).map(Next::Campaign),
        };
        next.map(Next::Step)
    }

    fn rules(&mut self) -> Asked<()> {
        let chosen = forms::ask(&questions::rules(&self.draft), None)?;
        if chosen != self.draft.module.about.name {
            self.draft.set_rules(rules::module(&chosen)?, self.draft.period.clone());
        }
        Ok(())
    }

    fn period(&mut self) -> Asked<()> {
        let chosen = forms::ask(&questions::period(&self.draft), None)?;
        if chosen != self.draft.period.name() {
            self.draft.set_rules(self.draft.module, PeriodChoice::built_in(&chosen)?);
        }
        Ok(())
    }

    fn tabletop(&mut self) -> Asked<()> {
        loop {
            let chosen = forms::ask(&questions::tabletop(&self.draft), None)?;
            if chosen != questions::OTHER_RULES {
                self.draft.set_tabletop(&chosen);
                return Ok(());
            }
            let usual = self.draft.rule_set.clone().unwrap_or_default();
            match forms::work_out(|form, filled| questions::rule_set(form, filled, &usual)) {
                Err(Leave::Back) => {}
                rules => {
                    let rules = rules?;
                    self.draft.set_tabletop(&rules.file_name());
                    self.draft.rule_set = Some(rules);
                    return Ok(());
                }
            }
        }
    }

    fn title(&mut self) -> Asked<()> {
        self.draft.title = forms::ask(&questions::title(&self.draft), None)?;
        Ok(())
    }

    fn year(&mut self) -> Asked<()> {
        let typed = forms::ask(&questions::year(&self.draft), None)?;
        questions::check_year(&self.draft, &typed)?;
        self.draft.start = typed;
        Ok(())
    }
}

fn number(field: Field, range: RangeInclusive<usize>) -> Asked<usize> {
    Ok(questions::read_number(&forms::ask(&field, None)?, &range)?)
}

/// Those of some regions that the player ticks.
fn tick_regions(question: &str, map: &Map, among: &[RegionId], ticked: &[RegionId]) -> Asked<Vec<RegionId>> {
    let names: Vec<&str> = among.iter().map(|&region| map.regions[region].name.as_str()).collect();
    let before: Vec<usize> = (0..among.len()).filter(|&at| ticked.contains(&among[at])).collect();
    let picks = ticks(question, &names, &before, &|picks| words::list(picks.iter().map(|&at| names[at])))?;
    Ok(picks.into_iter().map(|at| among[at]).collect())
}
