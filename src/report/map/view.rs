//! Gathers everything that `map.svg` is given.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use serde::Serialize;

use super::Scene;
use super::backdrop::Backdrop;
use super::heraldry;
use super::legend::{Cartouche, Legend};
use super::lettering::{Text, printable};
use super::marks::{Mark, Sign, Symbol};
use super::names::{self, Names, Stations};
use super::page::Page;
use super::path::{Panel, Path};
use super::pieces::{Layout, Pieces};
use super::plate::Plate;
use super::realms::{Outlines, Wash};
use crate::atlas::{Atlas, Point, Rect, Surface};
use crate::model::{Board, ById, Id, PowerId, RegionId, SeaId, Setup, Turn};

#[derive(Serialize)]
pub struct Picture {
    id: String,
    title: String,
    page: Panel,
    /// By power.
    colours: ById<PowerId, String>,
    /// The signs that are drawn anywhere, and those of them that are in a power's colour.
    signs: Vec<String>,
    liveries: Vec<Livery>,
    /// The powers whose stripes are drawn.
    subjects: BTreeSet<usize>,
    plates: Vec<PlateView>,
    outlines: Vec<Path>,
    washes: IndexSet<Wash>,
    turns: Vec<TurnView>,
    cartouche: Option<Cartouche>,
    compass: Option<Mark>,
    legend: Legend,
}

#[derive(Serialize)]
struct Livery {
    symbol: Symbol,
    sign: String,
    colour: String,
    dark: bool,
    letters: String,
}

#[derive(Serialize)]
struct PlateView {
    #[serde(flatten)]
    backdrop: Backdrop,
    names: Names,
    regions: Vec<RegionView>,
    /// Round the regions that a locator is for.
    focus: Path,
    /// For an inset: the part of the main plate that it enlarges, and the letter that marks both.
    source: Option<Panel>,
    letter: char,
}

#[derive(Serialize)]
struct RegionView {
    index: usize,
    title: String,
    shape: Path,
}

#[derive(Serialize)]
struct TurnView {
    number: Turn,
    subtitle: Option<Text>,
    layers: Vec<Layer>,
}

/// One turn on one plate.
#[derive(Serialize)]
struct Layer {
    wash: usize,
    pieces: Pieces,
}

impl Picture {
    /// There is at least one scene.
    pub fn of(setup: &Setup, atlas: &Atlas, scenes: &[Scene]) -> Self {
        let (first, alone) = (&scenes[0], scenes.len() == 1);
        let whole = first.zoom.is_empty();
        let mut page = if whole { Page::whole(atlas) } else { Page::locator(atlas, &first.zoom) };
        let subtitles = scenes.iter().map(|scene| scene.subtitle.as_str());
        let cartouche = (!first.title.is_empty()).then(|| Cartouche::of(&mut page, &first.title, subtitles));
        let compass = page.vacancy(Sign::Compass.size(), None, |surface| surface == Surface::Water).filter(|_| whole);

        let mut outlines = Outlines::of(atlas);
        let mut washes = IndexSet::new();
        let turn = |scene: &Scene| TurnView {
            number: scene.board.turn,
            subtitle: cartouche.as_ref().and_then(|cartouche| cartouche.subtitle(&scene.subtitle)),
            layers: Vec::new(),
        };
        let mut turns: Vec<TurnView> = scenes.iter().map(turn).collect();
        let mut plates = Vec::new();
        for (number, plate) in page.plates.iter().enumerate() {
            let seas = seas_of(&page, number);
            let (names, stations) = names::letter(&setup.map, plate, &seas, compass);
            for (scene, turn) in scenes.iter().zip(&mut turns) {
                let mut pieces =
                    Layout::new(setup, scene, plate, &stations).pieces(outlines.blocks(plate, scene.board), &seas);
                pieces.marks.iter_mut().filter(|_| !alone).for_each(|mark| mark.title = None);
                turn.layers
                    .push(Layer { wash: washes.insert_full(outlines.wash(number, plate, scene.board)).0, pieces });
            }
            let mut view = PlateView::of(setup, plate, &stations, names, &outlines, alone.then_some(first.board));
            view.focus = plate.outline(atlas.borders.iter(), |region| first.zoom.contains(&region));
            view.source = (number > 0).then(|| page.main().rect(plate.window).into());
            view.letter = char::from(b'@' + number as u8);
            plates.push(view);
        }

        let mut symbols = symbols(&plates, &turns);
        let on_map = scenes.iter().filter(|_| whole).flat_map(|scene| scene.board.powers_on_map());
        let powers = on_map.chain(symbols.iter().filter_map(|symbol| symbol.power)).collect();
        let legend = Legend::of(setup, &page, &powers, &symbols.iter().map(|symbol| symbol.sign).collect());
        let compass = compass.map(|rect| Sign::Compass.of(None).at(rect.centre()));
        symbols.extend(legend.marks.iter().chain(&compass).map(|mark| mark.symbol));
        Self {
            id: id(&first.id),
            title: printable(if first.title.is_empty() { &setup.title } else { &first.title }, 200),
            page: Rect::at(Point::default(), page.size(legend.foot)).into(),
            colours: heraldry::colours(setup),
            signs: symbols
                .iter()
                .map(|symbol| symbol.sign)
                .collect::<BTreeSet<_>>()
                .into_iter()
                .map(Sign::name)
                .collect(),
            liveries: liveries(setup, &symbols),
            subjects: washes.iter().flat_map(|wash| &wash.tributaries).map(|realm| realm.power).collect(),
            plates,
            outlines: outlines.into_paths(),
            washes,
            turns,
            cartouche,
            compass,
            legend,
        }
    }
}

