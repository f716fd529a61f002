#pragma once

#include "engine/lab/sim/contrast.h"

/// Figures and conclusions as people read them, the same in the window and on the command line.
namespace yendor::sim {

/// "12,500".
std::string grouped(std::int64_t number);
/// "1 game", "1,000 games".
std::string gamesText(std::int64_t games);

/// An estimate to the precision that its interval deserves.
struct Written {
    std::string value;    ///< "12.4%"
    std::string interval; ///< "10.5% to 14.6%"; empty if there were too few games.

    /// "12.4% (10.5% to 14.6%)".
    std::string whole() const { return interval.empty() ? value : value + " (" + interval + ')'; }
};

Written written(const Estimate& estimate, Unit unit);
/// With signs. A difference of shares is in percentage points.
Written writtenDifference(const Estimate& estimate, Unit unit);

struct Conclusion {
    Tilt tilt = Tilt::None;
    std::string headline; ///< One sentence.
    std::string detail;   ///< A few more.
};

Conclusion conclusionOf(const Tally& tally);
/// `changes` are the contrast's.
Conclusion conclusionOf(const Contrast& contrast, std::span<const FigureChange> changes);
/// Empty unless some games could not go on.
std::string faultsOf(const Tally& tally);

} // namespace yendor::sim
