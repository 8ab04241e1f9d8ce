//! Finds a campaign's wars, and names them.
//!
//! Under some rules nobody declares one, so a war is any run of turns in which two powers are at war or come to blows.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::deeds::{self, Deed};
use crate::campaign::{Annal, Annals, View};
use crate::engine::Weight;
use crate::model::{PowerId, Setup, Situation, Turn, in_order, words};
use crate::report::events::most_common;

/// A war that nobody has declared is over after so many quiet turns.
const QUIET_TURNS: Turn = 2;
/// A war is told in parts if it has more than this many battles, and more than this share of them all.
const MANY_BATTLES: usize = 8;
const LARGE_SHARE: usize = 8;

type Pair = (PowerId, PowerId);
/// Each name that has been given, with the first pair to have had it and how often it has been used.
type Names = HashMap<String, (Pair, usize)>;

pub struct War<'a> {
    pub name: String,
    /// The one that struck first, and then the other.
    pub powers: [PowerId; 2],
    pub first: Turn,
    pub last: Turn,
    /// Never none.
    pub deeds: Vec<Deed<'a>>,
    /// The first news between the two.
    pub opening: Option<&'a Annal>,
    /// Whether it is a later part of a long war, and whether another part follows.
    pub is_continuation: bool,
    pub is_continued: bool,
}

/// Those in which anything happened, in the order in which they began.
pub fn all<'a>(setup: &Setup, annals: &'a Annals, deeds: &[Deed<'a>]) -> Vec<War<'a>> {
    let mut quarrels = BTreeMap::<Pair, Vec<Deed>>::new();
    for &deed in deeds.iter().filter(|&&deed| !is_a_gift(annals, deed)) {
        if let [Some(one), Some(other)] = deed.powers() {
            quarrels.entry(in_order(one, other)).or_default().push(deed);
        }
    }
    let most_battles = MANY_BATTLES.max(deeds::fights(deeds).count() / LARGE_SHARE);
    let whole = quarrels.iter().flat_map(|(&pair, deeds)| between(annals, pair, deeds));
    let mut wars: Vec<War> = whole.flat_map(|war| war.in_parts(most_battles)).collect();
    wars.sort_by_key(|war| (war.first, war.deeds[0].turn()));
    let falls: Vec<Option<PowerId>> = wars.iter().map(|war| war.fall_to_its_name(annals, &wars)).collect();
    let mut names = Names::new();
    for (war, fall) in wars.iter_mut().zip(falls) {
        war.find_its_opening(annals);
        let name = war.plain_name(setup, annals, fall, &names);
        let (_, count) = names.entry(name.clone()).and_modify(|(_, count)| *count += 1).or_insert((war.pair(), 1));
        war.name = if *count == 1 { format!("The {name}") } else { format!("The {} {name}", words::nth(*count)) };
    }
    wars
}

/// Land that a dated event or the referee hands over between powers at peace.
fn is_a_gift(annals: &Annals, deed: Deed) -> bool {
    let (Deed::Conquest(turn, transfer), [Some(one), Some(other)]) = (deed, deed.powers()) else { return false };
    let hands_it_over = |event: &Annal| event.story.is_from_outside() && event.transfers.contains(&transfer);
    annals.of_turn(turn).iter().any(hands_it_over) && !annals.after(turn).wars.contains(&in_order(one, other))
}

/// "Nemet" is not in "the Nemetians".
fn has_word(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| !text[at + name.len()..].starts_with(char::is_alphabetic))
}

fn between<'a>(annals: &Annals, pair: Pair, deeds: &[Deed<'a>]) -> Vec<War<'a>> {
    let at_war: BTreeSet<Turn> =
        annals.summaries().filter(|(_, summary)| summary.wars.contains(&pair)).map(|(turn, _)| turn).collect();
    let declared = annals.summaries().skip(1).map(|(turn, _)| turn);
    let declared = declared.filter(|turn| at_war.contains(turn) || at_war.contains(&(turn - 1)));
    let hostile: BTreeSet<Turn> = declared.chain(deeds.iter().map(|deed| deed.turn())).collect();
    let brings_peace = |turn: Turn| at_war.contains(&(turn - 1)) && !at_war.contains(&turn);
    let hostile: Vec<Turn> = hostile.into_iter().collect();
    let runs = hostile.chunk_by(|&turn, &next| next - turn <= QUIET_TURNS && !brings_peace(turn));
    runs.filter_map(|turns| War::of(deeds, turns[0], turns[turns.len() - 1])).collect()
}

