//! What a chapter says of its war or reign as a whole: how it began, how it was fought and how it ended.

use super::deeds::{self, Deed};
use super::phrases::{self, sentences};
use super::wars::War;
use crate::campaign::{Annal, Annals, Reign, View};
use crate::model::{Force, PowerId, Turn, words};
use crate::report::events::{last_word, most_common};

#[derive(Clone, Copy)]
pub struct Summariser<'a> {
    pub campaign: View<'a>,
    pub annals: &'a Annals,
    pub wars: &'a [War<'a>],
}

impl<'a> Summariser<'a> {
    pub fn cause_of_war(self, war: &War) -> String {
        let setup = self.campaign.setup();
        let [one, other] = war.powers.map(|power| setup.who(power));
        let is_old = war.first == 1 && self.annals.after(0).wars.contains(&war.pair());
        let outset = is_old.then(|| format!("{one} and {other} are at war from the start"));
        let land = |count| phrases::land(self.campaign, count);
        let strength = match war.powers.map(|power| self.annals.before(war.first).regions_of(power).count()) {
            [0, _] | [_, 0] => None,
            [ours, theirs] if ours == theirs => Some(format!("Each side holds {}", land(ours))),
            [ours, theirs] => {
                Some(format!("{} {}, and {other} {}", one.does("hold"), land(ours), words::spelt(theirs)))
            }
        };
        sentences([outset, self.previous_war(war), strength, self.outbreak(war)])
    }

    /// What the last war between the two left behind.
    fn previous_war(self, war: &War) -> Option<String> {
        let setup = self.campaign.setup();
        let last = self.wars.iter().rfind(|earlier| earlier.first < war.first && earlier.is_between(&war.powers))?;
        let title = words::continued(&last.name);
        if war.is_continuation {
            return Some(format!("{title} has brought no peace"));
        }
        let loser = war.powers.into_iter().find(|&power| deeds::land_gained(&last.deeds, power) < 0);
        let ended = format!("{title}, which ended in {}", setup.calendar.year_of(last.last));
        Some(loser.map_or(format!("The two last fought in {ended}"), |loser| {
            let [_, lost] = deeds::won_and_lost(&last.deeds, loser);
            format!("In {ended}, {} lost {}", setup.who(loser), phrases::regions(self.campaign, &lost))
        }))
    }

    /// The first news between the two, with any dated event that leads to it.
    fn outbreak(self, war: &War) -> Option<String> {
        let story = &war.opening?.story;
        let earlier = self.annals.of_turn(story.turn).iter().take_while(|event| event.story.id < story.id);
        let leads_to_it = |event: &&Annal| {
            let is_theirs = event.mentions.powers.iter().all(|power| war.powers.contains(power));
            let is_an_appointment = !event.mentions.generals.is_empty();
            event.story.is_tidings() && is_theirs && !is_an_appointment && story.battle.is_none()
        };
        let tidings = earlier.filter(|event| event.is_news()).last().filter(leads_to_it);
        let text = story.with_reason();
        let text = if story.battle.is_some() { &text } else { words::first_sentence(&text).0 };
        let when = phrases::when(&self.campaign.setup().calendar, story.turn);
        let dated =
            if story.turn == war.first { text.to_owned() } else { format!("{when}, {}", words::continued(text)) };
        Some(sentences([tidings.map(|event| event.story.text.clone()), Some(dated)]))
    }

    pub fn outcome_of_war(self, war: &War) -> String {
        let setup = self.campaign.setup();
        let is_unfinished = war.is_unfinished(self.annals, self.campaign);
        let is_final = war.fallen(self.annals).is_some() || war.is_put_down(self.annals);
        let gains = self.gains(war);
        let treaty = war.treaty(setup, self.annals).filter(|_| !is_unfinished).map(|event| {
            let text = if gains.is_some() { event.story.text.clone() } else { event.story.with_reason() };
            words::first_sentence(&text).0.to_owned()
        });
        let end = treaty.unwrap_or_else(|| self.end_without_a_treaty(war, is_unfinished));
        let after = format!("After {}", phrases::length(&setup.calendar, war.first, war.last));
        let has_conquests = war.deeds.iter().any(|deed| deed.fight().is_none());
        let no_gain =
            if has_conquests { "neither side has kept what it took" } else { "neither side has gained any land" };
        match (gains, is_final) {
            (Some(gains), _) => sentences([Some(format!("{after}, {gains}")), Some(end)]),
            (None, true) => sentences([Some(format!("{after}, {}", words::continued(&end)))]),
            (None, false) => sentences([Some(format!("{after}, {no_gain}")), Some(end)]),
        }
    }

    fn end_without_a_treaty(self, war: &War, is_unfinished: bool) -> String {
        let who = |power| self.campaign.setup().who(power);
        let sequel = self.wars.iter().find(|next| next.first > war.first && next.is_between(&war.powers));
        match (war.fallen(self.annals), war.overrun(self.annals), sequel.filter(|_| war.is_continued)) {
            _ if war.is_put_down(self.annals) && !war.is_continued => "The rising is put down".to_owned(),
            (Some(power), ..) => format!("{} no land left", who(power).does("have")),
            (.., Some(sequel)) => format!("The war goes on, as {}", words::continued(&sequel.name)),
            (_, Some(power), _) => format!("{} overrun by another enemy", who(power).does("are")),
            _ if is_unfinished && self.campaign.is_over() => {
                self.knockout(war).map_or("No peace is ever made".to_owned(), |end| end.story.text.clone())
            }
            _ if is_unfinished => "The war goes on".to_owned(),
            _ => "The fighting dies down".to_owned(),
        }
    }

