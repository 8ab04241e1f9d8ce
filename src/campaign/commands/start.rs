//! Starting a campaign.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

use super::draft::Draft;
use crate::campaign::Campaign;
use crate::campaign::store::journal::{Command, Journal};
use crate::campaign::store::upgrade::Part;
use crate::campaign::store::{Charter, Desk, NewFolder, Operation, scenario_files};
use crate::engine::{DiceMode, Level, Play, Position, Seat, Seating};
use crate::model::{ById, PowerId, Refusal, Setup, name};
use crate::scenario::generator::RuleSet;
use crate::scenario::{Scenario, Source};
use crate::storage::{Location, Memory};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// A new one by default.
    pub seed: Option<u64>,
    /// The powers that people move, by name, or `all`.
    pub play: Vec<String>,
    /// How well the computer plays, as `POWER=LEVEL`.
    pub levels: Vec<String>,
    pub dice: DiceMode,
    /// House rules, as `KEY=VALUE`.
    pub changes: Vec<String>,
}

impl Options {
    /// Changes the seats as `play` and `levels` say.
    pub fn seat(&self, setup: &Setup, seats: &mut ById<PowerId, Seat>) -> Result<(), Refusal> {
        for typed in &self.play {
            powers_named(setup, typed)?.into_iter().for_each(|power| seats[power].played = true);
        }
        for typed in &self.levels {
            let (powers, level) = typed.rsplit_once('=').unwrap_or(("all", typed));
            let level = name::find(level, "a level of play", Level::ALL.map(|level| (level, level.name())))?;
            powers_named(setup, powers)?.into_iter().for_each(|power| seats[power].level = level);
        }
        Ok(())
    }
}

pub(in crate::campaign) fn powers_named(setup: &Setup, typed: &str) -> Result<Vec<PowerId>, Refusal> {
    match setup.power_named(typed) {
        Err(_) if name::fold(typed) == "all" => Ok(setup.powers.ids().collect()),
        found => found.map(|power| vec![power]),
    }
}

impl Campaign {
    /// Starts a campaign in a folder, which is made if need be. Also gives any advice on the scenario.
    /// The files that the scenario names are looked for in the same storage as the folder.
    pub fn start(
        source: Source,
        options: &Options,
        folder: impl Into<Location>,
    ) -> Result<(Self, Vec<String>), Refusal> {
        Self::start_with(source, options, None, folder.into())
    }

    /// Its battles are fought with `rules`, if the player has described some. Their profile is put in the folder.
    pub(crate) fn start_with(
        source: Source,
        options: &Options,
        rules: Option<&RuleSet>,
        folder: Location,
    ) -> Result<(Self, Vec<String>), Refusal> {
        let mut new = NewFolder::at(folder.clone())?;
        let beside = folder.at(&source.file).parent();
        let profile = BTreeMap::from_iter(rules.map(|rules| (rules.new_file_in(&beside).name(), rules.to_string())));
        let mut options = options.clone();
        options.changes.extend(profile.keys().map(|file| format!("tabletop={file}")));
        let scenario = source.load_with(&beside, &profile, None, &options.changes)?;
        let journal = first_entry(&scenario, &options, folder)?;
        new.add(&scenario_files(&scenario.setup, &scenario.source.text))?;
        journal.copy_to(&new.journal())?;
        Ok((new.open()?, scenario.advice))
    }

    /// A campaign that lasts only as long as the value does.
    pub fn in_memory(source: Source, options: &Options) -> Result<Self, Refusal> {
        Ok(Self::load(first_entry(&source.load(&options.changes)?, options, Memory::default().root())?)?)
    }
}

fn first_entry(scenario: &Scenario, options: &Options, folder: Location) -> Result<Journal, Refusal> {
    let mut seats = scenario.setup.powers.map(|_| Seat::default());
    options.seat(&scenario.setup, &mut seats)?;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(folder.now()));
    let desk = Desk::new(Seating { seed, dice: options.dice, seats });
    let setup = scenario.setup.clone();
    let own_profile = scenario.own_profile.clone();
    let charter = Charter { setup, own_profile, changes: options.changes.clone() };

    let journal = Journal::in_memory(folder)?;
    Part::module(scenario.module).register(&journal)?;
    Part::register_extras(&journal, &scenario.setup)?;
    let base = Command { charter: journal.add_charter(&charter, &scenario.source.text)?, ..Command::default() };
    let mut draft = Draft {
        play: Play::at(Position::new(scenario.start())),
        desk,
        charter,
        base,
        operation: None,
        kept_games: Vec::new(),
    };
    // The rules may dice a fight before anyone is asked anything, and a correction must be able to start before it.
    draft.store(&journal, String::new(), None, 0)?;
    let turn = draft.base.turn;
    draft.go_on();
    draft.operation = Some(Operation::Run(turn..turn));
    draft.store(&journal, "the start of the campaign".to_owned(), None, 0)?;
    Ok(journal)
}
