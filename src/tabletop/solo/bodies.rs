//! Sharing an army out among a plan's parts. A mission's groups and an army's commands are never mixed or split.

use std::cmp::Reverse;

use super::book::{Aim, Hiding, Part, Phrase, Picks, Post, Task, Troops};
use super::goal::Goal;
use super::role::{Kind, Role};
use super::survey::Survey;
use super::{General, Solo};
use crate::model::Trait;
use crate::tabletop::{PlanPiece, TableGroup, TableUnit};

/// A group of so few units acts as one, unless it is the main one.
const TOO_FEW_TO_DIVIDE: usize = 3;
/// The fewest units in a group whose general can keep his own back.
const FEWEST_WITH_A_STAFF: usize = 8;

/// In an army of more commands, those with one task share an order.
const MOST_COMMANDS_APART: usize = 6;

/// Units that get one order.
#[derive(Clone, Debug)]
pub struct Body<'a> {
    pub units: Vec<u32>,
    pub kind: Kind,
    pub group: &'a TableGroup,
    pub job: Job<'a>,
    pub post: Post,
    pub deep: bool,
    pub hidden: Option<Hiding>,
    /// The piece that it is posted at, or hidden by.
    pub ground: Option<&'a PlanPiece>,
}

#[derive(Clone, Copy, Debug)]
pub enum Job<'a> {
    /// The first that the plan gives it.
    Task(&'a Task),
    /// The mission's own order, which never changes.
    Duty(&'a Phrase),
}

/// A command, or a single unit.
struct Block<'a> {
    units: Vec<&'a TableUnit>,
    kind: Kind,
}

pub struct Muster<'a, 'g> {
    pub solo: &'a Solo,
    pub survey: Survey<'a>,
    pub aim: Aim,
    pub goal: &'g Goal,
}

