#include "engine/generate/corridors.h"

namespace yendor {
namespace {

/// How many times likelier a corridor is to go straight on than to turn, other things being equal.
constexpr int persistence = 4;

} // namespace

Surveyor::Surveyor(int width, int height) : open_(width, height) {
    open_.bounds().grown(-1).forEach([&](Point cell) { open_[cell] = 1; });
}

void Surveyor::bar(Rect box) {
    box.clippedTo(open_.bounds()).forEach([&](Point cell) { open_[cell] = 0; });
}

Grid<int> Surveyor::measure(Point goal, Point until) const {
    Grid<int> steps(open_.width(), open_.height());
    std::vector<Point> found{goal};
    steps[goal] = 1;
    for (std::size_t next = 0; next < found.size() && steps[until] == 0; ++next) {
        const Point cell = found[next];
        for (const Point step : straightSteps) {
            if (isOpen(cell + step) && steps[cell + step] == 0) {
                steps[cell + step] = steps[cell] + 1;
                found.push_back(cell + step);
            }
        }
    }
    return steps;
}

// It heads for its goal until something is in the way, and only then works out a way round.
std::vector<Point> Surveyor::course(Point from, Point to, Roller& roll) const {
    if (!isOpen(from) || !isOpen(to))
        return {};
    std::vector<Point> cells{from};
    Grid<int> steps;
    Point heading;
    while (cells.back() != to) {
        const Point cell = cells.back();
        const bool measured = steps.width() > 0;
        const auto weight = [&](Point step) {
            const Point next = cell + step;
            const int left = step.x * (to.x - cell.x) + step.y * (to.y - cell.y);
            const bool gains =
                measured ? steps.at(next) > 0 && steps[next] < steps[cell] : left > 0 && isOpen(next);
            return gains ? std::max(left, 1) * (step == heading ? persistence : 1) : 0;
        };
        if (const Point* const step = roll.pickWeighted(straightSteps, weight, "corridor step")) {
            heading = *step;
            cells.push_back(cell + heading);
        } else if (measured) {
            return {};
        } else {
            steps = measure(to, cell);
        }
    }
    return cells;
}

} // namespace yendor
