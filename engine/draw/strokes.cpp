#include "engine/draw/strokes.h"

#include "engine/base/flood.h"
#include "engine/content/cell_value.h"

namespace yendor {
namespace {

/// Some of a drawing's cells, to be looked up at once however many they are.
class CellSet {
public:
    explicit CellSet(const Drawing& drawing, std::span<const Point> cells = {})
        : members_(drawing.size().x, drawing.size().y) {
        for (const Point cell : cells)
            add(cell);
    }

    /// False if it was in already, or is off the map.
    bool add(Point cell) { return members_.contains(cell) && std::exchange(members_[cell], 1) == 0; }
    bool has(Point cell) const { return members_.at(cell) != 0; }

private:
    Grid<std::uint8_t> members_;
};

void setTerrain(Drawing& drawing, Point cell, const Terrain& terrain) {
    if (!drawing.symbols.contains(cell))
        return;
    drawing.symbols[cell] = terrain.symbol;
    if (!takesLight(&terrain))
        drawing.lighting[cell] = Lighting::Lit;
}

/// Each cell once. A single cell is taken as meant, even if a check will then object to it.
std::vector<Point> standable(const Pack& pack, const Drawing& drawing, std::span<const Point> cells) {
    CellSet seen(drawing);
    std::vector<Point> kept;
    std::ranges::copy_if(cells, std::back_inserter(kept), [&](Point cell) { return seen.add(cell); });
    const TerrainKey key(pack);
    if (kept.size() > 1) {
        std::erase_if(kept, [&](Point cell) {
            const Terrain* const terrain = key[drawing.symbols[cell]];
            return terrain == nullptr || !terrain->walkable;
        });
    }
    return kept;
}

void placeThings(const Pack& pack, Drawing& drawing, std::vector<Point> cells, Placement ink) {
    if (ink.layer() == Layer::Monster && cells.size() > 1)
        std::erase(cells, drawing.start);
    CellSet bearers(drawing);
    for (const Placement& thing : drawing.things) {
        if (ink.layer() == Layer::Item && thing.layer() == Layer::Monster)
            bearers.add(thing.at);
    }
    const CellSet covered(drawing, cells);
    const bool piles = pack.rules.itemsPile && ink.layer() == Layer::Item;
    const auto sortOf = [](const Placement& thing) {
        return std::tuple(thing.item.kind, thing.item.anyOf, thing.random, thing.ofClass);
    };
    std::erase_if(drawing.things, [&](const Placement& old) {
        return old.layer() == ink.layer() && covered.has(old.at) && !bearers.has(old.at) &&
               (!piles || sortOf(old) == sortOf(ink));
    });
    for (const Point cell : cells) {
        ink.at = cell;
        drawing.things.push_back(ink);
    }
}

void placeMarkers(Drawing& drawing, const std::vector<Point>& cells, Marker marker) {
    if (marker == Marker::Start) {
        drawing.start = cells.empty() ? drawing.start : cells.back();
        return;
    }
    CellSet marked(drawing, drawing.goals);
    std::ranges::copy_if(cells, std::back_inserter(drawing.goals),
                         [&](Point cell) { return marked.add(cell); });
}

class RoomBuilder {
public:
    RoomBuilder(const Pack& pack, Drawing& drawing, Rect box)
        : pack_(pack), key_(pack), drawing_(drawing), box_(box), inside_(box.grown(-1)) {}

    void build() {
        std::vector<Point> edge;
        box_.forEach([&](Point cell) {
            if (!inside_.contains(cell))
                edge.push_back(cell);
        });
        const bool enclosed = std::ranges::all_of(edge, [this](Point cell) { return isGround(cell); });
        inside_.forEach([this](Point cell) {
            if (!isGround(cell))
                put(cell, pack_.rules.floorTerrain);
        });
        for (const Point cell : edge) {
            if (enclosed || !isGround(cell))
                buildWall(cell);
        }
    }

private:
    Space spaceAt(Point cell) const {
        const Terrain* const terrain = key_[drawing_.symbols.at(cell)];
        return terrain != nullptr ? terrain->space : Space::Solid;
    }
    bool isGround(Point cell) const { return takesLight(key_[drawing_.symbols.at(cell)]); }
    void put(Point cell, TerrainId terrain) { setTerrain(drawing_, cell, pack_.terrain[terrain]); }

