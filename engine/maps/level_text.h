#pragma once

#include "engine/content/level_map.h"

/// Levels as plain text: a character a cell, with each thing over its terrain.
namespace yendor {

/// One level is its bare rows, if those read back as it. Otherwise each has a heading, `=== name ===`, which
/// also says that its characters are the pack's own. Throws Error if a map is beyond the limit.
std::string levelsText(const Pack& pack, std::span<const LevelPlanId> levels);

/// The name in such a heading; nothing for any other line.
std::optional<std::string_view> levelNamedBy(std::string_view line);

char32_t glyphInText(const Pack& pack, const Placement& thing);

/// Text shows only the top of each cell. Wherever that is unchanged, this gives `after` the whole of the cell
/// as it was `before`.
void keepWhatTextHides(const Pack& pack, const LevelPlan& before, LevelPlan& after);

} // namespace yendor
