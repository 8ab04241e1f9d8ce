use std::path::Path;

use super::Done;
use super::screen::Screen;
use crate::campaign::{Campaign, DutyCard, View, Viewer};
use crate::model::{Refusal, name, words};

/// Ask the expert for the best few answers to the open question, or leave an army or a duty to the staff
#[derive(clap::Args)]
pub struct Staff {
    /// Show what can be left to the staff, and every standing instruction
    #[arg(long)]
    list: bool,
    /// Leave an army or a duty to the staff until it needs you, or `all`
    #[arg(long, value_name = "NAME")]
    leave: Vec<String>,
    /// End the standing instruction for an army or a duty, or `all`
    #[arg(long, value_name = "NAME")]
    take_back: Vec<String>,
    /// Whose staff, if people move several powers
    #[arg(long = "for", value_name = "POWER")]
    power: Option<String>,
}

impl Staff {
    pub fn run(self, folder: &Path) -> Done {
        if self.leave.is_empty() && self.take_back.is_empty() {
            let campaign = Campaign::open(folder)?;
            let view = self.view(&campaign)?;
            let table = if self.list { view.duties_table(&view.duties()) } else { view.ask_the_staff()? };
            return Screen::new().table(&table).print();
        }
        let mut campaign = Campaign::open_locked(folder)?;
        let duties = self.view(&campaign)?.duties();
        campaign.instruct(&named(&self.take_back, &duties)?, &named(&self.leave, &duties)?)?;
        let view = self.view(&campaign)?;
        let given = view.instructions();
        let mut screen = Screen::new();
        match given.is_empty() {
            true => screen.line("No standing instruction is in force."),
            false => screen.table(&view.duties_table(&given)),
        };
        screen.print_after_change(&campaign)
    }

    fn view<'a>(&self, campaign: &'a Campaign) -> Result<View<'a>, Refusal> {
        let power = self.power.as_ref().map(|power| campaign.referee().find_power_or_player(power)).transpose()?;
        Ok(campaign.view(power.map_or(Viewer::Referee, Viewer::Power)))
    }
}

fn named(names: &[String], duties: &[DutyCard]) -> Result<Vec<DutyCard>, Refusal> {
    let mut found = Vec::new();
    for typed in names {
        if name::fold(typed) == "all" {
            return Ok(duties.to_vec());
        }
        let duty = name::find(typed, "an army or a duty", duties.iter().map(|duty| (duty, duty.name.as_str())))?;
        if duties.iter().any(|other| other.name == duty.name && other.power != duty.power) {
            return Err(Refusal::new(format!("{} could be any player's.", words::quoted(typed)))
                .hint("Say whose, with --for POWER."));
        }
        found.push(duty.clone());
    }
    Ok(found)
}
