//! Runs of tokens that mean one thing: a count, a troop's name, a mark for the general.

use super::tokens::{Counted, Kind, Token};
use super::vocabulary::{BODY_WORDS, FILLERS, UNIT_WORDS, in_full, is_among};

pub fn read<'a>(text: &'a str, line: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut phrases: Vec<Token> = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let before = phrases.last().map(|token| token.kind);
        let phrase = general(before, rest).or_else(|| body(&phrases, rest)).or_else(|| mounted_foot(rest));
        let phrase = phrase.or_else(|| and(rest)).or_else(|| count(before, rest));
        let (length, kind) = phrase.unwrap_or_else(|| name(rest));
        phrases.push(Token::over(text, &rest[..length], kind));
        rest = &rest[length..];
    }
    phrases.split_mut(|token| token.kind == Kind::Close).for_each(keep_a_name_whole);
    phrases
}

/// An "or" in a bracket that names no troops is part of a name: `Knights (Black or Grey Lancers)`.
fn keep_a_name_whole(tokens: &mut [Token]) {
    let Some(open) = tokens.iter().rposition(|token| token.kind == Kind::Open) else { return };
    if tokens[open..].iter().all(|token| token.troop().is_none() && !token.is_number()) {
        tokens[open..].iter_mut().filter(|token| token.kind == Kind::Or).for_each(|token| token.kind = Kind::Word);
    }
}

/// "units of 20", which gives their size, and "squadrons" where they are of other troops.
fn body(before: &[Token], tokens: &[Token]) -> Option<(usize, Kind)> {
    let is_body = is_among(tokens[0].text, BODY_WORDS);
    let follows_troops = before.last().is_some_and(|token| token.troop().is_some());
    match tokens {
        [unit, of, size, ..] if (is_body || unit.is(UNIT_WORDS)) && of.is("of") && size.is_number() => {
            let is_basing = tokens.get(3).is_some_and(|next| next.kind == Kind::Times);
            (!is_basing).then_some((3, Kind::Size))
        }
        [_, of, ..] if is_body && of.is("of") => Some((2, Kind::Filler)),
        _ => (is_body && follows_troops).then_some((1, Kind::Word)),
    }
}

/// Other ways to say "and".
fn and(tokens: &[Token]) -> Option<(usize, Kind)> {
    match tokens {
        [plus, ..] if plus.is("plus") => Some((1, Kind::And)),
        [first, with, ..] if first.is("along together") && with.is("with") => Some((2, Kind::And)),
        [first, by, ..] if first.is("backed joined screened supported") && by.is("by") => Some((2, Kind::And)),
        _ => None,
    }
}

/// `Mtd-4Bw (Cm)`: foot who ride to battle, and what they ride.
fn mounted_foot(tokens: &[Token]) -> Option<(usize, Kind)> {
    match tokens {
        [mounted, foot, open, mount, close, ..] if mounted.is("mtd") && foot.is_code() && mount.is_code() => {
            (open.kind == Kind::Open && close.kind == Kind::Close).then_some((5, foot.kind))
        }
        _ => None,
    }
}

/// "El Cid" and "Art of war" hold no code.
pub fn is_also_a_word(tokens: &[Token]) -> bool {
    matches!(tokens, [code, next, ..] if code.period.may_begin_a_name(code.text) && next.kind == Kind::Word)
}

/// "including the general", "one of them the general", "(1 general)": a remark, whose "one" counts nothing.
fn general(before: Option<Kind>, tokens: &[Token]) -> Option<(usize, Kind)> {
    const LONGEST: usize = 7;
    let is_lead = |token: &&Token| token.is(FILLERS) || matches!(token.kind, Kind::Number(1) | Kind::Times);
    let is_one = |token: &Token| token.text == "one" && before == Some(Kind::Open);
    let lead = tokens.iter().take(LONGEST).take_while(is_lead).count();
    let length = match &tokens[lead..] {
        [word, _, with, one, ..] if word.kind == Kind::General && with.is("in with") && is_one(one) => lead + 4,
        [word, ..] if word.kind == Kind::General => lead + 1,
        [first, second, third, ..] if first.is("c") && second.is("in") && third.is("c") => lead + 3,
        _ => return None,
    };
    let is_aside = before == Some(Kind::Open) && tokens.get(length).is_some_and(|next| next.kind == Kind::Close);
    let is_remark = tokens[..lead].iter().any(|token| token.is(FILLERS)) && tokens[0].kind != Kind::Times;
    (lead == 0 || is_aside || is_remark).then_some((length, Kind::General))
}