impl<'a> War<'a> {
    fn of(deeds: &[Deed<'a>], first: Turn, last: Turn) -> Option<Self> {
        let deeds: Vec<Deed> = deeds.iter().copied().filter(|deed| (first..=last).contains(&deed.turn())).collect();
        let [attacker, defender] = deeds.first()?.powers();
        let powers = [attacker?, defender?];
        Some(Self {
            name: String::new(),
            powers,
            first,
            last,
            deeds,
            opening: None,
            is_continuation: false,
            is_continued: false,
        })
    }

    /// A long war is divided at the longest lull in the middle third of its battles.
    fn in_parts(self, most_battles: usize) -> Vec<Self> {
        let turns: Vec<Turn> = deeds::fights(&self.deeds).map(|fight| fight.file.battle.key.turn).collect();
        if turns.len() <= most_battles {
            return vec![self];
        }
        let lulls = (turns.len() / 3..=2 * turns.len() / 3).filter(|&at| turns[at] > turns[at - 1]);
        let longest = lulls.max_by_key(|&at| (turns[at] - turns[at - 1], turns.len() - at.abs_diff(turns.len() / 2)));
        let parts = longest.and_then(|at| {
            Self::of(&self.deeds, self.first, turns[at] - 1).zip(Self::of(&self.deeds, turns[at], self.last))
        });
        let Some((earlier, later)) = parts else { return vec![self] };
        let earlier = Self { is_continuation: self.is_continuation, is_continued: true, ..earlier };
        let later = Self { is_continuation: true, is_continued: self.is_continued, ..later };
        [earlier, later].into_iter().flat_map(|part| part.in_parts(most_battles)).collect()
    }

    /// A third power's battle on their land is not the start of their war.
    fn find_its_opening(&mut self, annals: &'a Annals) {
        let opens_it = |event: &&Annal| {
            let named = &event.mentions.powers;
            let is_theirs = self.is_between(named) || named.iter().all(|power| self.powers.contains(power));
            let is_the_rules_own = !event.story.is_an_extras() && !event.story.is_tidings();
            let is_a_blow = !event.is_placeless() || event.story.weight == Weight::Headline;
            event.is_news() && is_a_blow && is_the_rules_own && is_theirs && self.is_between(&event.involved)
        };
        self.opening = (self.first..=self.deeds[0].turn()).flat_map(|turn| annals.of_turn(turn)).find(opens_it);
        let declaration = self.opening.filter(|event| event.is_placeless());
        if declaration.is_some_and(|event| event.mentions.powers.first() == Some(&self.powers[1])) {
            self.powers.reverse();
        }
    }

    pub fn pair(&self) -> Pair {
        let [one, other] = self.powers;
        in_order(one, other)
    }

    pub fn is_between(&self, powers: &[PowerId]) -> bool {
        self.powers.iter().all(|power| powers.contains(power))
    }

    pub fn covers(&self, turn: Turn) -> bool {
        (self.first..=self.last).contains(&turn)
    }

    /// The power that it leaves with no land, if the other took the last of it.
    pub fn fallen(&self, annals: &Annals) -> Option<PowerId> {
        let last = *self.deeds.last()?;
        let Deed::Conquest(turn, transfer) = last else { return None };
        transfer.from.filter(|&loser| !annals.after(turn).has_land(loser) && !annals.after(self.last).has_land(loser))
    }

    /// Where one power falls to two others, only the harder war is named for it.
    fn fall_to_its_name(&self, annals: &Annals, wars: &[War]) -> Option<PowerId> {
        let fall = |war: &War| Some((war.fallen(annals)?, war.deeds.last()?.turn()));
        let own = fall(self)?;
        let hardest = wars.iter().filter(|war| fall(war) == Some(own)).max_by_key(|war| deeds::interest(&war.deeds))?;
        std::ptr::addr_eq(hardest, self).then_some(own.0)
    }

    /// The power that had no land as it began, and began it by taking some from the other, or by a revolt.
    pub fn risen(&self, annals: &Annals) -> Option<PowerId> {
        let rises = |power: PowerId| {
            self.deeds.iter().take_while(|deed| deed.turn() == self.deeds[0].turn()).any(|deed| match deed {
                Deed::Battle(fight) => fight.file.battle.key.situation == Situation::Revolt,
                Deed::Conquest(_, transfer) => transfer.to == Some(power),
            })
        };
        let had_none =
            |power| [self.first, self.deeds[0].turn()].iter().all(|&turn| !annals.before(turn).has_land(power));
        self.powers.into_iter().find(|&power| had_none(power) && rises(power))
    }

    /// The power that had land in it, and has none at its end, though the other did not take the last.
    pub fn overrun(&self, annals: &Annals) -> Option<PowerId> {
        let is_overrun =
            |&power: &PowerId| !annals.after(self.last).has_land(power) && annals.before(self.last).has_land(power);
        self.powers.into_iter().find(is_overrun).filter(|_| self.fallen(annals).is_none())
    }

    /// The great news between the two, in its last turn, whose main clause is of no army and no region.
    pub fn treaty<'b>(&self, setup: &Setup, annals: &'b Annals) -> Option<&'b Annal> {
        let is_treaty = |event: &&Annal| {
            let story = &event.story;
            let (sentence, _) = words::first_sentence(&story.text);
            let clause = sentence.strip_prefix("With ").and_then(|it| it.split_once(", ")).map_or(sentence, |it| it.1);
            let is_placed = event.mentions.regions.iter().any(|&region| has_word(clause, setup.region(region)));
            let is_great = story.weight == Weight::Headline && story.battle.is_none() && !story.is_an_extras();
            let is_the_outbreak = self.opening.is_some_and(|opening| opening.story.id == story.id);
            let is_theirs = event.mentions.armies.is_empty() && self.is_between(&event.mentions.powers);
            let is_other_news = story.is_tidings() && !self.ends_in_peace(annals);
            is_great && !is_placed && is_theirs && !is_the_outbreak && !is_other_news
        };
        annals.of_turn(self.last).iter().rfind(is_treaty).filter(|_| self.last > self.first)
    }

    fn ends_in_peace(&self, annals: &Annals) -> bool {
        annals.before(self.last).wars.contains(&self.pair()) && !annals.after(self.last).wars.contains(&self.pair())
    }

    /// Its deeds, less the land that a rising begins with, and any that a treaty gives back at its end.
    pub fn fighting(&self, setup: &Setup, annals: &Annals) -> Vec<Deed<'a>> {
        let start = self.risen(annals).map(|_| self.first);
        let end = self.fallen(annals).and(self.treaty(setup, annals)).map(|_| self.last);
        let is_fought_for = |deed: &Deed| deed.fight().is_some() || ![start, end].contains(&Some(deed.turn()));
        self.deeds.iter().copied().filter(is_fought_for).collect()
    }

    fn plain_name(&self, setup: &Setup, annals: &Annals, fall: Option<PowerId>, names: &Names) -> String {
        let is_a_revolt = deeds::fights(&self.deeds).any(|fight| fight.file.battle.key.situation == Situation::Revolt);
        let had_land =
            |power| is_a_revolt || annals.summaries().take(self.first as usize).any(|(_, then)| then.has_land(power));
        match (self.risen(annals), fall) {
            (Some(power), _) if had_land(power) => format!("Rising of {}", setup.who(power)),
            (Some(power), _) => format!("War of {}", setup.who(power)),
            (None, Some(power)) => self.after_a_fall(setup, annals, power, names),
            (None, None) => self.after_its_prize(setup, names),
        }
    }

    /// A power that has fallen before, and never holds land again, has come to its end.
    fn after_a_fall(&self, setup: &Setup, annals: &Annals, power: PowerId, names: &Names) -> String {
        let fall = format!("Fall of {}", setup.who(power));
        let returns = annals.summaries().any(|(turn, then)| turn > self.last && then.has_land(power));
        if names.contains_key(&fall) && !returns { format!("End of {}", setup.who(power)) } else { fall }
    }

    /// After the region most fought over, among any that changed hands, that has not named other powers' war;
    /// or else after its two sides.
    fn after_its_prize(&self, setup: &Setup, names: &Names) -> String {
        let taken = deeds::won_and_lost(&self.deeds, self.powers[0]).concat();
        let mut prizes = most_common(self.deeds.iter().map(|deed| deed.region()));
        prizes.sort_by_key(|region| !taken.contains(region));
        let noun = if self.is_continuation { "Struggle" } else { "War" };
        let name = |&prize: &_| format!("{noun} for {}", setup.region(prize));
        let is_free = |name: &String| names.get(name).is_none_or(|&(pair, _)| pair == self.pair());
        let [one, other] = <[PowerId; 2]>::from(self.pair()).map(|power| setup.who(power));
        prizes.iter().map(name).find(is_free).unwrap_or_else(|| format!("{noun} between {one} and {other}"))
    }

    /// Whether it began as a rising, and leaves the rebels with nothing.
    pub fn is_put_down(&self, annals: &Annals) -> bool {
        let is_landless = |&rebels: &PowerId| !annals.after(self.last).has_land(rebels);
        self.risen(annals).filter(is_landless).is_some_and(|rebels| self.overrun(annals) != Some(rebels))
    }

    /// Whether the last word on it is still to come, or was when the campaign ended.
    pub fn is_unfinished(&self, annals: &Annals, campaign: View) -> bool {
        let quiet = if campaign.is_over() { 0 } else { QUIET_TURNS };
        let is_declared = |turn: Turn| annals.after(turn).wars.contains(&self.pair());
        let may_flare_up = !is_declared(self.last - 1) && self.last + quiet >= campaign.board().turn;
        self.fallen(annals).is_none() && (self.is_continued || is_declared(self.last) || may_flare_up)
    }
}
