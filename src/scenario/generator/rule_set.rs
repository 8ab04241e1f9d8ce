//! A profile for any rule set, from six answers.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use crate::model::{Period, Refusal, name, words};
use crate::reading::outline::Outline;
use crate::reading::writing::scalar;
use crate::storage::Location;
use crate::tabletop::{Length, Measure, Profile, Share, Size};

/// The keys of a profile that hold the six answers.
const ANSWERED: [&[&str]; 6] =
    [&["title"], &["table"], &["frontage"], &["move"], &["army", "usual"], &["victory", "breaks at"]];
/// Those that are worked out from them.
const DERIVED: [&[&str]; 6] = [
    &["measure"],
    &["army", "fewest"],
    &["army", "most"],
    &["deployment", "from centre"],
    &["terrain", "largest"],
    &["terrain", "gap"],
];

/// What a player can say of a rule set without opening its book.
#[derive(Clone, PartialEq, Eq)]
pub struct RuleSet {
    pub title: String,
    pub table: Size,
    pub frontage: Length,
    /// How far foot go in a turn.
    pub pace: Length,
    /// In a usual army.
    pub units: usize,
    pub breaks_at: Share,
}

impl Default for RuleSet {
    fn default() -> Self {
        let points = Profile::built_in("points").expect("the points game is one of ours");
        Self { title: String::new(), units: 12, ..Self::of(&points) }
    }
}

impl RuleSet {
    pub const UNITS: RangeInclusive<usize> = 3..=60;

    /// The answers that a profile gives.
    pub fn of(profile: &Profile) -> Self {
        Self {
            title: profile.title.clone(),
            table: profile.table,
            frontage: profile.frontage,
            pace: profile.pace(),
            units: profile.army.usual.0 as usize,
            breaks_at: profile.victory.breaks_at,
        }
    }

    /// A file in `folder` for its profile, which is not there yet.
    pub fn new_file_in(&self, folder: &Location) -> Location {
        folder.free_name(self.file_name().trim_end_matches(".yaml"), ".yaml")
    }

    pub fn file_name(&self) -> String {
        format!("{}-rules.yaml", name::for_a_file(&words::clipped(&self.title, 40)).trim_matches('-'))
    }

    /// What is wrong with answers that do not go together, in the words that a profile's faults have.
    pub fn faults(&self) -> Vec<Refusal> {
        const FILE: &str = "profile";
        let Err(refusal) = Profile::read(FILE, &self.to_string(), Period::ancient()) else { return Vec::new() };
        let faults = refusal.cause.lines().filter_map(|line| line.strip_prefix(FILE)?.split_once(": "));
        faults.map(|(_, fault)| Refusal::new(fault).hint("Go through the sizes again.")).collect()
    }

    /// The text of a profile with these answers in place of its own. Whatever else the player has written stays.
    pub fn write_over(&self, file: &str, text: &str, period: &Period) -> Result<String, Refusal> {
        let before = Self::of(&Profile::read(file, text, period)?);
        let cannot = || {
            Refusal::new(format!("These answers do not go with what else is written in {file}."))
                .hint("Make the change in that file, or give the rules another name to start afresh.")
        };
        let is_as_answered =
            |edited: &String| Profile::read(file, edited, period).is_ok_and(|it| Self::of(&it) == *self);
        edited(text, &before.to_string(), &self.to_string()).filter(is_as_answered).ok_or_else(cannot)
    }

    fn measure(&self) -> Measure {
        if self.pace.to_string().ends_with("mm") { Measure::Cm } else { Measure::Inches }
    }

    /// A share of the table's depth, as a player would measure it.
    fn depth_over(&self, parts: f64) -> String {
        let measure = self.measure();
        measure.words((measure.of(self.table.depth()) / parts).floor().max(0.5))
    }
}

/// Makes in `text` the changes that lead from `before` to `after`, but not to a derived value that was set by hand.
fn edited(text: &str, before: &str, after: &str) -> Option<String> {
    let written = Outline::of(text)?;
    let before = Outline::of(before)?;
    let after = Outline::of(after)?;
    let untouched = DERIVED.into_iter().filter(|path| written.text(path) == before.text(path));
    let mut changed = ANSWERED.into_iter().chain(untouched).filter(|path| before.text(path) != after.text(path));
    changed.try_fold(text.to_owned(), |text, path| Some(Outline::of(&text)?.with(path, after.entry(path)?)))
}

impl Display for RuleSet {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { table, frontage, pace, units, breaks_at, .. } = self;
        let measure = if self.measure() == Measure::Cm { "cm" } else { "inches" };
        writeln!(f, "# A profile of your own. The manual's page on the table lists every key that it can have.")?;
        writeln!(f, "title: {}\nmeasure: {measure}\ntable: {table}", scalar(&self.title))?;
        writeln!(f, "frontage: {frontage}\nunit: unit\nmove: {pace}")?;
        writeln!(f, "\narmy:\n  usual: {units}\n  fewest: {}\n  most: {}", units.div_ceil(3), units * 3 / 2)?;
        writeln!(f, "\ndeployment:\n  from centre: {}", self.depth_over(4.0))?;
        writeln!(f, "  deploys first: defender\n  moves first: attacker")?;
        writeln!(f, "\nvictory:\n  counts: units\n  breaks at: {breaks_at}")?;
        writeln!(
            f,
            "  text: The first army to reach its break point is beaten. If both do so in one turn, it is a draw."
        )?;
        writeln!(f, "\nterrain:\n  fewest: 3\n  most: 6\n  quarters: 3")?;
        writeln!(f, "  largest: {}\n  gap: {}", self.depth_over(2.0), self.depth_over(12.0))
    }
}
