//! The staff's plan, ready to be shown and changed.

use serde::Serialize;

use crate::campaign::commands::{Agenda, Clause, Item, Origin, Reach};
use crate::campaign::{Keep, QuestionCard, Revision, View};
use crate::engine::{Kind, Label, Question, Shape, Topic};
use crate::model::{Refusal, RegionId, words};

#[derive(Clone, Debug, Serialize)]
pub struct AgendaCard {
    pub heading: String,
    /// What accepting it does, and which changes no longer fit.
    pub notes: Vec<String>,
    pub items: Vec<ItemCard>,
    /// The changes that it shows.
    #[serde(skip)]
    pub revision: Revision,
}

#[derive(Clone, Debug, Serialize)]
pub struct ItemCard {
    /// Its army, or else its duty.
    pub name: String,
    /// Where that army is, and how strong: "Latium, 2220 points".
    pub state: Option<String>,
    /// Whether it can be left until play reaches it.
    pub may_wait: bool,
    pub clauses: Vec<ClauseCard>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ClauseCard {
    #[serde(skip)]
    pub question: Question,
    pub card: QuestionCard,
    /// Its duty.
    pub title: String,
    /// The answer, and what it does, costs and risks.
    pub said: String,
    pub detail: String,
    /// Whose answer it is, or why.
    pub remark: Option<String>,
    /// The remark, if it says why the player is asked in spite of an instruction.
    pub referral: Option<String>,
    /// Where it points on the map.
    pub region: Option<RegionId>,
    pub is_fixed: bool,
    /// Every option, with how often it is taken.
    pub tallies: Vec<(Label, usize)>,
    /// Whether any number of them may be taken; and whether each may be taken more than once.
    pub is_a_list: bool,
    pub is_counted: bool,
    #[serde(skip)]
    origin: Origin,
    #[serde(skip)]
    typed: String,
}

impl AgendaCard {
    /// Whether it holds more than the open question would show by itself.
    pub fn saves_answers(&self) -> bool {
        let open: Vec<_> = self.items.iter().flat_map(|item| &item.clauses).filter(|clause| !clause.is_fixed).collect();
        open.len() > 1
            || open.iter().any(|clause| clause.is_a_list || matches!(clause.origin, Origin::Undone | Origin::Kept))
    }

    /// A sentence for each other order that the staff have changed, to suit the player's answer to this question.
    fn other_changes(&self, before: &Self, answered: &Question) -> Vec<String> {
        let change = |item: &ItemCard| {
            let now = item.clauses.first().filter(|now| now.question.subject != answered.subject)?;
            let mut firsts = before.items.iter().map(|item| &item.clauses[0]);
            let old = firsts.find(|old| old.question.key == now.question.key).filter(|old| old.said != now.said)?;
            Some(format!("To suit that, the staff have changed {}: “{}”, not “{}”.", item.name, now.said, old.said))
        };
        self.items.iter().filter_map(change).collect()
    }

    pub fn clause(&self, item: usize, clause: usize) -> Result<&ClauseCard, Refusal> {
        let found = self.items.get(item).and_then(|item| item.clauses.get(clause));
        found.ok_or_else(|| Refusal::new(format!("The plan has no such order: it has {}.", self.items.len())))
    }
}

impl ItemCard {
    /// Its answers as far as one that the player gives. If that only confirms it, the player's later ones stand too.
    fn answers_with(&self, clause: usize, typed: &[String]) -> Vec<String> {
        let is_confirmed = typed == [self.clauses[clause].typed.clone()];
        let later = &self.clauses[clause + 1..];
        let last_own = later.iter().rposition(|later| is_confirmed && later.origin.is_own());
        let later = later[..last_own.map_or(0, |at| at + 1)].iter();
        let answer = |clause: &ClauseCard| clause.typed.clone();
        self.clauses[..clause].iter().map(answer).chain(typed.iter().cloned()).chain(later.map(answer)).collect()
    }
}

impl ClauseCard {
    pub fn in_full(&self) -> String {
        Label::new(&self.said).detail(&self.detail).in_full()
    }

