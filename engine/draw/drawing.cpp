#include "engine/draw/drawing.h"

#include "engine/world/map.h"

namespace yendor {
namespace {

/// Calls `visit(cell, room)` for the ground of every room. An unknown symbol counts as rock.
void forEachRoomCell(const Pack& pack, const Symbols& symbols, const auto& visit) {
    const TerrainKey key(pack);
    Map map;
    map.terrain = Grid<TerrainId>(symbols.width(), symbols.height());
    std::ranges::transform(symbols.cells(), map.terrain.cells().begin(), [&](char32_t symbol) {
        return key[symbol] != nullptr ? key[symbol]->id : pack.rules.rockTerrain;
    });
    findRegions(pack, map);
    symbols.bounds().forEach([&](Point cell) {
        if (takesLight(key[symbols[cell]]) && map.roomAt(cell) != nullptr)
            visit(cell, map.regionAt[cell]);
    });
}

/// Gives this light to the whole of each room that holds one of some cells.
void lightRooms(const Pack& pack, Drawing& drawing, std::span<const Point> cells, Lighting lighting) {
    if (cells.empty())
        return;
    Grid<RegionId> rooms(drawing.size().x, drawing.size().y);
    forEachRoomCell(pack, drawing.symbols, [&](Point cell, RegionId room) { rooms[cell] = room; });
    std::vector<bool> chosen(rooms.cells().size() + 1);
    const TerrainKey key(pack);
    for (const Point cell : cells) {
        RegionId room = rooms.at(cell);
        // A doorway belongs to a room beside it.
        const Terrain* const terrain = key[drawing.symbols.at(cell)];
        for (const Point step : straightSteps) {
            if (!room && terrain != nullptr && terrain->space == Space::Doorway)
                room = rooms.at(cell + step);
        }
        chosen[room.value] = static_cast<bool>(room);
    }
    rooms.bounds().forEach([&](Point cell) {
        if (chosen[rooms[cell].value])
            drawing.lighting[cell] = lighting;
    });
}

std::vector<Point> darkRoomsOf(const Pack& pack, const Drawing& drawing) {
    std::vector<Point> cells;
    if (std::ranges::count(drawing.lighting.cells(), Lighting::Dark) == 0)
        return cells;
    std::vector<bool> listed(drawing.symbols.cells().size() + 1);
    forEachRoomCell(pack, drawing.symbols, [&](Point cell, RegionId room) {
        if (drawing.lighting[cell] == Lighting::Dark && !listed[room.value]) {
            listed[room.value] = true;
            cells.push_back(cell);
        }
    });
    return cells;
}

} // namespace

Drawing blankDrawing(const Pack& pack, Point size) {
    if (size.x > longestMapSide || size.y > longestMapSide)
        fail("the map would be beyond the limit of {} x {}", longestMapSide, longestMapSide);
    return {{size.x, size.y, symbolOf(pack, pack.rules.rockTerrain)}, {size.x, size.y}};
}

Drawing drawingOf(const Pack& pack, const LevelPlan& plan) {
    Drawing drawing{symbolsOf(pack, plan), {}, plan.start, plan.goalPlaces, plan.things};
    drawing.lighting = {drawing.size().x, drawing.size().y};
    lightRooms(pack, drawing, plan.dark, Lighting::Dark);
    return drawing;
}

void store(const Pack& pack, const Drawing& drawing, LevelPlan& plan) {
    std::vector<Point> dark = darkRoomsOf(pack, drawing);
    if (std::max({drawing.things.size(), drawing.goals.size(), dark.size()}) > mostRows)
        fail("a level holds at most {} things", mostRows);
    if (plan.goal == Goal::None && plan.goalPlaces.empty() && !drawing.goals.empty())
        plan.goal = Goal::ReachPlace;
    plan.map = mapText(drawing.symbols);
    plan.dark = std::move(dark);
    plan.start = drawing.start;
    plan.goalPlaces = drawing.goals;
    plan.things = drawing.things;
}

void setLighting(const Pack& pack, Drawing& drawing, Point cell, Lighting lighting) {
    lightRooms(pack, drawing, {&cell, 1}, lighting);
}

const Placement* topThingAt(const Drawing& drawing, Point cell) {
    const Placement* top = nullptr;
    for (const Placement& thing : drawing.things) {
        if (thing.at == cell && (top == nullptr || thing.layer() >= top->layer()))
            top = &thing;
    }
    return top;
}

bool isOccupied(const Drawing& drawing, Point cell) {
    return drawing.start == cell || topThingAt(drawing, cell) != nullptr ||
           std::ranges::count(drawing.goals, cell) > 0;
}

} // namespace yendor
