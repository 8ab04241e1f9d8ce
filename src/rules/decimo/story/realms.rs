//! Realms: their relations, civil wars, rise and fall.

use std::cmp::Ordering;

use crate::engine::{Card, Label, Suit, Table, Weight};
use crate::model::{PowerId, RegionId, Rule, words};
use crate::rules::decimo::relations::{self, FAIR, Pair, WAR};
use crate::rules::decimo::{World, rule};

pub fn raid_prompt(world: &World, raider: PowerId) -> String {
    let who = world.who(raider);
    format!(
        "Which neighbour {} {who} raid this winter? A raid costs nothing, but worsens relations by 1, and at 7 there is war.",
        who.verb("do")
    )
}

pub fn raid_label(world: &World, victim: PowerId, tribans: usize, level: u8) -> Label {
    let after = match level {
        WAR => "at war already".to_owned(),
        _ => format!(
            "relations go from {level} ({}) to {} ({})",
            relations::name(level),
            level + 1,
            relations::name(level + 1)
        ),
    };
    let detail = format!("holds {} of the map; {after}", words::count(tribans, "region"));
    Label::power(world.setup, victim).after("raid").detail(detail).grave(level == WAR - 1)
}

pub fn raid_refusal(_typed: &str) -> Option<String> {
    Some("Raiders must raid a realm whose land touches their own.".to_owned())
}

pub fn raid(world: &World, table: &mut Table, raider: PowerId, victim: PowerId, before: u8, now: u8) {
    let weight = Weight::news_if(table.is_played(raider) || table.is_played(victim));
    table.tell_as(weight, rule::WARS, || {
        let raids = world.who(raider).does("raid");
        let change = if now == before { "" } else { ", and relations worsen" };
        format!("{raids} {}{change}.", world.who(victim))
    });
}

fn both(world: &World, (one, other): Pair) -> String {
    format!("{} and {}", world.who(one), world.who(other))
}

pub fn relations_card(world: &World, pair: Pair, level: u8) -> String {
    format!("Relations between {}, at {level} (spade +1, heart −1)", both(world, pair))
}

pub fn cards_drawn(table: &mut Table, cards: impl ExactSizeIterator<Item = Card> + Clone) {
    if cards.len() > 0 {
        table.tell_as(Weight::Detail, rule::RELATIONS, || {
            let drawn = |suit: Suit| cards.clone().filter(|card| card.suit() == suit).count();
            let spades = words::count(drawn(Suit::Spades), "spade");
            let hearts = words::count(drawn(Suit::Hearts), "heart");
            format!("Envoys pass between the realms, and the cards show {spades} and {hearts}.")
        });
    }
}

/// Tells a player why they were not asked whom to raid.
pub fn no_other_victim(world: &World, table: &mut Table, raider: PowerId) {
    table.tell(rule::WARS, || {
        format!("Raiders must raid each winter, and {} no other neighbour.", world.who(raider).does("have"))
    });
}

/// Tells a player why their raid came to nothing.
pub fn raid_forgiven(world: &World, table: &mut Table, pair: Pair, level: u8) {
    table.working(|| format!("A heart is drawn, and relations go back to {level}"));
    table.tell(rule::RELATIONS, || format!("{} make amends, and the raid is forgiven.", both(world, pair)));
}

pub fn worst_terms(table: &mut Table) {
    table.working(|| "No neighbours are at war, and none are on worse terms than these".to_owned());
}

/// It is news if a war or an alliance begins or ends.
pub fn relations_change(
    world: &World,
    table: &mut Table,
    rule: &Rule,
    pair: Pair,
    [before, now]: [u8; 2],
    by_card: Ordering,
) {
    let way = if now > before { "worsen" } else { "mend" };
    let change = || format!("relations between {} {way} from {before} to {now}", both(world, pair));
    let (weight, ways): (Weight, &[&str]) = match (before, now) {
        (_, WAR) => (Weight::Headline, &["go to war", "take up arms against each other", "fall out and go to war"]),
        (WAR, _) => (Weight::Headline, &["make peace", "lay down their arms", "come to terms"]),
        _ if now <= FAIR && before > FAIR => (Weight::News, &["become allies", "swear an alliance"]),
        _ if before <= FAIR && now > FAIR => (Weight::News, &["are allies no longer", "let their alliance lapse"]),
        _ => return table.tell_as(Weight::Detail, rule, || change() + "."),
    };
    table.working(|| match by_card {
        Ordering::Greater => format!("their card this winter is a spade, and {}", change()),
        Ordering::Less if now < before => format!("their card this winter is a heart, and {}", change()),
        _ => change(),
    });
    table.tell_as(weight, rule, || format!("{} {}.", both(world, pair), world.vary(pair.1, ways)));
}

