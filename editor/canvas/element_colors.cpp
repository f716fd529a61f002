#include "editor/canvas/element_colors.h"

#include "engine/base/text.h"

namespace yendor {
namespace {

struct Hue {
    Color color;
    std::string_view names;
};

constexpr auto hues = std::to_array<Hue>({
    {{0xFF8A3C}, "fire flame heat lava rocket"},
    {{0x9FDCFF}, "cold frost ice air wind"},
    {{0xFFF07A}, "lightning shock light sunlight holiness"},
    {{0xA5E057}, "acid poison gas corrosion disease"},
    {{0xC9A2FF}, "force magic sleep charm fear paralysis"},
    {{0x5FA3F5}, "water"},
    {{0xC9A878}, "earth stone erosion"},
    {{0x9AA3B2}, "death shadow draining negation"},
});

} // namespace

void colorByElement(Spectacle& spectacle, const Pack& pack) {
    if (!spectacle.element)
        return;
    const std::string_view name = pack.elements[spectacle.element].name;
    for (const Hue& hue : hues) {
        if (std::ranges::count(split(hue.names, ' '), name) > 0)
            spectacle.color = hue.color;
    }
}

} // namespace yendor
