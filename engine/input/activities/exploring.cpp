#include "engine/input/activities/exploring.h"

#include "engine/input/activities/hiding_places.h"
#include "engine/input/activities/travel.h"
#include "engine/input/lookup/places.h"

namespace yendor {
namespace {

/// In turns: how much farther it will go for a thing, and to finish a room, than for any unknown edge.
constexpr int detourForThing = 25;
constexpr int detourForRoom = 15;
/// Of two edges that are as near, it takes the one that shows more cells, up to this many.
constexpr int mostNovelty = 5;
/// A thing that would take more than this share of the weight that can still be carried is left to the
/// player.
constexpr Ratio lightLoad{1, 3};

/// How many cells beside one have never been known.
int noveltyOf(Point cell, const HeroView& view, const Bearings& bearings) {
    const Senses senses(view);
    if (const Bearings::Note note = bearings.note(cell); note.trodden || note.futile)
        return 0;
    return static_cast<int>(std::ranges::count_if(allSteps, [&](Point step) {
        const Point near = cell + step;
        return view.bounds().contains(near) && !bearings.terrainAt(senses, near) &&
               !bearings.isForgotten(senses, near);
    }));
}

/// A corridor that the map shows leading on both ways most likely has only rock beside it.
bool isTakenOnTrust(Point cell, const Bearings& bearings, Pathfinder& paths) {
    const Space space = paths.terrainAt(cell).space;
    return bearings.note(cell).hearsay && (space == Space::Passage || space == Space::Doorway) &&
           std::ranges::count_if(straightSteps, [&](Point step) { return paths.isPassable(cell + step); }) >
               1;
}

bool isIndoors(const Terrain& terrain) {
    return terrain.space == Space::Room || terrain.space == Space::Either;
}

class Prospector {
public:
    Prospector(const HeroView& view, const Bearings& bearings, Pathfinder& paths)
        : view_(view), bearings_(bearings), paths_(paths),
          inRoom_(isIndoors(paths.terrainAt(view.position()))),
          wades_(bearings.wades() || paths.terrainAt(view.position()).wet) {}

    void gather() {
        std::vector<SensedObject> objects;
        Senses(view_).objects(objects, [&](Point cell) { return cell != view_.position(); });
        for (const SensedObject& object : objects) {
            if (isWorthFetching(object, view_, bearings_) && !bearings_.note(object.at).futile &&
                paths_.terrainAt(object.at).current == Direction::None)
                things_.push_back(object.at);
        }
        std::ranges::sort(things_, isBefore);
    }

    std::vector<Point> way(bool trusting) {
        std::optional<Point> best;
        int least = largestNumber;
        const int mostGain = things_.empty() ? mostNovelty : (mostNovelty + 1) * detourForThing;
        paths_.spread(Daring::Safe, [&](Point cell, int cost) {
            const int burden = (mostNovelty + 1) * cost;
            if (const std::optional<int> gain = gainAt(cell, trusting); gain && burden - *gain < least) {
                least = burden - *gain;
                best = cell;
            }
            return burden - mostGain < least;
        });
        return best ? paths_.wayTo(*best) : std::vector<Point>();
    }

private:
    static bool isBefore(Point a, Point b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); }

    /// Nothing for a cell that is not worth going to.
    std::optional<int> gainAt(Point cell, bool trusting) {
        if (std::ranges::binary_search(things_, cell, isBefore))
            return (mostNovelty + 1) * detourForThing;
        const int novelty = cell == view_.position() ? 0 : noveltyOf(cell, view_, bearings_);
        const Terrain& terrain = paths_.terrainAt(cell);
        if (novelty == 0 || (terrain.wet && !wades_) || (trusting && isTakenOnTrust(cell, bearings_, paths_)))
            return std::nullopt;
        const bool leaves = inRoom_ && !isIndoors(terrain);
        return std::min(novelty, mostNovelty) - (leaves ? (mostNovelty + 1) * detourForRoom : 0);
    }

