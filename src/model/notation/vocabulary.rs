//! The words that army lists are made of.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::model::{Troop, name};

/// Words about a count or a general, which are no part of a name.
pub const FILLERS: &str =
    "a an as are being each either inc incl includes including is of plus them these the which with";
pub const UNIT_WORDS: &str = "base bases element elements stand stands unit units";
pub const TOTAL_WORDS: &str = "all altogether army grand in subtotal sum total totals";
pub const CAMP_WORDS: &str = "baggage bua camp camps";
pub const GENERAL_WORDS: &str = "cic cinc gen general generals genl";
/// A number before one of these measures something other than units.
pub const MEASURES: &str = "ap figs figures mm point points pt pts";
pub const ERAS: &str = "ad bc bce ce";
pub const VAGUE_WORDS: &str = "few half lots many several some";
/// A line of these, and of no troops, heads a part of an army.
pub const HEADING_WORDS: &str = "allies army center centre command core division flank foot infantry left line \
                                 mounted options rearguard reserve reserves right support troops vanguard wing";
/// A spreadsheet's columns whose numbers are not counts.
pub const OTHER_COLUMNS: &str = "ap cost each figs figures notes points price pts row total value";
pub const COLUMNS: &str = "bases code count elements name no number qty quantity stands troop troops type unit units";

pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Codes besides the troop's own, other words for it, and the figures that a base of it may have.
fn entry(troop: Troop) -> (&'static [&'static str], &'static [&'static str], &'static [u32]) {
    match troop {
        Troop::Blades => (&[], &["legionaries", "legionnaires", "swordsmen"], &[3, 4, 6]),
        Troop::Spears => (&[], &["spearmen", "hoplites"], &[3, 4, 8]),
        Troop::Pikes => (&[], &["pikemen", "phalangites"], &[3, 4]),
        Troop::Auxilia => (&["Aux"], &["peltasts", "auxiliaries"], &[3, 4]),
        Troop::Warband => (&[], &[], &[3, 4, 5]),
        Troop::Bows => {
            (&["Lb", "Cb"], &["archers", "bowmen", "longbows", "longbowmen", "crossbows", "crossbowmen"], &[3, 4, 8])
        }
        Troop::Psiloi => (&[], &["skirmishers", "slingers"], &[2]),
        Troop::Hordes => (&[], &["militia", "levy"], &[5, 7]),
        Troop::Knights => (&[], &["cataphracts"], &[3, 4, 6]),
        Troop::Cavalry => (&[], &["cav"], &[3, 6]),
        Troop::LightHorse => {
            (&["LCm"], &["horse archers", "mounted archers", "light cavalry", "light cav", "light camels"], &[2])
        }
        Troop::Camelry => (&[], &["camels"], &[2, 3]),
        _ => (&[], &[], &[]),
    }
}

fn codes(troop: Troop) -> impl Iterator<Item = &'static str> {
    std::iter::once(troop.code()).chain(entry(troop).0.iter().copied())
}

fn names(troop: Troop) -> impl Iterator<Item = &'static str> {
    std::iter::once(troop.name()).chain(entry(troop).1.iter().copied())
}

/// Its name, its codes and the other words for it.
pub fn spellings(troop: Troop) -> impl Iterator<Item = &'static str> {
    names(troop).take(1).chain(codes(troop)).chain(names(troop).skip(1))
}

/// The troop type that one name, code or other word stands for, singular or plural, in any case.
pub fn troop(word: &str) -> Option<Troop> {
    coded(word.trim()).or_else(|| named(word))
}

pub fn coded(word: &str) -> Option<Troop> {
    Troop::ALL.iter().copied().find(|&troop| codes(troop).any(|code| code.eq_ignore_ascii_case(word)))
}

pub fn named(phrase: &str) -> Option<Troop> {
    static NAMES: LazyLock<HashMap<String, Troop>> = LazyLock::new(|| {
        Troop::ALL.iter().flat_map(|&troop| names(troop).map(move |name| (singular(name), troop))).collect()
    });
    NAMES.get(&singular(phrase)).copied()
}

/// Whether this is the vocabulary's own name for the troop, and not another word for it.
pub fn is_own_name(phrase: &str, troop: Troop) -> bool {
    singular(phrase) == singular(troop.name())
}

pub fn is_real_basing(troop: Troop, figures: u32) -> bool {
    entry(troop).2.contains(&figures)
}

/// The form in which a troop type's singular and plural are equal.
pub fn singular(phrase: &str) -> String {
    let word = name::fold(phrase).replace(' ', "");
    let endings = [("ies", "y"), ("men", "man"), ("s", "")];
    endings.iter().find_map(|(plural, one)| Some(format!("{}{one}", word.strip_suffix(plural)?))).unwrap_or(word)
}

/// The spelling that a word is one slip of the fingers away from.
pub fn near_miss(word: &str) -> Option<&'static str> {
    let word = word.to_lowercase();
    let all = Troop::ALL.iter().flat_map(|&troop| names(troop));
    all.filter(|name| name.len() > 4 && name.len().abs_diff(word.len()) <= 1)
        .find(|name| strsim::osa_distance(name, &word) <= 1)
}

/// "six", "twenty-four", "dozen".
pub fn numeral(word: &str) -> Option<u32> {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
                         fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety hundred";
    let place = |word: &str, words: &str| words.split(' ').position(|known| known.eq_ignore_ascii_case(word));
    let small = |word| place(word, SMALL).map(|at| at as u32);
    let tens = |word| place(word, TENS).map(|at| 20 + 10 * at as u32);
    match word.split_once('-') {
        Some((first, second)) => Some(tens(first)? + small(second)?),
        None if is_among(word, "pair couple") => Some(2),
        None if is_among(word, "dozen") => Some(12),
        None => small(word).or_else(|| tens(word)),
    }
}
