#include "engine/content/level_map.h"

namespace yendor {
namespace {

constexpr Color unsettled{0x8F98A8};

/// A random item has its class's glyph, so its colour must tell it from a chosen one.
Figure faded(const ItemClass& itemClass, std::string name) {
    constexpr std::uint32_t evenChannels = 0xFEFEFE;
    return {itemClass.glyph,
            {((itemClass.color.rgb & evenChannels) + (unsettled.rgb & evenChannels)) / 2},
            std::move(name)};
}

Figure randomFigure(const Pack& pack, const Placement& thing) {
    switch (thing.random) {
    case Chosen::Monster: return {U'&', unsettled, "random monster"};
    case Chosen::Trap: return {U'^', unsettled, "random trap"};
    case Chosen::Gold: return faded(pack.classOf(pack.rules.goldItem), "random gold");
    case Chosen::Item:
    case Chosen::Nothing: break;
    }
    if (!thing.ofClass)
        return {U'¤', unsettled, "random item"};
    return faded(pack.classes[thing.ofClass], "random " + pack.classes[thing.ofClass].name);
}

Point sizeOfText(std::string_view text) {
    Point size;
    for (std::size_t start = 0; start <= text.size(); ++size.y) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        size.x = std::max(size.x, static_cast<int>(characterCount(text.substr(start, end - start))));
        start = end + 1;
    }
    return size;
}

void requireWithinLimit(Point size) {
    if (size.x > longestMapSide || size.y > longestMapSide)
        fail("the map is beyond the limit of {} x {}", longestMapSide, longestMapSide);
}

} // namespace

Point sizeOf(const LevelPlan& plan) {
    return sizeOfText(plan.map);
}

void vetMap(std::string_view text) {
    requireWithinLimit(sizeOfText(replaced(text, "\r\n", "\n")));
}

Symbols symbolsOf(const Pack& pack, const LevelPlan& plan) {
    const Point size = sizeOf(plan);
    requireWithinLimit(size);
    Symbols symbols(size.x, size.y, pack.terrain[pack.rules.rockTerrain].symbol);
    int y = 0;
    for (const std::string_view row : split(plan.map, '\n')) {
        if (!row.empty())
            std::ranges::copy(fromUtf8(row), &symbols[{0, y}]);
        ++y;
    }
    return symbols;
}

std::string mapText(const Symbols& symbols) {
    const auto width = static_cast<std::size_t>(symbols.width());
    std::string text;
    for (int y = 0; y < symbols.height() && width > 0; ++y)
        text += (y > 0 ? "\n" : "") + toUtf8(std::u32string_view(&symbols[{0, y}], width));
    return text;
}

void followSymbols(const Pack& before, Pack& after) {
    if (before.terrain == after.terrain)
        return;
    const auto isAlone = [](const Pack& pack, const Terrain& terrain) {
        return std::ranges::count(pack.terrain, terrain.symbol, &Terrain::symbol) == 1;
    };
    std::unordered_map<char32_t, char32_t> changes;
    for (const Terrain& now : after.terrain) {
        const Terrain& was = before.terrain[now.id];
        // A symbol that two terrains share would mix them up on the map, for good.
        if (was.id && was.symbol != now.symbol && isAlone(before, was) && isAlone(after, now))
            changes[was.symbol] = now.symbol;
    }
    for (const LevelPlan& level : before.levels) {
        if (changes.empty() || !after.levels.contains(level.id) || after.levels[level.id].map != level.map)
            continue;
        std::u32string map = fromUtf8(level.map);
        for (char32_t& symbol : map) {
            if (const auto change = changes.find(symbol); change != changes.end())
                symbol = change->second;
        }
        after.levels.edit(level.id).map = toUtf8(map);
    }
}

TerrainKey::TerrainKey(const Pack& pack) {
    for (const Terrain& terrain : pack.terrain) {
        const Terrain*& entry =
            terrain.symbol < plain_.size() ? plain_[terrain.symbol] : others_[terrain.symbol];
        if (entry == nullptr)
            entry = &terrain;
    }
}

Figure figureOf(const Pack& pack, const Placement& thing) {
    if (thing.random != Chosen::Nothing)
        return randomFigure(pack, thing);
    const auto figure = [](const auto& row) { return Figure{row.glyph, row.color, row.name}; };
    if (thing.monster)
        return figure(pack.monsters[thing.monster]);
    if (thing.trap)
        return figure(pack.traps[thing.trap]);
    if (thing.item.anyOf)
        return faded(pack.classes[thing.item.anyOf], "random " + pack.classes[thing.item.anyOf].name);
    const ItemClass& itemClass = pack.classOf(thing.item.kind);
    return {itemClass.glyph, itemClass.color, pack.items[thing.item.kind].name};
}

const Hero& heroOf(const Pack& pack, const LevelPlan& plan) {
    return pack.heroes.contains(plan.hero) || pack.heroes.empty() ? pack.heroes[plan.hero]
                                                                  : pack.heroes.row(0);
}

const Stretch* stretchAt(const Pack& pack, int depth) {
    const auto found =
        std::ranges::find_if(pack.plan, [depth](const Stretch& each) { return each.depths.contains(depth); });
    return found != pack.plan.end() ? &*found : nullptr;
}

} // namespace yendor
