//! What can be done now, the likeliest first.

use super::prompt::{Asked, Leave, menu};
use crate::campaign::{BattleFile, Status, View};
use crate::engine::DiceMode;
use crate::model::{PowerId, words};
use crate::report;

pub const BROWSER: &str = "Play in my browser, with a map to click on";

#[derive(Clone, Copy)]
pub enum Action {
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
pub fn main(campaign: View, status: &Status) -> Asked<Action> {
    let mut actions = open_business(campaign, status);
    actions.extend([(Action::Map, "Show the map".to_owned()), (Action::Report, "Write the turn's report".to_owned())]);
    let write_up = |game: BattleFile| {
        (Action::BattleReport(Some(game.number)), format!("Write up the {}, to post or print", game.title))
    };
    actions.extend(report::last_game(campaign)?.map(write_up));
    actions.extend(campaign.undoable().map(|last| (Action::Undo, format!("Undo {last}"))));
    actions.extend(campaign.redoable()?.map(|undone| (Action::Redo, format!("Redo {undone}"))));
    let given = campaign.instructions().len();
    if given > 0 || !campaign.played_powers().is_empty() && !status.finished {
        let in_force = if given > 0 { format!(" ({given} in force)") } else { String::new() };
        actions.push((
            Action::Instructions,
            format!("Standing instructions: leave things to my staff, or take them back{in_force}"),
        ));
    }
    actions.push((
        Action::More,
        "More: standings, generals, history, rules, corrections, my figures, dice, the referee".to_owned(),
    ));
    actions.push((Action::Quit, "Leave".to_owned()));
    menu("What now?", &actions).map_err(|leave| if matches!(leave, Leave::Back) { Leave::Quit } else { leave })
}

fn open_business(campaign: View, status: &Status) -> Vec<(Action, String)> {
    let mut actions = Vec::from_iter(
        status.question.iter().map(|question| (Action::Question, format!("Answer: {}", question.prompt))),
    );
    if !campaign.awaited_powers().is_empty() {
        actions.push((Action::Orders, "Orders: see who has sent them, take a letter, or close them".to_owned()));
    }
    for battle in &status.battles {
        let provisional = if battle.firm { "" } else { " (provisional)" };
        actions.push((Action::Battle(battle.id), format!("Battle {}: {}{provisional}", battle.id, battle.billing())));
    }
    let diceable = if status.question.is_none() { campaign.computers_battles().len() } else { 0 };
    let which = if diceable == status.battles.len() { "open battles" } else { "battles that no player is in" };
    let all = if diceable == 2 { "both".to_owned() } else { format!("all {diceable}") };
    let offers = [
        (campaign.has_lopsided_battle(), Action::SkipAhead, "Dice the battles that are not worth setting up"),
        (diceable > 1, Action::DiceTheRest, &format!("Dice {all} {which}")),
        (status.scenario_changed, Action::Reload, "Take the changes that were made to the scenario"),
        (status.finished, Action::Chronicle, "The campaign is over: write its chronicle"),
    ];
    actions.extend(offers.into_iter().filter(|offer| offer.0).map(|(_, action, label)| (action, label.to_owned())));
    actions
}

pub fn more(campaign: View) -> Asked<Action> {
    let dice = match campaign.dice() {
        DiceMode::Roll => (Action::Dice(DiceMode::Ask), "Roll my own dice from now on"),
        DiceMode::Ask => (Action::Dice(DiceMode::Roll), "Let the program roll the dice from now on"),
    };
    let looks = [
        (Action::Standings, "The standings"),
        (Action::Roll, "The roll of generals, armies and units"),
        (Action::Story, "The story of this turn and the last"),
        (Action::Why, "Why did something happen?"),
        (Action::History, "Search the history: by words, power, region, general or army"),
        (Action::Rules, "The rules in force"),
        (Action::Chronicle, "Write the chronicle of the whole campaign"),
        (Action::BattleReport(None), "Write up one battle, to post or print"),
        (Action::Correct, "Correct an earlier result"),
        (Action::Collection, "My figures, terrain, table and rule set"),
        (Action::TakeAPower, "Play another power"),
    ];
    let referee = (Action::Referee, "The referee's desk: overrule the rules, or change a house rule");
    menu(
        "What would you like?",
        &[&looks[..], &[dice, (Action::SetAside, "Results that were set aside"), referee, (Action::Browser, BROWSER)]]
            .concat(),
    )
}

/// None to watch the rest of the war.
pub fn after_a_fall(campaign: View, fallen: PowerId) -> Asked<Option<Action>> {
    let question =
        format!("{} out of the war. What will you do?", words::capitalised(&campaign.setup().who(fallen).does("are")));
    let choices = [
        (Some(Action::TakeAPower), "Play another power"),
        (None, "Watch the war, and fight the others' battles"),
        (Some(Action::Undo), "Undo my last step"),
    ];
    menu(&question, &choices)
}
