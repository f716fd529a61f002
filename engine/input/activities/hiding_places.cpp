#include "engine/input/activities/hiding_places.h"

#include "engine/input/activities/vacancies.h"

#include <cmath>

namespace yendor {
namespace {

// The chances of a hidden way, before any search, where the map has room for one.
constexpr double atDeadEnd = 0.8;
constexpr double inBlankWall = 0.5;
constexpr double inWallWithDoor = 0.05;
constexpr double anywhere = 0.0005;
/// What one search leaves of a chance.
constexpr double afterSearch = 0.85;
/// What searching a place takes, besides the walk.
constexpr int turnsThere = 20;
/// How far beyond a wall, across and down, space for a room is looked for.
constexpr Point roomReach{10, 4};

/// A side of a room seldom has two doors, and its one door may be anywhere along it.
double chanceInWall(Point wall, Point facing, Pathfinder& paths) {
    constexpr int longestSide = 30;
    const Point along{facing.y, facing.x};
    int length = 1;
    bool hasDoor = false;
    for (const Point way : {along, -along}) {
        for (Point cell = wall + way; length < longestSide && paths.isPassable(cell - facing);
             cell = cell + way, ++length)
            hasDoor = hasDoor || paths.isPassable(cell);
    }
    return (hasDoor ? inWallWithDoor : inBlankWall) / length;
}

class Prospects {
public:
    Prospects(const HeroView& view, const Bearings& bearings, Pathfinder& paths)
        : bounds_(view.bounds()), bearings_(bearings), paths_(paths),
          vacancies_(bounds_, roomReach,
                     [&](Point cell) { return paths.terrainAt(cell).space != Space::Solid; }) {}

    /// How likely a search from a cell is to find a way.
    double from(Point cell) {
        const bool inRoom = paths_.terrainAt(cell).space == Space::Room;
        const bool deadEnd = isDeadEnd(cell, paths_);
        double chance = 0;
        for (const Point facing : straightSteps) {
            if (!isSolid(cell + facing))
                continue;
            const double room = vacancies_.beyond(cell, facing);
            const bool ahead = paths_.isPassable(cell - facing);
            const double each = inRoom    ? room * chanceInWall(cell + facing, facing, paths_)
                                : deadEnd ? (room + 0.1) * atDeadEnd / (ahead ? 1 : 4)
                                          : 0;
            // A search reaches three cells of a wall.
            const Point along{facing.y, facing.x};
            chance += (each + anywhere) * unsearched(cell + facing);
            if (inRoom)
                chance += each * (unsearched(cell + facing + along) + unsearched(cell + facing - along));
        }
        return chance;
    }

private:
    bool isSolid(Point cell) { return bounds_.contains(cell) && !paths_.isPassable(cell); }
    /// It never quite runs out, so that in the end every wall has its turn.
    double unsearched(Point cell) {
        const int searches = bearings_.note(cell).searches;
        return isSolid(cell) ? std::pow(afterSearch, searches) + anywhere / (1 + searches) : 0;
    }

    Rect bounds_;
    const Bearings& bearings_;
    Pathfinder& paths_;
    Vacancies vacancies_;
};

} // namespace

bool isDeadEnd(Point cell, Pathfinder& paths) {
    const Space space = paths.terrainAt(cell).space;
    const auto isOpen = [&](Point step) { return paths.isPassable(cell + step); };
    return (space == Space::Passage || space == Space::Doorway) &&
           std::ranges::count_if(straightSteps, isOpen) <= 1;
}

std::optional<Point> likeliestHidingPlace(const HeroView& view, const Bearings& bearings, Pathfinder& paths) {
    const auto canBeFound = [](const Terrain& terrain) {
        return terrain.hides && !terrain.findChance.never();
    };
    if (std::ranges::none_of(view.pack().terrain, canBeFound))
        return std::nullopt;
    Prospects prospects(view, bearings, paths);
    std::optional<Point> best;
    double bestRate = 0;
    paths.spread(Daring::Safe, [&](Point cell, int cost) {
        const Terrain& terrain = paths.terrainAt(cell);
        const bool suits =
            terrain.walkable && terrain.current == Direction::None && !bearings.note(cell).futile;
        if (const double rate = suits ? prospects.from(cell) / (cost + turnsThere) : 0; rate > bestRate) {
            bestRate = rate;
            best = cell;
        }
        return true;
    });
    return best;
}

} // namespace yendor
