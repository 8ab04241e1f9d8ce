//! The seam for extras, tried with a small one that uses every hook.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{audited_play, check};
use crate::campaign::{Campaign, Options, ResultEntry, Span, Verdict, Viewer};
use crate::engine::{
    AboutExtra, Ask, Choice, DiceMode, Extra, ExtraKind, ExtraModule, ExtraWorld, Flow, Keys, Label, Level, NO_REASON,
    Record, Subject, Table, Throw,
};
use crate::model::{Battle, Board, Id, PowerId, Setup, Turn};
use crate::reading::Reader;
use crate::scenario::{self, Source, built_ins};
use crate::{extras, rules};

crate::rule_list! {
    OMEN: House "omen", "Omens", "Each turn the first power rolls a die, and gains that many gifts if it heeds it.";
    AUSPICES: House "auspices", "Auspices", "A die is rolled before a battle. With gifts, it is the attacker's skill.";
    TROPHY: House "trophy", "Trophies", "A victor may raise a trophy.";
}

/// With no gift, it changes no number.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
struct Omens {
    /// The gold for each pip of an omen.
    omens_gift: i64,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Seen {
    opened: Vec<Turn>,
    ended: Vec<Turn>,
    trophies: Vec<PowerId>,
}

impl Extra for Omens {
    type State = Seen;

    const ABOUT: AboutExtra = AboutExtra {
        name: "omens",
        title: "Omens",
        summary: "Whether the gods send signs.",
        kind: ExtraKind::Option,
        rules: ALL,
    };

    fn read(keys: &Keys) -> Self {
        keys.house_rules()
    }

    fn open(&self, _: &Setup, _: &Board) -> Seen {
        Seen::default()
    }

    /// Its dice have topics that modules use too.
    fn turn_opens(world: &mut ExtraWorld<Self>, table: &mut Table) -> Flow<()> {
        let power = PowerId::at(0);
        world.own.opened.push(world.board.turn);
        let die = table.roll(Throw::d6("initiative", Subject::Power(power), &|| "The omen".to_owned()))?;
        table.tell(OMEN, || "An eagle is seen.".to_owned());
        if agrees(table, power, "Heed the omen?")? {
            let gold = i64::from(die) * world.extra.omens_gift;
            world.board.change_gold(table, power, gold, OMEN, || "An omen".to_owned());
        }
        Ok(())
    }

    fn battle_announced(world: &mut ExtraWorld<Self>, table: &mut Table, battle: &mut Battle) -> Flow<()> {
        let die = table.roll(Throw::d6("battle die", Subject::Battle(battle.key), &|| "The auspices".to_owned()))?;
        table.tell(AUSPICES, || format!("The auspices show {die}."));
        if world.extra.omens_gift > 0 {
            battle.forces.attacker.generalship = die as u8;
        }
        Ok(())
    }

    fn battle_settled(world: &mut ExtraWorld<Self>, table: &mut Table, battle: &Battle) -> Flow<()> {
        let Some(side) = battle.outcome().and_then(|outcome| outcome.winner()) else { return Ok(()) };
        let victor = battle.key.powers[side];
        if agrees(table, victor, "Raise a trophy?")? {
            world.own.trophies.push(victor);
            table.tell(TROPHY, || "A trophy is raised.".to_owned());
        }
        Ok(())
    }

    fn turn_ends(world: &mut ExtraWorld<Self>, _: &mut Table) -> Flow<()> {
        world.own.ended.push(world.board.turn);
        Ok(())
    }
}

/// It is never registered, since it would then be on in every other test.
#[derive(Serialize, Deserialize)]
struct Annals;

impl Extra for Annals {
    type State = ();

    const ABOUT: AboutExtra = AboutExtra { name: "annals", kind: ExtraKind::Story, ..Omens::ABOUT };

    fn read(_: &Keys) -> Self {
        Self
    }

    fn open(&self, _: &Setup, _: &Board) {}
}

fn agrees(table: &mut Table, power: PowerId, prompt: &str) -> Flow<bool> {
    table.choose(Choice {
        ask: Ask::new(power, "omen", Subject::Power(power), &|| prompt.to_owned()),
        options: &[true, false],
        label: &|agrees| if agrees { Label::new("yes") } else { Label::idle("no") },
        advice: &|agrees| i32::from(agrees).into(),
        refusal: NO_REASON,
    })
}

const DUEL: &str = "rules: aggression
regions: { A: { borders: B }, B: { borders: C }, C: {} }
powers: { Rome: { holds: A, army: 12xBd }, Gaul: { holds: B, army: 12xWb }, Epirus: { holds: C, army: 12xPk } }
house_rules: { attacks: 1, turns: 3 }
";

fn register() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| extras::register(ExtraModule::of::<Omens>()).unwrap());
}

