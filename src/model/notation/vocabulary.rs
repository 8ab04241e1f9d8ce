//! The words that army lists are made of.

use crate::model::{Period, Troop, name};

/// Words about a count or a general, which are no part of a name.
pub const FILLERS: &str =
    "a an as are being each either inc incl includes including is of plus them these the which with";
pub const UNIT_WORDS: &str = "base bases element elements stand stands unit units";
/// These are units too when they go with troops: `4 squadrons of cavalry`.
pub const BODY_WORDS: &str = "band bands battalion battalions batteries battery cohort cohorts companies company \
                              detachment detachments group groups regiment regiments section sections squadron \
                              squadrons troop troops";
/// A line with no count that ends in one of these heads a part of an army.
pub const FORMATION_WORDS: &str = "brigade command contingent corps division reserve reserves wing";
/// After a comma, these describe the item before: `3 x cavalry, veteran`.
pub const QUALITIES: &str = "armored armoured average brave deep disciplined drilled elite fast fierce green inferior \
                             irregular large mediocre ordinary poor raw regular shielded small solid standard stubborn \
                             superior tiny tough trained unarmored unarmoured undrilled unshielded veteran veterans";
/// What comes after one of these is carried by the troops before it.
pub const CARRYING_WORDS: &str = "carrying with";
/// So is a mount after one of these, if the period has it among its weapons.
pub const RIDING_WORDS: &str = "on riding";
/// Troops that are named just before one of these, or after it and "of", are its quarry.
pub const HUNTING_WORDS: &str = "bane breaker breakers buster busters catcher catchers destroyer destroyers eater eaters \
                                 hunter hunters killer killers slayer slayers";
/// Creatures with one of these are still those creatures: `a wolf pack`, `elephant crews`.
pub const HERD_WORDS: &str = "crew crews driver drivers flight flights flock flocks herd herds mob mobs pack packs \
                              rider riders swarm swarms";
/// A count after one of these is part of the count before.
pub const INCLUDING_WORDS: &str = "inc incl includes including";
/// A sentence that leads up to a list has one of these near its end.
pub const FIELDING_VERBS: &str = "bring brings brought came chose comprised comprises consisted consists deployed \
                                  fielded fields get gets got had has have mustered picked takes took";
/// Or it ends in one of these.
pub const LEADING_WORDS: &str = "along are as is of out to up was were with";
pub const COMMANDER_WORDS: &str = "brigadier brigadiers commander commanders";
/// These mark a commander who is no unit.
pub const RATING_WORDS: &str = "cr independent leadership rating sr";
pub const TOTAL_WORDS: &str = "all altogether army breakpoint grand in subtotal sum total totals";
pub const CAMP_WORDS: &str = "baggage bua camp camps stronghold";
pub const GENERAL_WORDS: &str = "cic cinc gen general generals genl";
/// A number before one of these measures something other than units.
pub const MEASURES: &str = "ap figs figures mm models pdr pdrs point points pounder pounders pt pts";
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

/// The word that this is short for, or the word itself.
pub fn in_full(word: &str) -> &str {
    const SHORT: &str = "arty:artillery art:artillery cav:cavalry ft:foot hvy:heavy inf:infantry lt:light \
                         maa:men-at-arms med:medium mtd:mounted";
    let mut pairs = SHORT.split(' ').filter_map(|pair| pair.split_once(':'));
    pairs.find(|(short, _)| short.eq_ignore_ascii_case(word)).map_or(word, |(_, full)| full)
}

/// Whether this is the vocabulary's own name for the troop, and not another word for it.
pub fn is_own_name(phrase: &str, troop: Troop) -> bool {
    singular(phrase) == singular(troop.name())
}

pub fn is_real_basing(troop: Troop, figures: u32) -> bool {
    troop.class().basings.contains(&figures)
}

/// The form in which a troop type's singular and plural are equal.
pub fn singular(phrase: &str) -> String {
    let word = name::fold(phrase).replace(' ', "");
    let endings = [("ies", "y"), ("men", "man"), ("oes", "o"), ("s", "")];
    endings.iter().find_map(|(plural, one)| Some(format!("{}{one}", word.strip_suffix(plural)?))).unwrap_or(word)
}

/// The spelling that a word is one slip of the fingers away from.
pub fn near_miss(period: &Period, word: &str) -> Option<&'static str> {
    let word = word.to_lowercase();
    let all = period.classes().flat_map(Troop::names);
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
