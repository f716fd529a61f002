#pragma once

#include "app/cli/commands.h"
#include "engine/formats/import.h"
#include "engine/maps/map_file.h"

/// What `pack import` and `pack export` do when the levels come and go as maps, not as a table.
namespace yendor::cli {

/// Nothing if the source is to be read as a table.
std::optional<MapFormat> mapFormatFrom(const Options& options, std::string_view bytes);
Import importOfMaps(const Pack& pack, const Options& options, std::string bytes, MapFormat format);

/// The pack with no level but the one that --level names.
std::shared_ptr<const Pack> withOneLevel(const Pack& pack, const Options& options);
/// False, with nothing done, if the levels are wanted as a table.
bool exportMaps(const Pack& pack, const Options& options);

} // namespace yendor::cli