    /// The answer that takes each of a list's options so many times.
    pub fn list_of(&self, counts: impl IntoIterator<Item = usize>) -> String {
        let lines = self.tallies.iter().zip(counts).map(|((option, _), count)| format!("{count} x {}\n", option.name));
        lines.chain(["\n".to_owned()]).collect()
    }
}

impl View<'_> {
    /// The viewer's coming questions as the staff would answer them, with those of the changes that still fit.
    pub fn agenda(&self, revision: &Revision) -> Option<AgendaCard> {
        let mut revision = revision.clone();
        let mut dropped = Vec::new();
        loop {
            match self.campaign.agenda(self.viewer, &revision) {
                Ok(agenda) => return Some(self.agenda_card(&agenda?, revision, dropped)),
                Err(misfit) => {
                    revision.answers.remove(&misfit.key)?;
                    dropped.push(format!("An earlier change no longer fits, and is dropped. {}", misfit.refusal.cause));
                }
            }
        }
    }

    /// The same with one clause answered otherwise, or kept. The advice gives the rest of its item.
    pub fn revised(
        &self,
        shown: &AgendaCard,
        (item, clause): (usize, usize),
        typed: &[String],
        keep: Option<Keep>,
    ) -> Result<AgendaCard, Refusal> {
        let changed = shown.clause(item, clause)?;
        let first = &shown.items[item].clauses[0].question;
        let mut revision = shown.revision.clone();
        revision.keeps.remove(&changed.question.key);
        let keep = keep.filter(|&keep| keep != Keep::Later || clause == 0 && shown.items[item].may_wait);
        revision.keeps.extend(keep.map(|keep| (changed.question.key.clone(), keep)));
        if !typed.is_empty() {
            revision.answers.insert(first.key.clone(), shown.items[item].answers_with(clause, typed));
        }
        match self.campaign.agenda(self.viewer, &revision) {
            Err(misfit) if misfit.key == first.key => Err(misfit.refusal),
            _ => {
                let mut plan = self.agenda(&revision).ok_or_else(|| Refusal::new("There is no plan to change."))?;
                plan.notes.extend(plan.other_changes(shown, first));
                Ok(plan)
            }
        }
    }

    fn agenda_card(&self, agenda: &Agenda, revision: Revision, mut notes: Vec<String>) -> AgendaCard {
        let who = self.setup().who(agenda.power);
        let when = self.setup().calendar.span(self.campaign.board().turn);
        if agenda.reach == Reach::Sealed {
            notes.push(format!("These are kept as sealed orders, until everyone's orders for {when} are in."));
            notes.extend(self.campaign.round().caveat().map(str::to_owned));
        } else if agenda.items.iter().any(|item| !item.is_certain) {
            notes.push(LATER_ORDERS.to_owned());
        } else if agenda.items[0].needs_nobody() {
            notes.push("Your staff have acted alone for some turns, and report back before they go on.".to_owned());
        }
        let item_card = |(at, item): (usize, &Item)| {
            let army = item.question().army(self.setup());
            let mut clauses: Vec<_> = item.clauses.iter().map(|clause| self.clause_card(clause, &revision)).collect();
            drop_repeated_remarks(&mut clauses);
            ItemCard {
                name: army.map_or_else(|| clauses[0].title.clone(), str::to_owned),
                state: item.army.map(|(region, points)| format!("{}, {points} points", self.setup().region(region))),
                may_wait: at > 0 && army.is_some() && agenda.reach == Reach::Turn,
                clauses,
            }
        };
        let items = agenda.items.iter().enumerate().map(item_card).collect();
        AgendaCard { heading: format!("The staff's plan for {who}, {when}"), notes, items, revision }
    }

