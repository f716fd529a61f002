#include "engine/check/level_check.h"

#include "engine/check/access.h"
#include "engine/check/findings.h"
#include "engine/generate/spawn.h"

namespace yendor {
namespace {

/// Of one fault on one level. A fill can make thousands.
constexpr int mostReports = 20;
constexpr std::size_t mostPockets = 3;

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
        checkSwimmers();
        checkElements();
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
                                        toText(strange.front())));
        }
        return strange.empty();
    }

    void checkStart() {
        const auto blocksStart = [&](const Placement& thing) {
            return thing.at == plan_.start && isBulky(pack_, thing);
        };
        const auto isWayIn = [](const Terrain* each) { return each->stairs && each->leads != Leads::Down; };
        if (plan_.start && (!walkable(*plan_.start) || terrainOf(*plan_.start)->water)) {
            findings_.error(cell("start", *plan_.start),
                            fmt::format("the hero cannot stand there: {} is {}", toText(*plan_.start),
                                        inside(*plan_.start)));
        } else if (plan_.start && std::ranges::any_of(plan_.things, blocksStart)) {
            findings_.error(
                cell("start", *plan_.start),
                fmt::format("the hero cannot stand there: something bulky is at {}", toText(*plan_.start)));
        } else if (std::ranges::count(access_.cells(), Access::Reached) == 0) {
            findings_.warn(at(plan_.id, "map"), "it has nowhere to stand");
        } else if (!plan_.start && plan_.role != LevelRole::Vault &&
                   (!pack_.rules.upStairsTerrain || cellsWhere(isWayIn).empty())) {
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
                    return fmt::format("nothing can stand at {}: the {} is {}", toText(thing.at),
                                       figureOf(pack_, thing).name, inside(thing.at));
                });
                continue;
            }
            const bool shares = thing.layer() == Layer::Item &&
                                (pack_.rules.itemsPile || present[thing.at].has(Layer::Monster));
            if (taken[thing.at].has(thing.layer()) && !shares)
                report(thing.at, [&] { return "two things of one sort are at " + toText(thing.at); });
            taken[thing.at].add(thing.layer());
        }
        if (reports > mostReports)
            findings_.error(at(plan_.id, "things"),
                            fmt::format("{} more are misplaced", reports - mostReports));
    }

    /// Only the first, since a fill can make thousands.
    void checkSwimmers() {
        const auto drowns = [&](const Placement& thing) {
            const Traits& traits = pack_.monsters[thing.monster].traits;
            return thing.monster && walkable(thing.at) && terrainOf(thing.at)->water &&
                   !contains(traits, TraitWord::Aquatic) && !contains(traits, TraitWord::Levitates);
        };
        if (const auto thing = std::ranges::find_if(plan_.things, drowns); thing != plan_.things.end())
            findings_.warn(cell("things", thing->at),
                           fmt::format("the {} at {} is in water, and cannot swim",
                                       figureOf(pack_, *thing).name, toText(thing->at)));
        const bool hasWater = std::ranges::any_of(pack_.terrain, &Terrain::water);
        const auto isStranded = [&](const Placement& thing) {
            return hasWater && thing.monster && walkable(thing.at) && !terrainOf(thing.at)->water &&
                   contains(pack_.monsters[thing.monster].traits, TraitWord::Aquatic);
        };
        if (const auto thing = std::ranges::find_if(plan_.things, isStranded); thing != plan_.things.end())
            findings_.warn(cell("things", thing->at),
                           fmt::format("the {} at {} is on dry land, and lives in water",
                                       figureOf(pack_, *thing).name, toText(thing->at)));
    }

    /// Likewise.
    void checkElements() {
        const auto drowns = [&](const Placement& thing) {
            return thing.monster && walkable(thing.at) && !terrainOf(thing.at)->water &&
                   contains(pack_.monsters[thing.monster].traits, TraitWord::Drowns) &&
                   !canLiveOn(pack_.monsters[thing.monster], *terrainOf(thing.at));
        };
        if (const auto thing = std::ranges::find_if(plan_.things, drowns); thing != plan_.things.end())
            findings_.warn(cell("things", thing->at),
                           fmt::format("the {} at {} is {}, which will kill it", figureOf(pack_, *thing).name,
                                       toText(thing->at),
                                       terrainOf(thing->at)->wet ? "in water" : "on dry land"));
    }

    /// Whether it is the bottom of a dungeon that is won there or has stairs back up, with no need to go on.
    bool isLastStand() const {
        const Rules& rules = pack_.rules;
        const auto liesAbove = [&](const Stretch& each) {
            return std::ranges::count(each.levels, plan_.id) > 0 && each.depths.first < rules.lastDepth;
        };
        const Stretch* const last = stretchAt(pack_, rules.lastDepth);
        const bool endsThere = rules.victory == Victory::Fetch || rules.victory == Victory::Slay ||
                               (rules.victory == Victory::ClimbOut && rules.upStairsTerrain);
        return endsThere && last != nullptr && std::ranges::count(last->levels, plan_.id) > 0 &&
               std::ranges::none_of(pack_.plan, liesAbove);
    }

    void requireOneReached(const std::vector<Point>& cells, std::string_view column, std::string_view noun) {
        if (!cells.empty() && std::ranges::none_of(cells, [this](Point each) { return reached(each); })) {
            findings_.warn(cell(column, cells.front()),
                           fmt::format("there is no way out: the {} at {} cannot be reached from the start",
                                       noun, toText(cells.front())));
        }
    }

    void checkWayOut() {
        if (plan_.goal == Goal::ReachPlace)
            requireOneReached(plan_.goalPlaces, "goal_places", "goal");
        if (plan_.goal != Goal::ReachStairs && (plan_.goal != Goal::None || isLastStand()))
            return;
        const std::vector<Point> stairs = cellsWhere([&](const Terrain* each) {
            return each->stairs && (plan_.goal == Goal::ReachStairs || each->leads != Leads::Up);
        });
        if (stairs.empty() && !cellsWhere([](const Terrain* each) { return each->stairs; }).empty()) {
            findings_.warn(at(plan_.id, "map"),
                           "there is no way on: its stairs lead only up, and no goal ends it");
        } else if (stairs.empty()) {
            findings_.warn(at(plan_.id, "map"),
                           plan_.goal == Goal::None
                               ? "there is no way out: it has no stairs, and no goal ends it"
                               : "there is no way out: its goal is stairs, and it has none");
        }
        requireOneReached(stairs, "map", "stairs");
    }

    void checkPockets() {
        const std::vector<Pocket> pockets = pocketsOf(pack_, plan_, symbols_, access_);
        if (pockets.size() > mostPockets) {
            findings_.warn(cell("map", pockets.front().first),
                           fmt::format("{} parts cannot be reached, the largest at {}", pockets.size(),
                                       toText(pockets.front().first)));
            return;
        }
        for (const Pocket& pocket : pockets) {
            findings_.warn(cell("map", pocket.first),
                           fmt::format("{} at {} cannot be reached", counted(pocket.cells, "cell"),
                                       toText(pocket.first)));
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

void checkLevel(const Pack& pack, const LevelPlan& plan, Findings& findings) {
    try {
        LevelChecker(pack, plan, symbolsOf(pack, plan), findings).run();
    } catch (const Error& tooLarge) {
        findings.error(at(plan.id, "map"), tooLarge.what());
    }
}

} // namespace yendor
