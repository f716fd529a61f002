// The rooms of a chain: plain ones, and three unusual kinds.
#include "engine/generate/masonry.h"
#include "engine/generate/workings.h"

namespace yendor {
namespace {

constexpr int narrowestRoom = 2;
/// The floor of a keep or a cross. Both sides are odd, so that it has a middle.
constexpr Point smallestGrandRoom{13, 7};
constexpr int widestGrandRoom = 23;

enum class ChamberShape : std::uint8_t { Overlap, Keep, Cross };
enum class Interior : std::uint8_t { Bare, Strongroom, Colonnade, Baffles };

/// Builds one room.
class Mason {
public:
    /// The room's floor must lie within `ground`.
    Mason(Workings& works, Rect ground, Roller& roll)
        : works_(works), rules_(works.pack.rules), site_(works.site), ground_(ground), roll_(roll) {}

    void build(int depth) {
        const bool lit = !roll_.chance(chanceByDepth(depth, rules_.darkestDepth), "dark room");
        const bool unusual = roll_.chance(chanceByDepth(depth, rules_.unusualDepth), "unusual room");
        id_ = site_.map.add({.kind = RegionKind::Room, .lit = lit, .irregular = unusual});
        if (!unusual) {
            carve({placed(usualSize(), ground_)});
            return;
        }
        constexpr std::array shapes{ChamberShape::Overlap, ChamberShape::Keep, ChamberShape::Cross};
        const bool roomy = ground_.width() >= smallestGrandRoom.x && ground_.height() >= smallestGrandRoom.y;
        switch (roomy ? roll_.pick(shapes, "room shape") : ChamberShape::Overlap) {
        case ChamberShape::Overlap: buildOverlap(); break;
        case ChamberShape::Keep: buildKeep(); break;
        case ChamberShape::Cross: buildCross(); break;
        }
    }

private:
    Point usualSize() {
        return {std::clamp(roll_.dice(rules_.roomWidth, "room width"), narrowestRoom, ground_.width()),
                std::clamp(roll_.dice(rules_.roomHeight, "room height"), narrowestRoom, ground_.height())};
    }

    Rect placed(Point size, Rect within) {
        const Point corner{roll_.between(within.left, within.right - size.x + 1, "room column"),
                           roll_.between(within.top, within.bottom - size.y + 1, "room row")};
        return {corner.x, corner.y, corner.x + size.x - 1, corner.y + size.y - 1};
    }

    Rect grandFloor() {
        const int spare = (std::min(ground_.width(), widestGrandRoom) - smallestGrandRoom.x) / 2;
        return placed(smallestGrandRoom + Point{2 * roll_.between(0, spare, "room width"), 0}, ground_);
    }

    void put(Rect box, Part part, TerrainId terrain) {
        box.forEach([&](Point cell) {
            works_.set(cell, part, terrain);
            site_.map.regionAt[cell] = id_;
        });
    }

    void wallIn(Rect floor, Part part) {
        const Rect box = floor.grown(1);
        for (const int x : {box.left, box.right})
            put({x, floor.top, x, floor.bottom}, part, rules_.sideWallTerrain);
        for (const int y : {box.top, box.bottom})
            put({box.left, y, box.right, y}, part, rules_.topWallTerrain);
    }

    /// One room of some floors, which all share a cell.
    void carve(const std::vector<Rect>& floors) {
        Rect& bounds = site_.map.regions.back().bounds;
        for (const Rect floor : floors)
            wallIn(floor, Part::Wall);
        for (const Rect floor : floors) {
            put(floor, Part::Floor, rules_.floorTerrain);
            include(bounds, {floor.left, floor.top});
            include(bounds, {floor.right, floor.bottom});
        }
        works_.hearts.push_back(centreOf(floors.front()));
    }

    void scatter(std::vector<Point>& list, int count, Rect box) {
        std::vector<Point> cells;
        box.forEach([&](Point cell) {
            if (site_.map.terrain[cell] == rules_.floorTerrain)
                cells.push_back(cell);
        });
        for (; count > 0 && !cells.empty(); --count)
            list.push_back(takeOne(cells, roll_, "cell"));
    }

    void openDoor(std::vector<Point>& doors, Point cell) {
        works_.set(cell, Part::Closet, rules_.doorTerrain);
        doors.push_back(cell);
    }

    void buildOverlap() {
        const Point shared = centreOf(ground_);
        std::vector<Rect> floors;
        for (int left = roll_.between(2, 3, "floors"); left > 0; --left) {
            const Point size = usualSize();
            const Rect reach{shared.x - size.x + 1, shared.y - size.y + 1, shared.x + size.x - 1,
                             shared.y + size.y - 1};
            floors.push_back(placed(size, reach.clippedTo(ground_)));
        }
        carve(floors);
        scatter(site_.guards, 1, floors.front());
    }

