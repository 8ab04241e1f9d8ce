//! Mechanisms that a scenario takes from other modules.

use super::{About, Flow, Module, Record, Recovery, Resolver, Table, registry};
use crate::model::{Battle, BattleResult, Mechanism, Outcome, Rule, Setup, Side, Situation};

/// Parts a lender's name from its rule's id, since two modules may each have a rule "result".
const OF_LENDER: char = '/';

/// A module's mechanism, in use under other rules.
pub(super) struct Loan<T: ?Sized + 'static> {
    lender: &'static str,
    pub mechanism: &'static T,
}

impl About {
    pub fn lends(&self, mechanism: Mechanism) -> bool {
        match mechanism {
            Mechanism::Battles => self.lends.resolver.is_some(),
            Mechanism::Recovery => self.lends.recovery.is_some(),
        }
    }
}

/// What a scenario borrows, and from whom.
pub fn lenders(setup: &Setup) -> impl Iterator<Item = (Mechanism, Module)> {
    setup.borrowed.iter().filter_map(|(&mechanism, name)| Some((mechanism, registry::find(name)?.module)))
}

/// A rule that was applied on loan, by the id under which history keeps it.
pub(super) fn lent_rule(id: &str) -> Option<&'static Rule> {
    let (lender, id) = id.split_once(OF_LENDER)?;
    registry::find(lender)?.module.lent_rules.iter().copied().find(|rule| rule.id == id)
}

/// Sea battles are always left to the campaign's own rules.
fn lender(setup: &Setup, battle: &Battle, mechanism: Mechanism) -> Option<&'static registry::Enrolled> {
    registry::find(setup.borrowed.get(&mechanism).filter(|_| battle.key.situation != Situation::Sea)?)
}

pub(super) fn resolver(setup: &Setup, battle: &Battle) -> Option<Loan<dyn Resolver>> {
    let lender = lender(setup, battle, Mechanism::Battles)?;
    Some(Loan { lender: lender.module.about.name, mechanism: &***lender.resolver.as_ref()? })
}

pub(super) fn recovery(setup: &Setup, battle: &Battle) -> Option<Loan<dyn Recovery>> {
    let lender = lender(setup, battle, Mechanism::Recovery)?;
    Some(Loan { lender: lender.module.about.name, mechanism: &***lender.recovery.as_ref()? })
}

impl<T: ?Sized> Loan<T> {
    /// Whatever is told meanwhile is told under the lender's rules.
    pub fn apply<R>(&self, table: &mut Table, apply: impl FnOnce(&T, &mut Table) -> R) -> R {
        let told_before = table.source.scribe().map_or(0, |scribe| scribe.records.len());
        let applied = apply(self.mechanism, table);
        for (_, record) in table.source.scribe().into_iter().flat_map(|scribe| &mut scribe.records[told_before..]) {
            if let Record::Event(event) = record {
                event.rule = format!("{}{OF_LENDER}{}", self.lender, event.rule);
            }
        }
        applied
    }
}

impl Loan<dyn Recovery> {
    /// Takes the units that return off a result's losses.
    pub fn reduce(&self, setup: &Setup, table: &mut Table, battle: &Battle, result: &mut BattleResult) -> Flow<()> {
        if result.outcome == Outcome::CalledOff {
            return Ok(());
        }
        let back = self.apply(table, |recovery, table| recovery.recover(setup, table, battle, result))?;
        for side in Side::BOTH {
            result.losses[side].units.retain(|unit| !back[side].contains(unit));
        }
        Ok(())
    }
}
