//! A battle's solo opponent, its game with the companion, and the slip that a finished game fills in.

use super::{Mark, SlipForm};
use crate::campaign::store::SoloRecord;
use crate::campaign::{Asks, BattleFile, Fate, GeneralsFate, Slip, View};
use crate::engine::fingerprint;
use crate::model::{Battle, Outcome, Refusal, Score, Side, Sides, Toll, name};
use crate::tabletop::companion::{GameResult, Page, SoloGame, TurnForm};
use crate::tabletop::{General, Playbook, Solo, Stakes, TableArmy};

/// A general whose chance of winning is below this per cent thinks first of his army, if it outlasts the battle.
const FORLORN: u32 = 25;

pub struct SoloBattle {
    pub number: u32,
    pub solo: Solo,
    /// Not begun, unless one has been played on this very table.
    pub game: SoloGame,
    /// Whether one was begun with another mission, other armies or another field.
    pub is_displaced: bool,
    pub(in crate::campaign) table: String,
}

impl SoloBattle {
    pub const DISPLACED: &str = "A game was begun when this battle had another mission, field or army. \
        It is kept, and comes back if they do.";

    /// None until it is begun.
    pub fn page(&self) -> Option<Page> {
        self.game.is_begun().then(|| self.solo.companion(&self.game).page())
    }

    /// The places of the questions that are worth asking, once a page's form has its ticks.
    pub fn worth_asking(&self, form: &TurnForm, stop: bool) -> Vec<usize> {
        self.solo.companion(&self.game).worth_asking(form, stop)
    }

    /// It changes with every step.
    pub fn seal(&self) -> String {
        format!("{:032x}", fingerprint(&format!("{}{:?}", self.table, self.game)))
    }
}

