#include "engine/check/level_check.h"

#include "engine/base/flood.h"
#include "engine/check/findings.h"

namespace yendor {
namespace {

/// Of one fault on one level. A fill can make thousands.
constexpr int mostReports = 20;
constexpr std::size_t mostPockets = 3;

bool isPassable(const Pack& pack, const Terrain* terrain) {
    return terrain != nullptr &&
           (terrain->walkable || (pack.terrain[terrain->hides].walkable && !terrain->findChance.never()));
}

/// Marks all that is cut off and can be walked to from a cell, and returns how many cells that was.
/// A diagonal step needs both cells beside it open, so it leads nowhere that straight ones do not.
int spread(Grid<Access>& access, Point from) {
    int cells = 0;
    flood(access.bounds(), from, [&](Point cell) {
        if (access[cell] != Access::CutOff)
            return false;
        access[cell] = Access::Reached;
        ++cells;
        return true;
    });
    return cells;
}

struct Pocket {
    Point first;
    int cells = 0;
};

/// The parts that are cut off, largest first.
std::vector<Pocket> pocketsOf(Grid<Access> access) {
    std::vector<Pocket> pockets;
    access.bounds().forEach([&](Point cell) {
        if (access[cell] == Access::CutOff)
            pockets.push_back({cell, spread(access, cell)});
    });
    std::ranges::sort(pockets, {},
                      [](Pocket each) { return std::tuple(-each.cells, each.first.y, each.first.x); });
    return pockets;
}

void enterFromOutside(Grid<Access>& access, const Symbols& symbols, char32_t rock) {
    access.bounds().forEach([&](Point cell) {
        const auto leadsOut = [&](Point step) {
            return !symbols.contains(cell + step) || symbols[cell + step] == rock;
        };
        if (access[cell] == Access::CutOff && std::ranges::any_of(straightSteps, leadsOut))
            spread(access, cell);
    });
}

/// As small as can be, since there is one for each cell.
class Layers {
public:
    bool has(Layer layer) const { return (bits_ & bitOf(layer)) != 0; }
    void add(Layer layer) { bits_ |= bitOf(layer); }

private:
    static std::uint8_t bitOf(Layer layer) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(layer));
    }

    std::uint8_t bits_ = 0;
};

