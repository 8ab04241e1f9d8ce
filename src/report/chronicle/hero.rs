//! The hero of a campaign, in a paragraph at the head of its chronicle.

use std::cmp::Reverse;

use crate::campaign::{BattleFile, Fate, View};
use crate::model::{Character, CharacterId, Condition, Refusal, Side, words};

/// How many of his victories are named.
const NAMED: usize = 3;

/// The general whose victories most outweigh his defeats. None until someone has won two.
pub fn paragraph(campaign: View, battles: &[BattleFile]) -> Result<Option<String>, Refusal> {
    let characters = campaign.characters()?;
    let glory =
        |it: &&Character| (2 * i64::from(it.tally.won) - i64::from(it.tally.lost), it.tally.won, Reverse(it.id));
    let Some(hero) = characters.iter().filter(|it| it.tally.won >= 2).max_by_key(glory) else { return Ok(None) };
    let rival = hero.rival.and_then(|rival| characters.iter().find(|it| it.id == rival));
    let rival = rival.map(|rival| format!("The great rival was {}.", styled(campaign, rival)));
    let sentences =
        [Some(portrait(campaign, hero)), Some(victories(campaign, hero, battles)), rival, end(campaign, hero)];
    Ok(Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")))
}

fn styled(campaign: View, character: &Character) -> String {
    let office = character.title.as_deref().unwrap_or("a general");
    format!("{}, {office}{}", character.full_name(), of_its_power(campaign, character))
}

/// " of Mercia", unless the power is named for him.
fn of_its_power(campaign: View, character: &Character) -> String {
    let who = campaign.setup().who(character.power);
    if character.name.contains(who.name) { String::new() } else { format!(" of {who}") }
}

fn portrait(campaign: View, hero: &Character) -> String {
    let opening = if campaign.is_over() { "The hero of the war was" } else { "The hero of the war so far is" };
    let name = hero.full_name().to_lowercase();
    let traits = hero.traits.iter().filter(|it| !name.ends_with(&it.to_lowercase()));
    let office = format!("{} {}", words::list(traits), hero.title.as_deref().unwrap_or("general"));
    let office = if hero.is_ruler() { format!("the {}", office.trim()) } else { words::a(office.trim()) };
    format!("{opening} {}, {office}{}.", hero.full_name(), of_its_power(campaign, hero))
}

fn victories(campaign: View, hero: &Character, battles: &[BattleFile]) -> String {
    // His tally counts a battle only once it is closed.
    let closed = battles.iter().filter(|file| campaign.board().battle(file.battle.key).is_none());
    let won: Vec<Victory> = closed.filter_map(|file| victory(hero.id, file)).collect();
    let latest = &won[won.len().saturating_sub(NAMED)..];
    let against = |foe: Option<&str>| foe.map(|foe| format!(" against {foe}")).unwrap_or_default();
    let named = match latest {
        [(_, Some(foe)), others @ ..] if !others.is_empty() && others.iter().all(|it| it.1 == Some(foe)) => {
            format!("{}, each against {foe}", words::list(latest.iter().map(|(title, _)| words::the(title))))
        }
        _ => words::list(latest.iter().map(|&(title, foe)| words::the(title) + &against(foe))),
    };
    let fought = words::spelt(hero.tally.battles());
    let record = match hero.tally.won == hero.tally.battles() {
        true => format!("{fought} battles out of {fought}"),
        false => format!("{} of {fought} battles", words::spelt(hero.tally.won)),
    };
    let which = if won.len() > NAMED { ". The last victories were " } else { ": " };
    format!("{} won {record}{which}{named}.", hero.name)
}

/// The battle's title, and who commanded the losers.
type Victory<'a> = (&'a str, Option<&'a str>);

fn victory(hero: CharacterId, file: &BattleFile) -> Option<Victory<'_>> {
    let Fate::Decided { result, .. } = &file.fate else { return None };
    let commander = |side: Side| file.battle.forces[side].commander.as_ref();
    let side = result.outcome.winner().filter(|&side| commander(side).is_some_and(|it| it.id == hero))?;
    Some((&file.title, commander(side.other()).map(|foe| &*foe.name)))
}

fn end(campaign: View, hero: &Character) -> Option<String> {
    match hero.condition {
        Condition::Dead { year } => Some(format!("{} died in {year}, aged {}.", hero.name, hero.age(year))),
        Condition::Captive { by: Some(captor), .. } => {
            Some(format!("{} is now a captive of {}.", hero.name, campaign.setup().who(captor)))
        }
        _ => None,
    }
}
