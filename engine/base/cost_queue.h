#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace yendor {

/// The places that a cheapest-first search has still to visit, where a step costs a small whole number. It
/// keeps a list for each cost, round and round, so nothing is ever sorted, and places that cost the same come
/// in the order in which they were added.
template <typename Place>
class CostQueue {
public:
    /// A step costs from 1 to this.
    static constexpr int dearestStep = 63;

    /// Calls `visit(Place, int cost)` for `start` and then for each place that is added, cheapest first,
    /// until that gives false.
    template <typename Visit>
    void search(Place start, const Visit& visit) {
        for (std::vector<Place>& due : lists_)
            due.clear();
        waiting_ = 0;
        add(start, 0);
        for (int cost = 0; waiting_ > 0; ++cost) {
            std::vector<Place>& due = listOf(cost);
            for (const Place place : due) {
                if (!visit(place, cost))
                    return;
            }
            waiting_ -= due.size();
            due.clear();
        }
    }

    /// During a visit: a place that is one step on, with the whole cost of getting there.
    void add(Place place, int cost) {
        listOf(cost).push_back(place);
        ++waiting_;
    }

private:
    std::vector<Place>& listOf(int cost) { return lists_[static_cast<std::size_t>(cost) % lists_.size()]; }

    std::array<std::vector<Place>, dearestStep + 1> lists_;
    std::size_t waiting_ = 0;
};

} // namespace yendor
