//! What people typed of a battle that is not in force: taken back, replaced, or left without its battle.

use std::collections::HashMap;

use serde::Serialize;

use crate::campaign::store::journal::{SlipKind, SlipRow};
use crate::campaign::{BattleFile, Fate, Slip, Span, View};
use crate::engine::{Answers, Tabulation};
use crate::model::{BattleKey, Decided, Mishap, Refusal, Side, Sides, Turn, words};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SetAside {
    pub battle: u32,
    /// "the battle in Sicily between Rome and Carthage, 264 BC".
    pub title: String,
    pub why: Why,
    /// What it says, or the part of it that no longer fits.
    pub said: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Why {
    Undone,
    Replaced,
    /// Its battle no longer takes place.
    Void,
    /// Its battle is in a turn that play has yet to reach again.
    InDoubt,
    /// The result stands, but not these losses.
    Misfit,
    /// A player proposed it, and the battle was settled otherwise.
    NotTaken,
}

impl Why {
    fn in_words(self) -> &'static str {
        match self {
            Self::Undone => "Taken back by undo",
            Self::Replaced => "Replaced by a correction",
            Self::Void => "The battle no longer takes place",
            Self::InDoubt => "Off the record, unless the battle comes about again",
            Self::Misfit => "The result stands, but these losses no longer fit",
            Self::NotTaken => "Proposed by a player, and not taken",
        }
    }
}

