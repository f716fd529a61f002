#pragma once

#include "engine/maps/map_file.h"

#include <filesystem>
#include <functional>

/// The first stage of importing maps: a file's bytes as tokens. See map_import.h for the second.
namespace yendor {

struct MapSource {
    std::string bytes;
    std::string name; ///< For a map that has none of its own.
    /// The bytes of a file that the source names, such as a tileset. It throws Error if there is none.
    std::function<std::string(const std::string& path)> fileBeside = {};
};

/// By its name or a usual extension, in any letter case.
std::optional<MapFormat> mapFormatNamed(std::string_view name);

/// By the contents. Nothing for what holds no maps, such as a table of levels or pack text.
std::optional<MapFormat> detectMapFormat(std::string_view bytes);

/// The same, but a damaged file may not show what it is, so its extension outweighs a guess at plain text.
std::optional<MapFormat> mapFormatOf(const std::filesystem::path& path, std::string_view bytes);

/// Whether it has headings that name a level's fields.
bool isTableOfLevels(std::string_view bytes);

/// It has at least one map. Throws Error, giving the place and the cause but not the file's name.
MapFile readMaps(const MapSource& source, MapFormat format);

} // namespace yendor
