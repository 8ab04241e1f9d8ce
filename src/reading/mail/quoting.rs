//! Which lines of a text are quotations, earlier mails and signatures.
//!
//! A marked quotation ends where its marks do, so answers between and below quotations are the writer's own. Nothing
//! shows the end of an earlier mail that has no marks, so it runs to the end of the text.

use super::Reason;
use super::shapes::{self, field};
use crate::model::name;

/// How far into a block of headers the signs of one are looked for.
const HEADERS_WEIGHED: usize = 6;
/// No line that a mail program writes about a mail is longer, in bytes.
const LONGEST_INTRODUCTION: usize = 1000;

/// For each trimmed row, why it is passed over.
pub fn reasons(rows: &[&str]) -> Vec<Option<Reason>> {
    let mut reasons = Vec::with_capacity(rows.len());
    let mut may_have_orders = false;
    let mut in_signature = false;
    while let rest @ [row, ..] = &rows[reasons.len()..] {
        if let Some(length) = quotation_at(rest) {
            reasons.extend(std::iter::repeat_n(Some(Reason::Quoted), length));
            in_signature = false;
        } else if earlier_mail_at(rest) {
            reasons.resize(rows.len(), Some(Reason::EarlierMail));
        } else {
            // Before any order, two dashes are more likely a divider.
            in_signature |= *row == "--" && may_have_orders;
            may_have_orders |= shapes::has_words_after_a_colon(row);
            let struck_out = row.contains(shapes::STROKE).then_some(Reason::StruckOut);
            reasons.push(in_signature.then_some(Reason::Signature).or(struck_out));
        }
    }
    reasons
}

/// How many rows at the top of a pasted mail are its own headers. Orders may follow with no gap, so these end at the
/// last that is surely a header.
pub fn own_headers(rows: &[&str]) -> usize {
    let blank = rows.iter().take_while(|row| row.is_empty()).count();
    let block: Vec<_> = fields(&rows[blank..]).collect();
    if !headers_at(&rows[blank..], false) && !block.iter().take(HEADERS_WEIGHED).any(|(label, _)| *label == "From") {
        return 0;
    }
    let is_header =
        |&(label, value): &(&str, &str)| ["From", "Subject"].contains(&label) || signs_of_a_header(value) > 0;
    block.iter().rposition(is_header).map_or(0, |last| blank + last + 1)
}

/// In any language, the sender is the first field that is not a date, unless one is labelled as in the mail's source.
pub fn sender<'a>(headers: &[&'a str]) -> Option<&'a str> {
    let mut values = headers.iter().filter_map(|row| field(row)).map(|(_, value)| value);
    labelled(headers, "From").or_else(|| values.find(|value| !shapes::has_timestamp(value)))
}

/// The value of the header with this label.
pub fn labelled<'a>(headers: &[&'a str], wanted: &str) -> Option<&'a str> {
    headers.iter().filter_map(|row| field(row)).find(|(label, _)| *label == wanted).map(|(_, value)| value)
}

/// The number of rows in a marked line, or in an attribution that marked lines follow.
fn quotation_at(rows: &[&str]) -> Option<usize> {
    if shapes::is_marked_as_quoted(rows[0]) {
        return Some(1);
    }
    attribution_at(rows)
        .filter(|&length| after_blanks(&rows[length..]).first().is_some_and(|row| shapes::is_marked_as_quoted(row)))
}

fn earlier_mail_at(rows: &[&str]) -> bool {
    if shapes::is_rule(rows[0]) {
        return headers_at(after_blanks(&rows[1..]), true) || name::fold(rows[0]) == "original message";
    }
    attribution_at(rows).is_some()
        || headers_at(rows, false)
        || field(rows[0]).is_some_and(|(label, _)| label == "From")
}

/// The number of rows in "On 4 Jan 2027 at 19:02, Pat <pat@example.org> wrote:", which may be wrapped once.
fn attribution_at(rows: &[&str]) -> Option<usize> {
    let is_attribution = |text: &str| {
        let is_dated = || shapes::has_timestamp(text) || shapes::has_date(text) && shapes::has_address(text);
        // One that is typed by hand has no date, and only its last word tells it from "Here are my orders:".
        text.len() <= LONGEST_INTRODUCTION && shapes::ends_in_a_colon(text) && (is_dated() || text.ends_with(" wrote:"))
    };
    let is_wrapped = |first: &str, second: &str| {
        shapes::ends_in_a_colon(second)
            && field(first).is_none()
            && first.len() <= LONGEST_INTRODUCTION
            && shapes::has_timestamp(first)
            && (shapes::has_address(second) || shapes::has_address(first) || second.split(' ').count() <= 2)
    };
    match rows {
        [row, ..] if is_attribution(row) => Some(1),
        [first, second, ..] if is_wrapped(first, second) => Some(2),
        _ => None,
    }
}

/// Whether the rows begin with a block of mail headers: fields that hold addresses and a timestamp.
fn headers_at(rows: &[&str], follows_a_rule: bool) -> bool {
    let values: Vec<&str> = fields(rows).take(HEADERS_WEIGHED).map(|(_, value)| value).collect();
    let signs: usize = values.iter().map(|value| signs_of_a_header(value)).sum();
    let is_dated = |value: &str| value.len() <= LONGEST_INTRODUCTION && shapes::has_timestamp(value);
    match values[..] {
        [_, ..] if follows_a_rule && signs_of_a_header(values[0]) > 0 => true,
        // A sender may have no address, but an order just above the block has no timestamp under it.
        [_, second, _, ..] if is_dated(second) => true,
        [first, _, ..] => signs_of_a_header(first) > 0 && signs >= 2,
        _ => false,
    }
}

fn signs_of_a_header(value: &str) -> usize {
    let signs = [shapes::has_address, shapes::has_named_address, shapes::has_timestamp];
    if value.len() > LONGEST_INTRODUCTION { 0 } else { signs.iter().filter(|sign| sign(value)).count() }
}

fn fields<'a>(rows: &[&'a str]) -> impl Iterator<Item = (&'a str, &'a str)> {
    rows.iter().map_while(|row| field(row))
}

fn after_blanks<'a, 'b>(rows: &'a [&'b str]) -> &'a [&'b str] {
    &rows[rows.iter().take_while(|row| row.is_empty()).count()..]
}