/// The shortest built-in scenario of each module.
fn one_of_each_module() -> impl Iterator<Item = Source> {
    register();
    rules::modules().filter_map(|module| {
        let own = built_ins().into_iter().filter(|scenario| scenario.rules == module.about.name);
        own.map(|scenario| Source::find(&scenario.name).unwrap()).min_by_key(|source| source.text.len())
    })
}

fn with_gifts(mut source: Source) -> Source {
    if !source.text.contains("\nhouse_rules:") {
        source.text += "\nhouse_rules:\n";
    }
    source.text = source.text.replace("\nhouse_rules:\n", "\nhouse_rules:\n  omens: on\n  omens_gift: 1\n");
    assert!(source.clone().load(&[]).unwrap().setup.extras.contains_key("omens"));
    source
}

fn duel(changes: &[&str], options: Options) -> Campaign {
    register();
    let changes = extras::as_published().into_iter().chain(changes.iter().map(ToString::to_string)).collect();
    let source = Source { file: "duel.yaml".to_owned(), text: DUEL.to_owned() };
    Campaign::in_memory(source, &Options { seed: Some(1), changes, ..options }).unwrap()
}

fn saved(campaign: &Campaign) -> Value {
    serde_json::from_str(&campaign.game().save()).unwrap()
}

fn won_by(campaign: &Campaign, power: PowerId) -> ResultEntry {
    let verdict = Verdict::Winner(campaign.referee().setup().powers[power].name.clone());
    ResultEntry { verdict, ..ResultEntry::default() }
}