fn count(before: Option<Kind>, tokens: &[Token]) -> Option<(usize, Kind)> {
    let kind = |at: usize| tokens.get(at).map(|token| token.kind);
    let is_digits = |at: usize| tokens[at].text.starts_with(|c: char| c.is_ascii_digit());
    let follows_count = matches!(before, Some(Kind::Count(_, Counted::Times | Counted::Bare)));
    let is_figures = || follows_count && is_digits(0) && tokens.len() > 1 && names_troop(&tokens[1..]);
    Some(match (kind(0)?, kind(1)) {
        (Kind::Number(number), Some(Kind::Times)) => (2, Kind::Count(number, Counted::Times)),
        (Kind::Number(_), _) if is_figures() => (1, Kind::Basing),
        (Kind::Number(tens @ 20..=90), Some(Kind::Number(ones @ 1..=9))) if !is_digits(0) && !is_digits(1) => {
            (2, Kind::Count(tens + ones, Counted::Bare))
        }
        (Kind::Number(number), _) => (1, Kind::Count(number, Counted::Bare)),
        (Kind::Times, Some(Kind::Number(number))) if kind(2) != Some(Kind::Times) => {
            (2, Kind::Count(number, Counted::After))
        }
        (Kind::Times, _) if tokens[0].text == "X" => (1, Kind::Word),
        (Kind::Word, _) if is_one_unit(tokens) && !follows_count => (1, Kind::Count(1, Counted::Bare)),
        (Kind::Word, Some(next)) if before == Some(Kind::And) && tokens[0].is("a an") => {
            (1, if matches!(next, Kind::Number(_)) { Kind::Word } else { Kind::Count(1, Counted::Bare) })
        }
        _ => return None,
    })
}

/// "a unit of", "a squadron of".
fn is_one_unit(tokens: &[Token]) -> bool {
    matches!(tokens, [a, unit, of, ..]
        if a.is("a an") && (unit.is(UNIT_WORDS) || is_among(unit.text, BODY_WORDS)) && of.is("of"))
}

fn names_troop(tokens: &[Token]) -> bool {
    !tokens[0].is(UNIT_WORDS) && matches!(name(tokens).1, Kind::Code(_, None) | Kind::Named(_))
}

/// The longest name for troops that starts here, or else the first token as it is.
pub fn name(tokens: &[Token]) -> (usize, Kind) {
    let may_be_in_a_name = |token: &&Token| match token.kind {
        Kind::Code(_, None) => in_full(token.text) != token.text,
        kind => matches!(kind, Kind::Word | Kind::Named(_) | Kind::And),
    };
    let words = tokens.iter().take(tokens[0].period.longest_name()).take_while(may_be_in_a_name).count();
    let phrase = |length: usize| named(&tokens[..length]).map(|kind| (length, kind));
    let shortest = if tokens[0].kind == Kind::Word && in_full(tokens[0].text) != tokens[0].text { 1 } else { 2 };
    (shortest..=words).rev().find_map(phrase).or_else(|| broken_name(tokens)).unwrap_or(match tokens[0].kind {
        Kind::Code(troop, None) if is_also_a_word(tokens) => (1, Kind::Named(troop)),
        kind => (1, kind),
    })
}

/// "Cavalry (light)", "cavalry, light" and "tribal (fierce) infantry".
fn broken_name(tokens: &[Token]) -> Option<(usize, Kind)> {
    let kinds: Vec<Kind> = tokens.iter().take(5).map(|token| token.kind).collect();
    let words = |length: usize, first: usize, second: usize| Some((length, named(&[tokens[first], tokens[second]])?));
    match kinds[..] {
        [Kind::Word | Kind::Named(_), Kind::Open, Kind::Word, Kind::Close, Kind::Word | Kind::Named(_)] => {
            words(5, 0, 4).or_else(|| words(4, 2, 0))
        }
        [Kind::Word | Kind::Named(_), Kind::Open, Kind::Word, Kind::Close, ..] => words(4, 2, 0),
        [Kind::Named(_), Kind::Comma, Kind::Word] | [Kind::Named(_), Kind::Comma, Kind::Word, Kind::Comma, ..] => {
            words(3, 2, 0)
        }
        [Kind::Named(_), Kind::Word] | [Kind::Named(_), Kind::Word, Kind::Comma, ..] => words(2, 1, 0),
        _ => None,
    }
}

/// The troops that these words together name.
fn named(words: &[Token]) -> Option<Kind> {
    let kept = words.iter().filter(|token| !token.is("with"));
    let letters: String = kept.map(|token| if token.kind == Kind::And { "and" } else { in_full(token.text) }).collect();
    let is_whole = !words[0].is("with") && !words[words.len() - 1].is("with");
    words[0].period.named(&letters).filter(|_| is_whole).map(Kind::Named)
}
