//! Who moves each power, what they are called, and who rolls the dice.

use crate::campaign::store::{Desk, Holder, Operation, Tenure};
use crate::campaign::{Campaign, Change, Edit, Fate, Span};
use crate::engine::{Answer, DiceMode, Level, Seat, fingerprint};
use crate::model::{PowerId, Refusal, name, words};

/// What handing powers over does.
#[derive(Clone, Debug, Default)]
pub struct HandOver {
    /// In sentences: who takes each power, and what becomes of its orders and battles.
    pub effects: Vec<String>,
    /// Whether a named player loses a power, so that it should be confirmed.
    pub displaces: bool,
    /// "Rome to Alice".
    handed: Vec<String>,
    /// What the campaign's log is told.
    news: Vec<String>,
}

impl Campaign {
    /// Says who rolls the dice from now on.
    pub fn set_dice(&mut self, dice: DiceMode) -> Result<(), Refusal> {
        self.change_desk(|_, desk| {
            desk.seating.dice = dice;
            Ok("the change of who rolls the dice".to_owned())
        })
    }

    /// Hands each power, or `all`, to a named player, to `person`, or to the `computer` or a level of it.
    pub fn hand_over(&mut self, powers_and_takers: &[(String, String)]) -> Result<(), Refusal> {
        self.change(|campaign, draft| {
            let HandOver { handed, news, .. } = campaign.hand_over_on(&mut draft.desk, powers_and_takers)?;
            if draft.desk == campaign.desk {
                return Ok(None);
            }
            if !news.is_empty() && campaign.board().ending.is_none() {
                let edit = Edit { change: Change::News, reason: news.join(" ") };
                draft.edit_again(&edit);
                draft.operation = Some(Operation::Edit(campaign.board().turn, edit));
            }
            draft.go_on();
            Ok(Some(format!("the handing of {}", words::clipped(&words::list(handed), 200))))
        })
    }

    /// What handing them over would do.
    pub fn preview_hand_over(&self, powers_and_takers: &[(String, String)]) -> Result<HandOver, Refusal> {
        self.hand_over_on(&mut self.desk.clone(), powers_and_takers)
    }

    /// The same person under another name, with their powers, results and links.
    pub fn rename_player(&mut self, old: &str, new: &str) -> Result<(), Refusal> {
        self.change_desk(|_, desk| {
            let players = || desk.tenures.iter().filter_map(|tenure| tenure.holder.name());
            let old = desk.player_named(old).ok_or_else(|| name::unknown(old, "a player", players()))?.to_owned();
            if let Some(other) = desk.player_named(new).filter(|&other| other != old) {
                return Err(Refusal::new(format!("There is a player called {other} already.")));
            }
            let (Holder::Named(_), _) = desk.taker(new)? else {
                return Err(Refusal::new(format!("{} cannot be a player's name.", words::quoted(new))));
            };
            for tenure in desk.tenures.iter_mut().filter(|tenure| tenure.holder.name() == Some(&old)) {
                tenure.holder = Holder::Named(new.trim().to_owned());
                tenure.former_names.extend((old != new.trim()).then(|| old.clone()));
            }
            Ok(format!("the renaming of {old} as {}", new.trim()))
        })
    }

    fn hand_over_on(&self, desk: &mut Desk, powers_and_takers: &[(String, String)]) -> Result<HandOver, Refusal> {
        let mut hand_over = HandOver::default();
        for (powers, to) in powers_and_takers {
            for power in super::start::powers_named(self.setup(), powers)? {
                let (taker, level) = desk.taker(to)?;
                let seat = Seat { played: taker != Holder::Computer, level };
                hand_over.handed.push(format!("{} to {}", self.setup().who(power), taker.with_level(level)));
                desk.seating.seats[power] = seat;
                self.change_holder(desk, power, taker, &mut hand_over)?;
            }
        }
        Ok(hand_over)
    }

