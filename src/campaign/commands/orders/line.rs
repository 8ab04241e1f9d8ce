//! One line of a letter: whether it is an order, and whom it is for.

use std::collections::HashMap;

use super::Sender;
use super::phrasing::{Vocabulary, with_a_colon, without_lead_in};
use super::rehearsal::Rehearsal;
use super::writer::Writer;
use crate::campaign::Campaign;
use crate::campaign::store::{Order, OrderState};
use crate::engine::Subject;
use crate::model::{Action, PowerId, Refusal, Turn, name, words};
use crate::reading::Faults;

const LONGEST_ORDER: usize = 2000;
const HEADERS: [&str; 12] =
    ["from", "to", "cc", "bcc", "subject", "date", "sent", "re", "fwd", "ps", "note", "reply to"];

/// An order, and the line that it is on.
pub struct Addressed {
    pub line: u32,
    /// Its turn is not yet settled.
    pub order: Order,
    /// The turn that the letter says it is for.
    pub dated: Option<Turn>,
}

/// An army or a power, as an order may be addressed to it.
struct Addressee {
    power: PowerId,
    subject: String,
    name: String,
    /// What it is called here: that name, or another such as its general's.
    spelling: String,
    is_power: bool,
}

impl Addressee {
    /// Each power has one addressee under a spelling: the first.
    fn add_to(self, known: &mut HashMap<String, Vec<Addressee>>) {
        let namesakes = known.entry(name::fold(&self.spelling)).or_default();
        if namesakes.iter().all(|other| other.power != self.power) {
            namesakes.push(self);
        }
    }
}

fn addressees(campaign: &Campaign) -> HashMap<String, Vec<Addressee>> {
    let setup = campaign.setup();
    let board = campaign.board();
    let mut known: HashMap<String, Vec<Addressee>> = HashMap::new();
    let mut add = |spelling: &str, power, subject: Subject, name: &str| {
        let addressee = Addressee {
            power,
            subject: subject.spelt(setup),
            name: name.to_owned(),
            spelling: spelling.to_owned(),
            is_power: matches!(subject, Subject::Power(_)),
        };
        addressee.add_to(&mut known);
    };
    for id in board.powers_on_map() {
        let power = &setup.powers[id];
        std::iter::once(&power.name)
            .chain(&power.aliases)
            .for_each(|spelling| add(spelling, id, Subject::Power(id), &power.name));
    }
    // A garrison is written to only while it is being asked.
    let asked = campaign.play.question().and_then(|question| campaign.round().army_asked(question));
    for army in board.field_armies().chain(asked) {
        board.names_of(army).for_each(|spelling| add(&spelling, army.power(), Subject::Army(army), army.name()));
    }
    known
}

pub struct LineReader<'a> {
    campaign: &'a Campaign,
    addressees: HashMap<String, Vec<Addressee>>,
    vocabulary: Vocabulary,
    sender: Sender,
    /// Whom the mail is from, unless the referee has said whom it speaks for.
    writer: Option<&'a Writer>,
}

impl<'c> LineReader<'c> {
    pub fn new(campaign: &'c Campaign, stated: Sender, writer: Option<&'c Writer>) -> Self {
        let sender = match writer.map(|writer| &writer.powers[..]) {
            Some(&[only]) => Sender::Power(only),
            _ => stated,
        };
        let vocabulary = Vocabulary::of(campaign.setup());
        let mut reader = Self { campaign, addressees: addressees(campaign), vocabulary, sender, writer };
        if let Sender::Power(power) | Sender::Form(power, _) = sender {
            reader.add_armies_to_be_raised(power);
        }
        reader
    }

    /// Those that the sender's waiting orders raise. Anyone else's are a secret.
    fn add_armies_to_be_raised(&mut self, power: PowerId) {
        let round = self.campaign.round();
        let orders: Vec<Order> = round.desk.waiting(power, round.turn()).cloned().collect();
        if let Some(last) = orders.iter().map(|order| order.turn).max() {
            self.add_armies_after(power, orders, last);
        }
    }

    /// Those that the letter's own orders raise.
    pub fn add_armies_raised_by(&mut self, lines: &[Addressed]) {
        let round = self.campaign.round();
        for power in round.played_powers() {
            let own = lines.iter().map(|line| &line.order).filter(|order| order.power == power);
            let orders: Vec<Order> = own.filter(|order| !order.is_for_an_army()).cloned().collect();
            if let Some(window) = (!orders.is_empty()).then(|| round.window(power).ok()).flatten() {
                self.add_armies_after(power, orders, *window.end());
            }
        }
    }

