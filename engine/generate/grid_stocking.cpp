// Stocks a grid of rooms.
#include "engine/generate/levels.h"
#include "engine/generate/masonry.h"
#include "engine/generate/special_rooms.h"
#include "engine/generate/spots.h"
#include "engine/generate/stocker.h"
#include "engine/generate/stocking.h"

namespace yendor {
namespace {

class GridStocker : Stocker {
public:
    GridStocker(const Pack& pack, GameState& state, Level& level, Roller roll, std::optional<Point> start)
        : Stocker(pack, state, level, roll, start, isPlundered(pack.rules, state, level.depth)) {}

    Point stock() {
        const std::vector<ItemKindId> essentials = missingItems(pack_, state_, level_);
        stockSpecialRooms(settler_, plundered_);
        addVictoryMonster(
            [&] { return spotInAnyRoom(pack_, map_, roll_, [&](Point cell) { return vacant(cell); }); });
        level_.monsters.reserve(map_.regions.size());
        level_.items.reserve(map_.regions.size());
        for (const Region& room : map_.regions) {
            if (takesThings(room))
                stockRoom(room);
        }
        countLevel();
        if (!plundered_)
            scatterItems(essentials);
        setTraps();
        if (start_)
            return *start_;
        const auto safe = [&](Point cell) { return vacant(cell) && bare(cell); };
        if (const std::optional<Point> start = spotInAnyRoom(pack_, map_, roll_, safe))
            return *start;
        return clearedStairs();
    }

private:
    bool vacant(Point cell) const { return settler_.vacant(cell); }
    bool bare(Point cell) const { return settler_.bare(cell); }

    /// In a room, or in any.
    bool place(std::optional<Item> item, const Region* room) {
        const auto fits = [&](Point cell) { return bare(cell); };
        if (!item)
            return false;
        const std::optional<Point> spot = room != nullptr ? spotIn(pack_, map_, *room, roll_, fits)
                                                          : spotInAnyRoom(pack_, map_, roll_, fits);
        if (spot)
            level_.items.emplace_back(std::move(*item)).at = *spot;
        return spot.has_value();
    }

    Creature* addMonster(const Region& room, int depth) {
        const MonsterId kind = spawn_.randomKind(depth, false);
        const auto spot = spotIn(pack_, map_, room, roll_, [&](Point cell) { return vacant(cell); });
        return spot ? addDrawnMonster(kind, depth, *spot) : nullptr;
    }

    void stockRoom(const Region& room) {
        const bool hasGold = !plundered_ && roll_.chance(rules_.goldChance, "gold") &&
                             place(spawn_.gold(spawn_.goldAmount(1, level_.depth)), &room);
        if (roll_.chance(hasGold ? rules_.guardChance : rules_.monsterChance, "monster"))
            addMonster(room, level_.depth);
    }

    void stockTreasureRoom(const Region& room) {
        const int area = areaOf(room.bounds);
        const int spread = std::min(area - leastTreasure, rules_.treasureSpread);
        const int items = leastTreasure + roll_.below(spread, "treasures");
        for (int i = 0; i < items; ++i)
            place(spawn_.randomItem(), &room);
        const int guards = std::max(items + leastTreasure, leastTreasure + roll_.below(spread, "guards"));
        for (int i = 0; i < std::min(guards, area); ++i) {
            if (Creature* const guard = addMonster(room, level_.depth + 1)) {
                guard->gained.push_back({TraitWord::Mean});
                refresh(pack_, *guard);
            }
        }
    }

    void scatterItems(std::span<const ItemKindId> essentials) {
        // What the game needs comes first, so that a crowded level still has room for it.
        for (const ItemKindId kind : essentials)
            place(spawn_.item({.kind = kind}), nullptr);
        if (roll_.chance(rules_.treasureRoomChance, "treasure room")) {
            if (const Region* const room = randomRoom(map_, roll_))
                stockTreasureRoom(*room);
        }
        for (int i = 0; i < rules_.itemTries; ++i) {
            if (roll_.chance(rules_.itemChance, "item"))
                place(spawn_.randomItem(), nullptr);
        }
    }

    void setTraps() {
        const Ratio perDepth = rules_.trapChancePerDepth;
        if (!roll_.chance({capped(std::int64_t{perDepth.top} * level_.depth), perDepth.bottom}, "traps"))
            return;
        const int count = 1 + roll_.below(rules_.trapsPerDepth.of(level_.depth), "traps");
        const auto fits = [&](Point cell) { return map_.roomAt(cell) != nullptr && bare(cell); };
        for (int i = 0; i < std::min(count, rules_.mostTraps); ++i) {
            const TrapKindId kind = spawn_.randomTrap();
            const std::optional<Point> spot = spotInAnyRoom(pack_, map_, roll_, fits);
            if (!kind || !spot)
                return;
            settler_.addTrap(kind, *spot);
        }
    }

    /// On a level with every other cell taken, the hero arrives on the stairs.
    Point clearedStairs() {
        Point stairs;
        map_.terrain.bounds().forEach([&](Point cell) {
            if (map_.terrain[cell] == rules_.stairsTerrain)
                stairs = cell;
        });
        std::erase_if(level_.monsters, [&](const Creature& monster) { return monster.at == stairs; });
        return stairs;
    }
};

} // namespace

Point stockGrid(const Pack& pack, GameState& state, Level& level, Roller roll, std::optional<Point> start) {
    return GridStocker(pack, state, level, roll, start).stock();
}

} // namespace yendor
