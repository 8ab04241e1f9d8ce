//! A campaign's moments as maps.

use std::borrow::Cow;

use kurbo::Size;
use serde::Serialize;

use super::Document;
use super::document::Press;
use super::map::{self, Armies, Cartographer, Clash, Frame, Framer, Move, Scene};
use crate::campaign::{BattleFile, Fate, Snapshot, Span, View};
use crate::model::{Refusal, RegionId, Turn};

const MOST_THEATRES: usize = 6;
const MOST_QUIET_THEATRES: usize = 2;
/// The most room for a chapter's map, in pixels.
const CHAPTER: Size = Size::new(640.0, 400.0);

/// A map in a document, for the component `map_figure`.
#[derive(Serialize)]
pub(super) struct Figure {
    pub title: String,
    /// The SVG itself in HTML, and its file's name in Markdown.
    pub picture: String,
    /// The regions that it is about.
    #[serde(skip)]
    pub regions: Vec<RegionId>,
}

/// The maps of one turn's report, for the component `turn_maps`.
#[derive(Default, Serialize)]
pub(super) struct TurnMaps {
    /// The whole world, small. There is none if one theatre shows it all.
    pub key: Option<Figure>,
    /// Where something happened, the greatest first.
    pub theatres: Vec<Figure>,
}

/// Draws many maps for one document, and reads the atlas once.
pub(super) struct Mapmaker<'a>(Cartographer<'a>);

impl<'a> Mapmaker<'a> {
    pub fn of(campaign: View<'a>) -> Result<Self, Refusal> {
        cartographer(campaign).map(Self)
    }

    /// A plain map framed to `regions`, as they were held in `game`, with `battles` marked and no armies.
    /// `name` is unique in the document, such as `chapter-3`. There is none if there is nowhere to put pictures,
    /// nor on the players' own picture, which would be copied whole into each.
    pub fn regions<'b>(
        &self,
        press: &mut Press,
        name: &str,
        game: &Snapshot,
        regions: &[RegionId],
        battles: impl IntoIterator<Item = &'b BattleFile>,
    ) -> Result<Option<Figure>, Refusal> {
        if press.campaign.setup().picture.is_some() {
            return Ok(None);
        }
        let scene = scene(press.campaign, game.board().turn, game, game, battles);
        let scene = Scene { armies: Armies::Hidden, ..scene };
        let frame = self.0.framer().round(regions.to_vec(), CHAPTER).plain();
        self.figure(press, name, scene.subtitle.clone(), &frame, &scene)
    }

    fn figure(
        &self,
        press: &mut Press,
        name: &str,
        title: String,
        frame: &Frame,
        scene: &Scene,
    ) -> Result<Option<Figure>, Refusal> {
        let scene = Scene { id: name.to_owned(), title: title.clone(), ..scene.clone() };
        let picture = press.drawing(name, || self.0.framed(frame, &scene))?;
        Ok(picture.map(|picture| Figure { title, picture, regions: frame.featured.clone() }))
    }
}

pub(super) fn cartographer(campaign: View) -> Result<Cartographer, Refusal> {
    Cartographer::new(campaign.setup(), Cow::Owned(campaign.atlas()?))
}

/// One turn: the world before and after it, and its battles.
pub(super) struct Moment {
    turn: Turn,
    pub before: Snapshot,
    pub after: Snapshot,
    pub battles: Vec<BattleFile>,
}

impl Moment {
    pub fn of(campaign: View, turn: Turn) -> Result<Self, Refusal> {
        let before = campaign.before(turn)?;
        let after = campaign.after(turn)?;
        Ok(Self { turn, before, after, battles: campaign.battles(&Span::Turns(turn..=turn))? })
    }