    fn add_armies_after(&mut self, power: PowerId, orders: Vec<Order>, last: Turn) {
        for (subject, name, spellings) in Rehearsal::of(&self.campaign.play, power, orders).armies(last) {
            for spelling in spellings {
                Addressee { power, subject: subject.clone(), name: name.clone(), spelling, is_power: false }
                    .add_to(&mut self.addressees);
            }
        }
    }

    /// None if the line is not meant as an order.
    pub fn order(&mut self, text: &str, line: u32, faults: &Faults) -> Option<Result<Addressed, Refusal>> {
        let clipped = words::clipped(text, LONGEST_ORDER);
        let bare = self.in_the_usual_form(unbulleted(&clipped));
        let Some((to, order)) = bare.split_once([':', '：']) else {
            return self.lacks_a_colon(&bare).or_else(|| self.not_understood(&bare)).map(Err);
        };
        let to = to.trim_matches(['*', ' ']);
        let order = order.replace("**", "");
        let order = order.trim_matches(['*', ' ']).trim_end_matches(['.', '!', ';', ',']);
        if order.is_empty() {
            return None;
        }
        let Some(namesakes) = self.addressees.get(&name::fold(to)) else {
            return self.near_miss(to, faults).or_else(|| self.not_understood(&bare)).map(Err);
        };
        if order.ends_with('?') {
            let refusal = Refusal::new("This ends in a question mark, so it may not be meant as an order.");
            return Some(Err(refusal.hint("Take out the question mark, or the line.")));
        }
        if text.chars().count() > LONGEST_ORDER {
            return Some(Err(Refusal::new("This order is longer than the limit of 2,000 characters.")));
        }
        let addressee = self.among(namesakes).map(|addressee| {
            let order = Order {
                power: addressee.power,
                turn: 0,
                subject: addressee.subject.clone(),
                name: addressee.name.clone(),
                answers: vec![order.to_owned()],
                state: OrderState::Waiting,
                is_wary: false,
            };
            Addressed { line, order, dated: None }
        });
        if let (Sender::Unstated, Ok(first)) = (self.sender, &addressee) {
            self.sender = Sender::Power(first.order.power);
            self.add_armies_to_be_raised(first.order.power);
        }
        Some(addressee)
    }

    /// Whether it is an army's or a power's name.
    pub fn knows(&self, typed: &str) -> bool {
        self.addressees.contains_key(&name::fold(typed))
    }

    fn is_army(&self, typed: &str) -> bool {
        self.addressees.get(&name::fold(typed)).is_some_and(|namesakes| !namesakes[0].is_power)
    }

    /// Whether a line begins with a known name and a colon.
    pub fn is_addressed(&self, line: &str) -> bool {
        line.split_once([':', '：']).is_some_and(|(to, _)| self.knows(to.trim_matches(['*', ' '])))
    }

    /// As `NAME: order`, if it can be read as that in only one way.
    fn in_the_usual_form(&self, line: &str) -> String {
        let plain = without_lead_in(line);
        let addressed = [line, plain].into_iter().find(|line| self.is_addressed(line)).map(str::to_owned);
        addressed.or_else(|| with_a_colon(plain, |name| self.is_army(name))).unwrap_or_else(|| line.to_owned())
    }

    /// Whether a line is the rest of the order above it.
    pub fn continues(&self, order: &str, line: &str) -> bool {
        let is_cut_short = order.ends_with(" to") && !line.contains(':');
        (is_cut_short || self.vocabulary.begins_with_units(unbulleted(line)))
            && order.chars().count() <= LONGEST_ORDER
            && self.is_addressed(&self.in_the_usual_form(unbulleted(order)))
    }

    /// A line that looks like an order is never passed over as chat. A question is no order.
    fn not_understood(&self, line: &str) -> Option<Refusal> {
        let is_doubtful = !line.ends_with('?')
            && self.vocabulary.looks_like_an_order(line, |name| self.is_army(name), |name| self.knows(name));
        is_doubtful.then(|| {
            Refusal::new("This looks like an order, but does not begin with an army's or a power's name and a colon.")
                .hint("Write it on one line, as ARMY: move to PLACE, or take it out.")
        })
    }

