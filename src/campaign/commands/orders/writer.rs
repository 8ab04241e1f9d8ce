//! Which player a mail is from.

use super::{Letter, Sender};
use crate::campaign::Campaign;
use crate::campaign::store::{Holder, Tenure};
use crate::model::{Action, PowerId, Refusal, name, words};

/// A past or present player whose name is in a mail's sender.
pub struct Writer {
    pub name: String,
    /// Those that they move now.
    pub powers: Vec<PowerId>,
}

impl Campaign {
    /// Among several players, a mail from none of them is refused: it could be anyone's.
    pub(super) fn writer_of(&self, letter: &Letter, sender: Sender) -> Result<Option<Writer>, Refusal> {
        let Some(from) = letter.mail.from.as_deref().filter(|_| sender == Sender::Unstated) else { return Ok(None) };
        let writer = self.player_named_in(from);
        if writer.is_none() && self.round().has_several_players() {
            let cause = format!("Its sender, {}, has no player's name.", words::quoted(from));
            return Err(Refusal::new(cause).action(Action::NameSender));
        }
        Ok(writer)
    }

    /// A present player comes before a former one, and a present name before an old one.
    fn player_named_in(&self, from: &str) -> Option<Writer> {
        let from = spaced_words(&without_domains(from));
        let is_in_sender = |player: &str| from.contains(&spaced_words(player));
        let by_name = |tenure: &Tenure| tenure.holder.name().is_some_and(is_in_sender);
        let by_any_name = |tenure: &Tenure| by_name(tenure) || tenure.former_names.iter().any(|old| is_in_sender(old));
        self.present_player(by_name).or_else(|| self.present_player(by_any_name)).or_else(|| {
            let former = self.desk.tenures.iter().rfind(|tenure| by_any_name(tenure))?;
            Some(Writer { name: former.holder.to_string(), powers: Vec::new() })
        })
    }

    fn present_player(&self, is_meant: impl Fn(&Tenure) -> bool) -> Option<Writer> {
        let meant = self.desk.tenures.iter().filter(|tenure| is_meant(tenure));
        let players: Vec<&Holder> = meant.map(|tenure| &tenure.holder).collect();
        let mut powers = self.referee().played_powers();
        powers.retain(|&power| players.contains(&self.desk.holder(power)));
        Some(Writer { name: self.desk.holder(*powers.first()?).to_string(), powers })
    }
}

/// What follows the @ of an address is not its owner's name.
fn without_domains(sender: &str) -> String {
    sender.split(' ').filter_map(|word| word.split('@').next()).collect::<Vec<_>>().join(" ")
}

/// Folded, and with a space at each end, so that only whole words match.
fn spaced_words(text: &str) -> String {
    format!(" {} ", name::fold(&text.replace(|c: char| !c.is_alphanumeric(), " ")))
}
