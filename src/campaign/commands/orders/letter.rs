//! What orders come in: a note, a pasted mail or an `.eml` file.

use std::io::Read;
use std::path::Path;

use crate::model::{Refusal, words};
use crate::reading;
use crate::reading::mail::{Line, Mail};

const LIMIT: u64 = 10 << 20;
/// How many lines of one quotation are listed.
const LISTED: usize = 10;
/// How many quotations a summary names.
const SUMMARISED: usize = 8;

#[derive(Clone, Debug)]
pub struct Letter {
    /// How messages name it.
    pub file: String,
    pub(super) mail: Mail,
}

impl Letter {
    pub fn typed(file: impl Into<String>, text: &str) -> Self {
        Self { file: file.into(), mail: Mail::pasted(text) }
    }

    pub fn pasted(stream: impl Read) -> Result<Self, Refusal> {
        let name = "The pasted text";
        Ok(Self::typed(name, &reading::read_stream(stream, name, LIMIT)?))
    }

    pub fn read(path: &Path) -> Result<Self, Refusal> {
        // Its folder is left out, because the reply is sent on to the player.
        let file = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
        if !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("eml")) {
            return Ok(Self::typed(file, &reading::read_text(path, LIMIT)?));
        }
        let mail = Mail::parse(&reading::read_bytes(path, LIMIT)?, &file)?;
        Ok(Self { file: format!("{file} (its body)"), mail })
    }

    /// The only lines that can be orders.
    pub(super) fn own_lines(&self) -> impl Iterator<Item = &Line> {
        self.mail.lines.iter().filter(|line| line.passed_over.is_none())
    }

    /// The other lines, each with its number and the reason. The last that is listed of a long run stands for the rest.
    pub(super) fn other_lines(&self) -> Vec<(u32, String)> {
        let mut listed = Vec::new();
        for (run, reason) in self.mail.passed_over() {
            for (line, count) in run.iter().zip(1..=LISTED) {
                let last = run.last().filter(|last| count == LISTED && last.number > line.number);
                let rest = last.map(|last| format!(", as far as line {}", last.number)).unwrap_or_default();
                listed.push((line.number, format!("{} ({reason}{rest})", words::clipped(&line.text, 100))));
            }
        }
        listed
    }

    /// Says where any orders may be that were not read.
    pub(super) fn has_no_order(&self) -> Refusal {
        let runs = self.mail.passed_over().take(SUMMARISED).map(|(run, reason)| match run {
            [first, .., last] => format!("lines {} to {} ({reason})", first.number, last.number),
            _ => format!("line {}, {} ({reason})", run[0].number, words::quoted(&run[0].text)),
        });
        let how = "Write one on each line, as ARMY: move to PLACE. To do nothing, write POWER: no orders.";
        match words::list(runs) {
            runs if runs.is_empty() => Refusal::new("There is no order in it.").hint(how),
            runs => Refusal::new(format!("There is no order in it. Passed over: {runs}."))
                .hint(format!("If orders are there, paste them into a text file by themselves. {how}")),
        }
    }
}

/// Their places in the list, the oldest first. A letter with no date keeps its place.
pub(super) fn as_sent(letters: &[Letter]) -> Vec<usize> {
    let sent = |at: usize| letters[at].mail.sent;
    let mut dated: Vec<usize> = (0..letters.len()).filter(|&at| sent(at).is_some()).collect();
    dated.sort_by_key(|&at| sent(at));
    let mut dated = dated.into_iter();
    (0..letters.len()).map(|at| sent(at).and_then(|_| dated.next()).unwrap_or(at)).collect()
}
