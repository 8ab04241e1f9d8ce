//! A table whose rows each cover a run of numbers. One with a gap or an overlap cannot be read.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::words;

/// The end of a row that is written as `5+`.
const NO_END: i64 = i64::MAX;

/// What a table is looked up by.
pub trait Scale {
    const FIRST: i64;
    /// One past the last.
    const END: i64 = NO_END;
    /// Whether a row written `1-2` covers the 2.
    const COVERS_ITS_END: bool = true;
    const EXAMPLE: &str;

    fn read(typed: &str) -> Option<i64> {
        typed.parse::<u16>().ok().map(i64::from)
    }

    fn show(number: i64) -> String {
        number.to_string()
    }
}

/// A roll from 1 to `MOST`.
#[derive(Clone)]
pub struct Roll<const MOST: i64>;

impl<const MOST: i64> Scale for Roll<MOST> {
    const FIRST: i64 = 1;
    const END: i64 = MOST + 1;
    const EXAMPLE: &str = "1-3, 4-5, 6";
}

/// A leader's points.
#[derive(Clone)]
pub struct Fame;

impl Scale for Fame {
    const FIRST: i64 = 0;
    const EXAMPLE: &str = "0-14, 15-19, 20+";
}

/// One strength over another, in hundredths.
#[derive(Clone)]
pub struct Ratio;

impl Scale for Ratio {
    const FIRST: i64 = 100;
    // Rule result-table: a row is for ratios under its upper figure.
    const COVERS_ITS_END: bool = false;
    const EXAMPLE: &str = "1-1.5, 1.5-3, 3+";

    fn read(typed: &str) -> Option<i64> {
        let (whole, fraction) = typed.split_once('.').unwrap_or((typed, ""));
        let is_number = !whole.is_empty() && fraction.len() <= 2;
        format!("{whole}{fraction:0<2}").parse::<u32>().ok().filter(|_| is_number).map(i64::from)
    }

    fn show(number: i64) -> String {
        format!("{}.{:02}", number / 100, number % 100).trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}

#[derive(Clone)]
pub struct Band<T> {
    /// As the table writes it: `1-2`.
    pub heading: String,
    pub value: T,
    end: i64,
}

#[derive(Clone)]
pub struct Bands<S, T> {
    bands: Vec<Band<T>>,
    scale: PhantomData<S>,
}

impl<S: Scale, T> Bands<S, T> {
    /// One of the built-in tables.
    pub fn of<const N: usize>(rows: [(&str, T); N]) -> Self {
        let mut table = Self::empty();
        for (heading, value) in rows {
            let end = table.end_of_next(heading).expect("a built-in table has no gap");
            table.bands.push(Band { heading: heading.to_owned(), value, end });
        }
        table
    }

    pub fn band(&self, number: impl Into<i64>) -> &Band<T> {
        let number = number.into();
        &self.bands[self.bands.partition_point(|band| band.end <= number).min(self.bands.len() - 1)]
    }

    pub fn at(&self, number: impl Into<i64>) -> &T {
        &self.band(number).value
    }

    pub fn bands(&self) -> &[Band<T>] {
        &self.bands
    }

    /// "1-3: open, 4-5: hilly, 6: wooded", for a die's label.
    pub fn key<D: fmt::Display>(&self, show: impl Fn(&T) -> D) -> String {
        let rows = self.bands.iter().map(|band| format!("{}: {}", band.heading, show(&band.value)));
        rows.collect::<Vec<_>>().join(", ")
    }

    fn empty() -> Self {
        Self { bands: Vec::new(), scale: PhantomData }
    }

    fn covered(&self) -> i64 {
        self.bands.last().map_or(S::FIRST, |band| band.end)
    }

    /// Where the next row ends, provided that it starts where the last one stopped.
    fn end_of_next(&self, heading: &str) -> Result<i64, String> {
        let row = words::quoted(heading);
        let (start, end) = Self::span(heading).ok_or_else(|| format!("{row} is not a row of this table."))?;
        if start < S::FIRST || end > S::END && end != NO_END || start >= S::END {
            Err(format!("The row {row} runs outside the table."))
        } else if start < self.covered() {
            Err(format!("The row {row} overlaps an earlier one at {}.", S::show(start)))
        } else if start > self.covered() {
            Err(self.gap())
        } else {
            Ok(end)
        }
    }

    fn span(heading: &str) -> Option<(i64, i64)> {
        let number = |typed: &str| S::read(typed.trim());
        if let Some(start) = heading.trim().strip_suffix('+') {
            return Some((number(start)?, NO_END));
        }
        let (start, end) = heading.split_once(['-', '–']).unwrap_or((heading, heading));
        Some((number(start)?, number(end)? + i64::from(S::COVERS_ITS_END))).filter(|(start, end)| start < end)
    }

    fn gap(&self) -> String {
        format!("The table has a gap: no row covers {}.", S::show(self.covered()))
    }

    fn fault<E: Error>(cause: String) -> E {
        let last = if S::END == NO_END { "upwards".to_owned() } else { format!("to {}", S::show(S::END - 1)) };
        E::custom(format!(
            "{cause}\nWrite its rows in order from {} {last}, such as {}.",
            S::show(S::FIRST),
            S::EXAMPLE
        ))
    }
}

impl<S, T: Serialize> Serialize for Bands<S, T> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        serializer.collect_map(self.bands.iter().map(|band| (&band.heading, &band.value)))
    }
}

impl<'de, S: Scale, T: Deserialize<'de>> Deserialize<'de> for Bands<S, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::empty())
    }
}

/// Each row is checked as it is read, so that a fault is shown on its own line.
impl<'de, S: Scale, T: Deserialize<'de>> Visitor<'de> for Bands<S, T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "rows such as {}", S::EXAMPLE)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(heading) = rows.next_key::<String>()? {
            let end = self.end_of_next(&heading).map_err(Self::fault)?;
            self.bands.push(Band { heading, value: rows.next_value()?, end });
        }
        if self.covered() < S::END { Err(Self::fault(self.gap())) } else { Ok(self) }
    }
}
