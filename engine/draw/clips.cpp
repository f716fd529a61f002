#include "engine/draw/clips.h"

#include "engine/draw/strokes.h"

#include <map>

namespace yendor {
namespace {

/// A drawing of another size, with each cell at `moved(cell)`. Whatever falls outside is lost.
Drawing remapped(const Pack& pack, const Drawing& drawing, Point size, const auto& moved) {
    Drawing result = blankDrawing(pack, size);
    const auto stays = [&](Point cell) { return result.symbols.contains(moved(cell)); };
    drawing.bounds().forEach([&](Point cell) {
        if (stays(cell)) {
            result.symbols[moved(cell)] = drawing.symbols[cell];
            result.lighting[moved(cell)] = drawing.lighting[cell];
        }
    });
    for (const Placement& thing : drawing.things) {
        if (stays(thing.at))
            result.things.emplace_back(thing).at = moved(thing.at);
    }
    for (const Point goal : drawing.goals) {
        if (stays(goal))
            result.goals.push_back(moved(goal));
    }
    if (drawing.start && stays(*drawing.start))
        result.start = moved(*drawing.start);
    return result;
}

void swapWalls(const Pack& pack, Symbols& symbols) {
    const TerrainId top = pack.rules.topWallTerrain;
    const TerrainId side = pack.rules.sideWallTerrain;
    std::map<char32_t, char32_t> twins;
    const auto pair = [&](const Terrain& a, const Terrain& b) {
        twins[a.symbol] = b.symbol;
        twins[b.symbol] = a.symbol;
    };
    pair(pack.terrain[top], pack.terrain[side]);
    for (const Terrain& inTop : pack.terrain) {
        if (inTop.looksLike != top)
            continue;
        for (const Terrain& inSide : pack.terrain) {
            if (inSide.looksLike == side && inTop.hides == inSide.hides)
                pair(inTop, inSide);
        }
    }
    for (char32_t& symbol : symbols.cells()) {
        if (const auto twin = twins.find(symbol); twin != twins.end())
            symbol = twin->second;
    }
}

/// A room's corners belong to its top and bottom walls, which after a turn run down its sides.
void squareCorners(const Pack& pack, Symbols& symbols) {
    const char32_t top = symbolOf(pack, pack.rules.topWallTerrain);
    const char32_t side = symbolOf(pack, pack.rules.sideWallTerrain);
    const TerrainKey key(pack);
    const Symbols before = symbols;
    const auto liesAcross = [&](Point cell) {
        const Terrain* const terrain = key[before.at(cell)];
        return before.at(cell) == top || (terrain != nullptr && terrain->space == Space::Doorway);
    };
    before.bounds().forEach([&](Point cell) {
        if (before[cell] == side && (liesAcross(cell + Point{1, 0}) || liesAcross(cell - Point{1, 0})))
            symbols[cell] = top;
    });
}

std::vector<Point> terrainCells(const Pack& pack, const Drawing& drawing) {
    const char32_t rock = symbolOf(pack, pack.rules.rockTerrain);
    std::vector<Point> cells;
    drawing.bounds().forEach([&](Point cell) {
        if (drawing.symbols[cell] != rock)
            cells.push_back(cell);
    });
    return cells;
}

} // namespace

Drawing cropped(const Pack& pack, const Drawing& drawing, Rect box) {
    return remapped(pack, drawing, {box.width(), box.height()},
                    [&](Point cell) { return cell - Point{box.left, box.top}; });
}

std::string cutOffBy(const Pack& pack, const Drawing& drawing, Rect box) {
    const auto isOutside = [box](Point cell) { return !box.contains(cell); };
    std::vector<std::string> losses;
    const auto note = [&](std::int64_t count, std::string_view noun) {
        if (count > 0)
            losses.push_back(counted(count, noun));
    };
    const std::vector<Point> drawn = terrainCells(pack, drawing);
    note(std::ranges::count_if(drawn, isOutside), "drawn cell");
    for (const auto& [layer, noun] : {std::pair(Layer::Monster, "monster"), std::pair(Layer::Item, "item"),
                                      std::pair(Layer::Trap, "trap")}) {
        const auto isLost = [&, wanted = layer](const Placement& thing) {
            return thing.layer() == wanted && !box.contains(thing.at);
        };
        note(std::ranges::count_if(drawing.things, isLost), noun);
    }
    note(std::ranges::count_if(drawing.goals, isOutside), "goal place");
    const TerrainKey key(pack);
    const auto isLostStairs = [&](Point cell) {
        const Terrain* const terrain = key[drawing.symbols[cell]];
        return isOutside(cell) && terrain != nullptr && terrain->stairs;
    };
    note(std::ranges::count_if(drawn, isLostStairs), "staircase");
    if (drawing.start && !box.contains(*drawing.start))
        losses.emplace_back("the start");

    std::string text;
    for (const std::string& loss : losses)
        appendListed(text, loss, &loss == &losses.back() ? " and " : ", ");
    return text;
}

Rect extentOf(const Pack& pack, const Drawing& drawing) {
    std::vector<Point> cells = terrainCells(pack, drawing);
    std::ranges::copy(drawing.goals, std::back_inserter(cells));
    std::ranges::transform(drawing.things, std::back_inserter(cells), &Placement::at);
    if (drawing.start)
        cells.push_back(*drawing.start);
    if (cells.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Point::y);
    return {left.x, top.y, right.x, bottom.y};
}

void clear(const Pack& pack, Drawing& drawing, Rect box) {
    std::vector<Point> cells;
    box.forEach([&](Point cell) { cells.push_back(cell); });
    erase(pack, drawing, cells);
}

void paste(const Pack& pack, Drawing& drawing, const Drawing& clip, Point corner) {
    const Point far = corner + clip.size();
    if (far.x > drawing.size().x || far.y > drawing.size().y)
        drawing =
            cropped(pack, drawing,
                    {0, 0, std::max(far.x, drawing.size().x) - 1, std::max(far.y, drawing.size().y) - 1});
    const Drawing laid = cropped(pack, clip, spanning(-corner, drawing.size() - corner - Point{1, 1}));
    const std::vector<Point> covered = terrainCells(pack, laid);
    sweep(drawing, covered);
    for (const Point cell : covered) {
        drawing.symbols[cell] = laid.symbols[cell];
        drawing.lighting[cell] = laid.lighting[cell];
    }
    // Things with no ground of their own join what is there, so monsters go first, to be given their items.
    for (const Layer layer : {Layer::Monster, Layer::Item, Layer::Trap}) {
        for (const Placement& thing : laid.things) {
            if (thing.layer() == layer && laid.symbols[thing.at] == symbolOf(pack, pack.rules.rockTerrain))
                paint(pack, drawing, {&thing.at, 1}, thing);
            else if (thing.layer() == layer)
                drawing.things.push_back(thing);
        }
    }
    paint(pack, drawing, laid.goals, Marker::Goal);
    if (!drawing.start)
        drawing.start = laid.start;
}

Drawing turned(const Pack& pack, const Drawing& drawing, Turning turning) {
    const Point last = drawing.size() - Point{1, 1};
    const auto moved = [&](Point cell) -> Point {
        switch (turning) {
        case Turning::FlipAcross: return {last.x - cell.x, cell.y};
        case Turning::FlipDown: return {cell.x, last.y - cell.y};
        case Turning::Clockwise: return {last.y - cell.y, cell.x};
        case Turning::Anticlockwise: break;
        }
        return {cell.y, last.x - cell.x};
    };
    if (turning == Turning::FlipAcross || turning == Turning::FlipDown)
        return remapped(pack, drawing, drawing.size(), moved);
    Drawing result = remapped(pack, drawing, {drawing.size().y, drawing.size().x}, moved);
    swapWalls(pack, result.symbols);
    squareCorners(pack, result.symbols);
    return result;
}

std::string pictureOf(const Pack& pack, const Drawing& drawing) {
    Symbols picture = drawing.symbols;
    const auto show = [&](Point cell, const Figure& figure) {
        if (picture.contains(cell))
            picture[cell] = figure.glyph;
    };
    for (const Layer layer : {Layer::Trap, Layer::Item, Layer::Monster}) {
        for (const Placement& thing : drawing.things) {
            if (thing.layer() == layer)
                show(thing.at, figureOf(pack, thing));
        }
    }
    if (drawing.start)
        show(*drawing.start, figureOf(pack, Ink(Marker::Start)));
    return mapText(picture);
}

std::optional<Drawing> drawingTyped(const Pack& pack, std::string_view picture) {
    LevelPlan plan{.map = replaced(picture, "\r\n", "\n"), .start = std::nullopt};
    if (plan.map.ends_with('\n'))
        plan.map.pop_back();
    Drawing drawing = drawingOf(pack, plan);
    std::map<char32_t, std::vector<Point>> cellsOf;
    drawing.bounds().forEach([&](Point cell) { cellsOf[drawing.symbols[cell]].push_back(cell); });
    for (const auto& [glyph, cells] : cellsOf) {
        const std::optional<Ink> ink = inkTyped(pack, glyph);
        if (!ink)
            return std::nullopt;
        paint(pack, drawing, cells, pack.rules.floorTerrain);
        paint(pack, drawing, cells, *ink);
    }
    return cellsOf.empty() ? std::nullopt : std::optional(std::move(drawing));
}

} // namespace yendor
