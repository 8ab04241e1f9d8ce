//! Amounts as players type them: `1770`, `1,770` or `2220-450`.

use std::ops::RangeInclusive;

use super::{MOST_POINTS, Points, Refusal, words};

/// A number or a sum, of either sign, up to [`MOST_POINTS`].
pub fn read(typed: &str) -> Result<Points, Refusal> {
    let text = typed.replace(['–', '−'], "-").replace('-', "+-");
    let text = text.trim();
    let terms = text.strip_prefix('+').unwrap_or(text).split('+');
    let total = terms.map(term).sum::<Option<i128>>().ok_or_else(|| {
        Refusal::new(format!("{} is not a whole number.", words::quoted(typed)))
            .hint("Type a number, or a sum such as 2220-450.")
    })?;
    Points::try_from(total)
        .ok()
        .filter(|total| total.unsigned_abs() <= MOST_POINTS.unsigned_abs())
        .ok_or_else(|| Refusal::new(format!("{} is past the limit of 1,000,000,000.", words::quoted(typed))))
}

/// As [`read`], and refused outside the range.
pub fn read_within(typed: &str, range: &RangeInclusive<Points>) -> Result<Points, Refusal> {
    let number = read(typed)?;
    if range.contains(&number) {
        return Ok(number);
    }
    let cause = match term(typed.trim()) {
        Some(_) => format!("{number} is out of range."),
        None => format!("{} comes to {number}, which is out of range.", words::quoted(typed)),
    };
    Err(Refusal::new(cause).hint(format!("Give a number from {} to {}.", range.start(), range.end())))
}

fn term(text: &str) -> Option<i128> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let groups: Vec<&str> = digits.trim().split([',', ' ', '\u{a0}', '\u{202f}']).collect();
    let thousands = groups[1..].iter().all(|group| group.len() == 3);
    groups.concat().parse::<u64>().ok().filter(|_| thousands).map(|number| sign * i128::from(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_and_thousands_are_read() {
        assert_eq!(["2220-450", "1,770", " 1000 + 800 – 30", "-5"].map(read), [Ok(1770), Ok(1770), Ok(1770), Ok(-5)]);
    }

    #[test]
    fn a_sum_that_is_out_of_range_is_refused_as_it_was_typed() {
        assert_eq!(read_within("8-10", &(3..=60)).unwrap_err().cause, "“8-10” comes to -2, which is out of range.");
    }

    #[test]
    fn fractions_words_and_huge_numbers_are_refused() {
        for text in ["", "17,5", "1.770", "ten", "5-", "5--3", "1000000001"] {
            assert!(read(text).is_err(), "{text}");
        }
    }
}
