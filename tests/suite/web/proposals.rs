//! A proposed result's life, as both players and the referee see it.

use anabasis::campaign::{BattleCard, Fate};

use crate::served::{Link, Table, between};

struct Game {
    table: Table,
    card: BattleCard,
    sender: Link,
    opponent: Link,
    bystander: Link,
}

impl Game {
    fn new() -> Self {
        let table = Table::at_war(true);
        let card = table.campaign().referee().status().unwrap().battles.remove(0);
        let bystander = table.host.of(&table.power_other_than(&[&card.attacker, &card.defender]));
        Self { sender: table.host.of(&card.attacker), opponent: table.host.of(&card.defender), bystander, card, table }
    }

    fn page(&self, link: &Link) -> String {
        link.read(&format!("battle?id={}", self.card.id))
    }

    /// Gives the proposal's id.
    fn propose(&self, note: &str) -> String {
        let slip = [("verdict", "attacker"), ("score", "4-2"), ("note", note)];
        let seal = self.sender.slip_seal(self.card.id);
        assert_eq!(self.sender.slip("propose", self.card.id, &seal, &slip).status, 303);
        between(&self.page(&self.table.host), &["name=\"proposal\" value=\""], "\"")
    }

    fn act(&self, link: &Link, form: &str, proposal: &str, reason: &str) -> u16 {
        link.post(form, &[("id", &self.card.id.to_string()), ("proposal", proposal), ("reason", reason)]).status
    }

    fn confirm(&self, proposal: &str) -> u16 {
        let seal = self.sender.slip_seal(self.card.id);
        self.table.host.slip("result", self.card.id, &seal, &[("verdict", "attacker"), ("proposal", proposal)]).status
    }

    fn fate(&self) -> Fate {
        self.table.campaign().referee().battle(Some(self.card.id)).unwrap().fate
    }
}

#[test]
fn both_sides_and_the_referee_see_it_and_it_changes_nothing_until_it_is_confirmed() {
    let game = Game::new();
    let edition = game.table.edition();
    let seal = game.sender.slip_seal(game.card.id);
    assert_eq!(game.bystander.slip("propose", game.card.id, &seal, &[("verdict", "draw")]).status, 403);
    assert_eq!(game.sender.slip("result", game.card.id, &seal, &[("verdict", "draw")]).status, 403);
    let unaware = game.bystander.read("");
    let proposal = game.propose("Between <b>ourselves");
    let readers = [&game.table.host, &game.sender, &game.opponent, &game.bystander];
    assert_eq!(readers.map(|link| game.page(link).contains("Between &lt;b&gt;ourselves")), [true, true, true, false]);
    assert_eq!(readers.map(|link| link.read("").contains("not yet replied")), [true, true, true, false]);
    assert_eq!((game.table.edition(), game.bystander.read("")), (edition, unaware));
    assert_eq!(game.confirm(&proposal), 303);
    assert!(matches!(game.fate(), Fate::Decided { .. }));
    game.table.campaign().undo().unwrap();
    assert!(game.page(&game.table.host).contains("Look it over"));
}

#[test]
fn only_the_other_side_agrees_or_disputes_and_a_dispute_needs_a_reason() {
    let game = Game::new();
    let proposal = game.propose("A rout");
    assert_eq!(game.act(&game.sender, "agree", &proposal, ""), 422);
    assert_eq!(game.act(&game.bystander, "agree", &proposal, ""), 409);
    assert_eq!(game.act(&game.opponent, "take-back", &proposal, ""), 422);
    assert_eq!(game.act(&game.opponent, "dispute", &proposal, " "), 422);
    assert_eq!(game.act(&game.opponent, "dispute", &proposal, "It was 4-3"), 303);
    assert!([&game.table.host, &game.sender].iter().all(|link| game.page(link).contains("“It was 4-3”")));
    assert_eq!(game.act(&game.opponent, "agree", &proposal, ""), 303);
    assert!(game.page(&game.table.host).contains(" agree") && !game.page(&game.sender).contains("4-3”"));
}

#[test]
fn turned_down_it_returns_whole_with_the_reason() {
    let game = Game::new();
    let proposal = game.propose("A rout");
    assert_eq!(game.act(&game.opponent, "turn-down", &proposal, "No"), 403);
    assert_eq!(game.act(&game.table.host, "turn-down", &proposal, "Count the camp"), 303);
    let page = game.page(&game.sender);
    assert!(page.contains("“Count the camp”") && game.sender.read("").contains("“Count the camp”"));
    assert!(
        page.contains("value=\"attacker\" checked")
            && page.contains("value=\"4-2\"")
            && page.contains(">A rout</textarea>")
    );
}

