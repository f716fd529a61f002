#pragma once

#include "engine/play/senses.h"

#include <cstring>

/// What both ways of playing know of the ground.
namespace yendor::bot {

/// A cell's place in a map of the bot's own. A border of solid cells means that every open one has eight
/// neighbours, and that 0 is no cell.
using Spot = int;

inline bool isStep(const Command& command) {
    return command.kind == CommandKind::Step || command.kind == CommandKind::StepOver;
}

/// Whether a straight or diagonal line joins two cells.
inline bool areInLine(Point a, Point b) {
    return a.x == b.x || a.y == b.y || std::abs(a.x - b.x) == std::abs(a.y - b.y);
}

inline constexpr int longestEntry = 4;

/// The turns that a step onto a terrain is reckoned to take, opening or clearing it included.
inline int turnsToEnter(const Terrain& terrain) {
    constexpr int wading = 3;
    constexpr int opening = 2;

    if (terrain.walkable)
        return terrain.wet ? wading : 1;
    return terrain.fastening == Fastening::Heaped ? longestEntry : opening;
}

/// Finds what is new in the hero's memory of a level. Where sight goes by lines, that is far quicker than
/// asking of each cell whether it is seen.
class MemoryWatch {
public:
    MemoryWatch() = default;
    explicit MemoryWatch(Rect bounds) : copy_(bounds.width(), bounds.height()) {}

    Rect bounds() const { return copy_.bounds(); }

    /// Calls `visit(Point, TerrainId)` for each of some cells that is remembered otherwise than it last was.
    /// What has only been forgotten is no news.
    template <typename Visit>
    void forEachChange(const Senses& senses, Rect cells, const Visit& visit) {
        const Grid<TerrainId>& memory = senses.memory();
        cells = cells.clippedTo(bounds());
        const auto rowBytes = static_cast<std::size_t>(std::max(cells.width(), 0)) * sizeof(TerrainId);
        for (int y = cells.top; y <= cells.bottom && rowBytes > 0; ++y) {
            if (std::memcmp(&memory[{cells.left, y}], &copy_[{cells.left, y}], rowBytes) == 0)
                continue;
            for (Point at{cells.left, y}; at.x <= cells.right; ++at.x) {
                if (const TerrainId terrain = memory[at];
                    std::exchange(copy_[at], terrain) != terrain && terrain)
                    visit(at, terrain);
            }
        }
    }

private:
    Grid<TerrainId> copy_;
};

} // namespace yendor::bot
