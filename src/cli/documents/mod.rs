//! The commands that write documents.

mod output;

use std::path::Path;

use clap::ValueEnum;

pub use self::output::{Destination, Page, show_document, write_page};
use self::output::{Output, PageFormat};
use super::Done;
use super::screen::{Screen, print_bytes, print_json};
use crate::campaign::{Campaign, View, Viewer};
use crate::model::{Refusal, Side};
use crate::report::{self, Edition, MapFormat, Markup, Templates};

/// Write a battle's sheet: the field, the armies, the stakes and a slip for the result, on one leaf of paper
#[derive(clap::Args)]
pub struct Sheet {
    /// The battle's number; by default, the first open one
    id: Option<u32>,
    /// Write the solo opponent's page instead, for the side that nobody plays, or for this one, or `both`
    #[arg(long, value_name = "POWER", num_args = 0..=1, require_equals = true)]
    solo: Option<Option<String>>,
    /// Print the solo general's secrets as JSON: his plan, his reasons and what he has hidden
    #[arg(long, requires = "solo", conflicts_with_all = ["format", "output", "open"])]
    json: bool,
    #[command(flatten)]
    page: Page,
}

/// Write a turn's report: the maps, what happened, the standings and the battles to fight; or one battle's
#[derive(clap::Args)]
pub struct Report {
    /// The turn, as it stood at its end; by default, the latest news
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    /// Write this battle's own report instead, ready to post on a blog
    #[arg(long, value_name = "ID", conflicts_with = "turn")]
    battle: Option<u32>,
    #[command(flatten)]
    page: Page,
}

/// Write the whole story, with each power's fortunes and the careers of generals, armies and units
#[derive(clap::Args)]
pub struct Chronicle {
    #[command(flatten)]
    page: Page,
}

/// Draw the map
#[derive(clap::Args)]
pub struct Map {
    /// The turn, as it stood at its end; by default, the present
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    /// By default SVG, unless the file's name ends in .png
    #[arg(long)]
    format: Option<Picture>,
    /// A PNG's width in pixels; by default 2000, or more if its names need it
    #[arg(long, value_name = "N")]
    width: Option<u32>,
    #[command(flatten)]
    output: Output,
}

/// Show every change of gold or points, with its reason
#[derive(clap::Args)]
pub struct Ledger {
    /// Only this power's accounts
    #[arg(long)]
    power: Option<String>,
    /// Only this turn
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    /// Write it as a file; by default it is a table on the terminal
    #[arg(long)]
    format: Option<LedgerFormat>,
    #[command(flatten)]
    output: Output,
}

/// Write a power's order form, with its legal choices; name the power with --for
#[derive(clap::Args)]
pub struct Form {
    #[command(flatten)]
    page: Page,
}

/// Write every player's pack: their own report, order form, ledger and battle sheets
#[derive(clap::Args)]
pub struct Packs {
    #[arg(long, default_value = "html")]
    format: PageFormat,
}

/// Show the league table of players and the battles that they have fought
#[derive(clap::Args)]
pub struct League {
    #[command(flatten)]
    page: Page,
}

/// Show the club night's list: who fights whom, on which table
#[derive(clap::Args)]
pub struct Night {
    /// How many tables the club has
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..))]
    tables: u16,
    #[command(flatten)]
    page: Page,
}

/// Print one of our templates, to change and put in the campaign's `templates` folder
#[derive(clap::Args)]
pub struct Template {
    /// Such as report.html
    name: String,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Picture {
    Svg,
    Png,
}

#[derive(Clone, Copy, ValueEnum)]
enum LedgerFormat {
    Csv,
    Html,
    Md,
}

impl Sheet {
    pub fn run(self, folder: &Path) -> Done {
        if self.json {
            return self.print_secrets(Campaign::open(folder)?.referee());
        }
        self.page.write(folder, |campaign, markup| match &self.solo {
            Some(power) => report::solo_page(campaign, self.id, power.as_deref(), markup),
            None => report::sheet(campaign, self.id, markup),
        })
    }

