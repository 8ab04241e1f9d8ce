//! Giving and following standing instructions.

use super::agenda::{Clause, Keep, Origin};
use super::agenda_builder::AgendaBuilder;
use super::round::Round;
use crate::campaign::commands::draft::Draft;
use crate::campaign::store::{Duty, FixedAnswer, Instruction};
use crate::campaign::{Campaign, DutyCard};
use crate::engine::{Advice, Answer, Giver, Kind, Play, Question, Topic, pick_one};
use crate::model::{PowerId, Refusal, Turn, words};

/// The most turns that one command may play on instructions alone, so that no campaign runs away from its player.
const MOST_TURNS_ALONE: Turn = 4;
/// How often in a turn one question is answered for always, in case that answer only leads back to it.
const MOST_REPEATS: u32 = 50;

/// What a standing instruction says of a question.
#[derive(Clone, PartialEq, Eq)]
pub enum Instructed {
    Staff,
    /// The option's name.
    Always(String),
    /// The words of an answer for always that is not on offer.
    Impossible(String),
}

impl Instructed {
    pub fn answer(&self) -> Option<String> {
        if let Self::Always(name) = self { Some(name.clone()) } else { None }
    }

    /// A grave answer is the player's to give, unless it is their own to a question that is no order.
    pub fn origin(self, clause: &Clause, is_an_order: bool) -> Origin {
        let is_grave = clause.is_grave() && (self == Self::Staff || is_an_order);
        match (self, clause.question.urgency.clone()) {
            (Self::Impossible(words), _) => Origin::Referred(format!("{} is not possible now.", words::quoted(&words))),
            (_, Some(urgency)) => Origin::Referred(urgency),
            _ if is_grave => Origin::Referred("It is too grave a step to take unasked.".to_owned()),
            (Self::Staff, None) => Origin::Staff,
            (Self::Always(_), None) => Origin::Always,
        }
    }
}

/// Whose duty a question is, and which: an army's order is that army's, and anything else is its topic's.
pub fn duty_of(play: &Play, question: &Question) -> Option<(Option<PowerId>, Duty)> {
    let army = question.army(play.now.setup()).filter(|_| play.is_an_order(question));
    let duty = army.map_or_else(|| Duty::Topic(question.topic.to_owned()), |army| Duty::Army(army.to_owned()));
    let power = question.power.filter(|_| question.is_decision());
    let is_a_ruling = question.is_decision() && power.is_none();
    (!question.of_witness && !question.topic.is_empty() && !is_a_ruling).then_some((power, duty))
}

impl Round<'_> {
    pub fn instructed(self, question: &Question) -> Option<Instructed> {
        let (power, _) = duty_of(self.play, question)?;
        let army = question.army(self.play.now.setup()).map(|army| Duty::Army(army.to_owned()));
        let duties = army.into_iter().chain([Duty::Topic(question.topic.to_owned())]);
        duties.filter_map(|duty| self.desk.instruction(power, &duty)).find_map(|given| match &given.always {
            None => Some(Instructed::Staff),
            Some(always) if always.topic != question.topic => None,
            Some(always) => Some(match question.options().iter().find(|option| option.key() == always.key) {
                Some(option) if question.repeats() <= MOST_REPEATS => Instructed::Always(option.name.clone()),
                _ => Instructed::Impossible(always.words.clone()),
            }),
        })
    }
}

impl Campaign {
    /// Takes some duties back, and leaves others to the staff, as one command.
    pub fn instruct(&mut self, take_back: &[DutyCard], leave: &[DutyCard]) -> Result<(), Refusal> {
        self.refuse_if_over()?;
        self.change_desk(|_, desk| {
            take_back.iter().for_each(|card| desk.take_back(card.power_id, &card.duty));
            for card in leave {
                desk.instruct(Instruction { power: card.power_id, duty: card.duty.clone(), always: None });
            }
            Ok("the change to the standing instructions".to_owned())
        })
    }

