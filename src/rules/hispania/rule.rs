//! The rules, in our words. Their numbers are the settings' defaults.
//!
//! To find a rule in the code, take its id from here: each function that carries it out names that id in a comment.

crate::rule_list! {
    MOVEMENT: Published "movement", "Movement",
        "An army goes where it likes within its power's territories, but enters only one other territory a year.";
    INCOME: Published "income", "Income",
        "Every territory pays its holder each year: 100 gold from each of the four homes, and 50 from the others. \
         The income tracker records it.";
    SPENDING: Published "spending", "Spending gold",
        "Gold buys more troops in a power's own territory, or replaces units that were destroyed. A unit costs as \
         much gold as it has points.";
    ARMIES: Published "armies", "Armies",
        "Each power starts with one army of 400 points, and may build a second in a home. It may have no more than \
         two. An army needs 200 points to campaign, and may not pass 600.";
    SEQUENCE: Published "sequence", "The year",
        "There are nine turns of a year each, from 236 to 228 BC. Dice say who goes first. That power spends and \
         then moves, and the other does likewise. Then come the battles, and last the retreats.";
    BATTLES: Published "battles", "Battles",
        "Opposing armies in one territory fight. The winner holds it, and draws its income from the next year on.";
    RETREAT: Published "retreat", "Retreat",
        "The loser must fall back to a neighbouring territory that lies towards its original homes.";
    RECOVERY: Published "recovery-table", "Recovering losses",
        "A die is rolled for each unit destroyed. The winner gets a regular unit back on 4 or more, a veteran on 3 \
         and an elite on 2; the loser needs 5, 4 and 3. Generals' bodyguards, medium cavalry, elephants and the like \
         are elite.";
    GARRISONS: Published "garrisons", "Home garrisons",
        "Each home has 100 points of regular infantry, skirmishers allowed, who never leave it but fight beside an \
         army that defends it. When the home is captured they are gone for good, even if it is won back.";
    VICTORY: Published "victory", "Victory",
        "Capturing both of the enemy's homes wins outright. Otherwise the power with the most territories after the \
         last year wins, and equal numbers draw.";
    THIRD_POWER: House "third-power", "A third power",
        "The author suggests Rome as a third player, and gives no rules for it. Here it plays as the others do, from \
         homes and incomes of our choosing.";
    TREASURY: House "treasury", "When gold is paid",
        "Income comes at the start of every year, the first included, and what is not spent is kept.";
    INITIATIVE: House "initiative", "Who goes first",
        "Each power rolls a die, and they play from highest to lowest. Those tied roll again.";
    RECRUITING: House "recruiting", "How units are bought",
        "An army buys only while it stands in its power's own territory, replacements included, at the scenario's \
         prices. Reinforcing it spends all that it can on the usual mix: first a bodyguard, if it has none, and then \
         whatever it most lacks of its power's army list. Units may be picked instead, once a year for each army, and \
         once more as it is raised. A new army needs an original home that is still held, and may move at once; the \
         usual mix brings it only to 200 points, with other units once no more of the list will fit, and it can \
         then be reinforced.";
    TRANSFERS: House "transfers", "Two armies together",
        "Of friendly armies in one territory only the largest fights, with any garrison on top. The other takes no \
         losses, but must retreat if the first does, and chooses its own way. With the setting both_armies_fight they \
         fight as one force, each with its own roster. Before they move they may hand over or swap any units but \
         their generals', once each way.";
    MARCHES: House "marches", "How far an army goes",
        "Each army moves through any chain of its power's territories, and then into one other. It stops where it \
         meets an enemy army. It may pass through an ally's land, but never stops there, or where an ally has an army. \
         Straits and sea links count as borders. An inactive power stays in its own land, unless it must retreat.";
    UNDER_STRENGTH: House "under-strength", "An army under 200 points",
        "It may defend, move within its power's territories and be rebuilt, but it cannot invade, or take a \
         territory without a battle. With no units left, it is gone.";
    ARRIVAL: House "arrival", "Who attacks",
        "The holder of a territory defends it. Otherwise the later arrival attacks. Where three powers meet, the \
         first two to arrive fight, and whoever keeps the field then fights the next.";
    UNOPPOSED: House "unopposed", "Taking a territory without a battle",
        "An army that nobody opposes takes its territory when the year's battles are over. The territory stays \
         taken after the army has left.";
    LONE_GARRISON: House "lone-garrison", "A garrison alone",
        "It holds out in a battle of its own, or surrenders. No garrison rolls for its losses: one that holds is \
         brought back to full strength for nothing, and one that is beaten is disbanded.";
    CLASSES: House "classes", "Classes for recovery",
        "A unit's class is its quality on the price list, with raw counted as regular. The general's unit, cavalry, \
         knights and elephants are always elite. Only units removed from the table roll, and points that are tied \
         to no unit do not. A general who is struck down lives to command again.";
    LINE_OF_RETREAT: House "line-of-retreat", "Where an army retreats",
        "When all the year's battles are over, it goes to a territory that has no other power's army staying in it and \
         is a step nearer to one of its original homes. From a home, that means the other one; from a power's only \
         home, any way will do. It must choose its own land before neutral land, which it does not capture. With \
         neither, it is destroyed.";
    DRAWS: House "draws", "Drawn battles",
        "The territory does not change hands, and both sides recover as losers. Invaders go back to the territory \
         that they came in from, or retreat as losers if they cannot. In neutral land both sides are invaders. If both \
         leave, a third power's army there takes the territory.";
    DOWNFALL: House "downfall", "Losing every home",
        "A power that holds none of its homes after a year's battles is out: its armies disband and its land turns \
         neutral. With “events_lapse”, its dated events lapse, unless they give it land or it began with none. The \
         last power left wins. If the last ones fall together, the most territories wins.";
    ANY_MAP: House "any-map", "What a scenario leaves out",
        "A power's homes are the first two territories that it holds, or is first given by a dated event; with none, \
         it takes no part. A home that it does not hold at the start has no garrison. Every power is the enemy of \
         every other, whatever wars the scenario lists. A power with no price list buys the units of its army list, at \
         any prices given there or else at ours; if no price differs from ours, its army is filled out to 400 points. \
         So is that of a power with a price list, if its army list is just one of each unit there. An army given as \
         points is made up of the usual mix, and a garrison of the regular infantry in it.";
    PINNING: Option "pinning", "Pinning",
        "An army cannot leave a territory that has an enemy army in it, though it may be joined there.";
    HOME_REACTION: Option "home_reaction", "Hurrying home",
        "When a home is invaded after its power has moved, an army that is beside it or marched out of it that \
         year, and that faces no enemy army, may give up its move and go to defend it.";
    + crate::rules::shared::DICE_BATTLE
}
