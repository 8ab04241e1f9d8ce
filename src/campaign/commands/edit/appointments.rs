//! The referee's changes to leaders and characters: who commands, whom a man serves, and what becomes of him.

use super::referee::{Made, Referee, fixed_by_a_battle, given};
use crate::engine::Leadership;
use crate::extras::Court;
use crate::model::{
    ArmyId, Character, CharacterId, Condition, Fate, Leader, LeaderId, Milestone, PowerId, Refusal, name,
};

/// A character or, in a campaign without them, one of the board's leaders.
#[derive(Clone)]
struct Someone {
    name: String,
    power: PowerId,
    character: Option<CharacterId>,
    leader: Option<LeaderId>,
}

impl Referee<'_, '_> {
    /// A new name takes the present general's place, with his ratings and traits.
    pub(super) fn leader(&mut self, id: ArmyId, typed: &str) -> Made {
        let army = self.paused.army(id);
        let typed = typed.trim();
        if let Some(mut court) = Court::of(self.setup, self.about, self.board) {
            court.call_up(self.table, army.power(), typed);
        }
        let own: Vec<Someone> = self.everyone().filter(|it| it.power == army.power()).collect();
        let general = self.board.cast.general(id).map(|general| general.id);
        let is_present =
            |it: &&Someone| if general.is_some() { it.character == general } else { it.leader == army.leader };
        let present = own.iter().find(is_present).filter(|_| general.is_some() || army.leader.is_some());
        let name = match (own.iter().find(|it| self.answers_to(it, typed)), present) {
            _ if name::fold(typed) == "nobody" => {
                self.board.set_leader(id, None);
                self.board.cast_mut().relieve(id);
                "nobody"
            }
            (Some(known), _) => self.appoint(known, id).map(|()| known.name.as_str())?,
            (None, Some(present)) => self.give_name(present, typed).map(|()| typed)?,
            (None, None) => {
                let unknown = name::unknown(typed, "one of its power's leaders", own.iter().map(|it| it.name.as_str()));
                let hint = unknown.hint.clone();
                return Err(
                    unknown.hint(hint.as_deref().unwrap_or("Add him under “leaders” in campaign.yaml, and reload."))
                );
            }
        };
        Ok((format!("{} is now led by {name}", army.name()), None))
    }

    /// He leaves his army behind.
    pub(super) fn change_sides(&mut self, typed: &str, to: PowerId) -> Made {
        let man = &self.man(typed)?;
        if man.power == to {
            return Err(Refusal::new(format!("{} serves {} already.", man.name, self.setup.who(to))));
        }
        let what = format!("{} leaves {} for {}", man.name, self.setup.who(man.power), self.setup.who(to));
        man.leader.into_iter().for_each(|leader| self.board.turn_leader(leader, to));
        man.character.into_iter().for_each(|id| self.board.cast_mut().turn(id, to));
        Ok(self.add_milestone(man, what))
    }

    /// His heir or deputy follows by himself.
    pub(super) fn kill(&mut self, typed: &str) -> Made {
        let man = self.man(typed)?;
        let year = self.setup.calendar.date(self.board.turn).year;
        if let Some((mut court, id)) = Court::of(self.setup, self.about, self.board).zip(man.character) {
            court.set_condition(id, Condition::Dead { year });
        }
        man.leader.into_iter().for_each(|leader| self.board.lose_leader(leader, Fate::Dead));
        Ok(self.add_milestone(&man, format!("{} is dead", man.name)))
    }

    pub(super) fn free(&mut self, typed: &str) -> Made {
        let man = self.man(typed)?;
        let captive = man.leader.filter(|&leader| self.board.leaders[leader].fate == Fate::Captive);
        let absent = man.character.filter(|&id| !self.board.cast[id].is_fit());
        if captive.is_none() && absent.is_none() {
            return Err(Refusal::new(format!("{} is neither a captive nor wounded.", man.name)));
        }
        captive.into_iter().for_each(|leader| self.board.leaders[leader].fate = Fate::Serving);
        if let Some((mut court, id)) = Court::of(self.setup, self.about, self.board).zip(absent) {
            court.restore(id);
        }
        Ok(self.add_milestone(&man, format!("{} is free and fit", man.name)))
    }

    /// A name that is new to the power is a new man.
    pub(super) fn give_post(&mut self, power: PowerId, name: &str, post: &str) -> Made {
        name::check(name)?;
        let known = self.everyone().find(|it| it.power == power && self.answers_to(it, name));
        let man = known.unwrap_or_else(|| self.newcomer(power, name));
        let who = self.setup.who(power);
        let what = match given(post) {
            None => format!("{} serves {who}", man.name),
            Some(post) if name::fold(post) == "ruler" => {
                let (mut court, id) = Court::of(self.setup, self.about, self.board).zip(man.character).ok_or(
                    Refusal::new("This campaign has no characters, and so no rulers.")
                        .hint("Turn on the house rule “characters”."),
                )?;
                court.enthrone(id);
                format!("{} rules {who}", man.name)
            }
            Some(post) => {
                let army = self.marching(self.army(post)?)?;
                if army.power() != power {
                    return Err(Refusal::new(format!("{} is not {}.", army.name(), who.possessive())));
                }
                self.appoint(&man, army.id)?;
                format!("{} commands {}", man.name, army.called())
            }
        };
        Ok(self.add_milestone(&man, what))
    }

