//! The present as facts by name, to be compared before and after a correction.

use indexmap::IndexMap;

use crate::campaign::View;
use crate::model::{Army, Character, Condition, Fate, Leader, Regiment, words};

const NO_STAR: &str = "unstarred";
const NOBODY: &str = "nobody";

/// The start of a sentence, and its end.
type Fact = (String, String);
pub type Facts = IndexMap<String, String>;

impl View<'_> {
    /// What the reader knows of the present.
    pub(super) fn present(&self) -> Facts {
        let setup = self.setup();
        let board = self.campaign.board();
        let holder = |region| board.holder(region).map_or(NOBODY.to_owned(), |power| setup.who(power).to_string());
        let regions = setup.map.regions.each().map(|(id, region)| (format!("{} is held by", region.name), holder(id)));
        let gold = |power| (format!("The treasury of {} holds", setup.who(power)), board.treasury(power).to_string());
        let stars = |regiment: &Regiment| {
            let name = format!("{} ({})", regiment.called(setup), setup.powers[regiment.power].name);
            let stars = match regiment.promotions {
                0 => NO_STAR.to_owned(),
                _ => format!("marked {}", regiment.stars()),
            };
            (format!("The roll has {name}"), stars)
        };
        let asked = |prompt: &str| ("Play waits at the question".to_owned(), format!("“{prompt}”"));
        self.progress_facts()
            .into_iter()
            .chain(regions)
            .chain(self.score_facts())
            .chain(self.people_facts())
            .chain(setup.powers.ids().filter(|&power| self.may_know(power)).map(gold))
            .chain(board.field_armies().flat_map(|army| self.army_facts(army)))
            .chain(board.rolls().serving().filter(|regiment| self.may_know(regiment.power)).map(stars))
            .chain(self.question().map(|question| asked(&question.prompt)))
            .collect()
    }

    fn progress_facts(&self) -> [Fact; 2] {
        let setup = self.setup();
        let board = self.campaign.board();
        let (state, detail) = match board.ending.map(|ending| ending.winner) {
            Some(winner) => {
                let winner = winner.map_or(NOBODY.to_owned(), |power| setup.who(power).to_string());
                ("over", ("The campaign is won by".to_owned(), winner))
            }
            None => ("still going on", ("The date is".to_owned(), setup.calendar.span(board.turn))),
        };
        [("The campaign is".to_owned(), state.to_owned()), detail]
    }

    /// None where the score is only the number of regions held.
    fn score_facts(&self) -> Vec<Fact> {
        let about = self.module().about;
        let score = about.score_in(self.setup());
        let powers = self.standings(&self.now()).into_iter().filter(|power| power.known && score != about.region);
        let fact = |power| format!("The {} of {} come to", words::plural(score), self.setup().who(power));
        powers.map(|power| (fact(power.id), power.score.to_string())).collect()
    }

    /// Who rules, and how each man fares. One who is both a leader and a character is told of as the character.
    fn people_facts(&self) -> Vec<Fact> {
        let setup = self.setup();
        let board = self.campaign.board();
        let is =
            |name: &str, power, state: &str| (format!("{name} ({}) is", setup.powers[power].name), state.to_owned());
        let rulers = board.cast.iter().filter(|man| man.is_ruler() && !man.is_dead());
        let rules = |man: &Character| (format!("The ruler of {} is", setup.who(man.power)), man.name.to_string());
        let leader = |man: &Leader| Some(is(&man.name, man.power, condition(man.fate)?));
        let characters = board.cast.iter().map(|man| is(&man.name, man.power, man.condition.name()));
        rulers.map(rules).chain(board.leaders.iter().filter_map(leader)).chain(characters).collect()
    }

    fn army_facts(&self, army: &Army) -> Vec<Fact> {
        let setup = self.setup();
        let board = self.campaign.board();
        let name = format!("{} ({})", army.name(), setup.powers[army.power()].name);
        let place = (format!("{name} is"), format!("in {}", setup.region(army.region)));
        let leader = army.leader.map_or(NOBODY, |leader| &board.leaders[leader].name);
        let strength = self.sees(board, army).then(|| (format!("{name} has"), format!("{} points", army.points())));
        [place, (format!("{name} is led by"), leader.to_owned())].into_iter().chain(strength).collect()
    }
}

/// A leader who has yet to come on is a secret.
fn condition(fate: Fate) -> Option<&'static str> {
    match fate {
        Fate::Awaited => None,
        Fate::Serving => Some(Condition::Fit.name()),
        Fate::Captive => Some("captive"),
        Fate::Dead => Some("dead"),
    }
}

pub fn differences(before: &Facts, after: &Facts) -> Vec<String> {
    let change = |(fact, value): (&String, &String)| match before.get(fact) {
        Some(was) if was == value => None,
        Some(was) => Some(format!("{fact} {value}, not {was}.")),
        None if [Condition::Fit.name(), NO_STAR, NOBODY].contains(&value.as_str()) => None,
        None => Some(format!("{fact} {value}.")),
    };
    // Only an army is "in" a place. A man who is no longer listed has just not been called on.
    let gone = before.iter().filter(|(fact, value)| value.starts_with("in ") && !after.contains_key(*fact));
    after.iter().filter_map(change).chain(gone.map(|(fact, _)| format!("{fact} not on the map."))).collect()
}
