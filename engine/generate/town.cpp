// A town is rows of lots, each facing a street, round a square. One column of lots is left to a stream.
#include "engine/generate/town.h"

#include "engine/generate/masonry.h"
#include "engine/generate/settler.h"
#include "engine/generate/spots.h"
#include "engine/world/hours.h"

namespace yendor {
namespace {

constexpr int leastLotWidth = 13;
constexpr int leastBandHeight = 19; ///< A street, and the lots on both sides of it.
constexpr int lotsToABlock = 2;
constexpr int cellsToATree = 14;
constexpr int cellsToAParkTree = 3;

struct Lot {
    Rect ground;
    bool facesSouth = false;
};

class TownPlanner {
public:
    TownPlanner(const Pack& pack, Roller roll)
        : pack_(pack), rules_(pack.rules), roll_(roll),
          lawn_(rules_.lawnTerrain.orElse(rules_.streetTerrain)),
          inside_{1, 1, rules_.townWidth - 2, rules_.townHeight - 2},
          columns_(std::max(inside_.width() / leastLotWidth, 1)),
          bands_(std::max(inside_.height() / leastBandHeight, 1)) {
        map_.terrain = Grid<TerrainId>(rules_.townWidth, rules_.townHeight, rules_.townWallTerrain);
        map_.regionAt = Grid<RegionId>(rules_.townWidth, rules_.townHeight);
        map_.freeform = true;
    }

    Map plan() {
        fill(inside_, lawn_);
        const int streamColumn = chooseStreamColumn();
        layStreets(streamColumn);
        laySquare();
        if (streamColumn >= 0)
            digStream(streamColumn);

        std::vector<Lot> lots = surveyLots(streamColumn);
        raiseBuildings(lots);
        for (std::size_t i = 0; i < lots.size(); ++i)
            layPark(lots[i].ground, i % 2 == 0);
        plantTrees(inside_, cellsToATree);

        const RegionId town = map_.add({.bounds = inside_, .irregular = true});
        inside_.forEach([&](Point cell) {
            if (!isOpaque(pack_, terrainAt(pack_, map_, cell)))
                map_.regionAt[cell] = town;
        });
        return std::move(map_);
    }

private:
    int columnEdge(int column) const { return inside_.left + inside_.width() * column / columns_; }
    int bandEdge(int band) const { return inside_.top + inside_.height() * band / bands_; }

    Rect streetOf(int band) const {
        const int middle = (bandEdge(band) + bandEdge(band + 1) - 1) / 2;
        return {inside_.left, middle - 1, inside_.right, middle + 1};
    }

    /// It lies between the two middle streets, or astride the one.
    Rect square() const {
        const Point middle = centreOf(inside_);
        const int halfWidth = columns_ % 2 == 0 ? leastLotWidth - 1 : leastLotWidth / 2 - 1;
        const Rect north = streetOf((bands_ - 1) / 2);
        const Rect south = streetOf(bands_ / 2);
        const int bulge = north == south ? 3 : 0;
        return {middle.x + 1 - halfWidth, north.top - bulge, middle.x + halfWidth, south.bottom + bulge};
    }

    void fill(Rect box, TerrainId terrain) {
        box.clippedTo(inside_).forEach([&](Point cell) { map_.terrain[cell] = terrain; });
    }

    /// The second from either end; -1 where there is no stream, or no room for one beside the square.
    int chooseStreamColumn() {
        constexpr int leastColumns = 6;
        if (!rules_.streamTerrain || columns_ < leastColumns)
            return -1;
        return roll_.chance({1, 2}, "stream's side") ? 1 : columns_ - 2;
    }

    void layStreets(int streamColumn) {
        for (int band = 0; band < bands_; ++band)
            fill(streetOf(band), rules_.streetTerrain);
        for (int column = 1; column < columns_; ++column) {
            const int x = columnEdge(column);
            const bool onBank = column == streamColumn || column == streamColumn + 1;
            if ((column - columns_ / 2) % lotsToABlock == 0 && !onBank)
                fill({x - 1, streetOf(0).top, x, streetOf(bands_ - 1).bottom}, rules_.streetTerrain);
        }
    }