    const HeroView& view_;
    const Bearings& bearings_;
    Pathfinder& paths_;
    bool inRoom_;
    bool wades_;
    std::vector<Point> things_;
};

bool hasWayOn(const HeroView& view, Pathfinder& paths) {
    return nearestOnFoot(knownExits(view, false), paths) || nearestOnFoot(view.goalPlaces(), paths);
}

/// Where the way on is, as a sentence; empty if none is known.
std::string signpost(const HeroView& view, Pathfinder& paths) {
    if (const std::optional<Point> goal = nearestOnFoot(view.goalPlaces(), paths))
        return fmt::format("The goal is {}.", bearingOf(*goal, view));
    const std::optional<Point> exit = nearestExit(view, paths, false);
    if (!exit)
        return {};
    const std::string where = bearingOf(*exit, view);
    if (const std::optional<GateView> gate = gateAt(*exit, view))
        return fmt::format("The gate to {} is {}.", destinationOf(*gate, view.pack()), where);
    return paths.terrainAt(*exit).leads == Leads::Down ? fmt::format("The stairs down are {}.", where)
                                                       : fmt::format("The stairs are {}.", where);
}

/// What lies between the hero and the rest of the level.
struct Remainder {
    std::optional<Point> barrier; ///< The nearest, or else the nearest that another try might get past.
    Resort resort = Resort::None;
    std::optional<Point> water;
    bool faded = false;
};

Resort resortFor(Point barrier, const Bearings& bearings, Pathfinder& paths) {
    switch (paths.hindranceAt(barrier)) {
    case Hindrance::Door: return Resort::Force;
    case Hindrance::Bulk: return bearings.note(barrier).futile ? Resort::None : Resort::Push;
    default: return Resort::None;
    }
}

Remainder remainderOf(const HeroView& view, const Bearings& bearings, Pathfinder& paths) {
    const Senses senses(view);
    const auto hinders = [&](Point cell) { return paths.hindranceAt(cell) != Hindrance::None; };
    // So many edges are enough to find the barriers by, however much lies beyond them.
    int triesLeft = 50;
    Remainder rest;
    paths.spread(Daring::Forcing, [&](Point cell, int /*cost*/) {
        rest.faded = rest.faded || std::ranges::any_of(allSteps, [&](Point step) {
                         return bearings.isForgotten(senses, cell + step);
                     });
        if (rest.resort != Resort::None || triesLeft == 0 || noveltyOf(cell, view, bearings) == 0 ||
            isTakenOnTrust(cell, bearings, paths))
            return true;
        --triesLeft;
        const std::vector<Point> steps = paths.wayTo(cell);
        const auto barrier = std::ranges::find_if(steps, hinders);
        if (barrier == steps.end()) {
            rest.water = paths.terrainAt(cell).wet ? rest.water.value_or(cell) : rest.water;
        } else if (paths.hindranceAt(*barrier) != Hindrance::Building) {
            rest.resort = resortFor(*barrier, bearings, paths);
            rest.barrier = rest.resort != Resort::None ? *barrier : rest.barrier.value_or(*barrier);
        }
        return true;
    });
    return rest;
}

std::string joined(std::string first, std::string_view second) {
    if (!second.empty())
        appendListed(first, second, " ");
    return first;
}

} // namespace

bool isWorthFetching(const SensedObject& object, const HeroView& view, const Bearings& bearings) {
    const Pack& pack = view.pack();
    const Senses senses(view);
    if (!object.guise.itemClass || senses.shop().contains(object.at) || bearings.leaves(senses, object.at))
        return false;
    if (pack.classes[object.guise.itemClass].kept == Keeping::Purse)
        return true;
    const ItemKind& kind = pack.items[object.guise.kind];
    if (contains(kind.traits, TraitWord::Bulky) || contains(kind.traits, TraitWord::Fixed) ||
        (kind.id && kind.id == pack.rules.corpseItem) || senses.load() >= pack.rules.packLimit)
        return false;
    return !pack.rules.carryingStat ||
           std::max(kind.weight, 1) <= lightLoad.of(senses.spare() - pack.rules.stairsNeedSpare);
}

bool isOnFrontier(Point cell, const HeroView& view, const Bearings& bearings) {
    return noveltyOf(cell, view, bearings) > 0;
}

std::vector<Point> wayToExplore(const HeroView& view, const Bearings& bearings, Pathfinder& paths,
                                bool gathers) {
    Prospector prospector(view, bearings, paths);
    if (gathers)
        prospector.gather();
    std::vector<Point> steps = prospector.way(true);
    return steps.empty() && !hasWayOn(view, paths) ? prospector.way(false) : steps;
}

Impasse impasseOf(const HeroView& view, const Bearings& bearings, Pathfinder& paths) {
    const Remainder rest = remainderOf(view, bearings, paths);
    const std::string way = signpost(view, paths);
    std::string notice = "Nothing is left to explore.";
    if (rest.barrier)
        notice = fmt::format("The only way left to explore is blocked by {} {}.",
                             paths.nameOfHindrance(*rest.barrier), bearingOf(*rest.barrier, view));
    const auto offering = [&](Resort resort, std::string_view offer) {
        return Impasse{joined(joined(notice, way), offer), resort};
    };
    if (rest.resort == Resort::Force)
        return offering(rest.resort, "Explore again to keep trying it.");
    if (rest.resort == Resort::Push)
        return offering(rest.resort, "Explore again to push it.");
    if (rest.water) {
        notice =
            fmt::format("All that is left to explore is across the water {}.", bearingOf(*rest.water, view));
        return offering(Resort::Wade, "Explore again to wade in.");
    }
    if (rest.faded)
        return offering(Resort::Revisit, "Explore again to go over what has faded from the map.");
    // An enemy in the way will move, or can be fought.
    const SensedMonster* const foe = rest.barrier ? paths.monsterAt(*rest.barrier) : nullptr;
    const bool passing = foe != nullptr && foe->stance == Stance::Hostile;
    const std::optional<Point> spot =
        passing || hasWayOn(view, paths) ? std::nullopt : likeliestHidingPlace(view, bearings, paths);
    if (!spot)
        return offering(Resort::None, "");
    const std::string where = bearingOf(*spot, view);
    return offering(
        Resort::Search,
        isDeadEnd(*spot, paths)
            ? fmt::format("A way on may be hidden: explore again to search the dead end {}.", where)
            : fmt::format("A way on may be hidden: explore again to search the walls {}.", where));
}

} // namespace yendor
