#pragma once

#include "app/cli/commands.h"
#include "app/cli/output.h"

/// What the command line's values mean. Each function throws Error for one that means nothing.
namespace yendor::cli {

/// For a value that the parser has required.
inline std::string given(const Options::Value& value) {
    return value.value_or("");
}

template <typename Number>
Number numberFrom(std::string_view text, std::string_view noun, Number low, Number high) {
    const std::optional<Number> number = parseNumber<Number>(trimmed(text));
    if (!number || *number < low || *number > high)
        fail("\"{}\" is not a {}: give a whole number from {} to {}.", printable(text), noun, low, high);
    return *number;
}

std::uint64_t seedFrom(std::string_view text);
/// The first and the last.
std::pair<std::uint64_t, std::uint64_t> seedsFrom(std::string_view text);

PackLibrary builtInPacks();
bool namesBuiltInPack(std::string_view name);
/// A built-in pack, a `.ypack`, or a whole pack as text. It may have problems.
std::shared_ptr<const Pack> openPack(const std::string& name);
/// A built-in pack or a `.ypack`, with no errors.
std::shared_ptr<const Pack> playablePack(const std::string& name);

const TableSchema& tableFrom(std::string_view name);
/// Null for the whole pack.
const TableSchema* tableOrAllFrom(std::string_view name);
/// What --format can be in an import of a table.
std::string importFormatNames(const TableSchema& table);
/// What --format can be in an export of a table, or of the whole pack if that is null.
std::string exportFormatNames(const TableSchema* table);
/// The same for every table, as --help says it.
std::string importFormatsHelp();
std::string exportFormatsHelp();
/// By its name or its extension. It must suit the table, or the whole pack if that is null.
Format formatFrom(const std::string& name, const TableSchema* table);
/// The position of the one row that a name means. `packName` is as the user gave it.
std::size_t rowFrom(const Pack& pack, const std::string& packName, const TableSchema& table,
                    std::string_view name);

// What --level, --role and --race name. Each is unset if its option was not given.
LevelPlanId levelFrom(const Pack& pack, const Options& options);
HeroId roleFrom(const Pack& pack, const Options& options);
RaceId raceFrom(const Pack& pack, const Options& options);

std::unique_ptr<Output> outputFor(const Options& options);

} // namespace yendor::cli
