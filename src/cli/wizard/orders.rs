//! The referee's part while orders are sealed.

use std::path::Path;

use super::prompt::{Asked, confirm, menu, text};
use crate::campaign::{Campaign, Letter, Sender, Viewer};
use crate::cli::orders::{end_reply, read_back};
use crate::cli::screen::Screen;
use crate::model::{Action, PowerId};

#[derive(Clone, Copy)]
enum Task {
    TakeALetter,
    Withdraw(PowerId),
    Close,
}

/// The players may be looking on, so it shows who has sent orders, and not what they are.
pub fn attend(campaign: &mut Campaign) -> Asked<()> {
    Screen::new().table(&campaign.view(Viewer::Public).orders_table()).gap().print()?;
    let referee = campaign.referee();
    let mut tasks = vec![(Task::TakeALetter, "Take a letter from a file".to_owned())];
    for power in referee.played_powers().into_iter().filter(|&power| !referee.waiting_orders(power).is_empty()) {
        tasks.push((Task::Withdraw(power), format!("Withdraw the orders of {}", referee.setup().who(power))));
    }
    tasks.push((Task::Close, "Wait no longer: close the orders".to_owned()));
    match menu("What about the orders?", &tasks)? {
        Task::TakeALetter => take_a_letter(campaign)?,
        Task::Withdraw(power) => campaign.withdraw_orders(power)?,
        Task::Close => {
            Screen::new().items("", referee.effect_of_closing()).print()?;
            confirm("Close the orders?", "Close them")?;
            campaign.close_orders()?;
        }
    }
    Ok(())
}

fn take_a_letter(campaign: &mut Campaign) -> Asked<()> {
    let file = text("Which file?", "A text file or a saved mail. You can drag it into this window.", None)?;
    let letter = Letter::read(Path::new(file.trim().trim_matches(['\'', '"'])))?;
    let letters = [letter];
    let sender = sender_of(campaign, &letters)?;
    let mut screen = Screen::new();
    campaign.take_orders(&letters, sender)?.iter().for_each(|letter| read_back(&mut screen, letter));
    Ok(end_reply(&mut screen).print()?)
}

/// The referee is asked only if the letter leaves it in doubt.
fn sender_of(campaign: &Campaign, letters: &[Letter]) -> Asked<Sender> {
    let refusal = campaign.read_orders(letters, Sender::Unstated).err();
    let Some(doubt) = refusal.filter(|refusal| refusal.action == Some(Action::NameSender)) else {
        return Ok(Sender::Unstated);
    };
    Screen::new().line(&doubt.cause).gap().print()?;
    let referee = campaign.referee();
    let choice = |power: PowerId| (Sender::Power(power), referee.setup().powers[power].name.clone());
    menu("Whose orders are these?", &referee.played_powers().into_iter().map(choice).collect::<Vec<_>>())
}
