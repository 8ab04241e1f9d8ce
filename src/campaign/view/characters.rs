//! Rulers and generals, living and dead.

use std::collections::BTreeMap;

use crate::campaign::store::journal::{RecordKind, Row};
use crate::campaign::{Span, View};
use crate::engine::Record;
use crate::extras::Court;
use crate::model::{Character, CharacterId, Id, Milestone, Refusal, Turn};

/// The turns in which one man ruled a power.
#[derive(Clone, Debug)]
pub struct Reign {
    pub ruler: Character,
    pub first: Turn,
    /// None while he rules.
    pub last: Option<Turn>,
    /// How each was told.
    pub accession: String,
    pub death: Option<String>,
    /// Whether his people choose their rulers.
    pub is_elective: bool,
}

impl View<'_> {
    /// Everyone who has been in the story, the earliest first: the living as they are, and the dead as they died.
    ///
    /// Show a character's loyalty only to a reader who [may know](Self::may_know) his power's secrets.
    pub fn characters(&self) -> Result<Vec<Character>, Refusal> {
        let last_seen = self.milestones(&Span::ALL)?.into_iter().map(|row| row.body.character);
        let all = last_seen.chain(self.campaign.board().cast.iter().cloned()).map(|it| (it.id, it));
        Ok(all.collect::<BTreeMap<_, _>>().into_values().collect())
    }

    /// The turning points of one life, each with its turn. His battles are not among them.
    pub fn life(&self, id: CharacterId) -> Result<Vec<(Turn, Milestone)>, Refusal> {
        let number = id.index() as u32;
        Ok(self.milestones(&Span::Numbers(number..=number))?.into_iter().map(|row| (row.turn, row.body)).collect())
    }

    /// Every ruler's, in the order in which they began.
    pub fn reigns(&self) -> Result<Vec<Reign>, Refusal> {
        let mut board = self.campaign.board().clone();
        let court = Court::of(self.setup(), self.module().about, &mut board);
        let mut reigns: Vec<Reign> = Vec::new();
        for Row { turn, body: Milestone { text, character }, .. } in self.milestones(&Span::ALL)? {
            let current = reigns.iter_mut().rfind(|it| it.ruler.power == character.power && it.last.is_none());
            match current {
                Some(reign) if reign.ruler.id == character.id => {
                    reign.last = character.is_dead().then_some(turn);
                    reign.death = character.is_dead().then_some(text);
                    reign.ruler = character;
                }
                current if character.is_ruler() && !character.is_dead() => {
                    current.into_iter().for_each(|deposed| deposed.last = Some(turn));
                    let is_elective = court.as_ref().is_some_and(|court| court.elects(character.power));
                    reigns.push(Reign {
                        ruler: character,
                        first: turn,
                        last: None,
                        accession: text,
                        death: None,
                        is_elective,
                    });
                }
                _ => {}
            }
        }
        Ok(reigns)
    }

    pub(super) fn milestones(&self, span: &Span) -> Result<Vec<Row<Milestone>>, Refusal> {
        let open = self.campaign.play.records().iter().filter_map(|(turn, record)| match record {
            Record::Milestone(it) => {
                Some(Row { turn: *turn, number: it.character.id.index() as u32, body: (**it).clone() })
            }
            _ => None,
        });
        let mut rows = self.campaign.journal.records(RecordKind::Milestone, span)?;
        rows.extend(open.filter(|row| span.contains(row)));
        Ok(rows)
    }
}
