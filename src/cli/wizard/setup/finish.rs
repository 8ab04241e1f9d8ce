//! The end of the interview: the file, a picture of the map, a forecast, and the offer to begin.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Interview;
use crate::atlas::Atlas;
use crate::campaign::{Campaign, stem_for_title};
use crate::cli::screen::{Screen, progress, shell_word};
use crate::cli::setup::refuse_to_replace;
use crate::cli::wizard::prompt::{ACCEPT, Asked, Leave, select, text, until_accepted};
use crate::cli::wizard::start::begin;
use crate::cli::{Done, within};
use crate::engine::{DiceMode, Fork, Seat};
use crate::model::{Refusal, words};
use crate::opponent::{self, Sampling};
use crate::report::map::{self, Scene};
use crate::report::{self, ForecastReport};
use crate::scenario::{Scenario, Source, advise};

const RUNS: u64 = 300;
/// The forecast makes do with the runs that it has by then.
const TIME_LIMIT: Duration = Duration::from_secs(3);

impl Interview<'_> {
    pub(super) fn start(&mut self, dice: Option<DiceMode>) -> Asked<Campaign> {
        let file = self.save(&self.usual_path())?;
        begin(Source::find(&file)?, self.folder, dice)
    }

    pub(super) fn save_as(&mut self, dice: Option<DiceMode>) -> Asked<Campaign> {
        let file = until_accepted(|| self.save(&self.typed_path()?))?;
        if select("Start the campaign now?", &["Yes", "Not now"], 0)? == 0 {
            return begin(Source::find(&file)?, self.folder, dice);
        }
        let later = format!("When you are ready, start it with `anabasis new {} DIR`.", shell_word(&file));
        Screen::new().line(later).print()?;
        Err(Leave::Quit)
    }

    fn usual_path(&self) -> PathBuf {
        self.free_path(&within(self.folder, format!("{}.yaml", stem_for_title(&self.draft.title))))
    }

    fn typed_path(&self) -> Asked<PathBuf> {
        let usual = self.usual_path();
        let typed = text("What shall its file be called?", ACCEPT, usual.file_name().and_then(|name| name.to_str()))?;
        let mut path = within(self.folder, typed);
        if !path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml") {
            path.add_extension("yaml");
        }
        Ok(path)
    }

    /// Gives the file's name.
    fn save(&mut self, path: &Path) -> Asked<String> {
        if let Some(rules) = self.draft.rule_set.clone() {
            let profile = self.free_path(&path.with_file_name(rules.file_name()));
            self.write(&profile, rules.to_string().as_bytes())?;
            self.draft.tabletop = profile.file_name().unwrap_or_default().to_string_lossy().into_owned();
        }
        let scenario = self.draft.source(&path.display().to_string()).load(&[])?;
        self.write(path, scenario.source.text.as_bytes())?;

        let working = progress(None);
        let picture = self.free_path(&path.with_extension("png"));
        self.write(&picture, &draw(&scenario)?)?;
        let advice = advise(&scenario);
        let forecast = forecast(&scenario);
        drop(working);
        let mut screen = Screen::new();
        screen.line("").heading(&scenario.setup.title).line(format!("The scenario is in {}.", path.display()));
        screen.line(format!("Its map is in {}.", picture.display())).line(forecast);
        screen.paragraphs(advice);
        // The picture's place has been told, in case nothing here can show it.
        _ = open::that_detached(&picture);
        screen.gap().print()?;
        Ok(path.display().to_string())
    }

    /// This path, or the first like it with a number, that would replace nobody's file.
    fn free_path(&self, path: &Path) -> PathBuf {
        let [stem, extension] =
            [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
        let numbered = (2..).map(|number| path.with_file_name(format!("{stem}-{number}.{extension}")));
        let mut paths = std::iter::once(path.to_owned()).chain(numbered);
        paths.find(|path| self.written.contains(path) || !path.exists()).unwrap_or_default()
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> Done {
        if !self.written.iter().any(|own| own == path) {
            refuse_to_replace(path).map_err(|refusal| refusal.hint("Give another name."))?;
        }
        report::write_file(path, bytes)?;
        self.written.push(path.to_owned());
        Ok(())
    }
}

fn draw(scenario: &Scenario) -> Result<Vec<u8>, Refusal> {
    let setup = &scenario.setup;
    let game = scenario.start();
    let scene = Scene { title: setup.title.clone(), subtitle: setup.calendar.year_of(1), ..Scene::of(game.board()) };
    let svg = map::draw(setup, &Atlas::grow(&setup.map), &scene)?;
    map::png(&svg, map::legible_width(&svg))
}

fn forecast(scenario: &Scenario) -> String {
    let fork = Fork::opening(scenario.start(), scenario.setup.powers.map(|_| Seat::default()));
    let begun = Instant::now();
    let stop = AtomicBool::new(false);
    let progress = |_| stop.store(begun.elapsed() > TIME_LIMIT, Ordering::Relaxed);
    let tallies =
        opponent::forecasts(&[&fork], Sampling { runs: RUNS, turns: None, seed: 0, progress: &progress, stop: &stop });
    let forecasts = [(String::new(), tallies[0].summary(&*fork.game))];
    let findings = ForecastReport { game: &*fork.game, forecasts: &forecasts };
    format!("The computer has played it {}. {}", words::count(tallies[0].runs, "time"), findings.in_brief())
}
