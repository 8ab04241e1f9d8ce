//! Imaginary worlds, scenarios that the program writes, and any rules on any map.

use std::collections::HashSet;

use anabasis::atlas::Atlas;
use anabasis::conformance::{self, audited_play};
use anabasis::engine::{Level, Module, Record, Stage, Stream};
use anabasis::model::{Crossing, Map, Terrain, name};
use anabasis::rules::modules;
use anabasis::scenario::generator::{Draft, Realm, Wish, army_for, charts, generate, share_out};
use assert_cmd::cargo::cargo_bin_cmd;

fn first_module() -> Module {
    modules().next().unwrap()
}

fn world(regions: usize, seed: u64) -> Draft {
    generate(first_module(), Wish { regions, powers: None, seed }).unwrap()
}

fn worlds() -> impl Iterator<Item = (usize, Draft)> {
    (6..40).chain([90, 200, 2000]).map(|regions| (regions, world(regions, regions as u64)))
}

fn crossings(map: &Map, by: Crossing) -> usize {
    map.regions.iter().flat_map(|region| &region.links).filter(|link| link.by == by).count() / 2
}

#[test]
fn a_world_has_the_regions_asked_for_all_joined_up_and_named_apart() {
    for (regions, draft) in worlds() {
        let map = &draft.source("world").load(&[]).unwrap().setup.map;
        let names: HashSet<String> = map.regions.iter().map(|region| name::fold(&region.name)).collect();
        assert_eq!((names.len(), map.parts(Crossing::Sea).len()), (regions, 1));
        assert!(names.iter().all(|name| name.len() <= 16), "{names:?}");
    }
}

#[test]
fn powers_are_of_one_size_each_in_one_piece_and_hold_most_of_the_world() {
    for (regions, Draft { map, realms, .. }) in worlds() {
        for realm in &realms {
            assert_eq!(realm.holds.len(), realms[0].holds.len(), "{regions} regions");
            assert_eq!(map.only(&realm.holds).parts(Crossing::Strait).len(), 1, "{regions} regions");
        }
        assert!(2 * realms.len() * realms[0].holds.len() >= regions, "{regions} regions");
    }
}

#[test]
fn a_large_world_has_every_terrain_and_every_kind_of_crossing() {
    let map = world(200, 1).map;
    assert!(Terrain::ALL.iter().all(|&terrain| map.regions.iter().any(|region| region.terrain == terrain)));
    assert!(crossings(&map, Crossing::Strait) > 0 && crossings(&map, Crossing::Sea) > 0);
}

/// Scattered at random, seven terrains would agree across about one border in five.
#[test]
fn terrain_lies_in_belts() {
    let map = world(200, 2).map;
    let sides = || map.regions.iter().flat_map(|here| here.links.iter().map(move |link| (here.terrain, link.to)));
    let alike = sides().filter(|&(terrain, there)| map.regions[there].terrain == terrain).count();
    assert!(5 * alike > 2 * sides().count());
}

#[test]
fn the_picture_shows_nearly_every_border_of_a_world() {
    let map = world(60, 3).map;
    let touching = Atlas::grow(&map).touching();
    let shown = touching.iter().filter(|&&(one, other)| map.crossing(one, other) == Some(Crossing::Land)).count();
    assert!(20 * shown >= 19 * crossings(&map, Crossing::Land));
}

#[test]
fn a_seed_gives_one_world_and_another_seed_another() {
    assert_eq!(world(30, 7).to_string(), world(30, 7).to_string());
    assert_ne!(world(30, 7).map.regions[..][0].name, world(30, 8).map.regions[..][0].name);
}

#[test]
fn any_name_stays_text() {
    let names = [
        "No",
        "null",
        "~",
        "1805",
        "1e3",
        "0x1F",
        ".inf",
        "a: b",
        "x #y",
        "[z]",
        "{q}",
        "*star",
        "&and",
        "!bang",
        "- dash",
        "\"",
        "it's",
        "back\\slash",
        "One, Two",
        "<<",
        "%",
        "@",
        "|",
        ">",
        "Ōsaka 大阪",
        "a\u{2028}b",
        "? what",
        "007",
    ];
    let mut draft = world(names.len(), 1);
    draft.map.regions.iter_mut().zip(names).for_each(|(region, name)| region.name = name.to_owned());
    (draft.title, draft.realms[0].name, draft.realms[0].leader) =
        ("War: #1".into(), "True".into(), Some("*, Jr".into()));
    let setup = draft.source("world").load(&[]).unwrap().setup;
    assert_eq!(setup.map.regions.iter().map(|region| region.name.as_str()).collect::<Vec<_>>(), names);
    assert_eq!([&setup.title, &setup.powers[..][0].name, &*setup.leaders[..][0].name], ["War: #1", "True", "*, Jr"]);
}

#[test]
fn generate_keeps_a_file_that_is_there_and_refuses_sizes_past_its_limits() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |args: &str| cargo_bin_cmd!().current_dir(&folder).arg("generate").args(args.split(' ')).assert();
    let file = || std::fs::read(folder.path().join("world.yaml")).unwrap();
    generate("--seed 1 -o world.yaml").success();
    generate("--seed 2 -o world.yaml").code(1);
    generate("--seed 1 -o -").success().stdout(file());
    generate("--seed 2 -o world.yaml --force").success();
    generate("--seed 2 -o -").success().stdout(file());
    for past in ["--regions 5", "--regions 2001", "--regions 6 --powers 4", "--powers 1", "--rules chess"] {
        generate(&format!("{past} -o -")).code(1);
    }
}

fn gives_battles_and_conforms(draft: &Draft, map: &str) {
    let source = draft.source(&format!("{} on {map}", draft.module.about.name));
    let scenario = source.clone().load(&[]).unwrap_or_else(|refusal| panic!("{refusal}"));
    let is_battle =
        |record: &Record| matches!(record, Record::Battle(news) if matches!(news.stage, Stage::Announced { .. }));
    let history = audited_play(&scenario, Level::Standard, 1, 12);
    assert!(history.iter().any(|(_, record)| is_battle(record)), "{} gives no battle", source.file);
    conformance::check(&source, 1);
}

#[test]
fn every_module_plays_on_every_built_in_map() {
    for (chart, module) in charts().iter().flat_map(|chart| modules().map(move |module| (chart, module))) {
        let realm = |(holds, name): (Vec<_>, &str)| Realm {
            name: name.to_owned(),
            army: army_for(&chart.map, &holds, 0).to_owned(),
            holds,
            ..Realm::default()
        };
        let holdings = share_out(&chart.map, 3, &mut Stream::numbered(1, 0));
        let realms = holdings.into_iter().zip(["Red", "Green", "Blue"]).map(realm).collect();
        gives_battles_and_conforms(&Draft { realms, ..chart.draft(module) }, chart.name);
    }
}

fn every_module_plays_on_a_world_of(regions: usize) {
    for module in modules() {
        let draft = generate(module, Wish { regions, powers: None, seed: 1 }).unwrap();
        gives_battles_and_conforms(&draft, &format!("{regions} regions"));
    }
}

#[test]
fn every_module_plays_on_a_world_of_12_regions() {
    every_module_plays_on_a_world_of(12);
}

#[test]
fn every_module_plays_on_a_world_of_90_regions() {
    every_module_plays_on_a_world_of(90);
}
