#pragma once

#include "editor/canvas/map_colors.h"
#include "editor/canvas/viewport.h"
#include "engine/play/event.h"

namespace yendor {

/// Whether it brightens a place and fades again, as opposed to moving or only fading.
bool flashes(const Spectacle& spectacle);

/// A turn's spectacles, laid out in time. It has no clock: times are milliseconds from its start.
///
/// Everything that flies sets out at once. A blast waits for what flies to its centre, and a blow for
/// whatever reaches its cell.
class MapAnimation {
public:
    static constexpr int longest = 250;

    MapAnimation() = default;
    explicit MapAnimation(std::vector<Spectacle> spectacles);

    int duration() const;
    /// A block that holds all that is painted at a time.
    Rect cellsAt(int time) const;
    /// In device pixels.
    void paint(QPainter& painter, const Viewport& viewport, MapColors& colors, int time) const;

private:
    struct Act {
        Spectacle spectacle;
        int start = 0;
        int travel = 0; ///< From the start until it has reached its last cell.
        int end = 0;

        /// How many cells it has come by a time.
        double reach(int time) const;
        bool showsAt(int time) const;
    };

    /// When the first of the acts so far comes to a cell, or else next to it; 0 if none does.
    int arrivalAt(Point cell) const;

    std::vector<Act> acts_; ///< Back to front.
};

} // namespace yendor
