//! All that a correction would change or set aside, to be shown before it is made.

use std::collections::BTreeSet;

use super::facts::{Facts, differences};
use crate::campaign::{BattleFile, Fate, SetAside, Slip, Span, View, Why};
use crate::model::{BattleKey, PowerId, Refusal, Turn, words};

/// What a correction changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Amendment {
    /// The powers that it puts out of the war, or into it.
    pub powers: Vec<String>,
    /// How the slip itself differs.
    pub corrected: Vec<String>,
    /// Battles with a result from a person that no longer take place.
    pub voided: Vec<String>,
    /// Those in turns that play has yet to reach again. Their results stand if they come about.
    pub in_doubt: Vec<String>,
    /// Battles that were waiting to be fought, and no longer are.
    pub called_off: Vec<String>,
    /// Later battles' losses that no longer fit the forces.
    pub misfits: Vec<String>,
    /// People's decisions that no longer fit, or that no question now comes for.
    pub set_aside: Vec<String>,
    /// Results that an earlier correction set aside, and that stand again.
    pub restored: Vec<String>,
    /// How the present differs.
    pub changes: Vec<String>,
    /// The players whose sealed orders were written before it.
    pub stale_orders: Vec<String>,
    /// The battles that were fought on the table, and that it takes off the record.
    games_lost: BTreeSet<u32>,
}

impl Amendment {
    /// Those of its lists that have anything in them, each under its heading.
    pub fn lists(&self) -> Vec<(&'static str, &[String])> {
        let lists: [(_, &[String]); 10] = [
            ("Who is in the war", &self.powers),
            ("What changes on the slip", &self.corrected),
            ("Battles that had a result, and are now void", &self.voided),
            ("Results that leave the record, unless their battles come about again", &self.in_doubt),
            ("Battles that were waiting to be fought, and are now off", &self.called_off),
            ("Results that stand, but with losses that no longer fit", &self.misfits),
            ("Answers that no longer fit, and are asked for again if they are needed", &self.set_aside),
            ("Results that were set aside, and stand again", &self.restored),
            ("What changes in the campaign", &self.changes),
            ("Players whose sealed orders were written before this correction", &self.stale_orders),
        ];
        lists.into_iter().filter(|(_, lines)| !lines.is_empty()).collect()
    }

    /// Whether a battle that was fought on the table could be lost by it.
    pub fn is_costly(&self) -> bool {
        !self.games_lost.is_empty()
    }

    /// What is said once the correction of this battle is made.
    pub fn receipt(&self, battle: u32) -> String {
        let lost = words::list(self.games_lost.iter().map(|number| format!("battle {number}")));
        let done = match self.is_costly() {
            true => {
                format!("Battle {battle} is corrected, which takes {lost} off the record. All that was typed is kept.")
            }
            false => format!("Battle {battle} is corrected."),
        };
        if self.stale_orders.is_empty() {
            return done;
        }
        let players = words::list(&self.stale_orders);
        format!("{done} Ask {players} to look again at the sealed orders that were written before it.")
    }
}

/// The campaign before a correction, to be compared with it afterwards.
pub struct Before {
    file: BattleFile,
    slip: Slip,
    turn: Turn,
    /// The open question's key.
    asked: Option<String>,
    facts: Facts,
    set_aside: Vec<SetAside>,
    open: Vec<BattleKey>,
    in_exile: Vec<bool>,
}

impl Before {
    pub fn of(campaign: View, file: BattleFile, slip: Slip) -> Result<Self, Refusal> {
        let set_aside = campaign.set_aside(file.battle.key.turn)?;
        let open = campaign.campaign.play.open_battles().map(|battle| battle.key).collect();
        let in_exile = campaign.setup().powers.ids().map(|power| campaign.board().is_in_exile(power)).collect();
        let asked = campaign.campaign.play.question().map(|open| open.key.clone());
        Ok(Self {
            file,
            slip,
            turn: campaign.board().turn,
            asked,
            facts: campaign.present(),
            set_aside,
            open,
            in_exile,
        })
    }

