//! A form for each of the referee's edits. Each field's key is that of its [`Change`].

use indexmap::IndexSet;
use serde_json::{Map, Value, json};

use super::FormGroup;
use crate::campaign::{Change, Edit, View};
use crate::engine::Values;
use crate::model::{Army, Character, Fate, Refusal, RegionId, Role, Situation, words};
use crate::reading::form::{Entry, Field, Filled, FormCard, Pick};
use crate::tabletop::mission::Book;

const REASON: &str = "reason";
const AMOUNT: &str = "A new total, such as 300, or a change, such as +50 or -50";
const LIST: &str = "Such as 2 x Libyan spearmen, or 1xCv, 6xSp";

/// The edit that a finished form stands for.
pub fn edit_from(form: &FormCard, filled: &Filled) -> Result<Edit, Refusal> {
    let value = |field: &Field| match (&*field.key, filled.get(&field.key)) {
        ("war" | "allied", answer) => json!(answer == "yes"),
        (_, answer) => json!(answer),
    };
    let own = form.fields.iter().filter(|field| field.key != REASON);
    let fields: Map<String, Value> = own.map(|field| (field.key.clone(), value(field))).collect();
    let change = if fields.is_empty() { json!(form.name) } else { json!({ form.name: fields }) };
    let change: Change =
        serde_json::from_value(change).map_err(|fault| Refusal::new(format!("That form is not whole: {fault}.")))?;
    Ok(Edit { change, reason: filled.get(REASON).to_owned() })
}

