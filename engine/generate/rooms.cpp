#include "engine/generate/rooms.h"

#include "engine/generate/chained.h"
#include "engine/generate/masonry.h"
#include "engine/generate/spots.h"

namespace yendor {
namespace {

constexpr int smallestRoom = 4; ///< Across and down, counting walls.
constexpr int smallestPlot = smallestRoom + 2;

enum class PlotKind : std::uint8_t { Room, Maze, Junction, Vault };

/// One cell of the grid of rooms.
struct Plot {
    PlotKind kind = PlotKind::Room;
    Rect box; ///< With walls.
    bool reached = false;
    bool linkedEast = false;
    bool linkedSouth = false;
};

class Digger {
public:
    Digger(const Pack& pack, int depth, Roller roll)
        : pack_(pack), rules_(pack.rules), roll_(roll), darkness_(chanceByDepth(depth, rules_.darkestDepth)),
          plotSize_{rules_.mapWidth / rules_.roomColumns, rules_.mapHeight / rules_.roomRows},
          plots_(rules_.roomColumns, rules_.roomRows),
          topDoor_(wayThrough(pack, rules_.topWallTerrain, rules_.doorTerrain)),
          sideDoor_(wayThrough(pack, rules_.sideWallTerrain, rules_.doorTerrain)),
          corridor_(wayThrough(pack, rules_.rockTerrain, rules_.corridorTerrain)), map_(solidMap(rules_)) {
        map_.regions.reserve(plots_.cells().size() * 3);
        passageStarts_.reserve(plots_.cells().size() * 2);
    }

    Map dig(std::span<const Vault> vaults) {
        for (const Vault& vault : vaults)
            vault.plots.forEach([&](Point index) { plots_[index].kind = PlotKind::Vault; });
        chooseJunctions();
        plots_.bounds().forEach([&](Point index) { layOut(index); });
        joinAll();
        for (int tries = roll_.dice(rules_.extraLinks, "extra links"); tries > 0; --tries) {
            const Point from = randomPlot();
            if (const auto to = randomNeighbour(from, [&](Point other) { return !linked(from, other); }))
                link(from, *to);
        }
        if (vaults.empty()) {
            for (const Point start : passageStarts_)
                growRegion(pack_, map_, start);
        } else {
            digVaults(pack_, map_, vaults, roll_);
            renewRegions(pack_, map_, vaults);
        }
        const std::optional<Point> stairs = spotInAnyRoom(pack_, map_, roll_, [&](Point cell) {
            return std::ranges::none_of(vaults, [&](const Vault& vault) { return vault.covers(cell); });
        });
        if (!stairs)
            fail("the rule floor_terrain leaves nowhere to put the stairs");
        map_.terrain[*stairs] = rules_.stairsTerrain;
        return std::move(map_);
    }

private:
    Point randomPlot() { return {roll_.below(plots_.width(), "plot"), roll_.below(plots_.height(), "plot")}; }

    /// Secret ways grow with the darkness.
    TerrainId drawWay(Way way, Ratio chance) {
        return roll_.chance(chance, "secret way") && roll_.chance(darkness_, "secret way") ? way.secret
                                                                                           : way.open;
    }

    void chooseJunctions() {
        const int most =
            static_cast<int>(std::ranges::count(plots_.cells(), PlotKind::Room, &Plot::kind)) - 1;
        for (int left = std::min(roll_.dice(rules_.missingRooms, "missing rooms"), most); left > 0;) {
            if (Plot& plot = plots_[randomPlot()]; plot.kind == PlotKind::Room) {
                plot.kind = PlotKind::Junction;
                --left;
            }
        }
    }

