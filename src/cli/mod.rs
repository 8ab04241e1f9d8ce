//! The command line and the wizard. Only this folder touches the terminal. A command's doc comment is its help.

mod answer;
mod army;
mod calc;
mod check;
mod completions;
mod documents;
mod forecast;
mod history;
mod new;
mod restore;
mod result;
mod rules;
mod run;
mod scenarios;
mod screen;
mod show;
mod status;
mod wizard;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand, ValueEnum};

use crate::engine::DiceMode;
use crate::model::Refusal;

type Done = Result<(), Refusal>;

/// Runs the war between the games: says which battle to set up tonight, takes the result, and moves the campaign on.
///
/// With no command, it starts the wizard.
#[derive(Parser)]
#[command(name = "anabasis", version, max_term_width = 110)]
pub struct Cli {
    /// The campaign's folder
    #[arg(short = 'C', value_name = "DIR", global = true, default_value = ".", hide_default_value = true)]
    folder: PathBuf,
    #[command(flatten)]
    play: wizard::Play,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(wizard::Play),
    Scenarios(scenarios::Scenarios),
    New(new::New),
    Status(status::Status),
    Result(result::Record),
    Answer(answer::Answer),
    Next(run::Next),
    Run(run::Run),
    Undo(history::Undo),
    Redo(history::Redo),
    Log(history::Log),
    Why(history::Why),
    Report(documents::Report),
    Ledger(documents::Ledger),
    Rules(rules::Rules),
    Forecast(forecast::Forecast),
    Restore(restore::Restore),
    Check(check::Check),
    Schema(check::Schema),
    Army(army::Army),
    /// Work a battle out by a module's own sums, with no campaign
    #[command(subcommand)]
    Calc(calc::Calc),
    Completions(completions::Completions),
    Manual(completions::Manual),
}

pub fn main() -> ExitCode {
    let Cli { folder, play, command } = Cli::parse();
    let folder = folder.as_path();
    let done = match command.unwrap_or(Command::Play(play)) {
        Command::Play(command) => command.run(folder),
        Command::Scenarios(command) => command.run(),
        Command::New(command) => command.run(folder),
        Command::Status(command) => command.run(folder),
        Command::Result(command) => command.run(folder),
        Command::Answer(command) => command.run(folder),
        Command::Next(command) => command.run(folder),
        Command::Run(command) => command.run(folder),
        Command::Undo(command) => command.run(folder),
        Command::Redo(command) => command.run(folder),
        Command::Log(command) => command.run(folder),
        Command::Why(command) => command.run(folder),
        Command::Report(command) => command.run(folder),
        Command::Ledger(command) => command.run(folder),
        Command::Rules(command) => command.run(folder),
        Command::Forecast(command) => command.run(folder),
        Command::Restore(command) => command.run(folder),
        Command::Check(command) => command.run(),
        Command::Schema(command) => command.run(),
        Command::Army(command) => command.run(),
        Command::Calc(command) => command.run(),
        Command::Completions(command) => command.run(),
        Command::Manual(command) => command.run(),
    };
    done.map_or_else(|refusal| screen::refuse(&refusal), |()| ExitCode::SUCCESS)
}

#[derive(Clone, Copy, ValueEnum)]
enum Dice {
    /// The program rolls
    Roll,
    /// You roll real dice, and type them in
    Ask,
}

impl From<Dice> for DiceMode {
    fn from(dice: Dice) -> Self {
        match dice {
            Dice::Roll => Self::Roll,
            Dice::Ask => Self::Ask,
        }
    }
}
