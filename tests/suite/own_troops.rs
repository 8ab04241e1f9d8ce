//! A scenario's own troop types keep their names outside it too.

use serde_json::json;

use crate::program::Folder;

const COLONIAL: &str = "rules: aggression
troops: { Riflemen: bows, Askaris: bows, Impi: warband }
regions: { Natal: { borders: Zululand }, Zululand: {} }
powers:
  British: { holds: Natal, army: '6 Riflemen, 6 Askaris' }
  Zulu: { holds: Zululand, army: 12 Impi }
events: [{ turn: 1, power: Zulu, attacks: Natal }]
";

fn natal() -> Folder {
    let folder = Folder::empty();
    folder.write("natal.yaml", COLONIAL).ok("new natal.yaml natal --seed 1");
    folder
}

#[test]
fn army_knows_them_within_the_campaign() {
    let folder = natal();
    assert_eq!(
        folder.json("-C natal army \"4 Riflemen, 2xImpi\" --json")["troops"],
        json!({ "bows": 4, "warband": 2 })
    );
    assert!(folder.ok("-C natal army \"4 riflemen\"").contains("Riflemen"));
    folder.refuses("army \"4 Riflemen\"", "not a troop type");
}

#[test]
fn figures_play_their_namesakes_first_and_stand_in_by_name() {
    let folder = natal();
    folder.ok("-C natal collection --army \"British=4 Askaris, 8 Riflemen\" --army \"Zulu=12 Impi\"");
    let sheet = folder.ok("-C natal sheet --format md -o -");
    assert!(
        sheet.contains("For the Askaris (nos. 11–12), use your British") && sheet.matches("se your").count() == 1,
        "{sheet}"
    );
}

#[test]
fn a_collection_that_uses_them_still_serves_other_campaigns() {
    let folder = natal();
    folder.write("collection.yaml", "").ok("-C natal collection --army \"British=8 Riflemen\"");
    folder.ok("new six-kingdoms britain");
    assert!(folder.ok("-C britain collection").contains("British (8 units): 8 Riflemen"));
}