    void layOut(Point index) {
        Plot& plot = plots_[index];
        if (plot.kind == PlotKind::Vault)
            return;
        const Point origin{index.x * plotSize_.x + 1, index.y * plotSize_.y};
        // A plot's last column and row stay empty, so a corridor always fits between two rooms.
        const Rect ground{origin.x, std::max(origin.y, 1), origin.x + plotSize_.x - 2,
                          origin.y + plotSize_.y - 2};
        if (plot.kind == PlotKind::Junction) {
            plot.box = Rect::around({roll_.between(origin.x + 1, ground.right, "junction"),
                                     roll_.between(origin.y + 1, ground.bottom, "junction")},
                                    0);
            map_.terrain[{plot.box.left, plot.box.top}] = corridor_.open;
            return;
        }
        const bool dark = roll_.chance(darkness_, "dark room");
        if (dark && roll_.chance(rules_.mazeChance, "maze")) {
            plot.kind = PlotKind::Maze;
            plot.box = ground;
            plot.box.right -= 1 - ground.width() % 2;
            plot.box.bottom -= 1 - ground.height() % 2;
            digMaze(plot.box);
            return;
        }
        while (plot.box.top < 1) {
            const int width = roll_.between(smallestRoom, plotSize_.x - 1, "room width");
            const int height = roll_.between(smallestRoom, plotSize_.y - 1, "room height");
            const Point corner = origin + Point{roll_.below(plotSize_.x - width, "room column"),
                                                roll_.below(plotSize_.y - height, "room row")};
            plot.box = {corner.x, corner.y, corner.x + width - 1, corner.y + height - 1};
        }
        buildRoom(rules_, map_, plot.box, !dark);
    }

    void digMaze(Rect box) {
        map_.add({RegionKind::Maze, false, box});
        std::vector<Point> path{randomMazeCell(box)};
        passageStarts_.push_back(path.back());
        map_.terrain[path.back()] = corridor_.open; // Never hidden, so that every maze has some ground.
        while (!path.empty()) {
            const Point from = path.back();
            const auto leadsToRock = [&](Point step) {
                const Point to = from + step + step;
                return box.contains(to) && map_.terrain[to] == rules_.rockTerrain ? 1 : 0;
            };
            if (const Point* const step = roll_.pickWeighted(straightSteps, leadsToRock, "maze step")) {
                digCorridor(from + *step);
                digCorridor(path.emplace_back(from + *step + *step));
            } else {
                path.pop_back();
            }
        }
    }

    Point randomMazeCell(Rect box) {
        return {box.left + 2 * roll_.below((box.width() + 1) / 2, "maze cell"),
                box.top + 2 * roll_.below((box.height() + 1) / 2, "maze cell")};
    }

    void digCorridor(Point cell) {
        if (map_.terrain[cell] == rules_.rockTerrain)
            map_.terrain[cell] = drawWay(corridor_, rules_.hiddenCorridorChance);
    }

    template <typename Test>
    std::optional<Point> randomNeighbour(Point from, const Test& fits) {
        const auto weight = [&](Point step) {
            return plots_.contains(from + step) && fits(from + step) ? 1 : 0;
        };
        const Point* const step = roll_.pickWeighted(straightSteps, weight, "neighbour");
        return step != nullptr ? std::optional(from + *step) : std::nullopt;
    }

    void joinAll() {
        std::vector<Point> reached;
        reached.reserve(plots_.cells().size());
        Point from = reached.emplace_back(randomPlot());
        plots_[from].reached = true;
        while (reached.size() < plots_.cells().size()) {
            if (const auto to = randomNeighbour(from, [&](Point other) { return !plots_[other].reached; })) {
                link(from, *to);
                plots_[*to].reached = true;
                reached.push_back(*to);
            } else {
                from = roll_.pick(reached, "plot");
            }
        }
    }

    bool& linked(Point a, Point b) {
        Plot& first = plots_[{std::min(a.x, b.x), std::min(a.y, b.y)}];
        return a.y == b.y ? first.linkedEast : first.linkedSouth;
    }

