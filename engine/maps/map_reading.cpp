#include "engine/maps/map_reading.h"

#include "engine/formats/decoding.h"
#include "engine/formats/fields.h"
#include "engine/formats/sheet.h"

namespace yendor {
namespace {

bool anyLine(TextLines lines, const auto& test) {
    return std::ranges::any_of(lines, [&](const TextLine& line) { return test(trimmed(line.text)); });
}

MapOpening mapOpeningOf(std::string_view bytes) {
    // Text with a line beyond the limit is known by what comes first, so that its own reader can refuse it.
    constexpr std::size_t withinLimits = 4096;
    MapOpening opening{openingOf(bytes)};
    for (const std::string_view part : {opening.bytes, bytes.substr(0, withinLimits)}) {
        try {
            opening.lines = textLinesOf(part);
            opening.text = decodeText(opening.bytes).text;
        } catch (const Error&) {
            if (opening.lines.empty())
                continue;
        }
        break;
    }
    return opening;
}

} // namespace

bool MapOpening::hasKey(std::string_view key) const {
    return anyLine(lines, [&](std::string_view line) {
        return line.starts_with(key) && trimmed(line.substr(key.size())).starts_with(':');
    });
}

bool MapOpening::hasLine(std::string_view whole) const {
    return anyLine(lines, [&](std::string_view line) { return line == whole; });
}

bool MapOpening::hasPart(std::string_view part) const {
    return anyLine(lines, [&](std::string_view line) { return containsText(line, part); });
}

std::optional<MapFormat> mapFormatNamed(std::string_view name) {
    for (const MapFormatEntry& format : words<MapFormat>) {
        for (const std::string_view names : {format.name, format.extensions, format.otherNames}) {
            if (!name.empty() && std::ranges::count(split(names, ' '), lowered(name)) > 0)
                return format.value;
        }
    }
    return std::nullopt;
}

std::string mapFilePatterns() {
    std::string patterns;
    for (const MapFormatEntry& format : words<MapFormat>) {
        if (!format.extensions.empty())
            appendListed(patterns, "*." + replaced(format.extensions, " ", " *."), " ");
    }
    return patterns + " *.json"; // It may be Tiled's, but is as likely a table.
}

std::optional<MapFormat> detectMapFormat(std::string_view bytes) {
    const MapOpening opening = mapOpeningOf(bytes);
    const auto found = std::find_if(words<MapFormat>.rbegin(), words<MapFormat>.rend(),
                                    [&](const MapFormatEntry& format) { return format.recognises(opening); });
    return found != words<MapFormat>.rend() ? std::optional(found->value) : std::nullopt;
}

std::optional<MapFormat> mapFormatOf(const std::filesystem::path& path, std::string_view bytes) {
    const std::optional<MapFormat> detected = detectMapFormat(bytes);
    const std::string extension = path.extension().string();
    const MapFormat named =
        mapFormatNamed(extension.substr(extension.empty() ? 0 : 1)).value_or(MapFormat::Text);
    if (detected.value_or(MapFormat::Text) != MapFormat::Text || named == MapFormat::Text)
        return detected;
    return !detected && isTableOfLevels(bytes) ? std::nullopt : std::optional(named);
}

bool isTableOfLevels(std::string_view bytes, std::size_t fewestFields) {
    const TableSchema& table = schemaOf(TableId::Levels);
    const FieldNames names = FieldNames::ofHeadings(table);
    std::size_t fields = 0;
    bool namesRows = false;
    try {
        for (const std::string& heading : readSheet(bytes, table).headings) {
            const std::string_view field =
                heading.ends_with(':') ? "" : names.find(heading); // As in `Name:`.
            fields += field.empty() ? 0 : 1;
            namesRows = namesRows || field == nameField || field == idField;
        }
    } catch (const Error&) {
        return false;
    }
    return namesRows && fields >= fewestFields;
}

MapFile readMaps(const MapSource& source, MapFormat format) {
    if (source.bytes.empty())
        fail("it is empty");
    MapFile file;
    file.format = format;
    wordOf(format).read(file, source);
    if (file.maps.empty())
        fail("it holds no drawn map in the format {}", nameOf(format));
    return file;
}

} // namespace yendor
