use std::path::Path;

use super::Done;
use super::result::ResultFlags;
use super::screen::Screen;
use super::wizard;
use crate::campaign::{Amendment, Campaign, ResultEntry};
use crate::model::Refusal;

/// Correct a past result, and keep all that came after it and still fits
///
/// Give only what was wrong, and the rest stays as it was. An empty --note or --score removes it. It shows what changes,
/// and asks first if a battle that was fought on the table might no longer take place. One undo takes the whole
/// correction back.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("verdict"))]
pub struct Amend {
    /// The battle's number
    id: u32,
    #[command(flatten)]
    result: ResultFlags,
    /// Take photographs off the result, by number (2, or 1-3) or `all`
    #[arg(long, value_name = "N")]
    remove_photo: Option<String>,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Go ahead even if a fought battle is lost
    #[arg(long, conflicts_with = "dry_run")]
    yes: bool,
}

impl Amend {
    pub fn run(self, folder: &Path) -> Done {
        let mut campaign = Campaign::open_locked(folder)?;
        let mut screen = Screen::new();
        let entry = ResultEntry { remove_photos: self.remove_photo, ..self.result.entry()? };
        let view = campaign.at_the_keyboard();
        let viewer = view.viewer();
        let file = view.battle(Some(self.id))?;
        let old = view.recorded_slip(&file)?.unwrap_or_default();
        let queries = view.read_entry(&file, &entry, old).map(|slip| view.queries(&file, &slip)).unwrap_or_default();
        let (amendment, is_done) =
            campaign.amend(viewer, self.id, &entry, |found| self.yes || !self.dry_run && !found.is_costly())?;
        screen.amendment(&amendment).paragraphs(queries);
        if self.dry_run {
            return screen.gap().line("A dry run: nothing has changed.").print();
        }
        if !is_done {
            screen.gap().print()?;
            if !wizard::confirms("Make the correction?") {
                return Err(Refusal::new(
                    "Nothing has changed, because a battle that was fought might no longer take place.",
                )
                .hint("Add --yes to go ahead."));
            }
            campaign.amend(viewer, self.id, &entry, |_| true)?;
        }
        screen
            .gap()
            .line(format!("{} `anabasis undo` takes the correction back.", amendment.receipt(self.id)))
            .print_after_change(&campaign)
    }
}

impl Screen {
    pub fn amendment(&mut self, amendment: &Amendment) -> &mut Self {
        for (heading, lines) in amendment.lists() {
            self.heading(heading).items("  - ", lines);
        }
        self.paragraphs(
            amendment.changes.is_empty().then_some("The map, the armies and the treasuries stay as they are."),
        )
    }
}
