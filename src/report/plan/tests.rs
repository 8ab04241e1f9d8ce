use super::*;
use crate::model::{Side, Situation, Terrain};
use crate::tabletop::{Battlefield, Profile, Want};

/// A field with this ground, and a crowd of marks: two objectives on one spot, an entry, an exit, an arrow and a zone.
fn marked(rules: &str, country: Terrain, ground: Ground, mut seed: u32) -> Plan {
    let profile = Profile::built_in(rules).unwrap();
    let want = Want { ground, side: Side::Defender };
    let mut die = |sides| std::mem::take(&mut seed) % sides + 1;
    let field = Battlefield::lay_for(&profile, country, Situation::Field, &[want], &mut die);
    let mut plan = field.plan(&profile, profile.table);
    let at = plan.landmark(ground, Side::Defender).unwrap().bounds.centre();
    let Plan { width, depth, .. } = plan;
    let figures = [
        (Figure::Objective { at, radius: depth / 10.0 }, "Hold until turn 12", None),
        (Figure::Objective { at, radius: 0.0 }, "Baggage", None),
        (Figure::Entry { from: [0.0, depth * 0.3], to: [0.0, depth * 0.6] }, "Help, turn 4", Some(Side::Attacker)),
        (Figure::Exit { from: [width * 0.7, 0.0], to: [width, 0.0] }, "The way home", Some(Side::Defender)),
        (Figure::Arrow { from: [width * 0.8, depth * 0.8], to: [width * 0.7, depth * 0.4] }, "March", None),
        (Figure::Zone(plan.zones.attacker.bounds), "Macedon", Some(Side::Attacker)),
    ];
    plan.marks = figures.map(|(figure, label, side)| Mark { figure, label: label.to_owned(), side }).into();
    plan
}

#[test]
fn no_label_or_letter_covers_another_or_leaves_the_table() {
    let grounds = [Ground::Ridge, Ground::Pass, Ground::Bridge, Ground::Village, Ground::Camp, Ground::RoadAcross];
    for (seed, (rules, ground)) in (0..).zip(Profile::names().flat_map(|rules| grounds.map(|ground| (rules, ground)))) {
        let plan = marked(rules, Terrain::ALL[seed as usize % 7], ground, seed);
        let width = table_width(if seed % 2 == 0 { 72.0 } else { 120.0 });
        let drawing = drawing(&plan, Sides::default(), &[], width);
        let labels = drawing.labels.iter().map(|it| Rect::from_center_size((it.x, it.y), (it.width - 2.0, 24.0)));
        let letters = drawing.pieces.iter().map(|it| Rect::from_center_size((it.x, it.y), (36.0, 36.0)));
        let boxes: Vec<Rect> = labels.chain(letters).collect();
        assert!(drawing.labels.len() >= plan.marks.len());
        for (at, one) in boxes.iter().enumerate() {
            assert!(Rect::new(0.0, 0.0, width, drawing.depth).contains_rect(*one), "{rules} {ground:?}");
            assert!(boxes[..at].iter().all(|other| other.intersect(*one).is_zero_area()), "{rules} {ground:?}");
        }
    }
}

#[test]
fn a_small_camp_is_not_hidden_by_its_label_and_an_entrys_label_keeps_to_its_edge() {
    let mut plan = marked("art-de-la-guerre", Terrain::Arable, Ground::Camp, 1);
    plan.pieces.clear();
    let figure = Figure::Entry { from: [0.0, 0.0], to: [plan.width / 2.0, 0.0] };
    plan.marks = vec![Mark { figure, label: "Turn 2".to_owned(), side: None }];
    let Drawing { camps, labels, .. } = drawing(&plan, Sides::default(), &[], WIDTH);
    assert!(camps.len() == 2 && labels.iter().all(|it| camps.iter().all(|camp| !camp.rect().contains((it.x, it.y)))));
    assert!(labels[2].y < 50.0, "{}", labels[2].y);
}

#[test]
fn a_rivers_letter_is_not_in_the_sea() {
    for seed in 0..8 {
        let mut plan = marked("dba", Terrain::Littoral, Ground::Ford, seed);
        plan.marks.clear();
        let sea = plan.pieces.iter().find(|it| it.feature == Feature::Shore).unwrap().bounds.rect();
        let pieces = drawing(&plan, Sides::default(), &[], plan.width).pieces;
        assert!(pieces.iter().all(|it| it.feature != Feature::River || !sea.contains((it.x, it.y))), "{seed}");
    }
}

#[test]
fn a_label_stays_text() {
    let mut plan = marked("dba", Terrain::Arable, Ground::Ford, 1);
    plan.marks[0].label = "<b>&".to_owned();
    let svg =
        Templates::of_kind("svg").unwrap().render("battlefield.svg", &drawing(&plan, Sides::default(), &[], WIDTH));
    assert!(svg.unwrap().contains("&lt;b&gt;&amp;"));
}

#[test]
fn labels_are_10_points_or_more_at_any_printed_width() {
    for printed in [72.0, 85.0, 100.0, 192.0] {
        let millimetres = labels::TYPE_SIZE * printed / (table_width(printed) + MARGINS.width);
        assert!(millimetres >= 3.527, "{millimetres} mm at {printed}");
    }
}
