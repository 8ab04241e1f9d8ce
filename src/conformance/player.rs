//! A person who types legal answers and results at random.

use std::collections::HashSet;

use crate::campaign::{Asks, BattleFile, Campaign, ResultEntry, Verdict};
use crate::engine::{Kind, Stream};
use crate::model::{Side, name};

pub struct Player {
    dice: Stream,
}

#[derive(Clone, Debug)]
pub enum Move {
    Answer(String),
    Result(u32, Box<ResultEntry>),
}

impl Move {
    pub fn make(&self, campaign: &mut Campaign) {
        let made = match self {
            Self::Answer(typed) => campaign.answer(Some(typed)),
            Self::Result(number, entry) => campaign.record(Some(*number), entry).map(drop),
        };
        made.unwrap_or_else(|refusal| panic!("{self:?} was offered and then refused: {refusal}"));
    }

    /// Makes it, unless its battle has been cancelled meanwhile.
    pub fn try_make(&self, campaign: &mut Campaign) -> bool {
        let stands = !matches!(self, Self::Result(number, _) if campaign.referee().undecided(Some(*number)).is_err());
        stands.then(|| self.make(campaign)).is_some()
    }
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self { dice: Stream::numbered(seed, 1) }
    }

    /// None once the campaign is over.
    pub fn next_move(&mut self, campaign: &Campaign) -> Option<Move> {
        if let Some(question) = campaign.referee().question() {
            assert!(!question.prompt.is_empty(), "{question:?}");
            return Some(Move::Answer(self.answer(&question.kind)));
        }
        let open = campaign.referee().open_battles().expect("the battles are read");
        assert_eq!(open.is_empty(), campaign.referee().is_over(), "a campaign waits for something until it is over");
        open.get(self.dice.lot(open.len().max(1))).map(|file| self.result(campaign, file))
    }

    fn answer(&mut self, kind: &Kind) -> String {
        match kind {
            Kind::OneOf { options, .. } => {
                let names: HashSet<String> = options.iter().map(|option| name::fold(&option.name)).collect();
                assert_eq!(names.len(), options.len(), "two options share a name: {options:?}");
                options[self.dice.lot(options.len())].name.clone()
            }
            Kind::SomeOf { options, count, .. } => {
                let wanted = count.start() + self.dice.lot(count.end() - count.start() + 1);
                self.numbers(options.len(), wanted)
            }
            Kind::Number { range, .. } => {
                (range.start() + self.dice.lot((range.end() - range.start() + 1) as usize) as i64).to_string()
            }
            Kind::Dice(dice) => dice[0].faces.show(self.dice.face(dice[0].faces)),
        }
    }

    /// So many different numbers from a list, as they are typed.
    fn numbers(&mut self, size: usize, wanted: usize) -> String {
        let mut left: Vec<usize> = (1..=size).collect();
        (0..wanted).map(|_| format!("#{} ", left.swap_remove(self.dice.lot(left.len())))).collect()
    }

    /// A result that leaves the rules nothing to ask about the battle itself.
    pub fn result(&mut self, campaign: &Campaign, file: &BattleFile) -> Move {
        let setup = campaign.referee().setup();
        let battle = &file.battle;
        let winner = |side: Side| Verdict::Winner(setup.powers[battle.key.powers[side]].name.clone());
        let verdicts =
            [winner(Side::Attacker), winner(Side::Attacker), winner(Side::Defender), Verdict::Draw, Verdict::Dice];
        let mut entry =
            ResultEntry { verdict: verdicts[self.dice.lot(verdicts.len())].clone(), ..ResultEntry::default() };
        let inquiries = if entry.verdict == Verdict::Dice { Vec::new() } else { campaign.referee().inquiries(battle) };
        for inquiry in inquiries {
            match inquiry.about {
                Asks::Units { roster } => {
                    let wanted = self.dice.lot(roster.len() + 1);
                    entry.lost.push((inquiry.power, self.numbers(roster.len(), wanted)));
                }
                Asks::Points { .. } => {
                    let report = campaign.referee().read_result(file, &entry).ok();
                    let lost = report.and_then(|report| report.named_units(setup, battle, inquiry.side));
                    let range = battle.forces[inquiry.side].points_left(setup, &lost.unwrap_or_default());
                    entry.left.push((inquiry.power, self.answer(&Kind::Number { range, advised: 0 })));
                }
                Asks::General => entry.general_fell.push((inquiry.power, self.dice.die(4) == 1)),
            }
        }
        Move::Result(file.number, Box::new(entry))
    }
}
