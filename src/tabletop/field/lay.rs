//! Laying a whole battlefield: attempt after attempt, until one is legal and looks like a place.

use kurbo::Rect;

use super::dice::{Dice, GRID};
use super::limits::Limits;
use super::needs::{self, Need, Spot};
use super::owned::Stock;
use super::place::Placer;
use super::table::TerrainTable;
use super::{Battlefield, Feature, Ground, Piece, Want, choose, from_edge_of, looks, of_kind, overlap};
use crate::model::{Side, Situation, Terrain};
use crate::tabletop::Profile;

/// The built-in profiles need a few. If a profile asks for what cannot be done, the nearest attempt is kept.
const ATTEMPTS: usize = 300;
/// After this many, a legal field will do even if it looks odd.
const PATIENCE: usize = 40;

/// What is wrong with an attempt, the worst first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    missing: usize,
    illegal: usize,
    odd: usize,
}

/// The pieces on the table, and those that were laid for each want.
#[derive(Clone, Default)]
pub struct Layout {
    pub pieces: Vec<Piece>,
    pub wanted: Vec<(Want, Vec<Piece>)>,
}

pub struct Layer<'a> {
    pub table: TerrainTable<'a>,
    pub limits: Limits,
    situation: Situation,
    dice: Dice,
    /// Which sides have a camp.
    camps: Vec<Side>,
    has_gap: bool,
}

pub fn battlefield(
    profile: &Profile,
    country: Terrain,
    situation: Situation,
    wants: &[Want],
    seed: u64,
) -> Battlefield {
    let wants = if situation == Situation::Sea { &[] } else { wants };
    // Rule terrain: the profile's table for this country says what suits it, and `Limits` what the rule set allows.
    let (table, needs) = needs::table_and_needs(&profile.terrain, country, situation, wants);
    let has_camp =
        |side: &Side| profile.has_a_camp_for(*side) || wants.contains(&Want { ground: Ground::Camp, side: *side });
    let camps = Side::BOTH.into_iter().filter(|side| situation != Situation::Sea && has_camp(side)).collect();
    let mut layer = Layer::new(table, Limits::of(profile), situation, wants, camps, seed);
    let layout = match situation {
        Situation::Sea => layer.sea(),
        _ => layer.best_attempt(|layer, _| layer.land(&needs, wants)),
    };
    layer.finish(layout, &[])
}

/// Whether a few attempts find room for the needed pieces alone.
pub fn has_room_for(
    profile: &Profile,
    table: TerrainTable,
    situation: Situation,
    wants: &[Want],
    needs: &[Need],
) -> bool {
    let mut layer = Layer::new(table, Limits::of(profile), situation, wants, Vec::new(), 0);
    (0..PATIENCE).any(|_| {
        let mut placer = layer.placer(Vec::new());
        needs.iter().all(|need| placer.add(need.feature, need.spot).is_some())
    })
}

impl<'a> Layer<'a> {
    pub fn new(
        table: TerrainTable<'a>,
        limits: Limits,
        situation: Situation,
        wants: &[Want],
        camps: Vec<Side>,
        seed: u64,
    ) -> Self {
        let is_wanted = |ground| wants.iter().any(|want| want.ground == ground);
        let limits = Limits { is_open: is_wanted(Ground::Open), ..limits };
        let has_gap = situation == Situation::Assault || is_wanted(Ground::Pass);
        Self { table, limits, situation, dice: Dice::new(seed), camps, has_gap }
    }

    /// What is `kept`, and others from the stock to make `total`. If that is not legal, only what is `needed` stays.
    pub fn make_up(&mut self, kept: &Layout, needed: &Layout, total: usize, stock: Stock) -> Layout {
        self.best_attempt(|layer, number| {
            let start = if number < PATIENCE { kept } else { needed };
            let pieces = layer.fill(start.pieces.clone(), total, Some(stock));
            let faults = Faults { illegal: layer.illegality(&pieces), ..Faults::default() };
            (Layout { pieces, wanted: start.wanted.clone() }, faults)
        })
    }

    fn best_attempt(&mut self, attempt: impl Fn(&mut Self, usize) -> (Layout, Faults)) -> Layout {
        let (mut best, mut least) = attempt(self, 0);
        for number in 1..ATTEMPTS {
            if least.missing + least.illegal == 0 && (least.odd == 0 || number > PATIENCE) {
                break;
            }
            let (layout, faults) = attempt(self, number);
            if faults < least {
                best = layout;
                least = faults;
            }
        }
        best
    }

