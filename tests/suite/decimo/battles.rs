//! Battlefields, diced and fought battles, and what follows them.

use anabasis::campaign::{ResultEntry, Verdict};
use anabasis::model::Battle;

use super::{LAND, Seasons, battle_for_march, land, march_invaded, victory};
use crate::trial::Trial;

fn battle(trial: &Trial) -> &Battle {
    &trial.campaign.referee().board().battles[0]
}

/// Blue gives battle for a March of this terrain, against a Rufus of this fame.
fn on(terrain: &str, fame: u8) -> Trial {
    let march = format!("March: {{ terrain: {terrain}");
    battle_for_march(&land(&[("March: { terrain: steppe", &march), ("fame: 10", &format!("fame: {fame}"))]))
}

fn country(trial: &mut Trial) -> &'static str {
    battle(trial).country.name()
}

#[test]
fn woods_mountains_desert_and_steppe_give_their_own_ground() {
    for (terrain, ground) in
        [("forest", "wooded"), ("tropical", "wooded"), ("hilly", "hilly"), ("dry", "open"), ("steppe", "open")]
    {
        assert_eq!(country(on(terrain, 10).told(&format!("The ground between the armies is {ground}."))), terrain);
    }
}

#[test]
fn elsewhere_a_die_gives_the_ground() {
    let grounds = ["1", "2", "3", "4", "5", "6"].map(|die| country(on("littoral", 10).roll(die)));
    assert_eq!(grounds, ["littoral", "littoral", "littoral", "hilly", "hilly", "forest"]);
}

#[test]
fn in_woods_a_legendary_leader_may_roll_for_the_ground_and_a_famous_one_on_a_red_card() {
    const ROLL: &str = "roll for the ground";
    assert_eq!(country(on("forest", 35).answer(ROLL).roll("1")), "arable");
    assert_eq!(country(on("forest", 35).answer("keep the ground")), "forest");
    assert_eq!(country(on("hilly", 25).answer(ROLL).roll("2D 6")), "forest");
    assert_eq!(country(on("hilly", 34).answer(ROLL).roll("2C")), "hilly");
    assert_eq!(country(&mut on("forest", 24)), "forest");
}

#[test]
fn elsewhere_only_a_legendary_leader_with_a_red_card_may_roll_again() {
    assert_eq!(country(on("arable", 35).roll("6").answer("roll for the ground").roll("KH 4")), "hilly");
    assert_eq!(country(on("arable", 35).roll("6").answer("roll for the ground").roll("KS")), "forest");
    assert_eq!(country(on("arable", 34).roll("6")), "forest");
}

#[test]
fn of_two_great_leaders_only_the_more_famous_has_a_say() {
    let scenario = land(&[
        ("March: { terrain: steppe", "March: { terrain: forest"),
        ("fame: 10", "fame: 35"),
        ("fame: 10", "fame: 36"),
    ]);
    let mut trial = battle_for_march(&scenario);
    assert!(trial.prompt().contains("Does Bran look for another field?"));
    assert_eq!(country(trial.answer("keep the ground")), "forest");
}

#[test]
fn only_sixteen_units_fight_and_the_advice_leaves_out_the_worst() {
    let scenario = land(&[("Home: {", "Home: { regulars: 18,"), ("12xBd", "\"16xBd, 2xPs\"")]);
    let mut trial = battle_for_march(&scenario);
    assert!(trial.refusal("1").contains("the rules call for 2"));
    trial.campaign.answer(None).unwrap();
    assert_eq!(
        trial.status().battles[0].forces.attacker.roster.iter().map(|line| (line.count, line.code)).collect::<Vec<_>>(),
        [(1, "Bd"), (15, "Bd")]
    );
}

/// Twelve blades and twelve spears are each worth 1,320 on open ground.
fn diced(dice: &str) -> Trial {
    let mut trial = battle_for_march(LAND);
    trial.diced().roll(dice);
    trial
}

#[test]
fn a_die_gives_each_armys_position() {
    for (die, points) in [("1", 20), ("2", 20), ("3", 50), ("4", 50), ("5", 100), ("6", 200)] {
        diced(&format!("{die} 1 4")).told(&format!("(1320 + {points}) × 3 × 1 = {}", (1320 + points) * 3));
    }
}

