#include "engine/maps/level_text.h"

#include "engine/maps/level_builder.h"
#include "engine/maps/map_reading.h"

namespace yendor {
namespace {

constexpr std::string_view headingOpens = "=== ";
constexpr std::string_view headingCloses = " ===";
constexpr char32_t anyMonster = U'0'; ///< The editor's own mark may be a terrain's symbol.

/// A thing with a blank glyph is left out, or it would read back as rock.
Symbols shownOf(const Pack& pack, const LevelPlan& level) {
    Symbols shown = symbolsOf(pack, level);
    for (const Layer layer : {Layer::Trap, Layer::Item, Layer::Monster}) {
        for (const Placement& thing : level.things) {
            if (thing.layer() == layer && shown.contains(thing.at) && glyphInText(pack, thing) != U' ')
                shown[thing.at] = glyphInText(pack, thing);
        }
    }
    if (level.start && shown.contains(*level.start))
        shown[*level.start] = heroOf(pack, level).glyph;
    return shown;
}

bool readsBackBare(const Pack& pack, const std::string& text, const Symbols& shown) {
    if (detectMapFormat(text) != MapFormat::Text)
        return false;
    try {
        const MapFile file = readMaps({text, {}}, MapFormat::Text);
        Omissions omissions;
        return shownOf(pack, newLevel(pack, file.maps.front(), readingsOf(pack, file, {}), omissions)) ==
               shown;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

std::string levelsText(const Pack& pack, std::span<const LevelPlanId> levels) {
    std::string text;
    for (const LevelPlanId id : levels) {
        const Symbols shown = shownOf(pack, pack.levels[id]);
        std::string rows = mapText(shown) + '\n';
        if (levels.size() == 1 && readsBackBare(pack, rows, shown))
            return rows;
        appendListed(
            text,
            fmt::format("{}{}{}\n{}", headingOpens, printable(pack.levels[id].name), headingCloses, rows),
            "\n");
    }
    return text;
}

std::optional<std::string_view> levelNamedBy(std::string_view line) {
    line = trimmed(line);
    const std::size_t marks = headingOpens.size() + headingCloses.size();
    if (line.size() <= marks || !line.starts_with(headingOpens) || !line.ends_with(headingCloses))
        return std::nullopt;
    return line.substr(headingOpens.size(), line.size() - marks);
}

char32_t glyphInText(const Pack& pack, const Placement& thing) {
    return thing.random == Chosen::Monster ? anyMonster : figureOf(pack, thing).glyph;
}

void keepWhatTextHides(const Pack& pack, const LevelPlan& before, LevelPlan& after) {
    if (const Point size = sizeOf(before); size.x > longestMapSide || size.y > longestMapSide)
        return;
    const Symbols shownBefore = shownOf(pack, before);
    const Symbols shownAfter = shownOf(pack, after);
    const auto isUnchanged = [&](Point at) {
        return shownBefore.contains(at) && shownAfter.contains(at) && shownBefore[at] == shownAfter[at];
    };
    const Symbols symbolsBefore = symbolsOf(pack, before);
    const TerrainKey key(pack);
    Symbols symbols = symbolsOf(pack, after);
    symbols.bounds().forEach([&](Point at) {
        if (isUnchanged(at) && key[symbolsBefore[at]] != nullptr)
            symbols[at] = symbolsBefore[at];
    });
    after.map = symbols == symbolsBefore ? before.map : mapText(symbols);

    std::vector<Placement> things;
    std::ranges::copy_if(before.things, std::back_inserter(things),
                         [&](const auto& each) { return isUnchanged(each.at); });
    std::ranges::copy_if(after.things, std::back_inserter(things),
                         [&](const auto& each) { return !isUnchanged(each.at); });
    after.things = std::move(things);
    if (!before.dark.empty()) {
        after.dark = before.dark;
        std::erase_if(after.dark, [&](Point at) { return !symbols.contains(at); });
    }
}

} // namespace yendor
