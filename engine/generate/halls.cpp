// The realms that were built: catacombs, and a court.
#include "engine/generate/masonry.h"
#include "engine/generate/relief.h"
#include "engine/generate/sketch.h"
#include "engine/generate/trails.h"

namespace yendor {
namespace {

/// Chambers and crossings on a grid, with galleries from west to east and passages from north to south. A
/// canal runs down the middle.
class Sexton {
public:
    Sexton(Point size, Roller& roll)
        : sketch_{Grid<Stuff>(size.x, size.y)}, cells_(sketch_.cells), roll_(roll),
          nodes_{0, 0, (size.x - 2) / spacing.x - 1, (size.y - 2) / spacing.y - 1} {}

    Sketch run() {
        nodes_.forEach([&](Point node) {
            if (node.x < nodes_.right && roll_.chance({4, 5}, "gallery"))
                digGallery(cellOf(node), cellOf(node + Point{1, 0}));
        });
        nodes_.forEach([&](Point node) {
            const Point from = cellOf(node);
            if (node.y < nodes_.bottom && roll_.chance({2, 5}, "passage"))
                sketch_.fill({from.x, from.y, from.x, cellOf(node + Point{0, 1}).y}, Stuff::Ground);
        });
        for (const int x : {0, nodes_.right})
            sketch_.sites.push_back(cellOf({x, roll_.between(0, nodes_.bottom, "site")}));
        if (roll_.chance({1, 2}, "site"))
            std::swap(sketch_.sites.front(), sketch_.sites.back());
        nodes_.forEach([&](Point node) {
            const bool isSite = std::ranges::count(sketch_.sites, cellOf(node)) > 0;
            if (isSite || roll_.chance({2, 5}, "chamber"))
                buildChamber(cellOf(node), isSite);
        });
        cutCanal(roll_.between((nodes_.right - 1) / 2, nodes_.right / 2, "canal"));
        join();
        return std::move(sketch_);
    }

private:
    static constexpr Point spacing{15, 6};
    static constexpr Point chamber{3, 2}; ///< From its middle to its last floor.

    Point cellOf(Point node) const {
        return {1 + (2 * node.x + 1) * (cells_.width() - 2) / (2 * nodes_.width()),
                1 + (2 * node.y + 1) * (cells_.height() - 2) / (2 * nodes_.height())};
    }

    void digGallery(Point from, Point to) {
        Rect{from.x, from.y - 1, to.x, to.y + 1}.forEach([&](Point cell) {
            cells_[cell] = cell.y != from.y && cell.x % 2 == 0 ? Stuff::Feature : Stuff::Ground;
        });
    }

    /// It has a door wherever a way meets its walls squarely.
    void buildChamber(Point middle, bool isSite) {
        const Rect floor{middle.x - chamber.x, middle.y - chamber.y, middle.x + chamber.x,
                         middle.y + chamber.y};
        sketch_.fill(floor.grown(1), Stuff::Wall);
        sketch_.fill(floor, Stuff::Ground);
        for (const Point step : straightSteps) {
            const Point door = middle + Point{step.x * (chamber.x + 1), step.y * (chamber.y + 1)};
            const Stuff beyond = cells_.at(door + step);
            if (beyond == Stuff::Ground)
                cells_[door] = roll_.chance({1, 2}, "door") ? Stuff::ShutDoor : Stuff::OpenDoor;
            else if (isDoor(beyond))
                cells_[door] = Stuff::Ground;
        }
        if (!isSite && roll_.chance({1, 2}, "tomb")) {
            sketch_.fill({middle.x - 1, middle.y, middle.x + 1, middle.y},
                         roll_.chance({1, 2}, "tomb") ? Stuff::Feature : Stuff::Expanse);
            return;
        }
        for (const Point corner : {Point{-2, -1}, Point{2, -1}, Point{-2, 1}, Point{2, 1}})
            cells_[middle + corner] = Stuff::Feature;
    }

    /// East of a column of nodes. Each gallery crosses it by a bridge.
    void cutCanal(int column) {
        const int x = (cellOf({column, 0}).x + cellOf({column + 1, 0}).x) / 2;
        std::vector<int> bridged;
        for (int row = 0; row <= nodes_.bottom; ++row) {
            if (const int y = cellOf({0, row}).y; cells_[{x, y}] == Stuff::Ground)
                bridged.push_back(y);
        }
        sketch_.fill({x - 1, 0, x + 2, cells_.height()}, Stuff::Expanse);
        for (const int y : bridged)
            sketch_.fill({x - 1, y, x + 2, y}, Stuff::Fringe);
    }

    void join() {
        constexpr int bendToll = 8;
        const auto isLand = [&](Point cell) {
            return cells_[cell] != Stuff::Wall && cells_[cell] != Stuff::Expanse &&
                   cells_[cell] != Stuff::Feature;
        };
        Tolls tolls(cells_.width(), cells_.height());
        cells_.bounds().grown(-1).forEach(
            [&](Point cell) { tolls[cell] = cells_[cell] == Stuff::Wall ? 1 : 4; });
        for (const Point cell : linksFor(maskOf(cells_, isLand), tolls, bendToll))
            cells_[cell] = cells_[cell] == Stuff::Expanse ? Stuff::Fringe : Stuff::Ground;
    }

