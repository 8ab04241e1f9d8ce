//! The web front end as its host sees it, and what it keeps between requests. The campaign itself is in its folder.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use http::{Request, Response};

use super::club::{Club, token};
use super::gate::{Failure, Gate};
use super::pages::{Pages, WaysBack};
use super::reply::{Answered, Reply};
use super::routes;
use crate::campaign::Campaign;
use crate::model::Refusal;
use crate::storage::Location;

const MOST_NOTICES: usize = 200;

/// Every page and form for one folder, which holds a campaign or the folders of several.
pub struct Site {
    pub(super) gate: Gate,
    pub(super) pages: Pages,
    folder: Location,
    notices: Mutex<Notices>,
    /// Held while a form is dealt with, so that entries queue.
    writing: Mutex<()>,
}

/// What to tell each sender on the page that follows their form, under a key that only they are given.
type Notices = VecDeque<(String, Vec<String>)>;

impl Site {
    /// `address` is how browsers reach it, such as `http://127.0.0.1:8401`. A club asks everyone for a secret link.
    pub fn open(folder: impl Into<Location>, address: &str, club: bool) -> Result<Self, Refusal> {
        let folder = folder.into();
        let gate = Gate::new(address, club)?;
        if club || Campaign::exists_in(&folder) {
            let mut campaign = Campaign::open(&folder)?;
            campaign.referee().atlas()?;
            if club {
                Club::issue_links(&folder, &mut campaign)?;
            }
        }
        Ok(Self::of(folder, gate, Pages::new(false)?))
    }

    /// For a folder of campaigns that a browser keeps. The player cannot reach it, so it has pages for its files.
    /// Requests are addressed to `localhost`.
    pub fn in_browser(folder: Location) -> Result<Self, Refusal> {
        Ok(Self::of(folder, Gate::new("http://localhost", false)?, Pages::new(true)?))
    }

    fn of(folder: Location, gate: Gate, pages: Pages) -> Self {
        Self { gate, pages, folder, notices: Mutex::default(), writing: Mutex::default() }
    }

    /// The table's address or, for a club, the referee's secret link.
    pub fn link(&self) -> Result<String, Refusal> {
        Ok(match self.gate.club {
            true => self.gate.link(&Club::read(&self.folder)?.referee),
            false => format!("{}/", self.gate.address),
        })
    }

    /// Answers one request, which must have a `Host` header. Any number of threads may call it at once.
    pub fn respond(&self, request: &Request<Vec<u8>>) -> Response<Vec<u8>> {
        let reply = self.gate.admit(request).and_then(|call| routes::answer(self, &call));
        reply.unwrap_or_else(|denial| self.pages.refusal(&denial, WaysBack::default())).into_response()
    }

    /// The page that tells a visitor of a failure in the host.
    pub fn explain(&self, failure: Failure) -> Response<Vec<u8>> {
        let ways_back = WaysBack { table: Some("./"), has_start_page: !self.gate.club, ..WaysBack::default() };
        self.pages.refusal(&failure.into(), ways_back).into_response()
    }

    fn notices(&self) -> MutexGuard<'_, Notices> {
        self.notices.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, ()> {
        self.writing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The folder that is served. A club's campaign is always this one.
    pub(super) fn folder(&self) -> Location {
        self.folder.clone()
    }

    /// Sends the browser on to a page that opens with these lines.
    pub(super) fn tell(&self, page: &str, lines: impl IntoIterator<Item = String>) -> Answered {
        let key = token()?;
        let mut notices = self.notices();
        notices.truncate(MOST_NOTICES);
        notices.push_front((key.clone(), lines.into_iter().collect()));
        let joint = if page.contains('?') { '&' } else { '?' };
        Ok(Reply::see(format!("{page}{joint}notice={key}")))
    }

    pub(super) fn notice(&self, key: &str) -> Vec<String> {
        self.notices().iter().find(|(known, _)| known == key).map(|(_, lines)| lines.clone()).unwrap_or_default()
    }
}
