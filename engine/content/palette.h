#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace yendor {

struct NamedColor {
    std::string_view name;
    std::uint32_t rgb;
};

/// The colours that a cell can give by name.
inline constexpr auto palette = std::to_array<NamedColor>({
    {"white", 0xDFE3EA},
    {"grey", 0x9AA3B2},
    {"slate", 0x66708A},
    {"red", 0xEF6A5F},
    {"orange", 0xF29E4C},
    {"yellow", 0xF2D45C},
    {"lime", 0xB8DE6F},
    {"green", 0x7BC87F},
    {"teal", 0x4FC7B8},
    {"cyan", 0x7FD8F0},
    {"blue", 0x6FA8F5},
    {"purple", 0xB88CF0},
    {"pink", 0xF08CC0},
    {"brown", 0xC08F5E},
    {"tan", 0xDCC9A0},
});

} // namespace yendor
