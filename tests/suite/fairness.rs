//! Under every module, equal sides have equal chances, and the feeblest armies still come to an end.

use anabasis::conformance::audited_play;
use anabasis::engine::Level;
use anabasis::rules::modules;

use crate::program::Folder;
use crate::trial::source;

/// Two powers that differ only in their place in the file.
fn duel(rules: &str, army: &str) -> String {
    format!(
        "rules: {rules}
regions: {{ North: {{ borders: [East, West] }}, East: {{}}, West: {{}}, South: {{ borders: [East, West] }} }}
powers:
  First: {{ holds: North, enemies: Second, {army} }}
  Second: {{ holds: South, {army} }}"
    )
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn coming_first_in_the_file_is_no_advantage() {
    let folder = Folder::empty();
    for module in modules() {
        folder.write("duel.yaml", duel(module.about.name, "army: '4xCv, 8xSp'"));
        let wins = &folder.json("forecast duel.yaml --runs 200 --turns 8 --seed 1 --threads 1 --json")["wins"];
        let lead = wins["First"].as_f64().unwrap() - wins["Second"].as_f64().unwrap();
        // Three standard deviations of 200 tosses.
        assert!(lead.abs() < 0.22, "{}: {wins}", module.about.name);
    }
}

#[test]
fn armies_that_can_hardly_hit_anything_still_finish_their_turns() {
    for module in modules() {
        for army in
            ["army: 1xCF", "army: 1 siege train", "armies: { Host: { points: 1 } }", "armies: { Host: { points: 0 } }"]
        {
            let scenario = source(&duel(module.about.name, army)).load(&[]).unwrap();
            for level in [Level::Random, Level::Standard] {
                assert!(!audited_play(&scenario, level, 1, 8).is_empty(), "{}: {army}", module.about.name);
            }
        }
    }
}
