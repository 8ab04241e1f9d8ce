//! The words about the map: its cartouche, with the scale, and its legend.

use std::collections::BTreeSet;

use serde::Serialize;

use super::lettering::{Block, Hand, Text};
use super::marks::{Mark, Sign};
use super::page::Page;
use super::path::Panel;
use super::plate::Plate;
use crate::atlas::{Point, Rect};
use crate::model::{PowerId, Setup};

const WIDEST_TITLE: f64 = 400.0;
const ROW: f64 = 28.0;

#[derive(Serialize)]
pub struct Cartouche {
    panel: Panel,
    title: Vec<Text>,
    /// The middle of the rule under the title.
    rule: Point,
    scale: Option<ScaleBar>,
    #[serde(skip)]
    rect: Rect,
}

#[derive(Serialize)]
struct ScaleBar {
    bar: Panel,
    words: Vec<Text>,
}

impl Cartouche {
    /// With room for the longest of the subtitles.
    pub fn of<'a>(page: &mut Page, title: &str, subtitles: impl Iterator<Item = &'a str>) -> Self {
        let settings: Vec<Block> = Block::settings(title, Hand::Capitals, 25.0).collect();
        let short = settings.iter().find(|block| block.extent().0 <= WIDEST_TITLE).or(settings.last());
        let title = short.map(|block| block.clone().fitted(WIDEST_TITLE));
        let Point(width, height) = title.as_ref().map(Block::extent).unwrap_or_default();
        let subtitles = subtitles.filter(|words| !words.is_empty()).map(|words| subtitle(words).extent().0);
        let subtitles = subtitles.reduce(f64::max);
        let real = page.main().atlas.kilometres.is_some();
        let below = if subtitles.is_some() { 26.0 } else { 0.0 } + if real { 22.0 } else { 0.0 };
        let size = Point(width.max(subtitles.unwrap_or_default()).max(190.0) + 56.0, height + 52.0 + below);
        let rect = page.panel(size.rounded(), None);
        let middle = |down: f64| Point(rect.centre().0, rect.min.1 + down).rounded();
        Self {
            panel: rect.into(),
            title: title.iter().flat_map(|block| block.at(middle(22.0 + height / 2.0))).collect(),
            rule: middle(height + 32.0),
            scale: ScaleBar::of(page.main(), middle(size.1 - 24.0)),
            rect,
        }
    }

    pub fn subtitle(&self, words: &str) -> Option<Text> {
        subtitle(words).at(Point(self.rect.centre().0, self.rule.1 + 17.0)).next().filter(|_| !words.is_empty())
    }
}

fn subtitle(words: &str) -> Block {
    Block::line(words, Hand::Italic, 19.0).fitted(WIDEST_TITLE)
}

impl ScaleBar {
    fn of(plate: &Plate, centre: Point) -> Option<Self> {
        let kilometre = plate.atlas.frame.size().0 * plate.scale / plate.atlas.kilometres?.max(0.1);
        let round = (-2..5).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let kilometres = round.take_while(|length| length * kilometre <= 140.0).last()?;
        let words = Block::line(&format!("{kilometres} km"), Hand::Italic, 13.0);
        let whole = Rect::centred(centre, Point(kilometres * kilometre + 8.0 + words.extent().0, 4.0));
        let bar = Rect::at(whole.min, Point(kilometres * kilometre, 4.0));
        Some(Self { bar: bar.into(), words: words.at(Point(whole.max.0 - words.extent().0 / 2.0, centre.1)).collect() })
    }
}

#[derive(Default, Serialize)]
pub struct Legend {
    pub marks: Vec<Mark>,
    powers: Vec<Text>,
    notes: Vec<Text>,
    /// Where it ends, down the page.
    #[serde(skip)]
    pub foot: f64,
}

impl Legend {
    /// The powers in columns, and then the signs in a run.
    pub fn of(setup: &Setup, page: &Page, powers: &BTreeSet<PowerId>, signs: &BTreeSet<Sign>) -> Self {
        let space = page.spare(330.0);
        let (left, right) = (space.min.0 + 6.0, space.max.0 - 6.0);
        let mut legend = Self { foot: space.min.1 - 4.0, ..Self::default() };
        let name = |power: PowerId| Block::line(&setup.powers[power].name, Hand::Upright, 15.0).fitted(210.0);
        let column = powers.iter().map(|&power| name(power).extent().0).fold(60.0, f64::max) + 48.0;
        let columns = (((right - left) / column) as usize).max(1);
        let rows = powers.len().div_ceil(columns);
        for (at, &power) in powers.iter().enumerate() {
            let start = Point(left + (at / rows) as f64 * column, legend.foot + ((at % rows) as f64 + 0.5) * ROW);
            legend.marks.push(Sign::Shield.of(Some(power)).at(start + Point(10.0, 0.0)));
            legend.powers.extend(name(power).at(start + Point(27.0 + name(power).extent().0 / 2.0, 0.0)));
        }
        legend.foot += rows as f64 * ROW;

        let credit = page.main().atlas.kilometres.map(|_| (None, "Coasts and rivers from Natural Earth"));
        let mut along = right;
        for (sign, meaning) in signs.iter().filter_map(|&sign| Some((Some(sign), sign.meaning()?))).chain(credit) {
            let words = Block::line(meaning, Hand::Italic, if sign.is_some() { 14.5 } else { 12.0 });
            let (before, width) = (sign.map_or(0.0, |sign| sign.size().0), words.extent().0);
            if along + before + 7.0 + width > right {
                (along, legend.foot) = (left, legend.foot + 36.0);
            }
            let start = Point(if sign.is_some() { along } else { right - width - 7.0 }, legend.foot - 15.0);
            legend.marks.extend(sign.map(|sign| sign.of(None).at(start + Point(before / 2.0, 0.0))));
            legend.notes.extend(words.at(start + Point(before + 7.0 + width / 2.0, 0.0)));
            along += before + width + 30.0;
        }
        legend
    }
}