#[test]
fn nothing_done_to_an_earlier_proposal_touches_a_newer_one() {
    let game = Game::new();
    let earlier = game.propose("First thoughts");
    game.propose("Second thoughts");
    assert_eq!(game.act(&game.table.host, "turn-down", &earlier, "No"), 409);
    assert_eq!(game.act(&game.opponent, "agree", &earlier, ""), 409);
    assert_eq!((game.confirm(&earlier), game.fate()), (409, Fate::Open));
    let page = game.page(&game.table.host);
    assert!(page.contains("Second thoughts") && page.contains("not yet replied"));
}

#[test]
fn one_that_version_1_kept_with_the_links_is_taken_over() {
    let game = Game::new();
    let file = game.table.folder.path().join("club.json");
    let mut club: serde_json::Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
    let slip = [["seal", "0"], ["verdict", "defender"], ["score", "4-1"], ["note", "Sent last week"]];
    club["proposals"] = serde_json::json!([{ "battle": game.card.id, "power": game.card.defender, "slip": slip }]);
    std::fs::write(&file, club.to_string()).unwrap();
    let referee = Link(crate::served::serve(game.table.folder.path(), true));
    assert!(game.page(&referee).contains("Sent last week") && game.page(&referee).contains("4-1: "));
    assert!(!std::fs::read_to_string(&file).unwrap().contains("Sent last week"));
}

#[test]
fn one_that_is_not_taken_is_known_at_the_terminal_and_is_kept() {
    let game = Game::new();
    game.propose("A rout");
    assert_eq!(game.table.campaign().referee().proposals_awaiting().unwrap()[0].0, game.card.id);
    game.table.campaign().record(Some(game.card.id), &crate::trial::won_by(&game.card.defender)).unwrap();
    assert!([&game.table.host, &game.sender].iter().all(|link| game.page(link).contains("A rout")));
    assert!(
        game.table.host.read("set-aside").contains("A rout") && !game.bystander.read("set-aside").contains("A rout")
    );
}

#[test]
fn a_dispute_that_comes_while_the_referee_is_confirming_is_shown_first_and_outlasts_the_result() {
    let game = Game::new();
    let proposal = game.propose("A rout");
    let seal = game.sender.slip_seal(game.card.id);
    let slip = [("verdict", "attacker"), ("score", "4-2"), ("note", "A rout"), ("proposal", &proposal)];
    let confirm = |shown: &str| {
        let objections = between(shown, &["name=\"objections\" value=\""], "\"");
        game.table.host.slip("result", game.card.id, &seal, &[&slip[..], &[("objections", &objections)]].concat())
    };
    let preview = game.table.host.slip("preview", game.card.id, &seal, &slip).body;
    game.act(&game.opponent, "dispute", &proposal, "It was 4-3");
    let asked_again = confirm(&preview).body;
    assert!(asked_again.contains("“It was 4-3”") && game.fate() == Fate::Open);
    assert_eq!(confirm(&asked_again).status, 303);
    let readers = [&game.table.host, &game.opponent, &game.bystander];
    assert_eq!(readers.map(|link| game.page(link).contains("“It was 4-3”")), [true, true, false]);
}

#[test]
fn a_slip_that_the_result_has_overtaken_is_kept_and_the_referee_adds_its_note_and_photograph() {
    let game = Game::new();
    let (id, referee) = (game.card.id, &game.table.host);
    let seal = game.opponent.slip_seal(id);
    let photo = game.opponent.add_photo(id);
    assert_eq!(referee.slip("result", id, &seal, &[("verdict", "attacker"), ("note", "A rout")]).status, 303);
    let edition = game.table.edition();
    let slip = [("verdict", "attacker"), ("note", "We held the ford"), ("photo", &photo)];
    assert!(game.opponent.slip("preview", id, &seal, &slip).body.contains("Send it all the same"));
    assert_eq!(game.bystander.slip("propose", id, &seal, &slip).status, 403);
    assert_eq!((game.opponent.slip("propose", id, &seal, &slip).status, game.table.edition()), (303, edition));
    assert!(referee.read("").contains("has sent a note or photographs"));
    let review = referee.submit(&game.page(referee), "review");
    assert_eq!(referee.submit(&review.body, "amend").status, 303);
    let Fate::Decided { note, photos, .. } = game.fate() else { panic!("it is open") };
    assert_eq!((note.as_deref(), photos.len()), (Some("A rout\n\nWe held the ford"), 1));
    assert!(!referee.read("").contains("has sent a note or photographs"));
}

