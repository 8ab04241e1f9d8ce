//! A mail or a pasted letter as lines, each of which is the writer's own or is passed over for a reason.

mod mime;
mod quoting;
mod shapes;
#[cfg(test)]
mod tests;

use std::fmt;

use chrono::DateTime;

use crate::model::Refusal;

#[derive(Clone, Debug, Default)]
pub struct Mail {
    /// The name and address of its writer.
    pub from: Option<String>,
    pub subject: Option<String>,
    /// When it was sent, in seconds since 1970.
    pub sent: Option<i64>,
    /// What the lines' numbers count in: the body, and then each attachment.
    pub text: String,
    /// Trimmed, and without the empty ones.
    pub lines: Vec<Line>,
    /// How many lines `text` has.
    rows: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub number: u32,
    pub text: String,
    /// None for the writer's own words.
    pub passed_over: Option<Reason>,
}

/// Why a line is not the writer's own words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The sender, date and so on, at the top of a pasted mail.
    Header,
    /// Marked as a quotation, or the line that introduces one.
    Quoted,
    /// Part of a mail that is replied to or forwarded with no marks, so that nothing shows where it ends.
    EarlierMail,
    Signature,
    StruckOut,
    /// Stands for something that is not read, such as a picture.
    NotText,
}

impl Mail {
    /// Text that was typed or pasted. It may begin with its own headers, or be a mail's whole source.
    pub fn pasted(text: &str) -> Self {
        let mut mail = Self::default();
        let text = unix_lines(text);
        if mime::is_source(&text) {
            return Self::parse(text.as_bytes(), "The mail").unwrap_or_else(|refusal| {
                mail.add_rows([(refusal.cause.as_str(), Some(Reason::NotText))]);
                mail
            });
        }
        let rows: Vec<&str> = text.lines().map(trimmed).collect();
        let headers = quoting::own_headers(&rows);
        mail.from = quoting::sender(&rows[..headers]).map(str::to_owned);
        mail.subject = quoting::labelled(&rows[..headers], "Subject").map(str::to_owned);
        let date = quoting::labelled(&rows[..headers], "Date");
        mail.sent = date.and_then(|date| DateTime::parse_from_rfc2822(date).ok()).map(|date| date.timestamp());
        mail.add_section(&text, headers);
        mail
    }

    /// The bytes of an `.eml` file. `file` is how a refusal names it.
    pub fn parse(bytes: &[u8], file: &str) -> Result<Self, Refusal> {
        let message = mime::read(bytes, file)?;
        let mut mail = Self { from: message.from, subject: message.subject, sent: message.sent, ..Self::default() };
        mail.add_section(&message.body, 0);
        for attachment in message.attachments {
            match attachment.content {
                Ok(text) => mail.add_section(&text, 0),
                Err(reason) => mail.add_rows([(&*format!("[{}]", attachment.name), Some(reason))]),
            }
        }
        Ok(mail)
    }

    /// Each run of lines that are passed over for one reason.
    pub fn passed_over(&self) -> impl Iterator<Item = (&[Line], Reason)> {
        let runs = self.lines.chunk_by(|line, next| line.passed_over == next.passed_over);
        runs.filter_map(|run| Some((run, run[0].passed_over?)))
    }

    /// A quotation or a signature never runs on from one section into the next.
    fn add_section(&mut self, text: &str, headers: usize) {
        let rows: Vec<&str> = text.lines().map(trimmed).collect();
        let reasons = std::iter::repeat_n(Some(Reason::Header), headers).chain(quoting::reasons(&rows[headers..]));
        self.add_rows(text.lines().zip(reasons));
    }

    fn add_rows<'a>(&mut self, rows: impl IntoIterator<Item = (&'a str, Option<Reason>)>) {
        for (row, passed_over) in rows {
            self.rows += 1;
            self.text.extend([row, "\n"]);
            let text = trimmed(row);
            if !text.is_empty() {
                self.lines.push(Line { number: self.rows, text: text.to_owned(), passed_over });
            }
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Header => "a header",
            Self::Quoted => "quoted",
            Self::EarlierMail => "an earlier mail",
            Self::Signature => "a signature",
            Self::StruckOut => "struck out",
            Self::NotText => "not readable as text",
        })
    }
}

fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Mail programs leave byte-order marks, zero-width spaces and marks of direction at the ends of lines.
fn trimmed(row: &str) -> &str {
    row.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
    })
}
