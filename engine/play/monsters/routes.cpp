#include "engine/play/monsters/routes.h"

#include "engine/play/ground/doors.h"
#include "engine/play/ground/footing.h"
#include "engine/play/ground/patches.h"

#include <queue>

#include <map>

namespace yendor {
namespace {

/// What it is to enter a cell, in steps. A way round is taken if it is no longer than this.
namespace toil {
constexpr int impossible = 0;
constexpr int step = 1;
constexpr int door = 2;
constexpr int lock = 12;
constexpr int trap = 20;
constexpr int hazard = 30;
constexpr int barricade = 80;
} // namespace toil

/// In steps: the length of a stage of a journey, and how far ahead a fugitive looks.
constexpr int stageLength = 8;
constexpr int flightRange = 7;

bool isMerelyShut(const Terrain& terrain) {
    return isShutWay(terrain) && terrain.fastening == Fastening::None;
}

int toilOfDoor(const Creature& monster, const Terrain& door) {
    if (isMerelyShut(door))
        return toil::door;
    if (monster.traits.overlaps({TraitWord::OpensDoors, TraitWord::Intelligent}) &&
        door.fastening != Fastening::Spell)
        return door.fastening == Fastening::None ? toil::door : toil::lock;
    return door.hides ? toil::impossible : toil::barricade;
}

int toilOf(const Pack& pack, const Creature& monster, const Terrain& terrain) {
    const bool feared = !terrain.effects.empty() && wouldHarm(pack, monster, terrain);
    if (!suitsElement(monster.traits, terrain) || (feared && isLastingHazard(terrain)))
        return toil::impossible;
    if (terrain.walkable || monster.has(TraitWord::PassesWalls))
        return feared ? toil::hazard : toil::step;
    return isShutDoor(pack, terrain) ? toilOfDoor(monster, terrain) : toil::impossible;
}

/// It knows those that the hero has found and, if it is intelligent, any of a kind that it has sprung.
bool shuns(const Pack& pack, const Creature& monster, const Trap& trap) {
    return (trap.found ||
            (monster.has(TraitWord::Intelligent) && std::ranges::count(monster.knownTraps, trap.kind) > 0)) &&
           (!monster.has(TraitWord::Levitates) || pack.traps[trap.kind].catchesFliers);
}

/// How far every cell is from one target for one monster, counting the toil of entering that cell. It looks
/// only as far out as it is asked to.
class PathField {
public:
    static constexpr int unreachable = largestNumber;

    PathField(Scene& scene, const Creature& monster, Point target)
        : scene_(&scene),
          cutsCorners_(scene.rules.diagonals == Diagonals::Free || monster.has(TraitWord::PassesWalls)),
          cells_(scene.map().terrain.width(), scene.map().terrain.height()), open_{target} {
        scene.spend(std::ssize(cells_.cells()) / work::cellsToOne);
        for (const Terrain& terrain : scene.pack.terrain) {
            toils_.resize(std::max<std::size_t>(toils_.size(), terrain.id.value + 1U));
            toils_[terrain.id.value] = static_cast<std::uint8_t>(toilOf(scene.pack, monster, terrain));
        }
        for (const Item& item : scene.level().items) {
            if (scene.isKind(item, TraitWord::Bulky) || scene.isKind(item, TraitWord::Scares))
                cells_[item.at].barred = true;
        }
        for (const Trap& trap : scene.level().traps)
            cells_[trap.at].trapped = shuns(scene.pack, monster, trap);
        cells_[target] = {.distance = 0};
    }

    /// Afterwards, every cell that is no farther off is known too.
    int from(Point cell) {
        while (nextDistance() < cells_[cell].distance)
            expand();
        return cells_[cell].distance;
    }
    void reach(int distance) {
        while (nextDistance() < distance)
            expand();
    }
    /// Of a cell that can be entered, as far as that has been worked out.
    int known(Point cell) const {
        return cells_.contains(cell) && !cells_[cell].barred ? cells_[cell].distance : unreachable;
    }
    bool isEasy(Point cell) const { return toilAt(cell) != toil::impossible && toilAt(cell) <= toil::door; }
    /// Whether the rule for diagonals allows a step between neighbours.
    bool joins(Point a, Point b) const {
        return cutsCorners_ || a.x == b.x || a.y == b.y || canStep(scene_->pack, scene_->map(), a, b);
    }

private:
    struct Cell {
        int distance = unreachable;
        bool barred = false;
        bool trapped = false;
    };
    using Waiting = std::tuple<int, int, int>; ///< A distance, a column and a row.

