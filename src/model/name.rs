//! Matching names as people type them: any case, accents or spacing, but never a guess.

use unicode_normalization::UnicodeNormalization;

use super::{Refusal, words};

const LONGEST_NAME: usize = 80;
const LONGEST_FILE_NAME: usize = 80;

/// The form in which two spellings of a name are equal. Other scripts keep their letters, since 魏 and 衛 are both Wei.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        return plain_words(name);
    }
    let mut plain = String::new();
    for letter in name.nfd().flat_map(char::to_lowercase) {
        match deunicode::deunicode_char(letter).filter(|_| is_latin_or_a_sign(letter)) {
            Some(ascii) => plain.push_str(ascii),
            None => plain.push(if letter == 'ς' { 'σ' } else { letter }),
        }
    }
    plain_words(&plain)
}

/// Whether two spellings are of one name.
pub(crate) fn same(one: &str, other: &str) -> bool {
    fold(one) == fold(other)
}

/// Accents, punctuation and emoji count as signs.
fn is_latin_or_a_sign(letter: char) -> bool {
    matches!(
        u32::from(letter),
        ..0x370 | 0x1E00..0x1F00 | 0x2000..0x2C00 | 0x3000 | 0xFB00..0xFB07 | 0xFE00..0xFE10 | 0xFEFF..0xFF5F | 0x1D400..0x20000
    )
}

/// Folded, with every script in Latin letters.
fn romanised(name: &str) -> String {
    plain_words(&deunicode::deunicode(name))
}

fn plain_words(name: &str) -> String {
    let lower = name.to_lowercase();
    let mut plain = String::with_capacity(lower.len());
    for word in lower.split(|c: char| c.is_whitespace() || c == '-' || c == '_').filter(|word| !word.is_empty()) {
        plain.extend((!plain.is_empty()).then_some(' '));
        plain.push_str(word);
    }
    plain.strip_prefix("the ").map(str::to_owned).unwrap_or(plain)
}

/// A name as part of a file's. Two names may give the same: see [`for_files`].
pub fn for_a_file(name: &str) -> String {
    let safe = |letter: char| if letter.is_ascii_alphanumeric() { letter } else { '-' };
    romanised(name).chars().map(safe).take(LONGEST_FILE_NAME).collect()
}

/// For each name, a file's name of its own that Windows allows. Adding names at the end changes none of the others.
pub fn for_files<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut files = indexmap::IndexSet::new();
    for (name, number) in names.into_iter().zip(1..) {
        let mut file = for_a_file(name);
        while file.is_empty() || is_a_device(&file) || files.contains(&file) {
            file = format!("{file}-{number}").trim_start_matches('-').to_owned();
        }
        files.insert(file);
    }
    files.into_iter().collect()
}

/// Windows keeps these names for itself.
fn is_a_device(name: &str) -> bool {
    matches!(
        name.to_ascii_lowercase().as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    )
}

/// Refuses what cannot be the name of a power, a region, an army or a person.
pub fn check(name: &str) -> Result<(), Refusal> {
    let fault = match name.chars().count() {
        _ if fold(name).is_empty() => "is not a name".to_owned(),
        _ if name.contains(char::is_control) => "has a tab or a line break in it".to_owned(),
        length if length > LONGEST_NAME => format!("is longer than the limit of {LONGEST_NAME} characters"),
        _ => return Ok(()),
    };
    Err(Refusal::new(format!("{} {fault}.", words::quoted(name))))
}

/// The thing that `typed` names. Give a thing once for each of its names; `what` is "a region", say.
pub fn find<'a, T>(
    typed: &str,
    what: &str,
    names: impl IntoIterator<Item = (T, &'a str), IntoIter: Clone>,
) -> Result<T, Refusal> {
    let wanted = fold(typed);
    let names = names.into_iter();
    // A name in another script can be typed in Latin letters, unless two are then alike.
    let in_latin_letters = || {
        let mut alike = names.clone().filter(|(_, name)| !name.is_ascii() && romanised(name) == wanted);
        alike.next().filter(|_| alike.next().is_none())
    };
    match names.clone().find(|(_, name)| fold(name) == wanted).or_else(in_latin_letters) {
        Some((thing, _)) => Ok(thing),
        None => Err(unknown(typed, what, names.map(|(_, name)| name))),
    }
}

