//! Who is reading, and what they may know. Data is filtered here, before any document or page sees it.

use crate::campaign::View;
use crate::engine::Tabulation;
use crate::model::{Army, Board, Fog, PowerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Only what every player may know.
    Public,
    Power(PowerId),
    Referee,
}

impl<'a> View<'a> {
    /// The board as paused. Under fog it holds no gold and no army's strength: the tables give those that are known.
    pub fn board(&self) -> &'a Board {
        let board = self.campaign.board();
        if self.is_fogged() { self.campaign.public_board.get_or_init(|| public(board)) } else { board }
    }

    /// Whether anything is being kept from the reader.
    pub fn is_fogged(&self) -> bool {
        self.setup().fog != Fog::Off && self.viewer != Viewer::Referee
    }

    /// Whether the reader knows anything that fog keeps from others.
    pub fn holds_secrets(&self) -> bool {
        self.setup().fog != Fog::Off && self.viewer != Viewer::Public
    }

    /// Whether the reader may know a power's gold, purchases and plans.
    pub fn may_know(&self, power: PowerId) -> bool {
        !self.is_fogged() || self.viewer == Viewer::Power(power)
    }

    /// Orders that are still to be carried out are secret even with no fog.
    pub fn may_read_orders(&self, power: PowerId) -> bool {
        [Viewer::Referee, Viewer::Power(power)].contains(&self.viewer)
    }

    pub(in crate::campaign) fn sees(&self, board: &Board, army: &Army) -> bool {
        !self.is_fogged() || matches!(self.viewer, Viewer::Power(reader) if board.sees(self.setup(), reader, army))
    }

    pub(in crate::campaign) fn censored(&self, mut table: Tabulation) -> Option<Tabulation> {
        if !table.is_private {
            return Some(table);
        }
        let own = if let Viewer::Power(reader) = self.viewer { Some(&self.setup().powers[reader].name) } else { None };
        table.rows.retain(|row| !self.is_fogged() || row.first() == own);
        (!table.rows.is_empty()).then_some(table)
    }
}

pub(super) fn public(board: &Board) -> Board {
    let mut board = board.clone();
    board.keep_only_what_is_public();
    board
}
