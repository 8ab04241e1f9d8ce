//! The pages that only the one-file app has, with memory in place of a browser's store.

use std::io::{Cursor, Write};

use anabasis::campaign::{Campaign, MOST_FILES};
use anabasis::storage::Memory;
use anabasis::web::{Attached, Site};
use http::{Request, Response};
use zip::write::SimpleFileOptions;

use crate::program::Folder;
use crate::served::{Table, between};

const CLUB: &[u8] = include_bytes!("../../cases/club.yaml");
const WAR: &str = "/campaigns/war/";

struct App {
    memory: Memory,
    site: Site,
}

impl App {
    fn empty() -> Self {
        let memory = Memory::default();
        Self { site: Site::in_browser(memory.root()).unwrap(), memory }
    }

    fn at_war() -> Self {
        let app = Self::empty();
        app.post("/new", "scenario=six-kingdoms&folder=war");
        app
    }

    fn send(&self, method: &str, path: &str, form: &str, files: &[(&str, &[u8])]) -> Response<Vec<u8>> {
        let files = Attached(files.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())).collect());
        let request = Request::builder().method(method).uri(path).header("host", "localhost").extension(files);
        self.site.respond(&request.body(form.into()).unwrap())
    }

    fn read(&self, path: &str) -> String {
        text(self.send("GET", path, "", &[]))
    }

    fn post(&self, path: &str, form: &str) -> String {
        text(self.send("POST", path, form, &[]))
    }

    fn add(&self, folder: &str, files: &[(&str, &[u8])]) -> String {
        text(self.send("POST", &format!("{folder}add"), "", files))
    }

    fn campaigns(&self) -> Vec<String> {
        Campaign::within(self.memory.root()).iter().map(|folder| folder.name()).collect()
    }

    fn file(&self, path: &str) -> Option<Vec<u8>> {
        self.memory.files().remove(std::path::Path::new(path))
    }

    fn dice_a_battle(&self) {
        Campaign::open(self.memory.root().join("war")).unwrap().record(None, &Default::default()).unwrap();
    }
}

fn text(response: Response<Vec<u8>>) -> String {
    String::from_utf8(response.into_body()).unwrap()
}

