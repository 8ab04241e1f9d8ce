//! Campaign time: BC and AD with no year 0, in turns of years or seasons.

use std::fmt::{self, Display};
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Era, Refusal, words};

/// Turns count from 1.
pub type Turn = u32;

/// Counted as astronomers do: 0 is 1 BC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Year(i32);

impl Year {
    /// `Year::bc(280)` is 280 BC.
    pub const fn bc(number: i32) -> Self {
        Self(1 - number)
    }

    /// `Year::ad(600)` is AD 600.
    pub const fn ad(number: i32) -> Self {
        Self(number)
    }

    /// So many years later.
    #[must_use]
    pub fn plus(self, years: u32) -> Self {
        Self(self.0 + years as i32)
    }

    /// So many years earlier.
    #[must_use]
    pub fn minus(self, years: i32) -> Self {
        Self(self.0 - years)
    }

    /// How many years have passed since another, which is negative if that is later.
    pub fn since(self, earlier: Self) -> i32 {
        self.0 - earlier.0
    }

    /// How many years lie between the two, whichever is first.
    pub fn years_from(self, other: Self) -> u32 {
        self.0.abs_diff(other.0)
    }
}

impl Display for Year {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            ..=0 => write!(f, "{} BC", 1 - self.0),
            year => write!(f, "AD {year}"),
        }
    }
}

/// A campaign year opens in winter quarters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub enum Season {
    /// The first.
    #[default]
    Winter,
    /// The second.
    Spring,
    /// The third.
    Summer,
    /// The last.
    Autumn,
}

impl Season {
    pub(super) const ALL: [Self; 4] = [Self::Winter, Self::Spring, Self::Summer, Self::Autumn];

    /// In lower case.
    pub fn name(self) -> &'static str {
        ["winter", "spring", "summer", "autumn"][self as usize]
    }
}

/// A year, or a season of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Date {
    /// The year.
    pub year: Year,
    /// None where turns are whole years.
    pub season: Option<Season>,
}

impl Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.season {
            Some(season) => write!(f, "{} {}", words::capitalised(season.name()), self.year),
            None => self.year.fmt(f),
        }
    }
}

impl FromStr for Date {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let refuse = |fault: &str| {
            Refusal::new(format!("{} {fault}.", words::quoted(typed)))
                .hint("Write a date as 280 BC, AD 600 or spring 147 BC.")
        };
        let mut text: String =
            typed.to_lowercase().chars().filter(|c| !c.is_whitespace() && !".,".contains(*c)).collect();
        let season = Season::ALL.into_iter().find(|season| text.contains(season.name()));
        if let Some(season) = season {
            text = text.replacen(season.name(), "", 1);
        }
        let digits = text.trim_matches(|c: char| c.is_ascii_alphabetic());
        let number = digits.parse::<u16>().map_err(|_| refuse("is not a date"))?.into();
        let year = match text.replacen(digits, "", 1).as_str() {
            _ if number == 0 => return Err(refuse("is not a date: there was no year 0")),
            "bc" | "bce" => Year::bc(number),
            "ad" | "ce" => Year::ad(number),
            "" => return Err(refuse("could be BC or AD")),
            _ => return Err(refuse("is not a date")),
        };
        Ok(Self { year, season })
    }
}

/// How long turns last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Pace {
    /// The first `single` turns are a year each; every later one is `then` years.
    Years {
        /// How many turns last one year.
        single: u32,
        /// The years in each later turn.
        then: u32,
    },
    /// A turn is a season.
    Seasons,
}

impl Pace {
    /// Every turn is one year.
    pub const YEARLY: Self = Self::Years { single: 0, then: 1 };
}

/// How a campaign's turns map to dates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Calendar {
    /// The year of turn 1.
    pub start: Year,
    /// The season of turn 1, where turns are seasons.
    #[serde(default)]
    pub first_season: Season,
    /// How long turns last.
    pub pace: Pace,
    /// The campaign ends after this one.
    pub last_turn: Turn,
    /// How its years are written, if not as BC and AD.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub era: Option<Era>,
}

impl Default for Calendar {
    fn default() -> Self {
        Self { start: Year::ad(1), first_season: Season::Winter, pace: Pace::YEARLY, last_turn: 1, era: None }
    }
}

impl Calendar {
    /// A year as this world writes it.
    pub fn year(&self, year: Year) -> String {
        match &self.era {
            Some(era) if year.0 > 0 => era.around(&year.0.to_string()),
            _ => year.to_string(),
        }
    }

