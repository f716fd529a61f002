#include "editor/charts/plot.h"

#include <algorithm>
#include <cmath>

namespace yendor {

QString percentText(double share) {
    const double percent = 100 * share;
    if (share <= 0 || share >= 1 || (percent >= 1 && percent <= 99))
        return QString::number(std::lround(percent)) + '%';
    if (percent < 0.05 || percent >= 99.95)
        return percent < 1 ? "<0.1%" : ">99.9%";
    return QString::number(percent, 'f', 1) + '%';
}

QString wholePercentText(double share) {
    return percentText(share > 0 && share < 1 ? std::clamp(share, 0.01, 0.99) : share);
}

} // namespace yendor
