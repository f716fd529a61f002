#include "engine/content/name_index.h"

#include "engine/base/text.h"

namespace yendor {

void NameIndex::add(std::string_view name, std::size_t row) {
    rows_.emplace(lowered(name), row);
    lengths_.insert(name.size());
}

bool NameIndex::has(std::string_view name) const {
    return rows_.contains(lowered(name));
}

std::vector<std::size_t> NameIndex::rowsNamed(std::string_view name) const {
    std::vector<std::size_t> rows;
    if (!lengths_.contains(name.size()))
        return rows;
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
