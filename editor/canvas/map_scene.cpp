#include "editor/canvas/map_scene.h"

namespace yendor {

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