    void laySquare() {
        const Rect box = square();
        const Point middle = centreOf(box);
        fill(box, rules_.streetTerrain);
        for (const Point jet : {Point{box.left + 4, middle.y}, Point{box.right - 4, middle.y}}) {
            if (!rules_.pondTerrain || stepsBetween(jet, middle) < 4)
                continue;
            fill({jet.x - 2, jet.y - 1, jet.x + 2, jet.y + 1}, rules_.pondTerrain);
            fill({jet.x - 1, jet.y - 2, jet.x + 1, jet.y + 2}, rules_.pondTerrain);
            map_.terrain[jet] = rules_.fountainTerrain.orElse(rules_.pondTerrain);
        }
        map_.terrain[middle] = rules_.stairsTerrain;
    }

    void digStream(int column) {
        constexpr int width = 3;
        const int first = columnEdge(column) + 2;
        const int last = columnEdge(column + 1) - 2 - width;
        const TerrainId bridge = rules_.bridgeTerrain.orElse(rules_.streetTerrain);
        int x = roll_.between(first, last, "stream");
        int drift = 1;
        for (int y = inside_.top; y <= inside_.bottom; ++y) {
            const bool crossed = isStreetRow(y);
            if (!crossed && !isStreetRow(y - 1)) {
                drift = roll_.chance({1, 3}, "bend") ? roll_.between(-1, 1, "bend") : drift;
                drift = x + drift < first || x + drift > last ? -drift : drift;
                x += drift;
            }
            fill({x, y, x + width - 1, y}, crossed ? bridge : rules_.streamTerrain);
        }
    }

    bool isStreetRow(int y) const {
        for (int band = 0; band < bands_; ++band) {
            if (streetOf(band).contains({inside_.left, y}))
                return true;
        }
        return false;
    }

    /// Farthest from the square first.
    std::vector<Lot> surveyLots(int streamColumn) const {
        std::vector<Lot> lots;
        for (int band = 0; band < bands_; ++band) {
            const Rect street = streetOf(band);
            for (int column = 0; column < columns_; ++column) {
                if (column == streamColumn)
                    continue;
                const int left = columnEdge(column) + 2;
                const int right = columnEdge(column + 1) - 3;
                lots.push_back({{left, bandEdge(band) + 1, right, street.top - 1}, true});
                lots.push_back({{left, street.bottom + 1, right, bandEdge(band + 1) - 2}, false});
            }
        }
        std::erase_if(lots, [&](const Lot& lot) { return overlap(lot.ground, square()); });
        std::ranges::sort(lots, std::greater{}, [&](const Lot& lot) {
            const Point middle = centreOf(lot.ground);
            return std::tuple(distance2(middle, centreOf(inside_)), middle.y, middle.x);
        });
        return lots;
    }

    /// Places of business take the lots nearest the square, and houses any of the rest.
    void raiseBuildings(std::vector<Lot>& lots) {
        std::int64_t count = 0;
        for (const Building& building : pack_.buildings)
            count += building.count;
        if (count > std::ssize(lots))
            fail("a town_width of {} and a town_height of {} leave room for {}, and the town has {}",
                 rules_.townWidth, rules_.townHeight, counted(std::ssize(lots), "building"), count);
        std::vector<const Building*> businesses;
        std::vector<const Building*> houses;
        for (const Building& building : pack_.buildings) {
            auto& list = building.service == Service::House ? houses : businesses;
            list.insert(list.end(), static_cast<std::size_t>(building.count), &building);
        }
        for (; !businesses.empty(); lots.pop_back())
            raise(*takeAny(businesses), lots.back());
        for (const Building* const house : houses)
            raise(*house, takeAny(lots));
    }

    /// Unlike `takeOne`, it leaves the rest in order.
    template <typename T>
    T takeAny(std::vector<T>& choices) {
        const auto chosen = choices.begin() + roll_.below(static_cast<int>(choices.size()), "lot");
        const T taken = *chosen;
        choices.erase(chosen);
        return taken;
    }

