#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace yendor {

/// The positions of a table's rows by name, in any letter case.
class NameIndex {
public:
    void add(std::string_view name, std::size_t row);

    /// In the order in which they were added.
    std::vector<std::size_t> rowsNamed(std::string_view name) const;
    /// Whether some name goes on from this one with more words.
    bool hasLongerThan(std::string_view name) const;
    /// In bytes.
    std::size_t longestName() const { return longestName_; }

private:
    std::multimap<std::string, std::size_t> rows_;
    std::size_t longestName_ = 0;
};

} // namespace yendor