    pub fn review(&self, after: View, decisions_lost: Vec<String>) -> Result<Amendment, Refusal> {
        let changes = match self.is_ahead_of(after) && !after.is_over() {
            true => vec![after.setback_from(self.turn)],
            false => differences(&self.facts, &after.present()),
        };
        let corrected = self.slip_changes(after)?;
        let set_aside = after.set_aside(self.file.battle.key.turn)?;
        let called_off = self.called_off(after, &set_aside)?;
        let powers = self.powers_in_and_out(after);
        let mut amendment =
            Amendment { powers, corrected, called_off, set_aside: decisions_lost, changes, ..Amendment::default() };
        if after.campaign.head.is_a_replay() {
            amendment.stale_orders = after.players_with_stale_orders();
        }
        for lost in set_aside.iter().filter(|lost| !self.set_aside.contains(lost)) {
            let list = match lost.why {
                Why::Void => &mut amendment.voided,
                Why::InDoubt => &mut amendment.in_doubt,
                Why::Misfit => &mut amendment.misfits,
                Why::Undone | Why::Replaced | Why::NotTaken => continue,
            };
            list.push(format!("Battle {}, {}. {}", lost.battle, lost.title, lost.said));
            // With no slip in force, it is a result that a player has proposed.
            let was_fought = after.slip_in_force(lost.battle)?.is_none_or(|slip| slip.report.outcome.is_some());
            let had_stood = self.set_aside.iter().all(|earlier| earlier.battle != lost.battle || !is_lost(earlier));
            amendment.games_lost.extend((was_fought && had_stood && is_lost(lost)).then_some(lost.battle));
        }
        let stands = |old: &&SetAside| set_aside.iter().all(|new| new.battle != old.battle || !is_lost(new));
        let restored = self.set_aside.iter().filter(|old| is_lost(old)).filter(stands);
        amendment.restored = restored.map(|old| format!("Battle {}, {}", old.battle, old.title)).collect();
        Ok(amendment)
    }

    /// Whether the replay stops in an earlier turn, or at a new question with orders still to be carried out again.
    fn is_ahead_of(&self, after: View) -> bool {
        let round = after.campaign.round();
        let is_newly_asked = round.play.question().is_some_and(|open| Some(&open.key) != self.asked.as_ref());
        let has_orders_left = |power| !round.orders_to_replay(power).is_empty();
        after.board().turn < self.turn || is_newly_asked && after.setup().powers.ids().any(has_orders_left)
    }

    fn powers_in_and_out(&self, after: View) -> Vec<String> {
        let change = |(power, &was_out): (PowerId, &bool)| {
            let is_out = after.board().is_in_exile(power);
            let now = if is_out { "out of the war, with no land or army left" } else { "in the war after all" };
            let who = after.setup().who(power);
            (is_out != was_out).then(|| words::capitalised(&format!("{who} will be {now}.")))
        };
        std::iter::zip(after.setup().powers.ids(), &self.in_exile).filter_map(change).collect()
    }

    /// One that has a result set aside is listed with that.
    fn called_off(&self, after: View, set_aside: &[SetAside]) -> Result<Vec<String>, Refusal> {
        let files = after.battles(&Span::Turns(self.turn..=self.turn))?;
        let is_on = |key| files.iter().any(|file| file.battle.key == key && !matches!(file.fate, Fate::Cancelled(_)));
        let mut called_off = Vec::new();
        for &key in self.open.iter().filter(|&&key| !is_on(key)) {
            let number = after.number(key)?;
            if !set_aside.iter().any(|result| result.battle == number && is_lost(result)) {
                called_off.push(format!("Battle {number}, {}", after.title_of(key)));
            }
        }
        Ok(called_off)
    }

    fn slip_changes(&self, after: View) -> Result<Vec<String>, Refusal> {
        let slip = after.slip_in_force(self.file.number)?.unwrap_or_default();
        let [old, new] = [&self.slip, &slip].map(|slip| after.slip_in_parts(self.file.battle.key, slip));
        let mut changes: Vec<String> = std::iter::zip(old, new)
            .filter_map(|((part, old), (_, new))| match (old, new) {
                (old, new) if old == new => None,
                (Some(old), Some(new)) => Some(format!("{part}: {new}, in place of {old}.")),
                (Some(old), None) => Some(format!("{part}: left blank, in place of {old}.")),
                (None, new) => Some(format!("{part}: {}.", new?)),
            })
            .collect();
        if slip.report.outcome != self.slip.report.outcome && slip.report.score == self.slip.report.score {
            let form = after.slip_form(&self.file).unwrap_or_else(|_| after.plain_slip_form(&self.file.battle));
            let meaning = slip.report.outcome.and_then(|outcome| form.score_in_words(&slip, outcome));
            changes.extend(
                meaning.map(|meaning| format!("The score stays, with the winner first. It now means {meaning}")),
            );
        }
        let removed = self.slip.photos.iter().filter(|photo| !slip.photos.contains(photo)).count();
        changes.extend((removed > 0).then(|| format!("Taken off the slip: {}.", words::count(removed, "photograph"))));
        Ok(changes)
    }
}

fn is_lost(result: &SetAside) -> bool {
    matches!(result.why, Why::Void | Why::InDoubt)
}

impl View<'_> {
    /// Two different moments cannot usefully be compared, so this is said instead.
    fn setback_from(&self, turn: Turn) -> String {
        let [from, to] = [turn, self.campaign.board().turn].map(|turn| self.setup().calendar.span(turn));
        let need = self.question().map_or("a new battle must be decided".to_owned(), |question| {
            format!("there is a new question: “{}”", question.prompt)
        });
        let back = if from == to { format!("to an earlier moment of {to}") } else { format!("from {from} to {to}") };
        format!(
            "The campaign goes back {back}, where {need}. It then goes on with every later order and result that still fits."
        )
    }
}
