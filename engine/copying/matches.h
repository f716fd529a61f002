#pragma once

#include "engine/content/schema.h"

/// Finding the row of one pack that does the job of another's.
namespace yendor {

/// What a row is called in a pack that has another of its name: "troll (Rogue 5.3)".
std::string foreignName(const Pack& from, std::string_view name);

/// The id of the row of one pack that can stand in for a row of another; 0 if none can. It has the same name,
/// or the foreign one, and must do the same sort of thing. Slots and classes also match by what they are for.
int matchOf(const Pack& from, Reference row, const Pack& to);

} // namespace yendor
