//! The rules, in our words.
//!
//! To find a rule in the code, take its id from here: each function that carries it out names that id in a comment.

crate::rule_list! {
    STARTING_PLACES: Published "starting-places", "Where armies start",
        "Before a war, a die settles which of its possible Tribans each army starts in.";
    MOVEMENT: Published "movement", "Movement",
        "An army moves up to two Tribans. Woods, desert, mountains and a Triban that an enemy defends are hindrances.";
    SUPPLY: Published "supply", "Supply",
        "An army is in supply in a Triban of its own, or of a realm that undertakes to supply it, unless that Triban \
         is under siege. One that ends its move out of supply rolls for losses before any battle or siege.";
    AUTUMN: Published "autumn", "The end of autumn",
        "An army that is out of supply when autumn ends rolls for losses, and rolls again for each move that it \
         needs to get back into supply.";
    HORDES: Published "hordes", "Regulars and hordes",
        "An army always campaigns with 12 units or more. Hordes of militia make up for the regulars that it lacks, \
         and a unit that is lost becomes a horde.";
    SIZE: Published "size", "The size of an army",
        "No more than 16 units fight in a battle, allies included. An army of more than 20 rolls for losses in \
         summer even in supply, and adds 2 to the die if it is out of supply.";
    ALLIES: Published "allies", "Allied contingents",
        "A fair ally draws 3 cards, a good one 4 and a strong one 5. Five more are then drawn, and each match of \
         rank sends a unit to the army for the campaign.";
    SIEGES: Published "sieges", "Sieges",
        "A Triban whose defender declines battle is besieged, and its army stands siege or retreats to a Triban \
         that will accept it. The besieger needs a 6, or a 5 if no army is inside. Each failure costs it a unit and \
         makes the next roll easier by 1. Capture destroys the army inside.";
    RELIEF: Published "relief", "Relief and sallies",
        "A relieving army forces a battle on the besieger, and so does a sally. A siege also ends with winter, or \
         when the besieger leaves or wastes away.";
    CIVIL_WARS: Published "civil-wars", "Civil wars",
        "Each side in a civil war fields the regulars of its own Tribans, made up to 12 with hordes.";
    BATTLEFIELD: Published "battlefield", "The battlefield",
        "It is wooded in woods, hilly in mountains, and open in desert or steppe. Elsewhere a die gives open ground \
         on 1 to 3, hilly on 4 or 5, and wooded on 6.";
    LEADERS_GROUND: Published "leaders-ground", "A great leader's choice of ground",
        "In woods or mountains a legendary leader may roll for the ground instead, and so may a famous one who \
         draws a red card. Elsewhere a legendary leader who draws a red card may roll again.";
    POSITION: Published "position", "Position",
        "Each side rolls a die: 1 or 2 is a weak position, worth 20; 3 or 4 good, 50; 5 strong, 100; 6 very \
         strong, 200.";
    MORALE: Published "morale", "An army's morale",
        "It is 3, or 4 after winning the last battle or siege, and 5 after winning the last two. It is 2 after \
         losing the last, and 1 after losing the last two.";
    RENOWN: Published "renown", "A leader's morale",
        "An unknown leader counts 1. From 15 points he is known and counts 2; from 20 notable, 3; from 25 famous, \
         4; from 35 legendary, 6.";
    VALUES: Published "values", "What units are worth",
        "Elephants and war wagons 90. Blades, spears, scythed chariots and artillery 80. Heavy chariots, knights, \
         pikes and camelry 70, with 10 more for a pair of pikes. Light chariots, cavalry and bows 60. Auxilia and \
         warband 50. Light horse and psiloi 30. Camp followers and hordes 20.";
    GROUND_EFFECT: Published "ground-effect", "What the ground adds",
        "For each unit on open, hilly and wooded ground: psiloi 10, 40, 20; blades 30, 20, 10; light horse 30, 40, \
         −10; cavalry and knights 40, 30, −20; auxilia and warband 20, 50, 30; camelry 30, 10, −10; elephants 40, \
         0, −90; chariots 50, −10, −80; spears and pikes 30, −10, −80; others nothing.";
    STRENGTH: Published "strength", "An army's strength",
        "Its units' values, their adjustments for the ground and its position are added. The total is multiplied \
         by its morale and by its leader's.";
    RESULT: Published "diced-battle", "The result of a battle",
        "The ratio of the two strengths and a D8 give a cell of the result table: a win for the stronger, a win for \
         the weaker, a draw or bad weather, with the losses of the loser, or of both sides in a draw. The cells \
         themselves are ours.";
    LEADER_LOST: Published "leader-lost", "The loss of a leader",
        "Some cells cost the loser its leader. A die kills him on 1 to 4, and on 5 or 6 he is captured.";
    VICTOR_LOSSES: Published "victor-losses", "The victor's losses",
        "The victor rolls a die, and loses one unit on 1 or 2, two on 3 or 4, and three on 5 or 6.";
    WEATHER: Published "weather", "Bad weather", "It stands for anything that keeps the armies from fighting.";
    RANDOM_LOSSES: Published "random-losses", "Which units are lost", "Losses fall on units at random.";
    YEAR: Published "year", "The year",
        "A year is winter, spring, summer and autumn. It opens in winter, and armies go home after autumn. (From \
         “Rules”, in Lone Warrior 139.)";
    RELATIONS: Published "relations", "Relations",
        "They run from 0, strong allies, through 1, good, 2, fair, 3 and 4, neutral, 5, unfriendly and 6, \
         provocative, to 7, war. A card moves them: a spade adds 1 and a heart takes 1 away. (From “People, Peace, and \
         War”, in Lone Warrior 139.)";
    KINGDOMS: Published "kingdoms", "Kingdoms and empires",
        "Two Tribans make a kingdom, and conquering a kingdom makes an empire. (From “Kingdoms and Empires”, in Lone \
         Warrior 140.)";
    WARS: House "wars", "War and peace",
        "Every winter, unless it is the first turn, each active realm whose seat is a Triban of raiders worsens \
         relations with one neighbour by 1. A card is then drawn from a full pack for each pair of neighbours or \
         enemies, where the author draws for those at peace only every fifth year. Only war permits invasion, and it \
         ends when relations drift below 7. With “restless”, if no neighbours are at war, even in the first turn, the \
         pair on the worst terms go to war; two inactive realms do not count. With “steady_winters”, no card is drawn \
         for a war that a rising or a dated event has just begun, and two realms that have just made peace do not \
         count either. A peace made by a dated event leaves relations at 4, unless they were better.";
    TERMS: House "terms", "Suing for peace",
        "A realm with only one Triban sues a larger enemy for peace if last year's war outlasts the winter's cards, \
         and before the first roll of a siege of that Triban. A die says if it is heard (1 to 5). If the enemy grants \
         it, as the computer does, relations stand at 4; or at 2 if the realm was besieged, for it submits as an ally. \
         A realm that has once submitted is not heard under siege again.";
    RISINGS: House "risings", "A fallen realm rises again",
        "Every winter, on a low roll (1 or 2), a fallen realm takes back its old seat and is at war with its master. A \
         Triban from which the master is ruled does not rise, nor does an inactive realm. With “one_rising”, the dice \
         bring a realm back only once, in this way or by a civil war.";
    MUSTER: House "muster", "The winter muster",
        "Each Triban gives its realm an entitlement of regulars from its own list. Every winter a realm shares them \
         evenly among its armies, of which it may have one for each Triban, up to a limit (3). Only a realm at war \
         chooses how many. An army takes only so many (24). Losses are made good, lost armies form again, and allies \
         go home. A campaign that starts in another season opens with a muster, and an army that is new or abroad \
         starts at its realm's seat.";
    GATHERING: House "gathering", "The possible starting Tribans",
        "Every winter of a war, they are a realm's seat and those of its Tribans that touch an enemy's: six at \
         most, by lot. They share the die's faces equally, and a face left over is rolled again.";
    ALLY_CARDS: House "ally-cards", "How allies are called",
        "Every winter, a realm at war calls on each realm with which its relations are 2 or better, with a fresh \
         pack for each. An ally sends a unit, by lot from its list, for each of its cards whose rank is among the \
         five. They join the first army, and the ally's own is none the weaker.";
    MARCHES: House "marches", "How armies move",
        "In spring, summer and autumn the armies move one by one, in an order set by lot. An army at home moves only \
         if its realm is at war, or borders a Triban that nobody holds. They may enter their own Tribans, an ally's, \
         an enemy's and those that nobody holds; an inactive realm's keep to the first two. Entering a hindrance ends \
         the move. A sea crossing is a whole move. An army that an enemy has marched against cannot move, and a \
         besieged one can only sally.";
    SUPPLY_ROLL: House "supply-roll", "The roll for supply",
        "The author gives the 2 for being out of supply with his rule for large armies; we add it for every army. A \
         total of 4 or 5 costs one unit, 6 or 7 two, and 8 three. Allies supply each other. Besieger and besieged both \
         roll. On the way home an army takes the shortest road, whoever holds it, and does not add 2 for the move that \
         brings it into supply. One with no road into supply disperses, without a roll.";
    LASTING_LOSSES: House "lasting_losses", "Lasting losses",
        "The units that a realm loses at the end of autumn, and on the way home, are missing from its next muster, \
         though they never take its last regular. Those of an army that disperses with no road into supply are not \
         counted.";
    LOSSES: House "losses", "Losses",
        "They fall on regulars, and on the general's own unit last. The author has no unit vanish; in our reading \
         those above 12 do, and the rest become hordes. An army with no regulars left disperses. The losses of a \
         battle fought on the table replace the rolled ones.";
    MEETINGS: House "meetings", "When armies meet",
        "A Triban has one battle a season, between the first two enemies to meet there, and all of a realm's armies \
         there that are not under siege fight under its most famous leader, at his army's morale. Only a realm that is \
         defending its own Triban, not yet besieged, may decline. A sally is the defender's choice, where the author \
         has a reaction test. With more than 16 units, the owner chooses which stay out, but never a general's own.";
    WHOSE_GROUND: House "whose-ground", "Who chooses the ground",
        "Of two leaders who might roll for the ground, only the more famous may, or the defender if they are \
         equal. The new roll stands.";
    TABLE_ROWS: House "table-rows", "Reading the tables",
        "Forest and tropical country are woods, hilly country is mountains, and dry country is desert. All three \
         kinds of chariot are chariots. Only a complete pair of pikes counts.";
    LEAST_STRENGTH: House "least-strength", "The least strength",
        "Units, ground and position together count for at least 1.";
    EQUAL_STRENGTHS: House "equal-strengths", "Equal strengths", "The attacker counts as the stronger.";
    RESULT_TABLE: House "result-table", "The result table",
        "The author's table was not to be had, so this one is ours; a scenario can replace it. V: the stronger \
         wins. A: the weaker wins. D: a draw. W: bad weather. G: the loser's leader falls. Under 1.25 to 1, the D8 \
         gives A3G A2 A2 W D2 V2 V2 V3G. Under 1.5: A3G A2 D2 W V2 V2 V3 V3G. Under 2: A2 D2 D1 V2 V2 V3 V3 V4G. \
         Under 3: A2 D1 V2 V3 V3 V4 V4 V5G. Under 5: D1 V3 V3 V4 V4 V5 V5G V6G. Otherwise: V3 V4 V4 V5 V5 V6 V6G V8G.";
    RETREATS: House "retreats", "After a battle",
        "A Triban accepts an army if it would supply it and has no enemy in it. A beaten defender retires to one \
         next door; failing that it stands siege in its own Triban, and elsewhere disperses. An attacker that does \
         not win goes back the way it came, or else to a Triban that accepts it, or else disperses. A failed sally \
         goes back inside.";
    FORTUNES: House "fortunes", "What counts for morale",
        "Only this year's results count. A draw brings morale back to 3, and bad weather changes nothing. A siege \
         counts once, when it ends, unless a battle, a peace, a change of hands or winter ends it. A besieger that is \
         left with no regulars has wasted away, even if it won the battle.";
    FAME: House "fame", "Fame",
        "A leader gains points for a victory (2) and for a Triban captured (1). A new leader starts unknown. One \
         who falls in a battle that his side does not lose is killed, and one whose army is taken in a siege is \
         captured. Captives return in the first winter in which their realm has land, and take over from a less \
         famous leader.";
    CAPTURE: House "capture", "Conquest",
        "A captured Triban joins the captor's realm. One that nobody holds must be besieged too. A realm that has lost \
         its seat is ruled from the first of its Tribans that the scenario's map lists. A realm falls with its last \
         Triban, and its armies disperse; if it was ever a kingdom (not counting the time before an earlier fall), its \
         conqueror becomes an empire, for as long as it holds enough Tribans (3).";
    SUCCESSION: House "succession", "How a civil war starts",
        "A dated event may start one. So may a low roll (1 or 2) in the winter after a leader's death, in a kingdom \
         that holds the old land of a fallen realm that is active. That realm rises again with up to half of the \
         kingdom's Tribans, those nearest to its old land, but never the seat. If a dated event starts one outside \
         winter, rebels with no army muster at once, and the loyal side keeps its units until winter.";
    ANY_MAP: House "any-map", "What a scenario leaves out",
        "A Triban uses the army list of the realm that first held it, as any dated event has changed it. A seat, or \
         a Triban with a list of its own, gives as many regulars as its list has, up to 12; any other gives fewer \
         (4). The people of arable, littoral and tropical Tribans are traders, and the rest raiders. Realms \
         start unfriendly (5).";
    OTHER_ARMIES: House "other-armies", "Armies from other rules",
        "When other rules borrow this battle, the ground is the region's own, and 25 bare points count as a unit \
         worth 80. Both armies are scaled until the larger has 12 to 16 units. Losses are scaled back: the loser's \
         to its own size, and any others to the smaller army's.";
    VICTORY: House "victory", "The end",
        "The author sets no end. After the last turn the realm with the most Tribans wins, and a tie is a draw. One \
         that holds them all wins as that season ends.";
    UNIT_FLOOR: Option "unit_floor", "No unit below a horde",
        "Whatever the ground, no unit is worth less than a horde.";
}
