#include "engine/maps/map_reading.h"

#include "engine/formats/fields.h"
#include "engine/formats/sheet.h"
#include "engine/maps/readers.h"
#include "engine/maps/unpacking.h"

namespace yendor {
namespace {

constexpr auto otherNames = std::to_array<std::pair<std::string_view, MapFormat>>({
    {"txt", MapFormat::Text},
    {"ascii", MapFormat::Text},
    {"screen", MapFormat::Text},
    {"vault", MapFormat::Angband},
    {"crawl", MapFormat::Dcss},
    {"des", MapFormat::Dcss},
    {"tmx", MapFormat::Tiled},
    {"tmj", MapFormat::Tiled},
    {"xp", MapFormat::RexPaint},
});

bool anyLine(TextLines lines, const auto& test) {
    return std::ranges::any_of(lines, [&](const TextLine& line) { return test(trimmed(line.text)); });
}

bool hasKey(TextLines lines, std::string_view key) {
    return anyLine(lines, [&](std::string_view line) {
        return line.starts_with(key) && trimmed(line.substr(key.size())).starts_with(':');
    });
}

bool hasPart(TextLines lines, std::string_view part) {
    return anyLine(lines, [&](std::string_view line) { return line.find(part) != line.npos; });
}

std::optional<MapFormat> formatOfText(std::string_view bytes) {
    const std::vector<TextLine> lines = textLinesOf(bytes);
    const auto first =
        std::ranges::find_if(lines, [](const TextLine& line) { return !trimmed(line.text).empty(); });
    if (first == lines.end())
        return std::nullopt;
    const std::string_view opening = trimmed(first->text);
    if (opening.starts_with('<') && (hasPart(lines, "<map") || hasPart(lines, "<tileset")))
        return MapFormat::Tiled;
    if (opening.starts_with('{') && (hasPart(lines, "\"layers\"") || hasPart(lines, "\"tilewidth\"")))
        return MapFormat::Tiled;
    const bool hasBlock =
        anyLine(lines, [](std::string_view line) { return line == "MAP" || line == "NOMAP"; });
    if (hasBlock && hasKey(lines, "NAME"))
        return MapFormat::Dcss;
    if (hasKey(lines, "MAZE") || (hasKey(lines, "LEVEL") && (hasBlock || hasKey(lines, "ROOM"))))
        return MapFormat::NetHack;
    if (hasKey(lines, "D") && (hasKey(lines, "name") || hasKey(lines, "N")))
        return MapFormat::Angband;
    const bool isPackText =
        anyLine(lines, [](std::string_view line) { return line.starts_with("[level") || line == "[about]"; });
    const bool isJson = opening.find_first_of("[{") == 0 && hasPart(lines, "\":");
    if (isPackText || isJson || !looksDrawn(lines) || isTableOfLevels(bytes))
        return std::nullopt;
    return MapFormat::Text;
}

} // namespace

std::optional<MapFormat> mapFormatNamed(std::string_view name) {
    for (const auto& [other, format] : otherNames) {
        if (equalsIgnoringCase(name, other))
            return format;
    }
    return wordNamed<MapFormat>(name);
}

std::optional<MapFormat> detectMapFormat(std::string_view bytes) {
    if (isGzip(bytes))
        return MapFormat::RexPaint;
    try {
        return formatOfText(bytes);
    } catch (const Error&) { // It is not text.
        return std::nullopt;
    }
}

bool isTableOfLevels(std::string_view bytes) {
    try {
        const TableSchema& table = schemaOf(TableId::Levels);
        const FieldNames fields = FieldNames::ofHeadings(table);
        return std::ranges::any_of(readSheet(bytes, table).headings, [&](const std::string& heading) {
            const std::string_view field = fields.find(heading);
            return (field == nameField || field == idField) &&
                   !heading.ends_with(':'); // As on a status line.
        });
    } catch (const Error&) {
        return false;
    }
}

MapFile readMaps(const MapSource& source, MapFormat format) {
    if (source.bytes.empty())
        fail("it is empty");
    MapFile file;
    file.format = format;
    switch (format) {
    case MapFormat::Text: readScreens(file, textLinesOf(source.bytes), source.name); break;
    case MapFormat::Angband: readAngbandVaults(file, textLinesOf(source.bytes)); break;
    case MapFormat::Dcss: readDcssVaults(file, textLinesOf(source.bytes)); break;
    case MapFormat::NetHack: readNetHackLevels(file, textLinesOf(source.bytes), source.name); break;
    case MapFormat::Tiled: readTiledMap(file, source); break;
    case MapFormat::RexPaint: readRexPaint(file, source); break;
    }
    if (file.maps.empty())
        fail("it holds no drawn map in the format {}", nameOf(format));
    return file;
}

} // namespace yendor
