#include "engine/play/combat/hoards.h"

#include "engine/play/items/belongings.h"

namespace yendor {
namespace {

constexpr int hoardRadius = 2;
/// What it has picked up was the level's, and is not lost for want of room so easily.
constexpr int lootRadius = 8;
constexpr int mostDrops = 100;

/// One of the bare cells in view of a place, as near as there is one from `hoardRadius` out.
std::optional<Point> dropSpot(Scene& scene, Point centre, int farthest) {
    std::vector<Point> cells;
    for (int radius = hoardRadius; radius <= farthest && cells.empty(); ++radius) {
        Rect::around(centre, radius).forEach([&](Point cell) {
            if (cell != scene.hero.at && isBare(scene.pack, scene.level(), cell) &&
                (radius > hoardRadius || lineIsClear(scene.pack, scene.map(), centre, cell)))
                cells.push_back(cell);
        });
    }
    return cells.empty() ? std::nullopt : std::optional(scene.roll.pick(cells, "landing place"));
}

int countDrops(Scene& scene, const Creature& monster, const Monster& kind) {
    std::int64_t count = scene.roll.dice(kind.hoard, "hoard");
    forEachTrait(scene.pack, monster, [&](const Trait& trait, const Item*) {
        if (trait.word == TraitWord::Drops)
            count += scene.roll.rate(trait.amount, "drop");
    });
    return std::min(capped(count), mostDrops);
}

} // namespace

void spillHoard(Scene& scene, Creature& monster, const Monster& kind) {
    for (Item& item :
         monster.has(TraitWord::PicksUp) ? std::exchange(monster.items, {}) : std::vector<Item>()) {
        if (const std::optional<Point> cell = dropSpot(scene, monster.at, lootRadius))
            place(scene, std::move(item), *cell);
    }
    const bool objects = monster.has(TraitWord::CarriesObjects);
    const bool gold = monster.has(TraitWord::CarriesGold);
    for (int left = objects || gold ? countDrops(scene, monster, kind) : 0; left > 0; --left) {
        const std::optional<Point> cell = dropSpot(scene, monster.at, hoardRadius);
        if (!cell)
            return;
        const bool isObject =
            objects && (!gold || scene.roll.chance(scene.rules.objectShare, "object or gold"));
        if (std::optional<Item> drop = isObject
                                           ? scene.spawn.randomItem()
                                           : scene.spawn.gold(scene.spawn.goldAmount(1, scene.level().depth)))
            place(scene, std::move(*drop), *cell);
    }
}

} // namespace yendor
