//! How a campaign's parts look on the terminal, for the commands and the wizard alike.

use std::path::Path;

use super::screen::{BOLD, DIM, PLAIN, Screen, shell_word};
use crate::campaign::{BattleCard, Campaign, Effect, Explanation, ForceCard, QuestionCard, Standing, Status, Story};
use crate::model::{Refusal, words};

/// How many of the latest events are shown.
const LATEST: usize = 20;

impl Screen {
    pub fn title(&mut self, campaign: &Campaign) -> &mut Self {
        let when = if campaign.is_over() { "The campaign is over. " } else { "" };
        self.heading(&campaign.setup().title).line(format!(
            "{when}{}. {} rules.",
            campaign.dateline(),
            campaign.module().about.title
        ))
    }

    /// What the last command brought about. An open battle's own announcement is left for the list of battles.
    pub fn latest(&mut self, campaign: &Campaign, status: &Status, heading: &str) -> Result<&mut Self, Refusal> {
        let (mut stories, earlier) = campaign.latest(LATEST + status.battles.len())?;
        stories.retain(|story| status.battles.iter().all(|battle| !battle.why.contains(&story.text)));
        if !stories.is_empty() {
            self.heading(heading);
        }
        if earlier {
            self.styled(DIM, "  ", "What came before this is in the log.");
        }
        let several_turns = stories.first().is_some_and(|story| story.turn != status.turn);
        for turn in stories.chunk_by(|one, next| one.turn == next.turn) {
            if several_turns {
                self.styled(DIM, "  ", format!("Turn {}, {}", turn[0].turn, turn[0].date));
            }
            turn.iter().for_each(|story| _ = self.story(story));
        }
        Ok(self)
    }

    pub fn story(&mut self, story: &Story) -> &mut Self {
        let style = [DIM, PLAIN, BOLD][story.weight as usize];
        self.styled(style, &format!("{:>5}  ", story.id), story.with_reason())
    }

    pub fn standings(&mut self, campaign: &Campaign) -> &mut Self {
        self.table(&Standing::table(campaign, campaign.game()))
    }

    pub fn armies(&mut self, campaign: &Campaign) -> &mut Self {
        campaign.armies_table(campaign.game()).iter().for_each(|armies| _ = self.table(armies));
        self
    }

    /// A line or two for each, after the first `in_full`.
    pub fn battles(&mut self, status: &Status, in_full: usize) -> &mut Self {
        status.battles.iter().take(in_full).for_each(|battle| _ = self.battle(battle));
        let rest = status.battles.get(in_full..).unwrap_or_default();
        if !rest.is_empty() {
            self.heading(if in_full == 0 { "Battles to fight" } else { "Also to fight" });
        }
        for battle in rest {
            self.item(
                &format!("  Battle {}  ", battle.id),
                format!("{} {}", battle.why, battle.proviso().unwrap_or_default()).trim_end(),
            );
        }
        if !status.waiting.is_empty() {
            let waiting = words::list(status.waiting.iter().map(|id| format!("battle {id}")));
            self.gap().line(format!("Entered, and waiting on what is still open: {waiting}."));
        }
        self
    }

    pub fn battle(&mut self, battle: &BattleCard) -> &mut Self {
        self.heading(format!("Battle {}: {}", battle.id, battle.billing())).item("  ", &battle.why);
        if let Some(proviso) = battle.proviso() {
            self.item("  ", proviso);
        }
        self.item("  Attacker  ", force(&battle.forces.attacker)).item("  Defender  ", force(&battle.forces.defender));
        self.item("  Ground    ", battle.ground()).item("  If diced  ", battle.odds_in_words())
    }

    pub fn question(&mut self, question: &QuestionCard) -> &mut Self {
        self.heading(&question.prompt);
        question.misfit.iter().for_each(|misfit| _ = self.item("  ", misfit));
        for (at, line) in question.lines.iter().enumerate() {
            self.item(&format!("{:>5}  ", at + 1), line.in_full());
        }
        self
    }

    pub fn effects(&mut self, effects: &[Effect]) -> &mut Self {
        let (certain, possible): (Vec<&Effect>, Vec<&Effect>) = effects.iter().partition(|effect| effect.is_certain());
        let possible: Vec<&Effect> = possible.into_iter().filter(|effect| !effect.is_result).collect();
        for (heading, effects) in
            [("This will be recorded", certain), ("This may follow, by dice, choices or other battles", possible)]
        {
            if !effects.is_empty() {
                self.heading(heading);
            }
            effects.iter().take(8).for_each(|effect| _ = self.item("  - ", &effect.text));
        }
        self
    }

    pub fn explanation(&mut self, Explanation { story, rule }: &Explanation) -> &mut Self {
        self.heading(format!("Event {}, turn {}, {}", story.id, story.turn, story.date)).item("  ", &story.text);
        story.reason.iter().for_each(|reason| _ = self.item("  ", format!("The computer's reason: {reason}")));
        story.working.iter().for_each(|line| _ = self.item("    - ", line));
        rule.iter().for_each(|rule| _ = self.styled(DIM, "  ", format!("{} {}", rule.heading(), rule.text)));
        self
    }

    /// What is open, and the command that deals with it.
    pub fn open_business(&mut self, campaign: &Campaign, status: &Status, in_full: usize) -> &mut Self {
        self.battles(status, if status.question.is_some() { in_full.saturating_sub(1) } else { in_full });
        status.question.iter().for_each(|question| _ = self.question(question));
        let program = match campaign.folder().filter(|folder| *folder != Path::new(".")) {
            Some(folder) => format!("anabasis -C {}", shell_word(&folder.to_string_lossy())),
            None => "anabasis".to_owned(),
        };
        if status.scenario_changed {
            self.gap().line(format!("campaign.yaml has been changed, and is not in force until `{program} reload`."));
        }
        self.heading("What to do next");
        match (&status.question, status.battles.first()) {
            (Some(question), _) => {
                let auto = question
                    .advice
                    .as_ref()
                    .map_or("have them rolled for you".to_owned(), |advice| format!("take the advice ({advice})"));
                self.item("  ", format!("{} Or {auto}.", question.help));
                self.item("    ", format!("{program} answer TEXT")).item("    ", format!("{program} answer --auto"))
            }
            (None, Some(battle)) => {
                self.item(
                    "  ",
                    format!(
                        "Fight battle {0} (`{program} sheet {0}` prints its page) and say who won. In place of --winner, use --draw, or --auto to dice it.",
                        battle.id
                    ),
                );
                let winners = [&battle.attacker, &battle.defender]
                    .map(|side| format!("{program} result {} --winner {}", battle.id, shell_word(side)));
                self.item("    ", &winners[0]).item("    ", &winners[1])
            }
            (None, None) => self.item("  ", "Read how it ended.").item("    ", format!("{program} report --open")),
        }
    }

    /// After a change: what it brought about, and the next thing that a person must do.
    pub fn aftermath(&mut self, campaign: &mut Campaign) -> Result<(), Refusal> {
        campaign.viewer = campaign.at_the_keyboard();
        let status = campaign.status()?;
        self.latest(campaign, &status, "What happened")?.title(campaign);
        if campaign.is_over() {
            self.standings(campaign);
        }
        self.open_business(campaign, &status, 1).print_anyway();
        Ok(())
    }
}

fn force(force: &ForceCard) -> String {
    let roster: Vec<&str> = force.roster.iter().map(|line| line.text.as_str()).collect();
    format!("{}{}{}", force.in_brief(), if roster.is_empty() { "" } else { ": " }, roster.join(", "))
}
