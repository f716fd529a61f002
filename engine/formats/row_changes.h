#pragma once

#include "engine/content/diff.h"

/// The summary of what an import or an edit does.
namespace yendor {

/// How many rows a list of differences touches. Each line of `rules` or `about` counts as a row.
struct RowChanges {
    std::int64_t added = 0;
    std::int64_t changed = 0;
    std::int64_t removed = 0;
};

RowChanges rowChangesIn(std::span<const Difference> differences);

/// "2 rows added, 1 changed, 3 removed."; empty if there are none.
std::string toText(const RowChanges& rows);

} // namespace yendor
