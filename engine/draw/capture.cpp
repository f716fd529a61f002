#include "engine/draw/capture.h"

#include "engine/check/pack_check.h"
#include "engine/draw/drawing.h"
#include "engine/play/game.h"

namespace yendor {
namespace {

Placement placementOf(const Item& item, Point at) {
    return {.at = at, .item = specOf(item)};
}

} // namespace

ItemSpec specOf(const Item& item) {
    return {.kind = item.kind,
            .count = Dice::exactly(std::min(item.count, largestAddend)),
            .plus = std::clamp(item.plus, -largestPlus, largestPlus),
            .damagePlus = std::clamp(item.damagePlus, -largestPlus, largestPlus),
            .charges = item.charges > 0 ? std::min(item.charges, largestPlus) : -1,
            .cursed = item.cursed,
            .known = item.known,
            .equipped = static_cast<bool>(item.slot)};
}

LevelPlan planOf(const Pack& pack, const Level& level, Point start) {
    const Map& map = *level.map;
    Drawing drawing = blankDrawing(pack, {map.terrain.width(), map.terrain.height()});
    drawing.bounds().forEach([&](Point cell) {
        drawing.symbols[cell] = symbolOf(pack, map.terrain[cell]);
        if (const Region* const room = map.roomAt(cell); room != nullptr && !room->lit)
            drawing.lighting[cell] = Lighting::Dark;
    });
    drawing.start = start;
    for (const Creature& monster : level.monsters) {
        // Nothing can be drawn inside a wall or a shut door.
        if (monster.partOf || !terrainAt(pack, map, monster.at).walkable)
            continue;
        drawing.things.push_back(
            {.at = monster.at, .monster = trueKindOf(monster), .hp = monster.hp, .awake = monster.active});
        for (const Item& item : monster.items)
            drawing.things.push_back(placementOf(item, monster.at));
        if (monster.gold > 0 && pack.rules.goldItem)
            drawing.things.push_back(
                placementOf({.kind = pack.rules.goldItem, .count = monster.gold}, monster.at));
    }
    for (const Item& item : level.items)
        drawing.things.push_back(placementOf(item, item.at));
    for (const Trap& trap : level.traps)
        drawing.things.push_back({.at = trap.at, .trap = trap.kind, .found = trap.found});
    LevelPlan plan{.depth = std::max(level.depth, 1)};
    store(pack, drawing, plan);
    return plan;
}

LevelPlan generatedPlan(const Pack& pack, std::uint64_t seed, int depth) {
    const auto unplanned = std::make_shared<Pack>(pack);
    unplanned->plan = {};
    // A vault that is half drawn is no reason to refuse.
    if (hasErrors(checkPack(*unplanned))) {
        unplanned->levels = {};
        if (const std::vector<Problem> problems = checkPack(*unplanned); hasErrors(problems))
            fail("the pack has an error in {}", toText(pack, problems.front()));
    }
    if (pack.realms.empty())
        unplanned->rules.lastDepth = 0;
    // A pet belongs to the hero, not to the level.
    for (std::size_t row = 0; row < unplanned->heroes.size(); ++row)
        unplanned->heroes.row(row).pet = {};
    const Game game(unplanned, {.seed = seed, .depth = depth});
    return planOf(pack, *game.state().level, game.state().hero.at);
}

} // namespace yendor
