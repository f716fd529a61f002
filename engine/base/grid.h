#pragma once

#include "engine/base/limits.h"
#include "engine/base/words.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

/// Cells, directions, boxes, and grids of values.
namespace yendor {

/// A cell, or a step between cells. y grows downward.
struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator-() const { return {-x, -y}; }
    /// One comparison, not two: scanning for a cell is the commonest thing that a turn does.
    constexpr bool operator==(Point other) const {
        return std::bit_cast<std::uint64_t>(*this) == std::bit_cast<std::uint64_t>(other);
    }
};

/// "3,4": the column, then the row.
inline std::string toText(Point cell) {
    return std::to_string(cell.x) + ',' + std::to_string(cell.y);
}

/// The square of the straight-line distance.
constexpr int distance2(Point a, Point b) {
    const Point d = a - b;
    return d.x * d.x + d.y * d.y;
}

/// The number of king's moves between two cells.
constexpr int stepsBetween(Point a, Point b) {
    return std::max({a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y});
}

/// The gap along the longer axis, and half that along the shorter.
constexpr int roughDistance(Point a, Point b) {
    const int across = std::max(a.x - b.x, b.x - a.x);
    const int down = std::max(a.y - b.y, b.y - a.y);
    return std::max(across, down) + std::min(across, down) / 2;
}

constexpr bool adjacent(Point a, Point b) {
    return distance2(a, b) < 3;
}

enum class Direction : std::uint8_t {
    None,
    West,
    South,
    North,
    East,
    NorthWest,
    NorthEast,
    SouthWest,
    SouthEast
};

template <>
inline constexpr auto words<Direction> = std::to_array<Word<Direction>>({
    {Direction::None, "nowhere"},
    {Direction::West, "west"},
    {Direction::South, "south"},
    {Direction::North, "north"},
    {Direction::East, "east"},
    {Direction::NorthWest, "northwest"},
    {Direction::NorthEast, "northeast"},
    {Direction::SouthWest, "southwest"},
    {Direction::SouthEast, "southeast"},
});

/// In the order of the classic keys, h j k l y u b n.
inline constexpr std::array allDirections{Direction::West,      Direction::South,     Direction::North,
                                          Direction::East,      Direction::NorthWest, Direction::NorthEast,
                                          Direction::SouthWest, Direction::SouthEast};

inline constexpr std::array<Point, 4> straightSteps{{{-1, 0}, {0, 1}, {0, -1}, {1, 0}}};

/// The eight steps, left column first and top first.
inline constexpr std::array<Point, 8> allSteps{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

constexpr Point stepOf(Direction direction) {
    constexpr std::array<Point, 9> steps{
        {{0, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    return steps[static_cast<std::size_t>(direction)];
}

/// The step that has the same signs as `offset`.
constexpr Point stepAlong(Point offset) {
    return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
}

constexpr Direction directionOf(Point offset) {
    for (const Direction direction : allDirections) {
        if (stepOf(direction) == stepAlong(offset))
            return direction;
    }
    return Direction::None;
}

/// A block of cells; all four edges are inside it.
struct Rect {
    int left = 0;
    int top = 0;
    int right = -1;
    int bottom = -1;

    static constexpr Rect around(Point centre, int radius) {
        return {centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius};
    }

    constexpr int width() const { return right - left + 1; }
    constexpr int height() const { return bottom - top + 1; }
    constexpr bool contains(Point p) const {
        return ((p.x - left) | (right - p.x) | (p.y - top) | (bottom - p.y)) >= 0;
    }
    constexpr Rect grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
    constexpr Rect clippedTo(Rect other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    constexpr bool operator==(const Rect&) const = default;

    /// Calls `visit(Point)` for each cell, row by row.
    template <typename Visit>
    constexpr void forEach(const Visit& visit) const {
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x)
                visit(Point{x, y});
        }
    }
};

/// A value for each cell of a map. Only `at` may be asked for one beyond the edge.
template <typename Cell>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, Cell fill = {})
        : width_(width), height_(height),
          cells_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), fill) {}

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {0, 0, width_ - 1, height_ - 1}; }
    bool contains(Point p) const {
        return static_cast<unsigned>(p.x) < static_cast<unsigned>(width_) &&
               static_cast<unsigned>(p.y) < static_cast<unsigned>(height_);
    }

    Cell& operator[](Point p) { return cells_[indexOf(p)]; }
    const Cell& operator[](Point p) const { return cells_[indexOf(p)]; }
    /// The cell, or a default one beyond the edge.
    Cell at(Point p) const { return contains(p) ? cells_[indexOf(p)] : Cell{}; }

    std::span<Cell> cells() { return cells_; }
    std::span<const Cell> cells() const { return cells_; }
    bool operator==(const Grid&) const = default;

private:
    std::size_t indexOf(Point p) const {
        return static_cast<std::size_t>(p.y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(p.x);
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<Cell> cells_;
};

} // namespace yendor
