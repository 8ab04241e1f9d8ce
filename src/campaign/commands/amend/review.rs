//! All that a correction would change or set aside, to be shown before it is made.

use indexmap::IndexMap;

use crate::campaign::{BattleFile, SetAside, Slip, View, Why};
use crate::model::{Army, Character, Condition, Refusal, Turn, words};

/// What a correction changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Amendment {
    /// How the slip itself differs.
    pub corrected: Vec<String>,
    /// Battles with a result from a person that no longer take place.
    pub voided: Vec<String>,
    /// Those in turns that play has yet to reach again. Their results stand if they come about.
    pub in_doubt: Vec<String>,
    /// Later battles' losses that no longer fit the forces.
    pub misfits: Vec<String>,
    /// People's decisions that no longer fit, or that no question now comes for.
    pub set_aside: Vec<String>,
    /// Results that an earlier correction set aside, and that stand again.
    pub restored: Vec<String>,
    /// How the present differs.
    pub changes: Vec<String>,
    /// Whether an evening's game could be lost by it.
    is_costly: bool,
}

impl Amendment {
    /// Those of its lists that have anything in them, each under its heading.
    pub fn lists(&self) -> Vec<(&'static str, &[String])> {
        let lists: [(_, &[String]); 7] = [
            ("What changes on the slip", &self.corrected),
            ("Battles that had a result, and are now void", &self.voided),
            ("Battles whose results stand only if they come about again", &self.in_doubt),
            ("Results that stand, but with losses that no longer fit", &self.misfits),
            ("Answers that no longer fit, and are asked for again if they are needed", &self.set_aside),
            ("Results that were set aside, and stand again", &self.restored),
            ("What changes in the campaign", &self.changes),
        ];
        lists.into_iter().filter(|(_, lines)| !lines.is_empty()).collect()
    }

    /// Whether a battle that was fought on the table could be lost by it.
    pub fn is_costly(&self) -> bool {
        self.is_costly
    }
}

/// The campaign before a correction, to be compared with it afterwards.
pub struct Before {
    file: BattleFile,
    slip: Slip,
    turn: Turn,
    facts: IndexMap<String, String>,
    set_aside: Vec<SetAside>,
}

impl Before {
    pub fn of(campaign: View, file: BattleFile, slip: Slip) -> Result<Self, Refusal> {
        let set_aside = campaign.set_aside(file.battle.key.turn)?;
        Ok(Self { file, slip, turn: campaign.board().turn, facts: campaign.present(), set_aside })
    }

    pub fn review(&self, after: View, decisions_lost: Vec<String>) -> Result<Amendment, Refusal> {
        let changes = match after.board().turn < self.turn && !after.is_over() {
            true => vec![after.setback_from(self.turn)],
            false => differences(&self.facts, &after.present()),
        };
        let corrected = self.slip_changes(after)?;
        let mut amendment = Amendment { corrected, set_aside: decisions_lost, changes, ..Amendment::default() };
        let set_aside = after.set_aside(self.file.battle.key.turn)?;
        for lost in set_aside.iter().filter(|lost| !self.set_aside.contains(lost)) {
            let list = match lost.why {
                Why::Void => &mut amendment.voided,
                Why::InDoubt => &mut amendment.in_doubt,
                Why::Misfit => &mut amendment.misfits,
                Why::Undone | Why::Replaced | Why::NotTaken => continue,
            };
            list.push(format!("Battle {}, {}. {}", lost.battle, lost.title, lost.said));
            let was_fought = after.slip_in_force(lost.battle)?.is_some_and(|slip| slip.report.outcome.is_some());
            let had_stood = self.set_aside.iter().all(|earlier| earlier.battle != lost.battle || !is_lost(earlier));
            amendment.is_costly |= was_fought && had_stood && is_lost(lost);
        }
        let stands = |old: &&SetAside| set_aside.iter().all(|new| new.battle != old.battle || !is_lost(new));
        let restored = self.set_aside.iter().filter(|old| is_lost(old)).filter(stands);
        amendment.restored = restored.map(|old| format!("Battle {}, {}", old.battle, old.title)).collect();
        Ok(amendment)
    }

