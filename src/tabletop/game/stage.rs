//! From a mission's per cents to places on one table.

use kurbo::{Point, Rect};

use crate::model::Side;
use crate::tabletop::mission::{Area, Edge, Mission, Span};
use crate::tabletop::{Form, Going, Ground, Landmark, Plan};

/// A plan as one mission sees it.
pub struct Stage<'a> {
    pub plan: &'a Plan,
    pub mission: &'a Mission,
    pub us: Side,
    /// A turn's move by close-order foot.
    pub pace: f64,
    /// The table, less any shore.
    land: Rect,
    flank_is_right: bool,
}

/// Part of an edge of the land.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// It has no breadth.
    pub line: Rect,
    /// "the left edge, 200 to 400 mm from the top".
    pub words: String,
}

impl<'a> Stage<'a> {
    pub fn new(plan: &'a Plan, mission: &'a Mission, us: Side, pace: f64) -> Self {
        let table = Rect::new(0.0, 0.0, plan.width, plan.depth);
        let shores = plan.pieces.iter().filter(|piece| piece.form == Form::Edge);
        let land = shores.fold(table, |land, shore| clear_of(land, shore.bounds.rect()));
        let hindrances = plan.pieces.iter().filter(|piece| piece.going != Going::Good).map(|piece| piece.bounds.rect());
        let lean: f64 = hindrances.map(|piece| (piece.center().x - plan.width / 2.0) * piece.area()).sum();
        let flank_is_right = if land.width() < plan.width { land.x0 > 0.0 } else { lean <= 0.0 };
        Self { plan, mission, us, pace, land, flank_is_right }
    }

    /// How near an objective a unit must be to hold it.
    pub fn reach(&self) -> f64 {
        let reach = self.pace.min(1.5 * self.plan.frontage).min(self.plan.depth / 10.0);
        if self.plan.is_a_grid { self.plan.frontage } else { self.plan.measure.rounded(reach).max(0.5) }
    }

