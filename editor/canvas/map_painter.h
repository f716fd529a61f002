#pragma once

#include "editor/canvas/glyph_atlas.h"
#include "editor/canvas/ground_tiles.h"
#include "editor/canvas/map_colors.h"
#include "editor/canvas/ornaments.h"
#include "editor/canvas/terrain_tiles.h"
#include "editor/canvas/viewport.h"

namespace yendor {

/// Keeps a picture of a scene up to date, repainting only the cells that have changed.
///
/// The cells in view are kept on a sheet that wraps round at its edges, so scrolling paints only those that
/// come into view.
class MapPainter {
public:
    /// It is the dark one until this is called, whatever the window's is.
    void setScheme(theme::Scheme scheme);
    MapColors& colors() { return colors_; }

    /// Returns the part of the picture that changed. `news`, if given, holds every cell that differs from the
    /// scene painted last.
    QRect paint(const MapScene& scene, const Viewport& viewport, MapLook look, std::optional<Rect> news = {});
    /// Draws at least that part of the picture, pixel for pixel.
    void draw(QPainter& painter, QRect part) const;
    /// The size of the viewport's canvas.
    QImage picture() const;

private:
    /// Another ground, over part of a cell.
    struct Coast {
        const QImage* mask = nullptr;
        const QImage* shades = nullptr;
        GroundColors ground = {};

        bool operator==(const Coast&) const = default;
    };

    /// Everything that decides one cell's pixels.
    struct Recipe {
        const QImage* shades = nullptr;
        const QImage* mask = nullptr;
        GroundColors ground = {};
        QRgb ink = 0;
        const QImage* warning = nullptr; ///< In the same ink.
        std::optional<QRgb> halo = {};
        std::optional<QRgb> plate = {}; ///< Behind the glyph, as for a sign.
        int wounds = 0;
        Stance stance = Stance::Hostile;
        Coast coast = {};
        const Ornament* ornament = nullptr; ///< Under any glyph.
        QRgb body = 0;
        QRgb gleam = 0;

        /// Such a cell is the colour of the page, and is not kept on the sheet.
        bool isBlank() const { return shades == nullptr && mask == nullptr; }
        bool operator==(const Recipe&) const = default;
    };

    void startOver(const Viewport& viewport, MapLook look);
    /// Returns a block that holds those which had changed.
    Rect paintCells(const MapScene& scene, Rect cells);
    Point slotOf(Point cell) const { return {cell.x % painted_.width(), cell.y % painted_.height()}; }
    QRect rectOf(Point slot) const;

    Recipe recipeOf(const MapScene& scene, Point at, const Sprite* sprite);
    Recipe drawnRecipe(const MapScene& scene, Point at, const Sprite* sprite);
    Recipe classicRecipe(const SceneCell& cell, Point at, const Sprite* sprite);
    const QImage& maskOf(char32_t glyph, bool dim);
    void addOrnament(Recipe& recipe, const SceneCell& cell, Point at);
    void addGround(Recipe& recipe, const MapScene& scene, Point at);
    void addInk(Recipe& recipe, const SceneCell& cell, const Sprite* sprite, bool dim);
    /// Makes an ink legible on all that the recipe puts under it.
    QRgb inkOver(const Recipe& recipe, QRgb ink, bool dim);

    /// Copies a cell that was painted from the same recipe, as most are, if it knows of one.
    void placeCell(const Recipe& recipe, Point slot);
    void paintCell(const Recipe& recipe, QRect rect);

    Viewport viewport_;
    MapLook look_ = MapLook::Drawn;
    MapColors colors_{theme::Scheme::Dark};
    GlyphAtlas glyphs_{{1, 1}, MapLook::Drawn};
    TerrainTiles tiles_{{1, 1}, theme::Scheme::Dark};
    GroundTiles grounds_{{1, 1}};
    Ornaments ornaments_{{1, 1}};
    QImage sheet_;
    Grid<Recipe> painted_;      ///< What each slot of the sheet holds.
    std::vector<Point> models_; ///< By a hash of its recipe, a slot that held it.
    Rect shown_;                ///< The scene's cells that are in view.
    Rect drawn_;                ///< A block that holds all of those that are not blank.
};

} // namespace yendor
