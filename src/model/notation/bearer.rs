//! The troops that words alone name: a weapon describes its bearer, and never replaces him.

use super::namesakes;
use super::tokens::{self, Kind, Token};
use super::vocabulary::{CARRYING_WORDS, FILLERS, RIDING_WORDS, UNIT_WORDS, singular};
use crate::model::{Arm, Refusal, Trait, Troop, words};

/// More names than this are no single unit's.
const MOST_NAMES: usize = 8;

/// None if the words name no troops.
pub fn troop(text: &str, choice: &[Token], counted: bool) -> Result<Option<Troop>, Refusal> {
    let (bearer, carried) = choice.split_at(carrying(choice).unwrap_or(choice.len()));
    if is_graded_but_in_doubt(bearer) {
        return Ok(None);
    }
    let mut named = candidates(text, bearer, counted);
    if !named.is_empty() {
        named.extend(carried.iter().filter(|token| !is_weapon(token)).filter_map(Token::troop));
    }
    named.dedup();
    let typed = || words::quoted(tokens::typed(text, choice));
    match named[..] {
        [] if choice.iter().any(|token| token.troop().is_some()) => {
            Err(Refusal::new(format!("{} says what they carry or ride, but not what troops they are.", typed()))
                .hint("Add the code that you mean, as in “3 guards with bows (Bw)”."))
        }
        [] => Ok(None),
        [troop] => match bearer.iter().find(|token| is_telling(token) && !token.fits(troop)) {
            Some(word) => {
                let cause =
                    format!("{} may not be {}, because of {}.", typed(), troop.words(), words::quoted(word.text));
                Err(Refusal::new(cause).hint(format!("Add the code that you mean, such as ({}).", troop.code())))
            }
            None => namesakes::check(text, bearer, troop).map(|()| Some(troop)),
        },
        [one, other, ..] => Err(Refusal::new(format!("{} could be {} or {}.", typed(), one.words(), other.words()))
            .hint(format!(
                "Add the code that you mean, ({}) or ({}), or put a comma between two kinds of unit.",
                one.code(),
                other.code()
            ))),
    }
}

fn is_telling(token: &Token) -> bool {
    token.kind == Kind::Word && !token.is(FILLERS) && !token.is(UNIT_WORDS)
}

fn is_weapon(token: &Token) -> bool {
    token.period.is_weapon(token.text)
}

/// "Levy javelinmen" are no more settled than "javelinmen".
fn is_graded_but_in_doubt(bearer: &[Token]) -> bool {
    bearer.iter().all(|token| token.troop().is_none() || token.period.is_grade(token.text))
        && bearer.iter().any(|token| !token.period.meanings(token.text).is_empty())
}

fn is_foot(troop: Troop) -> bool {
    matches!(troop.arm(), Arm::HeavyFoot | Arm::LightFoot)
}

/// Where the words start that say what the troops carry.
fn carrying(choice: &[Token]) -> Option<usize> {
    let is_name = |token: &Token| token.troop().is_some() || is_telling(token);
    let is_mount = |token: &Token| is_weapon(token) && token.troop().is_some_and(|troop| !is_foot(troop));
    let starts = |at: usize| {
        choice[at].is(CARRYING_WORDS) || choice[at].is(RIDING_WORDS) && choice[at..].iter().take(3).any(is_mount)
    };
    let named_by = choice.iter().position(is_name)?;
    // In "knights with bows (riders)" the bracket gives their type.
    let is_typed_later = choice
        .windows(2)
        .skip(named_by)
        .any(|pair| pair[0].kind == Kind::Open && pair[1].is_a_type() && !is_weapon(&pair[1]));
    (named_by + 1..choice.len()).find(|&at| starts(at)).filter(|_| !is_typed_later)
}

