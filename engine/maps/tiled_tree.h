#pragma once

#include "engine/formats/json_tree.h"

/// Tiled's files, XML or JSON, as one tree: that of its JSON.
namespace yendor {

/// The properties that Yendor's exports give a tile or an object, and the map.
inline constexpr std::string_view meaningProperty = "yendor";
inline constexpr std::string_view packProperty = "pack";
inline constexpr std::string_view rowLengthsProperty = "row_lengths";
/// After a property's name, if its value is a JSON string, because XML could not hold the text itself.
inline constexpr std::string_view escapedSuffix = ".json";

/// A map or a tileset. Tile numbers that are not in base64 are one text, parted by commas. Throws Error,
/// giving the line and the cause.
JsonValue parseTiled(std::string_view bytes);

/// The JSON array that holds what XML has as elements with this tag; empty if none does.
std::string_view listHolding(std::string_view tag);

} // namespace yendor
