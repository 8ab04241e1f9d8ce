//! How large the plan can be printed, and whether the story needs the back of the leaf. Lengths are in millimetres.
//!
//! The figures are for 10-point Times, as `sheet-style.html` sets it, on the part of the page that A4 and Letter share.

use kurbo::Size;
use serde::Serialize;

use super::Sheet;
use crate::model::Side;
use crate::report::{battle_map, plan};
use crate::tabletop::TableEnding;

const PAGE_WIDTH: f64 = 192.0;
const PAGE_HEIGHT: f64 = 258.0;
const LETTER: f64 = 1.56;
const LINE: f64 = 3.95;
const PARAGRAPH_GAP: f64 = 0.45;
/// A line of an army has boxes in it.
const ARMY_LINE: f64 = 4.45;
const ARMY_LETTER: f64 = 1.48;
const SLIP_LINE: f64 = 5.0;
const HEADER: f64 = 10.5;
const HEADING: f64 = 6.0;
const GUTTER: f64 = 4.0;
/// The least room for text beside the plan.
const NARROWEST_COLUMN: f64 = 52.0;
const SMALLEST_PLAN: u32 = 72;
/// The story and the stakes stay on the front if that leaves a plan this wide.
const ROOMY_PLAN: u32 = 100;
/// The map of the march, at which size its least lettering is 7 points.
const MARCH_WIDTH: f64 = 82.0;
const MARCH_HEIGHT: f64 = MARCH_WIDTH * battle_map::ON_A_SHEET.height / battle_map::ON_A_SHEET.width + 1.0;

#[derive(Default, Serialize)]
pub struct Fit {
    pub(super) plan_width: u32,
    has_back: bool,
    /// Whether there is room on paper for the map of the march, which is never the cause of a second side.
    prints_march: bool,
    /// About how many lines it fills.
    depth: u32,
}

impl Fit {
    pub(super) fn of(sheet: &Sheet) -> Self {
        let story = std::iter::once(sheet.story.join(" ")).chain([sheet.advice.join(" ")]);
        let stakes = sheet.stakes.iter().map(|stake| format!("{}. {}", stake.heading, stake.effects.join(" ")));
        let lengths = story.chain(stakes).map(|text| text.len());
        let back = HEADING + lengths.clone().map(|letters| paragraph(letters, PAGE_WIDTH)).sum::<f64>();
        let back_with_march = HEADING + round_a_picture(lengths, Size::new(MARCH_WIDTH, MARCH_HEIGHT));
        let fixed = above_and_below_the_plan(sheet);
        let widest = |room: f64| {
            let widths = (SMALLEST_PLAN..=PAGE_WIDTH as u32).rev().step_by(2);
            widths.into_iter().find(|&width| plan_and_its_text(sheet, width.into()) <= room)
        };
        let all_in_front = widest(PAGE_HEIGHT - fixed - back).filter(|&width| width >= ROOMY_PLAN);
        let all_in_front = all_in_front.filter(|_| sheet.briefing.is_empty());
        let with_march = all_in_front.and_then(|_| widest(PAGE_HEIGHT - fixed - back_with_march));
        let plan_width = with_march.or(all_in_front).or_else(|| widest(PAGE_HEIGHT - fixed)).unwrap_or(SMALLEST_PLAN);
        let tables: usize = sheet.briefing.iter().map(|table| 2 + table.rows.len()).sum();
        let lines = (fixed + back + plan_and_its_text(sheet, SMALLEST_PLAN.into())) / LINE;
        let has_back = all_in_front.is_none();
        Self {
            plan_width,
            has_back,
            prints_march: has_back || with_march.is_some(),
            depth: lines as u32 + tables as u32 / 2,
        }
    }
}

fn paragraph(letters: usize, width: f64) -> f64 {
    if letters == 0 { 0.0 } else { lines(letters, width) * LINE + PARAGRAPH_GAP }
}

/// A line loses about half a word at its end.
fn lines(letters: usize, width: f64) -> f64 {
    (letters as f64 / (width / LETTER - 3.0)).ceil()
}

fn plan_and_its_text(sheet: &Sheet, width: f64) -> f64 {
    let game = &sheet.game;
    let mission = &game.mission;
    let height = plan::printed_height(&game.plan, width) + 1.0;
    let pieces = game.plan.pieces.iter().map(|it| it.name.len() + it.going_words.len() + it.measurements.len() + 9);
    let notes = game.scale.iter().chain(&game.stand_ins).chain(&game.missing).map(String::len).sum();
    let labelled = |texts: &[String]| if texts.is_empty() { 0 } else { texts.join(" ").len() + 14 };
    let paragraphs = std::iter::once(sheet.setting.len() * 8 / 7)
        .chain(pieces)
        .chain(mission.markers.iter().map(String::len))
        .chain([labelled(&mission.deployment), labelled(&mission.arrivals)])
        .chain(game.scenario.iter().map(|rule| rule.len() + 8))
        .chain([notes]);
    round_a_picture(paragraphs, Size::new(width, height))
}

/// The depth of a picture with paragraphs of these lengths beside it, and then beneath it.
fn round_a_picture(paragraphs: impl Iterator<Item = usize>, Size { width, height }: Size) -> f64 {
    let column = PAGE_WIDTH - width - GUTTER;
    let start = if column < NARROWEST_COLUMN { height } else { 0.0 };
    let end = paragraphs
        .fold(start, |used, letters| used + paragraph(letters, if used < height { column } else { PAGE_WIDTH }));
    end.max(height)
}

fn above_and_below_the_plan(sheet: &Sheet) -> f64 {
    let card = &sheet.card;
    let mission = &sheet.game.mission;
    let half = (PAGE_WIDTH - GUTTER) / 2.0;
    let opening = card.why.len() + card.mission.len() + card.mission_why.len() + 6;
    let prose = [opening, sheet.standing.as_ref().map_or(0, |text| text.len() * 8 / 7), mission.terms.join(" ").len()];
    let widest = |length: fn(&TableEnding) -> usize| mission.endings.iter().map(length).max().unwrap_or(0);
    let row = widest(|it| it.name.len()) * 8 / 7 + widest(|it| it.condition.len()) + widest(|it| it.result.len()) + 22;
    let endings = mission.endings.len() as f64 * (lines(row, PAGE_WIDTH).min(1.5) * LINE + 0.3);
    let armies = sheet.hosts.iter().map(|host| host.depth((half / ARMY_LETTER) as usize)).max().unwrap_or(0);
    let asked = |side| {
        sheet
            .slip
            .iter()
            .filter(|line| line.inquiry.side == side)
            .map(|it| lines(it.inquiry.prompt.len() + 8, half))
            .sum::<f64>()
    };
    let questions = Side::BOTH.map(asked).into_iter().fold(0.0, f64::max);
    let slip = if sheet.stakes.is_empty() {
        0.0
    } else {
        (questions + 1.5 + f64::from(mission.endings.is_empty())) * SLIP_LINE
    };
    let prose: f64 = prose.into_iter().map(|letters| paragraph(letters, PAGE_WIDTH)).sum();
    HEADER + 2.0 * HEADING + prose + endings + armies as f64 * ARMY_LINE + slip
}
