#pragma once

#include "engine/content/rows.h"

#include <QImage>

#include <map>

namespace yendor {

/// Two masks: one for the terrain's colour, and one for what shines on it.
struct Ornament {
    QImage body;
    QImage gleam;
};

/// Tombs, gates, webs, flames and whatever else stands on the ground, drawn to suit one cell size.
class Ornaments {
public:
    /// `cell` is in device pixels.
    explicit Ornaments(QSize cell) : cell_(cell) {}

    /// It varies from place to place, and lasts as long as this object.
    const Ornament& of(Texture texture, Point at);

private:
    QSize cell_;
    std::map<std::pair<Texture, int>, Ornament> drawn_;
};

} // namespace yendor
