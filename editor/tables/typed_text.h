#pragma once

#include "engine/content/schema.h"

namespace yendor {

/// A cell's own text, from what was typed or pasted into it. Besides loose spellings, that can be a change to
/// the numbers that it holds (`+= 2`, `-= 1`, `*= 1.5`, `/= 2`) or, for attacks, only their dice (`0d0`,
/// `1d8/1d8/3d10`). Throws Error, giving only the cause.
std::string textFromTyping(const Pack& pack, const CellAt& cell, std::string_view typed);

/// The dice of a cell's blows, as `1d8/1d8/3d10`. Empty if it holds none.
std::string blowDiceIn(const Pack& pack, const CellAt& cell);

/// Ways to finish a text, each of them whole: keywords, rows' names or traits for its last entry.
std::vector<std::string> completionsFor(const Pack& pack, const CellAt& cell, std::string_view typed);

} // namespace yendor
