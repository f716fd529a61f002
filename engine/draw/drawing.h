#pragma once

#include "engine/content/level_map.h"

namespace yendor {

enum class Lighting : std::uint8_t { Lit, Dark };

/// All of a level that has a place on its map, in the form that tools work on.
///
/// It holds symbols and not terrain, so a symbol that the pack has lost survives editing. Darkness is by
/// the cell, so it follows a room that is moved or divided.
struct Drawing {
    Symbols symbols;
    Grid<Lighting> lighting;
    std::optional<Point> start;
    std::vector<Point> goals;
    std::vector<Placement> things;

    Point size() const { return {symbols.width(), symbols.height()}; }
    Rect bounds() const { return symbols.bounds(); }
    bool operator==(const Drawing&) const = default;
};

inline char32_t symbolOf(const Pack& pack, TerrainId terrain) {
    return pack.terrain[terrain].symbol;
}

/// Whether a terrain is the ground of a room, and so has its light.
inline bool takesLight(const Terrain* terrain) {
    return terrain != nullptr && (terrain->space == Space::Room || terrain->space == Space::Either);
}

/// Solid rock. Throws Error for a size beyond the limit.
Drawing blankDrawing(const Pack& pack, Point size);
/// Throws Error if the map is beyond the limit.
Drawing drawingOf(const Pack& pack, const LevelPlan& plan);
/// A room with any dark cell is dark. The first goal place gives a level with no goal that of reaching it.
/// Throws Error if there are more things than a level holds.
void store(const Pack& pack, const Drawing& drawing, LevelPlan& plan);

/// Sets the light of the whole room that a cell is in, if it is in one.
void setLighting(const Pack& pack, Drawing& drawing, Point cell, Lighting lighting);

/// The uppermost thing in a cell; null if there is none.
const Placement* topThingAt(const Drawing& drawing, Point cell);
/// Whether a cell holds a thing, the start or a goal.
bool isOccupied(const Drawing& drawing, Point cell);

} // namespace yendor
