use std::path::Path;

use super::Done;
use super::screen::Screen;
use crate::campaign::Campaign;
use crate::report;

/// Show the three fields that a defender may choose from, or choose one
///
/// There is a choice under the setting `choose_field`.
#[derive(clap::Args)]
pub struct Field {
    /// The battle's number; by default, the first open one
    id: Option<u32>,
    /// The field to fight on
    #[arg(long, value_name = "N")]
    choose: Option<usize>,
}

impl Field {
    pub fn run(self, folder: &Path) -> Done {
        let mut campaign = Campaign::open_locked(folder)?;
        self.choose.map_or(Ok(()), |field| campaign.choose_field(self.id, field))?;
        let (file, mut screen) = (campaign.battle(self.id)?, Screen::new());
        screen.heading(format!("The ground for battle {}", file.number));
        report::fields(&file)
            .iter()
            .zip(1..)
            .for_each(|(field, number)| _ = screen.item(&format!("  {number}  "), field));
        screen.print()
    }
}
