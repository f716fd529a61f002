#include "app/cli/level_commands.h"

#include "app/cli/arguments.h"
#include "app/cli/streams.h"
#include "editor/transfer/level_export.h"
#include "engine/maps/map_import.h"
#include "engine/store/disk.h"
#include "engine/store/exchange.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace yendor::cli {
namespace {

/// Three names leave a choice to the contents: `des` is two games', and `text` and `json` are tables' too.
std::optional<MapFormat> statedFormat(const std::string& name, std::string_view bytes) {
    const std::optional<MapFormat> named = mapFormatNamed(name);
    const std::optional<MapFormat> detected = detectMapFormat(bytes);
    if ((equalsIgnoringCase(name, "des") && detected == MapFormat::NetHack) ||
        (equalsIgnoringCase(name, "json") && detected == MapFormat::Tiled))
        return detected;
    return named == MapFormat::Text && !detected && isTableOfLevels(bytes) ? std::nullopt : named;
}

/// An option that only maps have says that it is one.
std::optional<MapFormat> foundFormat(const Options& options, std::string_view bytes) {
    if (const std::optional<MapFormat> format = mapFormatOf(given(options.source), bytes))
        return format;
    const bool isMeant = options.legend || options.level;
    return isMeant && !isTableOfLevels(bytes) ? std::optional(MapFormat::Text) : std::nullopt;
}

std::vector<bool> mapsNamed(const MapFile& file, const std::string& name) {
    std::vector<bool> taken;
    for (const SourceMap& map : file.maps)
        taken.push_back(equalsIgnoringCase(map.name, name));
    if (std::ranges::count(taken, true) == 0)
        fail("it has no map named \"{}\"", printable(name));
    return taken;
}

/// Without --level, `.txt` is the table, as it is for every other.
std::optional<LevelFormat> levelFormatFrom(const Options& options) {
    const std::filesystem::path out = given(options.out);
    if (options.format && equalsIgnoringCase(*options.format, nameOf(MapFormat::Tiled)))
        return out.extension() == ".json" || levelFormatOfName(out) == LevelFormat::Tmj ? LevelFormat::Tmj
                                                                                        : LevelFormat::Tmx;
    if (options.format)
        return mapFormatNamed(*options.format) == MapFormat::Text ? LevelFormat::Text
                                                                  : wordNamed<LevelFormat>(*options.format);
    const std::optional<LevelFormat> format =
        out == standardStream ? LevelFormat::Text : levelFormatOfName(out);
    return format != LevelFormat::Text || options.level ? format : std::nullopt;
}

/// Qt draws glyphs only while it has an application. This one needs no display.
class Offscreen {
public:
    Offscreen() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        QGuiApplication::setDesktopSettingsAware(false);
        // It remarks on a desktop's missing folders, which a picture does not need.
        QLoggingCategory::setFilterRules("default.warning=false");
        application_.emplace(count_, arguments_.data());
    }

private:
    std::string name_ = "yendor";
    int count_ = 1;
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    std::optional<QGuiApplication> application_;
};

} // namespace

std::optional<MapFormat> mapFormatFrom(const Options& options, std::string_view bytes) {
    const bool asTable = options.headerLine || !options.columns.empty();
    const std::optional<MapFormat> format = asTable          ? std::nullopt
                                            : options.format ? statedFormat(*options.format, bytes)
                                                             : foundFormat(options, bytes);
    if (!format && (options.legend || options.level))
        fail("--legend and --level go with maps, and {} is read as a table.", shown(given(options.source)));
    return format;
}

Import importOfMaps(const Pack& pack, const Options& options, std::string bytes, MapFormat format) {
    const std::string path = given(options.source);
    const bool piped = path == standardStream;
    const Legend legend = options.legend ? readLegend(*options.legend, pack) : Legend{};
    try {
        const MapSource source =
            piped ? MapSource{std::move(bytes), "map"} : mapSourceOf(path, std::move(bytes));
        const MapFile file = readMaps(source, format);
        return importMaps(pack, file, legend, options.replace ? Unmatched::Remove : Unmatched::Keep,
                          options.level ? mapsNamed(file, *options.level) : std::vector<bool>())
            .outcome;
    } catch (const Error& error) {
        fail("Cannot import {}: {}.", piped ? "standard input" : printable(path), error.what());
    }
}

std::shared_ptr<const Pack> withOneLevel(const Pack& pack, const Options& options) {
    const auto one = std::make_shared<Pack>(pack);
    one->levels.arrange(
        {rowFrom(pack, given(options.pack), schemaOf(TableId::Levels), given(options.level))});
    return one;
}

bool exportMaps(const Pack& pack, const Options& options) {
    const std::optional<LevelFormat> format = levelFormatFrom(options);
    if (!format)
        return false;
    if (pack.levels.empty())
        fail("{} has no drawn levels to export.", shown(given(options.pack)));
    std::vector<LevelPlanId> levels;
    for (const LevelPlan& level : pack.levels)
        levels.push_back(level.id);
    std::optional<Offscreen> graphics;
    if (format != LevelFormat::Text)
        graphics.emplace();
    if (given(options.out) != standardStream)
        outputFor(options)->exportedLevels(exportLevels(given(options.out), pack, levels, *format),
                                           nameOf(*format));
    else if (format == LevelFormat::Text || (format == LevelFormat::Png && levels.size() == 1))
        writeOut(exportedLevels(pack, levels, *format));
    else
        fail("This export is several files, so it cannot go to standard output: give OUT a name.");
    return true;
}

} // namespace yendor::cli