#[test]
fn the_working_shows_both_sums_the_ratio_the_d8_and_the_cell() {
    let mut trial = battle_for_march(&land(&[("fame: 10", "fame: 20")]));
    trial.diced().roll("1 6 3 1");
    for line in [
        "Red's blades: 12 × (80 + 30 for the ground) = 1320",
        "Red's strength in a weak position on open ground, (troops + position) × morale × leader: (1320 + 20) × 3 × 3 = 12060",
        "Blue's spears: 12 × (80 + 30 for the ground) = 1320",
        "(1320 + 200) × 3 × 1 = 4560",
        "The ratio is 2.64 to 1 for Red, which is row 2-3 of the result table",
        "D8 shows 3",
        "The cell is V2: Red wins, and Blue loses 2 units",
    ] {
        trial.told(line);
    }
}

#[test]
fn the_sheet_has_the_whole_sum_for_every_position() {
    let trial = battle_for_march(LAND);
    let tables = trial.campaign.game().briefing(battle(&trial));
    let rows: Vec<String> = tables.iter().flat_map(|table| &table.rows).map(|row| row.join("|")).collect();
    for row in [
        "Spears|12 × (80 + 30 for the ground)|1320",
        "5|Strong|(1320 + 100) × 3 × 1 = 4260|(1320 + 100) × 3 × 1 = 4260",
    ] {
        assert!(rows.contains(&row.to_owned()), "{rows:#?}");
    }
}

#[test]
fn with_equal_strengths_the_attacker_is_the_stronger_and_the_victor_rolls_for_losses() {
    for (die, lost) in [("1", 1), ("2", 1), ("3", 2), ("4", 2), ("5", 3), ("6", 3)] {
        let trial = diced(&format!("1 1 6 {die}"));
        assert_eq!((trial.ranks("Red"), trial.ranks("Blue")), ((12 - lost, lost), (10, 2)));
        assert_eq!((trial.place_of("Red"), trial.place_of("Blue")), ("March", "Heart"));
    }
}

#[test]
fn in_box_a_the_weaker_wins_and_a_beaten_attacker_goes_back() {
    let mut trial = diced("6 1 2 1");
    trial.told("Blue defeats Red");
    assert_eq!(
        (trial.place_of("Red"), trial.reported("Blue", "Leader").as_str()),
        ("Home", "Bran (unknown, 12 points)")
    );
}

#[test]
fn a_draw_costs_both_sides_and_no_victors_losses_are_rolled() {
    let trial = diced("1 1 5");
    assert_eq!((trial.ranks("Red"), trial.ranks("Blue"), trial.place_of("Red")), ((10, 2), (10, 2), "Home"));
}

#[test]
fn bad_weather_costs_nothing_and_changes_no_morale() {
    let mut trial = battle_for_march(&land(&[("fame: 10", "fame: 15")]));
    trial.record(victory("Blue", ["none", "none"])).orders(&[("Red", "March")]).roll("1").answer("give battle");
    // Red's known leader makes up for a morale of 2 against 4, so the strengths are equal.
    trial.diced().roll("1 1 4").told("Bad weather keeps Red and Blue apart");
    assert_eq!((trial.ranks("Red"), trial.place_of("Red")), ((12, 0), "Home"));
    assert_eq!(["Red", "Blue"].map(|power| trial.reported(power, "Morale")), ["2", "4"]);
}

#[test]
fn a_lost_leader_is_killed_on_one_to_four_and_replaced_by_an_unknown() {
    for (die, fate) in
        [("1", "dies of wounds"), ("4", "dies of wounds"), ("5", "is taken captive"), ("6", "is taken captive")]
    {
        let mut trial = diced(&format!("1 1 8 1 {die}"));
        assert_eq!(
            trial.told(&format!("Bran {fate}")).reported("Blue", "Leader"),
            "Blue's 2nd general (unknown, 10 points)"
        );
    }
}

#[test]
fn a_captured_leader_returns_in_winter() {
    let mut trial = battle_for_march(&land(&[("Bran: { fame: 10", "Bran: { fame: 14")]));
    trial.diced().roll("1 1 8 1 6").roll("6").orders(&[]).orders(&[]).roll("2D");
    assert_eq!(trial.reported("Blue", "Leader"), "Bran (unknown, 14 points)");
}