    void raise(const Building& building, const Lot& lot) {
        const Rect ground = lot.ground;
        const bool isHouse = building.service == Service::House;
        const int width = isHouse ? roll_.between(5, 7, "frontage") : roll_.between(8, 9, "frontage");
        const int height = isHouse ? roll_.between(3, 4, "height") : roll_.between(4, 6, "height");
        const int garden = isHouse ? roll_.between(1, 3, "garden") : 1;
        const int left = roll_.between(ground.left, ground.right + 1 - width, "column");
        const int outward = lot.facesSouth ? 1 : -1;
        const int front = lot.facesSouth ? ground.bottom - garden : ground.top + garden;
        const int back = front - outward * (height - 1);
        fill({left, std::min(front, back), left + width - 1, std::max(front, back)},
             building.walls.orElse(rules_.townWallTerrain));

        const int x = roll_.between(left + 2, left + width - 3, "door");
        map_.terrain[{x, front}] = building.door;
        for (int step = 1; step <= garden; ++step)
            map_.terrain[{x, front + outward * step}] = rules_.streetTerrain;
    }

    /// A pond or a grove.
    void layPark(Rect ground, bool hasPond) {
        if (hasPond && rules_.pondTerrain) {
            const Point middle = centreOf(ground);
            const int reach = roll_.between(12, 20, "pond");
            ground.forEach([&](Point cell) {
                const Point gap = cell - middle;
                if (gap.x * gap.x + 3 * gap.y * gap.y <= reach)
                    map_.terrain[cell] = rules_.pondTerrain;
            });
        }
        plantTrees(ground.grown(1), cellsToAParkTree);
    }

    /// A tree has lawn all round it, so none can block a way.
    void plantTrees(Rect box, int cellsToEach) {
        if (!rules_.treeTerrain || !rules_.lawnTerrain)
            return;
        for (int tries = areaOf(box) / cellsToEach; tries > 0; --tries) {
            const Point cell{roll_.between(box.left, box.right, "column"),
                             roll_.between(box.top, box.bottom, "row")};
            const auto isLawn = [&](Point step) { return map_.terrain.at(cell + step) == lawn_; };
            if (isLawn({}) && std::ranges::all_of(allSteps, isLawn))
                map_.terrain[cell] = rules_.treeTerrain;
        }
    }

    const Pack& pack_;
    const Rules& rules_;
    Roller roll_;
    TerrainId lawn_;
    Rect inside_;
    int columns_;
    int bands_;
    Map map_;
};

Point stairsOf(const Pack& pack, const Map& map) {
    const std::span<const TerrainId> cells = map.terrain.cells();
    const auto index = static_cast<int>(std::ranges::find(cells, pack.rules.stairsTerrain) - cells.begin());
    return {index % map.terrain.width(), index / map.terrain.width()};
}

void addFolk(Settler& settler, int count, bool inWater) {
    const Map& map = *settler.level.map;
    const auto suits = [&](Point cell) {
        return terrainAt(settler.pack, map, cell).wet == inWater && settler.vacant(cell);
    };
    for (int i = 0; i < count; ++i) {
        const std::optional<Point> cell = spotIn(settler.pack, map, map.regions.front(), settler.roll, suits);
        if (!cell)
            return;
        const MonsterId kind = settler.spawn.randomNativeOf(terrainAt(settler.pack, map, *cell), 0);
        settler.addDrawnMonster(kind, 0, *cell, true);
    }
}

} // namespace

Map townMap(const Pack& pack, std::uint64_t seed) {
    const Rules& rules = pack.rules;
    if (!pack.terrain[rules.streetTerrain].walkable || !pack.terrain[rules.stairsTerrain].walkable)
        fail("a town needs a street_terrain and a stairs_terrain that can be walked on");
    Random random = Random::stream(seed, "town");
    return TownPlanner(pack, Roller(random)).plan();
}

Arrival townLevel(const Pack& pack, GameState& state, Roller contents) {
    const bool byDay = isDaylight(pack.rules, state);
    Map map = townMap(pack, state.seed);
    map.regions.front().lit = byDay;
    const Point start = stairsOf(pack, map);
    Arrival arrival{levelOn(std::move(map), 0), start};
    Level& level = arrival.level;
    level.memory.edit().terrain = level.map->terrain;

    Settler settler(pack, state, level, contents, start);
    addFolk(settler, byDay ? pack.rules.dayFolk : pack.rules.nightFolk, false);
    addFolk(settler, pack.rules.waterFolk, true);
    return arrival;
}

} // namespace yendor