    int toilAt(Point cell) const {
        const std::size_t terrain = scene_->map().terrain[cell].value;
        const int ground =
            terrain < toils_.size() && !cells_[cell].barred ? toils_[terrain] : toil::impossible;
        return ground != toil::impossible && cells_[cell].trapped ? toil::trap : ground;
    }

    int nextOpen() const {
        return expanded_ < open_.size() ? cells_[open_[expanded_]].distance : unreachable;
    }
    int nextHard() const { return hard_.empty() ? unreachable : std::get<0>(hard_.top()); }
    int nextDistance() const { return std::min(nextOpen(), nextHard()); }

    Point takeNext() {
        if (nextOpen() <= nextHard())
            return open_[expanded_++];
        const Point cell{std::get<1>(hard_.top()), std::get<2>(hard_.top())};
        hard_.pop();
        return cell;
    }

    /// Toil belongs to cells and not to steps, so the first way found to a cell is its best. One that cannot
    /// be entered gets a distance too, for whoever is in it already.
    void expand() {
        const Point here = takeNext();
        const int distance = cells_[here].distance;
        for (const Point step : allSteps) {
            const Point next = here + step;
            if (!cells_.contains(next) || cells_[next].distance != unreachable || !joins(next, here))
                continue;
            const int cost = toilAt(next);
            Cell& cell = cells_[next];
            cell.distance = distance + std::max(cost, toil::step);
            cell.barred = cost == toil::impossible;
            if (cost == toil::step)
                open_.push_back(next);
            else if (!cell.barred)
                hard_.emplace(cell.distance, next.x, next.y);
        }
    }

    Scene* scene_;
    bool cutsCorners_;
    std::vector<std::uint8_t> toils_; ///< By the id of a terrain.
    Grid<Cell> cells_;
    std::vector<Point> open_; ///< Plain cells are found in order of distance, so only the rest need a heap.
    std::size_t expanded_ = 0;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> hard_;
};

} // namespace

/// The fields that lead to the hero, each shared by all for whom this level is the same going. They last for
/// a turn, whatever changes in it, since each step is checked as it is taken.
class Routes {
public:
    explicit Routes(Scene& scene) : turn_(scene.state.turn), target_(scene.hero.at) {
        std::vector<bool> found;
        for (const TerrainId id : scene.map().terrain.cells()) {
            if (id.value >= found.size())
                found.resize(id.value + 1U);
            if (!found[id.value])
                grounds_.push_back(&scene.pack.terrain[id]);
            found[id.value] = true;
        }
    }

    bool areFresh(const Scene& scene) const { return turn_ == scene.state.turn && target_ == scene.hero.at; }

    PathField& fieldFor(Scene& scene, const Creature& monster) {
        gait_.assign(1, monster.has(TraitWord::PassesWalls) ? 1 : 0);
        for (const Terrain* const ground : grounds_)
            gait_.push_back(toilOf(scene.pack, monster, *ground));
        for (const Trap& trap : scene.level().traps)
            gait_.push_back(shuns(scene.pack, monster, trap) ? 1 : 0);
        return fields_.try_emplace(gait_, scene, monster, target_).first->second;
    }

private:
    /// What one monster makes of each terrain and trap of the level.
    using Gait = std::vector<int>;

