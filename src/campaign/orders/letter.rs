//! Finding the orders in a note, a pasted mail or an `.eml` file.

use std::collections::HashMap;
use std::path::Path;

use mail_parser::decoders::html::html_to_text;
use mail_parser::{Message, MessageParser, PartType};

use super::{Order, Sender};
use crate::campaign::Campaign;
use crate::engine::Subject;
use crate::model::{PowerId, Refusal, name, words};
use crate::reading::{self, Faults};

const LIMIT: u64 = 10 << 20;
const MOST_ORDERS: usize = 2000;
const LONGEST_ORDER: usize = 500;
const HEADERS: [&str; 12] =
    ["from", "to", "cc", "bcc", "subject", "date", "sent", "re", "fwd", "ps", "note", "reply to"];

#[derive(Clone, Debug)]
pub struct Letter {
    pub file: String,
    pub text: String,
    /// The name and address that a mail came from.
    pub from: Option<String>,
}

/// An order, and the line that it is on.
pub struct Addressed {
    pub line: u32,
    pub order: Order,
    pub is_to_power: bool,
}

/// An army or a power, as an order may be addressed to it.
struct Addressee {
    power: PowerId,
    subject: String,
    name: String,
    is_power: bool,
}

impl Letter {
    pub fn typed(file: impl Into<String>, text: &str) -> Self {
        Self { file: file.into(), text: text.replace("\r\n", "\n").replace('\r', "\n"), from: None }
    }

    /// `-` is standard input. Of a mail, only the body is read, and lines are counted from its start.
    pub fn read(path: &Path) -> Result<Self, Refusal> {
        let file = path.display().to_string();
        if file == "-" {
            return Ok(Self::typed("The orders", &reading::read_stream(std::io::stdin(), "The orders", LIMIT)?));
        }
        if !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("eml")) {
            return Ok(Self::typed(file, &reading::read_text(path, LIMIT)?));
        }
        let bytes = reading::read_bytes(path, LIMIT)?;
        let mail = MessageParser::default().parse(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes));
        let mail = mail
            .ok_or_else(|| Refusal::new(format!("{file} is not a mail.")).hint("Paste its orders into a text file."))?;
        let from = mail
            .from()
            .and_then(|from| from.first())
            .map(|from| [from.name(), from.address()].map(Option::unwrap_or_default).join(" "));
        Ok(Self { from, ..Self::typed(format!("{file} (its body)"), &body(&mail)) })
    }

    /// Its orders, and the lines that are not orders.
    pub(super) fn orders(
        &self,
        campaign: &Campaign,
        sender: Sender,
        faults: &Faults,
    ) -> (Vec<Addressed>, Vec<(u32, String)>) {
        let mut reader =
            LetterReader { campaign, addressees: addressees(campaign), sender: self.sender(campaign, sender) };
        let marks_quotations = self.text.lines().any(|line| line.starts_with('>'));
        let (mut orders, mut passed_over, mut is_over) = (Vec::new(), Vec::new(), false);
        for (text, line) in self.text.lines().map(str::trim).zip(1..).filter(|(text, _)| !text.is_empty()) {
            is_over |= ends_the_letter(text, !orders.is_empty(), marks_quotations);
            let order = if is_over || text.starts_with('>') { None } else { reader.order(text, line, faults) };
            match order.map(|order| faults.ok(line, order)) {
                Some(order) => orders.extend(order),
                None => passed_over.push((line, words::clipped(text, 100))),
            }
            if orders.len() > MOST_ORDERS {
                faults.at(line, Refusal::new(format!("There are more orders than the limit of {MOST_ORDERS}.")));
                return (Vec::new(), Vec::new());
            }
        }
        if orders.is_empty() && faults.is_empty() {
            faults.at(
                0,
                Refusal::new("There is no order in it.").hint("Write one on each line, as ARMY: move to PLACE."),
            );
        }
        (orders, passed_over)
    }

    /// A mail from a named player with one power speaks for that power.
    fn sender(&self, campaign: &Campaign, stated: Sender) -> Sender {
        let header = self.text.lines().take(8).find_map(|line| line.strip_prefix("From:"));
        let words = |text: &str| format!(" {} ", name::fold(&text.replace(|c: char| !c.is_alphanumeric(), " ")));
        let from = words(self.from.as_deref().or(header).unwrap_or_default());
        let wrote = |power: &PowerId| campaign.player(*power).is_some_and(|player| from.contains(&words(player)));
        match campaign.played_powers().into_iter().filter(wrote).collect::<Vec<_>>()[..] {
            [power] if stated == Sender::Unstated => Sender::Power(power),
            _ => stated,
        }
    }
}

/// A mail that was sent only as HTML is read up to its first quotation, with each block on a line of its own.
fn body(mail: &Message) -> String {
    match mail.text_part(0).map(|part| &part.body) {
        Some(PartType::Html(html)) => {
            let own = html.split("<blockquote").next().unwrap_or_default();
            let ends = ["</div>", "</li>", "</tr>"];
            html_to_text(&ends.iter().fold(own.to_owned(), |html, end| html.replace(end, "<br>")))
        }
        _ => mail.body_text(0).unwrap_or_default().into_owned(),
    }
}

