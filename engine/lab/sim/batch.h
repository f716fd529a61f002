#pragma once

#include "engine/base/parallel.h"
#include "engine/lab/sim/game_runner.h"

namespace yendor::sim {

inline constexpr unsigned mostJobs = 1024;

/// From one seed to another, both included.
struct Seeds {
    std::uint64_t first = 0;
    std::uint64_t last = std::numeric_limits<std::uint64_t>::max();

    bool operator==(const Seeds&) const = default;
};

/// Each of some packs, played on each of some seeds.
struct Batch {
    std::vector<std::shared_ptr<const Pack>> packs; ///< At least one, and none with errors.
    Seeds seeds;
    unsigned jobs = 0;                            ///< 0 for a thread on every core.
    std::filesystem::path saves = {};             ///< With one pack: a folder in which to keep every game.
    std::function<bool(std::uint64_t)> skip = {}; ///< Whether a seed has been played already.
};

/// Gets the games of one seed, one for each pack.
using ResultTaker = std::function<void(std::span<const GameResult>)>;

std::filesystem::path saveOfSeed(const std::filesystem::path& folder, std::uint64_t seed);

/// Hands over results in order of seed, so nothing that is made of them depends on the number of jobs. `take`
/// and `skip` are called on the caller's thread. Only a few results wait at a time, however many there are.
/// Returns false if it was stopped. Throws Error if a save cannot be written.
bool playBatch(const Batch& batch, const ResultTaker& take, const std::stop_token& stop = {});

} // namespace yendor::sim
