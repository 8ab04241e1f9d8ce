//! All that a front end may read. A view always has a viewer, and gives only what that viewer may know.

mod aftermath;
mod agenda;
mod annals;
mod battles;
mod cards;
mod careers;
mod characters;
mod club;
mod duties;
mod fog;
mod forms;
mod history;
mod kept_games;
mod mentions;
mod news;
mod order_form;
mod orders;
mod proposals;
mod protests;
mod question;
mod result;
mod result_entry;
mod search;
mod set_aside;
mod slip;
mod snapshot;
mod solo;
mod stakes;
mod stale_orders;
mod standings;
mod statement;
mod status;
mod tabletop;

pub use agenda::{AgendaCard, ClauseCard, ItemCard};
pub use annals::{Annal, Annals};
pub use battles::{BattleFile, Fate};
pub use cards::{BattleCard, ForceCard, RosterLine};
pub use careers::{Career, CareerKind, CareerPage, Careers};
pub use characters::Reign;
pub use duties::DutyCard;
pub use fog::Viewer;
pub use forms::FormGroup;
pub(super) use forms::{edit_from, setting_in_words};
pub use history::{Explanation, LedgerRow, Story};
pub use news::News;
pub use order_form::OrderForm;
pub use orders::OrderTerms;
pub use question::QuestionCard;
pub use result_entry::{ResultEntry, TABLE_MARK, Verdict};
pub use search::{Findings, Search};
pub use set_aside::{SetAside, Why};
pub use slip::{DISTINCTION, GeneralsFate, Mark, SlipForm, SlipLine};
pub use snapshot::Snapshot;
pub use solo::SoloBattle;
pub use stakes::{Effect, LikelyStake};
pub use standings::Standing;
pub use statement::Statement;
pub use status::Status;
pub use tabletop::Tabletop;

use super::Campaign;
use crate::engine::{DiceMode, Module, Seating};
use crate::model::{PowerId, Refusal, Setup};
use crate::storage::Location;
use crate::tabletop::Profile;

/// A campaign as one viewer sees it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) campaign: &'a Campaign,
    viewer: Viewer,
}

impl Campaign {
    pub fn view(&self, viewer: Viewer) -> View<'_> {
        View { campaign: self, viewer }
    }

    /// With every secret.
    pub fn referee(&self) -> View<'_> {
        self.view(Viewer::Referee)
    }

    /// A solo player sees what their one power does. With several players, the keyboard is the referee's.
    pub fn at_the_keyboard(&self) -> View<'_> {
        match self.referee().played_powers()[..] {
            [only] => self.view(Viewer::Power(only)),
            _ => self.referee(),
        }
    }
}

impl<'a> View<'a> {
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The same campaign with only what every player may know.
    pub fn public(&self) -> Self {
        self.campaign.view(Viewer::Public)
    }

    pub fn folder(&self) -> &'a Location {
        self.campaign.folder()
    }

    /// Every command changes it, except another power's sealed order. Undo brings the earlier one back.
    pub fn edition(&self) -> i64 {
        self.edition_while_held().unwrap_or(self.campaign.head.id)
    }

    pub fn module(&self) -> Module {
        self.campaign.module
    }

    pub fn setup(&self) -> &'a Setup {
        self.campaign.setup()
    }

    /// Whether a person moves this power.
    pub fn is_played(&self, power: PowerId) -> bool {
        self.seating().seats[power].played
    }

    /// Who rolls the dice.
    pub fn dice(&self) -> DiceMode {
        self.seating().dice
    }

    /// It holds the seed, which no viewer is given.
    pub(super) fn seating(&self) -> &'a Seating {
        &self.campaign.desk.seating
    }

    /// Whether a power is one of those that the campaign can be won by.
    pub fn can_win(&self, power: PowerId) -> bool {
        self.campaign.game().can_win(power)
    }

    pub fn is_over(&self) -> bool {
        self.campaign.board().ending.is_some()
    }

    pub fn find_power(&self, typed: &str) -> Result<PowerId, Refusal> {
        self.setup().power_named(typed)
    }

    /// The rule set that battles are fought with.
    pub fn profile(&self) -> Result<Profile, Refusal> {
        self.campaign.charter.profile()
    }
}
