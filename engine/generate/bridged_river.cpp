// The river of a level of scattered rooms follows a winding valley from edge to edge, and crosses corridors
// squarely.
#include "engine/generate/currents.h"
#include "engine/generate/finishing.h"
#include "engine/generate/masonry.h"
#include "engine/generate/relief.h"
#include "engine/world/ways.h"

namespace yendor {
namespace {

constexpr Ratio lengthwiseChance{1, 4};
/// The columns by which the valley strays to either side.
constexpr int sway = 11;
constexpr int steepestBank = 24;
constexpr int bridgeWallToll = 6;
constexpr int bridgeCorridorToll = 18;
constexpr int bridgeBendToll = 3;
/// Floor that the river cuts off is washed away, unless it has more cells than this.
constexpr std::size_t largestSliver = 7;

class RiverLayer {
public:
    RiverLayer(const Pack& pack, Site& site, std::span<const Vault> vaults, Roller& roll)
        : pack_(pack), rules_(pack.rules), site_(site), map_(site.map), vaults_(vaults), roll_(roll),
          inside_(map_.terrain.bounds().grown(-1)),
          free_(maskOf(map_.terrain, [&](Point cell) { return inside_.contains(cell); })),
          bed_(free_.width(), free_.height()), bridges_(bed_) {}

    void run(int depth) {
        spareWorks();
        const bool lengthwise = roll_.chance(lengthwiseChance, "river's course");
        std::vector<Point> course = courseOf(lengthwise);
        if (course.empty())
            course = courseOf(!lengthwise);
        if (course.empty())
            return;
        widen(course);
        washAwaySlivers();
        for (RegionId id{1}; id.value <= map_.regions.size(); ++id.value)
            bridgeRoom(id);
        bridge(dryLand(), inside_);
        const bool lit = rollLight(rules_, depth, roll_);
        fill(roll_.chance({1, 2}, "river mouth") ? course.front() : course.back(), lit);
    }

private:
    const Terrain& at(Point cell) const { return terrainAt(pack_, map_, cell); }
    bool isCorridor(Point cell) const { return at(cell).space == Space::Passage; }

    void spare(Rect box) {
        box.clippedTo(inside_).forEach([&](Point cell) { free_[cell] = 0; });
    }

    void spareWorks() {
        for (const Vault& vault : vaults_)
            spare(vault.plots);
        for (const Region& region : map_.regions) {
            if (region.use || region.sealed)
                spare(region.bounds.grown(2));
        }
        inside_.forEach([&](Point cell) {
            if (at(cell).space == Space::Doorway || at(cell).stairs)
                spare(Rect::around(cell, 1));
        });
        for (const Point cell : site_.boulders)
            spare(Rect::around(cell, 1));
        if (site_.start)
            spare(Rect::around(*site_.start, 1));
    }

    /// Running beside a corridor is as dear as running along it.
    int hindranceAt(Point cell) const {
        if (isCorridor(cell) ||
            std::ranges::any_of(straightSteps, [&](Point step) { return isCorridor(cell + step); }))
            return bridgeCorridorToll;
        return at(cell).space == Space::Wall ? bridgeWallToll : 0;
    }

    std::vector<Point> courseOf(bool lengthwise) {
        const Heights relief = reliefOf(free_.bounds(), lengthwise ? Point{14, 40} : Point{60, 7}, roll_);
        const int breadth = lengthwise ? free_.height() : free_.width();
        const int line = roll_.between(breadth / 4, 3 * breadth / 4, "valley");
        Tolls tolls(free_.width(), free_.height());
        Mask goals = tolls;
        std::vector<Point> springs;
        inside_.forEach([&](Point cell) {
            if (free_[cell] == 0)
                return;
            const int aside = (lengthwise ? 2 * (cell.y - line) : cell.x - line) +
                              (relief[cell] - middleHeight) * sway / middleHeight;
            const int climb = at(cell).space == Space::Room ? std::abs(aside) / 3 : std::abs(aside);
            tolls[cell] = static_cast<std::uint8_t>(1 + std::min(climb, steepestBank) + hindranceAt(cell));
            if (lengthwise ? cell.x == inside_.left : cell.y == inside_.top)
                springs.push_back(cell);
            goals[cell] = (lengthwise ? cell.x == inside_.right : cell.y == inside_.bottom) ? 1 : 0;
        });
        return cheapestTrail(tolls, springs, goals);
    }

