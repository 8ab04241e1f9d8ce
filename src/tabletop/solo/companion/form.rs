//! What the player ticks and answers. It is the same under every plan, so no question gives a secret away.

use serde::Serialize;

use crate::model::{Refusal, Side, Sides, name, words};
use crate::tabletop::TableUnit;
use crate::tabletop::profile::Counts;
use crate::tabletop::solo::SoloTable;
use crate::tabletop::solo::report::{Contact, Lane, Tick, TurnReport};

/// A front end sets `ticked` and `chosen`, and hands it back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TurnForm {
    pub lists: Vec<TickList>,
    /// At most two.
    pub questions: Vec<Query>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TickList {
    /// A power's name, "exit" or "fire".
    pub key: String,
    pub prompt: String,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Item {
    /// "3", "3b", "T3", "camp", "wagon 2".
    pub key: String,
    pub label: String,
    /// Whether its key is a unit's number, and not its name.
    pub is_unit: bool,
    pub ticked: bool,
    #[serde(skip)]
    tick: Tick,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Query {
    pub prompt: String,
    pub options: Vec<Reply>,
    pub chosen: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reply {
    pub label: String,
    #[serde(skip)]
    answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Contact(Contact),
    Pressure(Option<Lane>),
    Holder(Option<(Side, u32)>),
}

impl TurnForm {
    pub(super) fn weight() -> Self {
        Self { lists: Vec::new(), questions: vec![lanes("Where on the plan is the weight of your army?", None)] }
    }

    /// Filled in as `last` says. `player` is the side that a person plays, if one does. Units that are `awaited` are
    /// left out.
    pub(super) fn turn(
        table: &SoloTable,
        turn: u32,
        player: Option<Side>,
        awaited: &Sides<Vec<u32>>,
        last: &TurnReport,
    ) -> Self {
        let lists = Lists { table, awaited, last };
        let contacts = [("Apart", Contact::Apart), ("In reach", Contact::Near), ("Fighting", Contact::Fighting)];
        let contacts = contacts.map(|(label, contact)| (label.to_owned(), Answer::Contact(contact)));
        let second = match player {
            _ if table.counts_objectives() => holders(table, last),
            Some(_) => lanes("Where on the plan do you press hardest?", last.pressure),
            None => lanes("Where is the weight of the battle?", last.pressure),
        };
        Self {
            lists: Side::BOTH
                .map(|side| lists.losses(side))
                .into_iter()
                .chain(lists.exit(turn))
                .chain(lists.fires())
                .collect(),
            questions: vec![Query::of("How close are the armies?", contacts, Answer::Contact(last.contact)), second],
        }
    }

    /// `last` gives what this form does not ask.
    pub(super) fn report(&self, last: &TurnReport) -> TurnReport {
        let ticked = self.lists.iter().flat_map(|list| &list.items).filter(|item| item.ticked);
        let mut report = TurnReport { ticks: ticked.map(|item| item.tick).collect(), ..last.clone() };
        for reply in self.questions.iter().filter_map(|question| question.options.get(question.chosen)) {
            match reply.answer {
                Answer::Contact(contact) => report.contact = contact,
                Answer::Pressure(pressure) => report.pressure = pressure,
                Answer::Holder(holder) => report.holder = holder,
            }
        }
        report
    }

    /// Refuses anything that is ticked both as lost and as having left.
    pub fn check(&self) -> Result<(), Refusal> {
        let ticked = || self.lists.iter().flat_map(|list| &list.items).filter(|item| item.ticked);
        let loss = |item: &Item| match item.tick {
            Tick::Left(side, unit) => Some(Tick::Lost(side, unit)),
            Tick::LoadDelivered(load) => Some(Tick::LoadLost(load)),
            _ => None,
        };
        let twice = ticked().find(|item| ticked().any(|other| Some(other.tick) == loss(item)));
        twice.map_or(Ok(()), |item| {
            Err(Refusal::new(format!("{} is ticked both as lost and as gone by the exit.", item.name()))
                .hint("Untick one."))
        })
    }
}

impl Item {
    /// "T3 Spears", "Camp sacked".
    pub fn name(&self) -> String {
        if self.is_unit { format!("{} {}", self.key, self.label) } else { self.label.clone() }
    }
}

impl Query {
    /// Whether its answer can say who has won.
    pub(super) fn is_decisive(&self) -> bool {
        self.options.iter().any(|option| matches!(option.answer, Answer::Holder(_)))
    }

    fn of(prompt: &str, options: impl IntoIterator<Item = (String, Answer)>, last: Answer) -> Self {
        let options: Vec<Reply> = options.into_iter().map(|(label, answer)| Reply { label, answer }).collect();
        let chosen = options.iter().position(|option| option.answer == last).unwrap_or(0);
        Self { prompt: prompt.to_owned(), options, chosen }
    }
}

fn lanes(prompt: &str, last: Option<Lane>) -> Query {
    let lanes = Lane::ALL.map(|lane| (words::capitalised(lane.name()), Answer::Pressure(Some(lane))));
    Query::of(prompt, lanes.into_iter().chain([("Even".to_owned(), Answer::Pressure(None))]), Answer::Pressure(last))
}

fn holders(table: &SoloTable, last: &TurnReport) -> Query {
    let objectives = &table.game.mission.layout.objectives;
    let holder = |side: Side, count: u32| {
        let name = &table.game.armies[side].name;
        (
            if objectives.len() == 1 { name.clone() } else { format!("{name} {count}") },
            Answer::Holder(Some((side, count))),
        )
    };
    let options =
        Side::BOTH.into_iter().flat_map(|side| (1..=objectives.len() as u32).map(move |count| holder(side, count)));
    let prompt = match &objectives[..] {
        [only] => format!("Who holds {}?", only.name),
        _ => "Who holds more objectives, and how many?".to_owned(),
    };
    Query::of(&prompt, options.chain([("Neither".to_owned(), Answer::Holder(None))]), Answer::Holder(last.holder))
}

struct Lists<'a> {
    table: &'a SoloTable,
    awaited: &'a Sides<Vec<u32>>,
    last: &'a TurnReport,
}

impl Lists<'_> {
    fn item(&self, key: String, label: String, tick: Tick) -> Item {
        Item { key, label: words::capitalised(&label), is_unit: false, ticked: self.last.has(tick), tick }
    }

    fn units(&self, side: Side, tick: fn(Side, u32) -> Tick) -> impl Iterator<Item = Item> {
        let item = move |unit: &TableUnit| {
            let names_its_kind = name::fold(&unit.name).contains(&name::fold(&unit.kind));
            let label = if names_its_kind { unit.name.clone() } else { format!("{} ({})", unit.name, unit.kind) };
            let label = if unit.general { format!("general, {label}") } else { label };
            let key = self.table.numbering[side].labels(&[unit.number]);
            Item { is_unit: true, ..self.item(key, label, tick(side, unit.number)) }
        };
        self.table.units(side).iter().filter(move |unit| !self.awaited[side].contains(&unit.number)).map(item)
    }

    fn loads(&self, side: Side, tick: fn(u32) -> Tick) -> Vec<Item> {
        let has_them = self.table.game.mission.layout.exit.as_ref().is_some_and(|exit| exit.side == side);
        let Some(loads) = self.table.mission.loads.as_ref().filter(|_| has_them) else { return Vec::new() };
        let name = |number| format!("{} {number}", loads.name);
        (1..=loads.count.0 as u32).map(|number| self.item(name(number), name(number), tick(number))).collect()
    }

    fn losses(&self, side: Side) -> TickList {
        let table = self.table;
        let victory = &table.profile.victory;
        let army = &table.game.armies[side];
        let camp = table.game.plan.camps[side].as_ref().filter(|_| victory.camp.0 > 0 || victory.camp_wins);
        let camp = camp
            .map(|_| self.item("camp".to_owned(), format!("{} sacked", table.game.plan.camp_name), Tick::Sacked(side)));
        let commands =
            army.commands.iter().zip(1..).filter(|_| victory.counts == Counts::Commands && !table.has_verdict);
        let commands = commands.map(|(command, number)| {
            let key = format!("{} {number}", table.profile.command());
            self.item(key, format!("{} broken", command.name), Tick::Broken(side, number))
        });
        let items = self.units(side, Tick::Lost).chain(camp).chain(commands).chain(self.loads(side, Tick::LoadLost));
        TickList { key: army.name.clone(), prompt: format!("{} losses", table.whose(side)), items: items.collect() }
    }

    fn exit(&self, turn: u32) -> Option<TickList> {
        let side = self.table.game.mission.layout.exit.as_ref().filter(|exit| turn >= exit.opens)?.side;
        let items = self.loads(side, Tick::LoadDelivered).into_iter().chain(self.units(side, Tick::Left)).collect();
        let prompt = format!("Gone by {} exit", self.table.who(side).possessive());
        Some(TickList { key: "exit".to_owned(), prompt, items })
    }

    fn fires(&self) -> Option<TickList> {
        let table = self.table;
        let burners: Vec<Side> = Side::BOTH.into_iter().filter(|&side| table.burns(side)).collect();
        let mut items = Vec::new();
        for &side in &burners {
            let by = if burners.len() > 1 { format!(", by {}", table.who(side)) } else { String::new() };
            for (objective, number) in table.game.mission.layout.objectives.iter().zip(1..) {
                items.push(self.item(
                    (items.len() + 1).to_string(),
                    objective.name.clone() + &by,
                    Tick::Burnt(side, number),
                ));
            }
        }
        (!items.is_empty()).then(|| TickList { key: "fire".to_owned(), prompt: "Set on fire".to_owned(), items })
    }
}
