//! One battle: showing it, and recording or correcting its result.

use super::prompt::{Asked, Leave, menu, select};
use super::slip::fill_in;
use super::{companion, drafts};
use crate::campaign::{BattleFile, Campaign, Fate, Slip, Span, View};
use crate::cli::documents::show_document;
use crate::cli::screen::Screen;
use crate::model::{Outcome, Refusal, Side};
use crate::report::{self, Markup};

#[derive(Clone, PartialEq)]
struct Said {
    /// None leaves it to the dice.
    outcome: Option<Outcome>,
    ending: Option<String>,
}

#[derive(Clone, PartialEq)]
enum Choice {
    Outcome(Said),
    Sheet,
    Solo,
    Companion,
    Mission,
    Field,
    Back,
}

pub fn fight(campaign: &mut Campaign, number: u32) -> Asked<()> {
    let view = campaign.at_the_keyboard();
    let file = view.undecided(Some(number))?;
    show(view, &file)?;
    let (mut slip, origin) = opening_slip(view, &file)?.unzip();
    Screen::new().items("", origin).print()?;
    loop {
        let view = campaign.at_the_keyboard();
        let file = view.undecided(Some(number))?;
        match who_won(&choices(view, &file)?, slip.as_ref(), view.has_solo_game(number)?)? {
            Choice::Outcome(said) => {
                if let Some(slip) = confirmed(campaign, &file, slip.get_or_insert_default(), said)? {
                    campaign.record_slip(number, &slip)?;
                    return Ok(Screen::new().line(campaign.at_the_keyboard().receipt(number)?).print()?);
                }
            }
            Choice::Sheet => show_document(campaign, |campaign| report::sheet(campaign, Some(number), Markup::Html))?,
            Choice::Solo => {
                show_document(campaign, |campaign| report::solo_page(campaign, Some(number), None, Markup::Html))?
            }
            Choice::Companion => {
                companion::play(campaign, &file)?;
                if let Some(played) = campaign.at_the_keyboard().solo_slip(&file)? {
                    drafts::keep_slip(campaign.at_the_keyboard(), &file, slip.insert(played))?;
                }
            }
            Choice::Mission => {
                let taken = file.offers.iter().position(|offer| *offer == file.mission).unwrap_or(0);
                let chosen = select("Which mission?", &report::missions(&file), taken)?;
                campaign.choose_mission(Some(number), &file.offers[chosen].mission)?;
                let view = campaign.at_the_keyboard();
                show(view, &view.undecided(Some(number))?)?;
            }
            Choice::Field => {
                campaign.choose_field(Some(number), select("On which field?", &report::fields(&file), 0)? + 1)?
            }
            Choice::Back => return Err(Leave::Back),
        }
    }
}

/// The slip that an open battle starts from, if there is one, and where it comes from.
fn opening_slip(campaign: View, file: &BattleFile) -> Result<Option<(Slip, &'static str)>, Refusal> {
    let slips = [
        (drafts::slip(campaign, file)?, "Its slip opens as you left it."),
        (campaign.solo_slip(file)?, "The companion has filled in its slip."),
        (campaign.recorded_slip(file)?, "Its slip opens as it was before the undo."),
    ];
    Ok(slips.into_iter().find_map(|(slip, origin)| Some((slip?, origin))))
}

/// Opens a past result as it was recorded, and shows what a change to it would do before making it.
pub fn correct(campaign: &mut Campaign) -> Asked<()> {
    let decided = |file: BattleFile| match file.fate {
        Fate::Decided { summary, .. } => {
            Some((file.number, format!("Battle {}, {}: {summary}", file.number, file.title)))
        }
        Fate::Waiting => Some((file.number, format!("Battle {}, {}: {}", file.number, file.title, file.why))),
        Fate::Open | Fate::Cancelled(_) => None,
    };
    let view = campaign.at_the_keyboard();
    let battles: Vec<_> = view.battles(&Span::ALL)?.into_iter().rev().filter_map(decided).collect();
    if battles.is_empty() {
        return Err(Refusal::new("No battle has a result yet.").into());
    }
    let file = view.battle(Some(menu("Which result was wrong?", &battles)?))?;
    let mut slip = view.recorded_slip(&file)?.unwrap_or_default();
    let viewer = view.viewer();
    let outcomes = outcomes(view, &file)?;
    while let Choice::Outcome(said) = who_won(&outcomes, Some(&slip), false)? {
        if let Some(slip) = confirmed(campaign, &file, &mut slip, said)? {
            let (amendment, _) = campaign.amend_slip(viewer, file.number, &slip, |_| true)?;
            return Ok(Screen::new().line(amendment.receipt(file.number)).print()?);
        }
    }
    Err(Leave::Back)
}

