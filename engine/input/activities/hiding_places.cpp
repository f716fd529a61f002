#include "engine/input/activities/hiding_places.h"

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

/// Counts the cells on which a room that the hero has not seen could be centred.
class Vacancies {
public:
    Vacancies(Rect bounds, const Pathfinder& paths) : sums_(bounds.width() + 1, bounds.height() + 1) {
        tally([&](Point cell) { return paths.terrainAt(cell).space != Space::Solid; });
        const Vacancies built = *this;
        tally([&](Point cell) {
            return bounds.grown(-clearance).contains(cell) &&
                   built.within(Rect::around(cell, clearance)) == 0;
        });
    }

    /// From 0 to 1: how much room there is on one side of a cell.
    double beyond(Point cell, Point facing) const {
        const Point middle = cell + Point{facing.x * across, facing.y * down};
        const int count = within({middle.x - across, middle.y - down, middle.x + across, middle.y + down});
        return std::min(count / roomful, 1.0);
    }

private:
    static constexpr int clearance = 2;
    static constexpr int across = 10;
    static constexpr int down = 4;
    static constexpr double roomful = 80;

    Rect bounds() const { return {0, 0, sums_.width() - 2, sums_.height() - 2}; }

    template <typename Test>
    void tally(const Test& counts) {
        bounds().forEach([&](Point cell) {
            sums_[cell + Point{1, 1}] =
                (counts(cell) ? 1 : 0) + sums_[cell + Point{1, 0}] + sums_[cell + Point{0, 1}] - sums_[cell];
        });
    }

    int within(Rect box) const {
        box = box.clippedTo(bounds());
        if (box.width() <= 0 || box.height() <= 0)
            return 0;
        return sums_[{box.right + 1, box.bottom + 1}] - sums_[{box.left, box.bottom + 1}] -
               sums_[{box.right + 1, box.top}] + sums_[{box.left, box.top}];
    }

    Grid<int> sums_; ///< Of all that is above and to the left.
};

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
        : bounds_(view.bounds()), bearings_(bearings), paths_(paths), vacancies_(bounds_, paths) {}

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
