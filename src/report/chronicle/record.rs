//! What a power wins and loses before a turning point, or after it.

use super::deeds::{self, Deed};
use super::phrases;
use crate::campaign::View;
use crate::model::{PowerId, words};

/// More regions than this are only counted.
const MOST_NAMED: usize = 3;

pub struct Record<'a> {
    pub campaign: View<'a>,
    pub deeds: &'a [Deed<'a>],
    pub hero: PowerId,
    /// If so, it is worded to follow "goes on to".
    pub is_to_come: bool,
}

impl Record<'_> {
    /// "wins two of seven battles and loses Sicily". None if nothing happens.
    pub fn in_words(&self) -> Option<String> {
        let gained = deeds::land_gained(self.deeds, self.hero);
        let land = self.land(gained);
        let Some((battles, taking)) = self.battles().zip(self.of_land()) else {
            return self.battles().or_else(|| self.of_land());
        };
        let won = deeds::victories(self.deeds, self.hero);
        let fought = deeds::fights(self.deeds).count();
        let is_surprising = if gained > 0 { is_few(won, fought) } else { 2 * won > fought };
        Some(match deeds::tally(self.deeds, self.hero)[..] {
            [("lose", _)] | [("draw", _), ("lose", _)] if gained < 0 => format!("{battles}, and {land} besides"),
            _ if is_surprising => format!("{battles}, but {taking}"),
            _ => format!("{battles} and {taking}"),
        })
    }

    /// "takes Sicily". None if it gains as much as it loses.
    pub fn of_land(&self) -> Option<String> {
        let gained = deeds::land_gained(self.deeds, self.hero);
        (gained != 0).then(|| format!("{} {}", self.verb(if gained > 0 { "take" } else { "lose" }), self.land(gained)))
    }

    /// Whether more battles go the way of a [verdict](deeds::verdict) than against it.
    pub fn bears_out(&self, verdict: i32) -> bool {
        let fortunes = deeds::fights(self.deeds).map(|fight| Deed::Battle(fight).fortune(self.hero));
        fortunes.sum::<i32>() * verdict > 0
    }

    fn verb(&self, verb: &str) -> String {
        if self.is_to_come { verb.to_owned() } else { self.campaign.setup().who(self.hero).verb(verb) }
    }

    fn battles(&self) -> Option<String> {
        let fought = deeds::fights(self.deeds).count();
        let all = match (fought, self.is_to_come) {
            (0, _) => return None,
            (1, true) => "the next battle".to_owned(),
            (1, false) => "a battle".to_owned(),
            (_, true) => format!("the next {} battles", words::spelt(fought)),
            (_, false) => format!("{} battles", words::spelt(fought)),
        };
        let tally = deeds::tally(self.deeds, self.hero);
        let (verb, count) = if tally[0].0 == "win" { tally[0] } else { *tally.last()? };
        let share = match count {
            _ if count == fought => String::new(),
            _ if verb == "win" && is_few(count, fought) => format!("only {} of ", words::spelt(count)),
            _ => format!("{} of ", words::spelt(count)),
        };
        Some(format!("{} {share}{all}", self.verb(verb)))
    }

    /// By name, if it is little and goes all one way.
    fn land(&self, gained: i32) -> String {
        let regions = deeds::won_and_lost(self.deeds, self.hero).concat();
        match gained.unsigned_abs() as usize {
            count @ ..=MOST_NAMED if count == regions.len() => phrases::regions(self.campaign, &regions),
            count => phrases::land(self.campaign, count),
        }
    }
}

fn is_few(won: usize, fought: usize) -> bool {
    5 * won < 2 * fought
}
