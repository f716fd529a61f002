#pragma once

#include "engine/generate/settler.h"

/// What a game's geography gives one level, whether it is generated or drawn.
namespace yendor {

/// Gives a level with nothing on it yet its realm and its gates. They go in the cells that are `meant` for
/// them, in order, and then on ground that is far from `start` and from each other, and is not `taken`.
void addGates(const Pack& pack, std::uint64_t seed, Level& level, std::span<const Point> meant,
              std::optional<Point> start, std::span<const Point> taken);

/// Adds the items that are placed on a level's depth, unless they are there or at hand. Each goes in the
/// special room that holds it, or else in the next cell that is `meant` for one, or else far from `start`.
void addPlacedItems(Settler& settler, Point start, std::span<const Point> meant = {});

/// Puts a realm's ruler to sleep in the middle of its largest room, unless it is there or is abroad.
void addRuler(Settler& settler);

} // namespace yendor
