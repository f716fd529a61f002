// Where secret doors and hidden corridors are likely to be.
#include "engine/bot/tactics.h"

namespace yendor::bot {
namespace {

constexpr int searchesAtOnce = 5;
constexpr double missChance = 0.8;
constexpr double anywhere = 0.001;

/// The generator lays out one room to each sector of a grid.
class Sectors {
public:
    Sectors(const Atlas& atlas, const Rules& rules)
        : columns_(std::clamp(rules.roomColumns, 1, atlas.bounds().width())),
          rows_(std::clamp(rules.roomRows, 1, atlas.bounds().height())),
          width_(atlas.bounds().width() / columns_), height_(atlas.bounds().height() / rows_),
          seen_(columns_, rows_) {
        atlas.bounds().forEach([&](Point cell) {
            if (const Spot spot = atlas.spotOf(cell); atlas.has(spot, mark::open))
                seen_[of(cell)] |= atlas.has(spot, mark::floor) ? mark::floor : mark::open;
        });
    }

    /// The chance that a wall which faces this way has a door to somewhere new.
    double promise(Point cell, Point facing) const {
        const Point beyond = of(cell) + facing;
        if (!seen_.contains(beyond))
            return 0;
        return (seen_[beyond] & mark::floor) != 0 ? 0.02 : seen_[beyond] != 0 ? 0.08 : 0.5;
    }

private:
    Point of(Point cell) const {
        return {std::min(cell.x / width_, columns_ - 1), std::min(cell.y / height_, rows_ - 1)};
    }

    int columns_;
    int rows_;
    int width_;
    int height_;
    Grid<mark::Set> seen_;
};

/// A side of a room has one door at most, anywhere along it.
double shareOfWall(const Atlas& atlas, Spot floor, int outward, int along) {
    int length = 1;
    for (const int way : {along, -along}) {
        for (Spot spot = floor + way; atlas.has(spot, mark::floor); spot += way, ++length) {
            if (atlas.has(spot + outward, mark::open))
                return 0;
        }
    }
    return 1.0 / length;
}

void suspectAround(const Moment& now, const Sectors& sectors, Point cell, std::vector<Spot>& deadEnds) {
    const Atlas& atlas = now.atlas;
    const Spot spot = atlas.spotOf(cell);
    int ways = 0;
    for (const Point step : straightSteps) {
        const Spot beside = atlas.spotOf(cell + step);
        ways += atlas.has(beside, mark::open) ? 1 : 0;
        if (atlas.has(beside, mark::open) || !atlas.bounds().contains(cell + step))
            continue;
        double chance = anywhere;
        if (const double promise = atlas.has(spot, mark::floor) ? sectors.promise(cell, step) : 0;
            promise > 0)
            chance += promise * shareOfWall(atlas, spot, beside - spot,
                                            atlas.spotOf(cell + Point{step.y, step.x}) - spot);
        now.mind.suspicions.push_back({beside, chance});
    }
    if (ways <= 1 && !atlas.has(spot, mark::floor))
        deadEnds.push_back(spot);
}

void suspect(Moment& now) {
    const Atlas& atlas = now.atlas;
    const Sectors sectors(atlas, now.pack.rules);
    std::vector<Spot> deadEnds;
    now.mind.suspicions.clear();
    atlas.bounds().forEach([&](Point cell) {
        if (atlas.has(atlas.spotOf(cell), mark::open))
            suspectAround(now, sectors, cell, deadEnds);
    });
    for (const Spot end : deadEnds) {
        const Point cell = atlas.pointOf(end);
        // A corridor leads somewhere, unless it is one of a maze's many ends.
        const auto crowd = std::ranges::count_if(
            deadEnds, [&](Spot other) { return stepsBetween(atlas.pointOf(other), cell) <= 6; });
        const auto isFamiliar = [&](Point step) {
            return !atlas.has(cell + step, mark::open) && atlas.has(cell + step + step, mark::open);
        };
        const double chance =
            (std::ranges::any_of(straightSteps, isFamiliar) ? 0.05 : 1) / static_cast<double>(crowd * crowd);
        for (const int side : atlas.sides()) {
            if (!atlas.has(end + side, mark::open) && atlas.bounds().contains(atlas.pointOf(end + side)))
                now.mind.suspicions.push_back({end + side, chance / 3});
        }
    }
}

/// What is left of a chance after so many searches. It never quite runs out, since some things hide better.
double afterSearches(int searches) {
    static constexpr auto left = [] {
        std::array<double, 256> table{};
        double chance = 1;
        for (std::size_t count = 0; count < table.size(); ++count, chance *= missChance)
            table[count] = chance + 0.002 / static_cast<double>((count + 1) * (count + 1));
        return table;
    }();
    return left[static_cast<std::size_t>(searches)];
}

} // namespace

Choice seekSecrets(Moment& now, double leastRate) {
    Mind& mind = now.mind;
    const Atlas& atlas = now.atlas;
    if (now.is(TraitWord::Blind) || (leastRate > 0 && now.view.depth() == 1 && !now.senses.drawnLevel()))
        return std::nullopt;
    if (std::exchange(mind.suspectedAt, atlas.revision()) != atlas.revision())
        suspect(now);
    mind.promise.assign(atlas.size(), 0);
    const int stride = atlas.sides().back();
    for (const Suspicion& suspicion : mind.suspicions) {
        const double chance = suspicion.chance * afterSearches(atlas.searches(suspicion.spot));
        for (const Spot row : {suspicion.spot - stride, suspicion.spot, suspicion.spot + stride}) {
            for (Spot spot = row - 1; spot <= row + 1; ++spot)
                mind.promise[static_cast<std::size_t>(spot)] += chance;
        }
    }
    const double found = 1 - afterSearches(searchesAtOnce);
    Spot best = 0;
    const mark::Set shunned =
        leastRate > 0 ? mark::trap | mark::occupied | mark::guarded : mark::chute | mark::occupied;
    mind.wave.run(atlas, now.here, shunned, [&](Spot spot, int steps) {
        const double rate = found * mind.promise[static_cast<std::size_t>(spot)] / (steps + searchesAtOnce);
        if (rate > leastRate) {
            leastRate = rate;
            best = spot;
        }
        return true;
    });
    if (best == 0)
        return std::nullopt;
    mind.searchSpot = best;
    mind.searchesLeft = searchesAtOnce;
    return best == now.here ? Moment::wait(Intent::Search) : setOut(now, best, {.intent = Intent::Search});
}

} // namespace yendor::bot
