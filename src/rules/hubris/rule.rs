//! The rules, in our words.
//!
//! To find a rule in the code, take its id from here: each function that carries it out names that id in a comment.

crate::rule_list! {
    LAND_CAMPAIGN: Published "land-campaign", "Land Campaigns",
        "A Land Campaign sets out from a Satrapy that the power Controls, or in which it has a Force. Its target is \
         that Satrapy or, if the origin is Controlled, one next to it or across a strait.";
    TARGETED: Published "targeted", "Targeted powers",
        "A Campaign names the powers that it is aimed at, if any. That settles who may react, and whether it is an Act \
         of War.";
    STRATEGOS: Published "strategos", "The Strategos",
        "A Campaign is led by a Military leader who is not Spent. He comes from Court, or along a Land Path to the \
         origin.";
    MUSTER: Published "muster", "Mustering",
        "The Strategos needs at least one combat unit. He may keep those that he has, and add others that have a Land \
         Path to the origin and no other leader: the Royal Army, the Siege Train, Colonists whose home is Controlled, \
         allied units whose heartlands are all in Alliance and whose limits take in the target, and mercenaries, who \
         must be paid their hire and need an Aligned Place in one of their homes. Rome has Legions and allies. A unit \
         stays with its leader for the turn, unless it is Dispersed.";
    LOGISTICS: Published "logistics", "Logistics",
        "Every unit in the Force, the Siege Train too, costs the target's Supply Cost in every Campaign. A King pays \
         3 talents less in all.";
    APPOINT: Published "appoint", "Reaction: a commander",
        "A targeted power may send a leader from Court to command its leaderless units in the Satrapy.";
    EMERGENCY: Published "emergency-muster", "Reaction: an emergency muster",
        "It may muster its Colonists and allied units that are based in the Satrapy, if nobody has yet.";
    WITHDRAW: Published "withdraw", "Reaction: withdrawal",
        "It may withdraw its units to a neighbouring Satrapy that it Controls.";
    STRENGTHEN: Published "strengthen", "Reaction: Strengthened Defences",
        "With a Military leader in the Satrapy, or sent there from Court, it may pay to give its Cities, but not its \
         Tribes, -1 against sieges.";
    SEA_SUPPORT: Published "sea-support", "Reaction: Sea Support",
        "A squadron in or beside a sea on the Satrapy's coast may support its Port Cities, each of which then takes \
         two siege successes. The enemy may intercept it.";
    INTERDICT: Published "interdict", "Reaction: closing a strait",
        "Squadrons may close a strait that the Campaign must cross, which ends it, unless the enemy intercepts them \
         and wins.";
    BATTLE: Published "battle", "Battles",
        "The Campaigning Force fights each enemy power in the Satrapy in turn. Every combat unit rolls a die, and \
         hits on its commander's Battle Rating or less, with 1 added for an Elite unit. A natural 1 is two hits, and \
         so is any hit by a Legion. Each commander shares out the hits that he takes: one Routs a regular unit, and \
         two an Elite one.";
    ROUGH: Published "rough", "Rough Terrain",
        "Against a Force that has just come into Rough Terrain the defenders strike first, and only the units that \
         they do not Rout strike back.";
    VICTORY: Published "victory", "Who wins a battle",
        "If only one side is wholly Routed, it loses. Otherwise the side with more units Routed loses, and then the \
         side with more Elite units Routed. Failing that the battle is undecisive, and the Campaign ends.";
    DISPERSAL: Published "dispersal", "Dispersal and retreat",
        "The loser's Routed units are Dispersed until the turn ends; all others rally. The rest of the beaten Force \
         retreats to a neighbouring Satrapy that its power Controls, or is Dispersed if there is none.";
    RENOWN: Published "renown", "Renown",
        "The winning leader gains 1 Renown and the beaten one loses 1. Both are doubled if the beaten leader is a \
         King.";
    OPTIONS: Published "options", "Campaign Options",
        "With no enemy Force left in the Satrapy, the Strategos announces how he spends up to four Options on sieges, \
         subjugation and, once only, plunder. Dice of one kind are rolled together, and he then assigns them as he \
         likes.";
    SIEGE: Published "siege", "Sieges",
        "A die takes a City if it is no more than the Siege Rating, with +1 for a Siege Train, -1 or -2 for a \
         Stronghold, -1 for Strengthened Defences, and any Special Leader Ability. The captor places a Garrison or an \
         Alliance.";
    SUBJUGATION: Published "subjugation", "Subjugation",
        "A die brings a Tribe into Alliance if it is no more than the Battle Rating, with -1 or -2 for a Stronghold, \
         and any Special Leader Ability.";
    PLUNDER: Published "plunder", "Plunder",
        "Plunder brings 3 talents for each unit in the Force, up to the Satrapy's Full Tax Value, and leaves it \
         Ravaged. A Ravaged Satrapy cannot be plundered.";
    NAVAL_CAMPAIGN: Published "naval-campaign", "Naval Campaigns",
        "A sea is Friendly to a power with an Aligned Port City on it. A Naval Campaign starts with a squadron in any \
         sea, sails only through Friendly seas to a Friendly target, and may gather squadrons on the way. Each costs 3 \
         talents, and a King pays 3 less in all. The leader's land units are Dispersed.";
    RAID: Published "raid", "Raids from the sea",
        "In each sea the fleet may plunder Satrapies on the coast that have no combat unit in them, up to four in the \
         Campaign, for 3 talents a squadron. It is an Act of War against the power in Control.";
    INTERCEPTION: Published "interception", "Interception",
        "Squadrons may intercept another power's Force that sets out, arrives, raids, supports a port or closes a \
         strait in their own sea, or in a Friendly one next to it. That is an Act of War. Every squadron of both \
         powers in that sea fights, and those in neighbouring seas may join.";
    SEA_BATTLE: Published "sea-battle", "Sea battles",
        "They are fought like land battles, at a Battle Rating of 2 whoever leads. A squadron that would be Routed is \
         sunk. A beaten fleet's Campaign is over.";
    OVERSEAS: Published "overseas", "Overseas Campaigns",
        "An army may sail through Friendly seas from a Controlled coast to another, for 5 more talents a unit, and \
         then fights a Land Campaign. It needs no escort, but is Dispersed if its side loses a sea battle. Escorts \
         may raid one Satrapy on the way, and count in the army's plunder.";
    PEACE: Published "peace", "Peace between kings",
        "Peace is sworn between two Kings, and dies with either.";
    TURN: House "turn", "The turn",
        "A turn is five years. Dated events and tax come first. The major powers then take five activations each in \
         rotation, and a different one leads off each turn: a Campaign, a new squadron or a pass. A leader is Spent \
         after two Campaigns. Between turns land units go home, leaders return to Court, hire lapses, Dispersed units \
         return and Strengthened Defences fall into disrepair. Squadrons stay where they are.";
    READINGS: House "readings", "Where the text leaves room",
        "A Campaign is an Act of War against every power that it targets. A unit that its leader does not keep is \
         Dispersed, and he cannot keep one beyond its limits. A targeted power's best Military leader in the Satrapy \
         commands all its units there, so one is sent from Court only if it has none. One who is sent must be Military \
         and not Spent. He may be sent for local troops that have yet to be called out, and calling them out is free. \
         A power withdraws all its units or none. A Force has just come into a Satrapy unless that is its Campaign's \
         origin. A strait is closed from its sea, or from the next if that sea is Friendly. An army may sail to a \
         coast that it does not Control, but not to a Controlled Satrapy that it could march to. A Strategos who \
         besieges or subjugates uses all four Options.";
    CHILDREN: House "children", "Children",
        "A leader who is under 16 as a turn opens is not Military in that turn. A child King still reigns, and can \
         swear peace.";
    CONTROL: House "control", "Control",
        "More than half of a Satrapy's Places give Simple Control, and all of them Full Control. A Land Path is a \
         chain of Controlled Satrapies, straits included; its two ends need not be Controlled. Forest, hills and \
         tropics are Rough Terrain.";
    TAX: House "tax", "Tax",
        "Full Control yields a Satrapy's Full Tax Value and Simple Control half. That is halved again if most of the \
         power's Places there are Alliances, and rounded up. A Ravaged Satrapy yields nothing once, and then recovers.";
    COSTS: House "costs", "Costs",
        "No cost is below 0, and no Campaign is begun that cannot be paid for. Strengthened Defences cost 1 talent a \
         City. A new squadron costs 10, and is built in a Friendly sea; an ally's that was sunk is rebuilt at its \
         home, outside the limit of five squadrons.";
    NO_LEADER: House "no-leader", "Forces and leaders apart",
        "Units with no leader fight at a Battle Rating of 1 on land, and a leader who beats them still gains Renown. A \
         Siege Train that is caught alone, or left alone by a defeat, is Dispersed. A beaten leader with no Force \
         returns to Court. A leader at sea can only sail on from where he is; any other needs no Land Path to lead a \
         Naval Campaign.";
    HITS: House "hits", "Sharing out hits",
        "A hit may go unused only if it can Rout nothing. The computer and the odds Rout as few units as that allows, \
         then as few Elite ones, and others before Legions. No roll succeeds or fails of itself, and a natural 1 \
         counts once in a siege.";
    UNDECISIVE: House "undecisive", "Undecisive battles",
        "On land the attacker stays in the Satrapy, with no Options. At sea a Naval Campaign ends, but transports sail \
         on, and Sea Support or the closing of a strait stands if a squadron is left. Even after a win, only \
         transports go on with no squadron left. Any hit defeats transports that have no squadron with them.";
    SQUADRONS: House "squadrons", "Squadrons",
        "A fleet's way and the squadrons that it will gather are settled before it sails. Escorts cost as much as a \
         fleet's squadrons. A power may intercept a fleet once in each sea of its way, after raids are declared. Sea \
         Support is declared after the Options, for the ports of one sea a squadron. Only the invader may intercept \
         Sea Support or the closing of a strait. A squadron moves to the sea where it acts. Beaten ones fall back to a \
         neighbouring Friendly sea if there is one. An allied squadron keeps to the seas beside its limits, except in \
         passing or falling back.";
    PLACES: House "places", "What can be taken",
        "Unaligned Places may be besieged or subjugated. A Garrison in a heartland ends the captor's Alliances with \
         the rest of that people; Places change hands in the order in which they are taken. A power cannot plunder a \
         Satrapy that it Controls, nor can an army plunder one whose master it has not targeted.";
    WAR: House "war", "War and peace",
        "A power at war that has a Force in the Satrapy is always targeted, and so is the only possible foe in a \
         Satrapy that has no Unaligned Place and that the invader does not Control. No Campaign enters a Satrapy whose \
         Places are all those of powers at peace with the invader. War lasts until both Kings agree to peace at the \
         end of a turn, and peace bars every Act of War until a dated event breaks it. A dead King's peace lapses only \
         as a turn opens. A republic has no King, so only a dated event ends its war with a major power. A war with a \
         minor power ends with the turn. Minor powers only react, and only in their own defence.";
    REVOLTS: House "revolts", "Revolts",
        "A revolt is a dated event that takes every Place in a Satrapy from its master; with no master, or if the \
         master is the rebel power, the event lapses. Places in revolt are subjugated like Tribes, and a City may then \
         be garrisoned.";
    ON_THE_TABLE: House "on-the-table", "Battles on the table",
        "Each unit is a command of four elements, or fewer in a large battle, and a broken command is a Routed unit. \
         The rule for who wins proposes the winner, and the players may overrule it. A diced battle with more than 24 \
         units on a side is scaled to 24, and its losses fall by lot. Sea battles and sieges are always diced.";
    SMALL_FIGHTS: House "small-fights", "Small fights",
        "A battle in which either side has only one combat unit is diced at once. To play one after all, amend its \
         result; to play them all, set table_units to 1.";
    VICTORY_POINTS: House "victory-points", "Victory Points",
        "Each Satrapy is worth so many Victory Points to a kingdom for Simple Control, and so many for Full. Renown \
         that a King wins or loses counts too. The kingdom with the most after the last turn wins.";
    ANY_MAP: House "any-map", "What a scenario leaves out",
        "A Satrapy with no Places has one: a Tribe in inland forest or steppe and otherwise a City, and a Stronghold \
         at a power's seat. A strait or sea link with no sea is given one, with ports. Farmland and coasts have a Tax \
         Value of 6 and a Supply Cost of 2, other country 4 and 3. A power garrisons the Cities of what it holds; \
         Tribes, subject Satrapies and a minor's Places have Alliances. From its army list it has a Royal Army, a \
         Siege Train (unless it is a minor) and a unit of Colonists, with one more for every four Satrapies, up to \
         four; a minor with allied units has only those. A major power has a King and a general, or a republic's \
         consul and praetor, and, given a port, a squadron. If the scenario lists no units at all, each Satrapy has a \
         Levy that serves its master there and next door and a Militia that only serves there, and every fourth has \
         mercenaries.";
    BORROWED: House "hubris-dice", "These dice under other rules",
        "Armies of more than 12 units, or with points that are tied to none, are scaled alike so that the larger has \
         12 commands. They fight by the rules for battles, with generalship as the Battle Rating (2 at sea). The loser \
         loses two thirds of the troops that were Routed, and any other side a third. A fleet with no ships listed has \
         three squadrons. No fleet loses ships.";
    ROUTINE: Option "routine", "Routine choices",
        "These choices are made without asking. An army with no Place to take plunders, if it may. A captured City is \
         garrisoned, unless it is a heartland. Ports are always supported by sea, if the invader has no squadron that \
         could intercept. A fleet that threatens nothing of a power's is let by, unless it is an enemy's and the odds \
         are good. A player is asked about peace with the computer only when it would agree.";
}
