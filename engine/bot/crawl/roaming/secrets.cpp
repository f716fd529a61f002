// Where secret doors and hidden corridors are likely to be.
#include "engine/bot/crawl/tactics.h"
#include "engine/input/activities/vacancies.h"

namespace yendor::bot::crawl {
namespace {

constexpr int searchesAtOnce = 5;
constexpr double missChance = 0.8;
/// More cells of corridor than this within two steps make a maze, whose dead ends mean nothing.
constexpr int mazeDensity = 7;
constexpr double anywhere = 0.001;
constexpr double bendChance = 0.015;
constexpr double wallChance = 0.7;
constexpr double deadEndChance = 0.7;
constexpr double nicheChance = 0.05;
constexpr double secondDoorChance = 0.02;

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

/// Where rooms lie wherever they fit, the space that is left for unseen ones.
Vacancies vacanciesOf(const Atlas& atlas) {
    constexpr Point reach{9, 5};
    return {atlas.bounds(), reach, [&](Point cell) { return atlas.has(cell, mark::ground | mark::wall); }};
}

/// Among scattered rooms a side can have several doors, and a corridor can have one where it bends.
double chanceAmongScattered(const Atlas& atlas, const Vacancies& blanks, Point cell, Point step) {
    const Spot spot = atlas.spotOf(cell);
    const Spot beside = atlas.spotOf(cell + step);
    const double promise = blanks.beyond(cell, step);
    if (!atlas.has(spot, mark::floor))
        return atlas.has(cell - step, mark::ground) && !atlas.has(beside, mark::wall) ? promise * bendChance
                                                                                      : 0;
    const double share =
        shareOfWall(atlas, spot, beside - spot, atlas.spotOf(cell + Point{step.y, step.x}) - spot);
    return wallChance * promise * std::max(share / 2, secondDoorChance);
}

void suspectAround(const Moment& now, Point cell, const std::optional<Vacancies>& blanks,
                   std::vector<Spot>& deadEnds) {
    const Atlas& atlas = now.atlas;
    const Spot spot = atlas.spotOf(cell);
    int ways = 0;
    for (const Point step : straightSteps) {
        const Spot beside = atlas.spotOf(cell + step);
        ways += atlas.has(beside, mark::ground) ? 1 : 0;
        if (atlas.has(beside, mark::ground) || !atlas.bounds().contains(cell + step))
            continue;
        double chance = anywhere;
        if (blanks)
            chance += chanceAmongScattered(atlas, *blanks, cell, step);
        else if (const double promise =
                     atlas.has(spot, mark::floor) ? atlas.layout().promise(cell, step) / 2 : 0;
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

    measureVacancy(now);
    std::vector<Spot> deadEnds;
    now.mind.suspicions.clear();
    const std::optional<Vacancies> blanks =
        atlas.isScattered() ? std::optional(vacanciesOf(atlas)) : std::nullopt;
    atlas.bounds().forEach([&](Point cell) {
        if (atlas.has(atlas.spotOf(cell), mark::open))
            suspectAround(now, cell, blanks, deadEnds);
    });
    for (const Spot end : deadEnds) {
        const double chance = promiseOfDeadEnd(now, atlas.pointOf(end));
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

/// How much a search finds, out of 100 for one that misses with `missChance`.
int searchPace(const Pack& pack) {
    double least = 1 - missChance;
    for (const Terrain& terrain : pack.terrain)
        least = terrain.hides ? std::min(least, shareOf(terrain.findChance)) : least;
    return std::max(static_cast<int>(100 * least / (1 - missChance)), 1);
}

} // namespace

bool isInMaze(const Atlas& atlas, Point cell) {
    int corridor = 0;
    Rect::around(cell, 2).forEach([&](Point near) {
        corridor += atlas.has(near, mark::open) && !atlas.has(near, mark::floor | mark::door) ? 1 : 0;
    });
    return corridor > mazeDensity;
}

void measureVacancy(Moment& now) {
    constexpr int revisionsKept = 16;
    Mind& mind = now.mind;
    if (!now.atlas.isScattered() ||
        (mind.vacancyAt >= 0 && now.atlas.revision() < mind.vacancyAt + revisionsKept))
        return;
    mind.vacancyAt = now.atlas.revision();
    const Vacancies blanks = vacanciesOf(now.atlas);
    mind.vacancy = Grid<float>(now.atlas.bounds().width(), now.atlas.bounds().height());
    now.atlas.bounds().forEach(
        [&](Point cell) { mind.vacancy[cell] = static_cast<float>(blanks.beyond(cell, {})); });
}

double promiseOfDeadEnd(const Moment& now, Point end) {
    const Atlas& atlas = now.atlas;
    const auto isFamiliar = [&](Point step) {
        return !atlas.has(end + step, mark::open) && atlas.has(end + step + step, mark::open);
    };
    if (!atlas.isScattered())
        return isInMaze(atlas, end) || std::ranges::any_of(straightSteps, isFamiliar) ? 0.03 : 1;
    // One cell behind a door is most often just a niche.
    const bool niche = atlas.has(end + Point{0, 1}, mark::door) || atlas.has(end - Point{0, 1}, mark::door);
    const auto facesRoom = [&](Point step) {
        return atlas.has(end - step, mark::ground) && isFamiliar(step);
    };
    return (niche || std::ranges::any_of(straightSteps, facesRoom) ? nicheChance : deadEndChance) *
           std::max<double>(now.mind.vacancy[end], 0.02);
}

std::optional<Point> largestBlank(const Atlas& atlas) {
    const Vacancies blanks = vacanciesOf(atlas);
    std::optional<Point> best;
    int most = 0;
    atlas.bounds().forEach([&](Point cell) {
        if (const int count = blanks.around(cell); count > most && !atlas.has(cell, mark::known)) {
            most = count;
            best = cell;
        }
    });
    return best;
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
    const int pace = atlas.isScattered() ? searchPace(now.pack) : 100;
    for (const Suspicion& suspicion : mind.suspicions) {
        const double chance = suspicion.chance * afterSearches(atlas.searches(suspicion.spot) * pace / 100);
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

} // namespace yendor::bot::crawl
