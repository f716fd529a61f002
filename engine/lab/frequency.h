#pragma once

#include "engine/content/pack.h"

#include <stop_token>

/// How often things turn up, worked out from the generator's rules and the dungeon plan. Shares and chances
/// run from 0 to 1.
namespace yendor {

/// The depths at which anything new happens, from 1, as far as the dungeon goes and a chart can show them. If
/// `wanted` lies beyond those, the depths around it.
Depths depthsOfNote(const Pack& pack, int wanted = 0);

/// The drawn levels of which a depth gets one; none if it is generated.
std::span<const LevelPlanId> drawnLevelsAt(const Pack& pack, int depth);

/// The weight of each monster, in the table's order, among those that a new level at a depth is given, with
/// their groups. Vaults, special rooms, bosses, and what a generated level has for a trap or a guardian are
/// left out.
std::vector<double> monsterMixAt(const Pack& pack, int depth);

struct MonsterShare {
    double placed = 0;    ///< Of the monsters that a new level is given.
    double wandering = 0; ///< Of those that arrive later.

    bool operator==(const MonsterShare&) const = default;
};

/// For each of some depths, which must have an end. It takes any pack.
std::vector<MonsterShare> sharesByDepth(const Pack& pack, MonsterId monster, Depths depths);

/// For each depth from 1 to `lastDepth`, the chance that the levels down to it hold at least one of an item,
/// on the floor or carried by a monster. If it is stopped, the list is cut short. The pack must have no
/// errors.
std::vector<double> findingChances(const Pack& pack, ItemKindId item, int lastDepth,
                                   const std::stop_token& stop = {});

} // namespace yendor
