//! How a campaign's parts look on the terminal, for the commands and the wizard alike.

use super::screen::{BOLD, DIM, PLAIN, Screen, shell_word};
use crate::campaign::{
    AgendaCard, BattleCard, Campaign, Effect, Explanation, Findings, ForceCard, News, Revision, Status, Story, View,
};
use crate::model::{Refusal, words};
use crate::tabletop;

/// How many of the latest events are shown.
const LATEST: usize = 20;

impl Screen {
    pub fn title(&mut self, campaign: View) -> &mut Self {
        let when = if campaign.is_over() { "The campaign is over. " } else { "" };
        self.heading(&campaign.setup().title)
            .line(format!("{when}{}. {} rules.", campaign.dateline(), campaign.module().about.title))
            .items("", enemies(campaign))
    }

    /// What the last command brought about.
    pub fn latest(&mut self, campaign: View, status: &Status, heading: &str) -> Result<&mut Self, Refusal> {
        Ok(self.news(campaign.latest(LATEST + status.battles.len())?, status, heading))
    }

    /// The last things to have happened, whichever command brought them.
    pub fn last_news(&mut self, campaign: View, status: &Status, heading: &str) -> Result<&mut Self, Refusal> {
        Ok(self.news(campaign.last_news(LATEST + status.battles.len())?, status, heading))
    }

    /// An open battle's own announcement is left for the list of battles.
    fn news(&mut self, mut news: News, status: &Status, heading: &str) -> &mut Self {
        if !news.kept_games.is_empty() {
            self.heading("Results from before the correction").items("  - ", &news.kept_games);
        }
        if let Some(battle) = news.battle.filter(|_| !news.consequences.is_empty()) {
            self.heading(format!("What came of battle {battle}")).stories(&news.consequences);
        }
        news.stories.retain(|story| status.battles.iter().all(|battle| !battle.why.contains(&story.text)));
        let Some(first) = news.stories.first() else { return self };
        self.heading(if news.is_cut {
            format!("{heading}: the chief news, with the rest in the log")
        } else {
            heading.into()
        });
        for turn in news.stories.chunk_by(|one, next| one.turn == next.turn) {
            if first.turn != status.turn {
                self.styled(DIM, "  ", format!("Turn {}, {}", turn[0].turn, turn[0].date));
            }
            self.stories(turn);
        }
        self
    }

    pub fn stories(&mut self, stories: &[Story]) -> &mut Self {
        stories.iter().fold(self, |screen, story| {
            screen.styled([DIM, PLAIN, BOLD][story.weight as usize], &format!("{:>5}  ", story.id), story.with_reason())
        })
    }

    pub fn by_turn(&mut self, stories: &[Story], if_none: &str) -> &mut Self {
        for turn in stories.chunk_by(|one, next| one.turn == next.turn) {
            self.heading(format!("Turn {}, {}", turn[0].turn, turn[0].date)).stories(turn);
        }
        self.paragraphs(stories.is_empty().then_some(if_none))
    }

    /// What was looked for, and how it stands.
    pub fn findings(&mut self, findings: &Findings) -> &mut Self {
        self.heading(findings.subjects.join(": ")).items("", findings.summaries.iter().map(|(summary, _)| summary));
        findings.owners.iter().fold(self, Self::table)
    }

    pub fn standings(&mut self, campaign: View) -> &mut Self {
        self.table(&campaign.standings_table(&campaign.now()))
    }

    pub fn armies(&mut self, campaign: View) -> &mut Self {
        campaign.armies_table(&campaign.now()).iter().fold(self, Self::table)
    }

    /// A line or two for each, after the first `in_full`.
    pub fn battles(&mut self, campaign: View, status: &Status, in_full: usize) -> &mut Self {
        for battle in status.battles.iter().take(in_full) {
            self.battle(campaign, battle);
        }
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
        for (battle, proposal) in campaign.proposals_awaiting().unwrap_or_default() {
            self.gap().line(format!("Battle {battle} awaits the referee in the browser. {proposal}"));
        }
        if !status.waiting.is_empty() && !status.question.as_ref().is_some_and(|question| question.of_witness) {
            let waiting = words::list(status.waiting.iter().map(|id| format!("battle {id}")));
            self.gap()
                .line(format!("A result is in for {waiting}, and takes effect once what is still open is settled."));
        }
        self
    }

    pub fn battle(&mut self, campaign: View, battle: &BattleCard) -> &mut Self {
        self.heading(format!("Battle {}: {}", battle.id, battle.billing())).item("  ", &battle.why);
        self.items("  ", battle.proviso());
        self.item("  Attacker  ", force(&battle.forces.attacker)).item("  Defender  ", force(&battle.forces.defender));
        self.item("  Mission   ", battle.mission_in_words());
        match campaign.battle(Some(battle.id)).and_then(|file| campaign.table_game(&file)) {
            Ok(game) => {
                self.item("  Table     ", on_the_table(&game)).item("  Ground    ", battle.ground_of(&game.plan))
            }
            Err(fault) => self.item("  Table     ", fault).item("  Ground    ", battle.ground()),
        };
        self.items("  Edges     ", (!battle.edges.is_empty()).then(|| battle.edges.join("; ") + ". See the sheet."));
        self.item("  If diced  ", battle.odds_in_words())
    }

    pub fn effects(&mut self, effects: &[Effect]) -> &mut Self {
        let (certain, possible): (Vec<&Effect>, Vec<&Effect>) = effects.iter().partition(|effect| effect.is_certain());
        for (heading, effects) in
            [("This will be recorded", certain), ("This may follow, by dice or choices", possible)]
        {
            if !effects.is_empty() {
                self.heading(heading);
            }
            self.items("  - ", effects.iter().map(|effect| effect.in_words()));
        }
        self
    }

