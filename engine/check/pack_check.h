#pragma once

#include "engine/content/schema.h"

/// What is wrong with a pack, each with its place.
namespace yendor {

/// An error blocks play; a warning does not.
enum class Severity : std::uint8_t { Warning, Error };
template <>
inline constexpr auto words<Severity> =
    std::to_array<Word<Severity>>({{Severity::Warning, "warning"}, {Severity::Error, "error"}});

struct Problem {
    Severity severity = Severity::Error;
    TableId table = TableId::About;
    int row = 0; ///< Its id; 0 for a single table, or the table as a whole.
    std::string column;
    std::string text;
    bool ofGroup = false;         ///< It concerns several rows alike, of which `row` is only the first.
    std::optional<Point> at = {}; ///< The cell of a drawn level that it concerns.

    Place place() const { return {table, row, column, at}; }
    bool operator==(const Problem&) const = default;
};

/// Every problem of a pack, errors first.
std::vector<Problem> checkPack(const Pack& pack);
inline bool hasErrors(const std::vector<Problem>& problems) {
    return std::ranges::count(problems, Severity::Error, &Problem::severity) > 0;
}

/// "monsters, troll, attacks: ...", on one line and safe to print.
std::string toText(const Pack& pack, const Problem& problem);

} // namespace yendor