impl<'a> Muster<'a, '_> {
    /// The plan's parts go to the largest group that has no duty. None if one cannot have what it needs.
    pub fn bodies(&self, parts: &'a [Part]) -> Option<Vec<Body<'a>>> {
        let groups = self.survey.table.groups(self.survey.side);
        let duty = |group: &TableGroup| self.survey.brief().duty(&group.name);
        let free = groups.iter().filter(|group| duty(group).is_none());
        let main = free.min_by_key(|group| (Reverse(group.units.len()), group.entry().is_some()));
        if main.is_none() && !parts.is_empty() {
            return None;
        }
        let mut bodies = Vec::new();
        for group in groups.iter().filter(|group| !group.units.is_empty()) {
            match duty(group) {
                Some(duty) => bodies.push(self.whole(group, Job::Duty(duty))),
                None if main == Some(group) => bodies.extend(self.divided(group, parts)?),
                None if group.units.len() > TOO_FEW_TO_DIVIDE => bodies.extend(self.divided(group, &[])?),
                None => bodies.push(self.whole(group, Job::Task(self.usual_task(Kind::LINE, false)))),
            }
        }
        Some(bodies)
    }

    /// The task that such troops have under this aim, when no plan says otherwise.
    pub fn usual_task(&self, kind: Kind, has_cover: bool) -> &'a Task {
        let book = &self.solo.book;
        let suits = |part: &&Part| {
            part.troops.iter().any(|&troops| kind.is(troops))
                && (!part.post.has_ground() || part.post == Post::Cover && has_cover)
                && self.goal.allows(self.survey, &part.when)
        };
        let part = book.usual(self.aim).iter().find(suits).expect("`check` gives all troops a usual part");
        book.task(&part.task.value)
    }

    /// A general keeps with the main body, and a daring one at its front.
    fn is_no_place_for_him(&self, part: &Part) -> bool {
        part.hidden.is_some()
            || matches!(part.post, Post::Screen | Post::Cover | Post::WeakWing)
            || part.post == Post::Behind && self.general().daring > 0
    }

    fn general(&self) -> &General {
        &self.solo.generals[self.survey.side]
    }

    fn units(&self, group: &TableGroup) -> Vec<&'a TableUnit> {
        group.units.iter().map(|&number| self.survey.table.unit(self.survey.side, number)).collect()
    }

    fn whole(&self, group: &'a TableGroup, job: Job<'a>) -> Body<'a> {
        let kind = Kind { role: Role::of_most(&self.units(group)), ..Kind::LINE };
        Body {
            units: group.units.clone(),
            kind,
            group,
            job,
            post: Post::Centre,
            deep: false,
            hidden: None,
            ground: None,
        }
    }

    fn divided(&self, group: &'a TableGroup, parts: &'a [Part]) -> Option<Vec<Body<'a>>> {
        let mut free = self.blocks(group);
        let kept_in_line = (in_line(&free) / 2).max(1);
        let commands = self.survey.table.game.armies[self.survey.side].commands.len();
        let orders_each_command = (2..=MOST_COMMANDS_APART).contains(&commands);
        let mut bodies: Vec<Body> = Vec::new();
        let usual = self.solo.book.usual(self.aim).iter().map(|part| (part, false));
        for (part, is_planned) in parts.iter().map(|part| (part, true)).chain(usual) {
            let ground = self.ground_for(part, group);
            let room = ground
                .flatten()
                .filter(|_| part.post == Post::Cover)
                .map(|cover| 2 * (cover.bounds.width / self.survey.plan().frontage).ceil() as usize);
            let draft = Draft {
                part,
                group,
                kept_in_line,
                room,
                spares_the_general: is_planned && self.is_no_place_for_him(part),
            };
            let taken = if ground.is_some() { draft.take(&mut free) } else { Vec::new() };
            if size(&taken) < draft.needs() && is_planned {
                return None;
            }
            let first = bodies.len();
            for Block { units, kind } in taken {
                let units = units.iter().map(|unit| unit.number);
                let job = Job::Task(self.solo.book.task(&part.task.value));
                let Part { post, deep, hidden, .. } = *part;
                let joins = |body: &&mut Body| hidden.is_some() || !orders_each_command && body.kind.moves_with(kind);
                match bodies[first..].iter_mut().find(joins) {
                    Some(body) => body.units.extend(units),
                    None => {
                        let ground = ground.flatten();
                        bodies.push(Body { units: units.collect(), kind, group, job, post, deep, hidden, ground });
                    }
                }
            }
        }
        bodies.iter_mut().for_each(|body| body.units.sort_unstable());
        Some(bodies)
    }

    /// None if the part cannot be played here; and within that, the piece that it needs.
    fn ground_for(&self, part: &Part, group: &TableGroup) -> Option<Option<&'a PlanPiece>> {
        let survey = self.survey;
        let zone = group.entry().is_none().then(|| survey.place(group));
        match (part.hidden, part.post) {
            _ if !self.goal.allows(survey, &part.when) => None,
            (Some(_), _) if !self.solo.ruses || !survey.can_hide(group) => None,
            (Some(Hiding::Ambush), _) => survey.hiding_place().map(Some),
            (Some(Hiding::FlankMarch), _) if survey.dry_flanks().is_empty() => None,
            (_, Post::Hill) => survey.hill(zone?).map(Some),
            (_, Post::Cover) if self.goal.is_fixed && self.goal.at.is_none() => None,
            (_, Post::Cover) => survey.cover(zone?, self.aim, self.goal.at).map(Some),
            _ => Some(None),
        }
    }

    fn blocks(&self, group: &TableGroup) -> Vec<Block<'a>> {
        let mut units = self.units(group);
        let has_commands = self.survey.table.game.armies[self.survey.side].commands.len() > 1;
        let keeps_back = !has_commands && units.len() >= FEWEST_WITH_A_STAFF && self.general().daring < 1;
        units.sort_by_key(|unit| unit.command);
        let block = |units: &[&'a TableUnit]| {
            let role = match Role::of_most(units) {
                Role::Horse if keeps_back && units[0].general => Role::General,
                role => role,
            };
            let most_do = |what| 2 * units.iter().filter(|unit| unit.troop.has(what)).count() > units.len();
            let [skirmishes, flies] = [Trait::Skirmishes, Trait::Flies].map(most_do);
            Block { units: units.to_vec(), kind: Kind { role, is_line: role.stands_in_line(), skirmishes, flies } }
        };
        let mut blocks: Vec<Block> =
            units.chunk_by(|one, next| has_commands && one.command == next.command).map(block).collect();
        if 3 * in_line(&blocks) < units.len() {
            let number = |role| blocks.iter().filter(|it| it.kind.role == role).map(|it| it.units.len()).sum::<usize>();
            let most = blocks.iter().map(|block| block.kind.role).min_by_key(|&role| (Reverse(number(role)), role));
            blocks.iter_mut().for_each(|block| block.kind.is_line |= Some(block.kind.role) == most);
        }
        blocks
    }
}

