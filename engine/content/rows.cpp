#include "engine/content/rows.h"

namespace yendor {

Point sizeOf(const LevelPlan& plan) {
    Point size;
    for (const std::string_view row : split(plan.map, '\n')) {
        size.x = std::max(size.x, static_cast<int>(fromUtf8(row).size()));
        ++size.y;
    }
    return size;
}

std::string damageText(const Powers& attacks) {
    std::string text;
    for (const Power& attack : attacks) {
        for (int i = 0; attack.delivery == Delivery::Blow && i < attack.times; ++i)
            appendListed(text, toText(attack.damage), "/");
    }
    return text;
}

} // namespace yendor
