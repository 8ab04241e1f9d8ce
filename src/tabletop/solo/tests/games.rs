use super::*;
use crate::model::Outcome;
use crate::tabletop::solo::companion::{Page, SoloGame, Stage};

/// A game that is played by the words on its pages.
struct Player<'a> {
    solo: &'a Solo,
    game: SoloGame,
}

impl<'a> Player<'a> {
    fn begins(solo: &'a Solo, sides: &[Side]) -> Self {
        Self { solo, game: solo.begin(Sides::from_fn(|side| sides.contains(&side))) }
    }

    /// At the first turn.
    fn against(solo: &'a Solo, sides: &[Side]) -> Self {
        let mut player = Self::begins(solo, sides);
        while player.page().stage != Stage::Turn {
            player.says("");
        }
        player
    }

    fn page(&self) -> Page {
        self.solo.companion(&self.game).page()
    }

    fn text(&self) -> String {
        serde_json::to_string(&self.page()).unwrap()
    }

    /// Answers, and ticks written as "Rome:3", with commas between.
    fn says(&mut self, said: &str) -> &mut Self {
        let mut form = self.page().form;
        for word in said.split(", ").filter(|word| !word.is_empty()) {
            if let Some((list, item)) = word.split_once(':') {
                let list = form.lists.iter_mut().find(|it| it.key == list).unwrap();
                list.items.iter_mut().find(|it| it.key == item).unwrap().ticked = true;
            } else {
                let question =
                    form.questions.iter_mut().find(|it| it.options.iter().any(|it| it.label == word)).unwrap();
                question.chosen = question.options.iter().position(|it| it.label == word).unwrap();
            }
        }
        self.game = self.solo.companion(&self.game).next(&form, false).unwrap();
        self
    }

    fn news(&self) -> String {
        self.page().armies[0].news.join(" ")
    }

    fn outcome(&self) -> Option<Outcome> {
        self.page().finish.map(|finish| finish.outcome)
    }
}

fn mission(rules: &str, name: &str) -> Solo {
    on_mission(Fixture::new(rules, GAULS, ROMANS), name, Terrain::Arable, "", 0)
}

#[test]
fn whoever_deploys_first_under_the_rules_does_so() {
    let solo = pitched(GAULS, ROMANS, Terrain::Arable, 1);
    let first = Player::begins(&solo, &[Side::Defender]).page();
    assert_eq!((first.stage, first.positions.is_empty()), (Stage::Deployment, false));
    let second = Player::begins(&solo, &[Side::Attacker]).page();
    assert_eq!((second.stage, second.positions.len(), second.armies.len()), (Stage::Weight, 0, 0));
    // Under DBA the defender moves first as well.
    assert!(Player::against(&solo, &[Side::Attacker]).page().is_sealed);
    assert!(!Player::against(&solo, &[Side::Defender]).page().is_sealed);
}

#[test]
fn no_page_shows_a_secret_before_its_time() {
    let horse = "1xCv (Gen), 2xCv, 2xLH, 7xSp";
    let cases = [
        ("lay an ambush", Side::Defender, "ambush", &["", "In reach", "Fighting"][..]),
        ("hide a reserve", Side::Defender, "reserve", &["In reach", "", "Fighting"]),
        ("feign flight", Side::Attacker, "feigned", &["", "In reach", ""]),
        ("march round a flank", Side::Attacker, "flank march", &["", "", "", ""]),
    ];
    for (plan, side, secret, turns) in cases {
        let solo = with_plan(plan, side, horse, ROMANS);
        let signal = solo.secrets(side).signal as usize;
        let turns = if secret == "flank march" { &turns[..signal - 1] } else { turns };
        let mut player = Player::begins(&solo, &[side]);
        let setting_up = if side == Side::Defender { 1 } else { 2 };
        for said in std::iter::repeat_n(&"", setting_up).chain(turns) {
            assert!(!player.text().contains(secret) && !player.text().contains(plan), "{}", player.text());
            player.says(said);
        }
        assert!(player.news().contains(secret), "{plan}: {}", player.text());
        assert!(!player.says("").news().contains(secret));
        let Paper { notes, deployments, standing, .. } = solo.paper(side);
        let cues: Vec<&String> = notes.iter().map(|note| &note.when).collect();
        assert!(!format!("{cues:?} {deployments:?} {standing:?} {:?}", notes[0]).contains(secret));
        assert!(notes[1..5].iter().any(|note| note.news.concat().contains(secret)));
    }
}

