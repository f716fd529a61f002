#pragma once

#include "engine/play/hero_view.h"

namespace yendor {

enum class MapLook : std::uint8_t { Drawn, Classic };

/// A default cell is one that nothing is known of.
struct SceneCell {
    TerrainStyle style = TerrainStyle::Rock;
    bool lit = false; ///< In sight, as opposed to remembered.
    char32_t glyph = U' ';
    Color color;

    static SceneCell of(const Terrain& terrain, bool lit) {
        return {terrain.style, lit, terrain.glyph, terrain.color};
    }
};

/// A glyph over the terrain.
struct Sprite {
    Point at;
    char32_t glyph = U' ';
    Color color;
    bool dim = false;
    int wounds = 0; ///< As Thing::wounds.
};

/// All that a map canvas draws. It names no game, so an editor can build one from a plan or a save.
struct MapScene {
    Grid<SceneCell> cells;
    std::vector<Sprite> sprites; ///< Back to front.
    std::optional<Point> torch;  ///< Light falls off from here; without one it is even.
};

/// The smallest block that holds `known` and everything that the scene draws.
Rect extended(Rect known, const MapScene& scene);

/// The level as the hero knows it.
MapScene sceneOf(const HeroView& view);
/// A drawn level with nothing hidden, and its dark rooms dim. Throws Error if the map is beyond the limit.
MapScene sceneOf(const Pack& pack, const LevelPlan& plan);

} // namespace yendor
