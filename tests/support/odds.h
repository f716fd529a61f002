#pragma once

#include <cmath>

namespace yendor::test {

/// How far an observed share may be from the true one: four standard errors. A right rule passes all but one
/// time in 16,000, and a share of 0 or 1 must be exact.
inline double toleranceFor(double share, int trials) {
    return 4 * std::sqrt(share * (1 - share) / trials);
}

inline bool agrees(int successes, int trials, double share) {
    return std::abs(static_cast<double>(successes) / trials - share) <= toleranceFor(share, trials);
}

} // namespace yendor::test
