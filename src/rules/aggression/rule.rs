//! The rules, in our words.
//!
//! To find a rule in the code, take its id from here: each function that carries it out names that id in a comment.
//! The exception is terrain, which is `tabletop/field`'s work.

crate::rule_list! {
    AGGRESSORS: Published "1", "Who attacks",
        "Each turn every active area rolls a die and adds its Aggression Rating. The three highest attack, and \
         their battles are fought in that order. Dice break a tie.";
    TARGETS: Published "2", "Who is attacked",
        "A die is rolled for each area beside an aggressor, less that area's Aggression Rating. The highest is attacked.";
    CONQUEST: Published "3", "Victory and defeat",
        "A winning attacker makes the area its tributary. A beaten one rolls for next turn: on 1 or 2 it attacks \
         again, on 3 to 5 it gives up, and on 6 the defender counterattacks.";
    REVOLTS: Published "4", "Revolts",
        "Tributaries go on rolling under rule 1. One that comes among the three highest revolts.";
    BEATEN: Published "5", "Beaten at home",
        "A power that has lost a battle in defence cannot make its own attack later in that turn.";
    ACROSS_SEA: Published "6", "Targets across the sea",
        "An area across a sea takes 1 from its roll under rule 2. One across a strait does not.";
    EMBOLDENED: Published "7", "Emboldened by victory",
        "A victorious attack adds 1 to a power's Aggression Rating for the next turn, up to 3.";
    WEARY: Published "8", "Weary of war",
        "Two or more battles in one turn take 1 from a power's Aggression Rating for the next, down to 0.";
    SEA_BATTLE: Published "9", "Invasion by sea",
        "An invasion by sea rolls a die. On 1 or 2 there is a sea battle first; otherwise the army lands at once.";
    CALENDAR: Published "calendar", "The length of a turn",
        "The first five turns are a year each, and every later one is five years.";
    SCRIPT: Published "script", "Scripted history",
        "A scenario may fix attacks and revolts, change ratings and army lists, and set the date of a king's death.";
    TERRAIN: Published "terrain", "Battlefields",
        "Dice choose and place the terrain, from what suits the area fought over, within what DBA allows.";
    WHO_ROLLS: House "who-rolls", "Who rolls",
        "A power rolls once for all its free areas. Each tributary area rolls for itself, at its native power's rating. \
         Inactive powers only defend. Those tied roll a plain die until they are split. An aggressor with nothing \
         to attack gives its place to the next.";
    ROUTES: House "routes", "What can be attacked",
        "Any area linked to one that the attacker controls, tributaries included, and that it is not attacking \
         already; by land, where there is a choice. Areas that tie under rule 2 roll a plain die until they are split. \
         An area that nobody holds is annexed at once. An attack lapses if its way is lost before its battle, and it \
         has no other.";
    TARGETS_RATING: House "targets-rating", "An area's rating under rule 2",
        "It is that of the power that controls it: for a tributary, its overlord's.";
    DEFENDERS: House "defenders", "Who defends",
        "An area is defended by its native army, or by its overlord's when the native power is the attacker, who \
         frees it by winning. Rules 3, 5, 7 and 8 apply to the power whose army fought. When two attack one area \
         they fight in order, each against whoever then defends it.";
    RISINGS: House "risings", "How a revolt is fought",
        "The native army fights the overlord's in the rebel area. A win frees the area and counts as a victorious \
         attack. There is no roll under rule 3 or rule 9.";
    COLLAPSE: House "collapse", "The last free area",
        "When a power loses its last free area, its tributaries go free. It returns to play if an area revolts.";
    FOLLOW_UPS: House "follow-ups", "Renewed attacks and counterattacks",
        "They are extra to the turn's attacks and come first, in an order set by dice, and their power does not roll. \
         A counterattack aims at the area that the attack came from. Either is made even if its power has become \
         inactive, but lapses if it is no longer legal.";
    SCRIPTED_ATTACKS: House "scripted-attacks", "Scripted attacks",
        "They are extra, come after renewed attacks and before rolled ones, and may aim at an area that the power is \
         attacking already. An inactive power may make one, and renew it under rule 3. A dated event whose attack or \
         revolt has become impossible does not happen.";
    RATINGS: House "ratings", "Rules 7 and 8 together",
        "They cancel out. The limit of 3 never lowers a rating that is already higher.";
    AT_SEA: House "at-sea", "Sea battles",
        "One is fought on the table or diced. An attacker that does not win it does not land, and rolls under rule \
         3. It does not count for rule 5 or rule 8.";
    DRAWS: House "draws", "Draws and losses",
        "After a draw the defender holds and the attack is given up; it counts only for rule 8. Losses never carry \
         over: they are kept for the story.";
    VICTORY: House "victory", "The end",
        "After the last turn, the power that controls the most areas wins. One that holds every area at the end of \
         a turn wins then.";
    CHOOSE_TARGETS: Option "choose_targets", "Choosing a target",
        "A power that a person plays chooses where it attacks, in place of the dice of rule 2.";
    + crate::rules::shared::DICE_BATTLE
}
