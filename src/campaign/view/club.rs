//! The club's own tables: a league of its players, and who fights whom tonight.

use indexmap::IndexMap;

use crate::campaign::store::Holder;
use crate::campaign::{BattleFile, Fate, Span, View};
use crate::engine::Tabulation;
use crate::model::{PowerId, Refusal, Scoring, Side, Sides, words};

#[derive(Default)]
struct PlayersRecord {
    won: i32,
    drawn: i32,
    lost: i32,
    points: i32,
}

fn in_words(scoring: Scoring) -> String {
    let Scoring { win, draw, loss, margin, general, camp, city, diced, .. } = scoring;
    let others = [
        (draw, "a draw"),
        (loss, "a defeat"),
        (margin, "each unit of a winner's margin"),
        (general, "a general killed"),
        (camp, "a camp taken"),
        (city, "a city taken"),
    ];
    let others = others.into_iter().filter(|&(points, _)| points != 0).map(|(points, feat)| format!("{feat} {points}"));
    let worth = words::list(std::iter::once(format!("A win is {}", words::count(win, "point"))).chain(others));
    format!("{worth}. Diced battles {}.", if diced { "count too" } else { "do not count" })
}

impl View<'_> {
    /// Who fought a side of a battle that has its result, or will fight one that is open.
    fn holder_in(&self, file: &BattleFile, side: Side) -> &Holder {
        let key = file.battle.key;
        match file.fate {
            Fate::Open => self.campaign.desk.holder(key.powers[side]),
            _ => self.campaign.desk.holder_in_battle(key.powers[side], key.turn, &key.spelt(self.setup())),
        }
    }

    /// The named player who commands a side, if there is one.
    pub fn commander(&self, file: &BattleFile, side: Side) -> Option<&str> {
        self.holder_in(file, side).name()
    }

    /// A person with no name goes by their power's.
    fn league_name(&self, power: PowerId, holder: &Holder) -> Option<String> {
        let unnamed = (*holder == Holder::Unnamed).then_some(self.setup().powers[power].name.as_str());
        holder.name().or(unnamed).map(str::to_owned)
    }

    // Rule scoring: prestige ranks the league.
    /// By the club's own scoring, if it has one.
    pub fn league(&self) -> Result<Tabulation, Refusal> {
        let setup = self.setup();
        let scoring = setup.scoring.unwrap_or_default();
        let mut records: IndexMap<String, PlayersRecord> = IndexMap::new();
        for power in self.played_powers() {
            let Some(player) = self.league_name(power, self.campaign.desk.holder(power)) else { continue };
            records.entry(player).or_default().points +=
                self.campaign.board().prestige.besides.get(&power).unwrap_or(&0);
        }
        for file in self.battles(&Span::ALL)? {
            let Fate::Decided { result, .. } = &file.fate else { continue };
            for side in Side::BOTH.into_iter().filter(|_| scoring.counts(result)) {
                let Some(player) = self.league_name(file.battle.key.powers[side], self.holder_in(&file, side)) else {
                    continue;
                };
                let record = records.entry(player).or_default();
                match result.outcome.winner() {
                    Some(winner) if winner == side => record.won += 1,
                    Some(_) => record.lost += 1,
                    None => record.drawn += 1,
                }
                record.points +=
                    scoring.earned(setup, &file.battle, result, side).iter().map(|(points, _)| points).sum::<i32>();
            }
        }
        // Rule scoring: the most prestige comes first, and then the fewest defeats.
        records.sort_by_cached_key(|player, record| (-record.points, record.lost, player.clone()));
        let row = |(player, record): (&String, &PlayersRecord)| {
            let PlayersRecord { won, drawn, lost, points } = *record;
            let counts = [won + drawn + lost, won, drawn, lost, points].map(|count| count.to_string());
            std::iter::once(player.clone()).chain(counts)
        };
        Ok(Tabulation::new("The league", ["Player", "Fought", "Won", "Drawn", "Lost", "Points"])
            .rows(records.iter().map(row))
            .note(if records.is_empty() {
                "No person plays a power yet, so there is nobody to rank.".to_owned()
            } else {
                in_words(scoring)
            }))
    }

    /// The firm battles in rounds, so that nobody is at two tables at once. Free players take the computer's sides.
    /// The provisional ones come last.
    pub fn club_night(&self, tables: usize) -> Result<Tabulation, Refusal> {
        let open = self.open_battles()?;
        let (mut waiting, later): (Vec<&BattleFile>, Vec<&BattleFile>) =
            open.iter().partition(|file| file.battle.is_firm());
        waiting.sort_by_key(|file| Side::BOTH.iter().filter(|&&side| self.commander(file, side).is_none()).count());
        let mut night = Tabulation::new("Club night", ["Round", "Table", "Battle", "Attacker", "Defender", "Where"]);
        for round in 1..=waiting.len() {
            let mut busy: Vec<&str> = Vec::new();
            let mut seated: Vec<&BattleFile> = Vec::new();
            waiting.retain(|file| {
                let players: Vec<&str> = Side::BOTH.into_iter().filter_map(|side| self.commander(file, side)).collect();
                let must_wait = seated.len() == tables || players.iter().any(|player| busy.contains(player));
                if !must_wait {
                    busy.extend(players);
                    seated.push(file);
                }
                must_wait
            });
            night.rows.extend(self.seat_round(round, &seated, &busy));
        }
        for file in &later {
            let after = format!(
                "after {}",
                words::list(self.awaited_by(&file.battle)?.iter().map(|it| format!("battle {it}")))
            );
            night.rows.push(self.fixture(file, after, String::new(), || "anyone".to_owned()));
        }
        Ok(night.note(match open.is_empty() {
            true => "No battle is open.",
            false if later.is_empty() => "",
            false => "A battle that comes after others is provisional: they could still change it or call it off.",
        }))
    }

    fn seat_round(&self, round: usize, seated: &[&BattleFile], busy: &[&str]) -> Vec<Vec<String>> {
        let players: indexmap::IndexSet<&str> =
            self.played_powers().into_iter().filter_map(|power| self.player(power)).collect();
        let mut free = players.into_iter().filter(|player| !busy.contains(player));
        let mut stand_in = || free.next().map_or("anyone".to_owned(), |player| format!("{player}, standing in"));
        let row = |(file, table): (&&BattleFile, usize)| {
            self.fixture(file, round.to_string(), table.to_string(), &mut stand_in)
        };
        seated.iter().zip(1..).map(row).collect()
    }

    fn fixture(
        &self,
        file: &BattleFile,
        round: String,
        table: String,
        mut stand_in: impl FnMut() -> String,
    ) -> Vec<String> {
        let Sides { attacker, defender } = Sides::from_fn(|side| {
            let power = &self.setup().powers[file.battle.key.powers[side]].name;
            format!("{power} ({})", self.commander(file, side).map_or_else(&mut stand_in, str::to_owned))
        });
        vec![round, table, file.number.to_string(), attacker, defender, file.title.clone()]
    }

    /// The named player who moves a power now.
    pub fn player(&self, power: PowerId) -> Option<&str> {
        self.campaign.desk.holder(power).name()
    }

    /// Identifies a person's present hold on a power. Renaming them keeps it, and only undo brings an earlier one back.
    pub fn tenure(&self, power: PowerId) -> Option<u64> {
        self.campaign.desk.tenure(power).filter(|tenure| tenure.holder != Holder::Computer).map(|tenure| tenure.id)
    }

    /// The powers that people move, less any that is still a secret or has nothing left.
    pub fn played_powers(&self) -> Vec<PowerId> {
        self.campaign.round().played_powers()
    }

    pub fn seats_table(&self) -> Tabulation {
        let row = |power: PowerId| {
            let mover = self.campaign.desk.holder(power).with_level(self.seating().seats[power].level);
            [self.setup().powers[power].name.clone(), mover]
        };
        Tabulation::new("Who moves each power", ["Power", "Moved by"])
            .rows(self.campaign.board().powers_on_map().into_iter().map(row))
    }
}
