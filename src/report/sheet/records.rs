//! What the two sides' most famous units have done.

use crate::model::{Force, Regiment, Setup, words};

/// With fewer battles than this, a unit needs an honour to be spoken of.
const SEASONED: u32 = 3;

/// "Mercia brings the Wolves of Hwicce, with 4 victories in 6 battles, last honoured for Deira (AD 626)."
pub fn best_unit(setup: &Setup, force: &Force) -> Option<String> {
    let fame = |it: &&Regiment| {
        (it.distinctions, it.promotions, it.renamed.is_some(), it.honours.len(), it.title.is_some(), it.won)
    };
    let is_known = |regiment: &&Regiment| regiment.battles >= SEASONED || !regiment.honours.is_empty();
    let best = force.regiments.iter().rev().filter(is_known).max_by_key(fame)?;
    let honours = best.honours.last().map(|honour| format!(", last honoured for {}", honour.in_words(setup)));
    let brings = words::capitalised(&setup.who(force.power).does("bring"));
    Some(format!("{brings} {}, {}{}.", best.called(setup), record(best), honours.unwrap_or_default()))
}

fn record(regiment: &Regiment) -> String {
    let battles = words::count(regiment.battles, "battle");
    match regiment.won {
        0 => format!("still without a victory after {battles}"),
        1 if regiment.battles == 1 => "fresh from a first victory".to_owned(),
        won if won == regiment.battles => format!("unbeaten in {battles}"),
        won => format!("with {} in {battles}", words::count(won, "victory")),
    }
}
