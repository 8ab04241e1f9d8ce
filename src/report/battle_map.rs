//! The map of one battle: its region and its neighbours as the turn opened, and the marches that led there.

use kurbo::Size;

use super::map::{Armies, Frame, Move, Scene};
use super::moment;
use crate::campaign::{BattleFile, View};
use crate::model::{Battle, Board, Refusal, RegionId, Side};

/// In pixels: a corner of a sheet, and the column of a blog.
pub const ON_A_SHEET: Size = Size::new(360.0, 230.0);
const IN_A_REPORT: Size = Size::new(640.0, 430.0);

pub fn for_a_sheet(campaign: View, file: &BattleFile) -> Result<String, Refusal> {
    draw(campaign, file, ON_A_SHEET, |frame| frame.plain().without_legend())
}

pub fn for_a_report(campaign: View, file: &BattleFile) -> Result<String, Refusal> {
    draw(campaign, file, IN_A_REPORT, |frame| frame)
}

fn draw(campaign: View, file: &BattleFile, room: Size, finish: fn(Frame) -> Frame) -> Result<String, Refusal> {
    let key = file.battle.key;
    let before = campaign.before(key.turn)?;
    let moves = marches(campaign, &file.battle, before.board());
    let regions: Vec<RegionId> = [key.region].into_iter().chain(moves.iter().map(|march| march.from)).collect();
    let scene = Scene {
        id: "march".to_owned(),
        title: format!("The march to {}", campaign.setup().region(key.region)),
        moves,
        battles: Vec::from_iter(moment::clash(file)),
        armies: Armies::Hidden,
        ..Scene::of(before.board())
    };
    let cartographer = moment::cartographer(campaign)?;
    cartographer.framed(&finish(cartographer.framer().about(&regions, room)), &scene)
}

/// The attacker's last stage first, and then each army's way from where it began the turn.
fn marches(campaign: View, battle: &Battle, before: &Board) -> Vec<Move> {
    let key = battle.key;
    let mut moves = Vec::from_iter(battle.from.map(|from| Move { power: key.powers.attacker, from, to: key.region }));
    for side in Side::BOTH.into_iter().filter(|_| campaign.module().about.armies_march) {
        let to = battle.from.filter(|_| side == Side::Attacker).unwrap_or(key.region);
        let armies = battle.forces[side].contingents.iter().filter_map(|contingent| before.find_army(contingent.army));
        let away = armies.filter(|army| army.region != key.region);
        moves.extend(away.map(|army| Move { power: key.powers[side], from: army.region, to }));
    }
    moves.retain(|march| march.from != march.to);
    moves
}
