#include "engine/maps/ground_plan.h"

namespace yendor {
namespace {

constexpr Point east{1, 0};
constexpr Point south{0, 1};

} // namespace

GroundPlan::GroundPlan(const Pack& pack, Point size) : pack_(pack), cells_(size.x, size.y) {}

void GroundPlan::lay(Point at, const MapMeaning& meaning) {
    if (meaning.terrain || meaning.ground != Ground::Unsaid)
        cells_[at] = {meaning.ground, meaning.terrain, true};
}

void GroundPlan::suggestFloor(Point at) {
    if (!cells_[at].isLaid)
        cells_[at].ground = Ground::Floor;
}

void GroundPlan::suggestTerrain(Point at, TerrainId terrain) {
    if (!cells_[at].isLaid)
        cells_[at].terrain = terrain;
}

void GroundPlan::suggestFooting(Point at) {
    if (!cells_[at].isLaid && cells_[at].ground == Ground::Rock)
        cells_[at].ground = Ground::Unsaid;
}

/// A cell whose ground is still unsaid could be either.
Space GroundPlan::spaceAt(Point at) const {
    const Cell cell = cells_.at(at);
    if (!cell.terrain && cell.ground == Ground::Unsaid)
        return Space::Either;
    const Terrain& terrain =
        pack_.terrain[cell.terrain ? cell.terrain : terrainFor(pack_, cell.ground, true)];
    return terrain.space;
}

bool GroundPlan::isInWall(Point at) const {
    return spaceAt(at) == Space::Wall || spaceAt(at) == Space::Doorway;
}

/// A wall faces the open ground beside it. With none, or with some each way, it follows its line.
bool GroundPlan::runsAcross(Point at) const {
    const auto openAlong = [&](Point step) {
        const auto isOpen = [&](Point cell) { return spaceAt(cell) != Space::Solid && !isInWall(cell); };
        return isOpen(at + step) || isOpen(at - step);
    };
    if (openAlong(south) != openAlong(east))
        return openAlong(south);
    return isInWall(at + east) || isInWall(at - east) || !(isInWall(at + south) || isInWall(at - south));
}

/// A screen shows nothing of a dark room but its walls and the cells beside the hero.
void GroundPlan::lightRooms(std::vector<Point>& unlit) {
    cells_.bounds().forEach([&](Point from) {
        if (cells_[from].ground != Ground::Unseen)
            return;
        std::vector<Point> area{from};
        cells_[from].ground = Ground::Rock;
        WordSet<Space> borders;
        for (std::size_t next = 0; next < area.size(); ++next) {
            for (const Point step : straightSteps) {
                const Point cell = area[next] + step;
                if (cells_.at(cell).ground == Ground::Unseen) {
                    cells_[cell].ground = Ground::Rock;
                    area.push_back(cell);
                }
                borders.add(cells_.contains(cell) ? spaceAt(cell) : Space::Passage);
            }
        }
        if (borders.has(Space::Passage) || !borders.has(Space::Wall) ||
            !borders.overlaps({Space::Room, Space::Doorway, Space::Either}))
            return;
        for (const Point cell : area)
            cells_[cell].ground = Ground::Floor;
        unlit.insert(unlit.end(), area.begin(), area.end());
    });
}

/// What a creature or an item hides.
Ground GroundPlan::footingAt(Point at, bool hasCorridors) const {
    const auto beside = [&](Space space) {
        return std::ranges::count_if(straightSteps, [&](Point step) { return spaceAt(at + step) == space; });
    };
    const auto walledAlong = [&](Point step) {
        return spaceAt(at + step) == Space::Wall && spaceAt(at - step) == Space::Wall;
    };
    if (!hasCorridors)
        return Ground::Floor;
    if ((walledAlong(east) || walledAlong(south)) && beside(Space::Room) > 0 &&
        beside(Space::Passage) + beside(Space::Solid) > 0)
        return Ground::Door;
    return beside(Space::Room) == 0 && beside(Space::Passage) + beside(Space::Solid) > 0 ? Ground::Corridor
                                                                                         : Ground::Floor;
}

Symbols GroundPlan::finish(std::vector<Point>& unlit) {
    lightRooms(unlit);
    bool hasCorridors = false;
    cells_.bounds().forEach([&](Point at) { hasCorridors = hasCorridors || spaceAt(at) == Space::Passage; });
    cells_.bounds().forEach([&](Point at) {
        if (!cells_[at].terrain && cells_[at].ground == Ground::Unsaid)
            cells_[at].ground = footingAt(at, hasCorridors);
    });
    Symbols symbols(cells_.width(), cells_.height());
    cells_.bounds().forEach([&](Point at) {
        const Cell& cell = cells_[at];
        const bool turns = cell.ground == Ground::Wall || cell.ground == Ground::SecretDoor;
        symbols[at] = pack_
                          .terrain[cell.terrain ? cell.terrain
                                                : terrainFor(pack_, cell.ground, turns && runsAcross(at))]
                          .symbol;
    });
    return symbols;
}

} // namespace yendor