fn prompt(campaign: &Campaign) -> Option<&str> {
    campaign.referee().question().map(|question| question.prompt.as_str())
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_module_conforms_beside_an_extra() {
    one_of_each_module().for_each(|source| check(&with_gifts(source), 1));
}

#[test]
fn an_extras_dice_leave_a_simulation_as_it_was() {
    let is_of_extra = |record: &Record| matches!(record, Record::Event(event) if event.rule.starts_with("omens/"));
    for source in one_of_each_module() {
        let play = |change: &str| audited_play(&source.clone().load(&[change.into()]).unwrap(), Level::Standard, 1, 6);
        let (own, of_module): (Vec<_>, Vec<_>) = play("omens=on").into_iter().partition(|(_, told)| is_of_extra(told));
        assert!(!own.is_empty() && of_module == play("omens=off"), "{}", source.file);
    }
}

#[test]
fn an_extras_dice_leave_a_campaign_as_it_was() {
    let [mut with, without] = ["omens=on", "omens=off"].map(|change| {
        let mut campaign = duel(&[change], Options::default());
        campaign.run(None).unwrap();
        saved(&campaign)
    });
    let extras = with.as_object_mut().unwrap().remove("extras").unwrap();
    assert_eq!(with, without);
    assert_eq!(extras["omens"]["own"]["opened"], json!([1, 2, 3]));
    assert_eq!(extras["omens"]["own"]["ended"], json!([1, 2]));
}

#[test]
fn an_extra_pauses_for_a_choice_that_can_be_undone_and_explained() {
    let mut campaign = duel(&["omens=on", "omens_gift=10"], Options { play: vec!["all".into()], ..Options::default() });
    assert_eq!(prompt(&campaign), Some("Heed the omen?"));
    campaign.answer(Some("yes")).unwrap();
    let omen = campaign.referee().stories(&Span::ALL).unwrap().remove(0);
    let die = campaign.referee().board().treasury(PowerId::at(0)) / 10;
    assert_eq!(omen.working, [format!("The omen: D6 shows {die}")]);
    assert_eq!(campaign.referee().why(omen.id).unwrap().rule, Some(OMEN));
    campaign.undo().unwrap();
    campaign.answer(Some("no")).unwrap();
    assert_eq!(campaign.referee().board().treasury(PowerId::at(0)), 0);
}

#[test]
fn an_extra_takes_real_dice_and_changes_the_battle_that_is_recorded() {
    let mut campaign = duel(&["omens=on", "omens_gift=1"], Options { dice: DiceMode::Ask, ..Options::default() });
    while campaign.referee().board().battles.is_empty() {
        campaign.answer(None).unwrap();
    }
    campaign.answer(Some("5")).unwrap();
    assert_eq!(campaign.referee().battle(Some(1)).unwrap().battle.forces.attacker.generalship, 5);
}

#[test]
fn the_last_battle_is_settled_before_the_campaign_is_over() {
    let options = Options { play: vec!["all".into()], ..Options::default() };
    let mut campaign = duel(&["omens=on", "turns=1"], options);
    campaign.answer(Some("no")).unwrap();
    let attacker = campaign.referee().board().battles[0].key.powers.attacker;
    campaign.record(None, &won_by(&campaign, attacker)).unwrap();
    assert_eq!(prompt(&campaign), Some("Raise a trophy?"));
    campaign.answer(Some("yes")).unwrap();
    assert!(campaign.referee().is_over());
    assert_eq!(saved(&campaign)["extras"]["omens"]["own"]["trophies"], json!([attacker]));
}

#[test]
fn a_correction_reaches_an_extras_state() {
    let mut campaign = duel(&["omens=on"], Options::default());
    let powers = campaign.referee().board().battles[0].key.powers;
    campaign.record(None, &won_by(&campaign, powers.attacker)).unwrap();
    campaign.amend(Viewer::Referee, 1, &won_by(&campaign, powers.defender), |_| true).unwrap();
    assert_eq!(saved(&campaign)["extras"]["omens"]["own"]["trophies"], json!([powers.defender]));
}

#[test]
fn an_extra_switched_on_in_mid_campaign_starts_from_then() {
    let mut campaign = duel(&[], Options::default());
    campaign.run(Some(1)).unwrap();
    campaign.set(&["omens=on".to_owned()]).unwrap();
    campaign.run(None).unwrap();
    assert_eq!(saved(&campaign)["extras"]["omens"]["own"]["opened"], json!([3]));
    assert_eq!(saved(&campaign)["extras"]["omens"]["own"]["ended"], json!([2]));
}

#[test]
fn as_published_leaves_no_trace_of_an_extra() {
    register();
    let published = extras::as_published();
    let changes: Vec<&str> = ["omens=on"].into_iter().chain(published.iter().map(String::as_str)).collect();
    let campaign = duel(&changes, Options::default());
    let setup = serde_json::to_string(campaign.referee().setup()).unwrap();
    assert!(!setup.contains("omens") && !campaign.game().save().contains("extras"));
}

#[test]
fn an_extra_that_is_switched_off_and_on_again_keeps_its_state() {
    let mut campaign = duel(&["omens=on", "turns=4"], Options::default());
    campaign.run(Some(1)).unwrap();
    campaign.set(&["omens=off".to_owned()]).unwrap();
    campaign.run(Some(1)).unwrap();
    campaign.refresh().unwrap();
    campaign.set(&["omens=on".to_owned()]).unwrap();
    campaign.run(None).unwrap();
    assert_eq!(saved(&campaign)["extras"]["omens"]["own"]["opened"], json!([1, 2, 4]));
}

#[test]
fn only_a_story_extra_is_on_by_default() {
    let is_on = |extra: ExtraModule| {
        let mut setup = Setup::default();
        extra.read(&Keys::new(&Reader::default(), [].into()), Some(&mut setup));
        extra.is_on(&setup)
    };
    assert!(is_on(ExtraModule::of::<Annals>()));
    assert!(!is_on(ExtraModule::of::<Omens>()));
}

#[test]
fn an_extras_settings_are_listed_and_checked() {
    let campaign = duel(&["omens=yes", "omens_gift=3"], Options::default());
    let view = campaign.referee();
    let rows = scenario::settings(view.module(), Some(&view.setup().house_rules)).rows;
    let last: Vec<_> = rows[rows.len() - 2..].iter().map(|row| row.join(": ")).collect();
    assert_eq!(last, ["omens: yes: Whether the gods send signs.", "omens_gift: 3: The gold for each pip of an omen."]);
    let refusal = |change: &str| duel(&[], Options::default()).set(&[change.to_owned()]).unwrap_err().to_string();
    assert!(refusal("omen=on").contains("omens"));
    assert!(refusal("omens=maybe").contains("maybe"));
}