    /// Opens a plot on the side that faces along `outward`.
    Point openSide(const Plot& plot, Point outward) {
        const Rect box = plot.box;
        Point cell{box.left, box.top};
        if (plot.kind == PlotKind::Maze)
            cell = randomMazeCell(box);
        else if (plot.kind == PlotKind::Room && outward.x != 0)
            cell.y = roll_.between(box.top + 1, box.bottom - 1, "door");
        else if (plot.kind == PlotKind::Room)
            cell.x = roll_.between(box.left + 1, box.right - 1, "door");
        if (outward.x != 0)
            cell.x = outward.x > 0 ? box.right : box.left;
        else
            cell.y = outward.y > 0 ? box.bottom : box.top;

        if (plot.kind == PlotKind::Room)
            hangDoor(map_, cell, outward,
                     drawWay(outward.x != 0 ? sideDoor_ : topDoor_, rules_.secretDoorChance));
        return cell;
    }

    /// Straight, one sideways jog, straight again. What a vault comes between is joined later.
    void link(Point from, Point to) {
        linked(from, to) = true;
        if (plots_[from].kind == PlotKind::Vault || plots_[to].kind == PlotKind::Vault)
            return;
        const Point forward = to - from;
        Point cell = openSide(plots_[from], forward) + forward;
        const Point last = openSide(plots_[to], -forward) - forward;
        const Point way = last - cell;
        const Point sideways = stepAlong(forward.x != 0 ? Point{0, way.y} : Point{way.x, 0});
        const int length = std::abs(forward.x != 0 ? way.x : way.y);
        const int jogAt = roll_.between(0, length, "jog");

        passageStarts_.push_back(cell);
        for (int step = 0; step <= length; ++step, cell = cell + forward) {
            digCorridor(cell);
            for (int left = step == jogAt ? std::abs(forward.x != 0 ? way.y : way.x) : 0; left > 0; --left) {
                cell = cell + sideways;
                digCorridor(cell);
            }
        }
    }

    const Pack& pack_;
    const Rules& rules_;
    Roller roll_;
    Ratio darkness_;
    Point plotSize_;
    Grid<Plot> plots_;
    Way topDoor_;
    Way sideDoor_;
    Way corridor_;
    Map map_;
    std::vector<Point> passageStarts_;
};

} // namespace

std::string whyRoomsCannotFit(const Rules& rules) {
    if (rules.layout == RoomLayout::Scattered)
        return {};
    if (rules.layout == RoomLayout::Chained) {
        const bool narrow = (rules.mapWidth - 1) / rules.roomColumns < smallestChainPlot;
        if (!narrow && (rules.mapHeight - 1) / rules.roomRows >= smallestChainPlot)
            return {};
        return fmt::format("{} must be at least {} for each of {}, and 1 more",
                           narrow ? "map_width" : "map_height", smallestChainPlot,
                           narrow ? "room_columns" : "room_rows");
    }
    if (rules.mapWidth / rules.roomColumns < smallestPlot)
        return fmt::format("map_width must be at least {} for each of room_columns", smallestPlot);
    if (rules.mapHeight / rules.roomRows < smallestPlot)
        return fmt::format("map_height must be at least {} for each of room_rows", smallestPlot);
    return {};
}

Rect cellsOfPlots(const Rules& rules, Rect plots) {
    const Point size{rules.mapWidth / rules.roomColumns, rules.mapHeight / rules.roomRows};
    return {plots.left > 0 ? plots.left * size.x + 1 : 0, plots.top * size.y,
            plots.right + 1 < rules.roomColumns ? (plots.right + 1) * size.x : rules.mapWidth - 1,
            (plots.bottom + 1 < rules.roomRows ? (plots.bottom + 1) * size.y : rules.mapHeight) - 1};
}

Map digRooms(const Pack& pack, int depth, Roller roll, std::span<const Vault> vaults) {
    if (const std::string why = whyRoomsCannotFit(pack.rules); !why.empty())
        fail("no level can be made: {}", why);
    return Digger(pack, depth, roll).dig(vaults);
}

} // namespace yendor
