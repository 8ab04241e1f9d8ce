//! What a general sees before the battle: the two armies and the ground.

use kurbo::{Point, Rect};

use super::SoloTable;
use super::book::Aim;
use super::brief::Brief;
use super::report::Lane;

use crate::model::{Side, Situation};
use crate::tabletop::game::{Start, distance};
use crate::tabletop::{Feature, Form, Going, Plan, PlanPiece, TableGroup, TableUnit};

/// The fewest units on the table from which some can be hidden.
const FEWEST_TO_HIDE: usize = 6;

#[derive(Clone, Copy)]
pub struct Survey<'a> {
    pub table: &'a SoloTable,
    pub side: Side,
}

impl<'a> Survey<'a> {
    pub fn plan(self) -> &'a Plan {
        &self.table.game.plan
    }

    pub fn brief(self) -> &'a Brief {
        &self.table.briefs[self.side]
    }

    /// His army's worth, in per cent of the enemy's.
    pub fn odds(self) -> u32 {
        let army = |side| self.table.units(side).iter().map(TableUnit::worth).sum::<i64>();
        (100 * army(self.side) / army(self.side.other()).max(1)).min(100_000) as u32
    }

    /// A group's zone, or the stretch of edge where it arrives.
    pub fn place(self, group: &TableGroup) -> Rect {
        group.place(&self.plan().zones)
    }

    /// The middle of the enemy's troops that start on the table.
    pub fn enemy(self) -> Point {
        let groups = self.table.groups(self.side.other());
        let zones = groups.iter().filter(|group| group.entry().is_none()).map(|group| self.place(group));
        let zone = zones.reduce(|one, other| one.union(other));
        zone.map_or(Point::new(self.plan().width / 2.0, self.plan().depth / 2.0), |zone| zone.center())
    }

    pub fn has_late_troops(self, side: Side) -> bool {
        self.table.groups(side).iter().any(|group| group.entry().is_some())
    }

    /// How far a place is from his own edge, from 0 to 1.
    pub fn out(self, y: f64) -> f64 {
        let down = y / self.plan().depth;
        if self.side == Side::Defender { down } else { 1.0 - down }
    }

    pub fn lane(self, x: f64) -> Lane {
        Lane::at(x / self.plan().width)
    }

    /// The side of the plan with the more open ground, if one has. Nearer ground counts for more.
    pub fn open_side(self) -> Option<Lane> {
        let plan = self.plan();
        let hinders = |piece: &&PlanPiece| piece.going != Going::Good && piece.bounds.width < plan.width;
        let weight = |piece: &PlanPiece| {
            let [x, y] = piece.bounds.centre();
            (x - plan.width / 2.0).signum() * (1.0 - self.out(y)) * piece.bounds.rect().area()
        };
        let lean: f64 = plan.pieces.iter().filter(hinders).map(weight).sum();
        (lean.abs() > plan.frontage * plan.frontage).then_some(if lean > 0.0 { Lane::Left } else { Lane::Right })
    }

    /// The flanks that have a way forward in good going, from his own zone to the middle of the table.
    pub fn open_flanks(self) -> Vec<Lane> {
        let plan = self.plan();
        let [near, far] = [0.25, 0.5].map(|out| plan.depth * if self.side == Side::Defender { out } else { 1.0 - out });
        let is_open = |lane: &Lane| {
            let mut ways = (0..=8).map(|step| {
                let x = plan.width * (0.5 + lane.sign() * (0.2 + 0.025 * f64::from(step)));
                Rect::new(x - plan.frontage / 2.0, near, x + plan.frontage / 2.0, far).abs()
            });
            ways.any(|way| {
                plan.pieces.iter().all(|piece| piece.going == Going::Good || !piece.bounds.overlaps(way.into()))
            })
        };
        [Lane::Left, Lane::Right].into_iter().filter(is_open).collect()
    }

    /// The side edges that troops could march round to.
    pub fn dry_flanks(self) -> Vec<Lane> {
        let plan = self.plan();
        let shores = || plan.pieces.iter().filter(|piece| piece.form == Form::Edge && piece.bounds.width < plan.width);
        let is_dry = |lane: &Lane| !shores().any(|shore| self.lane(shore.bounds.centre()[0]) == *lane);
        [Lane::Left, Lane::Right].into_iter().filter(is_dry).collect()
    }

    /// Walls, siege lines or a river between the armies.
    pub fn barrier(self) -> Option<&'a PlanPiece> {
        let bars = |piece: &&PlanPiece| piece.form == Form::Line && piece.going != Going::Good;
        self.plan().pieces.iter().filter(bars).find(|piece| piece.bounds.width == self.plan().width)
    }

    /// In a relief, the besiegers may not enter the town.
    pub fn is_forbidden(self, piece: &PlanPiece) -> bool {
        let besieges = self.table.game.situation == Situation::Relief && self.side == Side::Defender;
        besieges && piece.feature == Feature::Settlement
    }

    /// Whether no unit of his may deploy here, even within its zone.
    pub fn is_barred(self, place: Rect) -> bool {
        let plan = self.plan();
        let mut pieces = plan.pieces.iter().filter(|piece| piece.going == Going::Water || self.is_forbidden(piece));
        let entries = self.table.game.mission.layout.groups_of(self.side.other()).filter_map(TableGroup::entry);
        let mut entries = entries.filter(|_| self.brief().keeps_clear);
        pieces.any(|piece| piece.bounds.overlaps(place.into()))
            || plan.camps.iter().flatten().any(|camp| camp.bounds.overlaps(place.into()))
            || entries.any(|entry| distance(entry.stretch.line, place) < self.table.pace() * 0.99)
    }

    /// Troops are hidden only in open country, by an army that is all there and deploys as the rule set says.
    pub fn can_hide(self, group: &TableGroup) -> bool {
        matches!(self.table.game.situation, Situation::Field | Situation::Revolt | Situation::Relief)
            && self.barrier().is_none()
            && self.table.groups(self.side).len() == 1
            && group.start == Start::Usual
            && group.units.len() >= FEWEST_TO_HIDE
    }

    fn areas(self) -> impl Iterator<Item = &'a PlanPiece> {
        let plan = self.plan();
        plan.pieces.iter().filter(move |piece| piece.form == Form::Area && !plan.at_sea && !self.is_forbidden(piece))
    }

    /// Whether a piece is in a zone or before it, within so many moves, and not behind the enemy or a barrier.
    fn lies_before(self, piece: &PlanPiece, zone: Rect, moves: f64) -> bool {
        let bounds = piece.bounds.rect();
        let forward = (self.enemy().y - zone.center().y).signum();
        let ahead = |y: f64| (y - zone.center().y) * forward;
        let limit = self.barrier().map_or(self.enemy().y, |barrier| barrier.bounds.centre()[1]);
        distance(bounds, zone) <= moves * self.table.pace()
            && (-zone.height() / 4.0..ahead(limit)).contains(&ahead(bounds.center().y))
    }

    /// The most central hill that a line from this zone can stand on before the enemy comes.
    pub fn hill(self, zone: Rect) -> Option<&'a PlanPiece> {
        let off_centre = |piece: &PlanPiece| (piece.bounds.centre()[0] - zone.center().x).abs();
        let hills = self.areas().filter(|piece| piece.feature.is_hill() && piece.going == Going::Good);
        let near = hills.filter(|hill| self.lies_before(hill, zone, 1.0) && self.out(hill.bounds.centre()[1]) < 0.5);
        near.filter(|hill| off_centre(hill) < zone.width() * 0.35).min_by_key(|hill| off_centre(hill) as i64)
    }

    /// The broken ground nearest the middle of the fight that light foot from this zone can reach and use.
    pub fn cover(self, zone: Rect, aim: Aim, goal: Option<Rect>) -> Option<&'a PlanPiece> {
        let pace = self.table.pace();
        let (moves, reach) = if aim == Aim::Attack { (3.0, 0.36..0.65) } else { (1.5, 0.0..0.5) };
        let middle = goal.map_or(zone.center().midpoint(self.enemy()), |goal| goal.center());
        let from_the_fight = |piece: &PlanPiece| distance(piece.bounds.rect(), Rect::from_points(middle, middle));
        let is_useful = |piece: &&PlanPiece| {
            self.lies_before(piece, zone, moves)
                && reach.contains(&self.out(piece.bounds.centre()[1]))
                && from_the_fight(piece) <= if goal.is_some() { 2.0 * pace } else { self.plan().width * 0.4 }
        };
        let broken = self.areas().filter(|piece| piece.going != Going::Good);
        broken.filter(is_useful).min_by_key(|piece| from_the_fight(piece) as i64)
    }

    /// The farthest forward piece in his own half that troops could hide in or behind.
    pub fn hiding_place(self) -> Option<&'a PlanPiece> {
        use Feature::*;
        let out = |piece: &PlanPiece| self.out(piece.bounds.centre()[1]);
        let hides = |piece: &&PlanPiece| {
            let room_behind = out(piece) * self.plan().depth - piece.bounds.depth / 2.0;
            matches!(
                piece.feature,
                Wood | GentleHill | DifficultHill | Settlement | Enclosures | Scrub | Dunes | Oasis | Gully
            ) && (0.2..0.5).contains(&out(piece))
                && room_behind >= self.plan().frontage
                && self.lane(piece.bounds.centre()[0]) != Lane::Centre
        };
        self.areas().filter(hides).max_by(|one, other| out(one).total_cmp(&out(other)))
    }
}

/// "the wood (B)".
pub fn named(piece: &PlanPiece) -> String {
    format!("the {} ({})", piece.name.to_lowercase(), piece.letter)
}
