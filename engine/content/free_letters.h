#pragma once

#include "engine/content/pack.h"

#include <bitset>

namespace yendor {

/// The letters, and then the digits, that nothing in a pack is drawn with.
inline std::u32string freeLetters(const Pack& pack) {
    std::bitset<128> taken;
    const auto strikeOut = [&](const auto& rows) {
        for (const auto& row : rows) {
            if (row.glyph < taken.size())
                taken.set(row.glyph);
        }
    };
    strikeOut(pack.monsters);
    strikeOut(pack.classes);
    strikeOut(pack.terrain);
    std::u32string letters = U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789";
    std::erase_if(letters, [&](char32_t letter) { return taken.test(letter); });
    return letters;
}

} // namespace yendor
