#pragma once

#include "engine/generate/vaults.h"

/// The terrain of a random level, before anything is put on it.
namespace yendor {

/// A generated map, with the places that its builder has chosen for things.
struct Site {
    Map map;
    std::optional<Point> start = {};  ///< Unset where the stocking chooses it.
    std::vector<Point> boulders = {}; ///< In a maze, the first of them hide the prizes.
    std::vector<Point> sealedNiches = {};
    std::optional<Point> shortcut = {}; ///< The niche that leads into the strongroom,
    Point sign = {};                    ///< and the floor outside it.
    std::vector<Point> guards = {};     ///< What the unusual rooms of a chain hold.
    std::vector<Point> treasures = {};
    std::vector<Point> traps = {};
    std::vector<Point> river = {};   ///< The water among scattered rooms,
    std::vector<Point> bridges = {}; ///< and the middle of each bridge.
};

/// Whether a generated level at a depth has the rules' stairs_terrain, unless it is a maze.
bool hasWayDown(const Rules& rules, int depth);

inline bool hasBridgedRivers(const Rules& rules) {
    return rules.layout == RoomLayout::Scattered && rules.bridgeTerrain && !rules.riverKinds.empty();
}

/// The terrain of a random level, in the rules' layout or as a maze. With `sureOfVaults` it is never a maze,
/// which has none. `placed` are the items that are placed on its depth. Throws Error if the rules cannot be
/// met.
Site digSite(const Pack& pack, int depth, Roller roll, std::span<const Vault> vaults = {},
             bool sureOfVaults = false, std::span<const ItemKindId> placed = {});

} // namespace yendor
