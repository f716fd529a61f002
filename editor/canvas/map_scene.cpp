#include "editor/canvas/map_scene.h"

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

} // namespace yendor
