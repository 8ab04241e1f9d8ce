//! What can be done now, the likeliest first.

use super::prompt::{Asked, Leave, menu};
use crate::campaign::{BattleFile, Status, View};
use crate::engine::DiceMode;
use crate::model::{PowerId, words};
use crate::report;

pub const BROWSER: &str = "Play in my browser, with a map to click on";

#[derive(Clone, Copy)]
pub enum MenuItem {
    Question,
    Orders,
    Battle(u32),
    SkipAhead,
    DiceTheRest,
    Reload,
    Correct,
    Map,
    Report,
    /// Of this battle, or else of one that is asked for.
    BattleReport(Option<u32>),
    Undo,
    Redo,
    Standings,
    Roll,
    Story,
    Why,
    History,
    SetAside,
    Rules,
    Instructions,
    Collection,
    Referee,
    Chronicle,
    Dice(DiceMode),
    TakeAPower,
    Browser,
    More,
    Quit,
}

/// There is nothing to go back to, so Esc leaves.
pub fn main(campaign: View, status: &Status) -> Asked<MenuItem> {
    let mut actions = open_business(campaign, status);
    actions
        .extend([(MenuItem::Map, "Show the map".to_owned()), (MenuItem::Report, "Write the turn's report".to_owned())]);
    let write_up = |game: BattleFile| {
        (MenuItem::BattleReport(Some(game.number)), format!("Write up the {}, to post or print", game.title))
    };
    actions.extend(report::last_game(campaign)?.map(write_up));
    actions.extend(campaign.undoable().map(|last| (MenuItem::Undo, format!("Undo {last}"))));
    actions.extend(campaign.redoable()?.map(|undone| (MenuItem::Redo, format!("Redo {undone}"))));
    let given = campaign.instructions().len();
    if given > 0 || !campaign.played_powers().is_empty() && !status.finished {
        let in_force = if given > 0 { format!(" ({given} in force)") } else { String::new() };
        actions.push((
            MenuItem::Instructions,
            format!("Standing instructions: leave things to my staff, or take them back{in_force}"),
        ));
    }
    actions.push((
        MenuItem::More,
        "More: standings, generals, history, rules, corrections, my figures, dice, the referee".to_owned(),
    ));
    actions.push((MenuItem::Quit, "Leave".to_owned()));
    menu("What now?", &actions).map_err(|leave| if matches!(leave, Leave::Back) { Leave::Quit } else { leave })
}

fn open_business(campaign: View, status: &Status) -> Vec<(MenuItem, String)> {
    let mut actions = Vec::from_iter(
        status.question.iter().map(|question| (MenuItem::Question, format!("Answer: {}", question.prompt))),
    );
    if !campaign.awaited_powers().is_empty() {
        actions.push((MenuItem::Orders, "Orders: see who has sent them, take a letter, or close them".to_owned()));
    }
    for battle in &status.battles {
        let provisional = if battle.firm { "" } else { " (provisional)" };
        let own = if battle.played && campaign.played_powers().len() == 1 { " (yours)" } else { "" };
        let is_begun = campaign.has_solo_game(battle.id).unwrap_or(false);
        let begun = if is_begun { " (begun with the companion)" } else { "" };
        actions.push((
            MenuItem::Battle(battle.id),
            format!("Battle {}{own}: {}{provisional}{begun}", battle.id, battle.billing()),
        ));
    }
    let diceable = if status.question.is_none() { campaign.computers_battles().len() } else { 0 };
    let which = if diceable == status.battles.len() { "open battles" } else { "battles that no player is in" };
    let all = if diceable == 2 { "both".to_owned() } else { format!("all {diceable}") };
    let offers = [
        (campaign.has_lopsided_battle(), MenuItem::SkipAhead, "Dice the battles that are not worth setting up"),
        (diceable > 1, MenuItem::DiceTheRest, &format!("Dice {all} {which}")),
        (status.scenario_changed, MenuItem::Reload, "Take the changes that were made to the scenario"),
        (status.finished, MenuItem::Chronicle, "The campaign is over: write its chronicle"),
    ];
    actions.extend(offers.into_iter().filter(|offer| offer.0).map(|(_, action, label)| (action, label.to_owned())));
    actions
}

pub fn more(campaign: View) -> Asked<MenuItem> {
    let dice = match campaign.dice() {
        DiceMode::Roll => (MenuItem::Dice(DiceMode::Ask), "Roll my own dice from now on"),
        DiceMode::Ask => (MenuItem::Dice(DiceMode::Roll), "Let the program roll the dice from now on"),
    };
    let looks = [
        (MenuItem::Standings, "The standings"),
        (MenuItem::Roll, "The roll of generals, armies and units"),
        (MenuItem::Story, "The story of this turn and the last"),
        (MenuItem::Why, "Why did something happen?"),
        (MenuItem::History, "Search the history: by words, power, region, general or army"),
        (MenuItem::Rules, "The rules in force"),
        (MenuItem::Chronicle, "Write the chronicle of the whole campaign"),
        (MenuItem::BattleReport(None), "Write up one battle, to post or print"),
        (MenuItem::Correct, "Correct an earlier result"),
        (MenuItem::Collection, "My figures, terrain, table and rule set"),
        (MenuItem::TakeAPower, "Play another power"),
    ];
    let referee = (MenuItem::Referee, "The referee's desk: overrule the rules, or change a house rule");
    menu(
        "What would you like?",
        &[
            &looks[..],
            &[dice, (MenuItem::SetAside, "Results that were set aside"), referee, (MenuItem::Browser, BROWSER)],
        ]
        .concat(),
    )
}

/// None to watch the rest of the war.
pub fn after_a_fall(campaign: View, fallen: PowerId) -> Asked<Option<MenuItem>> {
    let question =
        format!("{} out of the war. What will you do?", words::capitalised(&campaign.setup().who(fallen).does("are")));
    let choices = [
        (Some(MenuItem::TakeAPower), "Play another power"),
        (None, "Watch the war, and fight the others' battles"),
        (Some(MenuItem::Undo), "Undo my last step"),
    ];
    menu(&question, &choices)
}
