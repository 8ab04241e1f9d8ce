//! Generals' careers: those of characters and, where a campaign had none, of its module's leaders.

use std::collections::BTreeMap;

use super::page::LifeLine;
use super::{Career, Engagement, Subject, armies};
use crate::campaign::View;
use crate::model::{Army, Character, CharacterId, Condition, Fate, Id, LeaderId, Milestone, PowerId, Refusal, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum General {
    Character(CharacterId),
    Leader(LeaderId),
}

impl General {
    /// The key of his career.
    pub fn key(self) -> String {
        match self {
            Self::Character(id) => format!("general-{}", id.index() + 1),
            Self::Leader(id) => format!("leader-{}", id.index() + 1),
        }
    }
}

pub fn careers<'a>(view: View<'a>, engagements: &[Engagement<'a>]) -> Result<Vec<Career<'a>>, Refusal> {
    let characters = view.characters()?;
    let by_leader: BTreeMap<LeaderId, CharacterId> =
        characters.iter().rev().filter_map(|character| Some((character.leader?, character.id))).collect();
    let known_as =
        |leader: LeaderId| by_leader.get(&leader).map_or(General::Leader(leader), |&id| General::Character(id));
    let mut battles = BTreeMap::<General, Vec<Engagement>>::new();
    for &engagement in engagements {
        let force = engagement.force();
        let general = force.commander.as_ref().map(|it| General::Character(it.id)).or(force.leader.map(known_as));
        general.into_iter().for_each(|general| battles.entry(general).or_default().push(engagement));
    }
    let mut take = |general: General| battles.remove(&general).unwrap_or_default();
    let mut careers: Vec<Career> = characters
        .iter()
        .map(|character| of_character(view, character, take(General::Character(character.id))))
        .collect();
    let leaders =
        view.board().leaders.each().filter(|(id, leader)| leader.fate != Fate::Awaited && !by_leader.contains_key(id));
    careers.extend(leaders.map(|(id, _)| of_leader(view, id, take(General::Leader(id)))));
    Ok(careers)
}

fn of_character<'a>(view: View<'a>, character: &Character, engagements: Vec<Engagement<'a>>) -> Career<'a> {
    let setup = view.setup();
    let army = character.army.and_then(|id| view.board().find_army(id)).filter(|_| !character.is_dead());
    let standing = match character.condition {
        Condition::Fit => commanding(view, character.power, army),
        Condition::Wounded { until } if until > setup.calendar.last_turn => "Wounded".to_owned(),
        Condition::Wounded { until } => format!("Wounded, until {}", setup.calendar.when(until)),
        Condition::Captive { by: Some(captor), .. } => format!("A captive of {}", setup.who(captor)),
        Condition::Captive { by: None, .. } => "A captive".to_owned(),
        Condition::Dead { year } => format!("Died in {year}"),
    };
    let age = character.age(setup.calendar.date(view.board().turn).year);
    let age = if character.is_dead() { format!("who lived to {age}") } else { format!("aged {age}") };
    let office = character.title.as_deref().unwrap_or("general");
    let traits =
        if character.traits.is_empty() { String::new() } else { format!("; {}", words::list(&character.traits)) };
    let key = General::Character(character.id).key();
    Career {
        name: character.full_name(),
        other_names: vec![character.name.to_string()],
        about: format!("{office}, {age}{traits}"),
        standing,
        serves: !character.is_dead(),
        army: army.map(|army| armies::key(army.career())),
        ..Career::new(setup, Subject::General(General::Character(character.id)), key, character.power, engagements)
    }
}

fn of_leader<'a>(view: View<'a>, id: LeaderId, engagements: Vec<Engagement<'a>>) -> Career<'a> {
    let leader = &view.board().leaders[id];
    let army = view.board().armies().iter().find(|army| army.leader == Some(id));
    let key = General::Leader(id).key();
    Career {
        name: leader.name.to_string(),
        standing: match leader.fate {
            Fate::Captive => "A captive".to_owned(),
            Fate::Dead => "Dead".to_owned(),
            _ => commanding(view, leader.power, army),
        },
        serves: leader.fate != Fate::Dead,
        army: army.map(|army| armies::key(army.career())),
        ..Career::new(view.setup(), Subject::General(General::Leader(id)), key, leader.power, engagements)
    }
}

fn commanding(view: View, power: PowerId, army: Option<&Army>) -> String {
    match army {
        Some(army) => format!("Commands {}", army.called()),
        None if view.board().is_in_exile(power) => "In exile".to_owned(),
        None => "At court".to_owned(),
    }
}

/// Sentences on a living character's rival and loyalty, and the turning points of any character's life.
pub fn particulars(view: View, general: General) -> Result<(Vec<String>, Vec<LifeLine>), Refusal> {
    let General::Character(id) = general else { return Ok(Default::default()) };
    let line =
        |(turn, milestone): (_, Milestone)| LifeLine { date: view.setup().calendar.span(turn), text: milestone.text };
    let milestones = view.life(id)?;
    // The first only brings him on, so it adds nothing to another of the same turn.
    let is_repeated = matches!(&milestones[..], [(first, _), (second, _), ..] if first == second);
    let life = milestones.into_iter().skip(is_repeated.into()).map(line).collect();
    let cast = &view.campaign.board().cast;
    let Some(character) = cast.find(id).filter(|character| !character.is_dead()) else { return Ok((Vec::new(), life)) };
    let rival = character.rival.and_then(|rival| cast.find(rival)).map(|rival| {
        let tally = character.against(rival.id);
        format!("The rival of {}, with {} won and {} lost between them.", rival.full_name(), tally.won, tally.lost)
    });
    let knows_loyalty = view.may_know(character.power) && !character.is_ruler();
    let loyalty = knows_loyalty.then(|| format!("Loyalty {} of 6.", character.loyalty));
    Ok((rival.into_iter().chain(loyalty).collect(), life))
}
