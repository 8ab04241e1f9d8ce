//! Each kind of question: its name as a duty, its rules, and what a newcomer must know to answer it.

use crate::engine::Topic;
use crate::rules::dies_martis::rule;
use crate::rules::shared::BATTLE_DIE;

pub const TOPICS: &[Topic] = &[
    Topic::new("diplomacy", "War and peace", &[rule::WAR, rule::PEACE, rule::MINORS])
        .help(
            "An army can enter another power's land only in a war, which is declared in winter and lasts until both \
             sides agree to peace. Empty provinces need no war.",
        )
        .ticked(),
    Topic::new("peace", "Offers of peace", &[rule::PEACE]),
    Topic::new("levy", "Levies", &[rule::LEVIES, rule::DETACHMENTS, rule::LEGIONS, rule::LEGION_COST]).help(
        "1 gold buys 1 point of troops, at the capital. A force needs 1,500 points to fight: a smaller one can march \
         to an army and join it. Gold that is kept can be spent in a later season. An army with a standing order \
         follows it until it is recalled.",
    ),
    Topic::new("points raised", "The size of a levy", &[rule::LEVIES, rule::STRENGTH])
        .help("A force needs 1,500 points to fight, and can hold 2,500."),
    Topic::new("legions raised", "The number of new legions", &[rule::LEGIONS, rule::LEGION_COST, rule::PROMOTION])
        .help("A legion starts raw, improves with training and battles, and comes back whole unless it is broken."),
    Topic::new("order", "The order of the armies", &[rule::SEASONS, rule::ORDER])
        .help("The lowest roll acts first. To give an order of your own, type each army's place in it.")
        .rolled(),
    Topic::new(
        "action",
        "Armies' actions",
        &[rule::SEASONS, rule::MOVING, rule::SUBDUING, rule::RECRUITING, rule::STANDING, rule::SIEGES],
    )
    .help(
        "An army does one thing a season. To take a province, move in, and subdue it in a later season. An army that \
         is attacked by one 250 points stronger must retreat without a battle, and is destroyed if it cannot.",
    ),
    Topic::new("voyage", "Voyages", &[rule::SAILING, rule::VOYAGES, rule::SEA_RETREAT])
        .help("A D6 is rolled for the voyage. If it fails, the army stays in port unharmed, and its season is spent.")
        .ranked(),
    Topic::new("weather", "Voyages' dice", &[rule::SAILING, rule::VOYAGES])
        .help("To roll for the order of the armies as well, turn on the house rule roll_for_order.")
        .rolled(),
    Topic::new("goal", "Long marches", &[rule::STANDING_ORDERS])
        .help("The army finds its own way, by land and sea. It asks again when it arrives, or an enemy is near."),
    Topic::new("legions sent", "Legions that change armies", &[rule::REINFORCING, rule::DETACHMENTS]),
    Topic::new("points sent", "Troops that change armies", &[rule::REINFORCING, rule::DETACHMENTS, rule::LEVIES])
        .help("A force needs 1,500 points to fight. One that is left with under 250 is paid off into the treasury."),
    Topic::new("siege", "Sieges' dice", &[rule::SIEGES, rule::SIEGE_ROLL]).rolled(),
    Topic::new("defender", "Which army fights", &[rule::DEFENDERS, rule::AFTERMATH]),
    Topic::new("rearguard", "Rearguard actions", &[rule::REARGUARD, rule::STANDING]),
    Topic::new("retreat", "Retreats", &[rule::STANDING, rule::AFTERMATH, rule::SEA_RETREAT])
        .help("A retreat costs no points.")
        .ranked(),
    Topic::new("booty", "Booty", &[rule::THIRDS, rule::BOOTY])
        .help("Points strengthen this army now. Gold buys points at the capital, as a later season opens."),
    Topic::new("capital", "Naming a capital", &[rule::CAPITALS, rule::LEVIES])
        .help("New troops are raised at the capital, and no enemy can land there from the sea.")
        .ranked(),
    BATTLE_DIE,
];