#[test]
fn one_whose_mission_has_changed_says_that_its_ending_is_lost_and_counts_as_taken() {
    let game = Game::new();
    let (id, referee) = (game.card.id, &game.table.host);
    let endings = |mission: &str| {
        game.table.campaign().choose_mission(Some(id), mission).ok();
        let campaign = game.table.campaign();
        campaign.referee().endings(&campaign.referee().battle(Some(id)).unwrap()).unwrap()
    };
    let ending = ["1", "2", "3"].into_iter().find_map(|mission| endings(mission).pop()).unwrap().name;
    game.sender.slip("propose", id, &game.sender.slip_seal(id), &[("verdict", &format!("ending:{ending}"))]);
    assert!(endings("pitched").is_empty());
    let preview = referee.submit(&game.page(referee), "preview").body;
    assert!([&preview, &game.page(&game.sender)].iter().all(|page| page.contains("will not be recorded")));
    assert_eq!(referee.submit(&preview, "result").status, 303);
    assert!(!referee.read("set-aside").contains("not taken"));
}

#[test]
fn a_slip_that_contradicts_the_result_is_on_the_referees_table_until_it_is_answered() {
    for is_upheld in [true, false] {
        let game = Game::new();
        let (id, referee) = (game.card.id, &game.table.host);
        let seal = game.opponent.slip_seal(id);
        referee.slip("result", id, &seal, &[("verdict", "attacker")]);
        let pulse = referee.read("pulse");
        game.opponent.slip("propose", id, &seal, &[("verdict", "defender")]);
        let told = || [referee, &game.opponent, &game.bystander].map(|link| link.read("").contains("contradicts"));
        assert_eq!((told(), referee.read("pulse") == pulse), ([true, true, false], false));
        let page = game.page(referee);
        assert!(page.find("class=\"awaited\"") < page.find("contradicts") && !page.contains("not taken"));
        if is_upheld {
            assert_eq!(referee.submit(&referee.submit(&page, "review").body, "amend").status, 303);
        } else {
            let proposal = between(&page, &["name=\"proposal\" value=\""], "\"");
            assert_eq!(game.act(referee, "turn-down", &proposal, "I watched it"), 303);
            assert!(game.page(&game.opponent).contains("“I watched it”"));
        }
        assert_eq!(told(), [false; 3]);
    }
}

#[test]
fn rival_proposals_say_where_they_differ() {
    let game = Game::new();
    game.propose("A rout");
    let seal = game.opponent.slip_seal(game.card.id);
    game.opponent.slip("propose", game.card.id, &seal, &[("verdict", "attacker"), ("score", "4-3")]);
    assert_eq!(game.table.host.read("").matches("slip on the score.").count(), 2);
}

#[test]
fn players_are_told_of_a_correction_and_an_old_form_says_what_overtook_it() {
    let game = Game::new();
    let (id, referee) = (game.card.id, &game.table.host);
    let seal = game.sender.slip_seal(id);
    let old = referee.seal("", "undo");
    let stale = || referee.post("undo", &[("seal", &old)]).body;
    let hint = || between(&stale(), &["was not entered."], "</div>");
    let is_told = || game.bystander.read("").contains("has corrected the result");
    referee.slip("result", id, &seal, &[("verdict", "attacker")]);
    assert!(!is_told() && hint().contains("by you or by somebody else"));
    let review = referee.slip("review", id, &seal, &[("verdict", "defender")]).body;
    assert_eq!(referee.submit(&review, "amend").status, 303);
    assert!(is_told() && hint().contains("has been corrected"));
    assert!(game.bystander.read("").contains("It now stands as won by"));
    game.table.campaign().undo().unwrap();
    assert!(!is_told() && hint().contains("has been undone"));

    while game.table.campaign().referee().battle(Some(id)).is_ok() {
        game.table.campaign().undo().unwrap();
    }
    let refused = game.sender.slip("preview", id, &seal, &[("verdict", "draw")]).body;
    assert!(refused.contains("has taken it back") && refused.contains("has been undone"), "{refused}");
}

#[test]
fn a_slip_gives_the_condition_of_each_ending() {
    let game = Game::new();
    let endings = |mission: &str| {
        game.table.campaign().choose_mission(Some(game.card.id), mission).ok();
        let campaign = game.table.campaign();
        let view = campaign.referee();
        view.table_game(&view.battle(Some(game.card.id)).unwrap()).unwrap().mission.endings
    };
    let endings = ["1", "2", "3"].into_iter().map(endings).find(|endings| !endings.is_empty()).unwrap();
    let page = game.page(&game.sender).replace("&#39;", "'");
    assert!(endings.iter().all(|ending| page.contains(&format!("<small>{}", ending.condition))), "{page}");
}
