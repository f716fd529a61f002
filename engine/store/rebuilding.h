#pragma once

#include "engine/store/remains.h"

/// The second half of recovery: making a save of what is sound in the remains of another.
namespace yendor {

using PacksByNumber = std::map<std::int64_t, std::shared_ptr<const Pack>>;

/// A save made of all that digests vouch for in the remains of another.
struct Rebuilt {
    std::string image;
    int firstTurn = 0;
    bool startLost = false;
    int lastTurn = 0;
    std::int64_t lastCommand = 0; ///< As the damaged save numbered it.
    Digest digest = 0;
    std::int64_t replayed = 0; ///< How many commands it holds.
    /// The turns on either side of each stretch of history that it lacks.
    std::vector<std::pair<int, int>> holes;
    bool borrowed = false; ///< It needed the stand-in.
};

/// `standIn`, which may be null, serves wherever a pack is missing. Nothing if no state is sound, or if the
/// replay does not prove a stand-in that was needed.
std::optional<Rebuilt> rebuild(const Remains& remains, const std::string& id, const PacksByNumber& packs,
                               const std::shared_ptr<const Pack>& standIn);

} // namespace yendor
