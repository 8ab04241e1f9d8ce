//! One battle: show it, take its result, say what will change, and record it.

use super::prompt::{Asked, Leave, menu, select, text, tick, until_accepted};
use crate::campaign::{Asks, BattleCard, BattleFile, Campaign, ResultEntry, SlipLine, Verdict};
use crate::cli::documents::show_document;
use crate::cli::screen::Screen;
use crate::engine::Label;
use crate::model::{Outcome, Score, Side};
use crate::report::{self, Markup};

#[derive(Clone)]
enum Choice {
    Verdict(Verdict),
    Sheet,
    Solo,
    Field,
    Back,
}

pub fn fight(campaign: &mut Campaign, number: u32) -> Asked<()> {
    show(campaign, &campaign.undecided(Some(number))?)?;
    loop {
        let file = campaign.undecided(Some(number))?;
        match menu("Who won?", &choices(campaign, &file, &campaign.card(&file)?))? {
            Choice::Verdict(verdict) => {
                match (Interview { campaign, slip: campaign.slip(&file)?, file: &file }).conduct(verdict) {
                    Err(Leave::Back) => {}
                    entry => return record(campaign, number, &entry?),
                }
            }
            Choice::Sheet => show_document(campaign, |campaign| report::sheet(campaign, Some(number), Markup::Html))?,
            Choice::Solo => {
                show_document(campaign, |campaign| report::solo_page(campaign, Some(number), None, Markup::Html))?
            }
            Choice::Field => {
                campaign.choose_field(Some(number), select("On which field?", &report::fields(&file), 0)? + 1)?
            }
            Choice::Back => return Err(Leave::Back),
        }
    }
}

fn record(campaign: &mut Campaign, number: u32, entry: &ResultEntry) -> Asked<()> {
    campaign.record(Some(number), entry)?;
    Ok(Screen::new().line(campaign.receipt(number)?).print()?)
}

/// The battle, and what a win would surely mean to each side.
fn show(campaign: &Campaign, file: &BattleFile) -> Asked<()> {
    let mut screen = Screen::new();
    screen.line("").battle(&campaign.card(file)?);
    for side in Side::BOTH {
        let stakes = campaign.stakes(&file.battle, Outcome::Won(side));
        let likely: Vec<String> =
            stakes.iter().filter(|effect| effect.chance >= 85).map(|effect| effect.in_words()).collect();
        if !likely.is_empty() {
            let wins = campaign.setup().who(file.battle.key.powers[side]).does("win");
            screen.item("  At stake  ", format!("If {wins}: {}", likely.join(" ")));
        }
    }
    Ok(screen.gap().print()?)
}

fn choices(campaign: &Campaign, file: &BattleFile, card: &BattleCard) -> Vec<(Choice, String)> {
    let side = |name: &String| (Choice::Verdict(Verdict::Winner(name.clone())), name.clone());
    let mut choices = vec![
        side(&card.attacker),
        side(&card.defender),
        (Choice::Verdict(Verdict::Draw), "Nobody: it was a draw".to_owned()),
        (Choice::Verdict(Verdict::Dice), format!("Let the dice decide ({})", card.odds_in_words())),
        (Choice::Sheet, "Not fought yet: print its sheet".to_owned()),
    ];
    if file.battle.key.powers.iter().any(|&power| !campaign.seating().seats[power].played) {
        choices.push((Choice::Solo, "Not fought yet: print a plan for the solo opponent".to_owned()));
    }
    if file.fields.len() > 1 {
        choices.push((Choice::Field, "Not fought yet: the defender chooses the field".to_owned()));
    }
    choices.into_iter().chain([(Choice::Back, "Go back".to_owned())]).collect()
}

struct Interview<'a> {
    campaign: &'a Campaign,
    file: &'a BattleFile,
    slip: Vec<SlipLine>,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Slip(&'a SlipLine),
    Remarks,
    Confirm,
}

impl Interview<'_> {
    /// The entry is kept as it stood before each step, so that Esc can go back to any of them.
    fn conduct(&self, verdict: Verdict) -> Asked<ResultEntry> {
        let mut entries = vec![ResultEntry { verdict, ..ResultEntry::default() }];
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
        let fought = self.slip.iter().map(Step::Slip).chain([Step::Remarks]).filter(|_| entry.verdict != Verdict::Dice);
        fought.chain([Step::Confirm]).collect()
    }

    fn ask(&self, step: Step, mut entry: ResultEntry) -> Asked<ResultEntry> {
        match step {
            Step::Slip(line) => inquire(line, &mut entry)?,
            Step::Remarks => remarks(&mut entry)?,
            Step::Confirm => self.confirm(&entry)?,
        }
        self.campaign.read_result(self.file, &entry)?;
        Ok(entry)
    }

    fn confirm(&self, entry: &ResultEntry) -> Asked<()> {
        let report = self.campaign.read_result(self.file, entry)?;
        Screen::new().line("").effects(&self.campaign.preview(self.file.battle.key, &report)).gap().print()?;
        self.campaign
            .second_opinion(self.file, &report)
            .map_or(Ok(()), |opinion| Screen::new().line(opinion).gap().print())?;
        let yes = if entry.verdict == Verdict::Dice { "Yes, roll the dice" } else { "Yes, record it" };
        menu("Is that right?", &[(Some(()), yes), (None, "No, go back")])?.ok_or(Leave::Back)
    }
}

fn inquire(line: &SlipLine, entry: &mut ResultEntry) -> Asked<()> {
    let (power, prompt) = (line.inquiry.power.clone(), &line.inquiry.prompt);
    match &line.inquiry.about {
        Asks::Units { roster } => {
            entry.lost.push((
                power,
                line.ticked(&tick(prompt, &roster.iter().map(Label::in_full).collect::<Vec<_>>(), &[])?),
            ));
        }
        Asks::Points { brought } => {
            entry.left.push((power, text(prompt, &format!("A number, or a sum such as {brought}-450"), None)?))
        }
        Asks::General => entry.general_fell.push((power, select(prompt, &["No", "Yes"], 0)? == 1)),
    }
    Ok(())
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
