#include "engine/generate/room_shapes.h"

#include "engine/generate/masonry.h"
#include "engine/generate/relief.h"
#include "engine/generate/trails.h"
#include "engine/world/ways.h"

namespace yendor {
namespace {

constexpr Point leastShaped{7, 4};
constexpr int leastCaveArea = 18;
/// How far a cave can swell beyond the walls of the room that it replaces.
constexpr Point caveSwell{3, 2};

enum class Shape : std::uint8_t { Angled, Round, Crossed, Pillared };

class Shaper {
public:
    Shaper(const Pack& pack, Map& map, Rect box, Roller& roll)
        : pack_(pack), rules_(pack.rules), terrain_(map.terrain), box_(box), floor_(box.grown(-1)),
          roll_(roll) {}

    /// False if a tunnel has cut the walls in some other way than by a door.
    bool findDoors() {
        bool intact = true;
        forEdgeOf(box_, [&](Point cell) {
            const Terrain& there = at(cell);
            if (!isPassable(pack_, there))
                return;
            doors_.push_back(cell);
            intact = intact && there.space == Space::Doorway && distance2(cell, nearestIn(floor_, cell)) == 1;
        });
        return intact;
    }

    void shape() {
        const bool roomy = floor_.height() > leastShaped.y;
        const auto last = !roomy ? Shape::Round : rules_.pillarTerrain ? Shape::Pillared : Shape::Crossed;
        switch (static_cast<Shape>(roll_.between(0, static_cast<int>(last), "room shape"))) {
        case Shape::Angled: cutAngles(); break;
        case Shape::Round: cutRound(); break;
        case Shape::Crossed: cutCorners({floor_.width() / 4 + 1, floor_.height() / 3}); break;
        case Shape::Pillared: raisePillars(); return;
        }
        std::ranges::for_each(doors_, [&](Point door) { openWing(door); });
        rebuildWalls();
    }

    void hollow(const Surveyor& surveyor) {
        const Rect reach{box_.left - caveSwell.x, box_.top - caveSwell.y, box_.right + caveSwell.x,
                         box_.bottom + caveSwell.y};
        const Point corner{reach.left, reach.top};
        const Point centre = centreOf(floor_);
        const Point radii{floor_.width() / 2 + caveSwell.x, floor_.height() / 2 + caveSwell.y};
        const auto isClear = [&](Point cell) {
            return box_.contains(cell) || (surveyor.isOpen(cell) && (terrain_[cell] == rules_.rockTerrain ||
                                                                     at(cell).space == Space::Passage));
        };
        const Heights relief = reliefOf(reach, {4, 2}, roll_);
        Mask hollow = maskOf(relief, [&](Point part) {
            const Point cell = corner + part;
            return outwardShare(cell, centre, radii) < 35 + 3 * relief[part] / 4 &&
                   std::ranges::all_of(allSteps, [&](Point step) { return isClear(cell + step); });
        });
        fill(box_, rules_.rockTerrain);
        std::ranges::for_each(doors_, [&](Point door) { digToward(door, centre); });
        const std::vector<Point> cave = takePatch(hollow, centre - corner);
        for (const Point part : cave)
            terrain_[corner + part] = rules_.caveFloorTerrain.orElse(rules_.floorTerrain);
        for (const Point part : cave) {
            Rect::around(corner + part, 1).forEach([&](Point cell) {
                if (rules_.caveWallTerrain && terrain_[cell] == rules_.rockTerrain)
                    terrain_[cell] = rules_.caveWallTerrain;
            });
        }
    }

private:
    const Terrain& at(Point cell) const { return pack_.terrain[terrain_.at(cell)]; }
    bool isFloor(Point cell) const { return floor_.contains(cell) && terrain_[cell] == rules_.floorTerrain; }

    void fill(Rect box, TerrainId with) {
        box.forEach([&](Point cell) { terrain_[cell] = with; });
    }

    /// How many cells lie between a cell and the nearer walls.
    Point insetOf(Point cell) const {
        return {std::min(cell.x - floor_.left, floor_.right - cell.x),
                std::min(cell.y - floor_.top, floor_.bottom - cell.y)};
    }