    fn change_holder(
        &self,
        desk: &mut Desk,
        power: PowerId,
        taker: Holder,
        done: &mut HandOver,
    ) -> Result<(), Refusal> {
        let who = self.setup().who(power);
        let holder = desk.holder(power).clone();
        if holder == taker {
            return Ok(());
        }
        if let (Holder::Unnamed, Holder::Named(player)) = (&holder, &taker) {
            done.effects.push(format!("The player of {who} is called {player}, and keeps any earlier results."));
            let tenure = desk.tenures.iter_mut().rfind(|tenure| tenure.power == power);
            tenure.into_iter().for_each(|tenure| tenure.holder = taker.clone());
            return Ok(());
        }
        let turn = self.board().turn;
        let passing = words::capitalised(&format!("{} from {holder} to {taker}.", who.does("pass")));
        if holder.name().is_some() || taker.name().is_some() && turn > 1 {
            done.news.push(passing.clone());
        }
        done.displaces |= holder.name().is_some();
        done.effects.push(passing);
        done.effects.extend(self.fate_of_orders(power, &taker));
        done.effects.extend(self.fate_of_battles(power, &holder, &taker)?);
        desk.instructions.retain(|given| given.power != Some(power));
        if taker == Holder::Computer {
            desk.forget_orders(power, turn);
        }
        let id = self.new_tenure_id(desk, &taker)?;
        let fought_before = self.results_entered(power)?;
        desk.tenures.push(Tenure { power, from: turn, holder: taker, former_names: Vec::new(), fought_before, id });
        Ok(())
    }

    fn fate_of_orders(&self, power: PowerId, taker: &Holder) -> Option<String> {
        let waiting = self.desk.waiting(power, self.board().turn).count();
        let fate = match taker {
            Holder::Computer => "dropped, and the computer decides afresh".to_owned(),
            _ if self.round().is_released() => "carried out as written".to_owned(),
            _ => format!("kept, for {taker} to read, change or withdraw"),
        };
        (waiting > 0).then(|| format!("Its {} will be {fate}.", words::count(waiting, "waiting order")))
    }

    fn fate_of_battles(&self, power: PowerId, holder: &Holder, taker: &Holder) -> Result<Option<String>, Refusal> {
        let mut open = self.referee().open_battles()?;
        open.retain(|file| file.battle.key.side_of(power).is_some());
        let battles = words::list(open.iter().map(|file| format!("battle {}", file.number)));
        Ok(holder.name().map(|player| match open.is_empty() {
            true => format!("{player} keeps every result so far."),
            false => format!(
                "{player} keeps every result so far, but {battles} will count for {taker}. If {player} has fought \
                 one, enter its result first."
            ),
        }))
    }

    /// The keys of a power's battles in this turn that have a result, and of any result that a correction has left waiting.
    fn results_entered(&self, power: PowerId) -> Result<Vec<String>, Refusal> {
        let turn = self.board().turn;
        let mut decided = self.referee().battles(&Span::Turns(turn..=turn))?;
        decided.retain(|file| file.battle.key.side_of(power).is_some() && matches!(file.fate, Fate::Decided { .. }));
        let waiting = self.play.position.answers.iter().filter(|(_, given)| matches!(given.answer, Answer::Result(_)));
        let decided = decided.iter().map(|file| file.battle.key.spelt(self.setup()));
        Ok(decided.chain(waiting.map(|(key, _)| key.clone())).collect())
    }

    /// No two commands have both the same head and the same command undone after it.
    fn new_tenure_id(&self, desk: &Desk, taker: &Holder) -> Result<u64, Refusal> {
        let undone = self.journal.undone_after(self.head.id)?.map(|command| command.id).unwrap_or_default();
        Ok(fingerprint(&format!("{}|{undone}|{}|{taker}", self.head.id, desk.tenures.len())) as u64)
    }
}

impl Desk {
    /// A past or present player, in the spelling that they were first given.
    fn player_named(&self, typed: &str) -> Option<&str> {
        let folded = name::fold(typed);
        self.tenures.iter().filter_map(|tenure| tenure.holder.name()).find(|player| name::fold(player) == folded)
    }

    /// Reads a player's name, `person`, `computer` or a level of play.
    fn taker(&self, typed: &str) -> Result<(Holder, Level), Refusal> {
        let folded = name::fold(typed);
        if let Some(level) = Level::ALL.into_iter().find(|level| level.name() == folded) {
            return Ok((Holder::Computer, level));
        }
        let holder = match folded.as_str() {
            "computer" => Holder::Computer,
            "person" => Holder::Unnamed,
            _ if strsim::osa_distance(&folded, "computer") <= 2 => {
                return Err(name::unknown(typed, "a likely name for a player", ["computer"].into_iter()));
            }
            _ => {
                let player = self.player_named(typed).unwrap_or(typed.trim());
                crate::scenario::check_name(player)?;
                Holder::Named(player.to_owned())
            }
        };
        Ok((holder, Level::default()))
    }
}
