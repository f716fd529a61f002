#pragma once

#include "engine/base/random.h"
#include "engine/world/map.h"

/// Drawn fragments in generated levels.
namespace yendor {

/// A vault with its place on a map.
struct Vault {
    const LevelPlan* plan = nullptr;
    Grid<TerrainId> terrain; ///< As drawn, but unset outside its outline.
    Rect outline;            ///< The box around what is set.
    Point origin;            ///< Where its cell 0,0 lies.
    Rect plots; ///< The plots of the generator's grid that it takes; in other layouts, the cells.

    bool covers(Point cell) const { return static_cast<bool>(terrain.at(cell - origin)); }
};

inline bool isInVault(std::span<const Vault> vaults, Point cell) {
    return std::ranges::any_of(vaults, [&](const Vault& vault) { return vault.covers(cell); });
}

/// Why a vault can never be placed, naming the sizes; empty if it can. Throws Error as mapOf does.
std::string whyVaultCannotFit(const Pack& pack, const LevelPlan& plan);

/// Rolls for each vault of a depth, and finds places for those that come up. `certain`, if set, is the first,
/// and Error is thrown if it cannot fit.
std::vector<Vault> chooseVaults(const Pack& pack, int depth, LevelPlanId certain, Roller roll);

/// Builds vaults into a map whose plots they have to themselves, and joins everything up.
void digVaults(const Pack& pack, Map& map, std::span<const Vault> vaults, Roller roll);
/// Works out the regions afresh after that, keeping each room's light.
void renewRegions(const Pack& pack, Map& map, std::span<const Vault> vaults);

/// A walkable cell just outside an entrance; nothing if it has no inside.
std::optional<Point> doorstepOf(const Pack& pack, const Map& map, const Vault& vault);

} // namespace yendor
