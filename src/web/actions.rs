//! What a refusal says to do, in the words of the browser.

use serde::Serialize;

use crate::model::Action;

#[derive(Serialize)]
pub struct Remedy {
    text: &'static str,
    /// The page on which it is done.
    page: Option<String>,
}

impl Remedy {
    pub fn of(action: Action, is_referee: bool, in_browser: bool) -> Self {
        let (text, page) = match action {
            Action::SeeStatus | Action::Answer | Action::EnterResult | Action::RuleOnResult => {
                ("See what the campaign is waiting for.", Some("./".to_owned()))
            }
            Action::ReadEnding => ("Read how it ended.", Some("chronicle".to_owned())),
            Action::SeeLog => ("Look through the history.", Some("history".to_owned())),
            Action::SeeOrderForm | Action::TakeEveryonesOrders => ("What you wrote is still below.", None),
            Action::NameSender => ("Write it on that power's own form.", None),
            _ if !is_referee => ("Tell the referee, who can put it right.", None),
            Action::ChooseCampaign => ("Choose a campaign.", Some(format!("/{}", super::start::PAGE))),
            Action::CorrectResult(battle) => {
                ("Correct the result.", Some(format!("battle?id={battle}&correcting=yes")))
            }
            Action::HandOver => ("Hand it to a player first.", None),
            Action::OfferFields => ("Defenders have a choice only under the setting choose_field.", None),
            Action::Restore | Action::ChooseBackup | Action::Export if in_browser => {
                ("See its backups and copies.", Some(super::files::PAGE.to_owned()))
            }
            Action::Restore | Action::ChooseBackup | Action::Export => (
                "This is put right at the computer that keeps the campaign: see “Keeping a campaign safe” in the manual.",
                None,
            ),
        };
        Self { text, page }
    }
}
