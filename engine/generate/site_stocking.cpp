// Stocks scattered rooms and maze levels.
#include "engine/generate/masonry.h"
#include "engine/generate/special_rooms.h"
#include "engine/generate/spots.h"
#include "engine/generate/stocker.h"
#include "engine/generate/stocking.h"

namespace yendor {
namespace {

constexpr int wornLetters = 2;

class SiteStocker : Stocker {
public:
    SiteStocker(const Pack& pack, GameState& state, Level& level, const Site& site, Roller roll)
        : Stocker(pack, state, level, roll, site.start,
                  isPlundered(pack.rules, state, level.depth) && !pack.rules.levelsPersist),
          site_(site) {}

    void stock() {
        countLevel();
        if (map_.maze && !plundered_)
            hidePrizes();
        // Where items do not pile, a prize has taken its boulder's place.
        for (const Point cell : site_.boulders)
            settler_.put(spawn_.item({.kind = rules_.boulderItem}), cell);
        stockSpecialRooms(settler_, plundered_);
        stockNiches();
        addDueItems([&](const Item& item) { return place(item, nullptr); });
        addVictoryMonster([&] { return vacantSpot(nullptr); });
        addTollKeepers();
        addSwimmers();
        for (const Region& region : map_.regions) {
            if (!takesThings(region) || pack_.rooms[region.use].keeper)
                continue;
            if (region.kind == RegionKind::Maze)
                stockMaze(region);
            else if (region.sealed)
                stockStrongroom(region);
            else
                stockRoom(region);
        }
    }

private:
    /// In a region, or in any.
    template <typename Test>
    std::optional<Point> spot(const Region* region, const Test& fits) {
        return region != nullptr ? spotIn(pack_, map_, *region, roll_, fits)
                                 : spotInAnyRoom(pack_, map_, roll_, fits);
    }

    std::optional<Point> vacantSpot(const Region* region) {
        return spot(region, [&](Point cell) { return settler_.safe(cell); });
    }

    bool place(std::optional<Item> item, const Region* region) {
        const auto cell = item ? spot(region, [&](Point each) { return settler_.bare(each); }) : std::nullopt;
        return cell && settler_.put(std::move(item), *cell);
    }

    bool addGold(const Region& region) {
        return place(spawn_.gold(spawn_.goldAmount(1, level_.depth)), &region);
    }

    bool addMonster(const Region& region) {
        const std::optional<Point> cell = settler_.crowded() ? std::nullopt : vacantSpot(&region);
        if (cell)
            addDrawnMonster(spawn_.randomKind(level_.depth, false), level_.depth, *cell);
        return cell.has_value();
    }

    bool addTrap(const Region& region) {
        const auto cell = spot(&region, [&](Point each) { return suitsTrap(each); });
        if (cell)
            settler_.addTrap(spawn_.randomTrap(), *cell);
        return cell.has_value();
    }

    void addTollKeepers() {
        const auto weight = [&](const Monster& kind) {
            return kind.depths.contains(level_.depth) && contains(kind.traits, TraitWord::TakesTolls)
                       ? kind.frequency
                       : 0;
        };
        std::vector<Point> bridges = site_.bridges;
        for (int left = bridges.empty() ? 0 : roll_.dice(rules_.tollBridges, "tolls");
             left > 0 && !bridges.empty(); --left) {
            const Point cell = takeOne(bridges, roll_, "bridge");
            if (const Monster* const kind = roll_.pickWeighted(pack_.monsters, weight, "toll keeper"))
                settler_.addMonster(kind->id, level_.depth, cell);
        }
    }

    void addSwimmers() {
        for (int left = site_.river.empty() ? 0 : roll_.dice(rules_.riverMonsters, "swimmers"); left > 0;
             --left) {
            const Point cell = roll_.pick(site_.river, "cell");
            settler_.addDrawnMonster(spawn_.randomNativeOf(terrainAt(pack_, map_, cell), level_.depth),
                                     level_.depth, cell, false);
        }
    }

