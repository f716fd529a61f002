#pragma once

#include "engine/content/pack.h"

#include <map>

namespace yendor {

/// The dungeon plan as it works out, where lines overlap or leave gaps. Every range here has an end.
class Itinerary {
public:
    explicit Itinerary(const Pack& pack);

    /// The last depth, or the deepest there can be.
    int bottom() const { return bottom_; }
    /// The parts of a range, down to the bottom, whose levels are generated.
    std::vector<Depths> generatedWithin(Depths depths) const;
    /// The first depths of a line that an earlier one decides; empty if there are none.
    Depths overlapOf(StretchId stretch) const;

private:
    int bottom_;
    std::map<int, int> generated_; ///< From each run's last depth to its first.
    std::map<StretchId, Depths> overlaps_;
};

/// "depth 3" or "depths 3 to 5".
std::string depthsPhrase(Depths depths);

} // namespace yendor
