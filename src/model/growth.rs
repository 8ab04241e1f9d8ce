//! A board under a scenario that has gained regions, powers or leaders in mid-campaign.

use super::{Board, Id};

impl Board {
    /// What is new starts as it stands on the new scenario's `opening` board.
    pub fn grow(&mut self, opening: Self) {
        let known = self.active.len();
        for &(one, other) in opening.wars().iter().filter(|&&(_, later)| later.index() >= known) {
            self.set_war(one, other, true);
        }
        self.holdings.grow(opening.holdings);
        self.places.grow(opening.places);
        self.active.grow(opening.active);
        self.leaders.grow(opening.leaders);
        self.treasuries.grow(opening.treasuries);
    }
}