    /// With any battles of the next turn that are `to_come`.
    pub fn scene(&self, campaign: View, to_come: &[BattleFile]) -> Scene<'_> {
        scene(campaign, self.turn, &self.before, &self.after, self.battles.iter().chain(to_come))
    }

    /// The key map and the theatres, with any battles of the next turn that are `to_come`.
    pub fn maps(&self, press: &mut Press, to_come: &[BattleFile]) -> Result<TurnMaps, Refusal> {
        let campaign = press.campaign;
        if !press.has_pictures() {
            return Ok(TurnMaps::default());
        }
        let maker = Mapmaker::of(campaign)?;
        let framer = maker.0.framer();
        let scene = self.scene(campaign, to_come);
        let frames = if framer.legible_whole().is_some() { Vec::new() } else { self.theatres(framer, &scene, to_come) };
        if frames.is_empty() {
            let title = format!("{}, {}", scene.title, scene.subtitle);
            let whole = framer.whole().featuring(self.actions(to_come).concat());
            return Ok(TurnMaps {
                key: None,
                theatres: Vec::from_iter(maker.figure(press, "map", title, &whole, &scene)?),
            });
        }
        let mut theatres = Vec::new();
        for (frame, letter) in frames.iter().zip('A'..) {
            let name = if letter == 'A' { "map".to_owned() } else { format!("map-{}", letter.to_ascii_lowercase()) };
            let title = format!("{letter}: {}", campaign.setup().regions(frame.featured.iter().copied().take(3)));
            theatres.extend(maker.figure(press, &name, title, frame, &scene)?);
        }
        let title = format!("The powers, {}", scene.subtitle);
        let key = maker.figure(press, "map-key", title, &framer.key(&frames), &Scene::of(scene.board))?;
        Ok(TurnMaps { key, theatres })
    }

    /// Marches have theatres of their own only in a turn that has nothing else.
    fn theatres(&self, framer: Framer, scene: &Scene, to_come: &[BattleFile]) -> Vec<Frame> {
        let marches: Vec<_> = scene.moves.iter().map(|march| vec![march.to, march.from]).collect();
        match &self.actions(to_come)[..] {
            [] => framer.theatres(&marches, &[], MOST_QUIET_THEATRES),
            actions => framer.theatres(actions, &marches, MOST_THEATRES),
        }
    }

    /// The regions of each thing that happened, the greatest first: games, other battles, conquests and sieges.
    fn actions(&self, to_come: &[BattleFile]) -> Vec<Vec<RegionId>> {
        let mut battles: Vec<_> = self.battles.iter().chain(to_come).filter(|file| is_on(file)).collect();
        battles.sort_by_key(|file| !file.was_played());
        let before = self.before.board();
        let after = self.after.board();
        let conquests = after.holdings.ids().filter(|&region| before.holder(region) != after.holder(region));
        let others = conquests.chain(after.sieges.iter().map(|siege| siege.region)).map(|region| vec![region]);
        let fields = battles.iter().map(|file| [file.battle.key.region].into_iter().chain(file.battle.from).collect());
        fields.chain(others).collect()
    }
}

/// A turn's end, with its marches and battles.
pub(super) fn scene<'a, 'b>(
    campaign: View,
    turn: Turn,
    before: &Snapshot,
    after: &'a Snapshot,
    battles: impl IntoIterator<Item = &'b BattleFile>,
) -> Scene<'a> {
    let setup = campaign.setup();
    let marching = campaign.module().about.armies_march;
    let mut scene =
        Scene { title: setup.title.clone(), subtitle: setup.calendar.span(turn), ..Scene::of(after.board()) };
    scene.armies = match (marching, campaign.is_fogged()) {
        (false, _) => Armies::Hidden,
        (true, true) => Armies::Counters,
        (true, false) => Armies::Points,
    };
    let marches = after.board().field_armies().filter(|_| marching).filter_map(|army| {
        let from = before.board().find_army(army.id)?.region;
        (from != army.region).then(|| Move { power: army.power(), from, to: army.region })
    });
    scene.moves = marches.collect();
    for file in battles.into_iter().filter(|file| is_on(file)) {
        let key = file.battle.key;
        let attack = file.battle.from.map(|from| Move { power: key.powers.attacker, from, to: key.region });
        let is_drawn =
            |attack: &Move| scene.moves.iter().any(|known| (known.power, known.to) == (attack.power, attack.to));
        let attack = attack.filter(|attack| attack.from != attack.to && !is_drawn(attack));
        scene.moves.extend(attack);
        scene.battles.extend(clash(file).filter(|clash| !scene.battles.contains(clash)));
    }
    scene
}

fn is_on(file: &BattleFile) -> bool {
    !matches!(file.fate, Fate::Cancelled(_))
}

/// A stand-off has no mark.
pub(super) fn clash(file: &BattleFile) -> Option<Clash> {
    let fought = matches!(file.fate, Fate::Decided { .. });
    (!file.is_a_stand_off()).then_some(Clash { region: file.battle.key.region, number: file.number, fought })
}

/// What the map alone is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapFormat {
    Svg,
    /// So many pixels wide, or else wide enough for every name to be read.
    Png(Option<u32>),
}

/// The map alone.
pub fn map_document(campaign: View, turn: Option<Turn>, format: MapFormat) -> Result<Document, Refusal> {
    let turn = campaign.turn(turn)?;
    let svg = cartographer(campaign)?.page(&Moment::of(campaign, turn)?.scene(campaign, &[]))?;
    let stem = format!("map-{turn}");
    Ok(match format {
        MapFormat::Png(width) => {
            let width = width.unwrap_or_else(|| map::legible_width(&svg));
            Document::plain(campaign, &stem, "png", map::png(&svg, width)?)
        }
        MapFormat::Svg => Document::plain(campaign, &stem, "svg", svg.into_bytes()),
    })
}

/// The browser's map, with as much on it as can be read when the whole world is no larger than `room`.
pub fn map_for_a_pane(campaign: View, turn: Option<Turn>, room: Size) -> Result<String, Refusal> {
    let moment = Moment::of(campaign, campaign.turn(turn)?)?;
    let cartographer = cartographer(campaign)?;
    let frame = cartographer.framer().pane(room).featuring(moment.actions(&[]).concat());
    cartographer.framed(&frame, &moment.scene(campaign, &[]))
}