/// Shows a battle's own report, and asks which battle unless it is given.
pub fn write_up(campaign: &Campaign, number: Option<u32>) -> Asked<()> {
    let number = number.map_or_else(|| which_was_fought(campaign.at_the_keyboard()), Ok)?;
    Ok(show_document(campaign, |campaign| report::battle_report(campaign, number, Markup::Html))?)
}

fn which_was_fought(campaign: View) -> Asked<u32> {
    let line = |file: BattleFile| match file.fate {
        Fate::Decided { summary, .. } => Some((file.number, format!("{}, {}: {summary}", file.number, file.title))),
        _ => None,
    };
    let battles: Vec<_> = campaign.battles(&Span::ALL)?.into_iter().rev().filter_map(line).collect();
    if battles.is_empty() {
        return Err(Refusal::new("No battle has a result yet.").into());
    }
    menu("Which battle?", &battles)
}

fn who_won(choices: &[(Choice, String)], slip: Option<&Slip>, is_half_played: bool) -> Asked<Choice> {
    let said = slip.map(|slip| Choice::Outcome(Said { outcome: slip.report.outcome, ending: slip.ending.clone() }));
    let said = said.or(is_half_played.then_some(Choice::Companion));
    let said = choices.iter().position(|(choice, _)| Some(choice) == said.as_ref());
    let labels: Vec<&String> = choices.iter().map(|(_, label)| label).collect();
    Ok(choices[select("Who won?", &labels, said.unwrap_or(0))?].0.clone())
}

/// None if the player goes back to who won.
fn confirmed(campaign: &mut Campaign, file: &BattleFile, slip: &mut Slip, said: Said) -> Asked<Option<Slip>> {
    slip.report.outcome = said.outcome;
    slip.ending = said.ending;
    match fill_in(campaign, file, slip) {
        Err(Leave::Back) => Ok(None),
        filled => filled.map(|()| Some(slip.clone())),
    }
}

/// The battle, and what a win would surely mean to each side.
fn show(campaign: View, file: &BattleFile) -> Asked<()> {
    let mut screen = Screen::new();
    screen.line("").battle(campaign, &campaign.card(file)?);
    for stake in campaign.likely_stakes(&file.battle) {
        screen.item("  At stake  ", format!("If {}: {}", stake.wins, stake.effects.join(" ")));
    }
    Ok(screen.gap().print()?)
}

fn outcomes(campaign: View, file: &BattleFile) -> Result<Vec<(Choice, String)>, Refusal> {
    let card = campaign.card(file)?;
    let outcomes = [
        (Some(Outcome::Won(Side::Attacker)), card.attacker.clone()),
        (Some(Outcome::Won(Side::Defender)), card.defender.clone()),
        (Some(Outcome::Draw), "Nobody: it was a draw".to_owned()),
        (None, format!("Let the dice decide ({})", card.odds_in_words())),
    ];
    let endings = campaign.endings(file)?.into_iter().map(|ending| {
        let label = format!("“{}”: {}", ending.name, ending.result);
        (Said { outcome: Some(ending.outcome), ending: Some(ending.name) }, label)
    });
    let outcomes = outcomes.map(|(outcome, label)| (Said { outcome, ending: None }, label));
    Ok(endings.chain(outcomes).map(|(said, label)| (Choice::Outcome(said), label)).collect())
}

fn choices(campaign: View, file: &BattleFile) -> Result<Vec<(Choice, String)>, Refusal> {
    let companion = match campaign.has_solo_game(file.number)? {
        true => "Go back to the game with the companion",
        false => "Not fought yet: play it with the companion",
    };
    let others = [
        (true, Choice::Sheet, "Not fought yet: print its sheet"),
        (true, Choice::Companion, companion),
        (campaign.has_solo_plan(&file.battle), Choice::Solo, "Not fought yet: print the solo opponent's page"),
        (file.offers.len() > 1, Choice::Mission, "Not fought yet: take another mission"),
        (file.fields.len() > 1, Choice::Field, "Not fought yet: the defender chooses the field"),
        (true, Choice::Back, "Go back"),
    ];
    let others = others.into_iter().filter(|other| other.0).map(|(_, choice, label)| (choice, label.to_owned()));
    Ok(outcomes(campaign, file)?.into_iter().chain(others).collect())
}
