//! Letters under DECIMO, whose armies are mustered each winter and move one by one.

use super::send;
use crate::program::Folder;

/// Red and Green each border one of Blue's two Tribans, and are at war with it.
const LAND: &str = "
rules: decimo
house_rules: { restless: no, terms: 0, risings: 0 }
regions:
  Home: { terrain: steppe, people: traders, borders: [East, Yard] }
  Yard: { terrain: steppe, people: traders, regulars: 0 }
  East: { terrain: steppe, people: traders, borders: [West] }
  West: { terrain: steppe, people: traders, borders: [Hill] }
  Hill: { terrain: steppe, people: traders }
powers:
  Red: { holds: [Home, Yard], army: 12xBd, relations: { Blue: 7 } }
  Green: { holds: Hill, army: 12xBd, relations: { Blue: 7 } }
  Blue: { holds: [East, West], army: 12xSp }
";

fn winter(seed: u64) -> Folder {
    let folder = Folder::empty();
    folder.write("land.yaml", LAND).ok(&format!("new land.yaml . --seed {seed} --play all"));
    folder.ok("players Red=Alice Green=Bob Blue=Chen");
    folder
}

/// Red's army is at Home, and Blue has one in each of its Tribans.
fn spring(seed: u64) -> Folder {
    let folder = winter(seed);
    send_all(&folder, "Red: raise 1 army\nBlue: raise 2 armies");
    for (army, place) in [("Army of Red", "Home"), ("Army of Blue", "East"), ("2nd Army of Blue", "West")] {
        folder.ok(&format!("edit position \"{army}\" {place} --reason Muster"));
    }
    folder
}

fn send_all(folder: &Folder, letter: &str) {
    folder.write("all.txt", letter).ok("orders all.txt --everyone");
}

fn form(folder: &Folder, power: &str) -> String {
    folder.ok(&format!("form --for {power} --format md -o -"))
}

#[test]
fn a_winters_form_says_nothing_of_where_the_springs_armies_will_stand() {
    let folder = winter(1);
    assert!(!form(&folder, "Green").contains("move to"));
    folder.write("a.txt", "Army of Green: move to West").refuses("orders a.txt", "not yet known");
    assert!(form(&spring(1), "Green").contains("facing"));
}

/// Blue is asked how it defends East, and will then be asked about West.
fn invaded_twice() -> Folder {
    let folder = spring(1);
    send_all(&folder, "Army of Red: move to East\nArmy of Green: move to West\nBlue: no orders");
    folder
}

#[test]
fn a_letter_that_is_read_twice_answers_only_one_question() {
    let folder = invaded_twice();
    send(&folder, "Blue: give battle");
    let asked = form(&folder, "Blue");
    let refusal = folder.refuses("orders letter.txt", "same letter");
    assert!(asked.contains("West") && form(&folder, "Blue") == asked);
    let code = refusal.rsplit("(question").next().unwrap().trim().split(')').next().unwrap();
    send(&folder, &format!("Blue: give battle (question {code})"));
    assert!(!form(&folder, "Blue").contains("waiting for you"));
}

#[test]
fn an_answer_that_is_copied_from_the_form_is_for_its_own_question_alone() {
    let folder = invaded_twice();
    let form = form(&folder, "Blue");
    let line = form.lines().find(|line| line.contains(": give battle**")).unwrap();
    assert!(!send(&folder, &line.replace("Army of Blue: ", "Blue: ")).contains("ignored"));
    folder.refuses("orders letter.txt", "not the open one");
}

#[test]
fn two_armies_may_answer_alike_under_their_own_names() {
    let folder = invaded_twice();
    send(&folder, "Army of Blue: give battle");
    send(&folder, "2nd Army of Blue: give battle");
}

#[test]
fn a_players_march_within_his_own_land_is_in_his_report() {
    let folder = spring(1);
    send_all(&folder, "Army of Red: move to Yard\nGreen: no orders\nBlue: no orders");
    assert!(folder.ok("report --for Red --format md -o -").contains("marches to Yard"));
}

#[test]
fn a_pinned_armys_player_is_told_why_it_did_not_march() {
    let forms = (1..=6).map(|seed| {
        let folder = spring(seed);
        send_all(&folder, "Army of Red: move to East\nGreen: no orders\nArmy of Blue: move to West");
        folder.ok("run --turns 1");
        form(&folder, "Blue")
    });
    let failed = forms.into_iter().find(|form| form.contains("was not carried out")).unwrap();
    assert!(failed.contains("cannot leave East: an enemy has marched against it"), "{failed}");
}

#[test]
fn an_order_that_is_never_reached_is_explained_by_what_became_of_its_army() {
    let folder = spring(1);
    send(&folder, "2nd Army of Blue: move to East");
    folder.ok("edit disband \"2nd Army of Blue\" --reason Mutiny");
    send_all(&folder, "Red: no orders\nGreen: no orders");
    let form = form(&folder, "Blue");
    assert!(form.contains("never came") && form.contains("Mutiny"), "{form}");
}
