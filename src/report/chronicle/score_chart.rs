//! The chart of each power's score, turn by turn.

use std::cmp::Reverse;

use serde::Serialize;

use crate::campaign::{Annals, View};
use crate::model::{Calendar, PowerId, Refusal, Turn, words};
use crate::report::{Templates, map};

const MOST_LINES: usize = 10;
const MOST_TICKS: usize = 6;
/// The plot's size, as `fortunes.svg` draws it, and the height of a power's name.
const WIDTH: f64 = 700.0;
const HEIGHT: f64 = 300.0;
const NAME: f64 = 17.0;

#[derive(Serialize)]
struct Chart {
    measure: String,
    lines: Vec<ScoreLine>,
    levels: Vec<(f64, i32)>,
    dates: Vec<(f64, String)>,
}

#[derive(Serialize)]
struct ScoreLine {
    name: String,
    colour: String,
    points: String,
    /// Where the line ends, and where its name stands.
    end: f64,
    label: f64,
}

/// From the annals of every turn.
pub fn draw(campaign: View, annals: &Annals) -> Result<String, Refusal> {
    let setup = campaign.setup();
    let last = campaign.board().turn;
    let histories = greatest(campaign, annals);
    let scores = || histories.iter().flat_map(|(_, scores)| scores).copied();
    let least = scores().fold(0, i32::min);
    let most = scores().fold(least + 1, i32::max);
    let x = |turn: Turn| (WIDTH * f64::from(turn) / f64::from(last)).round();
    let y = |score: i32| (HEIGHT * f64::from(most - score) / f64::from(most - least)).round();
    let colours = map::colours(setup);
    let line = |(power, scores): &(PowerId, Vec<i32>)| {
        let points = (0..).zip(scores).map(|(turn, &score)| format!("{},{}", x(turn), y(score)));
        let end = y(annals.after(last).score(*power));
        ScoreLine {
            name: words::clipped(&setup.powers[*power].name, 20),
            colour: colours[*power].clone(),
            points: points.collect::<Vec<_>>().join(" "),
            end,
            label: end,
        }
    };
    let levels = (least..=most).step_by(((most - least) as usize).div_ceil(MOST_TICKS));
    let chart = Chart {
        measure: setup.terms.say(words::capitalised(&words::plural(campaign.module().about.score_in(setup)))),
        lines: with_names_apart(histories.iter().map(line).collect()),
        levels: levels.map(|level| (y(level), level)).collect(),
        dates: years(&setup.calendar, last).map(|(turn, year)| (x(turn - 1), year)).collect(),
    };
    Templates::of_kind("svg")?.render("fortunes.svg", &chart)
}

/// The powers that stand highest now, and then those that have ever stood highest, each with its score at every turn.
fn greatest(campaign: View, annals: &Annals) -> Vec<(PowerId, Vec<i32>)> {
    let with_scores = |power: PowerId| (power, annals.summaries().map(|(_, then)| then.score(power)).collect());
    let mut powers: Vec<(PowerId, Vec<i32>)> = campaign.setup().powers.ids().map(with_scores).collect();
    powers.retain(|(_, scores)| scores.iter().any(|&score| score != 0));
    powers.sort_by_key(|(_, scores)| Reverse(scores.last().copied()));
    let leaders = powers.len().min(MOST_LINES / 2);
    powers[leaders..].sort_by_cached_key(|(_, scores)| Reverse(scores.iter().max().copied()));
    powers.truncate(MOST_LINES);
    powers
}

/// Names are pushed up from the foot, and those that go off the top are pushed back down.
fn with_names_apart(mut lines: Vec<ScoreLine>) -> Vec<ScoreLine> {
    lines.sort_by(|one, other| other.end.total_cmp(&one.end));
    let mut lowest = HEIGHT;
    let count = lines.len();
    for (below, line) in lines.iter_mut().enumerate() {
        line.label = line.end.min(lowest).max(NAME * (count - 1 - below) as f64);
        lowest = line.label - NAME;
    }
    lines
}

/// A few years, evenly spaced, each with the turn that begins it.
fn years(calendar: &Calendar, last: Turn) -> impl Iterator<Item = (Turn, String)> {
    let mut years: Vec<_> = (1..=last).map(|turn| (turn, calendar.year_of(turn))).collect();
    years.dedup_by(|one, other| one.1 == other.1);
    let stride = years.len().div_ceil(MOST_TICKS);
    years.into_iter().step_by(stride)
}
