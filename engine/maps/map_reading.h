#pragma once

#include "engine/maps/map_file.h"
#include "engine/maps/text_lines.h"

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

/// The start of a file, by which its format is known.
struct MapOpening {
    std::string_view bytes;
    std::string text = {};            ///< Empty if it is not text.
    std::vector<TextLine> lines = {}; ///< Likewise.

    /// Whether a line opens with this and a colon.
    bool hasKey(std::string_view key) const;
    /// Whether a line is only this.
    bool hasLine(std::string_view whole) const;
    /// Whether some line holds this.
    bool hasPart(std::string_view part) const;
};

// Each format has a file in readers/, with a test and a reader. A reader adds to `file`, or throws Error with
// the place and the cause.
bool isScreen(const MapOpening& opening);
void readScreens(MapFile& file, const MapSource& source);
bool isAngbandVaults(const MapOpening& opening);
void readAngbandVaults(MapFile& file, const MapSource& source);
bool isDcssVaults(const MapOpening& opening);
void readDcssVaults(MapFile& file, const MapSource& source);
bool isNetHackLevels(const MapOpening& opening);
void readNetHackLevels(MapFile& file, const MapSource& source);
bool isTiledMap(const MapOpening& opening);
void readTiledMap(MapFile& file, const MapSource& source);
bool isRexPaint(const MapOpening& opening);
void readRexPaint(MapFile& file, const MapSource& source);

enum class MapFormat : std::uint8_t { Text, Angband, Dcss, NetHack, Tiled, RexPaint };

struct MapFormatEntry {
    MapFormat value;
    std::string_view name; ///< For `--format`.
    std::string_view help;
    std::string_view extensions; ///< Parted by spaces. `--format` takes these too, and the next.
    std::string_view otherNames;
    bool (*recognises)(const MapOpening& opening);
    void (*read)(MapFile& file, const MapSource& source);
};

/// Of two that recognise a file, the later has it. So plain text, which takes nearly anything, is first.
template <>
inline constexpr auto words<MapFormat> = std::to_array<MapFormatEntry>({
    {MapFormat::Text, "text", "Plain text", "txt", "ascii screen", isScreen, readScreens},
    {MapFormat::Angband, "angband", "Angband vaults", "", "vault", isAngbandVaults, readAngbandVaults},
    {MapFormat::Dcss, "dcss", "Dungeon Crawl Stone Soup vaults", "des", "crawl", isDcssVaults,
     readDcssVaults},
    {MapFormat::NetHack, "nethack", "NetHack levels", "", "", isNetHackLevels, readNetHackLevels},
    {MapFormat::Tiled, "tiled", "Tiled map", "tmx tmj", "", isTiledMap, readTiledMap},
    {MapFormat::RexPaint, "rexpaint", "REXPaint picture", "xp", "", isRexPaint, readRexPaint},
});

/// By any of its names or extensions, in any letter case.
std::optional<MapFormat> mapFormatNamed(std::string_view name);
/// "*.txt *.des ...".
std::string mapFilePatterns();

/// By the contents. Nothing for what holds no maps, such as a table of levels or pack text.
std::optional<MapFormat> detectMapFormat(std::string_view bytes);

/// The same, but a damaged file may not show what it is, so its extension outweighs a guess at plain text.
std::optional<MapFormat> mapFormatOf(const std::filesystem::path& path, std::string_view bytes);

/// Whether it is a table whose headings say which level a row is, and name at least so many fields.
bool isTableOfLevels(std::string_view bytes, std::size_t fewestFields = 1);

/// It has at least one map. Throws Error, giving the place and the cause but not the file's name.
MapFile readMaps(const MapSource& source, MapFormat format);

} // namespace yendor