/// The troops that the words may name, once those that only describe others have given way.
fn candidates(text: &str, bearer: &[Token], counted: bool) -> Vec<Troop> {
    // An "and" at the end leads to the next item.
    let has = |kind| bearer.iter().rev().skip(1).any(|token| token.kind == kind);
    let is_one_item = (counted || has(Kind::Open)) && !has(Kind::And) && !is_parted_by_its_count(bearer);
    let gives_way = |at: usize| {
        let is_joined = |pair: &&[Token]| pair.iter().all(|it| it.troop().is_some()) && !pair[1].follows_a_dash(text);
        let pair = |first: usize| bearer.get(first..first + 2).filter(is_joined);
        let described_in = |first: usize| pair(first).and_then(|pair| describing(pair, is_one_item));
        described_in(at) == Some(0) || at > 0 && described_in(at - 1) == Some(1)
    };
    let kept = (0..bearer.len()).filter(|&at| bearer[at].troop().is_some() && !gives_way(at));
    let mut named: Vec<&Token> = kept.map(|at| &bearer[at]).collect();
    if is_one_item && named.len() <= MOST_NAMES {
        let is_in_brackets = |token: &Token| bearer.iter().any(|open| open.kind == Kind::Open && open.at < token.at);
        let is_bearer = |token: &&Token| !is_weapon(token) && !token.period.is_grade(token.text);
        if named.iter().any(|token| is_bearer(token) && (!is_in_brackets(token) || token.is_a_type())) {
            named.retain(|token| !is_weapon(token));
        }
        outrank(&mut named);
    }
    named.into_iter().filter_map(Token::troop).collect()
}

/// "Knights x6 Archers" may be two items that lack their comma.
fn is_parted_by_its_count(bearer: &[Token]) -> bool {
    let named = || bearer.iter().enumerate().filter(|(_, token)| token.troop().is_some()).map(|(at, _)| at);
    named().zip(named().skip(1)).any(|(one, next)| {
        let between = &bearer[one..next];
        between.iter().any(Token::is_number) && between.iter().all(|token| token.kind != Kind::Open)
    })
}

/// Which of two names side by side only describes the other, if either does.
fn describing(pair: &[Token], is_one_item: bool) -> Option<usize> {
    let (first, second) = (pair[0].troop()?, pair[1].troop()?);
    let period = pair[0].period;
    let are_alike = first.arm() == second.arm() || is_foot(first) && is_foot(second);
    let is_an_arm = is_one_item && period.may_be_a_heading(pair[1].text) && !second.has(Trait::Skirmishes);
    let has_a_rule_sets_type = pair.iter().any(|token| period.is_a_rule_sets_type(token.text));
    match are_alike {
        // "Cataphract cavalry".
        true if is_an_arm => Some(1),
        // "Light infantry warband".
        true if has_a_rule_sets_type && !is_weapon(&pair[1]) => Some(usize::from(pair[0].is_own_name())),
        // "Sikh cavalry".
        false if is_an_arm && is_foot(first) => Some(0),
        _ => None,
    }
}

/// A type outranks another word, as in "levy spears"; riders outrank a grade, as in "guard hussars"; and a longer name
/// outranks one that it ends with, as in "hero (aerial hero)".
fn outrank(named: &mut Vec<&Token>) {
    let all = named.clone();
    let is_grade = |token: &Token| token.period.is_grade(token.text);
    let arm = |token: &Token| token.troop().map(Troop::arm);
    if all.iter().filter_map(|token| token.troop()).any(|troop| !is_foot(troop)) {
        named.retain(|token| !is_grade(token));
    }
    let is_of_the_same_arm = |token: &Token| all.iter().all(|other| arm(other) == arm(token));
    if named.iter().any(|token| token.is_own_name() && (!is_grade(token) || is_of_the_same_arm(token))) {
        named.retain(|token| token.is_a_type());
    }
    let is_longer = |other: &Token, token: &Token| {
        other.at > token.at
            && other.is_a_type()
            && other.troop() != token.troop()
            && singular(other.text).ends_with(&singular(token.text))
    };
    named.retain(|token| !all.iter().any(|other| is_longer(other, token)));
}