    int turn_;
    Point target_;
    std::vector<const Terrain*> grounds_;
    std::map<Gait, PathField> fields_;
    Gait gait_; ///< The last one worked out, whose memory serves again.
};

namespace {

PathField& fieldToHero(Scene& scene, const Creature& monster) {
    if (!scene.routes || !scene.routes->areFresh(scene))
        scene.routes = std::make_shared<Routes>(scene);
    return scene.routes->fieldFor(scene, monster);
}

bool canTake(Scene& scene, const Creature& monster, Point cell) {
    return canEnter(scene, monster, cell) ||
           (isMerelyShut(scene.terrain(cell)) && findsPaths(scene, monster) &&
            canReachDoor(scene.rules, monster.at, cell) && scene.creatureAt(cell) == nullptr);
}

/// The neighbour that is nearest to the target, and the straightest if there are several.
template <typename IsOpen>
Point downhill(const PathField& field, Point from, int distance, Point target, const IsOpen& isOpen) {
    Point best = from;
    std::pair least(distance, distance2(from, target));
    for (const Point step : allSteps) {
        const Point cell = from + step;
        if (const std::pair remoteness(field.known(cell), distance2(cell, target));
            remoteness < least && field.joins(from, cell) && isOpen(cell)) {
            best = cell;
            least = remoteness;
        }
    }
    return best;
}

std::optional<Point> stepOn(Scene& scene, PathField& field, const Creature& monster, Point target) {
    const int distance = field.from(monster.at);
    if (distance == PathField::unreachable)
        return std::nullopt;
    return downhill(field, monster.at, distance, target, [&](Point cell) {
        return (cell != scene.hero.at || cell == target) && canTake(scene, monster, cell);
    });
}

std::optional<Point> nextStage(Scene& scene, const Creature& monster, Point target) {
    PathField field(scene, monster, target);
    if (field.from(monster.at) == PathField::unreachable)
        return std::nullopt;
    Point stage = monster.at;
    for (int left = stageLength; left > 0; --left)
        stage = downhill(field, stage, field.from(stage), target, [](Point) { return true; });
    return stage;
}

} // namespace

std::optional<Point> stepOfPath(Scene& scene, const Creature& monster, Point target) {
    if (target == scene.hero.at)
        return stepOn(scene, fieldToHero(scene, monster), monster, target);
    PathField field(scene, monster, target);
    return stepOn(scene, field, monster, target);
}

std::optional<Point> stepOfJourney(Scene& scene, Creature& monster) {
    Motive& motive = monster.motive;
    if (!scene.map().terrain.contains(motive.place))
        return std::nullopt;
    const bool isAhead = motive.stage != Point{} && scene.map().terrain.contains(motive.stage) &&
                         !adjacent(motive.stage, monster.at) &&
                         stepsBetween(motive.stage, monster.at) <= stageLength;
    if (!isAhead) {
        const std::optional<Point> stage = nextStage(scene, monster, motive.place);
        if (!stage)
            return std::nullopt;
        motive.stage = *stage;
    }
    const std::optional<Point> step = stepOfPath(scene, monster, motive.stage);
    return step == scene.hero.at ? monster.at : step;
}

Point stepOfFlight(Scene& scene, const Creature& monster) {
    struct Refuge {
        Point at;
        Point firstStep;
        int steps = 0;
    };
    PathField& field = fieldToHero(scene, monster);
    const int distance = field.from(monster.at);
    if (distance == PathField::unreachable)
        return monster.at;
    field.reach(distance + flightRange * toil::door);

    const Point corner = monster.at - Point{flightRange, flightRange};
    Grid<std::uint8_t> seen(2 * flightRange + 1, 2 * flightRange + 1);
    seen[monster.at - corner] = 1;
    std::vector<Refuge> refuges{{monster.at, monster.at}};
    Refuge best = refuges.front();
    int farthest = distance;
    for (std::size_t next = 0; next < refuges.size() && refuges[next].steps < flightRange; ++next) {
        const Refuge here = refuges[next];
        for (const Point step : allSteps) {
            const Point cell = here.at + step;
            // It counts only on cells that it would reach before the hero.
            const int lead = field.known(cell);
            if (lead == PathField::unreachable || lead <= here.steps + 1 || seen[cell - corner] != 0 ||
                !field.isEasy(cell) || !field.joins(here.at, cell) ||
                (next == 0 && !canTake(scene, monster, cell)))
                continue;
            seen[cell - corner] = 1;
            refuges.push_back({cell, next == 0 ? cell : here.firstStep, here.steps + 1});
            best = lead > farthest ? refuges.back() : best;
            farthest = std::max(farthest, lead);
        }
    }
    return best.firstStep;
}

bool swingsOpen(Scene& scene, const Creature& monster, Point cell) {
    const Terrain& door = scene.terrain(cell);
    if (!isMerelyShut(door) || !findsPaths(scene, monster))
        return false;
    alterTerrain(scene, cell, door.opens);
    if (scene.sees(cell))
        scene.tell({.kind = EventKind::Opened,
                    .actor = scene.who(scene.hero),
                    .target = scene.who(monster),
                    .row = door.id.value});
    return true;
}

} // namespace yendor
