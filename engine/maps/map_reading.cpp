#include "engine/maps/map_reading.h"

#include "engine/formats/decoding.h"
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

bool hasLine(TextLines lines, std::string_view whole) {
    return anyLine(lines, [&](std::string_view line) { return line == whole; });
}

/// Tiled can write a whole map on one line, so its files are not split.
bool isTiled(std::string_view text) {
    const auto holds = [&](std::string_view part) { return text.find(part) != text.npos; };
    const std::string_view opening = trimmed(text);
    return (opening.starts_with('<') && (holds("<map") || holds("<tileset"))) ||
           (opening.starts_with('{') && (holds("\"layers\"") || holds("\"tilewidth\"")));
}

/// Text beyond the limits is known by its opening, so that its own reader can say which it has passed.
std::vector<TextLine> linesToJudge(std::string_view bytes) {
    constexpr std::size_t openingSize = 4096;
    try {
        return textLinesOf(bytes);
    } catch (const Error&) {
        return textLinesOf(bytes.substr(0, openingSize));
    }
}

/// The fields of a level that its headings name, if it is a table.
std::vector<std::string_view> fieldsHeadedIn(std::string_view bytes) {
    const TableSchema& table = schemaOf(TableId::Levels);
    const FieldNames names = FieldNames::ofHeadings(table);
    std::vector<std::string_view> fields;
    try {
        for (const std::string& heading : readSheet(bytes, table).headings) {
            if (!names.find(heading).empty() && !heading.ends_with(':')) // As on a status line.
                fields.push_back(names.find(heading));
        }
    } catch (const Error&) {
        return {};
    }
    return fields;
}

bool namesRows(std::span<const std::string_view> fields) {
    return std::ranges::any_of(fields, [](auto field) { return field == nameField || field == idField; });
}

std::optional<MapFormat> formatOfScript(TextLines lines) {
    const bool hasBlock = hasLine(lines, "MAP") || hasLine(lines, "NOMAP");
    if (hasBlock && hasKey(lines, "NAME"))
        return MapFormat::Dcss;
    if (hasKey(lines, "MAZE") || (hasKey(lines, "LEVEL") && (hasBlock || hasKey(lines, "ROOM"))) ||
        hasPart(lines, netHackLuaMap))
        return MapFormat::NetHack;
    if (hasBlock && hasLine(lines, "ENDMAP")) // A block that was copied out of its file.
        return hasKey(lines, "GEOMETRY") || hasPart(lines, "---") ? MapFormat::NetHack : MapFormat::Dcss;
    if (hasKey(lines, "D") && (hasKey(lines, "name") || hasKey(lines, "N")))
        return MapFormat::Angband;
    return std::nullopt;
}

std::optional<MapFormat> formatOfText(std::string_view bytes) {
    const std::vector<TextLine> lines = linesToJudge(bytes);
    const auto first =
        std::ranges::find_if(lines, [](const TextLine& line) { return !trimmed(line.text).empty(); });
    if (first == lines.end())
        return std::nullopt;
    const char opening = trimmed(first->text).front();
    if ((opening == '<' || opening == '{') && isTiled(decodeText(bytes).text))
        return MapFormat::Tiled;
    if (const std::optional<MapFormat> script = formatOfScript(lines))
        return script;
    const bool isPackText =
        anyLine(lines, [](std::string_view line) { return line.starts_with("[level") || line == "[about]"; });
    const bool isJson = (opening == '[' || opening == '{') &&
                        (hasPart(lines, "\":") || trimmed(decodeText(bytes).text) == "[]");
    if (isPackText || isJson || !looksDrawn(lines))
        return std::nullopt;
    // One heading over a drawing is a title, such as "Level 1".
    const std::vector<std::string_view> fields = fieldsHeadedIn(bytes);
    return fields.size() > 1 && namesRows(fields) ? std::nullopt : std::optional(MapFormat::Text);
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

std::optional<MapFormat> mapFormatOf(const std::filesystem::path& path, std::string_view bytes) {
    const std::optional<MapFormat> detected = detectMapFormat(bytes);
    const std::string extension = path.extension();
    const MapFormat named =
        mapFormatNamed(extension.substr(extension.empty() ? 0 : 1)).value_or(MapFormat::Text);
    if (detected.value_or(MapFormat::Text) != MapFormat::Text || named == MapFormat::Text)
        return detected;
    return !detected && isTableOfLevels(bytes) ? std::nullopt : std::optional(named);
}

bool isTableOfLevels(std::string_view bytes) {
    return namesRows(fieldsHeadedIn(bytes));
}

MapFile readMaps(const MapSource& source, MapFormat format) {
    if (source.bytes.empty())
        fail("it is empty");
    MapFile file;
    file.format = format;
    switch (format) {
    case MapFormat::Text: readScreens(file, textLinesOf(source.bytes), source.name); break;
    case MapFormat::Angband: readAngbandVaults(file, textLinesOf(source.bytes)); break;
    case MapFormat::Dcss: readDcssVaults(file, textLinesOf(source.bytes), source.name); break;
    case MapFormat::NetHack: readNetHackLevels(file, textLinesOf(source.bytes), source.name); break;
    case MapFormat::Tiled: readTiledMap(file, source); break;
    case MapFormat::RexPaint: readRexPaint(file, source); break;
    }
    if (file.maps.empty())
        fail("it holds no drawn map in the format {}", nameOf(format));
    return file;
}

} // namespace yendor
