#include "engine/generate/relief.h"

#include <numeric>

namespace yendor {
namespace {

constexpr int largeHill = 680;
constexpr int smallHill = 320;
constexpr int whole = 256;

/// How far each cell of a span is on the way to the next post, out of `whole`. It starts and ends gently.
std::vector<int> slopeOf(int span) {
    std::vector<int> slope;
    for (int step = 0; step < span; ++step) {
        const int part = step * whole / span;
        slope.push_back(part * part * (3 * whole - 2 * part) / (whole * whole));
    }
    return slope;
}

/// Adds heights that run smoothly between random ones, below `tallest`, at posts so far apart.
void addHills(Grid<int>& heights, Point span, int tallest, Roller& roll) {
    Grid<int> posts(heights.width() / span.x + 3, heights.height() / span.y + 3);
    for (int& post : posts.cells())
        post = roll.below(tallest, "hill");
    const Point shift{roll.below(span.x, "hill"), roll.below(span.y, "hill")};
    const std::vector<int> across = slopeOf(span.x);
    const std::vector<int> down = slopeOf(span.y);
    const auto blend = [](int from, int to, int part) { return (from * (whole - part) + to * part) / whole; };
    std::vector<int> row(static_cast<std::size_t>(posts.width()));
    for (int y = 0; y < heights.height(); ++y) {
        const int above = (y + shift.y) / span.y;
        const int part = down[static_cast<std::size_t>((y + shift.y) % span.y)];
        for (int x = 0; int& height : row) {
            height = blend(posts[{x, above}], posts[{x, above + 1}], part);
            ++x;
        }
        for (int x = 0; x < heights.width(); ++x) {
            const auto left = static_cast<std::size_t>((x + shift.x) / span.x);
            heights[{x, y}] +=
                blend(row[left], row[left + 1], across[static_cast<std::size_t>((x + shift.x) % span.x)]);
        }
    }
}

} // namespace

Heights reliefOf(Rect box, Point hill, Roller& roll) {
    Grid<int> heights(box.width(), box.height());
    addHills(heights, hill, largeHill, roll);
    addHills(heights, {(hill.x + 1) / 2, (hill.y + 1) / 2}, smallHill, roll);

    std::array<int, largeHill + smallHill> lower{};
    for (const int height : heights.cells())
        ++lower[static_cast<std::size_t>(height)];
    std::exclusive_scan(lower.begin(), lower.end(), lower.begin(), 0);
    Heights relief(box.width(), box.height());
    std::ranges::transform(heights.cells(), relief.cells().begin(), [&](int height) {
        return static_cast<std::uint8_t>(100 * lower[static_cast<std::size_t>(height)] /
                                         (box.width() * box.height()));
    });
    return relief;
}

} // namespace yendor
