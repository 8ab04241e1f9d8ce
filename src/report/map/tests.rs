use std::sync::LazyLock;

use kurbo::{Point, Rect};
use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::{Document, Node};

use super::marks::Sign;
use super::*;
use crate::atlas::RectExt;
use crate::atlas::samples::{located, western_sea};
use crate::campaign::{Campaign, Options};
use crate::model::{
    Authority, Books, Calendar, Entry, Fleet, Id, Map, Muster, Pace, Place, PlaceKind, Power, Rule, Sea, SeaId, Year,
};
use crate::report::Markup;
use crate::report::document::Press;
use crate::report::moment::Moment;
use crate::scenario::{Source, built_ins};

static ATLAS: LazyLock<Atlas> = LazyLock::new(|| Atlas::grow(&rome_and_carthage().map));

const ROME: usize = 0;
const HUNS: usize = 2;

fn setup(map: Map, powers: &[(&str, &[usize])]) -> Setup {
    let power = |&(name, holds): &(&str, &[usize])| Power {
        name: name.into(),
        holds: holds.iter().copied().map(RegionId::at).collect(),
        ..Power::default()
    };
    Setup {
        title: "The Western Sea".into(),
        about: String::new(),
        rules: String::new(),
        tabletop: String::new(),
        calendar: Calendar { start: Year::bc(280), pace: Pace::Seasons, last_turn: 10, ..Calendar::default() },
        map,
        powers: powers.iter().map(power).collect(),
        leaders: Default::default(),
        kinds: Default::default(),
        armies: Vec::new(),
        events: Default::default(),
        ..Setup::default()
    }
}

fn rome_and_carthage() -> Setup {
    let mut map = western_sea();
    map.seas.add(Sea { name: "Tyrrhenian Sea".into(), at: None, borders: Vec::new() });
    setup(map, &[("Rome", &[0, 1]), ("Carthage", &[2, 3]), ("Huns", &[])])
}

fn raise(setup: &Setup, board: &mut Board, region: usize, pool: i64) {
    struct Unkept<'a>(&'a Setup);
    impl Books for Unkept<'_> {
        fn setup(&self) -> &Setup {
            self.0
        }

        fn enter(&mut self, _: impl FnOnce() -> Entry) {}
    }
    let muster = Muster { pool, ..Muster::new("Legions", PowerId::at(ROME), RegionId::at(region)) };
    let rule = Rule { id: "muster", authority: Authority::House, title: "", text: "" };
    board.raise(&mut Unkept(setup), muster, &rule, String::new);
}

/// With something of everything on it.
fn busy<'a>(setup: &Setup, board: &'a mut Board) -> Scene<'a> {
    let [latium, sicily] = [0, 2].map(RegionId::at);
    raise(setup, board, 2, 437);
    board.holdings[sicily].subject = Some(PowerId::at(ROME));
    board.fleets.push(Fleet { power: PowerId::at(ROME), sea: SeaId::at(0), squadrons: 12 });
    Scene {
        title: setup.title.clone(),
        subtitle: "Spring".into(),
        moves: vec![Move { power: PowerId::at(ROME), from: latium, to: sicily }],
        battles: vec![Clash { region: sicily, number: 73, fought: false }],
        ..Scene::of(board)
    }
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap_or_default().to_owned()).collect()
}

fn shows(svg: &str, text: &str) -> bool {
    texts(svg).iter().any(|shown| shown == text)
}

/// The ink of each name and piece. A piece's figure is part of it.
fn inks(document: &Document) -> Vec<(String, Rect)> {
    use Sign::*;
    let number = |node: Node, name: &str| node.attribute(name)?.parse::<f64>().ok();
    let piece = |node: Node| {
        let symbol = node.attribute("href")?.rsplit('-').next()?;
        let pieces = [Shield, Tributary, Army, Banner, Garrison, Fleet, Battle, Fought, Compass];
        let sign = pieces.into_iter().find(|sign| sign.name() == symbol.trim_end_matches(char::is_numeric))?;
        let size = if sign == Tributary { Badge.size() } else { sign.size() };
        Some((
            symbol.to_owned(),
            Rect::from_center_size(Point::new(number(node, "x")?, number(node, "y")?), size).padded(-0.5),
        ))
    };
    let name = |node: Node| {
        let [x, y, size, length] = ["x", "y", "font-size", "textLength"].map(|name| number(node, name));
        let ink = Rect::from_origin_size(Point::new(x?, y? - 0.68 * size?), (length?, 0.75 * size?));
        node.prev_sibling().is_none_or(|before| !before.has_tag_name("use")).then_some((node.text()?.to_owned(), ink))
    };
    document.descendants().filter_map(|node| piece(node).or_else(|| name(node))).collect()
}

