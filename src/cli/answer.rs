use std::path::Path;

use super::screen::Screen;
use super::{Done, name_and_value};
use crate::campaign::{AgendaCard, Campaign, Keep, Revision, View, Viewer};
use crate::model::{Action, Refusal, name, words};

/// Answer the open question, or all the coming ones at once
///
/// With --all, each TEXT is a change to the staff's plan: an order's number or army, then = and what it is to do, as
/// in "2=sail to Sicilia". The advice gives whatever is left unsaid. A semicolon parts one answer from the next.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("answer").required(true).multiple(true))]
pub struct Answer {
    /// An option's name or number, an amount, or what your dice show
    #[arg(group = "answer", allow_negative_numbers = true)]
    text: Vec<String>,
    /// Take the advice, or have the dice rolled
    #[arg(long, group = "answer", conflicts_with = "text")]
    auto: bool,
    /// Give the same answer whenever this is asked; for dice, have them rolled. `staff --take-back` ends it
    #[arg(long, conflicts_with = "all")]
    always: bool,
    /// Take the staff's whole plan, with any changes
    #[arg(long, group = "answer", conflicts_with = "auto")]
    all: bool,
    /// Show the plan with those changes, and take nothing
    #[arg(long, requires = "all")]
    dry_run: bool,
    /// Show the question with its rule; or, given an order of the plan, every choice in it
    #[arg(long, group = "answer", value_name = "ORDER", conflicts_with_all = ["text", "auto", "always", "all"])]
    #[expect(clippy::option_option, reason = "clap's form for a flag whose value may be left out")]
    explain: Option<Option<String>>,
}

impl Answer {
    pub fn run(self, folder: &Path) -> Done {
        if let Some(order) = &self.explain {
            return explain(Campaign::open(folder)?.referee(), order.as_deref());
        }
        if self.dry_run {
            let agenda = self.agenda(Campaign::open(folder)?.referee())?;
            return Screen::new().agenda(&agenda).gap().line("A dry run: nothing was ordered.").print();
        }
        let mut campaign = Campaign::open_locked(folder)?;
        let mut screen = Screen::new();
        if self.all {
            let agenda = self.agenda(campaign.referee())?;
            campaign.accept_agenda(Viewer::Referee, &agenda.revision)?;
            screen.agenda(&AgendaCard { heading: "Ordered".to_owned(), ..agenda });
        } else {
            let typed = (!self.text.is_empty()).then(|| self.text.join(" "));
            campaign.answer_and_keep(Viewer::Referee, typed.as_deref(), self.always.then_some(Keep::Always))?;
        }
        screen.print_after_change(&campaign)
    }

    /// The changes are made in the order in which they are given, and each to the plan as it then stands.
    fn agenda(&self, campaign: View) -> Result<AgendaCard, Refusal> {
        self.text.iter().try_fold(advised(campaign)?, |agenda, change| {
            let (order, answers) = name_and_value(change).map_err(|_| {
                Refusal::new(format!("{} does not say which order it changes.", words::quoted(change)))
                    .hint("Put the order's number and = before it, and quotes round the whole: \"2=hold\".")
            })?;
            let answers: Vec<String> = answers.split(';').map(|answer| answer.trim().to_owned()).collect();
            campaign.revised(&agenda, (find_order(&agenda, &order)?, 0), &answers, None)
        })
    }
}

fn advised(campaign: View) -> Result<AgendaCard, Refusal> {
    let refusal = || Refusal::new("The staff have no plan just now: no decision is open.").action(Action::SeeStatus);
    campaign.agenda(&Revision::default()).ok_or_else(refusal)
}

fn find_order(agenda: &AgendaCard, typed: &str) -> Result<usize, Refusal> {
    let numbers: Vec<String> = (1..=agenda.items.len()).map(|number| number.to_string()).collect();
    let names = agenda.items.iter().map(|item| item.name.as_str()).enumerate();
    name::find(typed, "an order of the plan", names.chain(numbers.iter().map(String::as_str).enumerate()))
}

fn explain(campaign: View, order: Option<&str>) -> Done {
    let mut screen = Screen::new();
    match order {
        Some(order) => {
            let agenda = advised(campaign)?;
            screen.choices(&agenda.items[find_order(&agenda, order)?])
        }
        None => {
            let card =
                campaign.question_card().ok_or(Refusal::new("No question is open.").action(Action::SeeStatus))?;
            screen.question(&card).rules(card.rules)
        }
    }
    .print()
}
