//! An order's words as the answers to one question after another.

use super::phrasing::is_verb;
use super::picks::{leading_picks, picks_nothing};
use crate::campaign::store::Order;
use crate::engine::{Answer, Giver, Kind, Label, Play, PlayMode, Question, Shape, Topic};
use crate::model::{Refusal, name, sum, words};

/// Words that may stand between one answer and the next.
const JOINTS: [&str; 12] = ["to", "into", "with", "on", "at", "in", "from", "for", "and", "the", "points", "gold"];

/// What an order form prints where words are to be filled in.
const BLANKS: [&str; 2] = ["…", "..."];

const COURTESIES: [&str; 4] = ["please", "thanks", "thank", "you"];

/// The most of one thing that an order may ask for.
const HIGHEST_COUNT: u32 = 100;

/// An order that the rules have taken.
pub struct Followed {
    pub play: Play,
    /// The order in the rules' own words, one answer each.
    pub answers: Vec<String>,
    /// Words in brackets that were not read, unless they are the order form's own note.
    pub ignored: Option<String>,
    /// Whether it took a grave option.
    pub is_grave: bool,
    /// How the form's note begins, for each option that it took.
    notes: Vec<String>,
}

/// Answers the open question, and those that follow about the same subject. If any part is refused, none applies.
pub fn follow(play: &Play, mode: PlayMode, parts: &[String]) -> Result<Followed, Refusal> {
    let asked = play.question();
    let own = asked.and_then(|question| question.power).map(|power| (power, play.now.board().turn));
    let watched: Vec<_> = mode.watched.iter().copied().chain(own).collect();
    let mode = PlayMode { watched: &watched, ..mode };
    let now = answered(play, mode, None);
    let start = Followed { play: now, answers: Vec::new(), ignored: None, is_grave: false, notes: Vec::new() };
    parts.iter().try_fold(start, |so_far, part| follow_part(so_far, mode, play, part))
}

/// The question at `now`, if words that began at `start` may answer it. An answer in play does not run on into the
/// turn's orders, which may be sealed.
fn next_question<'a>(start: &Play, now: &'a Play) -> Option<&'a Question> {
    let begins_the_orders = now.is_at_an_order() && !start.is_at_an_order() && now.steps() > start.steps();
    now.question()
        .filter(|next| !begins_the_orders && start.question().is_some_and(|first| first.subject == next.subject))
}

fn follow_part(so_far: Followed, mode: PlayMode, start: &Play, part: &str) -> Result<Followed, Refusal> {
    let Followed { play: mut now, mut answers, mut is_grave, mut notes, .. } = so_far;
    let words: Vec<&str> = part.split_whitespace().filter(|word| !BLANKS.contains(word)).collect();
    let mut rest = &words[..];
    let mut last: Option<(Play, &[&str])> = None;
    while !rest.is_empty() && (last.is_none() || !is_remark(rest)) {
        let question = next_question(start, &now);
        let Some((answer, taken)) = question.and_then(|question| next_answer(question, rest)) else {
            if let Some(singly) = question.and_then(|question| one_by_one(&now, question, rest)) {
                let so_far = Followed { play: now, answers, ignored: None, is_grave, notes };
                return follow_part(so_far, mode, start, &singly);
            }
            let item = question.and_then(|question| next_item(&now, question, answers.last(), rest));
            if let Some(misfit) = item.and_then(|item| misfit(&now, mode, &item)) {
                return Err(misfit);
            }
            if let Some(only) = question.and_then(only_option).filter(|_| !answers.is_empty()) {
                now = answered(&now, mode, Some(&only.name));
                continue;
            }
            // There is no longer anything to pick from.
            if picks_nothing(&words) && !answers.is_empty() {
                break;
            }
            let doubted = match last {
                Some(_) if question.is_some_and(|question| idle_answer(question).is_none()) => Some((now, rest)),
                // A bare verb, such as "recruit", is no part of a longer name, as Armenia is of Armenia Minor.
                Some(_) if answers.len() == 1 && !answers[0].contains(' ') => None,
                last => last.or(Some((now, rest))),
            };
            let misfit = doubted.and_then(|(play, words)| misfit(&play, mode, words));
            return Err(misfit.unwrap_or_else(|| left_over(rest)));
        };
        let after = answered(&now, mode, Some(&answer));
        if let Some(misfit) = refusal_between(&now, &after) {
            return Err(misfit);
        }
        if let Some(option) = question.into_iter().flat_map(options).find(|option| option.name == answer) {
            is_grave |= option.grave;
            notes.push(opening(&option.detail));
        }
        answers.push(answer);
        last = Some((std::mem::replace(&mut now, after), rest));
        rest = &rest[taken..];
    }
    let ignored = ignored(rest, &notes);
    Ok(Followed { play: now, answers, ignored, is_grave, notes })
}

