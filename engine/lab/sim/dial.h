#pragma once

#include "engine/content/schema.h"

namespace yendor::sim {

/// One of the numbers in a cell's text, such as a monster's level or the sides of its bite's dice.
struct Dial {
    Place place;
    std::string before; ///< The text on each side of it.
    std::string after;
    int value = 0;

    /// Whether the cell holds nothing else.
    bool alone() const { return before.empty() && after.empty(); }
    bool operator==(const Dial&) const = default;
};

/// In the order of the row's columns.
std::vector<Dial> dialsOf(const Pack& pack, const TableSchema& table, std::size_t row);

/// "Level", or "Attacks: claw 1d[8] x2".
std::string titleOf(const Dial& dial);

/// A copy of a pack with one number changed. Throws Error, as a sentence, if the cell cannot hold it.
Pack turned(const Pack& pack, const Dial& dial, int value);

} // namespace yendor::sim
