#include "engine/bot/delve/chart.h"

#include "engine/world/ways.h"

namespace yendor::bot::delve {
namespace {

// The turns that a step is reckoned to cost besides.
constexpr int trapToll = 25;
constexpr int monsterToll = 8;
constexpr int shunnedToll = 20;
constexpr int mostSearches = 250;

mark::Set marksOf(const Pack& pack, const Terrain& terrain) {
    int bits = mark::known;
    if (isPassable(pack, terrain) && !terrain.water)
        bits |= mark::open | (terrain.walkable ? mark::clear : 0) | (terrain.wet ? mark::wet : 0);
    if (terrain.stairs) {
        bits |= (terrain.leads != Leads::Down ? mark::up : 0) | (terrain.leads != Leads::Up ? mark::down : 0);
        bits |= terrain.flight.highest() > 1 ? mark::steep : 0;
    }
    if (terrain.space == Space::Solid || terrain.space == Space::Wall)
        return static_cast<mark::Set>(bits);
    for (const Building& building : pack.buildings) {
        if (building.door == terrain.id && building.service == Service::House)
            bits |= mark::house;
        else if (building.door == terrain.id && !(building.staples.empty() && building.wares.empty()))
            bits |= mark::counter;
    }
    return static_cast<mark::Set>(bits);
}

} // namespace

void Chart::begin(const HeroView& view) {
    const Rect all = view.bounds();
    memory_ = MemoryWatch(all);
    stride_ = all.width() + 2;
    sides_ = {-1, 1, -stride_, stride_, -stride_ - 1, -stride_ + 1, stride_ - 1, stride_ + 1};
    cells_.assign(static_cast<std::size_t>(stride_) * static_cast<std::size_t>(all.height() + 2),
                  {mark::known});
    for (int y = 0; y <= all.bottom; ++y)
        std::fill_n(&cell(spotOf({0, y})), all.width(), Cell{});
    reached_.clear();
    found_ = 0;
    cutsCorners_ = view.pack().rules.diagonals == Diagonals::Free;
    read(view, all);
}

void Chart::read(const HeroView& view, Rect cells) {
    const Senses senses(view);
    memory_.forEachChange(senses, cells,
                          [&](Point at, TerrainId terrain) { setTerrain(view.pack(), at, terrain); });
    // Some packs' heroes do not remember all that they see.
    Rect::around(view.position(), 1).forEach([&](Point at) {
        if (!has(spotOf(at), mark::known) && senses.sees(at))
            setTerrain(view.pack(), at, view.cell(at).terrain);
    });
    if (!has(view.position(), mark::open))
        setTerrain(view.pack(), view.position(), senses.ground().id);
}

void Chart::setTerrain(const Pack& pack, Point at, TerrainId terrain) {
    const Terrain& row = pack.terrain[terrain];
    const Spot spot = spotOf(at);
    const mark::Set marks = marksOf(pack, row);
    clear(spot, mark::terrain);
    set(spot, marks);
    found_ |= marks;
    cell(spot).toll = static_cast<std::uint8_t>(turnsToEnter(row));
}

int Chart::around(Spot spot, mark::Set any) const {
    return static_cast<int>(std::ranges::count_if(sides_, [&](int side) { return has(spot + side, any); }));
}

void Chart::noteSearch(Spot spot) {
    cell(spot).searches = static_cast<std::uint8_t>(std::min(searches(spot) + 1, mostSearches));
}

bool Chart::isLinedUp(Point from, Point to) const {
    const Point way = to - from;
    if (from == to || !areInLine(from, to))
        return false;
    for (Point at = from + stepAlong(way); at != to; at = at + stepAlong(way)) {
        if ((has(at, mark::known) && !has(at, mark::clear)) || has(at, mark::occupied))
            return false;
    }
    return true;
}

/// Where diagonal steps have any bar, it takes only those between open corners.
bool Chart::canStep(Spot from, Spot to) const {
    if (cutsCorners_)
        return true;
    const Point a = pointOf(from);
    const Point b = pointOf(to);
    return a.x == b.x || a.y == b.y ||
           (has(Point{a.x, b.y}, mark::clear) && has(Point{b.x, a.y}, mark::clear));
}

void Chart::startSurvey(Spot from) {
    for (const Spot spot : reached_)
        cell(spot).cameFrom = 0;

    reached_.assign(1, from);

    cell(from).cameFrom = from;
}

/// A step costs the same from every side, so the first way found to a cell is the cheapest.
void Chart::spreadFrom(Spot spot, int cost, mark::Set avoided) {
    for (const int side : sides_) {
        const Spot next = spot + side;
        Cell& there = cell(next);
        if ((there.marks & mark::open) == 0 || there.cameFrom != 0 || (there.marks & avoided) != 0 ||
            !canStep(spot, next))
            continue;
        const int toll = there.toll + (has(next, mark::trap) ? trapToll : 0) +
                         (has(next, mark::occupied) ? monsterToll : 0) +
                         (has(next, mark::shunned) ? shunnedToll : 0);
        there.cameFrom = spot;
        reached_.push_back(next);
        queue_.add(next, cost + toll);
    }
    static_assert(longestEntry + trapToll + monsterToll + shunnedToll <= CostQueue<Spot>::dearestStep);
}

void Chart::trace(Spot to, std::vector<Spot>& steps) const {
    steps.clear();
    for (Spot spot = to; cell(spot).cameFrom != spot; spot = cell(spot).cameFrom)
        steps.push_back(spot);
}

} // namespace yendor::bot::delve