    /// No outline cuts the floor's middle row or its middle column.
    template <typename Test>
    void cutWhere(const Test& goes) {
        floor_.forEach([&](Point cell) {
            const Point inset = insetOf(cell);
            if (inset.x < (floor_.width() - 1) / 2 && inset.y < (floor_.height() - 1) / 2 &&
                goes(cell, inset))
                terrain_[cell] = rules_.rockTerrain;
        });
    }

    void cutCorners(Point size) {
        cutWhere([&](Point, Point inset) { return inset.x < size.x && inset.y < size.y; });
    }

    void cutRound() {
        const int bevel = (floor_.height() - 1) / 2;
        const int stretch = floor_.width() > 2 * floor_.height() ? 2 : 1;
        cutWhere([&](Point, Point inset) { return inset.x / stretch + inset.y < bevel; });
    }

    /// One corner goes, or two.
    void cutAngles() {
        const Point centre = centreOf(floor_);
        for (int left = 2; left > 0; --left) {
            const bool east = roll_.chance({1, 2}, "corner");
            const bool south = roll_.chance({1, 2}, "corner");
            const int width = roll_.between(floor_.width() / 4 + 1, floor_.width() / 2, "corner");
            cutWhere([&](Point cell, Point inset) {
                return (cell.x > centre.x) == east && (cell.y > centre.y) == south && inset.x < width;
            });
        }
    }

    /// Two rows, the same from either end, in which no two touch.
    void raisePillars() {
        const int apart = roll_.between(2, 3, "pillars");
        floor_.forEach([&](Point cell) {
            const Point inset = insetOf(cell);
            if (inset.y == 1 && inset.x % apart == 1 && 2 * inset.x + 2 != floor_.width())
                terrain_[cell] = rules_.pillarTerrain;
        });
    }

    /// Gives back the floor between a door and what is left of the room, three cells wide.
    void openWing(Point door) {
        const Point inward = nearestIn(floor_, door) - door;
        const Point aside{std::abs(inward.y), std::abs(inward.x)};
        bool joined = false;
        for (Point cell = door + inward; !joined; cell = cell + inward) {
            joined = isFloor(cell);
            fill(Rect{cell.x - aside.x, cell.y - aside.y, cell.x + aside.x, cell.y + aside.y}.clippedTo(
                     floor_),
                 rules_.floorTerrain);
        }
    }

    void rebuildWalls() {
        const auto isOpen = [&](Point cell) { return isFloor(cell); };
        const auto isWall = [&](Point cell) {
            return !isFloor(cell) &&
                   std::ranges::any_of(allSteps, [&](Point step) { return isFloor(cell + step); });
        };
        box_.forEach([&](Point cell) {
            if (!isFloor(cell) && std::ranges::count(doors_, cell) == 0)
                terrain_[cell] =
                    isWall(cell) ? wallAt(wallsOf(rules_), cell, isWall, isOpen) : rules_.rockTerrain;
        });
    }

    /// Straight in from where a door was, and then across.
    void digToward(Point door, Point centre) {
        const Point inward = nearestIn(floor_, door) - door;
        for (Point cell = door; cell != centre;) {
            terrain_[cell] = rules_.corridorTerrain;
            const Point way = stepAlong(centre - cell);
            cell = cell + (way.x * inward.x + way.y * inward.y > 0 ? inward : way);
        }
    }

    const Pack& pack_;
    const Rules& rules_;
    Grid<TerrainId>& terrain_;
    Rect box_;
    Rect floor_;
    Roller& roll_;
    std::vector<Point> doors_;
};

} // namespace

bool reshapeRoom(const Pack& pack, Map& map, Rect box, const Surveyor& surveyor, Roller& roll) {
    const Rect floor = box.grown(-1);
    const bool cave = areaOf(floor) >= leastCaveArea && roll.chance(pack.rules.caveChance, "cave");
    if (!cave && (floor.width() < leastShaped.x || floor.height() < leastShaped.y ||
                  !roll.chance(pack.rules.shapedRoomChance, "shaped room")))
        return false;
    Shaper shaper(pack, map, box, roll);
    if (!shaper.findDoors())
        return false;
    if (cave)
        shaper.hollow(surveyor);
    else
        shaper.shape();
    return true;
}

} // namespace yendor
