#include "engine/bot/crawl/knowledge/layout.h"

#include "engine/bot/crawl/tuning.h"

#include <utility>

namespace yendor::bot::crawl {
namespace {

// In the order of straightSteps.
constexpr std::size_t west = 0;
constexpr std::size_t south = 1;
constexpr std::size_t north = 2;
constexpr std::size_t east = 3;

} // namespace

Layout::Layout(Rect bounds, const Rules& rules)
    : sectors_(std::clamp(rules.roomColumns, 1, bounds.width()),
               std::clamp(rules.roomRows, 1, bounds.height())),
      width_(bounds.width() / sectors_.width()), height_(bounds.height() / sectors_.height()) {}

double Layout::promise(Point cell, Point facing) const {
    const Point beyond = placeOf(cell) + facing;
    if (!sectors_.contains(beyond))
        return 0;
    return sectors_[beyond].hasRoom() ? 0.03 : sectors_[beyond].entered ? 0.15 : 1;
}

double Layout::worthOf(const Sector& room, Point cell) const {
    const Rect& box = room.floor;
    const std::array<bool, 4> beyond{cell.x<box.left, cell.y> box.bottom, cell.y<box.top, cell.x> box.right};
    const auto unwalled = [&](std::size_t side) { return room.walled[side] ? 0 : 1; };
    const double width = box.width() + (unwalled(west) + unwalled(east)) * width_ / 6.0;
    const double height = box.height() + (unwalled(north) + unwalled(south)) * height_ / 8.0;
    double worth = 1 / (width * height);
    bool inWall = false;
    for (std::size_t side = 0; side < beyond.size(); ++side) {
        if (!beyond[side] || !room.walled[side])
            continue;
        if (std::exchange(inWall, true) || room.doored[side])
            return 0;
        const double length = side == west || side == east ? height : width;
        worth = tuning::doorWorth * promise({box.left, box.top}, straightSteps[side]) / length;
    }
    return worth;
}

} // namespace yendor::bot::crawl
