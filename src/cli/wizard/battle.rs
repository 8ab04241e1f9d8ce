//! One battle: show it, take its result, say what will change, and record it.

use super::prompt::{Asked, Leave, menu, select, text, tick, until_accepted};
use crate::campaign::{Asks, BattleCard, BattleFile, Campaign, Inquiry, ResultEntry, Verdict};
use crate::cli::screen::Screen;
use crate::engine::Label;
use crate::model::Score;

pub fn fight(campaign: &mut Campaign, number: u32) -> Asked<()> {
    let file = campaign.undecided(Some(number))?;
    let card = campaign.card(&file)?;
    Screen::new().line("").battle(&card).gap().print()?;
    let entry =
        Interview { campaign, inquiries: campaign.inquiries(&file.battle), file: &file, card: &card }.conduct()?;
    campaign.record(Some(number), &entry)?;
    Ok(Screen::new().line(campaign.receipt(number)?).print()?)
}

struct Interview<'a> {
    campaign: &'a Campaign,
    file: &'a BattleFile,
    card: &'a BattleCard,
    inquiries: Vec<Inquiry>,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Winner,
    Inquiry(&'a Inquiry),
    Remarks,
    Confirm,
}

impl Interview<'_> {
    /// The entry is kept as it stood before each step, so that Esc can go back to any of them.
    fn conduct(&self) -> Asked<ResultEntry> {
        let mut entries = vec![ResultEntry::default()];
        while let Some(entry) = entries.last() {
            let Some(&step) = self.steps(entry).get(entries.len() - 1) else { return Ok(entry.clone()) };
            match until_accepted(|| self.ask(step, entry.clone())) {
                Ok(entry) => entries.push(entry),
                Err(Leave::Back) => _ = entries.pop(),
                Err(leave) => return Err(leave),
            }
        }
        Err(Leave::Back)
    }

    fn steps(&self, entry: &ResultEntry) -> Vec<Step<'_>> {
        let fought =
            self.inquiries.iter().map(Step::Inquiry).chain([Step::Remarks]).filter(|_| entry.verdict != Verdict::Dice);
        std::iter::once(Step::Winner).chain(fought).chain([Step::Confirm]).collect()
    }

    fn ask(&self, step: Step, mut entry: ResultEntry) -> Asked<ResultEntry> {
        match step {
            Step::Winner => entry.verdict = self.winner()?,
            Step::Inquiry(inquiry) => self.inquire(inquiry, &mut entry)?,
            Step::Remarks => remarks(&mut entry)?,
            Step::Confirm => self.confirm(&entry)?,
        }
        self.campaign.read_result(&self.file.battle, &entry)?;
        Ok(entry)
    }

    fn winner(&self) -> Asked<Verdict> {
        let side = |name: &String| (Some(Verdict::Winner(name.clone())), name.clone());
        let verdicts = [
            side(&self.card.attacker),
            side(&self.card.defender),
            (Some(Verdict::Draw), "Nobody: it was a draw".to_owned()),
            (Some(Verdict::Dice), format!("Let the dice decide ({})", self.card.odds_in_words())),
            (None, "It has not been fought yet".to_owned()),
        ];
        menu("Who won?", &verdicts)?.ok_or(Leave::Back)
    }

    fn inquire(&self, inquiry: &Inquiry, entry: &mut ResultEntry) -> Asked<()> {
        let (power, prompt) = (inquiry.power.clone(), &inquiry.prompt);
        match &inquiry.about {
            Asks::Units { roster } => {
                entry.lost.push((power, tick(prompt, &roster.iter().map(Label::in_full).collect::<Vec<_>>(), &[])?));
            }
            Asks::Points { brought } => {
                entry.left.push((power, text(prompt, &format!("A number, or a sum such as {brought}-450"), None)?));
            }
            Asks::General => entry.general_fell.push((power, select(prompt, &["No", "Yes"], 0)? == 1)),
        }
        Ok(())
    }

    fn confirm(&self, entry: &ResultEntry) -> Asked<()> {
        let report = self.campaign.read_result(&self.file.battle, entry)?;
        Screen::new().line("").effects(&self.campaign.preview(self.file.battle.key, &report)).gap().print()?;
        let yes = if entry.verdict == Verdict::Dice { "Yes, roll the dice" } else { "Yes, record it" };
        menu("Is that right?", &[(Some(()), yes), (None, "No, go back")])?.ok_or(Leave::Back)
    }
}

/// One line takes both, the score first.
fn remarks(entry: &mut ResultEntry) -> Asked<()> {
    let help = "Such as: 4G-2 The elephants ran amok. Enter alone skips this.";
    let typed = text("The score and a note, if you wish:", help, None)?;
    let (first, rest) = typed.split_once(' ').unwrap_or((&typed, ""));
    let first = first.trim_end_matches([',', '.', ':', ';']);
    (entry.score, entry.note) = match (typed.parse::<Score>(), first.parse::<Score>()) {
        (Ok(_), _) => (Some(typed.clone()), None),
        (_, Ok(_)) => (Some(first.to_owned()), Some(rest.to_owned())),
        _ => (None, Some(typed.clone())),
    };
    Ok(())
}
