#pragma once

#include "engine/content/level_map.h"

/// What can be reached on a drawn level, and what is wrong with it.
namespace yendor {

class Findings;

enum class Access : std::uint8_t { Solid, CutOff, Reached };

/// Where a hero who walks, searches and pushes can get to. It sets out from the start, or with none from the
/// largest open part of the map. A vault is also entered wherever it lies open to the outside.
Grid<Access> accessOf(const Pack& pack, const LevelPlan& plan, const Symbols& symbols);

/// What is wrong with one level's drawing.
void checkLevel(const Pack& pack, const LevelPlan& plan, Findings& findings);

} // namespace yendor
