//! Battles: how they come about, and what they cost.

use indexmap::IndexSet;

use super::prospects;
use crate::engine::{Label, Table, Tabulation, Weight};
use crate::model::words::{self, Who};
use crate::model::{Army, Battle, BattleKey, LeaderId, PowerId, Quality, RegionId, Setup, Situation, Unit};
use crate::rules::hispania::{World, recovery, rule};

pub fn surrender_prompt(world: &World, garrison: &Army, attacker: PowerId) -> String {
    let place = world.setup.region(garrison.region);
    format!("The garrison of {place} stands alone against {}. Does it hold out?", world.who(attacker))
}

pub fn surrender_label(world: &World, garrison: &Army, gives_up: bool) -> Label {
    let place = world.setup.region(garrison.region);
    if gives_up {
        return Label::new("surrender")
            .detail(format!("{place} and its garrison are lost without a battle"))
            .grave(true);
    }
    Label::idle("hold out")
        .detail(format!("{}; both are lost if it is beaten", prospects(world, garrison, garrison.region)))
}

pub fn garrison_surrenders(world: &World, table: &mut Table, garrison: &Army, attacker: PowerId) {
    table.tell(rule::LONE_GARRISON, || {
        format!("The garrison of {} surrenders to {}.", world.setup.region(garrison.region), world.who(attacker))
    });
}

pub fn surrendered_to(attacker: Who) -> String {
    format!("Surrendered to {attacker}")
}

pub fn stands_by(world: &World, table: &mut Table, army: &Army) {
    table.tell(rule::TRANSFERS, || {
        format!(
            "{} stands by in {}: only one army fights, but both retreat if it is beaten.",
            army.called(),
            world.setup.region(army.region)
        )
    });
}

/// How a battle comes about.
pub struct Announcement<'a> {
    setup: &'a Setup,
    key: BattleKey,
    stake: Stake,
}

/// What the territory is to the defender.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stake {
    LastHome,
    Home,
    Held,
    NotHeld,
}

impl<'a> Announcement<'a> {
    pub fn of(world: &World<'a>, key: BattleKey) -> Self {
        let defender = key.powers.defender;
        let homeland = &world.rules.homelands[defender];
        let stake = match (world.board.holds(defender, key.region), homeland.is_home(key.region)) {
            (true, true) if homeland.homes_held(world.board, defender).count() == 1 => Stake::LastHome,
            (true, true) => Stake::Home,
            (true, false) => Stake::Held,
            (false, _) => Stake::NotHeld,
        };
        Self { setup: world.setup, key, stake }
    }

    pub fn text(&self) -> String {
        let attacker = self.setup.who(self.key.powers.attacker);
        let defender = self.setup.who(self.key.powers.defender);
        let place = self.setup.region(self.key.region);
        let meeting = match (self.key.situation, self.stake) {
            (Situation::Garrison, _) => format!("The garrison of {place} holds out alone against {attacker}."),
            (_, Stake::LastHome | Stake::Home) => {
                format!("{} to defend the homeland of {place} against {attacker}.", defender.does("stand"))
            }
            (_, Stake::Held) => format!("{} to wrest {place} from {defender}.", attacker.does("fight")),
            (_, Stake::NotHeld) => {
                format!("{} {defender} for {place}, which neither holds.", attacker.does("challenge"))
            }
        };
        if self.stake == Stake::LastHome {
            format!("{meeting} It is the last home left to {defender}.")
        } else {
            meeting
        }
    }
}

pub fn recovery_die(setup: &Setup, power: PowerId, unit: Unit, class: Quality, needs: i32) -> String {
    format!("{} of {} ({}: returns on {needs}-6)", setup.unit_name(unit), setup.who(power), class.name())
}

/// Several units are named only if a person plays their power.
pub fn recovered(setup: &Setup, table: &mut Table, power: PowerId, fallen: &[Unit], back: &[Unit]) {
    if fallen.is_empty() {
        return;
    }
    let is_played = table.is_played(power);
    table.tell(rule::RECOVERY, || {
        let who = setup.who(power);
        match (back.len(), fallen.len()) {
            (0, 1) => format!("{} to recover the {}.", who.does("fail"), names(setup, fallen)),
            (0, _) => format!("{} none of the units that fell.", who.does("recover")),
            (some, all) if some == all => format!("{} every unit that fell.", who.does("recover")),
            (some @ 2.., _) if !is_played => {
                format!("{} {some} of the units that fell.", who.does("recover"))
            }
            _ => format!("Of the units that fell, {} the {}.", who.does("recover"), names(setup, back)),
        }
    });
}

fn names(setup: &Setup, units: &[Unit]) -> String {
    words::list(units.iter().map(|&unit| setup.unit_name(unit)))
}

pub fn general_lives(world: &World, table: &mut Table, leader: LeaderId) {
    table.tell(rule::CLASSES, || {
        format!("{} is carried from the field, and lives to command again.", world.board.leaders[leader].name)
    });
}

pub fn garrison_restored(world: &World, table: &mut Table, home: RegionId) {
    table.tell_as(Weight::Detail, rule::LONE_GARRISON, || {
        format!("The garrison of {} is brought back to full strength.", world.setup.region(home))
    });
}

pub fn lost_in(setup: &Setup, battle: BattleKey) -> String {
    format!("Lost in the {}", battle.title(setup))
}

pub fn units_lost(setup: &Setup, battle: BattleKey, units: &[Unit]) -> String {
    format!("{}: {}", lost_in(setup, battle), names(setup, units))
}

pub fn wiped_out(table: &mut Table, army: &Army) {
    table.tell_as(Weight::Headline, rule::UNDER_STRENGTH, || format!("{} is wiped out.", army.called()));
}

/// For a battle's sheet.
pub fn recovery_table(setup: &Setup, battle: &Battle) -> Tabulation {
    let troops = battle.forces.iter().flat_map(|force| force.units()).map(|unit| setup.kinds[unit.kind].troop);
    let elite: IndexSet<String> =
        troops.filter(|&troop| recovery::is_elite(troop)).map(|troop| troop.words()).collect();
    let elite = words::list(std::iter::once("the general's unit".to_owned()).chain(elite));
    let row = |class: Quality| {
        let [winner, loser] = [true, false].map(|won| format!("{}-6", recovery::needs(class, won)));
        [words::capitalised(class.name()), winner, loser]
    };
    Tabulation::new("Recovering losses", ["Class", "Winner", "Loser, or after a draw"])
        .rows([Quality::Regular, Quality::Veteran, Quality::Elite].map(row))
        .note(format!(
            "Note each unit that is removed from the table: it returns on this roll of a D6. Count as elite {elite}. \
             A garrison does not roll."
        ))
}
