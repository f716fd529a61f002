#pragma once

/// The bot's temperament. Risks, costs, prices and gains are all shares of the hero's prospects: 1 is a lost
/// game. The values come from trials on seeds below 1,000,000.
namespace yendor::bot::crawl::tuning {

// The risk of a fight at which...
inline constexpr double worry = 0.02;      ///< a way out is sought,
inline constexpr double rallied = 0.04;    ///< a runner turns to fight again,
inline constexpr double hopeless = 0.6;    ///< it is not even begun,
inline constexpr double pressedRisk = 0.7; ///< and what ends it is used before the first blow.
inline constexpr double peril = 0.01;      ///< The risk in the next round at which a way out is taken.

// Running
inline constexpr double runTurns = 150;       ///< So long a run has an even chance of a second monster,
inline constexpr double sandwich = 0.1;       ///< which adds this to the risk.
inline constexpr double woundCost = 0.3;      ///< Of losing a whole hero's hit points to get past.
inline constexpr double leavingEarly = 0.08;  ///< The cost of leaving a level that has more to give.
inline constexpr double leaveOdds = 3;        ///< How much likelier than death that is, on the stairs.
inline constexpr double circling = 0.03;      ///< The cost of running round a circuit.
inline constexpr double circlingInVain = 0.5; ///< The share of a hopeless fight's risk that circling leaves,
inline constexpr double intoCorridor = 0.75;  ///< and of any that a new corridor does,
inline constexpr double intoDark = 1.2;       ///< or a dark room.
inline constexpr double runFirst = 0.6;       ///< What is left of a run's cost, with items to fall back on.
inline constexpr double briefFight = 5;       ///< In rounds: the longest that is stopped for in a chase.

// Items in a fight
inline constexpr double itemPrice = 0.06;
inline constexpr double escapePrice = 0.22; ///< More, for one that ends a fight outright.
inline constexpr double scarePrice = 0.12;
inline constexpr double spellPrice = 0.01;
inline constexpr double plenty = 0.25; ///< What is left of those prices for a hero who lives on its supplies.
inline constexpr double teleportRisk = 0.1;
inline constexpr double luckyMorph = 0.65;  ///< The chance that a new form is no trouble.
inline constexpr double slowed = 0.3;       ///< The share of its harm that a slowed monster still does,
inline constexpr double undodged = 0.2;     ///< and of its rounds that land on a hero who steps back.
inline constexpr double bolstered = 0.65;   ///< The share of a fight's wounds that a boon leaves,
inline constexpr double invulnerable = 0.1; ///< and that the best of them does.
inline constexpr double shootAbove = 0.06;  ///< The share of hit points at stake that is worth missiles.

// Sleepers
inline constexpr double levelGain = 0.12;
inline constexpr double itemGain = 0.014;
inline constexpr double huntingCaution = 1.6;
inline constexpr double wakesAnyway = 0.6; ///< The chance that a mean one must be fought in any case.

// The mean risk of a depth's monsters, above which...
inline constexpr double trainMenace = 0.02;   ///< a level that is near is waited for before exploring,
inline constexpr double lingerMenace = 0.02;  ///< more food goes on waiting for wanderers,
inline constexpr double enchantMenace = 0.02; ///< enchantments are no longer kept for better gear,
inline constexpr double wallMenace = 0.04;    ///< wands are tried on walls,
inline constexpr double eagerMenace = 0.03;   ///< potions are tried only on the stairs,
inline constexpr double spareMenace = 0.045;  ///< the best suit is worn in spite of rust,
inline constexpr double daringMenace = 0.07;  ///< a suit is tried in spite of curses,
inline constexpr double pressedMenace = 0.07; ///< savings are spent,
inline constexpr double testMenace = 0.15;    ///< no wand is tried on a monster,
inline constexpr double lightMenace = 0.15;   ///< dark rooms are lit,
inline constexpr double diveMenace = 0.22;    ///< the level is hurried through,
inline constexpr double mapMenace = 0.3;      ///< maps are read,
inline constexpr double guardedMenace = 0.3;  ///< armour never comes off,
inline constexpr double campMenace = 0.35;    ///< and a shelter is made beside the stairs.

// Health, as a share of the whole
inline constexpr double restBelow = 0.67;
inline constexpr double restUntil = 0.86;
inline constexpr double restHurried = 0.55;
inline constexpr double restHungry = 0.7;
inline constexpr double restToLeave = 0.97;

// Food, in meals
inline constexpr double shortMeals = 1;     ///< Less is a shortage.
inline constexpr double trainMeals = 1.2;   ///< Kept while waiting for a level that is near,
inline constexpr double shelterMeals = 1.5; ///< while in shelter,
inline constexpr double lingerMeals = 2.5;  ///< and while waiting on the stairs.
inline constexpr double earlyMeals = 2;     ///< More, while the prey is small,
inline constexpr double campMeals = 2;      ///< with a shelter in the pack,
inline constexpr double drainMeals = 3;     ///< and where levels can be drained.

// Turns
inline constexpr double trainTurns = 750;   ///< A level that would take no longer is near.
inline constexpr double mealTurns = 1300;   ///< The wait for a level that each spare meal is worth.
inline constexpr double campTurns = 1100;   ///< The longest stay in a shelter that is far from the stairs,
inline constexpr double lingerTurns = 9000; ///< and the longest wait of any kind.
inline constexpr double patience = 3000;

// Exploring. A rate is in rooms seen for each turn.
inline constexpr double exploreRate = 0.004; ///< Worth staying for, once the stairs are found,
inline constexpr double searchRate = 0.0045; ///< and worth searching for.
inline constexpr double hungryHaste = 3;     ///< How much higher those are when food is short.
inline constexpr double searchFirst = 0.003; ///< Exploring that is slower is compared with searching,
inline constexpr double searchBias = 1.5;    ///< which must be this much better.
inline constexpr double doorWorth = 0.45;    ///< Of a wall that may have a door to a new room.
inline constexpr double floorTurns = 1;      ///< Added to the steps to a cell of floor,
inline constexpr double corridorTurns = 30;  ///< to a corridor,
inline constexpr double horizon = 8;         ///< and to the best that could lie farther off.
inline constexpr double lootSteps = 20;      ///< How far it goes for an item when hurrying,
inline constexpr double goldSteps = 4;       ///< and at other times for gold, with each meal in hand.

// The same among scattered rooms
inline constexpr double scatteredHaste = 2.5; ///< How much higher the rate that is worth staying for is,
inline constexpr double scatteredSearch = 3;  ///< and how much higher again for searching.
inline constexpr double scatteredTurns = 20;  ///< Added to the steps to a corridor.
inline constexpr double leastVacancy = 0.05;  ///< The worth of one with no space for a room near it.

// Unknown and worn items
inline constexpr double ringCuriosity = 10;  ///< The gain in identifying an accessory,
inline constexpr double wandCuriosity = 10;  ///< a wand,
inline constexpr double scareCuriosity = 60; ///< and what may scare monsters.
inline constexpr double keepScare = 0.09;  ///< With this chance of that, an item is not used up to learn it.
inline constexpr double carefulHarm = 0.5; ///< The chance of lasting harm that keeps an item untried,
inline constexpr double rashHarm = 0.3;    ///< and the same in danger or in want.
inline constexpr double curseDread = 0.9;  ///< In points of armour: the chance that a suit is cursed,
inline constexpr double appetiteCost = 2;  ///< and one more food a turn.

// Where armour adds up, in points of it
inline constexpr double wardWorth = 0.4; ///< Of each point of a garment's ward.
inline constexpr double leastGain = 0.5; ///< That is worth a change.

// The ward word
inline constexpr double wardPeril = 0.002; ///< The risk in the next round at which it is written,
inline constexpr double wardHarm = 0.003;  ///< the lasting harm,
inline constexpr double wardHealth = 0.7;  ///< and the share of health that two rounds would leave,
inline constexpr double wearTurns = 3;     ///< if one takes more turns than this to heal.
inline constexpr double rashRound =
    0.8; ///< No step is taken to where this share of the worst round would kill.
inline constexpr double dreadedDoom =
    0.03;                             ///< A monster with this chance of a sudden kill is awaited on the word,
inline constexpr int watchTurns = 30; ///< for so long.
inline constexpr int wardsToStrike = 6;  ///< With so many whole copies, one will outlast a blow.
inline constexpr double backlash = 0.03; ///< A monster that punishes blows more than this is not struck.

// Resting on the ward word, below a share of health
inline constexpr double wardedRest = 0.6;
inline constexpr double wardedRestHungry = 0.4;
inline constexpr double wardedRestStarving = 0.2;
inline constexpr double wardedRestQuick = 0.8; ///< For a hero who heals more each turn
inline constexpr double quickHealing = 0.2;    ///< than this.

// With a ward word to fall back on, a fight is walked away from...
inline constexpr int mostSwings = 40;       ///< after so many blows,
inline constexpr double tediousRounds = 25; ///< if a slow monster would take so many,
inline constexpr double hungryRounds = 8;   ///< or so many when food is short,
inline constexpr int siege = 80;            ///< or after so many turns of monsters at hand,
inline constexpr double siegeHealth = 0.5;  ///< but only above this share of health.
inline constexpr int longestSiege = 150;    ///< After so many, any risk is taken to get away.

// Weight. A density is an item's worth for each unit of its weight.
inline constexpr int spareMargin = 2;       ///< Kept beyond what stairs need.
inline constexpr double lightDensity = 0.5; ///< The least that is carried,
inline constexpr double heavyDensity = 1.3; ///< and the least that is worth a penalty to hit.
inline constexpr double swapMargin = 1.25;  ///< How much denser than that a find must be.

// Flesh, in points of food
inline constexpr double resistanceRelish = 500; ///< Of a new immunity,
inline constexpr double lifeRelish = 2000;      ///< and of a level, or an immunity to something deadly.
inline constexpr double statRelish = 400;
inline constexpr double hitPointRelish = 12;
inline constexpr double dazedTurnRelish = 4;

} // namespace yendor::bot::crawl::tuning