/// Splits `3 x Libyan spearmen`, `3xSp` or `3 Gauls` into a count and a name. With no count, it is 1.
pub fn counted(typed: &str) -> (u32, &str) {
    let typed = typed.trim();
    let after = typed.trim_start_matches(|c: char| c.is_ascii_digit());
    let spaced = after.trim_start();
    let times = spaced
        .strip_prefix(['x', 'X', '×', '*'])
        .filter(|rest| after == spaced || !rest.starts_with(char::is_lowercase));
    match (typed[..typed.len() - after.len()].parse(), times) {
        (Ok(count), Some(name)) => (count, name.trim()),
        (Ok(count), None) if after != spaced => (count, spaced),
        _ => (1, typed),
    }
}

/// Refuses `typed`, with the nearest of `names`, or all of them if they are few.
pub fn unknown<'a>(typed: &str, what: &str, names: impl Iterator<Item = &'a str> + Clone) -> Refusal {
    let refusal = Refusal::new(format!("{} is not {what}.", words::quoted(typed)));
    match suggestion(typed, names) {
        Some(hint) => refusal.hint(hint),
        None => refusal,
    }
}

/// A hint that offers the nearest of `names`, or all of them if they are few.
pub fn suggestion<'a>(typed: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<String> {
    let near = nearest(typed, names.clone());
    if near.is_empty() { choices(names) } else { Some(format!("Did you mean {}?", words::either(near))) }
}

/// A hint that offers all of `names`, if they are few.
pub(crate) fn choices<'a>(names: impl Iterator<Item = &'a str>) -> Option<String> {
    const FEW: usize = 24;
    let all: Vec<&str> = names.take(FEW + 1).collect();
    (1..=FEW).contains(&all.len()).then(|| format!("Choose from {}.", words::either(all)))
}

/// Those of `names` that `typed` may be a slip for, the likeliest first.
pub(crate) fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let typed = romanised(&words::clipped(typed, 80));
    let slips = 1 + typed.len() / 4;
    let mut near: Vec<(usize, &str)> = names
        .filter_map(|name| {
            let folded = romanised(name);
            let within = typed.len().min(folded.len()) >= 3 && (folded.contains(&typed) || typed.contains(&folded));
            let distance = strsim::osa_distance(&typed, &folded);
            (within || distance <= slips).then_some((distance.min(slips + 1), name))
        })
        .collect();
    near.sort_by_key(|&(distance, _)| distance);
    near.dedup();
    let best = near.first().map_or(0, |&(distance, _)| distance);
    near.into_iter().take_while(|&(distance, _)| distance <= best + 1).take(3).map(|(_, name)| name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [(u8, &str); 4] = [(1, "Armenia Minor"), (2, "Armenia"), (3, "Côte d'Or"), (4, "Gauls")];

    #[test]
    fn case_accents_spaces_and_the_article_do_not_matter() {
        assert_eq!(find("  COTE   d’or", "a region", NAMES), Ok(3));
        assert_eq!(find("the gauls", "a region", NAMES), Ok(4));
    }

    #[test]
    fn they_do_not_matter_in_other_scripts_either() {
        for (one, other) in [("Ῥόδος", "ΡΟΔΟΣ"), ("Орёл", "орел"), ("Straße", "STRASSE"), ("Co\u{302}te", "Côte")]
        {
            assert_eq!(fold(one), fold(other));
        }
    }

    #[test]
    fn names_that_only_sound_alike_are_distinct() {
        for (one, other) in [("魏", "衛"), ("Κως", "Κος"), ("かい", "カイ"), ("かい", "がい"), ("Рим", "Rim")]
        {
            assert_ne!(fold(one), fold(other));
        }
        let names = [(1, "魏"), (2, "衛"), (3, "秦")];
        assert_eq!((find("衛", "a power", names), find("Qin", "a power", names)), (Ok(2), Ok(3)));
        assert_eq!(find("Wei", "a power", names).unwrap_err().hint.unwrap(), "Did you mean 魏 or 衛?");
    }

    #[test]
    fn each_name_has_a_file_of_its_own_that_windows_allows() {
        let names = ["魏", "Wei 3", "衛", "Con", "LPT1", "Rome (East)", "Rome [East]", "_"];
        assert_eq!(
            for_files(names),
            ["wei", "wei-3", "wei-3-3", "con-4", "lpt1-5", "rome--east-", "rome--east--7", "8"]
        );
    }

    #[test]
    fn an_exact_name_wins_over_a_longer_one() {
        assert_eq!(find("armenia", "a region", NAMES), Ok(2));
    }

    #[test]
    fn a_near_miss_is_suggested_and_not_taken() {
        let refusal = find("Guals", "a power", NAMES).unwrap_err();
        assert_eq!(refusal.cause, "“Guals” is not a power.");
        assert_eq!(refusal.hint.unwrap(), "Did you mean Gauls?");
    }
}
