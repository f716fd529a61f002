// Stocks chained rooms.
#include "engine/generate/chained.h"
#include "engine/generate/special_rooms.h"
#include "engine/generate/stocker.h"
#include "engine/generate/stocking.h"

namespace yendor {
namespace {

class ChainStocker : Stocker {
public:
    ChainStocker(const Pack& pack, GameState& state, Level& level, const Site& site, Roller roll)
        : Stocker(pack, state, level, roll, site.start,
                  isPlundered(pack.rules, state, level.depth) && !pack.rules.levelsPersist),
          site_(site), hazard_(hazardAt(rules_, level.depth)) {
        sortGround();
    }

    void stock() {
        countLevel();
        stockSpecialRooms(settler_, plundered_);
        addDueItems([&](const Item& item) { return place(item, rooms_); });
        addVictoryMonster([&] { return safeSpotAmong(ground_); });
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

    std::optional<Point> safeSpotAmong(Cells cells) {
        return spotAmong(cells, [&](Point cell) { return settler_.safe(cell); });
    }

    bool isBare(Point cell) const { return settler_.bare(cell) && at(cell).holdsItems; }
    bool isFull() const { return std::ssize(level_.monsters) >= rules_.mostMonsters || settler_.crowded(); }

    bool place(std::optional<Item> item, Cells cells) {
        const auto cell = item ? spotAmong(cells, [&](Point each) { return isBare(each); }) : std::nullopt;
        return cell && settler_.put(std::move(item), *cell);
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
        const auto suits = [&](Point cell) { return suitsTrap(cell); };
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
        addDrawnMonster(spawn_.randomNativeOf(at(cell), level_.depth), level_.depth, cell);
    }

    void people(Cells cells, int count) {
        for (; count > 0 && !isFull(); --count) {
            const std::optional<Point> cell = safeSpotAmong(cells);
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
            if (!isFull() && settler_.safe(cell))
                addMonster(cell);
        }
    }

    const Site& site_;
    int hazard_;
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
