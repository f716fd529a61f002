#include "engine/formats/row_matcher.h"

#include "engine/formats/spreadsheet.h"

namespace yendor {
namespace {

std::string keyOf(std::string_view name, std::string_view itemClass = {}) {
    return lowered(withPlainMarks(itemClass.empty() ? std::string(name) : fmt::format("{}/{}", itemClass, name)));
}

} // namespace

RowMatcher::RowMatcher(const Pack& pack, const TableSchema& table)
    : pack_(pack), table_(table), claimed_(table.size(pack)) {
    for (std::size_t row = claimed_.size(); row-- > 0;) {
        rowsByName_[keyOf(table.nameAt(pack, row))].push_back(row);
        if (table.id() == TableId::Items)
            rowsByName_[keyOf(table.fullNameAt(pack, row))].push_back(row);
    }
}

std::optional<std::size_t> RowMatcher::claimId(int id) {
    const std::optional<std::size_t> row = table_.rowWithId(pack_, id);
    if (row)
        claimed_[*row] = true;
    return row;
}

std::optional<std::size_t> RowMatcher::claimName(std::string_view name, std::string_view itemClass) {
    const auto found = rowsByName_.find(keyOf(name, itemClass));
    if (found == rowsByName_.end())
        return std::nullopt;
    std::vector<std::size_t>& rows = found->second;
    while (!rows.empty() && claimed_[rows.back()])
        rows.pop_back();
    if (rows.empty())
        return std::nullopt;
    claimed_[rows.back()] = true;
    return rows.back();
}

bool RowMatcher::knows(std::string_view name, std::string_view itemClass) const {
    return rowsByName_.contains(keyOf(name, itemClass));
}

std::vector<int> RowMatcher::unclaimedIds() const {
    std::vector<int> ids;
    for (std::size_t row = 0; row < claimed_.size(); ++row) {
        if (!claimed_[row])
            ids.push_back(table_.idAt(pack_, row));
    }
    return ids;
}

} // namespace yendor
