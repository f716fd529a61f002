#pragma once

/// The bot's temperament. Risks, costs and gains are all shares of the hero's prospects: 1 is a lost game.
namespace yendor::bot::tuning {

// Fighting and running
inline constexpr double worry = 0.02;         ///< The risk of a fight above which a way out is sought.
inline constexpr double peril = 0.01;         ///< The risk in the next round at which it is taken.
inline constexpr double hopeless = 0.5;       ///< The risk at which a fight is not even begun.
inline constexpr double rallied = 0.04;       ///< The risk at which a runner turns to fight again.
inline constexpr double sandwich = 0.1;       ///< What a second monster adds to the risk of a fight.
inline constexpr double leavingEarly = 0.05;  ///< The cost of leaving a level that has more to give.
inline constexpr double circling = 0.03;      ///< The cost of running round a circuit.
inline constexpr double circlingInVain = 0.6; ///< The share of a hopeless fight's risk that circling leaves.
inline constexpr double intoCorridor = 0.7;   ///< The share of the risk left by running into the unknown,
inline constexpr double intoDark = 0.9;       ///< or across a dark room.
inline constexpr double woundCost = 0.15;     ///< Of losing all of one's hit points to get past.
inline constexpr double itemPrice = 0.1;      ///< What an item must save to be used up,
inline constexpr double chargePrice = 0.08;   ///< or a charge.
inline constexpr double teleportRisk = 0.1;
inline constexpr double shootAbove = 0.08; ///< The share of hit points at stake that makes missiles worth it.

// Choosing fights
inline constexpr double levelGain = 0.15;
inline constexpr double itemGain = 0.02;
inline constexpr double huntingCaution = 1;

// Pace
inline constexpr double restBelow = 0.75;
inline constexpr double restUntil = 0.9;
inline constexpr double diveMenace =
    0.15; ///< The mean risk of a level's monsters at which it is hurried through.
inline constexpr double lingerMenace =
    0.02; ///< That of the next level at which spare food goes on waiting for prey.
inline constexpr double lingerMeals = 2.5;
inline constexpr double lootSteps = 12;      ///< How far out of its way a hurrying bot goes for an item.
inline constexpr double searchRate = 0.0045; ///< The chance of a find each turn that is worth an idle search.
// Items
inline constexpr double tryDepth = 1; ///< Unknown potions and scrolls are kept until here.
inline constexpr double appetiteCost =
    2; ///< Of one more food a turn with a meal in hand, in points of armour.

inline constexpr double earlyMeals = 2; ///< More to keep, while the prey is small.
inline constexpr double exploreRate =
    0.004; ///< The rooms seen each turn that are worth staying for, once the stairs are found.
inline constexpr double doorWorth = 0.6;     ///< Of a wall that may have a door to a new room, in rooms.
inline constexpr double floorTurns = 1;      ///< What is added to the steps to a cell of floor,
inline constexpr double corridorTurns = 25;  ///< and to a corridor.
inline constexpr double horizon = 8;         ///< The same for the best that could lie farther off.
inline constexpr double searchFirst = 0.003; ///< The rate of exploring below which searching is considered,
inline constexpr double searchBias = 1.5;    ///< and how much better it must be.
inline constexpr double runTurns =
    200; ///< A run of this many turns has an even chance of meeting more trouble.
inline constexpr double spareMenace =
    0.08; ///< Below this menace, a spare suit is worn where armour may rust.
inline constexpr double enchantMenace =
    0.03; ///< Enchantments are kept until this menace, in case better gear turns up.
inline constexpr double wallMenace = 0.03; ///< A wand is tried on a wall once the menace is this high.
inline constexpr double statCost = 1;      ///< Scales the lasting harm that monsters do.
inline constexpr double rashHarm =
    0.3; ///< The chance of harm that keeps an item untried on a dangerous level.
inline constexpr double curseDread = 1.2;    ///< The points of armour that the chance of a curse outweighs,
inline constexpr double daringMenace = 0.07; ///< until the menace is this high.
inline constexpr double scareCuriosity = 20; ///< The gain in identifying what may scare monsters,
inline constexpr double wandCuriosity = 5;   ///< and a wand; an unknown ring is 10.
inline constexpr double keepScare =
    0.12; ///< An item that has this chance of scaring monsters is not used up to learn what it is.
inline constexpr double restHurried = 0.7; ///< The health below which a hurrying bot rests.
inline constexpr double pressedRisk =
    0.7; ///< The risk at which what ends a fight is used before the first blow.
inline constexpr double mapMenace = 0.3;    ///< The menace at which a map is read,
inline constexpr double lightMenace = 0.15; ///< and a dark room lit.
inline constexpr double scarePrice = 0.15;  ///< What dropping a thing that scares monsters must save.
inline constexpr double lingerTurns = 9000; ///< The longest wait for wanderers.
inline constexpr double trainMenace =
    0.015;                                ///< The menace above which it waits for a level before exploring,
inline constexpr double trainTurns = 750; ///< if that should take no longer than this.
inline constexpr double mealTurns = 1300; ///< The turns that a spare meal may be spent on waiting for one.
inline constexpr double drainMeals =
    3; ///< The spare meals that make that worth while where levels can be drained.
inline constexpr double wakesAnyway =
    0.6; ///< The chance that a mean sleeper will have to be fought in any case.
inline constexpr double hungryHaste = 3;    ///< How much higher those rates must be with no food in hand.
inline constexpr double goldSteps = 3;      ///< How far it goes for gold, for each meal in hand.
inline constexpr double restHungry = 0.7;   ///< The health that it rests to with no food in hand,
inline constexpr double restToLeave = 0.97; ///< and before taking the stairs.
inline constexpr double leaveOdds =
    3; ///< How much likelier than death it is that a fight on the stairs has to be left.
inline constexpr double carefulHarm = 0.5;  ///< The same on any level.
inline constexpr double trainMeals = 1.2;   ///< The food that it keeps while doing so,
inline constexpr double shelterMeals = 1.5; ///< and while sheltered.
inline constexpr double shortMeals = 0.8;   ///< Less food than this is a shortage.
inline constexpr double campTurns = 800;    ///< The longest wait in a shelter that is far from the stairs.
inline constexpr double campMenace = 0.35;  ///< The menace at which a shelter is made beside them.
inline constexpr double eagerMenace = 0.03; ///< Below this menace, potions are tried anywhere.
inline constexpr double luckyMorph = 0.7;   ///< The chance that a new form is no trouble.
inline constexpr double slowed = 0.25;      ///< The share of its harm that a slowed monster still does.
} // namespace yendor::bot::tuning
