use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Done;
use super::screen::{Screen, print_json, progress};
use crate::campaign::{Campaign, Options};
use crate::engine::{Fork, Seat, Tabulation};
use crate::model::Refusal;
use crate::opponent::{Plan, forecast};
use crate::scenario::Source;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Play many campaigns by computer, to see who wins how often and how many battles there are
///
/// Ctrl-C stops it early and reports the runs so far.
#[derive(clap::Args)]
pub struct Forecast {
    /// A scenario to play from its start; by default, this campaign from today
    scenario: Option<String>,
    /// How many campaigns to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    runs: u64,
    /// Stop each after so many turns, and give it to its leader
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    turns: Option<u32>,
    /// How well the computer plays a power, or `all`
    #[arg(long, value_name = "POWER=LEVEL")]
    level: Vec<String>,
    /// Change one of the scenario's house rules
    #[arg(long, value_name = "KEY=VALUE", requires = "scenario")]
    set: Vec<String>,
    /// The same seed gives the same forecast
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many threads to use; by default, one for each core
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Forecast {
    pub fn run(self, folder: &Path) -> Done {
        let mut fork = match &self.scenario {
            Some(name) => {
                let scenario = Source::find(name)?.load(&self.set)?;
                Fork::opening(scenario.start(), scenario.setup.powers.map(|_| Seat::default()))
            }
            None => Campaign::open(folder)?.fork(),
        };
        Options { levels: self.level, ..Options::default() }.seat(fork.game.setup(), &mut fork.seats)?;
        // Without a handler, Ctrl-C only loses the runs so far.
        _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build();
        let threads = threads.map_err(|error| Refusal::new(format!("The threads cannot be started: {error}.")))?;
        let bar = progress(Some(self.runs));
        let plan = Plan {
            runs: self.runs,
            turns: self.turns,
            seed: self.seed,
            progress: &|runs| bar.inc(runs),
            stop: &INTERRUPTED,
        };
        let tally = threads.install(|| forecast(&fork, plan));
        drop(bar);
        let summary = tally.summary(&*fork.game);
        if self.json {
            return print_json(&summary);
        }
        let mut wins: Vec<(&str, f64)> = summary.wins.iter().map(|(power, &share)| (power.as_str(), share)).collect();
        wins.sort_by(|one, other| other.1.total_cmp(&one.1));
        let rows = wins
            .into_iter()
            .chain([("A draw", summary.draws)])
            .map(|(power, share)| [power.to_owned(), format!("{:.1}%", 100.0 * share)]);
        let mut screen = Screen::new();
        screen.line(format!(
            "In {} runs, a campaign lasts {:.1} turns and gives {:.1} battles.",
            summary.runs, summary.turns, summary.battles
        ));
        screen.table(&Tabulation::new("Who wins", ["Power", "Chance"]).rows(rows)).print()
    }
}
