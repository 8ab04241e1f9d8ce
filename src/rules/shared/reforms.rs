//! The army lists that dated events have given to powers.

use std::collections::BTreeMap;

use crate::model::{EventId, PowerId, Setup, Unit};

/// The last event that changed each power's army list.
pub type Reforms = BTreeMap<PowerId, EventId>;

/// Notes an event that has happened, if it gives a power a new list.
pub fn note(reforms: &mut Reforms, setup: &Setup, id: EventId) {
    let event = &setup.events[id];
    if let Some(power) = event.power.filter(|_| event.list.is_some()) {
        reforms.insert(power, id);
    }
}

/// The last list that an event gave a power, or else the scenario's.
pub fn army_list<'a>(reforms: &Reforms, setup: &'a Setup, power: PowerId) -> &'a [Unit] {
    let reformed = reforms.get(&power).and_then(|&event| setup.events[event].list.as_ref());
    reformed.unwrap_or(&setup.powers[power].list)
}
