//! The rules that hold under every module.

crate::rule_list! {
    OPENING: House "opening", "The opening position",
        "Powers start with the gold and armies that the scenario gives them. A unit with no price of its own is \
         valued at our price for its troop type.";
    HISTORY: House "history", "Dated events",
        "A scenario's dated events stay secret until the turn in which their date falls, and happen as it opens.";
    REFEREE: House "referee", "The referee's word",
        "The referee may change gold, armies, owners, leaders and wars, correct a past result, or change the \
         scenario from now on. Each is entered with its reason, and can be undone.";
    RESULT: House "result", "Results",
        "A battle is fought on the table, diced, or ruled by the referee, and counts the same either way. Results \
         may be entered in any order. The result of a provisional battle waits for the battles that it depends on, \
         and is set aside if they change who fights.";
}
