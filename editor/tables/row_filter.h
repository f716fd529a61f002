#pragma once

#include "engine/content/schema.h"

#include <functional>

namespace yendor {

/// What is typed in a filter box: words that a row must hold somewhere, and comparisons such as `level > 5`,
/// `depths = 7`, `class = potion` or `attacks: drain`. A row must meet them all. Quotes keep words together.
class RowFilter {
public:
    using Test = std::function<bool(const Pack&, std::size_t row, std::string_view text)>;

    RowFilter() = default;
    /// Throws Error, saying what is wrong with the text.
    RowFilter(const Pack& pack, const TableSchema& table, std::string_view text);

    bool empty() const { return words_.empty() && comparisons_.empty(); }
    /// `text` is in lower case.
    bool wordsAreIn(std::string_view text) const;
    /// `text` is the row's, from RowTexts.
    bool comparisonsHold(const Pack& pack, std::size_t row, std::string_view text) const;

private:
    std::vector<std::string> words_;
    std::vector<Test> comparisons_;
};

} // namespace yendor