#[test]
fn morale_follows_this_years_last_two_results() {
    let draw = || ResultEntry { verdict: Verdict::Draw, ..victory("Blue", ["none", "none"]) };
    for (second, morales) in [
        (victory("Blue", ["none", "none"]), ["1", "5"]),
        (draw(), ["3", "3"]),
        (victory("Red", ["none", "none"]), ["4", "2"]),
    ] {
        let mut trial = battle_for_march(LAND);
        trial.record(victory("Blue", ["none", "none"])).orders(&[("Red", "March")]).roll("1").answer("give battle");
        assert_eq!((battle(&trial).forces.attacker.morale, battle(&trial).forces.defender.morale), (2, 4));
        trial.record(second);
        assert_eq!(["Red", "Blue"].map(|power| trial.reported(power, "Morale")), morales);
    }
    let mut trial = battle_for_march(LAND);
    trial.record(victory("Blue", ["none", "none"])).orders(&[]).orders(&[]).roll("2D");
    assert_eq!(trial.reported("Blue", "Morale"), "3");
}

#[test]
fn losses_on_the_table_replace_the_rolled_ones_and_the_general_finds_a_new_escort() {
    let mut trial = battle_for_march(LAND);
    trial.record(victory("Red", ["1-5", "12"]));
    assert_eq!((trial.ranks("Red"), trial.ranks("Blue")), ((7, 5), (11, 1)));
    assert_eq!(trial.army("Red").units().iter().filter(|unit| unit.general).count(), 1);
}

#[test]
fn a_beaten_defender_with_no_exit_stands_siege_and_with_several_chooses() {
    let mut trial = Trial::new(&land(&[("[Heart, March]", "March"), ("regulars: 0, ", "")]));
    trial.orders(&[("Red", "March")]).roll("1").answer("give battle").record(victory("Red", ["none", "none"]));
    assert_eq!(trial.told("shuts itself up in March").dice(), ["The siege of March (6 or more takes it)"]);

    let vale = ("  Heart:", "  Vale: { regulars: 0, borders: [March] }\n  Heart:");
    let mut trial = march_invaded(&land(&[vale, ("[Heart, March]", "[Heart, March, Vale]")]));
    trial.answer("give battle").record(victory("Red", ["none", "none"]));
    assert_eq!(trial.options(), ["retreat to Vale", "retreat to Heart"]);
}

#[test]
fn a_beaten_besieger_with_nowhere_to_go_disperses() {
    let mut trial = Trial::new(LAND);
    trial.roll("1").orders(&[("Red", "Heart")]).roll("1").answer("stand siege").roll("1");
    trial.orders(&[("Blue", "sally")]).roll("1 1").record(victory("Blue", ["none", "none"]));
    trial.told("The Army of Red disperses in Heart, with nowhere to retreat to.");
}

#[test]
fn a_correction_tells_of_a_king_who_lives_after_all() {
    let mut trial = Trial::with(LAND, &["characters=yes"]);
    trial.roll("6").orders(&[("Red", "move to March")]).roll("1").answer("give battle");
    let alive = victory("Blue", ["none", "none"]);
    let general_fell = vec![("Red".to_owned(), false), ("Blue".to_owned(), true)];
    trial.record(ResultEntry { general_fell, ..alive.clone() });
    let viewer = anabasis::campaign::Viewer::Referee;
    let changes = trial.campaign.amend(viewer, 1, &alive, |_| false).unwrap().0.changes.join("\n");
    assert!(changes.contains("The ruler of Blue is Bran, not") && changes.contains("is led by Bran"), "{changes}");
}

#[test]
fn a_defender_is_told_of_every_army_that_he_would_fight() {
    let powers = "--play Skarnings --play Marchmen --play Pelagonians";
    let folder = crate::program::Folder::campaign(&format!("decimo --seed 5 --set fog=on {powers}"));
    let invasion = "move to Dunmarch";
    for answer in ["2", "2", "--auto", "hold", invasion, "hold", "hold", invasion] {
        folder.ok(&format!("answer {answer}"));
    }
    let asked = folder.status()["question"]["prompt"].to_string();
    assert!(asked.contains("and the 2nd Army of the Skarnings have invaded Dunmarch"), "{asked}");
    assert!(asked.contains("6 regulars") && asked.contains("and 7 regulars"), "{asked}");
}
