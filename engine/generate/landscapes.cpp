// The realms that nobody built. Each is read off a few reliefs, whose heights are percentiles: `high >= 80`
// is a fifth of the map in hills, and `isNear(high, 50, 5)` a tenth of it in winding lines.
#include "engine/generate/relief.h"
#include "engine/generate/sketch.h"
#include "engine/generate/trails.h"

namespace yendor {
namespace {

/// Ground is kept only in patches of at least so many cells.
constexpr std::size_t leastIsland = 6;

bool isNear(int height, int contour, int within) {
    return std::abs(height - contour) < within;
}

class Landscaper {
public:
    Landscaper(Point size, Stuff all, Roller& roll)
        : sketch_{Grid<Stuff>(size.x, size.y)}, cells_(sketch_.cells), inside_(cells_.bounds().grown(-1)),
          roll_(roll), grain_(relief({4, 2})) {
        sketch_.fill(inside_, all);
    }

    Heights relief(Point hill) { return reliefOf(cells_.bounds(), hill, roll_); }
    Stuff at(Point cell) const { return cells_.at(cell); }
    /// The height of a cell in a relief of the smallest hills.
    int grain(Point cell) const { return grain_[cell]; }

    bool touches(Point cell, Stuff stuff) const {
        return std::ranges::any_of(straightSteps, [&](Point step) { return at(cell + step) == stuff; });
    }

    /// Turns one stuff into another wherever a test holds. The test sees none of the changes.
    template <typename Test>
    void turn(Stuff from, Stuff into, const Test& holds) {
        std::vector<Point> turned;
        inside_.forEach([&](Point cell) {
            if (cells_[cell] == from && holds(cell))
                turned.push_back(cell);
        });
        lay(turned, into);
    }

    /// A ragged ellipse of ground.
    void raise(Point centre, Point radii) {
        const Rect box{centre.x - radii.x, centre.y - radii.y, centre.x + radii.x, centre.y + radii.y};
        box.clippedTo(inside_).forEach([&](Point cell) {
            if (outwardShare(cell, centre, radii) < middleHeight + 2 * grain(cell) / 3)
                cells_[cell] = Stuff::Ground;
        });
    }

    /// Rounds the corners, and frays the edges.
    void enclose() {
        const Heights coast = relief({10, 5});
        inside_.forEach([&](Point cell) {
            const int across = std::min(cell.x - inside_.left, inside_.right - cell.x) / 2;
            const int down = std::min(cell.y - inside_.top, inside_.bottom - cell.y);
            if (40 * std::min(across, down) + 15 < coast[cell] || across + down < 3)
                cells_[cell] = Stuff::Wall;
        });
    }

    /// Clears a site near each end.
    void chooseSites() {
        const int margin = std::max(cells_.width() / 10, 2);
        for (const int x : {margin, cells_.width() - 1 - margin}) {
            const int quarter = std::max(cells_.height() / 4, 2);
            const Point site{x, roll_.between(quarter, cells_.height() - 1 - quarter, "site")};
            raise(site, {4, 2});
            sketch_.fill(Rect::around(site, 1), Stuff::Ground);
            sketch_.sites.push_back(site);
        }
        if (roll_.chance({1, 2}, "site"))
            std::swap(sketch_.sites.front(), sketch_.sites.back());
    }

    /// Sinks the smallest patches of ground into `filler`, and joins the rest by winding ways of `paving`.
    void join(Stuff filler, Stuff paving) {
        constexpr int wallToll = 6;
        const auto land = [&] {
            return maskOf(cells_,
                          [&](Point cell) { return at(cell) == Stuff::Ground || at(cell) == paving; });
        };
        for (const std::vector<Point>& patch : patchesOf(land())) {
            if (patch.size() < leastIsland)
                lay(patch, filler);
        }
        Tolls tolls(cells_.width(), cells_.height());
        inside_.forEach([&](Point cell) {
            const bool solid = at(cell) == Stuff::Wall || at(cell) == Stuff::Feature;
            tolls[cell] = static_cast<std::uint8_t>(1 + grain(cell) / 8 + (solid ? wallToll : 0));
        });
        lay(linksFor(land(), tolls, 0), paving);
    }

    /// Fills in whatever nobody could get out of.
    Sketch finish() {
        Mask open =
            maskOf(cells_, [&](Point cell) { return at(cell) != Stuff::Wall && at(cell) != Stuff::Feature; });
        takePatch(open, sketch_.sites.front());
        for (const std::vector<Point>& pocket : patchesOf(std::move(open))) {
            const bool walled =
                std::ranges::any_of(pocket, [&](Point cell) { return touches(cell, Stuff::Wall); });
            lay(pocket, walled ? Stuff::Wall : Stuff::Feature);
        }
        return std::move(sketch_);
    }

private:
    void lay(std::span<const Point> cells, Stuff stuff) {
        for (const Point cell : cells)
            cells_[cell] = stuff;
    }

