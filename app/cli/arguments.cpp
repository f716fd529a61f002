#include "app/cli/arguments.h"

#include "app/cli/folders.h"
#include "editor/transfer/level_export.h"
#include "engine/formats/row_matcher.h"
#include "engine/store/disk.h"
#include "engine/store/exchange.h"
#include "engine/store/file_kind.h"
#include "engine/store/pack_file.h"

#include <limits>

namespace yendor::cli {
namespace {

constexpr std::uint64_t largestSeed = std::numeric_limits<std::uint64_t>::max();

/// The id of the role or race that an option names; 0 if it was not given.
int chosenFrom(const Pack& pack, const Options& options, TableId id, const Options::Value& name,
               std::string_view noun) {
    if (!name)
        return 0;
    const TableSchema& table = schemaOf(id);
    if (table.size(pack) == 0)
        fail("--{0} cannot be used with {1}, which has no {0}s.", noun, shown(given(options.pack)));
    try {
        return table.idAt(pack, table.rowNamed(pack, *name));
    } catch (const Error& error) {
        std::string names;
        for (std::size_t row = 0; row < table.size(pack); ++row)
            appendListed(names, printable(table.nameAt(pack, row)));
        fail("--{0} cannot be used with {1}: {2}. Its {0}s are: {3}.", noun, shown(given(options.pack)),
             error.what(), names);
    }
}

} // namespace

std::uint64_t seedFrom(std::string_view text) {
    return numberFrom<std::uint64_t>(text, "seed", 0, largestSeed);
}

std::pair<std::uint64_t, std::uint64_t> seedsFrom(std::string_view text) {
    const std::size_t dots = text.find("..");
    const auto first = parseNumber<std::uint64_t>(trimmed(text.substr(0, dots)));
    const auto last =
        dots == std::string_view::npos ? first : parseNumber<std::uint64_t>(trimmed(text.substr(dots + 2)));
    if (!first || !last)
        fail("\"{}\" is not a range of seeds: give A..B, with whole numbers from 0 to {}.", printable(text),
             largestSeed);
    if (*first > *last)
        fail("\"{}\" is not a range of seeds: the smaller comes first.", printable(text));
    return {*first, *last};
}

PackLibrary builtInPacks() {
    return PackLibrary(builtInPacksFolder());
}

bool namesBuiltInPack(std::string_view name) {
    return std::ranges::any_of(
        filesIn(builtInPacksFolder(), packKind.extension),
        [&](const std::filesystem::path& file) { return equalsIgnoringCase(file.stem().string(), name); });
}

std::shared_ptr<const Pack> openPack(const std::string& name) {
    if (identityOf(name) && isPackText(name) && !namesBuiltInPack(name))
        return std::make_shared<Pack>(readPackText(name, builtInPacks()));
    return builtInPacks().open(name);
}

std::shared_ptr<const Pack> playablePack(const std::string& name) {
    std::shared_ptr<const Pack> pack = builtInPacks().open(name);
    requirePlayable(*pack, "The pack " + shown(name));
    return pack;
}

const TableSchema& tableFrom(std::string_view name) {
    const TableSchema* const table = schemaNamed(name);
    if (table == nullptr)
        fail("A pack has no table \"{}\"; its tables are {}.", printable(name), tableNames());
    return *table;
}

const TableSchema* tableOrAllFrom(std::string_view name) {
    return equalsIgnoringCase(name, "all") ? nullptr : &tableFrom(name);
}

std::string tableNames() {
    std::string names;
    for (const TableSchema* table : allTables())
        appendListed(names, table->name());
    return names;
}

std::string importFormatNames(const TableSchema& table) {
    return fmt::format("{}, {}{}", allNames<Layout>(),
                       table.id() == TableId::Levels ? allNames<MapFormat>() : "text",
                       table.id() == TableId::Monsters ? ", " + allNames<BestiaryFormat>() : "");
}

std::string exportFormatNames(const TableSchema* table) {
    return formatNamesFor(table) +
           (table == &schemaOf(TableId::Levels) ? ", " + allNames<LevelFormat>() : "");
}

std::string importFormatsHelp() {
    return fmt::format("{}; for monsters also {}; for levels also {}. By default, it is detected",
                       allNames<Layout>(), allNames<BestiaryFormat>(), allNames<MapFormat>());
}

std::string exportFormatsHelp() {
    const std::string usual = formatNamesFor(&schemaOf(TableId::Items));
    return fmt::format(
        "{} for a table; for monsters also {}; for levels also {}; {} for all. By default, as OUT is named",
        usual, replaced(formatNamesFor(&schemaOf(TableId::Monsters)), usual + ", ", ""),
        allNames<LevelFormat>(), formatNamesFor(nullptr));
}

Format formatFrom(const std::string& name, const TableSchema* table) {
    for (const FormatEntry& format : words<Format>) {
        if (equalsIgnoringCase(name, format.name) || equalsIgnoringCase('.' + name, format.extension)) {
            requireFormatFor(table, format.value);
            return format.value;
        }
    }
    fail("\"{}\" is not a format: give one of {}.", printable(name), exportFormatNames(table));
}

std::size_t rowFrom(const Pack& pack, const std::string& packName, const TableSchema& table,
                    std::string_view name) {
    // Imported names can have stray spaces, which no listing shows.
    if (table.rowsNamed(pack, name).empty()) {
        RowMatcher matcher(pack, table);
        const std::optional<std::size_t> loose = matcher.claimName(name, {});
        if (loose && !matcher.claimName(name, {}))
            return *loose;
    }
    try {
        return table.rowNamed(pack, name);
    } catch (const Error& error) {
        fail("In {}, {}.", shown(packName), error.what());
    }
}

LevelPlanId levelFrom(const Pack& pack, const Options& options) {
    if (!options.level)
        return {};
    try {
        return pack.levels.row(schemaOf(TableId::Levels).rowNamed(pack, *options.level)).id;
    } catch (const Error& error) {
        fail("--level cannot be used with {}: {}.", shown(given(options.pack)), error.what());
    }
}

HeroId roleFrom(const Pack& pack, const Options& options) {
    return {chosenFrom(pack, options, TableId::Heroes, options.role, "role")};
}

RaceId raceFrom(const Pack& pack, const Options& options) {
    return {chosenFrom(pack, options, TableId::Races, options.race, "race")};
}

std::unique_ptr<Output> outputFor(const Options& options) {
    return options.json ? jsonOutput() : textOutput();
}

} // namespace yendor::cli