    fn clause_card(&self, clause: &Clause, revision: &Revision) -> ClauseCard {
        let topic = Topic::find(self.setup(), clause.question.topic);
        let card = self.card_of(&clause.question);
        let options = clause.offered.as_deref().unwrap_or(clause.question.options());
        let tally = |(at, option): (usize, &Label)| match clause.question.kind {
            Kind::SomeOf { .. } => clause.typed().split(", ").filter(|&number| number == (at + 1).to_string()).count(),
            _ => clause.taken.iter().filter(|taken| taken.key() == option.key()).count(),
        };
        let shown = options.iter().map(|option| if clause.offered.is_some() { bare(option) } else { option.clone() });
        let tallies: Vec<_> = shown.zip(options.iter().enumerate().map(tally)).collect();
        let keep = revision.keeps.get(&clause.question.key).copied();
        let summary = clause.taken.last().filter(|last| match clause.question.kind {
            Kind::SomeOf { .. } => clause.taken.len() == 1,
            _ => clause.offered.is_none() || last.idle,
        });
        let summary = summary.filter(|_| keep != Some(Keep::Later));
        ClauseCard {
            question: clause.question.clone(),
            title: words::capitalised(if topic.title.is_empty() { "your answer" } else { topic.title }),
            said: if keep == Some(Keep::Later) { "to be asked later".to_owned() } else { said(clause, &tallies) },
            detail: summary.map(|option| option.detail.clone()).unwrap_or_default(),
            remark: remark(clause, keep, &card),
            referral: remark(clause, keep, &card).filter(|_| matches!(clause.origin, Origin::Referred(_))),
            region: summary.and_then(|option| option.region),
            is_fixed: clause.is_fixed(),
            is_a_list: clause.offered.is_some(),
            is_counted: topic.shape == Shape::Counted,
            origin: clause.origin.clone(),
            typed: clause.typed(),
            tallies,
            card,
        }
    }
}

const LATER_ORDERS: &str = "Others may move before some of these are carried out. You are asked again about any that \
                            has become impossible, or would now start a fight.";

fn drop_repeated_remarks(clauses: &mut [ClauseCard]) {
    for at in (1..clauses.len()).rev() {
        if !clauses[at].is_fixed && clauses[..at].iter().any(|earlier| earlier.remark == clauses[at].remark) {
            clauses[at].remark = None;
        }
    }
}

/// On a list, "buy Elephants" is just "Elephants".
fn bare(option: &Label) -> Label {
    let object = option.name.split_once(' ').map(|(_, object)| object);
    let name = object.filter(|&object| option.aliases.iter().any(|alias| alias == object)).unwrap_or(&option.name);
    Label { name: name.to_owned(), ..option.clone() }
}

fn said(clause: &Clause, tallies: &[(Label, usize)]) -> String {
    let counted = |(option, count): &(Label, usize)| match count {
        0 => None,
        1 => Some(option.name.clone()),
        _ => Some(format!("{count} x {}", option.name)),
    };
    let names: Vec<String> = tallies.iter().filter_map(counted).collect();
    match clause.question.kind {
        Kind::Number { .. } => clause.typed(),
        _ if names.is_empty() => "none".to_owned(),
        _ => names.join(", "),
    }
}

fn remark(clause: &Clause, keep: Option<Keep>, card: &QuestionCard) -> Option<String> {
    let remark = match (keep, &clause.origin) {
        (Some(Keep::Later), _) => return None,
        (Some(Keep::Always), _) => "Always so, from now on.",
        (Some(Keep::Staff), _) => "Left to the staff after this.",
        (None, _) if clause.is_fixed() => "There is no other choice.",
        (None, Origin::Referred(reason)) => return Some(format!("Your staff bring this to you. {reason}")),
        (None, Origin::Player) => "Your choice.",
        (None, Origin::Undone) => "Your order, from before the undo.",
        (None, Origin::Kept) => "Your order, from before the correction.",
        (None, Origin::Staff) => "Left to the staff.",
        (None, Origin::Always) => "Your standing instruction.",
        (None, Origin::Advice) => card.reason.as_deref().filter(|_| clause.offered.is_none())?,
    };
    Some(remark.to_owned())
}