    pub fn landmark(&self, ground: Ground) -> Option<&'a Landmark> {
        let side = if self.mission.our_ground.contains(&ground) { self.us } else { self.us.other() };
        self.plan.landmark(ground, side)
    }

    /// How many units it has room for.
    pub fn room(&self, zone: Rect) -> usize {
        let fits = |length: f64, each: f64| (length / each + 1e-6) as usize;
        fits(zone.width(), self.plan.frontage) * fits(zone.height(), self.plan.rank())
    }

    /// The zone for so many units of a side.
    pub fn zone(&self, area: Area, side: Side, units: usize) -> Rect {
        let base = match area.at.and_then(|ground| self.landmark(ground)) {
            Some(landmark) => self.around(landmark.bounds.rect(), side, units),
            None => self.plan.zones[side].bounds.rect(),
        };
        let zone = self.with_spans(base, area);
        let has_the_exit =
            self.mission.exit.is_some_and(|exit| exit.side.side(self.us) == side && exit.edge == Edge::Ours);
        if has_the_exit { self.widened(zone, units) } else { zone }
    }

    /// To hold them all if the land allows, since any that followed on from their own edge would start at their exit.
    fn widened(&self, zone: Rect, units: usize) -> Rect {
        let most = (self.land.width() / self.plan.frontage) as u32;
        let mut wider =
            (0..=most).map(|files| zone.inflate(f64::from(files) * self.plan.frontage, 0.0).intersect(self.land));
        wider.find(|&wider| self.room(wider) >= units).unwrap_or(Rect { x0: self.land.x0, x1: self.land.x1, ..zone })
    }

    /// The middle of its ground; or of a town, the middle of the side that faces the field.
    pub fn point(&self, area: Area) -> Point {
        let ground = area.at.and_then(|ground| self.landmark(ground)).map_or(self.land, |it| it.bounds.rect());
        let Point { x, y } = self.with_spans(ground, area).center();
        let y = if area.at == Some(Ground::Town) { self.land.center().y.clamp(ground.y0, ground.y1) } else { y };
        let measured = Point::new(self.plan.measure.rounded(x), self.plan.measure.rounded(y));
        self.plan.middle_of_box(Point::new(x, y)).unwrap_or(measured)
    }

    pub fn stretch(&self, edge: Edge, along: Span) -> Stretch {
        let land = self.land;
        let has_shore_beside = land.width() < self.plan.width;
        let at_the_side = |right: bool| {
            let (y0, y1) = self.up(along);
            let x = if right { land.x1 } else { land.x0 };
            let edge = self.edge_name(x, self.plan.width, if right { "right" } else { "left" });
            self.described(Rect::new(x, y0, x, y1), &edge, format!("{} from the top", self.range(y0, y1)))
        };
        let behind = |side: Side| {
            let (x0, x1) = self.across(along);
            let (y, name) = if side == Side::Defender { (land.y0, "top") } else { (land.y1, "bottom") };
            let edge = self.edge_name(y, self.plan.depth, name);
            self.described(Rect::new(x0, y, x1, y), &edge, format!("{} from the left", self.range(x0, x1)))
        };
        match edge {
            Edge::Flank => at_the_side(self.flank_is_right),
            Edge::Shore if has_shore_beside => at_the_side(!self.flank_is_right),
            Edge::Ours | Edge::Shore => behind(self.us),
            Edge::Theirs => behind(self.us.other()),
        }
    }

    fn described(&self, line: Rect, edge: &str, measured: String) -> Stretch {
        let place = self.plan.boxes_along(line).map_or(measured, |boxes| format!("at {boxes}"));
        Stretch { line, words: format!("{edge}, {place}") }
    }

    fn edge_name(&self, at: f64, whole: f64, name: &str) -> String {
        let is_the_tables = self.plan.measure.rounded(at.min(whole - at)) == 0.0;
        if is_the_tables { format!("the {name} edge") } else { "the shore".to_owned() }
    }

    fn range(&self, from: f64, to: f64) -> String {
        format!("{} to {}", self.plan.measure.rounded(from), self.plan.measure.words(to))
    }

    /// The ground, grown to hold the units two deep, and kept within the side's own half.
    fn around(&self, ground: Rect, side: Side, units: usize) -> Rect {
        let middle = self.plan.depth / 2.0;
        let middle = self.plan.grid_line(middle).unwrap_or(middle);
        let half =
            if side == Side::Defender { Rect { y1: middle, ..self.land } } else { Rect { y0: middle, ..self.land } };
        let frontage = self.plan.frontage;
        let files = (units.div_ceil(2) as f64).min(half.width() * 0.6 / frontage).floor().max(2.0);
        let ranks = (units as f64 / files).ceil().max(2.0);
        let fitted = |centre: f64, length: f64, least: f64, most: f64| {
            let length = self.snapped(length + self.plan.depth / 60.0).min(most - least);
            let start = self.snapped(centre - length / 2.0).min(most - length).max(least);
            (start, start + length)
        };
        let (x0, x1) = fitted(ground.center().x, ground.width().max(files * frontage), half.x0, half.x1);
        let (y0, y1) = fitted(ground.center().y, ground.height().max(ranks * self.plan.rank()), half.y0, half.y1);
        Rect { x0, y0, x1, y1 }
    }

    fn with_spans(&self, base: Rect, area: Area) -> Rect {
        let (x0, x1) = area.across.map_or((base.x0, base.x1), |span| self.across(span));
        let (y0, y1) = area.up.map_or((base.y0, base.y1), |span| self.up(span));
        Rect { x0, y0, x1, y1 }
    }

    fn across(&self, span: Span) -> (f64, f64) {
        self.between(span, self.land.x0, self.land.x1, self.flank_is_right)
    }

    fn up(&self, span: Span) -> (f64, f64) {
        self.between(span, self.land.y0, self.land.y1, self.us == Side::Defender)
    }

    fn between(&self, span: Span, least: f64, most: f64, is_forward: bool) -> (f64, f64) {
        let at = |per_cent: u32| match per_cent {
            0 => least,
            100.. => most,
            _ => self.snapped(least + (most - least) * f64::from(per_cent) / 100.0).clamp(least, most),
        };
        let (from, to) =
            if is_forward { (at(span.least), at(span.most)) } else { (at(100 - span.most), at(100 - span.least)) };
        match self.plan.is_a_grid && from == to {
            true if 2.0 * from > least + most => (from - self.plan.frontage, to),
            true => (from, to + self.plan.frontage),
            false => (from, to),
        }
    }

    /// To a round 10 mm, centimetre or inch, or to whole boxes.
    fn snapped(&self, length: f64) -> f64 {
        self.plan.grid_line(length).unwrap_or(2.0 * self.plan.measure.rounded(length / 2.0))
    }
}

/// The largest part of `zone` that lies to one side of `obstacle`.
pub fn clear_of(zone: Rect, obstacle: Rect) -> Rect {
    if zone.intersect(obstacle).is_zero_area() {
        return zone;
    }
    let parts = [
        Rect { x1: obstacle.x0.max(zone.x0), ..zone },
        Rect { x0: obstacle.x1.min(zone.x1), ..zone },
        Rect { y1: obstacle.y0.max(zone.y0), ..zone },
        Rect { y0: obstacle.y1.min(zone.y1), ..zone },
    ];
    parts.into_iter().max_by(|one, other| one.area().total_cmp(&other.area())).unwrap_or(zone)
}

/// Between their nearest points.
pub fn distance(one: Rect, other: Rect) -> f64 {
    let across = (one.x0 - other.x1).max(other.x0 - one.x1).max(0.0);
    let down = (one.y0 - other.y1).max(other.y0 - one.y1).max(0.0);
    across.hypot(down)
}
