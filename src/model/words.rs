//! The little grammar that sentences need.

use std::fmt::{self, Display};

/// "A, B and C".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, " and ")
}

/// "A, B or C".
pub fn either<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, " or ")
}

fn joined<T: Display>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => rest.join(", ") + last_joint + last,
        _ => items.concat(),
    }
}

/// "1 army", "3 armies".
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    if number == N::from(1) { format!("1 {noun}") } else { format!("{number} {}", plural(noun)) }
}

/// Also a verb's third person.
pub fn plural(word: &str) -> String {
    match word.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if ["s", "sh", "ch", "x", "o"].iter().any(|end| word.ends_with(end)) => format!("{word}es"),
        _ => format!("{word}s"),
    }
}

/// "3", or "from 1 to 4".
pub fn span<N: Display + PartialEq>(range: &std::ops::RangeInclusive<N>) -> String {
    if range.start() == range.end() {
        range.end().to_string()
    } else {
        format!("from {} to {}", range.start(), range.end())
    }
}

/// Places in a list by their numbers, as they are typed: "1, 4", or "none".
pub(crate) fn places(places: &[usize]) -> String {
    let numbers: Vec<String> = places.iter().map(|at| (at + 1).to_string()).collect();
    if numbers.is_empty() { "none".to_owned() } else { numbers.join(", ") }
}

/// "1st", "12th", "23rd".
pub fn ordinal(number: u32) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

/// A number within a story: "three", "13".
pub(crate) fn spelt<N: TryInto<usize> + Display + Copy>(number: N) -> String {
    const NUMBERS: [&str; 13] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    let word = number.try_into().ok().and_then(|at: usize| NUMBERS.get(at));
    word.map_or_else(|| number.to_string(), |&word| word.to_owned())
}

/// "one province", "13 provinces".
pub(crate) fn spelt_count(number: usize, noun: &str) -> String {
    format!("{} {}", spelt(number), if number == 1 { noun.to_owned() } else { plural(noun) })
}

/// An ordinal within a title: "Second", "13th".
pub(crate) fn nth(number: usize) -> String {
    const WORDS: [&str; 12] = [
        "First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth", "Ninth", "Tenth", "Eleventh",
        "Twelfth",
    ];
    WORDS.get(number.wrapping_sub(1)).map_or_else(|| ordinal(number as u32), |&word| word.to_owned())
}

/// One of several wordings, always the same for one occasion.
pub fn vary<'a>(occasion: usize, ways: &[&'a str]) -> &'a str {
    ways[occasion % ways.len()]
}

/// A title within a sentence: "the 1st Army", "the Propontis"; but "Legio I", and "Hanno's Host".
pub fn the(title: &str) -> String {
    let is_numeral = |word: &str| word.chars().all(|c| c.is_ascii_digit() || "IVXL".contains(c));
    let first = title.split(' ').next().unwrap_or(title);
    let last = title.rsplit(' ').next().unwrap_or(title);
    let is_bare = first.contains(['\'', '’']) || first != last && is_numeral(last) && !title.contains(" of ");
    Who { name: title, plural: !is_bare }.to_string()
}

/// "a colonel", "an earl".
pub(crate) fn a(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" })
}

/// With its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().collect::<String>() + letters.as_str()).unwrap_or_default()
}

/// At most `most` characters of `text`, on one line. It is cut between words, unless that would lose half of them.
pub fn clipped(text: &str, most: usize) -> String {
    let mut letters: Vec<char> = text.chars().take(most + 1).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if letters.len() > most {
        let space = letters[..most].iter().rposition(|&c| c == ' ').filter(|&at| at >= most / 2);
        letters.truncate(space.unwrap_or(most - 1));
        letters.pop_if(|last| ",;:".contains(*last));
        letters.push('…');
    }
    letters.into_iter().collect()
}

/// A sentence as it reads after a comma. A name keeps its capital.
pub(crate) fn continued(sentence: &str) -> String {
    const OPENINGS: [&str; 16] = [
        "The", "A", "An", "In", "At", "After", "With", "By", "It", "What", "Nothing", "Nobody", "All", "Of", "Civil",
        "Bad",
    ];
    let is_plain = sentence.split_once(' ').is_some_and(|(first, _)| OPENINGS.contains(&first));
    if is_plain { uncapitalised(sentence) } else { sentence.to_owned() }
}

fn uncapitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_lowercase().collect::<String>() + letters.as_str()).unwrap_or_default()
}

/// Up to the first full stop that does not end an initial or a title such as "St.", and the rest.
pub(crate) fn first_sentence(text: &str) -> (&str, &str) {
    let is_short_form = |word: &str| word.chars().count() <= 2 && word.chars().next().is_some_and(char::is_uppercase);
    let is_numeral = |word: &str| word.chars().all(|letter| "IVX".contains(letter));
    let ends = |&at: &usize| text[..at].rsplit(' ').next().is_none_or(|word| !is_short_form(word) || is_numeral(word));
    let end = text.match_indices(". ").map(|(at, _)| at).find(ends);
    text.split_at(end.unwrap_or(text.trim_end_matches('.').len()))
}