    Sketch sketch_;
    Grid<Stuff>& cells_;
    Roller& roll_;
    Rect nodes_;
};

/// One great hall, in a ring of cells that open into each other. Neither site opens into the hall.
class Architect {
public:
    Architect(Point size, Roller& roll)
        : sketch_{Grid<Stuff>(size.x, size.y)}, cells_(sketch_.cells), roll_(roll),
          outer_(cells_.bounds().grown(-1)) {
        const Point ring{std::min(size.x / 8, usualRoom.x), std::min(size.y / 7, usualRoom.y)};
        hall_ = {outer_.left + ring.x, outer_.top + ring.y, outer_.right - ring.x, outer_.bottom - ring.y};
    }

    Sketch run() {
        buildHall();
        const std::vector<Rect> ring = ringOfRooms();
        const int count = static_cast<int>(ring.size());
        const int first = roll_.below(count, "site");
        const int opposite = count / 2 + roll_.between(-1, 1, "site");
        int sinceDoor = 0;
        for (int place = 0; place < count; ++place) {
            const Rect room = ring[static_cast<std::size_t>((first + place) % count)];
            sketch_.fill(room.grown(-1), place == opposite ? Stuff::Fringe : Stuff::Ground);
            hangDoor(room.clippedTo(ring[static_cast<std::size_t>((first + place + 1) % count)]),
                     roll_.chance({1, 2}, "door") ? Stuff::ShutDoor : Stuff::OpenDoor);
            ++sinceDoor;
            if (place == 0 || place == opposite) {
                sketch_.sites.push_back(centreOf(room));
                continue;
            }
            furnish(room.grown(-1));
            if (const Rect wall = room.clippedTo(hall_); sinceDoor >= roomsPerDoor && areaOf(wall) > 1) {
                hangDoor(wall, Stuff::ShutDoor);
                sinceDoor = 0;
            }
        }
        return std::move(sketch_);
    }

private:
    static constexpr Point usualRoom{10, 4}; ///< From wall to wall.
    static constexpr int roomsPerDoor = 4;

    /// Where the walls stand along one side, from the outer wall to the other.
    std::vector<int> cutsOf(int outerFrom, int from, int to, int outerTo, int usual) {
        const int rooms = std::max((to - from) / usual, 2);
        const int play = (to - from) / rooms / 4;
        std::vector<int> cuts{outerFrom, from};
        for (int room = 1; room < rooms; ++room)
            cuts.push_back(from + room * (to - from) / rooms + roll_.between(-play / 2, play, "wall"));
        cuts.insert(cuts.end(), {to, outerTo});
        return cuts;
    }

    /// Clockwise, with their walls.
    std::vector<Rect> ringOfRooms() {
        const std::vector<int> xs = cutsOf(outer_.left, hall_.left, hall_.right, outer_.right, usualRoom.x);
        const std::vector<int> ys =
            cutsOf(outer_.top, hall_.top, hall_.bottom, outer_.bottom, usualRoom.y + 1);
        const Rect plots{0, 0, static_cast<int>(xs.size()) - 2, static_cast<int>(ys.size()) - 2};
        std::vector<Rect> ring;
        Point plot;
        for (const Point step : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
            for (; plots.contains(plot + step); plot = plot + step) {
                const auto x = static_cast<std::size_t>(plot.x);
                const auto y = static_cast<std::size_t>(plot.y);
                ring.push_back({xs[x], ys[y], xs[x + 1], ys[y + 1]});
            }
        }
        return ring;
    }

    /// Anywhere in a stretch of wall but at its ends.
    void hangDoor(Rect wall, Stuff door) {
        if (wall.width() == 1)
            cells_[{wall.left, roll_.between(wall.top + 1, wall.bottom - 1, "door")}] = door;
        else
            cells_[{roll_.between(wall.left + 1, wall.right - 1, "door"), wall.top}] = door;
    }

    /// There is always a way round what stands in a small room.
    void furnish(Rect floor) {
        const Rect inner = floor.grown(-1);
        if (inner.width() < 3 || inner.height() < 1)
            return;
        const int style = roll_.below(3, "furniture");
        const int y = centreOf(inner).y;
        if (style == 0)
            sketch_.fill({inner.left + 1, inner.top, inner.right - 1, inner.bottom}, Stuff::Expanse);
        else if (style == 1)
            cells_[{inner.left, y}] = cells_[{inner.right, y}] = Stuff::Feature;
    }

    /// A dais in a moat, with four causeways, between two colonnades.
    void buildHall() {
        const Rect floor = hall_.grown(-1);
        const Point middle = centreOf(floor);
        const Point moat{floor.width() / 4, std::max(floor.height() / 2 - 2, 1)};
        floor.forEach([&](Point cell) {
            const Point way{std::abs(cell.x - middle.x), std::abs(cell.y - middle.y)};
            const int out = outwardShare(cell, middle, moat);
            const bool inColonnade = (cell.y == floor.top + 2 || cell.y == floor.bottom - 2) &&
                                     way.x % 4 == 2 && way.x < floor.width() / 2 - 1;
            if (out < 30 || way.y == 0 || (way.x <= 1 && out < 100))
                cells_[cell] = Stuff::Fringe;
            else if (out < 100)
                cells_[cell] = Stuff::Expanse;
            else
                cells_[cell] = inColonnade && out > 150 ? Stuff::Feature : Stuff::Ground;
        });
    }

    Sketch sketch_;
    Grid<Stuff>& cells_;
    Roller& roll_;
    Rect outer_;
    Rect hall_; ///< Both with their walls.
};

} // namespace

Sketch sketchCatacombs(Point size, Roller& roll) {
    return Sexton(size, roll).run();
}

Sketch sketchCourt(Point size, Roller& roll) {
    return Architect(size, roll).run();
}

} // namespace yendor