    Sketch sketch_;
    Grid<Stuff>& cells_;
    Rect inside_;
    Roller& roll_;
    Heights grain_;
};

} // namespace

Sketch sketchSkies(Point size, Roller& roll) {
    constexpr Point plot{14, 7};
    Landscaper land(size, Stuff::Expanse, roll);
    for (int y = plot.y / 2 + 1; y < size.y - 2; y += plot.y) {
        for (int x = y / plot.y % 2 == 0 ? plot.x : plot.x / 2; x < size.x - 4; x += plot.x) {
            const Point centre{x + roll.between(-3, 3, "island"), y + roll.between(-1, 1, "island")};
            if (roll.chance({3, 4}, "island"))
                land.raise(centre, {roll.between(3, 6, "island"), roll.between(2, 3, "island")});
        }
    }
    land.enclose();
    land.turn(Stuff::Ground, Stuff::Feature, [&](Point cell) {
        return !land.touches(cell, Stuff::Expanse) && roll.chance({1, 14}, "feature");
    });
    land.chooseSites();
    // The wind draws each island out into a tail.
    land.turn(Stuff::Expanse, Stuff::Fringe, [&](Point cell) {
        return land.at(cell - Point{1, 0}) == Stuff::Ground && land.grain(cell) < 70;
    });
    land.join(Stuff::Expanse, Stuff::Fringe);
    return land.finish();
}

Sketch sketchCaverns(Point size, Roller& roll) {
    Landscaper land(size, Stuff::Wall, roll);
    const Heights hollows = land.relief({10, 5});
    const Heights cracks = land.relief({16, 8});
    const Heights falls = land.relief({6, 3});
    const Heights lodes = land.relief({12, 6});
    land.turn(Stuff::Wall, Stuff::Ground,
              [&](Point cell) { return hollows[cell] < 40 || isNear(cracks[cell], 50, 9); });
    land.enclose();
    land.turn(Stuff::Ground, Stuff::Expanse, [&](Point cell) { return falls[cell] >= 82; });
    land.turn(Stuff::Ground, Stuff::Fringe, [&](Point cell) { return falls[cell] >= 72; });
    land.chooseSites();
    land.join(Stuff::Wall, Stuff::Fringe);
    land.turn(Stuff::Wall, Stuff::Feature, [&](Point cell) {
        return lodes[cell] >= 75 && land.grain(cell) >= 30 && land.touches(cell, Stuff::Ground);
    });
    return land.finish();
}

Sketch sketchFlows(Point size, Roller& roll) {
    Landscaper land(size, Stuff::Ground, roll);
    const Heights slopes = land.relief({20, 12});
    const Heights ridges = land.relief({8, 4});
    land.turn(Stuff::Ground, Stuff::Wall, [&](Point cell) { return ridges[cell] >= 93; });
    land.turn(Stuff::Ground, Stuff::Feature,
              [&](Point cell) { return ridges[cell] >= 86 && land.grain(cell) >= 70; });
    land.turn(Stuff::Ground, Stuff::Expanse,
              [&](Point cell) { return slopes[cell] < 14 || isNear(slopes[cell], 58, 12); });
    land.enclose();
    land.chooseSites();
    land.turn(Stuff::Ground, Stuff::Fringe,
              [&](Point cell) { return land.touches(cell, Stuff::Expanse) && land.grain(cell) < 60; });
    land.join(Stuff::Expanse, Stuff::Fringe);
    return land.finish();
}

Sketch sketchShoals(Point size, Roller& roll) {
    Landscaper land(size, Stuff::Expanse, roll);
    const Heights bed = land.relief({14, 6});
    const Heights reefs = land.relief({9, 5});
    land.turn(Stuff::Expanse, Stuff::Ground, [&](Point cell) { return bed[cell] >= 76; });
    land.turn(Stuff::Expanse, Stuff::Fringe, [&](Point cell) { return bed[cell] >= 56; });
    land.turn(Stuff::Expanse, Stuff::Feature, [&](Point cell) {
        return isNear(bed[cell], 44, 10) && reefs[cell] >= 50 && land.grain(cell) >= 25;
    });
    land.enclose();
    land.chooseSites();
    land.join(Stuff::Fringe, Stuff::Ground);
    land.turn(Stuff::Expanse, Stuff::Fringe, [&](Point cell) { return land.touches(cell, Stuff::Ground); });
    return land.finish();
}

} // namespace yendor
