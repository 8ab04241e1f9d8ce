//! The cells of the result table, and how they are written.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::words::{self, Who};
use crate::model::{Outcome, Refusal, Side};
use crate::reading::parsed;

pub const LEGEND: &str = "V: the stronger wins. A: the weaker wins. D: a draw. W: bad weather. The number is the \
                          loser's losses, or both sides' in a draw. G: the loser's leader falls.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Stronger,
    Weaker,
    Draw,
    Weather,
}

// Rule result-table: the letters V, A, D and W.
const LETTERS: [(char, Verdict); 4] =
    [('V', Verdict::Stronger), ('A', Verdict::Weaker), ('D', Verdict::Draw), ('W', Verdict::Weather)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    verdict: Verdict,
    pub losses: u8,
    pub leader_falls: bool,
}

/// A cell for each face of the D8.
#[derive(Clone, Copy)]
pub struct Row(pub [Cell; 8]);

impl Cell {
    // Rules diced-battle, result-table and weather. What V, A, D and W mean. Bad weather calls the battle off.
    pub fn outcome(self, stronger: Side) -> Outcome {
        match self.verdict {
            Verdict::Stronger => Outcome::Won(stronger),
            Verdict::Weaker => Outcome::Won(stronger.other()),
            Verdict::Draw => Outcome::Draw,
            Verdict::Weather => Outcome::CalledOff,
        }
    }

    /// "Red wins, and Blue loses 3 units".
    pub fn between(self, stronger: Who, weaker: Who) -> String {
        let units = words::count(self.losses, "unit");
        let leader = if self.leader_falls { " and a leader" } else { "" };
        let win = |winner: Who, loser: Who| {
            format!("{winner} {}, and {loser} {} {units}{leader}", winner.verb("win"), loser.verb("lose"))
        };
        match self.verdict {
            Verdict::Stronger => win(stronger, weaker),
            Verdict::Weaker => win(weaker, stronger),
            Verdict::Draw => format!("a draw, and each side loses {units}"),
            Verdict::Weather => "bad weather, and no battle".to_owned(),
        }
    }

    // Rule result-table: how a cell is read. G fells the loser's leader.
    fn read(typed: &str) -> Option<Self> {
        let text = typed.to_uppercase();
        let (verdict, rest) =
            LETTERS.iter().find_map(|&(letter, verdict)| Some((verdict, text.strip_prefix(letter)?)))?;
        let unmarked = rest.strip_suffix("GD").or(rest.strip_suffix('G'));
        let losses = match verdict {
            Verdict::Weather => rest.is_empty().then_some(0)?,
            Verdict::Draw => rest.parse().ok()?,
            _ => unmarked.unwrap_or(rest).parse().ok()?,
        };
        (losses <= 16).then_some(Self { verdict, losses, leader_falls: unmarked.is_some() })
    }
}

impl Row {
    /// "1: Blue wins, and Red loses 3 units and a leader; 2-3: …".
    pub fn key(&self, stronger: Who, weaker: Who) -> String {
        let mut first = 1;
        let entry = |alike: &[Cell]| {
            let last = first + alike.len() - 1;
            let faces = if last == first { first.to_string() } else { format!("{first}-{last}") };
            first = last + 1;
            format!("{faces}: {}", alike[0].between(stronger, weaker))
        };
        self.0.chunk_by(Cell::eq).map(entry).collect::<Vec<_>>().join("; ")
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = LETTERS[self.verdict as usize].0;
        match self.verdict {
            Verdict::Weather => write!(f, "{letter}"),
            _ => write!(f, "{letter}{}{}", self.losses, if self.leader_falls { "G" } else { "" }),
        }
    }
}

impl FromStr for Row {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let cell = |typed: &str| {
            Cell::read(typed).ok_or_else(|| {
                Refusal::new(format!("{} is not a result.", words::quoted(typed)))
                    .hint("Write W, or V, A or D and losses from 0 to 16. V and A may end in G, as in V3G.")
            })
        };
        let cells = typed.split([' ', '\t', ',']).filter(|cell| !cell.is_empty()).map(cell);
        cells.collect::<Result<Vec<_>, _>>()?.try_into().map(Self).map_err(|cells: Vec<Cell>| {
            Refusal::new(format!("This row has {}, and a D8 needs 8.", words::count(cells.len(), "result")))
                .hint("Write a row as A2 D1 V2 V3 V3 V4 V4 V5G.")
        })
    }
}

impl Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.map(|cell| cell.to_string()).join(" "))
    }
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Row {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parsed(deserializer, str::parse)
    }
}
