//! The rules, in our words.
//!
//! To find a rule in the code, take its id from here: each function that carries it out names that id in a comment.

crate::rule_list! {
    POWERS: Published "powers", "Great powers, minor states and empty provinces",
        "A great power starts with provinces and field armies, unless it is inactive until a dated event brings its \
         army. A minor state has an army that must be beaten. An empty province has none.";
    SEASONS: Published "seasons", "The campaigning seasons",
        "In spring, summer and autumn every army takes one action. The order of the armies is random.";
    MOVING: Published "moving", "Moving by land",
        "An army moves up to three provinces within its own power's land, or into one adjacent province that is \
         empty or another power's. Meeting an enemy army may bring a battle.";
    RECRUITING: Published "recruiting", "Resting and recruiting",
        "An army may rest, and draw recruits from the friendly provinces in and around which it stands.";
    SUBDUING: Published "subduing", "Subduing a province",
        "An army that already stands in an enemy or empty province, and is strong enough, may take it.";
    REINFORCING: Published "reinforcing", "Reinforcing",
        "An army may hand troops to a friendly one, up to the most that an army may have.";
    SAILING: Published "sailing", "Moving by sea",
        "An army on a coast may sail to another province, but not to one that holds an enemy capital. A die may \
         keep it in port, the more often the longer the voyage. It cannot also march in that season.";
    TAXES: Published "taxes", "Winter taxes",
        "Armies do nothing in winter. Each province pays tax, unless it is feeding one of its power's armies that \
         stands in it or next to it.";
    WAR: Published "war", "Declaring war",
        "War is declared in winter, and no hostile move can be made without it. Empty provinces need none.";
    EVENTS: Published "events", "Rebellions and migrations",
        "Rebellions and migrations come at about their dates in history, and are secret until then. In time the \
         Romans fight one another.";
    STRENGTH: Published "strength", "The size of an army",
        "An army starts with 2,000 points, and 10 more for each of its power's provinces. It needs 1,500 to attack \
         or to fight, and can never have more than 2,500.";
    DETACHMENTS: Published "detachments", "Detachments",
        "A force of 250 points or more that is too small to fight is a detachment, and may make other moves. One \
         can be paid for from the treasury, or split from an army.";
    STANDING: Published "stand", "Stand or retreat",
        "An army that is attacked must fight, unless it is weaker by 250 points or more. Then it must retreat to \
         an adjacent friendly province or into a citadel. With neither, it is destroyed.";
    ASSIMILATION: Published "assimilation", "Defeat in a civil war",
        "In a civil war, an army that would be destroyed may give up its general and join the victor's instead.";
    LOSSES: Published "losses", "Points left on the field",
        "After a battle each side keeps the points of the troops that it still has on the table.";
    SIEGES: Published "sieges", "Sieges",
        "Each season of a siege costs the army 250 points for good, and adds 2 in 6 to the chance that the citadel \
         falls. There is no roll for the first payment, and a 6 always fails. A siege that is raised starts again \
         from nothing.";
    ASSAULT: Published "assault", "Assaults",
        "A besieger may storm the citadel on the table instead.";
    THIRDS: Published "thirds", "The rule of thirds",
        "When an army is caught in a citadel that is stormed, or a minor state's is cornered and destroyed, a third \
         of its points is lost, a third joins the victor as booty and a third goes to the victor's treasury. \
         Sometimes the general hoards all the loot.";
    LISTS: Published "lists", "Army lists",
        "Only an army's points are recorded, and not what troops it has. Five lists give each kind of troops a share \
         of the points, and Carthage's is of fixed units.";
    LEGIONS: Published "legions", "Raising and training legions",
        "Rome may raise four professional legions in a season. They are raw, and break on 44 hits. Their army may \
         move at once. Then or later, it may spend a season and a point for each figure to make them trained.";
    PROMOTION: Published "promotion", "Legions in battle",
        "A broken legion is lost, and any other comes back at full strength. After a win or a draw a raw legion \
         is trained, and a trained one is veteran, with 58 hits. After two more it is elite, with 66. An elite \
         legion that is beaten is veteran again.";
    FIRST_WINTER: House "first-winter", "The order of the year",
        "A turn is a season. The first is a winter with no tax, for declarations of war, unless the scenario starts in \
         another season. In winter, dated events come first, then war and peace, then taxes.";
    RISINGS: House "risings", "What an event does",
        "The author's list of events was not published, so a scenario brings its own. An event comes in the season of \
         its date, where the author has them all in winter. A people that rises takes its provinces at once, is at war \
         with their holders, and may invade. Its armies appear at once. An event lapses if its power would have no \
         land, or if its state cannot split. A gift of land does not bring back a power that has fallen, unless it \
         began with none.";
    PEACE: House "peace", "War and peace",
        "War is mutual. Peace is made in winter, if both sides agree, and two powers change their relations only once \
         in a winter. A war that the scenario starts with cannot end in the first turn. An army on the land of a power \
         that it is not at war with goes to its own nearest province with no enemy in it, or else to its capital, as \
         the turn ends or after a dated event.";
    TAX_RATE: House "tax-rate", "What a province pays",
        "A province pays 25 gold, and 1 gold buys 1 point. It pays nothing while an enemy is in it, or \
         besieges it. A detachment is too small to need feeding.";
    ORDER: House "order", "The order of the armies",
        "The next army to act is drawn by lot. If roll_for_order is set, each rolls a D20 as the season opens, and \
         the lowest acts first, with ties by lot. With real dice, you can type each army's place in the order instead.";
    MARCHES: House "marches", "The way of a march",
        "A march within a power's own land stops at the first enemy. A strait is crossed as if by land.";
    RECRUITS: House "recruits", "How many recruits",
        "Recruits are free: 50 points from the army's province and from each next to it, if its power holds that \
         province and no enemy is there. A province gives recruits once in a season. The besieged get none.";
    VOYAGES: House "voyages", "The length of a voyage",
        "A voyage across one sea area fails on a 1, across two on 1 or 2, and across three on 1 to 3. Failing spends \
         the action. A longer voyage is made in stages. A map's sea link counts as one area.";
    CONQUEST: House "conquest", "What subduing needs",
        "It is an action of its own, even in an empty province. It needs 1,500 points, no enemy army in the \
         province and no enemy citadel.";
    BATTLES: House "battles", "Battles in mid-season",
        "A battle closes its province while the other armies act, and the season's battles are then fought \
         together. An army there that has not acted does so afterwards, and one next door may wait to meet the \
         survivor. Enemies that share a province may attack each other as an action.";
    DEFENDERS: House "defenders", "Who fights",
        "Only a defender is forced back by a gap of 250 points: a weaker army may attack. A detachment in the field \
         always retreats. One army fights on each side, and the defender's others share its retreat. Of several \
         enemies, the power with the strongest army there is met first.";
    AFTERMATH: House "aftermath", "After a battle",
        "A beaten defender retreats to a province of its own with no enemy in it, or to its citadel, or is destroyed. \
         An attacker that does not win goes back, by sea if it came so. If that way is shut it retreats likewise, or \
         stays put after a draw. A failed sally goes back inside. A general who falls is dead, but a character rolls \
         for his fate. A force under 250 points is paid off into the treasury.";
    SEA_RETREAT: House "sea-retreat", "Retreat by sea",
        "An army that must retreat, and has no way out by land, may sail to a coast of its own one sea area away, or \
         to the one that it sailed from, unless that is now neutral. No enemy army may be in the field there, and no \
         die is rolled. The author's report of 148 BC has Romans in Epirus retire to Calabria.";
    SIEGE_ROLL: House "siege-roll", "Pressing a siege",
        "The citadel falls on 1 to 4 at the second payment, and on 1 to 5 after that, and its province falls with it. \
         Each payment needs 1,500 points in hand, and no enemy army in the field there. A siege waits at no cost in \
         winter, or while the army does something else there. Only one power besieges a citadel at a time. Leaving or \
         being driven off ends it, unless another of that power's forces stays. A failed assault always ends it. An \
         army in its citadel is besieged as soon as any enemy force is in the province, and can only sally, with 1,500 \
         points.";
    STORMING: House "storming", "How an assault is fought",
        "It needs a siege under way. The defender has 2,000 points for the walls and townsfolk, beside the strongest \
         army inside, and the two share their losses. A win takes the citadel; a defeat ends the siege, and a draw \
         does not. The attacker stays in the province.";
    BOOTY: House "booty", "Sharing booty",
        "A citadel that falls to a siege gives booty as if it were stormed. Thirds are rounded down. The victor \
         chooses whether to hoard, and so take both shares. Whatever would take an army past 2,500 points goes to \
         the treasury.";
    LEVIES: House "levies", "Raising and joining forces",
        "A power with 250 gold or more may spend it as a campaigning season opens, on a new force at the capital or on \
         one that stands there, if no enemy is in that province. A power may have four forces, and one more for every \
         ten provinces. Troops pass between forces in one province, as the giver's action, and a giver left under 250 \
         points is paid off. A detachment enters enemy land only to join a force there, and is an army itself at 1,500 \
         points.";
    MINORS: House "minors", "Minor and inactive powers",
        "They declare no war and offer no peace, though they may accept one, and minor states cannot win. A minor \
         state's army recruits no higher than 2,000 points and 10 a province, except in a civil war. Until an event \
         makes them active, they raise no tax, take no province and keep to their own land, where in peace their \
         armies only recruit. An inactive great power with no army cannot be attacked.";
    CIVIL_WAR: House "civil-war", "Civil wars",
        "The rebels take the army on home land that is farthest from the capital and not in it (or else the farthest \
         province), the provinces nearest to it up to half of all (but none that is nearer to the capital), the forces \
         in them and half the gold. There is no peace, and a trapped army always goes over. When a capital falls, or \
         after six years, the state is made whole again under its old name.";
    LEGION_COST: House "legion-cost", "What a legion is worth",
        "A scenario says who may raise legions, and from when. A legion is 480 figures and 400 points, whatever its \
         grade. It is raised as a new force at the capital, or for an army in its power's own land with no enemy \
         there, where it is also trained, at 1 gold a figure. An army that has nothing else to pay for a siege with \
         breaks up its rawest legion.";
    SHARES: House "shares", "Troops for a battle",
        "An army's points are spent afresh for each battle, within its list's shares, which are rounded outwards. An \
         exact share is given half of 1% either way. The shares of Carthage's units are ours, as are all lists but the \
         author's six, and the suggested troops.";
    STANDING_ORDERS: House "standing-orders", "Standing orders",
        "A person may tell an army to march to a far province, or to stand guard and recruit. It goes on unasked until \
         it arrives, finds its way shut, is attacked, has an enemy army beside it or at its next stop, or is sent home \
         or recalled.";
    CAPITALS: House "capitals", "Capitals and fallen powers",
        "A power that has lost its capital names another as the turn ends or after a dated event, until the first is \
         won back. One with no province then is out, and its armies disperse.";
    VICTORY: House "victory", "The end",
        "After the last turn, the great power with the most provinces wins. The campaign ends sooner if only one \
         power is left, or no great one.";
    ANY_MAP: House "any-map", "What a scenario leaves out",
        "A capital is the first province that its power holds, and a tributary is a province like any other. An \
         army has the published strength unless it is given from 250 to 2,500 points and no units. A power with no \
         list by percentage takes the shares of its own army list, with 10% either way.";
    REARGUARD: Option "rearguard", "Rearguard actions",
        "A defender that is forced back may first fight a delaying action, with no legions and a third of each side's \
         other points, if each third is 100 points or more. If it wins, the attacker goes back instead.";
    + crate::rules::shared::DICE_BATTLE
}
