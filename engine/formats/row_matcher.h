#pragma once

#include "engine/content/schema.h"

#include <unordered_map>
#include <unordered_set>

/// Finds the row of a table that each row of a source is for.
namespace yendor {

/// Pairs a source's rows with a table's, each at most once and in constant time. Claim all ids first.
class RowMatcher {
public:
    RowMatcher(const Pack& pack, const TableSchema& table);

    /// These give the row's position.
    std::optional<std::size_t> claimId(int id);
    /// The first free row of that name, in any letter case. An item's class may be empty, and its name
    /// may be written as `potion of healing`.
    std::optional<std::size_t> claimName(std::string_view name, std::string_view itemClass);

    /// Whether any row, free or not, has that name.
    bool knows(std::string_view name, std::string_view itemClass) const;
    /// Whether items of more than one class have that name.
    bool spansClasses(std::string_view name) const;
    /// The ids of the rows that nothing has claimed.
    std::vector<int> unclaimedIds() const;

private:
    const Pack& pack_;
    const TableSchema& table_;
    std::vector<bool> claimed_;
    std::unordered_set<std::string> sharedNames_;                          ///< Those that span classes.
    std::unordered_map<std::string, std::vector<std::size_t>> rowsByName_; ///< Last first.
};

} // namespace yendor
