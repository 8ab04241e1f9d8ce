//! A forecast, for a scenario's designer to read.

use serde::Serialize;

use super::Templates;
use super::map::{self, Armies, Clash, Scene};
use crate::atlas::Atlas;
use crate::engine::{Game, Tabulation};
use crate::model::{Refusal, words};
use crate::opponent::Forecast;

const MOST_ROWS: usize = 10;

/// What one table or bar chart shows.
struct Series {
    title: &'static str,
    measure: &'static str,
    /// A figure for each name.
    figures: Vec<(String, f64)>,
}

/// One forecast, or several side by side. The last is the one that is told in full.
pub struct ForecastReport<'a> {
    pub game: &'a dyn Game,
    /// Each under its heading.
    pub forecasts: &'a [(String, Forecast)],
}

#[derive(Serialize)]
struct ForecastPage<'a> {
    title: &'a str,
    summary: Vec<String>,
    chances: Tabulation,
    charts: Vec<Bars>,
    map: String,
}

#[derive(Serialize)]
struct Bars {
    title: String,
    /// Each bar's name, figure, and length in per cent of the longest.
    bars: Vec<(String, String, u32)>,
}

fn per_cent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

impl ForecastReport<'_> {
    fn main(&self) -> &Forecast {
        &self.forecasts[self.forecasts.len() - 1].1
    }

    /// Each power with its share of the wins, the largest first.
    fn favourites(&self) -> Vec<(&String, &f64)> {
        let mut powers: Vec<(&String, &f64)> = self.main().wins.iter().collect();
        powers.sort_by(|one, other| other.1.total_cmp(one.1));
        powers
    }

    pub fn summary(&self) -> Vec<String> {
        let line = |(heading, forecast): &(String, Forecast)| {
            let Forecast { runs, turns, battles, .. } = forecast;
            let heading = if self.forecasts.len() > 1 { format!("{heading}: in") } else { "In".to_owned() };
            format!(
                "{heading} {}, play lasts {turns:.1} turns and gives {battles:.1} battles, or {:.1} a turn.",
                words::count(*runs, "run"),
                battles / turns.max(1.0)
            )
        };
        self.forecasts.iter().map(line).collect()
    }

    /// "About 14 battles; Carthage wins 3 times in 10."
    pub fn in_brief(&self) -> String {
        let setup = self.game.setup();
        let forecast = self.main();
        let favourite = setup
            .powers
            .iter()
            .filter_map(|power| Some((power, *forecast.wins.get(&power.name)?)))
            .max_by(|one, other| one.1.total_cmp(&other.1));
        let wins = favourite.map(|(power, share)| {
            format!("; {} {} in 10", power.who().does("win"), words::count((10.0 * share).round() as u32, "time"))
        });
        format!("About {}{}.", words::count(forecast.battles.round() as u32, "battle"), wins.unwrap_or_default())
    }

    pub fn chances(&self) -> Tabulation {
        let row = |name: &str, share: &dyn Fn(&Forecast) -> f64, margin: String| {
            let shares: Vec<f64> = self.forecasts.iter().map(|(_, forecast)| share(forecast)).collect();
            let change =
                <[f64; 2]>::try_from(&shares[..]).map(|[first, last]| format!("{:+.1}", 100.0 * (last - first)));
            std::iter::once(name.to_owned())
                .chain(shares.into_iter().map(per_cent))
                .chain(change)
                .chain([margin])
                .collect::<Vec<_>>()
        };
        let rows = self.favourites().into_iter().map(|(power, _)| {
            row(
                power,
                &|forecast| forecast.wins.get(power).copied().unwrap_or(0.0),
                per_cent(self.main().margins[power]),
            )
        });
        let headings = self
            .forecasts
            .iter()
            .map(|(heading, _)| heading.as_str())
            .chain((self.forecasts.len() == 2).then_some("Change"));
        Tabulation::new("Who wins", std::iter::once("Power").chain(headings).chain(["Give or take"]))
            .rows(rows.chain([row("A draw", &|forecast| forecast.draws, String::new())]))
            .note("Each chance is within its margin of the truth 19 times in 20. A run that is cut short goes to its leader.")
    }

    /// Who meets whom, where, with what, and when.
    fn series(&self) -> [Series; 4] {
        let forecast = self.main();
        let top = |figures: &indexmap::IndexMap<String, f64>| {
            figures.iter().take(MOST_ROWS).map(|(name, &figure)| (name.clone(), figure)).collect()
        };
        let troops = forecast
            .troops
            .iter()
            .take(MOST_ROWS)
            .map(|(troop, share)| (words::capitalised(&troop.replace('-', " ")), 100.0 * share));
        let first = self.game.board().turn;
        let last = forecast.battles_by_turn.keys().max().copied().unwrap_or(0);
        let stride = (last.saturating_sub(first) + 1).div_ceil(12);
        let turns = (first..=last).step_by(stride as usize).map(|from| {
            let turns = from..=last.min(from + stride - 1);
            let battles = turns.clone().filter_map(|turn| forecast.battles_by_turn.get(&turn)).sum::<f64>()
                / turns.clone().count() as f64;
            // An empty sum is -0.0, which would print with its sign.
            (format!("{} {}", if stride == 1 { "Turn" } else { "Turns" }, words::span(&turns)), battles + 0.0)
        });
        [
            Series { title: "Who meets whom", measure: "Battles", figures: top(&forecast.meetings) },
            Series { title: "Where the fighting falls", measure: "Battles", figures: top(&forecast.battles_by_region) },
            Series {
                title: "The troops that you will need most",
                measure: "Per cent of points",
                figures: troops.collect(),
            },
            Series { title: "When the fighting falls", measure: "Battles a turn", figures: turns.collect() },
        ]
    }

    pub fn tables(&self) -> Vec<Tabulation> {
        let table = |Series { title, measure, figures }| {
            Tabulation::new(title, ["", measure])
                .rows(figures.into_iter().map(|(name, figure)| [name, format!("{figure:.1}")]))
        };
        std::iter::once(self.chances()).chain(self.series().map(table)).filter(|table| !table.rows.is_empty()).collect()
    }

    pub fn page(&self) -> Result<String, Refusal> {
        let favourites = self.favourites().into_iter().take(MOST_ROWS);
        let wins = favourites.map(|(power, share)| (power.clone(), 100.0 * share)).collect();
        let chart = |Series { title, measure, figures }| {
            let longest = figures.iter().map(|&(_, figure)| figure).fold(f64::MIN_POSITIVE, f64::max);
            let bars = figures
                .into_iter()
                .map(|(name, figure)| (name, format!("{figure:.1}"), (100.0 * figure / longest) as u32))
                .collect();
            Bars { title: format!("{title} ({})", measure.to_lowercase()), bars }
        };
        let charts =
            std::iter::once(Series { title: "The favourites", measure: "Per cent of runs won", figures: wins })
                .chain(self.series())
                .map(chart)
                .collect();
        let view = ForecastPage {
            title: &self.game.setup().title,
            summary: self.summary(),
            chances: self.chances(),
            charts,
            map: self.map()?,
        };
        Templates::of_kind("html")?.render(super::templates::FORECAST, &view)
    }

    fn map(&self) -> Result<String, Refusal> {
        let setup = self.game.setup();
        let clash = |(name, battles): (&String, &f64)| {
            Some(Clash { region: setup.find_region(name).ok()?, number: (10.0 * battles).round() as u32, fought: true })
        };
        let battles = self
            .main()
            .battles_by_region
            .iter()
            .take(3 * MOST_ROWS)
            .filter_map(clash)
            .filter(|clash| clash.number > 0)
            .collect();
        let title = setup.title.clone();
        let subtitle = "Battles in ten campaigns".to_owned();
        map::draw(
            setup,
            &Atlas::grow(&setup.map),
            &Scene { title, subtitle, battles, armies: Armies::Hidden, ..Scene::of(self.game.board()) },
        )
    }
}