    void buildWall(Point cell) {
        const Point inward{std::clamp(cell.x, inside_.left, inside_.right) - cell.x,
                           std::clamp(cell.y, inside_.top, inside_.bottom) - cell.y};
        const bool corner = inward.x != 0 && inward.y != 0;
        if (!corner && spaceAt(cell) == Space::Doorway)
            return;
        if (!corner && isApproached(cell, inward))
            put(cell, pack_.rules.doorTerrain);
        else
            put(cell, inward.y != 0 ? pack_.rules.topWallTerrain : pack_.rules.sideWallTerrain);
    }

    /// Whether a way outside a wall heads for it, and does not merely pass by.
    bool isApproached(Point wall, Point inward) const {
        const Point along{inward.y, inward.x};
        const Point outside = wall - inward;
        const bool passes =
            spaceAt(outside + along) == Space::Passage || spaceAt(outside - along) == Space::Passage;
        return spaceAt(outside) == Space::Doorway ||
               (spaceAt(outside) == Space::Passage && (spaceAt(wall) == Space::Passage || !passes));
    }

    const Pack& pack_;
    TerrainKey key_;
    Drawing& drawing_;
    Rect box_;
    Rect inside_;
};

} // namespace

std::vector<Point> lineBetween(Point from, Point to) {
    const Point step = stepAlong(to - from);
    const Point span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    std::vector<Point> cells{from};
    for (Point gone; gone != span;) {
        const bool across = (1 + 2 * gone.x) * span.y < (1 + 2 * gone.y) * span.x;
        ++(across ? gone.x : gone.y);
        cells.push_back(from + Point{gone.x * step.x, gone.y * step.y});
    }
    return cells;
}

std::vector<Point> patchAround(const Drawing& drawing, Point cell) {
    const char32_t symbol = drawing.symbols.at(cell);
    Grid<std::uint8_t> alike(drawing.size().x, drawing.size().y);
    std::ranges::transform(drawing.symbols.cells(), alike.cells().begin(),
                           [symbol](char32_t each) { return static_cast<std::uint8_t>(each == symbol); });
    std::vector<Point> cells;
    cells.reserve(static_cast<std::size_t>(std::ranges::count(alike.cells(), 1)));
    flood(drawing.bounds(), cell, [&](Point each) {
        if (alike[each] == 0)
            return false;
        alike[each] = 0;
        cells.push_back(each);
        return true;
    });
    return cells;
}

void paint(const Pack& pack, Drawing& drawing, std::span<const Point> cells, const Ink& ink) {
    std::visit(
        Overloaded{[&](TerrainId id) {
                       const Terrain& terrain = pack.terrain[id];
                       for (const Point cell : cells)
                           setTerrain(drawing, cell, terrain);
                   },
                   [&](const Placement& thing) {
                       placeThings(pack, drawing, standable(pack, drawing, cells), thing);
                   },
                   [&](Marker marker) { placeMarkers(drawing, standable(pack, drawing, cells), marker); }},
        ink);
}

void sweep(Drawing& drawing, std::span<const Point> cells) {
    const CellSet swept(drawing, cells);
    std::erase_if(drawing.things, [&](const Placement& thing) { return swept.has(thing.at); });
    std::erase_if(drawing.goals, [&](Point goal) { return swept.has(goal); });
    if (drawing.start && swept.has(*drawing.start))
        drawing.start.reset();
}

void erase(const Pack& pack, Drawing& drawing, std::span<const Point> cells) {
    sweep(drawing, cells);
    paint(pack, drawing, cells, pack.rules.rockTerrain);
}

void drawRoom(const Pack& pack, Drawing& drawing, Rect box) {
    box = box.clippedTo(drawing.bounds());
    if (box.grown(-1).width() > 0 && box.grown(-1).height() > 0)
        RoomBuilder(pack, drawing, box).build();
}

} // namespace yendor
