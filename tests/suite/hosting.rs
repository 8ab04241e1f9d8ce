//! The web front end with no server, its start page, and the program as a server.

use anabasis::campaign::Campaign;
use anabasis::web::Site;

use crate::program::Folder;
use crate::served::{Link, serve};

#[test]
fn the_site_answers_a_request_with_no_server() {
    let folder = Folder::club();
    let site = Site::open(&folder.path(""), "http://localhost", false).unwrap();
    let get = |host| site.respond(&http::Request::get("/standings").header("Host", host).body(Vec::new()).unwrap());
    let response = get("localhost");
    assert!(response.status() == 200 && response.headers().contains_key("Content-Security-Policy"));
    assert!(String::from_utf8(response.into_body()).unwrap().contains("How the powers stand"));
    assert_eq!(get("other.example").status(), 403);
}

#[test]
fn outside_a_campaign_it_starts_a_built_in_one_within_its_own_folder() {
    let folder = Folder::empty();
    let host = Link(serve(&folder.path(""), false));
    assert!(host.read("").contains("new?scenario=six-kingdoms"));
    for (scenario, name) in [("six-kingdoms", "../war"), ("six-kingdoms", ""), ("campaigns/six-kingdoms.yaml", "war")] {
        assert_eq!(host.post("new", &[("scenario", scenario), ("folder", name)]).status, 422);
    }
    assert_eq!(folder.path("").read_dir().unwrap().count(), 0);
    let begun = host.post("new", &[("scenario", "six-kingdoms"), ("folder", "Zoë at war")]);
    assert!(Campaign::exists_in(&folder.path("Zoë at war")));
    assert!(host.read(&begun.header("Location").unwrap()[1..]).contains("Battles to fight"));
    assert!(host.read("").contains(">Zoë at war</h3>"));
    folder.write("six-kingdoms/notes.txt", "");
    let form = host.read("new?scenario=six-kingdoms");
    assert!(form.contains("value=\"six-kingdoms-2\"") && form.contains("value=\"Mercia\""), "{form}");
}

#[test]
fn the_start_page_has_a_tick_for_each_option() {
    let folder = Folder::empty();
    let host = Link(serve(&folder.path(""), false));
    let is_ticked = |scenario| host.read(&format!("new?scenario={scenario}")).contains("value=\"fortune\" checked");
    assert_eq!(["six-kingdoms", "hispania"].map(is_ticked), [true, false]);
    host.post("new", &[("scenario", "hispania"), ("folder", "on"), ("offered", "fortune"), ("option", "fortune")]);
    host.post("new", &[("scenario", "six-kingdoms"), ("folder", "off"), ("offered", "fortune")]);
    let has_cards = |name| folder.ok(&format!("-C {name} rules")).contains("An extra: Fortune");
    assert_eq!(["on", "off"].map(has_cards), [true, false]);
}

#[test]
fn the_start_page_is_reached_from_an_open_campaign_and_from_a_damaged_one() {
    let folder = Folder::empty();
    folder.ok("new six-kingdoms served --seed 1");
    folder.write("damaged/journal.db", "not a journal");
    let host = Link(serve(&folder.path("served"), false));
    let damaged = host.get("campaigns/damaged/");
    assert_eq!(damaged.status, 422);
    assert!(damaged.body.contains("href=\"/campaigns\"") && host.read("").contains("href=\"/campaigns\""));
    let start = host.read("campaigns");
    assert!(start.contains(">served</h3>") && start.contains(">damaged</h3>"));
    assert_eq!(host.get("campaigns/served").header("Location"), Some("/campaigns/served/"));
    for path in ["campaigns/../", "campaigns/served/journal.db", "campaigns/%2e/", "campaigns/missing/"] {
        assert_eq!(host.get(path).status, 404, "{path}");
    }
}

#[test]
fn a_form_reaches_only_the_campaign_whose_page_it_is_on() {
    let folder = Folder::empty();
    let host = Link(serve(&folder.path(""), false));
    let [one, other] = ["one", "other"].map(|name| {
        folder.ok(&format!("new six-kingdoms {name} --seed 1"));
        Link(format!("{}campaigns/{name}/", host.0))
    });
    let seal = one.seal("", "dice");
    other.read("");
    assert_eq!(one.post("dice", &[("seal", &seal)]).status, 303);
    assert_eq!([one, other].map(|link| link.read("").contains("Roll my own dice")), [false, true]);
}

#[test]
fn a_club_has_no_start_page() {
    let folder = Folder::club();
    let referee = Link(serve(&folder.path(""), true));
    let stranger = Link(referee.0.replace(&format!("{}/", referee.token()), ""));
    assert_eq!([referee.get("campaigns").status, stranger.get("campaigns").status], [404, 403]);
    assert!(!referee.read("").contains("/campaigns"));
}

#[cfg(unix)]
#[test]
fn more_idle_connections_than_descriptors_stop_neither_pages_nor_forms() {
    use std::net::TcpStream;
    use std::process::Command;

    use crate::served::client::Running;

    let folder = Folder::club();
    let script = ["-c", "ulimit -n 64 && exec \"$0\" serve --port 0", env!("CARGO_BIN_EXE_anabasis")];
    let (mut server, link) = Running::serving(Command::new("sh").args(script).current_dir(folder.path("")));
    let host = Link(link);
    let address = host.0.split('/').nth(2).unwrap();
    let _idle: Vec<TcpStream> = (0..127).map(|_| TcpStream::connect(address).unwrap()).collect();
    assert_eq!(host.post("dice", &[("seal", &host.seal("", "dice"))]).status, 303);
    assert!(host.read("").contains("Let the program roll"));
    assert_eq!(server.0.try_wait().unwrap(), None);
}