#[test]
fn in_no_mission_and_under_no_plan_is_a_secret_shown_before_the_first_turn_is_reported() {
    let missions = Book::ours().missions().into_iter().map(|mission| &*mission.name);
    let mut secrets = 0;
    for ((name, rules), seed) in missions.zip(["dba", "hail-caesar", "one-hour-wargames"].iter().cycle()).zip(0..) {
        let mut solo = on_mission(Fixture::new(rules, GAULS, MACEDONIANS), name, Terrain::Forest, "", seed);
        for (side, seed) in Side::BOTH.into_iter().cycle().zip(0..4) {
            solo.generals[side].seed = seed;
            let opponent = Opponent::draw(&solo, side, None);
            let hidden: Vec<u32> =
                opponent.bodies.iter().filter(|it| it.hidden.is_some()).flat_map(|it| it.units.clone()).collect();
            let page = Player::against(&solo, &[side]).page();
            let placed = page.positions.iter().map(|at| at.number);
            let mut shown = placed.chain(page.armies[0].orders.iter().flat_map(|order| order.units.clone()));
            assert!(shown.all(|unit| !hidden.contains(&unit)), "{name}: {hidden:?}");
            let text = serde_json::to_string(&page).unwrap();
            assert!(
                !text.contains(&format!("“{}”", opponent.plan.name)) && page.armies[0].reasons.is_empty(),
                "{name}"
            );
            secrets += usize::from(!hidden.is_empty());
        }
    }
    assert!(secrets > 0);
}

#[test]
fn the_questions_and_the_papers_cues_are_the_same_under_every_plan() {
    let mut solo = pitched(GAULS, ROMANS, Terrain::Forest, 1);
    let mut asked = Vec::new();
    for seed in 0..12 {
        solo.generals.defender.seed = seed;
        let cues = solo.paper(Side::Defender).notes.into_iter().map(|note| note.when.replace(char::is_numeric, ""));
        asked.push((Player::against(&solo, &[Side::Defender]).page().form, cues.collect::<Vec<_>>()));
    }
    asked.dedup();
    assert_eq!((asked.len(), asked[0].0.questions.len()), (1, 2));
}

#[test]
fn under_dba_four_lost_and_more_than_the_enemy_lose_the_battle() {
    let solo = pitched("1xCv (Gen), 9xWb, 2xHd", ROMANS, Terrain::Arable, 1);
    let after = |said: &str| Player::against(&solo, &[Side::Defender]).says(said).outcome();
    let four_romans = "Rome:3, Rome:4, Rome:5, Rome:6";
    assert_eq!(after(four_romans), Some(Outcome::Won(Side::Attacker)));
    assert_eq!(after(&format!("{four_romans}, Galatians:2, Galatians:3, Galatians:4, Galatians:5")), None);
    assert_eq!(after("Galatians:2, Galatians:3, Galatians:4, Galatians:11, Galatians:12"), None);
    assert_eq!(after("Galatians:1, Galatians:2, Galatians:camp"), Some(Outcome::Won(Side::Defender)));
}

#[test]
fn where_commands_count_half_of_one_breaks_it_and_so_does_the_players_word() {
    let solo = solo_of(&Fixture::new("hail-caesar", "16xWb", "16xBd").meeting(), 1);
    let mut player = Player::against(&solo, &[Side::Defender]);
    assert_eq!(player.says("Rome:1, Rome:2, Rome:5, Galatians:1, Galatians:5, Galatians:9").outcome(), None);
    assert!(player.page().armies[0].orders.iter().all(|order| !order.units.contains(&3)));
    assert_eq!(player.says("Rome:division 4").outcome(), Some(Outcome::Won(Side::Attacker)));
}

#[test]
fn where_one_command_would_break_an_army_both_count_units() {
    let solo = solo_of(&Fixture::new("hail-caesar", "12xWb", "8xBd").meeting(), 1);
    let breaks_at = Side::BOTH.map(|side| solo.table.game.armies[side].breaks_at.as_str());
    assert_eq!(breaks_at, ["6 units", "4 units"]);
    let mut player = Player::against(&solo, &[Side::Defender]);
    assert_eq!(player.says("Rome:1, Rome:2, Rome:3").outcome(), None);
    assert_eq!(player.says("Rome:4").outcome(), Some(Outcome::Won(Side::Attacker)));
}

#[test]
fn only_a_body_whose_units_all_shoot_told_not_to_to_charge() {
    let told_not_to = |army, seed| {
        let fixture = Fixture::new("dba", army, army);
        let solo = on_mission(fixture, "Race for the bridge", Terrain::Arable, "", seed);
        let mut player = Player::against(&solo, &[Side::Defender]);
        let orders = player.says("In reach").page().armies.remove(0).orders;
        let forbidden = orders.iter().filter(|order| order.text.ends_with("Do not charge."));
        let troops = forbidden.flat_map(|order| &order.units).map(|&unit| solo.table.unit(Side::Defender, unit).troop);
        Vec::from_iter(troops.map(|troop| troop.name()))
    };
    let forbidden = |army| Vec::from_iter((0..8).flat_map(|seed| told_not_to(army, seed)));
    assert!(forbidden("12xBw").contains(&"bows"));
    assert!(!forbidden("2xCv, 10xBw").contains(&"cavalry"));
}