/// Every name or piece that is cut or overprinted, and each of the `named` regions that is not.
fn faults(map: &Map, named: impl IntoIterator<Item = RegionId>, svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let view = document.root_element().attribute("viewBox").unwrap();
    let size: Vec<f64> = view.split(' ').flat_map(str::parse).collect();
    let page = Rect::new(0.0, 0.0, size[2], size[3]);
    let inks = inks(&document);
    let mut faults = Vec::new();
    for (at, (name, ink)) in inks.iter().enumerate() {
        faults.extend((!page.contains_rect(*ink)).then(|| format!("{name} is cut")));
        let beneath = inks[..at].iter().filter(|(_, other)| other.overlaps(*ink));
        faults.extend(beneath.map(|(other, _)| format!("{name} is printed over {other}")));
    }
    let lettering = texts(svg).concat().replace(' ', "");
    let unnamed = named
        .into_iter()
        .map(|region| &map.regions[region])
        .filter(|it| !lettering.contains(&it.name.to_uppercase().replace(' ', "")));
    faults.extend(unnamed.map(|region| format!("{} is not named", region.name)));
    faults
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn no_built_in_map_has_a_region_at_sea_or_a_name_or_piece_lost_cut_or_overprinted() {
    let check = |name: &str| {
        let options = Options { seed: Some(1), ..Options::default() };
        let mut campaign = Campaign::in_memory(Source::find(name).unwrap(), &options).unwrap();
        campaign.run(Some(4)).unwrap();
        let setup = campaign.referee().setup();
        let atlas = campaign.referee().atlas().unwrap();
        let adrift = setup.map.regions.each().filter(|&(region, _)| atlas.is_adrift(region));
        let mut found: Vec<String> = adrift.map(|(_, region)| format!("{name}: {} is at sea", region.name)).collect();
        for turn in [1, campaign.referee().board().turn] {
            let moment = Moment::of(campaign.referee(), turn).unwrap();
            let svg = draw(setup, &atlas, &moment.scene(campaign.referee(), &[])).unwrap();
            let mut faulty = faults(&setup.map, setup.map.regions.ids(), &svg);
            let maps = moment.maps(&mut Press::new(campaign.referee(), "turn", Markup::Html), &[]).unwrap();
            for figure in maps.key.iter().chain(&maps.theatres) {
                faulty.extend(faults(&setup.map, figure.regions.iter().copied(), &figure.picture));
            }
            let framed: Vec<_> = maps.theatres.iter().flat_map(|theatre| &theatre.regions).collect();
            let battles = moment.scene(campaign.referee(), &[]).battles;
            let unseen = battles.iter().filter(|battle| !framed.contains(&&battle.region));
            faulty.extend(unseen.map(|battle| format!("battle {} is in no theatre", battle.number)));
            found.extend(faulty.iter().map(|fault| format!("{name}, turn {turn}: {fault}")));
        }
        found
    };
    let found: Vec<String> = built_ins().par_iter().flat_map(|scenario| check(&scenario.name)).collect();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn many_places_crowd_a_map_as_many_regions_do() {
    let regions: Vec<_> = (0..36).map(|at| (format!("R{at}"), at / 6, at % 6)).collect();
    let spaced = |step: i32| 2.0 * f64::from(step) + if step > 1 { f64::from(step - 1) } else { 0.0 };
    let regions =
        regions.iter().map(|(name, row, column)| (&**name, 45.0 + spaced(*row), 60.0 + 1.5 * spaced(*column)));
    let mut map = located(&regions.collect::<Vec<_>>());
    let mut atlas = Atlas::grow(&map);
    assert_eq!(page::Page::of(&map, &atlas, crowds::Crowds::of(&map, &atlas)).plates.len(), 1);
    for region in [0, 1, 6, 7].repeat(12).into_iter().map(RegionId::at) {
        let place = Place { name: "Town".into(), region, kind: PlaceKind::City, at: None, ports: Vec::new() };
        let place = map.places.add(place);
        map.regions[region].places.push(place);
        atlas.places.add(None);
    }
    assert_eq!(page::Page::of(&map, &atlas, crowds::Crowds::of(&map, &atlas)).plates.len(), 2);
}

#[test]
fn a_map_needs_no_script_no_style_and_nothing_from_outside() {
    let setup = rome_and_carthage();
    let mut board = Board::opening(&setup);
    let svg = draw(&setup, &ATLAS, &Scene { id: "turn 3".into(), ..busy(&setup, &mut board) }).unwrap();
    let document = Document::parse(&svg).unwrap();
    let mut ids = std::collections::BTreeSet::new();
    for id in document.descendants().filter_map(|node| node.attribute("id")) {
        assert!(id.starts_with("turn-3-") && ids.insert(id), "{id}");
    }
    for node in document.descendants() {
        assert!(!["script", "style", "image"].contains(&node.tag_name().name()) && !node.has_attribute("style"));
        let urls = node.attributes().filter_map(|it| it.value().strip_prefix("url(")?.strip_suffix(')'));
        for target in urls.chain(node.attribute("href")) {
            assert!(target.strip_prefix('#').is_some_and(|id| ids.contains(id)), "{target}");
        }
    }
}

#[test]
fn each_region_has_a_shape_with_its_index_and_a_title() {
    let setup = rome_and_carthage();
    let svg = draw(&setup, &ATLAS, &Scene::of(&Board::opening(&setup))).unwrap();
    let document = Document::parse(&svg).unwrap();
    let shapes =
        document.descendants().filter_map(|node| Some((node.attribute("data-region")?, node.first_child()?.text()?)));
    let shapes: Vec<_> = shapes.collect();
    assert_eq!((shapes.len(), shapes[0], shapes[6]), (7, ("0", "Latium, held by Rome"), ("6", "Epirus")));
}

#[test]
fn a_power_that_is_not_on_the_map_is_never_named() {
    let setup = rome_and_carthage();
    let mut board = Board::opening(&setup);
    board.fleets.push(Fleet { power: PowerId::at(HUNS), sea: SeaId::at(0), squadrons: 2 });
    let svg = draw(&setup, &ATLAS, &Scene::of(&board)).unwrap();
    assert!(shows(&svg, "Rome") && !svg.contains("Huns") && !shows(&svg, "Hu"));
}

#[test]
fn names_stay_text() {
    let mut setup = rome_and_carthage();
    let name = "<script>&\"\u{1}\u{ffff}x";
    setup.title = name.into();
    setup.map.regions[RegionId::at(0)].name = name.into();
    setup.powers[PowerId::at(ROME)].name = name.into();
    setup.powers[PowerId::at(ROME)].colour = Some("\"/><script>".into());
    let mut board = Board::opening(&setup);
    let svg = draw(&setup, &ATLAS, &busy(&setup, &mut board)).unwrap();
    assert!(shows(&svg, "<script>&\"  x") && !svg.to_lowercase().contains("<script"));
}

#[test]
fn armies_show_their_points_or_only_a_banner_or_nothing() {
    let setup = rome_and_carthage();
    let mut board = Board::opening(&setup);
    let scene = busy(&setup, &mut board);
    let seen = |armies| {
        let svg = draw(&setup, &ATLAS, &Scene { armies, ..scene.clone() }).unwrap();
        (svg.contains("Legions"), shows(&svg, "437") || svg.contains("437 points"), shows(&svg, "73"))
    };
    let expected = [(true, true, true), (true, false, true), (false, false, true)];
    assert_eq!([Armies::Points, Armies::Counters, Armies::Hidden].map(seen), expected);
}

#[test]
fn a_crowded_corner_gets_an_inset_and_no_name_is_lost_cut_or_overprinted() {
    let greece = (0..12).map(|at| (38.6 + 0.6 * f64::from(at / 3), 21.1 + 0.6 * f64::from(at % 3)));
    let asia = (0..20).map(|at| (31.0 + 3.0 * f64::from(at / 10), 38.0 + 3.5 * f64::from(at % 10)));
    let regions: Vec<_> = greece.chain(asia).zip(10..).map(|(at, number)| (format!("SATRAPY{number}"), at)).collect();
    let map = located(&regions.iter().map(|(name, (lat, lon))| (name.as_str(), *lat, *lon)).collect::<Vec<_>>());
    let setup = setup(map, &[("Rome", &[0, 1, 2, 20])]);
    let mut board = Board::opening(&setup);
    (0..32).step_by(2).for_each(|region| raise(&setup, &mut board, region, 100));
    let svg = draw(&setup, &Atlas::grow(&setup.map), &Scene { title: "The East".into(), ..Scene::of(&board) }).unwrap();

    assert!(shows(&svg, "A"));
    assert_eq!(faults(&setup.map, setup.map.regions.ids(), &svg), [""; 0]);
}

#[test]
fn a_series_draws_the_names_once_and_shows_its_last_turn() {
    let setup = rome_and_carthage();
    let mut boards = [Board::opening(&setup), Board::opening(&setup)];
    boards[1].holdings[RegionId::at(2)].holder = Some(PowerId::at(ROME));
    let svg = draw_series(&setup, &ATLAS, &boards.each_ref().map(Scene::of)).unwrap();
    let document = Document::parse(&svg).unwrap();
    let turns =
        document.descendants().filter_map(|node| Some((node.attribute("data-frame")?, node.attribute("display"))));
    assert_eq!(turns.collect::<Vec<_>>(), [("1", Some("none")), ("2", None)]);
    assert_eq!(texts(&svg).iter().filter(|text| *text == "SICILY").count(), 1);
}

#[test]
fn shapes_grown_for_another_map_are_refused() {
    let setup = setup(located(&[("Latium", 41.9, 12.5)]), &[]);
    let refusal = draw(&setup, &ATLAS, &Scene::of(&Board::opening(&setup))).unwrap_err();
    assert_eq!(refusal.cause, "The regions' shapes were grown for a different map.");
}

#[test]
fn powers_have_their_own_colours_and_letters_and_a_chosen_colour_is_honoured() {
    let mut setup = setup(western_sea(), &[("Carthage", &[] as &[usize]); 22]);
    setup.powers[PowerId::at(5)].colour = Some("#123456".into());
    let distinct = |all: &[String]| all.iter().collect::<std::collections::BTreeSet<_>>().len();
    assert_eq!(colours(&setup)[PowerId::at(5)], "#123456");
    assert_eq!((distinct(&colours(&setup)), distinct(&heraldry::monograms(&setup))), (22, 22));
}

#[test]
fn a_png_has_ink_for_latin_greek_cyrillic_and_other_letters() {
    for style in ["normal", "italic"] {
        let picture = |text: &str| {
            let text =
                format!(r#"<text y="20" font-size="20" font-family="Nonesuch" font-style="{style}">{text}</text>"#);
            let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 30">{text}</svg>"#);
            Pixmap::decode_png(&png(&svg, 100).unwrap()).unwrap()
        };
        for (one, other) in [("Rō", "Rū"), ("Σπ", "Θή"), ("Жи", "Щу"), ("京", "都")] {
            assert!(picture(one) != picture(other), "{one} and {other} look alike");
        }
    }
}

#[test]
fn a_png_of_a_map_has_its_names_and_the_width_asked_for() {
    let setup = rome_and_carthage();
    let svg = draw(&setup, &ATLAS, &Scene::of(&Board::opening(&setup))).unwrap();
    let [named, unnamed] =
        [&svg, &svg.replace(">LATIUM<", "><")].map(|svg| Pixmap::decode_png(&png(svg, 300).unwrap()).unwrap());
    assert!(named.width() == 300 && named != unnamed);
    assert_eq!(png(&svg, 0).unwrap_err().cause, "A map cannot be 0 pixels wide.");
}
