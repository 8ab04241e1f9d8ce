//! Every module beside every registered extra, on and off. `MOVES=120` plays as far as the conformance suite does.

use anabasis::conformance::check_extras;
use anabasis::rules::modules;
use anabasis::scenario::Source;
use rayon::prelude::*;

/// The club's six powers, which all rules can play.
#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_module_conforms_with_each_extra_on_and_off_and_the_story_changes_no_number() {
    let moves = std::env::var("MOVES").map_or(16, |moves| moves.parse().unwrap());
    let club = Source::find("tests/cases/club.yaml").unwrap();
    modules().map(|module| module.about.name).collect::<Vec<_>>().into_par_iter().for_each(|module| {
        let text = club.text.replace("rules: aggression", &format!("rules: {module}"));
        check_extras(&Source { file: module.to_owned(), text }, 1, moves);
    });
}
