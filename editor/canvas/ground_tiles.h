#pragma once

#include "editor/canvas/map_scene.h"

#include <QImage>

#include <unordered_map>

namespace yendor {

/// What a cell's floor is made of: the cell itself, or for a door or a feature, the ground that it stands on.
SceneCell footingOf(const MapScene& scene, Point at);

/// Where higher ground runs a little way into a cell, so that a coast does not follow the grid.
struct Shore {
    unsigned sides = 0; ///< A bit for each of `allSteps`.
    SceneCell land;

    static Shore at(const MapScene& scene, Point at, Texture texture);
};

/// Grass, sand, cloud, sky, lava and the sea, drawn to suit one cell size. Their patterns run on from cell to
/// cell. Each image lasts as long as this object.
class GroundTiles {
public:
    /// `cell` is in device pixels.
    explicit GroundTiles(QSize cell) : cell_(cell) {}

    /// `shore` is as Shore::sides; for planks it is the sides that have a rail. `bare` leaves room for a
    /// glyph.
    const QImage& shades(Texture texture, Point at, unsigned shore, bool bare);
    /// A mask of the land on those sides.
    const QImage& coast(Point at, unsigned shore);

private:
    QSize cell_;
    std::unordered_map<unsigned, QImage> shades_;
    std::unordered_map<unsigned, QImage> coasts_;
};

} // namespace yendor
