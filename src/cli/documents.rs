//! The commands that write documents.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::Done;
use super::screen::{Screen, print_bytes};
use crate::campaign::{Campaign, Viewer};
use crate::model::Refusal;
use crate::report::{self, Document, Edition, Markup};

/// Write a turn's report: the map, what happened, the standings and the battles to fight
#[derive(clap::Args)]
pub struct Report {
    /// The turn, as it stood at its end; by default, the latest news
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    #[arg(long, default_value = "html")]
    format: Page,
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

#[derive(Clone, Copy, ValueEnum)]
enum Page {
    Html,
    Md,
}

#[derive(Clone, Copy, ValueEnum)]
enum LedgerFormat {
    Csv,
    Html,
    Md,
}

#[derive(clap::Args, Default)]
pub struct Output {
    /// Where to write it, or - for standard output; by default, the campaign's reports folder
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Show it once it is written
    #[arg(long)]
    open: bool,
    /// Include what this power knows; by default it holds only what every player may know
    #[arg(long = "for", value_name = "POWER")]
    reader: Option<String>,
    /// Include what only the referee knows
    #[arg(long, conflicts_with = "reader")]
    referee: bool,
}

impl Report {
    pub fn run(self, folder: &Path) -> Done {
        let campaign = self.output.campaign(folder)?;
        let edition = self.turn.map_or(Edition::Latest, Edition::Of);
        self.output.deliver(&campaign, &report::turn_report(&campaign, edition, self.output.markup(self.format))?)
    }
}

impl Ledger {
    pub fn run(self, folder: &Path) -> Done {
        let campaign = self.output.campaign(folder)?;
        let power = self.power.map(|typed| campaign.find_power(&typed)).transpose()?;
        let ledger = report::Ledger::of(&campaign, power, self.turn)?;
        let by_name = self.output.output.as_ref().map(|path| {
            path.extension()
                .and_then(|end| LedgerFormat::from_str(&end.to_string_lossy(), true).ok())
                .unwrap_or(LedgerFormat::Csv)
        });
        let document = match self.format.or(by_name).or(self.output.open.then_some(LedgerFormat::Html)) {
            None => return Screen::new().table(&ledger.table()).print(),
            Some(LedgerFormat::Csv) => ledger.csv(!self.output.is_stdout()),
            Some(LedgerFormat::Html) => ledger.page(Markup::Html)?,
            Some(LedgerFormat::Md) => ledger.page(self.output.markup(Page::Md))?,
        };
        self.output.deliver(&campaign, &document)
    }
}

/// Writes what every player may know to the reports folder, and shows it.
pub fn show_document(campaign: &Campaign, make: impl FnOnce(&Campaign) -> Result<Document, Refusal>) -> Done {
    let output = Output { open: true, ..Output::default() };
    let campaign = output.campaign(campaign.folder().unwrap_or(Path::new(".")))?;
    output.deliver(&campaign, &make(&campaign)?)
}

impl Output {
    fn campaign(&self, folder: &Path) -> Result<Campaign, Refusal> {
        let mut campaign = Campaign::open(folder)?;
        let reader = self.reader.as_deref().map(|typed| campaign.find_power(typed)).transpose()?;
        campaign.viewer = reader.map_or(if self.referee { Viewer::Referee } else { Viewer::Public }, Viewer::Power);
        Ok(campaign)
    }

    fn is_stdout(&self) -> bool {
        self.output.as_deref() == Some(Path::new("-"))
    }

    fn markup(&self, page: Page) -> Markup {
        let stem = self.output.as_deref().and_then(Path::file_stem).map(|stem| stem.to_string_lossy().into_owned());
        match page {
            Page::Html => Markup::Html,
            Page::Md if self.is_stdout() => Markup::LoneMarkdown,
            Page::Md => Markup::Markdown { stem },
        }
    }

    pub fn deliver(&self, campaign: &Campaign, document: &Document) -> Done {
        if self.is_stdout() {
            return print_bytes(&document.bytes);
        }
        let path = document.save(campaign, self.output.as_deref())?;
        let mut screen = Screen::new();
        screen.line(format!("Written: {}", path.display()));
        if self.open && open::that_detached(&path).is_err() {
            screen.line("No program here could show it, so open that file yourself.");
        }
        screen.print_anyway();
        Ok(())
    }
}
