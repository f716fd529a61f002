#pragma once

#include "editor/canvas/glyph_atlas.h"
#include "editor/canvas/ground_tiles.h"
#include "editor/canvas/ornaments.h"
#include "editor/canvas/terrain_tiles.h"
#include "editor/canvas/viewport.h"

namespace yendor {

/// Keeps a picture of a scene up to date, repainting only the cells that have changed.
class MapPainter {
public:
    /// Returns the part of the picture that changed. `news`, if given, holds every cell that differs from the
    /// scene painted last.
    QRect paint(const MapScene& scene, const Viewport& viewport, MapLook look, std::optional<Rect> news = {});
    /// The size of the viewport's canvas.
    const QImage& picture() const { return picture_; }

private:
    /// Another ground, over part of a cell.
    struct Coast {
        const QImage* mask = nullptr;
        const QImage* shades = nullptr;
        QRgb light = 0;

        bool operator==(const Coast&) const = default;
    };

    /// Everything that decides one cell's pixels.
    struct Recipe {
        const QImage* shades = nullptr;
        std::array<QRgb, 4> corners{}; ///< The lit colour of the ground: NW, NE, SW, SE.
        const QImage* mask = nullptr;
        QRgb ink = 0;
        std::optional<QRgb> halo = {};
        std::optional<QRgb> plate = {}; ///< The colour of a sign, behind its glyph.
        int wounds = 0;
        Stance stance = Stance::Hostile;
        Coast coast = {};
        const Ornament* ornament = nullptr; ///< Under any glyph.
        QRgb body = 0;
        QRgb gleam = 0;

        bool operator==(const Recipe&) const = default;
    };

    /// A colour of ground in each even light. Most cells have that of the cell before.
    struct Ground {
        std::optional<Color> color;
        bool daylight = false;
        QRgb lit = 0;
        QRgb remembered = 0;
    };

    void startOver(const Viewport& viewport, MapLook look);
    Recipe drawnRecipe(const MapScene& scene, Point at, const Sprite* sprite);
    void addOrnament(Recipe& recipe, const SceneCell& cell, Point at);
    void addGround(Recipe& recipe, const MapScene& scene, Point at);
    /// Of some ground, in the light that a cell has.
    std::array<QRgb, 4> groundLight(const MapScene& scene, Point at, const SceneCell& footing);
    Recipe classicRecipe(const MapScene& scene, Point at, const Sprite* sprite);
    /// Copies a cell that was painted from the same recipe, as most are, if it knows of one.
    void placeCell(const Recipe& recipe, Point at, Point corner);
    void paintCell(const Recipe& recipe, QRect rect);

    Viewport viewport_;
    MapLook look_ = MapLook::Drawn;
    GlyphAtlas glyphs_{{1, 1}, MapLook::Drawn};
    TerrainTiles tiles_{{1, 1}};
    GroundTiles grounds_{{1, 1}};
    Ornaments ornaments_{{1, 1}};
    Ground lastGround_;
    QImage picture_;
    Grid<Recipe> painted_; ///< The visible cells.
    std::vector<Point>
        models_; ///< By a hash of its recipe, a cell among those that is wholly in the picture.
    Rect whole_; ///< The cells that no edge of the picture cuts.
};

} // namespace yendor
