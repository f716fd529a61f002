#pragma once

#include "editor/canvas/map_scene.h"
#include "editor/theme/theme.h"

#include <QImage>

#include <memory>

namespace yendor {

/// Which sides of a cell something is true of.
struct Sides {
    bool west = false;
    bool south = false;
    bool north = false;
    bool east = false;
};

/// All that decides how a cell's ground is shaded.
struct Tile {
    static constexpr int patternColumns = 8;

    TerrainStyle style = TerrainStyle::Rock;
    int column = 0; ///< Within the repeat of the pattern.
    int row = 0;
    Sides edges = {};  ///< Where a wall, a corridor or water ends, or a floor meets a wall.
    bool bare = false; ///< Something stands here, so leave out the ornament.
    bool water = false;
    bool bedrock = false;
    Direction current = Direction::None;
    bool remembered = false;

    static Tile at(const Grid<SceneCell>& cells, Point at, bool bare);
};

/// Masonry, rock, flagstones, gravel and water, drawn to suit one cell size.
class TerrainTiles {
public:
    /// `cell` is in device pixels.
    TerrainTiles(QSize cell, theme::Scheme scheme);

    /// It lasts as long as this object.
    const QImage& shades(const Tile& tile);
    /// Masks, as a glyph's is. The first is null for a cell that has none, or that shows its glyph.
    const QImage* ornament(const SceneCell& cell) const;
    const QImage& plate() const { return plate_; }
    const QImage& halo() const { return halo_; }
    const QImage& rock() const { return rock_; }
    /// These two mark a peril: under a glyph, and on open ground.
    const QImage& underline() const { return underline_; }
    const QImage& hatching() const { return hatching_; }
    /// For a cell that nothing is known of, while one is being chosen.
    const QImage& cross() const { return cross_; }
    /// A heart for a tame monster, a ring for a peaceful one, and null for any other.
    const QImage* badge(Stance stance) const;

private:
    QSize cell_;
    theme::Scheme scheme_;
    QImage doorLeaf_;
    QImage openDoor_;
    QImage brokenDoor_;
    QImage rubble_;
    QImage ore_;
    QImage plate_;
    QImage halo_;
    QImage rock_;
    QImage heart_;
    QImage ring_;
    QImage underline_;
    QImage hatching_;
    QImage cross_;
    std::vector<std::unique_ptr<QImage>> tiles_; ///< Each is drawn when it is first wanted.
};

} // namespace yendor
