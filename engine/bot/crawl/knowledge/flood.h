#pragma once

#include "engine/bot/crawl/knowledge/atlas.h"

namespace yendor::bot::crawl {

/// A breadth-first wave over an atlas. It costs only the cells that it reaches.
class Flood {
public:
    static constexpr int far = 1'000'000;

    void reset(const Atlas& atlas) {
        if (steps_.size() != atlas.size()) {
            steps_.assign(atlas.size(), far);
        } else {
            for (const Spot spot : reached_)
                steps_[static_cast<std::size_t>(spot)] = far;
        }
        reached_.clear();
    }

    void seed(Spot spot, int steps = 0) {
        if (this->steps(spot) == far) {
            steps_[static_cast<std::size_t>(spot)] = steps;
            reached_.push_back(spot);
        }
    }

    /// Spreads from the seeds through each cell for which `enters(Spot)` is true, and calls `visit(Spot,
    /// steps)` for each, nearest first, until that gives false.
    template <typename Enters, typename Visit>
    void spread(const Atlas& atlas, const Enters& enters, const Visit& visit) {
        for (std::size_t next = 0; next < reached_.size(); ++next) {
            const Spot here = reached_[next];
            const int distance = steps(here);
            if (!visit(here, distance))
                return;
            atlas.forEachStep(here, [&](Spot beside) {
                if (steps(beside) == far && enters(beside))
                    seed(beside, distance + 1);
            });
        }
    }

    /// The same from one cell, through all that have none of some marks.
    template <typename Visit>
    void run(const Atlas& atlas, Spot from, mark::Set shunned, const Visit& visit) {
        reset(atlas);
        seed(from);
        spread(atlas, [&](Spot spot) { return !atlas.has(spot, shunned); }, visit);
    }

    int steps(Spot spot) const { return steps_[static_cast<std::size_t>(spot)]; }

    /// The neighbour that is one step nearer to a seed, and of those the highest in `merit(Spot)`.
    template <typename Merit>
    Spot stepBack(const Atlas& atlas, Spot from, const Merit& merit) const {
        Spot best = from;
        atlas.forEachStep(from, [&](Spot beside) {
            if (steps(beside) == steps(from) - 1 && (best == from || merit(beside) > merit(best)))
                best = beside;
        });
        return best;
    }

private:
    std::vector<int> steps_;
    std::vector<Spot> reached_;
};

} // namespace yendor::bot::crawl