    /// Something lies where the arms meet, between pillars or not.
    void buildCross() {
        const Rect box = grandFloor();
        const Point middle = centreOf(box);
        const Rect crossing{middle.x - 3, middle.y - 1, middle.x + 3, middle.y + 1};
        carve({{box.left, crossing.top, box.right, crossing.bottom},
               {crossing.left, box.top, crossing.right, box.bottom}});
        if (roll_.chance({1, 2}, "pillars")) {
            for (const Point offset : {Point{-2, -1}, Point{2, -1}, Point{-2, 1}, Point{2, 1}})
                put(Rect::around(middle + offset, 0), Part::Partition, rules_.topWallTerrain);
        }
        site_.treasures.push_back(middle);
        scatter(site_.guards, roll_.between(1, 3, "guards"), crossing);
        scatter(site_.traps, roll_.between(0, 1, "traps"), crossing);
    }

    /// A walk runs round an inner room, which is three cells high and has a hidden door.
    void buildKeep() {
        const Rect box = grandFloor();
        const Rect inner = box.grown(-2);
        const Point middle = centreOf(box);
        carve({box});
        wallIn(inner, Part::Partition);
        put(inner, Part::Closet, rules_.floorTerrain);
        openDoor(works_.hiddenDoors,
                 {roll_.below(2, "door") == 0 ? inner.left - 1 : inner.right + 1, middle.y});

        constexpr std::array interiors{Interior::Bare, Interior::Strongroom, Interior::Colonnade,
                                       Interior::Baffles};
        const Interior interior = roll_.pick(interiors, "inner room");
        partition(interior, inner);
        const bool rich = interior == Interior::Strongroom || interior == Interior::Baffles;
        scatter(site_.treasures, rich ? 3 : 1,
                interior == Interior::Strongroom ? Rect::around(middle, 1) : inner);
        scatter(site_.guards, rich ? roll_.between(3, 5, "guards") : roll_.between(1, 2, "guards"), inner);
        scatter(site_.traps, rich ? roll_.between(1, 3, "traps") : 0, inner);
    }

    void partition(Interior interior, Rect inner) {
        const Point middle = centreOf(inner);
        const auto raise = [&](int x, int top, int bottom) {
            put({x, top, x, bottom}, Part::Partition, rules_.sideWallTerrain);
        };
        for (int x = inner.left + 1; x < inner.right; ++x) {
            const int along = x - inner.left;
            if (interior == Interior::Strongroom && std::abs(x - middle.x) == 2) {
                raise(x, inner.top, inner.bottom);
                openDoor(works_.shutDoors, {x, middle.y});
            } else if (interior == Interior::Colonnade && along % 2 == 1) {
                raise(x, middle.y, middle.y);
            } else if (interior == Interior::Baffles && along % 2 == 1) {
                const int top = inner.top + along / 2 % 2;
                raise(x, top, top + 1);
            }
        }
    }

    Workings& works_;
    const Rules& rules_;
    Site& site_;
    Rect ground_;
    Roller& roll_;
    RegionId id_;
};

/// The cells of a plot that floor can take. A lane of rock is left between the walls of any two rooms.
Rect groundOf(const Rules& rules, Point plot) {
    const auto column = [&](int index) { return index * (rules.mapWidth - 1) / rules.roomColumns; };
    const auto row = [&](int index) { return index * (rules.mapHeight - 1) / rules.roomRows; };
    return Rect{column(plot.x), row(plot.y), column(plot.x + 1), row(plot.y + 1)}.grown(-2);
}

} // namespace

void buildChambers(Workings& works, int depth, std::span<const Vault> vaults, Roller& roll) {
    const Rules& rules = works.pack.rules;
    std::vector<Rect> grounds;
    Rect{0, 0, rules.roomColumns - 1, rules.roomRows - 1}.forEach([&](Point plot) {
        const Rect ground = groundOf(rules, plot);
        if (std::ranges::none_of(vaults,
                                 [&](const Vault& vault) { return overlap(vault.plots, ground.grown(1)); }))
            grounds.push_back(ground);
    });
    for (int left = std::max(roll.dice(rules.roomDraws, "rooms"), 1); left > 0 && !grounds.empty(); --left) {
        if (const Rect ground = std::exchange(roll.pick(grounds, "plot"), Rect{}); ground.width() > 0)
            Mason(works, ground, roll).build(depth);
    }
}

} // namespace yendor