#[test]
fn one_hour_wargames_is_drawn_after_fifteen_turns() {
    let solo = solo_of(&Fixture::new("one-hour-wargames", GAULS, ROMANS).meeting(), 1);
    let mut player = Player::against(&solo, &Side::BOTH);
    assert!((1..15).all(|_| player.says("").outcome().is_none()));
    assert_eq!(player.says("").outcome(), Some(Outcome::Draw));
}

#[test]
fn a_failing_plan_is_changed_as_the_stakes_demand() {
    let mut solo = pitched(ROMANS, ROMANS, Terrain::Arable, 1);
    let three_lost = "Fighting, Galatians:3, Galatians:4, Galatians:5";
    assert!(Player::against(&solo, &[Side::Attacker]).says(three_lost).news().contains("everything attacks"));
    solo.generals.attacker.stakes = Stakes::PreserveArmy;
    let mut player = Player::against(&solo, &[Side::Attacker]);
    assert!(player.says(three_lost).news().contains("falls back"));
    assert_eq!([player.says("").outcome(), player.says("").outcome()], [None, Some(Outcome::Won(Side::Defender))]);
}

#[test]
fn an_objective_that_is_lost_is_attacked_and_decides_the_game_at_nightfall() {
    let solo = mission("dba", "Hold the ford");
    let mut player = Player::against(&solo, &[Side::Defender]);
    assert!(player.says("Fighting, Galatians").news().contains("taken back"));
    assert!(player.page().armies[0].orders[0].text.contains("whatever bars the way to the ford"));
    (2..solo.table.game.mission.turns.unwrap()).for_each(|_| assert_eq!(player.says("").outcome(), None));
    assert_eq!(player.says("").page().finish.unwrap().ending.as_deref(), Some("Ford won"));
}

#[test]
fn a_step_back_opens_the_turn_as_it_was_reported_and_gives_the_same_orders() {
    let solo = pitched(GAULS, ROMANS, Terrain::Arable, 4);
    let mut player = Player::against(&solo, &[Side::Attacker]);
    let first = player.page().armies[0].orders.clone();
    let second = player.says("Fighting, Rome:3").text();
    player.game = player.game.back();
    assert_eq!(player.page().armies[0].orders, first);
    assert_eq!(player.says("").text(), second);
}

/// With losses on both sides, until it ends.
#[test]
fn in_every_mission_every_unit_on_the_table_has_one_order_in_every_turn() {
    let missions = Book::ours().missions().into_iter().map(|mission| &*mission.name);
    for ((name, rules), seed) in missions.zip(["dba", "hail-caesar", "one-hour-wargames"].iter().cycle()).zip(0..) {
        let solo = on_mission(Fixture::new(rules, MACEDONIANS, ROMANS), name, Terrain::Hilly, "", seed);
        let side = Side::BOTH[seed as usize % 2];
        let mut player = Player::against(&solo, &[side]);
        let mut there: Vec<u32> = player.page().positions.iter().map(|at| at.number).collect();
        let mut die = dice(seed);
        for turn in 1.. {
            let page = player.page();
            let Some(army) = page.armies.first().filter(|_| page.stage == Stage::Turn) else { break };
            let mut ordered: Vec<u32> = army.orders.iter().flat_map(|order| order.units.clone()).collect();
            assert!(
                there.iter().all(|unit| ordered.contains(unit)) || army.notes.concat().contains("Broken"),
                "{name}"
            );
            assert!(army.orders.iter().all(|order| !order.text.contains('{') && order.text.len() < 170), "{name}");
            assert!(
                turn <= page.form.lists.iter().map(|list| list.items.len()).sum::<usize>() + 40,
                "{name} never ends"
            );
            ordered.sort_unstable();
            assert!(ordered.windows(2).all(|pair| pair[0] < pair[1]));
            let lost =
                (turn > 2 && !ordered.is_empty()).then(|| ordered.remove(die(ordered.len() as u32) as usize - 1));
            let tick = lost.map(|unit| format!("Fighting, {}:{unit}", solo.table.game.armies[side].name));
            player.says(&tick.unwrap_or_default());
            there = ordered;
        }
        assert!(name == PITCHED_BATTLE || player.page().record.len() >= 2);
    }
}

#[test]
fn a_game_may_last_100_turns() {
    let solo = pitched(GAULS, ROMANS, Terrain::Arable, 1);
    let mut player = Player::against(&solo, &[Side::Attacker]);
    for _ in 0..100 {
        player.says("");
    }
    let companion = solo.companion(&player.game);
    let form = companion.page().form;
    assert!(companion.next(&form, false).unwrap_err().cause.contains("limit of 100 turns"));
    assert!(companion.next(&form, true).is_ok());
}
