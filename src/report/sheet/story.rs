//! The story so far.

use super::records;
use crate::campaign::{BattleFile, Fate, Snapshot, Span, View};
use crate::engine::Weight;
use crate::model::{BattleKey, Refusal, Setup, Side, words};
use crate::scenario;

/// How many turns back the news is looked for.
const MEMORY: u32 = 12;

/// The two powers' last news, where they stand, their past, and how the battle comes about.
pub fn so_far(campaign: View, file: &BattleFile) -> Result<Vec<String>, Refusal> {
    let key = file.battle.key;
    let then = if file.fate == Fate::Open { campaign.now() } else { campaign.before(key.turn)? };
    let lands = words::capitalised(&format!("{}.", lands(campaign, key, &then)));
    let news = last_news(campaign, key, 160)?;
    Ok(news.into_iter().chain([lands]).chain(past(campaign, file)?).chain([file.why.clone()]).collect())
}

/// Between the two powers, or of one of them and the region. With its date, in at `most` so many letters.
/// In the first turn, it is the scenario's opening.
pub fn last_news(campaign: View, key: BattleKey, most: usize) -> Result<Option<String>, Refusal> {
    let setup = campaign.setup();
    if key.turn == 1 && !setup.about.is_empty() {
        return Ok(Some(words::clipped(premise(setup).split_inclusive(". ").take(2).collect::<String>().trim(), most)));
    }
    let stories = campaign.stories(&Span::Turns(key.turn.saturating_sub(MEMORY)..=key.turn - 1))?;
    let names = [setup.who(key.powers.attacker).name, setup.who(key.powers.defender).name, setup.region(key.region)];
    let concerns = |text: &str| names.iter().filter(|&name| text.contains(name)).count();
    let news = stories.iter().rfind(|story| story.weight == Weight::Headline && concerns(&story.text) > 1);
    Ok(news.map(|story| format!("{}: {}", story.date, words::clipped(&story.text, most))))
}

/// The last battles here and between the two, and what their best units have done.
pub fn past(campaign: View, file: &BattleFile) -> Result<Vec<String>, Refusal> {
    let mut past = past_battles(campaign, file.battle.key)?;
    past.extend(file.battle.forces.iter().filter_map(|force| records::best_unit(campaign.setup(), force)));
    Ok(past)
}

/// "Rome holds 4 provinces, and the Gauls 3".
pub fn lands(campaign: View, key: BattleKey, game: &Snapshot) -> String {
    let setup = campaign.setup();
    let standings = campaign.standings(game);
    let held = |power| standings.iter().find(|standing| standing.id == power).map_or(0, |it| it.regions.len());
    let land = |count: usize| setup.terms.say(words::count(count, campaign.module().about.region));
    let [one, other] = Side::BOTH.map(|side| setup.who(key.powers[side]));
    match Side::BOTH.map(|side| held(key.powers[side])) {
        [0, 0] => format!("neither {one} nor {} any land", other.does("hold")),
        [0, theirs] => format!("{} {}, and {one} none", other.does("hold"), land(theirs)),
        [ours, 0] => format!("{} {}, and {other} none", one.does("hold"), land(ours)),
        [ours, theirs] if ours == theirs => format!("{one} and {other} hold {} each", land(ours)),
        [ours, theirs] => format!("{} {}, and {other} {theirs}", one.does("hold"), land(ours)),
    }
}

/// How a scenario sets its scene. A built-in one ends with a word to whoever is choosing it, which is left out.
pub fn premise(setup: &Setup) -> &str {
    let is_built_in = scenario::built_ins().iter().any(|built_in| built_in.about.trim() == setup.about.trim());
    setup.about.rfind(". ").filter(|_| is_built_in).map_or(&setup.about, |end| &setup.about[..=end])
}

fn past_battles(campaign: View, key: BattleKey) -> Result<Vec<String>, Refusal> {
    let setup = campaign.setup();
    let is_between_them = |other: BattleKey| other.powers.iter().all(|&power| key.side_of(power).is_some());
    let is_here = |other: BattleKey| other.region == key.region;
    let [met, here] = campaign.last_battles(key.turn, [&is_between_them, &is_here])?;
    let region = setup.region(key.region);
    let here = here.filter(|here| met.as_ref().is_none_or(|met| met.number != here.number));
    let met = met.map(|file| {
        let place = if is_here(file.battle.key) { format!(" here in {region},") } else { String::new() };
        format!("They last met{place} {}.", recalled(setup, &file))
    });
    let here = here.map(|file| format!("{region} last saw fighting {}.", recalled(setup, &file)));
    Ok(met.into_iter().chain(here).collect())
}

/// "at the Battle of Hatfield (AD 626), which Mercia won".
fn recalled(setup: &Setup, file: &BattleFile) -> String {
    let key = file.battle.key;
    let winner = if let Fate::Decided { result, .. } = &file.fate { result.outcome.winner() } else { None };
    let end = winner.map_or("was drawn".to_owned(), |side| format!("{} won", setup.who(key.powers[side])));
    format!("at the {} ({}), which {end}", file.title, setup.calendar.span(key.turn))
}
