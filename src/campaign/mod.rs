//! A campaign in its folder. A front end changes it by [`Campaign`]'s commands, and reads it through a [`View`].

mod commands;
mod store;
mod view;

pub use commands::{Amendment, Reload};
pub use commands::{Keep, Letter, Options, Revision, Sender};
pub(crate) use commands::{OrderSettings, ReadBack, SoloStep};
pub(crate) use store::{
    Arrival, CLUB_FILE, COLLECTION_FILE, DefaultOrders, JOURNAL_FILE, Progress, Proposal, ProposalStanding, Reply,
    SCENARIO_FILE, SET_ASIDE, TEMPLATES_FOLDER, stem_for_title, too_much,
};
pub use store::{Change, Edit, Handed, LARGEST_COPY, MOST_FILES, Photo, Slip, Span, backups};
pub use view::{AgendaCard, DutyCard};
pub use view::{Annal, Annals, Explanation, Findings, ForceCard, Reign, RosterLine, Search, Statement};
pub use view::{BattleCard, BattleFile, Fate, ResultEntry, Status, Verdict, Viewer, Why};
pub(crate) use view::{
    Career, CareerKind, CareerPage, Careers, ClauseCard, DISTINCTION, Effect, FormGroup, GeneralsFate, ItemCard,
    LedgerRow, LikelyStake, Mark, News, OrderForm, OrderTerms, QuestionCard, SetAside, SlipForm, SlipLine, Snapshot,
    SoloBattle, Standing, Story, TABLE_MARK, Tabletop, View,
};

use std::cell::OnceCell;

use self::commands::Prompts;
use self::store::journal::{self, Command, Journal};
use self::store::{Charter, Desk, journal_in};
pub use crate::engine::Asks;
use crate::engine::{Fork, Game, Module, Play};
use crate::model::{Action, Board, Refusal, Setup};
use crate::storage::Location;

/// An open campaign. Each command is one transaction: it is done whole, or refused with nothing changed.
pub struct Campaign {
    journal: Journal,
    head: Command,
    charter: Charter,
    module: Module,
    desk: Desk,
    play: Play,
    /// The board as a viewer under fog is given it, once one has asked.
    public_board: OnceCell<Board>,
    prompts: Prompts,
}

impl Campaign {
    pub fn exists_in(folder: impl Into<Location>) -> bool {
        folder.into().join(journal::FILE).is_there()
    }

    /// A change is refused if another program has made one since.
    pub fn open(folder: impl Into<Location>) -> Result<Self, Refusal> {
        Ok(Self::load(journal_in(&folder.into())?)?)
    }

    /// What `read` makes of one state of the journal. Nobody waits for it: if a change comes meanwhile, it is run
    /// again on a copy.
    pub fn read<T, E: From<Refusal>>(folder: &Location, mut read: impl FnMut(Self) -> Result<T, E>) -> Result<T, E> {
        let journal = journal_in(folder)?;
        let version = || journal.version().map_err(Refusal::from);
        let before = version()?;
        let first = Self::open(folder).map_err(E::from).and_then(&mut read);
        if version()? == before {
            return first;
        }
        read(journal.copy().and_then(Self::load).map_err(Refusal::from)?)
    }

    /// Other programs wait until one change has been made.
    pub fn open_locked(folder: impl Into<Location>) -> Result<Self, Refusal> {
        let journal = journal_in(&folder.into())?;
        journal.lock()?;
        Ok(Self::load(journal)?)
    }

    /// Puts a backup in the journal's place. Gives that backup, and where the journal was set aside.
    pub fn restore(folder: &Location, backup: Option<Location>) -> Result<(Location, Option<Location>), Refusal> {
        Ok(journal::restore(folder, backup)?)
    }

    pub fn folder(&self) -> &Location {
        self.journal.folder()
    }

    /// The world as paused, with every secret. It is for checking the rules, and not for showing.
    pub fn game(&self) -> &dyn Game {
        &*self.play.now
    }

    /// The present, to try futures from.
    pub fn fork(&self) -> Fork {
        self.play.fork(&self.desk.seating)
    }

    fn setup(&self) -> &Setup {
        &self.charter.setup
    }

    fn board(&self) -> &Board {
        self.play.now.board()
    }

    fn refuse_if_over(&self) -> Result<(), Refusal> {
        match self.board().ending {
            Some(_) => Err(Refusal::new("The campaign is over.").action(Action::ReadEnding)),
            None => Ok(()),
        }
    }
}
