//! Where a campaign stands.

use serde::Serialize;

use crate::campaign::{BattleCard, Fate, QuestionCard, Snapshot, Span, Standing, View};
use crate::engine::Tabulation;
use crate::model::{Army, Board, Points, Refusal, Turn};

/// Scripts rely on its fields' names.
#[derive(Clone, Debug, Serialize)]
pub struct Status {
    pub title: String,
    pub rules: String,
    pub turn: Turn,
    pub last_turn: Turn,
    pub date: String,
    pub finished: bool,
    pub winner: Option<String>,
    pub powers: Vec<Standing>,
    pub armies: Vec<ArmyCard>,
    pub battles: Vec<BattleCard>,
    /// Battles whose results are entered, but wait for an earlier battle or an answer.
    pub waiting: Vec<u32>,
    pub question: Option<QuestionCard>,
    /// Whether `campaign.yaml` has been changed and not reloaded.
    pub scenario_changed: bool,
    /// What is amiss in the campaign's folder, such as a sync program's conflicted copy.
    pub cautions: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ArmyCard {
    pub name: String,
    pub power: String,
    pub region: String,
    /// None, and no units, if fog hides its strength.
    pub points: Option<Points>,
    pub leader: Option<String>,
    pub units: Vec<String>,
}

impl View<'_> {
    pub fn status(&self) -> Result<Status, Refusal> {
        let setup = self.setup();
        let board = self.campaign.board();
        let this_turn = self.battles(&Span::Turns(board.turn..=board.turn))?;
        let waiting = this_turn.iter().filter(|file| file.fate == Fate::Waiting).map(|file| file.number).collect();
        let open = self.open_among(this_turn);
        Ok(Status {
            title: setup.title.clone(),
            rules: setup.rules.clone(),
            turn: board.turn,
            last_turn: setup.calendar.last_turn,
            date: setup.calendar.when(board.turn),
            finished: self.is_over(),
            winner: board.ending.and_then(|ending| ending.winner).map(|winner| setup.powers[winner].name.clone()),
            powers: self.standings(&self.now()),
            armies: board.field_armies().map(|army| self.army_card(board, army)).collect(),
            battles: open.iter().map(|file| self.card(file)).collect::<Result<_, _>>()?,
            waiting,
            question: self.question_card(),
            scenario_changed: self.has_unloaded_changes()?,
            cautions: self.cautions(),
        })
    }

    /// None under rules whose armies do not march about the map.
    pub fn armies_table(&self, at: &Snapshot) -> Option<Tabulation> {
        let board = at.game.board();
        let mut armies: Vec<&Army> = board.field_armies().collect();
        armies.sort_by_key(|army| army.power());
        let columns = ["Power", "Army", "Leader", "Where", "Points"];
        let width = columns.len() - usize::from(!armies.iter().any(|army| self.sees(board, army)));
        let row = |army: &&Army| {
            let ArmyCard { name, power, region, points, leader, .. } = self.army_card(board, army);
            [
                power,
                name,
                leader.unwrap_or_default(),
                region,
                points.map_or("?".to_owned(), |points| points.to_string()),
            ]
            .into_iter()
            .take(width)
        };
        (self.module().about.armies_march && !armies.is_empty())
            .then(|| Tabulation::new("Armies", &columns[..width]).rows(armies.iter().map(row)))
    }

    fn army_card(&self, board: &Board, army: &Army) -> ArmyCard {
        let setup = self.setup();
        let seen = self.sees(board, army).then_some(army);
        ArmyCard {
            name: army.name().to_owned(),
            power: setup.powers[army.power()].name.clone(),
            region: setup.region(army.region).to_owned(),
            points: seen.map(Army::points),
            leader: board.general_name(army),
            units: seen.iter().flat_map(|army| army.units()).map(|&unit| setup.unit_name(unit)).collect(),
        }
    }

    /// "Turn 2 of 10, 279 BC".
    pub fn dateline(&self) -> String {
        let calendar = &self.setup().calendar;
        let turn = self.campaign.board().turn;
        format!("Turn {turn} of {}, {}", calendar.last_turn, calendar.span(turn))
    }
}