fn zipped(files: &[(impl AsRef<str>, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_copy_is_up_to_date_until_the_campaign_or_a_file_of_its_own_changes() {
    let app = App::at_war();
    let save = || {
        let copy = app.send("GET", &format!("{WAR}copy"), "", &[]);
        app.post(&format!("{WAR}copied"), &format!("mark={}", copy.headers()["Copy-Mark"].to_str().unwrap()));
        assert!(app.read(WAR).contains("is up to date"));
    };
    assert!(app.read(WAR).contains("no copy has been saved"));
    save();
    app.dice_a_battle();
    assert!(app.read(WAR).contains("differs from"));
    save();
    app.add(WAR, &[("collection.yaml", b"table: 6x4 ft")]);
    assert!(app.read(WAR).contains("differs from"));
}

#[test]
fn a_copy_is_not_up_to_date_with_other_play_from_a_backup() {
    let app = App::at_war();
    let folder = app.memory.root().join("war");
    app.dice_a_battle();
    let copy = app.send("GET", &format!("{WAR}copy"), "", &[]);
    app.post(&format!("{WAR}copied"), &format!("mark={}", copy.headers()["Copy-Mark"].to_str().unwrap()));
    let backup = between(&app.read(&format!("{WAR}files")), &["formaction=\"restore\"", "value=\""], "\"");
    app.post(&format!("{WAR}restore"), &format!("name={backup}&confirmed=yes"));
    Campaign::open(folder).unwrap().run(Some(1)).unwrap();
    assert!(app.read(WAR).contains("differs from"));
}

#[test]
fn a_scenario_is_offered_however_its_first_key_is_spelt() {
    let app = App::empty();
    let text = String::from_utf8_lossy(CLUB).replacen("rules:", "Rules :", 1);
    app.add("/", &[("ours.yaml", text.as_bytes())]);
    assert!(app.read("/").contains("scenario=ours.yaml"));
}

#[test]
fn a_campaign_that_is_brought_in_never_replaces_one() {
    let app = App::at_war();
    let copy = app.send("GET", &format!("{WAR}copy"), "", &[]).into_body();
    app.dice_a_battle();
    let journal = app.file("war/journal.db");
    app.add(WAR, &[("war.zip", &copy)]);
    assert_eq!(app.campaigns().len(), 2);
    assert!(app.file("war/journal.db") == journal);
}

#[test]
fn a_campaign_comes_in_however_it_was_packed() {
    let folder = Folder::campaign("six-kingdoms --seed 1");
    folder.ok("result --winner Mercia");
    let journal = std::fs::read(folder.path("journal.db")).unwrap();
    let export = folder.ok("export -o -");
    let by_a_mac = zipped(&[("My War/journal.db", &journal[..]), ("__MACOSX/My War/._journal.db", b"\0\x05")]);
    let packings: [(&str, &[u8]); 6] = [
        ("journal.db", &journal),
        ("journal (1).db", &journal),
        ("games/2026/war/journal.db", &journal),
        ("export.json", export.as_bytes()),
        ("My War.zip", &by_a_mac),
        ("WAR.ZIP", &zipped(&[("journal.db", &journal[..])])),
    ];
    for packing in packings {
        let app = App::empty();
        app.add("/", &[packing]);
        let [name] = &app.campaigns()[..] else { panic!("{}: {:?}", packing.0, app.campaigns()) };
        let status = Campaign::open(app.memory.root().join(name)).unwrap().referee().status().unwrap();
        assert_eq!(serde_json::to_value(status).unwrap()["powers"], folder.status()["powers"], "{}", packing.0);
    }
}

#[test]
fn a_copy_with_any_stretch_spoilt_is_refused_or_opens_whole() {
    let app = App::at_war();
    let copy = app.send("GET", &format!("{WAR}copy"), "", &[]).into_body();
    let edges = (0..48).step_by(12).chain((copy.len() - 160..copy.len() - 4).step_by(12));
    for at in edges.chain((0..copy.len() - 4).step_by(copy.len() / 8)) {
        let mut spoilt = copy.clone();
        spoilt[at..at + 4].iter_mut().for_each(|byte| *byte = !*byte);
        let before = app.memory.files().len();
        let reply = app.send("POST", "/add", "", &[("war.zip", &spoilt)]);
        match reply.headers().get("Location") {
            Some(table) => assert!(app.read(table.to_str().unwrap()).contains("Battles to fight"), "{at}"),
            None => assert_eq!(app.memory.files().len(), before, "{at}"),
        }
    }
}

#[test]
fn a_zip_file_reaches_nothing_outside_its_folder_and_has_a_limit() {
    let app = App::at_war();
    app.add(WAR, &[("maps.zip", &zipped(&[("../club.yaml", CLUB), ("kent.csv", b"name")]))]);
    assert_eq!([app.file("club.yaml").is_some(), app.file("war/kent.csv").is_some()], [false, true]);
    let files: Vec<(String, &[u8])> = (0..=MOST_FILES).map(|number| (format!("{number}.csv"), &b""[..])).collect();
    assert!(app.add("/", &[("many.zip", &zipped(&files))]).contains("or 2000 files"));
    app.add("/", &[("many.zip", &zipped(&files[1..]))]);
    assert!(app.file("2000.csv").is_some());
}

#[test]
fn a_changed_scenario_is_looked_over_and_taken_and_the_earlier_file_is_kept() {
    let app = App::at_war();
    let earlier = app.file("war/campaign.yaml").unwrap();
    let changed = String::from_utf8(earlier.clone()).unwrap().replacen("title: ", "title: Again, ", 1);
    app.add(WAR, &[("campaign (1).yaml", changed.as_bytes())]);
    assert!(app.file("war/replaced/campaign.yaml") == Some(earlier));
    assert!(app.read(WAR).contains("not yet in force"));
    let seal = between(&app.post(&format!("{WAR}reload"), ""), &["name=\"seal\" value=\""], "\"");
    assert!(!app.read(WAR).contains("<b>Again, "));
    app.post(&format!("{WAR}reload"), &format!("confirmed=yes&seal={seal}"));
    assert!(app.read(WAR).contains("<b>Again, "));
}

#[test]
fn a_campaign_is_removed_only_after_a_warning() {
    let app = App::at_war();
    app.add("/", &[("club.yaml", CLUB)]);
    for (form, fields) in [("discard", ""), ("remove", "name=journal.db")] {
        assert!(app.post(&format!("{WAR}{form}"), fields).contains("No copy of it has been saved"));
    }
    app.post("/remove", "name=war/journal.db&confirmed=yes");
    assert_eq!(app.campaigns(), ["war"]);
    app.post(&format!("{WAR}discard"), "confirmed=yes");
    assert_eq!(Vec::from_iter(app.memory.files().into_keys()), [std::path::Path::new("club.yaml")]);
}

#[test]
fn a_campaign_that_will_not_open_goes_back_to_a_backup() {
    let app = App::at_war();
    app.dice_a_battle();
    app.memory.root().join("war/journal.db").write(&[7; 5000]).unwrap();
    assert!(app.read(WAR).contains("files\""));
    let backup = between(&app.read(&format!("{WAR}files")), &["formaction=\"restore\"", "value=\""], "\"");
    app.post(&format!("{WAR}restore"), &format!("name={backup}&confirmed=yes"));
    assert!(app.read(WAR).contains("Battles to fight"));
}

#[test]
fn a_server_has_no_pages_for_its_files() {
    for table in [false, true].map(Table::at_war) {
        assert!(["files", "copy", "file?name=journal.db"].iter().all(|page| table.host.get(page).status == 404));
        assert_eq!(table.host.post("discard", &[("confirmed", "yes")]).status, 404);
    }
}

#[test]
fn a_battles_page_lists_a_converted_army_and_offers_its_units_as_the_sheet_has_them() {
    let app = App::empty();
    let journal = std::fs::read(crate::documents::york_with_dba().path("journal.db")).unwrap();
    app.add("/", &[("war/journal.db", &journal)]);
    let page = app.read(&format!("{WAR}battle?id=2"));
    assert!(page.contains("12 elements on the table, for the campaign"), "{page}");
    let offered = between(&page, &["name=\"distinguished\""], "</select>");
    assert!(offered.contains("York: T1") && offered.matches("York: ").count() <= 12, "{offered}");
}

#[test]
fn a_campaign_begins_with_the_rule_set_that_is_chosen_after_saying_how_it_is_won() {
    let app = App::empty();
    let page = app.read("/new?scenario=roses");
    assert!(["How to win", "Shropshire", "value=\"dba\"", "Other rules"].iter().all(|it| page.contains(it)), "{page}");
    app.post("/new", "scenario=roses&folder=war&tabletop=dba");
    assert!(app.read(&format!("{WAR}sheet")).contains("DBA"));
}

const TENKA: &str = "rule-set=Tenka:+Dad's+Rules table=4+by+3+feet frontage=8cm pace=10cm units=9 breaks=4+units";
const TENKA_FILE: &str = "war/tenka--dad-s-rules-rules.yaml";

/// `KEY=VALUE` answers, as a described form sends them.
fn answered(answers: &str) -> String {
    let field = |answer: &str| format!("&asked={}&field/{answer}", answer.split('=').next().unwrap());
    answers.split(' ').map(field).collect()
}

impl App {
    fn begin_with_other_rules(&self, answers: &str) -> String {
        self.post("/new", &format!("scenario=sengoku&folder=war&seed=41&tabletop=other{}", answered(answers)))
    }

    fn with_tenka() -> Self {
        let app = Self::empty();
        assert_eq!(app.begin_with_other_rules(TENKA), "");
        app
    }

    fn change_rules(&self, answers: &str) -> String {
        let edition = between(&self.read(&format!("{WAR}form?form=tabletop")), &["name=\"edition\" value=\""], "\"");
        self.post(&format!("{WAR}form"), &format!("form=tabletop&edition={edition}{}", answered(answers)))
    }

    fn tenka(&self) -> String {
        String::from_utf8(self.file(TENKA_FILE).unwrap()).unwrap()
    }

    fn write_tenka(&self, text: &str) {
        self.memory.root().join(TENKA_FILE).write(text.as_bytes()).unwrap();
    }
}

#[test]
fn other_rules_are_described_before_the_campaign_begins_so_its_first_backup_has_them() {
    let app = App::empty();
    let page = app.post("/new", "scenario=sengoku&folder=war&seed=41&tabletop=other");
    let wanted = ["What are the rules called?", "keeps its own number", "value=\"war\"", "value=\"41\""];
    assert!(wanted.iter().all(|it| page.contains(it)) && app.campaigns().is_empty(), "{page}");
    app.begin_with_other_rules(TENKA);
    assert!(app.tenka().contains("breaks at: 4/9"));
    app.dice_a_battle();
    let backup = between(&app.read(&format!("{WAR}files")), &["formaction=\"restore\"", "value=\""], "\"");
    app.post(&format!("{WAR}restore"), &format!("name={backup}&confirmed=yes"));
    assert!(app.read(&format!("{WAR}sheet")).contains("Tenka"));
}

#[test]
fn every_faulty_answer_about_other_rules_is_told_at_once() {
    let app = App::empty();
    let page = app.begin_with_other_rules(&TENKA.replace("8cm", "wide").replace("4+units", "10"));
    assert!(page.contains("is not a length") && page.contains("An army of 9 units cannot lose 10."), "{page}");
    let page = app.begin_with_other_rules(&TENKA.replace("8cm", "80cm").replace("10cm", "1mm"));
    assert!(page.contains("side by side") && page.contains("moves to cross") && !page.contains(", line "), "{page}");
    assert!(app.campaigns().is_empty());
}

#[test]
fn every_profile_in_the_campaigns_folder_is_offered() {
    let app = App::with_tenka();
    app.change_rules(&format!("tabletop=other {}", TENKA.replace("Tenka:+Dad's+Rules", "Billhooks")));
    assert!(app.read(WAR).contains("the change to Billhooks") && app.file("war/billhooks-rules.yaml").is_some());
    app.change_rules("tabletop=points");
    let page = app.read(&format!("{WAR}form?form=tabletop"));
    assert!(page.contains("Tenka") && page.contains("Billhooks") && !page.contains("campaign.yaml"), "{page}");
    app.change_rules(&TENKA_FILE.replace("war/", "tabletop="));
    assert!(app.read(&format!("{WAR}sheet")).contains("Tenka"));
}

#[test]
fn one_answer_about_a_rule_set_is_changed_in_its_file_and_all_else_stays() {
    let app = App::with_tenka();
    let by_hand = app.tenka().replace("unit: unit", "unit: sonae # as Dad says").replace("most: 13", "most: 20");
    app.write_tenka(&by_hand);
    let page = app.change_rules("tabletop=other");
    assert!(["value=\"Tenka", "value=\"80 mm\"", "value=\"9\""].iter().all(|it| page.contains(it)), "{page}");
    let files = || app.memory.root().join("war").children().iter().filter(|file| file.extension() == "yaml").count();
    let before = files();
    app.change_rules(&format!("tabletop=other {}", TENKA.replace("units=9", "units=12").replace("4+units", "4/9")));
    assert_eq!(
        app.tenka(),
        by_hand.replace("usual: 9", "usual: 12").replace("fewest: 3\n  most: 20", "fewest: 4\n  most: 20")
    );
    assert_eq!(files(), before);
    assert!(app.read(&format!("{WAR}sheet")).contains("sonae"));
}

#[test]
fn a_profile_with_a_fault_is_not_written_over() {
    let app = App::with_tenka();
    let faulty = app.tenka().replace("measure: cm", "measure: cubits");
    app.write_tenka(&faulty);
    assert!(app.change_rules(&format!("tabletop=other {TENKA}")).contains("cubits"));
    assert_eq!(app.tenka(), faulty);
}

#[test]
fn an_open_battles_field_is_laid_again_when_the_rule_sets_table_changes() {
    let field = |app: &App| {
        let campaign = Campaign::open(app.memory.root().join("war")).unwrap();
        campaign.referee().open_battles().unwrap().remove(0).field
    };
    let wider = TENKA.replace("4+by+3", "8+by+3");
    let changed = App::with_tenka();
    changed.change_rules(&format!("tabletop=other {wider}"));
    let from_the_start = App::empty();
    from_the_start.begin_with_other_rules(&wider);
    assert_eq!(field(&changed), field(&from_the_start));
}

#[test]
fn a_campaign_is_listed_with_its_title() {
    assert!(between(&App::with_tenka().read("/"), &["Carry on"], "Start a campaign").contains("The Road to Kyoto"));
}

#[test]
fn a_campaigns_name_may_have_an_apostrophe() {
    let app = App::empty();
    let begun = app.send("POST", "/new", "scenario=six-kingdoms&folder=Tom's+war", &[]);
    assert!(app.read(begun.headers()["Location"].to_str().unwrap()).contains("Battles to fight"));
}

#[test]
fn campaigns_copies_and_backups_say_how_far_they_have_got() {
    let app = App::at_war();
    app.post("/new", "scenario=six-kingdoms&folder=stale");
    Campaign::open(app.memory.root().join("war")).unwrap().run(Some(2)).unwrap();
    let start = app.read("/");
    assert!(start.find("Turn 3, after").unwrap() < start.find("Turn 1, after the start").unwrap());
    let copy = app.send("GET", &format!("{WAR}copy"), "", &[]);
    assert!(copy.headers()["Content-Disposition"].to_str().unwrap().contains("turn%203"));
    let backup = between(&app.read(&format!("{WAR}files")), &["formaction=\"restore\"", "value=\""], "\"");
    let asked = app.post(&format!("{WAR}restore"), &format!("name={backup}"));
    assert!(asked.contains("as it was at turn 1, after the start") && asked.contains("now at turn 3"), "{asked}");
    app.post(&format!("{WAR}restore"), &format!("name={backup}&confirmed=yes"));
    assert!(app.read(&format!("{WAR}files")).contains("What you went back from, at turn 3"));
}