    /// Cells are taller than they are wide, so it is half as many rows across as columns.
    void widen(std::span<const Point> course) {
        const Heights swell = reliefOf(free_.bounds(), {16, 8}, roll_);
        const int least = std::min(2, rules_.riverWidth);
        Mask wet = bed_;
        for (const Point at : course) {
            const int width = least + swell[at] * (rules_.riverWidth - least + 1) / 100;
            const int height = (width + 1) / 2;
            const Point corner = at - Point{width / 2, height / 2};
            Rect{corner.x, corner.y, corner.x + width - 1, corner.y + height - 1}.clippedTo(inside_).forEach(
                [&](Point cell) { wet[cell] = free_[cell]; });
        }
        for (const Point cell : takePatch(wet, course.front())) {
            bed_[cell] = 1;
            bridges_[cell] = isCorridor(cell) ? 1 : 0;
        }
    }

    /// Vaults are left out, so that no way across the level comes to lead through one.
    Mask dryLand() const {
        return maskOf(bed_, [&](Point cell) {
            return bed_[cell] != 0 ? bridges_[cell] != 0
                                   : isPassable(pack_, at(cell)) && !isInVault(vaults_, cell);
        });
    }

    void washAwaySlivers() {
        const auto isLoose = [&](Point cell) { return free_[cell] != 0 && at(cell).space == Space::Room; };
        for (const std::vector<Point>& patch : patchesOf(dryLand())) {
            if (patch.size() <= largestSliver && std::ranges::all_of(patch, isLoose))
                std::ranges::for_each(patch, [&](Point cell) { bed_[cell] = 1; });
        }
    }

    /// Joins the patches of some land by bridges that lie within a box.
    void bridge(Mask land, Rect box) {
        const Tolls tolls = maskOf(bed_, [&](Point cell) { return bed_[cell] != 0 && box.contains(cell); });
        for (const Point cell : linksFor(std::move(land), tolls, bridgeBendToll))
            bridges_[cell] = 1;
    }

    /// The two banks of a room are joined even if there is a long way round.
    void bridgeRoom(RegionId id) {
        const Region& room = map_[id];
        bool crossed = false;
        room.bounds.forEach(
            [&](Point cell) { crossed = crossed || (bed_[cell] != 0 && map_.regionAt[cell] == id); });
        if (!crossed || room.kind != RegionKind::Room)
            return;
        const auto isBank = [&](Point cell) {
            return map_.regionAt[cell] == id && bed_[cell] == 0 && isPassable(pack_, at(cell));
        };
        bridge(maskOf(bed_, isBank), room.bounds);
    }

    /// Outside the rooms, the river is a room of its own, with its own light, in which nothing is put at
    /// random.
    void fill(Point mouth, bool lit) {
        const RegionId gorge =
            map_.add({.lit = lit, .bounds = Rect::around(mouth, 0), .irregular = true, .inVault = true});
        for (const auto& [cell, water] : flowsIn(pack_, bed_, mouth)) {
            if (map_.roomAt(cell) == nullptr) {
                map_.regionAt[cell] = gorge;
                include(map_.regions.back().bounds, cell);
            }
            map_.terrain[cell] = bridges_[cell] != 0 ? rules_.bridgeTerrain : water;
            if (bridges_[cell] == 0)
                site_.river.push_back(cell);
        }
        for (const std::vector<Point>& span : patchesOf(bridges_))
            site_.bridges.push_back(span[span.size() / 2]);
        map_.freeform = true;
    }

    const Pack& pack_;
    const Rules& rules_;
    Site& site_;
    Map& map_;
    std::span<const Vault> vaults_;
    Roller& roll_;
    Rect inside_;
    Mask free_; ///< Where water may go.
    Mask bed_;
    Mask bridges_; ///< A part of the bed.
};

} // namespace

void cutBridgedRiver(const Pack& pack, Site& site, int depth, std::span<const Vault> vaults, Roller& roll) {
    if (hasBridgedRivers(pack.rules) && roll.chance(pack.rules.riverChance, "river"))
        RiverLayer(pack, site, vaults, roll).run(depth);
}

} // namespace yendor
