# Fortune's cards. They are all our own, and are written as a player's are: see docs/fortune.md.
# A card is drawn only where all that it does can be done, so those with taxes are not seen under rules with no gold.
# Their words suit any period before the railway, and their rules any rule set that rolls dice.
cards:

  # Sieges

  Pestilence:
    chance: 80
    when: { army: besieging }
    news: "Plague breaks out in {our} lines in {region}, and the defenders count the pyres from their walls."
    troops: -15%

  A traitor at the postern:
    chance: 60
    when: { army: besieging }
    news: "A man slips out by night to {general}, and offers to sell the secrets of the defence of {region}."
    choices:
      trust him:
        news: "{general} pays him half in advance."
        gamble:
          on: 3
          then:
            news: "He is as good as his word, and {us learn} every weak place."
            battle: { edge: 1, rule: "Once both have deployed, {us} may move up to three units anywhere in the deployment zone." }
          otherwise: { news: "It is a trap, and those of {our} men who follow him in do not come out.", troops: -10% }
      hang him: { news: "{general} hangs him in sight of the walls." }

  A sally by night:
    chance: 50
    when: { army: besieging }
    news: "The defenders of {region} come out by night with torches, and {our} engines and tents are ash by morning."
    battle: { edge: -1, rule: "Two of {our} units, chosen by the enemy, cannot move in the first turn." }

  The last of the grain:
    chance: 80
    when: { army: besieged }
    news: "In {region}, {our} quartermasters reach the floor of the granary."
    choices:
      halve the ration: { news: "{our} ration is halved, and the weakest do not see the month out.", troops: -10% }
      eat the horses:
        news: "{our} horses go into the pot, and nobody starves."
        battle: { edge: -1, rule: "None of {our} units may move more than {move} in a turn." }

  A convoy gets through:
    chance: 60
    when: { army: besieged }
    news: "Boats and pack mules slip past the besiegers in {region}, and bring {us} bread and fresh men."
    troops: 10%

  # Armies in the field

  Foragers strike lucky:
    chance: 20
    when: { army: abroad, season: [summer, autumn] }
    news: "{army} finds the barns of {region} full, and marches on with a week's bread in every pack."
    battle: { edge: 1, rule: "In the first two turns, each of {our} units may move {half move} further." }

  Scorched earth:
    chance: 20
    when: { army: abroad, season: [spring, summer, autumn] }
    news: "The people of {region} burn their own crops and foul their wells, and {army} starves among the ashes."
    troops: -10%

  A rich shrine:
    chance: 20
    when: { army: abroad }
    news: "{general} camps beside the richest shrine in {region}, and the men have not been paid."
    choices:
      strip it:
        news: "{us strip} the shrine to the rafters, and some of the men will not touch their share."
        taxes: 25%
        battle: { edge: -1, rule: "Once in the game, {them} may make {us} roll any one die again." }
      post a guard on it: { news: "A guard is posted, and the priests bless {our} arms." }

  Far from home:
    chance: 15
    when: { army: abroad, away from home: yes }
    news: "The veterans of {army} have seen enough of {region}, and ask when they are going home."
    choices:
      let the oldest go: { news: "{us send} the oldest soldiers home with honour.", troops: -10% }
      pay them to stay: { news: "{us pay} a bounty on the drumhead, and the grumbling stops.", taxes: -20% }
      shame them:
        news: "{general} calls them on parade, and speaks of their fathers."
        gamble:
          on: 4
          then: { news: "{general} offers to go on alone, and they beg to be taken too." }
          otherwise: { news: "They hear {general} out in silence, and leave in the night by companies.", troops: -20% }

  Marsh fever:
    chance: 25
    when: { army: anywhere, country: [tropical, littoral], season: [summer, autumn] }
    news: "{army} camps too long on the low ground of {region}, and fever goes through the tents."
    troops: -10%

  Dry wells:
    chance: 25
    when: { army: anywhere, country: [dry, steppe], season: [summer] }
    news: "The wells of {region} are dry, and {army} marks its road with dead animals."
    battle: { edge: -1, rule: "From turn 4, none of {our} units may move more than {move} in a turn." }

  A winter of drill:
    chance: 25
    when: { army: at home, season: [winter] }
    news: "{general} drills the men all winter in {region}, until they can change front in the dark."
    battle: { edge: 1, rule: "Once in the game, up to three of {our} units may make a second move, but not into contact." }

  Soft quarters:
    chance: 20
    when: { army: at home, season: [winter] }
    news: "{army} winters in the taverns of {region}, and comes out in spring a good deal stouter."
    battle: { edge: -1, rule: "In the first turn, no more than half of {our} units may move." }

  The country rises:
    chance: 50
    when: { invaded: yes, away from home: no, season: [spring, summer, autumn] }
    news: "The farmers of {region} have seen what {them do} to a village, and come in to {our} colours with their own weapons."
    troops: 10%

  # After a battle

  Flushed with victory:
    chance: 14
    when: { last battle: won }
    news: "They are singing of the last battle in {region}, and {our} men have begun to believe the songs."
    battle: { edge: 1, rule: "The first time that one of {our} units would be lost, roll a die: on 4 or more it stays." }

  Quarrel over the spoils:
    chance: 18
    when: { last battle: won }
    news: "Two of {our} captains each claim the honours of the last battle, and now neither will take the other's orders."
    battle: { edge: -1, rule: "{them name} one of {our} wings, of up to three units. It cannot advance before turn 3." }

  Gone home with the loot:
    chance: 18
    when: { last battle: won, season: [spring, summer, autumn] }
    news: "{our} victors have all that they can carry, and a good many are carrying it home."
    troops: -10%

  Noble prisoners:
    chance: 18
    when: { last battle: won }
    news: "Among {our} prisoners are some young men of very good family."
    choices:
      ransom them: { news: "The prisoners' mothers pay {us} without haggling.", taxes: 20% }
      question them:
        news: "One of them talks, and {general} listens."
        battle: { edge: 1, rule: "Once both have deployed, {us} may exchange the places of two pairs of units." }
      enlist them:
        news: "They are offered their freedom, under {our} colours."
        gamble:
          on: 3
          then: { news: "The prisoners swear a new oath to {us}, and send for their own retainers.", troops: 15% }
          otherwise: { news: "The prisoners swear a new oath, and are gone by morning with the best of {our} horses.", troops: -10% }

  Stragglers come in:
    chance: 22
    when: { last battle: lost, season: [spring, summer, autumn] }
    news: "Men whom {us} had given up for dead come in by twos and threes, ragged and angry."
    troops: 10%

  An oath of vengeance:
    chance: 22
    when: { last battle: lost }
    news: "In {region}, {our} survivors swear not to cut their hair until the defeat is paid for."
    battle: { edge: 1, rule: "{us name} two units. Each may roll again in its first close combat." }

  Someone must be blamed:
    chance: 18
    when: { last battle: lost }
    news: "{our} council wants to know whose fault the last battle was."
    choices:
      dismiss the officers:
        news: "{us dismiss} a dozen officers, who take their followers with them."
        troops: -10%
      stand by them:
        news: "{our} officers keep their places."
        gamble:
          on: 4
          then:
            news: "{our} officers know what they owe, and mean to repay it."
            battle: { edge: 1, rule: "Once in the game, {us} may roll any one die again." }
          otherwise:
            news: "{our} officers have learnt nothing."
            battle: { edge: -2, rule: "Twice in the game, {them} may make {us} roll any one die again." }

  Learning from the enemy:
    chance: 16
    when: { last battle: lost }
    news: "{general} goes over the lost battle with pebbles on a table, night after night, and at last sees it."
    battle: { edge: 1, rule: "{us keep} one unit off the table, to be placed anywhere in the deployment zone in turn 2." }

  # War

  Mercenaries for hire:
    chance: 18
    when: { at war: yes, season: [spring, summer, autumn] }
    news: "A company of foreign veterans turns up in {region}, between wars, and its captain names a price to {us}."
    choices:
      pay them: { news: "{us pay} on the nail, and the company falls in.", taxes: -20%, troops: 15% }
      promise them plunder:
        news: "{us offer} a small advance, and the pick of the next town."
        gamble:
          on: 4
          then: { news: "The company takes it, and falls in under {our} colours.", troops: 15% }
          otherwise: { news: "The company takes the advance, and marches off with some of {our} own men.", troops: -10% }
      send them away: { news: "{us send} them on their way." }

  Arrears of pay:
    chance: 14
    when: { at war: yes, season: [spring, summer, autumn] }
    news: "{army} has not been paid since the harvest, and has elected spokesmen."
    choices:
      pay in full: { news: "{us count} out the arrears, to the last coin.", taxes: -20% }
      hang the spokesmen:
        news: "{us hang} the spokesmen."
        gamble:
          on: 4
          then: { news: "The rest of {our} men go back to their duty." }
          otherwise: { news: "Their friends desert {us} in a body.", troops: -20% }

  A deserter's tale:
    when: { at war: yes }
    news: "A deserter is brought before {general}, with a very full account of the enemy's plans."
    choices:
      act on it:
        news: "{general} changes every order to suit."
        gamble:
          on: 3
          then:
            news: "Every word that the deserter told {general} proves true."
            battle: { edge: 1, rule: "Once both have deployed, {us} may make one move with up to four units." }
          otherwise:
            news: "He was sent, and {us have} swallowed it whole."
            battle: { edge: -2, rule: "Once both have deployed, {them} may make one move with the whole army." }
      keep to the plan: { news: "{general} has him fed, watched and ignored." }

  A spy in the household:
    when: { at war: yes }
    news: "Somebody close to {general} has been writing to the enemy for months."
    battle: { edge: -1, rule: "Once both have deployed, {them} may exchange the places of two pairs of units." }

  Camp fever:
    when: { at war: yes, season: [spring, summer, autumn] }
    news: "Fever gets into {army}, and the sick list grows faster than the muster roll."
    troops: -10%

  A local guide:
    when: { at war: yes }
    news: "A smuggler from {region} buys his pardon from {us} with every path that he knows."
    battle: { edge: 1, rule: "Up to two of {our} units treat all bad going as good." }

  Stakes and ditches:
    when: { at war: yes }
    news: "{general} has taken to making the men dig wherever they halt. They hate it."
    battle: { edge: 1, we are: defender, rule: "{us place} a ditch, three units wide, in the deployment zone. Its defenders fight as if uphill." }

  A stolen march:
    when: { at war: yes }
    news: "{general} burns the heavy baggage, and means to be over the border before the news is."
    battle: { edge: 1, we are: attacker, rule: "Before the first turn, {us make} one move with the whole army." }

  The late contingent:
    when: { at war: yes }
    news: "The lords of {region} promise {us} every man, but are in no hurry to set out."
    battle: { edge: -1, rule: "Two of {our} units, chosen by the enemy, arrive at the rear edge in turn 3." }

  A champion:
    when: { at war: yes }
    news: "A giant of a man comes down from {region} to join {us}, and has yet to meet anyone who can stand up to him."
    battle: { edge: 1, rule: "One of {our} units has the champion. It rolls again whenever it rolls a 1 in close combat." }

  # Arms

  Sick horses:
    when: { we have: mounted }
    news: "A murrain goes through {our} horse lines, and the remounts are half broken."
    battle: { edge: -1, rule: "{our} mounted units move {half move} less in each turn." }

  Fine remounts:
    when: { we have: mounted }
    news: "The studs of {region} send {us} the best horses that anyone can remember."
    battle: { edge: 1, rule: "{our} mounted units may move {half move} further in each turn." }

  A shooting match:
    when: { we have: [shooters, light] }
    news: "{us offer} a silver cup for shooting, and all {region} spends the year at the butts."
    battle: { edge: 1, rule: "Once in each turn, {us} may roll again for one unit that shoots or skirmishes." }

  Short measure:
    when: { we have: [shooters, light] }
    news: "Someone has grown rich on {our} stores, and the men have only half of what they need to shoot with."
    battle: { edge: -1, rule: "After turn 4, {our} units cannot shoot." }

  New arms:
    when: { we have: heavy foot }
    news: "The forges of {region} work through the night, and {our} foot are better armed than their fathers were."
    battle: { edge: 1, rule: "{us name} two close-order foot units. Each may roll again in its first close combat." }

  Old men and boys:
    when: { standing: grown }
    news: "{us have} so many new places to garrison that the ranks are filled with old men and boys."
    battle: { edge: -1, rule: "{them name} two of {our} units. Each rolls twice in its first close combat, and takes the worse." }

  # The land

  A rich harvest:
    chance: 16
    when: { country: [arable, tropical, littoral], season: [autumn] }
    news: "{our} harvest in {region} is the best in living memory."
    choices:
      sell the surplus: { news: "{us sell} the surplus abroad, at a handsome price.", taxes: 20% }
      feed more soldiers: { news: "{us put} the surplus into the magazines, and more men are called up to eat it.", troops: 10% }
      hold a great feast:
        news: "{us feast} the army for three days, and it would now follow {general} anywhere."
        battle: { edge: 1, rule: "Once in the game, {us} may roll any one die again." }

  The harvest fails:
    chance: 16
    when: { season: [autumn] }
    news: "Hail flattens the standing corn in {region}, and {us face} a hungry year."
    choices:
      buy grain abroad: { news: "{us buy} grain abroad, at the seller's price.", taxes: -20% }
      send the men home: { news: "{us send} soldiers home to save what they can.", troops: -10% }
      march hungry:
        news: "{our} army tightens its belt."
        battle: { edge: -1, rule: "From turn 4, {our} units move {half move} less in each turn." }

  A vein of silver:
    when: { country: [hilly, dry] }
    news: "A goatherd in {region} picks up a heavy stone, and {us have} a silver mine."
    taxes: 25%

  The great fair:
    when: { at war: no, season: [spring, summer, autumn] }
    news: "With the roads quiet, merchants come from three countries to the fair in {region}, and {us take} a toll of each."
    taxes: 15%

  Black sails:
    when: { coast: yes, season: [spring, summer] }
    news: "Pirates are burning their way along {our} coast in {region}."
    choices:
      buy them off: { news: "{us pay} the pirates to go and trouble somebody else.", taxes: -15% }
      garrison the coast: { news: "{us take} men from the army to sit in watchtowers.", troops: -10% }
      hunt them down:
        news: "{us send} every boat that will float after the pirates."
        gamble:
          on: 5
          then: { news: "They are caught on the beach, and choose {our} service over the rope.", troops: 10% }
          otherwise: { news: "{our} boats are lured among the shoals, and few come back.", troops: -15% }

  Floods:
    when: { country: [arable, littoral, tropical], season: [winter, spring] }
    news: "The rivers of {region} carry off {our} bridges, mills and tax rolls."
    taxes: -15%

  The thieving treasurer:
    news: "{our} treasurer has been building himself a palace in {region}, on a clerk's salary."
    choices:
      squeeze him:
        news: "{us send} the guards for the treasurer."
        gamble:
          on: 4
          then: { news: "{our} treasurer remembers where it is all buried.", taxes: 30% }
          otherwise: { news: "{our} treasurer is over the border before the guards arrive, and so is the chest.", taxes: -20% }
      take a share: { news: "{us come} to an understanding with the treasurer.", taxes: 5% }

  Hill men come down:
    when: { country: [hilly, forest], season: [spring, summer, autumn] }
    news: "The wild men of {region} have had a thin year, and offer {us} their services for their keep."
    troops: 10%

  # Heaven

  A sign in the sky:
    chance: 8
    news: "A comet hangs over {region} for twenty nights, and all {our} people wait to be told what it means."
    choices:
      proclaim it a sign of victory:
        news: "{us give} out that the comet means victory."
        gamble:
          on: 4
          then:
            news: "{our} army believes it."
            battle: { edge: 1, rule: "Once in the game, {us} may roll any one die again." }
          otherwise:
            news: "{our} army notices which way its tail points."
            battle: { edge: -1, rule: "Once in the game, {them} may make {us} roll any one die again." }
      say nothing: { news: "The comet fades, and {our} people forget it." }

  The old banner:
    chance: 20
    when: { standing: shrunk }
    news: "In {our} hour of need, a banner from the old wars is found in a chest in {region}."
    battle: { edge: 1, rule: "One of {our} units carries the banner. It and its neighbours roll again on a 1 in close combat." }

  Ill omens:
    chance: 8
    news: "A standard falls on parade in {region}, with no wind blowing, and {our} whole army sees it."
    battle: { edge: -1, rule: "Once in the game, {them} may make {us} roll any one die again." }

  # Lords and rivals

  The dispossessed:
    chance: 20
    when: { standing: shrunk, season: [spring, summer, autumn] }
    news: "Exiles from {our} lost lands gather in {region}, with nothing left to do but fight."
    troops: 15%

  A foreign subsidy:
    chance: 20
    when: { standing: shrunk }
    news: "A distant court would rather not see {us} go under, and sends a ship with heavy chests."
    taxes: 30%

  Too many frontiers:
    chance: 20
    when: { standing: largest, at war: yes, season: [spring, summer, autumn] }
    news: "Every governor that {us have} is asking for troops, and the one in {region} gets them."
    troops: -10%

  A disloyal lord:
    chance: 22
    when: { away from home: yes }
    news: "The lord whom {us} left in charge of {region} has been entertaining envoys from {them}."
    choices:
      buy his loyalty: { news: "{us give} the lord a title and a pension, and the envoys go home.", taxes: -25% }
      garrison his town: { news: "{us quarter} a garrison on the lord, out of the field army.", troops: -15% }
      trust him:
        news: "{us choose} to think no ill of him."
        gamble:
          on: 3
          then: { news: "He sends {us} the envoys' letters, and the envoys." }
          otherwise: { news: "The lord deserts {us}, and opens his gates to {them}.", region: changes sides }

  A pretender:
    chance: 12
    news: "A young stranger in {region} claims to be the rightful ruler of {us}, and {them have} been quick to believe it."
    choices:
      offer a pension: { news: "The claimant would rather have an estate from {us} than a throne, it turns out.", taxes: -20% }
      send troops: { news: "{us send} troops to chase the claimant about {region}.", troops: -10% }
      laugh it off:
        news: "{us take} no notice."
        gamble:
          on: 4
          then: { news: "The claimant proves to be a baker's child, and is put to work in {our} kitchens." }
          otherwise:
            news: "Some of {our} own captains drink the claimant's health, and {them offer} a command."
            general: joins them
            battle: { edge: -2, rule: "In turn 3, {them name} two of {our} units. Each leaves the field unless it rolls 5 or more." }

  A marriage offer:
    chance: 8
    news: "The greatest family of {region} offers a daughter to {our} ruling house, and asks what dowry would suit."
    choices:
      ask for gold: { news: "The bride arrives at {our} court with twelve mules, all laden.", taxes: 20% }
      ask for soldiers: { news: "The bride arrives at {our} court with her brothers, and all their men.", troops: 10% }
      ask for an adviser:
        news: "An old campaigner comes in the bride's train, and takes a seat at {our} council."
        general: joins us
        battle: { edge: 1, rule: "Once both have deployed, {us} may exchange the places of two pairs of units." }

  Cattle raiders:
    when: { at war: no }
    news: "Young men from {region} have been lifting {their} cattle, and ask {us} to look the other way."
    choices:
      take a share: { news: "{us take} one beast in five, and the complaints are mislaid.", taxes: 10% }
      enlist them:
        news: "{us pardon} the raiders, on condition that they do it for the army."
        battle: { edge: 1, rule: "One of {our} units may deploy up to {2 moves} ahead of the deployment zone." }
      hang a few: { news: "{us hang} a few of the raiders, for the look of the thing." }

  # Generals. These are drawn only while characters are on.

  A fall from a horse:
    chance: 6
    news: "{general} is thrown while hunting in {region}, and is carried home on a hurdle."
    general: is laid up

  A better offer:
    chance: 25
    when: { army: anywhere, disloyal: yes }
    news: "{general} thinks that {us have} not been grateful enough, and has had a letter from {them}."
    choices:
      match the offer: { news: "{us find} that it can be matched.", taxes: -20% }
      post a guard of honour: { news: "{general} is given a large guard of honour, which never sleeps.", troops: -10% }
      wait and see:
        news: "{us make} no move."
        gamble:
          on: 4
          then: { news: "{general} reads the letter aloud to the army, and burns it." }
          otherwise: { general: changes sides }

  A cup of wine:
    chance: 3
    when: { last battle: won }
    news: "At a feast in {region}, someone who is jealous of {general} fills the cup."
    gamble:
      on: 5
      then: { general: dies }
      otherwise: { news: "The dog that is given the dregs dies. {general} does not, quite.", general: is laid up }
