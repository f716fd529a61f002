#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <vector>

namespace yendor::test {

inline double percentile(std::vector<double> samples, int percent) {
    std::ranges::sort(samples);
    return samples.at((samples.size() - 1) * static_cast<std::size_t>(percent) / 100);
}

inline double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

} // namespace yendor::test
