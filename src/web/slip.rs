//! A battle's result slip as a form, and that form as a slip.

use serde::Serialize;

use super::fields::{Fields, PHOTO, seal};
use super::photos;
use crate::campaign::{Asks, BattleFile, GeneralsFate, Mark, Slip, SlipForm, SlipLine, View};
use crate::model::{Outcome, Refusal, Side, Sides, sum, words};

pub struct WebSlip<'a> {
    campaign: View<'a>,
    file: &'a BattleFile,
    form: SlipForm<'a>,
    endings: Vec<EndingView>,
}

#[derive(Serialize)]
pub struct SlipView {
    lines: Vec<LineView>,
    /// What the form must send back, and the player does not see.
    hidden: Vec<(String, String)>,
    seal: String,
    verdict: String,
    endings: Vec<EndingView>,
    ruled: bool,
    fates: Vec<FateView>,
    score: String,
    score_counts: String,
    /// The units that may be named as having distinguished themselves: what the form sends, and what it shows.
    candidates: Vec<(String, String)>,
    distinguished: String,
    note: String,
    photos: Vec<String>,
}

#[derive(Clone, Serialize)]
struct EndingView {
    /// What the form sends as its verdict.
    value: String,
    name: String,
    /// As the sheet has it, to go before the result.
    condition: String,
    result: String,
    #[serde(skip)]
    outcome: Outcome,
}

#[derive(Serialize)]
struct LineView {
    power: String,
    prompt: String,
    about: Asks,
    on_the_table: bool,
    field: String,
    typed: String,
    /// By their numbers on the roster.
    ticked: Vec<usize>,
    /// For each unit on the roster, what tells it from others of its name in a kept slip.
    which: Vec<String>,
}

