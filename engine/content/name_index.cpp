#include "engine/content/name_index.h"

#include "engine/base/text.h"

namespace yendor {

void NameIndex::add(std::string_view name, std::size_t row) {
    rows_.emplace(lowered(name), row);
    longestName_ = std::max(longestName_, name.size());
}

std::vector<std::size_t> NameIndex::rowsNamed(std::string_view name) const {
    std::vector<std::size_t> rows;
    for (auto [each, end] = rows_.equal_range(lowered(name)); each != end; ++each)
        rows.push_back(each->second);
    return rows;
}

bool NameIndex::hasLongerThan(std::string_view name) const {
    const std::string opening = lowered(name) + ' ';
    const auto next = rows_.lower_bound(opening);
    return next != rows_.end() && next->first.starts_with(opening);
}

} // namespace yendor