    /// One side's, or a list of both.
    fn print_secrets(&self, campaign: View) -> Done {
        let file = campaign.battle(self.id)?;
        let solo = campaign.solo(&file)?;
        let sides = campaign.solo_sides(&file.battle, self.solo.clone().flatten().as_deref())?;
        let secrets: Vec<_> =
            Side::BOTH.into_iter().filter(|&side| sides[side]).map(|side| solo.secrets(side)).collect();
        if let [only] = &secrets[..] { print_json(only) } else { print_json(&secrets) }
    }
}

impl Report {
    pub fn run(self, folder: &Path) -> Done {
        self.page.write(folder, |campaign, markup| match self.battle {
            Some(number) => report::battle_report(campaign, number, markup),
            None => report::turn_report(campaign, self.turn.map_or(Edition::Latest, Edition::Of), markup),
        })
    }
}

impl Chronicle {
    pub fn run(self, folder: &Path) -> Done {
        self.page.write(folder, report::chronicle)
    }
}

impl Map {
    pub fn run(self, folder: &Path) -> Done {
        self.output.with_view(folder, |campaign, to| {
            let is_png = self.format.or(to.format()) == Some(Picture::Png);
            let format = if is_png { MapFormat::Png(self.width) } else { MapFormat::Svg };
            to.deliver(campaign, &report::map_document(campaign, self.turn, format)?)
        })
    }
}

impl Ledger {
    pub fn run(self, folder: &Path) -> Done {
        self.output.with_view(folder, |campaign, to| {
            let power = self.power.as_ref().map(|typed| campaign.find_power(typed)).transpose()?;
            let ledger = report::Ledger::of(campaign, power, self.turn)?;
            let implied = to.output.as_ref().map(|_| LedgerFormat::Csv).or(to.open.then_some(LedgerFormat::Html));
            let document = match self.format.or(to.format()).or(implied) {
                None => {
                    let table = ledger.table();
                    let is_hidden = table.rows.is_empty() && campaign.is_fogged();
                    let flags = is_hidden.then_some("Add --for POWER to read as that power, or --referee.");
                    return Screen::new().table(&table).items("  ", flags).print();
                }
                Some(LedgerFormat::Csv) => ledger.csv(!to.is_stdout()),
                Some(LedgerFormat::Html) => ledger.page(Markup::Html)?,
                Some(LedgerFormat::Md) => ledger.page(to.markup(PageFormat::Md))?,
            };
            to.deliver(campaign, &document)
        })
    }
}

impl Form {
    pub fn run(self, folder: &Path) -> Done {
        self.page.write(folder, |campaign, markup| match campaign.viewer() {
            Viewer::Power(power) => report::order_form(campaign, power, markup),
            _ => Err(Refusal::new("An order form is for one power.").hint("Name it with --for POWER.")),
        })
    }
}

impl Packs {
    pub fn run(self, folder: &Path) -> Done {
        let campaign = Campaign::open(folder)?;
        if campaign.referee().played_powers().is_empty() {
            return Err(Refusal::new("No person plays a power, so there is nobody to write a pack for.")
                .hint("Hand one over: `anabasis players POWER=NAME`."));
        }
        let folders = report::packs(&campaign, &Destination::default().markup(self.format))?;
        Screen::new().items("", folders.iter().map(|folder| format!("Written: {folder}"))).print()
    }
}

impl League {
    pub fn run(self, folder: &Path) -> Done {
        self.page.post(folder, "league", |campaign| campaign.league())
    }
}

impl Night {
    pub fn run(self, folder: &Path) -> Done {
        self.page.post(folder, "club-night", |campaign| campaign.club_night(self.tables.into()))
    }
}

impl Template {
    pub fn run(self) -> Done {
        print_bytes(Templates::source(&self.name)?.as_bytes())
    }
}
