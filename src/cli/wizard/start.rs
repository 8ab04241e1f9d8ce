//! Outside a campaign: carry on with one nearby, or start one.

use std::path::Path;

use super::prompt::{ACCEPT, Asked, Leave, menu, overview, refuse, text, ticks, until_accepted};
use crate::campaign::{Campaign, Options};
use crate::cli::screen::Screen;
use crate::cli::within;
use crate::engine::DiceMode;
use crate::extras::options::{self, Tick};
use crate::model::words;
use crate::rules;
use crate::scenario::{Scenario, Source, by_period};
use crate::storage::Location;

#[derive(Clone)]
enum Choice {
    Browser,
    CarryOn(Location),
    BuiltIn(String),
    Setup,
    OwnFile,
}

pub fn start(folder: &Path, dice: Option<DiceMode>) -> Asked<Campaign> {
    let mut screen = Screen::new();
    screen
        .heading("Anabasis")
        .line("It runs the war between your games, and tells you which battle to set up tonight.")
        .gap()
        .print()?;
    loop {
        let campaign = match overview("Which campaign?", &choices(folder), 1)? {
            Choice::Browser => Err(super::to_the_browser(folder)),
            Choice::CarryOn(folder) => Campaign::open(&folder).map_err(Leave::from),
            Choice::BuiltIn(name) => begin(Source::find(&name)?, folder, dice),
            Choice::Setup => super::setup::interview(folder, dice),
            Choice::OwnFile => own_file().and_then(|source| begin(source, folder, dice)),
        };
        match campaign {
            Err(Leave::Back) => {}
            Err(Leave::Refused(refusal)) => refuse(&refusal),
            other => return other,
        }
    }
}

fn choices(folder: &Path) -> Vec<(Choice, String)> {
    let carry_on = Campaign::within(folder)
        .into_iter()
        .map(|folder| (Choice::CarryOn(folder.clone()), format!("Carry on with {}", folder)));
    let scenarios = by_period().into_iter().flat_map(|(period, all)| all.into_iter().map(move |it| (period, it)));
    let built_in = scenarios.map(|(period, scenario)| {
        let rules = rules::module(&scenario.rules).map_or("", |module| module.about.title);
        (Choice::BuiltIn(scenario.name), format!("{period}: {} ({rules} rules). {}", scenario.title, scenario.about))
    });
    let own = [(Choice::Setup, "Make a campaign of my own"), (Choice::OwnFile, "Start from a scenario file of my own")];
    let browser = [(Choice::Browser, super::menus::BROWSER.to_owned())].into_iter();
    browser.chain(carry_on).chain(built_in).chain(own.map(|(choice, label)| (choice, label.to_owned()))).collect()
}

fn own_file() -> Asked<Source> {
    until_accepted(|| {
        Ok(Source::find(text("Which file?", "Its name, such as club.yaml", None)?.trim_matches(['"', '\'']))?)
    })
}

pub fn begin(source: Source, folder: &Path, dice: Option<DiceMode>) -> Asked<Campaign> {
    let scenario = source.clone().load(&[])?;
    let mut extras = options::of(&scenario.setup);
    loop {
        let options = Options {
            play: choose_side(&scenario, &mut extras)?,
            dice: dice.unwrap_or_default(),
            changes: options::changes(&scenario.setup, &extras),
            ..Options::default()
        };
        let begun = until_accepted(|| {
            let name =
                text("What shall its folder be called?", ACCEPT, Some(&scenario.free_folder_name(&folder.into())))?;
            Campaign::start(source.clone(), &options, &within(folder, name)).map_err(Leave::from)
        });
        if !matches!(begun, Err(Leave::Back)) {
            return begun.map(|(campaign, _)| campaign);
        }
    }
}

/// The powers that people move. The same menu leads to the options, so that nobody has to be asked about them.
fn choose_side(scenario: &Scenario, extras: &mut [Tick]) -> Asked<Vec<String>> {
    loop {
        let mut sides = vec![(Some(Vec::new()), "None: the computer moves them all, and I fight the battles".into())];
        sides.extend(scenario.playable_powers().into_iter().map(|power| (Some(vec![power.into()]), power.to_owned())));
        sides.push((Some(vec!["all".to_owned()]), "All of them: I am the referee, or I play every side".to_owned()));
        let states = extras.iter().map(|it| format!("{} {}", it.title, if it.is_on { "on" } else { "off" }));
        sides.push((None, format!("First, change the options ({})", words::list(states))));
        let chosen = match menu("Which power is yours?", &sides)? {
            Some(side) if side.is_empty() => return Ok(side),
            Some(side) => offer_decisions(extras).map(|()| Some(side)),
            None => tick_options(extras).map(|()| None),
        };
        match chosen {
            Ok(Some(side)) => return Ok(side),
            Ok(None) | Err(Leave::Back) => {}
            Err(other) => return Err(other),
        }
    }
}

/// For someone who takes a side under rules that dice its decisions.
pub fn offer_decisions(options: &mut [Tick]) -> Asked<()> {
    for option in options.iter_mut().filter(|option| option.gives_decisions && !option.is_on) {
        let choices = [
            (true, format!("Yes: {}. {}", option.title, option.summary)),
            (false, "No: the dice decide, as published, and I only fight the battles".to_owned()),
        ];
        option.is_on = menu("These rules give your power nothing to decide. Would you like a say?", &choices)?;
    }
    Ok(())
}

fn tick_options(extras: &mut [Tick]) -> Asked<()> {
    let lines: Vec<String> = extras.iter().map(|extra| format!("{}. {}", extra.title, extra.summary)).collect();
    let on: Vec<usize> = (0..extras.len()).filter(|&at| extras[at].is_on).collect();
    let said = |picks: &[usize]| words::list(picks.iter().map(|&at| extras[at].title));
    let picks = ticks("Which options? Anabasis adds these to the published rules.", &lines, &on, &said)?;
    extras.iter_mut().enumerate().for_each(|(at, extra)| extra.is_on = picks.contains(&at));
    Ok(())
}
