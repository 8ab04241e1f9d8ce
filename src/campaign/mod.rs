//! A campaign on disk, and everything that can be done to it. Every front end calls this and nothing below it.

pub mod advice;
mod amending;
mod battles;
mod cards;
mod club;
mod desk;
mod draft;
mod editing;
mod exporting;
mod fog;
mod folder;
mod founding;
mod history;
mod journal;
mod moving;
mod orders;
mod photo;
mod question_card;
mod reloading;
mod replay;
mod result_reader;
mod results;
mod ruling;
mod setting_up;
mod skipping;
mod stakes;
mod standings;
mod status;
mod storing;
mod undoing;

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
pub use folder::{COLLECTION_FILE, SCENARIO_FILE, write_whole};
pub use founding::Options;
pub use history::{Explanation, LedgerRow, Story};
pub use journal::{Span, backups};
pub use orders::{Letter, OrderForm, ReadBack, Sender};
pub use photo::Photo;
pub use question_card::QuestionCard;
pub use reloading::Reload;
pub use results::{ResultEntry, Verdict};
pub use setting_up::{SlipLine, Tabletop};
pub use skipping::Skipped;
pub use stakes::Effect;
pub use standings::Standing;
pub use status::{ArmyCard, Status};

use self::desk::Desk;
use self::folder::journal_in;
use self::journal::{Command, Journal};

use crate::engine::{Game, Module, Play, Question, Seating};
use crate::model::{Board, PowerId, Refusal, Setup};
use crate::tabletop::Profile;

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

    /// Every command changes it, and undo brings the earlier one back.
    pub fn edition(&self) -> i64 {
        self.head.id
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
        self.setup().power_named(typed)
    }

    /// The present, to try futures from.
    pub fn fork(&self) -> crate::engine::Fork {
        self.play.fork(self.seating())
    }

    /// The rule set that battles are fought with.
    pub fn profile(&self) -> Result<Profile, Refusal> {
        self.charter.profile()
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