/// One part's choice of troops.
struct Draft<'a> {
    part: &'a Part,
    group: &'a TableGroup,
    /// The units of the line that it must leave, unless it is the line.
    kept_in_line: usize,
    /// How many its cover has room for. Only agile troops go there.
    room: Option<usize>,
    spares_the_general: bool,
}

impl Draft<'_> {
    fn needs(&self) -> usize {
        self.part.needs.map_or(0, |share| share.of(self.group.units.len() as u64) as usize)
    }

    fn may_take(&self, block: &Block, troops: &[Troops]) -> bool {
        troops.iter().any(|&troops| block.kind.is(troops))
            && (self.room.is_none() || block.units.iter().all(|unit| unit.troop.has(Trait::Agile)))
            && !(self.spares_the_general && block.units.iter().any(|unit| unit.general))
    }

    fn take<'b>(&self, free: &mut Vec<Block<'b>>) -> Vec<Block<'b>> {
        let Part { troops, takes, picks, hidden, .. } = self.part;
        let available = |troops: &[Troops]| size(free.iter().filter(|block| self.may_take(block, troops)));
        let all = available(troops);
        let mut wanted = takes.map_or(all, |share| share.of(all as u64) as usize);
        let mut most = self.room.unwrap_or(usize::MAX);
        if hidden.is_some() {
            wanted = wanted.min(self.group.units.len() / 3);
            most = self.group.units.len() * 2 / 5;
        }
        let takes_some = takes.is_some() || hidden.is_some();
        let is_the_line = !takes_some && troops.contains(&Troops::Line);
        // A part that takes only some has them all of one kind.
        let first_with_enough = troops.chunks(1).find(|troops| available(troops) >= self.needs().max(1));
        let troops = first_with_enough.filter(|_| takes_some).unwrap_or(troops);
        let mean_worth =
            |block: &Block| block.units.iter().map(|unit| unit.worth()).sum::<i64>() / size([block]) as i64;
        free.sort_by_key(|block| if *picks == Picks::Best { -mean_worth(block) } else { mean_worth(block) });
        let mut spare = if is_the_line { usize::MAX } else { in_line(free).saturating_sub(self.kept_in_line) };
        let mut count = 0;
        let is_taken = |block: &mut Block| {
            let units = block.units.len();
            let from_the_line = if block.kind.is_line { units } else { 0 };
            let is_wanted = count == 0 || 2 * count + units <= 2 * wanted;
            let is_taken = self.may_take(block, troops) && is_wanted && from_the_line <= spare && count + units <= most;
            if is_taken {
                count += units;
                spare -= from_the_line;
            }
            is_taken
        };
        free.extract_if(.., is_taken).collect()
    }
}

fn size<'a, 'b: 'a>(blocks: impl IntoIterator<Item = &'a Block<'b>>) -> usize {
    blocks.into_iter().map(|block| block.units.len()).sum()
}

fn in_line(blocks: &[Block]) -> usize {
    size(blocks.iter().filter(|block| block.kind.is_line))
}
