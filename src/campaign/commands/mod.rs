//! One file for each thing that changes a campaign.

mod advance;
mod amend;
mod draft;
mod edit;
mod field;
mod forms;
mod kept_games;
mod next;
mod orders;
mod players;
mod propose;
mod reload;
mod result;
mod solo;
mod start;
mod transaction;
mod undo;

pub use amend::Amendment;
pub(super) use orders::{
    Agenda, Clause, Item, Origin, Prompt, Prompts, Reach, Rehearsal, answered, coded_note, counted_line, duty_of,
    only_option, unfinished,
};
pub use orders::{Keep, Letter, OrderSettings, ReadBack, Revision, Sender};
pub use reload::Reload;
pub use solo::SoloStep;
pub use start::Options;