impl View<'_> {
    /// In the order in which they were typed, for battles from this turn on.
    pub fn set_aside(&self, from: Turn) -> Result<Vec<SetAside>, Refusal> {
        let mut rows: Vec<SlipRow<Slip>> = self.campaign.journal.slips(None)?;
        rows.retain(|row| Answers::turn_of(&row.key) >= from);
        let files = self.battles(&Span::Turns(from..=Turn::MAX))?;
        let not_taken = self.proposals_set_aside(&files, from)?;
        let files: HashMap<u32, &BattleFile> = files.iter().map(|file| (file.number, file)).collect();
        let mut successors: HashMap<u32, SlipKind> = HashMap::new();
        let mut listed = Vec::new();
        for row in rows.iter().rev() {
            let successor = if row.undone { None } else { successors.insert(row.battle, row.kind) };
            let Some(key) = BattleKey::read(self.setup(), &row.key) else { continue };
            let whole = |why| Some((why, self.in_brief(key, &row.slip)));
            let found = match successor {
                _ if row.undone && row.kind == SlipKind::Completion => None,
                _ if row.undone => whole(Why::Undone),
                Some(SlipKind::Completion) => None,
                Some(_) => whole(Why::Replaced),
                None => match files.get(&row.battle).map(|file| (file, &file.fate)) {
                    Some((_, Fate::Waiting)) => None,
                    Some((file, Fate::Decided { result, .. }))
                        if (result.decided == Decided::Diced) == row.slip.report.outcome.is_none() =>
                    {
                        self.misfits(file, &row.slip).map(|misfits| (Why::Misfit, misfits))
                    }
                    Some(_) => whole(Why::Void),
                    None => whole(self.why_absent(key)),
                },
            };
            listed.extend(found.map(|(why, said)| SetAside {
                battle: row.battle,
                title: self.title_of(key),
                why,
                said,
            }));
        }
        listed.reverse();
        Ok([listed, not_taken].concat())
    }

    /// For a battle that the present line of history has not announced.
    fn why_absent(&self, key: BattleKey) -> Why {
        if key.turn >= self.campaign.board().turn && !self.is_over() { Why::InDoubt } else { Why::Void }
    }

    fn proposals_set_aside(&self, files: &[BattleFile], from: Turn) -> Result<Vec<SetAside>, Refusal> {
        let proposed = self.campaign.journal.battles_with_proposals()?;
        let keys = proposed.iter().filter_map(|key| BattleKey::read(self.setup(), key));
        let mut listed = Vec::new();
        for key in keys.filter(|key| key.turn >= from) {
            let why = match files.iter().find(|file| file.battle.key == key) {
                Some(file) if file.fate == Fate::Open => continue,
                Some(file) if matches!(file.fate, Fate::Cancelled(_)) => Why::Void,
                Some(_) => Why::NotTaken,
                None => self.why_absent(key),
            };
            for (_, proposal) in self.proposals_never_recorded(key)? {
                let said = format!("From {}. {}", self.setup().who(proposal.power), self.in_brief(key, &proposal.slip));
                listed.push(SetAside { battle: self.number(key)?, title: self.title_of(key), why, said });
            }
        }
        Ok(listed)
    }

    pub fn set_aside_table(&self) -> Result<Tabulation, Refusal> {
        let listed = self.set_aside(0)?;
        let row = |SetAside { battle, title, why, said }: &SetAside| {
            [format!("Battle {battle}, {title}"), why.in_words().to_owned(), said.clone()]
        };
        let note = if listed.is_empty() { "All that was typed of each battle is in force." } else { "" };
        Ok(Tabulation::new("Results that are set aside", ["Battle", "Why", "What was typed"])
            .rows(listed.iter().map(row))
            .note(note))
    }

    pub(in crate::campaign) fn title_of(&self, key: BattleKey) -> String {
        let setup = self.setup();
        let sides = words::list(key.powers.iter().map(|&power| setup.who(power)));
        format!("the {} between {sides}, {}", key.title(setup), setup.calendar.span(key.turn))
    }

    fn in_brief(&self, key: BattleKey, slip: &Slip) -> String {
        let parts = self.slip_in_parts(key, slip).into_iter().filter_map(|(part, said)| Some((part, said?)));
        parts.map(|(part, said)| format!("{part}: {said}.")).collect::<Vec<_>>().join(" ")
    }

    /// Every part that a slip can have, with what this one says of it.
    pub(in crate::campaign) fn slip_in_parts(&self, key: BattleKey, slip: &Slip) -> Vec<(String, Option<String>)> {
        let report = slip.for_the_rules();
        let who = Sides::from_fn(|side| self.setup().who(key.powers[side]));
        let verdict = super::slip::verdict(self.setup(), key, report.outcome);
        let mut parts = vec![
            (
                "Result".to_owned(),
                Some(if report.ruled { format!("{verdict}, by the referee's ruling") } else { verdict }),
            ),
            ("Ending".to_owned(), slip.ending.as_deref().map(words::quoted)),
            ("Score".to_owned(), report.score.map(|score| score.to_string())),
        ];
        for side in Side::BOTH {
            let whose = words::capitalised(&who[side].possessive());
            let fate = |fell| report.fates[side].map_or(if fell { "fell" } else { "lived" }, Mishap::name).to_owned();
            parts.push((format!("{whose} losses"), super::slip::losses_in_words(&report, side)));
            parts.push((format!("{whose} points left"), report.left[side].map(|left| left.to_string())));
            parts.push((format!("{whose} general"), report.general_fell[side].map(fate)));
        }
        let distinguished = report.distinguished.map(|(side, unit)| format!("{} {unit}", who[side].possessive()));
        parts.push(("Distinguished".to_owned(), distinguished));
        parts.push(("Note".to_owned(), slip.note.as_ref().map(|note| format!("“{note}”"))));
        parts.push(("Photographs".to_owned(), (!slip.photos.is_empty()).then(|| slip.photos.len().to_string())));
        parts
    }

    /// The losses on a slip that the forces in its battle can no longer have had.
    pub(super) fn misfits(&self, file: &BattleFile, slip: &Slip) -> Option<String> {
        let setup = self.setup();
        let form = self.plain_slip_form(&file.battle);
        let report = slip.for_the_rules();
        let mut misfits = Vec::new();
        for side in Side::BOTH {
            let ticked = report.lost[side].as_deref().unwrap_or_default();
            let absent = report.absent_losses(setup, &file.battle, side);
            if !absent.is_empty() {
                let whose = form.whose(side);
                let ticked = words::list(ticked);
                let absent = words::list(absent);
                misfits.push(format!(
                    "{whose} losses were ticked as {ticked}, but the battle is now fought without {absent}."
                ));
            }
            let is_misfit = |left| form.check_left(&report, side, left).is_err();
            if let Some(left) =
                report.left[side].filter(|_| report.left_in(setup, &file.battle, side).is_some_and(is_misfit))
            {
                misfits.push(format!(
                    "{} army was said to have {left} points left, which it now cannot.",
                    form.whose(side)
                ));
            }
        }
        if let (Some((_, unit)), None) = (&report.distinguished, report.distinguished_in(setup, &file.battle)) {
            misfits.push(format!("The slip named {} as distinguished, but it is no longer there.", words::the(unit)));
        }
        (!misfits.is_empty()).then(|| misfits.join(" "))
    }
}