/// Spells out a count of one thing on a list: "buy 2 Billmen" is "buy Billmen buy Billmen".
fn one_by_one(play: &Play, question: &Question, words: &[&str]) -> Option<String> {
    let at = words.iter().position(|word| word.starts_with(|c: char| c.is_ascii_digit()))?;
    let from_count = words[at..].join(" ");
    let (count, thing) = name::counted(&from_count);
    let uncounted: Vec<&str> = words[..at].iter().copied().chain(thing.split(' ')).collect();
    let (answer, taken) = next_answer(question, &uncounted)?;
    (is_counted(play, question) && taken > at && (1..=HIGHEST_COUNT).contains(&count))
        .then(|| format!("{answer} ").repeat(count as usize) + &uncounted[taken..].join(" "))
}

/// The one thing that the words ask for next on a counted list, without its count, so that the rules can say why it
/// is not on offer. It begins with the verb of an option, or of the last answer.
fn next_item<'w>(play: &Play, question: &Question, last: Option<&String>, words: &[&'w str]) -> Option<Vec<&'w str>> {
    let mut words = words.iter().map(|word| word.trim_end_matches(',')).skip_while(|word| is_joint(word));
    let verb = words.next()?;
    let is_repeated = last.and_then(|last| last.split(' ').next()).is_some_and(|last| name::same(last, verb));
    let thing = words.skip_while(|word| word.parse::<u32>().is_ok()).take_while(|word| !name::same(word, verb));
    let mut item: Vec<&str> = std::iter::once(verb).chain(thing).collect();
    item.pop_if(|word| is_joint(word));
    (is_counted(play, question) && (is_repeated || is_meant_for(question, verb))).then_some(item)
}

fn is_counted(play: &Play, question: &Question) -> bool {
    Topic::find(play.now.setup(), question.topic).shape == Shape::Counted
}

/// An order's line with its repeats counted: "buy Billmen buy Billmen" is "buy 2 Billmen".
pub fn counted_line(order: &Order) -> String {
    let runs = order.answers.chunk_by(|one, next| one == next && one.contains(' '));
    let counted = |run: &[String]| match run.len() {
        1 => run[0].clone(),
        count => run[0].replacen(' ', &format!(" {count} "), 1),
    };
    let parts: Vec<String> = runs.map(counted).collect();
    let is_a_clause = |part: &String| part.split_once(' ').is_some_and(|(first, _)| is_verb(first));
    let is_a_list = parts.len() < order.answers.len() || parts.iter().all(is_a_clause);
    if is_a_list { format!("{}: {}", order.name, parts.join(", ")) } else { order.line() }
}

fn ignored(rest: &[&str], notes: &[String]) -> Option<String> {
    let remark = rest[rest.iter().position(|word| word.starts_with('('))?..].join(" ");
    (!notes.contains(&opening(&remark))).then_some(remark)
}

/// The letters of a note's first clause. Its figures and its later clauses change with the power's other orders.
fn opening(note: &str) -> String {
    note.chars().take_while(|c| !",;:".contains(*c)).filter(|c| c.is_alphabetic()).collect()
}

fn options(question: &Question) -> &[Label] {
    if let Kind::OneOf { options, .. } = &question.kind { options } else { &[] }
}

/// What must be answered, if the question leaves no choice.
pub fn only_option(question: &Question) -> Option<&Label> {
    if let [only] = options(question) { Some(only) } else { None }
}

/// Whether the order begins with one of the question's options, whole.
pub fn is_on_offer(question: &Question, order: &str) -> bool {
    longest_option(options(question), &order.split_whitespace().collect::<Vec<_>>()).is_some()
}

/// Whether the order begins as one of the question's options does, even if it then goes wrong.
pub fn is_meant_for(question: &Question, order: &str) -> bool {
    let typed = bare_words(order);
    let shares_its_verb =
        |option: &Label| bare_words(&option.name).first().zip(typed.first()).is_some_and(is_same_verb);
    options(question).iter().any(shares_its_verb) || is_on_offer(question, order)
}