    /// A date as this world writes it.
    pub fn write(&self, date: Date) -> String {
        let year = self.year(date.year);
        date.season.map_or(year.clone(), |season| format!("{} {year}", words::capitalised(season.name())))
    }

    /// A date as this world writes it, or as BC or AD.
    pub fn read(&self, typed: &str) -> Result<Date, Refusal> {
        self.era.as_ref().and_then(|era| era.as_common(typed)).as_deref().unwrap_or(typed).parse()
    }

    /// The year in which a turn begins, in words.
    pub fn year_of(&self, turn: Turn) -> String {
        self.year(self.date(turn).year)
    }

    /// When a turn begins, in words.
    pub fn when(&self, turn: Turn) -> String {
        self.write(self.date(turn))
    }

    /// The first year, with the season if that is not the year's first.
    pub fn opening(&self) -> String {
        self.write(Date {
            year: self.start,
            season: Some(self.first_season).filter(|&season| season != Season::Winter),
        })
    }

    /// When the turn begins.
    pub fn date(&self, turn: Turn) -> Date {
        let past = turn - 1;
        let (years, season) = match self.pace {
            Pace::Years { single, then } => (past.min(single) + past.saturating_sub(single) * then, None),
            Pace::Seasons => {
                let past = past + self.first_season as u32;
                (past / 4, Some(Season::ALL[past as usize % 4]))
            }
        };
        Date { year: self.start.plus(years), season }
    }

    /// The time that the turn covers: "Spring 150 BC", "275–271 BC".
    pub fn span(&self, turn: Turn) -> String {
        let first = self.date(turn);
        let last = Year(self.date(turn + 1).year.0 - 1);
        match (first.year.0, last.0) {
            (from, to) if to <= from => self.write(first),
            (from @ 1.., to) if let Some(era) = &self.era => era.around(&format!("{from}–{to}")),
            (from, ..=0) => format!("{}–{last}", 1 - from),
            (1.., to) => format!("{first}–{to}"),
            _ => format!("{first} to {last}"),
        }
    }

    // Rule history: the turn in which an event happens. A year with no season means its winter.
    /// The turn in which a date falls; none if it is before the start.
    pub fn turn_of(&self, date: Date) -> Option<Turn> {
        let years = u32::try_from(date.year.0 - self.start.0).ok()?;
        Some(match self.pace {
            Pace::Years { single, then } => 1 + years.min(single) + years.saturating_sub(single) / then,
            Pace::Seasons => {
                1 + (years * 4 + date.season.unwrap_or_default() as u32).checked_sub(self.first_season as u32)?
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> Date {
        text.parse().unwrap()
    }

    #[test]
    fn dates_are_read_in_every_usual_spelling() {
        for text in ["280 BC", "280 BCE", "280bc", "280 B.C."] {
            assert_eq!(date(text).year, Year::bc(280));
        }
        for text in ["AD 600", "600 AD", "600 CE"] {
            assert_eq!(date(text).to_string(), "AD 600");
        }
        for text in ["280", "0 BC", "-280", "BC", "280 BD", "2 BC 80"] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }

    #[test]
    fn ad_1_follows_1_bc() {
        assert_eq!(Year::bc(1).plus(1), Year::ad(1));
    }

    #[test]
    fn single_years_give_way_to_long_turns() {
        let calendar = Calendar {
            start: Year::bc(280),
            pace: Pace::Years { single: 5, then: 5 },
            last_turn: 99,
            ..Calendar::default()
        };
        assert_eq!([5, 6, 7].map(|turn| calendar.span(turn)), ["276 BC", "275–271 BC", "270–266 BC"]);
        let turns = ["281 BC", "276 BC", "271 BC", "270 BC"].map(|text| calendar.turn_of(date(text)));
        assert_eq!(turns, [None, Some(5), Some(6), Some(7)]);
    }

    #[test]
    fn seasons_start_in_winter() {
        let calendar = Calendar { start: Year::bc(150), pace: Pace::Seasons, last_turn: 99, ..Calendar::default() };
        assert_eq!([1, 4, 5].map(|turn| calendar.span(turn)), ["Winter 150 BC", "Autumn 150 BC", "Winter 149 BC"]);
        assert_eq!(calendar.turn_of(date("spring 149 BC")), Some(6));
    }
}