/// A signature's mark, or the start of an earlier mail that is quoted without marks.
fn ends_the_letter(line: &str, has_orders: bool, marks_quotations: bool) -> bool {
    let is_rule = line == "--" || line.len() > 8 && line.bytes().all(|byte| byte == b'_');
    let opens_a_quotation = line.starts_with("From:") || line.ends_with("wrote:") && !marks_quotations;
    name::fold(line) == "original message" || has_orders && (is_rule || opens_a_quotation)
}

fn addressees(campaign: &Campaign) -> HashMap<String, Vec<Addressee>> {
    let (setup, board) = (campaign.setup(), campaign.board());
    let mut known: HashMap<String, Vec<Addressee>> = HashMap::new();
    let mut add = |spelling: &str, power, subject: Subject, name: &str| {
        let addressee = Addressee {
            power,
            subject: subject.spelt(setup),
            name: name.to_owned(),
            is_power: matches!(subject, Subject::Power(_)),
        };
        let namesakes = known.entry(name::fold(spelling)).or_default();
        if namesakes.iter().all(|other| other.power != power) {
            namesakes.push(addressee);
        }
    };
    for id in board.powers_on_map() {
        let power = &setup.powers[id];
        std::iter::once(&power.name)
            .chain(&power.aliases)
            .for_each(|spelling| add(spelling, id, Subject::Power(id), &power.name));
    }
    for army in board.field_armies() {
        let leader = army.leader.map(|leader| &*board.leaders[leader].name);
        std::iter::once(army.name())
            .chain(leader)
            .for_each(|spelling| add(spelling, army.power(), Subject::Army(army), army.name()));
    }
    known
}

struct LetterReader<'a> {
    campaign: &'a Campaign,
    addressees: HashMap<String, Vec<Addressee>>,
    sender: Sender,
}

impl LetterReader<'_> {
    /// None if the line is not meant as an order.
    fn order(&mut self, text: &str, line: u32, faults: &Faults) -> Option<Result<Addressed, Refusal>> {
        let clipped = words::clipped(text, LONGEST_ORDER);
        let bare = unbulleted(&clipped);
        let Some((to, order)) = bare.split_once([':', '：']) else { return self.lacks_a_colon(bare).map(Err) };
        let (to, order) =
            (to.trim_matches(['*', ' ']), order.trim_matches(['*', ' ']).trim_end_matches(['.', '!', ';', ',']));
        if order.is_empty() {
            return None;
        }
        let Some(namesakes) = self.addressees.get(&name::fold(to)) else { return self.near_miss(to, faults).map(Err) };
        let addressee = self.among(namesakes).map(|addressee| {
            let order = Order {
                power: addressee.power,
                subject: addressee.subject.clone(),
                name: addressee.name.clone(),
                text: order.to_owned(),
                refused: None,
            };
            Addressed { line, order, is_to_power: addressee.is_power }
        });
        if let (Sender::Unstated, Ok(first)) = (self.sender, &addressee) {
            self.sender = Sender::Power(first.order.power);
        }
        Some(addressee)
    }

    fn among<'a>(&self, namesakes: &'a [Addressee]) -> Result<&'a Addressee, Refusal> {
        let who = |power: PowerId| self.campaign.setup().who(power);
        let addressee = match (self.sender, namesakes) {
            (Sender::Power(sender), _) => {
                namesakes.iter().find(|addressee| addressee.power == sender).ok_or_else(|| {
                    let cause = format!(
                        "These are {} orders, and this one is for {}.",
                        who(sender).possessive(),
                        who(namesakes[0].power)
                    );
                    Refusal::new(cause).hint("If the file holds everyone's orders, say --everyone.")
                })?
            }
            (_, [only]) => only,
            _ => {
                let owners = words::list(namesakes.iter().map(|addressee| who(addressee.power)));
                return Err(Refusal::new(format!("{} each have an army of that name.", words::capitalised(&owners)))
                    .hint("Say whose orders these are, with --from POWER."));
            }
        };
        if !self.campaign.seating().seats[addressee.power].played {
            return Err(Refusal::new(format!("The computer moves {}.", who(addressee.power)))
                .hint("Hand it to a player first: `anabasis players POWER=NAME`."));
        }
        Ok(addressee)
    }

    fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> =
            self.addressees.values().flatten().map(|addressee| addressee.name.as_str()).collect();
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
        let is_short_for = |known: &str| {
            known.strip_suffix(&folded).is_some_and(|start| start.ends_with(" of ") || start.ends_with(" of the "))
        };
        let is_slip = folded.split(' ').any(|word| word == "army") && folded.split(' ').count() <= 5
            || self.addressees.keys().any(|known| is_close(known) || is_short_for(known));
        let names = if faults.is_full() { Vec::new() } else { self.names() };
        is_slip.then(|| name::unknown(to, "an army or a power", names.into_iter()))
    }

    fn lacks_a_colon(&self, line: &str) -> Option<Refusal> {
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
fn unbulleted(line: &str) -> &str {
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    unnumbered.strip_prefix(['.', ')']).unwrap_or(line).trim_start_matches(['-', '*', '•', '–', ' ', '\u{feff}'])
}
