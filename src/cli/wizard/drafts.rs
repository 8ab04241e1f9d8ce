//! What has been filled in and not confirmed, kept in a file so that it outlasts the terminal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::campaign::{BattleFile, Revision, Slip, View};
use crate::engine::Answers;
use crate::model::Refusal;
use crate::reading::read_text;

const FILE: &str = ".drafts.json";
const LARGEST: u64 = 1 << 20;

/// Each is under the key of its battle, or of the question that its plan opened with.
#[derive(Default, Serialize, Deserialize)]
struct Drafts {
    slips: BTreeMap<String, BegunSlip>,
    plans: BTreeMap<String, Revision>,
}

#[derive(Serialize, Deserialize)]
struct BegunSlip {
    slip: Slip,
    /// What the journal held for its battle then. Once that has changed, this draft is out of date.
    recorded: Option<Slip>,
}

impl Drafts {
    /// A file that is missing or damaged holds none.
    fn of(campaign: View) -> Self {
        let text = read_text(campaign.folder().join(FILE), LARGEST).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    /// Those of the last turn stay, for an undo. Play goes on even if they cannot be written.
    fn change(campaign: View, change: impl FnOnce(&mut Self)) {
        let mut drafts = Self::of(campaign);
        let is_recent = |key: &str| Answers::turn_of(key) + 1 >= campaign.board().turn;
        drafts.slips.retain(|key, _| is_recent(key));
        drafts.plans.retain(|key, _| is_recent(key));
        change(&mut drafts);
        _ = serde_json::to_vec(&drafts).map(|json| campaign.folder().join(FILE).write(&json));
    }
}

pub fn slip(campaign: View, file: &BattleFile) -> Result<Option<Slip>, Refusal> {
    let recorded = campaign.recorded_slip(file)?;
    let begun = Drafts::of(campaign).slips.remove(&file.battle.key.spelt(campaign.setup()));
    Ok(begun.filter(|begun| begun.recorded == recorded).map(|begun| begun.slip))
}

pub fn keep_slip(campaign: View, file: &BattleFile, slip: &Slip) -> Result<(), Refusal> {
    let begun = BegunSlip { slip: slip.clone(), recorded: campaign.recorded_slip(file)? };
    Drafts::change(campaign, |drafts| _ = drafts.slips.insert(file.battle.key.spelt(campaign.setup()), begun));
    Ok(())
}

/// The changes that were last made to the plan for the open question.
pub fn plan(campaign: View) -> Revision {
    campaign.question().and_then(|open| Drafts::of(campaign).plans.remove(&open.key)).unwrap_or_default()
}

pub fn keep_plan(campaign: View, revision: &Revision) {
    if let Some(open) = campaign.question() {
        Drafts::change(campaign, |drafts| _ = drafts.plans.insert(open.key.clone(), revision.clone()));
    }
}
