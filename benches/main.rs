//! `cargo bench` times every everyday command on old campaigns, and simulation in every module.
//! `cargo bench -- peers` times simulation beside other engines, in one run. That needs Node and Python.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anabasis::campaign::Campaign;
use anabasis::engine::{Arguments, Fork, Level, Seat};
use anabasis::opponent::{Sampling, forecast};
use anabasis::rules;
use anabasis::scenario::{Scenario, Source, as_published};

// As in the program itself.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PROGRAM: &str = env!("CARGO_BIN_EXE_anabasis");
/// Each with the turns that make it old: a century, or most of a shorter campaign.
const CAMPAIGNS: [(&str, u32); 5] =
    [("successors", 2), ("hispania", 1), ("dies-martis", 400), ("decimo", 60), ("hubris", 8)];
const COMMANDS: [&str; 8] =
    ["status", "result --auto", "next", "sheet", "report", "map", "ledger --format csv", "chronicle"];
const OPTIONS: [&str; 4] = ["alliances", "raids", "fortune", "veterans"];

fn main() {
    // `cargo test --all-targets` runs a benchmark too, without this flag.
    let is_given = |word: &str| std::env::args().any(|argument| argument == word);
    if !is_given("--bench") {
        return;
    }
    if !is_given("peers") {
        println!("Commands: the median of 11 runs in ms, and the peak memory in MB where GNU time is there to tell it");
        CAMPAIGNS.into_iter().for_each(|(scenario, turns)| commands(scenario, turns));
    }
    println!("\nSimulation on one core: campaigns a second, millions of answers a second, and the gain from two");
    let random = CAMPAIGNS.map(|(scenario, _)| simulation(scenario));
    let odds = exact_odds();
    println!("\nExact odds of a Hubris battle, 8 against 8: {odds:.0} a second");
    if is_given("peers") {
        compare("boardgame.io", [("hispania", random[1].campaigns)]);
        compare("openspiel", CAMPAIGNS.iter().zip(random).map(|(&(scenario, _), rate)| (scenario, rate.answers)));
        compare("icepool", [("exact odds", odds)]);
    }
}

/// Times a peer, and sets our own rates beside its first figure.
fn compare<'a>(peer: &str, ours: impl IntoIterator<Item = (&'a str, f64)>) {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/run");
    let output = Command::new("bash").args([script, peer]).stderr(Stdio::inherit()).output().expect("bash runs");
    let said = String::from_utf8_lossy(&output.stdout);
    let theirs: f64 = said.split_whitespace().find_map(|word| word.parse().ok()).expect("the peer gives its rate");
    println!("\n{peer}, a second: {}", said.trim().replace('\n', ", "));
    ours.into_iter().for_each(|(name, rate)| println!("  {name:12} {:6.1} times that", rate / theirs));
}

fn run(folder: &Path, line: &str) -> Duration {
    let began = Instant::now();
    let status = Command::new(PROGRAM).args(line.split(' ')).current_dir(folder).stdout(Stdio::null()).status();
    assert!(status.is_ok_and(|status| status.success()), "{line} failed");
    began.elapsed()
}

fn peak_memory(folder: &Path, line: &str) -> Option<u64> {
    let output = Command::new("/usr/bin/time")
        .args(["-f", "%M", PROGRAM])
        .args(line.split(' '))
        .current_dir(folder)
        .output()
        .ok()?;
    Some(String::from_utf8_lossy(&output.stderr).trim().parse::<u64>().ok()? >> 10)
}

fn commands(scenario: &str, turns: u32) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
    let folder = folder.path();
    run(folder, &format!("new {scenario} . --seed 1 --set turns={}", turns + 40));
    let played = run(folder, &format!("run --turns {turns}"));
    let size = std::fs::metadata(folder.join("journal.db")).map_or(0, |journal| journal.len());
    println!(
        "\n{scenario} after {turns} turns, which took {played:.2?} and {:.1} MB; the first map took {:.2?}",
        size as f64 / 1e6,
        run(folder, "map")
    );
    let last_command = || Campaign::open(folder).expect("the campaign opens").referee().undoable().map(str::to_owned);
    let before = last_command();
    let restore = || _ = (last_command() != before).then(|| run(folder, "undo"));
    for line in COMMANDS {
        let mut times: Vec<Duration> = (0..11).map(|_| (run(folder, line), restore()).0).collect();
        times.sort();
        let memory = (peak_memory(folder, line), restore()).0.map(|memory| format!("{memory:4} MB"));
        println!("  {line:20} {:7.1} ms {}", times[5].as_secs_f64() * 1e3, memory.unwrap_or_default());
    }
}

/// For each second. An answer is a decision with more than one option, or a die.
#[derive(Clone, Copy)]
struct Rate {
    campaigns: f64,
    answers: f64,
}

/// Prints each way of playing, and gives the rate of random play as the rules were published.
fn simulation(name: &str) -> Rate {
    let load = |changes: &[String]| Source::find(name).and_then(|it| it.load(changes)).expect("a built-in scenario");
    let usual = load(&[]);
    let published = load(&as_published(&usual));
    let with_options = load(&OPTIONS.map(|option| format!("{option}=on")));
    let random = simulate(&published, Level::Random, 1);
    let [plain, standard, full] =
        [&published, &usual, &with_options].map(|it| simulate(it, Level::Standard, 1).campaigns);
    let gain = simulate(&usual, Level::Standard, 2).campaigns / standard;
    println!(
        "{name:12} random {:6.0} {:5.2}   standard: as published {plain:5.0}, as it comes {standard:5.0}, \
         with every option {full:5.0}   two cores {gain:4.2}",
        random.campaigns,
        random.answers / 1e6
    );
    random
}

fn simulate(scenario: &Scenario, level: Level, threads: usize) -> Rate {
    let fork = Fork::opening(scenario.start(), scenario.setup.powers.map(|_| Seat { played: false, level }));
    let cores = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("a thread");
    let timed = |runs: u64| {
        let began = Instant::now();
        let sampling = Sampling { runs, turns: None, seed: 1, progress: &|_| (), stop: &AtomicBool::new(false) };
        (cores.install(|| forecast(&fork, sampling)), began.elapsed().as_secs_f64())
    };
    let (tally, seconds) =
        (0..).map(|power| timed(4 << power)).find(|&(_, seconds)| seconds > 0.7).expect("an endless range");
    Rate { campaigns: tally.runs as f64 / seconds, answers: tally.answers as f64 / seconds }
}

fn exact_odds() -> f64 {
    const RUNS: u32 = 20_000;
    let calculator = rules::module("hubris").ok().and_then(|module| module.about.calculator).expect("a calculator");
    let arguments =
        Arguments::from([("attacker", "rating=4,regular=8".to_owned()), ("defender", "rating=3,regular=8".to_owned())]);
    let began = Instant::now();
    (0..RUNS).for_each(|_| _ = std::hint::black_box((calculator.run)(&arguments)));
    f64::from(RUNS) / began.elapsed().as_secs_f64()
}
