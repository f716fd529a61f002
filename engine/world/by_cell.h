#pragma once

#include "engine/base/grid.h"

/// Finding what a list has in each of many cells.
namespace yendor {

/// Searches a list of things for one cell after another. That would take the square of a long list's length,
/// so once the searches have cost as much as an index of the map would, it makes one.
/// Meanwhile the list may grow at its end, but nothing in it may move.
template <typename Thing>
class ByCell {
public:
    /// `map` starts at 0,0. Ask only about its cells.
    ByCell(const std::vector<Thing>& things, Rect map) : things_(&things), map_(map) {}

    /// The first thing in a cell that passes `test(const Thing&)`; null if none does.
    template <typename Test>
    const Thing* find(Point cell, const Test& test) {
        const std::vector<Thing>& things = *things_;
        if (searched_ < static_cast<std::size_t>(map_.width()) * static_cast<std::size_t>(map_.height())) {
            searched_ += things.size();
            for (const Thing& thing : things) {
                if (thing.at == cell && test(thing))
                    return &thing;
            }
            return nullptr;
        }
        catchUp();
        for (Link link = chains_.at(cell).first; link != 0; link = next_[link - 1]) {
            if (test(things[link - 1]))
                return &things[link - 1];
        }
        return nullptr;
    }
    const Thing* find(Point cell) {
        return find(cell, [](const Thing&) { return true; });
    }

private:
    /// One more than a thing's index; 0 for none.
    using Link = std::uint32_t;
    struct Chain {
        Link first = 0;
        Link last = 0;
    };

    void catchUp() {
        if (chains_.width() == 0)
            chains_ = Grid<Chain>(map_.width(), map_.height());
        while (next_.size() < things_->size()) {
            const Point cell = (*things_)[next_.size()].at;
            next_.push_back(0);
            if (!chains_.contains(cell))
                continue;
            Chain& chain = chains_[cell];
            const auto link = static_cast<Link>(next_.size());
            (chain.last != 0 ? next_[chain.last - 1] : chain.first) = link;
            chain.last = link;
        }
    }

    const std::vector<Thing>* things_;
    Rect map_;
    std::size_t searched_ = 0;
    Grid<Chain> chains_;
    std::vector<Link> next_; ///< For each thing, the next in its cell.
};

} // namespace yendor
