// Making a way: pushing and breaking bulky items, and digging.
#include "engine/bot/crawl/tactics.h"

namespace yendor::bot::crawl {
namespace {

constexpr int mostFailedDigs = 4;
/// Among rooms there is most often a way round, so a boulder is forced only by a hero who has had
/// fewer cells than this to walk in, for so many turns.
constexpr int smallestRange = 150;
constexpr int longestPenned = 500;

bool isJammed(const Moment& now, Spot from, Point step) {
    return std::ranges::count(now.mind.stay.jammed, std::pair(from, directionOf(step))) > 0;
}

bool mayYield(const Moment& now, Spot from, Point step) {
    const Point beyond = now.atlas.pointOf(from) + step + step;
    return now.atlas.bounds().contains(beyond) && !isJammed(now, from, step) &&
           !now.atlas.has(beyond, mark::boulder | mark::occupied) &&
           (now.atlas.has(beyond, mark::ground) || !now.atlas.has(beyond, mark::known));
}

/// A cell beside a bulky item, and the straight step to that.
struct Stand {
    Spot spot = 0;
    Point step;
};

/// The nearest for which `wanted(from, step)` is true.
template <typename Test>
Stand standByBoulder(Moment& now, mark::Set shunned, const Test& wanted) {
    Stand stand;
    if (now.atlas.boulders().empty())
        return stand;
    stand.spot = nearest(now, shunned, [&](Spot spot) {
        return std::ranges::any_of(straightSteps, [&](Point step) {
            stand.step = step;
            return now.atlas.has(now.atlas.pointOf(spot) + step, mark::boulder) && wanted(spot, step);
        });
    });
    return stand;
}

/// A tool that wears out no charge is preferred.
const Carried* toolFor(const Moment& now, bool boulder) {
    const Carried* best = nullptr;
    for (const Carried& item : now.kit.items()) {
        const bool serves =
            boulder ? item.isSure() && !item.spent && item.profile->breaksRock : item.is(Purpose::Dig);
        if (serves && (best == nullptr || item.use == Use::Apply))
            best = &item;
    }
    return now.mind.stay.failedDigs < mostFailedDigs && !now.atlas.isInShop(now.at) ? best : nullptr;
}

Decision goAndUse(Moment& now, const Stand& stand, const Carried& tool) {
    return stand.spot == now.here ? Moment::use(tool, Intent::Dig, directionOf(stand.step))
                                  : setOut(now, stand.spot, {.intent = Intent::Dig, .item = tool.id});
}

/// A hero who carries next to nothing can squeeze in. It tries again after each thing that it drops.
Choice crawl(Moment& now, const Stand& stand) {
    Stay& stay = now.mind.stay;
    if (std::ranges::any_of(now.kit.items(), [](const Carried& item) { return item.slot && item.cursed; }))
        return std::nullopt;
    if (stand.spot != now.here)
        return setOut(now, stand.spot, {.intent = Intent::Push});
    stay.crawlsTo = now.atlas.spotOf(now.at + stand.step);
    if (!isJammed(now, now.here, stand.step))
        return now.step(now.at + stand.step, Intent::Push);
    Choice choice = shed(now);
    stay.crawlsTo = choice ? stay.crawlsTo : 0;
    return choice;
}

} // namespace

Choice labor(Moment& now) {
    return now.view.laboring() ? Choice(Decision{{CommandKind::Labor}, Intent::Labor}) : std::nullopt;
}

Choice shove(Moment& now, mark::Set shunned, bool anew) {
    const Stand stand = standByBoulder(now, shunned, [&](Spot from, Point step) {
        return (anew || !now.atlas.has(now.atlas.pointOf(from) + step, mark::stood)) &&
               mayYield(now, from, step);
    });
    if (stand.spot == 0 || now.isAloft())
        return std::nullopt;
    return stand.spot == now.here ? now.step(now.at + stand.step, Intent::Push)
                                  : setOut(now, stand.spot, {.intent = Intent::Push});
}

Choice forceBoulder(Moment& now) {
    int reached = 0;
    const auto hides = [&](Spot from, Point step) {
        const Point cell = now.atlas.pointOf(from) + step;
        if (now.atlas.isScattered() && now.atlas.spotOf(cell) == now.mind.stay.crawled)
            return false;
        const auto isBeyond = [&](Point side) {
            const Spot next = now.atlas.spotOf(cell + side);
            return !now.atlas.has(next, mark::known) ||
                   (now.atlas.has(next, mark::ground) && now.mind.pursuit.steps(next) == Flood::far);
        };
        return (now.mind.quest.seeking && !now.atlas.has(cell, mark::rolled | mark::stood)) ||
               ((!now.atlas.isScattered() || (reached < smallestRange && now.turnsHere() > longestPenned)) &&
                std::ranges::any_of(straightSteps, isBeyond));
    };
    if (now.atlas.boulders().empty())
        return std::nullopt;
    now.mind.pursuit.run(now.atlas, now.here, 0, [&](Spot, int) { return ++reached > 0; });
    const Stand stand = standByBoulder(now, 0, hides);
    if (stand.spot == 0)
        return std::nullopt;
    if (const Carried* const tool = toolFor(now, true))
        return goAndUse(now, stand, *tool);
    const Point behind = now.atlas.pointOf(stand.spot) + stand.step + stand.step;
    const Carried* const tool = toolFor(now, false);
    if (tool != nullptr && now.atlas.bounds().grown(-1).contains(behind) &&
        !now.atlas.has(behind, mark::ground))
        return goAndUse(now, stand, *tool);
    return now.hasWeight() ? crawl(now, stand) : std::nullopt;
}

Choice digDown(Moment& now) {
    const Quest& quest = now.mind.quest;
    const Carried* const tool = now.kit.find(Purpose::Dig) != nullptr ? toolFor(now, false) : nullptr;
    if (tool == nullptr || quest.way != mark::down || quest.seeking || quest.scouting || !quest.stairsOpen ||
        quest.goal != Goal::None || now.isAloft() ||
        now.atlas.has(now.here, mark::up | mark::down | mark::door))
        return std::nullopt;
    Decision decision = Moment::use(*tool, Intent::Dig);
    decision.command.down = true;
    return decision;
}

Choice tunnel(Moment& now) {
    const Carried* const tool = toolFor(now, false);
    if (tool == nullptr)
        return std::nullopt;
    const std::optional<Point> goal = now.atlas.stairs().empty() || now.mind.quest.bound
                                          ? largestBlank(now.atlas)
                                          : now.atlas.pointOf(now.atlas.stairs().front());
    if (!goal)
        return std::nullopt;
    Stand stand;
    int least = largestNumber;
    now.mind.wave.run(now.atlas, now.here, mark::trap, [&](Spot spot, int) {
        for (const Point step : straightSteps) {
            const Point rock = now.atlas.pointOf(spot) + step;
            const int distance = distance2(rock, *goal);
            if (distance < least && !now.atlas.has(rock, mark::ground) &&
                now.atlas.bounds().grown(-1).contains(rock) && !now.atlas.isInShop(rock + step)) {
                least = distance;
                stand = {spot, step};
            }
        }
        return true;
    });
    return stand.spot != 0 ? Choice(goAndUse(now, stand, *tool)) : std::nullopt;
}

} // namespace yendor::bot::crawl
