//! The whole story: each power's fortunes, the map turn by turn, and the careers of generals and armies.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::document::Press;
use super::turn::{Account, account, headline, paragraphs};
use super::{Document, Markup, Templates, map, picture};
use crate::campaign::{BattleFile, Campaign, Fate, Span, Standing, Story};
use crate::engine::{Game, Tabulation, Weight};
use crate::model::{Id, Refusal, Side, Turn, words};

/// A browser is slow to open more maps than this.
const MOST_FRAMES: usize = 60;
const MOST_LINES: usize = 10;
/// A longer campaign's chapters keep only its great news and its battles.
const TOLD_IN_FULL: Turn = 60;

#[derive(Serialize)]
struct View {
    title: String,
    about: String,
    dates: String,
    outcome: String,
    chart: Option<String>,
    map: Option<String>,
    /// The dates that the map steps through.
    frames: Vec<String>,
    chapters: Vec<Chapter>,
    standings: Tabulation,
    careers: Vec<Tabulation>,
    credit: &'static str,
}

#[derive(Serialize)]
struct Chapter {
    turn: Turn,
    date: String,
    headline: String,
    story: Vec<String>,
    fought: Vec<Account>,
}

#[derive(Serialize)]
struct Chart {
    measure: String,
    lines: Vec<Fortune>,
    levels: Vec<(f64, i32)>,
    dates: Vec<(f64, String)>,
}

#[derive(Serialize)]
struct Fortune {
    name: String,
    colour: String,
    points: String,
    /// Where the line ends, and where its name stands.
    end: f64,
    label: f64,
}

type Games = BTreeMap<Turn, Box<dyn Game>>;

pub fn chronicle(campaign: &Campaign, markup: Markup) -> Result<Document, Refusal> {
    let (setup, present, is_html) = (campaign.setup(), campaign.board().turn, markup == Markup::Html);
    let (mut games, stories, battles) =
        (campaign.past(1..=present)?, campaign.stories(&Span::ALL)?, campaign.battles(&Span::ALL)?);
    games.insert(0, campaign.game_before(1)?);
    let mut press = Press::new(campaign, "chronicle", markup);
    let stride = (present as usize).div_ceil(if is_html { MOST_FRAMES } else { 1 });
    let shown: Vec<Turn> = (1..=present).rev().step_by(stride).collect::<Vec<_>>().into_iter().rev().collect();
    let of_turn = |turn: Turn| {
        &battles[battles.partition_point(|file| file.battle.key.turn < turn)
            ..battles.partition_point(|file| file.battle.key.turn <= turn)]
    };
    let scenes: Vec<_> = shown
        .iter()
        .map(|&turn| picture::scene(campaign, turn, &*games[&(turn - 1)], &*games[&turn], of_turn(turn).iter()))
        .collect();
    let chapters = stories
        .chunk_by(|one, next| one.turn == next.turn)
        .map(|told| chapter(&mut press, told, of_turn(told[0].turn)));
    let chapters: Vec<Chapter> = chapters.collect::<Result<_, _>>()?;
    let ending = stories.last().filter(|_| campaign.is_over()).map(|_| headline(&stories, true, false) + ".");
    let view = View {
        title: setup.title.clone(),
        about: setup.about.clone(),
        dates: format!("{} to {}", setup.calendar.date(1), setup.calendar.span(present)),
        outcome: ending.unwrap_or_else(|| "The campaign goes on.".to_owned()),
        chart: press
            .drawing("fortunes", || Templates::of_kind("svg")?.render("fortunes.svg", &chart(campaign, &games)))?,
        map: press.drawing("map", || map::draw_series(setup, &campaign.atlas()?, &scenes))?,
        frames: shown.iter().map(|&turn| setup.calendar.span(turn)).collect(),
        chapters: chapters
            .into_iter()
            .filter(|chapter| !chapter.story.is_empty() || !chapter.fought.is_empty())
            .collect(),
        standings: Standing::table(campaign, campaign.game()),
        careers: careers(campaign, &battles),
        credit: campaign.module().about.credit,
    };
    press.print("chronicle", &view)
}

fn chapter(press: &mut Press, told: &[Story], battles: &[BattleFile]) -> Result<Chapter, Refusal> {
    let is_long = press.campaign.board().turn > TOLD_IN_FULL;
    let kept: Vec<Story> = told.iter().filter(|story| !is_long || story.weight == Weight::Headline).cloned().collect();
    Ok(Chapter {
        turn: told[0].turn,
        date: told[0].date.clone(),
        headline: headline(told, false, false),
        story: paragraphs(&kept, battles),
        fought: battles.iter().filter_map(|file| account(press, file, told).transpose()).collect::<Result<_, _>>()?,
    })
}

