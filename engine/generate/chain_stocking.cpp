// Stocks chained rooms.
#include "engine/generate/chained.h"
#include "engine/generate/essentials.h"
#include "engine/generate/special_rooms.h"
#include "engine/generate/stocking.h"

namespace yendor {
namespace {

class ChainStocker {
public:
    ChainStocker(const Pack& pack, GameState& state, Level& level, const Site& site, Roller roll)
        : pack_(pack), rules_(pack.rules), state_(state), level_(level), map_(*level.map), site_(site),
          roll_(roll), settler_(pack, state, level, roll, site.start), spawn_(settler_.spawn),
          hazard_(hazardAt(rules_, level.depth)),
          plundered_(isPlundered(rules_, state, level.depth) && !rules_.levelsPersist) {
        sortGround();
    }

    void stock() {
        state_.levelsWithoutFood = capped(state_.levelsWithoutFood + 1);
        stockSpecialRooms(settler_, plundered_);
        addEssentials();
        if (!plundered_)
            addItems();
        addTraps();
        addMonsters();
    }

private:
    using Cells = std::span<const Point>;

    const Terrain& at(Point cell) const { return terrainAt(pack_, map_, cell); }

    /// Lists the rooms' floor, then the tunnels, then the water.
    void sortGround() {
        std::vector<Point> tunnels;
        std::vector<Point> water;
        map_.terrain.bounds().forEach([&](Point cell) {
            if (!map_.regionAt[cell])
                return;
            const Region& region = map_[map_.regionAt[cell]];
            const Terrain& terrain = at(cell);
            if (region.inVault || !terrain.walkable || terrain.water || terrain.space == Space::Doorway)
                return;
            if (terrain.wet)
                water.push_back(cell);
            else if (terrain.holdsItems)
                (region.kind == RegionKind::Room ? ground_ : tunnels).push_back(cell);
        });
        const std::size_t floors = ground_.size();
        ground_.insert(ground_.end(), tunnels.begin(), tunnels.end());
        ground_.insert(ground_.end(), water.begin(), water.end());
        dry_ = Cells(ground_).first(floors + tunnels.size());
        rooms_ = floors > 0 ? dry_.first(floors) : dry_;
        water_ = Cells(ground_).last(water.size());
    }

    template <typename Test>
    std::optional<Point> spotAmong(Cells cells, const Test& fits) {
        constexpr int guesses = 16;
        for (int i = 0; i < guesses && !cells.empty(); ++i) {
            if (const Point cell = roll_.pick(cells, "cell"); fits(cell))
                return cell;
        }
        const auto found = std::ranges::find_if(cells, fits);
        return found != cells.end() ? std::optional(*found) : std::nullopt;
    }

    bool isBare(Point cell) const { return settler_.bare(cell) && at(cell).holdsItems; }
    bool isVacant(Point cell) const { return settler_.vacant(cell) && level_.trapAt(cell) == nullptr; }
    bool isFull() const { return std::ssize(level_.monsters) >= rules_.mostMonsters || settler_.crowded(); }

    bool place(std::optional<Item> item, Cells cells) {
        const auto cell = item ? spotAmong(cells, [&](Point each) { return isBare(each); }) : std::nullopt;
        return cell && settler_.put(std::move(item), *cell);
    }

    void addEssentials() {
        for (const ItemKindId kind :
             plundered_ ? std::vector<ItemKindId>{} : missingItems(pack_, state_, level_)) {
            if (const Item item = spawn_.item({.kind = kind}); !place(item, rooms_))
                settler_.put(item, site_.start.value_or(Point{}));
        }
        const MonsterId kind = missingMonster(pack_, state_, level_);
        if (const auto cell =
                kind ? spotAmong(ground_, [&](Point each) { return isVacant(each); }) : std::nullopt)
            level_.monsters.push_back(spawn_.monster(kind, level_.depth, *cell));
    }

    void addItems() {
        for (const Point cell : site_.treasures) {
            if (isBare(cell) && !at(cell).wet)
                settler_.put(spawn_.randomItem(), cell);
        }
        for (int left = roll_.dice(rules_.roomItems, "items"); left > 0; --left)
            place(spawn_.randomItem(), rooms_);
        for (int left = roll_.dice(rules_.looseItems, "items"); left > 0; --left)
            place(spawn_.randomItem(), dry_);
        for (int left = roll_.dice(rules_.goldPiles, "gold"); left > 0; --left)
            place(spawn_.gold(spawn_.goldAmount(1, level_.depth)), dry_);
    }

    void addTraps() {
        const auto suits = [&](Point cell) { return settler_.bare(cell) && settler_.vacant(cell); };
        const auto set = [&](Point cell) { settler_.addTrap(spawn_.randomTrap(at(cell).wet), cell); };
        for (const Point cell : site_.traps) {
            if (suits(cell))
                set(cell);
        }
        const bool inWaterToo = std::ranges::any_of(pack_.traps, &TrapKind::inWater);
        for (int left = roll_.dice(Dice::of(1, hazard_), "traps"); left > 0; --left) {
            if (const std::optional<Point> cell = spotAmong(inWaterToo ? Cells(ground_) : dry_, suits))
                set(*cell);
        }
    }

    void addMonster(Point cell) {
        settler_.addDrawnMonster(spawn_.randomNativeOf(at(cell), level_.depth), level_.depth, cell,
                                 !plundered_ || rules_.monstersCarryOnReturn);
    }

    void people(Cells cells, int count) {
        for (; count > 0 && !isFull(); --count) {
            const std::optional<Point> cell = spotAmong(cells, [&](Point each) { return isVacant(each); });
            if (!cell)
                return;
            addMonster(*cell);
        }
    }

    void addMonsters() {
        const int walkers = roll_.dice(rules_.levelMonsters, "monsters") + hazard_;
        const int swimmers = rules_.swimmerShare.of(roll_.dice(rules_.levelMonsters, "swimmers") + hazard_);
        level_.monsters.reserve(level_.monsters.size() + site_.guards.size() +
                                static_cast<std::size_t>(std::max(walkers + swimmers, 0)));
        people(rooms_, walkers);
        people(water_, swimmers);
        for (const Point cell : site_.guards) {
            if (!isFull() && isVacant(cell))
                addMonster(cell);
        }
    }

    const Pack& pack_;
    const Rules& rules_;
    GameState& state_;
    Level& level_;
    const Map& map_;
    const Site& site_;
    Roller roll_;
    Settler settler_;
    Spawner& spawn_;
    int hazard_;
    bool plundered_;
    std::vector<Point> ground_;
    Cells rooms_; ///< These are all parts of `ground_`.
    Cells dry_;
    Cells water_;
};

} // namespace

void stockChain(const Pack& pack, GameState& state, Level& level, const Site& site, Roller roll) {
    ChainStocker(pack, state, level, site, roll).stock();
}

} // namespace yendor
