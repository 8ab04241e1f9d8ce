//! What is kept: the journal, the types that it stores, and the other files in a campaign's folder.

mod archive;
mod arrival;
mod atlas;
mod battle_record;
mod collection;
mod desk;
mod edit;
mod export;
mod files;
mod instruction;
pub(super) mod journal;
mod last_copy;
mod photo;
mod progress;
mod safety;
mod saved;
mod slip;
mod solo;
pub(super) mod upgrade;

pub use archive::{LARGEST_COPY, MOST_FILES, too_much};
pub use arrival::{Arrival, Handed};
pub(super) use battle_record::{BattleRecord, BattleRecorder, battle_as_played};
pub use desk::DefaultOrders;
pub(super) use desk::{Desk, Holder, Order, OrderState, Tenure, WrittenOrder};
pub use edit::{Change, Edit};
pub use files::{CLUB_FILE, COLLECTION_FILE, SCENARIO_FILE, TEMPLATES_FOLDER, stem_for_title};
pub(super) use files::{NewFolder, journal_in, scenario_files};
pub(super) use instruction::{Duty, FixedAnswer, Instruction};
pub use journal::{FILE as JOURNAL_FILE, SET_ASIDE, Span, backups};
pub use photo::Photo;
pub use progress::Progress;
pub(super) use saved::{Charter, Operation, SavedState};
pub(super) use slip::remark;
pub use slip::{Proposal, ProposalStanding, Reply, Slip};
pub(super) use solo::SoloRecord;