    void stockRoom(const Region& room) {
        const bool hasGold = !plundered_ && roll_.chance(rules_.goldChance, "gold") && addGold(room);
        if (roll_.chance(hasGold ? rules_.guardChance : rules_.monsterChance, "monster"))
            addMonster(room);
        for (bool more = true; more;)
            more = roll_.chance(roomTrapChance(rules_, level_.depth), "trap") && addTrap(room);
        bool more = !plundered_ && roll_.chance(rules_.roomItemChance, "item");
        for (int left = areaOf(room.bounds); more && left > 0 && !settler_.crowded(); --left) {
            place(spawn_.randomItem(), &room);
            more = roll_.chance(rules_.moreItemsChance, "item");
        }
    }

    void stockStrongroom(const Region& room) {
        if (plundered_)
            return;
        const int sides = capped(std::int64_t{rules_.strongroomGoldPerDepth} * level_.depth);
        room.bounds.forEach([&](Point cell) {
            const int more = sides > 0 ? roll_.between(1, sides, "gold") : 0;
            settler_.put(spawn_.gold(capped(std::int64_t{rules_.strongroomGold} + more)), cell);
        });
    }

    void stockNiches() {
        for (const Point cell : site_.sealedNiches) {
            if (rules_.sealedNicheItem)
                settler_.put(spawn_.item({.kind = rules_.sealedNicheItem}), cell);
        }
        if (!site_.shortcut)
            return;
        level_.traps.push_back({.kind = rules_.strongroomTrap, .at = *site_.shortcut, .once = true});
        std::u32string sign = fromUtf8(rules_.strongroomSign);
        if (sign.empty())
            return;
        for (int i = 0; i < wornLetters; ++i) {
            char32_t& letter = roll_.pick(sign, "worn letter");
            letter = letter == U' ' ? letter : U'?';
        }
        level_.writings.push_back({site_.sign, toUtf8(sign)});
    }

    /// A second one of what wins the game would only mislead.
    bool isWonAlready(ItemKindId kind) const {
        return (kind == rules_.victoryItem || contains(pack_.items[kind].traits, TraitWord::Ascends)) &&
               std::ranges::count(state_.hero.items, kind, &Item::kind) > 0;
    }

    void hidePrizes() {
        for (std::size_t next = 0; const ItemSpec& prize : rules_.mazePrizes) {
            if (settler_.crowded())
                return;
            for (const Item& item : settler_.itemsOf(prize)) {
                const bool done =
                    isWonAlready(item.kind) ||
                    (next < site_.boulders.size() && settler_.put(item, site_.boulders[next])) ||
                    place(item, nullptr);
                if (!done)
                    putAtStart(item);
            }
            ++next;
        }
    }

    template <typename Add>
    void repeat(Dice times, std::string_view purpose, const Add& add) {
        for (int left = roll_.dice(times, purpose); left > 0; --left)
            add();
    }

    void stockMaze(const Region& maze) {
        if (const std::optional<Point> cell = rules_.mazeGuardian ? vacantSpot(&maze) : std::nullopt)
            settler_.addMonster(rules_.mazeGuardian, level_.depth, *cell);
        repeat(rules_.mazeMonsters, "monsters", [&] { addMonster(maze); });
        repeat(rules_.mazeTraps, "traps", [&] { addTrap(maze); });
        if (plundered_)
            return;
        repeat(rules_.mazeGold, "gold", [&] { addGold(maze); });
        repeat(rules_.mazeItems, "items", [&] {
            place(spawn_.randomItem(roll_.chance({1, 2}, "item class") ? rules_.mazeClass : ClassId{}),
                  &maze);
        });
    }

    const Site& site_;
};

} // namespace

Ratio roomTrapChance(const Rules& rules, int depth) {
    return rules.roomTrapOdds == 0 ? Ratio{}
                                   : Ratio{1, std::max(rules.roomTrapOdds - depth / rules.roomTrapDepths, 2)};
}

void stockSite(const Pack& pack, GameState& state, Level& level, const Site& site, Roller roll) {
    SiteStocker(pack, state, level, site, roll).stock();
}

} // namespace yendor