/// Joins a reason to a text's first sentence. Where that has two clauses, the reason is for the first, and so leads.
pub(crate) fn because(text: &str, reason: &str) -> String {
    let (sentence, rest) = first_sentence(text);
    let reason = uncapitalised(reason.trim_end_matches('.'));
    if [", and ", ", but ", ", too ", ", where ", ", to find ", ": "].iter().any(|joint| sentence.contains(joint)) {
        return format!("Since {reason}, {}", continued(text));
    }
    let joint =
        if [sentence, &reason].iter().any(|text| text.split(' ').any(|word| word == "for")) { "as" } else { "for" };
    format!("{sentence}, {joint} {reason}{rest}")
}

/// Something typed, fit to be shown in a message.
pub fn quoted(typed: &str) -> String {
    format!("“{}”", clipped(typed.trim(), 60))
}

/// A name as the subject of a sentence: "Rome attacks", "the Gauls attack".
#[derive(Clone, Copy)]
pub struct Who<'a> {
    /// Without its article.
    pub name: &'a str,
    /// Whether it takes "the" and a plural verb.
    pub plural: bool,
}

impl Who<'_> {
    /// The name and a verb that agrees with it. Give the verb as it follows "they".
    pub fn does(self, verb: &str) -> String {
        format!("{self} {}", self.verb(verb))
    }

    /// The form of a verb that agrees with it. Give the verb as it follows "they".
    pub fn verb(self, verb: &str) -> String {
        match verb {
            _ if self.plural => verb.to_owned(),
            "are" => "is".to_owned(),
            "have" => "has".to_owned(),
            _ => plural(verb),
        }
    }

    /// "Rome's", "the Gauls'"; but "the Spanish", as in "the Spanish army".
    pub fn possessive(self) -> String {
        match self.plural {
            true if self.name.ends_with('s') => format!("{self}'"),
            true if ["sh", "ch", "ese"].iter().any(|end| self.name.ends_with(end)) => self.to_string(),
            _ => format!("{self}'s"),
        }
    }
}

impl Display for Who<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.name.strip_prefix("The ") {
            Some(bare) => write!(f, "the {bare}"),
            None if self.plural && !self.name.starts_with("the ") => write!(f, "the {}", self.name),
            None => f.write_str(self.name),
        }
    }
}

/// Whether a name reads as a people (Gauls, Ptolemies) rather than a state or a king (Athens, Pyrrhus).
pub fn looks_plural(name: &str) -> bool {
    const SINGULAR: [&str; 7] = ["us", "is", "os", "as", "es", "ss", "ens"];
    const PLURAL: [&str; 10] = ["ies", "ites", "ines", "ves", "tribes", "states", "ish", "ese", "french", "dutch"];
    const PEOPLES: &str = include_str!("../../campaigns/peoples/plurals.txt");
    let name = name.to_lowercase();
    let last = name.rsplit(' ').next().unwrap_or_default();
    let mut peoples = PEOPLES.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let ends = |endings: &[&str]| endings.iter().any(|end| name.ends_with(end));
    peoples.any(|people| people.eq_ignore_ascii_case(last))
        || ends(&PLURAL)
        || name.ends_with('s') && (name.starts_with("the ") || !ends(&SINGULAR))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn who(name: &str) -> Who<'_> {
        Who { name, plural: looks_plural(name) }
    }

    #[test]
    fn verbs_agree_with_peoples_and_with_states() {
        assert_eq!(who("Gauls").does("march"), "the Gauls march");
        assert_eq!(who("Pyrrhus").does("march"), "Pyrrhus marches");
        assert_eq!(
            [who("French").does("march"), who("The Zulus").does("march")],
            ["the French march", "the Zulus march"]
        );
        assert_eq!(who("Zulus").does("advance"), "the Zulus advance");
        assert_eq!(who("Athens").does("are"), "Athens is");
        assert_eq!(who("The Ptolemies").possessive(), "the Ptolemies'");
    }

    #[test]
    fn a_title_takes_the_article_unless_it_is_a_name() {
        let titles = ["1st Army", "The Ten Thousand", "Army of Rome 2", "Legio IV", "Hanno's Host"].map(the);
        assert_eq!(titles, ["the 1st Army", "the Ten Thousand", "the Army of Rome 2", "Legio IV", "Hanno's Host"]);
    }

    #[test]
    fn a_reason_joins_the_clause_that_it_explains() {
        let weak = "The enemy looks weak.";
        assert_eq!(
            because("Rome invades St. Omer. It rains.", weak),
            "Rome invades St. Omer, for the enemy looks weak. It rains."
        );
        assert_eq!(
            because("The Gauls march, and Rome stands.", weak),
            "Since the enemy looks weak, the Gauls march, and Rome stands."
        );
    }

    #[test]
    fn a_long_text_is_cut_between_words() {
        assert_eq!(
            [clipped("Rome takes Lycia, Caria", 20), clipped("Paropamisadae", 6)],
            ["Rome takes Lycia…", "Parop…"]
        );
    }

    #[test]
    fn counts_lists_and_ordinals_read_as_english() {
        assert_eq!([count(1, "army"), count(2, "army")], ["1 army", "2 armies"]);
        assert_eq!(list(["A", "B", "C"]), "A, B and C");
        assert_eq!([1, 12, 23].map(ordinal), ["1st", "12th", "23rd"]);
    }
}