    fn placer(&mut self, pieces: Vec<Piece>) -> Placer<'_> {
        Placer { limits: &self.limits, dice: &mut self.dice, pieces, has_gap: self.has_gap }
    }

    fn sea(&mut self) -> Layout {
        let mut placer = self.placer(Vec::new());
        for feature in [Feature::Coast, Feature::Island, Feature::Shoals] {
            if placer.dice.one_in(2) {
                placer.add(feature, Spot::Anywhere);
            }
        }
        Layout { pieces: placer.pieces, wanted: Vec::new() }
    }

    fn land(&mut self, needs: &[Need], wants: &[Want]) -> (Layout, Faults) {
        let mut placer = self.placer(Vec::new());
        let placed: Vec<Option<Piece>> = needs.iter().map(|need| placer.add(need.feature, need.spot)).collect();
        let pieces = placer.pieces;
        let laid_for = |want: Want| {
            let own = needs.iter().zip(&placed).filter(|(need, _)| need.wants.contains(&want));
            (want, own.filter_map(|(_, piece)| *piece).collect())
        };
        // Rule terrain: dice say how many pieces there are, and which, and where. An illegal attempt is laid again.
        let total = self.dice.between(self.table.rules.fewest.0 as usize, self.table.rules.most.0 as usize);
        let pieces = self.fill(pieces, total, None);
        let camps = self.camps.iter().filter_map(|&side| self.camp(&pieces, side));
        let outlying_camps = camps.filter(|camp| looks::is_on_a_flank(&self.limits, *camp)).count();
        let faults = Faults {
            missing: placed.iter().filter(|piece| piece.is_none()).count(),
            illegal: self.illegality(&pieces),
            odd: looks::oddities(&self.limits, &pieces, self.has_gap) + outlying_camps,
        };
        (Layout { pieces, wanted: wants.iter().copied().map(laid_for).collect() }, faults)
    }

    /// Water comes first, then the settlement, the road that leads to it and its fields, and last the rest.
    fn fill(&mut self, pieces: Vec<Piece>, total: usize, stock: Option<Stock>) -> Vec<Piece> {
        use Feature::*;
        const ORDER: [Feature; 6] = [Shore, River, Settlement, Road, Fields, Enclosures];
        let mut further = choose::further_pieces(&self.table, &features(&pieces), total, stock, &mut self.dice);
        further.sort_by_key(|feature| ORDER.iter().position(|early| early == feature).unwrap_or(ORDER.len()));
        let mut placer = self.placer(pieces);
        for feature in further {
            placer.add(feature, Spot::Anywhere);
        }
        placer.pieces
    }

    /// 0 if the rule set allows this battlefield.
    pub fn illegality(&self, pieces: &[Piece]) -> usize {
        let without_room = self.camps.iter().filter(|&&side| self.camp(pieces, side).is_none());
        self.table.faults(&features(pieces)) + self.limits.bare_quarters(pieces) + without_room.count()
    }

    /// On a side's own edge or its shore, clear of all terrain, and as near the middle as can be.
    fn camp(&self, pieces: &[Piece], side: Side) -> Option<Rect> {
        let Limits { width, frontage, front, .. } = self.limits;
        let size = self.limits.camp.unwrap_or(((2.0 * frontage).min(width / 5.0), frontage.min(front / 3.0)));
        let shores = of_kind(pieces, Feature::Shore).map(|shore| from_edge_of(side, shore.bounds));
        let back = shores.filter(|shore| shore.y1 < front).map(|shore| shore.y1).fold(0.0, f64::max);
        let middle = ((width - size.0) / 2.0 / GRID).round() * GRID;
        let offsets = (0..(middle / GRID) as i32).flat_map(|step| [step, -step]).map(|step| f64::from(step) * GRID);
        let mut places =
            offsets.map(|offset| from_edge_of(side, Rect::from_origin_size((middle + offset, back), size)));
        places.find(|camp| pieces.iter().all(|piece| overlap(piece.bounds, camp.inflate(GRID, 0.0)) == 0.0))
    }

    /// Wherever a road meets the river. A river between the armies has a ford even with no road.
    fn crossings(&mut self, layout: &Layout, earlier: &[(Ground, u32)]) -> Vec<(Ground, u32)> {
        let Some(river) = of_kind(&layout.pieces, Feature::River).next() else { return Vec::new() };
        let mut asked = layout.wanted.iter().map(|(want, _)| want.ground).chain(earlier.iter().map(|it| it.0));
        let kind = asked.find(|ground| matches!(ground, Ground::Ford | Ground::Bridge));
        match of_kind(&layout.pieces, Feature::Road).find(|road| road.meets(river)) {
            Some(road) => {
                let centre = road.bounds.center();
                let kind = kind.unwrap_or_else(|| self.dice.pick(&[Ground::Ford, Ground::Bridge]));
                vec![(kind, if river.is_lengthwise() { centre.y } else { centre.x } as u32)]
            }
            None if river.is_lengthwise() => Vec::new(),
            None => vec![(Ground::Ford, self.dice.on_grid(self.limits.width * 0.3, self.limits.width * 0.7) as u32)],
        }
    }

    /// Puts the country's typical piece first, and adds fords, bridges and camps.
    pub fn finish(&mut self, mut layout: Layout, earlier_crossings: &[(Ground, u32)]) -> Battlefield {
        if let Some(first) = layout.pieces.iter().position(|piece| self.table.is_typical(piece.feature)) {
            layout.pieces[..=first].rotate_right(1);
        }
        let crossings = self.crossings(&layout, earlier_crossings);
        let Layout { pieces, wanted } = layout;
        let place_of = |piece: &Piece| pieces.iter().position(|other| other == piece);
        let camp = |&side: &Side| {
            let camp = self.camp(&pieces, side)?;
            Some((side, [camp.x0, camp.width(), camp.height()].map(|number| number as u32)))
        };
        Battlefield {
            country: self.table.country,
            situation: self.situation,
            width: self.limits.width as u32,
            wanted: wanted.iter().map(|(want, own)| (*want, own.iter().filter_map(place_of).collect())).collect(),
            crossings,
            camps: self.camps.iter().filter_map(camp).collect(),
            pieces,
        }
    }
}

pub fn features(pieces: &[Piece]) -> Vec<Feature> {
    pieces.iter().map(|piece| piece.feature).collect()
}