impl PlateView {
    fn of(
        setup: &Setup,
        plate: &Plate,
        stations: &Stations,
        names: Names,
        outlines: &Outlines,
        board: Option<&Board>,
    ) -> Self {
        let region = |region: RegionId| RegionView {
            index: region.index(),
            title: printable(&caption(setup, board, region), 200),
            shape: outlines.round(plate, &[region]),
        };
        Self {
            backdrop: Backdrop::of(&setup.map, plate, stations),
            names,
            regions: setup.map.regions.ids().filter(|&region| plate.sees(region)).map(region).collect(),
            focus: Path::default(),
            source: None,
            letter: ' ',
        }
    }
}

fn caption(setup: &Setup, board: Option<&Board>, region: RegionId) -> String {
    let (name, holding) = (setup.region(region), board.map(|board| board.holdings[region]).unwrap_or_default());
    match (holding.holder, holding.subject) {
        (Some(holder), Some(_)) => format!("{name}, tributary to {}", setup.who(holder)),
        (Some(holder), None) => format!("{name}, held by {}", setup.who(holder)),
        (None, _) => name.to_owned(),
    }
}

/// A sea belongs to the last plate that has it well within its window.
fn seas_of(page: &Page, number: usize) -> ById<SeaId, bool> {
    let has = |plate: &Plate, at: Point| plate.on_page.padded(-12.0).holds(plate.point(at));
    page.main().atlas.seas.map(|&at| page.plates.iter().rposition(|plate| has(plate, at)) == Some(number))
}

fn symbols(plates: &[PlateView], turns: &[TurnView]) -> BTreeSet<Symbol> {
    let pieces = turns.iter().flat_map(|turn| &turn.layers).map(|layer| &layer.pieces);
    let marches = pieces.clone().any(|pieces| !pieces.arrows.is_empty()).then_some(Sign::March);
    let plain = plates.iter().flat_map(|plate| plate.backdrop.signs()).chain(marches).map(|sign| sign.of(None));
    pieces.flat_map(|pieces| &pieces.marks).map(|mark| mark.symbol).chain(plain).collect()
}

fn liveries(setup: &Setup, symbols: &BTreeSet<Symbol>) -> Vec<Livery> {
    let (colours, monograms) = (heraldry::tinctures(setup), heraldry::monograms(setup));
    let livery = |&symbol: &Symbol| {
        let (colour, letters) = (colours[symbol.power?], monograms[symbol.power?].clone());
        Some(Livery { symbol, sign: symbol.sign.name(), colour: colour.hex(), dark: colour.is_dark(), letters })
    };
    symbols.iter().filter_map(livery).collect()
}

/// Fit to begin an XML id and to stand in a URL.
fn id(wanted: &str) -> String {
    let id = wanted.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
    if id.starts_with(|letter: char| letter.is_ascii_alphabetic()) { id } else { format!("m{id}") }
}
