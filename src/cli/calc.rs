//! One subcommand for each module that has a calculator, built from its description.

use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, Subcommand};

use super::Done;
use super::screen::{Screen, print_json};
use crate::engine::{Arguments, Calculator, Parameter};
use crate::rules::modules;

pub struct Calc {
    calculator: Calculator,
    arguments: Arguments,
    json: bool,
}

impl Calc {
    pub fn run(self) -> Done {
        let calculation = (self.calculator.run)(&self.arguments)?;
        if self.json {
            return print_json(&calculation.json);
        }
        calculation.tables.iter().fold(&mut Screen::new(), Screen::table).print()
    }
}

fn calculators() -> impl Iterator<Item = (&'static str, Calculator)> {
    modules().filter_map(|module| Some((module.about.name, module.about.calculator?)))
}

fn flag(parameter: &Parameter) -> Arg {
    let flag = Arg::new(parameter.name).long(parameter.name).help(parameter.help).required(parameter.required);
    match parameter.value {
        Some(value) => flag.value_name(value).allow_hyphen_values(true),
        None => flag.action(ArgAction::Set).num_args(0).default_missing_value(""),
    }
}

impl Subcommand for Calc {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(calculators().map(|(name, calculator)| {
            let json = Arg::new("json").long("json").action(ArgAction::SetTrue).help("Print JSON");
            Command::new(name).about(calculator.about).args(calculator.parameters.iter().map(flag)).arg(json)
        }))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        calculators().any(|(module, _)| module == name)
    }
}

impl FromArgMatches for Calc {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let asked = calculators().find_map(|(name, calculator)| Some((calculator, matches.subcommand_matches(name)?)));
        let (calculator, matches) = asked.ok_or_else(|| clap::Error::new(clap::error::ErrorKind::MissingSubcommand))?;
        let given = |parameter: &Parameter| Some((parameter.name, matches.get_one::<String>(parameter.name)?.clone()));
        Ok(Self {
            calculator,
            arguments: calculator.parameters.iter().filter_map(given).collect(),
            json: matches.get_flag("json"),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|calc| *self = calc)
    }
}
