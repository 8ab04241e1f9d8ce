//! Which battles are provisional: those that an earlier attack could cancel, or whose sides it could change.

use super::World;
use super::attack::{Attack, defender};
use crate::model::{BattleKey, Holding, PowerId, RegionId};

/// For an attack that is about to join the turn's list.
pub fn mark(world: &mut World, attack: Attack) {
    let earlier = &world.own.attacks;
    let affecting = (0..earlier.len()).filter(|&at| could_affect(world, at, attack));
    let after: Vec<BattleKey> = affecting.filter_map(|at| earlier[at].battle).collect();
    if let Some(sea_battle) = attack.sea_battle() {
        world.depends_on(sea_battle, after.clone());
    }
    if let Some(battle) = attack.battle {
        world.depends_on(battle, after.into_iter().chain(attack.sea_battle()).collect());
    }
}

/// Whether the attacks in the turn's list could give this area another holder.
pub fn may_change_hands(world: &World, area: RegionId) -> bool {
    let frees_it = |earlier| world.board.holder(area).is_some_and(|overlord| topples(world, earlier, overlord));
    world.own.attacks.iter().any(|&earlier| earlier.target == area || frees_it(earlier))
}

/// Whether an attack could take a power's last free area, and its tributaries with it.
fn topples(world: &World, attack: Attack, overlord: PowerId) -> bool {
    let board = &*world.board;
    let threatened = |area| world.own.attacks.iter().any(|attack| attack.target == area);
    board.holdings[attack.target] == Holding::outright(overlord)
        && board.regions_of(overlord).filter(|&area| board.holdings[area].subject.is_none()).all(threatened)
}

/// Whether the attack at this place in the list could change a later one.
fn could_affect(world: &World, at: usize, later: Attack) -> bool {
    let attacks = &world.own.attacks;
    let board = &*world.board;
    let earlier = attacks[at];
    let defends = |power: PowerId| {
        defender(world, earlier) == power
            || attacks.range(..at).any(|first| first.target == earlier.target && first.attacker == power)
    };
    let topples_holder_of = |area| board.holder(area).is_some_and(|overlord| topples(world, earlier, overlord));
    let is_own_homeland = board.holdings[later.target].subject == Some(later.attacker);
    // The way may lie through an ally's tributary, and the target may pass to an ally.
    let has_an_ally = board.alliances().iter().any(|&(one, other)| [one, other].contains(&later.attacker));
    let has_same_target = earlier.target == later.target;
    let may_take_its_base = Some(earlier.target) == later.from;
    let may_free_its_target = || (is_own_homeland || has_an_ally) && topples_holder_of(later.target);
    let may_free_its_base = || has_an_ally && later.from.is_some_and(topples_holder_of);
    let fights = |power: PowerId| earlier.attacker == power || defends(power);
    let may_change_its_veterans =
        || world.setup.has_veterans() && (fights(later.attacker) || fights(defender(world, later)));
    has_same_target
        || may_take_its_base
        || defends(later.attacker)
        || may_change_its_veterans()
        || may_free_its_target()
        || may_free_its_base()
}