    pub fn explanation(&mut self, Explanation { story, rule, causes }: &Explanation) -> &mut Self {
        self.heading(format!("Event {}, turn {}, {}", story.id, story.turn, story.date)).item("  ", &story.text);
        self.items("  ", story.reason.iter().map(|reason| format!("The computer's reason: {reason}")));
        self.items("    - ", &story.working);
        for cause in causes {
            self.item("  ", format!("It follows from event {}, {}: {}", cause.id, cause.date, cause.text));
            self.items("    - ", &cause.working);
        }
        rule.iter().fold(self, |screen, rule| screen.styled(DIM, "  ", format!("{} {}", rule.heading(), rule.text)))
    }

    /// What is open, and the command that deals with it.
    pub fn open_business(&mut self, campaign: View, status: &Status, in_full: usize) -> &mut Self {
        self.battles(campaign, status, in_full.saturating_sub(status.question.iter().len()));
        status.question.iter().fold(&mut *self, Self::question);
        let program = match Some(campaign.folder()).filter(|folder| !folder.is_current_folder()) {
            Some(folder) => format!("anabasis -C {}", shell_word(&folder.to_string())),
            None => "anabasis".to_owned(),
        };
        if status.scenario_changed {
            self.gap().line(format!(
                "The scenario's files have been changed, and are not in force until `{program} reload`."
            ));
        }
        let (mut what, mut commands) = next_step(campaign, status);
        if let Some(agenda) = campaign.agenda(&Revision::default()).filter(AgendaCard::saves_answers) {
            self.agenda(&agenda);
            what += " Or take the whole plan at once, with any changes; --explain 1 shows its first order's choices.";
            commands.extend(["answer --all", "answer --all \"1=TEXT\" --dry-run"].map(str::to_owned));
        }
        self.heading("What to do next").item("  ", what);
        self.items("    ", commands.iter().map(|command| format!("{program} {command}")))
    }

    /// After going back, or bringing a campaign back: where it now stands.
    pub fn print_on_resuming(&mut self, campaign: &Campaign) -> Result<(), Refusal> {
        let campaign = campaign.at_the_keyboard();
        self.title(campaign).open_business(campaign, &campaign.status()?, 1).print_anyway();
        Ok(())
    }

    /// After a change: what it brought about, and the next thing that a person must do.
    pub fn print_after_change(&mut self, campaign: &Campaign) -> Result<(), Refusal> {
        let campaign = campaign.at_the_keyboard();
        let status = campaign.status()?;
        self.latest(campaign, &status, "What happened")?.title(campaign);
        if campaign.is_over() {
            self.standings(campaign);
        }
        self.open_business(campaign, &status, 1).print_anyway();
        Ok(())
    }
}

/// Whom a solo player is at war with.
fn enemies(campaign: View) -> Option<String> {
    let setup = campaign.setup();
    let [power] = campaign.played_powers()[..] else { return None };
    let enemies = words::list(campaign.board().enemies_of(power).map(|enemy| setup.who(enemy)));
    let has_wars = campaign.module().about.declares_war && !campaign.is_over() && !enemies.is_empty();
    has_wars.then(|| words::capitalised(&format!("{} at war with {enemies}.", setup.who(power).does("are"))))
}

/// What a person must do now, and the commands that do it.
fn next_step(campaign: View, status: &Status) -> (String, Vec<String>) {
    let commands = |commands: &[&str]| commands.iter().map(|&command| command.to_owned()).collect();
    match (&status.question, campaign.awaited_orders(), status.battles.first()) {
        (Some(_), Some(awaited), _) => (
            format!("{awaited} Take them, or stop waiting, or give the one above as a sealed order."),
            commands(&["orders FILE", "orders --close", "answer TEXT"]),
        ),
        (Some(question), ..) => {
            let auto = match &question.advice {
                None => "have them rolled for you".to_owned(),
                Some(guess) if question.of_witness => format!("if nobody knows, take an estimate ({guess})"),
                Some(advice) => format!("take the advice ({advice})"),
            };
            let explain = if question.rules.is_empty() { "" } else { " --explain shows the rule." };
            let always = if question.takes_always { " With --always, the answer stands from now on." } else { "" };
            (format!("{} Or {auto}.{explain}{always}", question.help), commands(&["answer TEXT", "answer --auto"]))
        }
        (None, _, Some(BattleCard { id, attacker, defender, .. })) => (
            format!(
                "Print battle {id}'s sheet, fight it and say who won. In place of --winner, use --draw, or --auto to dice it."
            ),
            std::iter::once(format!("sheet {id} --open"))
                .chain([attacker, defender].map(|side| format!("result {id} --winner {}", shell_word(side))))
                .collect(),
        ),
        (None, _, None) => ("Read how it ended.".to_owned(), commands(&["chronicle --open"])),
    }
}

/// "DBA: 12 elements against 8 elements. Each element is worth about 49 campaign points."
fn on_the_table(game: &tabletop::Game) -> String {
    let sizes = format!("{}: {} against {}.", game.rules, game.armies.attacker.size, game.armies.defender.size);
    game.scale.iter().fold(sizes, |sizes, scale| format!("{sizes} {scale}"))
}

fn force(force: &ForceCard) -> String {
    let roster: Vec<&str> = force.roster.iter().map(|line| line.text.as_str()).collect();
    format!("{}{}{}", force.in_brief(), if roster.is_empty() { "" } else { ": " }, roster.join(", "))
}
