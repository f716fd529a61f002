#pragma once

#include "engine/content/schema.h"

namespace yendor {

/// A cell as one number: dice by their mean, attacks by their mean damage, depths by the first. Nothing for
/// what has no size, such as a name.
std::optional<double> magnitudeOf(const Pack& pack, const CellAt& cell);

/// What a row is sorted by. Rows with a number come first, then those with a text, then blanks.
struct SortKey {
    std::optional<double> number;
    std::string text = {};
};
SortKey sortKeyOf(const Pack& pack, const CellAt& cell);

/// The positions of these keys, in order. Equal keys keep theirs, and blanks come last either way.
std::vector<std::size_t> sortedOrder(const std::vector<SortKey>& keys, bool descending);

} // namespace yendor
