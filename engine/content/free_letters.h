#pragma once

#include "engine/content/pack.h"

namespace yendor {

/// The letters, and then the digits, that nothing in a pack is drawn with.
inline std::u32string freeLetters(const Pack& pack) {
    std::u32string letters = U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789";
    const auto strikeOut = [&](const auto& rows) {
        for (const auto& row : rows)
            std::erase(letters, row.glyph);
    };
    strikeOut(pack.monsters);
    strikeOut(pack.classes);
    strikeOut(pack.terrain);
    return letters;
}

} // namespace yendor