/// The question that must still be answered to finish the order that led from `before` to `after`.
pub fn unfinished<'a>(before: &Play, after: &'a Play) -> Option<&'a Question> {
    let (asked, next) = before.question().zip(after.question())?;
    let needs_an_object = after.is_at_first_detail() || options(next).iter().all(|option| !option.idle);
    let is_same_order = after.steps() == before.steps() && next.subject == asked.subject && next.prompt != asked.prompt;
    (is_same_order && needs_an_object && !matches!(next.kind, Kind::Dice(_))).then_some(next)
}

/// The option to do nothing, if the question has one, or its only option.
pub fn idle_answer(question: &Question) -> Option<Answer> {
    let idle = options(question).iter().find(|option| option.idle).or(only_option(question))?;
    Some(Answer::Text(idle.name.clone()))
}

fn is_joint(word: &str) -> bool {
    JOINTS.contains(&word.to_lowercase().as_str())
}

/// What may follow a whole order: a courtesy, or the note in brackets that the order form gives after it.
pub fn is_remark(words: &[&str]) -> bool {
    let is_spare =
        |word: &&str| is_joint(word) || COURTESIES.contains(&name::fold(word.trim_end_matches(',')).as_str());
    words.iter().take_while(|word| !word.starts_with('(')).all(is_spare)
        && words.iter().rfind(|word| !is_spare(word)).is_none_or(|last| last.trim_end_matches(',').ends_with(')'))
}

/// The form in which two wordings are compared.
fn bare_words(text: &str) -> Vec<String> {
    let words = name::fold(text.trim_end_matches(','));
    words.split(' ').filter(|word| *word != "the").map(str::to_owned).collect()
}

/// "Move", or "moves".
fn is_same_verb((verb, typed): (&String, &String)) -> bool {
    verb == typed || words::plural(verb) == *typed
}

pub fn answered(play: &Play, mode: PlayMode, answer: Option<&str>) -> Play {
    let mut after = play.again();
    if let Some((question, answer)) = play.question().zip(answer) {
        after.position.answers.give(question.key.clone(), Answer::Text(answer.to_owned()), Giver::Person);
    }
    after.go_on(mode);
    after
}

/// The answer that the words begin with, and how many of them it takes.
pub fn next_answer(question: &Question, words: &[&str]) -> Option<(String, usize)> {
    let joints = words.iter().take_while(|word| is_joint(word)).count().min(words.len() - 1);
    (0..=joints).find_map(|skipped| {
        let words = &words[skipped..];
        let (answer, taken) = match &question.kind {
            Kind::OneOf { options, .. } => longest_option(options, words)?,
            Kind::Number { .. } => (sum::read(words[0]).ok()?.to_string(), 1),
            Kind::SomeOf { options, .. } if skipped == joints => leading_picks(options, words),
            _ => return None,
        };
        Some((answer, skipped + taken))
    })
}

fn longest_option(options: &[Label], words: &[&str]) -> Option<(String, usize)> {
    let spellings: Vec<(&Label, Vec<String>)> = options
        .iter()
        .flat_map(|option| option.spellings().map(move |spelling| (option, bare_words(spelling))))
        .collect();
    (1..=words.len().min(16)).rev().find_map(|taken| {
        let typed = bare_words(&words[..taken].join(" "));
        let is_conjugated = |spelling: &[String]| {
            spelling.len() == typed.len()
                && spelling.first().zip(typed.first()).is_some_and(is_same_verb)
                && spelling[1..] == typed[1..]
        };
        let exact = spellings.iter().find(|(_, spelling)| *spelling == typed);
        let (option, _) = exact.or_else(|| spellings.iter().find(|(_, spelling)| is_conjugated(spelling)))?;
        Some((option.name.clone(), taken))
    })
}

/// Lets the rules say why these words do not answer the question.
fn misfit(play: &Play, mode: PlayMode, words: &[&str]) -> Option<Refusal> {
    let text = words.join(" ");
    let before_any_remark = text.split(" (").next();
    refusal_between(play, &answered(play, mode, before_any_remark))
}

/// Why the question at `before` is asked again. After a correction, a later one may have an old answer that misfits.
fn refusal_between(before: &Play, after: &Play) -> Option<Refusal> {
    let (asked, next) = before.question().zip(after.question())?;
    next.misfit.clone().filter(|_| next.key == asked.key)
}

pub fn left_over(words: &[&str]) -> Refusal {
    Refusal::new(format!("The rules have no use for {}.", words::quoted(&words.join(" "))))
        .hint("Leave those words out, or put them in brackets.")
}
