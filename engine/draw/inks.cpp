#include "engine/draw/inks.h"

#include "engine/content/cell_value.h"

namespace yendor {
namespace {

constexpr Color goalColor{0x6CC58A};
constexpr char32_t goalGlyph = U'◆';

template <typename Row>
const Row* rowWithGlyph(const Table<Row>& table, char32_t glyph) {
    const auto found = std::ranges::find(table, glyph, &Row::glyph);
    return found != table.end() ? &*found : nullptr;
}

} // namespace

Figure figureOf(const Pack& pack, const Ink& ink) {
    return std::visit(Overloaded{[&](TerrainId id) {
                                     const Terrain& terrain = pack.terrain[id];
                                     return Figure{terrain.symbol, terrain.color, terrain.name};
                                 },
                                 [&](const Placement& thing) { return figureOf(pack, thing); },
                                 [&](Marker marker) {
                                     const Hero& hero = heroOf(pack, {});
                                     return marker == Marker::Start
                                                ? Figure{hero.glyph, hero.color, "hero's start"}
                                                : Figure{goalGlyph, goalColor, "goal place"};
                                 }},
                      ink);
}

bool isUsable(const Pack& pack, const Ink& ink) {
    const auto exists = [](const auto& table, auto id) { return !id || table.contains(id); };
    return std::visit(
        Overloaded{[&](TerrainId id) { return TerrainKey(pack)[symbolOf(pack, id)] == &pack.terrain[id]; },
                   [&](const Placement& thing) {
                       return exists(pack.monsters, thing.monster) && exists(pack.traps, thing.trap) &&
                              exists(pack.items, thing.item.kind) && exists(pack.classes, thing.ofClass) &&
                              exists(pack.classes, thing.item.anyOf);
                   },
                   [](Marker /*any*/) { return true; }},
        ink);
}

Placement inkOf(const Pack& pack, const ItemKind& kind) {
    // Such a pile cannot be written as dice.
    if (kind.id == pack.rules.goldItem && !pack.rules.goldTimes.empty())
        return {.random = Chosen::Gold};
    const Dice count = kind.id == pack.rules.goldItem ? pack.rules.goldPile : kind.bundle;
    return {.item = {.kind = kind.id, .count = count.lowest() >= 1 ? count : Dice::exactly(1)}};
}

Placement inkOf(const Pack& pack, const ItemClass& itemClass) {
    if (pack.rules.goldItem && pack.items[pack.rules.goldItem].itemClass == itemClass.id)
        return {.random = Chosen::Gold};
    const auto isFound = [&](const ItemKind& kind) {
        return kind.itemClass == itemClass.id && kind.chance > 0;
    };
    const auto first = std::ranges::find(pack.items, itemClass.id, &ItemKind::itemClass);
    if (first != pack.items.end() && std::ranges::count_if(pack.items, isFound) <= (isFound(*first) ? 1 : 0))
        return inkOf(pack, *first);
    return {.random = Chosen::Item, .ofClass = itemClass.id};
}

std::optional<Ink> inkAt(const Pack& pack, const Drawing& drawing, Point cell) {
    if (drawing.start == cell)
        return Marker::Start;
    if (const Placement* const thing = topThingAt(drawing, cell)) {
        Placement ink = *thing;
        ink.at = {};
        return ink;
    }
    if (std::ranges::count(drawing.goals, cell) > 0)
        return Marker::Goal;
    const Terrain* const terrain = TerrainKey(pack)[drawing.symbols.at(cell)];
    return terrain != nullptr ? std::optional<Ink>(terrain->id) : std::nullopt;
}

std::optional<Ink> inkTyped(const Pack& pack, char32_t glyph) {
    const Terrain* const terrain = TerrainKey(pack)[glyph];
    if (terrain != nullptr && terrain->glyph == glyph)
        return terrain->id;
    if (rowWithGlyph(pack.heroes, glyph) != nullptr)
        return Marker::Start;
    if (const Monster* const monster = rowWithGlyph(pack.monsters, glyph))
        return Placement{.monster = monster->id};
    if (const TrapKind* const trap = rowWithGlyph(pack.traps, glyph))
        return Placement{.trap = trap->id};
    if (const ItemClass* const itemClass = rowWithGlyph(pack.classes, glyph))
        return inkOf(pack, *itemClass);
    return terrain != nullptr ? std::optional<Ink>(terrain->id) : std::nullopt;
}

} // namespace yendor