/// The question of what became of one side's general.
#[derive(Serialize)]
struct FateView {
    prompt: String,
    field: String,
    chosen: String,
    /// What the form sends, and what it shows.
    options: [[&'static str; 2]; GeneralsFate::ALL.len()],
}

const SIDES: Sides<&str> = Sides { attacker: "attacker", defender: "defender" };
/// Begins a verdict that is one of the mission's endings.
const ENDING: &str = "ending:";

fn field(line: &SlipLine) -> String {
    let about = match line.inquiry.about {
        Asks::Units { .. } => "units-lost",
        Asks::Points { .. } => "points-left",
        Asks::General => "general-fell",
    };
    format!("{}-{about}", SIDES[line.inquiry.side])
}

fn fate_field(side: Side) -> String {
    format!("{}-fate", SIDES[side])
}

/// The field that is there if a side's losses are the campaign's own units, even though it is converted for the table.
fn unconverted(side: Side) -> String {
    format!("{}-unconverted", SIDES[side])
}

fn unit_value((side, unit): &(Side, String)) -> String {
    format!("{}: {unit}", SIDES[*side])
}

/// What one of a slip's fields says, for when its battle is no longer there to give the names.
pub fn field_in_words(name: &str, value: &str) -> Option<String> {
    let is_a_side = |word: &str| SIDES.iter().any(|&side| side == word);
    if let Some((side, about)) = name.split_once('-').filter(|(side, _)| is_a_side(side)) {
        return Some(match about {
            "units-lost" => format!("The {side}'s units lost, by their numbers on the slip: {value}"),
            "points-left" => format!("The {side}'s points left: {value}"),
            "general-fell" => format!("Did the {side}'s general fall? {}", words::capitalised(value)),
            _ => format!("The {side}'s general: {value}"),
        });
    }
    Some(match (name, value) {
        ("verdict", "draw") => "Result: a draw".to_owned(),
        ("verdict", "dice") => "Result: left to the dice".to_owned(),
        ("verdict", side) if is_a_side(side) => format!("Result: a win for the {side}"),
        ("verdict", ending) => format!("How it ended: {}", ending.strip_prefix(ENDING)?),
        ("distinguished", unit) => format!("The unit that distinguished itself: the {}", unit.replacen(": ", "'s ", 1)),
        ("ruled", _) => "It was not fought: it is the referee's ruling".to_owned(),
        _ => return None,
    })
}

impl<'a> WebSlip<'a> {
    pub fn of(campaign: View<'a>, file: &'a BattleFile) -> Result<Self, Refusal> {
        let endings = campaign.endings(file)?.into_iter().map(|ending| EndingView {
            value: format!("{ENDING}{}", ending.name),
            name: ending.name,
            condition: String::new(),
            result: ending.result,
            outcome: ending.outcome,
        });
        Ok(Self { campaign, file, form: campaign.slip_form(file)?, endings: endings.collect() })
    }

    /// It holds while the same troops meet. Other battles' results may change their names, stars and records meanwhile.
    pub fn seal(&self) -> String {
        let troops_on_the_table = |line: &SlipLine| match &line.inquiry.about {
            Asks::Units { roster } if line.on_the_table => roster.iter().map(|unit| unit.detail.clone()).collect(),
            _ => Vec::new(),
        };
        let lines = self.form.lines(&Slip::default());
        let lines = Vec::from_iter(lines.iter().map(|line| (field(line), troops_on_the_table(line))));
        let contingents = Vec::from_iter(self.file.battle.forces.iter().map(|force| &force.contingents));
        seal((self.file.battle.key, contingents, lines))
    }

    fn lines(&self, fields: &Fields) -> Vec<SlipLine> {
        self.form.lines_with(Sides::from_fn(|side| fields.get(&unconverted(side)).is_none()))
    }

    /// A slip as its form would send it.
    pub fn fields(&self, slip: &Slip) -> Result<Fields, Refusal> {
        let ending = self.endings.iter().find(|ending| Some(&ending.name) == slip.ending.as_ref());
        let verdict = match (ending, slip.report.outcome) {
            (Some(ending), _) => &ending.value,
            (None, Some(Outcome::Won(side))) => SIDES[side],
            (None, Some(_)) => "draw",
            (None, None) => "dice",
        };
        let mut fields = Fields::default();
        fields.add("id", self.file.number);
        fields.add("seal", self.seal());
        fields.add("verdict", verdict);
        let lines = self.form.lines(slip);
        for side in Side::BOTH {
            let on_the_table =
                |lines: &[SlipLine]| lines.iter().any(|line| line.inquiry.side == side && line.on_the_table);
            if on_the_table(&self.form.lines(&Slip::default())) && !on_the_table(&lines) {
                fields.add(&unconverted(side), "yes");
            }
        }
        for line in &lines {
            match self.form.mark(slip, line) {
                Some(Mark::Ticks(ticks)) => ticks.iter().for_each(|at| fields.add(&field(line), at + 1)),
                Some(Mark::Points(left)) => fields.add(&field(line), left),
                Some(Mark::Fell(fell)) => fields.add(&field(line), if fell { "yes" } else { "no" }),
                None => {}
            }
        }
        for (side, _) in self.form.fates_asked() {
            fields.add(&fate_field(side), GeneralsFate::on(slip, side).name());
        }
        if slip.report.ruled {
            fields.add("ruled", "yes");
        }
        slip.report.score.iter().for_each(|score| fields.add("score", score));
        slip.report.distinguished.iter().for_each(|mark| fields.add("distinguished", unit_value(mark)));
        slip.note.iter().for_each(|note| fields.add("note", note));
        for &photo in &slip.photos {
            fields.add(PHOTO, photos::handle(self.campaign, photo)?);
        }
        Ok(fields)
    }

    /// Filled in as `fields` say. What was ticked on the slip of other forces is left blank.
    pub fn view(&self, fields: &Fields) -> SlipView {
        let seal = self.seal();
        let line = |line: SlipLine| {
            let field = field(&line);
            let given = if fields.has_seal(&seal) { fields.all(&field) } else { Vec::new() };
            LineView {
                power: self.campaign.setup().powers[self.file.battle.key.powers[line.inquiry.side]].name.clone(),
                typed: given.first().copied().unwrap_or_default().to_owned(),
                ticked: given.iter().filter_map(|number| number.parse().ok()).collect(),
                which: self.which(&line),
                prompt: line.inquiry.prompt,
                about: line.inquiry.about,
                on_the_table: line.on_the_table,
                field,
            }
        };
        let fate = |(side, prompt)| FateView {
            prompt,
            field: fate_field(side),
            chosen: fields.text(&fate_field(side)).to_owned(),
            options: GeneralsFate::ALL.map(|fate| [fate.name(), fate.label()]),
        };
        let carried = Side::BOTH.map(unconverted).into_iter().chain(["proposal".to_owned()]);
        let candidates = self.form.candidates_on_the_sheet(|mark| unit_value(mark) == fields.text("distinguished"));
        SlipView {
            lines: self.lines(fields).into_iter().map(line).collect(),
            hidden: carried.filter_map(|name| Some((name.clone(), fields.get(&name)?.to_owned()))).collect(),
            verdict: fields.text("verdict").to_owned(),
            endings: self.endings_with_conditions(),
            ruled: fields.get("ruled").is_some(),
            fates: self.form.fates_asked().into_iter().map(fate).collect(),
            score: fields.text("score").to_owned(),
            score_counts: self.form.score_counts(),
            candidates: candidates.into_iter().map(|unit| (unit_value(&unit.mark), unit.label)).collect(),
            distinguished: fields.text("distinguished").to_owned(),
            note: fields.text("note").to_owned(),
            photos: fields.all(PHOTO).into_iter().map(str::to_owned).collect(),
            seal,
        }
    }

    fn endings_with_conditions(&self) -> Vec<EndingView> {
        let game = (!self.endings.is_empty()).then(|| self.campaign.table_game(self.file).ok()).flatten();
        let with_condition = |ending: &EndingView| {
            let on_the_sheet = game.iter().flat_map(|game| &game.mission.endings).find(|it| it.name == ending.name);
            let condition = on_the_sheet
                .map(|it| format!("{}{}. ", it.condition, if it.at_nightfall { ", at nightfall" } else { "" }));
            EndingView { condition: condition.unwrap_or_default(), ..ending.clone() }
        };
        self.endings.iter().map(with_condition).collect()
    }

    /// A unit that shares its name is known only by its place, and so only while its army is unchanged.
    fn which(&self, line: &SlipLine) -> Vec<String> {
        let Asks::Units { roster } = &line.inquiry.about else { return Vec::new() };
        let army = seal((roster, Vec::from_iter(self.file.battle.forces[line.inquiry.side].units())));
        let is_shared = |name: &str| roster.iter().filter(|unit| unit.name == name).count() > 1;
        let units = roster.iter().enumerate();
        units.map(|(at, unit)| if is_shared(&unit.name) { format!("{army}-{at}") } else { String::new() }).collect()
    }

    /// Writes a form over a slip. What the form has no place for stays as it was.
    pub fn read(&self, fields: &Fields, mut slip: Slip) -> Result<Slip, Refusal> {
        let verdict = fields.text("verdict");
        let ending = self.endings.iter().find(|ending| ending.value == verdict);
        slip.ending = ending.map(|ending| ending.name.clone());
        slip.report.outcome = match Side::BOTH.into_iter().find(|&side| SIDES[side] == verdict) {
            Some(side) => Some(Outcome::Won(side)),
            None if ending.is_some() => ending.map(|ending| ending.outcome),
            None if verdict == "draw" => Some(Outcome::Draw),
            None if verdict == "dice" => None,
            None => return Err(Refusal::new("The slip does not say who won.")),
        };
        slip.set_note(fields.text("note"))?;
        slip.photos =
            fields.all(PHOTO).into_iter().map(|handle| photos::id(self.campaign, handle)).collect::<Result<_, _>>()?;
        if slip.report.outcome.is_some() {
            slip.report.score = fields.get("score").map(|typed| self.form.read_score(typed)).transpose()?;
            let mut marks = self.form.candidates().into_iter().map(|unit| unit.mark);
            slip.report.distinguished = marks.find(|mark| unit_value(mark) == fields.text("distinguished"));
            let before = Sides::from_fn(|side| GeneralsFate::on(&slip, side));
            for line in self.lines(fields) {
                self.form.fill(&mut slip, &line, mark(&line, fields)?);
            }
            for (side, _) in self.form.fates_asked() {
                let sent = GeneralsFate::ALL.into_iter().find(|fate| fate.name() == fields.text(&fate_field(side)));
                // One that was left alone gives way to the units that were ticked.
                sent.filter(|&fate| fate != before[side]).into_iter().for_each(|fate| fate.write(&mut slip, side));
            }
        }
        self.form.check(&slip).map(|()| slip)
    }
}

/// What is left blank, the rules ask for afterwards.
fn mark(line: &SlipLine, fields: &Fields) -> Result<Option<Mark>, Refusal> {
    let field = field(line);
    Ok(match &line.inquiry.about {
        Asks::Units { roster } => {
            let ticked = fields.all(&field);
            Some(Mark::Ticks((0..roster.len()).filter(|at| ticked.contains(&&*(at + 1).to_string())).collect()))
        }
        Asks::Points { .. } => fields.get(&field).map(sum::read).transpose()?.map(Mark::Points),
        Asks::General => fields.get(&field).map(|fell| Mark::Fell(fell == "yes")),
    })
}
