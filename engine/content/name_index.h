#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace yendor {

/// The positions of a table's rows by name, in any letter case.
class NameIndex {
public:
    void add(std::string_view name, std::size_t row);

    bool has(std::string_view name) const;
    /// In the order in which they were added.
    std::vector<std::size_t> rowsNamed(std::string_view name) const;
    /// Whether some name goes on from this one with more words.
    bool hasLongerThan(std::string_view name) const;
    /// In bytes.
    std::size_t longestName() const { return lengths_.empty() ? 0 : *lengths_.rbegin(); }

private:
    std::multimap<std::string, std::size_t> rows_;
    /// Of the names. A cell is tried word by word for the longest name that it opens with, and this spares
    /// most of the tries.
    std::set<std::size_t> lengths_;
};

} // namespace yendor