impl View<'_> {
    pub fn solo(&self, file: &BattleFile) -> Result<Solo, Refusal> {
        let mut table = self.staged(file, |meeting| meeting.solo_table())?;
        table.numbering = Sides::from_fn(|side| self.numbering(&file.battle, side, &table.game.armies[side]));
        let odds = self.card(file)?.odds;
        let general = |side| {
            let stakes = match side {
                Side::Defender if file.is_cornered => Stakes::CanDraw,
                _ if self.module().about.armies_march && (odds.of_winning(side) as u32) < FORLORN => {
                    Stakes::PreserveArmy
                }
                Side::Attacker => Stakes::MustWin,
                Side::Defender => Stakes::CanDraw,
            };
            self.general(&file.battle, side, stakes)
        };
        let setup = self.setup();
        Ok(Solo { table, book: Playbook::of(setup)?, generals: Sides::from_fn(general), ruses: setup.solo.ruses })
    }

    fn general(&self, battle: &Battle, side: Side, stakes: Stakes) -> General {
        let setup = self.setup();
        let seed = fingerprint(&format!("solo|{}|{}|{side:?}", self.seating().seed, battle.key.spelt(setup))) as u64;
        let general = General::of(setup.powers[battle.key.powers[side]].temperament, stakes, seed);
        battle.forces[side].commander.iter().fold(general, |general, commander| general.with_commander(commander))
    }

    /// The side that is named, or `both`; or else the one that nobody plays; or else the defender.
    pub fn solo_sides(&self, battle: &Battle, typed: Option<&str>) -> Result<Sides<bool>, Refusal> {
        let key = battle.key;
        let named =
            typed.map(|typed| self.setup().find_power(typed, "a side in this battle", key.powers.iter().copied()));
        let side = match named {
            Some(Err(_)) if typed.is_some_and(|typed| name::fold(typed) == "both") => {
                return Ok(Sides::from_fn(|_| true));
            }
            Some(power) => key.side_of(power?).unwrap_or(Side::Defender),
            None if self.is_played(key.powers.defender) && !self.is_played(key.powers.attacker) => Side::Attacker,
            None => Side::Defender,
        };
        Ok(Sides::from_fn(|it| it == side))
    }

    pub fn solo_battle(&self, file: &BattleFile) -> Result<SoloBattle, Refusal> {
        let solo = self.solo(file)?;
        let table = format!("{:032x}", fingerprint(&solo.table.signature()));
        let kept: Option<SoloRecord> = self.campaign.journal.solo_game(file.number, Some(&table))?;
        let game = kept.map(|kept| kept.game).unwrap_or_default();
        let is_displaced = !game.is_begun() && self.has_solo_game(file.number)?;
        Ok(SoloBattle { number: file.number, solo, game, is_displaced, table })
    }

    fn last_solo_record(&self, battle: u32) -> Result<Option<SoloRecord>, Refusal> {
        Ok(self.campaign.journal.solo_game(battle, None)?)
    }

    /// Whether the companion has begun this battle.
    pub fn has_solo_game(&self, battle: u32) -> Result<bool, Refusal> {
        Ok(self.last_solo_record(battle)?.is_some_and(|kept| kept.game.is_begun()))
    }

    /// A few sentences, if the battle was played to its end with the companion.
    pub fn solo_record(&self, battle: u32) -> Result<Option<String>, Refusal> {
        Ok(self.last_solo_record(battle)?.map(|kept| kept.record.join(" ")).filter(|record| !record.is_empty()))
    }

    /// An open battle's slip, if the companion has finished its game and no slip has been entered since.
    pub fn solo_slip(&self, file: &BattleFile) -> Result<Option<Slip>, Refusal> {
        let Some(kept) = self.last_solo_record(file.number)?.filter(|it| !it.record.is_empty()) else {
            return Ok(None);
        };
        if file.fate != Fate::Open || self.campaign.journal.slips::<Slip>(Some(file.number))?.len() > kept.slips {
            return Ok(None);
        }
        let SoloBattle { solo, game, .. } = self.solo_battle(file)?;
        let Some(result) = solo.companion(&game).result() else { return Ok(None) };
        let Slip { note, photos, report: earlier, .. } = self.recorded_slip(file)?.unwrap_or_default();
        let mut slip = Slip { note, photos, ending: result.finish.ending.clone(), ..Slip::default() };
        let form = self.slip_form(file)?;
        let armies = &solo.table.game.armies;
        for side in Side::BOTH {
            fill_in_losses(&form, &mut slip, side, &armies[side], &result.lost[side]);
            if let Some(mishap) = earlier.fates[side] {
                GeneralsFate::Known(mishap).write(&mut slip, side);
            }
        }
        slip.report.distinguished = earlier.distinguished;
        let judged = self.form(&file.battle).proposal(self.setup(), &file.battle, &slip.report);
        let outcome = judged.filter(|_| result.is_fought_out).unwrap_or(result.finish.outcome);
        slip.report.outcome = Some(outcome);
        let mut scored = slip.clone();
        scored.report.score = Some(score(&result, armies, outcome));
        // A score is in units on the table, which some campaigns would take for their own.
        let is_understood = form.check(&scored).is_ok() && form.queries(&scored) == form.queries(&slip);
        Ok(Some(if is_understood { scored } else { slip }))
    }
}

fn fill_in_losses(form: &SlipForm, slip: &mut Slip, side: Side, army: &TableArmy, lost: &[u32]) {
    form.tick_on_the_table(slip, side, army, lost.iter().map(|&number| number as usize - 1).collect());
    let lines = form.lines(&Slip::default());
    let lines = || lines.iter().filter(|line| line.inquiry.side == side);
    if !lines().any(|line| line.on_the_table) {
        slip.table_ticks[side] = None;
    }
    for line in lines().filter(|line| line.inquiry.about == Asks::General) {
        form.fill(slip, line, Some(Mark::Fell(army.losses(lost).general)));
    }
}

fn score(result: &GameResult, armies: &Sides<TableArmy>, outcome: Outcome) -> Score {
    let toll = |side: Side| Toll {
        elements: result.lost[side].len() as u16,
        general: armies[side].losses(&result.lost[side]).general,
        camp: result.camp_sacked[side],
    };
    let first = outcome.winner().unwrap_or(Side::Attacker);
    Score(toll(first.other()), toll(first))
}