impl View<'_> {
    pub(super) fn edit_forms(&self, filled: &Filled) -> Vec<FormGroup> {
        let groups = [
            ("Battles", self.battle_forms()),
            ("Armies", self.army_forms()),
            ("Land and powers", self.power_forms()),
            ("Rulers and generals", self.leader_forms()),
            ("Other things", vec![self.dial_form(filled), FormCard::new("news", "Add a piece of news", [])]),
        ];
        let can_be_filled =
            |form: &FormCard| form.fields.iter().all(|it| matches!(it.entry, Entry::Line) || !it.picks.is_empty());
        let with_reason = |mut form: FormCard| {
            let question = if form.fields.is_empty() { "What is the news?" } else { "Why?" };
            form.fields.push(Field::line(REASON, question).help("It goes into the log and the report"));
            form
        };
        let group = |(title, forms): (_, Vec<_>)| FormGroup {
            title,
            forms: forms.into_iter().filter(can_be_filled).map(with_reason).collect(),
        };
        groups.into_iter().map(group).filter(|group| !group.forms.is_empty()).collect()
    }

    fn battle_forms(&self) -> Vec<FormCard> {
        let board = self.board();
        let marches = self.module().about.armies_march;
        let engaged = || self.army_picks(|army| marches && army.role == Role::Field && board.is_engaged(army.id));
        let open = self.open_battles().unwrap_or_default();
        let battles = open
            .iter()
            .map(|file| Pick::new(file.number.to_string(), format!("Battle {}: {}", file.number, file.title)));
        let book = Book::of(self.setup()).ok();
        let on_land = book.iter().flat_map(|book| book.missions()).filter(|it| it.when.situation != [Situation::Sea]);
        let missions = or_none("Let the campaign choose", on_land.map(|mission| Pick::named(&mission.name)));
        vec![
            FormCard::new(
                "battle",
                "Set up a battle",
                [
                    Field::several("attackers", "Which armies attack?", self.free_armies()),
                    Field::several("defenders", "Which armies defend?", self.free_armies()),
                    Field::one("region", "Where?", or_none("Where the first defender is", self.region_picks())),
                    Field::one("mission", "With which mission?", missions),
                ],
            )
            .help("It is fought before anything else. Its losses count, and it takes no land."),
            FormCard::new("call-off", "Call a battle off", [Field::one("battle", "Which battle?", battles)])
                .help("The attacker goes back, and nobody wins or loses anything."),
            FormCard::new(
                "slip",
                "Let an army slip away from its battle",
                [army(engaged()), self.region_field("To where?")],
            )
            .help("The battle is off, and the enemy keeps the field."),
            FormCard::new(
                "retreat",
                "Send a beaten army elsewhere",
                [army(self.army_picks(|army| marches && army.role == Role::Field)), self.region_field("To where?")],
            )
            .help("If its battle is still open, it goes there when it is beaten. If not, it goes at once."),
        ]
    }

    fn army_forms(&self) -> Vec<FormCard> {
        let about = self.module().about;
        let marching = || if about.armies_march { self.free_armies() } else { Vec::new() };
        let free = |army: &Army| !self.board().is_engaged(army.id);
        let sieges = self.board().sieges.iter().map(|siege| self.region_pick(siege.region));
        vec![
            FormCard::new("position", "Move an army", [army(marching()), self.region_field("To where?")]),
            FormCard::new(
                "raise",
                "Raise an army",
                [
                    self.power_field("power", "Whose is it?"),
                    self.region_field("Where?"),
                    Field::line("name", "What is it called?"),
                    Field::line("points", "How many points has it?").help("Leave this empty to list its units instead"),
                    Field::line("army", "Which units has it?")
                        .help(format!("{LIST}. Leave this empty if you gave its points")),
                ],
            ),
            FormCard::new("disband", "Disband an army or a garrison", [army(self.army_picks(free))]),
            FormCard::new(
                "split",
                "Split an army",
                [
                    army(marching()),
                    Field::line("name", "What is the new army called?"),
                    Field::line("points", "How many points does it take?")
                        .help("Only for an army that is kept as points"),
                    Field::line("units", "Which units does it take?").help("By number, name or type, such as 1, 4-6"),
                ],
            ),
            FormCard::new(
                "merge",
                "Merge two armies",
                [army(marching()), Field::one("into", "Which does it join?", marching())],
            ),
            FormCard::new(
                "points",
                "Change an army's points",
                [
                    army(if about.form.points { self.free_armies() } else { Vec::new() }),
                    Field::line("amount", "How many?").help(AMOUNT),
                ],
            ),
            FormCard::new(
                "add-units",
                "Add units",
                [army(self.army_picks(free)), Field::line("units", "Which units?").help(LIST)],
            ),
            FormCard::new(
                "remove-units",
                "Remove units",
                [
                    army(self.army_picks(free)),
                    Field::line("units", "Which units?").help("By number, name or type, such as 1, 4-6"),
                ],
            ),
            FormCard::new(
                "siege",
                "Begin or advance a siege",
                [
                    army(if about.keeps_sieges { marching() } else { Vec::new() }),
                    Field::one("region", "Of where?", or_none("Where the army is", self.region_picks())),
                    Field::line("rounds", "How many turns has it lasted?").help("Leave this empty for one more"),
                ],
            )
            .help("The army goes there, even beside its enemy."),
            FormCard::new("lift", "Lift a siege", [Field::one("region", "Which?", sieges)]),
        ]
    }

    fn power_forms(&self) -> Vec<FormCard> {
        let two = || [self.power_field("power", "Which power?"), self.power_field("other", "And which other?")];
        let either =
            |key, yes, no| Field::one(key, "What are they to be?", [Pick::new("yes", yes), Pick::new("no", no)]);
        let amount = |is_kept: bool| {
            let powers = if is_kept { self.power_picks() } else { Vec::new() };
            [Field::one("power", "Whose?", powers), Field::line("amount", "How much?").help(AMOUNT)]
        };
        let has_gold = self.setup().means.has_gold();
        let holders = self.power_picks().into_iter().chain([Pick::new("nobody", "Nobody")]);
        vec![
            FormCard::new(
                "owner",
                "Give land to a power",
                [
                    Field::several("region", "Which regions?", self.region_picks()),
                    Field::one("power", "To whom?", holders),
                ],
            ),
            FormCard::new("gold", "Change a treasury", amount(has_gold)),
            FormCard::new("prestige", "Change a power's prestige", amount(self.setup().scoring.is_some())),
            FormCard::new("war", "Make war or peace", two().into_iter().chain([either("war", "At war", "At peace")])),
            FormCard::new(
                "alliance",
                "Make or end an alliance",
                two().into_iter().chain([either("allied", "Allies", "Allies no longer")]),
            ),
            FormCard::new(
                "raid",
                "Record a raid",
                [
                    self.power_field("power", "Who raids?"),
                    self.region_field("Where?"),
                    Field::line("gold", "How much is taken?").help("Leave this empty for a year's tax"),
                ],
            ),
            FormCard::new(
                "found",
                "Found a power",
                [
                    Field::line("name", "What is it called?"),
                    Field::several("regions", "Which regions does it take?", self.region_picks()),
                ],
            )
            .help("Raise an army for it afterwards."),
            FormCard::new(
                "end",
                "End a power",
                [
                    self.power_field("power", "Which power?"),
                    Field::one("heir", "Who takes its land?", or_none("Nobody", self.power_picks())),
                ],
            )
            .help("Its armies, gold, wars and alliances go with it."),
        ]
    }

    fn leader_forms(&self) -> Vec<FormCard> {
        let leader = |picks: Vec<Pick>| Field::one("leader", "Who?", picks);
        let armies =
            self.free_armies().into_iter().map(|pick| Pick { label: format!("Commander of {}", pick.label), ..pick });
        let posts = or_none("None for now", std::iter::once(Pick::new("ruler", "Ruler")).chain(armies));
        vec![
            FormCard::new(
                "appoint",
                "Appoint a ruler or a general",
                [
                    self.power_field("power", "Of which power?"),
                    Field::line("name", "What is his name?").help("A name that is new to the power is a new man"),
                    Field::one("post", "To which post?", posts),
                ],
            ),
            FormCard::new(
                "side",
                "Make one change sides",
                [leader(self.leader_picks(false)), self.power_field("power", "To whom?")],
            ),
            FormCard::new("kill", "Kill one", [leader(self.leader_picks(false))]),
            FormCard::new("free", "Free a captive, or heal the wounded", [leader(self.leader_picks(true))]),
        ]
    }

    fn dial_form(&self, filled: &Filled) -> FormCard {
        let dials = self.campaign.game().dials();
        let kinds: IndexSet<&str> = dials.iter().map(|dial| dial.what).collect();
        let mut form = FormCard::new("set", format!("Set {}", words::either(&kinds)), []);
        let kinds = kinds.into_iter().map(|what| Pick::new(what, words::capitalised(what)));
        let Some(what) = form.ask(filled, Field::one("what", "What is to be set?", kinds)) else { return form };
        let alike = || dials.iter().filter(|dial| dial.what == what);
        let now = |value: &str| if self.is_fogged() { String::new() } else { format!("now {value}") };
        let picks = alike().map(|dial| Pick::named(&dial.whose).detail(now(&dial.value)));
        let whose = form.ask(filled, Field::one("whose", "Whose?", picks));
        let value = alike().find(|dial| Some(&*dial.whose) == whose).map(|dial| match &dial.values {
            Values::Names(names) => Field::one("value", "What is it to be?", names.iter().map(Pick::named)),
            Values::Numbers(range) => {
                Field::line("value", "What is it to be?").help(format!("A number {}", words::span(range)))
            }
        });
        form.fields.extend(value);
        form
    }

    fn power_picks(&self) -> Vec<Pick> {
        self.board().powers_on_map().into_iter().map(|power| Pick::named(self.setup().who(power).name)).collect()
    }

    fn power_field(&self, key: &str, question: &str) -> Field {
        Field::one(key, question, self.power_picks())
    }

    fn region_pick(&self, region: RegionId) -> Pick {
        let holder =
            self.board().holder(region).map_or("nobody's".to_owned(), |holder| self.setup().who(holder).possessive());
        Pick { region: Some(region), ..Pick::named(self.setup().region(region)).detail(holder) }
    }

    fn region_picks(&self) -> Vec<Pick> {
        let mut picks: Vec<Pick> = self.setup().map.regions.ids().map(|region| self.region_pick(region)).collect();
        picks.sort_by(|one, other| one.label.cmp(&other.label));
        picks
    }

    fn region_field(&self, question: &str) -> Field {
        Field::one("region", question, self.region_picks())
    }

    fn army_picks(&self, is_wanted: impl Fn(&Army) -> bool) -> Vec<Pick> {
        let setup = self.setup();
        let pick = |army: &Army| {
            let owner = setup.who(army.power());
            let pick = Pick::new(format!("{}/{}", owner.name, army.name()), army.name());
            Pick {
                stands_in: Some(army.region),
                ..pick.detail(format!("{}, in {}", owner.name, setup.region(army.region)))
            }
        };
        self.board().armies().iter().filter(|army| is_wanted(army)).map(pick).collect()
    }

    fn free_armies(&self) -> Vec<Pick> {
        self.army_picks(|army| army.role == Role::Field && !self.board().is_engaged(army.id))
    }

    /// The living; or only those who are captive or wounded.
    fn leader_picks(&self, only_the_absent: bool) -> Vec<Pick> {
        let board = self.board();
        let characters =
            board.cast.iter().filter(|it| !it.is_dead()).map(|it: &Character| (&it.name, it.power, !it.is_fit()));
        let others = board
            .leaders
            .each()
            .filter(|&(id, it)| !board.cast.knows(id) && matches!(it.fate, Fate::Serving | Fate::Captive));
        let all = characters.chain(others.map(|(_, it)| (&it.name, it.power, it.fate == Fate::Captive)));
        let pick = |(name, power, _)| {
            let who = self.setup().who(power);
            Pick::new(format!("{}/{name}", who.name), format!("{name}")).detail(format!("of {who}"))
        };
        all.filter(|&(.., is_absent)| is_absent || !only_the_absent).map(pick).collect()
    }
}

fn army(picks: Vec<Pick>) -> Field {
    Field::one("army", "Which army?", picks)
}

fn or_none(label: &str, picks: impl IntoIterator<Item = Pick>) -> impl Iterator<Item = Pick> {
    std::iter::once(Pick::new("", label)).chain(picks)
}
