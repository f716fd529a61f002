#pragma once

#include "engine/content/schema.h"
#include "engine/maps/legend.h"

/// Makes a level that can be played of a map and what its tokens mean.
namespace yendor {

/// Draws a map over a level, whose map, start, things and dark rooms it replaces, with any other fields that
/// the file gives. The result has no errors; what had to go for that is added to `omissions`.
LevelPlan drawLevel(const Pack& pack, LevelPlan level, const SourceMap& map,
                    std::span<const TokenReading> readings, Omissions& omissions);

/// The same for a level that is not in the pack yet.
LevelPlan newLevel(const Pack& pack, const SourceMap& map, std::span<const TokenReading> readings,
                   Omissions& omissions);

/// Takes out what cannot stand where it is, and leaves somewhere for the hero to stand.
void makePlayable(const Pack& pack, LevelPlan& level, Omissions& omissions);

/// A name that a level can have: one line, and not blank.
std::string levelNameOf(const SourceMap& map);

/// Whether a column of the levels is told by tokens on the map, and not as text.
bool isDrawn(const Column& column);

} // namespace yendor
