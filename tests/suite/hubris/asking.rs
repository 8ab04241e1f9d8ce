//! What playing one kingdom asks of a player. `TURNS=11` plays whole campaigns, and `--nocapture` shows the figures.

use crate::asking::careful_play;

#[test]
#[ignore = "slow: .ci/run runs it"]
fn each_kingdom_gives_at_most_15_answers_for_a_battle_and_every_option_is_explained() {
    let turns = std::env::var("TURNS").map_or(3, |typed| typed.parse().unwrap());
    for kingdom in ["Macedon", "Seleucids", "Ptolemies"] {
        let tally = careful_play(&format!("hubris --play {kingdom} --seed 2"), turns);
        println!("{kingdom}: {tally:?}");
        assert!(tally.per_battle() <= 15.0 && tally.unexplained.is_empty(), "{kingdom}: {tally:?}");
    }
}
