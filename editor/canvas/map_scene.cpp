#include "editor/canvas/map_scene.h"

#include "engine/content/level_map.h"

namespace yendor {

Rect extended(Rect known, const MapScene& scene) {
    const auto include = [&known](Point at) {
        known = known.width() <= 0 ? Rect::around(at, 0)
                                   : Rect{std::min(known.left, at.x), std::min(known.top, at.y),
                                          std::max(known.right, at.x), std::max(known.bottom, at.y)};
    };
    scene.cells.bounds().forEach([&](Point at) {
        if (scene.cells[at].style != TerrainStyle::Rock)
            include(at);
    });
    for (const Sprite& sprite : scene.sprites)
        include(sprite.at);
    return known;
}

MapScene sceneOf(const HeroView& view) {
    const Rect bounds = view.bounds();
    MapScene scene{.cells = Grid<SceneCell>(bounds.width(), bounds.height()), .torch = view.position()};
    bounds.forEach([&](Point at) {
        if (const CellView cell = view.cell(at); cell.terrain)
            scene.cells[at] = SceneCell::of(view.pack().terrain[cell.terrain], cell.inSight);
    });
    for (const Thing& thing : view.things()) {
        const bool dim = !thing.inSight && thing.kind != ThingKind::Hero;
        scene.sprites.push_back({thing.at, thing.glyph, thing.color, dim, thing.wounds});
    }
    return scene;
}

MapScene sceneOf(const Pack& pack, const LevelPlan& plan) {
    const Symbols symbols = symbolsOf(pack, plan);
    const TerrainKey key(pack);
    MapScene scene{.cells = Grid<SceneCell>(symbols.width(), symbols.height())};
    symbols.bounds().forEach([&](Point at) {
        if (const Terrain* const terrain = key[symbols[at]])
            scene.cells[at] = SceneCell::of(*terrain, true);
    });
    for (const Layer layer : {Layer::Trap, Layer::Item, Layer::Monster}) {
        for (const Placement& thing : plan.things) {
            if (thing.layer() != layer)
                continue;
            const Figure figure = figureOf(pack, thing);
            scene.sprites.push_back({thing.at, figure.glyph, figure.color});
        }
    }
    if (plan.start)
        scene.sprites.push_back({*plan.start, heroOf(pack, plan).glyph, heroOf(pack, plan).color});
    return scene;
}

} // namespace yendor
