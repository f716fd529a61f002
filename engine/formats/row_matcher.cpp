#include "engine/formats/row_matcher.h"

#include "engine/formats/loose/spreadsheet.h"

namespace yendor {
namespace {

std::string rowKey(std::string_view name, std::string_view itemClass = {}) {
    name = withoutPadding(name);
    std::string key = lowered(
        withPlainMarks(itemClass.empty() ? std::string(name) : fmt::format("{}/{}", itemClass, name)));
    const auto repeats = std::ranges::unique(key, [](char a, char b) { return a == ' ' && b == ' '; });
    key.erase(repeats.begin(), repeats.end());
    return key;
}

} // namespace

RowMatcher::RowMatcher(const Pack& pack, const TableSchema& table)
    : pack_(pack), table_(table), claimed_(table.size(pack)) {
    const bool ofItems = table.id() == TableId::Items;
    for (std::size_t row = claimed_.size(); ofItems && row-- > 0;) {
        const ItemKind& kind = pack.items.row(row);
        const std::string& itemClass = pack.classes[kind.itemClass].name;
        const std::string inFull = fmt::format("{} of {}", itemClass, kind.name);
        rowsByName_[rowKey(inFull)].push_back(row);
        rowsByName_[rowKey(inFull, itemClass)].push_back(row);
    }
    for (std::size_t row = claimed_.size(); row-- > 0;) {
        const std::string key = rowKey(table.nameAt(pack, row));
        std::vector<std::size_t>& rows = rowsByName_[key];
        if (ofItems && !rows.empty() &&
            pack.items.row(rows.back()).itemClass != pack.items.row(row).itemClass)
            sharedNames_.insert(key);
        rows.push_back(row);
        if (ofItems)
            rowsByName_[rowKey(table.fullNameAt(pack, row))].push_back(row);
    }
}

std::optional<std::size_t> RowMatcher::claimId(int id) {
    const std::optional<std::size_t> row = table_.rowWithId(pack_, id);
    if (row)
        claimed_[*row] = true;
    return row;
}

std::optional<std::size_t> RowMatcher::claimName(std::string_view name, std::string_view itemClass) {
    const auto found = rowsByName_.find(rowKey(name, itemClass));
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
    return rowsByName_.contains(rowKey(name, itemClass));
}

bool RowMatcher::spansClasses(std::string_view name) const {
    return sharedNames_.contains(rowKey(name));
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
