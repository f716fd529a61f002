// Rivers are planned as trees on a coarse grid, from a mouth at the map's edge up to their sources.
#include "engine/generate/currents.h"
#include "engine/generate/workings.h"

namespace yendor {
namespace {

constexpr int mostRivers = 4;
constexpr Ratio forkChance{1, 6};
/// A river is one cell wider for each time that the reaches above it multiply by this.
constexpr int reachesPerWidth = 3;

/// The eight steps, in the order of a compass.
constexpr std::array<Point, 8> compass{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// A bend of a river, and the reach from it down to the next.
struct Bend {
    Point plot;
    Point cell;
    std::size_t heading = 0; ///< Upstream, as a point of the compass.
    std::size_t below = 0;   ///< The first bend is the mouth, and is below itself.
    int above = 1;           ///< The reaches that drain through it, its own included.
};

class RiverCutter {
public:
    RiverCutter(Workings& works, Roller& roll)
        : works_(works), rules_(works.pack.rules), roll_(roll), inside_(works.parts.bounds().grown(-1)),
          taken_(std::max(inside_.width() / rules_.reachLength, 1),
                 std::max(inside_.height() / rules_.reachLength, 1)) {}

    void run() {
        int reaches = roll_.dice(rules_.riverReaches, "river reaches");
        for (int left = mostRivers; left > 0 && reaches > 0; --left) {
            plan(reaches);
            if (bends_.size() > 1 && fill())
                reaches -= static_cast<int>(bends_.size()) - 1;
        }
    }

private:
    Point cellIn(Point plot) {
        const int play = rules_.reachLength / 3;
        const auto along = [&](int index, int plots, int cells) {
            return 1 + std::clamp((2 * index + 1) * cells / (2 * plots) + roll_.between(-play, play, "bend"),
                                  0, cells - 1);
        };
        return {along(plot.x, taken_.width(), inside_.width()),
                along(plot.y, taken_.height(), inside_.height())};
    }

    /// Against one of the map's edges, facing away from it.
    Bend mouth() {
        const std::size_t heading = 2 * static_cast<std::size_t>(roll_.below(4, "river mouth"));
        const Point inward = compass[heading];
        const auto edgeOr = [](int way, int low, int high, int other) {
            return way > 0 ? low : way < 0 ? high : other;
        };
        const Point plot{
            edgeOr(inward.x, 0, taken_.width() - 1, roll_.below(taken_.width(), "river mouth")),
            edgeOr(inward.y, 0, taken_.height() - 1, roll_.below(taken_.height(), "river mouth"))};
        const Point cell = cellIn(plot);
        return {plot,
                {edgeOr(inward.x, inside_.left, inside_.right, cell.x),
                 edgeOr(inward.y, inside_.top, inside_.bottom, cell.y)},
                heading};
    }

    /// Whether a plot is off the grid's rim, with a bank between it and any water but that round `from`.
    bool isClear(Point plot, Point from) const {
        return taken_.bounds().grown(-1).contains(plot) && taken_[plot] == 0 &&
               std::ranges::all_of(allSteps, [&](Point step) {
                   return taken_[plot + step] == 0 || stepsBetween(plot + step, from) <= 1;
               });
    }

    /// Adds a reach above a bend, turning by the first of some eighths of a circle that leaves room.
    bool extend(std::size_t from, std::span<const int> turns) {
        const Bend bend = bends_[from];
        for (const int turn : turns) {
            const std::size_t heading =
                (bend.heading + static_cast<std::size_t>(std::ssize(compass) + turn)) % compass.size();
            const Point plot = bend.plot + compass[heading];
            if (isClear(plot, bend.plot)) {
                taken_[plot] = 1;
                bends_.push_back({plot, cellIn(plot), heading, from});
                return true;
            }
        }
        return false;
    }

    void plan(int reaches) {
        bends_ = {mouth()};
        taken_[bends_.front().plot] = 1;
        std::vector<std::size_t> sources{0};
        while (!sources.empty() && std::ssize(bends_) <= reaches) {
            const std::size_t source = takeOne(sources, roll_, "source");
            const int side = roll_.below(2, "bend") == 0 ? 1 : -1;
            const bool straight = roll_.chance({1, 2}, "bend");
            if (extend(source,
                       std::array{straight ? 0 : side, straight ? side : 0, -side, 2 * side, -2 * side}))
                sources.push_back(bends_.size() - 1);
            if (source > 0 && std::ssize(bends_) <= reaches && roll_.chance(forkChance, "fork") &&
                extend(source, std::array{-2 * side, 2 * side}))
                sources.push_back(bends_.size() - 1);
        }
        for (std::size_t bend = bends_.size() - 1; bend > 0; --bend)
            bends_[bends_[bend].below].above += bends_[bend].above;
    }

    int widthAt(const Bend& bend) const {
        int width = 1;
        for (int above = bend.above; above >= reachesPerWidth && width < rules_.riverWidth;
             above /= reachesPerWidth)
            ++width;
        return width;
    }

    /// Marks the cells of the reach below a bend.
    void trace(const Bend& bend, Mask& bed) {
        const int width = widthAt(bend);
        const Point end = bends_[bend.below].cell;
        for (Point at = bend.cell;;) {
            const Point corner = at - Point{width / 2, width / 2};
            Rect{corner.x, corner.y, corner.x + width - 1, corner.y + width - 1}.clippedTo(inside_).forEach(
                [&](Point cell) { bed[cell] = works_.parts[cell] != Part::Spared ? 1 : 0; });
            if (at == end)
                return;
            const Point way = end - at;
            const bool across = roll_.below(std::abs(way.x) + std::abs(way.y), "meander") < std::abs(way.x);
            at = at + (across ? Point{stepAlong(way).x, 0} : Point{0, stepAlong(way).y});
        }
    }

    /// A river that nobody could walk to is left dry, and then this is false.
    bool fill() {
        Mask bed(works_.parts.width(), works_.parts.height());
        for (const Bend& bend : std::span(bends_).subspan(1))
            trace(bend, bed);
        const std::vector<Flow> flows = flowsIn(works_.pack, std::move(bed), bends_.front().cell);
        const auto isWalked = [&](const Flow& flow) {
            const Part part = works_.parts[flow.cell];
            return part == Part::Floor || part == Part::Tunnel || part == Part::Water;
        };
        if (std::ranges::none_of(flows, isWalked))
            return false;
        for (const auto& [cell, water] : flows)
            works_.set(cell, Part::Water, water);
        return true;
    }

    Workings& works_;
    const Rules& rules_;
    Roller& roll_;
    Rect inside_;
    Mask taken_;              ///< The plots that have a bend.
    std::vector<Bend> bends_; ///< Of the river in hand. Each comes after the one below it.
};

} // namespace

void cutRivers(Workings& works, Roller& roll) {
    const Rules& rules = works.pack.rules;
    if (!rules.riverKinds.empty() && roll.chance(rules.riverChance, "rivers"))
        RiverCutter(works, roll).run();
}

} // namespace yendor
