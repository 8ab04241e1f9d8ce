//! A campaign on disk, and everything that can be done to it. Every front end calls this and nothing below it.

pub mod advice;
mod amending;
mod battles;
mod cards;
mod club;
mod desk;
mod draft;
mod editing;
mod edition;
mod fog;
mod founding;
mod history;
mod journal;
mod moving;
mod orders;
mod photo;
mod reloading;
mod results;
mod setting_up;
mod skipping;
mod stakes;
mod status;
mod storing;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use crate::engine::{Asks, Inquiry};
pub use amending::Amendment;
pub use battles::{BattleFile, Fate};
pub use cards::{BattleCard, ForceCard, RosterLine};
pub use desk::Silence;
pub use editing::{Change, Edit};
pub use fog::Viewer;
pub use founding::{Options, write_whole};
pub use history::{Explanation, LedgerRow, Story};
pub use journal::{Span, backups};
pub use orders::{Letter, OrderForm, ReadBack, Sender};
pub use photo::Photo;
pub use reloading::Reload;
pub use results::{ResultEntry, Verdict};
pub use setting_up::{COLLECTION_FILE, SlipLine, Tabletop};
pub use skipping::Skipped;
pub use stakes::Effect;
pub use status::{ArmyCard, QuestionCard, Standing, Status};

use self::desk::Desk;
use self::journal::{Command, Journal};
use crate::atlas::Atlas;
use crate::engine::{Game, Module, Play, Question, Seating, fingerprint};
use crate::model::{Board, PowerId, Refusal, Setup};
use crate::tabletop::Profile;

const ATLAS_FILE: &str = ".atlas.json";
pub const SCENARIO_FILE: &str = "campaign.yaml";

pub struct Campaign {
    /// Whose eyes it is read with. At first, the referee's.
    pub viewer: Viewer,
    journal: Journal,
    /// None for a campaign that is only in memory.
    folder: Option<PathBuf>,
    head: Command,
    charter: Charter,
    module: Module,
    desk: Desk,
    play: Play,
}

/// The scenario in force.
#[derive(Clone, Serialize, Deserialize)]
struct Charter {
    setup: Arc<Setup>,
    own_profile: Option<Profile>,
    /// The `KEY=VALUE` changes that were made to the file's house rules.
    changes: Vec<String>,
}

impl Campaign {
    pub fn exists_in(folder: &Path) -> bool {
        folder.join(journal::FILE).exists()
    }

    /// A change is refused if another program has made one since.
    pub fn open(folder: &Path) -> Result<Self, Refusal> {
        Ok(Self::load(journal_in(folder)?, Some(folder.to_owned()))?)
    }

    /// Other programs wait until one change has been made.
    pub fn open_locked(folder: &Path) -> Result<Self, Refusal> {
        let journal = journal_in(folder)?;
        journal.lock()?;
        Ok(Self::load(journal, Some(folder.to_owned()))?)
    }

    /// Puts a backup in the journal's place. Gives that backup, and where the journal was set aside.
    pub fn restore(folder: &Path, backup: Option<&Path>) -> Result<(PathBuf, Option<PathBuf>), Refusal> {
        Ok(journal::restore(folder, backup)?)
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn module(&self) -> Module {
        self.module
    }

    pub fn setup(&self) -> &Setup {
        &self.charter.setup
    }

    pub fn seating(&self) -> &Seating {
        &self.desk.seating
    }

    /// The world as paused.
    pub fn game(&self) -> &dyn Game {
        &*self.play.now
    }

    pub fn board(&self) -> &Board {
        self.game().board()
    }

    pub fn question(&self) -> Option<&Question> {
        self.play.question()
    }

    pub fn is_over(&self) -> bool {
        self.board().ending.is_some()
    }

    pub fn find_power(&self, typed: &str) -> Result<PowerId, Refusal> {
        self.setup().find_power(typed, "a power in this campaign", self.setup().powers.ids())
    }

    /// The present, to try futures from.
    pub fn fork(&self) -> crate::engine::Fork {
        self.play.fork(self.seating())
    }

    /// The rule set that battles are fought with.
    pub fn profile(&self) -> Result<Profile, Refusal> {
        self.charter.profile()
    }

    /// The shapes of the regions. They are grown once and kept beside the journal, so that reading never changes it.
    pub fn atlas(&self) -> Result<Atlas, Refusal> {
        let (map, file) = (&self.setup().map, self.folder().map(|folder| folder.join(ATLAS_FILE)));
        let grown_from = fingerprint(&serde_json::json!([env!("CARGO_PKG_VERSION"), map]).to_string()).to_string();
        let kept =
            file.as_ref().and_then(|file| serde_json::from_slice::<(String, Atlas)>(&std::fs::read(file).ok()?).ok());
        Ok(kept.filter(|(source, _)| *source == grown_from).map(|(_, atlas)| atlas).unwrap_or_else(|| {
            let atlas = Atlas::grow(map);
            // In a folder that cannot be written to, they are grown each time.
            _ = file.map(|file| write_whole(&file, serde_json::json!([grown_from, atlas]).to_string().as_bytes()));
            atlas
        }))
    }

    /// Keeps a document from being written over a campaign's own files.
    pub fn refuse_to_overwrite(path: &Path) -> Result<(), Refusal> {
        let is_ours =
            |name: &str| path.file_name().is_some_and(|file| file.eq_ignore_ascii_case(name)) && path.exists();
        match is_ours(journal::FILE) || is_ours(SCENARIO_FILE) {
            true => Err(Refusal::new(format!("{} belongs to a campaign, and would be lost.", path.display()))
                .hint("Name another file.")),
            false => Ok(()),
        }
    }

    fn refuse_if_over(&self) -> Result<(), Refusal> {
        match self.is_over() {
            true => Err(Refusal::new("The campaign is over.")
                .hint("`anabasis report` tells how it ended, and `anabasis undo` steps back.")),
            false => Ok(()),
        }
    }
}

impl Charter {
    fn profile(&self) -> Result<Profile, Refusal> {
        self.own_profile.clone().map_or_else(|| Profile::built_in(&self.setup.tabletop), Ok)
    }
}

fn journal_in(folder: &Path) -> Result<Journal, Refusal> {
    if !Campaign::exists_in(folder) {
        let place = if folder == Path::new(".") { "this folder".to_owned() } else { folder.display().to_string() };
        let hint = match backups(folder).is_empty() {
            true => "Name a campaign's folder with -C DIR, or start one: `anabasis new six-kingdoms DIR`.",
            false => "Its journal is gone, but `anabasis restore` brings back the latest backup.",
        };
        return Err(Refusal::new(format!("There is no campaign in {place}.")).hint(hint));
    }
    Ok(Journal::open(&folder.join(journal::FILE))?)
}
