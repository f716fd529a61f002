#pragma once

/// The bot's temperament. Risks, costs and gains are all shares of the hero's prospects: 1 is a lost game.
namespace yendor::bot::tuning {

// Fighting and running
inline constexpr double worry = 0.02;         ///< The risk of a fight above which a way out is sought.
inline constexpr double peril = 0.01;         ///< The risk in the next round at which it is taken.
inline constexpr double hopeless = 0.5;       ///< The risk at which a fight is not even begun.
inline constexpr double rallied = 0.04;       ///< The risk at which a runner turns to fight again.
inline constexpr double stairsStep = 0.0005;  ///< The cost of each step of a run for the stairs,
inline constexpr double leavingEarly = 0.05;  ///< and of leaving a level that has more to give.
inline constexpr double circling = 0.03;      ///< The cost of running round a circuit.
inline constexpr double circlingInVain = 0.6; ///< The share of a hopeless fight's risk that circling leaves.
inline constexpr double intoCorridor = 0.4;   ///< The share of the risk left by running into the unknown,
inline constexpr double intoDark = 0.55;      ///< or across a dark room.
inline constexpr double woundCost = 0.15;     ///< Of losing all of one's hit points to get past.
inline constexpr double itemPrice = 0.1;      ///< What an item must save to be used up,
inline constexpr double chargePrice = 0.05;   ///< or a charge.
inline constexpr double teleportRisk = 0.1;
inline constexpr double shootAbove = 0.2; ///< The share of hit points at stake that makes missiles worth it.

// Choosing fights
inline constexpr double levelGain = 0.15;
inline constexpr double itemGain = 0.02;
inline constexpr double huntingCaution = 1;

// Pace
inline constexpr double restBelow = 0.75;
inline constexpr double restUntil = 0.95;
inline constexpr double diveMenace =
    0.15; ///< The mean risk of a level's monsters at which it is hurried through.
inline constexpr double lingerMenace =
    0.02; ///< That of the next level at which spare food goes on waiting for prey.
inline constexpr double lingerMeals = 3;
inline constexpr double lootSteps = 12;     ///< How far out of its way a hurrying bot goes for an item.
inline constexpr double searchRate = 0.003; ///< The chance of a find each turn that is worth an idle search.
inline constexpr double noveltySteps = 0.6; ///< The steps that one more cell of new ground is worth.
inline constexpr double doorSteps = 0;      ///< The same for a new door or corridor.

// Items
inline constexpr double tryDepth = 1; ///< Unknown potions and scrolls are kept until here.
inline constexpr double appetiteCost =
    3; ///< Of one more food a turn with a meal in hand, in points of armour.

} // namespace yendor::bot::tuning
