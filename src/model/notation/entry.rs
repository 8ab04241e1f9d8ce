//! One item of a list: how many, of what, and by what name.

use super::tokens::{self, Counted, Kind, Token};
use super::vocabulary::{self, CAMP_WORDS, FILLERS, QUALITIES, UNIT_WORDS};
use super::{EXAMPLE, Item, bearer, split};
use crate::model::{Period, Refusal, Trait, Troop, name, words};

pub enum Reading<'a> {
    Units(Entry<'a>),
    /// A total or a camp.
    Aside,
    /// A remark that the item before holds the general.
    General,
    /// Words that describe the item before.
    Quality(&'a str),
}

/// An item, and how it was counted, which the list as a whole may yet bear on.
pub struct Entry<'a> {
    pub item: Item,
    pub style: Style<'a>,
    /// As it was typed, if its count follows a name with no code: `Knights x6`, `Archers (12)`.
    pub counted_last: Option<&'a str>,
    pub is_priced: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style<'a> {
    /// `Bd`, `2 blades`
    Plain,
    /// `2xBd`, `two of blades (4Bd)`: it shows how this player writes a count.
    Multiplied,
    /// `2 x 4 Bd`
    SpacedBasing,
    /// `4Bd`
    Joined(u32, &'a str),
    /// `4 Bd`
    Spaced(&'a str),
}

pub fn read<'a>(text: &'a str, tokens: &[Token<'a>]) -> Result<Reading<'a>, Refusal> {
    let typed = tokens::typed(text, tokens);
    let has = |kind| tokens.iter().any(|token| token.kind == kind);
    let count = tokens.iter().take_while(|token| token.kind != Kind::Or).find_map(count_of);
    let count = count.or_else(|| tokens.iter().find_map(count_of).filter(|&(_, how)| how == Counted::After));
    if !has(Kind::General) && split::is_total(tokens) || is_camp(tokens) {
        return Ok(Reading::Aside);
    }
    if tokens.iter().all(|token| token.is(QUALITIES)) {
        return Ok(Reading::Quality(typed));
    }
    check_words(tokens, typed)?;
    check_for_a_price(tokens, typed)?;
    let choices: Vec<&[Token]> = tokens.split(|token| token.kind == Kind::Or).collect();
    let (troops, named_by) = troops(text, &choices, count.is_some())?;
    let Some((&troop, alternatives)) = troops.split_first() else {
        let is_wordless = !tokens.iter().any(|token| token.kind == Kind::Word && !token.is(FILLERS));
        return match (has(Kind::General), count) {
            (true, None) if is_wordless => Ok(Reading::General),
            (true, _) => Err(general_without_troop(typed)),
            (false, None) if is_wordless => Ok(Reading::Aside),
            (false, _) => Err(no_troop(text, tokens)),
        };
    };
    let item = Item {
        count: count.map_or(1, |(count, _)| count),
        troop,
        name: own_words(&choices[..named_by], troop),
        general: has(Kind::General),
        alternatives: alternatives.to_vec(),
    };
    let entry = Entry {
        item,
        style: style(text, tokens, count),
        counted_last: is_counted_last(tokens).then_some(typed),
        is_priced: tokens.iter().any(is_a_price),
    };
    Ok(if entry.item.count == 0 { Reading::Aside } else { Reading::Units(entry) })
}

fn count_of(token: &Token) -> Option<(u32, Counted)> {
    match token.kind {
        Kind::Count(count, counted) => Some((count, counted)),
        _ => None,
    }
}

fn is_counted_last(tokens: &[Token]) -> bool {
    let is_settled = |token: &Token| token.is_code() || token.is(UNIT_WORDS);
    let named = tokens.iter().position(|token| token.troop().is_some());
    named < tokens.iter().position(Token::is_number) && !tokens.iter().any(is_settled)
}

fn is_a_price(token: &Token) -> bool {
    let unit = token.text.trim_start_matches(|c: char| !c.is_alphabetic());
    token.kind == Kind::Measure && (token.text.starts_with('@') || vocabulary::is_among(unit, "ap point points pt pts"))
}

fn is_camp(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.is(CAMP_WORDS))
        && tokens.iter().filter_map(Token::troop).all(|troop| troop.has(Trait::Baggage))
}

fn check_words(tokens: &[Token], typed: &str) -> Result<(), Refusal> {
    tokens.iter().try_for_each(|token| match token.kind {
        Kind::Strange => Err(unknown(token.period, token.text, token.text.trim_matches(|c: char| c.is_ascii_digit()))),
        Kind::Vague => Err(Refusal::new(format!("{} does not say just how many there are.", words::quoted(typed)))
            .hint("Give one whole number, as in “3xBd”.")),
        _ => Ok(()),
    })
}

/// After a rule set's own type, a lone number in brackets is as often its price as its count.
fn check_for_a_price(tokens: &[Token], typed: &str) -> Result<(), Refusal> {
    let is_lone = |run: &[Token]| {
        run[0].kind == Kind::Open && matches!(run[1].kind, Kind::Count(_, Counted::Bare)) && run[2].kind == Kind::Close
    };
    if tokens.windows(3).any(is_lone) && tokens.iter().any(|token| token.period.is_a_rule_sets_type(token.text)) {
        return Err(Refusal::new(format!("In {}, the number may be a count or a price.", words::quoted(typed)))
            .hint("Write “x 2” for a count, or “@ 2” for a price."));
    }
    Ok(())
}

/// The troop types on offer, and how many of the choices make up the name of the first.
fn troops(text: &str, choices: &[&[Token]], counted: bool) -> Result<(Vec<Troop>, usize), Refusal> {
    let is_word = Token::is_a_word;
    let has_code = |choice: &[Token]| choice.iter().any(Token::is_code);
    // In "archers or slingers (Ps)" the code is for both.
    let shared =
        choices.iter().position(|choice| has_code(choice)).filter(|&at| choices[at].first().is_some_and(is_word));
    let mut troops = Vec::new();
    let mut named_by = 0;
    let mut in_a_name = false;
    for (at, &choice) in choices.iter().enumerate().skip(shared.unwrap_or(0)) {
        let known = troops.len();
        if has_code(choice) {
            troops.extend(choice.iter().filter(|token| token.is_code()).filter_map(Token::troop));
            in_a_name = choice.last().is_some_and(is_word);
        } else if !in_a_name {
            let named = bearer::troop(text, choice, counted)?;
            let shares_a_noun = choices.get(at + 1).and_then(|next| next.first()).is_some_and(is_word);
            if named.is_none() && choices.len() > 1 && !shares_a_noun && choice.iter().any(is_word) {
                return Err(no_troop(text, choice));
            }
            troops.extend(named);
        }
        if known == 0 || named_by == at && troops.len() == known {
            named_by = at + 1;
        }
    }
    let distinct: indexmap::IndexSet<Troop> = troops.into_iter().collect();
    Ok((distinct.into_iter().collect(), named_by))
}

fn own_words(choices: &[&[Token]], troop: Troop) -> Option<String> {
    let mut words: Vec<&str> = Vec::new();
    for choice in choices {
        let is_kept = |token: &&Token| matches!(token.kind, Kind::Word | Kind::Named(_) | Kind::And);
        words.extend((!words.is_empty()).then_some("or"));
        for (at, token) in choice.iter().enumerate().filter(|(_, token)| is_kept(token)) {
            // The "Spears" of "Spears (citizens)" is only the type.
            let stands_apart = words.is_empty() && !choice.get(at + 1).is_some_and(|next| is_kept(&next));
            let is_type = vocabulary::is_own_name(token.text, troop)
                || troop.class().short_names.iter().any(|short| short.eq_ignore_ascii_case(token.text));
            let is_code = words.is_empty() && token.period.coded(token.text) == Some(troop);
            let word = if token.kind == Kind::And && token.text.contains(' ') { "and" } else { token.text };
            words.extend((!(stands_apart && is_type || is_code)).then_some(word));
        }
    }
    let is_name =
        |word: &&str| ![FILLERS, UNIT_WORDS, "and or & +"].iter().any(|list| vocabulary::is_among(word, list));
    let name = words[words.iter().position(is_name)?..=words.iter().rposition(is_name)?].join(" ");
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    (!vocabulary::is_own_name(&name, troop)).then_some(name)
}

fn style<'a>(text: &'a str, tokens: &[Token<'a>], count: Option<(u32, Counted)>) -> Style<'a> {
    let code = tokens.iter().position(Token::is_code);
    let before = code.and_then(|at| at.checked_sub(1)).map(|at| tokens[at].kind);
    let spaced_basing = tokens.iter().any(|token| token.kind == Kind::Basing && !token.text.contains('/'));
    let in_brackets = |at: usize| tokens[at..].iter().map(|token| token.kind).find(is_bracket) == Some(Kind::Close);
    match (count, code.map(|at| (at, tokens[at].kind))) {
        (Some(_), _) if spaced_basing => Style::SpacedBasing,
        (Some((_, Counted::Times | Counted::After)), _) | (Some(_), Some((_, Kind::Code(_, Some(_))))) => {
            Style::Multiplied
        }
        (Some(_), Some((at, _))) if matches!(before, Some(Kind::Count(..))) => {
            Style::Spaced(tokens::typed(text, &tokens[at - 1..=at]))
        }
        (None, Some((at, Kind::Code(troop, Some(digit)))))
            if !(in_brackets(at) && vocabulary::is_real_basing(troop, digit)) =>
        {
            Style::Joined(digit, tokens[at].text)
        }
        _ => Style::Plain,
    }
}

fn is_bracket(kind: &Kind) -> bool {
    matches!(kind, Kind::Open | Kind::Close)
}

fn no_troop(text: &str, tokens: &[Token]) -> Refusal {
    let is_word = |token: &&Token| token.kind == Kind::Word && !token.is(FILLERS) && !token.is(UNIT_WORDS);
    let words: Vec<Token> = tokens.iter().filter(is_word).copied().collect();
    if let Some(word) = words.iter().find(|word| !word.period.meanings(word.text).is_empty()) {
        return in_doubt(word.text, word.period.meanings(word.text));
    }
    match words.last() {
        Some(last) => unknown(last.period, tokens::typed(text, &words), last.text),
        None => {
            let typed = words::quoted(tokens::typed(text, tokens));
            Refusal::new(format!("{typed} is a number with no troops to count.")).hint(EXAMPLE)
        }
    }
}

fn in_doubt(word: &str, meanings: &[Troop]) -> Refusal {
    let codes = words::either(meanings.iter().map(|troop| format!("({})", troop.code())));
    Refusal::new(format!("{} could be {}.", words::quoted(word), words::either(meanings.iter().map(|it| it.words()))))
        .hint(format!("Add the code that you mean: {codes}."))
}

fn unknown(period: &Period, typed: &str, word: &str) -> Refusal {
    let all: Vec<&str> = period.classes().flat_map(Troop::spellings).collect();
    let alike = all.iter().copied().filter(|spelling| (spelling.len() > 3) == (word.len() > 3));
    let near = name::suggestion(word, alike).unwrap_or_default();
    let hint = format!("{near} Give each unit a type or its code; a name of your own may go with it: “2xBd hastati”.");
    Refusal::new(format!("{} is not a troop type that Anabasis knows.", words::quoted(typed))).hint(hint.trim_start())
}

pub fn no_troop_to_describe(typed: &str) -> Refusal {
    Refusal::new(format!("{} describes no troops.", words::quoted(typed))).hint(EXAMPLE)
}

pub fn general_without_troop(typed: &str) -> Refusal {
    Refusal::new(format!("{} does not say what troops the general leads.", words::quoted(typed)))
        .hint("Give his type too, as in “1xCv (General)”.")
}
