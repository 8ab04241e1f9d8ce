//! What a player who has not read the rules is told under each kind of question.

use crate::engine::Topic;
use crate::rules::hubris::rule;

const RATINGS: &str = "In a diced battle each unit rolls a d6, and hits on its leader's Battle Rating or less. A City \
    falls to a d6 of his Siege Rating or less. A King's Renown counts as Victory Points: he gains 1 for a win, or 2 \
    over a King, and loses 2 for a defeat.";
const FRIENDLY_SEAS: &str = "Ships sail only through Friendly seas, which are those where you hold a port. Another \
    power's squadrons may intercept them there, or from the next sea.";
const SEA_BATTLES: &str = "In a sea battle each squadron rolls a d6: a 2 is a hit and a 1 is two. Each hit sinks a \
    squadron for good, and the side that loses more is beaten.";
const HITS: &str = "One hit Routs a unit, or sinks a squadron; an Elite one takes two. A side that is wholly Routed \
    loses, or else the one with more units Routed, and then more Elite. The winner's units rally. The loser's Routed \
    units are Dispersed, which is out of play until the turn ends.";
const TAKING_PLACES: &str = "Each die that is low enough takes one Place, and you choose which afterwards. A miss \
    costs nothing.";

pub const TOPICS: &[Topic] = &[
    Topic::new("action", "Activations", &[rule::TURN, rule::CONTROL, rule::VICTORY_POINTS]).recurring().help(
        "An activation is one action. Hold more than half of a Satrapy's Places (its Cities and Tribes) to Control \
         it, for its tax in talents and its Victory Points (VP).",
    ),
    Topic::new("yard", "Shipbuilding", &[rule::COSTS, rule::SQUADRONS]).ranked().help(
        "A squadron can act in its own sea, and in the next ones where you hold a port. It costs nothing to keep.",
    ),
    Topic::new("target", "Targets", &[rule::LAND_CAMPAIGN, rule::OVERSEAS, rule::CONTROL]).ranked().help(
        "The army fights any defenders who stand, and then rolls to take Places. It stays there for the turn, so it \
         can also guard a Satrapy of your own. In rough country the defenders strike first.",
    ),
    Topic::new("foes", "Whom to attack", &[rule::TARGETED, rule::WAR])
        .help("A power that you leave out does not fight, and keeps its Places."),
    Topic::new("strategos", "Choosing a commander", &[rule::STRATEGOS, rule::RENOWN]).ranked().help(RATINGS),
    Topic::new("origin", "Where an army sets out", &[rule::LAND_CAMPAIGN, rule::OVERSEAS]).ranked(),
    Topic::new("route", "Routes by sea", &[rule::NAVAL_CAMPAIGN, rule::SQUADRONS]).ranked().help(FRIENDLY_SEAS),
    Topic::new("muster", "Mustering", &[rule::MUSTER, rule::LOGISTICS]).ticked().help(
        "Each combat unit is one die in battle, or one command on the table. An Elite one hits more often, and takes \
         two hits to Rout. A unit stays with this leader for the turn, and is paid for again in his next Campaign.",
    ),
    Topic::new("squadrons", "Gathering squadrons", &[rule::NAVAL_CAMPAIGN, rule::OVERSEAS])
        .counted()
        .help("Each squadron that sails brings 3 talents from each raid, and fights if the fleet is intercepted."),
    Topic::new("commit", "Going ahead with a Campaign", &[rule::LOGISTICS, rule::TARGETED, rule::BATTLE]),
    Topic::new("to", "Where a fleet goes", &[rule::NAVAL_CAMPAIGN, rule::RAID]).ranked().help(FRIENDLY_SEAS),
    Topic::new("from", "Where a fleet sets out", &[rule::NAVAL_CAMPAIGN]).ranked(),
    Topic::new("appoint", "Sending a leader to meet an invader", &[rule::APPOINT, rule::RENOWN]).ranked().help(RATINGS),
    Topic::new("emergency", "Calling out local troops", &[rule::EMERGENCY, rule::DISPERSAL])
        .help("Units that are not called out are safe. With none in the field, there is no battle."),
    Topic::new("withdraw", "Standing or withdrawing", &[rule::WITHDRAW, rule::BATTLE, rule::DISPERSAL]),
    Topic::new("strengthen", "Strengthening walls", &[rule::STRENGTHEN, rule::SIEGE])
        .help("The invader has up to four dice to take Places with. Walls stay strengthened until the turn ends."),
    Topic::new("engineer", "Who sees to the walls", &[rule::STRENGTHEN])
        .ranked()
        .help("He keeps his Campaigns, but has left Court, and so cannot meet an invader anywhere else this turn."),
    Topic::new("interdict", "Closing straits", &[rule::INTERDICT, rule::SEA_BATTLE]).help(SEA_BATTLES),
    Topic::new("support", "Supporting ports by sea", &[rule::SEA_SUPPORT, rule::SEA_BATTLE]).help(SEA_BATTLES),
    Topic::new("intercept", "Intercepting fleets", &[rule::INTERCEPTION, rule::SEA_BATTLE]).help(SEA_BATTLES),
    Topic::new("reinforce", "Joining sea battles", &[rule::INTERCEPTION, rule::SEA_BATTLE]).help(SEA_BATTLES),
    Topic::new("raids", "Raids", &[rule::RAID, rule::TAX])
        .help("A raided Satrapy pays no tax next turn. Its master's ships may intercept you first."),
    Topic::new("haven", "Where beaten ships go", &[rule::SQUADRONS]).ranked(),
    Topic::new("hits", "Sharing out hits", &[rule::BATTLE, rule::VICTORY, rule::HITS]).help(HITS),
    Topic::new("retreat", "Retreats", &[rule::DISPERSAL]).ranked(),
    Topic::new("options", "Sieges and plunder", &[rule::OPTIONS, rule::SIEGE, rule::SUBJUGATION, rule::PLUNDER])
        .ranked()
        .help(
            "An Option is one d6 to take a City (a siege), or one to win over a Tribe or rebels (a subjugation). One \
             Option may go on plunder instead, with no roll. A miss costs nothing.",
        ),
    Topic::new("assign", "Which Places fall", &[rule::OPTIONS, rule::CONTROL]).ranked().help(
        "The dice cannot take them all. Any Place counts the same towards Control, and a port opens its sea to you.",
    ),
    Topic::new("garrison", "Garrisons and Alliances", &[rule::SIEGE, rule::TAX, rule::PLACES])
        .help("Either makes the City yours, for Control and Victory Points, and neither costs anything."),
    Topic::new("peace", "Making peace", &[rule::PEACE, rule::WAR]),
    Topic::new("battle die", "Battle dice", &[rule::BATTLE, rule::VICTORY]).rolled().help(HITS),
    Topic::new("siege", "Siege dice", &[rule::SIEGE]).rolled().help(TAKING_PLACES),
    Topic::new("subjugation", "Subjugation dice", &[rule::SUBJUGATION]).rolled().help(TAKING_PLACES),
];
