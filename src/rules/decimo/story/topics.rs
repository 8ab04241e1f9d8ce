//! What a player is told about each kind of question.

use crate::engine::Topic;
use crate::rules::decimo::rule;

pub const TOPICS: &[Topic] = &[
    Topic::new("raid", "Raids", &[rule::WARS, rule::RELATIONS])
        .help(
            "Raiders must raid a neighbour each winter. That is how wars begin, and is not the option of raids for \
             gold. Only a realm that you are at war with can be invaded.",
        )
        .ranked(),
    Topic::new("armies", "The winter muster", &[rule::MUSTER, rule::SIZE, rule::HORDES])
        .help("Regulars are real troops. Militia, who are worth little, make each army up to 12 units."),
    Topic::new("move", "Marching", &[rule::MOVEMENT, rule::MARCHES, rule::SUPPLY, rule::SIEGES, rule::AUTUMN]).help(
        "Land is taken by siege. Morale and a leader's fame multiply an army's strength. \
         An army that ends autumn abroad loses units on the way home.",
    ),
    Topic::new("defence", "Meeting an invasion", &[rule::SIEGES, rule::MEETINGS, rule::RETREATS])
        .help("Winter ends any siege, and each roll that fails costs the besieger a unit."),
    Topic::new("ground", "Choosing the ground", &[rule::LEADERS_GROUND, rule::GROUND_EFFECT])
        .help("Open ground suits spears, horsemen and chariots. Hills and woods suit light foot."),
    Topic::new("reserve", "Units left out of a battle", &[rule::SIZE, rule::VALUES, rule::GROUND_EFFECT])
        .help("Those that stay out add nothing to the army's strength, and cannot be lost."),
    Topic::new("retreat", "Retreats", &[rule::RETREATS]).ranked(),
    Topic::new("terms", "Pleas for peace", &[rule::TERMS]).rolled(),
    Topic::new("plea", "Granting peace", &[rule::TERMS]),
    Topic::new("rising", "Risings", &[rule::RISINGS]).rolled(),
    Topic::new("succession", "Successions", &[rule::SUCCESSION]).rolled(),
    Topic::new("relations", "Cards for relations", &[rule::RELATIONS, rule::WARS])
        .help("Only the suit matters. Shuffle each card back in. At 7 two realms are at war, and at 2 or less allies.")
        .rolled(),
    Topic::new("start", "Where armies start", &[rule::STARTING_PLACES, rule::GATHERING]).rolled(),
    Topic::new("ally", "Cards for allies", &[rule::ALLIES, rule::ALLY_CARDS])
        .help("Draw them all from one pack. Each of the ally's cards whose rank is among the last five sends a unit.")
        .rolled(),
    Topic::new("supply", "Supply", &[rule::SUPPLY, rule::SUPPLY_ROLL, rule::AUTUMN]).rolled(),
    Topic::new("battlefield", "The battlefield", &[rule::BATTLEFIELD]).rolled(),
    Topic::new("scouting", "A leader's search for ground", &[rule::LEADERS_GROUND]).rolled(),
    Topic::new("position", "Positions", &[rule::POSITION, rule::STRENGTH])
        .help("A better position adds to the army's strength, so high is good.")
        .rolled(),
    Topic::new("result", "The result of a battle", &[rule::RESULT, rule::RESULT_TABLE]).rolled(),
    Topic::new("victor's losses", "The victor's losses", &[rule::VICTOR_LOSSES]).rolled(),
    Topic::new("leader's fate", "A fallen leader", &[rule::LEADER_LOST]).rolled(),
    Topic::new("siege", "Sieges", &[rule::SIEGES])
        .help("A failure costs the besieger a unit, and makes next season's roll easier by 1.")
        .rolled(),
];
