#include "engine/content/effects.h"

namespace yendor {

std::string damageText(const Powers& attacks) {
    std::string text;
    for (const Power& attack : attacks) {
        for (int i = 0; attack.delivery == Delivery::Blow && i < attack.times; ++i)
            appendListed(text, toText(attack.damage), "/");
    }
    return text;
}

} // namespace yendor
