// Where secret doors and hidden corridors are likely to be.
#include "engine/bot/tactics.h"

namespace yendor::bot {
namespace {

constexpr int searchesAtOnce = 5;
constexpr double missChance = 0.8;
/// More cells of corridor than this within two steps make a maze, whose dead ends mean nothing.
constexpr int mazeDensity = 7;
constexpr double anywhere = 0.001;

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

void suspectAround(const Moment& now, Point cell, std::vector<Spot>& deadEnds) {
    const Atlas& atlas = now.atlas;
    const Spot spot = atlas.spotOf(cell);
    int ways = 0;
    for (const Point step : straightSteps) {
        const Spot beside = atlas.spotOf(cell + step);
        ways += atlas.has(beside, mark::open) ? 1 : 0;
        if (atlas.has(beside, mark::open) || !atlas.bounds().contains(cell + step))
            continue;
        double chance = anywhere;
        if (const double promise = atlas.has(spot, mark::floor) ? atlas.layout().promise(cell, step) / 2 : 0;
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

    std::vector<Spot> deadEnds;
    now.mind.suspicions.clear();
    atlas.bounds().forEach([&](Point cell) {
        if (atlas.has(atlas.spotOf(cell), mark::open))
            suspectAround(now, cell, deadEnds);
    });
    for (const Spot end : deadEnds) {
        const double chance = promiseOfDeadEnd(atlas, atlas.pointOf(end));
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

bool isInMaze(const Atlas& atlas, Point cell) {
    int corridor = 0;
    Rect::around(cell, 2).forEach([&](Point near) {
        corridor += atlas.has(near, mark::open) && !atlas.has(near, mark::floor | mark::door) ? 1 : 0;
    });
    return corridor > mazeDensity;
}

double promiseOfDeadEnd(const Atlas& atlas, Point end) {
    const auto isFamiliar = [&](Point step) {
        return !atlas.has(end + step, mark::open) && atlas.has(end + step + step, mark::open);
    };
    return isInMaze(atlas, end) || std::ranges::any_of(straightSteps, isFamiliar) ? 0.03 : 1;
}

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
    const mark::Set shunned = leastRate > 0 ? mark::trap | mark::occupied | mark::guarded : mark::chute;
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
