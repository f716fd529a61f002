#pragma once

#include "engine/content/schema.h"

/// How two packs differ, row by row and cell by cell.
namespace yendor {

enum class DifferenceKind : std::uint8_t { Added, Removed, Changed };
template <>
inline constexpr auto words<DifferenceKind> =
    std::to_array<Word<DifferenceKind>>({{DifferenceKind::Added, "added"},
                                         {DifferenceKind::Removed, "removed"},
                                         {DifferenceKind::Changed, "changed"}});

/// A row that only one pack has, or one cell that differs.
struct Difference {
    DifferenceKind change = DifferenceKind::Changed;
    Place place;      ///< In the second pack, or in the first for a row that was removed.
    std::string name; ///< The row's, likewise.
    std::string before = {};
    std::string after = {};

    bool operator==(const Difference&) const = default;
};

/// For each row of a table in the second pack, by position, its row in the first.
using Pairing = std::vector<std::optional<std::size_t>>;
Pairing pairRows(const Pack& before, const Pack& after, const TableSchema& table);

/// What turns one pack into another. Rows pair by id and name, then by name, then by id, so a
/// renamed row is one changed cell. The rows' order and the packs' own ids are not compared.
std::vector<Difference> diffPacks(const Pack& before, const Pack& after);

} // namespace yendor