    fn among<'a>(&self, namesakes: &'a [Addressee]) -> Result<&'a Addressee, Refusal> {
        let who = |power: PowerId| self.campaign.setup().who(power);
        let addressee = match (self.sender, namesakes) {
            (Sender::Power(sender) | Sender::Form(sender, _), _) => {
                namesakes.iter().find(|addressee| addressee.power == sender).ok_or_else(|| {
                    let cause = format!(
                        "These are {} orders, and this one is for {}.",
                        who(sender).possessive(),
                        who(namesakes[0].power)
                    );
                    let action = if self.writer.is_some() { Action::SeeOrderForm } else { Action::TakeEveryonesOrders };
                    Refusal::new(cause).action(action)
                })?
            }
            (_, [only]) => only,
            _ => {
                let owners = words::list(namesakes.iter().map(|addressee| who(addressee.power)));
                return Err(Refusal::new(format!("{} each have an army of that name.", words::capitalised(&owners)))
                    .action(Action::NameSender));
            }
        };
        if !self.campaign.referee().is_played(addressee.power) {
            return Err(Refusal::new(format!("The computer moves {}.", who(addressee.power))).action(Action::HandOver));
        }
        if let Some(writer) = self.writer.filter(|writer| !writer.powers.contains(&addressee.power)) {
            let cause = format!("This mail is from {}, who does not play {}.", writer.name, who(addressee.power));
            return Err(Refusal::new(cause).action(Action::NameSender));
        }
        Ok(addressee)
    }

    fn may_order(&self, power: PowerId) -> bool {
        match self.sender {
            Sender::Power(sender) | Sender::Form(sender, _) => sender == power,
            _ => self.writer.is_none_or(|writer| writer.powers.contains(&power)),
        }
    }

    /// The own name of all that the letter may order, and the other spellings that are near to what was typed.
    fn names(&self, typed: &str) -> Vec<&str> {
        let all = || self.addressees.values().flatten().filter(|addressee| self.may_order(addressee.power));
        let mut spellings: Vec<&str> = all().map(|addressee| addressee.spelling.as_str()).collect();
        spellings.sort_unstable();
        let mut names = name::nearest(typed, spellings.into_iter());
        names.extend(all().map(|addressee| addressee.name.as_str()));
        names.sort_unstable();
        names.dedup();
        names
    }

    /// A name that is almost an army's or a power's is a slip to be mended, not a line to be passed over.
    fn near_miss(&self, to: &str, faults: &Faults) -> Option<Refusal> {
        let folded = name::fold(to);
        if HEADERS.contains(&folded.as_str()) || folded.len() > 90 {
            return None;
        }
        let is_close = |known: &String| {
            known.len().abs_diff(folded.len()) <= 3 && strsim::osa_distance(known, &folded) <= known.len().div_ceil(5)
        };
        let whole_words = format!(" {folded} ");
        let is_short_for = |known: &str| folded.len() > 3 && format!(" {known} ").contains(&whole_words);
        let is_an_army = folded.split(' ').any(|word| word == "army") && folded.split(' ').count() <= 5;
        let is_slip = is_an_army || self.addressees.keys().any(|known| is_close(known) || is_short_for(known));
        let names = if faults.is_full() { Vec::new() } else { self.names(to) };
        let unknown = is_slip.then(|| name::unknown(to, "an army or a power", names.into_iter()))?;
        if !(is_an_army && self.may_lack_raised_armies()) {
            return Some(unknown);
        }
        let cause =
            format!("{} An army that a sealed order raises is known only in its own power's letter.", unknown.cause);
        Some(Refusal { cause, ..unknown }.action(Action::NameSender))
    }

    /// Whether the letter speaks for no one power, and someone has sent orders. All may know that much.
    fn may_lack_raised_armies(&self) -> bool {
        let round = self.campaign.round();
        matches!(self.sender, Sender::Unstated | Sender::Everyone)
            && round.played_powers().into_iter().any(|power| round.desk.has_ordered(power, round.turn()))
    }

    /// A question, such as those on the order form, is no order.
    fn lacks_a_colon(&self, line: &str) -> Option<Refusal> {
        if line.ends_with('?') {
            return None;
        }
        let words: Vec<&str> = line.split_whitespace().take(10).collect();
        let named = |taken: usize| self.addressees.get(&name::fold(words[..taken].join(" ").trim_end_matches(',')));
        let army = (1..words.len()).rev().find_map(|taken| {
            named(taken)?.iter().find(|addressee| !addressee.is_power || words[taken].starts_with(['-', '–']))
        })?;
        Some(
            Refusal::new(format!("This looks like an order for {}, but has no colon.", army.name))
                .hint(format!("Write it as “{}: …”, or take the line out.", army.name)),
        )
    }
}

/// Without any "-", "•" or "1." before it.
pub fn unbulleted(line: &str) -> &str {
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    unnumbered
        .strip_prefix(['.', ')'])
        .unwrap_or(line)
        .trim_start_matches(['-', '*', '•', '–', ' ', '\t', '\u{a0}', '\u{fe0f}', '\u{feff}'])
}
