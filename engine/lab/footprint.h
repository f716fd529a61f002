#pragma once

#include "engine/content/cell_value.h"
#include "engine/lab/duel.h"

namespace yendor {

/// The parts of a pack that a duel can depend on, so that its tally outlasts edits to the rest.
class Footprint {
public:
    /// The pack must have no errors.
    Footprint(std::shared_ptr<const Pack> pack, const Duel& duel);

    /// Whether the duel has the same odds in another version of the pack.
    bool holdsIn(const Pack& other) const;

private:
    void include(Reference row);
    void followCells(Reference row);

    std::shared_ptr<const Pack> pack_;
    Contender contender_;
    std::vector<Reference> rows_; ///< The two fighters, and whatever they and the rules lead to.
    bool anyMonster_ = false;     ///< Something summons, or turns into, a kind drawn at random.
};

} // namespace yendor