    /// The campaign's last word, if one of the two has beaten the other outright before the last turn.
    fn knockout(self, war: &War) -> Option<&'a Annal> {
        let present = self.campaign.board().turn;
        let end = last_word(self.annals.of_turn(present).iter())?;
        let is_outright = present < self.campaign.setup().calendar.last_turn || end.story.battle.is_some();
        (is_outright && war.is_between(&end.mentions.powers)).then_some(end)
    }

    /// A fallen power has none to speak of.
    fn gains(self, war: &War) -> Option<String> {
        let of_one = |power: PowerId| {
            let [won, _] = deeds::won_and_lost(&war.deeds, power);
            let regions = phrases::regions(self.campaign, &won);
            (!won.is_empty()).then(|| format!("{} taken {regions}", self.campaign.setup().who(power).does("have")))
        };
        let standing = war.powers.into_iter().filter(|&power| war.fallen(self.annals) != Some(power));
        standing.filter_map(of_one).reduce(|one, other| format!("{one}; {other}"))
    }

    pub fn accession(self, reign: &Reign) -> String {
        let power = reign.ruler.power;
        let held = self.inheritance(reign);
        let who = self.campaign.setup().who(power);
        let land = (held > 0).then(|| format!("{} {}", who.does("hold"), phrases::land(self.campaign, held)));
        let opening = || format!("As the story opens, {}", words::continued(&reign.accession));
        sentences([Some(if reign.first == 1 { opening() } else { reign.accession.clone() }), land])
    }

    /// How many regions a ruler came to.
    fn inheritance(self, reign: &Reign) -> usize {
        let power = reign.ruler.power;
        self.annals
            .held_when_told(power, reign.first, &reign.accession)
            .unwrap_or_else(|| self.annals.before(reign.first).regions_of(power).count())
    }

    pub fn outcome_of_reign(self, reign: &Reign, last: Turn) -> String {
        let setup = self.campaign.setup();
        let power = reign.ruler.power;
        let who = setup.who(power);
        let death = reign.death.clone().filter(|_| reign.last == Some(last));
        let then = self.inheritance(reign);
        let at_death = death.as_ref().and_then(|death| self.annals.held_when_told(power, last, death));
        let now = at_death.unwrap_or_else(|| self.annals.after(last).regions_of(power).count());
        let [was, is] = [then, now].map(|count| phrases::land(self.campaign, count));
        let change = match (then, now) {
            (_, 0) => format!("{} no land left", who.does("have")),
            (0, _) => format!("{} won {is}", who.does("have")),
            _ if now == then => format!("{} {is}, as at the start", who.does("hold")),
            _ => format!(
                "{} {} from {was} to {}",
                who.does("have"),
                if now > then { "grown" } else { "shrunk" },
                words::spelt(now)
            ),
        };
        let rules = if reign.is_elective { "is still in office" } else { "still rules" };
        let still_rules = (reign.last.is_none() && now > 0).then(|| format!("{} {rules}", reign.ruler.full_name()));
        let length = phrases::length(&setup.calendar, reign.first, last);
        sentences([Some(format!("After {length}, {change}")), death.or(still_rules)])
    }

    /// How many battles there were, where, and who won them. A single battle is left to the turning point.
    pub fn fighting(self, deeds: &[Deed], hero: PowerId) -> String {
        let battles = deeds::fights(deeds).count();
        if battles < 2 {
            return String::new();
        }
        let who = self.campaign.setup().who(hero);
        let tally = match deeds::tally(deeds, hero)[..] {
            [(verb, 2)] => format!("{} both battles", who.does(verb)),
            [(verb, all)] => format!("{} all {} battles", who.does(verb), words::spelt(all)),
            ref ends => {
                let ends = ends.iter().map(|&(verb, count)| format!("{} {}", who.verb(verb), words::spelt(count)));
                format!("Of {} battles, {who} {}", words::spelt(battles), words::list(ends))
            }
        };
        sentences([Some(tally), self.main_battleground(deeds), self.best_general(deeds, hero)])
    }

    fn main_battleground(self, deeds: &[Deed]) -> Option<String> {
        let fields = || deeds::fights(deeds).map(|fight| fight.file.battle.key.region);
        let region = *most_common(fields()).first()?;
        let name = self.campaign.setup().region(region);
        let battles = fields().filter(|&field| field == region).count();
        let changes = match deeds.iter().filter(|deed| deed.fight().is_none() && deed.region() == region).count() {
            ..2 => String::new(),
            2 => ", which changes hands twice".to_owned(),
            times => format!(", which changes hands {} times", words::spelt(times)),
        };
        match battles {
            1 => None,
            2 if fields().count() == 2 => Some(format!("Both are fought in {name}{changes}")),
            _ if battles == fields().count() => Some(format!("All are fought in {name}{changes}")),
            _ => Some(format!("The fighting is hardest in {name}{changes}")),
        }
    }

    fn best_general(self, deeds: &[Deed], hero: PowerId) -> Option<String> {
        let victors =
            deeds::fights(deeds).filter_map(|fight| Some(&fight.file.battle.forces[fight.result.outcome.winner()?]));
        let victors = victors.filter(|force| force.power == hero && force.is_led());
        let general = |force: &Force| force.commander.as_ref().map(|commander| commander.id).ok_or(force.leader);
        let best = *most_common(victors.clone().map(general)).first()?;
        let his: Vec<&Force> = victors.filter(|force| general(force) == best).collect();
        let name = his.last()?.commander_name(self.campaign.board())?;
        let who = self.campaign.setup().who(hero);
        let won = deeds::victories(deeds, hero);
        let share = match his.len() {
            2 if won == 2 => "both".to_owned(),
            all if all == won => format!("all {}", words::spelt(all)),
            some => format!("{} of the", words::spelt(some)),
        };
        (his.len() > 1 && !name.contains(who.name)).then(|| format!("{name} commands in {share} victories"))
    }
}
