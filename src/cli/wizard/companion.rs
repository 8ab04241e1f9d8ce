//! The companion at the table: his orders, and then what became of the turn.

use super::prompt::{Asked, Leave, confirm, in_steps, menu, refuse, select, ticks};
use crate::campaign::{BattleFile, Campaign, SoloBattle, SoloStep, View};
use crate::cli::documents::show_document;
use crate::cli::screen::Screen;
use crate::model::{Side, Sides};
use crate::report;
use crate::tabletop::companion::{Item, Page, Stage, TickList, TurnForm};

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Next,
    NextWithTicks,
    Picture,
    Reasons,
    Back,
    Stop,
    PlayOn,
    Slip,
    Leave,
}

/// It returns when the player wants the slip of a finished game. Leaving sooner keeps the game as it is.
pub fn play(campaign: &mut Campaign, file: &BattleFile) -> Asked<()> {
    loop {
        let battle = campaign.at_the_keyboard().solo_battle(file)?;
        let step = match battle.page() {
            None => SoloStep::Begin(sides(campaign.at_the_keyboard(), file, &battle)?),
            Some(page) => match step(campaign, file, &battle, page)? {
                Some(step) => step,
                None => return Ok(()),
            },
        };
        campaign.step_solo(&battle, &step).unwrap_or_else(|refusal| refuse(&refusal));
    }
}

fn sides(campaign: View, file: &BattleFile, battle: &SoloBattle) -> Asked<Sides<bool>> {
    let mut screen = Screen::new();
    screen.paragraphs(battle.is_displaced.then_some(SoloBattle::DISPLACED));
    screen.paragraphs(["Lay the table out from the sheet, but deploy nothing yet."]).gap().print()?;
    let one = |side: Side| {
        (Sides::from_fn(|it| it == side), campaign.setup().powers[file.battle.key.powers[side]].name.clone())
    };
    let mut choices =
        vec![one(Side::Attacker), one(Side::Defender), (Sides::from_fn(|_| true), "Both sides".to_owned())];
    let usual = campaign.solo_sides(&file.battle, None)?;
    choices.sort_by_key(|(sides, _)| *sides != usual);
    menu("Whom shall the companion play?", &choices)
}

/// None for the slip.
fn step(campaign: &Campaign, file: &BattleFile, battle: &SoloBattle, mut page: Page) -> Asked<Option<SoloStep>> {
    Screen::new().line("").companion(&page).gap().print()?;
    if page.is_sealed {
        let choices = [(true, "I have moved: show his orders"), (false, "Step back")];
        if !menu("You move first.", &choices)? {
            return Ok(Some(SoloStep::Back));
        }
    }
    if page.stage != Stage::Over {
        Screen::new().orders(&page).print()?;
    }
    loop {
        let choice = menu("What next?", &choices(&page))?;
        let asked = match choice {
            Choice::Next | Choice::NextWithTicks => fill_in(battle, &mut page.form, choice),
            Choice::Stop => {
                fill_in(battle, &mut page.form, choice).and_then(|()| confirm("End the game here?", "Yes, it is over"))
            }
            Choice::Picture => {
                show_document(campaign, |campaign| report::deployment_picture(campaign, file, &page.positions))?;
                continue;
            }
            Choice::Reasons => {
                Screen::new().orders(&page).print()?;
                continue;
            }
            Choice::Back => return Ok(Some(SoloStep::Back)),
            Choice::PlayOn => return Ok(Some(SoloStep::PlayOn)),
            Choice::Slip => return Ok(None),
            Choice::Leave => return Err(Leave::Back),
        };
        match asked {
            Ok(()) if choice == Choice::Stop => return Ok(Some(SoloStep::Stop(page.form))),
            Ok(()) => return Ok(Some(SoloStep::Next(page.form))),
            Err(Leave::Back) => {}
            Err(leave) => return Err(leave),
        }
    }
}

fn choices(page: &Page) -> Vec<(Choice, &'static str)> {
    let own: &[_] = match page.stage {
        Stage::Weight => &[(Choice::Next, "I have deployed")],
        Stage::Deployment => &[(Choice::Next, "Begin the game"), (Choice::Picture, "Show it on the plan")],
        Stage::Turn => &[
            (Choice::Next, "End the turn, with nothing new to tick"),
            (Choice::NextWithTicks, "End the turn, and tick losses"),
            (Choice::Stop, "End the game with this turn"),
        ],
        Stage::Over => &[
            (Choice::Slip, "Go to the result slip"),
            (Choice::Reasons, "What was he thinking?"),
            (Choice::PlayOn, "It is not over: play on"),
        ],
    };
    own.iter()
        .copied()
        .chain([(Choice::Back, "Step back"), (Choice::Leave, "Leave it for now: the game is kept")])
        .collect()
}

/// Esc goes back one list or question, and keeps what has been said.
fn fill_in(battle: &SoloBattle, form: &mut TurnForm, choice: Choice) -> Asked<()> {
    let is_shown = |&at: &usize| choice != Choice::Next && !form.lists[at].items.is_empty();
    let lists: Vec<usize> = (0..form.lists.len()).filter(is_shown).collect();
    in_steps(lists.len() + 1, |step| match lists.get(step) {
        Some(&at) => tick(&mut form.lists[at]),
        None => {
            form.check().inspect_err(refuse).map_err(|_| Leave::Back)?;
            ask(&battle.worth_asking(form, choice == Choice::Stop), form)
        }
    })
}

fn ask(places: &[usize], form: &mut TurnForm) -> Asked<()> {
    in_steps(places.len(), |step| {
        let question = &mut form.questions[places[step]];
        let labels: Vec<&String> = question.options.iter().map(|option| &option.label).collect();
        question.chosen = select(&question.prompt, &labels, question.chosen)?;
        Ok(())
    })
}

fn tick(list: &mut TickList) -> Asked<()> {
    let names: Vec<String> = list.items.iter().map(Item::name).collect();
    let before: Vec<usize> = (0..names.len()).filter(|&at| list.items[at].ticked).collect();
    let keys = |ticked: &[usize]| ticked.iter().map(|&at| &*list.items[at].key).collect::<Vec<_>>().join(", ");
    let ticked = ticks(&format!("{}:", list.prompt), &names, &before, &keys)?;
    list.items.iter_mut().enumerate().for_each(|(at, item)| item.ticked = ticked.contains(&at));
    Ok(())
}
