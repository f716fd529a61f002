#pragma once

#include "engine/maps/map_reading.h"
#include "engine/maps/text_lines.h"

/// The reader of each format, for `readMaps`. Each adds to `file`, or throws Error with the place and the
/// cause.
namespace yendor {

/// What opens a map in the scripts that replaced NetHack's .des files.
inline constexpr std::string_view netHackLuaMap = "des.map(";

void readScreens(MapFile& file, TextLines lines, std::string_view name);
void readAngbandVaults(MapFile& file, TextLines lines);
void readDcssVaults(MapFile& file, TextLines lines, std::string_view name);
void readNetHackLevels(MapFile& file, TextLines lines, std::string_view name);
void readRexPaint(MapFile& file, const MapSource& source);
void readTiledMap(MapFile& file, const MapSource& source);

/// Whether text is mostly a drawing, as opposed to words.
bool looksDrawn(TextLines lines);
/// The built-in legend that best suits a drawing.
std::string guessLegend(std::span<const std::u32string> rows);

} // namespace yendor