std::string where(Point cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

class LevelChecker {
public:
    LevelChecker(const Pack& pack, const LevelPlan& plan, Symbols symbols, Findings& findings)
        : pack_(pack), plan_(plan), key_(pack), symbols_(std::move(symbols)), findings_(findings),
          access_(accessOf(pack, plan, symbols_)) {}

    void run() {
        if (!checkSymbols())
            return;
        checkStart();
        checkThings();
        if (plan_.role != LevelRole::Vault)
            checkWayOut();
        checkPockets();
    }

private:
    Place cell(std::string_view column, Point point) const {
        Place place = at(plan_.id, column);
        place.at = point;
        return place;
    }
    const Terrain* terrainOf(Point point) const {
        return symbols_.contains(point) ? key_[symbols_[point]] : nullptr;
    }
    bool walkable(Point point) const { return terrainOf(point) != nullptr && terrainOf(point)->walkable; }
    bool reached(Point point) const { return access_.at(point) == Access::Reached; }
    std::string inside(Point point) const {
        return terrainOf(point) != nullptr ? "inside the " + terrainOf(point)->name : "off the map";
    }

    std::vector<Point> cellsWhere(const auto& holds) const {
        std::vector<Point> cells;
        symbols_.bounds().forEach([&](Point point) {
            if (holds(key_[symbols_[point]]))
                cells.push_back(point);
        });
        return cells;
    }

    bool checkSymbols() {
        const std::vector<Point> strange = cellsWhere([](const Terrain* each) { return each == nullptr; });
        if (!strange.empty()) {
            findings_.error(cell("map", strange.front()),
                            fmt::format("no terrain has the symbol '{}', drawn at {}",
                                        printable(toUtf8(symbols_[strange.front()])),
                                        where(strange.front())));
        }
        return strange.empty();
    }

    void checkStart() {
        if (plan_.start && !walkable(*plan_.start)) {
            findings_.error(cell("start", *plan_.start),
                            fmt::format("the hero cannot stand there: {} is {}", where(*plan_.start),
                                        inside(*plan_.start)));
        } else if (std::ranges::count(access_.cells(), Access::Reached) == 0) {
            findings_.warn(at(plan_.id, "map"), "it has nowhere to stand");
        } else if (!plan_.start && plan_.role != LevelRole::Vault) {
            findings_.warn(at(plan_.id, "start"), "it has no start, so the hero arrives anywhere");
        }
    }

    void checkThings() {
        Grid<Layers> taken(symbols_.width(), symbols_.height());
        Grid<Layers> present = taken;
        for (const Placement& thing : plan_.things) {
            if (present.contains(thing.at))
                present[thing.at].add(thing.layer());
        }
        if (plan_.start && taken.contains(*plan_.start))
            taken[*plan_.start].add(Layer::Monster);
        int reports = 0;
        const auto report = [&](Point point, const auto& text) {
            if (++reports <= mostReports)
                findings_.error(cell("things", point), text());
        };
        for (const Placement& thing : plan_.things) {
            if (!walkable(thing.at)) {
                report(thing.at, [&] {
                    return fmt::format("nothing can stand at {}: the {} is {}", where(thing.at),
                                       figureOf(pack_, thing).name, inside(thing.at));
                });
                continue;
            }
            const bool carried = thing.layer() == Layer::Item && present[thing.at].has(Layer::Monster);
            if (taken[thing.at].has(thing.layer()) && !carried)
                report(thing.at, [&] { return "two things of one sort are at " + where(thing.at); });
            taken[thing.at].add(thing.layer());
        }
        if (reports > mostReports)
            findings_.error(at(plan_.id, "things"),
                            fmt::format("{} more are misplaced", reports - mostReports));
    }

    /// Whether it is the bottom of a dungeon that is won there, with no need to leave.
    bool isLastStand() const {
        const Rules& rules = pack_.rules;
        const auto liesAbove = [&](const Stretch& each) {
            return std::ranges::count(each.levels, plan_.id) > 0 && each.depths.first < rules.lastDepth;
        };
        const Stretch* const last = stretchAt(pack_, rules.lastDepth);
        return (rules.victory == Victory::Fetch || rules.victory == Victory::Slay) && last != nullptr &&
               std::ranges::count(last->levels, plan_.id) > 0 && std::ranges::none_of(pack_.plan, liesAbove);
    }

    void requireOneReached(const std::vector<Point>& cells, std::string_view column, std::string_view noun) {
        if (!cells.empty() && std::ranges::none_of(cells, [this](Point each) { return reached(each); })) {
            findings_.warn(cell(column, cells.front()),
                           fmt::format("there is no way out: the {} at {} cannot be reached from the start",
                                       noun, where(cells.front())));
        }
    }

    void checkWayOut() {
        if (plan_.goal == Goal::ReachPlace)
            requireOneReached(plan_.goalPlaces, "goal_places", "goal");
        if (plan_.goal != Goal::ReachStairs && (plan_.goal != Goal::None || isLastStand()))
            return;
        const std::vector<Point> stairs = cellsWhere([](const Terrain* each) { return each->stairs; });
        if (stairs.empty()) {
            findings_.warn(at(plan_.id, "map"),
                           plan_.goal == Goal::None
                               ? "there is no way out: it has no stairs, and no goal ends it"
                               : "there is no way out: its goal is stairs, and it has none");
        }
        requireOneReached(stairs, "map", "stairs");
    }

    void checkPockets() {
        const std::vector<Pocket> pockets = pocketsOf(access_);
        if (pockets.size() > mostPockets) {
            findings_.warn(cell("map", pockets.front().first),
                           fmt::format("{} parts cannot be reached, the largest at {}", pockets.size(),
                                       where(pockets.front().first)));
            return;
        }
        for (const Pocket& pocket : pockets) {
            findings_.warn(cell("map", pocket.first),
                           fmt::format("{} at {} cannot be reached", counted(pocket.cells, "cell"),
                                       where(pocket.first)));
        }
    }

    const Pack& pack_;
    const LevelPlan& plan_;
    TerrainKey key_;
    Symbols symbols_;
    Findings& findings_;
    Grid<Access> access_;
};

} // namespace

Grid<Access> accessOf(const Pack& pack, const LevelPlan& plan, const Symbols& symbols) {
    const TerrainKey key(pack);
    Grid<Access> access(symbols.width(), symbols.height());
    std::ranges::transform(symbols.cells(), access.cells().begin(), [&](char32_t symbol) {
        return isPassable(pack, key[symbol]) ? Access::CutOff : Access::Solid;
    });
    const bool vault = plan.role == LevelRole::Vault;
    if (!vault && plan.start && spread(access, *plan.start) > 0)
        return access;
    if (const std::vector<Pocket> pockets = pocketsOf(access); !pockets.empty())
        spread(access, pockets.front().first);
    if (vault)
        enterFromOutside(access, symbols, pack.terrain[pack.rules.rockTerrain].symbol);
    return access;
}

void checkLevel(const Pack& pack, const LevelPlan& plan, Findings& findings) {
    try {
        LevelChecker(pack, plan, symbolsOf(pack, plan), findings).run();
    } catch (const Error& tooLarge) {
        findings.error(at(plan.id, "map"), tooLarge.what());
    }
}

} // namespace yendor