/// On a plot 700 wide and 300 high.
fn chart(campaign: &Campaign, games: &Games) -> Chart {
    let (setup, last) = (campaign.setup(), campaign.board().turn);
    let scores: Vec<_> = games.iter().map(|(&turn, game)| (turn, game.scores())).collect();
    let score = |scores: &[i32], power: &Standing| scores.get(power.id.index()).copied().unwrap_or(0);
    let peak = |power: &Standing| scores.iter().map(|(_, scores)| score(scores, power)).max().unwrap_or(0);
    let mut powers: Vec<Standing> =
        Standing::ranked(campaign.game()).into_iter().filter(|power| power.can_win).collect();
    powers.sort_by_key(|power| -peak(power));
    powers.truncate(MOST_LINES);
    let least =
        powers.iter().flat_map(|power| scores.iter().map(|(_, scores)| score(scores, power))).min().unwrap_or(0).min(0);
    let range = (powers.iter().map(peak).max().unwrap_or(0) - least).max(1);
    let (x, y) = (
        |turn: Turn| (700.0 * f64::from(turn) / f64::from(last)).round(),
        |score: i32| (300.0 - 300.0 * f64::from(score - least) / f64::from(range)).round(),
    );
    powers.sort_by_key(|power| power.score);
    let (colours, mut below) = (map::colours(setup), 322.0_f64);
    let mut line = |power: &Standing| {
        let points: Vec<String> =
            scores.iter().map(|(turn, scores)| format!("{},{}", x(*turn), y(score(scores, power)))).collect();
        below = y(power.score).min(below - 17.0);
        Fortune {
            name: words::clipped(&power.name, 20),
            colour: colours[power.id].clone(),
            points: points.join(" "),
            end: y(power.score),
            label: below,
        }
    };
    let mut lines: Vec<Fortune> = powers.iter().map(&mut line).collect();
    // Names that were pushed off the top are pushed back down.
    lines.iter_mut().rev().zip(0..).for_each(|(line, above)| line.label = line.label.max(17.0 * f64::from(above)));
    Chart {
        measure: words::capitalised(&words::plural(campaign.module().about.score)),
        lines,
        levels: (least..=least + range).step_by((range as usize).div_ceil(6)).map(|level| (y(level), level)).collect(),
        dates: (0..last)
            .step_by((last as usize).div_ceil(6))
            .map(|turn| (x(turn), setup.calendar.date(turn + 1).year.to_string()))
            .collect(),
    }
}

/// Won, drawn and lost, with the first and last turns in the field.
#[derive(Default)]
struct Career {
    results: [u32; 3],
    turns: Vec<Turn>,
    victories: Vec<String>,
}

fn careers(campaign: &Campaign, battles: &[BattleFile]) -> Vec<Tabulation> {
    let (setup, board) = (campaign.setup(), campaign.board());
    let (mut generals, mut armies) =
        (IndexMap::<(String, String), Career>::new(), IndexMap::<(String, String), Career>::new());
    for (file, side) in battles.iter().flat_map(|file| Side::BOTH.map(|side| (file, side))) {
        let (Fate::Decided { result, .. }, key, force) = (&file.fate, file.battle.key, &file.battle.forces[side])
        else {
            continue;
        };
        let note = |career: &mut Career| {
            let column = result.outcome.winner().map_or(1, |winner| if winner == side { 0 } else { 2 });
            career.results[column] += 1;
            career.turns.push(key.turn);
            career.victories.extend(
                (column == 0)
                    .then(|| setup.region(key.region).to_owned())
                    .filter(|place| !career.victories.contains(place)),
            );
        };
        let power = &setup.powers[force.power].name;
        force.leader.iter().for_each(|&leader| {
            note(generals.entry((board.leaders[leader].name.to_string(), power.clone())).or_default())
        });
        force
            .contingents
            .iter()
            .for_each(|part| note(armies.entry((part.name.to_string(), power.clone())).or_default()));
    }
    let table = |title: &str, column: &str, mut careers: IndexMap<(String, String), Career>| {
        careers.sort_by_cached_key(|_, career| (std::cmp::Reverse(career.results[0]), career.results[2]));
        let row = |((name, power), career): ((String, String), Career)| {
            let mut years: Vec<String> = [career.turns.first(), career.turns.last()]
                .into_iter()
                .flatten()
                .map(|&turn| setup.calendar.date(turn).year.to_string())
                .collect();
            years.dedup();
            let [won, drawn, lost] = career.results.map(|count| count.to_string());
            [name, power, years.join(" to "), won, drawn, lost, words::clipped(&career.victories.join(", "), 120)]
        };
        Tabulation::new(title, [column, "Power", "In the field", "Won", "Drawn", "Lost", "Victor in"])
            .rows(careers.into_iter().map(row))
    };
    [table("The generals", "General", generals), table("The armies", "Army", armies)]
        .into_iter()
        .filter(|table| !table.rows.is_empty())
        .collect()
}
