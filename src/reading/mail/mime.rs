//! From a mail's source to plain text. mail-parser undoes the encodings and charsets, and html2text the HTML.

use mail_parser::{MessageParser, MessagePart, MimeHeaders, PartType};

use super::shapes::{self, STROKE};
use super::{Reason, unix_lines};
use crate::model::Refusal;

/// So wide that no order is wrapped.
const WIDTH: usize = 1000;
/// Parsing deeply nested HTML takes time by the square of its tags.
const MOST_TAGS: usize = 20_000;
/// Mails within mails are freed recursively, so their depth must be bounded before they are parsed.
const MOST_PARTS: usize = 500;
const TEXT_TYPES: [&str; 3] = ["plain", "markdown", "html"];
const TEXT_ENDINGS: [&str; 2] = [".txt", ".md"];

pub struct Message {
    pub from: Option<String>,
    pub subject: Option<String>,
    pub sent: Option<i64>,
    pub body: String,
    pub attachments: Vec<Attachment>,
}

pub struct Attachment {
    pub name: String,
    pub content: Result<String, Reason>,
}

/// Whether the text is a mail as it is stored, rather than as it is shown.
pub fn is_source(text: &str) -> bool {
    let mut headers = text.lines().take_while(|row| !row.is_empty()).filter_map(shapes::field);
    headers.any(|(label, _)| label.eq_ignore_ascii_case("content-type"))
}

pub fn read(bytes: &[u8], file: &str) -> Result<Message, Refusal> {
    let refuse = |fault: &str| Refusal::new(format!("{file} {fault}.")).hint("Paste its orders into a text file.");
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).trim_ascii_start();
    if String::from_utf8_lossy(bytes).to_ascii_lowercase().matches("content-type").count() > MOST_PARTS {
        return Err(refuse(&format!("has more parts than the limit of {MOST_PARTS}")));
    }
    let line_end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    let bytes: Vec<u8> = bytes.iter().map(|&byte| if byte == line_end { b'\n' } else { byte }).collect();
    let mail = MessageParser::default().parse(&bytes).ok_or_else(|| refuse("is not a mail"))?;
    let html = mail.parts.iter().filter(|part| part.is_text_html()).filter_map(MessagePart::text_contents);
    if html.map(|html| html.matches('<').count()).sum::<usize>() > MOST_TAGS {
        return Err(refuse(&format!("has more HTML tags than the limit of {MOST_TAGS}")));
    }
    // HTML is preferred: its plain twin has long orders wrapped, and often no marks on its quotations.
    let shown = if mail.html_body.is_empty() { &mail.text_body } else { &mail.html_body };
    let body = shown.iter().filter_map(|&id| mail.part(id)).filter(|part| part.is_text()).map(text);
    let body = body.collect::<Option<Vec<_>>>().ok_or_else(|| refuse("cannot be read as text"))?.join("\n");
    let from = mail.from().and_then(|from| from.first());
    Ok(Message {
        from: from.map(|from| [from.name(), from.address()].into_iter().flatten().collect::<Vec<_>>().join(" ")),
        subject: mail.subject().map(str::to_owned),
        sent: mail.date().filter(|date| date.is_valid()).map(|date| date.to_timestamp()),
        body,
        attachments: mail.attachments().map(attachment).collect(),
    })
}

fn attachment(part: &MessagePart) -> Attachment {
    let subtype = part.content_type().and_then(|kind| kind.subtype()).unwrap_or("plain").to_lowercase();
    let name = part.attachment_name().or(part.message().and_then(|mail| mail.subject())).unwrap_or(&subtype);
    let is_text = TEXT_TYPES.contains(&&*subtype) || TEXT_ENDINGS.iter().any(|end| name.to_lowercase().ends_with(end));
    let is_whole = !part.is_encoding_problem || subtype == "plain";
    let content = match part.is_message() {
        true => Err(Reason::EarlierMail),
        false => (is_text && is_whole).then(|| text(part)).flatten().ok_or(Reason::NotText),
    };
    Attachment { name: name.replace(char::is_control, " "), content }
}

fn text(part: &MessagePart) -> Option<String> {
    let says = |key, value: &str| {
        part.content_type().and_then(|kind| kind.attribute(key)).is_some_and(|said| said.eq_ignore_ascii_case(value))
    };
    let text = match &part.body {
        PartType::Html(html) => from_html(html)?,
        PartType::Text(text) if says("format", "flowed") => unflowed(&unix_lines(text), says("delsp", "yes")),
        PartType::Text(text) => unix_lines(text),
        _ => unix_lines(&crate::reading::read_stream(part.contents(), "", part.len() as u64).ok()?),
    };
    (!text.contains('\0')).then_some(text)
}

/// A `<blockquote>` comes out marked with `>`.
fn from_html(html: &str) -> Option<String> {
    // Gmail writes <strike>, which html2text does not know.
    let html = html.replace("<strike>", "<s>").replace("</strike>", "</s>");
    let config = html2text::config::plain_no_decorate().no_table_borders().link_footnotes(false);
    let text = config.string_from_read(html.as_bytes(), WIDTH).ok()?;
    Some(text.lines().flat_map(part_struck_out).collect::<Vec<_>>().join("\n"))
}

/// A row with words struck out becomes two: the row as it was, to be passed over, and what is left of it.
fn part_struck_out(row: &str) -> Vec<String> {
    if !row.contains(STROKE) {
        return vec![row.to_owned()];
    }
    let kept = |piece: &str| match piece.strip_suffix(STROKE) {
        Some(piece) => piece.chars().take(piece.chars().count().saturating_sub(1)).collect(),
        None => piece.to_owned(),
    };
    let left: String = row.split_inclusive(STROKE).map(kept).collect();
    vec![row.to_owned(), left.split_whitespace().collect::<Vec<_>>().join(" ")]
}

/// Joins the lines that `format=flowed` has wrapped (RFC 3676): each ends in a space, and is quoted as deeply as the next.
fn unflowed(text: &str, deletes_the_space: bool) -> String {
    const SIGNATURE: &str = "-- ";
    let mut rows: Vec<String> = Vec::new();
    let mut flowing_at = None;
    for row in text.lines() {
        let words = row.trim_start_matches('>');
        let depth = row.len() - words.len();
        let words = words.strip_prefix(' ').unwrap_or(words);
        match rows.last_mut().filter(|_| flowing_at == Some(depth) && words != SIGNATURE) {
            Some(last) => {
                last.truncate(last.len() - usize::from(deletes_the_space));
                last.push_str(words);
            }
            None => rows.push(row.to_owned()),
        }
        flowing_at = (words.ends_with(' ') && words != SIGNATURE).then_some(depth);
    }
    rows.join("\n")
}