    /// Of these duties, those at the places given keep their instructions or go to the staff. The rest are taken back.
    pub fn instruct_only(&mut self, duties: &[DutyCard], places: &[usize]) -> Result<(), Refusal> {
        let those = |is_ticked: bool| -> Vec<DutyCard> {
            let changes =
                |at: &usize| places.contains(at) == is_ticked && duties[*at].instruction.is_some() != is_ticked;
            (0..duties.len()).filter(changes).map(|at| duties[at].clone()).collect()
        };
        self.instruct(&those(false), &those(true))
    }
}

impl Draft {
    /// Makes a standing instruction of the answer to a question.
    pub(in crate::campaign) fn keep(&mut self, question: &Question, keep: Keep, typed: &str) -> Result<(), Refusal> {
        let refusal = || Refusal::new("This question has to be answered each time that it comes.");
        let always = match keep {
            Keep::Later => return Ok(()),
            Keep::Always if question.is_decision() => Some(self.fixed_answer(question, typed)?),
            Keep::Always | Keep::Staff => None,
        };
        let (power, duty) = duty_of(&self.play, question).ok_or_else(refusal)?;
        self.desk.instruct(Instruction { power, duty, always });
        Ok(())
    }

    fn fixed_answer(&self, question: &Question, typed: &str) -> Result<FixedAnswer, Refusal> {
        let refusal = || {
            Refusal::new(format!("{} cannot be the answer for always.", words::quoted(typed.trim())))
                .hint("Only one option of a list of choices can. The question can be left to the staff instead.")
        };
        let Kind::OneOf { options, advice, .. } = &question.kind else { return Err(refusal()) };
        let is_a_list = Topic::find(&self.charter.setup, question.topic).is_a_list();
        let at = pick_one(typed, options).filter(|&at| advice[at] != Advice::TAKES_BACK && !is_a_list);
        let option = &options[at.ok_or_else(refusal)?];
        Ok(FixedAnswer { topic: question.topic.to_owned(), key: option.key().to_owned(), words: option.name.clone() })
    }

    fn may_act_alone(&self) -> bool {
        self.round().turn() < self.base.turn + MOST_TURNS_ALONE
    }

    /// Answers the open decision and those that follow from it, if none of them needs the player.
    pub(super) fn follow_instructions(&mut self, question: &Question) -> bool {
        let round = self.round();
        let is_instructed = round.instructed(question).is_some() && self.may_act_alone();
        let item = is_instructed.then(|| AgendaBuilder::at(round, question, false)?.first_item()).flatten();
        item.filter(|item| item.needs_nobody()).is_some_and(|item| {
            self.play_item(&item, Giver::Computer);
            self.play.question().is_none_or(|open| open.key != question.key)
        })
    }

    /// Rolls the dice that were left to the program, or dices a battle that no player is in.
    pub(in crate::campaign) fn roll_as_instructed(&mut self) -> bool {
        let answers: Vec<(String, Answer)> = match self.play.question() {
            _ if self.desk.instructions.is_empty() => Vec::new(),
            Some(question @ Question { kind: Kind::Dice(dice), misfit: None, .. })
                if self.round().instructed(question).is_some() =>
            {
                dice.iter().map(|die| (die.key.clone(), Answer::Advised)).collect()
            }
            None if self.desk.instruction(None, &Duty::Battles).is_some() && self.may_act_alone() => {
                let others = self.play.open_battles().filter(|battle| !self.desk.seating.has_a_person_in(battle.key));
                let first = others.filter(|battle| battle.is_firm()).take(1);
                first.map(|battle| (battle.key.spelt(&self.charter.setup), Answer::diced())).collect()
            }
            _ => Vec::new(),
        };
        let has_rolled = !answers.is_empty();
        answers.into_iter().for_each(|(key, answer)| self.play.position.answers.give(key, answer, Giver::Computer));
        has_rolled
    }

    /// An army's instruction goes with it, so that a new army of the same name starts with none.
    pub(in crate::campaign) fn forget_lost_armies(&mut self) {
        let board = self.play.now.board();
        self.desk.instructions.retain(|given| match (&given.duty, given.power) {
            (Duty::Army(name), Some(power)) => board.armies_of(power).any(|army| army.name() == name),
            _ => true,
        });
    }
}
