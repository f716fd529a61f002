// Looking over a level. Each cell is rated by how much of a room it would show, for each turn that it costs.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

/// So that in the end every cell is seen.
constexpr double leastWorth = 1e-4;
constexpr int deadEndSearches = 15;
constexpr double farOff = 5;

struct Prospect {
    double worth = 0;
    double turns = 0; ///< Once there.
    Intent intent = Intent::Explore;
};

Prospect prospectInRoom(const Atlas& atlas, Spot spot) {
    if (atlas.novelty(spot) == 0)
        return {};
    const Point cell = atlas.pointOf(spot);
    const Layout::Sector& room = atlas.layout().at(cell);
    double worth = leastWorth;
    for (const Point step : allSteps) {
        if (!atlas.has(atlas.spotOf(cell + step), mark::known))
            worth += atlas.isRegular() ? atlas.layout().worthOf(room, cell + step) : 0.02;
    }
    return {worth, tuning::floorTurns};
}

/// The chance that what lies beyond a door is new.
double promiseOfDoor(const Atlas& atlas, Spot spot) {
    const Point cell = atlas.pointOf(spot);
    for (const Point step : straightSteps) {
        if (atlas.isRegular() && atlas.has(cell - step, mark::floor))
            return std::max(atlas.layout().promise(cell, step), leastWorth);
    }
    return 1;
}

/// A corridor that just stops has a secret at its end, unless it is a maze's.
Prospect prospectOfDeadEnd(const Moment& now, Spot spot) {
    const Atlas& atlas = now.atlas;
    int ways = 0;
    int searches = deadEndSearches;
    for (const int side : atlas.sides()) {
        ways += atlas.has(spot + side, mark::ground) ? 1 : 0;
        searches = std::min(searches, atlas.searches(spot + side));
    }
    if (ways > 1 || searches >= deadEndSearches || !(atlas.isRegular() || atlas.isScattered()) ||
        now.is(TraitWord::Blind))
        return {};
    const Point cell = atlas.pointOf(spot);
    const double promise =
        atlas.has(spot, mark::door) ? promiseOfDoor(atlas, spot) : promiseOfDeadEnd(now, cell);
    return {promise * (deadEndSearches - searches) / deadEndSearches, tuning::corridorTurns / 2,
            Intent::Search};
}

Prospect prospectOf(const Moment& now, Spot spot) {
    const Atlas& atlas = now.atlas;
    if (atlas.has(spot, mark::floor))
        return prospectInRoom(atlas, spot);
    if (atlas.novelty(spot) == 0)
        return prospectOfDeadEnd(now, spot);
    if (atlas.isScattered())
        return {std::max<double>(now.mind.vacancy[atlas.pointOf(spot)], tuning::leastVacancy),
                tuning::scatteredTurns};
    return {atlas.has(spot, mark::door) ? promiseOfDoor(atlas, spot) : 1, tuning::corridorTurns};
}

/// A blind hero learns what is beside it only by stepping there.
Choice grope(const Moment& now) {
    for (const Point step : straightSteps) {
        if (!now.atlas.has(now.atlas.spotOf(now.at + step), mark::known))
            return now.step(now.at + step, Intent::Explore);
    }
    return std::nullopt;
}

} // namespace

Choice explore(Moment& now, mark::Set shunned, double leastRate) {
    measureVacancy(now);
    Spot best = 0;
    double bestRate = leastRate;
    Intent intent = Intent::Explore;
    const bool inCorridor = !now.atlas.has(now.here, mark::floor);
    now.mind.wave.run(now.atlas, now.here, shunned, [&](Spot spot, int steps) {
        Prospect prospect = prospectOf(now, spot);
        // The way on through a realm is far from the way in.
        if (now.view.realm())
            prospect.worth *= 1 + stepsBetween(now.atlas.pointOf(spot), now.mind.stay.entrance) / farOff;
        if (prospect.worth > bestRate * (steps + prospect.turns)) {
            best = spot;
            bestRate = prospect.worth / (steps + prospect.turns);
            intent = prospect.intent;
        }
        // Nothing much farther off is likely to be better.
        return bestRate * (steps + (inCorridor && !now.atlas.isScattered() ? tuning::corridorTurns + 1
                                                                           : tuning::horizon)) <
               1;
    });
    if (best == 0)
        return std::nullopt;
    if (bestRate < tuning::searchFirst && now.mind.spoiler->placed().empty()) {
        if (Choice choice = seekSecrets(now, bestRate * tuning::searchBias))
            return choice;
        now.mind.wave.run(now.atlas, now.here, shunned, [&](Spot spot, int) { return spot != best; });
    }
    if (best == now.here)
        return intent == Intent::Search ? Moment::wait(intent) : grope(now);
    return setOut(now, best, {.intent = intent});
}

} // namespace yendor::bot::crawl
