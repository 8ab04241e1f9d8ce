//! What the companion shows at one step, and no more.

use serde::Serialize;

use super::{Army, Companion, TurnForm};
use crate::model::{Side, Sides, words};
use crate::tabletop::solo::deploy::Position;
use crate::tabletop::solo::orders::Order;
use crate::tabletop::solo::tally::Finish;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// The player deploys first, and says where his weight is.
    Weight,
    Deployment,
    Turn,
    Over,
}

#[derive(Clone, Debug, Serialize)]
pub struct Page {
    pub stage: Stage,
    /// The one in hand or, once it is over, the last.
    pub turn: usize,
    pub heading: String,
    /// What the player is to do or to remember.
    pub lead: Vec<String>,
    /// Whether the player moves first, and should do so before reading the orders.
    pub is_sealed: bool,
    pub armies: Vec<ArmyPage>,
    /// Where the companion's units began.
    pub positions: Vec<Position>,
    /// Each side's losses and break point.
    pub standing: Vec<String>,
    pub form: TurnForm,
    pub finish: Option<Finish>,
    pub record: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct ArmyPage {
    pub power: String,
    pub deployment: Vec<String>,
    pub news: Vec<String>,
    /// "Steady", and what that means.
    pub stance: Option<(&'static str, String)>,
    /// The most urgent first.
    pub orders: Vec<Order>,
    pub notes: Vec<String>,
    pub reasons: Vec<String>,
}

impl Page {
    /// How the orders are used under any rule set.
    pub const HOW: &'static str = "Spend his moves from the top. Pass over an order that is done already or cannot be \
        done, and use what is left to close gaps.";
}

impl Companion<'_> {
    pub fn page(&self) -> Page {
        let table = &self.solo.table;
        let stage = self.stage();
        let shown = if stage == Stage::Weight { &[][..] } else { &self.armies };
        let mut armies: Vec<&Army> = shown.iter().collect();
        if stage == Stage::Turn {
            armies.sort_by_key(|army| army.opponent.side() != table.moves_first());
        }
        let is_under_way = matches!(stage, Stage::Turn | Stage::Over);
        let opens_with = self.game.taken_back.as_ref().unwrap_or(self.last_report());
        Page {
            stage,
            turn: self.turn() - usize::from(stage == Stage::Over),
            heading: self.heading(stage),
            lead: self.lead(stage),
            is_sealed: stage == Stage::Turn && self.player() == Some(table.moves_first()),
            armies: armies.into_iter().map(|army| self.army_page(army, stage)).collect(),
            positions: shown.iter().flat_map(|army| army.deployment.positions.clone()).collect(),
            standing: Side::BOTH.into_iter().filter(|_| is_under_way).map(|side| self.tally().words(side)).collect(),
            form: match stage {
                Stage::Weight => TurnForm::weight(),
                Stage::Turn => TurnForm::turn(table, self.turn() as u32, self.player(), &self.awaited(), opens_with),
                Stage::Deployment | Stage::Over => TurnForm::default(),
            },
            finish: self.finish(),
            record: self.record(),
        }
    }

    /// The units that cannot be on the table yet. The player rolls for his own, once they are due.
    fn awaited(&self) -> Sides<Vec<u32>> {
        let turn = self.turn();
        Sides::from_fn(|side| match self.armies.iter().find(|army| army.opponent.side() == side) {
            Some(army) => army.moves[turn - 1].awaited.clone(),
            None => {
                let groups = self.solo.table.groups(side).into_iter();
                let late = groups.filter(|group| group.entry().is_some_and(|entry| entry.turn > turn as u32));
                late.flat_map(|group| group.units.clone()).collect()
            }
        })
    }

    fn heading(&self, stage: Stage) -> String {
        match (stage, self.solo.table.last_turn()) {
            (Stage::Weight, _) => "Deploy your army".to_owned(),
            (Stage::Deployment, _) => "Deployment".to_owned(),
            (Stage::Turn, Some(last)) if self.turn() <= last as usize => format!("Turn {} of {last}", self.turn()),
            (Stage::Turn, _) => format!("Turn {}", self.turn()),
            (Stage::Over, _) => "The game is over".to_owned(),
        }
    }

    fn lead(&self, stage: Stage) -> Vec<String> {
        let table = &self.solo.table;
        let line = match (stage, self.player()) {
            (Stage::Weight, _) => "You deploy first, as the sheet says. He will answer what he sees.",
            (Stage::Deployment, None) => "Set both armies out like this.",
            (Stage::Deployment, Some(side)) if side == table.deploys_first() => "Now set his army out like this.",
            (Stage::Deployment, Some(_)) => "He deploys first. Set his army out like this, and then deploy your own.",
            (Stage::Turn, _) => return self.reminders(),
            (Stage::Over, _) => return self.finish().map(|finish| finish.words).into_iter().collect(),
        };
        vec![line.to_owned(), "Left and right are as on the plan.".to_owned()]
    }

    /// Of the player's own late troops and exit, and of nightfall.
    fn reminders(&self) -> Vec<String> {
        let table = &self.solo.table;
        let turn = self.turn() as u32;
        let groups = self.player().map(|side| table.groups(side)).unwrap_or_default();
        let arrivals = groups.into_iter().filter_map(|group| {
            let entry = group.entry().filter(|entry| (entry.turn..=entry.latest()).contains(&turn))?;
            let when = match entry.roll {
                Some(6) if turn < entry.latest() => "on a roll of 6".to_owned(),
                Some(roll) if turn < entry.latest() => format!("on a roll of {roll} or more"),
                _ => "now".to_owned(),
            };
            let unless = if turn > entry.turn { ", unless already on the table" } else { "" };
            Some(format!("Bring on your {} {when}{unless}: on {}.", group.name, entry.stretch.words))
        });
        let exit = table.game.mission.layout.exit.as_ref().filter(|exit| exit.opens == turn && turn > 1);
        let exit = exit.map(|exit| format!("{} exit is now open.", table.whose(exit.side)));
        let last = (table.last_turn() == Some(turn)).then(|| "This is the last turn.".to_owned());
        arrivals.chain(exit).chain(last).collect()
    }

    fn army_page(&self, army: &Army, stage: Stage) -> ArmyPage {
        let opponent = &army.opponent;
        let under = opponent.general.name.as_ref().map(|name| format!(", under {name}")).unwrap_or_default();
        let power = words::capitalised(&format!("{}{under}", self.solo.table.who(opponent.side())));
        let page = ArmyPage { power, deployment: army.deployment.lines(), ..ArmyPage::default() };
        let now = &army.moves[self.turn() - 1];
        let idle = now.orders.is_empty().then(|| "He has no troops on the table to move.".to_owned());
        match stage {
            Stage::Weight | Stage::Deployment => page,
            Stage::Turn => ArmyPage {
                news: now.news.iter().map(|news| news.now.clone()).collect(),
                stance: Some((now.stance.name(), now.stance_words.clone())),
                orders: now.orders.clone(),
                notes: now.notes.iter().cloned().chain(idle).collect(),
                ..page
            },
            Stage::Over => ArmyPage { reasons: opponent.reasons(army.weight), ..page },
        }
    }
}
