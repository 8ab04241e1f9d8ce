//! Fortune's rules, as `anabasis rules` and `anabasis why` quote them.

crate::rule_list! {
    CARDS: House "cards", "Fortune's cards",
        "While the setting “fortune” is on, cards are dealt as each turn after the first opens, to active powers that \
         hold land: about one in three of them (35%) a year, or a turn if that is longer. Each has one before any has \
         a second. A card is drawn from those that fit what its power is doing, and that have not been seen lately. \
         The program deals, even if you roll your own dice.";
    EVENTS: House "events", "Events by chance",
        "A scenario's event may wait for a die, or for something to be true. It is tried as each of its turns opens, \
         and stays secret until then. It happens once, unless the scenario says more.";
    EFFECTS: House "effects", "Gold and troops",
        "A share of taxes is a share of all that a power's regions could pay at one gathering. What it cannot pay \
         now, it pays from the next gold that it gets. A share of troops is rounded to whole units, by lot: never the \
         general's, and raw ones only if there are no others. No army grows past its limit. Where armies keep no \
         strength from turn to turn, or have no room, that share of the units fights over or under strength in the \
         next battle.";
    GENERALS: House "generals", "Generals and regions",
        "No card or event touches a general who is wounded, captive, or in the charge of the module's own rules or of \
         a dated event, and none turns a ruler or a man whose loyalty is 6. No region changes sides while an army is \
         in it, or if it is its power's seat or last land.";
    EDGES: House "edges", "Edges",
        "An edge waits for its power's next battle of army against army, for three turns or two years, whichever is \
         longer. A power holds two at most, and the oldest gives way. On the table, play the rule on the sheet. If \
         the battle is diced, each point by which one side's edges beat the other's, up to 3, keeps 15% of the other \
         force out of it.";
}
