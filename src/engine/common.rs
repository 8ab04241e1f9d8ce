//! The rules that hold under every module.

crate::rule_list! {
    OPENING: House "opening", "The opening position",
        "Powers start with the gold and armies that the scenario gives them, as far as the rules allow. A unit with no \
         price of its own is valued at our price for its troop type.";
    HISTORY: House "history", "Dated events",
        "A scenario's dated events stay secret until the turn in which their date falls, and happen as it opens.";
    REFEREE: House "referee", "The referee's word",
        "The referee may change anything on the map, overrule a retreat, call a battle off, correct a past result, or \
         change the scenario from now on. An edit is entered with its reason. Each change can be undone.";
    ARRANGED: House "arranged", "A battle that the referee sets up",
        "It is fought before anything else happens. Its losses count as any others do, and it takes no land. If the \
         attacker wins, the defenders give ground; if not, the attackers do. An army goes back the way it came, or \
         else to a neighbouring region of its own with no enemy in it, or else stays. Under rules whose armies do not \
         march, nobody moves.";
    REPRIEVE: House "reprieve", "The referee's reprieve",
        "Where the rules would destroy a player's army for good, for want of a retreat or with a fallen stronghold, \
         the referee is first asked, and may let it escape. Under rules that destroy no army so, the question never \
         comes. The setting “reprieves” turns this off.";
    SCORING: House "scoring", "The club's own scoring",
        "A scenario may give prestige for battles, for their margin, and for generals, camps and cities taken. It \
         ranks the league, and decides the campaign if the scenario says so.";
    SO_FAR: House "so-far", "The story so far",
        "A campaign that was begun on paper opens with the sieges, lost garrisons, alliances, scores and battles that \
         its scenario gives.";
    RESULT: House "result", "Results",
        "A battle is fought on the table, diced, or ruled by the referee, and counts the same on the map. Results may \
         be entered in any order. The result of a provisional battle waits for the battles that it depends on, and is \
         set aside if they change who fights, or how the attacker comes.";
}
