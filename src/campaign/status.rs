//! Where a campaign stands.

use serde::Serialize;

use super::{BattleCard, Campaign, Fate, Span};
use crate::engine::{Game, Kind, Label, Question, Tabulation};
use crate::model::{Army, Points, PowerId, Refusal, Setup, Turn, words};

/// The referee's view. Scripts rely on its fields' names.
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
}

#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    #[serde(skip)]
    pub id: PowerId,
    pub name: String,
    pub regions: Vec<String>,
    /// Those of its regions that are tributaries.
    pub tributaries: Vec<String>,
    pub treasury: Points,
    pub score: i32,
    /// Whether it has been seen on the map. Until then, it is a dated event's secret.
    pub known: bool,
    pub can_win: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct ArmyCard {
    pub name: String,
    pub power: String,
    pub region: String,
    pub points: Points,
    pub leader: Option<String>,
    pub units: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct QuestionCard {
    pub power: Option<String>,
    pub prompt: String,
    /// What can be answered. For a number, the advised one; for one die, its faces.
    pub options: Vec<String>,
    pub kind: &'static str,
    /// Each option in full, or each die that is called for.
    pub lines: Vec<Label>,
    /// What `answer --auto` would say; none for dice.
    pub advice: Option<String>,
    /// How to answer, in a sentence.
    pub help: String,
    /// Why an answer in the journal or a written order does not fit, if that is why it is asked.
    pub misfit: Option<String>,
    pub key: String,
}

impl Campaign {
    pub fn status(&self) -> Result<Status, Refusal> {
        let (setup, board) = (self.setup(), self.board());
        let this_turn = self.battles(&Span::Turns(board.turn..=board.turn))?;
        Ok(Status {
            title: setup.title.clone(),
            rules: setup.rules.clone(),
            turn: board.turn,
            last_turn: setup.calendar.last_turn,
            date: setup.calendar.date(board.turn).to_string(),
            finished: self.is_over(),
            winner: board.ending.and_then(|ending| ending.winner).map(|winner| setup.powers[winner].name.clone()),
            powers: Standing::of(self.game()),
            armies: board.field_armies().map(|army| ArmyCard::of(self.game(), army)).collect(),
            battles: self.open_battles()?.iter().map(|file| self.card(file)).collect::<Result<_, _>>()?,
            waiting: this_turn.iter().filter(|file| file.fate == Fate::Waiting).map(|file| file.number).collect(),
            question: self.question_card(),
            scenario_changed: self.has_unloaded_changes()?,
        })
    }

    /// None under rules whose armies do not march about the map.
    pub fn armies_table(&self, game: &dyn Game) -> Option<Tabulation> {
        let mut armies: Vec<&Army> = game.board().field_armies().collect();
        armies.sort_by_key(|army| army.power());
        let row = |army: &&Army| {
            let ArmyCard { name, power, region, points, leader, .. } = ArmyCard::of(game, army);
            [
                power,
                name,
                leader.unwrap_or_default(),
                region,
                if self.sees(game.board(), army) { points.to_string() } else { "?".to_owned() },
            ]
        };
        (game.about().armies_march && !armies.is_empty()).then(|| {
            Tabulation::new("Armies", ["Power", "Army", "Leader", "Where", "Points"]).rows(armies.iter().map(row))
        })
    }

    pub fn question_card(&self) -> Option<QuestionCard> {
        let card = QuestionCard::of(self.setup(), self.question()?);
        Some(QuestionCard { misfit: card.misfit.or_else(|| self.refused_order()), ..card })
    }

    /// "Turn 2 of 10, 279 BC".
    pub fn dateline(&self) -> String {
        let (calendar, turn) = (self.setup().calendar, self.board().turn);
        format!("Turn {turn} of {}, {}", calendar.last_turn, calendar.span(turn))
    }
}

impl Standing {
    /// Every power, in the scenario's order.
    pub fn of(game: &dyn Game) -> Vec<Self> {
        let (setup, board, scores, on_map) = (game.setup(), game.board(), game.scores(), game.board().powers_on_map());
        let standing = |(id, power): (PowerId, &crate::model::Power)| {
            let names = |tributaries_only: bool| {
                let regions = board
                    .regions_of(id)
                    .filter(|&region| !tributaries_only || board.holdings[region].subject.is_some());
                regions.map(|region| setup.region(region).to_owned()).collect()
            };
            Self {
                id,
                name: power.name.clone(),
                regions: names(false),
                tributaries: names(true),
                treasury: board.treasury(id),
                score: scores[id],
                known: on_map.contains(&id) || !power.holds.is_empty(),
                can_win: game.can_win(id),
            }
        };
        setup.powers.each().map(standing).collect()
    }

    /// The known powers, the leader first.
    pub fn ranked(game: &dyn Game) -> Vec<Self> {
        let mut known: Vec<Self> = Self::of(game).into_iter().filter(|power| power.known).collect();
        known.sort_by_key(|power| (!power.can_win, -power.score));
        known
    }

    /// The standings, with only the columns that these rules use.
    pub fn table(campaign: &Campaign, game: &dyn Game) -> Tabulation {
        type Cell<'a> = &'a dyn Fn(&Standing) -> String;
        let (about, powers) = (game.about(), Self::ranked(game));
        let gold = |power: &Self| campaign.may_know(power.id).then_some(power.treasury);
        let heading = |noun: &str| words::capitalised(&words::plural(noun));
        let holdings = |power: &Self| {
            let mark = |region: &String| {
                if power.tributaries.contains(region) { format!("{region}*") } else { region.clone() }
            };
            words::clipped(&power.regions.iter().map(mark).collect::<Vec<_>>().join(", "), 400)
        };
        let columns: [(String, bool, Cell); 5] = [
            ("Power".to_owned(), true, &|power| power.name.clone()),
            (heading(about.score), about.score != about.region, &|power| power.score.to_string()),
            (heading(about.region), true, &|power| power.regions.len().to_string()),
            ("Gold".to_owned(), powers.iter().any(|power| gold(power) > Some(0)), &|power| {
                gold(power).map_or("?".to_owned(), |gold| gold.to_string())
            }),
            ("Holds".to_owned(), true, &holdings),
        ];
        let columns = || columns.iter().filter(|(_, used, _)| *used);
        let note = if powers.iter().any(|power| !power.tributaries.is_empty()) { "* marks a tributary." } else { "" };
        Tabulation::new("Standings", columns().map(|(heading, ..)| heading))
            .rows(powers.iter().map(|power| columns().map(|(.., cell)| cell(power))))
            .note(note)
    }
}

impl ArmyCard {
    pub fn of(game: &dyn Game, army: &Army) -> Self {
        let setup = game.setup();
        Self {
            name: army.name().to_owned(),
            power: setup.powers[army.power()].name.clone(),
            region: setup.region(army.region).to_owned(),
            points: army.points(),
            leader: army.leader.map(|leader| game.board().leaders[leader].name.to_string()),
            units: army.units().iter().map(|&unit| setup.unit_name(unit)).collect(),
        }
    }
}

impl QuestionCard {
    fn of(setup: &Setup, question: &Question) -> Self {
        let names = |options: &[Label]| options.iter().map(|option| option.name.clone()).collect::<Vec<_>>();
        let (kind, options, lines, advice, help) = match &question.kind {
            Kind::OneOf { options, advised, .. } => (
                "one-of",
                names(options),
                options.clone(),
                Some(options[*advised].name.clone()),
                "Give its name or its number.".to_owned(),
            ),
            Kind::SomeOf { options, count, advised } => {
                let advice = if advised.is_empty() {
                    "none".to_owned()
                } else {
                    advised.iter().map(|at| (at + 1).to_string()).collect::<Vec<_>>().join(", ")
                };
                let how_many = words::span(count);
                let none = if *count.start() == 0 { ", or say “none”" } else { "" };
                (
                    "some-of",
                    names(options),
                    options.clone(),
                    Some(advice),
                    format!("Give {how_many} by number, as in “1, 4-6”{none}."),
                )
            }
            Kind::Number { range, advised } => {
                let help = format!(
                    "Give a number from {} to {}, or a sum such as {}-100.",
                    range.start(),
                    range.end(),
                    range.end()
                );
                ("number", vec![advised.to_string()], Vec::new(), Some(advised.to_string()), help)
            }
            Kind::Dice(dice) => {
                let lines = dice.iter().map(|die| Label::new(&die.label)).collect();
                (
                    "dice",
                    dice[0].faces.all(),
                    lines,
                    None,
                    format!(
                        "Type what {}.",
                        if dice.len() == 1 { "it shows" } else { "they show, with spaces between" }
                    ),
                )
            }
        };
        Self {
            power: question.power.map(|power| setup.powers[power].name.clone()),
            prompt: question.prompt.clone(),
            options,
            kind,
            lines,
            advice,
            help,
            misfit: question.misfit.as_ref().map(|misfit| {
                format!("The answer that was given no longer fits. {}", words::capitalised(&misfit.cause))
            }),
            key: question.key.clone(),
        }
    }
}
