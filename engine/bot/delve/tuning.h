#pragma once

/// The delver's weights. Risks are chances of dying, and points are points of armour or their like.
namespace yendor::bot::delve::tuning {

// Fights
inline constexpr double huntRisk = 0.01;    ///< The most for which it wakes a sleeper.
inline constexpr double huntHarm = 0.015;   ///< Likewise, of lasting harm.
inline constexpr double arduousRisk = 0.03; ///< From here it spends charges and potions on a fight.
inline constexpr double retreatRisk = 0.15;
inline constexpr double routRisk = 0.45;
inline constexpr int longestChase = 25;
inline constexpr int longestFight = 150; ///< Blows at one monster.
inline constexpr int mostBreeders = 7;   ///< Met on a level before it is left to them.
inline constexpr int blindGuesses = 8;   ///< Misses in a row at an unseen attacker.

// Rest
inline constexpr double restBelow = 0.75;
inline constexpr double restManaBelow = 0.35;

// Pace. A depth's menace is the mean risk of its monsters to a rested hero.
inline constexpr double idleMenace = 0.001; ///< Below this, a depth is not worth exploring.
inline constexpr double boldMenace = 0.018; ///< Above this, it is put off for as long as patience lasts.
inline constexpr int patience = 3000;       ///< Turns without a new deepest level.
inline constexpr int longestStay = 1200;

// Supplies
inline constexpr double leastGain = 0.4;
inline constexpr double leastHealing = 0.08; ///< As a share of the hero's hit points.
inline constexpr double foodTurns = 14'000;
inline constexpr double lightTurns = 12'000;
inline constexpr double shortTurns = 2000; ///< With food or light for less, it goes to town.
inline constexpr int flasks = 3;
inline constexpr int healings = 8;
inline constexpr int blinks = 6;
inline constexpr int teleports = 5;
inline constexpr int recalls = 3;
inline constexpr int recallDepth = 5; ///< From higher up, it walks.
inline constexpr int turnsBetweenTrips = 5000;

} // namespace yendor::bot::delve::tuning