pub fn terms_die(world: &World, weak: PowerId, strong: PowerId, granted_on: i32) -> String {
    format!("{} plea to {} ({granted_on} or less: it is heard)", world.who(weak).possessive(), world.who(strong))
}

pub fn plea_prompt(world: &World, weak: PowerId) -> String {
    format!("{} for peace, with one Triban left. Is it granted?", world.who(weak).does("sue"))
}

pub fn plea_label(is_granted: bool, level: u8) -> Label {
    let allies = if level <= FAIR { ": they become your allies, and may send you units" } else { "" };
    match is_granted {
        true => Label::new("grant peace")
            .detail(format!("the war ends, each keeps what it holds, and relations stand at {level}{allies}")),
        false => Label::new("fight on").detail("the war goes on, and their last Triban can be taken"),
    }
}

/// `reply` is whether peace is granted, or None if the plea is not heard.
pub fn sues_for_peace(
    world: &World,
    table: &mut Table,
    [weak, strong]: [PowerId; 2],
    besieged: Option<RegionId>,
    reply: Option<bool>,
) {
    let weight = if reply == Some(true) { Weight::Headline } else { Weight::News };
    table.tell_as(weight, rule::TERMS, || {
        let plight = besieged.map(|triban| format!("With the enemy at the gates of {}, ", world.setup.region(triban)));
        let [weak, strong] = [weak, strong].map(|power| world.who(power));
        let plea = match (reply, besieged) {
            (Some(true), Some(_)) => {
                format!("{} to {strong}, and {} an alliance.", weak.does("submit"), weak.verb("swear"))
            }
            (Some(true), None) => format!("{} for peace, and {} it.", weak.does("sue"), strong.does("grant")),
            (Some(false), _) => format!("{} for peace, but {} it.", weak.does("sue"), strong.does("refuse")),
            (None, _) => format!("{} for peace, but the plea never reaches {strong}.", weak.does("sue")),
        };
        plight.unwrap_or_default() + &plea
    });
}

pub fn rising_die(world: &World, power: PowerId, seat: RegionId, rises_on: i32) -> String {
    format!("A rising for {} in {} ({rises_on} or less)", world.who(power), world.setup.region(seat))
}

pub fn rises_again(world: &World, table: &mut Table, power: PowerId, seat: RegionId, master: Option<PowerId>) {
    table.tell_as(Weight::Headline, rule::RISINGS, || {
        let driven_out =
            master.map(|master| format!(", and {} out {}", world.who(power).verb("drive"), world.who(master)));
        format!(
            "{} again in {}{}.",
            world.who(power).does("rise"),
            world.setup.region(seat),
            driven_out.unwrap_or_default()
        )
    });
}

pub fn stays_quiet(world: &World, table: &mut Table, seat: RegionId) {
    table.tell_as(Weight::Detail, rule::RISINGS, || {
        format!("{} stays quiet under its masters.", world.setup.region(seat))
    });
}

pub fn succession_die(world: &World, power: PowerId, splits_on: i32) -> String {
    format!("{} succession ({splits_on} or less: civil war)", world.who(power).possessive())
}

pub fn holds_together(world: &World, table: &mut Table, power: PowerId) {
    table.tell_as(Weight::Detail, rule::SUCCESSION, || {
        format!("{} together after a leader's death.", world.who(power).does("hold"))
    });
}

pub fn rising(world: &World, table: &mut Table, rebels: PowerId, risen: &[RegionId], masters: &[PowerId]) {
    if risen.is_empty() {
        return;
    }
    table.tell_as(Weight::Headline, rule::CIVIL_WARS, || {
        let places = world.setup.regions(risen.iter().copied());
        let rise = world.who(rebels).does("rise");
        match words::list(masters.iter().map(|&master| world.who(master))).as_str() {
            "" => format!("{rise} in {places}."),
            masters => format!("Civil war breaks out: {rise} against {masters} in {places}."),
        }
    });
}

pub fn becomes_kingdom(world: &World, table: &mut Table, power: PowerId) {
    table.tell(rule::KINGDOMS, || format!("{} now a kingdom.", world.who(power).does("are")));
}

pub fn becomes_empire(world: &World, table: &mut Table, power: PowerId) {
    table.tell_as(Weight::Headline, rule::KINGDOMS, || {
        format!("With a kingdom conquered, {} an empire.", world.who(power).does("rule"))
    });
}

pub fn realm_falls(world: &World, table: &mut Table, power: PowerId, is_final: bool) {
    table.tell_as(Weight::Headline, rule::CAPTURE, || {
        let fate = if is_final { "will not rise again" } else { "the realm falls" };
        format!("{} no Triban left, and {fate}.", world.who(power).does("have"))
    });
}