    /// Rules that keep their own leaders are given one more, at their usual ratings.
    fn newcomer(&mut self, power: PowerId, name: &str) -> Someone {
        let character =
            Court::of(self.setup, self.about, self.board).map(|mut court| court.add(self.table, power, Some(name)));
        let mut leader = character.and_then(|id| self.board.cast[id].leader);
        if leader.is_none() && (character.is_none() || self.about.leadership == Leadership::Own) {
            let id = self.board.leaders.add(Leader { name: name.into(), power, fate: Fate::Serving });
            character.into_iter().for_each(|character| self.board.cast_mut().bind(character, id));
            leader = Some(id);
        }
        Someone { name: name.to_owned(), power, character, leader }
    }

    fn add_milestone(&mut self, man: &Someone, what: String) -> (String, Option<PowerId>) {
        if let Some(id) = man.character {
            self.table.milestone(|| Milestone { text: format!("{what}."), character: self.board.cast[id].clone() });
        }
        (what, None)
    }

    /// Someone who is alive and in no open battle, by his name or as `POWER/NAME`.
    fn man(&self, typed: &str) -> Result<Someone, Refusal> {
        let is_in_play =
            |it: &Someone| it.character.is_some() || it.leader.is_some_and(|id| self.is_alive_and_known(id));
        let all: Vec<Someone> = self.everyone().filter(is_in_play).collect();
        let in_full = |it: &Someone| name::fold(&format!("{}/{}", self.setup.powers[it.power].name, it.name));
        let is_meant = |it: &&Someone| self.answers_to(it, typed) || in_full(it) == name::fold(typed);
        match all.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [] => Err(name::unknown(typed, "a living leader", all.iter().map(|it| it.name.as_str()))),
            [man] => self.refuse_if_in_battle(man).map(|()| man.clone()),
            [man, ..] => Err(Refusal::new(format!("More than one leader is called {}.", man.name))
                .hint("Name his power too, as POWER/NAME.")),
        }
    }

    /// The living characters, and those leaders whom the story does not know.
    fn everyone(&self) -> impl Iterator<Item = Someone> {
        let cast = &self.board.cast;
        let characters = cast.iter().filter(|it| !it.is_dead()).map(|it| Someone {
            name: it.name.to_string(),
            power: it.power,
            character: Some(it.id),
            leader: it.leader,
        });
        let leaders = self.board.leaders.each().filter(|&(id, _)| !cast.knows(id));
        characters.chain(leaders.map(|(id, it)| Someone {
            name: it.name.to_string(),
            power: it.power,
            character: None,
            leader: Some(id),
        }))
    }

    fn is_alive_and_known(&self, leader: LeaderId) -> bool {
        matches!(self.board.leaders[leader].fate, Fate::Serving | Fate::Captive)
    }

    fn answers_to(&self, someone: &Someone, typed: &str) -> bool {
        let with_byname = someone.character.map(|id| self.board.cast[id].full_name());
        [&someone.name].into_iter().chain(&with_byname).any(|name| name::fold(name) == name::fold(typed))
    }

    fn refuse_if_in_battle(&self, someone: &Someone) -> Result<(), Refusal> {
        let mut forces = self.paused.battles.iter().flat_map(|battle| battle.forces.iter());
        let is_in_battle = match someone.character {
            Some(id) => self.paused.is_in_battle(id),
            None => forces.any(|force| force.leader == someone.leader),
        };
        if is_in_battle { Err(fixed_by_a_battle(&someone.name)) } else { Ok(()) }
    }

    fn appoint(&mut self, someone: &Someone, army: ArmyId) -> Result<(), Refusal> {
        if let Some(id) = someone.character {
            self.refuse_if_in_battle(someone)?;
            self.check_can_command(&self.board.cast[id])?;
            self.board.cast_mut().appoint(id, army);
        }
        someone.leader.into_iter().for_each(|leader| self.board.turn_leader(leader, someone.power));
        self.board.set_leader(army, someone.leader);
        Ok(())
    }

    fn check_can_command(&self, character: &Character) -> Result<(), Refusal> {
        let is_unknown = character.leader.is_none() && self.about.leadership == Leadership::Own;
        let why = match character.age(self.setup.calendar.date(self.board.turn).year) {
            _ if !character.is_fit() => character.condition.name(),
            _ if is_unknown => "not one of the leaders that these rules keep",
            ..Character::OF_AGE => "a child",
            _ => return Ok(()),
        };
        Err(Refusal::new(format!("{} is {why}, and cannot command.", character.name)))
    }

    fn give_name(&mut self, someone: &Someone, typed: &str) -> Result<(), Refusal> {
        name::check(typed)?;
        someone.leader.into_iter().for_each(|leader| self.board.leaders[leader].name = typed.into());
        if let Some(id) = someone.character {
            self.board.cast_mut()[id].name = typed.into();
            let text = format!("{} is known from now on as {typed}.", someone.name);
            self.table.milestone(|| Milestone { text, character: self.board.cast[id].clone() });
        }
        Ok(())
    }
}
