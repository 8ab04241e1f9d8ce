//! Names that only borrow a word for troops: Troll Slayers are no trolls.

use super::tokens::{self, Kind, Token};
use super::vocabulary::{BODY_WORDS, FILLERS, FORMATION_WORDS, HERD_WORDS, HUNTING_WORDS, QUALITIES, UNIT_WORDS};
use crate::model::{Refusal, Troop, words};

/// Refuses a name in which every word for these troops is borrowed.
pub fn check(text: &str, name: &[Token], troop: Troop) -> Result<(), Refusal> {
    let mut mentions = (0..name.len()).filter(|&at| name[at].troop() == Some(troop));
    if !mentions.all(|at| is_hunted(name, at) || is_an_emblem(text, name, at)) {
        return Ok(());
    }
    let typed = words::quoted(tokens::typed(text, name));
    Err(Refusal::new(format!("{typed} may be {}, or only be named after them.", troop.words())).hint(format!(
        "Add the code that you mean. For {}, it is ({}).",
        troop.words(),
        troop.code()
    )))
}

/// "Knight killers", "Slayers of Trolls".
fn is_hunted(name: &[Token], at: usize) -> bool {
    name.get(at + 1).into_iter().chain(owner(name, at)).any(|word| word.is(HUNTING_WORDS))
}

/// "Dragon Princes" and "Sons of the Wolf", but not "Wolves of the North".
fn is_an_emblem(text: &str, name: &[Token], at: usize) -> bool {
    let word = &name[at];
    let is_singular = !word.text.ends_with(['s', 'S']);
    let described = name.get(at + 1).filter(|next| is_singular && !next.follows_a_dash(text));
    word.period.is_a_namesake(word.text) && described.into_iter().chain(owner(name, at)).any(is_another_noun)
}

/// The "Sons" of "Sons of the Wolf".
fn owner<'t, 'a>(name: &'t [Token<'a>], at: usize) -> Option<&'t Token<'a>> {
    let mut before = name[..at].iter().rev().skip_while(|token| token.kind == Kind::Word && !token.is("of"));
    before.next().filter(|token| token.is("of")).and_then(|_| before.next())
}

fn is_another_noun(token: &Token) -> bool {
    let harmless = [FILLERS, UNIT_WORDS, BODY_WORDS, FORMATION_WORDS, HERD_WORDS, QUALITIES];
    token.is_a_word() && !harmless.iter().any(|words| token.is(words))
}
