// Colours for monsters from a file that has none.
#include "engine/content/palette.h"
#include "engine/formats/bestiaries/bestiary_reading.h"

namespace yendor {
namespace {

struct ColorHints {
    std::string_view color;
    std::string_view names;  ///< Words of a name, besides the colour's own.
    std::string_view glyphs; ///< As Moria's family draws its creatures.
};

constexpr auto colorHints = std::to_array<ColorHints>({
    {"white", "ivory pale snow skeleton", "sY"},
    {"grey", "gray silver iron steel stone rock granite", "gGz|<."},
    {"slate", "black ebony dark shadow night nether", "SW"},
    {"red", "crimson scarlet blood bloodshot fire flame hell", "BUV&"},
    {"orange", "copper bronze brass amber rust", "Fcq"},
    {"yellow", "gold golden goldfish sand", "$Py"},
    {"lime", "chartreuse acid", "iJk"},
    {"green", "emerald jade forest moss swamp", "dfoRT"},
    {"teal", "sea river", "Nn~"},
    {"cyan", "clear crystal frost ice winter air cloud", "Eev"},
    {"blue", "azure indigo water lightning storm", "h!"},
    {"purple", "violet grape disenchanter", "DLQ"},
    {"pink", "rose hued chromatic iridescent shimmering flesh", "Iw"},
    {"brown", "umber wooden earth clay mud", "abCjKOrtXZ"},
    {"tan", "mummified", "AHMmp,?"},
});

Color colorNamed(std::string_view name) {
    return {std::ranges::find(palette, name, &NamedColor::name)->rgb};
}

} // namespace

Color colorForMonster(std::string_view name, char32_t glyph) {
    std::string spaced = lowered(name);
    std::ranges::replace_if(spaced, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    for (const std::string_view word : split(spaced, ' ')) {
        for (const ColorHints& hints : colorHints) {
            if (word == hints.color || std::ranges::count(split(hints.names, ' '), word) > 0)
                return colorNamed(hints.color);
        }
    }
    const auto* const bySymbol = std::ranges::find_if(colorHints, [&](const ColorHints& hints) {
        return hints.glyphs.find(toUtf8(glyph)) != std::string_view::npos;
    });
    return bySymbol != colorHints.end() ? colorNamed(bySymbol->color) : Color{};
}

} // namespace yendor
