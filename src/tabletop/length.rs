//! Lengths and tables as players write them: `40 mm`, `6x4 ft`.

use std::fmt::{self, Display};
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::text::written_as_text;
use crate::model::{Refusal, words};

const MM: i32 = 10;
const INCH: i32 = 254;
const FOOT: i32 = 12 * INCH;
const LONGEST: i32 = 20_000 * MM;
const SMALLEST_TABLE: i32 = 200 * MM;

/// In tenths of a millimetre, so that inches are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, JsonSchema)]
#[schemars(with = "String")]
pub struct Length(pub(super) i32);

/// A table: the armies face each other across its depth, which is the shorter way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, JsonSchema)]
#[schemars(with = "String")]
pub struct Size {
    pub(super) width: Length,
    pub(super) depth: Length,
}

/// What a rule set measures in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Mm,
    Cm,
    Inches,
}

impl Measure {
    pub fn of(self, length: Length) -> f64 {
        f64::from(length.0) / f64::from([MM, 10 * MM, INCH][self as usize])
    }

    pub fn symbol(self) -> &'static str {
        ["mm", "cm", "in"][self as usize]
    }

    /// To the nearest mark that a player would measure to.
    pub fn rounded(self, amount: f64) -> f64 {
        let step = [5.0, 0.5, 0.5][self as usize];
        (amount / step).round() * step + 0.0
    }

    /// "120 mm".
    pub fn words(self, amount: f64) -> String {
        format!("{} {}", self.rounded(amount), self.symbol())
    }
}

impl Length {
    /// As it is parsed, or as a number of base widths: `4BW`.
    pub fn read_beside(typed: &str, base_width: Self) -> Result<Self, Refusal> {
        let text = typed.trim().to_lowercase();
        let widths = ["bw", "base width", "base widths"].iter().find_map(|unit| text.strip_suffix(unit));
        let read = widths.and_then(amount).filter(|(_, unit)| unit.is_none());
        read.and_then(|(number, _)| length(number, Some(base_width.0))).map_or_else(|| typed.parse(), Ok)
    }

    /// This length times `by` over `over`.
    #[must_use]
    pub(super) fn scaled(self, by: Self, over: Self) -> Self {
        Self((i64::from(self.0) * i64::from(by.0) / i64::from(over.0.max(1))).min(LONGEST.into()) as i32)
    }

    /// The largest unit that all these lengths are whole numbers of.
    fn unit(lengths: &[Self]) -> (f64, &'static str) {
        let whole = |&(unit, _): &(i32, &str)| lengths.iter().all(|length| length.0 % unit == 0);
        let (unit, symbol) = [(FOOT, "ft"), (INCH, "in")].into_iter().find(whole).unwrap_or((MM, "mm"));
        (unit.into(), symbol)
    }
}

impl Size {
    /// As it is parsed, or as players say it: a bare `6x4` is in feet.
    pub fn read_as_said(typed: &str) -> Result<Self, Refusal> {
        let in_feet = format!("{typed} ft").parse().ok().filter(|size: &Self| size.width.0 <= 16 * FOOT);
        let is_whole_numbers = typed.trim().ends_with(|c: char| c.is_ascii_digit()) && !typed.contains('.');
        in_feet.filter(|_| is_whole_numbers).map_or_else(|| typed.parse(), Ok)
    }

    pub fn depth(self) -> Length {
        self.depth
    }
}

/// A number, and its unit if it has one.
fn amount(text: &str) -> Option<(f64, Option<i32>)> {
    let text = text.trim();
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len()));
    let unit = match unit.trim().trim_end_matches('.') {
        "" => None,
        "mm" | "millimetres" | "millimeters" => Some(MM),
        "cm" | "centimetres" | "centimeters" => Some(10 * MM),
        "m" | "metre" | "metres" | "meter" | "meters" => Some(1000 * MM),
        "in" | "inch" | "inches" | "\"" | "”" | "″" | "''" => Some(INCH),
        "ft" | "foot" | "feet" | "'" | "’" | "′" => Some(FOOT),
        _ => return None,
    };
    Some((number.parse().ok()?, unit))
}

fn length(number: f64, unit: Option<i32>) -> Option<Length> {
    Some(Length((number * f64::from(unit?)).round() as i32)).filter(|length| length.0 <= LONGEST)
}

impl FromStr for Length {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let read = amount(&typed.to_lowercase())
            .and_then(|(number, unit)| length(number, unit.or((number == 0.0).then_some(MM))));
        read.ok_or_else(|| {
            Refusal::new(format!("{} is not a length of up to 20 m.", words::quoted(typed)))
                .hint("Give a number and its unit, as in 40 mm or 12 in.")
        })
    }
}

impl FromStr for Size {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let text = typed.to_lowercase().replace("by", "x").replace("square", "");
        let (first, second) = text.split_once(['x', '×', '*']).unwrap_or((&text, &text));
        let sides = amount(first).zip(amount(second)).and_then(|((one, its_unit), (other, unit))| {
            length(one, its_unit.or(unit)).zip(length(other, unit.or(its_unit)))
        });
        let size = sides.map(|(one, other)| Self { width: one.max(other), depth: one.min(other) });
        size.filter(|size| size.depth.0 >= SMALLEST_TABLE).ok_or_else(|| {
            Refusal::new(format!("{} is not the size of a table, from 200 mm to 20 m.", words::quoted(typed)))
                .hint("Give it with its unit, as in 600 mm, 120 x 90 cm or 6x4 ft.")
        })
    }
}

impl Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (unit, symbol) = Self::unit(&[*self]);
        write!(f, "{} {symbol}", f64::from(self.0) / unit)
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (unit, symbol) = Length::unit(&[self.width, self.depth]);
        write!(f, "{} × {} {symbol}", f64::from(self.width.0) / unit, f64::from(self.depth.0) / unit)
    }
}

written_as_text!(Length, Size);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_read_in_any_unit_with_its_longer_side_first() {
        for (typed, shown) in [
            ("600mm", "600 × 600 mm"),
            ("4x6 FT", "6 × 4 ft"),
            ("6’ by 4’", "6 × 4 ft"),
            ("1.2m × 90 cm", "1200 × 900 mm"),
            ("30 inches square", "30 × 30 in"),
        ] {
            assert_eq!(typed.parse::<Size>().unwrap().to_string(), shown);
            assert_eq!(shown.parse::<Size>(), typed.parse());
        }
    }

    #[test]
    fn in_answer_to_a_question_small_bare_numbers_are_feet() {
        for typed in ["6x4", "6 by 4", "72 x 48 in"] {
            assert_eq!(Size::read_as_said(typed), "6x4 ft".parse());
        }
        for typed in ["48x24", "120x80", "1.2x0.9"] {
            assert!(Size::read_as_said(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_length_may_be_in_base_widths() {
        for typed in ["4BW", "4 base widths", "16 cm"] {
            assert_eq!(Length::read_beside(typed, Length(40 * MM)), "160 mm".parse());
        }
    }

    #[test]
    fn a_table_with_no_unit_or_of_no_likely_size_is_refused() {
        for typed in ["600", "6x4", "6x4 mm", "600 m", "big", "1,2 m", "-600 mm", "6x4x3 ft"] {
            assert!(typed.parse::<Size>().is_err(), "{typed}");
        }
    }

    #[test]
    fn a_table_is_from_200_mm_to_20_m() {
        assert_eq!(
            [199, 200, 20_000, 20_001].map(|mm| format!("{mm} mm").parse::<Size>().is_ok()),
            [false, true, true, false]
        );
    }
}
