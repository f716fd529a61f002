#pragma once

#include "engine/content/schema.h"

#include <future>

namespace yendor {

/// All that each row of a table says, in lower case, for a filter to search. Writing out a large table takes
/// longer than a key press may, so that starts at once on another thread, and later only edited rows are
/// written again.
class RowTexts {
public:
    RowTexts(std::shared_ptr<const Pack> pack, const TableSchema& table);

    /// By position, for any version of the pack.
    const std::vector<std::string>& of(const std::shared_ptr<const Pack>& pack);

private:
    const TableSchema* table_;
    std::shared_ptr<const Pack> pack_;
    std::future<std::vector<std::string>> first_;
    std::vector<std::string> texts_;
};

/// One cell of such a text, by its column's position. A flag's is empty.
std::string_view cellIn(std::string_view rowText, std::size_t column);

} // namespace yendor