    fn slip_changes(&self, after: View) -> Result<Vec<String>, Refusal> {
        let slip = after.slip_in_force(self.file.number)?.unwrap_or_default();
        let [old, new] = [&self.slip, &slip].map(|slip| after.slip_in_parts(self.file.battle.key, slip));
        let mut changes: Vec<String> = std::iter::zip(old, new)
            .filter_map(|((part, old), (_, new))| match (old, new) {
                (old, new) if old == new => None,
                (Some(old), Some(new)) => Some(format!("{part}: {new}, in place of {old}.")),
                (Some(old), None) => Some(format!("{part}: no longer {old}.")),
                (None, new) => Some(format!("{part}: {}.", new?)),
            })
            .collect();
        if slip.report.outcome != self.slip.report.outcome && slip.report.score == self.slip.report.score {
            let meaning = slip
                .report
                .outcome
                .and_then(|outcome| after.plain_slip_form(&self.file.battle).score_in_words(&slip, outcome));
            changes.extend(
                meaning.map(|meaning| format!("The score stays, with the winner first. It now means {meaning}")),
            );
        }
        let removed = self.slip.photos.iter().filter(|photo| !slip.photos.contains(photo)).count();
        changes.extend((removed > 0).then(|| format!("Taken off the slip: {}.", words::count(removed, "photograph"))));
        Ok(changes)
    }
}

fn is_lost(result: &SetAside) -> bool {
    matches!(result.why, Why::Void | Why::InDoubt)
}

impl View<'_> {
    /// Two different dates cannot usefully be compared, so this is said instead.
    fn setback_from(&self, turn: Turn) -> String {
        let [from, to] = [turn, self.campaign.board().turn].map(|turn| self.setup().calendar.span(turn));
        let need = self.question().map_or("a new battle must be decided".to_owned(), |question| {
            format!("there is a new question: {}", words::quoted(&question.prompt))
        });
        format!(
            "The campaign goes back from {from} to {to}, where {need}. It then goes on with every later order and result that still fits."
        )
    }

    /// What the reader knows of the present, as facts by name, to be compared.
    fn present(&self) -> IndexMap<String, String> {
        let setup = self.setup();
        let board = self.campaign.board();
        let when = if self.is_over() { "over".to_owned() } else { format!("in {}", setup.calendar.span(board.turn)) };
        let holder = |region| board.holder(region).map_or("nobody".to_owned(), |power| setup.who(power).to_string());
        let regions = setup.map.regions.each().map(|(id, region)| (format!("{} is held by", region.name), holder(id)));
        let gold = |power| (format!("The treasury of {} holds", setup.who(power)), board.treasury(power).to_string());
        let army = |army: &Army| {
            let name = format!("{} ({})", army.name(), setup.powers[army.power()].name);
            let strength = self.sees(board, army).then(|| (format!("{name} has"), format!("{} points", army.points())));
            [(format!("{name} is"), format!("in {}", setup.region(army.region)))].into_iter().chain(strength)
        };
        let fate = |man: &Character| {
            (format!("{} ({}) is", man.name, setup.powers[man.power].name), man.condition.name().to_owned())
        };
        let facts = std::iter::once(("The campaign is".to_owned(), when)).chain(regions);
        facts
            .chain(setup.powers.ids().filter(|&power| self.may_know(power)).map(gold))
            .chain(board.field_armies().flat_map(army))
            .chain(board.cast.iter().map(fate))
            .collect()
    }
}

fn differences(before: &IndexMap<String, String>, after: &IndexMap<String, String>) -> Vec<String> {
    let change = |(fact, value): (&String, &String)| match before.get(fact) {
        Some(was) if was == value => None,
        Some(was) => Some(format!("{fact} {value}, not {was}.")),
        None if value == Condition::Fit.name() => None,
        None => Some(format!("{fact} {value}.")),
    };
    // Only an army is "in" a place. A man who is no longer listed has just not been called on.
    let gone = before.iter().filter(|(fact, value)| value.starts_with("in ") && !after.contains_key(*fact));
    after.iter().filter_map(change).chain(gone.map(|(fact, _)| format!("{fact} gone."))).collect()
}
