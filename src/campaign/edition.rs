//! Telling whether a campaign has changed since it was last shown.

use super::Campaign;

impl Campaign {
    /// The journal's head. Every command changes it, and undo brings the earlier one back.
    pub fn edition(&self) -> i64 {
        self.head.id
    }
}
