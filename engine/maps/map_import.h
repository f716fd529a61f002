#pragma once

#include "engine/formats/import.h"
#include "engine/maps/legend.h"

/// The second stage of importing maps: what they would do to a pack's levels.
namespace yendor {

struct MapImport {
    Import outcome;                  ///< Its remarks are warnings, one for each sort of omission.
    std::vector<LevelPlanId> levels; ///< One for each map that was taken.
};

/// A map replaces the drawing of the level with its exported id, or else with its name, and repeated names
/// pair up in order. The rest are added. `taken` has a flag for each map, or is empty to take them all.
/// Throws Error, giving only the cause, if the pack cannot hold them.
MapImport importMaps(const Pack& pack, const MapFile& file, const Legend& legend, Unmatched unmatched,
                     const std::vector<bool>& taken = {});

/// Throws Error, giving only the cause, if the pack's rules leave out a terrain that maps need.
void requireTerrainForMaps(const Pack& pack);

/// For each map, the level that it would replace, if any.
std::vector<LevelPlanId> matchMaps(const Pack& pack, const MapFile& file);

/// "at 3,4, and 2 more times"; empty if there is no more to say than its line.
std::string whereabouts(const Omissions::Entry& entry);

} // namespace yendor
