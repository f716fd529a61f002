#pragma once

#include "engine/content/schema.h"

#include <functional>

namespace yendor {

/// What is typed in a filter box: words that a row must hold somewhere, and comparisons such as `level > 5`,
/// `depths = 7`, `class = potion` or `attacks: drain`. A row must meet them all. Quotes keep words together.
class RowFilter {
public:
    RowFilter() = default;
    /// Throws Error, saying what is wrong with the text.
    RowFilter(const Pack& pack, const TableSchema& table, std::string_view text);

    bool hasWords() const { return !words_.empty(); }
    /// `text` is in lower case.
    bool wordsAreIn(std::string_view text) const;
    bool comparisonsHold(const Pack& pack, std::size_t row) const;

private:
    std::vector<std::string> words_;
    std::vector<std::function<bool(const Pack&, std::size_t)>> comparisons_;
};

} // namespace yendor
