//! How a club takes its orders: when they are due, what silence means, and whether they are sealed.

use chrono::{Datelike, NaiveDate};

use crate::campaign::{Campaign, DefaultOrders};
use crate::model::{Refusal, name, words};

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OrderSettings {
    /// A day such as 2027-03-09, or `none`.
    pub deadline: Option<String>,
    pub default: Option<DefaultOrders>,
    /// Unless they are, the players move in turn and each sees the last one's move.
    pub sealed: Option<bool>,
}

impl Campaign {
    pub fn change_order_settings(&mut self, settings: &OrderSettings) -> Result<(), Refusal> {
        self.change_desk(|campaign, desk| {
            let round = campaign.round();
            let is_sealed = |power| desk.waiting(power, desk.released + 1).any(|order| order.turn >= round.turn());
            if settings.sealed == Some(false) && round.is_sealed() && round.played_powers().into_iter().any(is_sealed) {
                return Err(Refusal::new("Some orders are waiting, and were sent as sealed ones.")
                    .hint("Change this once they have been carried out or withdrawn."));
            }
            if let Some(day) = &settings.deadline {
                desk.deadline = deadline(day)?;
            }
            desk.default = settings.default.unwrap_or(desk.default);
            desk.unsealed = settings.sealed.map_or(desk.unsealed, |sealed| !sealed);
            Ok("the change to how orders are taken".to_owned())
        })
    }
}

fn deadline(typed: &str) -> Result<Option<String>, Refusal> {
    if name::fold(typed) == "none" {
        return Ok(None);
    }
    let forms = ["%Y-%m-%d", "%d %B %Y", "%B %d %Y", "%A %d %B %Y"];
    let plain = typed.trim().replace(',', "");
    // chrono would take the 27 of "9 March 27" for the year AD 27.
    let read = |form: &&str| NaiveDate::parse_from_str(&plain, form).ok().filter(|day| day.year() >= 1000);
    let day = forms.iter().find_map(read);
    let refusal = || {
        Refusal::new(format!("{} is not a day.", words::quoted(typed))).hint("Write it as 2027-03-09 or 9 March 2027.")
    };
    day.map(|day| Some(day.format("%A %-d %B %Y").to_string())).ok_or_else(refusal)
}
