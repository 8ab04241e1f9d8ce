//! The flags that all documents share: in what format, for whom, and where to.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use crate::campaign::{Campaign, View, Viewer};
use crate::cli::Done;
use crate::cli::screen::{Screen, print_bytes, written};
use crate::engine::Tabulation;
use crate::model::Refusal;
use crate::report::{self, Document, Markup};
use crate::storage::{Location, Readers};

#[derive(Clone, Copy, ValueEnum)]
pub enum PageFormat {
    Html,
    Md,
}

#[derive(clap::Args)]
pub struct Page {
    /// By default HTML, unless the file's name ends in .md
    #[arg(long)]
    format: Option<PageFormat>,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Args, Default)]
pub struct Output {
    #[command(flatten)]
    pub destination: Destination,
    /// Include what this power knows; by default it holds only what every player may know
    #[arg(long = "for", value_name = "POWER")]
    reader: Option<String>,
    /// Include what only the referee knows
    #[arg(long, conflicts_with = "reader")]
    referee: bool,
}

#[derive(clap::Args, Default)]
pub struct Destination {
    /// Where to write it, or - for standard output; by default, within the campaign's folder
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// Show it once it is written
    #[arg(long)]
    pub(super) open: bool,
}

/// Writes what the person at the keyboard may know to the reports folder, and shows it.
pub fn show_document(campaign: &Campaign, make: impl FnOnce(View) -> Result<Document, Refusal>) -> Done {
    let own = campaign.at_the_keyboard();
    let reader = if own.is_fogged() { own } else { own.public() };
    Destination { output: None, open: true }.deliver(reader, &make(reader)?)
}

/// For a forecast, which belongs to no campaign.
pub fn write_page(path: &Path, page: &str) -> Done {
    if path == Path::new("-") {
        return print_bytes(page.as_bytes());
    }
    report::refuse_another_kind(&path.into(), "forecast.html")?;
    report::write_file(path, page.as_bytes())?;
    Screen::new().line(format!("Written: {}", path.display())).print()
}

impl Page {
    pub fn write(&self, folder: &Path, make: impl FnOnce(View, Markup) -> Result<Document, Refusal>) -> Done {
        self.output.with_view(folder, |campaign, to| {
            let markup = to.markup(self.format.or(to.format()).unwrap_or(PageFormat::Html));
            to.deliver(campaign, &make(campaign, markup)?)
        })
    }

    /// Whether a file or a format is asked for, in place of the terminal.
    pub fn is_a_document(&self) -> bool {
        let to = &self.output.destination;
        self.format.is_some() || to.output.is_some() || to.open
    }

    /// The reader that is named, or else the person at the keyboard.
    pub fn reader_at_the_keyboard<'a>(&self, campaign: &'a Campaign) -> Result<View<'a>, Refusal> {
        Ok(self.output.named_viewer(campaign)?.map_or(campaign.at_the_keyboard(), |viewer| campaign.view(viewer)))
    }

    /// A table on the terminal, unless a document is asked for.
    pub(super) fn post(
        &self,
        folder: &Path,
        stem: &str,
        table: impl FnOnce(View) -> Result<Tabulation, Refusal>,
    ) -> Done {
        if !self.is_a_document() {
            return self.output.with_view(folder, |campaign, _| Screen::new().table(&table(campaign)?).print());
        }
        self.write(folder, |campaign, markup| report::notice(campaign, stem, table(campaign)?, markup))
    }
}

impl Output {
    /// Does the work with the campaign as this document's reader may see it.
    pub(super) fn with_view(&self, folder: &Path, work: impl FnOnce(View, &Destination) -> Done) -> Done {
        let campaign = Campaign::open(folder)?;
        work(campaign.view(self.named_viewer(&campaign)?.unwrap_or(Viewer::Public)), &self.destination)
    }

    fn named_viewer(&self, campaign: &Campaign) -> Result<Option<Viewer>, Refusal> {
        let power = self.reader.as_ref().map(|typed| campaign.referee().find_power_or_player(typed)).transpose()?;
        Ok(power.map(Viewer::Power).or(self.referee.then_some(Viewer::Referee)))
    }
}

impl Destination {
    pub(super) fn is_stdout(&self) -> bool {
        self.output.as_deref() == Some(Path::new("-"))
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.output.as_ref().is_some_and(|file| Location::from(file).extension() == extension)
    }

    /// The one that the file's name implies.
    pub(super) fn format<F: ValueEnum>(&self) -> Option<F> {
        F::from_str(self.output.as_deref()?.extension()?.to_str()?, true).ok()
    }

    pub(super) fn markup(&self, format: PageFormat) -> Markup {
        let file = self.output.as_deref().filter(|path| !path.is_dir());
        match format {
            PageFormat::Html => Markup::Html,
            PageFormat::Md if self.is_stdout() => Markup::LoneMarkdown,
            PageFormat::Md => Markup::Markdown {
                stem: file.and_then(Path::file_stem).map(|stem| stem.to_string_lossy().into_owned()),
            },
        }
    }

    pub fn deliver(&self, campaign: View, document: &Document) -> Done {
        if self.is_stdout() {
            return print_bytes(&document.bytes);
        }
        self.announce(&document.save(campaign, self.output.as_deref())?);
        Ok(())
    }

    /// For a file that is written as it is made. `write` fails on the outside if the output does.
    pub fn stream(&self, campaign: View, name: &str, write: impl Fn(&mut dyn Write) -> io::Result<Done>) -> Done {
        let mut refusal = None;
        let mut contents = |out: &mut dyn Write| {
            refusal = write(out)?.err();
            if refusal.is_some() { Err(io::ErrorKind::Other.into()) } else { out.flush() }
        };
        if self.is_stdout() {
            let printed = contents(&mut BufWriter::new(io::stdout().lock()));
            return refusal.map_or_else(|| written(printed), Err);
        }
        let file = report::destination(self.output.as_ref().map_or(campaign.folder().clone(), Location::from), name);
        campaign.refuse_to_overwrite(&file)?;
        report::refuse_another_kind(&file, name)?;
        let saved = file.write_with(Readers::Usual, &mut contents);
        saved.map_err(|error| refusal.unwrap_or_else(|| report::unwritten(&file, &error)))?;
        self.announce(&file);
        Ok(())
    }

    fn announce(&self, file: &Location) {
        let mut screen = Screen::new();
        screen.line(format!("Written: {file}"));
        if self.open && open::that_detached(file.path()).is_err() {
            screen.line("No program here could show it, so open that file yourself.");
        }
        screen.print_anyway();
    }
}
