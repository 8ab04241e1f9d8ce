//! How each power stands.

use std::cmp::Reverse;

use serde::Serialize;

use crate::campaign::{Snapshot, View};
use crate::engine::Tabulation;
use crate::model::{Points, Power, PowerId, words};

/// So many of a power's regions are named in the table.
const MOST_NAMED: usize = 8;

#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    #[serde(skip)]
    pub id: PowerId,
    pub name: String,
    pub regions: Vec<String>,
    /// Those of its regions that are tributaries.
    pub tributaries: Vec<String>,
    /// None if fog hides it.
    pub treasury: Option<Points>,
    pub score: i32,
    /// Whether it has been seen on the map. Until then, it is a dated event's secret.
    pub known: bool,
    pub can_win: bool,
}

impl Standing {
    /// Whether it has neither land nor any other score.
    pub fn has_fallen(&self) -> bool {
        self.regions.is_empty() && self.score <= 0
    }

    /// Each region's name, with a star if it is a tributary.
    pub fn holdings(&self) -> impl Iterator<Item = String> {
        self.regions.iter().map(|name| if self.tributaries.contains(name) { format!("{name}*") } else { name.clone() })
    }

    fn holdings_in_brief(&self) -> String {
        let named = if self.regions.len() > MOST_NAMED { MOST_NAMED - 2 } else { MOST_NAMED };
        let names = self.holdings().take(named).collect::<Vec<_>>().join(", ");
        match self.regions.len().saturating_sub(named) {
            0 => names,
            more => format!("{names} and {more} more"),
        }
    }
}

impl View<'_> {
    /// Every power, in the scenario's order.
    pub fn standings(&self, at: &Snapshot) -> Vec<Standing> {
        let game = &at.game;
        let setup = game.setup();
        let board = game.board();
        let scores = game.scores();
        let on_map = game.board().powers_on_map();
        let standing = |(id, power): (PowerId, &Power)| {
            let names = |tributaries_only: bool| {
                let regions = board
                    .regions_of(id)
                    .filter(|&region| !tributaries_only || board.holdings[region].subject.is_some());
                regions.map(|region| setup.region(region).to_owned()).collect()
            };
            Standing {
                id,
                name: power.name.clone(),
                regions: names(false),
                tributaries: names(true),
                treasury: self.may_know(id).then(|| board.treasury(id)),
                score: scores[id],
                known: on_map.contains(&id) || !power.holds.is_empty(),
                can_win: game.can_win(id),
            }
        };
        setup.powers.each().map(standing).collect()
    }

    /// The known powers, the campaign's winner first and then the strongest.
    pub fn ranking(&self, at: &Snapshot) -> Vec<Standing> {
        let mut known: Vec<Standing> = self.standings(at).into_iter().filter(|power| power.known).collect();
        let winner = at.board().ending.and_then(|ending| ending.winner);
        known.sort_by_key(|power| {
            (power.has_fallen(), Reverse((winner == Some(power.id), power.score, power.regions.len(), power.can_win)))
        });
        known
    }

    /// The standings, with only the columns that these rules use. The fallen are left to its note.
    pub fn standings_table(&self, at: &Snapshot) -> Tabulation {
        type Cell<'a> = &'a dyn Fn(&Standing) -> String;
        let about = self.module().about;
        let (fallen, powers): (Vec<_>, Vec<_>) = self.ranking(at).into_iter().partition(Standing::has_fallen);
        let heading = |noun: &str| words::capitalised(&words::plural(noun));
        let score = about.score_in(self.setup());
        let columns: [(String, bool, Cell); 6] = [
            ("Power".to_owned(), true, &|power| power.name.clone()),
            (heading(score), score != about.region, &|power| power.score.to_string()),
            (heading(about.region), true, &|power| power.regions.len().to_string()),
            ("Prestige".to_owned(), self.setup().scoring.is_some_and(|scoring| !scoring.victory), &|power| {
                at.board().prestige.of(power.id).to_string()
            }),
            (words::capitalised(about.money), powers.iter().any(|power| power.treasury > Some(0)), &|power| {
                power.treasury.map_or("?".to_owned(), |gold| gold.to_string())
            }),
            ("Holds".to_owned(), true, &Standing::holdings_in_brief),
        ];
        let columns = || columns.iter().filter(|(_, used, _)| *used);
        Tabulation::new("Standings", columns().map(|(heading, ..)| heading))
            .rows(powers.iter().map(|power| columns().map(|(.., cell)| cell(power))))
            .note(self.note_on(&powers, &fallen))
            .in_terms(&self.setup().terms)
    }

    fn note_on(&self, powers: &[Standing], fallen: &[Standing]) -> String {
        let names = |powers: &mut dyn Iterator<Item = &Standing>| words::list(powers.map(|it| self.setup().who(it.id)));
        let contenders = names(&mut powers.iter().filter(|power| power.can_win));
        let is_open_to_all = contenders.is_empty() || powers.iter().all(|power| power.can_win);
        let notes = [
            powers.iter().any(|power| !power.tributaries.is_empty()).then(|| "* marks a tributary.".to_owned()),
            (!is_open_to_all).then(|| format!("Of these, only {contenders} can win the campaign.")),
            (!fallen.is_empty()).then(|| format!("With no land: {}.", names(&mut fallen.iter()))),
        ];
        notes.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
